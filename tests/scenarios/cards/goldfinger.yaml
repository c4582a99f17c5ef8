format: 1
scenarios:
  - name: Goldfinger costs and scores 5
    given: {at pawn: Goldfinger, danger: [Enemy, Enemy, Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [5, 0]}

  - name: Contaminate Fort Knox costs and scores 3
    given: {at pawn: Contaminate Fort Knox, danger: [Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [3, 0]}

  - name: Deactivate Bomb is worth 2 toward a Plot, and 1 toward a Villain
    given: {line: [Plot 2, Villain 2], danger: [Deactivate Bomb]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {mission: [Plot 2], danger: []}

  - name: Electrocution brings an Enemy with it
    given: {at pawn: Electrocution, line: [Enemy, Trap], ready: [Action]}
    do: activate
    expect: {danger: [Electrocution, Enemy], line: [Trap]}

  - name: Sucked out of Plane is worth 2 toward a Villain, and 1 toward a Plot
    given: {line: [Villain 2, Plot 2], danger: [Sucked out of Plane]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {mission: [Villain 2], danger: []}

  - name: Humiliation stays in the DP, worth 1
    given: {at pawn: Humiliation, line: [Plot 1]}
    do: [activate, expect: {danger: [Humiliation], discard: []}, activate]
    expect: {mission: [Plot 1], discard: [Humiliation]}

  - name: Pussy Galore is paid for, then goes to the DP or the SP
    given: {at pawn: Pussy Galore, ready: [Action]}
    do: [activate, option 2]
    expect: {seduction: [Pussy Galore], danger: [], discard: [Action]}

  - name: Gold Paint sends a Woman in any RA to the discard
    given: {at pawn: Gold Paint, ready: [Domino], seat 1: {ready: [Woman]}}
    do: [activate, expect: {answers: [Domino, Woman]}, Woman]
    expect: {seat 1: {ready: [], seduction: []}, discard: [Woman, Gold Paint]}

  - name: High Speed Car Chase discards a Vehicle in any RA
    given: {at pawn: High Speed Car Chase, ready: [Action], seat 1: {ready: [Vehicle, Ally]}}
    do: activate
    expect: {seat 1: {ready: [Ally]}, discard: [Action, Vehicle]}

  - name: Junkyard Crusher discards a Vehicle in any RA
    given: {at pawn: Junkyard Crusher, ready: [Action], seat 1: {ready: [Vehicle, Ally]}}
    do: activate
    expect: {seat 1: {ready: [Ally]}, discard: [Action, Vehicle]}

  - name: Smoke Screen pays only beside a Car or a Boat
    given: {line: [Aston Martin DB5, Enemy], ready: [Smoke Screen]}
    do: [expect: {cannot: activate}, move toward deck, activate, end turn, end turn, move toward end, activate, Smoke Screen]
    expect: {ready: [Aston Martin DB5], danger: [Enemy]}

  - name: Oil Slick pays only beside a Car or a Boat
    given: {line: [Hydofoil Yacht, Enemy], ready: [Oil Slick]}
    do: [expect: {cannot: activate}, move toward deck, activate, end turn, end turn, move toward end, activate, Oil Slick]
    expect: {ready: [Hydofoil Yacht], danger: [Enemy]}

  - name: Ejector Seat pays only beside a Car or a Boat
    given: {line: [Gold 1937 Rolls-Royce, Enemy], ready: [Ejector Seat]}
    do: [expect: {cannot: activate}, move toward deck, activate, end turn, end turn, move toward end, activate, Ejector Seat]
    expect: {ready: [Gold 1937 Rolls-Royce], danger: [Enemy]}

  - name: Homing Device moves the pawn to a Plot or a Villain
    given: {at pawn: Homing Device, line: [Plot 2, Villain 2, Enemy]}
    do: [activate, expect: {answers: [Plot 2, Villain 2]}, Plot 2]
    expect: {at pawn: Plot 2}

  - name: Laser Beam takes an Action as its one payment
    given: {at pawn: Laser Beam, ready: [Ally, Action]}
    do: activate
    expect: {ready: [Ally], danger: [Laser Beam]}

  - name: Seagull Snorkel is discarded for 2 AP, with no Gadget AP
    given: {ready: [Seagull Snorkel]}
    do: use Seagull Snorkel
    expect: {ap: 4, discard: [Seagull Snorkel]}

  - name: Bonita is paid for, then goes to the DP or the SP
    given: {at pawn: Bonita, ready: [Action]}
    do: [activate, option 2]
    expect: {seduction: [Bonita], danger: [], discard: [Action]}

  - name: Felix Leiter brings an Ally from the Line
    given: {at pawn: Felix Leiter, line: [Ally, Quarrel, Woman]}
    do: [activate, Quarrel]
    expect: {ready: [Felix Leiter, Quarrel], line: [Ally, Woman]}

  - name: Lockheed Jet Star Plane is discarded to fly to a Location
    given: {line: {2: Location}, ready: [Lockheed Jet Star Plane]}
    do: use Lockheed Jet Star Plane
    expect: {pawn: 2, ap: 2, ready: []}

  - name: Aston Martin DB5 gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Aston Martin DB5]}}
    do: end turn
    expect: {turn: 1, ap: 3}
