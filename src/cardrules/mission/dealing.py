"""Deals for experiments: one deal for two versions of a game, and a blank in the place of a card."""

from collections import defaultdict

from cardrules.core import chance
from cardrules.decks import Card, Deck
from cardrules.mission.game import Game007, game_with, settings_of
from cardrules.mission.model import marks, piles
from cardrules.mission.model.table import Table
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


class Blanks:
    """A blank for each card of a game that has a rule, kept out of play until it is asked for."""

    def __init__(self, game: Game007) -> None:
        ruled = {name: card for name, card in game.cards.items() if has_rule(card)}
        mark = "blank"
        while any(mark in name.casefold() for name in game.cards):
            mark += "'"
        blanks = tuple(
            Card(
                f"{mark} {number}",
                card.type,
                Note(tuple(rule for rule in card.note.rules if isinstance(rule, DangerLevel))),
                card.tags,
            )
            for number, card in enumerate(ruled.values(), 1)
        )
        # They come last, so every other card keeps its number.
        self._numbers = {name: number for number, name in enumerate(ruled, len(game._catalog.compiled))}
        self._game = game_with([*game.decks, Deck("Blanks", blanks)], settings_of(game))

    def __contains__(self, name: str) -> bool:
        return name in self._numbers

    def at_pawn(self, state: State007) -> State007:
        """The state with the card at the pawn replaced by its blank. No question may be waiting."""
        table, line = state._table.copy(), list(state._table.piles[piles.LINE])
        real = line[table.pawn - 1]
        line[table.pawn - 1] = blank = self._numbers[table.label(real)]
        table.piles[piles.REMOVED] += (real,) * _is_spoken_of(table, real)
        table.marks = marks.after_move(table.marks, real, stays_in_play=False, is_ready=False)
        for card, host in table.marked(marks.HOST).items():
            table.set_mark(marks.HOST, card, blank if host == real else host)
        table.catalog = catalog = self._game._catalog
        table.piles[piles.LINE] = tuple(line)
        table.timed = tuple(
            t._replace(rule=catalog.compiled[t.note].timed[t.rule.number]) for t in table.timed
        )
        table.find_rules()
        return state_of(self._game, table)


def _is_spoken_of(table: Table, card: int) -> bool:
    """Whether a count of what has happened, or a timed rule, needs the card to lie somewhere."""
    sets = [
        cards for mark, values in table.marks.items() if mark.holds == "cards" for cards in values.values()
    ]
    return any(card in cards for cards in (*sets, *((t.note, t.this, *t.cards) for t in table.timed)))
