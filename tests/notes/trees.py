"""Hypothesis strategies for rules. They build trees directly, in the one form that each meaning has."""

from hypothesis import strategies as st

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    LINE,
    Ability,
    Activate,
    AnyOf,
    APCost,
    Arrange,
    AsPlayer,
    Ban,
    CardCost,
    Cards,
    Choose,
    Coin,
    Compare,
    Comparison,
    Copy,
    CountsAs,
    EventKind,
    ExtraAP,
    Flow,
    GainAP,
    GainPoints,
    If,
    Jump,
    Kind,
    Lasting,
    Leader,
    Leads,
    Level,
    Limit,
    Look,
    May,
    Move,
    MoveCost,
    Needs,
    Not,
    OneOf,
    Order,
    Pay,
    Payment,
    Per,
    Pick,
    Place,
    Ref,
    RevealUntil,
    Score,
    Span,
    Standing,
    Stride,
    Swap,
    Trigger,
    Triggered,
    UseOnly,
    Uses,
    Who,
    Worth,
    Zone,
    in_sequence,
)
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.vocabulary import CardType

one_of, just, pick, builds = st.one_of, st.just, st.sampled_from, st.builds
numbers = st.integers(1, 4)
changes = pick([-2, -1, 1, 2, 3])
types = st.sets(pick(list(CardType)), min_size=1, max_size=2).map(
    lambda s: tuple(t for t in CardType if t in s)
)
plain_kinds = one_of(just(ANY_CARD), builds(Kind, types))
kinds = one_of(
    plain_kinds,
    plain_kinds,
    builds(Kind, types, other=just(True)),
    builds(Kind, but=builds(Kind, types)),
    builds(Kind, tags=pick([("car",), ("boat", "car")])),
    builds(Kind, names=pick([("Helicopter",), ("Q", "Thugs")])),
    builds(Kind, just((CardType.VILLAIN,)), levels=pick([(0, 3), (4, None), (5, 5)])),
)
READY, DANGER, MISSION, SEDUCTION = AREAS
line_parts = pick([LINE, LINE, Place(Zone.BESIDE_PAWN), Place(Zone.NEAR_PAWN, reach=2), Place(Zone.END_SIDE)])


def areas(*owners):
    return builds(Place, pick(AREAS), pick(owners))


def every(places, of=kinds):
    return builds(Cards, of, st.tuples(places))


def some(places):
    chosen = builds(
        Cards, kinds, st.tuples(places), pick([Pick.CHOSEN, Pick.UP_TO, Pick.RANDOM]), st.integers(1, 2)
    )
    return one_of(chosen, every(places))


def top(most=3):
    return builds(Cards, just(ANY_CARD), just((DECK,)), just(Pick.TOP), st.integers(1, most))


def amounts(owner, values=changes):
    counted = every(one_of(just(LINE), just(DISCARD), areas(owner)))
    return one_of(values, values, builds(Per, values, counted, pick([1, 1, 2]), pick([None, 3])))


def conditions(owner=Who.YOU):
    counted = every(one_of(just(LINE), areas(owner)))
    simple = builds(Compare, counted, pick([Comparison.AT_LEAST, Comparison.AT_MOST]), numbers)
    if owner is not Who.YOU:
        return simple
    zones = pick(AREAS)
    rivalry = zones.map(
        lambda z: Compare(
            Cards(source=(Place(z, Who.YOU),)), Comparison.MORE, Cards(source=(Place(z, Who.OPPONENT),))
        )
    )
    leads = builds(
        Leads, builds(Leader, every(areas(Who.THEY), plain_kinds), st.booleans(), ties=st.booleans())
    )
    return one_of(simple, simple, rivalry, rivalry.map(Not), leads, builds(AnyOf, st.tuples(simple, simple)))


def prices(actor):
    own = builds(Cards, plain_kinds, st.tuples(areas(actor)), just(Pick.CHOSEN), st.integers(1, 2))
    return one_of(builds(Move, own, just(DISCARD)), builds(GainAP, st.integers(-2, -1)))


