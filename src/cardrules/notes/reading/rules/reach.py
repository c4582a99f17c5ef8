"""Doubts about how far an "if", an "and", an "or" or an "any" reaches."""

from cardrules.notes.ast import ANY_CARD
from cardrules.notes.reading.assumptions import Rewording, after
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.scope import Named, Scope
from cardrules.notes.syntax.tree import made_up, name, span, text, words


def doubt_its_reach(before: Step | None, steps: list[Step], scope: Scope) -> None:
    """In "A and B if C", the condition is taken to cover B alone."""
    step = steps[0]
    if before is None or before.tails or step.join != "AND" or len(step.tails) != 1 or step.leads:
        return
    first, clause, tail = span(*before.parts), span(*step.parts), span(*step.tails)
    if first and clause and tail and name(step.tails[0]) == "proviso":
        rivals = [
            Rewording(first[0], tail[1], tail, ", ", (first[0], tail[0])),
            Rewording(first[1], clause[0], ". Then "),
        ]
        scope.trail.assume(step.tails[0], "covers only the clause before it", rivals)


def doubt_the_way_out(before: Step | None, step: Step, scope: Scope) -> None:
    """In "A unless B and C", C is taken to happen whether or not B does."""
    if (
        before is None
        or step.join != "AND"
        or not any(text(tail).startswith("unless") for tail in before.tails)
    ):
        return
    if (tail := span(*before.tails)) and (clause := span(*step.parts)):
        rivals = [Rewording(tail[1], clause[0], ". Then ")]
        scope.trail.assume(made_up("clause", *step.parts), 'is no part of the "unless"', rivals)


def doubt_the_grouping(first: Step, second: Step, shared: Step, scope: Scope) -> None:
    """In "A or B and C" and in "C and A or B", the `shared` C is taken to go with either option."""
    if (one := span(*first.parts)) and (other := span(*second.parts)):
        rivals = [
            Rewording(one[0], other[1], "[", (one[0], other[1]), "]"),
            Rewording(one[1], other[0], ". Then "),
        ]
        scope.trail.assume(made_up("clause", *shared.parts), "happens whichever option is chosen", rivals)


def doubt_where_any_is(named: Named | None, scope: Scope) -> None:
    """After "discard the top 2 cards", "any Ally" may be one of those."""
    node = scope.unplaced
    is_a_batch = named is not None and named.kind == ANY_CARD and not (named.is_one or named.was_paid)
    if is_a_batch and node is not None and "any" in words(node):
        scope.trail.assume(node, "is on the Line", after(node, "among them", "on the Line"))
