# Cards that are set aside, under others, face down, or created.
decks: []
cards:
  - {name: Reserve, type: Special, notes: WA set aside a Plot OTL. You may activate it later}
  - {name: Armour, type: Gadget, notes: WA attach this card to a Vehicle in your RA. The attached card cannot be stolen}
  - {name: Cell, type: Ally, notes: WA put an Enemy OTL under this card. Worth 1 extra point for each card under this card}
  - {name: Filch, type: Special, notes: WA steal a card from an opponent's RA}
  - {name: Recruit, type: Special, notes: WA create 2 Ally tokens in your RA}
scenarios:
  - name: A card set aside is activated once, by its keeper, at its usual costs
    given: {at pawn: Reserve, line: {2: Plot 1}, danger: [Trap, Trap], seat 1: {danger: [Trap]}, ap: 1}
    do:
      - activate
      - expect: {aside: [Plot 1], cannot: {activate Plot 1: no-ap}}
      - end turn
      - expect: {cannot: activate Plot 1}
      - end turn
      - activate Plot 1
    expect: {aside: [], mission: [Plot 1], danger: [Trap], ap: 1, cannot: activate Plot 1}

  - name: A card set aside still has to be paid for
    given: {at pawn: Reserve, line: {2: Plot 3}, danger: [Trap]}
    do: activate
    expect: {cannot: {activate Plot 3: cannot-pay}}

  - name: A card goes back to its area, and has no rules while it is aside
    cards:
      - {name: Impound, type: Special, notes: "WA set aside a Gadget in an opponent's RA. At the start of your next turn, return it to where it came from"}
      - {name: Engine, type: Gadget, notes: +1 AP per turn}
    given: {at pawn: Impound, seat 1: {ready: [Engine]}}
    do: [activate, end turn, {expect: {ap: 2, aside: [Engine]}}, end turn]
    expect: {aside: [], seat 1: {ready: [Engine]}}

  - name: A card goes back to its slot
    cards: [{name: Blink, type: Special, notes: "WA set aside an Ally OTL. At the start of your next turn, return it to where it came from"}]
    given: {pawn: 1, at pawn: Blink, line: {6: Ally}}
    do: [activate, end turn, end turn]
    expect: {line: {6: Ally}}

  - name: Nobody sees a card that goes face down from the deck
    cards: [{name: Parcel, type: Special, notes: "WA set aside the top card of the deck face down. At the start of your next turn, put it IYRA"}]
    given: {at pawn: Parcel, deck: [Action, Gadget]}
    do: [activate, {expect: {aside face down: [Gadget], sees: []}}, end turn, end turn]
    expect: {ready: [Gadget], aside face down: []}

  - name: A player may look at a face-down card that they may activate
    cards: [{name: Sleeve, type: Special, notes: WA set aside the top card of the deck face down. You may activate it later}]
    given: {at pawn: Sleeve, deck: [Action, Gadget]}
    do: [activate, {expect: {sees: [Gadget], seat 1: {sees: []}}}, activate Gadget]
    expect: {ready: [Gadget], ap: 0}

  - name: Face-down cards are picked by number
    cards: [{name: Trunk, type: Vehicle, notes: "WA put the top 2 cards of the deck face down under this card. Once per turn, put a card under this card IYRA"}]
    given: {ready: [Trunk], under face down: {Trunk: [Gadget, Ally]}}
    do: [use Trunk, {expect: {answers: [face-down card 1, face-down card 2]}}, face-down card 2]
    expect: {ready: [Trunk, Ally], under face down: {Trunk: [Gadget]}}

  - name: A score that asks what a face-down card is waits for the end of the game
    cards: [{name: Vault, type: Gadget, notes: WA put the top card of the deck face down under this card. Worth 2 extra points for each Ally under this card}]
    given: {ready: [Vault], under face down: {Vault: [Ally]}, deck size: 1}
    do: [{expect: {scores: [0, 0]}}, activate]
    expect: {game over: yes, scores: [2, 0]}

  - name: A card is activated in the discard, and paid for
    cards: [{name: Rematch, type: Special, notes: WA activate an Enemy in the discard}]
    given: {at pawn: Rematch, discard: [Enemy], ready: [Ally]}
    do: activate
    expect: {danger: [Enemy], ready: [], discard: [Ally, Rematch], ap: 1}

  - name: A Line card is activated from afar
    cards: [{name: Rifle, type: Gadget, notes: "While in your RA, you may activate the End card as though the Pawn were at it"}]
    given: {pawn: 2, line: [Ally], ready: [Rifle]}
    do: activate Ally
    expect: {ready: [Rifle, Ally], pawn: 2, ap: 1}

  - name: A card under another cannot pay
    given: {at pawn: Trap, ready: [Vehicle], under: {Vehicle: [Armour]}}
    do: activate
    expect: {discard: [Vehicle, Armour]}

  - name: An attached card's rule bears on its host
    given: {at pawn: Armour, line: [Filch], ready: [Vehicle]}
    do: [activate, {expect: {ready: [Vehicle], under: {Vehicle: [Armour]}}}, end turn, activate]
    expect: {ready: [Vehicle], seat 1: {ready: []}}

  - name: With no host, a card goes where its type says
    given: {at pawn: Armour}
    do: activate
    expect: {ready: [Armour]}

  - name: Cards move with their host
    given: {at pawn: Cell, line: [Enemy, Filch]}
    do: [activate, {expect: {scores: [1, 0]}}, end turn, activate]
    expect: {scores: [0, 1], under: {Cell: [Enemy]}, seat 1: {ready: [Cell]}}

  - name: A card that is spent still finds what lay under it
    cards: [{name: Crate, type: Gadget, notes: WA put an Ally OTL under this card. Discard to put all cards under this card IYRA}]
    given: {ready: [Crate], under: {Crate: [Ally, Action]}, discard: [Vehicle]}
    do: use Crate
    expect: {ready: [Ally, Action], discard: [Vehicle, Crate]}

  - name: The idle rule discards what lies under the End card
    given: {at pawn: Trap, under: {Trap: [Ally]}}
    do: [end turn, end turn, end turn, end turn]
    expect: {discard: [Trap, Ally]}

  - name: A created card pays, and vanishes
    given: {at pawn: Recruit, line: [Trap]}
    do: [activate, {expect: {ready: [Ally token, Ally token]}}, activate]
    expect: {ready: [Ally token], danger: [Trap], discard: [Recruit]}

  - name: A created card keeps to the limits of a Ready Area
    cards: [{name: Garage, type: Special, notes: WA create a Vehicle token in your RA}]
    given: {at pawn: Garage, ready: [Vehicle]}
    do: activate
    expect: {ready: [Vehicle token], discard: [Vehicle, Garage]}

  - name: A created card never reaches the deck
    cards: [{name: Mix, type: Special, notes: WA shuffle all cards in your RA into the deck}]
    given: {at pawn: Mix, ready: [Ally token, Gadget], deck size: 5}
    do: activate
    expect: {ready: [], deck size: 5}

  - name: Only so many cards of a type can be created
    cards: [{name: Horde, type: Special, notes: WA create 30 Enemy tokens in your DP}]
    given: {at pawn: Horde}
    do: activate
    expect: {danger: 20 cards}

  - name: A card is held until its jailer leaves
    cards: [{name: Jailer, type: Ally, notes: "WA exile a Gadget in an opponent's RA until this card leaves your RA"}]
    given: {at pawn: Jailer, line: [Trap], seat 1: {ready: [Gadget]}}
    do: [activate, {expect: {seat 1: {ready: []}}}, activate]
    expect: {discard: [Jailer], seat 1: {ready: [Gadget]}}

  - name: A later rule can speak of the card under this one
    cards: [{name: Case, type: Ally, notes: "WA put the top card of the deck under this card. When this leaves your RA, put that card IYRA"}]
    given: {at pawn: Case, line: [Trap], deck: [Enemy, Gadget, Enemy, Enemy]}
    do: [activate, activate]
    expect: {discard: [Case], ready: [Gadget]}
