"""Advice for things that a note leaves unsaid. Each gap has a section of fillers in grammar/loose.txt."""


class Gap(str):
    """The advice, with the name of its section."""

    section: str

    def __new__(cls, section: str, advice: str) -> "Gap":
        gap = super().__new__(cls, advice)
        gap.section = f"gap: {section}"
        return gap


SAY_WHERE = Gap("where", 'Say where: "on the Line", "in your RA" or "in play"')
WHERE_FROM = Gap("where from", 'Say where from: "on the Line", or "from the deck"')
WHOSE_CARD = Gap("whose card", 'Say where the card to discard is: "from your RA", or "on the Line"')
WHERE_TO = Gap("where to", 'Say where it goes, such as "into your RA"')
HOW_MANY = Gap("how many", 'Say how many cards, and which: "a", "2", "up to 2", "all" or "a random"')
HOW_LONG = Gap("how long", 'Say for how long: "this turn", "until your next turn", or "while in your RA"')
HOW_OFTEN = Gap("how often", 'Say "per turn" or "per game"')
SAY_WHEN = Gap("when", 'Say when it happens: "WA", "at the start of your turn", or "once per turn you may"')
WHICH_CARD = Gap("which card", 'Say which card: "this card", or its name or type')
OF_WHAT = Gap("unit", 'Say of what: "AP" or "cards"')
WHICH_WAY = Gap("which way", 'Say "toward the deck" or "toward the End"')
