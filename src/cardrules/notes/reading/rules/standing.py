"""Steps as a Danger Level, or as rules that hold for as long as a card is somewhere."""

import itertools

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    Ability,
    APCost,
    Ban,
    CardCost,
    Condition,
    CountsAs,
    DangerLevel,
    Duration,
    EventKind,
    If,
    Lasting,
    Level,
    Modifier,
    Move,
    MoveCost,
    Needs,
    Payment,
    PayWith,
    Place,
    Ref,
    Rule,
    Score,
    Standing,
    Trigger,
    Triggered,
    UseOnly,
    Who,
    Worth,
    Zone,
    contains,
    each,
    find,
    in_sequence,
    negated,
    walk,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.clauses import Step, alternatives, with_verb
from cardrules.notes.reading.modifiers import read_modifiers
from cardrules.notes.reading.modifiers.reader import Reader
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.conditions import all_of, condition, place_of_this
from cardrules.notes.reading.phrases.nouns import bare_kind
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.reading.references import could_mean
from cardrules.notes.reading.rules import variants
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, name, text, words

_WHICH_CARD = 'Say "this card". For a card just named, say for how long, as in "until your next turn"'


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
    need(steps[0].join in (None, "AND", "BUT"))
    shared = tuple(tail for tail in steps[-1].tails if is_while(tail))
    rules: list[Rule] = []
    leads: tuple[Node, ...] = ()
    before: tuple[Step, list[Rule]] | None = None
    for step in _with_verbs_repeated(_with_free_explained(steps)):
        draft.trail.reach(step.words)
        if before and (case := variants.restated(before[0], step)):
            provisos = (*leads, *case.tails, *step.leads, *step.tails)
            cases = _standing_clause(draft, case.clause, provisos, scoring)
            rules.append(variants.in_place_of(before[1], cases))
            before = before[0], []  # two cases could both hold
            continue
        if rules and (limited := _only_against(rules[-1], step)):
            rules[-1] = limited
            continue
        need(before is None or step.join in ("COMMA", "AND", "BUT"))
        need(danger_level([attrs.evolve(step, join=None)]) is None or bool(leads))
        leads, count = step.leads or leads, len(rules)
        both = alternatives(step.clause)
        need(both is None or both[0] == "AND" or step.clause.has("NOT"))
        for clause in both[1] if both else [step.clause]:
            borrowed = (
                ()
                if leads
                or step.tails
                or (clause.has("against") and not children(need(clause.peek("against"))))
                else shared
            )
            rules += _standing_clause(draft, clause.copy(), (*leads, *step.tails, *borrowed), scoring)
            _check_subject(draft, clause, mid_sentence, has_place=any(map(is_while, (*leads, *step.tails))))
        before = step, rules[count:]
    return rules


def _only_against(rule: Rule, step: Step) -> Rule | None:
    """In "worth 2 cards (Traps only)", it is the worth that is limited, and not the card."""
    clause = step.clause
    cards = clause.inner("subject", "cards")
    if not (
        isinstance(rule, Standing) and isinstance(rule.modifier, Worth) and rule.modifier.against is None
    ):
        return None
    if cards is None or not clause.flag("ONLY") or clause.left or step.leads or step.tails:
        return None
    return attrs.evolve(rule, modifier=attrs.evolve(rule.modifier, against=bare_kind(cards, Scope())))


def _with_free_explained(steps: list[Step]) -> list[Step]:
    """In "free to activate (0 AP)", the brackets say what is free."""
    for index, (step, after) in enumerate(itertools.pairwise(steps)):
        gloss = " ".join(map(text, (*after.leads, *after.parts))).removeprefix("costs ")
        if (free := step.clause.peek("FREE")) and after.join == "COMMA" and gloss in ("0 ap", "no ap"):
            parts = (*step.without(free).parts, Token("NO_AP", "no ap"))
            both = attrs.evolve(step, parts=parts, tails=(*step.tails, *after.tails))
            return [*steps[:index], both, *steps[index + 2 :]]
    return steps


def _with_verbs_repeated(steps: list[Step]) -> list[Step]:
    """ "Costs 2 AP and 2 cards to activate", or "to activate, pay 2 AP and discard ...", as whole clauses."""
    if [step.verb for step in steps] == ["PAY", "DISCARD"] and steps[1].join == "AND":
        shared = (part for part in steps[0].parts if name(part) in ("against", "subject", "MUST"))
        is_bare = not steps[1].clause.has("against", "subject", "MUST")
        return [steps[0], attrs.evolve(steps[1], parts=(*shared, *steps[1].parts))] if is_bare else steps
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


def check_pronouns(draft: Draft, *nodes: Node) -> None:
    """In a new rule "it" is this card, so it must not suit the cards that the rule before has named."""
    if draft.scope is not None and draft.scope.it:
        pronouns = {"it", "its", "he", "him", "she"} & words(*nodes) | {"her"} & set(map(text, nodes))
        need(not any(could_mean(word, draft.scope) for word in pronouns), _WHICH_CARD)


