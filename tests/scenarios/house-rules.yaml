house rules: {line: 4, ap: 3}
decks: [goldfinger, dr-no]
scenarios:
  - name: The file's house rules set the Line and the AP
    given: {line: [Ally, Gadget]}
    do: [activate, end turn]
    expect: {pawn: 4, at pawn: Ally, ap: 3, line: 4 cards}

  - name: A scenario adds its own to them
    house rules: {women: 2, ap: 1}
    given: {at pawn: Woman, ready: [Woman]}
    do: [activate]
    expect: {pawn: 4, ap: 0, ready: [Woman, Woman]}

  - name: Past a higher limit, the player picks the old card that leaves
    house rules: {vehicles: 2}
    given: {at pawn: Vehicle, ready: [Aston Martin DB5, Sunbeam Alpine]}
    do: [activate, Sunbeam Alpine]
    expect: {ready: [Aston Martin DB5, Vehicle], discard: [Sunbeam Alpine]}

  - name: The idle rule is a house rule too
    house rules: {idle rounds: 1}
    given: {at pawn: Gadget}
    do: [end turn, end turn]
    expect: {discard: [Gadget]}

  - name: Another Basic Deck
    basic: thunderball
    given: {at pawn: Domino}
    do: [activate]
    expect: {ready: [Domino]}

  - name: With no Basic Deck, its names are free
    basic: none
    cards: [{name: Q, type: Special, notes: WA gain 2 points}]
    given: {at pawn: Q}
    do: [activate]
    expect: {scores: [2, 0]}