def verbs(actor):
    on_line, own = some(line_parts), some(areas(actor))
    away = pick([DISCARD, DECK, Place(Zone.REMOVED), Place(Zone.TOP), Place(Zone.BOTTOM)])
    slots = pick([Place(Zone.END), Place(Zone.FIRST), Place(Zone.ANY_SLOT), Place(Zone.AT_PAWN)])
    one_on_line = builds(
        Cards, kinds, just((LINE,)), pick([Pick.CHOSEN, Pick.NEAREST, Pick.END, Pick.HIGHEST])
    )
    one_own = builds(Cards, kinds, st.tuples(areas(actor)), just(Pick.CHOSEN))
    return one_of(
        builds(
            Move,
            one_of(on_line, some(just(DISCARD)), top()),
            one_of(areas(actor), just(Place(Zone.HOME, actor))),
        ),
        builds(Move, one_of(on_line, own), away),
        builds(Move, one_of(own, some(just(DISCARD))), one_of(slots, pick([DECK, Place(Zone.TOP)]))),
        builds(
            Move,
            one_on_line,
            just(Place(READY, actor)),
            pick([CardType.ALLY, CardType.VEHICLE, CardType.WOMAN]),
        ),
        builds(Swap, one_own, one_on_line),
        builds(Jump, one_on_line),
        builds(Stride, numbers, st.booleans(), pick([None, Zone.END, Zone.DECK])),
        builds(GainAP, amounts(actor), st.booleans()),
        builds(GainPoints, amounts(actor)),
        builds(
            Arrange, one_of(every(just(LINE), just(ANY_CARD)), top()), pick([Order.RANDOM, Order.REVERSED])
        ),
        pick([Flow.EXTRA_TURN, Flow.SKIP_TURN, Flow.END_TURN]),
        builds(Copy, builds(Cards, plain_kinds, pick([(LINE,), (DISCARD,)]), just(Pick.CHOSEN))),
        builds(Activate, one_on_line, st.booleans()),
    )


def _joined(inner, actor):
    simple = verbs(actor)
    return one_of(
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: in_sequence(*parts)),
        builds(May, simple),
        builds(If, conditions(actor), inner, one_of(st.none(), simple)),
        builds(OneOf, st.tuples(simple, simple)),
        builds(May, builds(Pay, prices(actor), simple)),
    )


def modifiers(who):
    on_line, held = every(just(LINE)), every(areas(Who.YOU))
    return one_of(
        builds(ExtraAP, who, amounts(Who.YOU)),
        builds(APCost, on_line, who, changes),
        builds(APCost, on_line, who, st.integers(0, 2), just(True)),
        builds(CardCost, on_line, who, amounts(Who.YOU)),
        builds(MoveCost, who, st.integers(0, 2), just(True)),
        builds(Level, every(pick([LINE, Place(Zone.PLAY)])), amounts(Who.YOU)),
        builds(Score, held, changes),
        builds(Worth, held, numbers, just(True), one_of(st.none(), builds(Kind, types))),
        builds(Ban, just(EventKind.ACTIVATE), on_line, who),
        builds(
            Ban,
            pick([EventKind.STEAL, EventKind.DISCARD, EventKind.TARGET]),
            held,
            pick([Who.OPPONENTS, Who.EVERYONE]),
        ),
    )


