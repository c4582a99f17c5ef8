# The families together.
format: 1
decks: []
scenarios:
  - name: Passing cards along is done all at once, so no Woman is displaced
    players: 3
    cards:
      - name: Dance
        type: Special
        notes: WA each player gives a Woman from his RA to the player on his left
    given: {at pawn: Dance, ready: [Woman], seat 1: {ready: [Bond Girl]}}
    do: activate
    expect: {ready: [], seat 1: {ready: [Woman], seduction: []}, seat 2: {ready: [Bond Girl]}}

  - name: The victim gives you a card
    players: 3
    cards:
      - name: Tribute
        type: Special
        notes: WA each opponent gives you a card from his RA
    given: {at pawn: Tribute, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {ready: [Ally, Gadget]}

  - name: What all the victims discarded is counted
    players: 3
    cards:
      - name: Raid
        type: Special
        notes: WA each opponent must discard a card from his RA. Gain 1 AP for each card discarded this way
    given: {at pawn: Raid, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {ap: 3}

  - name: A card that was saved is not counted as discarded
    cards:
      - name: Raid
        type: Special
        notes: WA discard all Gadgets in play. Gain 1 AP for each card discarded this way
      - name: Boomerang
        type: Gadget
        notes: If this card would be discarded, put it on top of the deck instead
    given: {at pawn: Raid, seat 1: {ready: [Gadget, Boomerang]}}
    do: activate
    expect: {ap: 2}

  - name: A protected card does not count as done
    cards:
      - name: Raid
        type: Special
        notes: WA steal a card from an opponent's RA. If you cannot, gain 2 AP
      - name: Cuff
        type: Gadget
        notes: Cannot be stolen
    given: {at pawn: Raid, seat 1: {ready: [Cuff]}}
    do: activate
    expect: {ap: 3}

  - name: Nobody has the most of what nobody has
    cards:
      - name: Gloat
        type: Special
        notes: WA the player with the most cards in his SP gains 1 point
    given: {at pawn: Gloat}
    do: activate
    expect: {scores: [0, 0]}

  - name: A tie counts as having the most
    cards:
      - name: Gloat
        type: Special
        notes: WA if you have the most cards in your SP, gain 1 point
    given: {at pawn: Gloat, seduction: [Woman], seat 1: {seduction: [Woman]}}
    do: activate
    expect: {scores: [1, 0]}

  - name: A condition on no opponent
    players: 3
    cards:
      - name: Siege
        type: Special
        notes: WA gain 1 point unless an opponent has a Gadget in his RA
    given: {at pawn: Siege, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {scores: [0, 0, 0]}

  - name: A condition on an opponent who has none
    players: 3
    cards:
      - name: Siege
        type: Special
        notes: WA if an opponent has no cards in his RA, he loses 1 point
    given: {at pawn: Siege, seat 1: {ready: [Gadget]}}
    do: activate
    expect: {scores: [0, 0, -1]}

  - name: Two conditions on an opponent name the same one
    players: 3
    cards:
      - name: Siege
        type: Special
        notes: WA if an opponent has a Gadget in his RA and he has a Trap in his DP, he loses 1 point
    given: {at pawn: Siege, seat 1: {ready: [Gadget]}, seat 2: {ready: [Gadget], danger: [Trap]}}
    do: activate
    expect: {scores: [0, 0, -1]}

  - name: A count of one opponent's cards
    players: 3
    cards:
      - name: Spy
        type: Special
        notes: WA gain 1 AP for each card in an opponent's RA
    given: {at pawn: Spy, seat 1: {ready: [Ally]}, seat 2: {ready: [Ally, Ally]}}
    do: [activate, seat 2]
    expect: {ap: 3}

  - name: A count of all opponents' cards
    players: 3
    cards:
      - name: Spy
        type: Special
        notes: WA gain 1 AP for each card in all opponents' RAs
    given: {at pawn: Spy, seat 1: {ready: [Ally]}, seat 2: {ready: [Ally, Ally]}}
    do: activate
    expect: {ap: 4}

  - name: Two victims in one note may differ
    players: 3
    cards:
      - name: Spree
        type: Special
        notes: WA steal a Gadget from an opponent's RA. Discard a Trap in any DP
    given: {at pawn: Spree, seat 1: {ready: [Gadget]}, seat 2: {danger: [Trap]}}
    do: activate
    expect: {ready: [Gadget], seat 2: {danger: []}}

  - name: A trigger, a coin and a victim
    seed: 1
    cards:
      - name: Gambler
        type: Ally
        notes: "At the start of your turn, flip a coin. Heads: opponent must discard a card from his RA"
    given: {turn: 1, ready: [Gambler], seat 1: {ready: [Gadget]}}
    do: end turn
    expect: {seat 1: {ready: []}}

  - name: A trigger with a choice, answered out of turn
    cards:
      - name: Broker
        type: Ally
        notes: "Whenever an opponent activates a Villain, choose one: gain 1 point, or put a Gadget OTL IYRA"
    given: {at pawn: Villain 1, line: [Gadget], turn: 1, ready: [Broker], seat 1: {danger: [Trap]}}
    do: [activate, expect: {asked: seat 0}, option 2]
    expect: {ready: [Broker, Gadget]}

  - name: A trigger counts the DL of what was activated
    cards:
      - name: Agent Smith
        type: Ally
        notes: Whenever you activate a Plot, gain AP equal to its DL
    given: {at pawn: Plot 2, ready: [Agent Smith], danger: [Trap, Trap]}
    do: activate
    expect: {ap: 3}

  - name: Two copies of a trigger both fire
    cards:
      - name: Banker
        type: Ally
        copies: 2
        notes: Whenever you activate a Gadget, gain 1 AP
    given: {at pawn: Gadget, ready: [Banker, Banker]}
    do: activate
    expect: {ap: 3}

  - name: A trigger fires once for each card
    cards:
      - name: Undertaker
        type: Ally
        notes: Whenever an Enemy is discarded from the Line, gain 1 point
    given: {at pawn: Casino, line: [Enemy, Enemy], ready: [Undertaker]}
    do: activate
    expect: {scores: [2, 0]}

  - name: A card that was spent as the payment no longer watches
    cards:
      - name: Banker
        type: Ally
        notes: Whenever you activate an Enemy, gain 1 AP
    given: {at pawn: Enemy, ready: [Banker]}
    do: activate
    expect: {ap: 1}

  - name: A declined offer does not use up the turn's one use
    cards:
      - name: Banker
        type: Ally
        notes: Once per turn, when you activate a Gadget, you may gain 1 point
    given: {line: [Gadget, Gadget], ready: [Banker]}
    do: [activate, no, activate, yes]
    expect: {scores: [1, 0]}

  - name: An activation by an effect sets off triggers
    cards:
      - name: Order
        type: Special
        notes: WA activate any Gadget OTL for free
      - name: Banker
        type: Ally
        notes: Whenever you activate a Gadget, gain 1 point
    given: {at pawn: Order, line: [Gadget], ready: [Banker]}
    do: activate
    expect: {scores: [1, 0]}

  - name: An effect cannot activate a banned card
    cards:
      - name: Order
        type: Special
        notes: WA activate any Gadget OTL for free
      - name: Magnet
        type: Trap
        notes: While OTL no Gadget may be activated
    given: {at pawn: Order, line: [Magnet, Gadget]}
    do: activate
    expect: {ready: []}

  - name: A Location activated by an effect moves the pawn
    cards:
      - name: Order
        type: Special
        notes: WA activate any Location OTL for free
    given: {at pawn: Order, line: [Location]}
    do: [activate, slot 2]
    expect: {pawn: 2, discard: [Order, Location]}

  - name: A copied effect puts the copier where it says
    cards:
      - name: Mimic
        type: Special
        notes: WA copy the effect of a Special in the discard
      - name: Shame
        type: Special
        notes: WA put this card into your DP
    given: {at pawn: Mimic, discard: [Shame]}
    do: activate
    expect: {danger: [Mimic], discard: [Shame]}

  - name: A copied timed rule works
    cards:
      - name: Mimic
        type: Special
        notes: WA copy the effect of a Special in the discard
      - name: Sale
        type: Special
        notes: WA Gadgets cost 0 AP to activate this turn
    given: {at pawn: Mimic, line: [Gadget], discard: [Sale]}
    do: [activate, activate]
    expect: {ap: 1}

  - name: A trigger copies what an opponent activated
    cards:
      - name: Parrot
        type: Ally
        notes: Whenever an opponent activates a Special, you may discard this card to copy its effect
      - name: Tip
        type: Special
        notes: WA gain 2 points
    given: {at pawn: Tip, turn: 1, ready: [Parrot]}
    do: [activate, yes]
    expect: {scores: [2, 2]}

  - name: The start of a turn can end it
    cards:
      - name: Sleep
        type: Special
        notes: WA put this card into an opponent's DP. At the start of your turn, discard this card and end your turn
    given: {at pawn: Sleep}
    do: [activate, end turn]
    expect: {turn: 0, discard: [Sleep]}

  - name: A skipped turn keeps the AP that was promised for it
    cards:
      - name: Jail
        type: Special
        notes: WA skip your next turn and gain 2 AP next turn
    given: {at pawn: Jail}
    do: [activate, end turn, end turn, end turn]
    expect: {turn: 0, ap: 4}

  - name: An extra turn for an opponent comes after their own
    players: 3
    cards:
      - name: Favor
        type: Special
        notes: WA the next player takes an extra turn
    given: {at pawn: Favor}
    do: [activate, end turn, end turn, expect: {turn: 1}, end turn]
    expect: {turn: 2}

  - name: A rule for this turn is over by the extra turn
    cards:
      - name: Sale
        type: Special
        notes: WA Gadgets cost 0 AP to activate this turn and take an extra turn
    given: {at pawn: Sale, line: [Gadget]}
    do: [activate, end turn, activate]
    expect: {turn: 0, ap: 1}

  - name: A timed protection
    cards:
      - name: Bunker
        type: Special
        notes: WA until your next turn, cards in your RA cannot be stolen
    given: {at pawn: Bunker, line: [Rendezvous], ready: [Gadget]}
    do: [activate, end turn, activate, slot 1]
    expect: {ready: [Gadget]}

  - name: A timed change of DL on a chosen card
    cards:
      - name: Weaken
        type: Special
        notes: WA target Villain gets DL -2 this turn
    given: {at pawn: Weaken, line: [Villain 3], danger: [Trap]}
    do: [activate, activate, end turn]
    expect: {mission: [Villain 3], scores: [3, 0]}

  - name: A trigger sets up a timed rule against whoever set it off
    players: 3
    cards:
      - name: Warden
        type: Ally
        notes: Whenever an opponent activates a Gadget, he cannot move the Pawn this turn
    given: {at pawn: Gadget, turn: 2, ready: [Warden]}
    do: activate
    expect: {cannot: {move toward deck: banned}}

  - name: An ability with two prices
    cards:
      - name: Lab
        type: Gadget
        notes: Pay 1 AP and discard an Ally from your RA to put a Plot OTL into your MP
    given: {line: [Plot 3], ready: [Lab, Ally]}
    do: use Lab
    expect: {ap: 1, ready: [Lab], mission: [Plot 3]}

  - name: An ability with a choice of price takes the one that can be paid
    cards:
      - name: Lab
        type: Gadget
        notes: Pay 3 AP or discard an Ally from your RA to gain 1 point
    given: {ready: [Lab, Ally]}
    do: use Lab
    expect: {ap: 2, ready: [Lab], scores: [1, 0]}

  - name: An ability that searches
    cards:
      - name: Radio
        type: Gadget
        notes: Discard to search the deck for an Ally and put it IYRA
    given: {deck: [Ally], ready: [Radio]}
    do: use Radio
    expect: {ready: [Ally]}

  - name: An ability that reveals the top card does not give it away by being refused
    cards:
      - name: Radio
        type: Gadget
        notes: Discard to reveal the top card of the deck. If it is an Ally, put it IYRA
    given: {deck: [Trap], ready: [Radio]}
    do: use Radio
    expect: {ready: [], sees: [Trap]}

  - name: An ability that names a card and then acts on it
    cards:
      - name: Radio
        type: Gadget
        notes: Discard to discard a Villain OTL and gain AP equal to its DL
    given: {line: [Villain 2], ready: [Radio]}
    do: use Radio
    expect: {ap: 4}

  - name: An ability to move the pawn where it cannot go
    cards:
      - name: Skates
        type: Vehicle
        notes: Discard to move the Pawn 2 spaces toward the End
    given: {ready: [Skates]}
    expect: {cannot: {use Skates: nothing-to-act-on}}

  - name: Searching for all of a type shuffles the deck too
    cards:
      - name: Dragnet
        type: Special
        notes: WA search the deck for all Gadgets and put them IYRA
    given: {at pawn: Dragnet, deck: [Blank, Gadget, Ally, Gadget]}
    do: activate
    expect: {ready: [Gadget, Gadget], log: shuffled}

  - name: Each player takes the top card in turn
    players: 3
    cards:
      - name: Deal
        type: Special
        notes: WA each player draws a card and puts it into his RA
    given: {at pawn: Deal, deck: [Blank, Ally, Gadget, Action]}
    do: activate
    expect: {ready: [Ally], seat 1: {ready: [Gadget]}, seat 2: {ready: [Action]}}

  - name: Looking, discarding some and ordering the rest
    cards:
      - name: Sift
        type: Special
        notes: WA look at the top 3 cards of the deck. Discard one of them and put the rest back in any order
    given: {at pawn: Sift, deck: [Blank, Ally, Gadget, Trap]}
    do: [activate, Gadget, Trap]
    expect: {deck: [Trap, Ally], discard: [Sift, Gadget]}

  - name: Looking, and perhaps burying
    cards:
      - name: Sift
        type: Special
        notes: WA look at the top card of the deck. You may put it on the bottom of the deck
    given: {at pawn: Sift, deck: [Blank, Ally, Gadget], deck size: 3}
    do: [activate, yes]
    expect: {deck: [Gadget, Ally]}

  - name: Swapping a Line card with the top of the deck
    cards:
      - name: Sift
        type: Special
        notes: WA swap target Enemy with the top card of the deck
    given: {at pawn: Sift, line: [Enemy], deck: [Blank, Ally]}
    do: activate
    expect: {line: {10: Ally}, deck: [Enemy]}

  - name: Swapping this card with one in the discard
    cards:
      - name: Relic
        type: Gadget
        notes: Once per game, swap this card with a Gadget in the discard
    given: {ready: [Relic], discard: [Gadget]}
    do: use Relic
    expect: {ready: [Gadget], discard: [Relic]}

  - name: An exchange keeps the RA limits
    cards:
      - name: Switch
        type: Special
        notes: WA exchange an Ally in your RA with a Woman in an opponent's RA
    given: {at pawn: Switch, ready: [Ally, Woman], seat 1: {ready: [Bond Girl]}}
    do: activate
    expect: {ready: [Bond Girl], seduction: [Woman]}

  - name: An exchange is a theft that can be stopped
    cards:
      - name: Switch
        type: Special
        notes: WA exchange a card in your RA with a Gadget in an opponent's RA
      - name: Guard
        type: Ally
        notes: If a card in your RA would be stolen, discard this card instead
    given: {at pawn: Switch, ready: [Action], seat 1: {ready: [Guard, Gadget]}}
    do: activate
    expect: {ready: [Action], seat 1: {ready: [Gadget]}}

  - name: An exchange of whole piles with an empty one
    cards:
      - name: Switch
        type: Special
        notes: WA swap your RA with an opponent's RA
    given: {at pawn: Switch, seat 1: {ready: [Gadget]}}
    do: activate
    expect: {ready: [Gadget], seat 1: {ready: []}}

  - name: Several cards moved to the End keep their order
    cards:
      - name: Herd
        type: Special
        notes: WA move all Enemies OTL to the End of the Line
    given: {at pawn: Herd, line: [Thugs, Ally, Enemy, Gadget]}
    do: activate
    expect: {line: [Ally, Gadget, Thugs, Enemy]}

  - name: Several cards moved to the front keep their order
    cards:
      - name: Herd
        type: Special
        notes: WA move all Enemies OTL to the start of the Line
    given: {at pawn: Herd, line: [Thugs, Ally, Enemy, Gadget]}
    do: activate
    expect: {line: {1: Thugs, 2: Enemy}}

  - name: Two Women at once leave one in the RA
    cards:
      - name: Party
        type: Special
        notes: WA put all Women OTL IYRA
    given: {at pawn: Party, line: [Woman, Bond Girl]}
    do: [activate, Woman]
    expect: {ready: [Bond Girl], seduction: [Woman]}

  - name: A card taken from the discard keeps the game going
    cards:
      - name: Encore
        type: Special
        notes: WA put a card from the discard on top of the deck
    given: {at pawn: Encore, discard: [Ally], deck size: 1}
    do: activate
    expect: {game over: no, deck: [Ally]}

  - name: A card that goes back to the Line loses its new type
    cards:
      - name: Recall
        type: Special
        notes: WA put an Ally in an opponent's RA at the End of the Line
      - name: Turncoat
        type: Special
        notes: WA put an Enemy OTL IYRA as an Ally
    given: {at pawn: Recall, seat 1: {ready: [Enemy as Ally]}}
    do: activate
    expect: {at pawn: Enemy}

  - name: A standing rule that counts an opponent's cards
    players: 3
    cards:
      - name: Rival
        type: Ally
        notes: While an opponent has more points than you, get +1 AP
    given: {turn: 2, ready: [Rival], seat 2: {mission: [Plot 1]}}
    do: end turn
    expect: {ap: 3}

  - name: A standing rule on whoever leads
    players: 3
    cards:
      - name: Burden
        type: Trap
        notes: While OTL the player with the highest score has 1 less AP
    given: {line: [Burden], seat 2: {mission: [Plot 1]}}
    do: [end turn, expect: {ap: 2}, end turn]
    expect: {ap: 1}

  - name: A penalty at the end, in the DP
    cards:
      - name: Scandal
        type: Trap
        notes: At the end of the game, if this card is in your DP, lose 2 points
    given: {danger: [Scandal], mission: [Plot 3], deck size: 1}
    do: activate
    expect: {scores: [1, 0]}

  - name: Each player's end of the game is their own
    cards:
      - name: Patron
        type: Ally
        copies: 2
        notes: At the end of the game, if you have the most cards in your SP, gain 2 points
    given: {ready: [Patron], seat 1: {ready: [Patron], seduction: [Woman]}, deck size: 1}
    do: activate
    expect: {scores: [0, 2]}

  - name: A free action cannot be repeated without end
    cards:
      - name: Dynamo
        type: Gadget
        notes: Pay 1 AP to gain 1 AP
    given: {ready: [Dynamo]}
    do: [use Dynamo, use Dynamo]
    expect: {ap: 2, can: end turn}

  - name: Each player takes from a neighbor, all at once
    players: 3
    cards:
      - name: Dance
        type: Special
        notes: WA each player takes a card from the next player's RA
    given: {at pawn: Dance, ready: [Ally], seat 1: {ready: [Gadget]}}
    do: activate
    expect: {ready: [Gadget], seat 1: {ready: []}, seat 2: {ready: [Ally]}}

  - name: In a trigger, "he" is the opponent that the condition found
    players: 3
    cards:
      - name: Censor
        type: Ally
        notes: At the start of your turn, if an opponent has 2 or more cards in his RA, he loses 1 point
    given: {turn: 2, ready: [Censor], seat 2: {ready: [Ally, Ally]}}
    do: end turn
    expect: {scores: [0, 0, -1]}

  - name: The player that a condition finds may be you
    cards:
      - name: Censor
        type: Special
        notes: WA if any player has 2 or more cards in his RA, he loses 1 point
    given: {at pawn: Censor, ready: [Ally, Ally]}
    do: activate
    expect: {scores: [-1, 0]}

  - name: Two conditions are not met by two different opponents
    players: 3
    cards:
      - name: Siege
        type: Special
        notes: WA if an opponent has a Gadget in his RA and he has a Trap in his DP, gain 1 point
    given: {at pawn: Siege, seat 1: {ready: [Gadget]}, seat 2: {danger: [Trap]}}
    do: activate
    expect: {scores: [0, 0, 0]}

  - name: You discard a card, even when you are made to
    cards:
      - name: Scrapper
        type: Woman
        notes: Whenever you discard a Gadget, gain 1 point
    given: {at pawn: Captured, seat 1: {ready: [Scrapper, Gadget]}}
    do: activate
    expect: {scores: [0, 1]}

  - name: An opponent discards a card, even when you make them
    cards:
      - name: Gloater
        type: Woman
        notes: Whenever an opponent discards a Gadget, gain 1 point
    given: {at pawn: Captured, ready: [Gloater], seat 1: {ready: [Gadget]}}
    do: activate
    expect: {scores: [1, 0]}

  - name: Being made to discard is not paying
    cards:
      - name: Avenger
        type: Woman
        notes: Whenever an opponent makes you discard a card, gain 1 point
    given: {line: [Captured, Enemy], ready: [Avenger, Ally, Ally]}
    do: [activate, Ally, expect: {scores: [0, 0]}, end turn, activate]
    expect: {scores: [1, 0]}

  - name: A limit that displaces a Vehicle discards it
    cards:
      - name: Wreck
        type: Vehicle
        notes: When Discarded gain 2 AP
    given: {at pawn: Vehicle, ready: [Wreck]}
    do: activate
    expect: {ap: 3}

  - name: A Woman who pays enters the SP
    cards:
      - name: Muse
        type: Woman
        notes: When this card enters your SP, gain 1 point
    given: {at pawn: Enemy, ready: [Muse]}
    do: activate
    expect: {scores: [1, 0]}

  - name: A trigger on entering the Line is not set off by a move within it
    cards:
      - name: Storm
        type: Trap
        notes: When this card enters the Line, gain 1 point
      - name: Mirror
        type: Special
        notes: WA reverse the Line
    given: {at pawn: Mirror, line: [Storm]}
    do: activate
    expect: {scores: [0, 0]}

  - name: A jump lands the pawn too
    cards:
      - name: Tripwire
        type: Trap
        notes: When the Pawn lands on this card, lose 1 AP
    given: {at pawn: Location, line: {2: Tripwire}}
    do: [activate, slot 3]
    expect: {ap: 0}

  - name: Each player flips their own coin
    players: 3
    cards:
      - name: Lottery
        type: Special
        notes: WA each player flips a coin and gains 1 point
    given: {at pawn: Lottery}
    do: activate
    expect: {log: [Seat 0 flips, Seat 1 flips, Seat 2 flips], scores: [1, 1, 1]}

  - name: Whoever cannot comply pays otherwise
    cards:
      - name: Fine
        type: Special
        notes: WA opponent must discard a card from his RA. If he cannot, he loses 1 point
    given: {at pawn: Fine}
    do: activate
    expect: {scores: [0, -1]}

  - name: The price of sparing yourself is paid in full
    cards:
      - name: Toll
        type: Special
        notes: WA lose 2 points unless you discard 2 cards from your RA
    given: {at pawn: Toll, ready: [Ally]}
    do: activate
    expect: {scores: [-2, 0], ready: [Ally]}

  - name: An opponent cannot pay AP out of turn
    cards:
      - name: Toll
        type: Special
        notes: WA opponent loses 1 point unless he pays 1 AP
    given: {at pawn: Toll}
    do: activate
    expect: {scores: [0, -1], ap: 1}

  - name: An opponent picks between two evils
    cards:
      - name: Dilemma
        type: Special
        notes: WA opponent must discard a card from his RA or skip his next turn
    given: {at pawn: Dilemma, seat 1: {ready: [Ally]}}
    do: [activate, expect: {asked: seat 1}, option 2, end turn]
    expect: {turn: 0, seat 1: {ready: [Ally]}}

  - name: A named card is followed across several effects
    cards:
      - name: Kidnap
        type: Special
        notes: WA choose a Woman in an opponent's RA. Gain 1 AP, then put her into your SP
    given: {at pawn: Kidnap, seat 1: {ready: [Woman]}}
    do: activate
    expect: {seduction: [Woman], ap: 2}

  - name: A later trigger follows the card that was named
    cards:
      - name: Loan
        type: Special
        notes: WA put a Gadget OTL IYRA. At the end of this turn, remove it from the game
    given: {at pawn: Loan, line: [Enemy, Gadget]}
    do: [activate, activate, end turn]
    expect: {discard: [Loan], removed: [Gadget]}

  - name: Stealing back at the end of the turn
    cards:
      - name: Borrow
        type: Special
        notes: WA steal a Gadget from an opponent's RA. At the end of this turn, put it into his RA
    given: {at pawn: Borrow, seat 1: {ready: [Gadget]}}
    do: [activate, expect: {ready: [Gadget]}, end turn]
    expect: {seat 1: {ready: [Gadget]}}

  - name: A random card of the Line
    cards:
      - name: Stray
        type: Special
        notes: WA discard a random Enemy OTL
    given: {at pawn: Stray, line: [Enemy, Enemy, Trap]}
    do: activate
    expect: {line: [Enemy, Trap]}

  - name: The End card, only if it is of a type
    cards:
      - name: Cliff
        type: Special
        copies: 2
        notes: WA if the End card is an Enemy, put it into your DP
    given: {pawn: 5, line: {3: Cliff, 5: Cliff, 9: Trap, 10: Enemy}}
    do: [activate, activate]
    expect: {danger: [Enemy], line: [Trap]}

  - name: The last Enemy is the one nearest the End
    cards:
      - name: Cliff
        type: Special
        notes: WA discard the Enemy closest to the End
    given: {at pawn: Cliff, line: [Thugs, Enemy, Ally]}
    do: activate
    expect: {line: [Thugs, Ally]}

  - name: Pay for a card, then put it elsewhere if a condition holds
    cards:
      - name: Siren
        type: Enemy
        copies: 2
        notes: WA if you have a Vehicle in your RA, put this card into your SP
    given: {line: [Siren, Siren], ready: [Vehicle, Ally]}
    do: [activate, Ally, activate]
    expect: {seduction: [Siren], danger: [Siren]}

  - name: A bonus to every Plot and a bonus to one add up
    cards:
      - name: Medal
        type: Gadget
        notes: While in your RA, Plots in your MP get DL +1
    given: {ready: [Medal], mission: [Plot 2], line: [SPECTRE]}
    expect: {scores: [4, 0]}

  - name: A cost cannot fall below nothing
    cards:
      - name: Dossier
        type: Gadget
        copies: 2
        notes: Gadgets cost you 1 less AP to activate
    given: {at pawn: Gadget, ready: [Dossier, Dossier]}
    do: activate
    expect: {ap: 2}

  - name: A standing rule on the cards beside this one
    cards:
      - name: Bodyguard
        type: Enemy
        notes: While OTL cards adjacent to this card cannot be activated
    given: {line: [Ally, Gadget, Bodyguard], ap: 3}
    do: [move toward deck, expect: {cannot: activate}, move toward deck]
    expect: {can: activate}

  - name: Removing a whole pile
    cards:
      - name: Erase
        type: Special
        notes: WA remove all cards in the discard from the game
    given: {at pawn: Erase, discard: [Ally, Gadget]}
    do: activate
    expect: {removed: [Ally, Gadget], discard: [Erase]}

  - name: A Special that says where it goes is not discarded
    cards:
      - name: Echo
        type: Special
        notes: WA gain 1 point and put this card on top of the deck
    given: {at pawn: Echo}
    do: activate
    expect: {deck: [Echo], discard: [], scores: [1, 0]}

  - name: Each player robs one of their own opponents
    players: 3
    cards:
      - name: Scramble
        type: Special
        notes: WA each player steals a Gadget from an opponent's RA
    given: {at pawn: Scramble, ready: [Gadget], seat 2: {ready: [Blueprints]}}
    do: [activate, seat 2, expect: {asked: seat 1, answers: [seat 0, seat 2]}, seat 0, Gadget, seat 0]
    expect: {ready: [], seat 1: {ready: [Gadget]}, seat 2: {ready: [Blueprints]}}

  - name: Stealing from whoever has the most
    players: 3
    cards:
      - name: Envy
        type: Special
        notes: WA steal a card from the player with the most cards in his RA
    given: {at pawn: Envy, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget, Action]}}
    do: [activate, expect: {asked: seat 0}, Gadget]
    expect: {ready: [Gadget]}

  - name: Giving to whoever has the fewest
    players: 3
    cards:
      - name: Alms
        type: Special
        notes: WA give a card from your RA to the opponent with the fewest cards in his RA
    given: {at pawn: Alms, ready: [Ally], seat 1: {ready: [Gadget]}}
    do: activate
    expect: {seat 2: {ready: [Ally]}}

  - name: Each opponent who meets a condition
    players: 3
    cards:
      - name: Audit
        type: Special
        notes: WA each opponent loses 1 point if he has a Gadget in his RA
    given: {at pawn: Audit, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {scores: [0, 0, -1]}

  - name: Each opponent who cannot comply
    players: 3
    cards:
      - name: Fine
        type: Special
        notes: WA each opponent must discard a card from his RA. If he cannot, he loses 1 point
    given: {at pawn: Fine, seat 2: {ready: [Gadget]}}
    do: activate
    expect: {scores: [0, -1, 0], discard: [Fine, Gadget]}

  - name: Each opponent who takes an offer
    players: 3
    cards:
      - name: Offer
        type: Special
        notes: WA each opponent may discard a card from his RA. If he does, he gains 1 point
    given: {at pawn: Offer, seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: [activate, yes, no]
    expect: {scores: [0, 1, 0]}

  - name: A trigger for the next time only
    cards:
      - name: Sting
        type: Special
        notes: WA the next time an opponent activates a Gadget, steal it
    given: {at pawn: Sting, line: [Gadget, Gadget]}
    do: [activate, end turn, activate, activate]
    expect: {ready: [Gadget], seat 1: {ready: [Gadget]}}

  - name: A card of another player's does not change who "he" is
    cards:
      - name: Grab
        type: Special
        notes: WA each player may put a Trap in any DP into his DP
    given: {at pawn: Grab, seat 1: {danger: [Trap]}}
    do: [activate, yes, no]
    expect: {danger: [Trap]}

  - name: When each player must choose, you too cannot choose what you cannot do
    cards:
      - name: Dilemma
        type: Special
        notes: WA each player must discard a card from his RA or lose 1 point
    given: {at pawn: Dilemma}
    do: activate
    expect: {scores: [-1, -1]}
