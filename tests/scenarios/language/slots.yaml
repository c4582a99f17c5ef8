# Slots, sides and directions.
decks: []
scenarios:
  - name: A range of slots
    cards: [{name: Sweep, type: Special, notes: WA discard the cards in slots 8 to 10}]
    given: {pawn: 1, at pawn: Sweep, line: [Action, Ally, Trap, Gadget]}
    do: activate
    expect: {discard: [Ally, Trap, Gadget, Sweep]}

  - name: The pawn and a card go to a numbered slot
    cards: [{name: Drop, type: Special, notes: WA move the Pawn to slot 4. Put a card from the discard into slot 4}]
    given: {at pawn: Drop, discard: [Ally]}
    do: activate
    expect: {pawn: 4, at pawn: Ally}

  - name: A cost by slot
    cards: [{name: Early, type: Ally, notes: Costs 0 AP to activate while this card is in slots 1 to 5}]
    given: {pawn: 5, at pawn: Early, ap: 0}
    expect: {can: activate}

  - name: One side of a card
    cards: [{name: Wall, type: Trap, notes: "While OTL, cards between this card and the End cannot be activated"}]
    given: {pawn: 6, line: {5: Wall}, ap: 3}
    do: [{expect: {cannot: activate}}, move toward deck, move toward deck]
    expect: {can: activate}

  - name: The other side of a card that has just been activated
    cards: [{name: Flood, type: Special, notes: WA discard all Allies between this card and the deck}]
    given: {pawn: 4, at pawn: Flood, line: {3: Ally, 5: Ally}, deck: [Ally]}
    do: activate
    expect: {discard: [Ally, Flood], line: {1: Blank, 2: Ally, 5: Ally}}

  - name: Near a card
    cards: [{name: Blast, type: Special, notes: WA discard all Enemies within 2 of this card}]
    given: {pawn: 5, at pawn: Blast, line: {2: Enemy, 3: Enemy, 7: Enemy, 8: Enemy}}
    do: activate
    expect: {discard: [Enemy, Enemy, Blast]}

  - name: Between the pawn and a card
    cards: [{name: Beam, type: Trap, notes: "While OTL, at the end of each turn discard all Allies between the Pawn and this card"}]
    given: {pawn: 6, line: {2: Ally, 3: Beam, 4: Ally, 6: Ally}}
    do: end turn
    expect: {discard: [Ally], line: {3: Ally, 4: Beam, 6: Ally}}

  - name: A card's slot number
    cards: [{name: Rank, type: Special, notes: WA gain points equal to this card's slot number}]
    given: {pawn: 7, at pawn: Rank}
    do: activate
    expect: {scores: [7, 0]}

  - name: The pawn's distance
    cards: [{name: Beacon, type: Trap, notes: "While OTL, at the end of each turn gain points equal to the distance between the Pawn and this card"}]
    given: {pawn: 7, line: {3: Beacon}}
    do: end turn
    expect: {scores: [4, 0]}

  - name: Steps one way cost more
    cards: [{name: Slope, type: Trap, notes: "While OTL, it costs 1 extra AP to move the Pawn toward the deck"}]
    given: {pawn: 5, line: {1: Slope}, ap: 3}
    do: [move toward deck, {expect: {ap: 1, cannot: {move toward deck: no-ap}}}, move toward end]
    expect: {ap: 0, pawn: 5}

  - name: Steps one way are banned
    cards: [{name: Gate, type: Special, notes: "WA until your next turn, opponents cannot move the Pawn toward the End"}]
    given: {pawn: 5, at pawn: Gate}
    do: [activate, {expect: {can: move toward end}}, end turn]
    expect: {can: move toward deck, cannot: {move toward end: banned}}

  - name: The pawn stops at the card that it makes for
    cards: [{name: Lure, type: Trap, notes: "While OTL, at the end of each turn move the Pawn 3 cards toward this card"}]
    given: {pawn: 2, line: {7: Lure}}
    do: [end turn, {expect: {pawn: 5}}, end turn]
    expect: {pawn: 7}

  - name: The Line wraps round, for one player
    cards: [{name: Portal, type: Gadget, notes: The Line wraps round for you}]
    given: {ready: [Portal]}
    do: [move toward end, {expect: {pawn: 1}}, move toward deck, {expect: {pawn: 10}}, end turn]
    expect: {cannot: {move toward end: off-the-line}}

  - name: An effect's steps wrap round too
    cards:
      - {name: Portal, type: Gadget, notes: The Line wraps round for you}
      - {name: Dash, type: Special, notes: WA move the Pawn 3 cards toward the End}
    given: {ready: [Portal], pawn: 9, at pawn: Dash}
    do: activate
    expect: {pawn: 2}

  - name: The last slots are counted from the End, however long the Line is
    house rules: {line: 8}
    cards: [{name: Sweep, type: Special, notes: WA discard all Traps in the last 2 slots}]
    given: {pawn: 1, line: {1: Sweep, 6: Trap, 7: Trap}}
    do: activate
    expect: {discard: [Sweep, Trap]}

  - name: An exact distance leaves out the cards between
    cards: [{name: Lob, type: Gadget, notes: Discard this card to discard all Traps exactly 2 slots from the Pawn}]
    given: {ready: [Lob], pawn: 8, line: [Trap, Trap, Trap, Trap, Trap]}
    do: use Lob
    expect: {discard: [Lob, Trap, Trap]}

  - name: The distance travelled is counted
    cards: [{name: Dash, type: Gadget, notes: Discard this card to move the Pawn to the first card OTL. Gain 1 point for every 3 cards the Pawn travelled}]
    given: {ready: [Dash], pawn: 8}
    do: use Dash
    expect: {pawn: 1, scores: [2, 0]}

  - name: An exact distance can be from this card
    cards: [{name: Mortar, type: Special, notes: WA discard all Traps exactly 2 slots from this card}]
    given: {at pawn: Mortar, pawn: 8, line: [Trap, Trap, Trap, Trap]}
    do: activate
    expect: {discard: [Mortar, Trap, Trap]}
