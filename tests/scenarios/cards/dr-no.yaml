format: 1
scenarios:
  - name: Dr No costs and scores 5
    given: {at pawn: Dr No, danger: [Enemy, Enemy, Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [5, 0]}

  - name: Professor Dent needs a Trap in the DP
    given: {at pawn: Professor Dent, ready: [Action], danger: [Enemy]}
    expect: {cannot: {activate: needs a Trap in your Danger Pile}}

  - name: Professor Dent does not spend that Trap
    given: {at pawn: Professor Dent, ready: [Action], danger: [Trap]}
    do: activate
    expect: {danger: [Trap, Professor Dent], discard: [Action]}

  - name: Tarantula takes 1 AP from the opponent's next turn
    given: {at pawn: Tarantula, ready: [Action]}
    do: [activate, end turn, expect: {turn: 1, ap: 1}, end turn, end turn]
    expect: {turn: 1, ap: 2}

  - name: Miss Taro is paid for, then goes to the DP or the SP
    given: {at pawn: Miss Taro, ready: [Action]}
    do: [activate, option 2]
    expect: {seduction: [Miss Taro], danger: [], discard: [Action]}

  - name: The Photographer discards any Line card
    given: {at pawn: The Photographer, line: [Villain 5, Ally], ready: [Action]}
    do: [activate, Villain 5]
    expect: {line: [Ally], discard: [Action, Villain 5], danger: [The Photographer]}

  - name: Buried in Bird Guano stops Villains, and not Plots, from the Line
    given: {line: [Buried in Bird Guano, Plot 1, Villain 1], danger: [Enemy]}
    do: [expect: {cannot: {activate: banned}}, move toward deck]
    expect: {can: activate}

  - name: Boiling Hot Radioactive Water is worth 2 toward a Villain, and 1 toward a Plot
    given: {line: [Villain 2, Plot 2], danger: [Boiling Hot Radioactive Water]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {mission: [Villain 2], danger: []}

  - name: Metallic Hands raises a Villain's cost and never its score
    given: {line: [Metallic Hands, Villain 1], danger: [Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [1, 0]}

  - name: Metallic Hands is just discarded when it is activated
    given: {at pawn: Metallic Hands, line: [Villain 1], danger: [Enemy]}
    do: activate
    expect: {discard: [Metallic Hands], at pawn: Villain 1, can: activate}

  - name: Investigate Murder gives 3 AP at once
    given: {at pawn: Investigate Murder}
    do: activate
    expect: {ap: 4}

  - name: Sunbeam Alpine gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Sunbeam Alpine]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Dragon Tank may be kept as a Vehicle, which is not a Car
    given: {at pawn: Dragon Tank, line: [Enemy], ready: [Action, Vehicle, Oil Slick]}
    do: [activate, Action, yes, expect: {ready: [Dragon Tank as Vehicle, Oil Slick]}, activate]
    expect: {ready: [Oil Slick], discard: [Action, Vehicle, Dragon Tank]}

  - name: Dragon Tank otherwise goes to the DP
    given: {at pawn: Dragon Tank, ready: [Action]}
    do: [activate, no]
    expect: {danger: [Dragon Tank], ready: []}

  - name: Walther PPK 7.65mm pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Walther PPK 7.65mm]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], discard: [Walther PPK 7.65mm]}

  - name: Piranah Pool may discard a Villain from the Line
    given: {at pawn: Piranah Pool, line: [Villain 3, Plot 3], ready: [Action]}
    do: [activate, yes]
    expect: {line: [Plot 3], discard: [Action, Villain 3]}

  - name: Honey Ryder gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Honey Ryder]}}
    do: end turn
    expect: {turn: 1, ap: 3}

  - name: Honey Ryder counts 2 in the SP
    given: {at pawn: Blank, deck size: 1, seduction: [Honey Ryder], seat 1: {seduction: [Woman]}}
    do: activate
    expect: {seduction scores: [2, 1], minor winners: seat 0}

  - name: Sylvia Trench goes straight to the SP, and displaces nobody
    given: {at pawn: Sylvia Trench, ready: [Woman]}
    do: activate
    expect: {ready: [Woman], seduction: [Sylvia Trench]}

  - name: Private Army takes two RA cards in all
    given: {at pawn: Private Army, ready: [Action, Ally, Vehicle]}
    do: [activate, Action, Ally]
    expect: {ready: [Vehicle], danger: [Private Army]}

  - name: Private Army cannot be had for one
    given: {at pawn: Private Army, ready: [Action]}
    expect: {cannot: {activate: cannot-pay}}

  - name: Secret Laboratory moves the pawn to any card
    given: {at pawn: Secret Laboratory, line: {2: Gadget}, ready: [Action]}
    do: [activate, Gadget]
    expect: {pawn: 3, at pawn: Gadget, ap: 1}

  - name: Sabotage US space Program costs and scores 3
    given: {at pawn: Sabotage US space Program, danger: [Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [3, 0]}

  - name: Alligator Pond makes a step off its slot cost 2 AP
    given: {line: {9: Alligator Pond}, ap: 4}
    do: [move toward deck, expect: {ap: 3}, move toward deck]
    expect: {ap: 1, pawn: 8}
