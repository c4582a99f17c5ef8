"""What `explain --format json` prints."""

from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from cardrules.decks.checking import Findings
from cardrules.decks.diagnostics import has_errors
from cardrules.notes import Assumption, Note, check_note, explain
from cardrules.notes.reader import glossary_for
from cardrules.notes.vocabulary import CardType

FORMAT = 1


def of_note(text: str) -> dict[str, Any]:
    reading = check_note(text, glossary=glossary_for(text))
    return {
        "format": FORMAT,
        "loads": not reading.errors,
        **_read(text, None if reading.errors else reading.note, None, reading.assumptions),
        "problems": [attrs.asdict(problem) for problem in reading.problems],
    }


def of_decks(decks: Sequence[Findings]) -> dict[str, Any]:
    loads = not any(has_errors(deck.diagnostics) for deck in decks)
    return {"format": FORMAT, "loads": loads, "decks": [_deck(deck) for deck in decks]}


def _deck(findings: Findings) -> dict[str, Any]:
    """Its good cards, and what is wrong with the rest."""
    cards = [
        {
            "name": card.name,
            "type": card.type.value,
            "tags": sorted(card.tags),
            "copies": entry.copies,
            "table_only": card.table_only,
            **_read(card.text, card.note, card.type, assumptions),
        }
        for entry, card, _, assumptions in findings.cards
        if card
    ]
    public = attrs.filters.exclude("source_line", "_offers")
    return {
        "name": findings.name,
        **{key: findings.about.get(key, "") for key in ("author", "version", "description")},
        "cards": cards,
        "diagnostics": [attrs.asdict(found, filter=public) for found in findings.diagnostics],
    }


def _read(
    text: str, note: Note | None, card_type: CardType | None, assumptions: Iterable[Assumption]
) -> dict[str, Any]:
    return {
        "notes": text,
        "reading": [] if note is None else explain(note, card_type),
        "assumptions": [
            {"start": each.start, "end": each.end, "reading": each.reading} for each in assumptions
        ],
        "note": None if note is None else note.to_dict(),
    }
