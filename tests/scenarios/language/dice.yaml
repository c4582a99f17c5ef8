# Adding to a roll, and rolling again.
decks: []
cards:
  - {name: Aim, type: Special, notes: "WA roll a die and add the number of Gadgets in your RA. If the total is 7 or more, gain 2 points"}
scenarios:
  - name: Two dice are added
    cards: [{name: Pair, type: Special, notes: WA roll two dice and gain that many points}]
    given: {at pawn: Pair}
    do: activate
    expect: {scores: [9, 0], log: [rolls a 4, rolls a 5]}

  - name: One die alone never reaches 7
    given: {at pawn: Aim}
    do: activate
    expect: {scores: [0, 0]}

  - name: With 6 added it always does
    given: {at pawn: Aim, ready: [Gadget, Gadget, Gadget, Gadget, Gadget, Gadget]}
    do: activate
    expect: {scores: [2, 0]}

  - name: A roll is odd or even
    cards: [{name: Wheel, type: Special, notes: "WA roll a die. Odd: gain 1 point. Even: gain 5 points"}]
    given: {at pawn: Wheel}
    do: activate
    expect: {scores: [5, 0], log: [rolls a 4]}

  - name: Rolling again goes on while its case comes up
    cards: [{name: Streak, type: Special, notes: "WA roll a die. On a 4-6, gain 1 point and roll again. Otherwise gain 10 points"}]
    given: {at pawn: Streak}
    do: activate
    expect: {scores: [12, 0], log: [rolls a 4, rolls a 5, rolls a 3]}

  - name: Drawing again goes on while its case comes up
    cards: [{name: Haul, type: Special, notes: "WA reveal the top card of the deck. If it is an Aid card, put it into your RA and repeat. Otherwise discard it"}]
    given: {at pawn: Haul, deck: [Trap, Ally, Gadget, Enemy, Action]}
    do: activate
    expect: {ready: [Ally, Gadget], discard: [Haul, Enemy]}

  - name: Each player in a roll-off adds their own cards
    cards: [{name: Brawl, type: Special, notes: WA you and an opponent each roll a die and add the number of Allies in your RA. The winner gains 2 points}]
    given: {at pawn: Brawl, seat 1: {ready: [Ally, Ally, Ally, Ally, Ally, Ally]}}
    do: activate
    expect: {scores: [0, 2]}
