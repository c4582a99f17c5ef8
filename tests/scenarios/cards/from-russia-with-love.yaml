format: 1
scenarios:
  - name: Orient Express moves the pawn to an Enemy
    given: {at pawn: Orient Express, line: {2: Enemy, 5: Trap}}
    do: activate
    expect: {at pawn: Enemy, pawn: 3}

  - name: Steal Decoding Machine costs and scores 2
    given: {at pawn: Steal Decoding Machine, danger: [Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [2, 0]}

  - name: Motor Boat Fleet takes a Vehicle as its one payment
    given: {at pawn: Motor Boat Fleet, ready: [Action, Vehicle]}
    do: activate
    expect: {ready: [Action], discard: [Vehicle]}

  - name: Motor Boat Fleet takes nothing else
    given: {at pawn: Motor Boat Fleet, ready: [Action, Ally]}
    expect: {cannot: {activate: Vehicle}}

  - name: Kronsteen takes 1 AP from every turn while he is on the Line
    given: {line: [Kronsteen]}
    do: [end turn, expect: {ap: 1}, end turn]
    expect: {turn: 0, ap: 1}

  - name: Defector makes an Enemy an Ally, whose RA text works
    given: {at pawn: Defector, line: [Pussy Galore]}
    do: [activate, end turn, end turn]
    expect: {ready: [Pussy Galore as Ally], ap: 3}

  - name: Tatiana Romanova gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Tatiana Romanova]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Wrist Watch Garrote pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Wrist Watch Garrote]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], discard: [Wrist Watch Garrote]}

  - name: Attaché Case takes a Gadget from the discard
    given: {at pawn: Attaché Case, discard: [Gadget, Ally]}
    do: activate
    expect: {ready: [Attaché Case, Gadget], discard: [Ally]}

  - name: Tear Gas Cartridge pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Tear Gas Cartridge]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], discard: [Tear Gas Cartridge]}

  - name: Morzeny makes other Enemies cost 2 AP
    given: {line: [Morzeny, Enemy], ready: [Action, Action], ap: 3}
    do: [activate, expect: {ap: 1, at pawn: Morzeny}, activate]
    expect: {ap: 0, danger: [Enemy, Morzeny]}

  - name: Kerim Bey gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Kerim Bey]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Speed Boat gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Speed Boat]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Bently Mark IV gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Bently Mark IV]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Folding Sniper's Rifle puts an Enemy into the DP for nothing
    given: {at pawn: Folding Sniper's Rifle, line: [Enemy, Trap]}
    do: activate
    expect: {danger: [Enemy], ready: [Folding Sniper's Rifle], line: [Trap]}
