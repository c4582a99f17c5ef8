"""Games and states for experiments: one deal for two versions, edited cards, and blanks."""

from collections import defaultdict
from collections.abc import Collection

import attrs

from cardrules.core import chance
from cardrules.decks import Card, Deck
from cardrules.mission.game import Game007, game_with, settings_of
from cardrules.mission.model import marks, piles
from cardrules.mission.model.table import Table
from cardrules.mission.queries.prices import (
    STEP_BAN,
    ban_on,
    can_activate,
    offer_for,
    price_of,
    qualifying,
    step_cost,
)
from cardrules.mission.state import State007, state_of
from cardrules.notes import Note
from cardrules.notes.ast import DangerLevel

_NEWCOMERS = 5  # a stream of the seed


def start_like(game: Game007, model: Game007, seed: int) -> State007:
    """A fair deal of `game`, as near as can be to `model.start(seed)`.

    A card lies where its namesake does. Others take the places left over, and then random ones.
    """
    order, first, luck = model._shuffled(seed)
    by_name = defaultdict(list)
    for card in game._catalog.dealt:
        by_name[game._catalog.compiled[card].mention].append(card)
    twins = {
        card: namesakes.pop(0)
        for card in model._catalog.dealt
        if (namesakes := by_name[model._catalog.compiled[card].mention])
    }
    left = sorted(card for cards in by_name.values() for card in cards)
    vacant = [card for card in model._catalog.dealt if card not in twins]
    twins.update(zip(vacant, left, strict=False))
    deck, spare_luck = [twins[card] for card in order if card in twins], chance.source(seed, _NEWCOMERS)
    for card in left[len(vacant) :]:
        place, spare_luck = chance.roll(spare_luck, len(deck) + 1)
        deck.insert(place, card)
    return game._dealt(deck, first, luck)


def has_rule(card: Card) -> bool:
    """Whether it differs from its blank, which keeps only its type, tags and DL."""
    return any(not isinstance(rule, DangerLevel) for rule in card.note.rules)


def with_card(game: Game007, old: Card, new: Card | None) -> Game007:
    """The game with another card in the place of every copy of one, or with none."""
    decks = (
        attrs.evolve(deck, cards=tuple(filter(None, (new if card == old else card for card in deck.cards))))
        for deck in game.decks
    )
    return game_with(list(decks), settings_of(game))


def blank_of(card: Card, name: str) -> Card:
    levels = tuple(rule for rule in card.note.rules if isinstance(rule, DangerLevel))
    return Card(name, card.type, Note(levels), card.tags)


def terms(state: State007) -> tuple[object, ...]:
    """The scores, and what the active player may take, pay with and step off, and for how many AP."""
    table, seat = state._table, state.turn
    found: list[object] = [state.scores]
    for card in table.piles[piles.LINE]:
        price = price_of(table, card, seat)
        found.append(price.ap if can_activate(table, card, seat) else None)
        found.append([(due.need, len(qualifying(table, due, card, seat))) for due in price.dues])
        if (offer := offer_for(table, card, seat)).step is None:
            bans = (ban_on(table, STEP_BAN, card, seat, way) for way in (-1, 1))
            found += [
                None if ban else step_cost(table, card, seat, way)
                for ban, way in zip(bans, (-1, 1), strict=True)
            ]
        else:
            found += [offer.step] * 2
    return tuple(found)


