"""A deck file's keys and values, checked one by one. The notes are still text here."""

import re

import attrs

from cardrules.core.text import listed, name_key
from cardrules.decks import limits
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import (
    Field,
    key_word,
    one_line,
    read_fields,
    read_text,
    read_yes_no,
    spellings,
    suggestion,
    whole_number,
    within_length,
    wrong_kind,
)
from cardrules.decks.reading.nodes import Fields, Items, Node, Text
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Span
from cardrules.notes.vocabulary import CardType

FORMAT = 1
DECK_KEYS = spellings("format", "name", "author", "version", "description", "back", "notation", "cards")
CARD_KEYS = spellings(
    "name",
    "type",
    "tags",
    "notes",
    "printed",
    "flavor",
    "art",
    "copies",
    "table_only",
    note="notes",
    flavour="flavor",
    tag="tags",
)
TYPES = {word.lower(): kind for kind in CardType for word in (kind.letter, kind.value)} | {
    "enemy agent": CardType.ENEMY,
    "agent": CardType.ENEMY,
}

_CARD_ADVICE = {
    **dict.fromkeys(("dl", "danger_level"), 'A Danger Level is part of the notes, as in "notes: DL = 3".'),
    **dict.fromkeys(("rule", "rules", "effect", "text", "ability"), 'Rules go in "notes".'),
    **dict.fromkeys(("description", "quote", "flavor_text"), 'Text that is no rule goes in "flavor".'),
    **dict.fromkeys(("count", "quantity", "qty", "amount", "copy"), 'Did you mean "copies"?'),
    **dict.fromkeys(("image", "picture", "img", "artwork", "illustration"), 'Did you mean "art"?'),
    **dict.fromkeys(("author", "version", "back"), 'This key belongs to the deck. Line it up with "cards".'),
}
_DECK_ADVICE = {
    **dict.fromkeys(CARD_KEYS, "This key belongs to a card. Indent it as far as that card's name."),
    **dict.fromkeys(("title", "deck"), 'Did you mean "name"?'),
    **dict.fromkeys(("designer", "by", "creator"), 'Did you mean "author"?'),
}
# The keys that are shown and never played, each with its longest text.
_SHOWN = {
    "author": limits.MAX_NAME_LENGTH,
    "version": limits.MAX_NAME_LENGTH,
    "description": limits.MAX_TEXT_LENGTH,
    "back": limits.MAX_PATH_LENGTH,
    "printed": limits.MAX_TEXT_LENGTH,
    "art": limits.MAX_PATH_LENGTH,
}
_EXAMPLE_CARD = 'A card begins with "- name: ...", and has "type: ..." below, lined up with "name".'
ALL_TYPES = f"The types are {listed(f'{kind.value} ({kind.letter})' for kind in CardType)}."
# A card list has its own wording of these hints, in lists/report.py.
GIVE_IT_A_NAME = 'Give it one, with "name: ...". A name that begins with # needs quotes.'
RENAME_OR_COPY = 'Rename one, or keep one and give it "copies: 2".'


@attrs.frozen
class Entry:
    """One card as its file gives it. What was missing or wrong is empty, or None."""

    node: Fields
    fields: dict[str, Field]
    name: str
    type: CardType | None
    tags: tuple[str, ...]
    notes: Text | None
    flavor: Text | None
    copies: int
    table_only: bool
    shown: dict[str, Text]  # `printed` and `art`, if they are given
    has_errors: bool


@attrs.frozen
class DeckEntry:
    """A deck as its file gives it."""

    name: str = ""
    cards: list[Entry] = attrs.field(factory=list)
    notation: Field | None = None
    shown: dict[str, Text] = attrs.field(factory=dict)  # `author`, `version`, `description` and `back`


def read_deck(root: Node, report: Report) -> DeckEntry:
    hint = 'A deck file has a "name:", then "cards:" with a list of cards below it.'
    if not isinstance(root, Fields):
        other = (
            "A card list's name ends in .csv, .tsv or .xlsx."
            if report.source.folder
            else "For a file, use load_deck."
        )
        report.stop("not-a-deck", root, "This is not a deck", f"{hint} {other}")
    for key, value in root.pairs:
        if key_word(key.value) == "scenarios":
            report.stop("not-a-deck", key, "This is a scenario file", "Run it with cardrules test.")
        if key_word(key.value) == "format":
            _check_format(Field(key, value), report)
    fields = read_fields(root, DECK_KEYS, report, _DECK_ADVICE)
    name = _name(root, fields.get("name"), "deck", report)
    shown = _shown(fields, report)
    cards = fields.get("cards")
    if cards is None:
        report.error("missing-key", _first_key(root), 'The deck has no "cards"', hint)
    elif isinstance(cards.value, Items) and cards.value.items:
        return DeckEntry(name, read_cards(cards.value, report), fields.get("notation"), shown)
    elif isinstance(cards.value, Items) or (isinstance(cards.value, Text) and cards.value.is_blank):
        report.error("no-cards", cards.key, "The deck has no cards", _EXAMPLE_CARD)
    else:
        wrong_kind(cards.value, '"cards" should be a list', report, _EXAMPLE_CARD)
    return DeckEntry(name, shown=shown)


def _check_format(field: Field, report: Report) -> None:
    """A later format may have other keys, so nothing else is said of such a file."""
    node = read_text(field, report)
    if node is None or node.is_blank or (number := whole_number(node.value)) == FORMAT:
        return
    if number is not None and number > FORMAT:
        message = f"This deck is in format {number}, and this version of cardrules reads format {FORMAT}"
        report.stop("unknown-format", node, message, "Install a later version of cardrules.")
    message = f"There is no format {quoted(node.value)}"
    report.error("unknown-format", node, message, f'Write "format: {FORMAT}", or leave the line out.')


