"""The kinds of value in a scenario. Each wrong one is reported, and read as something harmless."""

import re
from collections.abc import Mapping

from cardrules.core.errors import SetupError
from cardrules.core.text import name_key
from cardrules.decks import Card
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, read_fields, read_text, spellings, whole_number, wrong_kind
from cardrules.decks.reading.nodes import Fields, Items, Text
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007
from cardrules.mission.game import settings_of
from cardrules.mission.model.settings import HOUSE_RULES, OFF

_MOST_IDLE_ROUNDS = 1_000
_NUMBER_SIGN = re.compile(r" +#\d")
# What the rules and the notes call a thing, and its key in a scenario.
_GAME_WORDS = {
    "ready": ("ra", "ready_area"),
    "danger": ("dp", "danger_pile"),
    "mission": ("mp", "mission_pile"),
    "seduction": ("sp", "seduction_pile"),
    "discard": ("discard_pile",),
    "line": ("otl", "the_line"),
    "ap": ("action_points",),
    "seat 0": ("me", "you", "player"),
    "seat 1": ("opponent", "opp"),
}


def keys(*names: str) -> dict[str, str]:
    """A table for `read_keys`. The words of a key may be joined by a space, a dash or an underscore."""
    return spellings(**{name.replace(" ", "_"): name for name in names})


_HOUSE_RULES = keys(*HOUSE_RULES)


def read_keys(
    field: Field, known: Mapping[str, str], report: Report, advice: Mapping[str, str] | None = None
) -> dict[str, Field]:
    key, node = field
    if isinstance(node, Fields):
        meant = {
            word: f'Did you mean "{name}"?'
            for name, words in _GAME_WORDS.items()
            if name in known.values()
            for word in words
        }
        return read_fields(node, known, report, {**meant, **(advice or {})})
    if not (isinstance(node, Text) and node.is_blank):
        hint = 'Write each as "key: value" on a line of its own, indented, with no dash.'
        wrong_kind(node, f"{quoted(key.value)} should hold keys", report, hint)
    return {}


def items(field: Field) -> list[Field]:
    """A list, where one item may stand alone. Each item keeps the list's key, for messages."""
    key, node = field
    if isinstance(node, Items):
        return [Field(key, item) for item in node.items]
    return [] if isinstance(node, Text) and node.is_blank else [field]


def read_words(field: Field, report: Report) -> Text | None:
    """A text that is not empty."""
    node = read_text(field, report)
    if node is None:
        return None
    if not node.value:
        report.error("wrong-kind", field.key, f"{quoted(field.key.value)} has an empty value", "Fill it in.")
        return None
    if not node.style and _NUMBER_SIGN.match(report.text, node.end):
        message = "YAML takes the # after this for a comment"
        report.error("cut-short", node, message, "Put the whole text in double quotes.")
    return node


def read_texts(field: Field, report: Report) -> list[Text]:
    return [node for item in items(field) if (node := read_words(item, report))]


def read_number(field: Field, low: int, high: int, report: Report) -> int:
    node = read_text(field, report)
    if node is None:
        return low
    number = whole_number(node.value.removeprefix("-"))
    if number is not None and node.value.startswith("-"):
        number = -number
    if number is None or not low <= number <= high:
        wanted = f"{quoted(field.key.value)} should be a number from {low:,} to {high:,}"
        wrong_kind(node, wanted, report, "Write a whole number, in digits.")
        return low
    return number


def read_house_rules(fields: dict[str, Field], report: Report) -> dict[str, int | None]:
    """`idle rounds` may stand under `house rules`, or beside it."""
    given = read_keys(fields["house rules"], _HOUSE_RULES, report) if "house rules" in fields else {}
    if (idle := fields.get("idle rounds")) and given.setdefault("idle_rounds", idle) is not idle:
        report.error("repeated-key", idle.key, '"idle rounds" is given twice', "Keep one of them.")
    rules: dict[str, int | None] = {}
    for name, field in given.items():
        rule = HOUSE_RULES[name]
        if rule.can_be_off and isinstance(field.value, Text) and name_key(field.value.value) in OFF:
            rules[name] = None
        else:
            rules[name] = read_number(field, rule.lowest, rule.highest or _MOST_IDLE_ROUNDS, report)
    return rules


def seat_keys(game: Game007) -> list[str]:
    return [f"seat {seat}" for seat in range(game.players)]


def seat_advice(game: Game007) -> dict[str, str]:
    """Hints for the keys of seats that the game does not have."""
    return {f"seat_{seat}": _seats_hint(game) for seat in range(game.players, 100)}


def read_seat(field: Field, game: Game007, report: Report) -> int:
    """`seat 1`, or just `1`."""
    node = read_text(field, report)
    seat = whole_number(name_key(node.value).removeprefix("seat ")) if node else 0
    if seat is None or seat >= game.players:
        wrong_kind(field.value, f"{quoted(field.key.value)} should be a seat", report, _seats_hint(game))
        return 0
    return seat


def _seats_hint(game: Game007) -> str:
    return (
        f'The seats are "seat 0" to "seat {game.players - 1}". For more, add "players: {game.players + 1}".'
    )


def card_name(text: str, game: Game007) -> str:
    """The name as positions give it. Raises `SetupError` if the game has no such card."""
    card = game.card(text)
    name = next(name for name, each in game.cards.items() if each is card)
    before, _, became = name_key(text).rpartition(" as ")
    return f"{name} as {became.title()}" if before and find_card(before, game) is card else name


def find_card(text: str, game: Game007) -> Card | None:
    try:
        return game.card(text)
    except SetupError:
        return None


def read_card(field: Field, game: Game007, report: Report) -> str:
    node = read_words(field, report)
    if node is None:
        return ""
    try:
        return card_name(node.value, game)
    except SetupError as error:
        hint = 'A card comes from "decks" or "cards".'
        if name_key(node.value) in ("villain", "plot"):
            hint = f'A blank one is named with its Danger Level, as in "{node.value} 3".'
        elif "," in node.value:
            hint = "Put several cards between square brackets."
        report.error("unknown-card", node, str(error), hint)
        return ""


def read_card_list(field: Field, game: Game007, report: Report) -> list[str]:
    return [read_card(item, game, report) for item in items(field)]


def read_slots(field: Field, game: Game007, report: Report) -> dict[int, Field]:
    """A Line that is given slot by slot, as `3` or `slot 3`."""
    end = settings_of(game).line
    known = {f"{word}{slot}": str(slot) for word in ("", "slot_") for slot in range(1, end + 1)}
    advice = dict.fromkeys(map(str, (0, *range(end + 1, 100))), f"The slots are 1 to {end}.")
    return {int(slot): each for slot, each in read_keys(field, known, report, advice).items()}
