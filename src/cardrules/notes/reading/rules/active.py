"""Steps as a rule with an effect: a trigger, an ability, or more of the rule before."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    DISCARD,
    Ability,
    Attach,
    Cards,
    Distance,
    Effect,
    EventKind,
    Flow,
    GainAP,
    GainPoints,
    Happened,
    If,
    Jump,
    May,
    Move,
    Pay,
    Pick,
    Place,
    Ref,
    Rule,
    Standing,
    Stride,
    Trigger,
    Triggered,
    Uses,
    Who,
    Zone,
    contains,
    find,
    walk,
)
from cardrules.notes.default_zones import is_a_rule_of_tokens, is_own_activation
from cardrules.notes.reading.assumptions import ANY_TYPE, before, instead_of
from cardrules.notes.reading.clauses import TIMES, Step
from cardrules.notes.reading.gaps import HOW_OFTEN, SAY_WHEN
from cardrules.notes.reading.parts import Unreadable, need
from cardrules.notes.reading.phrases.conditions import place_of_this
from cardrules.notes.reading.phrases.triggers import first_time, trigger
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.rules.effects import effects
from cardrules.notes.reading.rules.prices import forced, is_price
from cardrules.notes.reading.rules.standing import check_pronouns, is_while
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, span, text, words
from cardrules.notes.vocabulary import DANGERS, KEPT, MISSIONS
from cardrules.notes.wording.cards import Namer

_POINTING = {"it", "them", "that", "those", "him", "her", "they"}
_FURTHER = {"more", "extra", "another", "additional", "second"}
_PAID = Trigger(EventKind.PAY, Ref.THIS, against=ANY_CARD)


def active(draft: Draft, steps: list[Step], cue: Node | None) -> Draft:
    scope = Scope(draft.trail)
    if cue is not None and not steps[-1].tails:
        draft.trail.reach(steps[0].words)
    found = None if cue is None else trigger(cue, scope)
    where = scope.where
    if (
        cue is not None
        and draft.scope is not None
        and text(cue).removeprefix("at ").replace("the ", "") == "end of turn"
    ):
        rivals = instead_of(cue, "at the end of this turn", "at the end of each of your turns")
        draft.trail.assume(cue, "means the end of each of your turns", rivals)
    if (
        found == Trigger(EventKind.DISCARD, Ref.THIS)
        and steps[0].clause.inner("instead_of", "amount") is not None
    ):
        found, scope.event = _PAID, EventKind.PAY  # only a payment gives the usual AP
    if cue is not None and found is not None:
        says_this = found.cards is not None or "this" in words(*steps[0].leads, *steps[0].parts)
        check_pronouns(draft, *([cue] if found.cards is Ref.THIS else () if says_this else steps[0].parts))
    if cue is not None and name(children(cue)[-1]) == "THEIR_TURN":
        found, steps = _on_their_turn(need(found), steps)
    if found != ACTIVATED:
        for node in (*steps[0].leads, *steps[-1].tails):
            if (cue is not None or draft.scope is None or is_while(node)) and (
                zone := place_of_this(node, scope)
            ):
                need(where is None)
                where, steps = zone, [step.without(node) for step in steps]
    steps, uses, timing = _without_timing(steps, has_trigger=found is not None)
    if cue is not None and (first := first_time(cue)):
        need(uses is None)
        uses = first
    need(uses is None or not uses.then_discard or found is None)

    may_go_on = found is None and draft.scope is not None and not (where or uses or timing)
    if any("who activate" in text(part) for part in steps[0].parts if name(part) == "subject"):
        may_go_on &= bool(draft.rules) and getattr(draft.rules[-1], "trigger", None) == ACTIVATED
    if may_go_on and (longer := _continued(draft, steps)) is not None:
        return longer
    if found is None and (where or uses or timing or any(step.join == "IN_ORDER_TO" for step in steps)):
        # An ability's "while" is a plain condition.
        steps[0] = attrs.evolve(steps[0], leads=tuple(map(_as_if, steps[0].leads)))
        steps[-1] = attrs.evolve(steps[-1], tails=tuple(map(_as_if, steps[-1].tails)))
    usual = steps[0].clause.inner("instead_of", "place")
    need(
        found is not None or usual is None or name(children(usual)[-1]) != "DISCARD_PILE",
        'Say when: "WA", or "When Discarded"',
    )
    need(
        steps[0].join in (None, "THEN")
        and (steps[0].join is None or found is None)
        and not _opens_with(steps[0], "IF_DONE", "IF_NOT_DONE")
    )
    scope.where = None
    effect = effects(steps, scope)
    if (
        draft.scope is not None
        and draft.scope.it
        and contains(effect, Ref.THIS)
        and not contains(effect, Ref.IT)
    ):
        _doubt_which_card(draft, steps)
    _doubt_the_required_card(draft, steps, effect)
    if not scope.trail.is_stored:
        effect = forced(effect)
    if cue is not None and found is not None and isinstance(found.cards, Cards) and contains(effect, Ref.IT):
        _doubt_a_pronoun_before(cue, steps[0], scope)
    if found == ACTIVATED:
        # "WA ..., or discard this from your RA to ..." mixes an ability into an effect.
        need(scope.where in (None, Zone.LINE) and uses is None and scope.reaction is None)
        if name(child(need(cue))) == "AFTER_THE_MOVE":
            need(not _speaks_of_the_pawn(effect), "A Location's own rule comes before it moves the Pawn")
        return draft.plus(Triggered(ACTIVATED, effect), scope=scope)
    need(where is None or scope.where in (None, where))
    where = where or scope.where
    if found is not None:
        need(scope.reaction is None)
        if (
            isinstance(effect, Pay)
            and steps[0].verb == "DISCARD"
            and not steps[0].clause.has("object", "subject", "INSTEAD")
        ):
            effect = May(effect)  # "Discard to ..." is an offer, with a trigger as without
        elif isinstance(effect, Pay) and not steps[0].clause.has("subject", "MUST", "INSTEAD"):
            verb = steps[0].clause.peek("verb") or steps[0].parts[0]
            draft.trail.assume(verb, "is not optional", before(verb, "you may", "you must"))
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
            Draft(draft.trail, draft.rules[:-1]),
            Uses(last.uses.times + 1, False, then_discard=True),
        )
    rule = _untriggered(effect, where, uses, timing)
    if isinstance(rule, Triggered) and rule.implied:
        _assume_activation(
            steps,
            effect,
            scope,
            follows_a_rule=isinstance(last, Standing) and not is_own_activation(last.modifier),
        )
    elif isinstance(rule, Ability) and rule.where is None and rule.effect == Move(Ref.THIS, DISCARD):
        whole = made_up("start", *(node for step in steps for node in step.parts))
        rivals = before(whole, "While on the Line,", "When activated,")
        scope.trail.assume(whole, "is offered when the card is activated", rivals, ANY_TYPE - KEPT)
    return draft.plus(rule, scope=scope)


def _points_back(steps: list[Step]) -> bool:
    """Whether they lean on the sentence before, by a pronoun or by a price such as "1 more AP"."""
    said = words(*(part for step in steps for part in step.parts))
    return bool(_POINTING & said or _FURTHER & words(*steps[0].parts))


def _doubt_a_pronoun_before(cue: Node, step: Step, scope: Scope) -> None:
    """In "discard it if you activate a Trap", the pronoun comes before the card that it is taken for."""
    cards = step.clause.inner("object", "cards")
    if cards is not None and name(child(cards)) == "IT" and (span(cards) or (0, 0)) < (span(cue) or (0, 0)):
        scope.trail.assume(cards, "is the card named after it", instead_of(cards, "this card", "that card"))


def _speaks_of_the_pawn(effect: Effect) -> bool:
    places = (
        Zone.AT_PAWN,
        Zone.BESIDE_PAWN,
        Zone.NEAR_PAWN,
        Zone.END_SIDE,
        Zone.DECK_SIDE,
        Zone.PAWN_TO_THIS,
    )
    return contains(effect, *places, Pick.NEAREST) or bool(find(effect, Jump, Stride, Distance))


def _doubt_which_card(draft: Draft, steps: list[Step]) -> None:
    """A new rule has forgotten the cards of the rule before, but its author may not have."""
    has_one_under = any(isinstance(node, Attach) and node.cards is not Ref.THIS for node in walk(draft.rules))
    for step in steps:
        cards = step.clause.inner("object", "cards")
        if cards is None or name(child(cards)) not in ("IT", "THAT"):
            continue
        if has_one_under or name(child(cards)) == "THAT" or step.verb == "DISCARD":
            rivals = ["all cards under this card"] * has_one_under
            draft.trail.assume(cards, "is this card", instead_of(cards, *rivals, "this card"))


def _doubt_the_required_card(draft: Draft, steps: list[Step], effect: Effect) -> None:
    """After "requires a Vehicle", "discard it" is more likely to mean that than this card."""
    last = draft.rules[-1] if draft.rules else None
    required = [cards for cards in find(last, Cards) if contains(cards, Who.YOU) and cards.kind.types]
    if isinstance(last, Standing) and required and contains(effect, Move(Ref.THIS, DISCARD)):
        for cards in filter(None, (step.clause.inner("object", "cards") for step in steps)):
            if name(child(cards)) == "IT":
                rival = Namer().taken(attrs.evolve(required[0], pick=Pick.CHOSEN))
                draft.trail.assume(cards, "is this card", instead_of(cards, rival, "this card"))


def _assume_activation(steps: list[Step], effect: Effect, scope: Scope, follows_a_rule: bool) -> None:
    """On a card that a player keeps, a rule with no trigger may be meant to last."""
    whole = made_up("start", *(node for step in steps for node in (*step.leads, *step.parts, *step.tails)))
    kept = KEPT
    rivals = before(whole, "Once per turn," if isinstance(effect, May) else "At the start of your turn,")
    gain = effect.then if isinstance(effect, If) else effect
    if follows_a_rule and steps[0].join == "THEN":
        rivals, kept = before(whole, "At the end of the game,", "At the end of your turn,"), ANY_TYPE
    elif any(
        not (count.since_last_turn or count.in_game) for count in find(effect, Happened)
    ):  # this turn is the card's own
        rivals = []
    elif isinstance(gain, GainAP) and not gain.next_turn:
        rivals = before(whole, "While in your RA,")
    elif isinstance(gain, GainPoints):
        rivals, kept = before(whole, "At the end of the game,"), kept | DANGERS | MISSIONS
    elif gain is Flow.WIN and isinstance(effect, If):
        rivals, kept = before(whole, "After any action,"), kept | DANGERS | MISSIONS
    elif not isinstance(effect, May | If):  # a plain order is carried out once
        rivals = []
    rewordings = [*rivals, *before(whole, "When activated,")] if rivals else []
    scope.trail.assume(whole, "happens once, when the card is activated", rewordings, kept)


def reuse(draft: Draft, steps: list[Step]) -> Rule | None:
    """ "May be used twice": it comes back from every payment but the last."""
    step = steps[0]
    if len(steps) > 1 or step.leads or step.tails or [name(part) for part in step.parts] != ["uses"]:
        return None
    uses = _uses(step.parts[0])
    # After an effect, a bare "twice" may as well repeat that effect.
    need(
        draft.scope is None or len(children(step.parts[0])) > 1 or text(step.parts[0]) != "twice",
        'Write the effect out twice, or "May be used twice"',
    )
    need(uses.times > 1 and not uses.per_turn and not any(isinstance(rule, Ability) for rule in draft.rules))
    return Triggered(
        _PAID, Move(Ref.THIS, Place(Zone.HOME, Who.YOU)), uses=Uses(uses.times - 1, per_turn=False)
    )


def _uses(node: Node) -> Uses:
    times, *rest = children(node)
    count = {"ONCE": 1, "TWICE": 2}.get(name(times)) or int(text(times))
    said = {name(word) for word in rest}
    need(count > 0 and said != {"A_TURN", "THEN_DISCARDED"})
    return Uses(count, "A_TURN" in said, "THEN_DISCARDED" in said)


def _on_their_turn(found: Trigger, steps: list[Step]) -> tuple[Trigger, list[Step]]:
    """ "Each player must ... at the start of his turn": each, as that turn comes."""
    subject = need(steps[0].clause.peek("subject"))
    group = {"EVERYONE": Who.EVERYONE, "OPPONENTS": Who.OPPONENTS, "OPPONENT": Who.OPPONENTS}.get(
        name(child(child(subject))) if name(child(subject)) == "seat" else ""
    )
    first = steps[0].without(subject)
    they = made_up("subject", made_up("seat", Token("THEY", "they")))
    return attrs.evolve(found, who=need(group)), [attrs.evolve(first, parts=(they, *first.parts)), *steps[1:]]


def _opens_with(step: Step, *names: str) -> bool:
    return any(name(node) in names for node in (*step.leads[:1], *step.tails))


def _as_if(node: Node) -> Node:
    if name(node) != "proviso" or not is_while(node):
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
                or (has_trigger and "only" in words(often))
                or any(s.clause.has("MAY") or s.join in ("IN_ORDER_TO", "COLON") for s in steps),
                HOW_OFTEN,
            )
        when = None if has_trigger else step.clause.peek("ON_YOUR_TURN", "EACH_TURN")
        if when is not None and not step.clause.has(*TIMES):
            timing = name(when)
            step = step.without(when)
        plain.append(step.without(often))
    return plain, uses, timing


def _continued(draft: Draft, steps: list[Step]) -> Draft | None:
    """The open rule with these steps at its end. None if they are an ability of their own."""
    rule, scope = (
        draft.rules[-1],
        attrs.evolve(need(draft.scope), trail=draft.trail, where=None, mentioned=None),
    )
    assert isinstance(rule, Triggered | Ability)
    if any(step.join in ("IN_ORDER_TO", "COLON") for step in steps):
        try:
            fresh = _untriggered(effects(steps, scope.blank()), None, None, None)
        except Unreadable:
            pass
        else:
            stands_alone = not (steps[0].join or steps[0].clause.has("MAY") or _points_back(steps))
            if isinstance(fresh, Ability) and stands_alone and isinstance(rule, Ability) and rule.cost:
                return None
            if isinstance(fresh, Ability) and (contains(fresh.cost, Ref.THIS) or is_a_rule_of_tokens(fresh)):
                return None
            if isinstance(fresh, Ability) and stands_alone and not steps[0].leads:
                whole = made_up("clause", *steps[0].parts)
                rivals = before(whole, "On your turn, you may", "Then")
                draft.trail.assume(whole, "is part of the rule before it", rivals, KEPT)
    need(steps[0].join not in ("OR", "IN_ORDER_TO", "COLON"))
    if (
        isinstance(rule, Ability)
        and rule.cost is None
        and is_price(rule.effect)
        and _opens_with(steps[0], "IF_DONE")
    ):
        # "You may discard this card from your RA. If you do, ..." is a price and what it buys.
        bought = effects([steps[0].without(*steps[0].leads[:1]), *steps[1:]], scope)
        return Draft(
            draft.trail, (*draft.rules[:-1], attrs.evolve(rule, cost=rule.effect, effect=bought)), scope
        )
    effect = effects(_as_an_offer(steps), scope, rule.effect)
    need(scope.reaction in (None, need(draft.scope).reaction))
    if scope.where is not None:
        # "Tails: she moves from your RA ..." shows where a card is that acts turn by turn.
        need(isinstance(rule, Triggered) and rule.trigger.event in (EventKind.TURN_START, EventKind.TURN_END))
        need(rule.where in (None, scope.where) and bool(scope.outcomes & {Flow.FLIP_COIN, Flow.ROLL_DIE}))
        rule = attrs.evolve(rule, where=scope.where)
    effect = effect if scope.trail.is_stored else forced(effect)
    return Draft(draft.trail, (*draft.rules[:-1], attrs.evolve(rule, effect=effect)), scope)


def _as_an_offer(steps: list[Step]) -> list[Step]:
    """ "Pay 1 more AP to ..." sells an extra, which the player may turn down."""
    price = steps[0]
    is_an_extra = price.verb == "PAY" and bool(_FURTHER & words(*price.parts))
    if is_an_extra and steps[1:] and steps[1].join == "IN_ORDER_TO" and not price.clause.has("MAY", "MUST"):
        return [attrs.evolve(price, parts=(Token("MAY", "may"), *price.parts)), *steps[1:]]
    return steps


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
        return Triggered(Trigger(EventKind.TURN_START, who=Who.YOU), effect, where, uses)
    if cost is None and not (where or uses or timing):
        return Triggered(ACTIVATED, effect, implied=True)
    need(optional or cost is not None or uses is not None, SAY_WHEN)
    if uses and uses.times > 1 and not uses.per_turn and cost == Move(Ref.THIS, DISCARD):
        cost, uses = None, attrs.evolve(uses, then_discard=True)  # only the last use spends it
    return Ability(cost, body, where, uses or (Uses(1, True) if timing == "EACH_TURN" else None), test)
