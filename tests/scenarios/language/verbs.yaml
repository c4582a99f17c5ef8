# What a rule does.
format: 1
decks: []
scenarios:
  - name: Stealing keeps a card in the same area
    cards:
      - name: Poach
        type: Special
        notes: WA steal a card from an opponent's DP or SP
    given: {at pawn: Poach, seat 1: {danger: [Trap], seduction: [Woman]}}
    do: [activate, Woman]
    expect: {seduction: [Woman], ready: []}

  - name: Giving
    players: 3
    cards:
      - name: Gift
        type: Special
        notes: WA give a card from your RA to an opponent
    given: {at pawn: Gift, ready: [Ally, Gadget]}
    do: [activate, Ally, seat 2]
    expect: {ready: [Gadget], seat 2: {ready: [Ally]}}

  - name: Putting this card with an opponent
    cards:
      - name: Curse
        type: Special
        notes: WA put this card into an opponent's DP. While in your DP, get -1 AP
    given: {at pawn: Curse}
    do: [activate, end turn, expect: {ap: 1}, end turn]
    expect: {ap: 2, seat 1: {danger: [Curse]}}

  - name: Putting a card where its type belongs
    cards:
      - name: Grab
        type: Special
        notes: WA put the End card into the appropriate area
    given: {at pawn: Grab, line: [Plot 3]}
    do: activate
    expect: {mission: [Plot 3]}

  - name: A card changes its type
    cards:
      - name: Seduce
        type: Special
        notes: WA put an Enemy OTL IYRA as a Woman
    given: {at pawn: Seduce, line: [Enemy], ready: [Woman]}
    do: activate
    expect: {ready: [Enemy as Woman], seduction: [Woman]}

  - name: Swapping two Line cards
    cards:
      - name: Switch
        type: Special
        notes: WA swap any 2 cards OTL
    given: {at pawn: Switch, line: [Ally, Trap, Gadget]}
    do: [activate, Ally, Gadget]
    expect: {line: [Gadget, Trap, Ally]}

  - name: Exchanging with an opponent
    cards:
      - name: Switch
        type: Special
        notes: WA exchange a card in your RA with a card in an opponent's RA
    given: {at pawn: Switch, ready: [Ally], seat 1: {ready: [Gadget]}}
    do: activate
    expect: {ready: [Gadget], seat 1: {ready: [Ally]}}

  - name: An exchange needs both cards
    cards:
      - name: Switch
        type: Special
        notes: WA exchange a card in your RA with a card in an opponent's RA
    given: {at pawn: Switch, seat 1: {ready: [Gadget]}}
    do: activate
    expect: {ready: [], seat 1: {ready: [Gadget]}}

  - name: Exchanging with the Line
    cards:
      - name: Switch
        type: Special
        notes: WA swap a card in your RA with a Gadget OTL
    given: {at pawn: Switch, line: {3: Gadget}, ready: [Ally]}
    do: activate
    expect: {ready: [Gadget], line: {4: Ally}}

  - name: Exchanging whole piles
    players: 3
    cards:
      - name: Switch
        type: Special
        notes: WA swap your DP with an opponent's DP
    given: {at pawn: Switch, danger: [Trap], seat 2: {danger: [Enemy, Enemy]}}
    do: [activate, seat 2]
    expect: {danger: [Enemy, Enemy], seat 2: {danger: [Trap]}}

  - name: Drawing
    cards:
      - name: Parcel
        type: Special
        notes: WA draw the top card of the deck and put it IYRA
    given: {at pawn: Parcel, deck: [Blank, Gadget]}
    do: activate
    expect: {ready: [Gadget]}

  - name: Drawing, then sorting by type
    cards:
      - name: Parcel
        type: Special
        notes: WA draw 3 cards. Put any Aid cards among them IYRA and discard the rest
    given: {at pawn: Parcel, deck: [Blank, Gadget, Trap, Ally, Woman]}
    do: activate
    expect: {ready: [Gadget, Ally], discard: [Parcel, Trap], deck: [Woman]}

  - name: Revealing until a type
    cards:
      - name: Dig
        type: Special
        notes: WA reveal cards from the deck until you reveal a Gadget. Put it IYRA and discard the rest
    given: {at pawn: Dig, deck: [Blank, Ally, Trap, Gadget, Woman]}
    do: activate
    expect: {ready: [Gadget], discard: [Dig, Ally, Trap], deck: [Woman]}

  - name: Revealing until a type that never comes
    cards:
      - name: Dig
        type: Special
        notes: WA reveal cards from the deck until you reveal a Gadget. Put it IYRA and shuffle the rest into the deck
    given: {at pawn: Dig, deck size: 5}
    do: activate
    expect: {ready: [], deck size: 4, game over: no}

  - name: Searching shuffles the deck
    cards:
      - name: Dig
        type: Special
        notes: WA search the deck for a Vehicle and put it IYRA
    given: {at pawn: Dig, deck: [Blank, Ally, Vehicle, Helicopter]}
    do: [activate, expect: {answers: [Vehicle, Helicopter]}, Helicopter]
    expect: {ready: [Helicopter], log: shuffled, sees: []}

  - name: Searching for a card to put on top
    cards:
      - name: Dig
        type: Special
        notes: WA search the deck for a Vehicle and put it on top of the deck
    given: {at pawn: Dig, deck: [Blank, Blank, Blank, Vehicle]}
    do: [activate, activate]
    expect: {line: {1: Vehicle}}

  - name: Looking and reordering
    cards:
      - name: Plan
        type: Special
        notes: WA look at the top 3 cards of the deck and put them back in any order
    given: {at pawn: Plan, deck: [Blank, Ally, Gadget, Trap]}
    do: [activate, Trap, Ally]
    expect: {deck: [Trap, Ally, Gadget], sees: [Trap, Ally, Gadget], seat 1: {sees: []}}

  - name: Looking, keeping one and burying the rest
    cards:
      - name: Plan
        type: Special
        notes: WA look at the top 3 cards of the deck. Put one of them IYRA and put the rest on the bottom of the deck
    given: {at pawn: Plan, deck: [Blank, Ally, Gadget, Action, Trap], deck size: 5}
    do: [activate, Gadget]
    expect: {ready: [Gadget], deck: [Trap, Ally, Action]}

  - name: Revealing shows everyone
    cards:
      - name: Leak
        type: Special
        notes: WA reveal the top 2 cards of the deck and put any Traps among them into your DP
    given: {at pawn: Leak, deck: [Blank, Ally, Trap]}
    do: activate
    expect: {danger: [Trap], sees: [Ally], seat 1: {sees: [Ally]}}

  - name: Milling the last card ends the game
    cards:
      - name: Shredder
        type: Special
        notes: WA mill 3 cards
    given: {at pawn: Shredder, deck size: 3}
    do: activate
    expect: {game over: yes, discard: 3 cards}

  - name: Shuffling a card into the deck
    cards:
      - name: Escape
        type: Special
        notes: WA shuffle target Villain into the deck
    given: {at pawn: Escape, line: [Villain 3], deck size: 50}
    do: activate
    expect: {deck size: 49, discard: [Escape], log: [Villain 3, shuffled]}

  - name: Shuffling a pile into the deck
    cards:
      - name: Recycle
        type: Special
        notes: WA shuffle the discard into the deck
    given: {at pawn: Recycle, discard: [Ally, Gadget], deck size: 5}
    do: activate
    expect: {deck size: 6, discard: [Recycle]}

  - name: Shuffling the Line
    cards:
      - name: Quake
        type: Special
        notes: WA shuffle the Line
    given: {at pawn: Quake, line: [Ally, Gadget], deck size: 5}
    do: activate
    expect: {line: 10 cards, deck size: 4, log: The Line is now}

  - name: Shuffling the deck undoes a peek
    cards:
      - name: Quake
        type: Special
        notes: WA shuffle the deck
    given: {at pawn: Interrogation, line: [Quake]}
    do: [activate, expect: {sees: 5 cards}, activate]
    expect: {sees: 0 cards}

  - name: Reversing the Line
    cards:
      - name: Mirror
        type: Special
        notes: WA reverse the Line
    given: {at pawn: Mirror, line: [Ally, Gadget], deck: [Trap]}
    do: activate
    expect: {line: {1: Gadget, 2: Ally, 10: Trap}, pawn: 10}

  - name: Moving a card to the End
    cards:
      - name: Shove
        type: Special
        notes: WA move target Enemy to the End of the Line
    given: {at pawn: Shove, line: [Enemy, Ally, Gadget]}
    do: activate
    expect: {line: [Ally, Gadget, Enemy]}

  - name: Moving a card to the first slot
    cards:
      - name: Shove
        type: Special
        notes: WA move target Enemy to the first position OTL
    given: {at pawn: Shove, line: [Ally, Enemy]}
    do: activate
    expect: {line: {1: Enemy, 10: Ally}}

  - name: Moving a card to any slot
    cards:
      - name: Shove
        type: Special
        notes: WA move target Enemy to any position OTL
    given: {at pawn: Shove, line: [Ally, Enemy]}
    do: [activate, slot 4]
    expect: {line: {4: Enemy, 10: Ally}}

  - name: A card put on a full Line pushes the first card back onto the deck
    cards:
      - name: Return
        type: Special
        notes: WA put a Villain in the discard at the End of the Line
    given: {at pawn: Return, discard: [Villain 2], deck: [Ally, Gadget]}
    do: activate
    expect: {line: [Villain 2], deck: [Ally, Gadget]}

  - name: Putting a card on top of the deck, which refills the Line
    cards:
      - name: Delay
        type: Special
        notes: WA put target Villain on top of the deck
    given: {at pawn: Delay, line: [Villain 2]}
    do: activate
    expect: {line: {1: Villain 2}}

  - name: Removing from the game
    cards:
      - name: Erase
        type: Special
        notes: WA remove target Villain from the game
    given: {at pawn: Erase, line: [Villain 2]}
    do: activate
    expect: {removed: [Villain 2], discard: [Erase]}

  - name: Removing this card from the game
    cards:
      - name: Erase
        type: Special
        notes: WA gain 1 AP, then remove this card from the game
    given: {at pawn: Erase}
    do: activate
    expect: {removed: [Erase], discard: []}

  - name: Moving the pawn a set way
    cards:
      - name: Dash
        type: Special
        notes: WA move the Pawn 3 spaces toward the deck
    given: {at pawn: Dash}
    do: activate
    expect: {pawn: 7}

  - name: Moving the pawn up to some slots
    cards:
      - name: Dash
        type: Special
        notes: WA move the Pawn up to 2 spaces
    given: {at pawn: Dash, pawn: 5}
    do:
      - activate
      - expect: {asked: seat 0, can: [slot 3, slot 4, slot 6, slot 7], cannot: [slot 2, slot 8]}
      - slot 7
    expect: {pawn: 7}

  - name: Moving the pawn stops at the End
    cards:
      - name: Dash
        type: Special
        notes: WA move the Pawn 3 spaces toward the End
    given: {at pawn: Dash, pawn: 9}
    do: activate
    expect: {pawn: 10}

  - name: Moving the pawn to the first card
    cards:
      - name: Dash
        type: Special
        notes: WA move the Pawn to the first card OTL
    given: {at pawn: Dash}
    do: activate
    expect: {pawn: 1}

  - name: AP never falls below 0
    cards:
      - name: Stumble
        type: Special
        notes: WA lose 3 AP
    given: {at pawn: Stumble}
    do: activate
    expect: {ap: 0}

  - name: Skipping a turn
    cards:
      - name: Jail
        type: Special
        notes: WA gain 1 point and skip your next turn
    given: {at pawn: Jail}
    do: [activate, end turn, end turn, expect: {turn: 1}, end turn]
    expect: {turn: 0}

  - name: Ending the turn
    cards:
      - name: Nap
        type: Special
        notes: WA gain 2 AP next turn, then end your turn
    given: {at pawn: Nap}
    do: [activate, expect: {turn: 1}, end turn]
    expect: {ap: 4}

  - name: Ending the game
    cards:
      - name: Doom
        type: Plot
        notes: DL = 1. WA end the game
    given: {at pawn: Doom, danger: [Trap]}
    do: activate
    expect: {winners: seat 0, ending: a card ended the game}

  - name: Copying an effect
    cards:
      - name: Mimic
        type: Special
        notes: WA copy the effect of a Special in the discard
    given: {at pawn: Mimic, line: [Gadget], discard: [Q]}
    do: activate
    expect: {ready: [Gadget], discard: [Mimic, Q]}

  - name: A copy cannot copy itself for ever
    cards:
      - name: Mimic
        type: Special
        copies: 2
        notes: WA copy the effect of a Special in the discard
    given: {at pawn: Mimic, discard: [Mimic]}
    do: activate
    expect: {discard: [Mimic, Mimic], game over: no}

  - name: Activating another card still takes its cards
    cards:
      - name: Order
        type: Special
        notes: WA activate target Enemy without spending AP
    given: {at pawn: Order, line: [Enemy], ready: [Ally]}
    do: activate
    expect: {danger: [Enemy], ready: [], ap: 1}

  - name: Activating another card for free runs its effect
    cards:
      - name: Order
        type: Special
        notes: WA activate any Gadget OTL for free
    given: {at pawn: Order, line: [Blueprints]}
    do: [activate, end turn, end turn]
    expect: {ready: [Blueprints], ap: 4}

  - name: Activating an Enemy for free takes no card
    cards:
      - name: Order
        type: Special
        notes: WA activate target Enemy for free
    given: {at pawn: Order, line: [Enemy]}
    do: activate
    expect: {danger: [Enemy]}

  - name: A die, whatever it shows
    cards:
      - name: Loaded Dice
        type: Special
        notes: WA roll a die. On a 1-6, gain 2 AP. Then gain AP equal to the roll (max 1)
    given: {at pawn: Loaded Dice}
    do: activate
    expect: {ap: 4}

  - name: A card moves along the Line
    cards:
      - name: Tow Rope
        type: Special
        notes: WA move the End card 1 card toward the deck
    given: {at pawn: Tow Rope, line: [Thugs, Q]}
    do: activate
    expect: {line: {9: Q, 10: Thugs}}

  - name: Naming a type, and guessing right
    cards:
      - name: Tarot
        type: Special
        notes: WA name a card type and reveal the top card of the deck. If you are right, gain 3 AP
    given: {at pawn: Tarot, deck: [Ally, Trap, Ally]}
    do: [activate, Trap]
    expect: {ap: 4}

  - name: Naming a type for an opponent to discard
    cards:
      - name: Customs
        type: Special
        notes: WA name a card type. Opponent must discard all cards of that type from his RA
    given: {at pawn: Customs, seat 1: {ready: [Gadget, Gadget, Ally]}}
    do: [activate, Gadget]
    expect: {seat 1: {ready: [Ally]}}

  - name: Immune to one type's effects
    cards:
      - {name: Survivor, type: Enemy, notes: Immune to Specials}
    given: {at pawn: Cyanide Tablet, line: [Survivor]}
    do: activate
    expect: {discard: [Cyanide Tablet]}
