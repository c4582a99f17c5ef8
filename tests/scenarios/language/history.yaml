# What has happened, this turn and since your last.
decks: []
scenarios:
  - name: A card does not count its own activation
    cards: [{name: Spree, type: Enemy, notes: WA gain 1 point for each Enemy you have activated this turn}]
    given: {at pawn: Enemy, line: [Spree], ready: [Ally, Ally]}
    do: [activate, activate]
    expect: {scores: [1, 0]}

  - name: The count starts afresh each turn
    cards: [{name: Spree, type: Special, notes: WA gain 1 point for each Ally you have activated this turn}]
    given: {at pawn: Ally, line: [Spree]}
    do: [activate, end turn, end turn, activate]
    expect: {scores: [0, 0]}

  - name: A held card counts itself, unless it says other
    cards:
      - {name: Clerk, type: Ally, notes: "At the end of your turn, gain 1 point for each card you have activated this turn"}
      - {name: Scribe, type: Ally, notes: "At the end of your turn, gain 10 points for each other card you have activated this turn"}
    given: {at pawn: Clerk, line: [Scribe]}
    do: [activate, activate, end turn]
    expect: {scores: [12, 0]}

  - name: Steps are counted, and jumps are not
    cards: [{name: Hike, type: Special, notes: WA gain 1 point for each step you moved this turn}]
    given: {at pawn: Location, line: {3: Hike}, ap: 4}
    do: [activate, slot 6, move toward deck, move toward deck, activate]
    expect: {scores: [2, 0]}

  - name: A cost that hangs on what has happened
    cards: [{name: Nap, type: Ally, notes: Costs 0 AP to activate if you have not moved the Pawn this turn}]
    given: {pawn: 9, line: {10: Nap}, ap: 1}
    do: [move toward end, {expect: {cannot: activate}}, end turn, activate]
    expect: {ap: 2, seat 1: {ready: [Nap]}}

  - name: A discard since your last turn, and not before
    cards:
      - {name: Mourner, type: Woman, notes: "At the start of your turn, if a card in your RA was discarded since your last turn, gain 1 AP"}
      - {name: Raid, type: Special, notes: WA discard an Ally in an opponent's RA}
    given: {turn: 1, at pawn: Raid, ready: [Mourner, Ally]}
    do: [activate, end turn, {expect: {ap: 3}}, end turn, end turn]
    expect: {ap: 2}

  - name: A payment is a discard
    cards: [{name: Audit, type: Special, notes: WA gain 1 point for each card you have discarded this turn}]
    given: {at pawn: Villain 2, line: [Audit], danger: [Trap, Trap]}
    do: [activate, activate]
    expect: {scores: [4, 0]}

  - name: A trigger on every step
    cards: [{name: Tail, type: Ally, notes: "Whenever an opponent moves the Pawn, put a counter on this card"}]
    given: {ready: [Tail]}
    do: [move toward deck, end turn, move toward deck, move toward end]
    expect: {counters: {Tail: 2}}

  - name: A count can be given, and goes on from there
    cards: [{name: Spree, type: Special, notes: WA gain 1 point for each Ally you have activated this turn}]
    given: {at pawn: Ally, line: [Spree], happened: {Spree: 2}}
    do: [activate, {expect: {happened: {Spree: 3}, seat 1: {happened: {Spree: 0}}}}, activate, end turn]
    expect: {scores: [3, 0], happened: {Spree: 0}}

  - name: Each count of a note is given in its order, for the seat that would ask
    cards:
      - {name: Hike, type: Special, notes: WA gain 1 point for each step you moved this turn}
      - name: Diary
        type: Special
        notes: WA gain 10 points for each card you have discarded since your last turn. Gain 1 point for each step you moved this turn
    given: {turn: 1, at pawn: Diary, seat 1: {happened: {Diary: [2, 3]}}}
    do: [{expect: {seat 1: {happened: {Hike: 3}}}}, activate]
    expect: {scores: [0, 23]}

  - name: The cards that paid can be taken back
    cards: [{name: Refund, type: Plot, notes: DL = 2. WA take back the Traps you just paid}]
    given: {at pawn: Refund, danger: [Trap, Enemy], discard: [Trap]}
    do: activate
    expect: {danger: [Trap], discard: [Trap, Enemy]}

  - name: Only the latest payment is remembered
    cards: [{name: Tell, type: Ally, notes: "Whenever an opponent activates an Ally or a Trap, put all cards they paid into your RA"}]
    given: {at pawn: Enemy, line: [Trap, Ally], ap: 3, ready: [Action], seat 1: {ready: [Tell]}}
    do: [activate, activate, {expect: {discard: [Action]}}, activate]
    expect: {discard: [Action], seat 1: {ready: [Tell, Ally]}}

  - name: A quest is met in one turn
    cards: [{name: Rank, type: Action, notes: "Quest: activate 2 Allies in one turn -> this goes to your MP, worth 2 points"}]
    given: {at pawn: Ally, line: [Ally], ready: [Rank]}
    do: [activate, {expect: {mission: []}}, activate]
    expect: {mission: [Rank], scores: [2, 0]}

  - name: An activation inside another does not forget what paid for the outer one
    cards: [{name: Errand, type: Plot, notes: "DL = 1. WA activate any Ally OTL, then take back the Traps you just paid"}]
    given: {at pawn: Errand, line: [Ally], danger: [Trap]}
    do: activate
    expect: {ready: [Ally], danger: [Trap]}

  - name: A count of the whole game outlasts the turns
    cards: [{name: Record, type: Special, notes: WA gain 1 point for each Ally you have activated this game}]
    given: {at pawn: Ally, line: [Record]}
    do: [activate, end turn, end turn, end turn, end turn, activate]
    expect: {scores: [1, 0]}
