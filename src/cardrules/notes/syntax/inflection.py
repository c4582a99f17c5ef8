"""The endings of English verbs, so that a lexicon needs only one form of each."""

_IRREGULAR = {
    "take": "taken", "steal": "stolen", "throw": "thrown", "give": "given", "put": "put", "pay": "paid",
    "spend": "spent", "lose": "lost", "get": "got", "send": "sent", "draw": "drawn", "choose": "chosen",
    "catch": "caught", "bring": "brought", "blow": "blown", "hide": "hidden", "stick": "stuck", "win": "won",
    "shoot": "shot", "sweep": "swept", "dig": "dug", "beat": "beaten", "buy": "bought", "swap": "swapped",
    "skip": "skipped", "copy": "copied", "cancel": "cancelled",
}  # fmt: skip
_BASES = {past: base for base, past in _IRREGULAR.items() if past != base} | {
    "took": "take", "threw": "throw", "gave": "give", "chose": "choose", "drew": "draw", "blew": "blow",
}  # fmt: skip
_ENDINGS = (
    ("ing", ""),
    ("ing", "e"),
    ("ies", "y"),
    ("es", ""),
    ("s", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ied", "y"),
)


def bases(word: str) -> list[tuple[str, str]]:
    """What the word may be a form of, each with that form's ending: "s", "ed" or "ing"."""
    found = [(_BASES[word], "ed")] if word in _BASES else []
    for ending, rest in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            form = "s" if ending.endswith("s") else ending.replace("ied", "ed")
            found.append((stem + rest, form))
            if form != "s" and not rest and stem[-1] == stem[-2]:  # "nabbed"
                found.append((stem[:-1], form))
    return found


def inflected(verb: str, form: str) -> str:
    """The verb with "s" or "ed". For "ing" it stays as it is, since rules are in the plain present."""
    if form == "ed":
        return _IRREGULAR.get(verb) or verb.removesuffix("e") + "ed"
    if form == "s":
        return {"have": "has", "copy": "copies"}.get(verb) or verb + "e" * verb.endswith(
            ("o", "ch", "ss")
        ) + "s"
    return verb
