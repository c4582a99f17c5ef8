"""Which players and cards a note names, and how many. Each is compiled once a game.

The three are in one module because each is defined by the others: "the player with the most Gadgets".
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations
from typing import assert_never

from cardrules.mission.model import piles
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import asks_for_counters, matches
from cardrules.mission.model.marks import BECAME, COUNTERS, HOST, PAID, POINTS, TOKENS, by_name
from cardrules.mission.model.piles import DISCARD, IN_SEQUENCE, LINE, ORDERED
from cardrules.mission.model.table import Table
from cardrules.mission.queries.context import Context, context_of
from cardrules.mission.queries.slots import PARTS_OF_THE_LINE, last_slot
from cardrules.notes import ast
from cardrules.notes.ast import Cards, CountsAs, Kind, Leader, Pick, Place, Ref, Who, Zone
from cardrules.notes.vocabulary import CardType

Seats = Callable[[Context], list[int]]
Number = Callable[[Context], int]
Glance = Callable[[Table, int], bool]  # a test that needs only the table and "you"

_FIGURES = (ast.LevelOf, ast.PointsOf, ast.APLeft, ast.Roll)  # measures that are not a number of things

# ---- Players


def compile_players(who: ast.Player, catalog: Catalog) -> Seats:
    """The seats that it names, in turn order from "you"."""
    players = catalog.players

    def everyone(context: Context) -> list[int]:
        return [*range(context.you, players), *range(context.you)]

    def chosen(context: Context) -> list[int]:
        if context.named is not None and (context.named != context.you or may_be_you or context.in_turn):
            return [context.named]
        return context.one_of(everyone(context)[not may_be_you :])

    def others(context: Context) -> list[int]:
        named = (context.they,) if context.acted_last is None else context.acted_last
        return [seat for seat in everyone(context) if seat not in named]

    may_be_you = who is Who.PLAYER
    match who:
        case Leader():
            return _leaders(who, catalog)
        case Who.YOU:
            return lambda context: [context.you]
        case Who.EVERYONE:
            return everyone
        case Who.OPPONENTS:
            return lambda context: everyone(context)[1:]
        case Who.NEXT:
            return lambda context: [(context.actor + 1) % players]
        case Who.PREVIOUS:
            return lambda context: [(context.actor - 1) % players]
        case Who.THEY:
            return lambda context: chosen(context) if context.they is None else [context.they]
        case Who.OPPONENT | Who.PLAYER:
            return chosen
        case Who.WINNER:
            return lambda context: list(context.contest[0])
        case Who.LOSERS:
            return lambda context: list(context.contest[1])
        case Who.OTHERS:
            return others
    assert_never(who)


def _leaders(leader: Leader, catalog: Catalog) -> Seats:
    among = compile_players(Who.EVERYONE if leader.among is Who.EVERYONE else Who.OPPONENTS, catalog)
    measure = compile_measure(leader.measure, catalog)

    def leaders(context: Context) -> list[int]:
        totals, rival = {}, context.reading()
        for seat in among(context):
            rival.they = seat
            totals[seat] = measure(rival)
        best = max(totals.values()) if leader.most else min(totals.values())
        if leader.most and not best and not isinstance(leader.measure, _FIGURES):
            return []  # as with the minor victory, nobody has the most of what nobody has
        found = [seat for seat, total in totals.items() if total == best]
        return found if leader.ties or len(found) == 1 else []

    return leaders


# ---- Kinds and places


def nature(table: Table, card: int, pile: int) -> tuple[tuple[CardType, ...], frozenset[str]]:
    """The types and tags that a card has where it now lies."""
    compiled, became = table.catalog.compiled[card], table.marked(BECAME).get(card)
    types, tags = (became or compiled.type,), compiled.card.tags
    rules = [] if became else [rule for rule in compiled.own.get(CountsAs, ()) if pile in rule.piles]
    for active in table.in_force.rules.get(CountsAs, ()):
        context, cards = context_of(table, active, table.turn), active.rule.subject
        if not isinstance(cards, Cards):
            applies = active.rule.program.cards.covers(context, card, pile)
        else:  # only a card's own type qualifies it, so these rules do not feed each other
            applies = (
                matches(cards.kind, compiled, types, tags)
                and not (cards.kind.other and card == active.card)
                and _has_counters(context, cards.kind, card)
                and any(place.contains(context, card, pile) for place in active.rule.program.cards.places)
            )
        if applies:
            rules.append(active.rule)
    kinds = [rule.node.modifier.kind for rule in rules]
    return (*types, *(t for kind in kinds for t in kind.types)), tags.union(*(kind.tags for kind in kinds))


def _has_counters(context: Context, kind: Kind, card: int) -> bool:
    """Whether the card has the counter that the kind asks for, and not one that it rules out."""
    if kind.counter is not None and not by_name(context.marks_of(card), COUNTERS, card, kind.counter):
        return False
    if kind.but is None or kind.but.counter is None:
        return True
    return not (card in context.table.catalog.of_kind(kind.but) and _has_counters(context, kind.but, card))


def is_as_printed(table: Table, card: int) -> bool:
    """Whether its type and tags are surely those printed on it."""
    return card not in table.catalog.changeable and not (
        BECAME in table.marks and card in table.marks[BECAME]
    )


def types_of(table: Table, card: int, pile: int) -> tuple[CardType, ...]:
    return (
        (table.catalog.compiled[card].type,) if is_as_printed(table, card) else nature(table, card, pile)[0]
    )


def is_a(table: Table, card: int, pile: int, card_type: CardType) -> bool:
    return card_type in types_of(table, card, pile)


def of_type(table: Table, pile: int, card_type: CardType) -> list[int]:
    """The cards of a pile that now have this type, in no order."""
    cards, changeable = table.piles[pile], table.catalog.changeable
    if (not changeable or changeable.isdisjoint(cards)) and (
        BECAME not in table.marks or table.marks[BECAME].keys().isdisjoint(cards)
    ):
        return list(table.catalog.of_type[card_type].intersection(cards))
    return [card for card in cards if is_a(table, card, pile, card_type)]


class KindTest:
    """Whether cards are of a kind. "Other" leaves out this card, and those just named if `beside_it`."""

    def __init__(self, kind: Kind, catalog: Catalog, beside_it: bool = True) -> None:
        self.kind, self.printed, self._beside_it = kind, catalog.of_kind(kind), beside_it
        self._counts = asks_for_counters(kind)
        # Whether it asks only what is printed, of a card that has not become another type.
        self.is_printed = not (kind.other or kind.named_type or catalog.changeable or self._counts)

    def fits(self, context: Context, card: int, pile: int) -> bool:
        table, kind = context.table, self.kind
        if kind.other and (card == context.this or (self._beside_it and card in context.it)):
            return False
        if kind.named_type and not (context.named_type and is_a(table, card, pile, context.named_type)):
            return False
        if self._counts and not _has_counters(context, kind, card):
            return False
        if is_as_printed(table, card):
            return card in self.printed
        return matches(kind, table.catalog.compiled[card], *nature(table, card, pile))

    def among(self, context: Context, cards: Sequence[int]) -> list[int]:
        """Those of some cards just named. One that has lost a new type since then is taken as it was."""
        table, were = context.table, context.before.get(BECAME, ())
        if any(card in were and card not in table.marked(BECAME) for card in cards):
            context = context.on_trial()
            context.table.marks = {**table.marks, BECAME: {**context.before[BECAME], **table.marked(BECAME)}}
        return [card for card in cards if self.fits(context, card, table.pile_of(card))]

    def within(self, context: Context, pile: int) -> list[int]:
        """Those of one pile. The Line and the deck keep their order."""
        table = context.table
        cards: Iterable[int] = table.piles[pile]
        if not (table.catalog.changeable or (BECAME in table.marks and pile in piles.READY_AREAS)):
            cards = filter(self.printed.__contains__, cards)
        found = [card for card in cards if self.fits(context, card, pile)]
        return found if pile in IN_SEQUENCE else table.in_order(found)


class Region:
    """A place that a note names: some piles, or some slots of the Line."""

    def __init__(self, place: Place, catalog: Catalog) -> None:
        self._place, self._slots = place, PARTS_OF_THE_LINE.get(place.zone)
        zones = ast.AREAS if place.zone is Zone.AREAS else (place.zone,)
        seats = range(catalog.players)
        own = [[piles.OF_ZONE.get(zone, piles.OF_ZONE[Zone.LINE])[seat] for zone in zones] for seat in seats]
        if place.zone is Zone.ASIDE:
            own = [[piles.ASIDE[seat], piles.ASIDE_FACE_DOWN[seat]] for seat in seats]
        self._owners, self._is_under = None, place.zone is Zone.UNDER
        if self._is_under:
            self.by_seat = [sorted(piles.ATTACHED.intersection(range(catalog.pile_count)))] * len(own)
        elif place.zone is Zone.PLAY:
            self.by_seat = [sorted(piles.WITHIN[Zone.PLAY].intersection(range(catalog.pile_count)))] * len(
                own
            )
        elif place.owner in (Who.EVERYONE, Who.OPPONENTS):
            first = int(place.owner is Who.OPPONENTS)
            self.by_seat = [list(chain(*(own[you:] + own[:you])[first:])) for you in seats]
        else:
            self.by_seat = own
            if place.owner not in (None, Who.YOU):
                self._owners = compile_players(place.owner, catalog)
        # Whether it is whole piles of face-up cards or the deck, which only "you" decides.
        self.is_fixed = not (self._owners or self._slots or place.zone in (Zone.ASIDE, Zone.UNDER))

    def piles(self, context: Context) -> list[int]:
        if self._owners is None:
            return self.by_seat[context.you]
        return [pile for seat in self._owners(context) for pile in self.by_seat[seat]]

    def cards(self, context: Context, kind: KindTest) -> list[int]:
        if self._slots is not None:
            there = map(context.table.card_at, sorted(self._slots(context, self._place)))
            return [card for card in there if card is not None and kind.fits(context, card, LINE)]
        found: list[int] = []
        for pile in self.piles(context):
            if context.table.piles[pile]:
                found += kind.within(context, pile)
        if self._is_under:  # once this card has gone, those that were discarded with it
            found += kind.within(context, DISCARD) if context.has_left(context.this) else ()
            return [card for card in found if host_of(context, card) == context.this]
        return found

    def contains(self, context: Context, card: int, pile: int) -> bool:
        """Whether the card is here, were it in this pile. One just activated is where it was on the Line."""
        if self._slots is not None:
            return last_slot(context, card) in self._slots(context, self._place)
        return pile in self.piles(context) and not (self._is_under and host_of(context, card) != context.this)


def host_of(context: Context, card: int) -> int | None:
    host: int | None = context.marks_of(card).get(HOST, {}).get(card)
    return host


# ---- Cards


class Selector:
    """Cards that a note names. This base is for "this card", "it" and "the rest"."""

    def __init__(self, node: ast.Selection) -> None:
        self.node, self._is_this, self._is_it = node, node is Ref.THIS, node is Ref.IT

    def candidates(self, context: Context) -> list[int]:
        """Every card that could be picked."""
        return [context.this] if self._is_this else list(context.it if self._is_it else context.rest)

    def named(self, context: Context) -> list[int]:
        """The cards, where nobody picks: all that fit, or those that a position names, with any that tie."""
        return self.candidates(context)

    def covers(self, context: Context, card: int, pile: int) -> bool:
        """Whether it takes in this card, were it in this pile."""
        return card == context.this if self._is_this else card in self.named(context)


class Host(Selector):
    """The card that this one is attached to."""

    def candidates(self, context: Context) -> list[int]:
        host = host_of(context, context.this)
        return [] if host is None else [host]


class Paid(Selector):
    """The cards that paid for the turn's latest activation, unless they have since gone out of sight."""

    def candidates(self, context: Context) -> list[int]:
        table = context.table
        paid = chain.from_iterable(table.marked(PAID).values())
        return sorted(card for card in paid if table.pile_of(card) not in piles.HIDDEN)


