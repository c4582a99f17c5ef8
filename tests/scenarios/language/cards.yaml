# Which cards a rule acts on: kinds, places and picks.
format: 1
decks: []
scenarios:
  - name: By tag
    cards:
      - name: Valet
        type: Special
        notes: WA put a Car OTL IYRA
    given: {at pawn: Valet, line: [Helicopter, Modified Sports Car]}
    do: activate
    expect: {ready: [Modified Sports Car]}

  - name: By a tag of the deck's own
    cards:
      - name: Purge
        type: Special
        notes: WA discard all henchman cards OTL
      - name: Brute
        type: Enemy
        tags: [henchman]
    given: {at pawn: Purge, line: [Brute, Enemy]}
    do: activate
    expect: {line: [Enemy]}

  - name: By name
    cards:
      - name: Kidd
        type: Enemy
        notes: WA put Wint OTL into your DP
      - name: Wint
        type: Enemy
    given: {at pawn: Kidd, line: [Wint, Enemy], ready: [Action]}
    do: activate
    expect: {danger: [Kidd, Wint]}

  - name: By group
    cards:
      - name: Purge
        type: Special
        notes: WA discard all Danger cards OTL
    given: {at pawn: Purge, line: [Enemy, Trap, Plot 1]}
    do: activate
    expect: {line: [Plot 1]}

  - name: All but a type
    cards:
      - name: Purge
        type: Special
        notes: WA discard all Aid cards OTL except Gadgets
    given: {at pawn: Purge, line: [Ally, Gadget, Vehicle, Woman]}
    do: activate
    expect: {line: [Gadget, Woman]}

  - name: Not of a type
    cards:
      - name: Purge
        type: Special
        notes: WA discard all non-Woman cards in your RA
    given: {at pawn: Purge, ready: [Ally, Woman]}
    do: activate
    expect: {ready: [Woman]}

  - name: Other cards, and not this one
    cards:
      - name: Diva
        type: Ally
        notes: WA discard all other Allies in your RA
    given: {at pawn: Diva, ready: [Ally, Gadget]}
    do: activate
    expect: {ready: [Diva, Gadget]}

  - name: By DL
    cards:
      - name: Arrest
        type: Special
        notes: WA put a Villain with DL 3 or less OTL into your MP
    given: {at pawn: Arrest, line: [Villain 3, Villain 4]}
    do: activate
    expect: {mission: [Villain 3]}

  - name: The highest DL
    cards:
      - name: Purge
        type: Special
        notes: WA discard the Villain with the highest DL OTL
    given: {at pawn: Purge, line: [Villain 2, Villain 4, Plot 5]}
    do: activate
    expect: {line: [Villain 2, Plot 5]}

  - name: The lowest DL, with a tie to choose from
    cards:
      - name: Audit
        type: Special
        notes: WA opponent must discard the card with the lowest DL in his MP
    given: {at pawn: Audit, seat 1: {mission: [Plot 2, Villain 2, Villain 4]}}
    do: [activate, expect: {asked: seat 1, answers: [Plot 2, Villain 2]}, Plot 2]
    expect: {scores: [0, 6]}

  - name: Exactly two
    cards:
      - name: Haul
        type: Special
        notes: WA put 2 Aid cards OTL IYRA
    given: {at pawn: Haul, line: [Ally, Gadget, Action]}
    do: [activate, Ally, expect: {answers: [Gadget, Action]}, Action]
    expect: {ready: [Ally, Action]}

  - name: Two, when there is only one
    cards:
      - name: Haul
        type: Special
        notes: WA put 2 Aid cards OTL IYRA
    given: {at pawn: Haul, line: [Ally]}
    do: activate
    expect: {ready: [Ally]}

  - name: Up to two
    cards:
      - name: Haul
        type: Special
        notes: WA put up to 2 Aid cards OTL IYRA
    given: {at pawn: Haul, line: [Ally, Gadget, Action]}
    do: [activate, Ally, done]
    expect: {ready: [Ally]}

  - name: Any number, then counted
    cards:
      - name: Pawnshop
        type: Special
        notes: WA discard any number of Gadgets from your RA, then gain 1 AP for each card discarded this way
    given: {at pawn: Pawnshop, ready: [Gadget, Gadget, Gadget]}
    do: [activate, Gadget, Gadget, done]
    expect: {ready: [Gadget], ap: 3}

  - name: At random
    cards:
      - name: Pickpocket
        type: Special
        notes: WA steal 2 random cards from an opponent's RA
    given: {at pawn: Pickpocket, seat 1: {ready: [Ally, Gadget, Action]}}
    do: activate
    expect: {ready: 2 cards, seat 1: {ready: 1 card}}

  - name: You pick what the victim discards
    cards:
      - name: Frisk
        type: Special
        notes: WA opponent must discard a card of your choice from his RA
    given: {at pawn: Frisk, seat 1: {ready: [Ally, Gadget]}}
    do: [activate, expect: {asked: seat 0}, Ally]
    expect: {seat 1: {ready: [Gadget]}}

  - name: The victim picks what you steal
    cards:
      - name: Tribute
        type: Special
        notes: WA steal a card of their choice from an opponent's RA
    given: {at pawn: Tribute, seat 1: {ready: [Ally, Gadget]}}
    do: [activate, expect: {asked: seat 1}, Ally]
    expect: {ready: [Ally]}

  - name: The top of the deck
    cards:
      - name: Shredder
        type: Special
        notes: WA discard the top 2 cards of the deck
    given: {at pawn: Shredder, deck: [Ally, Gadget, Trap, Woman]}
    do: activate
    expect: {discard: [Shredder, Gadget, Trap], deck: [Woman], line: [Ally]}

  - name: The bottom of the deck
    cards:
      - name: Shredder
        type: Special
        notes: WA discard the bottom card of the deck
    given: {at pawn: Shredder, deck: [Ally, Gadget, Trap], deck size: 3}
    do: activate
    expect: {discard: [Shredder, Trap], deck: [Gadget]}

  - name: The End card
    cards:
      - name: Cliff
        type: Special
        notes: WA discard the End card
    given: {at pawn: Cliff, pawn: 5, line: [Ally, Gadget]}
    do: activate
    expect: {line: [Ally]}

  - name: The last three cards
    cards:
      - name: Cliff
        type: Special
        notes: WA discard the last 3 cards OTL
    given: {at pawn: Cliff, pawn: 5, line: [Woman, Trap, Ally, Gadget]}
    do: activate
    expect: {line: [Woman]}

  - name: The first card is the one just dealt
    cards:
      - name: Cliff
        type: Special
        notes: WA discard the first card OTL
    given: {at pawn: Cliff, line: {1: Ally}, deck: [Trap]}
    do: activate
    expect: {line: [Ally], discard: [Cliff, Trap]}

  - name: The card at the pawn
    cards:
      - name: Bomb
        type: Gadget
        notes: Discard to discard the card at the Pawn
    given: {pawn: 4, at pawn: Trap, ready: [Bomb]}
    do: use Bomb
    expect: {discard: [Bomb, Trap]}

  - name: The cards beside the pawn
    cards:
      - name: Bomb
        type: Gadget
        notes: Discard to discard all cards adjacent to the Pawn
    given: {pawn: 4, line: {2: Woman, 3: Ally, 4: Trap, 5: Enemy}, ready: [Bomb]}
    do: use Bomb
    expect: {line: [Woman, Trap]}

  - name: The cards that lay beside this one
    cards:
      - name: Blast
        type: Special
        notes: WA discard the cards on either side of this card
    given: {pawn: 4, at pawn: Blast, line: {2: Woman, 3: Ally, 5: Enemy, 6: Trap}}
    do: activate
    expect: {line: [Woman, Trap]}

  - name: Within reach of the pawn
    cards:
      - name: Rifle
        type: Gadget
        notes: Discard to discard all Enemies within 2 spaces of the Pawn
    given: {pawn: 5, line: {2: Thugs, 3: Enemy, 7: Enemy, 8: Car Chase}, ready: [Rifle]}
    do: use Rifle
    expect: {line: [Thugs, Car Chase]}

  - name: The nearest to the pawn
    cards:
      - name: Rifle
        type: Gadget
        notes: Discard to put the Enemy nearest the Pawn into your DP
    given: {pawn: 5, line: {2: Thugs, 7: Enemy}, ready: [Rifle]}
    do: use Rifle
    expect: {danger: [Enemy]}

  - name: Between the pawn and the End
    cards:
      - name: Flood
        type: Gadget
        notes: Discard to discard all cards between the Pawn and the End
    given: {pawn: 8, line: [Woman, Trap, Ally, Gadget], ready: [Flood]}
    do: use Flood
    expect: {line: [Woman, Trap]}

  - name: Between the pawn and the deck
    cards:
      - name: Flood
        type: Gadget
        notes: Discard to discard all Enemies between the Pawn and the deck
    given: {pawn: 8, line: [Thugs, Enemy, Car Chase, Ally], ready: [Flood]}
    do: use Flood
    expect: {line: [Enemy, Car Chase, Ally]}

  - name: Two places
    cards:
      - name: Recall
        type: Special
        notes: WA put a Gadget from the Line or the discard IYRA
    given: {at pawn: Recall, line: [Gadget], discard: [Blueprints]}
    do: [activate, expect: {answers: [Gadget, Blueprints]}, Blueprints]
    expect: {ready: [Blueprints]}

  - name: In play
    cards:
      - name: Purge
        type: Special
        notes: WA discard all Traps in play
    given: {at pawn: Purge, line: [Trap], danger: [Trap, Enemy], seat 1: {danger: [Trap]}}
    do: activate
    expect: {discard: [Purge, Trap, Trap, Trap], danger: [Enemy]}

  - name: Any of a player's areas
    cards:
      - name: Scandal
        type: Special
        notes: WA opponent must discard a Woman from his piles
    given: {at pawn: Scandal, seat 1: {ready: [Woman], seduction: [Bond Girl]}}
    do: [activate, expect: {answers: [Woman, Bond Girl]}, Bond Girl]
    expect: {seat 1: {ready: [Woman], seduction: []}}

  - name: A card counts as a second type
    cards:
      - name: Amphibian
        type: Gadget
        notes: Counts as a Vehicle
      - name: Wreck
        type: Special
        notes: WA discard all Vehicles in play
    given: {at pawn: Wreck, seat 1: {ready: [Amphibian, Gadget]}}
    do: activate
    expect: {seat 1: {ready: [Gadget]}}

  - name: A card that counts as a Vehicle takes the Vehicle's room
    cards:
      - name: Amphibian
        type: Gadget
        notes: Counts as a Vehicle
    given: {at pawn: Amphibian, ready: [Vehicle]}
    do: activate
    expect: {ready: [Amphibian], discard: [Vehicle]}

  - name: A card counts as having a tag
    cards:
      - name: Sub
        type: Vehicle
        notes: Counts as a Boat
      - name: Torpedo
        type: Gadget
        notes: RQ
    given: {at pawn: Enemy, ready: [Sub, Torpedo]}
    do: [activate, Torpedo]
    expect: {danger: [Enemy]}

  - name: Other cards count as a second type
    cards:
      - name: Workshop
        type: Ally
        notes: Actions in your RA count as Gadgets
    given: {at pawn: Enemy, ready: [Workshop, Action]}
    do: [activate, Action]
    expect: {ap: 2}
