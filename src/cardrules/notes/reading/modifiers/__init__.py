"""One clause as modifiers: changes to the rules that hold for as long as something is so."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    HOMES,
    APCost,
    Ban,
    CardCost,
    EventKind,
    ExtraAP,
    Level,
    Limit,
    Modifier,
    Per,
    Ref,
    Score,
    UseOnly,
    Who,
    Worth,
    Wrap,
    Zone,
    each,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.clauses import is_passive, verb_of
from cardrules.notes.reading.modifiers import bans, bonuses, costs
from cardrules.notes.reading.modifiers.reader import IN_PLAY, Reader
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.phrases.amounts import is_negative
from cardrules.notes.reading.phrases.conditions import fact
from cardrules.notes.reading.phrases.nouns import bare_kind
from cardrules.notes.reading.phrases.places import as_group, who
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, words


def read_modifiers(reader: Reader) -> list[Modifier]:
    clause = reader.clause
    passive, negation = is_passive(clause), clause.take("NOT")
    reader.negative, reader.verb = negation is not None, clause.peek("verb")
    # "Is not discarded when used" tells what does not happen. It forbids nothing.
    is_report = (
        negation is not None and text(negation) in ("not", "isnt", "arent", "never") and clause.has("against")
    )
    need(
        not is_report or verb_of(clause.copy()) != "DISCARD",
        'Write "When used to activate ..., return it to your RA"',
    )
    if reader.negative and clause.has("MUST"):  # "you do not need to spend 1 AP"
        need(verb_of(clause.copy()) in ("PAY", "DISCARD") and text(need(negation)).startswith("do"))
    if clause.has("MUST") and verb_of(clause.copy()) == "HAVE":
        clause.take("MUST")
        if not clause.has("subject"):
            clause.left.append(made_up("subject", made_up("seat", Token("YOU", "you"))))
        return bans.requirement(reader, fact(clause, reader.scope))
    # "Do not move the Pawn" is said to whoever activates the card. It bans nothing for later.
    is_an_order = negation is not None and text(negation) in ("do not", "dont")
    need(
        not is_an_order or clause.has("subject", "against", "MUST") or reader.ongoing,
        'Say who "cannot", and for how long',
    )
    if (
        negation is not None
        and text(negation) == "not"
        and not passive
        and not clause.has("subject", "object")
    ):
        reader.scope.trail.assume(negation, "is a ban", instead_of(negation, "cannot"))
    scores = (
        "scores" in words(*clause.left)
        and not reader.is_effect
        and not clause.copy().inner("subject", "seat", "leader")
    )
    reader.scoring |= scores
    verb = verb_of(clause)
    verb = "WORTH" if scores else verb
    clause.flag("BE")
    _read_subject(reader)
    least = clause.take("least")
    found = [_with_minimum(modifier, least) for modifier in _by_verb(reader, verb, passive)]
    need(not reader.negative and reader.subject is None and reader.player is None)
    return found


def _with_minimum(modifier: Modifier, least: Node | None) -> Modifier:
    """A minimum limits what a reduction leaves, or else the amount itself."""
    if least is None:
        return modifier
    number = int(text(child(least)))
    if isinstance(modifier, APCost | CardCost | Level) and is_negative(modifier.amount):
        return attrs.evolve(modifier, floor=number)
    need(
        isinstance(modifier, Score | Worth | ExtraAP)
        and isinstance(modifier.amount, Per)
        and each(modifier.amount) > 0
    )
    assert isinstance(modifier, Score | Worth | ExtraAP) and isinstance(modifier.amount, Per)
    return attrs.evolve(modifier, amount=attrs.evolve(modifier.amount, least=number))


def _read_subject(reader: Reader) -> None:
    clause = reader.clause
    reader.subject = clause.inner("subject", "cards")
    if (player := clause.inner("subject", "seat", "leader")) is not None:
        nobody = name(child(player)) == "NOBODY"
        need(not (nobody and reader.negative))
        reader.negative |= nobody
        reader.player = Who.EVERYONE if nobody else as_group(who(player, reader.scope))
    if reader.subject is not None and name(child(reader.subject)) == "NO":
        need(not reader.negative)
        reader.negative = True
        reader.subject = Tree("cards", children(reader.subject)[1:])


def _by_verb(reader: Reader, verb: str | None, passive: bool) -> list[Modifier]:
    clause = reader.clause
    if (
        verb is None and clause.has("by_discarding") and clause.has("against")
    ):  # "the only way to activate ..."
        return costs.payment(reader, "REQUIRE")
    if verb == "WRAP":
        return [Wrap(reader.who(Who.EVERYONE))]
    if verb == "ACTIVATE" and clause.has("MAY") and not reader.negative and (leave := bans.leave(reader)):
        return [leave]
    if verb == "ACTIVATE" and clause.has("paid_from"):
        return [costs.other_pile(reader)]
    if verb in ("COST", "PAY", "REQUIRE") and clause.has("quantity"):
        return [costs.cost(reader)]
    if verb in ("IMMUNE", "PROTECT"):
        return bans.shields(reader, verb)
    if verb in (None, "USE", "DISCARD") and costs.names_payers(reader):
        return [costs.pay_with(reader)]
    if verb == "DISCARD" and reader.negative and clause.flag("MUST"):
        return [costs.cost(reader, costs.no_card(reader))]
    is_limited = reader.negative or clause.has("ONLY", "CAN_ONLY")
    if (
        passive
        and (verb == "PAY" or (verb == "ACTIVATE" and is_limited))
        and (payers := clause.inner("with_", "cards")) is not None
    ):
        clause.flag("MUST", "MAY")
        need(reader.cards() is Ref.THIS)
        reader.subject = payers
        return [costs.pay_with(reader)]
    if verb == "USE" and not reader.negative and not clause.has("ONLY", "CAN_ONLY") and clause.flag("MAY"):
        # "May be used against Traps, but never Enemies"
        return [Ban(EventKind.PAY, reader.cards(IN_PLAY), against=need(need(reader.against()).but))]
    if verb == "USELESS":
        need(not reader.negative)
        return [Ban(EventKind.PAY, reader.cards(IN_PLAY), against=need(reader.against()))]
    if reader.negative:
        return [bans.ban(reader, verb, passive)]
    if clause.has("FREE", "NO_AP", "NO_CARDS") and verb in (None, "ACTIVATE", "MOVE"):
        return costs.free(reader, verb)
    if (
        verb is None and reader.subject is not None and clause.has("ONLY") and not clause.has("against")
    ):  # "Traps only"
        clause.flag("ONLY")
        kind, reader.subject = bare_kind(reader.subject, reader.scope), None
        need(bool(kind.types) and {HOMES[t] for t in kind.types} <= {Zone.DANGER, Zone.MISSION})
        return [UseOnly(kind)]
    if (
        clause.has("ONLY", "CAN_ONLY")
        and verb in (None, "USE", "ACTIVATE", "DISCARD")
        and not clause.has("by_discarding")
    ):
        return bans.only(reader, verb)
    if verb == "ACTIVATE" and clause.has("FIRST_OF_ALL", "before"):
        return bans.first(reader)
    if (
        verb in ("DISCARD", "USE")
        and clause.has("instead_of", "as_")
        and clause.has("MAY")
        and clause.has("against")
    ):
        return [bonuses.stand_in(reader)]
    if verb in ("DISCARD", "COST", "REQUIRE", "ACTIVATE", "PAY"):
        return costs.payment(reader, verb)
    if verb in ("REDUCE", "INCREASE"):
        return [bonuses.adjustment(reader, -1 if verb == "REDUCE" else 1)]
    if verb == "EXEMPT":
        need(reader.cards() is Ref.THIS)
        return [Limit(Who.YOU, None, 1, fixed=False)]
    if verb in ("HAVE", "KEEP") and clause.flag("MAY"):
        return [bonuses.limit(reader)]
    if verb in ("COUNT_AS", "TREAT") and not clause.has("quantity"):
        return [bonuses.counts_as(reader, verb)]
    need(verb in (None, "GAIN", "LOSE", "HAVE", "GIVE", "WORTH", "COUNT_AS", "PUT"))
    return [bonuses.bonus(reader, verb)]
