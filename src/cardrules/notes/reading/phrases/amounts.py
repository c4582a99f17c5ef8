"""Numbers: plain, signed, or counted from the table."""

from typing import NamedTuple

import attrs

from cardrules.notes.ast import (
    ANY_CARD,
    HOMES,
    LINE,
    Amount,
    APLeft,
    Cards,
    Difference,
    Distance,
    EventKind,
    Flow,
    Happened,
    LevelOf,
    Measure,
    OwnBid,
    Per,
    Place,
    Players,
    Ref,
    Roll,
    Selection,
    Sets,
    SlotNumber,
    ThatMany,
    Travelled,
    Types,
    Who,
    Zone,
    contains,
)
from cardrules.notes.reading.assumptions import after, instead_of
from cardrules.notes.reading.gaps import SAY_WHERE
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.marks import Marks
from cardrules.notes.reading.phrases.nouns import Noun, every
from cardrules.notes.reading.phrases.places import as_group, sources, who
from cardrules.notes.reading.references import that_many
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text
from cardrules.notes.vocabulary import DANGERS

MULTIPLES = {"double": 2, "twice": 2, "x2": 2, "triple": 3, "x3": 3}
_PAST = {"WAS_ACTIVATED": "ACTIVATE", "WAS_DISCARDED": "DISCARD", "WAS_STOLEN": "STEAL", "WAS_PAID": "PAY"}
_UNITS = ("AP", "DL", "POINTS", "CARDS", "RA_CARDS")


class Quantity(NamedTuple):
    amount: Amount
    unit: str | None
    signed: bool  # "+1" or "1 less", and not plain "1"


def opposite(amount: Amount) -> Amount:
    return -amount if isinstance(amount, int) else attrs.evolve(amount, each=-amount.each)


def is_negative(amount: Amount) -> bool:
    return (amount if isinstance(amount, int) else amount.each) < 0


def plain_amount(parts: Parts, negated: bool = False) -> tuple[int, str | None, bool]:
    """The number, unit and signedness of an `amount`."""
    word = text(need(parts.take("AMOUNT"))).removeprefix("the ")
    unit = parts.which(*_UNITS)
    need(word != "any" or negated)
    if word == "nothing":
        need(unit is None and not parts.left)
        return 0, None, False
    need(word.isdecimal() or word in MULTIPLES or unit is not None)
    need(word not in MULTIPLES or unit in (None, "CARDS"))
    number = int(word) if word.isdecimal() else MULTIPLES.get(word, int(word != "no"))
    if parts.flag("MINUS", "LESS"):
        return -number, unit, True
    signed = parts.flag("PLUS") | parts.flag("EXTRA")
    return number, unit, signed


def scale(clause: Parts, scope: Scope, capped: bool = True) -> Per | None:
    """The clause's "for each", with its maximum unless that is to cap something else."""
    if (per := clause.take("per")) is None:
        return None
    group: int | None = None
    if not children(per):
        need(scope.it)
        what: Measure = Cards(ANY_CARD, Ref.IT)
    elif name(child(per)) == "cards":
        with Noun(child(per), scope) as noun:
            group = 1 if noun.has("TOP", "BOTTOM", "END", "FIRST") else noun.number()
            what = _to_count(noun)
    elif name(child(per)) == "marks":
        with Marks(child(per), scope) as marks:
            group, what = marks.number(), marks.counted(clause)
    else:
        group = int(text(child(per))) if name(child(per)) == "NUMBER" else None
        what = measure_of(children(per)[-1], clause, scope)
    need(group != 0)
    return bounded(Per(1, what, group or 1), clause, capped)


def bounded(per: Per, clause: Parts, capped: bool = True) -> Per:
    """With the clause's maximum, minimum and rounding."""
    most, least = clause.take("most") if capped else None, clause.take("least")
    rounding = clause.which("ROUND_UP", "ROUND_DOWN") if per.every > 1 else None
    return attrs.evolve(
        per,
        most=None if most is None else int(text(child(most))),
        least=0 if least is None else int(text(child(least))),
        round_up=rounding == "ROUND_UP",
    )


def halved(per: Per, node: Node, clause: Parts, scope: Scope) -> Per:
    if not clause.has("ROUND_UP", "ROUND_DOWN"):
        scope.trail.assume(node, "is rounded down", after(node, "(rounded up)", "(rounded down)"))
    return bounded(per, clause)


def measure_of(node: Node, clause: Parts, scope: Scope) -> Measure:
    """Something that has a number: what follows "equal to" or "for each"."""
    match name(node):
        case "cards":
            with Noun(node, scope) as noun:
                return _to_count(noun)
        case "marks":
            with Marks(node, scope) as marks:
                return marks.counted(clause)
        case "level_of":
            return LevelOf(level_of(node, scope))
        case "types" if name(child(node)) == "where":
            return Types(Cards(ANY_CARD, sources(child(node), scope)))
        case "types" | "sets":
            with Noun(child(node), scope) as noun:
                need(noun.source is not None or noun.pronoun is not None, SAY_WHERE)
                need(name(node) == "types" or (noun.lists_with_and and not noun.kind.names))
                return (Types if name(node) == "types" else Sets)(counted(noun.every(LINE)))
        case "steps":
            period = name(children(node)[-1])
            return Happened(EventKind.MOVE, None, Who.YOU, period == "SINCE_THEN", period == "IN_THIS_GAME")
        case "TRAVEL" | "TRAVELLED":
            need(Travelled in scope.outcomes, "Move the Pawn first, in the same rule")
            return Travelled()
        case "OWN_BID":
            need(scope.stake, "Hold the bidding first")
            return OwnBid()
        case "difference":
            return Difference(*(measure_of(part, Parts(()), scope) for part in children(node)))
        case "THE_ROLL":
            need(Flow.ROLL_DIE in scope.outcomes, 'Say "roll a die" first')
            return Roll()
        case "THE_BID":
            need(ThatMany in scope.outcomes)
            return ThatMany()
        case "HEADCOUNT":
            return Players(
                Who.EVERYONE if text(node).removeprefix("the ").startswith("player") else Who.OPPONENTS
            )
        case "DISTANCE":
            return Distance()
        case "SLOT_NUMBER":
            return SlotNumber()
    return APLeft()


