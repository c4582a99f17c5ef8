"""A sentence as rules: a Danger Level, a standing rule, an ability, or an effect with its trigger."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    Ability,
    APCost,
    Ban,
    CardCost,
    DangerLevel,
    EventKind,
    GainAP,
    Jump,
    Lasting,
    Level,
    Ref,
    Rule,
    Standing,
    Stride,
    Travelled,
    Triggered,
    Who,
    contains,
    find,
    in_sequence,
    negated,
)
from cardrules.notes.reading.assumptions import before
from cardrules.notes.reading.clauses import Step, alternatives, clause_of, is_passive, steps_of
from cardrules.notes.reading.parts import Unreadable, need
from cardrules.notes.reading.phrases.conditions import all_of
from cardrules.notes.reading.phrases.triggers import is_trigger, single_moment
from cardrules.notes.reading.rules import tokens, variants, waiting
from cardrules.notes.reading.rules.active import active, reuse
from cardrules.notes.reading.rules.constructions import in_plain_terms
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.rules.standing import danger_level, is_while, standing
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, words


def extended(draft: Draft, sentence: Node) -> Draft:
    """The draft with one more sentence, which may hold several rules. Raises `Unreadable`."""
    steps = in_plain_terms(steps_of(sentence), after_an_effect=draft.scope is not None)
    variants.check_stands_alone(draft, steps[0])
    longer = _with_steps(draft, steps)
    need(
        all(map(tokens.may_hold_anywhere, longer.rules)),
        "Only a rule of tokens can hold wherever its card is",
    )
    need(all(map(_may_know_what_paid, longer.rules)), "What was paid is known only as a card is activated")
    kept, place, added = longer.rules[: len(draft.rules)], draft.place, []
    for rule in longer.rules[len(draft.rules) :]:
        if isinstance(rule, DangerLevel) or rule.where is None:
            added.append(rule if isinstance(rule, DangerLevel) else attrs.evolve(rule, follows=place))
        else:
            place = rule.where if any(is_while(lead) for step in steps for lead in step.leads) else None
            added.append(rule)
    return attrs.evolve(longer, rules=(*kept, *added), place=place)


def _may_know_what_paid(rule: Rule) -> bool:
    is_an_activation = isinstance(rule, Triggered) and rule.trigger.event is EventKind.ACTIVATE
    return not contains(tuple(find(rule, Lasting)) if is_an_activation else rule, Ref.PAID)


def _with_steps(draft: Draft, steps: list[Step]) -> Draft:
    mid_sentence = False
    while steps:
        try:
            with draft.trail.trying():
                return _rules(draft, steps, mid_sentence)
        except Unreadable as error:
            draft, steps = _first_of_several(draft, steps, mid_sentence, error)
            mid_sentence = True
    return draft


def _first_of_several(
    draft: Draft, steps: list[Step], mid_sentence: bool, error: Unreadable
) -> tuple[Draft, list[Step]]:
    for cut in range(len(steps) - 1, 0, -1):
        left, right = steps[:cut], steps[cut:]
        if right[0].join not in ("COMMA", "AND", "BUT", "OR"):
            continue
        # A condition or a "may" could be meant for both sides, so the right one must stand on its own.
        if not any(map(is_trigger, right[0].leads)) and not _follows_the_card(left[-1], right[0]):
            leads = [
                lead for step in left for lead in step.leads if text(lead) not in ("wa", "when activated")
            ]
            if leads and len(leads) == 1 and is_while(leads[0]) and not right[0].leads:
                right = [attrs.evolve(right[0], leads=(leads[0],)), *right[1:]]
            elif leads or any(
                "may" in " ".join(map(text, step.parts)).split() or step.clause.has("MAY") for step in left
            ):
                continue
        try:
            with draft.trail.trying():
                more = _rules(draft, left, mid_sentence)
                variants.check_stands_alone(more, steps[cut])
        except Unreadable:
            continue
        is_level = isinstance(more.rules[-1], DangerLevel)
        implied_trigger = more.scope is not None and not any(map(is_trigger, left[0].leads))
        if (right[0].join == "OR" and not is_level) or (
            implied_trigger and any(step.tails for step in right)
        ):
            continue
        return more, [attrs.evolve(right[0], join=None), *right[1:]]
    raise error


def _follows_the_card(move: Step, step: Step) -> bool:
    """As in "this goes to your MP, and while in your MP it is worth 2 points"."""
    is_moved = move.verb in ("GO", "PUT") and "this" in words(*move.parts)
    return is_moved and any(name(lead) == "proviso" and is_while(lead) for lead in step.leads)


def _rules(draft: Draft, steps: list[Step], mid_sentence: bool) -> Draft:
    first, last = steps[0], steps[-1]
    if (level := danger_level(steps)) is not None:
        return draft.plus(level)
    if comeback := reuse(draft, steps):
        return draft.plus(comeback)
    if rule := tokens.value(draft, steps):
        return draft.plus(rule)
    if waits := waiting.for_a_condition(draft, steps):
        return waits
    priced = (
        first.tails if len(steps) > 1 and steps[1].join == "IN_ORDER_TO" else ()
    )  # "discard when ... to ..."
    cue = next((node for node in (*first.leads, *last.tails, *priced) if is_trigger(node)), None)
    if cue is None and first.verb == "CARRY_OVER" and draft.scope is None:
        cue = Tree("moment", [Token("END_OF", "at end of"), Token("YOUR_TURN", "your turn")])
    if cue is not None and name(cue) == "proviso" and (both := alternatives(clause_of(children(cue)[1]))):
        # "If this is stolen or discarded" is two triggers.
        need(both[0] == "OR")
        for clause in both[1]:
            one = Tree("proviso", [child(cue), Tree("clause", clause.left)])
            draft = active(attrs.evolve(draft, scope=None), [step.without(cue) for step in steps], one)
        return attrs.evolve(draft, scope=None)
    if cue is not None and name(child(cue)) != "ACTIVATED" and (single_moment(cue) or first.timed):
        cue = None  # it is set up by an effect, for a stated time
    steps = [step.without(cue) for step in steps]
    moment = "" if cue is None else name(child(cue))
    refusal = Unreadable()
    if (
        cue is None
        or moment == "GAME_END"
        or (
            moment == "ACTIVATED"
            and any(is_while(n) and name(n) != "at" for n in (*steps[0].leads, *last.tails))
        )
    ):
        try:
            with draft.trail.trying():
                rules = standing(draft, steps, mid_sentence, scoring=moment == "GAME_END")
                if limited := _on_the_ability(draft, steps[0], rules):
                    return limited
                _doubt_whose_move(draft, steps[0], rules)
                if (
                    mid_sentence and draft.scope and draft.scope.outcomes - {Travelled}
                ):  # more cases may follow
                    return Draft(draft.trail, (*draft.rules[:-1], *rules, draft.rules[-1]), draft.scope)
                return draft.plus(
                    *(map(_when_you_pay, rules) if moment == "ACTIVATED" and cue in last.tails else rules)
                )
        except Unreadable as error:
            refusal = error
    try:
        return active(draft, steps, cue)
    except Unreadable as error:
        raise (refusal if refusal.advice or (error.stray is None and not error.advice) else error) from None


def _on_the_ability(draft: Draft, step: Step, rules: list[Rule]) -> Draft | None:
    """After an ability, "activate only if ..." and "this costs 1 AP" speak of that, and not of its card."""
    is_an_order = not (is_passive(step.clause) or step.clause.has("subject", "object"))
    match draft.rules[-1:], rules:
        case [Ability() as last], [Standing(Ban(EventKind.ACTIVATE, Ref.THIS), None, test)] if (
            test and is_an_order
        ):
            both = all_of([*filter(None, [last.condition]), negated(test)])
            return Draft(draft.trail, (*draft.rules[:-1], attrs.evolve(last, condition=both)))
        case [Ability() as last], [Standing(APCost(Ref.THIS, _, int(price), True), None, None)] if (
            price and text(step.parts[0]) in ("this", "that") and not step.clause.has("against")
        ):
            cost = in_sequence(GainAP(-price), *filter(None, [last.cost]))
            return Draft(draft.trail, (*draft.rules[:-1], attrs.evolve(last, cost=cost)))
    return None


def _doubt_whose_move(draft: Draft, step: Step, rules: list[Rule]) -> None:
    """After an effect that moves the Pawn, "you cannot move past ..." may be meant to limit that move."""
    bans_steps = any(ban.event is EventKind.MOVE for ban in find(tuple(rules), Ban))
    if bans_steps and not (step.leads or step.tails) and find(draft.rules[-1:], Stride, Jump):
        whole = made_up("clause", *step.parts)
        rivals = before(whole, "While in your RA,", "While on the Line,")
        draft.trail.assume(whole, "limits ordinary steps, and not the move before it", rivals)


def _when_you_pay(rule: Rule) -> Rule:
    """A DL that is lower "when you activate it" is a discount for you."""
    if isinstance(rule, Standing) and isinstance(level := rule.modifier, Level):
        return attrs.evolve(
            rule, modifier=CardCost(level.cards, Who.YOU, level.amount, level.fixed, level.floor)
        )
    return rule