class Search(Selector):
    """Cards of a kind, in some places or among other cards."""

    node: Cards

    def __init__(self, node: Cards, catalog: Catalog) -> None:
        super().__init__(node)
        source = node.source
        self.among = None if isinstance(source, tuple) else compile_cards(source, catalog)
        self.places = [Region(place, catalog) for place in source] if isinstance(source, tuple) else []
        self.kind = KindTest(node.kind, catalog, beside_it=self.among is None)
        self.count = compile_amount(node.count, catalog)
        self._rank = _RANKS.get(node.pick)
        self._is_every = node.pick is Pick.ALL and self.among is None
        # By "you", the piles to look in, if those are always the same and the printed kind is all to ask.
        self._piles: list[list[int]] | None = None
        if self.places and self.kind.is_printed and all(place.is_fixed for place in self.places):
            self._piles = [
                list(dict.fromkeys(pile for place in self.places for pile in place.by_seat[seat]))
                for seat in range(catalog.players)
            ]
        self._sees_changes = bool(node.kind.types or node.kind.but) and not (
            self._piles and piles.READY_AREAS.isdisjoint(self._piles[0])
        )

    def candidates(self, context: Context) -> list[int]:
        """The Line and the deck keep their order."""
        table = context.table
        found: list[int] = []
        if self._piles and not (BECAME in table.marks and (self._sees_changes or table.catalog.copied)):
            is_wanted = self.kind.printed.__contains__
            for pile in self._piles[context.you]:
                if cards := table.piles[pile]:
                    there = filter(is_wanted, cards)
                    found += there if pile in ORDERED else sorted(there)
            return found
        if self.among:
            return self.kind.among(context, self.among.named(context))
        for place in self.places:
            found += place.cards(context, self.kind)
        return found if len(self.places) == 1 else list(dict.fromkeys(found))

    def glance(self, wanted: bool = True) -> Glance | None:
        """Whether there is such a card, or with `wanted` false none, if that needs no context but "you"."""
        numbers, printed = self._piles, self.kind.printed
        if numbers is None or self._rank:
            return None

        def is_so(table: Table, you: int) -> bool:
            if self._sees_changes and BECAME in table.marks:
                return bool(self.candidates(Context(table, -1, you))) is wanted
            for pile in numbers[you]:
                if (cards := table.piles[pile]) and not printed.isdisjoint(cards):
                    return wanted
            return not wanted

        return is_so

    def ranked(self, table: Table, found: list[int]) -> list[tuple[int, int]]:
        """For a pick by position or DL: each card with its rank, the lowest first."""
        assert self._rank is not None
        return self._rank(table, found)

    def named(self, context: Context) -> list[int]:
        found = self.candidates(context)
        if self._rank is None:
            return found
        order = self._rank(context.table, found)
        within = order[: max(0, self.count(context))]
        return [card for rank, card in order if rank <= within[-1][0]] if within else []

    def covers(self, context: Context, card: int, pile: int) -> bool:
        if not self._is_every:
            return card in self.named(context)
        for place in self.places:
            if place.contains(context, card, pile):
                return self.kind.fits(context, card, pile)
        return False


