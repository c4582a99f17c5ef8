# Counters on cards, and tokens that players hold.
decks: []
cards:
  - {name: Torch, type: Gadget, notes: WA put 3 charge counters on this card. Remove 2 charge counters from this card to gain 1 point}
  - {name: Tagger, type: Special, notes: WA put a mark counter on any Villain OTL}
  - {name: Payday, type: Special, notes: WA gain 2 Favor tokens}
scenarios:
  - name: Counters are put on a card and spent from it
    given: {at pawn: Torch}
    do: [activate, {expect: {counters: {Torch: {charge: 3}}}}, use Torch]
    expect: {counters: {Torch: 1}, scores: [1, 0], cannot: {use Torch: cannot-pay}}

  - name: A stolen card keeps its counters, and a discarded one loses them
    cards:
      - {name: Filch, type: Special, notes: WA steal a Gadget}
      - {name: Redo, type: Special, notes: WA discard a Gadget from your RA. Put a Gadget from the discard IYRA}
    given: {at pawn: Filch, line: [Redo], seat 1: {ready: [Torch]}, counters: {Torch: 2}}
    do: [activate, {expect: {ready: [Torch], counters: {Torch: {charge: 2}}}}, activate]
    expect: {ready: [Torch], counters: {Torch: 0}}

  - name: A cap holds, and a cost follows the counters
    idle rounds: none
    cards:
      - {name: Rust, type: Ally, notes: "While OTL, at the end of each turn put a counter on this card (max 2). Costs 1 extra AP to activate for each counter on it"}
    given: {at pawn: Rust}
    do: [end turn, {expect: {can: activate}}, end turn, end turn]
    expect: {counters: {Rust: 2}, cannot: {activate: costs 3 AP}}

  - name: Cards are picked by their counters
    cards: [{name: Strike, type: Special, notes: WA discard all cards with a mark counter OTL}]
    given: {at pawn: Tagger, line: [Villain 2, Villain 3, Strike]}
    do: [activate, Villain 3, activate]
    expect: {discard: [Tagger, Villain 3, Strike]}

  - name: A ban follows a counter as it comes
    cards: [{name: Warden, type: Ally, notes: "While in your RA, cards with a mark counter cannot be activated"}]
    given: {at pawn: Tagger, line: [Villain 1], ready: [Warden], danger: [Trap]}
    do: [move toward deck, {expect: {can: activate}}, move toward end, end turn, end turn, activate]
    expect: {at pawn: Villain 1, cannot: {activate: banned}}

  - name: The last counter is the last of the card's own name
    cards:
      - {name: Bomb, type: Trap, notes: "This card enters the Line with 2 fuse counters. While OTL, at the end of each turn remove a fuse counter from it. When the last is removed, discard this card and discard the cards next to this card"}
    given: {line: {3: Ally, 4: Bomb, 5: Gadget}, counters: {Bomb: {fuse: 1, mark: 1}}}
    do: end turn
    expect: {discard: [Bomb, Ally, Gadget]}

  - name: Any number of counters, and that many
    cards: [{name: Bank, type: Ally, notes: "At the end of your turn, put a counter on this card for each unspent AP. Remove any number of counters from this card to gain that many AP"}]
    given: {ready: [Bank], ap: 3}
    do: [end turn, end turn, use Bank, {expect: {answers: ["0", "1", "2", "3"]}}, "2"]
    expect: {ap: 4, counters: {Bank: 1}}

  - name: A card that pays with itself is counted as it was
    cards: [{name: Piggy, type: Gadget, notes: Discard to gain 1 point for each counter on this card}]
    given: {ready: [Piggy], counters: {Piggy: 3}}
    do: use Piggy
    expect: {scores: [3, 0], discard: [Piggy]}

  - name: A discarded card is counted as it was
    cards: [{name: Piggy, type: Ally, notes: "When Discarded, gain 1 point for each counter on this card"}]
    given: {at pawn: Trap, ready: [Piggy], counters: {Piggy: 2}}
    do: activate
    expect: {scores: [2, 0]}

  - name: Copies with different counters are different answers
    given: {at pawn: Trap, ready: [Ally, Ally], counters: {Ally: {charge: 3}}}
    do: [activate, {expect: {answers: [Ally, Ally (3 charge counters)]}}, Ally]
    expect: {counters: {Ally: 3}}

  - name: A counter is moved, and its name is asked for
    cards: [{name: Cable, type: Gadget, notes: "Once per turn, move a counter from this card to an Ally in your RA"}]
    given: {ready: [Cable, Ally], counters: {Cable: {charge: 1, mark: 1}}}
    do: [use Cable, option 2]
    expect: {counters: {Cable: {charge: 1, mark: 0}, Ally: {mark: 1}}}

  - name: All the counters are removed
    cards: [{name: Wipe, type: Special, notes: WA remove all counters from all cards OTL}]
    given: {at pawn: Wipe, line: [Ally, Gadget], counters: {Ally: {mark: 2, charge: 1}, Gadget: 99}}
    do: activate
    expect: {counters: {Ally: 0, Gadget: 0}}

  - name: Tokens are gained and spent
    cards: [{name: Fixer, type: Ally, notes: Spend 3 Favor tokens to steal a Gadget}]
    given: {at pawn: Payday, ready: [Fixer], tokens: {favor: 2}, seat 1: {ready: [Gadget]}}
    do: [{expect: {cannot: use Fixer}}, activate, use Fixer]
    expect: {tokens: {favor: 1}, ready: [Fixer, Gadget]}

  - name: Nobody loses more tokens than they hold
    players: 3
    cards: [{name: Tax, type: Special, notes: WA each opponent loses 2 Favor tokens}]
    given: {at pawn: Tax, seat 1: {tokens: 1}, seat 2: {tokens: 5}}
    do: activate
    expect: {seat 1: {tokens: 0}, seat 2: {tokens: {favor: 3}}}

  - name: Nobody has the most of tokens that nobody holds
    cards: [{name: Prize, type: Special, copies: 2, notes: WA the player with the most Favor tokens gains 2 points}]
    given: {at pawn: Prize, line: [Prize, Payday], ap: 3}
    do: [activate, {expect: {scores: [0, 0]}}, activate, activate]
    expect: {scores: [2, 0]}

  - name: A rule of tokens holds for everyone, wherever its card is
    cards: [{name: Stake, type: Special, notes: "WA each player gains 2 Chip tokens. On your turn, you may spend 2 Chip tokens to gain 1 AP"}]
    given: {at pawn: Stake}
    do: [{expect: {cannot: {use Stake: cannot-pay}}}, activate, end turn, use Stake]
    expect: {turn: 1, ap: 3, tokens: 2, seat 1: {tokens: 0}}

  - name: Tokens score once, however many cards say so
    cards:
      - {name: Scratch, type: Special, notes: WA each opponent gains a Wound token. Each Wound token is worth -1 point}
      - {name: Bite, type: Ally, notes: WA each opponent gains 2 Wound tokens. Each Wound token is worth -1 point}
    given: {at pawn: Bite, discard: [Scratch], deck size: 1}
    do: activate
    expect: {scores: [0, -2]}

  - name: Counters are left by steps off a card, and go to whoever activates it
    cards: [{name: Hoard, type: Ally, notes: "Whenever the Pawn moves off this card, put a Coin token on it. The player who activates this card takes all the tokens"}]
    given: {at pawn: Hoard, ap: 5}
    do: [move toward deck, move toward end, move toward deck, move toward end, activate]
    expect: {tokens: {coin: 2}, counters: {Hoard: 0}}

  - name: A rule can wait for a number of counters, whoever puts them there
    cards: [{name: Fuse, type: Villain, notes: "DL = 2. When this card has 2 counters, discard it and gain 3 points"}]
    given: {at pawn: Tagger, line: [Fuse], counters: {Fuse: {mark: 1}}}
    do: activate
    expect: {discard: [Tagger, Fuse], scores: [3, 0]}

  - name: A count reached as a turn ends falls on the player whose turn it was
    cards: [{name: Timer, type: Trap, notes: "While OTL, at the end of each turn, put a counter on this card. When this card has 2 counters, discard it and lose 3 points"}]
    given: {at pawn: Timer, counters: {Timer: 1}}
    do: end turn
    expect: {discard: [Timer], scores: [-3, 0]}

  - name: A rule that spends what it waits for runs as often as it can
    cards: [{name: Banker, type: Ally, notes: "When you have 2 Favor tokens, lose 2 Favor tokens and gain 3 points"}]
    given: {at pawn: Payday, ready: [Banker], tokens: {favor: 3}}
    do: activate
    expect: {tokens: 1, scores: [6, 0]}
