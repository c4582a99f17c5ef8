"""A second number for the clause before, as in "+1 AP (+2 AP if you have a Vehicle)"."""

import re

import attrs
from lark import Token, Tree

from cardrules.notes.ast import APCost, CardCost, ExtraAP, Level, MoveCost, Rule, Score, Standing, Worth
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.parts import Unreadable, need
from cardrules.notes.reading.phrases.conditions import place_of_this
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, children, name, words

_ADVICE = 'Write "... instead" for a number that replaces the one before, or "and ... more" to add to it'
_UNITS = {
    "AP": (ExtraAP, APCost, MoveCost),
    "DL": (Level,),
    "LEVEL": (Level,),
    "POINTS": (Score,),
    "CARDS": (CardCost, Worth),
}
_ALL = tuple(modifier for modifiers in _UNITS.values() for modifier in modifiers)
_SIGNS = {"PLUS": 1, "EXTRA": 1, "MINUS": -1, "LESS": -1}
_PLAIN = {"get", "gets", "gain", "gains", "you", "instead", "only"}


def _tokens(node: Node) -> list[Token]:
    return [node] if isinstance(node, Token) else [t for part in children(node) for t in _tokens(part)]


def _number(step: Step) -> Token | None:
    quantity = step.clause.peek("quantity")
    found = [] if quantity is None else [t for t in _tokens(quantity) if re.fullmatch(r"\d+", t)]
    return found[0] if len(found) == 1 else None


def _marks(step: Step) -> tuple[set[int], set[tuple[type, ...]]]:
    """The sign and the unit of its number, if they are written."""
    names = [token.type for token in _tokens(need(step.clause.peek("quantity")))]
    return {_SIGNS[n] for n in names if n in _SIGNS}, {_UNITS[n] for n in names if n in _UNITS}


def _names_a_place(proviso: Node) -> bool:
    try:
        return place_of_this(proviso, Scope()) is not None
    except Unreadable:
        return True


def _is_a_case(step: Step, said: set[str]) -> bool:
    """Whether it is a number and a condition, with no words but those already said."""
    provisos = (*step.leads, *step.tails)
    return (
        _number(step) is not None
        and [name(node) for node in provisos] == ["proviso"]
        and not is_trigger(provisos[0])
        and not _names_a_place(provisos[0])
        and words(*(part for part in step.parts if name(part) != "quantity")) <= said | _PLAIN
    )


def restated(before: Step, step: Step) -> Step | None:
    """The clause before with the step's number in it, if that is all the step has to say."""
    old, new = _number(before), _number(step)
    if old is None or new is None or step.join not in ("COMMA", "OR", "BUT"):
        return None
    if not _is_a_case(step, words(*before.parts)):
        return None
    (old_sign, old_unit), (sign, unit) = _marks(before), _marks(step)
    if not sign <= old_sign or (unit and old_unit and unit != old_unit):
        return None
    # "+1 AP (1 more if ...)" adds, and so does "+1 AP (+1 if ...)".
    adds = {"more", "extra", "additional"} & words(*step.parts) - words(*before.parts)
    if adds or old == new:
        return None
    need(not sign or int(new) > int(old) or step.join == "OR" or step.clause.has("INSTEAD"), _ADVICE)

    def swapped(node: Node) -> Node:
        if isinstance(node, Token):
            return Token(node.type, str(new)) if node is old else node
        return Tree(node.data, [swapped(part) for part in node.children])

    return attrs.evolve(before, parts=tuple(map(swapped, before.parts)))


def in_place_of(usual: list[Rule], cases: list[Rule]) -> Rule:
    """The rule that makes the usual number into the case's. Bonuses add up, so it gives the difference."""
    need(len(usual) == len(cases) == 1)
    old, new = usual[0], cases[0]
    need(isinstance(old, Standing) and isinstance(new, Standing) and type(old.modifier) is type(new.modifier))
    assert isinstance(old, Standing) and isinstance(new, Standing)
    was, now = old.modifier, new.modifier
    need(isinstance(was, _ALL) and old.where is new.where and new.condition is not None)
    assert isinstance(was, ExtraAP | APCost | MoveCost | Level | Score | CardCost | Worth)
    assert isinstance(now, type(was))
    if was.fixed:
        need(old.condition is None, _ADVICE)
        return new
    need(isinstance(was.amount, int), _ADVICE)
    assert isinstance(was.amount, int) and isinstance(now.amount, int)
    return attrs.evolve(new, modifier=attrs.evolve(now, amount=now.amount - was.amount))


def check_stands_alone(draft: Draft, step: Step) -> None:
    """A bare number that may be a case of the standing rule before is not a rule of its own."""
    last = draft.rules[-1] if draft.rules else None
    if not isinstance(last, Standing) or not _is_a_case(step, set()) or last.condition is not None:
        return
    units = _marks(step)[1]
    need(
        not isinstance(last.modifier, units.pop() if units else _ALL)
        or not isinstance(getattr(last.modifier, "amount", None), int),
        _ADVICE,
    )