def read_cards(cards: Items, report: Report) -> list[Entry]:
    too_many = f"The deck has more than the limit of {limits.MAX_CARDS:,} cards, copies included"
    if len(cards.items) > limits.MAX_CARDS:
        report.stop("too-many-cards", cards.items[limits.MAX_CARDS], too_many, "Split it into smaller decks.")
    entries: list[Entry] = []
    named: dict[str, Node] = {}
    total = 0
    for node in cards.items:
        report.card = None
        if not isinstance(node, Fields):
            wrong_kind(node, "A card should have a name and a type", report, _EXAMPLE_CARD)
            continue
        entry = _entry(node, report)
        entries.append(entry)
        if entry.name:
            at = entry.fields["name"].value
            if first := named.get(name_key(entry.name)):
                message = f"The card on line {report.line_of(first)} has this name too"
                report.error("repeated-name", at, message, RENAME_OR_COPY)
            named.setdefault(name_key(entry.name), at)
        total += entry.copies
        if total > limits.MAX_CARDS:
            report.stop("too-many-cards", _first_key(node), too_many, "Use fewer copies.")
    report.card = None
    return entries


def _entry(node: Fields, report: Report) -> Entry:
    names = (value for key, value in node.pairs if key_word(key.value) == "name")
    report.card = next((name.value for name in names if isinstance(name, Text)), None)
    errors_before = report.errors
    fields = read_fields(node, CARD_KEYS, report, _CARD_ADVICE)
    return Entry(
        node,
        fields,
        name=_name(node, fields.get("name"), "card", report),
        type=_type(node, fields.get("type"), report),
        tags=_tags(fields["tags"], report) if "tags" in fields else (),
        notes=_optional_text(fields.get("notes"), node, report),
        flavor=_flavor(fields.get("flavor"), node, report),
        copies=_copies(fields["copies"], report) if "copies" in fields else 1,
        table_only="table_only" in fields and read_yes_no(fields["table_only"], report),
        shown=_shown(fields, report),
        has_errors=report.errors > errors_before,
    )


def _shown(fields: dict[str, Field], report: Report) -> dict[str, Text]:
    texts = {key: read_text(field, report) for key, field in fields.items() if key in _SHOWN}
    return {
        key: node
        for key, node in texts.items()
        if node and not node.is_blank and within_length(node, f'"{key}"', _SHOWN[key], report)
    }


def _first_key(node: Fields) -> Text | Span:
    return node.pairs[0][0] if node.pairs else Span(node.start, node.start + 1)


def _name(owner: Fields, field: Field | None, kind: str, report: Report) -> str:
    node = read_text(field, report) if field else None
    if field is None or (node and not node.value):
        at = field.key if field else _first_key(owner)
        report.error("missing-key", at, f"This {kind} has no name", GIVE_IT_A_NAME)
    if node is None or not within_length(node, "name", limits.MAX_NAME_LENGTH, report):
        return ""
    return one_line(node.value)


def _type(card: Fields, field: Field | None, report: Report) -> CardType | None:
    node = read_text(field, report) if field else None
    if field is None or (node and not node.value):
        report.error(
            "missing-key", field.key if field else _first_key(card), "This card has no type", ALL_TYPES
        )
        return None
    if node is None:
        return None
    word = name_key(node.value)
    if word not in TYPES:
        plural = next((kind.value for kind in CardType if kind.plural.lower() == word), word)
        hint = suggestion(plural, [*(kind.value for kind in CardType), "Enemy Agent"], ALL_TYPES)
        report.error("unknown-type", node, f"Unknown type {quoted(node.value)}", hint)
    return TYPES.get(word)


def _tags(field: Field, report: Report) -> tuple[str, ...]:
    tags: list[str] = []
    for item in field.value.items if isinstance(field.value, Items) else [field.value]:
        if not isinstance(item, Text):
            wrong_kind(item, "A tag should be a word", report, 'Write tags as "tags: [car, fast]".')
        elif not item.is_blank and read_text(Field(field.key, item), report):
            for tag in re.split("[,;]", item.value, maxsplit=limits.MAX_TAGS):
                if within_length(item._replace(value=name_key(tag)), "tag", limits.MAX_NAME_LENGTH, report):
                    tags.append(name_key(tag))
        if len(tags) > limits.MAX_TAGS:
            message = f"This card has more than the limit of {limits.MAX_TAGS} tags"
            report.error("too-long", field.key, message, "Keep the tags that notes mention.")
            return ()
    return tuple(tag for tag in dict.fromkeys(tags) if tag)


def _optional_text(field: Field | None, card: Fields, report: Report) -> Text | None:
    if field is None:
        return Text("", card.start, card.start)
    node = read_text(field, report)
    return node._replace(value="") if node and node.is_blank else node


def _flavor(field: Field | None, card: Fields, report: Report) -> Text | None:
    node = _optional_text(field, card, report)
    return node if node and within_length(node, "flavor", limits.MAX_FLAVOR_LENGTH, report) else None


def _copies(field: Field, report: Report) -> int:
    node = read_text(field, report)
    if node is None or node.is_blank:
        return 1
    number = whole_number(node.value)
    if number is None or not 1 <= number <= limits.MAX_COPIES:
        message = f'"copies" should be a number from 1 to {limits.MAX_COPIES:,}, not {quoted(node.value)}'
        hint = "To leave a card out, delete it." if number == 0 else "Write a whole number, in digits."
        report.error("bad-copies", node, message, hint)
        return 1
    return number
