"""Steps as one effect: how far a condition, a subject, a "may" or a price reaches."""

import itertools

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    NOTHING,
    YOUR_TURN_STARTS,
    AsPlayer,
    Cards,
    Done,
    Duration,
    Effect,
    EventKind,
    Flow,
    GainAP,
    GainPoints,
    If,
    Kind,
    Lasting,
    Leader,
    May,
    Move,
    Not,
    OneOf,
    Pay,
    Pick,
    Repeat,
    Sequence,
    Triggered,
    Unless,
    Who,
    in_sequence,
)
from cardrules.notes.frames import FRAMES
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.clauses import TIMES, Step, alternatives, said, steps_of, verb_of, with_verb
from cardrules.notes.reading.gaps import HOW_LONG
from cardrules.notes.reading.parts import Parts, Unreadable, need
from cardrules.notes.reading.phrases.conditions import condition
from cardrules.notes.reading.phrases.kinds import in_type_order
from cardrules.notes.reading.phrases.places import who
from cardrules.notes.reading.phrases.triggers import is_trigger, single_moment, trigger, turns_to_wait
from cardrules.notes.reading.rules import amending, cases, repeats, variants
from cardrules.notes.reading.rules.actors import (
    carries_on,
    doubt_the_actor,
    is_several,
)
from cardrules.notes.reading.rules.lasting import SPANS, for_a_time
from cardrules.notes.reading.rules.prices import is_price, paid_for
from cardrules.notes.reading.rules.reach import (
    doubt_its_reach,
    doubt_the_grouping,
    doubt_the_way_out,
    doubt_where_any_is,
)
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs import contests, price, simple_effect
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, within

_PRICE_VERBS = (
    "DISCARD",
    "PAY",
    "LOSE",
    "REMOVE",
    "SKIP_TURN",
    "PUT",
    "GIVE",
    "SHUFFLE",
    "RETURN",
    "END_TURN",
)
_THEY = {"he", "his", "they", "their"}
_PRICE_JOINS = ("IN_ORDER_TO", "COLON")


def effects(steps: list[Step], scope: Scope, earlier: Effect = NOTHING) -> Effect:
    """The steps' effect, after that of the `earlier` sentences, which "otherwise" and "instead" may amend."""
    if (plain := contests.without_a_tie_rule(steps, scope)) is not None:
        return contests.with_no_winner_on_a_tie(effects(plain, scope, earlier))
    done: list[Effect] = list(earlier.effects) if isinstance(earlier, Sequence) else [earlier]
    before: Step | None = None
    previous: Step | None = None
    start = 0  # where the effects of the last step begin
    while steps:
        earliest, previous, option, start = previous, before, start, len(done)
        is_gain = before is not None and done and isinstance(done[-1], GainAP | GainPoints) and steps[0].tails
        case, before = variants.restated(need(before), steps[0]) if is_gain else None, steps[0]
        if case:
            other = effects([attrs.evolve(case, join=None)], scope)
            done[-1], steps = If(condition(before.tails[0], scope), other, done[-1]), steps[1:]
            continue
        doubt_its_reach(previous, steps, scope)
        doubt_the_way_out(previous, steps[0], scope)
        if previous and previous.join == "OR" and steps[0].join == "AND" and isinstance(done[-1], OneOf):
            doubt_the_grouping(previous, steps[0], steps[0], scope)
        if earliest and previous and previous.join == "AND" and steps[0].join == "OR" and option < start:
            doubt_the_grouping(earliest, previous, earliest, scope)
        join, rest = steps[0].join, [attrs.evolve(steps[0], join=None), *steps[1:]]
        if done and (amended := amending.by_step(done, rest[0], scope)):
            done, steps = amended, rest[1:]
            continue
        if rest[0].verb == "REPEAT" and join in (None, "THEN", "AND", "COMMA"):
            done, steps = [repeats.again(in_sequence(*done), rest[0], scope)], rest[1:]
            continue
        if any(map(repeats.is_luck, done)) and (last := repeats.last_of_a_round(rest[: _reach(rest)])):
            done = repeats.while_so(done, effects(rest[: last - 1], scope), scope)
            steps = rest[last:]
            continue
        if join in ("OTHERWISE", *_PRICE_JOINS):
            need(bool(done))
            reach = _reach(rest, stop_at_leads=join == "OTHERWISE")
            effect, steps = effects(rest[:reach], scope), rest[reach:]
            done = cases.with_otherwise(done, effect) if join == "OTHERWISE" else paid_for(done, effect)
            continue
        instead = (
            rest[0].clause.peek("INSTEAD")
            if done and scope.event is None and (rest[0].leads or rest[0].tails)
            else None
        )
        was_in_hand = scope.is_in_hand and bool(done)
        effect, steps = _unit([rest[0].without(instead), *rest[1:]], scope)
        if instead is not None and getattr(effect, "condition", None) != Not(Done()):
            done = amending.with_instead(done, effect, instead, scope)
        elif join == "OR" and not (isinstance(effect, If) and effect.condition == Not(Done())):
            need(bool(done))
            need(
                not isinstance(done[-1], AsPlayer) or isinstance(effect, AsPlayer),
                'Say who chooses: "Opponent chooses: ... or ...", or "choose one: ... or ..."',
            )
            # "An Ally and a Gadget", or a group in brackets, is several effects but one option.
            first = min(option, len(done) - 1) if previous else -1
            done[first:] = [_one_of(in_sequence(*done[first:]), effect)]
        elif done and (merged := amending.by_effect(done[-1], effect, was_in_hand, scope)):
            done[-1:] = merged
        else:
            done = cases.with_next(done, effect)
    return in_sequence(*done)


