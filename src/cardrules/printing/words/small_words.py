"""The small words, commas and capitals that a note in shorthand leaves out.

Each function offers edits that are guesses. The caller keeps those with which the note reads the same.
"""

import itertools
import re
from collections.abc import Iterator

from cardrules.core.edits import Edit
from cardrules.notes.syntax.parser import Parse
from cardrules.notes.syntax.tree import Node, children, name, span, within
from cardrules.notes.vocabulary import CardType, as_printed
from cardrules.printing.words.shorthand import article, opens_sentence

Choice = tuple[Edit, ...]  # ways to make one change, likeliest first

_AREAS = {"READY", "DANGER", "MISSION", "SEDUCTION"}
_PREPOSITIONS = {"in", "into", "from", "to", "on", "onto", "of", "at", "by", "toward", "towards", "under"}
_BEFORE_A_NOUN = _PREPOSITIONS | {"vs", "against", "activating", "if", "unless", "for", "with", "has", "have"}
_BEFORE_A_SUBJECT = {"", "wa", "activated", "if", "when", "whenever", "unless", "then", "and", "otl", "turn"}
_KINDS = "|".join([*CardType, "aid", "danger(?= card)", "[GXZWETPVLS]"])
_ONE_CARD = re.compile(rf"(?:{_KINDS})\b(?! (?:agent )?cards| agents)", re.I)
_AREA = re.compile(r"(?:RA|DP|MP|SP|Ready Area|(?:Danger|Mission|Seduction) Pile)\b", re.I)
_SET_PHRASES = {
    re.compile(r"\b(?:flip|toss) (?=coin\b)|\broll (?=die\b)", re.I): "a ",
    re.compile(r"\b(?:at|draw|reveal|discard) (?=(?:next|top|bottom) (?!turn)|rest\b)", re.I): "the ",
    re.compile(r"\b(?:at|until) (?=(?:start|end) of (?:each|your|the|every)\b)", re.I): "the ",
}
_PLAIN_WORDS = {"activate", "activated", "card", "cards", "discarded", "opponent", "opponents", "turn"}


def missing_words(text: str, tree: Node) -> Iterator[Choice]:
    """What English cannot do without, as in "put [a] Gadget into [your] Ready Area"."""
    verbs = {where[1] for node in within(tree) if name(node) == "verb" and (where := span(node))}
    for node in within(tree):
        if not (where := span(node)):
            continue
        start, before, parts = where[0], _word_before(text, where[0]), [name(n) for n in children(node)]
        rest, follows_a_verb = text[start:], len(text[:start].rstrip(" ")) in verbs
        is_bare = follows_a_verb or before in _BEFORE_A_NOUN | _BEFORE_A_SUBJECT
        if name(node) == "cards" and parts[0] == "kinds" and (follows_a_verb or before in _BEFORE_A_NOUN):
            if match := _ONE_CARD.match(rest):
                yield _inserting(start, article(match[0]))
        elif name(node) == "place" and before in _PREPOSITIONS:
            if parts[0] in _AREAS and _AREA.match(rest):
                yield _inserting(start, "your", "their", "any")
            elif re.match(r"(?:discard|deck|(?:mission )?line|ml)\b", rest, re.I):
                yield _inserting(start, "the")
            elif match := re.match(r"opp(?:onent)?'?s(?= (?:\w\w|\w+ (?:area|pile))\b)", rest, re.I):
                yield (Edit(start, start + match.end(), "an opponent's"),)
        elif name(node) == "PAWN" and is_bare and re.match(r"pawn\b(?! *[→=:-])", rest, re.I):
            yield _inserting(start, "The" if opens_sentence(text, start) else "the")
        elif name(node) == "seat" and is_bare and re.match(r"opp(?:onent)?\b(?!'| *:)", rest, re.I):
            word = "the" if re.search(r"\b(?:opp|waomd)", text[:start], re.I) else "an"
            word = word.title() if opens_sentence(text, start) else word
            yield (
                Edit(start, start + 1, f"{word} o")
                if rest[3:4].isalpha()
                else Edit(start, start, f"{word} "),
            )
        elif name(node) == "moment" and re.match(r"when activated +\w", rest, re.I):
            yield (Edit(where[1], where[1], ","),)
    first, last = span(tree) or (0, 0)
    for pattern, word in _SET_PHRASES.items():
        yield from ((Edit(match.end(), match.end(), word),) for match in pattern.finditer(text, first, last))


