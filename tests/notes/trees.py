"""Hypothesis strategies for rules. They build trees directly, in the one form that each meaning has."""

from functools import cache

from hypothesis import strategies as st

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    AREAS,
    DECK,
    DISCARD,
    LINE,
    YOUR_TURN_STARTS,
    Ability,
    Activate,
    AddCounters,
    AddToRoll,
    AnyOf,
    APCost,
    Arrange,
    AsPlayer,
    Attach,
    Ban,
    Bid,
    CardCost,
    Cards,
    Choose,
    Coin,
    Compare,
    Comparison,
    Copy,
    Counters,
    CountsAs,
    Create,
    Difference,
    Distance,
    Duration,
    EventKind,
    ExtraAP,
    Flow,
    GainAP,
    GainPoints,
    GainTokens,
    Happened,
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
    MayActivate,
    Move,
    MoveCost,
    MoveCounters,
    Needs,
    Not,
    OneOf,
    Order,
    OwnBid,
    Pay,
    Payment,
    Per,
    Pick,
    Place,
    Players,
    PushLuck,
    Ref,
    Repeat,
    RepeatUntil,
    RevealUntil,
    Rolled,
    RollOff,
    Score,
    Sets,
    SlotNumber,
    Split,
    Standing,
    Stride,
    Swap,
    ThatMany,
    Tokens,
    Travelled,
    Trigger,
    Triggered,
    Types,
    UseOnly,
    Uses,
    Who,
    Worth,
    Wrap,
    Zone,
    in_sequence,
)
from cardrules.notes.default_zones import for_everyone
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.vocabulary import CardType

one_of, just, pick, builds = st.one_of, st.just, st.sampled_from, st.builds
numbers = st.integers(1, 4)
changes = pick([-2, -1, 1, 2, 3])
types = st.sets(pick(list(CardType)), min_size=1, max_size=2).map(
    lambda s: tuple(t for t in CardType if t in s)
)
plain_kinds = one_of(just(ANY_CARD), builds(Kind, types))
one_type = pick([ANY_CARD, *(Kind((each,)) for each in CardType)])
kinds = one_of(
    plain_kinds,
    plain_kinds,
    builds(Kind, types, other=just(True)),
    builds(Kind, but=builds(Kind, types)),
    builds(Kind, tags=pick([("car",), ("boat", "car")])),
    builds(Kind, names=pick([("Helicopter",), ("Q", "Thugs")])),
    builds(Kind, just((CardType.VILLAIN,)), levels=pick([(0, 3), (4, None), (5, 5)])),
    builds(Kind, types, counter=just("mark")),
)
READY, DANGER, MISSION, SEDUCTION = AREAS
line_parts = one_of(
    just(LINE),
    pick([LINE, Place(Zone.BESIDE_PAWN), Place(Zone.NEAR_PAWN, reach=2), Place(Zone.END_SIDE)]),
    pick(
        [
            Place(Zone.SLOTS, slots=(2, 5)),
            Place(Zone.SLOTS, slots=(-3, -1)),
            Place(Zone.NEAR_THIS, reach=2),
            Place(Zone.FROM_PAWN, reach=2),
            Place(Zone.FROM_THIS, reach=3),
            Place(Zone.THIS_END_SIDE),
            Place(Zone.THIS_DECK_SIDE),
            Place(Zone.PAWN_TO_THIS),
        ]
    ),
)
UNDER = Place(Zone.UNDER)
counter_names = pick(["mark", "charge"])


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


@st.composite
def amounts(draw, owner):
    return draw(_amounts(owner, changes))


@cache
def _amounts(owner, values):
    counted = every(one_of(just(LINE), just(DISCARD), areas(owner)))
    per = builds(Per, values, counted, pick([1, 1, 2]), pick([None, 3]))
    return one_of(values, values, values, per, builds(Per, values, measures(owner)))


def measures(owner):
    held = every(areas(owner), just(ANY_CARD))
    of_anyone = one_of(
        just(Tokens("favor", owner)),
        builds(Types, held),
        builds(Sets, every(areas(owner), just(Kind((CardType.ALLY, CardType.GADGET))))),
    )
    if owner is not Who.YOU:
        return of_anyone
    return one_of(
        of_anyone,
        builds(Counters, counter_names),
        every(just(UNDER), plain_kinds),
        builds(
            Happened, just(EventKind.ACTIVATE), every(just(LINE), plain_kinds), just(Who.YOU), st.booleans()
        ),
        builds(Happened, just(EventKind.MOVE), st.none(), just(Who.YOU), st.booleans()),
        builds(
            Happened,
            just(EventKind.ACTIVATE),
            every(just(LINE), plain_kinds),
            just(Who.YOU),
            in_game=just(True),
        ),
        builds(
            Happened,
            pick([EventKind.DISCARD, EventKind.STEAL]),
            every(areas(Who.YOU), plain_kinds),
            just(Who.EVERYONE),
            st.booleans(),
        ),
    )


@st.composite
def conditions(draw, owner=Who.YOU):
    return draw(_conditions(owner))


