"""The words of the rules reference card. A test makes sure that they fit."""

REFERENCE_TITLE = "007: how to play"

REFERENCE = (
    (
        "Your turn: 2 action points (AP)",
        "1 AP moves the Pawn one slot, or activates the card beside it. A card’s text beats its type rule.",
    ),
    (
        "Get ready",
        "Aid cards and Women go to your Ready Area. A new Vehicle or Woman pushes out the old. "
        "Specials and Locations act, then are discarded; a Location moves the Pawn anywhere.",
    ),
    (
        "Face danger",
        "Pay a Ready Area card to take an Enemy or a Trap into your Danger Pile. A Gadget paid gives 1 AP. "
        "A Woman paid or pushed out goes to your Seduction Pile.",
    ),
    (
        "Score",
        "Pay its Danger Level (DL) in Danger Pile cards to take a Villain or a Plot into your Mission Pile.",
    ),
    (
        "The Line: 10 cards",
        "Close gaps toward the End, then refill. If no card leaves for two rounds, discard the End card.",
    ),
    (
        "When the deck runs out",
        "The most DL in a Mission Pile wins. The largest Seduction Pile takes the minor victory.",
    ),
)
