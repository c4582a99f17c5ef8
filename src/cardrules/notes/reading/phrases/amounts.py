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
    Flow,
    LevelOf,
    Measure,
    Per,
    Ref,
    Roll,
    Selection,
    Zone,
)
from cardrules.notes.reading.assumptions import after
from cardrules.notes.reading.gaps import SAY_WHERE
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.nouns import Noun, every
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text
from cardrules.notes.vocabulary import DANGERS

MULTIPLES = {"double": 2, "twice": 2, "x2": 2, "triple": 3, "x3": 3}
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


def scale(clause: Parts, scope: Scope) -> Per | None:
    """The clause's "for each", with its maximum."""
    if (bare := clause.peek("per")) is not None and not children(bare):
        need(scope.it)
        clause.take("per")
        return Per(1, Cards(ANY_CARD, Ref.IT), 1, _most(clause))
    per = clause.inner("per", "cards")
    if per is None:
        return None
    with Noun(per, scope) as noun:
        group = 1 if noun.has("TOP", "BOTTOM", "END", "FIRST") else noun.number()
        need(group != 0)
        return Per(1, _to_count(noun), group or 1, _most(clause))


def _to_count(noun: Noun) -> Cards:
    """With no place, "for each Enemy" counts the cards just named if it can, or else the Line's."""
    named, types = noun.scope.it, noun.kind.types
    if noun.source is None and not noun.pronoun and not noun.definite:
        if named and not named.is_one and (not named.kind.types or set(named.kind.types) & set(types)):
            noun.source = Ref.IT
        else:  # players collect the other types, so "for each Ally" may well mean their own
            need(bool(types) and all(HOMES[t] in (Zone.DANGER, Zone.DISCARD) for t in types), SAY_WHERE)
            rivals = after(noun.node, "in your DP", "on the Line") if set(types) <= DANGERS else ()
            noun.scope.trail.assume(noun.node, "means on the Line", rivals)
    return counted(noun.every(LINE))


def _most(clause: Parts) -> int | None:
    most = clause.take("most")
    return None if most is None else int(text(child(most)))


def level_of(node: Node, scope: Scope) -> Selection:
    """The cards of a `level_of`."""
    if name(child(node)) == "ITS_LEVEL":
        return Ref.IT if scope.it and not text(node).startswith("this") else Ref.THIS
    need(name(child(node)) == "cards")
    return every(child(node), scope)


def quantity(clause: Parts, scope: Scope, negated: bool = False) -> Quantity:
    """The clause's number, with any "for each"."""
    with Parts(children(need(clause.take("quantity")))) as parts:
        if parts.flag("THAT_MANY_AP"):
            need(Flow.ROLL_DIE in scope.outcomes or scope.it is not None)
            return Quantity(
                Per(1, Roll() if Flow.ROLL_DIE in scope.outcomes else Cards(ANY_CARD, Ref.IT)), "AP", True
            )
        if parts.flag("ALL_AP"):
            return Quantity(Per(1, APLeft()), "AP", False)
        if equal := parts.which("AP_EQUAL_TO", "POINTS_EQUAL_TO"):
            what = need(parts.take("level_of", "cards", "UNSPENT_AP", "THE_ROLL"))
            need(name(what) != "THE_ROLL" or Flow.ROLL_DIE in scope.outcomes)
            measure: Measure = Roll() if name(what) == "THE_ROLL" else APLeft()
            if name(what) == "level_of":
                measure = LevelOf(level_of(what, scope))
            elif name(what) == "cards":
                with Noun(what, scope) as noun:
                    measure = _to_count(noun)
            return Quantity(Per(1, measure, 1, _most(clause)), equal.split("_")[0], True)
        if parts.flag("LEVEL"):
            sign, unit = parts.which("EQUALS", "PLUS", "MINUS"), "DL"
            number = int(text(need(parts.take("LIMIT")))) * (-1 if sign == "MINUS" else 1)
            signed = sign in ("PLUS", "MINUS")
        else:
            with Parts(children(need(parts.take("amount")))) as amount:
                number, unit, signed = plain_amount(amount, negated)  # type: ignore[assignment]
    caps_cards = unit != "CARDS" and "CARDS" in map(name, children(clause.peek("most") or made_up("most")))
    per = scale(clause, scope)
    if per and per.most is not None and caps_cards:  # "2 AP for each Ally (max 2 cards)"
        per = attrs.evolve(per, most=per.most // per.every * abs(number))
    return Quantity(attrs.evolve(per, each=number) if per else number, unit, signed)


def counted(cards: Selection) -> Cards:
    """Cards as something to count."""
    return cards if isinstance(cards, Cards) else Cards(ANY_CARD, cards)
