"""Telling a rule that went wrong from flavor."""

import itertools
import re
from functools import cache

from cardrules.core.text import slips
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.words import Word

_SHORTHAND = {"wa", "waomd", "otl", "iyra", "ap", "dl", "dp", "sp", "mp", "ra", "rq", "rv"}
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
_GAME_NOUNS = {
    "card", "cards", "pawn", "deck", "discard", "discarded", "opponent", "opponents", "player", "players",
    "turn", "turns", "activate", "activated", "activating", "line", "points", "vs", "stolen", "gadget",
    "gadgets", "vehicle", "vehicles", "ally", "allies", "enemy", "enemies", "trap", "traps", "plot", "plots",
    "villain", "villains", "location", "locations", "woman", "women", "aid", "special", "specials", "action",
    "actions", "pile",
}  # fmt: skip
_EVERYDAY = {
    "line",
    "turn",
    "turns",
    "action",
    "special",
    "points",
    "aid",
    "pile",
    "good",
    "work",
    "works",
    "play",
    "effective",
}
_VERBS = {
    "PUT", "MOVE", "RETURN", "TAKE", "DISCARD", "REMOVE", "STEAL", "GIVE", "SWAP", "DRAW", "REVEAL", "SEARCH",
    "CHOOSE", "REARRANGE", "SHUFFLE", "GAIN", "LOSE", "PAY", "COPY", "ACTIVATE", "CANCEL", "COST", "REQUIRE",
    "WORTH", "USE", "MAY", "MUST", "NOT", "ONLY", "TREAT", "IMMUNE", "PROTECT", "COUNT_AS",
}  # fmt: skip
_OTHER_VERBS = {"look", "skip", "skips", "counts", "roll", "if", "unless", "whenever", "becomes"}
_ANCHORS = {
    "coin",
    "die",
    "uses",
    "used",
    "targeted",
    "point",
    "counts",
    "requires",
    "needs",
    "worth",
    "limit",
    "move",
    "moves",
    "moved",
    "activation",
    "agents",
}
_PROVISOS = (
    "when", "whenever", "if", "unless", "while", "whilst", "until", "after", "before", "except", "provided",
    "each time", "every time", "any time", "first time", "next time", "as long as", "so long as",
    "as soon as",
)  # fmt: skip
_RULE_OPENERS = {
    "worth", "costs", "counts", "requires", "needs", "ignore", "ignores", "cannot", "cant", "can", "may",
    "must", "immune", "doubles", "halves", "blocks", "prevents", "cancels", "negates", "protects", "scores",
    "adds", "reduces", "disables", "against", "vs", "versus",
}  # fmt: skip
_RULE_TOPICS = {
    "cost", "costs", "movement", "moves", "effect", "effects", "activation", "score", "scoring", "limit",
    "limits", "penalty", "penalties", "bonus", "bonuses", "requirement", "requirements", "payment",
    "zero", "half", "double",
}  # fmt: skip
_GLUED = re.compile(r"(WA|OTL|IYRA|[DSM]P|RA|AP)[a-z]{2}|[a-z](OTL|IYRA|[DSM]P|RA|AP)\b")
_SAME_FINGER_AS_R = "EDFT"


def _shortened(word: str) -> set[str]:
    """The word with up to two letters left out. Words within two slips of each other share one of these."""
    once = {word[:i] + word[i + 1 :] for i in range(len(word))}
    return {word, *once, *(short[:i] + short[i + 1 :] for short in once for i in range(len(short)))}


@cache
def _by_shortening() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for word in filter(str.isalpha, grammar().words | _SHORTHAND | {"femme", "fatale", "the"}):
        for short in _shortened(word):
            index.setdefault(short, []).append(word)
    return index


def near_words(word: Word) -> list[str]:
    """The words of the language that this may be a slip for, the likeliest first."""
    typed = word.text
    most = 1 if len(typed) <= 3 or typed in grammar().words else 2
    known = {other for short in _shortened(typed[:25]) for other in _by_shortening().get(short, ())}
    found = [(slips(typed, other, most), other) for other in known if other != typed]
    # Swapped letters come first, and capitals suggest shorthand.
    ranked = sorted(
        (
            distance,
            sorted(other) != sorted(typed),
            (other in _SHORTHAND) != word.typed.isupper(),
            other[0] != typed[0],
            other not in _GAME_NOUNS,
            other,
        )
        for distance, other in found
        if distance <= most
    )
    return [entry[-1] for entry in ranked]


def names_the_game(words: list[Word]) -> bool:
    """Whether anything in it is the game's. Without that, "Take it or leave it" would pass for a rule."""
    return has_game_terms(words) or any(word.text in _GAME_NOUNS or word.text in _ANCHORS for word in words)