def _by_level(table: Table, found: Sequence[int], sign: int) -> list[tuple[int, int]]:
    compiled = table.catalog.compiled
    return sorted((sign * compiled[card].level, card) for card in found if compiled[card].is_mission)


_RANKS: dict[Pick, Callable[[Table, list[int]], list[tuple[int, int]]]] = {
    Pick.TOP: lambda table, found: list(enumerate(found)),
    Pick.FIRST: lambda table, found: list(enumerate(found)),
    Pick.BOTTOM: lambda table, found: list(enumerate(reversed(found))),
    Pick.END: lambda table, found: list(enumerate(reversed(found))),
    Pick.NEAREST: lambda table, found: sorted(
        (abs(table.slot_of(card) - table.pawn), card) for card in found if card in table.piles[LINE]
    ),
    Pick.HIGHEST: lambda table, found: _by_level(table, found, -1),
    Pick.LOWEST: lambda table, found: _by_level(table, found, 1),
}


def compile_cards(cards: ast.Selection, catalog: Catalog) -> Selector:
    if isinstance(cards, Cards):
        return Search(cards, catalog)
    return {Ref.HOST: Host, Ref.PAID: Paid}.get(cards, Selector)(cards)


# ---- Amounts. They count printed DLs, so that no modifier can depend on itself.