def _one_of(*options: Effect) -> OneOf:
    return OneOf(
        tuple(o for option in options for o in (option.options if isinstance(option, OneOf) else (option,)))
    )


def _reach(steps: list[Step], stop_at_leads: bool = True) -> int:
    """How many steps belong with the first: up to an "otherwise", or the next condition."""
    for index, step in enumerate(steps[1:], 1):
        if stop_at_leads and (step.join == "OTHERWISE" or (step.leads and step.join not in _PRICE_JOINS)):
            return index
    return len(steps)


def _unit(steps: list[Step], scope: Scope) -> tuple[Effect, list[Step]]:
    """The effect that begins at the first step, and the steps that are left."""
    first, reach = steps[0], _reach(steps)
    clause = first.clause
    scope.trail.reach(first.words)
    if first.leads:
        return _led(first.leads[0], [first.without(first.leads[0]), *steps[1:reach]], scope), steps[reach:]
    if first.verb == "BID":
        return contests.bid(clause, scope), _by_each_bidder(first, steps[1:])
    if first.tails and repeats.is_an_ending(first.tails[-1]) and not clause.has("subject", "MAY"):
        once = effects([first.without(first.tails[-1])], scope)
        return repeats.until(once, first.tails[-1], scope), steps[1:]
    if (forced := clause.peek("subject")) is not None and name(child(forced)) == "MAY_FORCE":
        rest = first.without(forced)
        plain = attrs.evolve(
            rest, parts=(Tree("subject", children(forced)[1:]), Token("MUST", "must"), *rest.parts)
        )
        return May(effects([plain, *steps[1:reach]], scope)), steps[reach:]
    if (such := clause.peek("such_player")) is not None:
        return _with_holder(such, steps[:reach], steps[reach:], scope)
    subject = clause.inner("subject", "seat", "leader")
    # In "Opponent loses 1 AP if he has a Gadget", the player must be named before the condition is read.
    names_them = (
        subject is not None
        and text(subject) != "you"
        and bool(_THEY & set(" ".join(map(text, first.tails)).split()))
    ) or (subject is not None and any(map(repeats.is_an_ending, first.tails)))
    if (
        first.tails
        and not names_them
        and (reach == 1 or not clause.has("MAY") or steps[1].join in ("THEN", "AND", "BUT"))
    ):
        return _trailed(first, scope), steps[1:]
    if subject is not None and name(child(subject)) != "NOBODY":
        return _with_subject(subject, steps[:reach], steps[reach:], scope)
    if (either := clause.take("EITHER")) is not None and not clause.has("MAY"):
        return _led(Token("CHOOSE_ONE", "either"), [first.without(either), *steps[1:reach]], scope), steps[
            reach:
        ]
    if (may := clause.take("MAY")) is not None and not (_is_permission(first) or _is_a_ban(first)):
        reach = next((i for i in range(1, reach) if steps[i].clause.has("MAY")), reach)
        scope.is_offered = not any(step.join in _PRICE_JOINS for step in steps)
        return May(effects([first.without(may), *steps[1:reach]], scope)), steps[reach:]
    is_cost = False
    for step, after in itertools.pairwise(steps):
        is_cost = after.join in _PRICE_JOINS
        if is_cost or step.verb not in _PRICE_VERBS or after.join not in ("AND", "OR"):
            break
    return _clause(first.clause, scope, is_cost), steps[1:]