@cache
def _conditions(owner):
    counted = every(one_of(just(LINE), areas(owner)))
    simple = builds(Compare, counted, pick([Comparison.AT_LEAST, Comparison.AT_MOST]), numbers)
    if owner is not Who.YOU:
        return simple
    # Two long conditions in one sentence can be too involved to read.
    plain = builds(
        Compare, every(areas(owner), one_type), pick([Comparison.AT_LEAST, Comparison.AT_MOST]), numbers
    )
    zones = pick(AREAS)
    rivalry = zones.map(
        lambda z: Compare(
            Cards(source=(Place(z, Who.YOU),)), Comparison.MORE, Cards(source=(Place(z, Who.OPPONENT),))
        )
    )
    leads = builds(
        Leads, builds(Leader, every(areas(Who.THEY), plain_kinds), st.booleans(), ties=st.booleans())
    )
    return one_of(simple, simple, rivalry, rivalry.map(Not), leads, builds(AnyOf, st.tuples(plain, plain)))


def prices(actor):
    own = builds(Cards, plain_kinds, st.tuples(areas(actor)), just(Pick.CHOSEN), st.integers(1, 2))
    return one_of(
        builds(Move, own, just(DISCARD)),
        builds(GainAP, st.integers(-2, -1)),
        builds(GainTokens, just("favor"), st.integers(-2, -1)),
    )


@st.composite
def verbs(draw, actor):
    return draw(_verbs(actor))


@cache
def _verbs(actor):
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
        builds(AddCounters, counter_names, changes, one_of(just(Ref.THIS), one_on_line, one_own)),
        builds(MoveCounters, counter_names, numbers, just(Ref.THIS), one_own),
        builds(GainTokens, just("favor"), changes),
        builds(Move, one_of(on_line, own, top()), just(Place(Zone.ASIDE, actor)), face_down=st.booleans()),
        builds(Attach, one_of(on_line, own, top()), just(Ref.THIS), st.booleans()),
        builds(
            Create,
            pick([CardType.ALLY, CardType.VEHICLE, CardType.TRAP]),
            numbers,
            one_of(areas(actor), just(Place(Zone.END))),
        ),
        builds(
            Move,
            builds(Cards, plain_kinds, st.tuples(areas(actor)), just(Pick.ALL_BUT), numbers),
            just(DISCARD),
        ),
        builds(Move, one_own, just(Place(Zone.SLOTS, slots=(4, 4)))),
        builds(Activate, builds(Cards, plain_kinds, just((DISCARD,)), just(Pick.CHOSEN))),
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
        builds(MoveCost, who, st.integers(0, 2), just(True), toward=pick([None, Zone.END, Zone.DECK])),
        builds(CardCost, on_line, who, just(-2), floor=numbers),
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
_spans = pick([Duration.THIS_TURN, Duration.UNTIL_NEXT_TURN, Duration.THROUGH_NEXT_TURN, Duration.GAME])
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
_home = Place(Zone.HOME, Who.YOU)
_one_on_line = builds(Cards, plain_kinds, just((LINE,)), just(Pick.CHOSEN))
_put_by = builds(
    lambda cards, face_down, later: in_sequence(
        Move(cards, Place(Zone.ASIDE, Who.YOU), face_down=face_down), later
    ),
    one_of(_one_on_line, top(1)),
    st.booleans(),
    pick(
        [
            Lasting(MayActivate(Ref.IT), Duration.GAME),
            Lasting(
                Triggered(Trigger(EventKind.TURN_START, who=Who.YOU), Move(Ref.IT, Place(Zone.ORIGIN))),
                Duration.NEXT_TURN,
            ),
        ]
    ),
)
_contest = builds(
    lambda contest, prize: in_sequence(contest, AsPlayer(Who.WINNER, prize)),
    one_of(
        builds(
            Bid,
            one_of(just(Tokens("favor", Who.THEY)), every(areas(Who.THEY), just(ANY_CARD)), numbers),
            st.booleans(),
            st.booleans(),
        ),
        builds(
            RollOff,
            pick([Who.OPPONENT, Who.OPPONENTS]),
            st.booleans(),
            st.none() | every(areas(Who.THEY), plain_kinds),
        ),
    ),
    verbs(Who.THEY),
)
_shown = Look(Cards(ANY_CARD, (DECK,), Pick.TOP, 3), public=True)
_sharing = pick(
    [
        in_sequence(
            _shown,
            AsPlayer(Who.EVERYONE, Move(Cards(ANY_CARD, Ref.IT, Pick.CHOSEN), Place(Zone.HOME, Who.THEY))),
            Move(Ref.REST, DISCARD),
        ),
        in_sequence(
            _shown,
            Split(Ref.IT),
            AsPlayer(Who.OPPONENT, Flow.CHOOSE_PILE),
            Move(Ref.IT, _home),
            Move(Ref.REST, DISCARD),
        ),
        in_sequence(PushLuck(), Move(Ref.IT, DISCARD)),
        in_sequence(AddCounters("mark", -2, up_to=True), GainAP(Per(1, ThatMany()))),
    ]
)
_dice = builds(
    lambda bonus, roll, prize: in_sequence(Flow.ROLL_DIE, bonus, If(roll, prize)),
    builds(AddToRoll, one_of(st.none(), numbers, builds(Per, just(1), every(areas(Who.YOU), plain_kinds)))),
    pick([Rolled(7, 99), Rolled(1, 4), Rolled(2, 99, 2)]),
    verbs(Who.YOU),
)


