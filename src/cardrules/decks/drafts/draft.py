"""The keys and values of a deck file, whether or not it loads."""

import re
from collections.abc import Mapping

from cardrules.decks.checks.comments import check_comments
from cardrules.decks.checks.entries import CARD_KEYS, DECK_KEYS, DeckEntry, read_deck
from cardrules.decks.diagnostics import DeckError, Diagnostic
from cardrules.decks.reading.fields import key_word
from cardrules.decks.reading.nodes import Fields, Items, Node, Text, tidy
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.reader import read_yaml

Values = dict[str, str]


class Draft:
    """A deck file's structure. Its notes are not read yet, so this is quick. Bad content never raises.

    Attributes:
        source: The file.
        root: Its top keys; None if it is not YAML, or had to be mended to be read, and so cannot be edited.
        values: The deck's own keys, as text.
        cards: Each card's keys, as text. An unknown key is there as it was written, and an empty one is not.
        diagnostics: What is wrong with the keys and values.
        list_diagnostics: If it was made from a card list, what is wrong with that.
    """

    def __init__(self, source: Source, list_diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        self.source, self.entry, self.list_diagnostics = source, DeckEntry(), list_diagnostics
        self.root: Fields | None = None
        self.values: Values = {}
        report = Report(source, most_errors=None)
        try:
            root = read_yaml(report, DECK_KEYS | CARD_KEYS)
            self.entry = read_deck(root, report)
            if isinstance(root, Fields) and not report.mended:
                check_comments(root, self.entry.cards, report)
                self.root, self.values = root, _values(root, DECK_KEYS)
        except DeckError:
            pass  # the report holds the reason for stopping
        self.values.pop("cards", None)
        self.entries = self.entry.cards if self.root else []
        self.cards = [_values(entry.node, CARD_KEYS) for entry in self.entries]
        self.diagnostics = report.diagnostics
        self.can_be_fixed = bool(report.fixes)


def proper_key(key: Text, known: Mapping[str, str]) -> str:
    return known.get(key_word(key.value), key.value)


def stored(key: str, value: str) -> str:
    """What a draft gives back for a value that was written into it."""
    if key == "tags":
        return ", ".join(filter(None, map(tidy, re.split("[,;]", value))))
    return re.sub(r"[^\S\n]", " ", tidy(re.sub(r"\r\n?", "\n", value)))


def _values(node: Fields, known: Mapping[str, str]) -> Values:
    found: Values = {}
    for key, value in (*node.pairs, *node.merged):
        name = proper_key(key, known)
        found.setdefault(name, "" if name == "cards" else stored(name, _as_text(value)))
    return {key: text for key, text in found.items() if text or key not in known}


def _as_text(node: Node) -> str:
    if isinstance(node, Text):
        return "" if node.is_blank else node.value
    if isinstance(node, Items):
        return ", ".join(map(_as_text, node.items))
    return "\n".join(f"{key.value}: {_as_text(value)}" for key, value in node.pairs)