def _by_each_bidder(bid: Step, steps: list[Step]) -> list[Step]:
    """The steps after a bid. In "each player bids ... and loses that many points", the next is theirs too."""
    if not (steps and carries_on(bid, steps[0], Who.EVERYONE)):
        return steps
    return [attrs.evolve(steps[0], parts=(need(bid.clause.peek("subject")), *steps[0].parts)), *steps[1:]]


def _is_permission(step: Step) -> bool:
    """As in "you may have 2 Vehicles this turn": it allows something for a time, and asks nothing now."""
    allowed = ("HAVE", "ACTIVATE", "USE", "STEAL", "DISCARD", "TARGET")
    return step.clause.has(*TIMES, "LATER", "FROM_AFAR") and step.verb in allowed


def _is_a_ban(step: Step) -> bool:
    """As in "nobody may ..." or "no card can ...", where the "may" offers nothing."""
    subject = step.clause.inner("subject", "seat", "cards")
    return subject is not None and name(child(subject)) in ("NOBODY", "NO")


def _led(lead: Node, steps: list[Step], scope: Scope) -> Effect:
    if name(lead) == "CHOOSE_ONE":
        # With no "or", the commas part the options.
        parting = (
            ("OR", "COMMA") if any(s.join == "OR" for s in steps) and steps[-1].join == "OR" else ("OR",)
        )
        parting = parting if any(s.join == "OR" for s in steps) else ("COMMA",)
        starts = [i for i, step in enumerate(steps) if i == 0 or step.join in parting]
        need(len(starts) > 1, 'Give the options, with "or" between them')
        groups = [steps[a:b] for a, b in zip(starts, [*starts[1:], len(steps)], strict=True)]
        choice = _one_of(*(_branch([attrs.evolve(g[0], join=None), *g[1:]], scope) for g in groups))
        return attrs.evolve(choice, forced=text(lead).endswith("can do"))
    if name(lead) == "they_choose":
        player, actor = who(child(lead), scope), scope.actor
        scope.actor = Who.YOU if player is Who.YOU else Who.THEY
        options = _led(Token("CHOOSE_ONE", "choose"), steps, scope)
        scope.actor = actor
        is_secret = "SECRETLY_CHOOSES" in map(name, children(lead)) and is_several(player)
        return options if player == actor else AsPlayer(player, options, is_secret)
    if is_trigger(lead):
        return _later(lead, steps, scope)
    need(name(lead) != "proviso" or name(child(lead)) != "WHILE" or scope.event is not None, HOW_LONG)
    if scope.has_begun and name(lead) == "proviso" and name(child(lead)) == "WHEN":
        scope.trail.assume(
            child(lead), "asks once, at this point, and does not wait", instead_of(child(lead), "if")
        )
    test = condition(lead, scope)
    return If(test, effects(steps, scope))


def _branch(steps: list[Step], scope: Scope) -> Effect:
    """One option cannot speak of the cards of another."""
    inner = attrs.evolve(scope)
    effect = effects(steps, inner)
    scope.where, scope.reaction = inner.where, inner.reaction
    scope.in_an_option = inner.it.kind if inner.it else scope.in_an_option
    return effect


