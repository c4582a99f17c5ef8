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

_SAID_BY_DEFAULT = {"when", "activated"}  # of an effect whose trigger may lie in the prose around it


def check_picture(path: Text | None, report: Report) -> None:
    """A deck plays without its pictures, so a fault is a warning. With no folder, nothing is checked."""
    if path is None or report.source.folder is None:
        return
    try:
        picture_path(report.source.folder, path.value)
    except PictureError as error:
        report.warning(error.code, path, error.message, error.hint)


def check_printed(printed: Text, card: Card, glossary: Glossary, report: Report) -> None:
    """Warn if the words on paper read as a rule that the card does not have. Prose is taken on trust."""
    if card.table_only or printed.value == card.text:
        return
    reading = read_note(printed.value, glossary, card.name)
    on_paper, played = reading.note, card.note
    if on_paper.danger_level is None:
        played = _without_level(played)  # the Danger Level has a place of its own on the card
    if not on_paper.rules or _said(on_paper, card.type) == _said(played, card.type):
        return
    is_partly_prose = bool(on_paper.flavor or reading.errors)
    if is_partly_prose and _words(on_paper, card.type) - _SAID_BY_DEFAULT <= _words(played, card.type):
        return  # the rest of the rule may be in the prose
    message = f'The printed words read as a different rule: "{clipped(_said(on_paper, card.type), 200)}"'
    plays = f'plays as: "{clipped(_said(card.note, card.type), 200)}"' if card.note.rules else "has no rule."
    report.warning("printed-differs", printed, message, f"Change them or the notes. The card {plays}")


def _without_level(note: Note) -> Note:
    return attrs.evolve(note, rules=tuple(rule for rule in note.rules if not isinstance(rule, DangerLevel)))


def _said(note: Note, kind: CardType) -> str:
    return " ".join(explain(note, kind))


def _words(note: Note, kind: CardType) -> set[str]:
    return set(re.findall(r"\w+", _said(note, kind).lower()))
