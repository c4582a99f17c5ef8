# Contests, repeating and endings.
decks: []
cards:
  - {name: Auction, type: Special, notes: WA each player may bid a number of cards from their DP. The highest bidder discards that many cards and gains 3 points}
  - {name: Envelope, type: Special, notes: WA each player secretly bids any number of Favor tokens. The winner loses that many Favor tokens and gains 3 points}
  - {name: Dig, type: Special, notes: "WA reveal cards until you choose to stop. If you reveal an Enemy, discard them. Otherwise take them"}
  - {name: Bell, type: Special, notes: WA start the last round}
scenarios:
  - name: An open bid must beat the one before
    players: 3
    given: {turn: 1, at pawn: Auction, danger: [Trap, Trap, Trap], seat 1: {danger: [Trap, Trap]}, seat 2: {danger: [Trap]}}
    do: [activate, {expect: {asked: seat 1, answers: [pass, "1", "2"]}}, "2", {expect: {asked: seat 0, answers: [pass, "3"]}}, pass]
    expect: {scores: [0, 3, 0], seat 1: {danger: []}}

  - name: If all pass, nobody wins
    given: {at pawn: Auction, danger: [Trap]}
    do: [activate, pass]
    expect: {scores: [0, 0], danger: [Trap]}

  - name: A tie of secret bids goes to the earlier player
    given: {at pawn: Envelope, tokens: 3, seat 1: {tokens: 2}}
    do: [activate, "2", {expect: {answers: [pass, "1", "2"]}}, "2"]
    expect: {scores: [3, 0], tokens: 1, seat 1: {tokens: 2}}

  - name: An opposed roll has a winner and a loser
    cards: [{name: Duel, type: Special, notes: WA you and an opponent each roll a die. The winner gains 2 points and the loser loses 1 point}]
    players: 3
    given: {at pawn: Duel}
    do: [activate, seat 2]
    expect: {scores: [-1, 0, 2], log: [Seat 0 rolls a 4, Seat 2 rolls a 5]}

  - name: Secret choices are all made before any is carried out
    players: 3
    cards: [{name: Dilemma, type: Special, notes: "WA each opponent secretly chooses one: lose 1 point, or discard a card from their RA"}]
    given: {at pawn: Dilemma, seat 1: {ready: [Ally], mission: [Plot 1]}, seat 2: {ready: [Ally], mission: [Plot 1]}}
    do: [activate, option 2, {expect: {asked: seat 2, seat 1: {ready: [Ally]}}}, option 1]
    expect: {scores: [0, 1, 0], seat 1: {ready: []}}

  - name: In a draft, a card that is taken is not offered again
    players: 3
    cards: [{name: Spread, type: Special, notes: "WA reveal the top 4 cards of the deck. Starting with you, each player takes one. Discard the rest"}]
    given: {turn: 2, at pawn: Spread, deck: [Action, Ally, Gadget, Trap, Vehicle]}
    do: [activate, Trap, {expect: {asked: seat 0, answers: [Ally, Gadget, Vehicle]}}, Ally, Vehicle]
    expect: {ready: [Ally], seat 1: {ready: [Vehicle]}, seat 2: {danger: [Trap]}, discard: [Gadget, Spread]}

  - name: One player splits, and another chooses
    cards: [{name: Divide, type: Special, notes: WA reveal the top 3 cards of the deck and split them into 2 piles. An opponent chooses a pile. Take them and discard the rest}]
    given: {at pawn: Divide, deck: [Action, Ally, Gadget, Trap]}
    do: [activate, Gadget, done, {expect: {asked: seat 1, question: "(1) Gadget; (2) Ally and Trap"}}, option 2]
    expect: {ready: [Ally], danger: [Trap], discard: [Gadget, Divide]}

  - name: Stopping in time
    given: {at pawn: Dig, deck: [Action, Ally, Enemy]}
    do: [activate, "no"]
    expect: {ready: [Ally]}

  - name: Going bust
    given: {at pawn: Dig, deck: [Action, Ally, Enemy]}
    do: [activate, "yes"]
    expect: {ready: [], discard: [Ally, Enemy, Dig]}

  - name: Doing a thing so many times
    cards: [{name: Volley, type: Special, notes: WA discard the End card 3 times}]
    given: {pawn: 1, at pawn: Volley, line: [Action, Ally, Trap, Gadget]}
    do: activate
    expect: {discard: [Ally, Trap, Gadget, Volley]}

  - name: Until a condition holds
    cards: [{name: Hunt, type: Special, notes: WA discard the End card until the End card is a Villain}]
    given: {pawn: 1, at pawn: Hunt, line: [Villain 2, Ally, Trap]}
    do: activate
    expect: {discard: [Ally, Trap, Hunt]}

  - name: A condition that never holds is given up
    cards: [{name: Climb, type: Special, notes: WA gain 1 point until you have 5 cards in your RA}]
    given: {at pawn: Climb}
    do: activate
    expect: {scores: [99, 0], game over: no}

  - name: Winning outright
    cards: [{name: Crown, type: Special, notes: WA you win the game}]
    given: {at pawn: Crown, seat 1: {mission: [Plot 5]}}
    do: activate
    expect: {winners: seat 0, ending: win}

  - name: A loser cannot win, whatever the score
    players: 3
    cards: [{name: Curse, type: Trap, notes: "While in your DP, at the start of your turn, if you have no cards in your RA, you lose the game"}]
    given: {turn: 2, danger: [Curse], mission: [Plot 9], seat 2: {mission: [Plot 1]}}
    do: end turn
    expect: {winners: seat 2}

  - name: In the last round everyone has one more turn
    given: {at pawn: Bell}
    do: [activate, end turn, end turn, {expect: {turn: 0, game over: no}}, end turn]
    expect: {ending: last round}

  - name: An extra turn does not use up the last round
    cards: [{name: Again, type: Special, notes: WA take an extra turn}]
    given: {at pawn: Bell, line: [Again]}
    do: [activate, activate, end turn, end turn, end turn, {expect: {turn: 0, game over: no}}, end turn]
    expect: {game over: yes}

  - name: A tie of secret bids can leave no winner
    cards: [{name: Standoff, type: Special, notes: "WA each player secretly bids any number of Favor tokens. The winner gains 3 points. In case of a tie, nobody does"}]
    given: {at pawn: Standoff, tokens: 3, seat 1: {tokens: 2}}
    do: [activate, "2", "2"]
    expect: {scores: [0, 0], log: [Nobody wins the bidding]}

  - name: The lower roll of two loses
    cards: [{name: Duel, type: Special, notes: WA you and an opponent each roll a die. Low roller loses 1 point}]
    players: 3
    given: {at pawn: Duel}
    do: [activate, seat 2]
    expect: {scores: [-1, 0, 0]}

  - name: A win waits for its condition
    cards: [{name: Scheme, type: Plot, notes: "DL = 1. As soon as you have 2 Plots in your MP, you win the game"}]
    given: {at pawn: Plot 1, mission: [Scheme], danger: [Trap], seat 1: {mission: [Villain 5]}}
    do: activate
    expect: {winners: [0]}

  - name: A draft can deal one card a player
    players: 3
    cards: [{name: Share, type: Special, notes: WA reveal as many cards as there are players and discard them}]
    given: {at pawn: Share, deck: [Ally, Trap, Enemy, Gadget, Woman]}
    do: activate
    expect: {discard: [Share, Trap, Enemy, Gadget]}

  - name: Each player can be made to pay their own bid
    cards: [{name: Toll, type: Special, notes: WA each player secretly bids any number of Favor tokens. Each player pays their bid. The winner gains 3 points}]
    given: {at pawn: Toll, tokens: 3, seat 1: {tokens: 2}}
    do: [activate, "3", "1"]
    expect: {scores: [3, 0], tokens: 0, seat 1: {tokens: 1}}

  - name: A bid can be a plain number
    cards: [{name: Nerve, type: Special, notes: WA each player secretly chooses a number from 0 to 3. Each player loses that many points. The winner gains 5 points}]
    given: {at pawn: Nerve}
    do: [activate, {expect: {answers: [pass, "1", "2", "3"]}}, "1", "2"]
    expect: {scores: [-1, 3]}

  - name: The remaining players may include you
    players: 3
    cards: [{name: Favourite, type: Special, notes: WA the player with the most Allies gains 3 points. Each of the remaining players loses 1 point}]
    given: {at pawn: Favourite, seat 2: {ready: [Ally]}}
    do: activate
    expect: {scores: [-1, -1, 3]}

  - name: An effect can wait for several turns
    cards: [{name: Fuse, type: Special, notes: "WA at the start of your second turn from now, gain 2 points"}]
    given: {at pawn: Fuse}
    do: [activate, end turn, end turn, end turn, {expect: {scores: [0, 0]}}, end turn, {expect: {scores: [2, 0]}}, end turn, end turn]
    expect: {scores: [2, 0]}
