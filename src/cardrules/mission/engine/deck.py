"""The order of the deck and the Line, and who knows it."""

from collections.abc import Collection, Iterable, Sequence

from cardrules.mission.engine.run import ActionRun
from cardrules.mission.model.marks import SEEN
from cardrules.mission.model.piles import DECK
from cardrules.mission.model.table import Table


def reorder(table: Table, pile: int, cards: Sequence[int]) -> None:
    """Put cards, in this order, into the places that they hold between them."""
    old = table.piles[pile]
    if len(cards) < len(old):
        supply, moving = iter(cards), set(cards)
        cards = [next(supply) if card in moving else card for card in old]
    table.piles[pile] = tuple(cards)


def shuffle(run: ActionRun, cause: int | None) -> None:
    table = run.table
    table.piles[DECK] = run.shuffled(table.piles[DECK], is_whole_deck=True)
    mix_up(table, table.piles[DECK])
    run.tell("shuffle", "The deck is shuffled", source=cause)


def show(table: Table, cards: Iterable[int], seat: int | None = None) -> None:
    """Let a seat, or everyone, know where these cards are, if they are in the deck or face down."""
    hidden = table.hidden()
    if shown := frozenset(card for card in cards if card in hidden):
        for each in range(table.catalog.players) if seat is None else (seat,):
            table.set_mark(SEEN, each, table.seen_by(each) | shown)


def forget(table: Table, cards: Collection[int], but: int | None = None) -> None:
    for seat, known in table.marked(SEEN).items():
        if seat != but and not known.isdisjoint(cards):
            table.set_mark(SEEN, seat, known.difference(cards))


def mix_up(table: Table, cards: Collection[int], but: int | None = None) -> None:
    """They have been reordered out of sight, so only `but` knows them, and no timed rule can find them."""
    forget(table, cards, but)
    if table.timed:
        table.set_timed([t._replace(cards=tuple(c for c in t.cards if c not in cards)) for t in table.timed])
