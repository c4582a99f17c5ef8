# How effects are joined, and how loosely they may be worded.
format: 1
decks: []
scenarios:
  - name: Then
    cards:
      - name: Trade
        type: Special
        notes: WA discard a card from your RA, then put a Gadget OTL IYRA
    given: {at pawn: Trade, line: [Gadget], ready: [Ally]}
    do: activate
    expect: {ready: [Gadget], discard: [Trade, Ally]}

  - name: The second part happens even if the first cannot
    cards:
      - name: Trade
        type: Special
        notes: WA discard target Enemy and gain 1 AP
    given: {at pawn: Trade}
    do: activate
    expect: {ap: 2}

  - name: But
    cards:
      - name: Rush
        type: Special
        notes: WA gain 3 AP, but lose 1 AP next turn
    given: {at pawn: Rush}
    do: [activate, expect: {ap: 4}, end turn, end turn]
    expect: {ap: 1}

  - name: Choose one
    cards:
      - name: Fork
        type: Special
        notes: "WA choose one: gain 2 AP, or discard target Enemy"
    given: {at pawn: Fork, line: [Enemy]}
    do: [activate, expect: {question: choose one, answers: [option 1, option 2]}, option 2]
    expect: {ap: 1, line: []}

  - name: A victim cannot choose what they cannot do
    cards:
      - name: Dilemma
        type: Special
        notes: WA opponent must discard a card from his RA or discard a card from his DP
    given: {at pawn: Dilemma, seat 1: {danger: [Trap]}}
    do: activate
    expect: {seat 1: {danger: []}}

  - name: If you do
    cards:
      - name: Trade
        type: Special
        copies: 2
        notes: WA you may discard a Gadget from your RA. If you do, gain 3 AP
    given: {line: [Trade, Trade], ready: [Gadget]}
    do: [activate, no, expect: {ap: 1}, activate, yes]
    expect: {ap: 3, ready: []}

  - name: If you cannot
    cards:
      - name: Toll
        type: Special
        copies: 2
        notes: WA discard a card from your RA. If you cannot, lose 1 point
    given: {line: [Toll, Toll], ready: [Ally]}
    do: [activate, expect: {scores: [0, 0]}, activate]
    expect: {scores: [-1, 0]}

  - name: If you do, and if you do not
    cards:
      - name: Toll
        type: Special
        copies: 2
        notes: WA you may discard a card from your RA. If you do, gain 1 point. If you don't, lose 2 points
    given: {line: [Toll, Toll], ready: [Ally]}
    do: [activate, yes, expect: {scores: [1, 0]}, activate]
    expect: {scores: [-1, 0]}

  - name: A price is paid in full or not at all
    cards:
      - name: Trade
        type: Special
        notes: WA you may discard 2 cards from your RA to put a Plot OTL into your MP
    given: {at pawn: Trade, line: [Plot 3], ready: [Ally]}
    do: activate
    expect: {ready: [Ally], mission: []}

  - name: A price in AP
    cards:
      - name: Bribe
        type: Special
        notes: WA you may pay 1 AP to put an Enemy OTL into your DP
    given: {at pawn: Bribe, line: [Enemy]}
    do: [activate, yes]
    expect: {ap: 0, danger: [Enemy]}

  - name: Unless the victim pays
    cards:
      - name: Blackmail
        type: Special
        notes: WA opponent skips his next turn unless he discards a card from his RA
    given: {at pawn: Blackmail, seat 1: {ready: [Ally]}}
    do: [activate, expect: {asked: seat 1}, yes, end turn]
    expect: {turn: 1, seat 1: {ready: []}}

  - name: Each victim decides, and one cannot pay
    players: 3
    cards:
      - name: Blackmail
        type: Special
        notes: WA each opponent loses 1 point unless he discards a card from his RA
    given: {at pawn: Blackmail, seat 2: {ready: [Ally]}}
    do: [activate, expect: {asked: seat 2}, yes]
    expect: {scores: [0, -1, 0], seat 2: {ready: []}}

  - name: Unless you pay
    cards:
      - name: Toll
        type: Enemy
        notes: WA end your turn unless you pay 1 AP
    given: {at pawn: Toll, ready: [Ally]}
    do: [activate, no]
    expect: {turn: 1}

  - name: "\"Her\" is the card just named"
    cards:
      - name: Elope
        type: Special
        notes: WA choose a Woman OTL and put her into your SP
    given: {at pawn: Elope, line: [Woman]}
    do: activate
    expect: {seduction: [Woman]}

  - name: Jumping, then acting on the card there
    cards:
      - name: Pounce
        type: Special
        notes: WA move the Pawn to any Gadget and activate it for free
    given: {at pawn: Pounce, line: {2: Gadget}}
    do: activate
    expect: {pawn: 3, ready: [Gadget], ap: 1}

  - name: Two effects in longhand
    cards:
      - name: Memo
        type: Special
        notes: When activated, you gain two action points and your opponent discards a card from their ready area
    given: {at pawn: Memo, seat 1: {ready: [Ally]}}
    do: activate
    expect: {ap: 3, seat 1: {ready: []}}

  - name: A contraction
    cards:
      - name: Cuff
        type: Gadget
        notes: Can't be used against Traps
    given: {at pawn: Trap, ready: [Cuff]}
    expect: {cannot: activate}

  - name: Of two losses you must choose one that you can bear
    cards: [{name: Toll, type: Special, notes: WA discard an Ally from your RA or lose 2 points}]
    given: {at pawn: Toll}
    do: activate
    expect: {scores: [-2, 0]}

  - name: A card that is set aside comes back at the end of its owner's next turn
    cards: [{name: Arrest, type: Special, notes: WA an opponent sets aside all Allies in their RA until the end of their next turn}]
    given: {at pawn: Arrest, seat 1: {ready: [Ally]}}
    do: [activate, end turn, {expect: {seat 1: {ready: []}}}, end turn]
    expect: {seat 1: {ready: [Ally]}}

  - name: A choice of losses that waits for a later turn is no easier to dodge
    cards: [{name: Debt, type: Special, notes: "WA at the start of your next turn, discard an Ally from your RA or lose 2 points"}]
    given: {at pawn: Debt}
    do: [activate, end turn, end turn]
    expect: {scores: [-2, 0]}

  - name: Each further round is paid for
    cards: [{name: Drip, type: Special, notes: "WA gain 1 point. Then you may pay 1 AP. If you do, repeat this"}]
    given: {at pawn: Drip, ap: 2}
    do: [activate, "yes"]
    expect: {scores: [2, 0], ap: 0}
