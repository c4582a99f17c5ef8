"""How the cards of an effect are picked."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import filterfalse

from cardrules.mission.engine import deck
from cardrules.mission.engine.handler import Build, EffectContext, Handler, how_much
from cardrules.mission.engine.questions import ask_card, ask_card_or_stop
from cardrules.mission.model import piles
from cardrules.mission.queries.context import Context
from cardrules.mission.queries.modifiers import is_protected
from cardrules.mission.queries.secrets import BY_POSITION
from cardrules.mission.queries.selectors import Search, compile_cards, compile_players
from cardrules.notes import ast
from cardrules.notes.ast import EventKind, Pick, Ref

# What an effect would be doing to a card in a pile: a discard, a theft, or only targeting it.
Threat = Callable[[Context, int, int], EventKind | None]
Test = Callable[[list[int]], bool]  # whether a choice may begin with these cards

_BY_RANK = frozenset({Pick.NEAREST, Pick.HIGHEST, Pick.LOWEST})
_OPTIONAL = frozenset({Pick.UP_TO, Pick.ANY_NUMBER})


def targeting(context: Context, card: int, pile: int) -> None:
    """The threat of an effect that neither steals nor discards."""


def doer_of(context: Context, pile: int) -> int:
    """Who is said to move a card out of a pile: "you", unless a player is made to take someone else's."""
    return context.you if piles.OWNER[pile] in (None, context.actor) else context.actor


