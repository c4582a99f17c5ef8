# When a rule happens: triggers and abilities.
format: 1
decks: []
scenarios:
  - name: The start of your turn, and nobody else's
    cards:
      - name: Butler
        type: Ally
        notes: At the start of your turn, gain 1 point
    given: {ready: [Butler]}
    do: [end turn, expect: {scores: [0, 0]}, end turn]
    expect: {scores: [1, 0]}

  - name: The end of your turn
    cards:
      - name: Butler
        type: Ally
        notes: At the end of your turn, discard the End card
    given: {line: [Gadget, Trap], ready: [Butler]}
    do: [end turn, end turn]
    expect: {discard: [Trap], line: [Gadget]}

  - name: The start of each opponent's turn
    players: 3
    cards:
      - name: Shadow
        type: Ally
        notes: At the start of each opponent's turn, that player loses 1 AP
    given: {ready: [Shadow]}
    do: [end turn, expect: {ap: 1}, end turn, expect: {ap: 1}, end turn]
    expect: {turn: 0, ap: 2}

  - name: From the Line, "you" is whoever's turn it is
    cards:
      - name: Fog
        type: Trap
        notes: While OTL, at the end of each turn, the active player loses 1 point
    given: {line: [Fog]}
    do: [end turn, expect: {scores: [-1, 0]}, end turn]
    expect: {scores: [-1, -1]}

  - name: A trigger works only where its card is
    cards:
      - name: Butler
        type: Ally
        notes: At the start of your turn, gain 1 point
    given: {line: [Butler]}
    do: [end turn, end turn]
    expect: {scores: [0, 0]}

  - name: Whenever you activate
    cards:
      - name: Banker
        type: Ally
        notes: Whenever you activate a Gadget, gain 1 AP
    given: {line: [Ally, Gadget], ready: [Banker]}
    do: [activate, expect: {ap: 2}, activate, expect: {ap: 1}, end turn]
    expect: {ready: [Banker, Ally, Gadget]}

  - name: A card does not set off its own "whenever" as it arrives
    cards:
      - name: Banker
        type: Ally
        notes: Whenever you activate an Ally, gain 1 AP
    given: {at pawn: Banker}
    do: activate
    expect: {ap: 1}

  - name: Whenever an opponent activates, "he" is that opponent
    players: 3
    cards:
      - name: Mole
        type: Ally
        notes: Whenever an opponent activates a Gadget, he must discard a card from his DP
    given: {at pawn: Gadget, turn: 2, ready: [Mole], seat 1: {danger: [Trap]}, seat 2: {danger: [Enemy]}}
    do: activate
    expect: {seat 1: {danger: [Trap]}, seat 2: {danger: [], ready: [Gadget]}}

  - name: An opponent's trigger is not set off by its holder
    cards:
      - name: Mole
        type: Ally
        notes: Whenever an opponent activates a Gadget, gain 1 point
    given: {line: [Gadget, Gadget], ready: [Mole]}
    do: [activate, expect: {scores: [0, 0]}, end turn, activate]
    expect: {scores: [1, 0]}

  - name: "\"It\" is the card that set off the trigger"
    cards:
      - name: Magpie
        type: Ally
        notes: Whenever an opponent activates a Gadget, you may discard this card to steal it
    given: {at pawn: Gadget, turn: 1, ready: [Magpie]}
    do: [activate, expect: {asked: seat 0}, yes]
    expect: {ready: [Gadget], seat 1: {ready: []}, discard: [Magpie]}

  - name: Once a turn
    cards:
      - name: Banker
        type: Ally
        notes: Once per turn, when you activate a Gadget, gain 1 AP
    given: {line: [Gadget, Gadget, Gadget], ready: [Banker]}
    do: [activate, activate, expect: {ap: 1}, end turn, end turn, activate]
    expect: {ap: 2}

  - name: When discarded, on an opponent's turn, its holder is "you"
    cards:
      - name: Martyr
        type: Ally
        notes: When Discarded put a Gadget OTL IYRA
    given: {at pawn: Captured, line: [Gadget], seat 1: {ready: [Martyr]}}
    do: activate
    expect: {ready: [], seat 1: {ready: [Gadget]}}

  - name: When discarded from the Line, if the note says so
    cards:
      - name: Mine
        type: Trap
        notes: When this card is discarded from the Line, lose 1 AP
    given: {at pawn: Casino, line: [Mine]}
    do: activate
    expect: {ap: 0}

  - name: Whenever you discard
    cards:
      - name: Scrapper
        type: Ally
        notes: Whenever you discard a Gadget, gain 1 point
    given: {at pawn: Enemy, ready: [Scrapper, Gadget]}
    do: [activate, Gadget]
    expect: {scores: [1, 0], ap: 2}

  - name: When it pays for a type
    cards:
      - name: Dart
        type: Action
        notes: When discarded to activate an Enemy, gain 2 AP
    given: {line: [Trap, Enemy], ready: [Dart]}
    do: activate
    expect: {ap: 3}

  - name: When it pays for another type
    cards:
      - name: Dart
        type: Action
        notes: When discarded to activate an Enemy, gain 2 AP
    given: {at pawn: Trap, ready: [Dart]}
    do: activate
    expect: {ap: 1}

  - name: When stolen
    cards:
      - name: Decoy
        type: Gadget
        notes: When this card is stolen, gain 2 points
    given: {at pawn: Rendezvous, seat 1: {ready: [Decoy]}}
    do: [activate, slot 1]
    expect: {ready: [Decoy], scores: [0, 2]}

  - name: Whenever an opponent steals
    players: 3
    cards:
      - name: Alarm
        type: Gadget
        notes: Whenever an opponent steals a card from you, he loses 1 AP
    given: {at pawn: Rendezvous, seat 2: {ready: [Alarm, Ally]}}
    do: [activate, Ally, slot 1]
    expect: {ap: 0}

  - name: When it enters the Line
    cards:
      - name: Storm
        type: Trap
        notes: When this card enters the Line, discard the End card
    given: {at pawn: Ally, line: [Gadget], deck: [Storm]}
    do: activate
    expect: {discard: [Gadget], ready: [Ally]}

  - name: Whenever a card enters your RA, however it comes
    cards:
      - name: Host
        type: Ally
        notes: Whenever a Woman enters your RA, gain 1 AP
    given: {line: [Woman], ready: [Host, Charm]}
    do: use Charm
    expect: {ap: 3}

  - name: When the pawn lands on it
    cards:
      - name: Tripwire
        type: Trap
        notes: When the Pawn lands on this card, lose 1 AP
    given: {line: {9: Tripwire}, ap: 3}
    do: [move toward deck, expect: {ap: 1}, move toward deck]
    expect: {ap: 0, pawn: 8}

  - name: Whenever the pawn lands on a type
    cards:
      - name: Guide
        type: Ally
        notes: Whenever the Pawn lands on a Location, gain 1 AP
    given: {line: {9: Location}, ready: [Guide]}
    do: move toward deck
    expect: {ap: 2}

  - name: At the end of the game
    cards:
      - name: Heiress
        type: Woman
        notes: At the end of the game, gain 1 point for each Gadget in your RA
    given: {deck size: 1, mission: [Plot 1], seat 1: {ready: [Heiress, Gadget, Gadget]}}
    do: activate
    expect: {scores: [1, 2], winners: seat 1}

  - name: At the end of the game, a question is still asked
    cards:
      - name: Forger
        type: Ally
        notes: At the end of the game, put a Plot in the discard into your MP
    given: {deck size: 1, discard: [Plot 1, Plot 3], seat 1: {ready: [Forger]}}
    do: [activate, expect: {asked: seat 1, game over: no}, Plot 3]
    expect: {scores: [0, 3], game over: yes}

  - name: A trigger set up for your next turn fires once
    cards:
      - name: Fuse
        type: Special
        notes: WA at the start of your next turn, discard the End card
    given: {at pawn: Fuse, line: [Ally, Gadget]}
    do: [activate, end turn, expect: {discard: [Fuse]}, end turn, end turn, end turn]
    expect: {discard: [Fuse, Gadget]}

  - name: A trigger set up for the end of this turn
    cards:
      - name: Loan
        type: Special
        notes: WA put a Gadget OTL IYRA. At the end of this turn, discard it
    given: {at pawn: Loan, line: [Gadget]}
    do: [activate, expect: {ready: [Gadget]}, end turn]
    expect: {ready: [], discard: [Loan, Gadget]}

  - name: A trigger that lasts for this turn
    cards:
      - name: Spree
        type: Special
        notes: WA this turn, whenever you activate a Gadget, gain 1 AP
    given: {at pawn: Spree, line: [Gadget, Gadget]}
    do: [activate, activate, expect: {ap: 1}, end turn, end turn, activate]
    expect: {ap: 1}

  - name: An ability paid with AP
    cards:
      - name: Pilot
        type: Ally
        notes: Pay 1 AP to move the Pawn to any Location
    given: {line: {2: Location}, ready: [Pilot], ap: 1}
    do: use Pilot
    expect: {pawn: 2, ap: 0, ready: [Pilot], cannot: {use Pilot: cannot-pay}}

  - name: An ability paid with another card
    cards:
      - name: Fence
        type: Ally
        notes: Discard a Gadget from your RA to gain 2 AP
    given: {ready: [Fence, Gadget]}
    do: use Fence
    expect: {ap: 4, ready: [Fence], cannot: {use Fence: cannot-pay}}

  - name: An ability once a turn
    cards:
      - name: Scout
        type: Ally
        notes: Once per turn, you may move the Pawn 1 space
    given: {ready: [Scout], pawn: 5}
    do:
      - use Scout
      - slot 4
      - expect: {cannot: {use Scout: used-up}}
      - end turn
      - expect: {cannot: use Scout}
      - end turn
    expect: {can: use Scout, pawn: 4}

  - name: An ability twice a game
    cards:
      - name: Flask
        type: Gadget
        notes: Twice per game, gain 1 AP
    given: {ready: [Flask]}
    do: [use Flask, end turn, end turn, use Flask, end turn, end turn]
    expect: {cannot: {use Flask: used-up}}

  - name: Each copy has its own uses
    cards:
      - name: Flask
        type: Gadget
        copies: 2
        notes: Once per turn, gain 1 AP
    given: {ready: [Flask, Flask]}
    do: [use Flask, use Flask]
    expect: {ap: 4, cannot: use Flask}

  - name: An ability with a condition
    cards:
      - name: Flask
        type: Gadget
        notes: If you have no Allies in your RA, discard this card to gain 2 AP
    given: {ready: [Flask, Ally]}
    expect: {cannot: use Flask}

  - name: A card's second ability
    cards:
      - name: Knife
        type: Gadget
        notes: Discard to gain 1 AP. Discard to discard target Enemy
    given: {line: [Enemy], ready: [Knife]}
    do: "use Knife #2"
    expect: {ap: 2, discard: [Knife, Enemy]}

  - name: An ability that works from the DP
    cards:
      - name: Turncoat
        type: Enemy
        notes: Discard from your DP to gain 2 AP
    given: {danger: [Turncoat]}
    do: use Turncoat
    expect: {ap: 4, danger: []}

  - name: An activation can be cancelled
    cards:
      - name: Jammer
        type: Gadget
        notes: When an opponent activates a Special, you may discard this card to cancel it
    given: {at pawn: M, turn: 1, ready: [Jammer]}
    do: [activate, expect: {asked: seat 0}, yes, end turn]
    expect: {discard: [Jammer, M], turn: 0}

  - name: An effect can be cancelled, and the card still goes home
    cards:
      - name: Jammer
        type: Gadget
        notes: When an opponent activates a Gadget, you may discard this card to cancel its effect
    given: {at pawn: Blueprints, turn: 1, ready: [Jammer]}
    do: [activate, yes, end turn, end turn]
    expect: {ap: 2, seat 1: {ready: [Blueprints]}}

  - name: One card is discarded instead of another
    cards:
      - name: Guard
        type: Ally
        notes: If a Woman in your RA would be discarded, discard this card instead
      - name: Poison
        type: Special
        notes: WA discard any Woman in any RA
    given: {at pawn: Poison, seat 1: {ready: [Guard, Woman]}}
    do: activate
    expect: {seat 1: {ready: [Woman]}, discard: [Guard, Poison]}

  - name: A card goes elsewhere instead of the discard
    cards:
      - name: Boomerang
        type: Gadget
        notes: If this card would be discarded, put it on top of the deck instead
    given: {at pawn: Captured, seat 1: {ready: [Boomerang]}}
    do: activate
    expect: {deck: [Boomerang], discard: [Captured]}

  - name: Two triggers that feed each other stop
    cards:
      - name: Ping
        type: Ally
        notes: Whenever a Gadget enters your RA, discard it
      - name: Pong
        type: Ally
        notes: Whenever you discard a Gadget, put it into your RA
    given: {at pawn: Gadget, ready: [Ping, Pong]}
    do: activate
    expect: {game over: no, ap: 1}

  - name: The first time each turn
    cards:
      - name: Banker
        type: Ally
        notes: The first time you activate a Gadget each turn, gain 1 AP
    given: {line: [Gadget, Gadget], ready: [Banker]}
    do: [activate, activate]
    expect: {ap: 1}

  - name: When it leaves the Line
    cards:
      - name: Storm
        type: Trap
        notes: When this card leaves the Line, gain 1 point
    given: {at pawn: Casino, line: [Storm]}
    do: activate
    expect: {scores: [1, 0]}

  - name: When it leaves your RA, its old holder is "you"
    cards:
      - name: Decoy
        type: Gadget
        notes: When this card leaves your RA, gain 1 point
    given: {at pawn: Rendezvous, seat 1: {ready: [Decoy]}}
    do: [activate, slot 1]
    expect: {scores: [0, 1]}

  - name: Whenever a type leaves your RA
    cards:
      - name: Poet
        type: Ally
        notes: Whenever a Woman leaves your RA, gain 1 point
    given: {at pawn: Bond Girl, ready: [Poet, Woman]}
    do: activate
    expect: {scores: [1, 0]}

  - name: An ability that wears its card out
    cards:
      - name: Flask
        type: Gadget
        notes: Twice per game before being discarded, gain 1 AP
    given: {ready: [Flask]}
    do: [use Flask, expect: {ready: [Flask]}, use Flask]
    expect: {ap: 4, discard: [Flask]}

  - name: A card reaches the End
    cards:
      - name: Countdown
        type: Plot
        notes: DL = 2. When this becomes the End card, discard it
    given: {at pawn: Ally, line: [Countdown]}
    do: activate
    expect: {discard: [Countdown]}
