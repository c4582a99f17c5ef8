"""A sentence as rules: a Danger Level, a standing rule, an ability, or an effect with its trigger."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    DISCARD,
    Ability,
    Amount,
    APCost,
    Ban,
    CardCost,
    Condition,
    CountsAs,
    DangerLevel,
    Deed,
    Effect,
    If,
    Lasting,
    Level,
    May,
    Modifier,
    Move,
    MoveCost,
    Needs,
    Pay,
    Payment,
    PayWith,
    Place,
    Ref,
    Rule,
    Score,
    Span,
    Standing,
    Trigger,
    Triggered,
    Uses,
    Who,
    Zone,
    each,
    holds,
    in_sequence,
    negated,
    walk,
)
from cardrules.notes.meaning.clauses import TIMES, Step, alternatives, clause_of, steps_of, with_verb
from cardrules.notes.meaning.conditions import all_of, condition, place_of_this
from cardrules.notes.meaning.effects import effects
from cardrules.notes.meaning.modifiers import Modifiers
from cardrules.notes.meaning.parts import Node, Parts, Scope, Unreadable, child, children, name, need, text
from cardrules.notes.meaning.triggers import first_time, is_trigger, single_moment, trigger

_PAID = Trigger(Deed.PAY, Ref.THIS, against=ANY_CARD)
_SAY_WHEN = 'Say when it happens: "WA", "at the start of your turn", or "once per turn you may"'


@attrs.frozen
class Draft:
    """The rules so far. With a `scope`, the last one is still open: a sentence with no trigger goes on with it."""

    own_name: str | None = None
    rules: tuple[Rule, ...] = ()
    scope: Scope | None = None

    def plus(self, *rules: Rule, scope: Scope | None = None) -> "Draft":
        return Draft(self.own_name, (*self.rules, *rules), scope)


def extended(draft: Draft, sentence: Node) -> Draft:
    """The draft with one more sentence, which may hold several rules. Raises `Unreadable`."""
    steps, mid_sentence = steps_of(sentence), False
    while steps:
        try:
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
        if not any(map(is_trigger, right[0].leads)):
            leads = [
                lead for step in left for lead in step.leads if text(lead) not in ("wa", "when activated")
            ]
            if leads and len(leads) == 1 and _is_while(leads[0]) and not right[0].leads:
                right = [attrs.evolve(right[0], leads=(leads[0],)), *right[1:]]
            elif leads or any(
                "may" in " ".join(map(text, step.parts)).split() or step.clause.has("MAY") for step in left
            ):
                continue
        try:
            more = _rules(draft, left, mid_sentence)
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


def _is_while(node: Node) -> bool:
    return name(node) == "at" or (
        name(node) == "proviso" and name(child(node)) in ("WHILE", "WHEN") and not is_trigger(node)
    )


def _rules(draft: Draft, steps: list[Step], mid_sentence: bool) -> Draft:
    first, last = steps[0], steps[-1]
    if (level := _danger_level(steps)) is not None:
        return draft.plus(level)
    if reuse := _reuse(draft, steps):
        return draft.plus(reuse)
    cue = next((node for node in (*first.leads, *last.tails) if is_trigger(node)), None)
    if cue is None and first.verb == "CARRY_OVER" and draft.scope is None:
        cue = Tree("moment", [Token("END_OF", "at end of"), Token("YOUR_TURN", "your turn")])
    if cue is not None and name(cue) == "proviso" and (both := alternatives(clause_of(children(cue)[1]))):
        # "If this is stolen or discarded" is two triggers.
        need(both[0] == "OR")
        for clause in both[1]:
            one = Tree("proviso", [child(cue), Tree("clause", clause.left)])
            draft = _active(attrs.evolve(draft, scope=None), [step.without(cue) for step in steps], one)
        return attrs.evolve(draft, scope=None)
    if cue is not None and name(child(cue)) != "ACTIVATED" and (single_moment(cue) or first.timed):
        cue = None  # it is set up by an effect, for a stated time
    steps = [step.without(cue) for step in steps]
    moment = "" if cue is None else name(child(cue))
    refusal = Unreadable()
    if (
        cue is None
        or moment == "GAME_END"
        or (moment == "ACTIVATED" and any(map(_is_while, (*steps[0].leads, *last.tails))))
    ):
        try:
            return draft.plus(*_standing(draft, steps, mid_sentence, scoring=moment == "GAME_END"))
        except Unreadable as error:
            refusal = error
    try:
        return _active(draft, steps, cue)
    except Unreadable as error:
        raise (refusal if str(refusal) else error) from None


def _danger_level(steps: list[Step]) -> DangerLevel | None:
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


def _reuse(draft: Draft, steps: list[Step]) -> Rule | None:
    """ "May be used twice": it comes back from every payment but the last."""
    step = steps[0]
    if len(steps) > 1 or step.leads or step.tails or [name(part) for part in step.parts] != ["uses"]:
        return None
    uses = _uses(step.parts[0])
    need(uses.times > 1 and not uses.per_turn and not any(isinstance(rule, Ability) for rule in draft.rules))
    return Triggered(
        _PAID, Move(Ref.THIS, Place(Zone.HOME, Who.YOU)), uses=Uses(uses.times - 1, per_turn=False)
    )


def _uses(node: Node) -> Uses:
    times, *rest = children(node)
    count = {"ONCE": 1, "TWICE": 2}.get(name(times)) or int(text(times))
    words = {name(word) for word in rest}
    need(count > 0 and words != {"A_TURN", "THEN_DISCARDED"})
    return Uses(count, "A_TURN" in words, "THEN_DISCARDED" in words)


# ---- Standing rules


def _standing(draft: Draft, steps: list[Step], mid_sentence: bool, scoring: bool) -> list[Rule]:
    need(
        steps[0].join in (None, "AND", "BUT")
        and all(step.join in ("COMMA", "AND", "BUT") for step in steps[1:])
    )
    shared = tuple(tail for tail in steps[-1].tails if _is_while(tail))
    rules: list[Rule] = []
    leads: tuple[Node, ...] = ()
    for step in _with_verbs_repeated(steps):
        need(_danger_level([attrs.evolve(step, join=None)]) is None or bool(leads))
        leads = step.leads or leads
        both = alternatives(step.clause)
        need(both is None or both[0] == "AND" or step.clause.has("NOT"))
        for clause in both[1] if both else [step.clause]:
            _check_subject(draft, clause, mid_sentence, has_place=any(map(_is_while, (*leads, *step.tails))))
            borrowed = (
                ()
                if leads or step.tails or clause.has("against") and not children(need(clause.peek("against")))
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
        unsure = mid_sentence or verb.startswith(("count", "treat")) and not clause.has("quantity")
        need(
            not (subject is None and unsure) and (subject is None or text(subject) not in ("it", "they")),
            'Say "this card", or say for how long',
        )


def _standing_clause(draft: Draft, clause: Parts, provisos: tuple[Node, ...], scoring: bool) -> list[Rule]:
    moves = [node.to for node in walk(draft.rules) if isinstance(node, Move) and node.cards is Ref.THIS]
    scope = Scope(draft.own_name, sent_to=moves[0] if len(moves) == 1 else None)
    has_level = any(isinstance(rule, DangerLevel) for rule in draft.rules)
    reader = Modifiers(clause, scope, scoring=scoring, unit="DL" if has_level else None)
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
    reader.ongoing = reader.where is not None or any(map(_is_while, provisos))
    with clause:
        modifiers = reader.read()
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


# ---- Rules with an effect


def _active(draft: Draft, steps: list[Step], cue: Node | None) -> Draft:
    scope = Scope(draft.own_name)
    found = None if cue is None else trigger(cue, scope)
    where = scope.where
    if cue is not None and name(children(cue)[-1]) == "THEIR_TURN":
        found, steps = _on_their_turn(need(found), steps)
    if found != ACTIVATED:
        for node in (*steps[0].leads, *steps[-1].tails):
            if (cue is not None or draft.scope is None or _is_while(node)) and (
                zone := place_of_this(node, scope)
            ):
                need(where is None)
                where, steps = zone, [step.without(node) for step in steps]
    steps, uses, timing = _without_timing(steps, has_trigger=found is not None)
    if cue is not None and (first := first_time(cue)):
        need(uses is None)
        uses = first
    need(uses is None or not uses.then_discard or found is None)

    if found is None and draft.scope is not None and not (where or uses or timing):
        if (longer := _continued(draft, steps)) is not None:
            return longer
    if found is None and (where or uses or timing or any(step.join == "IN_ORDER_TO" for step in steps)):
        # An ability's "while" is a plain condition.
        steps[0] = attrs.evolve(steps[0], leads=tuple(map(_as_if, steps[0].leads)))
        steps[-1] = attrs.evolve(steps[-1], tails=tuple(map(_as_if, steps[-1].tails)))
    need(
        steps[0].join in (None, "THEN")
        and (steps[0].join is None or found is None)
        and not _opens_with(steps[0], "IF_DONE", "IF_NOT_DONE")
    )
    scope.where = None
    effect = effects(steps, scope)
    if found == ACTIVATED:
        # "WA ..., or discard this from your RA to ..." mixes an ability into an effect.
        need(scope.where in (None, Zone.LINE) and uses is None and scope.reaction is None)
        return draft.plus(Triggered(ACTIVATED, effect), scope=scope)
    need(where is None or scope.where in (None, where))
    where = where or scope.where
    if found is not None:
        need(scope.reaction is None)
        return draft.plus(Triggered(found, effect, where, uses), scope=scope)
    if scope.reaction is not None:
        return draft.plus(
            Triggered(scope.reaction, effect if isinstance(effect, May | If) else May(effect), where, uses),
            scope=scope,
        )
    last = draft.rules[-1] if draft.rules else None
    if isinstance(last, Triggered) and last.trigger == _PAID and last.uses and uses is None:
        # "3 uses" before an effect counts that effect's uses.
        draft, uses = (
            Draft(draft.own_name, draft.rules[:-1]),
            Uses(last.uses.times + 1, False, then_discard=True),
        )
    return draft.plus(_untriggered(effect, where, uses, timing), scope=scope)


def _on_their_turn(found: Trigger, steps: list[Step]) -> tuple[Trigger, list[Step]]:
    """ "Each player must ... at the start of his turn": each, as that turn comes."""
    subject = need(steps[0].clause.peek("subject"))
    group = {"EVERYONE": Who.EVERYONE, "OPPONENTS": Who.OPPONENTS, "OPPONENT": Who.OPPONENTS}.get(
        name(child(child(subject))) if name(child(subject)) == "seat" else ""
    )
    first = steps[0].without(subject)
    they = Tree("subject", [Tree("seat", [Token("THEY", "they")])])
    return attrs.evolve(found, who=need(group)), [attrs.evolve(first, parts=(they, *first.parts)), *steps[1:]]


def _opens_with(step: Step, *names: str) -> bool:
    return any(name(node) in names for node in (*step.leads[:1], *step.tails))


def _as_if(node: Node) -> Node:
    if name(node) != "proviso" or not _is_while(node):
        return node
    return Tree("proviso", [Token("IF", "if"), *children(node)[1:]])


def _without_timing(steps: list[Step], has_trigger: bool) -> tuple[list[Step], Uses | None, str | None]:
    """The steps without their "once per turn" and their "on your turn", and those two."""
    uses, timing, plain = None, None, []
    for step in steps:
        often = step.clause.peek("uses")
        if often is not None:
            need(uses is None)
            uses = _uses(often)
            # "Move the Pawn twice" is not a limit on its use.
            need(
                len(children(often)) > 1
                or any(s.clause.has("MAY") or s.join in ("IN_ORDER_TO", "COLON") for s in steps),
                'Say "per turn" or "per game"',
            )
        when = None if has_trigger else step.clause.peek("ON_YOUR_TURN", "EACH_TURN")
        if when is not None and not step.clause.has(*TIMES):
            timing = name(when)
            step = step.without(when)
        plain.append(step.without(often))
    return plain, uses, timing


def _continued(draft: Draft, steps: list[Step]) -> Draft | None:
    """The open rule with these steps at its end. None if they are an ability of their own."""
    rule, scope = draft.rules[-1], attrs.evolve(need(draft.scope), where=None, mentioned=None)
    assert isinstance(rule, Triggered | Ability)
    if any(step.join in ("IN_ORDER_TO", "COLON") for step in steps):
        try:
            fresh = _untriggered(effects(steps, Scope(draft.own_name)), None, None, None)
        except Unreadable:
            pass
        else:
            if isinstance(fresh, Ability) and holds(fresh.cost, Ref.THIS):
                return None
    need(steps[0].join not in ("OR", "IN_ORDER_TO", "COLON"))
    effect = effects(steps, scope, rule.effect)
    need(scope.where is None and scope.reaction in (None, need(draft.scope).reaction))
    return Draft(draft.own_name, (*draft.rules[:-1], attrs.evolve(rule, effect=effect)), scope)


def _untriggered(effect: Effect, where: Zone | None, uses: Uses | None, timing: str | None) -> Rule:
    """An ability if it has a price, a place or a number of uses; otherwise it means "When Activated"."""
    test, body = (
        (effect.condition, effect.then)
        if isinstance(effect, If) and effect.otherwise is None
        else (None, effect)
    )
    optional = isinstance(body, May)
    body = body.effect if isinstance(body, May) else body
    cost, body = (body.cost, body.then) if isinstance(body, Pay) else (None, body)
    if timing == "EACH_TURN" and not optional and cost is None:
        return Triggered(Trigger(Deed.TURN_START, who=Who.YOU), effect, where, uses)
    if cost is None and not (where or uses or timing):
        return Triggered(ACTIVATED, effect, implied=True)
    need(optional or cost is not None or uses is not None, _SAY_WHEN)
    if uses and uses.times > 1 and not uses.per_turn and cost == Move(Ref.THIS, DISCARD):
        cost, uses = None, attrs.evolve(uses, then_discard=True)  # only the last use spends it
    return Ability(cost, body, where, uses or (Uses(1, True) if timing == "EACH_TURN" else None), test)
