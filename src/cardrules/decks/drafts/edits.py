"""Edits to a draft. Each changes only the characters that it must, so comments, order and layout stay.

The edited file is read again, and refused unless it holds exactly what was meant.
"""

import re
from collections.abc import Mapping, Sequence

from cardrules.core.edits import Edit, edited
from cardrules.core.errors import CardRulesError
from cardrules.decks.checks.entries import CARD_KEYS, DECK_KEYS
from cardrules.decks.drafts.draft import Draft, Values, proper_key, stored
from cardrules.decks.reading.nodes import Fields, Items, Node, Text
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.writing import double_quoted, last_character, rewrite, scalar

_ALIAS = re.compile(r"\s*:\s*(\*[^\s,\]}]+)")
_LITERALS = {"copies": "[1-9][0-9]*", "table_only": "true|false"}
_ORDER = list(dict.fromkeys([*CARD_KEYS.values()]))
_DECK_ORDER = list(dict.fromkeys([*DECK_KEYS.values()]))


class DraftError(CardRulesError):
    """An edit cannot be made safely."""


def with_values(draft: Draft, card: int | None, changes: Values) -> Draft:
    """Set keys of the card at this index, or with None of the deck. An empty value takes its key away."""
    known, order = (DECK_KEYS, _DECK_ORDER) if card is None else (CARD_KEYS, _ORDER)
    for key, typed in changes.items():
        value, values, cards = stored(key, typed), dict(draft.values), [*draft.cards]
        if value and (key not in order or key in ("cards", "notation")):
            raise DraftError(f"{key!r} is not a key that holds text")
        if card is not None:
            cards[card] = dict(cards[card])
        changed = values if card is None else cards[card]
        if changed.get(key) == (value or None):
            continue
        changed.pop(key, None)
        changed |= {key: value} if value else {}
        node = _root(draft) if card is None else draft.entries[card].node
        pair = next((pair for pair in node.pairs if proper_key(pair[0], known) == key), None)
        is_inherited = any(proper_key(each, known) == key for each, _ in node.merged)
        if pair is None:
            earlier = order[: order.index(key)] if key in order else order
            before = [pair for pair in node.pairs if proper_key(pair[0], known) in earlier]
            edit = _addition(node, before, key, value, draft.source)
        elif value or is_inherited or key in ("name", "type"):
            edit = _replacement(node, pair, key, value, draft.source)
        else:
            edit = _removal(node, pair, draft.source)
        draft = _checked(draft, edit, values, cards)
    return draft


def with_cards(draft: Draft, at: int, cards: Sequence[Values]) -> Draft:
    """Add cards, the first of which will have the index `at`."""
    source, root = draft.source, _root(draft)
    new = [{key: text for key in _ORDER if (text := stored(key, card.get(key, "")))} for card in cards]
    pair = next((pair for pair in root.pairs if proper_key(pair[0], DECK_KEYS) == "cards"), None)
    listing = pair[1] if pair else None
    neighbor = draft.entries[max(at - 1, 0)].node if draft.entries else None
    if isinstance(listing, Items) and listing.inline and (neighbor or root.inline):
        is_json = pair is not None and pair[0].style == '"'
        lines = ", ".join("{" + ", ".join(_pairs(card, True, is_json)) + "}" for card in new)
        if neighbor and at:
            edit = Edit(neighbor.end, neighbor.end, f", {lines}")
        else:
            edit = Edit(listing.start + 1, listing.start + 1, lines + ", " * bool(neighbor))
    elif neighbor:
        dash = _dash(neighbor, source)
        indent = " " * (source.place(dash)[1] - 1)
        place = source.line_end(_end(neighbor, source)) if at else _line_start(dash, source)
        lines = _block(new, indent, source.newline)
        edit = Edit(place, place, source.newline + lines if at else lines + source.newline)
    else:
        indent = " " * (source.place(root.start)[1] - 1)
        lines = source.newline + _block(new, indent + "  ", source.newline)
        end = source.line_end(_value_end(*pair, source) if pair else _end(root, source))
        if pair:
            comment = source.text[_value_end(*pair, source) : end]
            edit = Edit(pair[0].end, end, f":{comment}{lines}")
        else:
            edit = Edit(end, end, f"{source.newline}{indent}cards:{lines}")
    return _checked(draft, edit, draft.values, [*draft.cards[:at], *new, *draft.cards[at:]])


def without_card(draft: Draft, card: int) -> Draft:
    """Take a card's lines away. A comment on a line of its own, above or below the card, stays."""
    source, node = draft.source, draft.entries[card].node
    listing = next(value for key, value in _root(draft).pairs if proper_key(key, DECK_KEYS) == "cards")
    if isinstance(listing, Items) and listing.inline:
        edit = _cut_from_list(node.start, node.end, source)
    else:
        edit = _cut_lines(_dash(node, source), _end(node, source), source)
    return _checked(draft, edit, draft.values, draft.cards[:card] + draft.cards[card + 1 :])


