# The rulings on single cards are among those cards' own scenarios, in cards/.
format: 1
scenarios:
  # Set-up

  - name: Play goes up the seats and wraps
    players: 3
    given: {turn: 1}
    do: [end turn, expect: {turn: 2}, end turn]
    expect: {turn: 0}

  - name: The pawn is shared
    do: [move toward deck, end turn, move toward deck]
    expect: {pawn: 8, turn: 1}

  - name: A mini-deck may be used twice, and bonuses from two copies add up
    decks: [from-russia-with-love, from-russia-with-love]
    players: 5
    given: {seat 1: {ready: [Kerim Bey, Kerim Bey]}}
    do: end turn
    expect: {ap: 4}

  # The Line

  - name: The Line slides toward the End, and the pawn keeps its slot
    given: {pawn: 5, line: {4: Ally, 5: Gadget, 6: Trap}, deck: [Woman]}
    do: activate
    expect: {pawn: 5, line: {1: Woman, 5: Ally, 6: Trap}}

  - name: The first card drawn lies nearest the End
    given: {at pawn: Q, line: [Gadget, Gadget], deck: [Ally, Woman, Trap]}
    do: activate
    expect: {line: {1: Trap, 2: Woman, 3: Ally}}

  - name: When the deck runs out, the low slots stay empty
    given: {at pawn: Q, line: [Gadget, Gadget], deck: [Ally], deck size: 1}
    do: activate
    expect: {line: {1: empty, 2: empty, 3: Ally}}

  - name: All cards are those present when the effect starts, not their replacements
    given: {at pawn: Q, deck: [Gadget, Flare Gun]}
    do: activate
    expect: {ready: [Gadget], line: [Flare Gun]}

  # A turn

  - name: AP is counted once, as the turn starts
    given: {at pawn: Kerim Bey}
    do: [activate, expect: {ap: 1}, end turn, end turn]
    expect: {ap: 3}

  - name: Bonuses, promises and penalties add up
    given: {at pawn: Blueprints, line: [Kronsteen], ready: [Kerim Bey, Speed Boat]}
    do: [activate, end turn, end turn]
    expect: {ap: 5}

  - name: AP is never below 0
    decks: [dr-no, from-russia-with-love, from-russia-with-love]
    given: {at pawn: Tarantula, line: [Kronsteen, Kronsteen], ready: [Action]}
    do: [activate, end turn]
    expect: {ap: 0, can: end turn, cannot: {activate: no-ap, move toward deck: no-ap}}

  - name: AP with no time named arrives at once
    given: {ready: [Seagull Snorkel], ap: 0}
    do: use Seagull Snorkel
    expect: {ap: 2}

  - name: The pawn cannot step off the End
    expect: {can: move toward deck, cannot: {move toward end: off-the-line}}

  - name: The pawn cannot step off the first slot
    given: {pawn: 1}
    expect: {can: move toward end, cannot: {move toward deck: off-the-line}}

  - name: A card cannot be used with nothing to act on
    given: {ready: [Charm]}
    expect: {cannot: {use Charm: nothing-to-act-on}}

  - name: A turn never ends by itself
    do: [move toward deck, move toward deck]
    expect: {turn: 0, ap: 0, can: end turn}

  - name: Unspent AP is lost
    do: [end turn, end turn]
    expect: {turn: 0, ap: 2}

  - name: An extra turn counts as the next turn
    given: {line: [Blueprints, M]}
    do: [activate, activate, end turn, expect: {turn: 0, ap: 4}, end turn, end turn]
    expect: {turn: 0, ap: 2}

  # Activating a card

  - name: An Enemy needs a card from the RA
    given: {at pawn: Enemy, danger: [Trap]}
    expect: {cannot: {activate: cannot-pay}}

  - name: The AP comes before the Gadget's refund
    given: {at pawn: Enemy, ready: [Gadget], ap: 0}
    expect: {cannot: {activate: no-ap}}

  - name: The player picks what to pay with, and cannot back out
    given: {at pawn: Trap, ready: [Action, Ally]}
    do: [activate, expect: {asked: seat 0, answers: [Action, Ally], cannot: end turn, ap: 1}, Ally]
    expect: {ready: [Action], danger: [Trap], discard: [Ally]}

  - name: A Woman who pays goes to the SP
    given: {at pawn: Enemy, ready: [Woman]}
    do: activate
    expect: {seduction: [Woman], discard: []}

  - name: Each Gadget paid gives 1 AP
    given: {at pawn: Private Army, ready: [Gadget, Gadget]}
    do: activate
    expect: {ap: 3}

  - name: Which cards qualify is fixed when the payment starts
    given: {at pawn: Private Army, ready: [Vehicle, Fire Rockets, Action]}
    do: [activate, Vehicle, Fire Rockets]
    expect: {ready: [Action], danger: [Private Army]}

  - name: No change is given
    given: {at pawn: Villain 2, danger: [Enemy, Sucked out of Plane]}
    do: [activate, Enemy]
    expect: {danger: [], mission: [Villain 2]}

  - name: A payment stops once it reaches the DL
    given: {at pawn: Villain 2, danger: [Enemy, Sucked out of Plane]}
    do: [activate, Sucked out of Plane]
    expect: {danger: [Enemy], mission: [Villain 2]}

  - name: The Line refills before the effect
    given: {at pawn: Cyanide Tablet, deck: [Enemy]}
    do: activate
    expect: {discard: [Cyanide Tablet, Enemy]}

  - name: The payment is in the discard before the effect
    cards: [{name: Ambush, type: Trap, notes: WA put an Ally in discard IYRA}]
    given: {at pawn: Ambush, ready: [Ally]}
    do: activate
    expect: {ready: [Ally], danger: [Ambush]}

  - name: A Location jumps, free, to any of the ten slots, and is discarded last
    given: {at pawn: Location}
    do:
      - activate
      - expect:
          answers: [slot 1, slot 2, slot 3, slot 4, slot 5, slot 6, slot 7, slot 8, slot 9, slot 10]
          discard: []
      - slot 1
    expect: {pawn: 1, ap: 1, discard: [Location]}

  # Effects

  - name: An effect is mandatory, even when only your own card qualifies
    given: {at pawn: Gold Paint, ready: [Woman]}
    do: activate
    expect: {ready: [], seduction: [], discard: [Woman, Gold Paint]}

  - name: A "may" can be declined
    given: {at pawn: Piranah Pool, line: [Villain 3], ready: [Action]}
    do: [activate, no]
    expect: {line: [Villain 3]}

  - name: With nothing to act on, a card can still be activated
    given: {at pawn: Cyanide Tablet}
    do: activate
    expect: {discard: [Cyanide Tablet], asked: nobody}

  - name: The active player picks the opponent, who may have nothing to lose
    players: 3
    given: {at pawn: Captured, seat 1: {ready: [Ally]}}
    do: [activate, expect: {asked: seat 0, answers: [seat 1, seat 2]}, seat 2]
    expect: {seat 1: {ready: [Ally]}}

  - name: Stealing picks among all opponents' cards
    players: 3
    given: {at pawn: Rendezvous, ready: [Action], seat 1: {ready: [Ally]}, seat 2: {ready: [Gadget]}}
    do: [activate, expect: {asked: seat 0, answers: [Ally, Gadget]}, Gadget, slot 10]
    expect: {ready: [Action, Gadget], seat 2: {ready: []}}

  - name: Putting a card is not activating it
    given: {at pawn: Folding Sniper's Rifle, line: [Professor Dent]}
    do: activate
    expect: {danger: [Professor Dent], ready: [Folding Sniper's Rifle], ap: 1}

  - name: Sylvia Trench, when she is put, is an ordinary Woman
    given: {line: [Sylvia Trench], ready: [Charm, Woman]}
    do: use Charm
    expect: {ready: [Sylvia Trench], seduction: [Woman]}

  - name: A new Vehicle sends the old one to the discard
    given: {at pawn: Helicopter, ready: [Vehicle]}
    do: activate
    expect: {ready: [Helicopter], discard: [Vehicle]}

  - name: The limit applies to a stolen card too
    given: {at pawn: Mink Glove, ready: [Woman], seat 1: {ready: [Domino]}}
    do: activate
    expect: {ready: [Domino], seduction: [Woman]}

  - name: When Discarded fires when an effect discards the card
    given: {at pawn: Assume Identity, ready: [Detective Work]}
    do: activate
    expect: {ap: 3}

  - name: When Discarded never fires from the Line
    given: {at pawn: Casino, line: [Detective Work]}
    do: activate
    expect: {ap: 1}

  - name: AP for this turn does nothing for a player whose turn it is not
    given: {at pawn: Captured, seat 1: {ready: [Detective Work]}}
    do: [activate, expect: {ap: 1}, end turn]
    expect: {ap: 2}

  - name: Paying with a card does not fire its ability
    given: {at pawn: Enemy, line: [Woman], ready: [Charm]}
    do: activate
    expect: {line: [Woman], ready: []}

  - name: A restriction is on paying with a card, not on picking it up
    given: {at pawn: Oil Slick}
    do: activate
    expect: {ready: [Oil Slick]}

  - name: A Helicopter is neither a Car nor a Boat
    given: {at pawn: Private Army, ready: [Helicopter, Oil Slick]}
    expect: {cannot: activate}

  - name: A card that changed its type keeps the new one in any RA
    given: {at pawn: Rendezvous, seat 1: {ready: [Thugs as Ally]}}
    do: [activate, slot 10]
    expect: {ready: [Thugs as Ally]}

  - name: It has only the new type there, and reverts on leaving
    given: {line: [Rescue, Captured], seat 1: {ready: [Thugs as Ally]}}
    do: [activate, activate]
    expect: {ready: [], seat 1: {ready: []}, discard: [Thugs, Captured, Rescue]}

  - name: In play takes in the Line
    given: {line: [SPECTRE, Plot 1], danger: [Enemy], mission: [Plot 2]}
    expect: {cannot: {activate: cannot-pay}, scores: [3, 0]}

  - name: In play takes in an opponent's areas, and not the discard
    given: {at pawn: Double Cross, mission: [Plot 2], seat 1: {mission: [SPECTRE]}}
    do: [expect: {scores: [3, 5]}, activate]
    expect: {scores: [2, 0]}

  - name: Jumps ignore Alligator Pond
    given: {at pawn: Alligator Pond, line: {1: Location}, ready: [Lockheed Jet Star Plane], ap: 1}
    do: [expect: {cannot: {move toward deck: no-ap}}, use Lockheed Jet Star Plane]
    expect: {pawn: 1, ap: 1}

  - name: A Femme Fatale may go to the DP
    given: {at pawn: Bonita, ready: [Action]}
    do: [activate, option 1]
    expect: {danger: [Bonita], seduction: []}

  - name: A Femme Fatale is an Enemy for every purpose
    given: {at pawn: Cyanide Tablet, line: [Miss Taro], ready: [Charm]}
    do: [expect: {cannot: use Charm}, activate]
    expect: {discard: [Cyanide Tablet, Miss Taro]}

  - name: Interrogation shows fewer cards of a short deck, until they are drawn
    given: {at pawn: Interrogation, deck: [Thugs, Ally, Gadget], deck size: 3}
    do: [activate, expect: {sees: [Ally, Gadget]}, activate]
    expect: {sees: [Gadget]}

  - name: Turn the Tables has no rule
    given: {at pawn: Turn the Tables}
    do: activate
    expect: {ready: [Turn the Tables], ap: 1, cannot: use Turn the Tables}

  # The end

  - name: The game ends once the action that emptied the deck has fully resolved
    given: {at pawn: Felix Leiter, line: [Ally, Quarrel], deck size: 1}
    do: [activate, expect: {asked: seat 0, game over: no}, Ally]
    expect: {game over: yes, ending: the deck is empty, ready: [Felix Leiter, Ally], cannot: end turn}

  - name: The highest DL total wins, and the minor victory is separate
    given: {deck size: 1, mission: [Plot 1, Plot 2], seduction: [Woman], seat 1: {mission: [Villain 4]}}
    do: activate
    expect: {scores: [3, 4], winners: seat 1, minor winners: seat 0}

  - name: Ties share either victory
    players: 3
    given: {deck size: 1, mission: [Plot 2], seat 1: {seduction: [Woman]}, seat 2: {mission: [Plot 2], seduction: [Woman]}}
    do: activate
    expect: {winners: [seat 0, seat 2], minor winners: [seat 1, seat 2]}

  - name: With every SP empty, the minor victory is nobody's
    given: {deck size: 1}
    do: activate
    expect: {minor winners: nobody}

  - name: After two idle rounds the End card is discarded, before the next turn's AP is counted
    given: {line: [Ally, Kronsteen]}
    do: [end turn, end turn, end turn, expect: {discard: [], ap: 1}, end turn]
    expect: {discard: [Kronsteen], ap: 2, line: {10: Ally}}

  - name: The idle discard has no effect, and the count starts again
    given: {line: [Ally, Investigate Murder]}
    do: [end turn, end turn, end turn, end turn, expect: {ap: 2}, end turn, end turn, end turn]
    expect: {discard: [Investigate Murder], at pawn: Ally}

  - name: A card that leaves the Line starts the idle count afresh
    given: {line: [Ally, Gadget]}
    do: [end turn, activate, end turn, end turn, end turn, end turn, expect: {discard: []}, end turn]
    expect: {discard: [Ally]}

  - name: As printed, there is no idle rule
    idle rounds: none
    given: {at pawn: Ally}
    do: [end turn, end turn, end turn, end turn, end turn]
    expect: {discard: []}
