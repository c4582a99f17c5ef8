"""Clauses and sentences that are joined in the usual way, though their author may have meant another."""

import itertools
from collections.abc import Iterator

from cardrules.notes.ast import (
    ACTIVATED,
    Cards,
    Compare,
    Effect,
    Flow,
    GainAP,
    GainPoints,
    If,
    Lasting,
    Leader,
    May,
    MayActivate,
    Move,
    Needs,
    Payment,
    PayWith,
    Player,
    Ref,
    Standing,
    UseOnly,
    Who,
    contains,
    find,
)
from cardrules.notes.problems.checks import last_step
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Rewording
from cardrules.notes.reading.phrases.triggers import is_trigger
from cardrules.notes.reading.sentences import Said
from cardrules.notes.syntax.parser import SKIPPED
from cardrules.notes.syntax.tree import Phrase, children
from cardrules.notes.vocabulary import CardType
from cardrules.notes.wording.cards import player

_NEVER_HELD = frozenset({CardType.SPECIAL, CardType.LOCATION})
_NO_FURTHER_STEP = ("NOTHING", "ADD_TO_ROLL", "REPEAT")


def doubtful_joins(said: Said) -> Iterator[Assumption]:
    for doubt in _DOUBTS:
        yield from doubt(said)


def _trigger_at_the_back(said: Said) -> Iterator[Assumption]:
    """In "A, but B when ...", the trigger is taken for both, though A may be a rule of its own."""
    *earlier, last = children(said.parse.tree)
    is_one_rule = len(said.draft.rules) == len(said.before.rules) + 1
    ends_in_a_trigger = len(children(last)) > 1 and is_trigger(children(last)[-1])
    trigger = getattr(said.draft.rules[-1], "trigger", None)
    if not (is_one_rule and ends_in_a_trigger and trigger):
        return
    doubted_on = ANY_TYPE - _NEVER_HELD if trigger == ACTIVATED else ANY_TYPE
    for join in (node for node in earlier[1:] if isinstance(node, Phrase)):
        before, first = said.sentence.words[join.first - 1 : join.first + 1]
        if join.sense == "BUT" or (join.sense == "AND" and before.typed == ","):
            start, end = (before.start if before.typed == "," else before.end), join.end_pos or 0
            rivals = (Rewording(start, end, "."), Rewording(start, end, ", then"))
            reading = "puts what comes before it under the trigger at the end too"
            yield Assumption(first.start, end, reading, rivals, doubted_on)


def _condition_after_a_stop(said: Said) -> Iterator[Assumption]:
    """ "If A, B" that has no meaning alone can be read with its "if A" trailing the sentence before."""
    phrases = said.parse.phrases
    for at, (stop, word) in enumerate(itertools.pairwise(phrases)):
        is_a_stop = stop.sense == "PUNCTUATION" and said.sentence.words[stop.first].typed == "."
        is_a_condition = word.sense in ("IF", "UNLESS", "WHILE") or word.startswith("when")
        if is_a_stop and is_a_condition and any(later.sense == "COMMA" for later in phrases[at:]):
            start, end = word.start_pos or 0, word.end_pos or 0
            rivals = (Rewording(start, end, f"Then {word}"),)
            yield Assumption(start, end, "is a condition of the sentence before it", rivals, ANY_TYPE)


def _skipped_case(said: Said) -> Iterator[Assumption]:
    """After an effect, "if you have one" before an order is a case of its own, and not "if you can"."""
    first = next((p for p in said.parse.phrases if p.sense != "_LEAD_END"), None)
    if first and first.sense == "FILLER" and first.startswith("if") and said.before.scope is not None:
        start, end = first.start_pos or 0, first.end_pos or 0
        rivals = (Rewording(start, end, "Otherwise"), Rewording(start, end, "Then"))
        yield Assumption(start, end, "is no condition, so what follows always happens", rivals, ANY_TYPE)


def _step_in_brackets(said: Said) -> Iterator[Assumption]:
    """A bracket after an effect most often explains it. One that reads as an order is played as well."""
    phrases, words = said.parse.phrases, said.sentence.words
    for join, first in itertools.pairwise(p for p in phrases if p.sense != "_LEAD_END" or p.last > p.first):
        if join.sense == "COMMA" and (bracket := words[join.first]).typed == "(" and first.type == "VERB":
            steps = getattr(getattr(said.draft.rules[-1], "effect", None), "effects", ())
            if steps and first.sense not in _NO_FURTHER_STEP:
                end = max(word.end for word in said.words)
                rivals = (Rewording(bracket.end, end, ""), Rewording(bracket.end, bracket.end, "then "))
                yield Assumption(bracket.end, end, "is one more step, and not a reminder", rivals, ANY_TYPE)