def _next_turn(effect):
    return Lasting(Triggered(YOUR_TURN_STARTS, effect), Duration.NEXT_TURN)


_rarer = one_of(
    _dice,
    verbs(Who.YOU).map(_next_turn).map(_next_turn),
    builds(Stride, numbers).map(lambda stride: in_sequence(stride, GainAP(Per(1, Travelled(), 2)))),
    just(in_sequence(Bid(3, True), AsPlayer(Who.EVERYONE, GainPoints(Per(-1, OwnBid()))))),
    _contest.map(lambda contest: in_sequence(contest, AsPlayer(Who.OTHERS, GainPoints(-1)))),
    _contest,
    _sharing,
    builds(
        AsPlayer, just(Who.OPPONENTS), builds(OneOf, st.tuples(verbs(Who.THEY), verbs(Who.THEY))), just(True)
    ),
    builds(Repeat, verbs(Who.YOU), st.integers(2, 3)),
    builds(If, conditions(), pick([Flow.WIN, Flow.LOSE_GAME, Flow.LAST_ROUND])),
    builds(Attach, just(Ref.THIS), builds(Cards, plain_kinds, st.tuples(areas(Who.YOU)), just(Pick.CHOSEN))),
    builds(Move, some(just(UNDER)), just(_home)),
    builds(Stride, numbers, toward=just(Ref.THIS)),
    builds(
        GainPoints,
        builds(
            Per,
            just(1),
            one_of(
                pick([SlotNumber(), Distance(), Players(), Players(Who.OPPONENTS)]),
                builds(Difference, every(areas(Who.YOU)), every(just(LINE))),
            ),
        ),
    ),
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
    _rarer,
)

_doers = pick([Who.YOU, Who.OPPONENTS, Who.EVERYONE])
triggers = one_of(
    builds(
        Trigger,
        pick([EventKind.DISCARD, EventKind.STEAL, EventKind.LAND, EventKind.STEP_OFF]),
        just(Ref.THIS),
    ),
    builds(Trigger, pick([EventKind.TURN_START, EventKind.TURN_END]), who=_doers),
    builds(Trigger, just(EventKind.ACTIVATE), every(just(LINE)), _doers),
    builds(Trigger, just(EventKind.DISCARD), every(one_of(just(LINE), areas(Who.YOU))), _doers),
    builds(Trigger, just(EventKind.ARRIVE), every(just(LINE)), to=just(LINE)),
    builds(Trigger, just(EventKind.MOVE), who=_doers),
)


def _instead(kind, to, elsewhere):
    trigger = Trigger(EventKind.ARRIVE, Cards(kind, (to,)), to=to)
    return Triggered(trigger, Pay(Move(Ref.IT, elsewhere), Flow.CANCEL), READY)


_where = pick([None, Zone.LINE, READY, DANGER])
_uses = one_of(st.none(), builds(Uses, st.integers(1, 3), st.booleans()))
_spend_this = just(Move(Ref.THIS, DISCARD))
rules = one_of(
    builds(Triggered, just(ACTIVATED), effects),
    builds(Triggered, just(ACTIVATED), effects),
    builds(
        Triggered,
        just(ACTIVATED),
        one_of(_put_by, builds(RepeatUntil, verbs(Who.YOU), one_of(st.none(), conditions()))),
    ),
    builds(Triggered, just(Trigger(EventKind.LAST_COUNTER, Ref.THIS)), effects),
    builds(Triggered, triggers, effects, _where, _uses),
    builds(
        Triggered,
        just(ACTIVATED),
        builds(Move, builds(Cards, plain_kinds, just(Ref.PAID), pick([Pick.ALL, Pick.CHOSEN])), just(_home)),
    ),
    builds(for_everyone, builds(Per, changes, just(Tokens("favor")))),
    builds(Triggered, just(Trigger(EventKind.ACTION_END)), builds(If, conditions(), verbs(Who.YOU)), _where),
    builds(Ability, just(GainTokens("favor", -1)), builds(GainAP, numbers), just(Zone.ANYWHERE)),
    builds(
        Ability, _spend_this, effects, pick([None, READY, DANGER]), condition=one_of(st.none(), conditions())
    ),
    builds(Ability, one_of(st.none(), prices(Who.YOU)), effects, _where, _uses),
    builds(
        Standing,
        one_of(builds(Wrap, _doers), builds(MayActivate, every(pick([LINE, DISCARD]), plain_kinds))),
        pick([READY, DANGER]),
    ),
    builds(
        _instead,
        plain_kinds,
        one_of(areas(Who.YOU, Who.OPPONENTS), just(LINE)),
        pick([DISCARD, Place(Zone.BOTTOM)]),
    ),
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


@st.composite
def _notes(draw):
    return Note(in_one_order([draw(rules) for _ in range(draw(st.integers(1, 2)))]))


notes = _notes()