def has_game_terms(words: list[Word]) -> bool:
    """Whether it holds shorthand, or a phrase that only a rule would."""
    # "Ra" may be a name; "RA" and "ra" are not.
    if any(
        w.typed.lower() in _SHORTHAND
        and not (w.typed.istitle() and len(w.typed) == 2 and len(words) < 4 and w.typed in ("Ra", "Wa"))
        for w in words
    ):
        return True
    text = f" {' '.join(word.text for word in words)} "
    if text.strip() in _LEADS:
        return True
    return any(f" {phrase} " in text for phrase in _GAME_PHRASES) or any(
        w.typed.lower().startswith("femme") and w.text == "wa" for w in words
    )


def is_mangled_shorthand(words: list[Word]) -> bool:
    """Such as "QR" alone, "Fem Fatale" or "LD = 3". "HQ" and "TV" are words in their own right."""
    typed = [word.typed for word in words]
    if (
        len(words) == 1
        and len(letters := typed[0].upper()) in (2, 3)
        and (typed[0].isupper() or len(letters) == 2)
    ):
        if len(letters) == 3:
            return letters in ("RRQ", "RQQ", "RRV", "RVV", "REQ")
        return letters not in ("TV", "HQ", "IQ") and (
            letters in ("QR", "VR")
            or letters[0] == "R"
            or letters[1] == "Q"
            or (letters[0] in _SAME_FINGER_AS_R and letters[1] in "QV")
        )
    if any(map(_GLUED.search, typed)):
        return True
    texts = [word.text for word in words]
    pairs = [a + b for a, b in itertools.pairwise(texts)] + texts
    if any(slips(pair, "femmefatale", 2) <= 2 for pair in pairs) or texts in (["femme"], ["fatale"]):
        return True
    if "=" in texts or (
        any(a in "+-" and b.isdecimal() for a, b in itertools.pairwise(texts)) and len(words) < 5
    ):
        return True
    return any(
        len(w.typed) >= 4 and w.typed.isupper() and min(slips(w.text, s, 1) for s in ("iyra", "waomd")) <= 1
        for w in words
    )


def is_verb(word: str) -> bool:
    """Whether it is a verb that tells of a rule."""
    terminals = grammar().phrases.get(word, ())
    return word not in _EVERYDAY and (word in _OTHER_VERBS or not _VERBS.isdisjoint(terminals))


def reads_like_a_rule(words: list[Word]) -> bool:
    """Whether it is mostly the language's words, with a verb and things of the game, but for one slip."""
    known = grammar().words
    texts = [word.text for word in words if word.text != ","]
    strange = [word for word in words if word.text not in known and word.number is None]
    if len(strange) == 1 and (mended := _mended(strange[0])):
        texts, strange = [mended if text == strange[0].text else text for text in texts], []
    nouns = _GAME_NOUNS.intersection(texts)
    counts = (
        word
        for word, after in zip(words, [*words[1:], None], strict=True)
        if word.text.isdecimal() or (after and after.text in _GAME_NOUNS)
    )
    has_number = any(word.number is not None and word.number < 100 for word in counts)
    if not any(map(is_verb, texts)):
        return (
            not strange and has_number and len(texts) >= 2 and bool(nouns or {"max", "maximum"} & set(texts))
        )
    if not strange:
        return len(texts) >= 3 and bool(
            nouns - _EVERYDAY or has_number or {"only", "use"} <= set(texts) or texts[0] == "cancel"
        )
    return len(nouns) + has_number >= 2 and len(strange) <= len(texts) * 0.35


def proviso_in(words: list[Word]) -> int | None:
    """The index of the first word that starts a trigger or a condition."""
    texts = [word.text for word in words]
    starts = (at for at in range(len(texts)) if {texts[at], *_openings(texts[at:])} & set(_PROVISOS))
    return 0 if texts[:1] == ["once"] and len(texts) > 1 else next(starts, None)


def may_qualify_a_rule(words: list[Word], mid_sentence: bool) -> bool:
    """Whether words that follow a rule may add to it or limit it, as "optional" and "then do it again" do."""
    texts = [word.text for word in words]
    if not texts:
        return False
    if mid_sentence and (proviso_in(words) == 0 or texts[0] in ("but", "not", "only", "or")):
        return True
    return texts[0] in ("then", "repeat") or texts in (["optional"], ["mandatory"], ["reusable"], ["twice"])


def _openings(texts: list[str]) -> tuple[str, str]:
    return " ".join(texts[:2]), " ".join(texts[:3])


def is_shaped_like_a_rule(words: list[Word]) -> bool:
    """Whether a thing of the game follows "when", "if" or a rule's opening verb, whatever else it says."""
    texts = [word.text for word in words]
    things = _GAME_NOUNS - _EVERYDAY
    if (at := proviso_in(words)) is not None and things.intersection(texts[at:]):
        return True
    return bool(texts) and texts[0] in _RULE_OPENERS and bool((things | _RULE_TOPICS) & set(texts[1:]))


def _mended(word: Word) -> str | None:
    near = near_words(word) if len(word.text) >= 4 else []
    return near[0] if near and slips(word.text, near[0]) <= (1 if len(word.text) < 9 else 2) else None