def _rule_after_a_time(said: Said) -> Iterator[Assumption]:
    """After "this turn, A", a rule with no time of its own may be meant for that time too."""
    earlier, rule = said.before.rules[-1:], said.draft.rules[-1]
    is_timed = bool(find(earlier, Lasting)) or contains(earlier, Flow.EXTRA_TURN)
    if not (is_timed and isinstance(rule, Standing) and rule.where is None) or contains(
        rule, Ref.THIS, Ref.HOST
    ):
        return
    if not isinstance(rule.modifier, Payment | PayWith | UseOnly | Needs):
        start, end = said.words[0].opening, said.words[-1].end
        rivals = (Rewording(end, end, " this turn"), Rewording(end, end, " while this card is on the Line"))
        reading = "holds while this card is on the Line, and not for the time before it"
        yield Assumption(start, end, reading, rivals, _NEVER_HELD)


def _loose_ors(said: Said) -> Iterator[Assumption]:
    """An "or" may join more, or less, than the two things that it was taken to."""
    phrases = [phrase for phrase in said.parse.phrases if phrase.sense not in SKIPPED]
    for at, word in enumerate(phrases[1:-1], 1):
        start, end, later = word.start_pos or 0, word.end_pos or 0, [p.sense for p in phrases[at + 1 :]]
        if word.sense == "OR_KIND" and word.startswith(",") and later[1:2] == ["IF"]:
            rivals = (Rewording(start, start + 1, ""),)
            yield Assumption(start, end, 'puts both cards under the "if"', rivals, ANY_TYPE)
        follows_the_pawn = word.sense == "OR_CARDS" and phrases[at - 1].sense.endswith("_PAWN")
        if follows_the_pawn and later[0] == "END" and later[1:2] != ["CARD"]:
            last = phrases[at + 1].end_pos or 0
            rivals = (Rewording(last, last, " card"),)
            yield Assumption(start, last, "offers the End card itself", rivals, ANY_TYPE)


def _last_step_before(said: Said) -> Effect | None:
    effect = getattr(said.before.rules[-1], "effect", None) if said.before.scope else None
    return None if effect is None else last_step(effect)


def _having_none(said: Said) -> Iterator[Assumption]:
    """ "If you have none" is read as "failing that", which also holds if an offer was declined."""
    first, last = said.parse.phrases[0], _last_step_before(said)
    is_of_having = first.sense == "IF_NOT_DONE" and first.endswith(("one", "any"))
    if is_of_having and (isinstance(last, May) or (isinstance(last, If) and _may_fail(last))):
        start, end = first.start_pos or 0, first.end_pos or 0
        rivals = (Rewording(start, end, "Otherwise" if isinstance(last, If) else "If you do not"),)
        yield Assumption(start, end, "holds whenever the step before it is not done", rivals, ANY_TYPE)


def _may_fail(case: If) -> bool:
    """Whether its effect could go undone though its condition holds."""
    match case:
        case If(Compare(Cards() as asked), Move(Cards() as moved)):
            return (asked.kind, asked.source) != (moved.kind, moved.source)
    return not isinstance(case.then, GainAP | GainPoints)


def _if_done_later(said: Said) -> Iterator[Assumption]:
    """After "you may activate it later", "when you do" is asked at once."""
    first, last = said.parse.phrases[0], _last_step_before(said)
    if first.sense == "IF_DONE" and find(last, MayActivate):
        start, end = first.start_pos or 0, first.end_pos or 0
        reading = "is asked at once, and not when the card is activated"
        yield Assumption(start, end, reading, (Rewording(start, end, "Then"),), ANY_TYPE)


def _they_after_a_gift(said: Said) -> Iterator[Assumption]:
    """In play, "they" is a player who was chosen or has acted. One who is only given a card is neither."""
    pronouns = [phrase for phrase in said.parse.phrases if phrase.sense in ("THEY", "THEIR")]
    steps = getattr(getattr(said.draft.rules[-1], "effect", None), "effects", ()) if pronouns else ()
    for at, gift in enumerate(steps):
        taker = gift.to.owner if isinstance(gift, Move) else None
        is_unchosen = isinstance(taker, Leader) or taker in (Who.NEXT, Who.PREVIOUS, Who.WINNER)
        if taker and is_unchosen and _first_player(steps[at + 1 :]) is Who.THEY:
            word = pronouns[0]
            start, end = word.start_pos or 0, word.end_pos or 0
            rivals = (Rewording(start, end, player(taker) + "'s" * (word.sense == "THEIR")),)
            yield Assumption(start, end, "need not be the player who was given the card", rivals, ANY_TYPE)


def _first_player(steps: tuple[Effect, ...]) -> Player | None:
    """The first that they name, other than you."""
    return next((each for each in find(steps, Who, Leader) if each is not Who.YOU), None)


_DOUBTS = (
    _they_after_a_gift,
    _trigger_at_the_back,
    _condition_after_a_stop,
    _skipped_case,
    _step_in_brackets,
    _rule_after_a_time,
    _loose_ors,
    _having_none,
    _if_done_later,
)
