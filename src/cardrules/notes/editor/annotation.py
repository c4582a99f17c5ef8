"""A note's words by role, with its reading, its assumptions and its problems."""

from collections.abc import Iterator, Sequence
from typing import overload

import attrs

from cardrules.notes.explaining import explain
from cardrules.notes.note import Note
from cardrules.notes.problems.problem import Problem
from cardrules.notes.problems.survey import Survey, Verdict
from cardrules.notes.reader import check_note
from cardrules.notes.reading.assumptions import Assumption
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.parser import SKIPPED, Effort
from cardrules.notes.syntax.tree import Node, Phrase, children, name
from cardrules.notes.vocabulary import CardType

# The role of all that a rule of the grammar holds, unless a rule inside it has its own.
_ROLES = {
    "trigger": "moment ends_turn_at",
    "condition": "proviso rolled HEADS TAILS IF_DONE IF_NOT_DONE IF_RIGHT IF_WRONG",
    "verb": "verb MAY MUST NOT WOULD BE CAN_ONLY MUST_ALSO CHOOSE_ONE",
    "cards": "cards kinds",
    "player": "seat leader",
    "place": "place region where home to PAWN TOWARD_END TOWARD_DECK",
    "amount": "quantity amount most turns level_of NUMBER",
    "time": "uses THIS_TURN NEXT_TURN UNTIL_NEXT_TURN THROUGH_NEXT_TURN FOR_GOOD EACH_TURN ON_YOUR_TURN",
}
_ROLE_OF = {part: role for role, parts in _ROLES.items() for part in parts.split()}
_LEFTOVERS = {Verdict.REMINDER: "reminder", Verdict.FLAVOR: "flavor"}


@attrs.frozen
class Span:
    """A run of a note's text, and what it does there.

    Attributes:
        start: Where it begins.
        end: Where it ends.
        role: One of `trigger`, `condition`, `verb`, `cards`, `player`, `place`, `amount`, `time`, `link`,
            `skipped`, `reminder`, `flavor` and `unread`. Later releases may add more.
    """

    start: int
    end: int
    role: str


@attrs.frozen
class Annotation(Sequence[Span]):
    """All that is known of a note. It is also the sequence of its spans.

    Attributes:
        spans: Its words by role, in order, none overlapping another.
        note: What it means, or None if it has an error.
        reading: A sentence of plain English for each rule that could be read.
        assumptions: What it leaves unsaid, and how that was read.
        problems: Its errors and warnings.
    """

    spans: tuple[Span, ...]
    note: Note | None
    reading: tuple[str, ...]
    assumptions: tuple[Assumption, ...]
    problems: tuple[Problem, ...]

    @overload
    def __getitem__(self, index: int) -> Span: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Span]: ...
    def __getitem__(self, index: int | slice) -> Span | Sequence[Span]:
        return self.spans[index]

    def __len__(self) -> int:
        return len(self.spans)


def annotate(
    text: str, card_type: CardType | None, glossary: Glossary | None, own_name: str | None, suggest: bool
) -> Annotation:
    found = check_note(text, card_type, glossary, own_name, None if suggest else Effort(0))
    spans = () if found.survey is None else _apart(_spans(found.survey))
    note = None if found.errors else found.note
    return Annotation(spans, note, explain(found.note, card_type), found.assumptions, found.problems)


def _spans(survey: Survey) -> Iterator[Span]:
    for said in survey.finder.said:
        roles = dict(_roles(said.parse.tree, "link"))
        phrases = said.parse.phrases
        for at, phrase in enumerate(phrases):
            # A small word that the tree leaves out goes with what it leads to.
            later = (roles[id(each)] for each in phrases[at:] if id(each) in roles)
            role = "skipped" if phrase.sense in SKIPPED else next(later, "link")
            if phrase.end_pos and any(map(str.isalnum, survey.text[phrase.start_pos : phrase.end_pos])):
                yield Span(phrase.start_pos or 0, phrase.end_pos, role)
    for leftover in survey.leftovers:
        yield Span(*leftover.span(survey.text), _LEFTOVERS.get(leftover.verdict, "unread"))


def _roles(node: Node, role: str) -> Iterator[tuple[int, str]]:
    role = "trigger" if name(node) == "proviso" and is_trigger(node) else _ROLE_OF.get(name(node), role)
    if isinstance(node, Phrase):
        yield id(node), role
    for part in children(node):
        yield from _roles(part, role)


def _apart(spans: Iterator[Span]) -> tuple[Span, ...]:
    """Shorthand and idioms stand for several phrases at one place. The first of them gives the role."""
    kept: list[Span] = []
    for each in sorted(spans, key=lambda each: each.start):
        start = max(each.start, kept[-1].end if kept else 0)
        if start < each.end:
            kept.append(Span(start, each.end, each.role))
    return tuple(kept)
