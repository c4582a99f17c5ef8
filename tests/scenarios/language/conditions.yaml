# Amounts and conditions.
format: 1
decks: []
scenarios:
  - name: For each
    cards:
      - name: Rally
        type: Special
        notes: WA gain 1 AP for each Ally in your RA
    given: {at pawn: Rally, ready: [Ally, Ally, Gadget]}
    do: activate
    expect: {ap: 3}

  - name: For each, with a maximum
    cards:
      - name: Rally
        type: Special
        notes: WA gain 1 AP for each Ally in your RA (max 2)
    given: {at pawn: Rally, ready: [Ally, Ally, Ally]}
    do: activate
    expect: {ap: 3}

  - name: For every two
    cards:
      - name: Rally
        type: Special
        notes: WA gain 1 AP for every 2 Enemies OTL
    given: {at pawn: Rally, line: [Enemy, Enemy, Enemy]}
    do: activate
    expect: {ap: 2}

  - name: A number of cards for each
    cards:
      - name: Purge
        type: Special
        notes: WA discard 1 Enemy OTL for each Ally in your RA
    given: {at pawn: Purge, line: [Enemy, Thugs, Car Chase], ready: [Ally, Ally]}
    do: [activate, Thugs, Enemy]
    expect: {line: [Car Chase]}

  - name: Equal to a DL
    cards:
      - name: Bounty
        type: Special
        notes: WA discard target Villain and gain AP equal to its DL
    given: {at pawn: Bounty, line: [Villain 3]}
    do: activate
    expect: {ap: 4}

  - name: Equal to the AP left
    cards:
      - name: Nap
        type: Special
        notes: WA gain points equal to your unspent AP
    given: {at pawn: Nap, ap: 4}
    do: activate
    expect: {scores: [3, 0]}

  - name: Losing all AP
    cards:
      - name: Nap
        type: Special
        notes: WA lose all your AP
    given: {at pawn: Nap, ap: 4}
    do: activate
    expect: {ap: 0}

  - name: If, true
    cards:
      - name: Drive
        type: Special
        notes: WA if you have a Vehicle in your RA, gain 2 AP
    given: {at pawn: Drive, ready: [Vehicle]}
    do: activate
    expect: {ap: 3}

  - name: If, false, and after its effect
    cards:
      - name: Drive
        type: Special
        notes: WA gain 2 AP if you have a Vehicle in your RA
    given: {at pawn: Drive, seat 1: {ready: [Vehicle]}}
    do: activate
    expect: {ap: 1}

  - name: Otherwise
    cards:
      - name: Drive
        type: Special
        copies: 2
        notes: WA if you have a Vehicle in your RA, gain 2 AP. Otherwise gain 1 point
    given: {line: [Drive, Drive], ready: [Vehicle]}
    do: [activate, expect: {ap: 3}, end turn, activate]
    expect: {ap: 1, scores: [0, 1]}

  - name: Instead
    cards:
      - name: Drive
        type: Special
        copies: 2
        notes: WA gain 1 AP. If you have a Vehicle in your RA, gain 3 AP instead
    given: {line: [Drive, Drive], ready: [Vehicle]}
    do: [activate, expect: {ap: 4}, end turn, activate]
    expect: {ap: 2}

  - name: Unless
    cards:
      - name: Chill
        type: Special
        copies: 2
        notes: WA lose 1 point unless you have a Woman in your RA
    given: {line: [Chill, Chill], ready: [Woman]}
    do: [activate, end turn, activate]
    expect: {scores: [0, -1]}

  - name: At most
    cards:
      - name: Relief
        type: Special
        copies: 2
        notes: WA if you have at most 1 card in your RA, gain 1 point
    given: {line: [Relief, Relief], ready: [Ally, Ally], seat 1: {ready: [Ally]}}
    do: [activate, end turn, activate]
    expect: {scores: [0, 1]}

  - name: Exactly
    cards:
      - name: Pair
        type: Special
        copies: 2
        notes: WA if you have exactly 2 cards in your RA, gain 1 point
    given: {line: [Pair, Pair], ready: [Ally, Ally], seat 1: {ready: [Ally, Ally, Ally]}}
    do: [activate, end turn, activate]
    expect: {scores: [1, 0]}

  - name: Not exactly
    cards:
      - name: Pair
        type: Special
        copies: 2
        notes: WA gain 1 point unless you have exactly 2 cards in your RA
    given: {line: [Pair, Pair], ready: [Ally, Ally]}
    do: [activate, end turn, activate]
    expect: {scores: [0, 1]}

  - name: More than an opponent
    cards:
      - name: Gloat
        type: Special
        copies: 2
        notes: WA if you have more cards in your DP than an opponent, gain 1 point
    given: {line: [Gloat, Gloat], danger: [Trap]}
    do: [activate, end turn, activate]
    expect: {scores: [1, 0]}

  - name: Fewer points than an opponent
    players: 3
    cards:
      - name: Underdog
        type: Special
        notes: WA if you have fewer points than an opponent, gain 2 AP
    given: {at pawn: Underdog, mission: [Plot 2], seat 2: {mission: [Plot 3]}}
    do: activate
    expect: {ap: 3}

  - name: More than each opponent
    players: 3
    cards:
      - name: Gloat
        type: Special
        notes: WA if you have more cards in your DP than each opponent, gain 1 point
    given: {at pawn: Gloat, danger: [Trap, Trap], seat 1: {danger: [Trap]}, seat 2: {danger: [Trap]}}
    do: activate
    expect: {scores: [1, 0, 0]}

  - name: The opponent that a condition is true of
    players: 3
    cards:
      - name: Envy
        type: Special
        notes: WA if an opponent has 2 or more cards in his RA, he must discard a card from his RA
    given: {at pawn: Envy, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget, Gadget]}}
    do: activate
    expect: {seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}

  - name: If you have the most
    cards:
      - name: Gloat
        type: Special
        copies: 2
        notes: WA if you have the most cards in your SP, gain 1 point
    given: {line: [Gloat, Gloat], seduction: [Woman]}
    do: [activate, end turn, activate]
    expect: {scores: [1, 0]}

  - name: Two conditions, both needed
    cards:
      - name: Date
        type: Special
        copies: 2
        notes: WA if you have a Woman in your RA and you have a Vehicle in your RA, gain 1 point
    given: {line: [Date, Date], ready: [Woman, Vehicle], seat 1: {ready: [Woman]}}
    do: [activate, end turn, activate]
    expect: {scores: [1, 0]}

  - name: Two conditions, either enough
    cards:
      - name: Date
        type: Special
        copies: 2
        notes: WA if you have a Woman in your RA or there is a Plot OTL, gain 1 point
    given: {line: [Date, Date], ready: [Woman]}
    do: [activate, end turn, activate]
    expect: {scores: [1, 0]}

  - name: Where the pawn is
    cards:
      - name: Lookout
        type: Ally
        notes: At the start of your turn, if the Pawn is at the End card, gain 1 AP
    given: {ready: [Lookout]}
    do: [end turn, end turn, expect: {ap: 3}, move toward deck, end turn, end turn]
    expect: {ap: 2}

  - name: While
    cards:
      - name: Driver
        type: Ally
        notes: While you have a Vehicle in your RA, get +1 AP
    given: {at pawn: Vehicle, ready: [Driver]}
    do: [end turn, end turn, expect: {ap: 2}, activate, end turn, end turn]
    expect: {ap: 3}

  - name: A coin comes up heads
    seed: 1
    cards:
      - name: Wager
        type: Special
        notes: "WA flip a coin. Heads: gain 2 AP. Tails: lose 1 AP"
    given: {at pawn: Wager}
    do: activate
    expect: {log: heads, ap: 3}

  - name: A coin comes up tails
    seed: 0
    cards:
      - name: Wager
        type: Special
        notes: "WA flip a coin. Heads: gain 2 AP. Tails: lose 1 AP"
    given: {at pawn: Wager}
    do: activate
    expect: {log: tails, ap: 0}

  - name: What a revealed card is
    cards:
      - name: Lucky
        type: Special
        copies: 2
        notes: WA reveal the top card of the deck. If it is a Gadget, put it IYRA. Otherwise discard it
    given: {line: [Lucky, Lucky], deck: [Blank, Gadget, Blank, Ally]}
    do: [activate, activate]
    expect: {ready: [Gadget], discard: [Lucky, Lucky, Ally]}

  - name: Where this card is
    cards:
      - name: Sentry
        type: Enemy
        notes: While this card is the End card, all players have 1 less AP
    given: {line: [Sentry, Ally]}
    do: [end turn, expect: {ap: 2}, activate, end turn]
    expect: {ap: 1}
