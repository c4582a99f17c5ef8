"""What a report's figures leave out."""

from cardrules.analysis.figures import Figures, Figures007
from cardrules.analysis.output.wording import a_few


def caveats_of(figures: Figures) -> tuple[str, ...]:
    if not isinstance(figures, Figures007):
        return ("The bots all react at one speed and never forget a pile. People do neither.",)
    warned = list(dict.fromkeys(warning.card or warning.deck for warning in figures.warnings))
    unused = [card.name for card in figures.cards if card.verdict == "unused"]
    caveats = [
        figures.table_only and f"Table-only, and so played as blanks: {', '.join(figures.table_only)}.",
        warned and f"Played despite warnings, which `cardrules validate` explains: {a_few(warned)}.",
        unused and f"The bots could have used these rules and never chose to: {a_few(unused)}.",
        any(seat.bot == "random" for seat in figures.seats)
        and "Random bots do not try to win, so these figures say little about balance.",
        "Worth is what a rule gives the player who activates the card, whatever its type and DL give. It "
        "leaves out a card that is put or stolen without being activated.",
        "The bots look about a turn ahead. They undervalue peeking, reordering and long combinations, "
        "do not play for the minor victory, and cannot bluff, make deals or tell what is fun.",
    ]
    return tuple(caveat for caveat in caveats if isinstance(caveat, str))
