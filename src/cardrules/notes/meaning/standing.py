"""Steps as a Danger Level, or as rules that hold for as long as a card is somewhere."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    Ability,
    Amount,
    APCost,
    Ban,
    CardCost,
    Condition,
    CountsAs,
    DangerLevel,
    Deed,
    If,
    Lasting,
    Level,
    Modifier,
    Move,
    MoveCost,
    Needs,
    Payment,
    PayWith,
    Ref,
    Rule,
    Score,
    Span,
    Standing,
    Trigger,
    Triggered,
    Who,
    Zone,
    each,
    holds,
    in_sequence,
    negated,
    walk,
)
from cardrules.notes.meaning.clauses import Step, alternatives, with_verb
from cardrules.notes.meaning.conditions import all_of, condition, place_of_this
from cardrules.notes.meaning.draft import Draft
from cardrules.notes.meaning.modifiers import read_modifiers
from cardrules.notes.meaning.modifiers.reader import Reader
from cardrules.notes.meaning.parts import Node, Parts, Scope, child, children, name, need, text
from cardrules.notes.meaning.triggers import is_trigger


def danger_level(steps: list[Step]) -> DangerLevel | None:
    step = steps[0]
    if (
        len(steps) > 1
        or step.join
        or step.leads
        or step.tails
        or [name(part) for part in step.parts] != ["quantity"]
    ):
        return None
    if [name(n) for n in children(step.parts[0])] not in (["LEVEL", "EQUALS", "LIMIT"], ["LEVEL", "LIMIT"]):
        return None
    return DangerLevel(int(text(children(step.parts[0])[-1])))


def is_while(node: Node) -> bool:
    return name(node) == "at" or (
        name(node) == "proviso" and name(child(node)) in ("WHILE", "WHEN") and not is_trigger(node)
    )


def standing(draft: Draft, steps: list[Step], mid_sentence: bool, scoring: bool) -> list[Rule]:
    need(
        steps[0].join in (None, "AND", "BUT")
        and all(step.join in ("COMMA", "AND", "BUT") for step in steps[1:])
    )
    shared = tuple(tail for tail in steps[-1].tails if is_while(tail))
    rules: list[Rule] = []
    leads: tuple[Node, ...] = ()
    for step in _with_verbs_repeated(steps):
        need(danger_level([attrs.evolve(step, join=None)]) is None or bool(leads))
        leads = step.leads or leads
        both = alternatives(step.clause)
        need(both is None or both[0] == "AND" or step.clause.has("NOT"))
        for clause in both[1] if both else [step.clause]:
            _check_subject(draft, clause, mid_sentence, has_place=any(map(is_while, (*leads, *step.tails))))
            borrowed = (
                ()
                if leads
                or step.tails
                or (clause.has("against") and not children(need(clause.peek("against"))))
                else shared
            )
            rules += _standing_clause(draft, clause, (*leads, *step.tails, *borrowed), scoring)
    return rules


def _with_verbs_repeated(steps: list[Step]) -> list[Step]:
    """ "Costs 2 AP and 2 cards to activate" as two whole clauses."""
    if (
        len(steps) != 2
        or steps[0].verb != "COST"
        or steps[1].verb
        or steps[1].join != "AND"
        or steps[1].clause.has("subject")
    ):
        return steps
    first, second = steps[0].clause, steps[1].clause
    with_verb(second, "COST")
    second.left += filter(None, [first.peek("subject")])
    first.left += filter(None, [None if first.has("against") else second.peek("against")])
    return [
        attrs.evolve(step, parts=tuple(clause.left))
        for step, clause in zip(steps, (first, second), strict=True)
    ]


def _check_subject(draft: Draft, clause: Parts, mid_sentence: bool, has_place: bool) -> None:
    """After an effect, "it is worth 2" or "(costs 1 AP)" may speak of that effect, and not of this card."""
    if draft.scope is None or has_place:
        return
    need(not (draft.scope.they and text(clause.peek("subject") or clause.left[0]) in ("he", "she", "they")))
    subject, verb = clause.peek("subject"), text(clause.peek("verb") or clause.left[0])
    if verb.startswith("cost") and not clause.has("against", "past", "to_move"):
        need(subject is not None or not (mid_sentence or isinstance(draft.rules[-1], Ability)))
    elif draft.scope.it and not clause.has("against", "past"):
        unsure = mid_sentence or (verb.startswith(("count", "treat")) and not clause.has("quantity"))
        need(
            not (subject is None and unsure) and (subject is None or text(subject) not in ("it", "they")),
            'Say "this card", or say for how long',
        )


def _standing_clause(draft: Draft, clause: Parts, provisos: tuple[Node, ...], scoring: bool) -> list[Rule]:
    moves = [node.to for node in walk(draft.rules) if isinstance(node, Move) and node.cards is Ref.THIS]
    scope = Scope(draft.own_name, sent_to=moves[0] if len(moves) == 1 else None)
    has_level = any(isinstance(rule, DangerLevel) for rule in draft.rules)
    reader = Reader(clause, scope, scoring=scoring, unit="DL" if has_level else None)
    tests = []
    for node in provisos:
        if zone := place_of_this(node, scope):
            need(reader.where is None)
            reader.where = zone
        else:
            need(name(node) == "proviso")
            is_until = name(child(node)) == "UNTIL_SO"  # for a standing rule, that is "unless"
            tests.append(
                Tree("proviso", [Token("UNLESS", "unless"), *children(node)[1:]]) if is_until else node
            )
    reader.ongoing = reader.where is not None or any(map(is_while, provisos))
    with clause:
        modifiers = read_modifiers(reader)
    need(
        reader.once == reader.each_turn and reader.choice is None,
        'Say when it starts, such as "WA", and for how long',
    )
    scope.it = scope.mentioned = None
    test = all_of([condition(node, attrs.evolve(scope)) for node in tests])
    if reader.only_if:
        test = negated(need(test, 'Say "only if ...", or "only vs ..."'))
    test = all_of([c for c in (reader.condition, test) if c is not None])
    if reader.each_turn:
        need(all(isinstance(modifier, APCost | CardCost | MoveCost) for modifier in modifiers))
        effect = in_sequence(*(Lasting(modifier, Span.THIS_TURN, once=True) for modifier in modifiers))
        return [
            Triggered(
                Trigger(Deed.TURN_START, who=Who.YOU), If(test, effect) if test else effect, reader.where
            )
        ]
    return [_settled(modifier, reader.where, test) for modifier in modifiers]


def _settled(modifier: Modifier, where: Zone | None, test: Condition | None) -> Rule:
    """One form for each meaning."""
    match modifier:
        case Level(Ref.THIS, int(level), True) if test is None and where is None:
            return DangerLevel(level)
        case Ban(Deed.PAY, Ref.THIS, _, None) if test is not None and where is None:
            return Standing(Needs(negated(test)))
        case Level(Ref.THIS, amount, fixed) if holds((test, amount), Who.YOU) and _is_discount(amount, fixed):
            # What you hold makes a card cheaper for you. It does not make it score less.
            modifier = CardCost(Ref.THIS, Who.YOU, amount, fixed)
        case Level(cards, amount, fixed) if where is Zone.MISSION and cards is Ref.THIS:
            modifier = Score(cards, amount, fixed)
        case CountsAs():
            need(test is None, "What a card counts as cannot depend on a condition")
    if isinstance(modifier, Payment | PayWith) or (
        isinstance(modifier, APCost | CardCost) and modifier.cards is Ref.THIS
    ):
        need(where in (None, Zone.LINE), "A card is activated on the Line, so its cost holds only there")
        where = None
    return Standing(modifier, where, test)


def _is_discount(amount: Amount, fixed: bool) -> bool:
    return fixed or each(amount) < 0
