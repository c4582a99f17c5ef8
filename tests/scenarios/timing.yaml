# The rulings under "Timing" in docs/rulings.md, in their order.
scenarios:
  # ---- All or nothing
  - name: An offer that leads to "if you do" needs all its AP
    cards: [{name: Bribe, type: Special, notes: "WA you may pay 2 AP. If you do, gain 3 points"}]
    given: {at pawn: Bribe, ap: 2}
    do: activate
    expect: {asked: nobody, ap: 1, scores: [0, 0]}

  - name: With all its AP, that offer pays out
    cards: [{name: Bribe, type: Special, notes: "WA you may pay 2 AP. If you do, gain 3 points"}]
    given: {at pawn: Bribe, ap: 3}
    do: [activate, "yes"]
    expect: {ap: 0, scores: [3, 0]}

  - name: An offer with no "if you do" may be half done
    cards: [{name: Tidy, type: Special, notes: WA you may discard 2 Traps OTL}]
    given: {at pawn: Tidy, line: [Trap]}
    do: [activate, "yes"]
    expect: {discard: [Trap, Tidy]}

  - name: Half of a forced discard is "cannot"
    cards: [{name: Levy, type: Special, notes: "WA opponent must discard 2 cards from his RA. If he cannot, gain 2 points"}]
    given: {at pawn: Levy, seat 1: {ready: [Ally]}}
    do: activate
    expect: {scores: [2, 0], seat 1: {ready: []}}

  - name: One opponent who cannot is enough
    players: 3
    cards: [{name: Levy, type: Special, notes: "WA each opponent must discard a card from his RA. If he cannot, gain 1 point"}]
    given: {at pawn: Levy, seat 1: {ready: [Ally]}}
    do: activate
    expect: {scores: [1, 0, 0]}

  - name: A discard that is replaced was not done
    cards:
      - {name: Scrap, type: Special, notes: "WA discard a Gadget from your RA. If you do, gain 2 points"}
      - {name: Heirloom, type: Gadget, notes: "If this would be discarded, put it into your DP instead"}
    given: {at pawn: Scrap, ready: [Heirloom]}
    do: activate
    expect: {scores: [0, 0], danger: [Heirloom]}

  - name: A stride cut short by the End was not done
    cards: [{name: Dash, type: Special, notes: "WA move the Pawn 3 cards toward the End. If you do, gain 1 point"}]
    given: {pawn: 9, at pawn: Dash}
    do: activate
    expect: {pawn: 10, scores: [0, 0]}

  # ---- When an ability is open
  - name: The price takes the only card that the effect could use
    cards: [{name: Fence, type: Ally, notes: Discard a Gadget from your RA to put a Gadget in your RA into your DP}]
    given: {ready: [Fence, Gadget]}
    expect: {cannot: {use Fence: nothing-to-act-on}}

  - name: A second card opens it
    cards: [{name: Fence, type: Ally, notes: Discard a Gadget from your RA to put a Gadget in your RA into your DP}]
    given: {ready: [Fence, Gadget, Gadget]}
    do: use Fence
    expect: {danger: [Gadget], discard: [Gadget]}

  - name: A count is taken with the price paid
    cards: [{name: Rally, type: Ally, notes: Discard to gain 1 AP for each Ally in your RA}]
    given: {ready: [Rally]}
    expect: {cannot: use Rally}

  - name: The price is not fetched back
    cards: [{name: Medic, type: Woman, notes: Discard an Ally from your RA to put an Ally in the discard IYRA}]
    given: {ready: [Medic, Ally]}
    expect: {cannot: use Medic}

  - name: A swap needs two cards
    cards: [{name: Switch, type: Gadget, notes: Discard to swap any 2 Traps OTL}]
    given: {line: [Trap], ready: [Switch]}
    expect: {cannot: use Switch}

  - name: An ability offered blind is paid for, and may do nothing
    cards: [{name: Bet, type: Gadget, notes: "If the top card of the deck is a Trap, discard this card to gain 3 AP"}]
    given: {ready: [Bet], deck: [Ally]}
    do: use Bet
    expect: {ap: 2, discard: [Bet]}

  - name: A cost does not show the top card
    cards: [{name: Omen, type: Ally, notes: "If the top card of the deck is a Trap, this card costs 1 extra AP to activate"}]
    given: {at pawn: Omen, deck: [Trap]}
    do: activate
    expect: {ap: 1}

  # ---- "It", "other" and "that player"
  - name: '"It" after a case that did not apply is nothing'
    cards:
      - name: Sweep
        type: Special
        notes: WA choose a Gadget OTL. If you have a Vehicle, choose a Trap OTL. Then discard it
    given: {at pawn: Sweep, line: [Gadget, Trap]}
    do: activate
    expect: {discard: [Sweep]}

  - name: '"It" after a search that found nothing is nothing'
    cards: [{name: Sweep, type: Special, notes: "WA choose a Gadget OTL, then choose a Trap OTL, then discard it"}]
    given: {at pawn: Sweep, line: [Gadget]}
    do: activate
    expect: {discard: [Sweep]}

  - name: '"Another" leaves out the card that set off the trigger'
    cards: [{name: Miser, type: Ally, notes: "Whenever you activate a Gadget, discard another Gadget from your RA"}]
    given: {at pawn: Blueprints, ready: [Miser, Gadget]}
    do: activate
    expect: {ready: [Miser, Blueprints]}

  - name: With no player named, a picked card's holder is "that player"
    players: 3
    cards: [{name: Sack, type: Special, notes: WA discard an Ally in any RA. That player gains 1 point}]
    given: {at pawn: Sack, seat 2: {ready: [Ally]}}
    do: activate
    expect: {scores: [0, 0, 1]}

  # ---- The first time each turn
  - name: The first time counts though it was declined
    cards: [{name: Tout, type: Ally, notes: "The first time each turn you activate a Gadget, you may gain 1 point"}]
    given: {at pawn: Gadget, line: [Gadget], ready: [Tout]}
    do: [activate, "no", activate]
    expect: {asked: nobody, scores: [0, 0]}

  - name: Once per turn waits until it is used
    cards: [{name: Tout, type: Ally, notes: "Once per turn, when you activate a Gadget, gain 1 point"}]
    given: {at pawn: Gadget, line: [Gadget, Tout], ap: 3}
    do: [activate, activate, activate]
    expect: {scores: [1, 0]}

  - name: The first time comes again next turn
    cards: [{name: Tout, type: Ally, notes: "The first time each turn you activate a Gadget, gain 1 point"}]
    given: {at pawn: Gadget, line: [Gadget, Gadget], ready: [Tout]}
    do: [activate, activate, end turn, end turn, activate]
    expect: {scores: [2, 0]}

  # ---- Watchers, and the order of triggers
  - name: A watcher that is stolen with others sees them go
    cards:
      - {name: Witness, type: Ally, notes: "Whenever a Gadget is stolen from your RA, gain 1 point"}
      - {name: Heist, type: Special, notes: WA steal all cards from an opponent's RA}
    given: {at pawn: Heist, seat 1: {ready: [Witness, Gadget, Gadget]}}
    do: activate
    expect: {scores: [0, 2]}

  - name: A watcher that goes with others is still only once per turn
    cards: [{name: Clerk, type: Ally, notes: "Once per turn, when a Gadget is discarded from your RA, gain 1 point"}]
    given: {at pawn: Captured, seat 1: {ready: [Clerk, Gadget, Gadget]}}
    do: activate
    expect: {scores: [0, 1]}

  - name: A watcher that arrives with others does not see them come
    cards:
      - {name: Host, type: Ally, notes: "Whenever an Ally is put into your RA, gain 1 point"}
      - {name: Muster, type: Special, notes: WA put all Allies OTL IYRA}
    given: {at pawn: Muster, line: [Ally, Host]}
    do: activate
    expect: {scores: [0, 0]}

  - name: A defector is not discarded as an Enemy
    cards: [{name: Hunter, type: Woman, notes: "Whenever an Enemy is discarded from your RA, gain 1 point"}]
    given: {at pawn: Trap, ready: [Hunter, Enemy as Ally]}
    do: [activate, Enemy as Ally]
    expect: {scores: [0, 0]}

  - name: The Line's triggers come before any seat's, and then seats go round
    players: 3
    cards:
      - {name: Thief, type: Ally, copies: 2, notes: "At the end of each turn, put the End card into your DP"}
      - {name: Tide, type: Trap, notes: "While OTL, at the end of each turn discard the End card"}
    given: {turn: 1, line: [Tide, Enemy, Trap, Gadget], ready: [Thief], seat 2: {ready: [Thief]}}
    do: end turn
    expect: {discard: [Gadget], danger: [Enemy], seat 2: {danger: [Trap]}}

  # ---- Replacements and protection
  - name: A protected Vehicle is not pushed out, so the newcomer goes
    cards: [{name: Tank, type: Vehicle, notes: Cannot be discarded}]
    given: {at pawn: Vehicle, ready: [Tank]}
    do: activate
    expect: {ready: [Tank], discard: [Vehicle]}

  - name: A swap with the discard is a discard
    cards:
      - {name: Relic, type: Gadget, notes: Cannot be discarded}
      - {name: Trade, type: Special, notes: WA swap a Gadget in your RA with an Ally in the discard}
    given: {at pawn: Trade, ready: [Relic], discard: [Ally]}
    do: activate
    expect: {ready: [Relic]}

  - name: A card that invites its own theft sets off a watcher
    cards:
      - {name: Lure, type: Gadget, notes: "At the start of each opponent's turn, that opponent may pay 1 AP to steal this card"}
      - {name: Insurer, type: Ally, notes: "Whenever a card is stolen from your RA, gain 2 points"}
    given: {ready: [Lure, Insurer]}
    do: [end turn, "yes"]
    expect: {scores: [2, 0], seat 1: {ready: [Lure]}}

  - name: A card that the payment also needs cannot stand in
    cards:
      - {name: Decoy, type: Ally, notes: "If a Gadget in your RA would be discarded, you may discard this instead"}
      - {name: Mob, type: Enemy, notes: "To Activate, Requires 2 cards to be Discarded"}
    given: {at pawn: Mob, ready: [Gadget, Decoy]}
    do: activate
    expect: {asked: nobody, ready: [], danger: [Mob]}

  - name: A card outside the limit pushes nothing out
    cards: [{name: Maid, type: Woman, notes: Does not count toward your Woman limit}]
    given: {at pawn: Maid, ready: [Woman]}
    do: activate
    expect: {ready: [Woman, Maid]}

  # ---- Leaving play
  - name: A stolen card keeps its uses
    cards:
      - {name: Boon, type: Ally, notes: "Once per game, gain 1 AP"}
      - {name: Lift, type: Special, notes: WA steal an Ally}
    given: {at pawn: Lift, ready: [Boon]}
    do: [use Boon, end turn, activate]
    expect: {seat 1: {ready: [Boon]}, cannot: {use Boon: used-up}}

  - name: A timed change does not come back with its card
    cards:
      - name: Recall
        type: Special
        notes: WA choose an Ally OTL. It cannot be activated this turn. Then discard it, then put it into the Pawn's slot
    given: {at pawn: Recall, line: [Ally]}
    do: activate
    expect: {at pawn: Ally, can: activate}

  - name: Copies that differ are different answers
    cards: [{name: Boon, type: Ally, copies: 2, notes: "Once per game, gain 1 AP"}]
    given: {at pawn: Trap, ready: [Boon, Boon]}
    do:
      - use Boon
      - activate
      - expect: {answers: [Boon, Boon (1 use)]}
      - Boon (1 use)
    expect: {can: use Boon}

  - name: A card that brings itself back still runs out
    cards: [{name: Veteran, type: Ally, notes: May be used 3 times before being discarded}]
    given: {at pawn: Trap, line: [Trap, Trap], ready: [Veteran], ap: 3}
    do: [activate, activate, {expect: {ready: [Veteran]}}, activate]
    expect: {ready: []}

  # ---- Standing rules
  - name: A free first move starts with its card
    cards: [{name: Blades, type: Action, notes: Your first move each turn is free}]
    given: {at pawn: Blades}
    do: [activate, move toward deck, {expect: {ap: 1}}, move toward deck]
    expect: {ap: 0}

  - name: The first move may have passed before its card came
    cards: [{name: Blades, type: Action, notes: Your first move each turn is free}]
    given: {line: {9: Blades}, ap: 3}
    do: [move toward deck, activate, move toward deck]
    expect: {ap: 0}

  - name: A discount on the first Enemy starts with its card, and is given once
    cards: [{name: Scout, type: Ally, notes: The first Enemy you activate each turn costs 1 less AP}]
    given: {at pawn: Scout, line: [Enemy, Enemy], ready: [Action, Action], ap: 3}
    do: [activate, activate, Action, {expect: {ap: 2}}, activate, Action]
    expect: {ap: 1}

  # ---- Copies and extra turns
  - name: A copied change to "this card" is the copier's
    cards:
      - {name: Ape, type: Ally, notes: WA copy the effect of a Special in the discard}
      - {name: Boomerang, type: Special, notes: "WA at the end of this turn, remove this card from the game"}
    given: {at pawn: Ape, discard: [Boomerang]}
    do: [activate, end turn]
    expect: {removed: [Ape], discard: [Boomerang]}

  - name: After another's extra turn, the usual order goes on
    players: 3
    cards: [{name: Yield, type: Special, notes: WA opponent takes an extra turn after this one}]
    given: {at pawn: Yield}
    do: [activate, seat 2, end turn, {expect: {turn: seat 2}}, end turn, {expect: {turn: seat 1}}, end turn]
    expect: {turn: seat 2}

  - name: A price of two parts offers only what leaves the second payable
    cards: [{name: Broker, type: Ally, notes: Discard a card from your RA and discard a Gadget from your RA to gain 3 points}]
    given: {ready: [Broker, Gadget, Action]}
    do: [use Broker, {expect: {answers: [Broker, Action]}}, Action]
    expect: {ready: [Broker], scores: [3, 0]}

  - name: An offer with a price of two parts is paid in full
    cards: [{name: Levy, type: Special, notes: WA you may discard a card from your RA and a Gadget from your RA to gain 3 points}]
    given: {at pawn: Levy, ready: [Gadget, Action]}
    do: [activate, "yes"]
    expect: {ready: [], scores: [3, 0]}

  - name: A move that must be made in full offers only the whole way
    cards: [{name: Leap, type: Special, notes: "WA you may move the Pawn 3 cards. If you do, gain 2 points"}]
    given: {at pawn: Leap, pawn: 9}
    do: [activate, "yes"]
    expect: {pawn: 6, scores: [2, 0]}

  - name: A swap that cannot be made in full is not offered before "if you do"
    cards: [{name: Barter, type: Special, notes: "WA you may swap 2 Gadgets in your RA with 2 Gadgets OTL. If you do, gain 3 points"}]
    given: {at pawn: Barter, line: [Gadget], ready: [Gadget]}
    do: activate
    expect: {asked: nobody, scores: [0, 0]}

  - name: Nor is what one of several players cannot do
    players: 3
    cards: [{name: Frisk, type: Special, notes: "WA you may make each opponent discard a Gadget from his RA. If you do, gain 2 points"}]
    given: {at pawn: Frisk, seat 1: {ready: [Gadget]}}
    do: activate
    expect: {asked: nobody, seat 1: {ready: [Gadget]}}

  - name: '"If you don''t" and "if you do" ask about the same thing'
    cards: [{name: Toll, type: Special, notes: "WA you may discard a Gadget from your RA. If you don't, lose 2 points. If you do, gain 3 points"}]
    given: {at pawn: Toll, ready: [Gadget]}
    do: [activate, "no"]
    expect: {scores: [-2, 0]}

  - name: They do so even if the first had nothing to act on
    cards: [{name: Toll, type: Special, notes: "WA you may discard a Gadget from your RA. If you do, discard an Enemy OTL. If you don't, lose 2 points"}]
    given: {at pawn: Toll, ready: [Gadget]}
    do: [activate, "yes"]
    expect: {scores: [0, 0]}

  - name: Picking a held card does not replace the next player as "that player"
    players: 3
    cards: [{name: Gift, type: Special, notes: WA the next player loses 1 point. Put an Ally in any RA into that player's RA}]
    given: {at pawn: Gift, seat 2: {ready: [Ally]}}
    do: activate
    expect: {seat 1: {ready: [Ally]}}

  - name: Nor the player of an effect that was put off
    players: 3
    cards: [{name: Gift, type: Special, notes: "WA choose a player. At the end of this turn, put an Ally in any RA into that player's RA"}]
    given: {at pawn: Gift, seat 2: {ready: [Ally]}}
    do: [activate, seat 1, end turn]
    expect: {seat 1: {ready: [Ally]}}

  - name: Nor the holder who set off a trigger
    players: 3
    cards: [{name: Patron, type: Woman, notes: "Whenever a player activates a Gadget, put an Ally in any RA into that player's RA"}]
    given: {at pawn: Gadget, ready: [Patron], seat 2: {ready: [Ally]}}
    do: activate
    expect: {ready: [Patron, Gadget, Ally]}

  - name: A player who is made to steal is the thief
    players: 3
    cards:
      - {name: Riot, type: Special, notes: WA the next player must steal a Gadget from any RA}
      - {name: Alarm, type: Gadget, notes: "When this card is stolen, that player loses 1 point"}
    given: {at pawn: Riot, seat 2: {ready: [Alarm]}}
    do: activate
    expect: {scores: [0, -1, 0]}

  - name: A card that has just left is still of the type that it had become
    cards: [{name: Cull, type: Special, notes: "WA discard all cards in your RA, then gain 1 point for each Ally among them"}]
    given: {at pawn: Cull, ready: [Enemy as Ally, Gadget]}
    do: activate
    expect: {scores: [1, 0]}

  - name: It is so for a trigger's condition too
    cards: [{name: Widow, type: Woman, notes: "Whenever a card is discarded from your RA, if it is an Ally, gain 1 point"}]
    given: {at pawn: Trap, ready: [Widow, Enemy as Ally]}
    do: [activate, Enemy as Ally]
    expect: {scores: [1, 0]}

  - name: A card's own replacement saves it from a discard off the Line
    cards:
      - {name: Cat, type: Enemy, notes: "If this would be discarded, put it into your DP instead"}
      - {name: Shot, type: Special, notes: WA discard an Enemy OTL}
    given: {at pawn: Shot, line: [Cat]}
    do: activate
    expect: {danger: [Cat]}

  - name: And a Special from the discard that ends its activation
    cards: [{name: Echo, type: Special, notes: "WA gain 1 AP. If this would be discarded, put it into your DP instead"}]
    given: {at pawn: Echo}
    do: activate
    expect: {danger: [Echo], discard: []}

  - name: The player says which of two unlike copies is used
    cards: [{name: Flask, type: Ally, copies: 2, notes: "Once per game, gain 1 AP. Discard to gain 1 point"}]
    given: {ready: [Flask, Flask]}
    do: [use Flask, "use Flask #2", Flask (1 use)]
    expect: {ready: [Flask], can: use Flask}

  - name: Cards that go onto the Line together see each other leave
    cards:
      - {name: Spill, type: Special, notes: WA put all cards in your RA at the End of the Line}
      - {name: Keeper, type: Ally, notes: "Whenever a Gadget leaves your RA, gain 1 point"}
      - {name: Wire, type: Gadget, copies: 2}
    given: {at pawn: Spill, ready: [Keeper, Wire, Wire]}
    do: activate
    expect: {scores: [2, 0]}

  - name: An effect that is put off does not pick the card that paid for it
    cards: [{name: Medic, type: Ally, notes: Discard to put an Ally in the discard IYRA at the end of this turn}]
    given: {ready: [Medic], discard: [Ally]}
    do: [use Medic, end turn]
    expect: {ready: [Ally], discard: [Medic]}

  - name: An effect that is put off loses a card that is shuffled into the deck
    cards:
      - {name: Loan, type: Special, notes: "WA put a Gadget OTL IYRA. At the end of this turn, discard it"}
      - {name: Hide, type: Special, notes: WA shuffle a Gadget from your RA into the deck}
    given: {at pawn: Loan, line: [Gadget, Hide]}
    do: [activate, activate, end turn]
    expect: {discard: [Loan, Hide]}

  - name: Picking a held card does not replace the leader as "that player"
    players: 3
    cards: [{name: Gift, type: Special, notes: WA the player with the most points loses 1 point. Put a Trap in any DP into that player's DP}]
    given: {at pawn: Gift, seat 1: {mission: [Plot 3]}, seat 2: {danger: [Trap]}}
    do: activate
    expect: {seat 1: {danger: [Trap]}}
