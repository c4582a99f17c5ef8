format: 1
scenarios:
  - name: Nuclear Ransom costs and scores 5
    given: {at pawn: Nuclear Ransom, danger: [Enemy, Enemy, Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [5, 0]}

  - name: Emilo Largo costs and scores 4
    given: {at pawn: Emilo Largo, danger: [Enemy, Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [4, 0]}

  - name: Fiona Volpe is paid for, and goes straight to the SP
    given: {at pawn: Fiona Volpe, ready: [Action]}
    do: activate
    expect: {seduction: [Fiona Volpe], danger: [], discard: [Action]}

  - name: Assume Identity discards an Aid card in any RA
    given: {at pawn: Assume Identity, ready: [Ally], seat 1: {ready: [Gadget, Woman]}}
    do: [activate, expect: {answers: [Ally, Gadget]}, Gadget]
    expect: {seat 1: {ready: [Woman]}, ready: [Ally]}

  - name: Fire Rockets pays only beside a Vehicle, which is not spent
    given: {line: [Enemy, Vehicle], pawn: 9, ready: [Fire Rockets], ap: 3}
    do: [expect: {cannot: activate}, move toward end, activate, activate, Fire Rockets]
    expect: {ready: [Vehicle], danger: [Enemy]}

  - name: Steal Atomic Bombs costs and scores 3
    given: {at pawn: Steal Atomic Bombs, danger: [Enemy, Enemy, Enemy, Enemy]}
    do: activate
    expect: {danger: [Enemy], scores: [3, 0]}

  - name: Blackout stays in the DP, worth 1
    given: {at pawn: Blackout, line: [Plot 1]}
    do: [activate, expect: {danger: [Blackout], discard: []}, activate]
    expect: {mission: [Plot 1], discard: [Blackout]}

  - name: Radioactive Pill brings an Ally from the Line
    given: {at pawn: Radioactive Pill, line: [Ally, Quarrel, Woman]}
    do: [activate, Quarrel]
    expect: {ready: [Radioactive Pill, Quarrel], line: [Ally, Woman]}

  - name: Mini Flare Device brings an Ally from the Line
    given: {at pawn: Mini Flare Device, line: [Ally, Quarrel, Woman]}
    do: [activate, Quarrel]
    expect: {ready: [Mini Flare Device, Quarrel], line: [Ally, Woman]}

  - name: Mink Glove takes one Woman, from an opponent's RA or the Line
    given: {at pawn: Mink Glove, line: [Domino], seat 1: {ready: [Woman], seduction: [Bond Girl]}}
    do: [activate, expect: {answers: [Domino, Woman]}, Woman]
    expect: {ready: [Woman], line: [Domino], seat 1: {ready: []}}

  - name: Scalding Water pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Scalding Water]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], discard: [Scalding Water]}

  - name: Lock in Sauna pays for an Enemy and not for a Trap
    given: {line: [Enemy, Trap], ready: [Lock in Sauna]}
    do: [expect: {cannot: activate}, move toward deck, activate]
    expect: {danger: [Enemy], discard: [Lock in Sauna]}