def _check_subject(draft: Draft, clause: Parts, mid_sentence: bool, has_place: bool) -> None:
    """After an effect, "it is worth 2" or "(costs 1 AP)" may speak of that effect, and not of this card."""
    if draft.scope is None or has_place:
        return
    need(not (draft.scope.they and text(clause.peek("subject") or clause.left[0]) in ("he", "she", "they")))
    subject, verb = clause.peek("subject"), text(clause.peek("verb") or clause.left[0])
    cards = clause.peek("object") or clause.left[0]
    if draft.scope.it and text(cards).startswith(("that ", "those ")) and clause.has("LATER", "FROM_AFAR"):
        need(not draft.scope.it.has_moved, _WHICH_CARD)
        draft.trail.assume(cards, "is this card, not the one just named", instead_of(cards, "this card"))
    if not (verb.startswith("cost") and clause.has("past", "to_move")):
        check_pronouns(draft, *filter(None, (subject, clause.peek("object"))))
    if verb.startswith("cost") and not clause.has("against", "past", "to_move"):
        need(subject is not None or not (mid_sentence or isinstance(draft.rules[-1], Ability)))
    elif draft.scope.it and not clause.has("against", "past"):
        unsure = mid_sentence or (verb.startswith(("count", "treat")) and not clause.has("quantity"))
        need(not unsure if subject is None else text(subject) != "they", _WHICH_CARD)


def _standing_clause(draft: Draft, clause: Parts, provisos: tuple[Node, ...], scoring: bool) -> list[Rule]:
    moves = [node.to for node in walk(draft.rules) if isinstance(node, Move) and node.cards is Ref.THIS]
    named = getattr(draft.rules[-1], "where", None) if draft.rules else None
    moves = [Place(named, Who.YOU)] if named and not moves else moves  # what "there" means
    scope = Scope(draft.trail, sent_to=moves[0] if len(moves) == 1 else None)
    printed = next((rule.level for rule in draft.rules if isinstance(rule, DangerLevel)), None)
    reader = Reader(clause, scope, scoring=scoring, unit=None if printed is None else "DL")
    tests = []
    for node in provisos:
        if zone := place_of_this(node, scope):
            need(reader.where is None)
            reader.where = zone
        else:
            need(name(node) == "proviso")
            is_until = name(child(node)) == "UNTIL_SO"  # for a standing rule, that is "unless"
            if is_until and not {"it", "he", "she", "this"}.isdisjoint(
                text(node).split()[1:2]
            ):  # some languages have one word for this and "while"
                draft.trail.assume(child(node), 'means "unless"', instead_of(child(node), "while", "unless"))
            tests.append(
                Tree("proviso", [Token("UNLESS", "unless"), *children(node)[1:]]) if is_until else node
            )
    level = clause.peek("quantity")
    reader.ongoing = reader.where is not None or any(map(is_while, provisos))
    with clause:
        modifiers = read_modifiers(reader)
    need(
        reader.once == reader.each_turn and reader.choice is None,
        'Say when it starts, such as "WA", and for how long',
    )
    # "Works only on Traps if ..." may limit the card to Traps, or only its use on them.
    need(
        not (any(isinstance(m, UseOnly) for m in modifiers) and "if" in words(*tests)),
        'Write "Cannot be used to activate ... unless ..."',
    )
    scope.it = scope.mentioned = None
    test = all_of([condition(node, attrs.evolve(scope)) for node in tests])
    if reader.only_if:
        test = negated(need(test, 'Say "only if ...", or "only vs ..."'))
    test = all_of([c for c in (reader.condition, test) if c is not None])
    if reader.each_turn:
        need(all(isinstance(modifier, APCost | CardCost | MoveCost) for modifier in modifiers))
        effect = in_sequence(*(Lasting(modifier, Duration.THIS_TURN, once=True) for modifier in modifiers))
        return [
            Triggered(
                Trigger(EventKind.TURN_START, who=Who.YOU), If(test, effect) if test else effect, reader.where
            )
        ]
    rules = [_settled(modifier, reader.where, test, printed) for modifier in modifiers]
    if level is not None and find(tuple(modifiers), Level) and find(tuple(rules), CardCost):
        draft.trail.assume(level, "lowers what you pay, and the card still scores in full")
    return rules


def _settled(modifier: Modifier, where: Zone | None, test: Condition | None, printed: int | None) -> Rule:
    """One form for each meaning."""
    match modifier:
        case Level(Ref.THIS, int(level), True) if test is None and where is None:
            return DangerLevel(level)
        case Ban(EventKind.PAY, Ref.THIS, _, None) if test is not None and where is None:
            return Standing(Needs(negated(test)))
        case Level(Ref.THIS, amount, fixed) if contains((test, amount), Who.YOU) and each(amount) < (
            (printed or MAX_NUMBER) if fixed else 0
        ):
            # What you hold makes a card cheaper for you. It does not make it score less.
            modifier = CardCost(Ref.THIS, Who.YOU, amount, fixed, modifier.floor)
        case Level(cards, amount, fixed, 0) if where is Zone.MISSION and cards is Ref.THIS:
            modifier = Score(cards, amount, fixed)
        case CountsAs():
            need(test is None, "What a card counts as cannot depend on a condition")
    if isinstance(modifier, Payment | PayWith) or (
        isinstance(modifier, APCost | CardCost) and modifier.cards is Ref.THIS
    ):
        need(where in (None, Zone.LINE), "A card is activated on the Line, so its cost holds only there")
        where = None
    return Standing(modifier, where, test)
