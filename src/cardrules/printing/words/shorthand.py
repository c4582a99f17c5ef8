"""The card lists' shorthand, spelt out. AP and DL stay: the reference card explains them."""

import re
from collections.abc import Iterator

from cardrules.core.edits import Edit
from cardrules.notes import explain, parse_note
from cardrules.notes.syntax.tree import Node, Phrase, within
from cardrules.notes.syntax.words import ARROWS, Lexeme, scan
from cardrules.notes.vocabulary import AREA_WORDS, CardType

_INITIALS = {
    **AREA_WORDS,
    **{f"{short}S": f"{long}s" for short, long in AREA_WORDS.items()},
    "WA": "when activated",
    "WAOMD": "when activated, an opponent must discard",
    "OTL": "on the Line",
    "IYRA": "into your Ready Area",
    "ML": "Mission Line",
}
_ABBREVIATIONS = {
    "vs": "against",
    "w/": "with",
    "w/o": "without",
    "opp": "opponent",
    "opps": "opponents",
    "opp's": "opponent's",
    "opps'": "opponents'",
    "upto": "up to",
    **dict.fromkeys(ARROWS, "→"),
}
# Where the engine has not read the note, these may mean something else.
_IN_RULES_ONLY = {
    "disc": "discard",
    "yr": "your",
    "ur": "your",
    "u": "you",
    "~": "this card",
    "//": "or",
    "🎲": "roll a die",
}
_POINTS = {"vp", "vps", "pt", "pts"}
_FEMME_FATALE = "Femme Fatale"
_HER_REMINDER = " (When activated, put this card into your Danger Pile or your Seduction Pile.)"
_LETTERS = {card_type.name: card_type for card_type in CardType}

# "Put an Ally on the Line into ..." would seem to put it on the Line.
_GOES_ELSEWHERE = re.compile(
    r" +(?:IYRA|(?:back )?(?:into|under|on (?:the )?(?:top|bottom))|in (?:your|his|their|RA|DP|MP|SP))\b",
    re.I,
)
_KEEPS = re.compile(r"\bkeeps? [^.,;]*$", re.I)
_NUMBER_BESIDE = re.compile(r"(?<=\d)(?=(?:AP|DL)\b)|(?<=\b(?:AP|DL))(?=[-+−]?\d)", re.I)


def spelt_out(text: str, card_type: CardType, is_read: bool) -> Iterator[Edit]:
    """An edit for each piece of shorthand. In a note that is not read, only capitals make initials."""
    lexemes = list(_lexemes(text))
    for at, (_, typed, start, end) in enumerate(lexemes):
        word, after = typed.casefold().removesuffix("."), text[end:]
        initials = typed.upper() if is_read or typed.removesuffix("s").isupper() else ""
        long = _ABBREVIATIONS.get(word) or (_IN_RULES_ONLY.get(word) if is_read else None)
        if initials in ("RQ", "RV") and (is_read or (opens_sentence(text, start) and after[:1] != " ")):
            # What they forbid depends on the card's type.
            long = explain(parse_note(initials), card_type)[0].removesuffix(".")
            if comma := re.match(r" *,| +(?=(?!and\b)\w)", after):
                long, end = f"{long}.\n", end + comma.end()
        elif initials == "FF" or (word.startswith("femme") and word.endswith("fatale")):
            stands_alone = is_read and (stop := re.match(r" *(?:[.;,]|\n|$)(?! *\()", after))
            long = _FEMME_FATALE
            if stands_alone and stop and re.search(r"(?:^|[.;,\n]) *$", text[:start]):
                long, end = f"{long}{_HER_REMINDER}\n", end + stop.end()
        elif initials == "OTL" and _GOES_ELSEWHERE.match(after):
            long = "from the Line"
        elif initials == "IYRA" and _KEEPS.search(text[:start]):
            long = "in your Ready Area"
        elif initials == "WA" and re.match(r" +[\w+~🎲−-]", after):
            long = "when activated,"
        elif word == "disc" and is_read and re.search(r"\b(?:opp\.?|opponent|player) +$", text[:start], re.I):
            long = "discards"
        elif word == "🎲" and is_read and re.match(r" +\w", after):
            long = "roll a die,"
        elif word in _POINTS and is_read:
            long = "point" if at and lexemes[at - 1].typed == "1" else "points"
        elif typed in ("ap", "dl"):
            yield Edit(start, end, typed.upper())
        if (long := long or _INITIALS.get(initials)) and long != typed:
            yield _replacing(text, start, end, long)


def letters_spelt_out(text: str, tree: Node) -> Iterator[Edit]:
    """An edit for each letter that the reader took for a type, as in "a G"."""
    for node in within(tree):
        if isinstance(node, Phrase) and node.end_pos and (card_type := _LETTERS.get(node.sense)):
            letter = re.compile(rf"\b{card_type.letter}(s?)\b", re.I)
            if match := letter.search(text, node.start_pos or 0, node.end_pos):
                yield _replacing(text, *match.span(), card_type.plural if match[1] else card_type.value)


def spaced_out(text: str) -> Iterator[Edit]:
    """An edit for each number that touches its AP or DL."""
    return (Edit(*match.span(), " ") for match in _NUMBER_BESIDE.finditer(text))


def opens_sentence(text: str, at: int) -> bool:
    return bool(re.search(r"""(?:^|[.!?\n•]["”)]*) *\(?$|(?:^|\s)["“]$""", text[:at]))


def article(word: str) -> str:
    return "an" if word[0].lower() in "aeiou" else "a"


def _lexemes(text: str, offset: int = 0) -> Iterator[Lexeme]:
    """Those inside quotes too, as a card may give another a rule."""
    for kind, typed, start, end in scan(text):
        if kind == "quoted":
            yield from _lexemes(typed[1:-1], offset + start + 1)
        else:
            yield Lexeme(kind, typed, offset + start, offset + end)


def _replacing(text: str, start: int, end: int, long: str) -> Edit:
    """The long form, with the capital, the spaces and the article that its place calls for."""
    before = text[:start]
    takes_article = long[0].isupper() or long.startswith("opponent")
    if opens_sentence(text, start):
        long = long[0].upper() + long[1:]
    if before[-1:].isalnum():
        long = f" {long}"
    if text[end : end + 1].isalnum():
        long += " "
    if takes_article and (match := re.search(r"\b([Aa])n? $", before)):
        return Edit(match.start(), end, f"{match[1]}{article(long)[1:]} {long}")
    return Edit(start, end, long)
