"""Whether words speak of the game at all."""

from functools import cache

from cardrules.core.files import data_folder
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import COUNTER_WORDS, SHORTHAND, TOKEN_WORDS

# These make a piece with no reading an error, so they never grow: a note that once loaded must go on loading.
_GAME_PHRASES = (
    "when activated", "when discarded", "ready area", "danger pile", "mission pile", "seduction pile",
    "danger level", "action point", "action points", "discard pile", "mission line", "enemy agent card",
    "femme fatale", "next turn", "this turn", "per turn", "extra turn", "to activate", "move pawn",
    "be discarded", "is discarded", "be activated", "is activated", "pawn lands", "pawn moves",
    "pawn passes", "top card", "on your turn", "end your turn",
    "go again", "roll again", "another go", "once only", "opponents choice", "not stack",
    "stays in play", "your score", "at game end", "at end of game",
    "costs nothing", "movement cost", "movement costs", "movement is", "opponent does", "opponents do",
)  # fmt: skip
_LEADS = ("heads", "tails", "on heads", "on tails", "if heads", "if tails", "otherwise", "ties")
_ANCHORS = {
    "coin", "die", "uses", "used", "targeted", "point", "counts", "requires", "needs", "worth", "limit",
    "move", "moves", "moved", "activation", "agents", "vp", "bid", "bids", "bidder", "winner", "win", "wins",
    "dice",
}  # fmt: skip


@cache
def word_list(name: str) -> frozenset[str]:
    """A section of grammar/word-lists.txt."""
    content = (data_folder("grammar") / "word-lists.txt").read_text(encoding="utf-8")
    section = content.split(f"\n== {name}\n")[1].split("\n\n")[0]
    return frozenset(section.split())


def names_the_game(words: list[Word]) -> bool:
    """Whether anything in it is the game's. Without that, "Take it or leave it" would pass for a rule."""
    return has_game_terms(words) or any(
        w.text in _ANCHORS
        or w.text.removesuffix("s") in COUNTER_WORDS | TOKEN_WORDS
        or w.text in word_list("nouns")
        for w in words
    )


def has_game_terms(words: list[Word]) -> bool:
    """Whether it holds shorthand, or a phrase that only a rule would."""
    # "Ra" may be a name; "RA" and "ra" are not.
    if any(w.typed.lower() in SHORTHAND and not (len(words) < 4 and w.typed in ("Ra", "Wa")) for w in words):
        return True
    text = f" {' '.join(word.text for word in words)} "
    if text.strip() in _LEADS or any(f" {phrase} " in text for phrase in _GAME_PHRASES):
        return True
    return any(w.typed.lower().startswith("femme") and w.text == "wa" for w in words)
