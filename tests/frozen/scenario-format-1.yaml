# Every key of format 1. This file must keep passing as it is.
format: 1
decks: [goldfinger]
cards:
  - name: Trapdoor
    type: Special
    notes: WA remove target Enemy from the game
scenarios:
  - name: The table
    players: 3
    seed: 7
    idle rounds: none
    given:
      at pawn: Trapdoor
      pawn: 4
      line: {9: Oddjob, slot 10: Enemy}
      deck: [Gadget, Ally]
      deck size: 5
      discard: [Casino]
      removed: [Location]
      turn: seat 1
      ap: 3
      ready: [Charm]
      danger: [Trap]
      mission: [Plot 2]
      seduction: [Woman]
      seat 1: {ready: [Thugs as Ally]}
    decks: [goldfinger, from-russia-with-love]
    do:
      - expect:
          can: [activate, end turn]
          cannot: [use Charm]
      - activate
      - expect: {asked: seat 1, question: choose a card, answers: [Oddjob, Enemy]}
      - Oddjob
    expect:
      at pawn: Blank
      pawn: 4
      line: {1: Ally, 2: Gadget, 10: Enemy}
      deck: [Blank, Blank, Blank]
      deck size: 3
      discard: [Casino, Trapdoor]
      removed: 2 cards
      turn: 1
      ap: 2
      ready: [Charm]
      danger: [Trap]
      mission: [Plot 2]
      seduction: [Woman]
      sees: []
      seat 1: {ready: [Thugs as Ally]}
      asked: nobody
      cannot: {use Charm: no-such-ability}
      log: [Trapdoor, Oddjob]
      game over: no
      scores: [2, 0, 0]

  - name: The end
    cards: [{name: Duchess, type: Woman, notes: Worth 3 cards in your SP}]
    given: {line: [Ally, Villain 1], deck size: 1, danger: [Trap], seat 1: {seduction: [Duchess]}}
    do: activate
    expect:
      line: [Ally]
      game over: yes
      ending: the deck is empty
      winners: [seat 0]
      minor winners: seat 1
      seduction scores: [0, 3]