def compile_measure(what: ast.Measure | int, catalog: Catalog) -> Number:
    compiled = catalog.compiled
    match what:
        case int():
            return lambda context: what
        case Cards():
            search = Search(what, catalog)
            return lambda context: len(search.named(context))
        case ast.LevelOf():
            cards = compile_cards(what.cards, catalog)
            return lambda context: sum(compiled[card].level for card in cards.named(context))
        case ast.PointsOf():
            seats = compile_players(what.who, catalog)
            return lambda context: sum(printed_points(context.table, seat) for seat in seats(context))
        case ast.Roll():
            return lambda context: context.die
        case ast.APLeft():
            return lambda context: context.table.ap if context.table.turn == context.actor else 0
        case ast.Counters(name):
            cards = compile_cards(what.on, catalog)
            return lambda context: sum(
                sum(by_name(context.marks_of(card), COUNTERS, card, name).values())
                for card in cards.named(context)
            )
        case ast.Tokens(name):
            seats = compile_players(what.who, catalog)
            return lambda context: sum(
                sum(by_name(context.table.marks, TOKENS, seat, name).values()) for seat in seats(context)
            )
        case ast.ThatMany():
            return lambda context: context.that_many
        case ast.OwnBid():
            return lambda context: context.bids[context.actor] if context.bids else 0
        case ast.Travelled():
            return lambda context: context.travelled
        case ast.Happened():
            return _happened(what, catalog)
        case ast.SlotNumber():
            return lambda context: last_slot(context, context.this) or 0
        case ast.Distance():
            return lambda context: abs(
                (last_slot(context, context.this) or context.table.pawn) - context.table.pawn
            )
        case ast.Players(who):
            return lambda context: catalog.players - (who is Who.OPPONENTS)
        case ast.Types():
            search = Search(what.cards, catalog)
            return lambda context: len(set[CardType]().union(*_types(context, search)))
        case ast.Sets():
            search = Search(what.cards, catalog)
            return lambda context: _sets(_types(context, search), what.cards.kind.types)
        case ast.Difference():
            one, other = compile_measure(what.one, catalog), compile_measure(what.other, catalog)
            return lambda context: abs(one(context) - other(context))
    assert_never(what)


