"""What cards and players have: AP, DL, worth, points, types and limits."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ANY_CARD,
    HOMES,
    Amount,
    CardCost,
    Cards,
    CountsAs,
    ExtraAP,
    Kind,
    Level,
    LevelOf,
    Limit,
    Modifier,
    Per,
    Pick,
    Place,
    Ref,
    Score,
    Selection,
    Who,
    Worth,
    Zone,
)
from cardrules.notes.reading.assumptions import instead_of
from cardrules.notes.reading.modifiers import costs
from cardrules.notes.reading.modifiers.reader import Reader
from cardrules.notes.reading.parts import Parts, Unreadable, need
from cardrules.notes.reading.phrases.amounts import (
    MULTIPLES,
    Quantity,
    is_negative,
    level_of,
    opposite,
    plain_amount,
    quantity,
    scale,
)
from cardrules.notes.reading.phrases.kinds import kind_of
from cardrules.notes.reading.phrases.nouns import Noun
from cardrules.notes.reading.phrases.places import as_group, sources, who
from cardrules.notes.syntax.tree import child, children, name, text
from cardrules.notes.vocabulary import LIMITED, MISSIONS, CardType


def adjustment(reader: Reader, sign: int) -> Modifier:
    clause = reader.clause
    if reader.unit == "DL" and not clause.has("object", "subject"):  # "DL = 3, but it goes up by 1 ..."
        clause.left.append(Tree("subject", [Tree("level_of", [Token("ITS_LEVEL", "this cards dl")])]))
    target = need(clause.inner("object", "level_of", "cost_of") or clause.inner("subject", "level_of"))
    with Parts(children(need(clause.take("by")))) as parts:
        number, unit, _ = plain_amount(parts)
    per = scale(clause, reader.scope)
    amount = attrs.evolve(per, each=number * sign) if per else number * sign
    need(reader.cards() is Ref.THIS)
    if name(target) == "cost_of":
        reader.subject = child(target)
        return costs.cost(reader, Quantity(amount, unit, True))
    need(unit in (None, "DL"))
    if name(child(target)) == "YOUR_LEVEL":
        return Score(Ref.THIS, amount)
    cards = (
        reader.cards(node=child(target)) if name(child(target)) == "cards" else level_of(target, reader.scope)
    )
    return _level(reader, cards, amount, fixed=False)


def limit(reader: Reader) -> Modifier:
    reader.clause.flag("AT_ONCE"), reader.clause.inner("at", "THERE")
    with Noun(need(reader.clause.inner("object", "cards")), reader.scope) as noun:
        need(noun.source is None or (isinstance(noun.source, tuple) and noun.source[0].zone is Zone.READY))
        extra = noun.flag("EXTRA_CARD") or noun.kind.other
        at_most = noun.flag("UP_TO", "AT_MOST") | reader.clause.flag("CAN_ONLY", "ONLY")
        number = 1 if noun.flag("A") else 99 if noun.flag("ANY_NUMBER") else noun.number()
        number = 1 if number is None and extra else number
        need(len(noun.kind.types) == 1 and attrs.evolve(noun.kind, other=False) == Kind(noun.kind.types))
    card_type = noun.kind.types[0]
    need(HOMES[card_type] is Zone.READY and number != 0)
    need(at_most or card_type in LIMITED, "Only Women and Vehicles are limited")
    reader.clause.inner("instead_of", "amount")
    return Limit(reader.who(), card_type, need(number), not extra)


def counts_as(reader: Reader, verb: str) -> Modifier:
    clause = reader.clause
    is_choice = (clause.flag("MAY") and reader.player is Who.YOU) or reader.is_effect
    clause.flag("ALSO", "MUST_ALSO")
    if verb == "TREAT":
        reader.subject = reader.subject or clause.inner("object", "cards")
        kind, _ = kind_of(need(clause.inner("as_", "kinds")))
        # "You may treat it like a Vehicle" is a choice, made when it is activated.
        need(
            reader.subject is None or not is_choice or text(reader.subject) not in ("it", "this", "this card")
        )
    else:
        with Noun(need(clause.inner("object", "cards")), reader.scope) as noun:
            noun.take("A", "ANY", "ALL")
            need(noun.source is None and noun.has_head)
            kind = noun.kind
    cards = reader.cards(Place(Zone.AREAS, reader.who()))
    need(
        cards is Ref.THIS
        or (isinstance(cards, Cards) and cards.pick is Pick.ALL and isinstance(cards.source, tuple))
        or cards is Ref.IT
    )
    if cards is Ref.THIS:
        reader.own_place()
    if against := reader.against():
        need(cards is Ref.THIS)
        need(kind == ANY_CARD or {HOMES[t] for t in kind.types} == {Zone.DANGER})
        return Worth(Ref.THIS, 1, against=against)
    need(kind != ANY_CARD and kind == Kind(kind.types, tags=kind.tags))
    return CountsAs(kind, cards)


def stand_in(reader: Reader) -> Modifier:
    """ "You may discard this instead of 2 cards when activating a Villain"."""
    reader.clause.flag("MAY")
    need(reader.who() is Who.YOU and reader.cards(node=reader.clause.inner("object", "cards")) is Ref.THIS)
    reader.own_place()
    if (kinds := reader.clause.inner("as_", "kinds")) is not None:
        need(kind_of(kinds) in ((ANY_CARD, Zone.DANGER), (Kind((CardType.ENEMY, CardType.TRAP)), None)))
        return Worth(Ref.THIS, 1, against=need(reader.against()))
    with Parts(children(need(reader.clause.inner("instead_of", "amount")))) as parts:
        number, unit, signed = plain_amount(parts)
    need(unit in ("CARDS", "RA_CARDS") and not signed)
    return Worth(
        Ref.THIS, number, against=need(reader.against(), 'Say for what: "when activating a Villain"')
    )


def _level(reader: Reader, cards: Selection, amount: Amount, fixed: bool) -> Modifier:
    if reader.scoring:
        return Score(cards, amount, fixed)
    if reader.clause.has("for_", "against") or reader.player is not None or reader.scope.actor is not Who.YOU:
        reader.clause.take("against")
        return CardCost(cards, reader.who(), amount, fixed)
    return Level(cards, amount, fixed)


def bonus(reader: Reader, verb: str | None) -> Modifier:
    clause = reader.clause
    if verb == "GIVE" and (receiver := clause.inner("object", "seat")) is not None:
        reader.player = as_group(who(receiver, reader.scope))
    elif verb == "GIVE" and reader.subject is None:  # "give a Villain DL -2"
        reader.subject = clause.inner("object", "cards")
    if (level := clause.inner("subject", "level_of")) is not None:
        reader.unit = "DL"
        reader.subject = child(level) if name(child(level)) == "cards" else None
        need(name(child(level)) != "YOUR_LEVEL")
    said = need(clause.peek("quantity"))
    words = text(said)
    verb = "WORTH" if verb is None and words in ("x2", "x3", "double") else verb
    amount, unit, signed = quantity(clause, reader.scope)
    if clause.flag("TO_SCORE"):
        need(unit in (None, "DL", "POINTS"))
        unit, reader.scoring = "POINTS", True
    elif (
        unit is None
        and (verb not in ("WORTH", "COUNT_AS") or reader.unit or reader.scoring)
        and not clause.has("against")
    ):
        unit, signed = (
            reader.unit or ("POINTS" if reader.scoring else None),
            signed or isinstance(amount, Per),
        )
    amount = opposite(amount) if verb == "LOSE" and not is_negative(amount) else amount
    fixed = not signed and verb not in ("GAIN", "LOSE", "GIVE", "PUT")
    if unit == "AP" and (
        clause.has("against", "to_move", "past") or (verb is None and amount == 0 and reader.player is None)
    ):
        # "When used to activate a Trap: +1 AP" is a gain.
        need(
            verb is None
            and not any(text(n).startswith(("a ", "an ")) for n in clause.left if name(n) == "against")
        )
        return costs.cost(reader, Quantity(amount, unit, signed))
    if unit == "AP":
        each_turn = clause.flag("EACH_TURN", "ON_YOUR_TURN")
        need((reader.ongoing or each_turn or clause.has("at")) and reader.cards() is Ref.THIS)
        need(verb not in ("WORTH", "COUNT_AS", "PUT") and (signed or verb is not None) and not reader.scoring)
        fixed |= not signed and verb == "GAIN" and clause.has("CAN_ONLY", "ONLY")
        if fixed:
            clause.flag("CAN_ONLY", "ONLY")
            clause.inner("instead_of", "amount")
        reader.own_place()
        return ExtraAP(reader.who(), amount, fixed)
    if unit == "POINTS" or (unit == "DL" and (reader.scoring or verb in ("WORTH", "COUNT_AS"))):
        need(
            reader.ongoing
            or reader.scoring
            or verb in ("WORTH", "COUNT_AS")
            or clause.has("at")
            or reader.subject is not None
        )
        cards = reader.cards(Place(Zone.AREAS, Who.YOU))
        reader.own_place()
        need(reader.who() is Who.YOU)
        clause.flag("ONLY", "CAN_ONLY"), clause.flag("INSTEAD"), clause.inner("instead_of", "amount")
        if words.startswith("-") and verb in ("WORTH", "COUNT_AS") and isinstance(amount, int):
            rivals = instead_of(said, f"{-amount} fewer points")
            reader.scope.trail.assume(
                said, "is taken off its DL, and is not its whole worth", rivals, MISSIONS
            )
        if words in MULTIPLES:
            need(reader.unit == "DL" and cards is Ref.THIS, "Say how many points or cards it is worth")
            return Score(cards, Per(MULTIPLES[words] - 1, LevelOf(cards)))
        return Score(cards, amount, fixed and not isinstance(amount, Per))
    if unit == "DL":
        need(verb != "PUT" and words not in MULTIPLES)
        clause.flag("INSTEAD")
        cards = reader.cards()
        if cards is Ref.THIS:
            reader.own_place()
        return _level(reader, cards, amount, fixed)
    if verb not in ("WORTH", "COUNT_AS"):
        raise Unreadable
    cards = reader.cards(Place(Zone.AREAS, Who.YOU))
    if cards is Ref.THIS:
        reader.own_place()
    elif isinstance(cards, Cards) and (at := clause.inner("at", "where")) is not None:
        cards = attrs.evolve(cards, source=sources(at, reader.scope))
    clause.inner("instead_of", "amount"), clause.flag("ONLY", "CAN_ONLY")
    is_scored = isinstance(cards, Cards) and MISSIONS.issuperset(cards.kind.types or CardType)
    if is_scored and unit is None and words not in MULTIPLES and not clause.has("against"):
        return Score(cards, amount, fixed and not isinstance(amount, Per))
    # "Worth -1" is its worth; "worth 1 less" is a change to it.
    return Worth(cards, amount, fixed or words.startswith("-"), reader.against())
