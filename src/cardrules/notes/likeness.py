"""Telling a rule that went wrong from flavor."""

from functools import cache

from cardrules.core.text import slips
from cardrules.notes.grammar import grammar
from cardrules.notes.words import Word

_SHORTHAND = {"wa", "waomd", "otl", "iyra", "ap", "dl", "dp", "sp", "mp", "ra", "rq", "rv"}
_GAME_PHRASES = (
    "when activated", "when discarded", "ready area", "danger pile", "mission pile", "seduction pile",
    "danger level", "action point", "action points", "discard pile", "mission line", "enemy agent card",
    "femme fatale", "next turn", "this turn", "per turn", "extra turn", "to activate", "move pawn",
)  # fmt: skip
_GAME_NOUNS = {
    "card", "cards", "pawn", "deck", "discard", "discarded", "opponent", "opponents", "player", "players", "turn",
    "activate", "activated", "activating", "line", "points", "vs", "stolen", "gadget", "gadgets", "vehicle",
    "vehicles", "ally", "allies", "enemy", "enemies", "trap", "traps", "plot", "plots", "villain", "villains",
    "location", "locations", "woman", "aid", "special", "action", "pile",
}  # fmt: skip
_VERBS = {
    "PUT", "MOVE", "RETURN", "TAKE", "DISCARD", "REMOVE", "STEAL", "GIVE", "SWAP", "DRAW", "REVEAL", "SEARCH",
    "CHOOSE", "REARRANGE", "SHUFFLE", "GAIN", "LOSE", "PAY", "COPY", "ACTIVATE", "CANCEL", "COST", "REQUIRE",
    "WORTH", "USE", "MAY", "MUST", "NOT", "ONLY", "TREAT", "IMMUNE",
}  # fmt: skip
_OTHER_VERBS = {"look", "skip", "skips", "counts", "roll", "if", "unless", "whenever"}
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
    most = 1 if len(typed) <= 3 else 2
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
        return letters != "TV" and (
            letters in ("QR", "VR")
            or letters[0] == "R"
            or (letters[0] in _SAME_FINGER_AS_R and letters[1] in "QV")
        )
    texts = [word.text for word in words]
    pairs = [a + b for a, b in zip(texts, texts[1:], strict=False)] + texts
    if any(slips(pair, "femmefatale", 2) <= 2 for pair in pairs) or texts in (["femme"], ["fatale"]):
        return True
    if (
        "=" in texts
        or any(a in "+-" and b.isdecimal() for a, b in zip(texts, texts[1:], strict=False))
        and len(words) < 5
    ):
        return True
    return any(
        len(w.typed) >= 4 and w.typed.isupper() and min(slips(w.text, s, 1) for s in ("iyra", "waomd")) <= 1
        for w in words
    )


def reads_like_a_rule(words: list[Word]) -> bool:
    """Whether it is mostly the language's words, with a verb and things of the game, after mending slips."""
    known = grammar().words
    texts = [
        w.text
        if w.text in known or w.number is not None or len(w.text) < 4
        else next(iter(near_words(w)[:1]), w.text)
        if _is_one_slip(w)
        else w.text
        for w in words
        if w.text != ","
    ]
    nouns = {text for text in texts if text in _GAME_NOUNS}
    has_verb = any(
        text in _OTHER_VERBS or _VERBS.intersection(grammar().phrases.get(text, ())) for text in texts
    )
    strange = sum(text not in known and not text.isdecimal() for text in texts)
    has_number = any(word.text.isdecimal() and len(word.text) <= 2 for word in words)
    if not has_verb:
        return (
            strange == 0 and has_number and len(texts) >= 2 and bool(nouns or {"max", "maximum"} & set(texts))
        )
    if strange == 0:
        return len(texts) >= 3 and bool(nouns or has_number or "only" in texts)
    return len(nouns) + has_number >= 2 and strange <= len(texts) * 0.3


def _is_one_slip(word: Word) -> bool:
    near = near_words(word)
    return bool(near) and slips(word.text, near[0]) <= (1 if len(word.text) < 7 else 2)