def _happened(what: ast.Happened, catalog: Catalog) -> Number:
    tally, is_theirs = catalog.tallies[what], ast.contains(what, Who.THEY)
    is_of_others, is_of_activations = (
        what.cards and what.cards.kind.other,
        what.event is ast.EventKind.ACTIVATE,
    )

    def happened(context: Context) -> int:
        seat = context.they if is_theirs and context.they is not None else context.you
        total = context.table.count(tally.total, seat)
        if is_of_others or (is_of_activations and context.is_activation):
            total -= context.this in context.table.marked(tally.among).get(seat, ())
        return max(0, total)

    return happened


def _types(context: Context, cards: Search) -> list[set[CardType]]:
    table = context.table
    return [set(types_of(table, card, table.pile_of(card))) for card in cards.named(context)]


def _sets(cards: list[set[CardType]], wanted: tuple[CardType, ...]) -> int:
    """A card of several types fills only one place, so every group of the types must have enough cards."""
    groups = (group for size in range(len(wanted)) for group in combinations(wanted, size + 1))
    return min(
        (sum(not types.isdisjoint(group) for types in cards) // len(group) for group in groups), default=0
    )


def printed_points(table: Table, seat: int) -> int:
    levels = (table.catalog.compiled[card].level for card in table.piles[piles.MISSION[seat]])
    return table.count(POINTS, seat) + sum(levels)


def compile_amount(amount: ast.Amount, catalog: Catalog) -> Number:
    if isinstance(amount, int):
        return compile_measure(amount, catalog)
    measure, spare = compile_measure(amount.measure, catalog), amount.every - 1 if amount.round_up else 0

    def per(context: Context) -> int:
        total = amount.each * ((measure(context) + spare) // amount.every)
        if abs(total) < amount.least:
            total = amount.least if amount.each > 0 else -amount.least
        return total if amount.most is None else max(-amount.most, min(amount.most, total))

    return per