def _checked(draft: Draft, edit: Edit, values: Values, cards: list[Values]) -> Draft:
    after = Draft(draft.source.with_text(edited(draft.source.text, [edit])))
    if after.root and (after.values, after.cards) == (values, cards):
        return after
    if limit := next((found for found in after.diagnostics if found.code.startswith("too-")), None):
        raise DraftError(limit.message)
    raise DraftError(
        "This change would alter more of the file than you meant, as happens where cards share text "
        "through a YAML alias. Make it in the file's text"
    )


def _root(draft: Draft) -> Fields:
    if draft.root is None:
        raise DraftError("The file cannot be read as a deck. Mend its text first")
    return draft.root


def _written(key: str, value: str, inline: bool, is_json: bool = False) -> str:
    if key in _LITERALS and re.fullmatch(_LITERALS[key], value):
        return value
    if key == "tags" and value:
        return f"[{', '.join(_written('', tag, True, is_json) for tag in value.split(', '))}]"
    needs_quotes = is_json or (inline and not value.replace(" ", "").isalnum())
    return double_quoted(value) if needs_quotes else scalar(value)


def _pairs(values: Mapping[str, str], inline: bool, is_json: bool = False) -> list[str]:
    return [
        f"{double_quoted(key) if is_json else key}: {_written(key, value, inline, is_json)}"
        for key, value in (values or {"name": ""}).items()
    ]


def _block(cards: Sequence[Values], indent: str, newline: str) -> str:
    return newline.join(f"{indent}- " + f"{newline}{indent}  ".join(_pairs(card, False)) for card in cards)


def _addition(node: Fields, before: list[tuple[Text, Node]], key: str, value: str, source: Source) -> Edit:
    """After the last of the pairs `before`, or else ahead of them all."""
    is_json = any(each.style == '"' for each, _ in node.pairs)
    (text,) = _pairs({key: value}, node.inline, is_json)
    first = node.pairs[0][0].start if node.pairs else node.start + node.inline
    gap = ", " if node.inline else source.newline + " " * (source.place(first)[1] - 1)
    if not before:
        return Edit(first, first, text + gap)
    end = _value_end(*before[-1], source)
    place = end if node.inline else source.line_end(end)
    return Edit(place, place, gap + text)


def _replacement(node: Fields, pair: tuple[Text, Node], key: str, value: str, source: Source) -> Edit:
    name, old = pair
    is_plain_text = isinstance(old, Text) and old.start >= name.end and key not in (*_LITERALS, "tags")
    if isinstance(old, Text) and is_plain_text and old.value and value and old.style not in ("", '"'):
        return rewrite(old, value, node.inline, source)
    text = _written(key, value, node.inline, name.style == '"')
    if isinstance(old, Text) and is_plain_text and old.value:
        return Edit(old.start, last_character(old, source), text)
    return Edit(name.end, _value_end(name, old, source), f": {text}")


def _removal(node: Fields, pair: tuple[Text, Node], source: Source) -> Edit:
    start, end = pair[0].start, _value_end(*pair, source)
    if node.inline:
        return _cut_from_list(start, end, source)
    if source.text[end : source.line_end(end)].strip():  # its comment stays
        return Edit(start, source.text.index("#", end), "")
    if source.text[_line_start(start, source) : start].strip():  # the next key moves up beside the dash
        return Edit(start, len(source.text) - len(source.text[end:].lstrip()), "")
    return _cut_lines(start, end, source)


def _cut_lines(start: int, end: int, source: Source) -> Edit:
    line = source.place(end)[0]
    after = source.line_starts[line] if line < len(source.line_starts) else len(source.text)
    return Edit(_line_start(start, source), after, "")


def _cut_from_list(start: int, end: int, source: Source) -> Edit:
    """An item between brackets or braces, with one of the commas beside it."""
    if comma := re.compile(r"\s*,\s*").match(source.text, end):
        return Edit(start, comma.end(), "")
    before = source.text[:start].rstrip()
    return Edit(len(before) - 1 if before.endswith(",") else start, end, "")


def _line_start(offset: int, source: Source) -> int:
    return source.line_starts[source.place(offset)[0] - 1]


def _dash(card: Fields, source: Source) -> int:
    """Where the dash that begins a card stands: on its first line, or alone on one above."""
    line = source.place(card.start)[0] - 1
    while line > 0 and not source.lines[line].lstrip().startswith("-"):
        line -= 1
    return source.line_starts[line] + max(source.lines[line].find("-"), 0)


def _value_end(key: Text, value: Node, source: Source) -> int:
    """The node of an alias has the place of what it stands for, and not its own."""
    if alias := _ALIAS.match(source.text, key.end):
        return alias.end()
    return _end(value, source)


def _end(node: Node, source: Source) -> int:
    """YAML counts the comments below a block as part of it, and this does not."""
    if isinstance(node, Text):
        return last_character(node, source)
    if node.inline:
        return node.end
    if isinstance(node, Items):
        return max(_end(item, source) for item in node.items)
    return max((_value_end(*pair, source) for pair in node.pairs), default=node.start)
