"""Bids, roll-offs and splits."""

import attrs

from cardrules.notes.ast import (
    ANY_CARD,
    Bid,
    Effect,
    Flow,
    Measure,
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
from cardrules.notes.reading.phrases.places import usual_area, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import child, name, text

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
        stake: Measure
        if (node := clause.inner("object", "marks")) is not None:
            with Marks(node, bidder) as marks:
                marks.flag("ANY_NUMBER")
                need(marks.are_tokens)
                stake = Tokens(marks.name, Who.THEY)
        elif (node := clause.inner("object", "cards")) is not None:
            with Noun(node, bidder) as noun:
                noun.flag("ANY_NUMBER")
                need(noun.source is not None or noun.kind != ANY_CARD, SAY_WHERE)
                stake = scope.stake = counted(noun.every(usual_area(noun.kind, Who.THEY)))
            need(isinstance(stake.source, tuple) and all(place.owner is Who.THEY for place in stake.source))
        else:
            need(
                text(need(clause.take("quantity"))) == "any points", "Players can bid cards, tokens or points"
            )
            stake = PointsOf(Who.THEY)
    scope.outcomes |= {ThatMany, Who.WINNER}
    return Bid(stake, secret, breaks_ties)


def roll_off(clause: Clause, scope: Scope) -> Effect:
    rival = who(need(clause.inner("with_", "seat")), scope)
    need(rival in (Who.OPPONENT, Who.OPPONENTS) and scope.actor is Who.YOU)
    assert isinstance(rival, Who)
    scope.outcomes |= {Who.WINNER, rival}
    return RollOff(rival, not clause.flag("NO_TIES"))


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