class Blanks:
    """A blank for each of some cards of a game, kept out of play until it is asked for.

    Cards go by the numbers of a `Survey`. A state that is changed here may have no question waiting.
    """

    def __init__(self, game: Game007, names: Collection[str]) -> None:
        mark = "blank"
        while any(mark in name.casefold() for name in game.cards):
            mark += "'"
        blanks = tuple(blank_of(game.cards[name], f"{mark} {number}") for number, name in enumerate(names, 1))
        self._compiled = game._catalog.compiled
        # They come last, so every other card keeps its number.
        self._numbers = {name: number for number, name in enumerate(names, len(self._compiled))}
        self._game = game_with([*game.decks, Deck("Blanks", blanks)], settings_of(game))

    def __contains__(self, name: str) -> bool:
        return name in self._numbers

    def name(self, card: int) -> str:
        return self._compiled[card].label

    def number(self, name: str) -> int:
        """That of the card's first copy."""
        return next(each.number for each in self._compiled if each.label == name)

    def instead_of(self, state: State007, real: int) -> State007:
        """The state with one card replaced by its blank."""
        table, blank = state._table.copy(), self._numbers[self.name(real)]
        pile = table.pile_of(real)
        table.piles[pile] = tuple(blank if card == real else card for card in table.piles[pile])
        table.piles[piles.REMOVED] += (real,) * _is_spoken_of(table, real)
        table.marks = marks.after_move(table.marks, real, stays_in_play=False, is_ready=False)
        for card, host in table.marked(marks.HOST).items():
            table.set_mark(marks.HOST, card, blank if host == real else host)
        for seat, seen in table.marked(marks.SEEN).items():
            table.set_mark(marks.SEEN, seat, frozenset(blank if card == real else card for card in seen))
        table.catalog = catalog = self._game._catalog
        table.timed = tuple(
            t._replace(rule=catalog.compiled[t.note].timed[t.rule.number]) for t in table.timed
        )
        table.find_rules()
        return state_of(self._game, table)

    def works_where_it_lies(self, state: State007, card: int) -> bool:
        pile, compiled = state._table.pile_of(card), self._compiled[card]
        rules = (*compiled.shared, *(rule for rules in compiled.own.values() for rule in rules))
        return any(pile in rule.piles for rule in rules)

    def is_at_work(self, state: State007, card: int) -> bool:
        """Whether a player has the card where a rule of it works, or a rule that it set up still runs."""
        table = state._table
        is_held = piles.OWNER[table.pile_of(card)] is not None
        return any(t.this == card for t in table.timed) or (is_held and self.works_where_it_lies(state, card))


def handed_to(state: State007, card: int) -> State007 | None:
    """The state with the card in the active player's area for its type, with nothing set off. A Special or a
    Location goes to the Ready Area. `None` if the card cannot be moved so simply."""
    table, seat = _without(state, card), state.turn
    if table is None:
        return None
    home = table.catalog.compiled[card].homes[seat]
    table.piles[piles.READY[seat] if home == piles.DISCARD else home] += (card,)
    table.find_rules()
    return state_of(state.game, table)


def slipped_in(state: State007, card: int) -> State007 | None:
    """The state with the card at the pawn, and an AP more. Activating it brings the Line back as it was."""
    table = _without(state, card)
    if table is None:
        return None
    line = table.piles[piles.LINE]
    table.piles[piles.LINE] = (*line[1 : table.pawn], card, *line[table.pawn :])
    table.piles[piles.DECK] = (line[0], *table.piles[piles.DECK])
    table.ap += 1
    table.find_rules()
    return state_of(state.game, table)


def _without(state: State007, card: int) -> Table | None:
    """A table with the card lifted out, unless it is on the Line or something hangs on its place."""
    table = state._table.copy()
    pile = table.pile_of(card)
    is_marked = any(card in values for mark, values in table.marks.items() if mark.on == "card")
    is_known = any(card in seen for seen in table.marked(marks.SEEN).values())
    if not (pile in (piles.DECK, piles.DISCARD) or pile in piles.HELD) or is_marked or is_known:
        return None
    table.piles[pile] = tuple(each for each in table.piles[pile] if each != card)
    return table if table.piles[piles.DECK] else None


def _is_spoken_of(table: Table, card: int) -> bool:
    """Whether a count of what has happened, or a timed rule, needs the card to lie somewhere."""
    sets = [
        cards for mark, values in table.marks.items() if mark.holds == "cards" for cards in values.values()
    ]
    return any(card in cards for cards in (*sets, *((t.note, t.this, *t.cards) for t in table.timed)))
