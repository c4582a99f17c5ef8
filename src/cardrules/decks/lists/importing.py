"""A card list or a workbook, as the text of deck files. Diagnostics point into the list, not the deck."""

import os
import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from cardrules.core.text import name_key
from cardrules.decks.checking import Findings
from cardrules.decks.checks.entries import FORMAT, TYPES
from cardrules.decks.checks.meaning import Checked
from cardrules.decks.diagnostics import Diagnostic, clipped
from cardrules.decks.lists.checking import Part, check_parts
from cardrules.decks.lists.finding import find_lists
from cardrules.decks.lists.headings import Mappings
from cardrules.decks.reading.decoding import check_length, read_bytes
from cardrules.decks.reading.fields import one_line, whole_number
from cardrules.decks.reading.nodes import Fields, Text
from cardrules.decks.yaml.writing import document

_SPACES = re.compile(r"[^\S\n]+")
_DECK_KEYS = ("author", "version", "description", "back")
_CARD_KEYS = ("name", "type", "tags", "notes", "printed", "flavor", "art", "copies", "table_only")


class Imported(NamedTuple):
    """One list as a deck file. A card with an error is written as it was typed."""

    name: str
    text: str
    cards: int
    moved: list[Checked]  # the cards whose flavor was taken out of their notes
    diagnostics: tuple[Diagnostic, ...]
    pictures_stay: bool  # it has pictures, and they are not in or below the folder that it is for


def import_lists(
    path: str,
    content: bytes | None = None,
    *,
    mappings: Mappings | None = None,
    sheets: Sequence[str] = (),
    as_one: bool = False,
    folder: Path | None = None,
    suggest: bool = True,
) -> tuple[list[Imported], list[Diagnostic]]:
    """The decks in a file, and warnings of the sheets that are left out. Raises `DeckError` if there is none.

    Args:
        content: What the file holds, if it is not to be read.
        sheets: The names of the sheets or lists to take. By default, all that are not hidden.
        as_one: Join the lists into one deck, if they belong together.
        folder: Where the decks will lie, for the paths of their pictures. By default, beside the list.
        suggest: Look for suggestions too, which is slow.
    """
    content = read_bytes(path) if content is None else content
    check_length(path, len(content))
    mappings = mappings or Mappings()
    found = find_lists(path, content, mappings, sheets, is_import=True)
    decks, errors = [], 0
    for lists in [found.lists] if as_one and found.can_be_one_deck else [[each] for each in found.lists]:
        findings, parts = check_parts(lists, found.title, mappings, suggest, is_import=True, errors=errors)
        decks.append(_imported(findings, parts, _way_to(findings.folder, folder)))
        errors = parts[-1].report.errors  # the limit on errors is for the whole file
    return decks, found.left_out


def _way_to(home: Path | None, folder: Path | None) -> Path | None:
    """The path from `folder` down to the list's own. None if the list is not in or below it."""
    if home is None or folder is None:
        return Path()
    home, folder = Path(os.path.realpath(home)), Path(os.path.realpath(folder))
    return home.relative_to(folder) if home.is_relative_to(folder) else None


def _imported(findings: Findings, parts: list[Part], way: Path | None) -> Imported:
    cards, moved = [], []
    about: dict[str, Any] = {key: findings.about[key] for key in _DECK_KEYS if key in findings.about}
    for part in parts:
        # Where the list has a column for flavor, prose in the notes may be a rule that was not understood.
        may_move = not part.report.has_flavor_column
        for index, node in enumerate(part.typed_cards):
            checked = part.cards[index] if index < len(part.cards) else None
            cards.append(_card(node, checked, may_move))
            moved += (
                [checked] if checked and checked.card and checked.rule_text is not None and may_move else []
            )
    pictures = [(owner, key) for owner in (about, *cards) for key in ("art", "back") if key in owner]
    for owner, key in pictures if way and way.parts else ():
        if not PureWindowsPath(owner[key]).anchor and "://" not in owner[key]:
            owner[key] = Path(way or "", *PureWindowsPath(owner[key]).parts).as_posix()
    about |= {"notation": findings.notation} if findings.notation else {}
    text = document({"format": FORMAT, "name": findings.name, **about, "cards": cards})
    diagnostics = _still_true(findings.diagnostics, moved)
    return Imported(findings.name, text, len(cards), moved, diagnostics, bool(pictures) and way is None)


def _still_true(diagnostics: Sequence[Diagnostic], moved: list[Checked]) -> tuple[Diagnostic, ...]:
    """The diagnostics, but for those about flavor that the import has moved."""
    names = {clipped(card.entry.name) for card in moved}
    return tuple(found for found in diagnostics if found.code != "flavor-in-notes" or found.card not in names)


def _typed(node: Fields) -> dict[str, str]:
    return {key.value: value.value for key, value in node.pairs if isinstance(value, Text)}


def _card(node: Fields, checked: Checked | None, may_move: bool) -> dict[str, Any]:
    """A card's values: tidied where they were understood, and otherwise as typed."""
    typed = _typed(node)
    if may_move and checked and checked.card and checked.rule_text is not None:
        typed |= {"notes": checked.rule_text, "flavor": checked.card.flavor}
    values: dict[str, Any] = {key: _SPACES.sub(" ", text) for key, text in typed.items() if text}
    values |= {"name": one_line(typed.get("name", ""))} | ({"art": typed["art"]} if "art" in typed else {})
    if kind := TYPES.get(name_key(typed.get("type", ""))):
        values["type"] = kind.value
    if copies := whole_number(typed.get("copies", "")):
        values["copies"] = copies
    if checked and checked.entry.tags:
        values["tags"] = checked.entry.tags
    if checked and checked.entry.table_only:
        values["table_only"] = True
    unsaid = {"copies": copies == 1, "table_only": typed.get("table_only", "").lower() in ("false", "no")}
    return {key: values[key] for key in _CARD_KEYS if key in values and not unsaid.get(key)}