def _later(node: Node, steps: list[Step], scope: Scope) -> Effect:
    """A trigger inside an effect waits for a stated time."""
    need(scope.actor is Who.YOU)
    span = single_moment(node)
    once = name(child(node)) == "NEXT_TIME"
    need(name(child(node)) != "FIRST_TIME")
    if span is None or (once and steps[0].timed):
        time = need(steps[0].timed, HOW_LONG)
        span, steps = SPANS[name(time)], [step.without(time) for step in steps]
    inner = attrs.evolve(scope, shown=False, outcomes=frozenset())
    waiting = trigger(node, inner)
    need(waiting != ACTIVATED and inner.where == scope.where)
    is_theirs = name(children(node)[-1]) == "THEIR_NEXT_TURN"
    need(
        not is_theirs or scope.they is Who.THEY, 'Say whose turn: "your next turn", or name an opponent first'
    )
    lasting = Lasting(
        Triggered(waiting, effects(steps, inner)), span, Who.THEY if is_theirs else Who.YOU, once
    )
    for _ in range(turns_to_wait(node)):
        lasting = Lasting(Triggered(YOUR_TURN_STARTS, lasting), Duration.NEXT_TURN)
    return lasting


def _trailed(step: Step, scope: Scope) -> Effect:
    """A condition that follows its effect."""
    tail, rest = step.tails[-1], step.without(step.tails[-1])
    if name(tail) == "proviso" and name(child(tail)) == "UNLESS" and len(children(tail)) == 2:
        offer = Step(None, (), tuple(children(children(tail)[1])), ())
        if offer.verb in _PRICE_VERBS:
            return _unless(rest, offer, scope)
    # In "discard the top card if it is an Enemy", "it" would be read before its card is named.
    names_cards = any(
        name(part) == "kinds" for node in rest.parts for part in getattr(node, "iter_subtrees", tuple)()
    )
    need(
        scope.it is not None
        or not names_cards
        or not {"it", "he", "she"} & set(text(tail).split()[1:2])
        or "has" in text(tail).split(),
        "Put the condition first, and name the card in it",
    )
    return _led(tail, [rest], scope)


def _unless(step: Step, offer: Step, scope: Scope) -> Effect:
    subject = step.clause.inner("subject", "seat", "leader")
    if subject is not None and (player := who(subject, attrs.evolve(scope))) != scope.actor:
        inner = attrs.evolve(scope, actor=Who.THEY, they=Who.THEY)
        return AsPlayer(player, _unless(step.without(step.clause.peek("subject")), offer, inner))
    effect = effects([step], scope)
    with offer.clause as clause:
        payer = who(need(clause.inner("subject", "seat")), scope)
        need(payer in (Who.YOU, Who.THEY, Who.OPPONENT))
        assert isinstance(payer, Who)
        inner = attrs.evolve(scope, actor=Who.YOU if payer is Who.YOU else Who.THEY)
        cost = simple_effect(clause, inner, is_cost=True)
    need(is_price(cost))
    # The victim must be known before the effect starts, to be asked.
    return Unless(effect, payer, cost)


def _with_holder(such: Node, steps: list[Step], later: list[Step], scope: Scope) -> tuple[Effect, list[Step]]:
    """ "Each player with a Vehicle must ..." asks each in turn whether they have one."""
    seat, _, cards = children(such)
    need(not {"MOST", "FEWEST"} & set(map(name, children(cards))) and name(child(seat)) != "YOU")
    if text(seat) in ("a player", "the player", "any player", "anyone", "any opponent"):
        seat = made_up("seat", Token("OPPONENTS" if "opponent" in text(seat) else "EVERYONE", "each"))
    first = attrs.evolve(steps[0].without(such), leads=(said("THEY", "HAVE", cards, "IF"),))
    return _with_subject(seat, [first, *steps[1:]], later, scope)


def _with_subject(
    subject: Node, steps: list[Step], later: list[Step], scope: Scope
) -> tuple[Effect, list[Step]]:
    first = steps[0].without(steps[0].clause.peek("subject"))
    player = who(subject, scope)
    if is_several(player):
        first = first.without(first.clause.peek("IN_TURN"))  # players always act in turn, from you on
    if player == scope.actor:
        return _unit([first, *steps[1:], *later], scope)
    count = 1
    while count < len(steps) and carries_on(steps[0], steps[count], player):
        count += 1
    own = [first, *steps[1:count]]
    if count < len(steps):
        doubt_the_actor(steps[0], steps[count], player, scope)
    if isinstance(player, Leader):
        for index, step in enumerate(own):
            if (ties := step.clause.peek("NO_TIES", "ALL_TIES")) is not None:
                player, own[index] = attrs.evolve(player, ties=name(ties) == "ALL_TIES"), step.without(ties)
    actor, scope.player = scope.actor, scope.player if player is Who.THEY else player
    scope.actor = Who.YOU if player is Who.YOU else Who.THEY
    effect = effects(own, scope)
    scope.actor = actor
    return AsPlayer(player, effect), [*steps[count:], *later]


