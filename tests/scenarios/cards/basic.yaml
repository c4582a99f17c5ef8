format: 1
scenarios:
  - name: Ian Flemming brings any Line card to the pawn, and those between shift
    given: {at pawn: Ian Flemming, line: [Gadget, Ally, Trap]}
    do: [activate, Gadget]
    expect: {line: [Ally, Trap, Gadget], at pawn: Gadget, discard: [Ian Flemming]}

  - name: Q takes every Gadget on the Line
    given: {at pawn: Q, line: [Gadget, Ally, Hi-Tech Device]}
    do: activate
    expect: {ready: [Gadget, Hi-Tech Device], line: [Ally], discard: [Q], ap: 1}

  - name: M gives one extra turn
    given: {at pawn: M}
    do: [activate, end turn, expect: {turn: 0, ap: 2}, end turn]
    expect: {turn: 1}

  - name: Coitus Interruptus makes the opponent pick a card of their SP to discard
    given: {at pawn: Coitus Interruptus, seat 1: {seduction: [Domino, Bond Girl]}}
    do: [activate, expect: {asked: seat 1, answers: [Domino, Bond Girl]}, Domino]
    expect: {seat 1: {seduction: [Bond Girl]}, discard: [Domino, Coitus Interruptus]}

  - name: Narrow Escape pays for a Trap and not for an Enemy
    given: {line: [Trap, Enemy], ready: [Narrow Escape]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Trap], discard: [Narrow Escape]}

  - name: Detective Work gives 2 AP when it is discarded
    given: {at pawn: Enemy, ready: [Detective Work]}
    do: activate
    expect: {ap: 3, danger: [Enemy]}

  - name: Cyanide Tablet discards an Enemy from the Line
    given: {at pawn: Cyanide Tablet, line: [Thugs, Oddjob, Trap], danger: [Enemy]}
    do: [activate, expect: {answers: [Thugs, Oddjob]}, Oddjob]
    expect: {line: [Thugs, Trap], discard: [Oddjob, Cyanide Tablet]}

  - name: Miss Moneypenny can be activated with no AP
    given: {at pawn: Miss Moneypenny, ap: 0}
    do: activate
    expect: {ready: [Miss Moneypenny], ap: 0}

  - name: SPECTRE costs 5, and adds 1 to every Plot's score
    given: {at pawn: SPECTRE, danger: [Enemy, Enemy, Enemy, Enemy, Enemy], seat 1: {mission: [Plot 2]}}
    do: activate
    expect: {mission: [SPECTRE], danger: [], scores: [5, 3]}

  - name: Ernst Stavro Blofeld waits for the other Villains on the Line
    given:
      line: [Villain 1, Ernst Stavro Blofeld]
      danger: [Enemy, Enemy, Enemy, Enemy, Enemy, Enemy]
      ap: 4
    do: [expect: {cannot: {activate: banned}}, move toward deck, activate, move toward end, activate]
    expect: {mission: [Villain 1, Ernst Stavro Blofeld], scores: [6, 0]}

  - name: Captured discards all the opponent's Aid cards, and not their Woman
    given: {at pawn: Captured, ready: [Ally], seat 1: {ready: [Action, Ally, Gadget, Vehicle, Woman]}}
    do: activate
    expect: {ready: [Ally], seat 1: {ready: [Woman]}, discard: [Captured, Action, Ally, Gadget, Vehicle]}

  - name: Master Mind sets the Line's order one card at a time
    given:
      at pawn: Master Mind
      line: [Action, Ally, Gadget, Vehicle, Woman, Enemy, Trap, Location, Special]
      deck: [Thugs]
    do: [activate, Trap, Special, Ally, Thugs, Woman, Action, Location, Gadget, Enemy]
    expect: {line: [Trap, Special, Ally, Thugs, Woman, Action, Location, Gadget, Enemy, Vehicle]}

  - name: Double Cross discards a random card of the opponent's MP, and asks nothing
    given: {at pawn: Double Cross, seat 1: {mission: [Plot 2, Villain 2]}}
    do: activate
    expect: {seat 1: {mission: 1 card}, discard: 2 cards, scores: [0, 2]}

  - name: Rendezvous steals from an RA, then moves the pawn
    given: {at pawn: Rendezvous, seat 1: {ready: [Gadget, Ally]}}
    do: [activate, Gadget, slot 3]
    expect: {ready: [Gadget], seat 1: {ready: [Ally]}, pawn: 3, discard: [Rendezvous]}

  - name: Interrogation shows the next five cards to the active player alone
    given: {at pawn: Interrogation, deck: [Thugs, Action, Ally, Gadget, Woman, Trap, Enemy]}
    do: activate
    expect:
      sees: [Action, Ally, Gadget, Woman, Trap]
      seat 1: {sees: []}
      deck: [Action, Ally, Gadget, Woman, Trap, Enemy]

  - name: Charm is discarded to take a Woman from the Line
    given: {line: [Woman, Ally], ready: [Charm]}
    do: use Charm
    expect: {ready: [Woman], discard: [Charm], ap: 2}

  - name: Beretta 9mm pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Beretta 9mm]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], ap: 1}

  - name: Ultimatum costs and scores 3
    given: {at pawn: Ultimatum, danger: [Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [3, 0]}

  - name: British Secret Service takes every Ally on the Line
    given: {at pawn: British Secret Service, line: [Ally, Gadget, MI6 Agent]}
    do: activate
    expect: {ready: [Ally, MI6 Agent], line: [Gadget]}

  - name: Casino discards the whole Line
    given: {at pawn: Casino, line: [Gadget, Enemy], deck: [Ally]}
    do: activate
    expect: {line: [], discard: 11 cards, deck size: 10}

  - name: Rescue takes an Ally or a Woman from the discard
    given: {at pawn: Rescue, discard: [Ally, Woman, Gadget]}
    do: [activate, expect: {answers: [Ally, Woman]}, Woman]
    expect: {ready: [Woman], discard: [Ally, Gadget, Rescue]}

  - name: Blueprints gives 2 AP on the next turn only
    given: {at pawn: Blueprints}
    do: [activate, expect: {ap: 1}, end turn, expect: {ap: 2}, end turn, expect: {ap: 4}, end turn, end turn]
    expect: {ap: 2, ready: [Blueprints]}

  - name: Modified Sports Car gives 1 AP a turn from the RA
    given: {seat 1: {ready: [Modified Sports Car]}}
    do: end turn
    expect: {turn: 1, ap: 3}
