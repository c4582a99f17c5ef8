"""A scenario's `given`: the position it starts from, with blank cards wherever it names none."""

from typing import Any

from cardrules.core.errors import PositionError
from cardrules.decks import Card
from cardrules.decks.reading.fields import Field
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.model.limits import MAX_AP
from cardrules.mission.model.piles import AREA_KEYS
from cardrules.scenarios import holdings
from cardrules.scenarios.blanks import MAX_DECK_SIZE, filler_name
from cardrules.scenarios.history import read_happened
from cardrules.scenarios.holdings import ASIDE_KEYS, UNDER_KEYS, position_key
from cardrules.scenarios.values import (
    keys,
    read_card,
    read_card_list,
    read_keys,
    read_number,
    read_seat,
    read_slots,
    seat_advice,
    seat_keys,
)

SEAT_KEYS = (*AREA_KEYS, *ASIDE_KEYS, "tokens", "happened")
TABLE_KEYS = (
    "at pawn", "line", "pawn", "deck", "deck size", "discard", "removed", "turn", "ap", "counters",
    *UNDER_KEYS, *SEAT_KEYS,
)  # fmt: skip
_BLANKS_IN_DECK = 20


def read_given(given: Field, game: Game007, seed: int, report: Report) -> State007 | None:
    """The state to start from, or None after an error."""
    errors_before = report.errors
    fields = read_keys(given, keys(*TABLE_KEYS, *seat_keys(game)), report, seat_advice(game))
    end = settings_of(game).line
    pawn = read_number(fields["pawn"], 1, end, report) if "pawn" in fields else end
    position: dict[str, Any] = {
        "line": _line(fields, pawn, game, report),
        "pawn": pawn,
        "deck": _deck(fields, game, report),
        "players": [{} for _ in range(game.players)],
    }
    for seat, player in enumerate(position["players"]):
        for key, field in seat_fields(fields, seat, SEAT_KEYS, report).items():
            if key == "tokens":
                holdings.stage_tokens(position, seat, field, game, report)
            elif key == "happened":
                player[key] = {name: counts for name, _, counts in read_happened(field, game, report)}
            else:
                player[position_key(key)] = read_card_list(field, game, report)
    for key in ("discard", "removed"):
        if key in fields:
            position[key] = read_card_list(fields[key], game, report)
    if "turn" in fields:
        position["turn"] = read_seat(fields["turn"], game, report)
    if "ap" in fields:
        position["ap"] = read_number(fields["ap"], 0, MAX_AP, report)
    if report.errors == errors_before:
        holdings.stage_on_cards(position, fields, game, report)
    if report.errors > errors_before:
        return None
    try:
        return game.stage(position, seed)
    except PositionError as error:
        report.error("impossible-position", given.key, str(error))
        return None


def _line(fields: dict[str, Field], pawn: int, game: Game007, report: Report) -> list[str]:
    """Every slot of the Line. A list fills it from the End, skipping the slot of `at pawn`."""
    cards = {pawn: read_card(fields["at pawn"], game, report)} if "at pawn" in fields else {}
    line, end = fields.get("line"), settings_of(game).line
    if line and isinstance(line.value, Fields):
        for slot, field in read_slots(line, game, report).items():
            if slot in cards:
                message = f'The pawn is at slot {slot}, and "at pawn" has put a card there'
                report.error("impossible-position", field.key, message, "Keep one of the two.")
            cards[slot] = read_card(field, game, report)
    elif line:
        names = read_card_list(line, game, report)
        if len(cards) + len(names) > end:
            message = f"The Line holds {end} cards, and this makes {len(cards) + len(names)}"
            report.error("impossible-position", line.key, message, "The card at the pawn is one of them.")
        free = [slot for slot in range(end, 0, -1) if slot not in cards]
        cards.update(zip(free, reversed(names), strict=False))
    filler = filler_name(game)
    return [cards.get(slot, filler) for slot in range(1, end + 1)]


def _deck(fields: dict[str, Field], game: Game007, report: Report) -> list[str]:
    top = read_card_list(fields["deck"], game, report) if "deck" in fields else []
    blanks = _BLANKS_IN_DECK
    if "deck size" in fields:
        blanks = read_number(fields["deck size"], len(top), max(len(top), MAX_DECK_SIZE), report) - len(top)
    return top + [filler_name(game)] * blanks


def seat_fields(
    fields: dict[str, Field], seat: int, names: tuple[str, ...], report: Report
) -> dict[str, Field]:
    """What is said of one seat. A key that stands under no seat is Seat 0's."""
    own = fields.get(f"seat {seat}")
    found = read_keys(own, keys(*names), report) if own else {}
    for name in names if seat == 0 else ():
        if name in fields and found.setdefault(name, fields[name]) is not fields[name]:
            message = f'"{name}" is given twice for seat 0'
            report.error("repeated-key", fields[name].key, message, "Keep one of them.")
    return found


def cards_in(state: State007) -> list[Card]:
    """The different cards that a position holds."""
    names = dict.fromkeys(card.name for card in holdings.listing(state.position(), state.game))
    return [state.game.card(name) for name in names]