def _clause(clause: Parts, scope: Scope, is_cost: bool) -> Effect:
    if (group := clause.take("group")) is not None:
        with clause:
            clause.flag("MUST")
            times = repeats.how_often(clause, scope, with_per=True)
            inner = effects(steps_of(child(group), scope.trail.furthest), scope)
            return inner if times is None else Repeat(inner, times)
    frame = FRAMES.get(verb_of(clause.copy()) or "")
    is_uncounted = frame is not None and frame.roles is not None and "per" not in frame.parts
    if (times := repeats.how_often(clause, scope, with_per=is_uncounted)) is not None:
        return Repeat(_clause(clause, scope, is_cost), times)
    verb = clause.peek("verb")
    is_anothers = verb is not None and text(verb).startswith(("loses", "skips", "discards"))
    need(
        not is_anothers or scope.actor is not Who.YOU or clause.has("subject") or scope.they is Who.YOU,
        "Say who does it",
    )
    if both := alternatives(clause):
        # In "put 1 in your DP and the rest on the bottom", the DP is where the first card goes.
        first, second = ({name(node) for node in within(*each.left)} for each in both[1])
        need(not (scope.shown and "REST" in second and "source" in first - second))
        if cost := price(clause, scope):
            return Pay(cost, _clause(clause, scope, is_cost))
        join, clauses = both
        if join == "OR" and not clause.has("NOT"):
            scopes = [attrs.evolve(scope) for _ in clauses]
            options = _one_of(*(_clause(*each, is_cost) for each in zip(clauses, scopes, strict=True)))
            scope.in_an_option = scopes[-1].it.kind if scopes[-1].it else None
            return options
        effect = _at_once(*(_clause(each, scope, is_cost) for each in clauses))
        scope.mark_it(is_one_of_two=isinstance(effect, Sequence))
        return effect
    try:
        with scope.trail.trying():
            trial = attrs.evolve(scope)
            effect = _simple(clause.copy(), trial, is_cost)
    except Unreadable as error:
        return for_a_time(clause, scope, error)
    for field in attrs.fields(Scope):
        setattr(scope, field.name, getattr(trial, field.name))
    return effect


def _at_once(first: Effect, second: Effect) -> Effect:
    """ "All Allies and all Traps" leave together. In turn, the second would take the refill too."""
    match first, second:
        case Move(Cards(one, pick=Pick.ALL) as cards), Move(Cards(other, pick=Pick.ALL)) if (
            one == Kind(one.types) != ANY_CARD != other == Kind(other.types)
            and attrs.evolve(first, cards=attrs.evolve(cards, kind=other)) == second
        ):
            return attrs.evolve(
                first, cards=attrs.evolve(cards, kind=Kind(in_type_order({*one.types, *other.types})))
            )
    return in_sequence(first, second)


def _simple(clause: Parts, scope: Scope, is_cost: bool) -> Effect:
    with clause:
        if is_cost and not clause.has("verb"):  # "1 AP: ..."
            with_verb(clause, "PAY")
        named = scope.it
        effect = simple_effect(clause, scope, is_cost)
        doubt_where_any_is(named, scope)
        if is_cost and isinstance(effect, Move) and isinstance(effect.cards, Cards):
            scope.mark_it(was_paid=True, follows_others=named is not None)
        if scope.each:
            effect, scope.each = AsPlayer(scope.each, effect), None
        if scope.event in (EventKind.DISCARD, EventKind.STEAL, EventKind.ARRIVE) and clause.flag("INSTEAD"):
            return Pay(effect, Flow.CANCEL) if is_price(effect) else Sequence((effect, Flow.CANCEL))
        cost = price(clause, scope)
        return effect if cost is None else Pay(cost, effect)