_stolen = builds(
    Move, builds(Cards, kinds, st.tuples(areas(Who.OPPONENTS)), just(Pick.CHOSEN)), areas(Who.YOU)
)
_others = one_of(
    pick([Who.OPPONENT, Who.OPPONENTS, Who.EVERYONE, Who.NEXT]),
    builds(Leader, every(areas(Who.THEY), plain_kinds), st.booleans()),
)
_spans = pick([Span.THIS_TURN, Span.UNTIL_NEXT_TURN, Span.THROUGH_NEXT_TURN, Span.GAME])
_timed = builds(
    Lasting, modifiers(just(Who.YOU)).filter(lambda m: not isinstance(m, ExtraAP | Score)), _spans
)
_keep_one = builds(
    lambda shown, kind, rest: in_sequence(
        shown, Move(Cards(kind, Ref.IT, Pick.CHOSEN), Place(Zone.HOME, Who.YOU)), Move(Ref.REST, rest)
    ),
    builds(Look, top(), st.booleans()),
    plain_kinds,
    pick([DISCARD, DECK, Place(Zone.BOTTOM)]),
)
_hunt = builds(
    lambda finding, to: in_sequence(finding, Move(Ref.IT, to)),
    one_of(
        builds(RevealUntil, builds(Kind, types)),
        builds(Choose, builds(Cards, kinds, just((DECK,)), just(Pick.CHOSEN))),
    ),
    areas(Who.YOU),
)
_gamble = builds(
    lambda heads, tails: in_sequence(Flow.FLIP_COIN, If(Coin(True), heads, tails)),
    verbs(Who.YOU),
    verbs(Who.YOU),
)
_theirs = st.recursive(verbs(Who.THEY), lambda inner: _joined(inner, Who.THEY), max_leaves=2)
effects = one_of(
    st.recursive(
        one_of(verbs(Who.YOU), _stolen, _timed), lambda inner: _joined(inner, Who.YOU), max_leaves=3
    ),
    builds(AsPlayer, _others, _theirs),
    builds(
        Move,
        just(Ref.THIS),
        one_of(areas(Who.YOU, Who.OPPONENT), pick([DECK, Place(Zone.TOP), Place(Zone.END)])),
    ),
    _keep_one,
    _hunt,
    _gamble,
)

_doers = pick([Who.YOU, Who.OPPONENTS, Who.EVERYONE])
triggers = one_of(
    builds(Trigger, pick([EventKind.DISCARD, EventKind.STEAL, EventKind.LAND]), just(Ref.THIS)),
    builds(Trigger, pick([EventKind.TURN_START, EventKind.TURN_END]), who=_doers),
    builds(Trigger, just(EventKind.ACTIVATE), every(just(LINE)), _doers),
    builds(Trigger, just(EventKind.DISCARD), every(one_of(just(LINE), areas(Who.YOU))), _doers),
    builds(Trigger, just(EventKind.ARRIVE), every(just(LINE)), to=just(LINE)),
)
_where = pick([None, Zone.LINE, READY, DANGER])
_uses = one_of(st.none(), builds(Uses, st.integers(1, 3), st.booleans()))
_spend_this = just(Move(Ref.THIS, DISCARD))
rules = one_of(
    builds(Triggered, just(ACTIVATED), effects),
    builds(Triggered, just(ACTIVATED), effects),
    builds(Triggered, triggers, effects, _where, _uses),
    builds(
        Ability, _spend_this, effects, pick([None, READY, DANGER]), condition=one_of(st.none(), conditions())
    ),
    builds(Ability, one_of(st.none(), prices(Who.YOU)), effects, _where, _uses),
    builds(Standing, modifiers(_doers), _where, one_of(st.none(), conditions())),
    builds(
        Standing, builds(Limit, _doers, pick([CardType.WOMAN, CardType.VEHICLE]), st.integers(2, 3)), _where
    ),
    builds(
        Standing,
        builds(
            Payment,
            builds(Cards, builds(Kind, types), st.tuples(areas(Who.YOU)), just(Pick.CHOSEN), numbers),
            st.booleans(),
        ),
    ),
    builds(
        Standing,
        one_of(
            builds(UseOnly, builds(Kind, types)),
            builds(Needs, conditions()),
            builds(CountsAs, builds(Kind, types)),
        ),
    ),
)
notes = st.lists(rules, min_size=1, max_size=2).map(lambda found: Note(in_one_order(found)))