def _happened(history: Node, noun: Noun) -> Happened:
    """ "Traps you activated this turn"."""
    need("YOU_HAVE" not in map(name, children(noun.node)))  # that is "you have activated"
    with Parts(children(history)) as parts:
        seat = parts.take("seat")
        doer = (
            Who.YOU
            if parts.flag("BY_YOU")
            else Who.EVERYONE
            if seat is None
            else as_group(who(seat, noun.scope))
        )
        event = EventKind[_PAST[need(parts.which(*_PAST))]]
        period = parts.which("IN_THIS_TURN", "SINCE_THEN", "IN_THIS_GAME")
    need(doer in (Who.YOU, Who.OPPONENTS, Who.EVERYONE))
    assert isinstance(doer, Who)
    # As in a trigger, "you discarded" tells whose card it was.
    is_own = event in (EventKind.DISCARD, EventKind.PAY) and doer is Who.YOU and noun.source is None
    cards = counted(
        noun.every(
            LINE if event is EventKind.ACTIVATE else Place(Zone.AREAS, doer if is_own else Who.EVERYONE)
        )
    )
    doer = Who.EVERYONE if is_own and event is EventKind.DISCARD else doer
    return Happened(event, cards, doer, period == "SINCE_THEN", period == "IN_THIS_GAME")


def _to_count(noun: Noun) -> Measure:
    """With no place, "for each Enemy" counts the cards just named if it can, or else the Line's."""
    if (history := noun.take("history")) is not None:
        return _happened(history, noun)
    named, types = noun.scope.it, noun.kind.types
    if noun.source is None and not noun.pronoun and not noun.definite:
        if named and not named.is_one and (not named.kind.types or set(named.kind.types) & set(types)):
            noun.source = Ref.IT
        else:  # players collect the other types, so "for each Ally" may well mean their own
            need(bool(types) and all(HOMES[t] in (Zone.DANGER, Zone.DISCARD) for t in types), SAY_WHERE)
            rivals = after(noun.node, "in your DP", "on the Line") if set(types) <= DANGERS else ()
            noun.scope.trail.assume(noun.node, "means on the Line", rivals)
    return counted(noun.every(LINE))


def level_of(node: Node, scope: Scope) -> Selection:
    """The cards of a `level_of`."""
    if name(child(node)) == "ITS_LEVEL":
        return Ref.IT if scope.it and not text(node).startswith("this") else Ref.THIS
    need(name(child(node)) == "cards")
    return every(child(node), scope)


def quantity(clause: Parts, scope: Scope, negated: bool = False) -> Quantity:
    """The clause's number, with any "for each"."""
    with Parts(children(need(clause.take("quantity")))) as parts:
        if many := parts.which("THAT_MANY_AP", "THAT_MANY_POINTS"):
            return Quantity(Per(1, that_many(scope)), many.split("_")[-1], True)
        if parts.flag("ALL_AP"):
            return Quantity(Per(1, APLeft()), "AP", False)
        if equal := parts.which("AP_EQUAL_TO", "POINTS_EQUAL_TO"):
            is_half, what = parts.flag("HALF"), parts.left.pop()
            whole = Per(1, measure_of(what, clause, scope), 2 if is_half else 1)
            amount = halved(whole, what, clause, scope) if is_half else bounded(whole, clause)
            return Quantity(amount, equal.split("_")[0], True)
        if parts.flag("LEVEL"):
            sign, unit = parts.which("EQUALS", "PLUS", "MINUS"), "DL"
            number = int(text(need(parts.take("LIMIT")))) * (-1 if sign == "MINUS" else 1)
            signed = sign in ("PLUS", "MINUS")
        else:
            with Parts(children(need(parts.take("amount")))) as plain:
                number, unit, signed = plain_amount(plain, negated)  # type: ignore[assignment]
    cap = clause.peek("most")
    caps_cards = unit != "CARDS" and "CARDS" in map(name, children(cap or made_up("most")))
    per = scale(clause, scope)
    if per and per.most is not None and caps_cards:  # "2 AP for each Ally (max 2 cards)"
        per = attrs.evolve(per, most=per.most // per.every * abs(number))
        if cap is not None and contains(per, Zone.UNDER):
            reading = "limits what is counted, and not how many cards can lie under this one"
            counted_in = "AP" if unit == "AP" else "points" if unit == "POINTS" else ""
            scope.trail.assume(cap, reading, instead_of(cap, f"{per.most} {counted_in}".strip()))
    return Quantity(attrs.evolve(per, each=number) if per else number, unit, signed)


def counted(cards: Selection) -> Cards:
    """Cards as something to count."""
    return cards if isinstance(cards, Cards) else Cards(ANY_CARD, cards)