def full_clauses(text: str, tree: Node) -> Iterator[Choice]:
    """What makes a sentence of a telegram, as in "While [this card is] on the Line[,] ..."."""
    for node in within(tree):
        if not (where := span(node)):
            continue
        (start, end), parts = where, [name(part) for part in children(node)]
        if name(node) == "step" and "clause" in parts:
            yield from _commas(text, node)
        elif name(node) in ("HEADS", "TAILS") and opens_sentence(text, start):
            yield from [(Edit(end, end, ":"),)] if re.match(r" +[\w+−-]", text[end:]) else ()
        elif name(node) == "proviso":
            yield from _missing_verb(text, node)
        elif name(node) == "clause" and parts[0] == "verb" and "object" not in parts:
            if match := re.match(r"(?:put|place|discard) (?=(?:in|into|from|to|iyra)\b)", text[start:], re.I):
                yield _inserting(start + match.end(), "this card")
            elif text.startswith("worth ", start) and not opens_sentence(text, start):
                yield _inserting(start, "it is")
        elif name(node) == "cards" and parts[0] == "NUMBER":
            if match := re.match(r"(\d+) (?=from\b)", text[start:]):
                yield _inserting(start + match.end(), "card" if match[1] == "1" else "cards")
        elif name(node) == "source" and re.match(r" +(?:IYRA|into)\b", text[end:], re.I):
            yield from ((Edit(*m.span(), "from"),) for m in re.finditer(r"\bin(?= +$)", text[:start], re.I))


def usual_capitals(text: str, parse: Parse) -> Iterator[Edit]:
    """Capitals for the game's own terms, and for nothing else in mid-sentence."""
    verbs = {id(part) for node in within(parse.tree) if name(node) == "verb" for part in children(node)}
    first, last = span(*parse.phrases) or (0, 0)
    phrases = [phrase for phrase in parse.phrases if phrase.end_pos]
    for match in re.compile(r"\b[A-Za-z][a-z]{2,}\b").finditer(text, first, last):
        word, start = match[0].lower(), match.start()
        phrase = next((p for p in phrases if (p.start_pos or 0) <= start < (p.end_pos or 0)), None)
        sense = phrase.sense if phrase else ""
        if sense in ("NAME", "TAG", "MARK", "QUOTED"):
            continue
        is_a_verb = id(phrase) in verbs and word in str(phrase).split()
        if sense in CardType.__members__ or sense == "AID" or word == "pawn":
            usual = "Agent" if word == "agent" else as_printed(word)
            if usual.istitle() or word in _PLAIN_WORDS:
                yield Edit(*match.span(), usual)
        elif (word in _PLAIN_WORDS or is_a_verb) and re.search(r"[\w,] +$", text[:start]):
            yield Edit(*match.span(), word)


def _commas(text: str, step: Node) -> Iterator[Choice]:
    """After each trigger or condition that leads up to a clause."""
    for lead, following in itertools.pairwise(children(step)):
        if name(lead) == "clause":
            return
        (start, end), (next_start, _) = span(lead) or (0, 0), span(following) or (0, 0)
        names = {name(lead), name(following)}
        is_a_lead = names <= {"proviso", "moment", "clause"} and " " in text[start:end]
        if is_a_lead and text[end:next_start].isspace() and not text.startswith("then", next_start):
            yield (Edit(end, end, ","),)


def _missing_verb(text: str, proviso: Node) -> Iterator[Choice]:
    clause = children(proviso)[-1]
    parts = [name(part) for part in children(clause)]
    start, end = span(proviso) or (0, 0)
    pattern = r"(?:while|if|when|unless|as long as) (?:([\w' .]+?) )??((?:OTL|in|on)\b)"
    match = re.compile(pattern, re.I).match(text, start, end)
    if not match or "verb" in parts or re.search(r"\b(?:is|are|there)\b|'s\b", match[0], re.I):
        return
    if match[1] and "subject" in parts:
        is_plural = re.search(r"\b(?:[2-9]|cards|women)\b", match[1], re.I) or any(
            each.plural in match[1].title() for each in CardType
        )
        yield _inserting(match.start(2), "are" if is_plural else "is")
    elif not match[1] and (match[2].upper() == "OTL" or opens_sentence(text, start)):
        yield _inserting(match.start(2), "this card is")


def _inserting(at: int, *words: str) -> Choice:
    return tuple(Edit(at, at, f"{word} ") for word in words)


def _word_before(text: str, at: int) -> str:
    """In lower case. It is empty after a mark of punctuation."""
    match = re.search(r"([\w']+)\.? +$" if text[:at].lower().endswith("vs. ") else r"([\w']+) +$", text[:at])
    return match[1].lower() if match else ""
