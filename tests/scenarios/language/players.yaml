# Whom a rule acts on.
format: 1
decks: []
scenarios:
  - name: Each opponent, in turn order
    players: 3
    cards:
      - name: Raid
        type: Special
        notes: WA each opponent must discard a card from his RA
    given:
      at pawn: Raid
      turn: 1
      ready: [Ally, Gadget]
      seat 1: {ready: [Action]}
      seat 2: {ready: [Ally, Gadget]}
    do: [activate, expect: {asked: seat 2}, Ally, expect: {asked: seat 0}, Gadget]
    expect: {ready: [Ally], seat 1: {ready: [Action]}, seat 2: {ready: [Gadget]}}

  - name: Each player, you too
    players: 3
    cards:
      - name: Tax
        type: Special
        notes: WA each player must discard a card from his DP
    given: {at pawn: Tax, danger: [Trap], seat 2: {danger: [Enemy]}}
    do: activate
    expect: {discard: [Tax, Trap, Enemy]}

  - name: Each player may
    players: 3
    cards:
      - name: Buffet
        type: Special
        notes: WA each player may put an Aid card OTL into his RA
    given: {at pawn: Buffet, line: [Ally, Gadget]}
    do: [activate, yes, Ally, expect: {asked: seat 1}, no, yes]
    expect: {ready: [Ally], seat 1: {ready: []}, seat 2: {ready: [Gadget]}}

  - name: Any player may be you
    players: 3
    cards:
      - name: Tip
        type: Special
        notes: WA target player gains 1 point
    given: {at pawn: Tip}
    do: [activate, expect: {answers: [seat 0, seat 1, seat 2]}, seat 0]
    expect: {scores: [1, 0, 0]}

  - name: An opponent is chosen once for the whole effect
    players: 3
    cards:
      - name: Mugging
        type: Special
        notes: WA opponent must discard a card from his RA and loses 1 AP next turn
    given: {at pawn: Mugging, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: [activate, seat 2, end turn, expect: {ap: 2}, end turn]
    expect: {ap: 1, discard: [Mugging, Gadget]}

  - name: A player chosen first
    players: 3
    cards:
      - name: Mark
        type: Special
        notes: WA choose an opponent. That player skips his next turn
    given: {at pawn: Mark}
    do: [activate, seat 1, end turn]
    expect: {turn: 2}

  - name: "\"That player\" is the one who was robbed"
    players: 3
    cards:
      - name: Barter
        type: Special
        notes: WA steal a Gadget from an opponent's RA, then that player gains 1 point
    given: {at pawn: Barter, seat 1: {ready: [Gadget]}, seat 2: {ready: [Blueprints]}}
    do: [activate, Blueprints]
    expect: {scores: [0, 0, 1], ready: [Blueprints]}

  - name: The next player
    players: 3
    cards:
      - name: Nudge
        type: Special
        notes: WA the next player loses 1 point
    given: {at pawn: Nudge, turn: 2}
    do: activate
    expect: {scores: [-1, 0, 0]}

  - name: The previous player
    players: 3
    cards:
      - name: Nudge
        type: Special
        notes: WA the previous player loses 1 point
    given: {at pawn: Nudge}
    do: activate
    expect: {scores: [0, 0, -1]}

  - name: Each player passes a card along
    players: 3
    cards:
      - name: Carousel
        type: Special
        notes: WA each player gives a card from his RA to the player on his left
    given: {at pawn: Carousel, ready: [Ally], seat 1: {ready: [Gadget]}, seat 2: {ready: [Action]}}
    do: activate
    expect: {ready: [Action], seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}

  - name: The player with the most
    players: 3
    cards:
      - name: Envy
        type: Special
        notes: WA the player with the most cards in his RA must discard a card from his RA
    given: {at pawn: Envy, ready: [Ally], seat 2: {ready: [Gadget, Gadget]}}
    do: activate
    expect: {ready: [Ally], seat 2: {ready: [Gadget]}}

  - name: Tied players all count
    players: 3
    cards:
      - name: Charity
        type: Special
        notes: WA the player with the fewest cards in his MP gains 1 point
    given: {at pawn: Charity, seat 1: {mission: [Plot 2]}}
    do: activate
    expect: {scores: [1, 2, 1]}

  - name: Unless a tie means nobody
    cards:
      - name: Charity
        type: Special
        notes: "WA the player with the fewest cards in his MP gains 1 point (ties: no effect)"
    given: {at pawn: Charity}
    do: activate
    expect: {scores: [0, 0]}

  - name: The opponent with the highest score
    players: 3
    cards:
      - name: Envy
        type: Special
        notes: WA the opponent with the highest score loses 1 point
    given: {at pawn: Envy, mission: [Plot 5], seat 1: {mission: [Plot 1]}, seat 2: {mission: [Plot 2]}}
    do: activate
    expect: {scores: [5, 1, 1]}

  - name: One card from each opponent
    players: 3
    cards:
      - name: Levy
        type: Special
        notes: WA steal a card from each opponent's RA
    given: {at pawn: Levy, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {ready: [Ally, Gadget]}

  - name: One card of each player's
    players: 3
    cards:
      - name: Levy
        type: Special
        notes: WA discard a card from each player's DP
    given: {at pawn: Levy, danger: [Trap], seat 2: {danger: [Enemy]}}
    do: activate
    expect: {discard: [Levy, Trap, Enemy]}

  - name: All the cards of one opponent
    players: 3
    cards:
      - name: Heist
        type: Special
        notes: WA steal all Gadgets from an opponent's RA
    given: {at pawn: Heist, seat 1: {ready: [Gadget]}, seat 2: {ready: [Gadget, Blueprints]}}
    do: [activate, seat 2]
    expect: {ready: [Gadget, Blueprints], seat 1: {ready: [Gadget]}}

  - name: Each player counts their own cards
    players: 3
    cards:
      - name: Dividend
        type: Special
        notes: WA each player gains 1 point for each Ally in his RA
    given: {at pawn: Dividend, ready: [Ally], seat 2: {ready: [Ally, Ally]}}
    do: activate
    expect: {scores: [1, 0, 2]}
