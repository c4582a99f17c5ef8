"""The checks of what is shown and never played: pictures, and a card's printed words."""

import re

import attrs

from cardrules.decks.diagnostics import clipped
from cardrules.decks.model import Card
from cardrules.decks.pictures import PictureError, picture_path
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.report import Report
from cardrules.notes import Glossary, Note, explain, read_note
from cardrules.notes.ast import DangerLevel
from cardrules.notes.vocabulary import CardType

# Two wordings of one rule may differ in these.
_LINKS = {"choose", "then", "they", "to", "if", "that", "is", "done"}
_PARTICULAR = re.compile(r"\d+|(?<=[^.] )[A-Z]\w+")  # a number, or a game noun such as Trap


def check_picture(path: Text | None, report: Report) -> None:
    """A deck plays without its pictures, so a fault is a warning. With no folder, nothing is checked."""
    if path is None or report.source.folder is None:
        return
    try:
        picture_path(report.source.folder, path.value)
    except PictureError as error:
        report.warning(error.code, path, error.message, error.hint)


def check_printed(printed: Text, card: Card, glossary: Glossary, report: Report) -> None:
    if said := other_rule(printed.value, card, glossary):
        message = f'The printed words read as a different rule: "{clipped(said, 200)}"'
        plays = (
            f'plays as: "{clipped(_said(card.note, card.type), 200)}"' if card.note.rules else "has no rule."
        )
        report.warning("printed-differs", printed, message, f"Change them or the notes. The card {plays}")


def other_rule(words: str, card: Card, glossary: Glossary) -> str:
    """What some words say, if they read as a rule that the card does not have. Prose is taken on trust."""
    if card.table_only or words == card.text:
        return ""
    reading = read_note(words, glossary, card.name)
    on_paper, played = reading.note, card.note
    if on_paper.danger_level is None:
        played = _without_level(played)  # the Danger Level has a place of its own on the card
    said, meant = _said(on_paper, card.type), _said(played, card.type)
    if not on_paper.rules or _words(said) == _words(meant):
        return ""
    # Where part of it is prose, the rest of the rule may be there. Then only a wrong particular tells.
    if (on_paper.flavor or reading.errors) and meant and _particulars(said) <= _particulars(meant):
        return ""
    return said


def _without_level(note: Note) -> Note:
    return attrs.evolve(note, rules=tuple(rule for rule in note.rules if not isinstance(rule, DangerLevel)))


def _said(note: Note, kind: CardType) -> str:
    return " ".join(explain(note, kind))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[\w+-]+", text.lower()) if word not in _LINKS]


def _particulars(text: str) -> set[str]:
    return {re.sub("ies$", "y", word).removesuffix("s") for word in _PARTICULAR.findall(text)}
