"""Bids, roll-offs and splits."""

import attrs

from cardrules.notes.ast import (
    ANY_CARD,
    DISCARD,
    Bid,
    Cards,
    Effect,
    Flow,
    GainPoints,
    GainTokens,
    Measure,
    Move,
    OwnBid,
    Per,
    Pick,
    Place,
    PointsOf,
    Ref,
    RollOff,
    Sequence,
    Split,
    ThatMany,
    Tokens,
    Who,
    in_sequence,
)
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.gaps import SAY_WHERE
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.amounts import counted
from cardrules.notes.reading.phrases.marks import Marks
from cardrules.notes.reading.phrases.nouns import Noun
from cardrules.notes.reading.phrases.places import sources, usual_area, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import Node, child, children, name, text

_CONTESTS = ("BID", "ROLL_OFF")


def bid(clause: Parts, scope: Scope) -> Effect:
    """A whole clause, since all the players make one bidding between them."""
    with clause:
        said = text(need(clause.take("verb")))
        need(not clause.has("MUST"), 'A player may always pass, so say "may bid"')
        clause.flag("MAY")
        clause.flag("IN_TURN")
        breaks_ties = not clause.flag("NO_TIES")
        need(name(child(need(clause.inner("subject", "seat")))) == "EVERYONE", 'Say "each player may bid"')
        secret, bidder = (
            clause.flag("IN_SECRET") or "secretly" in said,
            attrs.evolve(scope, actor=Who.THEY, they=Who.THEY),
        )
        stake: Measure | int
        if (node := clause.inner("object", "marks")) is not None:
            with Marks(node, bidder) as marks:
                marks.flag("ANY_NUMBER")
                need(marks.are_tokens)
                stake = Tokens(marks.name, Who.THEY)
        elif (node := clause.inner("object", "cards")) is not None:
            with Noun(node, bidder) as noun:
                noun.flag("ANY_NUMBER")
                need(noun.source is not None or noun.kind != ANY_CARD, SAY_WHERE)
                stake = counted(noun.every(usual_area(noun.kind, Who.THEY)))
            need(isinstance(stake.source, tuple) and all(place.owner is Who.THEY for place in stake.source))
        elif (most := clause.take("most")) is not None:
            need(len(children(most)) == 1, "Players can bid cards, tokens, points or a plain number")
            stake = need(int(text(child(most))) or None)
        else:
            need(
                text(need(clause.take("quantity"))) == "any points", "Players can bid cards, tokens or points"
            )
            stake = PointsOf(Who.THEY)
    scope.stake = stake
    scope.outcomes |= {ThatMany, Who.WINNER}
    return Bid(stake, secret, breaks_ties)


def pay_bid(clause: Clause, scope: Scope) -> Effect:
    need(
        scope.stake is not None and scope.actor is not Who.YOU, 'Say who pays: "the winner", or "each player"'
    )
    bid = ThatMany() if scope.player is Who.WINNER or "winning" in clause.said else OwnBid()
    match scope.stake:
        case Cards() as cards:
            if (place := clause.inner("at", "where")) is not None:
                need(sources(place, scope) == cards.source)
            return Move(attrs.evolve(cards, pick=Pick.CHOSEN, count=Per(1, bid)), DISCARD)
        case Tokens(token):
            return GainTokens(token, Per(-1, bid))
    need(isinstance(scope.stake, PointsOf), 'Say what is paid, as in "loses that many points"')
    return GainPoints(Per(-1, bid))


def roll_off(clause: Clause, scope: Scope) -> Effect:
    rival = who(need(clause.inner("with_", "seat")), scope)
    need(rival in (Who.OPPONENT, Who.OPPONENTS) and scope.actor is Who.YOU)
    assert isinstance(rival, Who)
    scope.outcomes |= {Who.WINNER, rival}
    things = clause.take("adding")
    bonus = None if things is None else _each_ones(child(things), scope)
    return RollOff(rival, not clause.flag("NO_TIES"), bonus)


def _each_ones(node: Node, scope: Scope) -> Measure:
    """Each player counts their own, even where the note says "your"."""
    roller = attrs.evolve(scope, actor=Who.THEY, they=Who.THEY)
    if name(node) == "marks":
        with Marks(node, roller) as marks:
            need(marks.are_tokens)
            return Tokens(marks.name, Who.THEY)
    with Noun(node, roller) as noun:
        need(noun.source is not None or noun.kind != ANY_CARD, SAY_WHERE)
        cards = counted(noun.every(usual_area(noun.kind, Who.THEY)))
    need(
        isinstance(cards.source, tuple) and all(place.owner in (Who.YOU, Who.THEY) for place in cards.source)
    )
    assert isinstance(cards.source, tuple)
    return attrs.evolve(cards, source=tuple(Place(place.zone, Who.THEY) for place in cards.source))


def split(clause: Clause, scope: Scope) -> Effect:
    need(clause.flag("IN_TWO"), 'Say "into 2 piles"')
    cards = chosen(need(clause.inner("object", "cards")), clause, scope)
    need(cards is not Ref.THIS and not scope.it_is_one)
    scope.outcomes |= {Split}
    return Split(cards)


def choose_pile(clause: Clause, scope: Scope) -> Effect:
    need(Split in scope.outcomes, 'Say "split them into 2 piles" first')
    scope.name_cards(ANY_CARD, one=False)
    scope.shown = True
    return Flow.CHOOSE_PILE


def without_a_tie_rule(steps: list[Step], scope: Scope) -> list[Step] | None:
    """The steps without a "ties: no effect" after what a contest's winner does. None if they have none."""
    *earlier, last = steps
    if (ties := last.clause.peek("NO_TIES")) is None or last.verb in _CONTESTS:
        return None
    is_held = Who.WINNER in scope.outcomes or any(step.verb in _CONTESTS for step in earlier)
    is_a_leaders = any(step.clause.inner("subject", "leader") for step in steps)
    return [*earlier, last.without(ties)] if is_held and not is_a_leaders else None


def with_no_winner_on_a_tie(effect: Effect) -> Effect:
    steps = effect.effects if isinstance(effect, Sequence) else (effect,)
    need(sum(isinstance(step, Bid | RollOff) for step in steps) == 1)
    return in_sequence(
        *(
            attrs.evolve(step, breaks_ties=False) if isinstance(step, Bid | RollOff) else step
            for step in steps
        )
    )
