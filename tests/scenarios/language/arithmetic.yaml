# Minimums, halves, differences, types and sets; and going somewhere else instead.
decks: []
scenarios:
  - name: A reduction stops at its minimum
    cards: [{name: Boss, type: Villain, notes: DL = 4. DL -1 for each Gadget in your RA to a minimum of 2}]
    given: {at pawn: Boss, ready: [Gadget, Gadget, Gadget], danger: [Trap, Trap, Trap]}
    do: activate
    expect: {danger: [Trap]}

  - name: A gain has a minimum
    cards: [{name: Tip, type: Special, notes: WA gain 1 point for each Trap in your DP (minimum 2)}]
    given: {at pawn: Tip}
    do: activate
    expect: {scores: [2, 0]}

  - name: Half, rounded down and up
    cards:
      - {name: Tithe, type: Special, notes: "WA each opponent discards half of the cards in their DP, rounded down"}
      - {name: Bonus, type: Special, notes: "WA gain AP equal to half the number of cards in your MP, rounded up"}
    given: {at pawn: Tithe, line: [Bonus], mission: [Plot 1, Plot 1, Plot 1], seat 1: {danger: [Trap, Trap, Trap]}}
    do: [activate, activate]
    expect: {ap: 2, seat 1: {danger: [Trap, Trap]}}

  - name: All but one
    cards: [{name: Purge, type: Special, copies: 2, notes: WA discard all but 1 card from your RA}]
    given: {at pawn: Purge, line: [Purge], ready: [Ally, Gadget, Action]}
    do: [activate, Ally, Action, activate]
    expect: {ready: [Gadget]}

  - name: Types and sets
    cards:
      - {name: Album, type: Ally, notes: Worth 1 extra point for each different type in your RA}
      - {name: Pairs, type: Ally, notes: Worth 10 extra points for each set of an Enemy and a Trap in your DP}
    given: {ready: [Album, Pairs, Gadget], danger: [Enemy, Enemy, Enemy, Trap, Trap]}
    expect: {scores: [22, 0]}

  - name: A difference
    cards: [{name: Gap, type: Special, notes: WA gain AP equal to the difference between the number of cards in your DP and the number of cards in your RA}]
    given: {at pawn: Gap, ready: [Ally, Ally, Ally], danger: [Trap]}
    do: activate
    expect: {ap: 3}

  - name: A Woman who pays goes somewhere else
    cards: [{name: Ghost, type: Woman, notes: "If this card would go to your SP, put it on top of the deck instead"}]
    given: {at pawn: Trap, ready: [Ghost]}
    do: activate
    expect: {seduction: [], line: {1: Ghost}, danger: [Trap]}

  - name: An activated card goes somewhere else, for opponents only
    cards: [{name: Cleaner, type: Ally, notes: "While in your RA, if an Enemy would be put into an opponent's DP, discard it instead"}]
    given: {turn: 1, at pawn: Enemy, line: [Enemy], ready: [Cleaner, Action], seat 1: {ready: [Gadget]}}
    do: [activate, end turn, activate, Action]
    expect: {danger: [Enemy], seat 1: {danger: []}, discard: [Gadget, Enemy, Action]}

  - name: Cards are turned away from the Line
    cards: [{name: Guard, type: Ally, notes: "While in your RA, if an Enemy would enter the Line, discard it instead"}]
    given: {at pawn: Gadget, ready: [Guard], deck: [Enemy, Enemy, Trap]}
    do: activate
    expect: {discard: [Enemy, Enemy], line: {1: Trap}}

  - name: A card is turned away from the Line only once in a refill
    cards: [{name: Guard, type: Ally, notes: "While in your RA, if an Enemy would enter the Line, put it on the bottom of the deck instead"}]
    given: {at pawn: Gadget, ready: [Guard], deck: [Enemy, Enemy], deck size: 2}
    do: activate
    expect: {line: {1: Enemy}, deck size: 1}
