"""The words for conditions and triggers."""

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    LINE,
    AllOf,
    AnyOf,
    APLeft,
    Cards,
    Coin,
    Compare,
    Comparison,
    Condition,
    Counters,
    Done,
    EventKind,
    Happened,
    IsAt,
    Leader,
    Leads,
    Measure,
    Not,
    Pick,
    Place,
    Player,
    PointsOf,
    Ref,
    Rolled,
    Tokens,
    Trigger,
    Who,
    Zone,
    contains,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.wording.cards import (
    Namer,
    a_kind,
    kind,
    marks,
    measured,
    numbered,
    period,
    player,
    where,
    where_to,
)

_BOUNDS = {Comparison.AT_LEAST: "at least", Comparison.AT_MOST: "at most", Comparison.EXACTLY: "exactly"}
_TURNS = {Who.YOU: "your turn", Who.OPPONENTS: "each opponent's turn", Who.EVERYONE: "each player's turn"}
_ONE_OF: dict[Player | None, Player] = {Who.OPPONENTS: Who.OPPONENT, Who.EVERYONE: Who.PLAYER}
_DOERS = {Who.YOU: "you", Who.OPPONENTS: "an opponent", Who.EVERYONE: "any player"}


def proviso(condition: Condition, names: Namer, opener: str = "if") -> str:
    """The condition with its "if", "while" or "unless"."""
    match condition:
        case Coin(heads):
            return "on heads" if heads else "on tails"
        case Rolled():
            return f"on {a_roll(condition)}"
        case Done():
            return "if so"
        case Not(Done()):
            return "failing that"
        case Not(inner):
            return f"unless {fact(inner, names)}"
    return f"{opener} {fact(condition, names)}"


def a_roll(rolled: Rolled) -> str:
    low, high = rolled.low, rolled.high
    if rolled.step == 2:
        return f"an {'odd' if low % 2 else 'even'} roll"
    return f"a roll of {low}" + ("" if low == high else " or more" if high == MAX_NUMBER else f"-{high}")


def fact(condition: Condition, names: Namer, negative: bool = False) -> str:
    is_ = "is not" if negative else "is"
    match condition:
        case Not(inner):
            return fact(inner, names, not negative)
        case AllOf(parts) | AnyOf(parts):
            return (" and " if isinstance(condition, AllOf) else " or ").join(
                fact(part, names) for part in parts
            )
        case IsAt(Cards(source=(Place(Zone.AT_PAWN),), kind=of), place) if of == ANY_CARD:
            return f"the Pawn {is_} {where((place,))}"
        case IsAt(Ref() as card, Place(Zone.AT_PAWN)):
            return f"the Pawn {is_} at {names.every(card)}"
        case IsAt(Ref.THIS, Place(Zone.BESIDE_PAWN)) if names.any_pile:
            return f"the Pawn {is_} next to this card"
        case IsAt(cards, place):
            return f"{names.every(cards)} {is_} {where((place,))}"
        case Leads(Leader(measure, most, _, ties)):
            what = measured(measure, Who.YOU)
            if ties:
                return f"{_has(Who.YOU, negative)} the {'most' if most else 'fewest'} {what}"
            return f"{_has(Who.YOU, negative)} {'more' if most else 'fewer'} {what} than each opponent"
        case Compare(left, comparison, int(number)):
            return _count(left, comparison, number, names, negative)
        case Compare(left, comparison, right):
            holder = _holder(left) or Who.YOU
            what = measured(left, Who.YOU if holder is Who.YOU else Who.THEY)
            rival = player(_holder(right) or Who.YOU)
            return f"{_has(holder, negative)} {comparison.name.lower()} {what} than {rival}"
    return proviso(condition, names)


def _has(who: Player, negative: bool) -> str:
    forms = ("have", "do not have") if who in (Who.YOU, Who.THEY) else ("has", "does not have")
    return f"{player(who)} {forms[negative]}"


def _holder(measure: Measure | int) -> Player | None:
    """The one player whose cards or points are counted."""
    if isinstance(measure, PointsOf | Tokens):
        return measure.who
    if isinstance(measure, Cards) and isinstance(measure.source, tuple):
        owners = {place.owner for place in measure.source}
        return None if len(owners) > 1 or owners & {Who.OPPONENTS, Who.EVERYONE} else owners.pop()
    return None


def _count(what: Measure, comparison: Comparison, number: int, names: Namer, negative: bool) -> str:
    bound, holder = _BOUNDS[comparison], _holder(what)
    is_ = "is not" if negative else "is"
    if isinstance(what, Happened):
        return _history(what, bound, number)
    if isinstance(what, Tokens | Counters):
        things = marks(what.name, "token" if isinstance(what, Tokens) else "counter", number != 1)
        things = f"no {things}" if (bound, number) == ("at most", 0) else f"{bound} {number} {things}"
        if isinstance(what, Tokens):
            return f"{_has(what.who, negative)} {things}"
        return f"there {'is' if number == 1 else 'are'} {things} on {names.every(what.on)}"
    if not isinstance(what, Cards | APLeft | PointsOf):
        return f"{names.figure(what)} {is_} {bound} {number}"
    if not isinstance(what, Cards):
        unit = "AP" if isinstance(what, APLeft) else "points"
        return f"{_has(holder or Who.YOU, negative)} {bound} {number} {unit}"
    cards = {("at least", 1): a_kind(what.kind), ("at most", 0): f"no {kind(what.kind)}"}.get((bound, number))
    is_one = (what.source is Ref.IT and not names.plural) or (
        isinstance(what.source, Cards) and what.source.count == 1
    )
    if cards and is_one and not isinstance(what.source, tuple):
        one = "the " * contains(what.source, Zone.AT_PAWN, Zone.UNDER, Zone.SLOTS) + names.every(
            what.source, plural=False
        )
        return f"{one} {'is' if bool(number) != negative else 'is not'} {a_kind(what.kind)}"
    verb = "is" if cards or number == 1 else "are"
    source = names.source(what, any_one=names.any_pile and cards is not None)
    cards = cards or f"{bound} {numbered(number, what.kind)}"
    if holder and isinstance(what.source, tuple):
        own = tuple(Place(place.zone, Who.YOU if holder is Who.YOU else Who.THEY) for place in what.source)
        return f"{_has(holder, negative)} {cards} {where(own)}"
    return f"{cards} {verb} not {source}" if negative else f"there {verb} {cards} {source}"


