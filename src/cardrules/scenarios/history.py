"""`happened`, in `given` and in `expect`: the counts of earlier events that a card's note asks for."""

from collections.abc import Iterator

from cardrules.core.errors import PositionError
from cardrules.core.text import counted
from cardrules.decks.reading.fields import Field
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007, State007
from cardrules.mission.model.limits import MAX_COUNT
from cardrules.mission.positions.staging import counts_asked_by
from cardrules.scenarios import holdings, values


def read_happened(field: Field, game: Game007, report: Report) -> Iterator[tuple[str, Field, list[int]]]:
    """Each card that is named, with its place in the file and its counts."""
    for name, each in holdings.by_card(field, game, report):
        numbers = [values.read_number(item, 0, MAX_COUNT, report) for item in values.items(each)]
        try:
            wanted = len(counts_asked_by(game._catalog, name)) if name else None
        except PositionError as error:
            hint = 'Name the card whose note asks, as in "for each Ally you have activated this turn".'
            report.error("impossible-position", each.key, str(error), hint)
            continue
        if wanted == len(numbers):
            yield name, each, numbers
        elif wanted:
            message = f"{name} asks for {counted(wanted, 'count')}, and this has {len(numbers)}"
            report.error("wrong-kind", each.key, message, "List them in the order of its note, as in [2, 0].")


def counts_of(state: State007, card: str, seat: int) -> list[int]:
    return [state._table.count(mark, seat) for mark in counts_asked_by(state.game._catalog, card)]