class Picker:
    """One selection of one effect. With no `threat`, no protection keeps it off."""

    def __init__(
        self, node: ast.Selection, owner: Handler, build: Build, threat: Threat | None = None
    ) -> None:
        self.cards, self._owner, self._threat = compile_cards(node, build.catalog), owner, threat
        self._search = self.cards if isinstance(self.cards, Search) else None
        self._is_this = node is Ref.THIS
        how = node.pick if isinstance(node, ast.Cards) else Pick.ALL
        self.takes_all, self.is_optional = how is Pick.ALL, how in _OPTIONAL
        self._is_by_position, self._is_by_rank = how in BY_POSITION, how in _BY_RANK
        self._is_random, self._is_any_number = how is Pick.RANDOM, how is Pick.ANY_NUMBER
        self._leaves_some = how is Pick.ALL_BUT
        # A created card that has vanished can still be spoken of, but nothing can be done to it.
        self._may_have_vanished = bool(build.catalog.created) and ast.contains(
            node, Ref.IT, Ref.REST, Ref.HOST
        )
        self._is_narrowed = self._leaves_some or self._may_have_vanished
        self._searches_deck = False
        self.glance = self._search.glance() if self._search and not ast.contains(node, ast.DECK) else None
        if isinstance(node, ast.Cards):
            owner.names_cards = True
            self._searches_deck = isinstance(node.source, tuple) and ast.DECK in node.source
            self._may_be_held = node.source not in ((ast.LINE,), (ast.DISCARD,))
            is_in_sight = isinstance(node.source, tuple) and not self._searches_deck
            self._is_one_chosen = how is Pick.CHOSEN and node.count == 1 and not node.chooser and is_in_sight
            self._chooser = node.chooser and compile_players(node.chooser, build.catalog)

    def reachable(self, context: Context) -> list[int]:
        """The cards that could be picked: not those that paid for the effect, or are protected from it."""
        # A protected card at the End does not pass the blow on to the next card along.
        found = self.cards.named(context) if self._is_by_position else self.cards.candidates(context)
        if context.spent and self._search and not self._search.among:
            found = list(filterfalse(context.spent.__contains__, found))
        table = context.table
        if self._is_narrowed:
            found = [card for card in found if card not in table.piles[piles.SPARE]]
            if self._leaves_some and not self._surplus(context):
                return []
        if self._threat and (table.in_force.protects or not table.catalog.self_protecting.isdisjoint(found)):
            return self._unprotected(context, found, self._threat)
        return found

    def _surplus(self, context: Context) -> int:
        """For "all but": how many must go. Protected cards are among those that are left."""
        assert self._search is not None
        there = [card for card in self._search.candidates(context) if card not in context.spent]
        return max(0, len(there) - max(0, self._search.count(context)))

    def _unprotected(self, context: Context, cards: list[int], threat: Threat) -> list[int]:
        return [card for card in cards if not self._is_protected(context, card, threat)]

    def _is_protected(self, context: Context, card: int, threat: Threat) -> bool:
        table = context.table
        pile = table.pile_of(card)
        by = doer_of(context, pile)
        if self._is_this and piles.OWNER[pile] in (None, by):
            return False  # a card is not protected from what its holder does by its own note
        harms = (EventKind.TARGET, threat(context, card, pile))
        return any(is_protected(table, card, pile, harm, by, context.this) for harm in harms if harm)

    def wanted(self, context: Context) -> int:
        """How many cards it takes to do the effect in full."""
        if self.is_optional:
            return 1
        if self._leaves_some:
            return max(1, self._surplus(context))
        if self._search and not self.takes_all:
            return self._search.count(context)
        found = self.cards.candidates(context)
        return max(1, len([card for card in found if card not in context.spent] if self._search else found))

    def pick(
        self, context: EffectContext, but: Collection[int] = (), will_do: Test | None = None
    ) -> list[int]:
        """The cards that the effect acts on. From here on, they are "it"."""
        picked = self.reachable(context)
        if but:
            picked = list(filterfalse(but.__contains__, picked))
        if self._search is None:
            return picked
        if not (self.takes_all or self._is_by_position) and (picked or self._searches_deck):
            if will_do or not self._is_one_chosen:
                picked = self._some(context, self._search, picked, will_do)
            elif len(picked) > 1:
                picked = [
                    ask_card(context.run, context.actor, picked, partial(self.prompt, context), context.this)
                ]
        context.it = tuple(picked)
        if context.rest:
            context.rest = tuple(filterfalse(picked.__contains__, context.rest))
        if (
            self._may_be_held
            and len(picked) == 1
            and (context.named is None or context.is_named_by_card)
            and context.may_name
            and not context.has_a_player
        ):
            holder = piles.OWNER[context.table.pile_of(picked[0])]
            if holder is not None and holder != context.you:  # "that player", if none has been named
                context.they = context.named = holder
                context.is_named_by_card = True
        return picked

    def prompt(self, context: Context) -> str:
        return f"Choose a card ({self._owner.wording(context)})"

    def _some(
        self, context: EffectContext, search: Search, found: list[int], will_do: Test | None
    ) -> list[int]:
        run, table = context.run, context.table
        picked: list[int] = []
        asked = self._surplus(context) if self._leaves_some else max(0, search.count(context))
        count = len(found) if self._is_any_number else min(len(found), asked)
        if self._is_by_rank:
            order = search.ranked(table, found)
            count = min(count, len(order))
            last = order[count - 1][0] if count else 0
            picked = [card for rank, card in order[:count] if rank < last]
            found = [card for rank, card in order if rank == last]  # a tie is the actor's choice
        if self._is_random and self._searches_deck:
            deck.shuffle(run, context.this)
            return [card for card in search.candidates(context) if card in found][:count]
        if self._is_random:
            return [found.pop(run.roll(len(found))) for _ in range(count)]

        chooser = next(iter(self._chooser(context)), context.actor) if self._chooser else context.actor
        if self._searches_deck:
            found.sort()  # so that the answers do not show the deck's order
        elif search.among:
            deck.show(table, set(found).difference(table.face_down()), chooser)
        ask = ask_card_or_stop if self.is_optional else ask_card
        while len(picked) < count:
            options = (will_do and [card for card in found if will_do([*picked, card])]) or found
            if not self.is_optional and len(found) == count - len(picked):
                picked += found
            elif (card := ask(run, chooser, options, lambda: self.prompt(context), context.this)) is not None:
                picked.append(card)
                found.remove(card)
            else:
                break
        if self._searches_deck:
            deck.shuffle(run, context.this)
            deck.show(table, picked, chooser)
        return picked


class PickingHandler(Handler):
    """An effect on one selection of cards, which uses none of them up."""

    picker: Picker

    def has_work(self, context: Context) -> bool:
        return bool(self.picker.reachable(context))

    def ways_to_pay(self, context: Context) -> Iterator[Context]:
        if len(cards := self.picker.reachable(context)) >= self.picker.wanted(context):
            after = context.reading()
            after.it = tuple(cards) if self.names_cards else context.it
            yield after

    def how_much(self, context: Context, cards: list[int]) -> int:
        return how_much(len(cards), 1 if self.picker.takes_all else self.picker.wanted(context))
