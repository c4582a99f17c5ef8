# Wordings that leave something to be understood.
format: 1
decks: []
scenarios:
  - name: He is the opponent just named
    cards: [{name: Shakedown, type: Special, notes: "WAOMD a Gadget. If he can't, he loses 1 AP next turn"}]
    given: {at pawn: Shakedown}
    do: [activate, end turn, expect: {turn: 1, ap: 1}, end turn]
    expect: {turn: 0, ap: 2}

  - name: Otherwise covers what none of the cases does
    cards:
      - name: Sort
        type: Special
        notes: WA draw a card. If it is a Trap, put it in your DP. If it is an Ally, keep it. Otherwise discard it
    given: {at pawn: Sort, deck: [Blank, Trap]}
    do: activate
    expect: {danger: [Trap], discard: [Sort]}

  - name: A card that one case names is not tested by the next
    cards:
      - name: Ambush
        type: Special
        notes: WA draw a card. If it is an Enemy, discard a card from your RA. If it is an Ally, keep it
    given: {at pawn: Ambush, deck: [Blank, Enemy], ready: [Ally]}
    do: activate
    expect: {ready: [], discard: [Ally, Ambush]}

  - name: Both cards must fit
    cards: [{name: Pair, type: Special, notes: "WA draw 2 cards. If both are Traps, gain 3 AP"}]
    given: {at pawn: Pair, deck: [Blank, Trap, Ally]}
    do: activate
    expect: {ap: 1}

  - name: A card that scores double
    cards: [{name: Mogul, type: Villain, notes: DL = 3. Scores double if you have a Plot}]
    given: {mission: [Mogul, Plot 2], deck size: 1}
    do: activate
    expect: {scores: [8, 0]}

  - name: Each player with a card
    players: 3
    cards: [{name: Toll, type: Special, notes: WA each player with a Vehicle must discard it and discard a Gadget}]
    given: {at pawn: Toll, ready: [Gadget], seat 2: {ready: [Vehicle, Gadget]}}
    do: activate
    expect: {ready: [Gadget], seat 2: {ready: []}}

  - name: If each opponent has one, and one has not
    players: 3
    cards: [&envy {name: Envy, type: Special, notes: "WA if each opponent has a Gadget, gain 3 AP"}]
    given: {at pawn: Envy, seat 1: {ready: [Gadget]}}
    do: activate
    expect: {ap: 1}

  - name: If each opponent has one, and all do
    players: 3
    cards: [*envy]
    given: {at pawn: Envy, seat 1: {ready: [Gadget]}, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {ap: 4}

  - name: Two extra turns
    cards: [{name: Overtime, type: Special, notes: WA take 2 extra turns}]
    given: {at pawn: Overtime}
    do: [activate, end turn, end turn, expect: {turn: 0}, end turn]
    expect: {turn: 1}

  - name: More AP instead of a Gadget's one
    cards: [{name: Battery, type: Gadget, notes: When discarded gain 3 AP instead of 1}]
    given: {at pawn: Trap, ready: [Battery]}
    do: activate
    expect: {ap: 4}

  - name: Discarded instead of another card
    cards:
      - {name: Decoy, type: Action, notes: You may discard this instead of another card}
      - {name: Purge, type: Special, notes: WAOMD an Ally}
    given: {at pawn: Purge, seat 1: {ready: [Decoy, Ally]}}
    do: [activate, "yes"]
    expect: {seat 1: {ready: [Ally]}}

  - name: Stealing from you covers every area
    cards:
      - {name: Safe, type: Gadget, notes: Opponents cannot steal cards from you}
      - {name: Heist, type: Special, notes: WA steal a Trap}
    given: {at pawn: Heist, seat 1: {ready: [Safe], danger: [Trap]}}
    do: activate
    expect: {danger: [], seat 1: {danger: [Trap]}}

  - name: The next card is free
    cards: [{name: Pass, type: Special, notes: WA the next card you activate is free}]
    given: {at pawn: Pass, line: [Trap, Enemy]}
    do: [activate, activate]
    expect: {danger: [Enemy], ap: 1, cannot: [activate]}

  - name: A price in points
    cards: [&broker {name: Broker, type: Ally, notes: "Once per turn, pay 1 point to gain 2 AP"}]
    given: {ready: [Broker], mission: [Plot 2]}
    do: use Broker
    expect: {ap: 4}

  - name: A price in points needs the points
    cards: [*broker]
    given: {ready: [Broker]}
    expect: {cannot: [use Broker]}

  - name: A second number replaces the first
    cards: [{name: Driver, type: Ally, notes: "While in RA, +1 AP (+2 AP if you have a Vehicle)"}]
    given: {ready: [Driver, Vehicle]}
    do: [end turn, end turn]
    expect: {turn: 0, ap: 4}

  - name: A card that stays on the Line
    cards: [{name: Mainstay, type: Special, notes: "WA gain 3 AP. It stays OTL"}]
    given: {at pawn: Mainstay}
    do: [activate, activate]
    expect: {ap: 6, discard: []}

  - name: The Pawn ends a turn on a Trap
    cards: [{name: Pit, type: Trap, notes: If the Pawn ends your turn at this card discard your Ally}]
    given: {at pawn: Pit, ready: [Ally]}
    do: end turn
    expect: {discard: [Ally]}

  - name: A payment from another pile
    cards: [{name: Siren, type: Enemy, notes: May be activated by discarding from your SP instead of your RA}]
    given: {at pawn: Siren, seduction: [Woman]}
    do: activate
    expect: {danger: [Siren], seduction: [], discard: [Woman]}

  - name: A card discarded along with others
    cards: [{name: Pen, type: Ally, notes: Discard along with 1 other Ally to gain 3 AP}]
    given: {ready: [Pen, Ally]}
    do: use Pen
    expect: {ready: [], ap: 5}

  - name: A card that lowers what a Plot costs
    cards: [{name: Pellet, type: Ally, notes: Discard when you activate a Plot to pay 2 fewer Danger cards}]
    given: {at pawn: Plot 2, ready: [Pellet]}
    do: activate
    expect: {mission: [Plot 2], discard: [Pellet]}
