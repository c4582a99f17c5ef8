"""The verbs that put, take and move counters and tokens, and that create cards."""

import attrs

from cardrules.notes.ast import (
    AREAS,
    LINE,
    AddCounters,
    Amount,
    Counters,
    Create,
    Effect,
    GainTokens,
    Kind,
    MoveCounters,
    Per,
    Place,
    Ref,
    Selection,
    ThatMany,
    Who,
    Zone,
    contains,
    each,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.reading.gaps import WHERE_TO
from cardrules.notes.reading.parts import Clause, Parts, need
from cardrules.notes.reading.phrases.amounts import opposite, scale
from cardrules.notes.reading.phrases.marks import Marks
from cardrules.notes.reading.phrases.places import destinations, sources, usual_area
from cardrules.notes.reading.references import that_many
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import Node, child, text
from cardrules.notes.vocabulary import MISSIONS, SINGULARS

_GAINS = ("PUT", "GAIN", "TAKE", "CREATE")
_LOSSES = ("REMOVE", "PAY", "LOSE", "DISCARD")


def change(clause: Clause, scope: Scope) -> Effect:
    """Any verb whose object is counters or tokens."""
    verb = clause.frame.name
    with Marks(need(clause.inner("object", "marks")), scope) as marks:
        if verb == "CREATE":  # "2 Enemies tokens"
            marks.name = SINGULARS.get(marks.name, marks.name)
        if marks.card_type:
            need(verb in _GAINS)
            return _create(marks, clause, scope)
        is_all, up_to = marks.flag("ALL"), marks.flag("ANY_NUMBER", "UP_TO")
        number: Amount | None = Per(1, that_many(scope)) if marks.flag("THAT_MANY") else marks.number()
        marks.flag("EXTRA_CARD", "MORE")
    source = clause.inner("from_cards", "cards")
    # The first "on" after "put" is its own. Any other belongs to a "for each".
    target = clause.inner("to_cards", "cards") if verb in ("PUT", "MOVE") else None
    target = target or clause.inner("subject", "cards")
    if per := scale(clause, scope, capped=verb not in _GAINS):
        need(isinstance(number, int))
        number = attrs.evolve(per, each=each(need(number)))
    need(number is not None or (verb not in _GAINS and (is_all or up_to)), "Say how many counters or tokens")
    amount = MAX_NUMBER if number is None else number
    scope.outcomes, scope.gain = scope.outcomes | {ThatMany}, None
    if verb == "MOVE":
        need(not up_to)
        return MoveCounters(marks.name, amount, _host(need(source), scope), _host(need(target), scope))
    need(verb in (*_GAINS, *_LOSSES) and (source is None if verb in _GAINS else target is None))
    cap = clause.take("most") if verb in _GAINS else None
    most = None if cap is None else int(text(child(cap)))
    amount = amount if verb in _GAINS else opposite(amount)
    if (host := source or target) is not None:
        need(marks.holder is None)
        return AddCounters(marks.name, amount, _host(host, scope), most, up_to)
    # "Gets a counter" speaks of the card, and "gain a poison counter" of the player.
    is_a_players = verb == "GAIN" and (scope.actor is not Who.YOU or not clause.said.endswith("s"))
    if marks.are_tokens or (is_a_players and not contains(scope.trail.earlier, Counters(marks.name))):
        need(marks.holder in (None, scope.actor))
        return GainTokens(marks.name, amount, most, up_to)
    return AddCounters(marks.name, amount, Ref.THIS, most, up_to)


def _host(node: Node, scope: Scope) -> Selection:
    return chosen(node, Parts(()), scope)


def _create(marks: Marks, clause: Parts, scope: Scope) -> Effect:
    card_type, number = need(marks.card_type), need(marks.number(), "Say how many")
    per = scale(clause, scope)
    if (at := clause.inner("at", "where")) is not None:
        to, *others = sources(at, scope)
    elif (into := clause.take("to")) is not None:
        to, *others = destinations(into, scope)
    else:
        to, others = usual_area(Kind((card_type,)), scope.actor), []
    to = Place(Zone.FIRST) if to == LINE else to
    need(
        not others
        and (
            to.zone in (Zone.FIRST, Zone.END)
            or (to.zone in AREAS and to.owner not in (Who.OPPONENTS, Who.EVERYONE))
        ),
        WHERE_TO,
    )
    need(card_type not in MISSIONS, "A created card is a blank, so it cannot be a Villain or a Plot")
    scope.name_cards(Kind((card_type,)), one=number == 1 and per is None)
    return Create(card_type, attrs.evolve(per, each=number) if per else number, to)