def _history(what: Happened, bound: str, number: int) -> str:
    time = period(what)
    if what.cards is None and (bound, number) in (("at most", 0), ("at least", 1)):
        return f"{_DOERS[what.who]} {'moved' if number else 'did not move'} the Pawn {time}"
    if what.cards is None:
        return f"{_DOERS[what.who]} moved the Pawn {bound} {number} slot{'s' * (number != 1)} {time}"
    cards = {("at least", 1): a_kind(what.cards.kind), ("at most", 0): f"no {kind(what.cards.kind)}"}.get(
        (bound, number)
    )
    was = "was" if cards or number == 1 else "were"
    cards = cards or f"{bound} {numbered(number, what.cards.kind)}"
    if what.event is EventKind.ACTIVATE:
        return f"{_DOERS[what.who]} activated {cards} {time}"
    by = "" if what.who is Who.EVERYONE else f" by {_DOERS[what.who]}"
    fate = "stolen" if what.event is EventKind.STEAL else "discarded"
    paying = " to activate a card" * (what.event is EventKind.PAY)
    return f"{cards} {Namer().source(what.cards, any_one=True)} {was} {fate}{by}{paying} {time}"


def trigger(of: Trigger, would: bool = False, leaving: str = "in your areas") -> str:
    """Such as "whenever you activate a Trap". With `would`, it comes before what it speaks of."""
    if of == ACTIVATED:
        return "when activated"
    if of.event is EventKind.LAST_COUNTER:
        return "when the last counter is removed"
    if of.event is EventKind.ACTION_END:
        return "after any action"
    if of.event is EventKind.MOVE:
        return f"whenever {_DOERS[of.who]} move{'s' * (of.who is not Who.YOU)} the Pawn"
    if of.cards is None:
        if of.event is EventKind.GAME_END:
            return "at the end of the game"
        return f"at the {'start' if of.event is EventKind.TURN_START else 'end'} of {_TURNS[of.who]}"
    cards = "the attached card" if of.cards is Ref.HOST else "this card"
    if isinstance(of.cards, Cards):
        cards = a_kind(of.cards.kind) if of.cards.pick is Pick.ALL else Namer().every(of.cards)
        if of.event in (EventKind.DISCARD, EventKind.PAY, EventKind.STEAL) or (
            of.event not in (EventKind.ARRIVE, EventKind.LEAVE) and of.cards.source != (LINE,)
        ):
            cards += f" {Namer().source(of.cards, any_one=True)}"
    opener = "when" if of.cards is Ref.THIS else "whenever"
    doer, s = _DOERS[of.who], "" if of.who is Who.YOU else "s"
    by = "" if of.who is Who.EVERYONE else f" by {doer}"
    match of.event:
        case EventKind.ACTIVATE:
            return f"{opener} {doer} activate{s} {cards}"
        case EventKind.LAND:
            return f"{opener} {f'{doer} move{s} the Pawn to' if by else 'the Pawn lands on'} {cards}"
        case EventKind.STEP_OFF:
            return f"whenever {doer} move{s} the Pawn off {cards}"
        case EventKind.ARRIVE if of.to and would:
            whose = _ONE_OF.get(of.to.owner, of.to.owner)
            there = "on the Line" if of.to == LINE else where_to(Place(of.to.zone, whose))
            return f"{opener} {cards} would be put {there}{by}"
        case EventKind.ARRIVE if of.to and of.to.owner:
            there = where_to(of.to) if of.to.owner is Who.YOU else where((of.to,))
            return f"{opener} {cards} is put {there}{by}"
        case EventKind.ARRIVE:
            return f"{opener} {cards} is put on the Line{by}" if by else f"{opener} {cards} enters the Line"
        case EventKind.LEAVE:
            place = of.cards.source if isinstance(of.cards, Cards) else None
            left = where(place) if isinstance(place, tuple) else leaving
            return f"{opener} {cards} leaves {left.removeprefix('in ').removeprefix('on ')}"
        case EventKind.REACH_END:
            return f"{opener} {cards} becomes the End card"
        case EventKind.PAY:
            return f"{opener} {cards} is discarded{by} to activate {a_kind(of.against or ANY_CARD)}"
    fate = "stolen" if of.event is EventKind.STEAL else "discarded"
    return f"{opener} {cards} {'would be' if would else 'is'} {fate}{by}"
