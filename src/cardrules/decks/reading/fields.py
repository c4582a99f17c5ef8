"""Reading keys and values out of nodes, with a diagnostic for each that is wrong."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import NamedTuple

from cardrules.core.text import listed, name_key, nearest, printable
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.nodes import Fields, Items, Node, Text
from cardrules.decks.reading.report import Report

# A card list has its own wording of this hint, in lists/report.py.
DELETE_THE_CHARACTER = "Delete it. In double quotes, write a backslash twice."

_YES_NO = {"true": True, "yes": True, "false": False, "no": False}


class Field(NamedTuple):
    """A key as it was written, and its value."""

    key: Text
    value: Node


def spellings(*keys: str, **others: str) -> dict[str, str]:
    """A table for `read_fields`: the keys, and other spellings that are taken for them."""
    return {key: key for key in keys} | others


def key_word(key: str) -> str:
    """A key without regard to its letter case, or to how its words are joined."""
    return "_".join(key.lower().replace("-", " ").split())


def read_fields(
    node: Fields, known: Mapping[str, str], report: Report, advice: Mapping[str, str] | None = None
) -> dict[str, Field]:
    """The fields by their proper keys. Unknown and repeated keys are errors; `advice` has hints for some.

    A misspelt key is then read as the key it resembles, so that one slip gives one error.
    """
    fields: dict[str, Field] = {}
    misspelt: dict[str, Field] = {}
    for key, value in node.pairs:
        word = key_word(key.value)
        if word not in known:
            hint = (advice or {}).get(word)
            if not hint and (near := nearest(word, known)):
                hint = f'Did you mean "{known[near]}"?'
                misspelt[known[near]] = Field(key, value)
            elif not hint and node.inline and isinstance(value, Text) and not value.value:
                hint = "Between braces a comma ends the text. Put text with a comma in quotes."
            hint = hint or f"The keys here are {listed(dict.fromkeys(known.values()))}."
            report.error("unknown-key", key, f"Unknown key {quoted(key.value)}", hint)
        elif first := fields.get(known[word]):
            message = f'"{known[word]}" is given twice; the first is on line {report.line_of(first.key)}'
            hint = 'Keep one of them. If a new entry begins here, start its first line with "- ".'
            report.error("repeated-key", key, message, hint)
        else:
            fields[known[word]] = Field(key, value)
    for key, value in node.merged:
        if proper := known.get(key_word(key.value)):
            fields.setdefault(proper, Field(key, value))
        else:
            report.error("unknown-key", key, f"Unknown key {quoted(key.value)}", 'It is merged in by "<<".')
    return misspelt | fields


def wrong_kind(node: Node, wanted: str, report: Report, hint: str) -> None:
    """Report that `node` is not what `wanted` says, such as '"cards" should be a list'."""
    if isinstance(node, Text):
        found = quoted(node.value) if node.value else "empty"
    else:
        found = "a list" if isinstance(node, Items) else "a set of keys"
    report.error("wrong-kind", node, f"{wanted}, but this is {found}", hint)


def read_text(field: Field, report: Report) -> Text | None:
    """The field's text, or None after an error."""
    key, node = field
    if not isinstance(node, Text):
        hint = "Put it in double quotes." if node.inline else "Write it as one text, right after the colon."
        wrong_kind(node, f"{quoted(key.value)} should be text", report, hint)
        return None
    if not node.value.isprintable() and (odd := next((c for c in node.value if printable(c) != c), None)):
        message = f"{quoted(key.value)} holds the control character {printable(odd)}"
        report.error("bad-character", node, message, DELETE_THE_CHARACTER)
        return None
    return node


def one_line(text: str) -> str:
    """Text with single spaces, and its accents in the one form that compares equal."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def within_length(node: Text, what: str, most: int, report: Report) -> bool:
    if len(node.value) > most:
        message = f"This {what} has {len(node.value):,} characters, and the limit is {most:,}"
        report.error("too-long", node, message, "Shorten it.")
    return len(node.value) <= most


def whole_number(text: str) -> int | None:
    """The number in `text`, if that is all it holds. A spreadsheet's `2.0` is 2."""
    found = re.fullmatch(r"\+?([0-9]{1,30})(?:\.0{1,2})?", unicodedata.normalize("NFKC", text[:40]))
    return int(found[1]) if found else None


def read_yes_no(field: Field, report: Report) -> bool:
    node = read_text(field, report)
    if node is None or node.is_blank:
        return False
    if node.value.lower() not in _YES_NO:
        wrong_kind(node, f"{quoted(field.key.value)} should be true or false", report, "Write one of those.")
    return _YES_NO.get(node.value.lower(), False)


def suggestion(typed: str, choices: Collection[str], otherwise: str) -> str:
    near = nearest(name_key(typed[:100]), choices)
    return f'Did you mean "{near}"?' if near else otherwise
