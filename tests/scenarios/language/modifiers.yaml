# Rules that hold for as long as a card is somewhere, or for a stated time.
format: 1
decks: []
scenarios:
  - name: Opponents have less AP
    players: 3
    cards:
      - name: Tail
        type: Ally
        notes: While in your RA, opponents have 1 less AP
    given: {ready: [Tail]}
    do: [end turn, expect: {ap: 1}, end turn, expect: {ap: 1}, end turn]
    expect: {ap: 2}

  - name: AP for each card
    cards:
      - name: Boss
        type: Ally
        notes: While in your RA, get +1 AP for each Plot in your MP
    given: {ready: [Boss], mission: [Plot 1, Plot 1]}
    do: [end turn, end turn]
    expect: {ap: 4}

  - name: A fixed amount comes first, and bonuses are added to it
    cards:
      - name: Curfew
        type: Trap
        notes: While OTL all players have only 1 AP
    given: {line: [Curfew], seat 1: {ready: [Modified Sports Car]}}
    do: [end turn, expect: {ap: 2}, end turn]
    expect: {ap: 1}

  - name: A type costs its holder no AP
    cards:
      - name: Armorer
        type: Ally
        notes: Gadgets cost you 0 AP to activate
    given: {line: [Gadget, Gadget], ready: [Armorer]}
    do: [activate, expect: {ap: 2}, end turn, activate]
    expect: {ap: 1}

  - name: A type costs opponents more AP
    cards:
      - name: Rival
        type: Ally
        notes: While in your RA, opponents pay 1 extra AP to activate Women
    given: {line: [Woman, Woman], ready: [Rival]}
    do: [activate, expect: {ap: 1}, end turn, activate]
    expect: {ap: 0}

  - name: This card costs more AP
    cards:
      - name: Safe
        type: Gadget
        notes: Costs 2 AP to activate
    given: {at pawn: Safe, ap: 1}
    do: [expect: {cannot: {activate: no-ap}}, end turn, activate]
    expect: {ap: 0}

  - name: Cheaper under a condition
    cards:
      - name: Countess
        type: Woman
        notes: Costs 0 AP to activate if you have a Vehicle in your RA
    given: {at pawn: Countess, ready: [Vehicle]}
    do: activate
    expect: {ap: 2}

  - name: Enemies take an extra card
    cards:
      - name: General
        type: Villain
        notes: DL = 3. While OTL Enemies require 1 extra card to activate
    given: {line: [General, Enemy], ready: [Ally, Action]}
    do: activate
    expect: {ready: [], danger: [Enemy]}

  - name: Villains take one card fewer, and score the same
    cards:
      - name: Dossier
        type: Gadget
        notes: Villains cost you 1 less card to activate
    given: {at pawn: Villain 2, ready: [Dossier], danger: [Trap]}
    do: activate
    expect: {scores: [2, 0]}

  - name: An extra payment
    cards:
      - name: Vault
        type: Plot
        notes: DL = 1. To activate, you must also discard a Gadget from your RA
    given: {at pawn: Vault, ready: [Ally, Gadget], danger: [Trap]}
    do: activate
    expect: {ready: [Ally], danger: [], mission: [Vault]}

  - name: An extra payment that cannot be made
    cards:
      - name: Vault
        type: Plot
        notes: DL = 1. To activate, you must also discard a Gadget from your RA
    given: {at pawn: Vault, ready: [Ally], danger: [Trap]}
    expect: {cannot: {activate: cannot-pay}}

  - name: A payment of two named types
    cards:
      - name: Fortress
        type: Enemy
        notes: To activate, you must discard an Ally and a Gadget
    given: {at pawn: Fortress, ready: [Ally, Gadget, Action]}
    do: activate
    expect: {ready: [Action], danger: [Fortress]}

  - name: Steps cost more
    cards:
      - name: Mud
        type: Trap
        notes: While OTL moving the Pawn costs 2 AP
    given: {line: {1: Mud}}
    do: move toward deck
    expect: {ap: 0}

  - name: Steps are free for the holder
    cards:
      - name: Skis
        type: Vehicle
        notes: Moving the Pawn costs you 0 AP
    given: {ready: [Skis]}
    do: [move toward deck, move toward deck, move toward deck, expect: {ap: 2}, end turn, move toward deck]
    expect: {ap: 1, pawn: 6}

  - name: The pawn cannot pass
    cards:
      - name: Wall
        type: Trap
        notes: The Pawn cannot move past this card
    given: {line: {9: Wall}}
    do: move toward deck
    expect: {cannot: {move toward deck: banned}}

  - name: DL for each card, in cost and in score
    cards:
      - name: Kingpin
        type: Villain
        notes: DL = 1. This card gets DL +1 for each Enemy OTL
    given: {at pawn: Kingpin, line: [Enemy], danger: [Trap, Trap, Trap]}
    do: activate
    expect: {danger: [Trap], scores: [2, 0]}

  - name: DL for the holder's cards only
    cards:
      - name: Medal
        type: Gadget
        notes: While in your RA, Plots in your MP get DL +1
    given: {ready: [Medal], mission: [Plot 2, Villain 2], seat 1: {mission: [Plot 2]}}
    expect: {scores: [5, 2]}

  - name: A card scores points of its own
    cards:
      - name: Diamond
        type: Gadget
        notes: Worth 2 points at the end of the game
    given: {ready: [Diamond], deck size: 1}
    do: activate
    expect: {scores: [2, 0]}

  - name: A score under a condition
    cards:
      - name: Twin
        type: Villain
        copies: 2
        notes: DL = 2. Worth 1 extra point if you have a Plot in your MP
    given: {mission: [Twin, Plot 1], seat 1: {mission: [Twin]}}
    expect: {scores: [4, 2]}

  - name: A card pays double
    cards:
      - name: Bazooka
        type: Gadget
        notes: Counts as 2 cards when activating an Enemy
      - name: Horde
        type: Enemy
        notes: Requires 2 cards to activate
    given: {at pawn: Horde, ready: [Bazooka]}
    do: activate
    expect: {danger: [Horde]}

  - name: A type pays double
    cards:
      - name: Analyst
        type: Ally
        notes: Traps in your DP are worth 2 cards when activating Plots
    given: {line: [Plot 2, Villain 2], ready: [Analyst], danger: [Trap]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {mission: [Plot 2]}

  - name: An RA card pays toward a Villain
    cards:
      - name: Witness
        type: Ally
        notes: Counts as 1 Danger card when activating a Villain
    given: {at pawn: Villain 2, ready: [Witness], danger: [Trap]}
    do: activate
    expect: {mission: [Villain 2], ready: []}

  - name: Room for two Women
    cards:
      - name: Suite
        type: Gadget
        notes: You may have 2 Women in your RA
    given: {line: [Bond Girl, Miss Moneypenny], ready: [Suite, Woman]}
    do: [activate, activate, expect: {answers: [Woman, Miss Moneypenny]}, Woman]
    expect: {ready: [Suite, Bond Girl, Miss Moneypenny], seduction: [Woman]}

  - name: The room goes with the card that gave it
    cards:
      - name: Garage
        type: Gadget
        notes: You may have 2 Vehicles in your RA
    given: {at pawn: Enemy, ready: [Garage, Vehicle, Helicopter]}
    do: [activate, Garage, Vehicle]
    expect: {ready: [Helicopter]}

  - name: A card outside the limit
    cards:
      - name: Skates
        type: Vehicle
        notes: Does not count toward your Vehicle limit
    given: {at pawn: Skates, ready: [Vehicle]}
    do: activate
    expect: {ready: [Skates, Vehicle]}

  - name: Opponents cannot activate a type
    cards:
      - name: Rival
        type: Woman
        notes: While in your RA, opponents cannot activate Women
    given: {at pawn: Woman, ready: [Rival]}
    do: [expect: {can: activate}, end turn]
    expect: {cannot: {activate: banned}}

  - name: A type cannot pay
    cards:
      - name: Magnet
        type: Trap
        notes: While OTL Gadgets cannot be used to activate Enemies
    given: {line: [Magnet, Enemy], ready: [Gadget]}
    do: [expect: {cannot: activate}, move toward deck]
    expect: {can: activate}

  - name: It cannot be stolen
    cards:
      - name: Cuff
        type: Gadget
        notes: Cannot be stolen
    given: {at pawn: Rendezvous, seat 1: {ready: [Cuff, Ally]}}
    do: [activate, slot 1]
    expect: {ready: [Ally]}

  - name: It cannot be discarded by an opponent, and still pays
    cards:
      - name: Cuff
        type: Gadget
        notes: Cannot be discarded by opponents
    given: {line: [Enemy, Captured], seat 1: {ready: [Cuff, Ally]}}
    do: [activate, expect: {seat 1: {ready: [Cuff]}}, end turn, activate]
    expect: {seat 1: {ready: [], danger: [Enemy]}}

  - name: Your cards cannot be stolen
    cards:
      - name: Guard
        type: Ally
        notes: Cards in your RA cannot be stolen
    given: {at pawn: Rendezvous, seat 1: {ready: [Guard, Gadget]}}
    do: [activate, slot 1]
    expect: {ready: []}

  - name: An exchange cannot take a protected card
    cards:
      - name: Switch
        type: Special
        notes: WA exchange a card in your RA with a card in an opponent's RA
      - name: Cuff
        type: Gadget
        notes: Cannot be stolen
    given: {at pawn: Switch, ready: [Ally], seat 1: {ready: [Cuff]}}
    do: activate
    expect: {ready: [Ally], seat 1: {ready: [Cuff]}}

  - name: It cannot be targeted
    cards:
      - name: Ghost
        type: Enemy
        notes: Cannot be targeted
    given: {at pawn: Cyanide Tablet, line: [Ghost, Enemy]}
    do: activate
    expect: {line: [Ghost]}

  - name: An ability needs another card
    cards:
      - name: Rockets
        type: Gadget
        notes: RV. Discard to discard target Enemy
    given: {line: [Enemy, Vehicle], ready: [Rockets]}
    do: [expect: {cannot: use Rockets}, activate, use Rockets]
    expect: {line: []}

  - name: For this turn
    cards:
      - name: Sale
        type: Special
        notes: WA Gadgets cost 0 AP to activate this turn
    given: {at pawn: Sale, line: [Gadget, Gadget]}
    do: [activate, activate, expect: {ap: 1}, end turn, end turn, activate]
    expect: {ap: 1}

  - name: For the next such card only
    cards:
      - name: Sale
        type: Special
        notes: WA this turn, the next Gadget you activate costs 0 AP
    given: {at pawn: Sale, line: [Gadget, Gadget, Ally], ap: 3}
    do: [activate, activate, activate, expect: {ap: 1}, activate]
    expect: {ap: 0}

  - name: For an opponent's next turn
    players: 3
    cards:
      - name: Cuffs
        type: Special
        notes: WA opponent cannot move the Pawn on his next turn
    given: {at pawn: Cuffs}
    do:
      - activate
      - seat 2
      - end turn
      - expect: {can: move toward deck}
      - end turn
      - expect: {cannot: move toward deck}
      - end turn
      - end turn
      - end turn
    expect: {turn: 2, can: move toward deck}

  - name: For each opponent's next turn
    players: 3
    cards:
      - name: Cuffs
        type: Special
        notes: WA opponents cannot move the Pawn on their next turn
    given: {at pawn: Cuffs}
    do:
      - activate
      - end turn
      - expect: {cannot: move toward deck}
      - end turn
      - expect: {cannot: move toward deck}
      - end turn
      - end turn
    expect: {turn: 1, can: move toward deck}

  - name: For your next turn
    cards:
      - name: Sale
        type: Special
        notes: WA next turn, Gadgets cost you 0 AP to activate
    given: {at pawn: Sale, line: [Gadget, Gadget]}
    do: [activate, activate, expect: {ap: 0}, end turn, end turn, activate]
    expect: {ap: 2}

  - name: Until your next turn
    cards:
      - name: Truce
        type: Special
        notes: WA no player may activate Gadgets until your next turn
    given: {at pawn: Truce, line: [Gadget]}
    do: [activate, expect: {cannot: activate}, end turn, expect: {cannot: activate}, end turn]
    expect: {can: activate}

  - name: Until the end of your next turn
    cards:
      - name: Truce
        type: Special
        notes: WA no player may activate Gadgets until the end of your next turn
    given: {at pawn: Truce, line: [Gadget]}
    do: [activate, end turn, end turn, expect: {cannot: activate}, end turn]
    expect: {can: activate}

  - name: For the rest of the game
    cards:
      - name: Promotion
        type: Special
        notes: WA get +1 AP each turn for the rest of the game
    given: {at pawn: Promotion}
    do: [activate, end turn, expect: {ap: 2}, end turn, end turn, end turn]
    expect: {ap: 3}

  - name: A timed rule on the card just named
    cards:
      - name: Freeze
        type: Special
        notes: WA choose a Gadget OTL. It cannot be activated until your next turn
    given: {at pawn: Freeze, line: [Blueprints, Gadget]}
    do: [activate, Gadget, end turn, expect: {cannot: activate}, move toward deck]
    expect: {can: activate}

  - name: Only one type pays
    cards:
      - name: Maze
        type: Plot
        notes: DL = 2. Only Traps may be discarded to activate this card
    given: {at pawn: Maze, danger: [Trap, Trap, Enemy]}
    do: activate
    expect: {danger: [Enemy], mission: [Maze]}

  - name: One type does not pay
    cards:
      - name: Giant
        type: Enemy
        notes: Gadgets cannot be used to activate this card
    given: {at pawn: Giant, ready: [Gadget, Ally]}
    do: activate
    expect: {ready: [Gadget], danger: [Giant]}
