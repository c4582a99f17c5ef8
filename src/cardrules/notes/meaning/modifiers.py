"""One clause as modifiers: changes to the rules that hold for as long as something is so."""

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    HOMES,
    LINE,
    Amount,
    APCost,
    Ban,
    CardCost,
    Cards,
    Condition,
    CountsAs,
    Deed,
    ExtraAP,
    Kind,
    Level,
    Limit,
    Modifier,
    MoveCost,
    Needs,
    Payment,
    PayWith,
    Per,
    Pick,
    Place,
    Player,
    Ref,
    Score,
    Selection,
    UseOnly,
    Who,
    Worth,
    Zone,
    holds,
    negated,
)
from cardrules.notes.card_types import CardType
from cardrules.notes.meaning.amounts import (
    Quantity,
    counted,
    is_negative,
    level_of,
    opposite,
    plain_amount,
    quantity,
    scale,
)
from cardrules.notes.meaning.clauses import is_passive, verb_of
from cardrules.notes.meaning.conditions import exists, fact
from cardrules.notes.meaning.kinds import kind_of
from cardrules.notes.meaning.nouns import Noun, bare_kind
from cardrules.notes.meaning.parts import Node, Parts, Scope, Unreadable, child, children, name, need, text
from cardrules.notes.meaning.places import as_group, own_zone, sources, usual_area, who

_IN_PLAY = Place(Zone.PLAY)
_FORBIDDEN = {
    "ACTIVATE": Deed.ACTIVATE,
    "STEAL": Deed.STEAL,
    "TAKE": Deed.STEAL,
    "DISCARD": Deed.DISCARD,
    "DESTROY": Deed.DISCARD,
    "FORCE_DISCARD": Deed.DISCARD,
    "TARGET": Deed.TARGET,
    "REMOVE": Deed.TARGET,
    "USE": Deed.PAY,
}
_SHIELDS = {"THEFT": Deed.STEAL, "DISCARD": Deed.DISCARD, "EFFECTS": Deed.TARGET}


@attrs.define
class Modifiers:
    """Reads a clause. The fields after `scope` say what is known of the rule around it, and add to that."""

    clause: Parts
    scope: Scope
    ongoing: bool = False  # it has a "while" or a place, so "+1 AP" is not a gain at once
    scoring: bool = False  # it speaks of the end of the game
    is_effect: bool = False  # it is set up by an effect, so "a Villain" is one that is chosen
    unit: str | None = None  # of a number that has none
    where: Zone | None = None
    condition: Condition | None = None
    only_if: bool = False  # the rule's condition says when the ban is lifted
    once: bool = False  # it is for the next such card or step
    each_turn: bool = False  # and starts afresh with each turn
    choice: Cards | None = None  # cards to be picked before it starts, which it then calls "it"
    negative: bool = attrs.field(init=False, default=False)
    player: Player | None = attrs.field(init=False, default=None)
    subject: Node | None = attrs.field(init=False, default=None)

    def read(self) -> list[Modifier]:
        clause = self.clause
        passive, negation = is_passive(clause), clause.take("NOT")
        self.negative = negation is not None
        # "Is not discarded when used" tells what does not happen. It forbids nothing.
        is_report = (
            negation is not None
            and text(negation) in ("not", "isnt", "arent", "never")
            and clause.has("against")
        )
        need(
            not is_report or verb_of(clause.copy()) != "DISCARD",
            'Write "When used to activate ..., return it to your RA"',
        )
        if self.negative and clause.has("MUST"):  # "you do not need to spend 1 AP"
            need(verb_of(clause.copy()) in ("PAY", "DISCARD") and text(need(negation)).startswith("do"))
        if clause.has("MUST") and verb_of(clause.copy()) == "HAVE":
            clause.take("MUST")
            return self._requirement(fact(clause, self.scope))
        verb = verb_of(clause)
        clause.flag("BE")
        self._read_subject()
        found = self._by_verb(verb, passive)
        need(not self.negative and self.subject is None and self.player is None)
        return found

    def _read_subject(self) -> None:
        clause = self.clause
        self.subject = clause.inner("subject", "cards")
        if (player := clause.inner("subject", "seat", "leader")) is not None:
            nobody = name(child(player)) == "NOBODY"
            need(not (nobody and self.negative))
            self.negative |= nobody
            self.player = Who.EVERYONE if nobody else as_group(who(player, self.scope))
        if self.subject is not None and name(child(self.subject)) == "NO":
            need(not self.negative)
            self.negative = True
            self.subject = Tree("cards", children(self.subject)[1:])

    def _by_verb(self, verb: str | None, passive: bool) -> list[Modifier]:
        clause = self.clause
        if (
            verb is None and clause.has("by_discarding") and clause.has("against")
        ):  # "the only way to activate ..."
            return self._payment("REQUIRE")
        if verb in ("COST", "PAY", "REQUIRE") and clause.has("quantity"):
            return [self._cost()]
        if verb in ("IMMUNE", "PROTECT"):
            return self._shields(verb)
        if verb in (None, "USE", "DISCARD") and self._names_payers():
            return [self._pay_with()]
        if verb == "DISCARD" and self.negative and clause.flag("MUST"):
            return [self._cost(self._no_card())]
        if verb == "PAY" and passive and (payers := clause.inner("with_", "cards")) is not None:
            clause.flag("MUST", "MAY")
            need(self._cards() is Ref.THIS)
            self.subject = payers
            return [self._pay_with()]
        if verb == "USE" and not self.negative and not clause.has("ONLY", "CAN_ONLY") and clause.flag("MAY"):
            # "May be used against Traps, but never Enemies"
            return [Ban(Deed.PAY, self._cards(_IN_PLAY), against=need(need(self._against()).but))]
        if verb == "USELESS":
            need(not self.negative)
            return [Ban(Deed.PAY, self._cards(_IN_PLAY), against=need(self._against()))]
        if self.negative:
            return [self._ban(verb, passive)]
        if clause.has("FREE", "NO_AP", "NO_CARDS") and verb in (None, "ACTIVATE", "MOVE"):
            return self._free(verb)
        if (
            verb is None and self.subject is not None and clause.has("ONLY") and not clause.has("against")
        ):  # "Traps only"
            clause.flag("ONLY")
            kind, self.subject = bare_kind(self.subject, self.scope), None
            need(bool(kind.types) and {HOMES[t] for t in kind.types} <= {Zone.DANGER, Zone.MISSION})
            return [UseOnly(kind)]
        if (
            clause.has("ONLY", "CAN_ONLY")
            and verb in (None, "USE", "ACTIVATE", "DISCARD")
            and not clause.has("by_discarding")
        ):
            return self._only(verb)
        if verb == "ACTIVATE" and clause.has("FIRST_OF_ALL", "before"):
            return self._first()
        if (
            verb in ("DISCARD", "USE")
            and clause.has("instead_of", "as_")
            and clause.has("MAY")
            and clause.has("against")
        ):
            return [self._stand_in()]
        if verb in ("DISCARD", "COST", "REQUIRE", "ACTIVATE", "PAY"):
            return self._payment(verb)
        if verb in ("REDUCE", "INCREASE"):
            return [self._adjustment(-1 if verb == "REDUCE" else 1)]
        if verb == "EXEMPT":
            need(self._cards() is Ref.THIS)
            return [Limit(Who.YOU, None, 1, fixed=False)]
        if verb in ("HAVE", "KEEP") and clause.flag("MAY"):
            return [self._limit()]
        if verb in ("COUNT_AS", "TREAT") and not clause.has("quantity"):
            return [self._counts_as(verb)]
        need(verb in (None, "GAIN", "LOSE", "HAVE", "GIVE", "WORTH", "COUNT_AS", "PUT"))
        return [self._bonus(verb)]

    # ---- The parts that many modifiers share

    def _who(self, default: Player | None = None) -> Player:
        """The player that it holds for."""
        player, self.player = self.player, None
        if (seat := self.clause.inner("for_", "seat") or self.clause.inner("by", "seat")) is not None:
            need(player is None)
            player = as_group(who(seat, self.scope))
        if player is None and self.scope.actor is not Who.YOU:
            return self.scope.actor
        return player or default or Who.YOU

    def _cards(self, default: Place = LINE, node: Node | None = None) -> Selection:
        """The subject, or `node`, as the cards that it covers. With neither, this card."""
        if node is None:
            node, self.subject = self.subject, None
        if node is None:
            return Ref.THIS
        with Noun(node, self.scope) as noun:
            if noun.pronoun:
                return noun.pronoun
            if noun.has("NEXT") or (noun.has("FIRST") and noun.has("activated_by")):
                self.each_turn = noun.which("NEXT", "FIRST") == "FIRST" and self.clause.flag("EACH_TURN")
                self.once, noun.definite = True, False
                if noun.flag("activated_by") or "YOUR" in map(name, children(child(node))):
                    noun.source = None
            elif (by := noun.take("activated_by")) is not None:
                need(self.player is None)
                self.player = (
                    Who.YOU if name(child(by)) == "YOU_ACTIVATE" else as_group(who(child(by), self.scope))
                )
            elif (
                noun.has("NUMBER")
                or "target" in text(child(node))
                or (
                    self.is_effect
                    and not self.negative
                    and (noun.has("A") or (noun.has("ANY") and not noun.plural))
                )
            ):
                noun.plural &= not noun.has("A", "ANY")  # "a Villain's DL"
                picked = noun.picked(default)
                need(isinstance(picked, Cards) and self.choice is None)
                self.choice = counted(picked)
                return Ref.IT
            # A lone word before a rule, as in "Gadget: ...", is not its subject.
            need(
                self.once
                or noun.plural
                or bool(noun.left or noun.source or noun.kind.names or noun.definite)
                or noun.kind.other
                or self.negative
            )
            return noun.every(default)

    def _activated(self) -> Selection:
        """The cards whose activation it speaks of: "Enemies cost ...", "... to activate Enemies"."""
        against = self.clause.take("against")
        if against is None or not children(against):
            cards = self._cards()
        else:
            need(self.subject is None or text(self.subject) == "it")
            self.subject = None
            cards = self._cards(node=child(against))
        need(
            not holds(getattr(cards, "source", ()), *AREAS, Zone.AREAS),
            "Cards are activated on the Line, where they have no owner",
        )
        return cards

    def _own_place(self) -> None:
        if (at := self.clause.inner("at", "where")) is not None:
            need(self.where is None)
            self.where = own_zone(at, self.scope)

    def _against(self) -> Kind | None:
        node = self.clause.inner("against", "cards")
        return None if node is None else bare_kind(node, self.scope)

    # ---- Costs

    def _cost(self, found: Quantity | None = None) -> Modifier:
        clause = self.clause
        if (payer := clause.inner("object", "seat")) is not None:  # "Women cost opponents ..."
            self.player = as_group(who(payer, self.scope))
        clause.flag("MUST"), clause.flag("CAN_ONLY", "ONLY"), clause.inner("instead_of", "amount")
        amount, unit, signed = found or quantity(clause, self.scope, self.negative)
        signed |= clause.flag("ALSO", "MUST_ALSO")
        if self.negative:
            need(amount == 1 and not signed)
            amount, self.negative = 0, False
        if clause.has("to_move", "past"):
            need(unit == "AP")
            return self._move_cost(amount, fixed=not signed)
        cards = self._activated()
        unit = unit or (
            "CARDS"
            if self.unit == "DL"
            or {HOMES[t] for t in getattr(cards, "kind", ANY_CARD).types} == {Zone.MISSION}
            else None
        )
        need(unit is not None, 'Say of what: "AP" or "cards"')
        if unit == "AP":
            return APCost(cards, self._who(), amount, not signed)
        need(unit != "POINTS")
        if unit == "RA_CARDS" and cards is Ref.THIS and isinstance(amount, int) and amount > 0:
            need(self._who() is Who.YOU)
            return Payment(Cards(ANY_CARD, (Place(Zone.READY, Who.YOU),), Pick.CHOSEN, amount), signed)
        return CardCost(cards, self._who(), amount, not signed)

    def _move_cost(self, amount: Amount, fixed: bool) -> Modifier:
        if self.clause.inner("to_move", "FIRST_MOVE") is not None:
            self.once, self.each_turn = True, self.clause.flag("EACH_TURN")
        self.clause.take("to_move")
        past = self.clause.take("past")
        if self.subject is not None and text(self.subject) == "it":
            self.subject = None
        cards = None if past is None else self._cards(node=child(past) if children(past) else None)
        return MoveCost(self._who(), amount, fixed, cards)

    def _free(self, verb: str | None) -> list[Modifier]:
        clause = self.clause
        clause.flag("MAY")
        word = clause.which("FREE", "NO_AP", "NO_CARDS")
        word = clause.which("NO_AP", "NO_CARDS") or word  # "free (no AP)"
        if clause.has("to_move") or (verb == "MOVE" and clause.inner("object", "PAWN") is not None):
            need(word != "NO_CARDS")
            return [self._move_cost(0, fixed=True)]
        need(verb == "ACTIVATE" or clause.has("against") or (word == "NO_AP" and self.subject is None))
        if (node := clause.inner("object", "cards")) is not None:
            # "You may activate a Gadget for free" is one activation, not a price.
            need(text(node) in ("this", "this card", "it") or Noun(node, attrs.evolve(self.scope)).plural)
            self.subject = node
        cards, player = self._activated(), self._who()
        costs = {"NO_AP": (APCost,), "NO_CARDS": (CardCost,)}.get(word or "", (APCost, CardCost))
        return [cost(cards, player, 0, True) for cost in costs]

    def _adjustment(self, sign: int) -> Modifier:
        clause = self.clause
        if self.unit == "DL" and not clause.has("object", "subject"):  # "DL = 3, but it goes up by 1 ..."
            clause.left.append(Tree("subject", [Tree("level_of", [Token("ITS_LEVEL", "this cards dl")])]))
        target = need(clause.inner("object", "level_of", "cost_of") or clause.inner("subject", "level_of"))
        with Parts(children(need(clause.take("by")))) as parts:
            number, unit, _ = plain_amount(parts)
        per = scale(clause, self.scope)
        amount = attrs.evolve(per, each=number * sign) if per else number * sign
        need(self._cards() is Ref.THIS)
        if name(target) == "cost_of":
            self.subject = child(target)
            return self._cost(Quantity(amount, unit, True))
        need(unit in (None, "DL"))
        if name(child(target)) == "YOUR_LEVEL":
            return Score(Ref.THIS, amount)
        cards = (
            self._cards(node=child(target))
            if name(child(target)) == "cards"
            else level_of(target, self.scope)
        )
        return self._level(cards, amount, fixed=False)

    def _payment(self, verb: str) -> list[Modifier]:
        clause = self.clause
        node = clause.inner("by_discarding", "cards")
        if verb == "ACTIVATE":
            need(
                node is not None
                and (clause.flag("CAN_ONLY", "ONLY") | clause.flag("MUST") or not clause.has("MAY"))
            )
            clause.flag("MAY")
        elif node is None:
            node = clause.inner("object", "cards")
            if node is None and verb == "DISCARD":
                node, self.subject = self.subject, None
            if verb == "REQUIRE" and not clause.flag("TO_BE_DISCARDED"):
                need(self._cards() is Ref.THIS and self._who() is Who.YOU)
                wanted = Noun(need(node), attrs.evolve(self.scope))
                need(wanted.kind != ANY_CARD or wanted.source is not None)  # "requires 2 cards" is a cost
                return self._requirement(_held(need(node), clause, self.scope))
            need(clause.has("against") or verb not in ("DISCARD", "PAY"))
            clause.flag("MUST")
        with Noun(need(node), self.scope) as noun:
            extra = noun.flag("EXTRA_CARD") | clause.flag("ALSO", "MUST_ALSO") | noun.kind.other
            noun.kind = attrs.evolve(noun.kind, other=False)
            if noun.source is None and (at := clause.inner("at", "where")) is not None:
                noun.source = sources(at, self.scope)
            placed = noun.source is not None
            usual = usual_area(noun.kind, Who.YOU)
            per = scale(clause, self.scope)
            paid = noun.picked(usual if usual.zone is not Zone.AREAS else Place(Zone.READY, Who.YOU), per)
        need(
            isinstance(paid, Cards) and paid.pick is Pick.CHOSEN and paid.count != 0 and paid.chooser is None
        )
        assert isinstance(paid, Cards)
        clause.inner("instead_of", "amount")
        cards, player = self._activated(), self._who()
        if paid.kind == ANY_CARD and not placed:
            return [CardCost(cards, player, paid.count, not extra)]
        need(cards is Ref.THIS and player is Who.YOU, "A card can name the payment only for itself")
        need(
            isinstance(paid.source, tuple)
            and all(p.owner is Who.YOU and p.zone in AREAS for p in paid.source)
        )
        return [Payment(paid, extra)]

    def _no_card(self) -> Quantity:
        """The "a card" of "you need not discard a card"."""
        node = need(self.clause.inner("object", "cards"))
        need(bare_kind(node, self.scope) == ANY_CARD)
        return Quantity(1, "CARDS", signed=False)

    def _names_payers(self) -> bool:
        against = self.clause.peek("against")
        if (
            self.subject is None
            or against is None
            or not (
                self.negative
                or name(child(self.subject)) == "ONLY_THESE"
                or self.clause.has("ONLY", "CAN_ONLY")
            )
        ):
            return False
        is_this = [
            Noun(node, attrs.evolve(self.scope)).pronoun is Ref.THIS
            for node in (self.subject, *children(against))
        ]
        return is_this in ([False], [False, True])

    def _pay_with(self) -> Modifier:
        """ "Gadgets cannot be used against him", "only Traps may be discarded to activate this"."""
        self.clause.take("against"), self.clause.flag("MAY"), self.clause.flag("ONLY", "CAN_ONLY")
        payers = [node for node in children(need(self.subject)) if name(node) != "ONLY_THESE"]
        kind, self.subject = bare_kind(Tree("cards", payers), self.scope), None
        need(kind != ANY_CARD and not (self.negative and kind != Kind(kind.types, kind.names, kind.tags)))
        kind, self.negative = Kind(but=kind) if self.negative else kind, False
        return PayWith(kind)

    # ---- Bans and requirements

    def _requirement(self, condition: Condition) -> list[Modifier]:
        if self.clause.flag("TO_PLAY") or not self.clause.has("against"):
            return [Needs(condition)]
        self.condition = negated(condition)
        return [Ban(Deed.ACTIVATE, self._activated())]

    def _only(self, verb: str | None) -> list[Modifier]:
        clause = self.clause
        clause.flag("ONLY", "CAN_ONLY"), clause.flag("MAY")
        if (node := clause.inner("object", "cards")) is not None:
            self.subject = node
        cards = self._cards()
        if verb != "ACTIVATE" and (against := self._against()):
            need(cards is Ref.THIS and self._who() is Who.YOU)
            return [UseOnly(against)]
        need(verb in ("ACTIVATE", "USE"))
        self.only_if = True
        player = self._who(Who.EVERYONE)
        return [
            Ban(
                _FORBIDDEN[need(verb)],
                cards,
                Who.EVERYONE if cards is Ref.THIS and player is Who.YOU else player,
            )
        ]

    def _first(self) -> list[Modifier]:
        need(self.clause.flag("MUST") and self._who() is Who.YOU)
        first = self._cards(node=self.clause.inner("object", "cards"))
        before = self.clause.inner("before", "cards")
        later: Selection = Cards(Kind(other=True)) if first is Ref.THIS else Ref.THIS
        if before is None:
            self.clause.take("FIRST_OF_ALL")
        else:
            later = self._cards(node=before)
        if first is Ref.THIS:
            self.where = Zone.LINE
        else:
            others = counted(first)
            self.condition = exists(
                attrs.evolve(
                    others, kind=attrs.evolve(others.kind, other=later is Ref.THIS and not others.kind.names)
                )
            )
        need(first != later)
        return [Ban(Deed.ACTIVATE, later)]

    def _ban(self, verb: str | None, passive: bool) -> Modifier:
        clause = self.clause
        clause.flag("MAY")
        if verb == "PASS":
            clause.inner("subject", "PAWN")
            self.negative = False
            return Ban(Deed.MOVE, self._cards(node=clause.inner("object", "cards")), self._who(Who.EVERYONE))
        if verb == "MOVE" and not (passive and self.subject is not None):
            clause.inner("subject", "PAWN") or clause.inner("object", "PAWN")
            past = clause.take("past")
            cards = None if past is None else self._cards(node=child(past) if children(past) else None)
            self.negative = False
            return Ban(Deed.MOVE, cards, self._who(Who.EVERYONE))
        deed = need(_FORBIDDEN.get(verb or "")) if verb != "MOVE" else Deed.TARGET
        against = self._against() if deed in (Deed.PAY, Deed.DISCARD) else None
        deed = Deed.PAY if against else deed
        default = (
            LINE
            if deed is Deed.ACTIVATE
            else Place(Zone.AREAS, Who.YOU)
            if verb == "FORCE_DISCARD"
            else _IN_PLAY
        )
        node = clause.inner("object", "cards")
        if node is not None:
            need(not passive)
            if self.subject is not None and deed is Deed.ACTIVATE:  # "this cannot activate Traps"
                need(self._cards() is Ref.THIS)
                self.negative = False
                return Ban(Deed.PAY, Ref.THIS, against=bare_kind(node, self.scope))
            cards = self._cards(default, node)
        elif self.player is not None or (self.scope.actor is not Who.YOU and not passive):
            at = clause.inner("at", "where")
            need(at is not None or deed is Deed.STEAL or verb == "FORCE_DISCARD")
            cards = Cards(ANY_CARD, (default,) if at is None else sources(at, self.scope))
        else:
            cards = self._cards(default)
            if cards is Ref.THIS:
                self._own_place()
            elif (at := clause.inner("at", "where")) is not None and isinstance(cards, Cards):
                cards = attrs.evolve(cards, source=sources(at, self.scope))
        self.negative = False
        effects = clause.inner("by", "EFFECTS")
        by = Who.OPPONENTS if effects is not None and "opponent" in text(effects) else Who.EVERYONE
        need(effects is None or deed not in (Deed.ACTIVATE, Deed.PAY))
        player = self._who(by if node is None or self.player or cards is Ref.THIS else Who.YOU)
        kinds = getattr(cards, "kind", ANY_CARD).types or CardType
        need(
            deed is not Deed.PAY or any(HOMES[t] in (Zone.READY, Zone.DANGER) for t in kinds),
            'Such cards are "activated", not "used"',
        )
        if deed not in (Deed.ACTIVATE, Deed.PAY) and (kinds := clause.inner("by", "kinds")) is not None:
            against = kind_of(kinds)[0]
        return Ban(deed, cards, player, None if against == ANY_CARD and deed is not Deed.PAY else against)

    def _shields(self, verb: str) -> list[Modifier]:
        clause = self.clause
        if verb == "PROTECT":
            need(self._cards() is Ref.THIS)
            self.subject = need(clause.inner("object", "cards"))
        yours = self.player is Who.YOU  # "you are immune"
        cards = Cards(ANY_CARD, (Place(Zone.AREAS, self._who()),)) if yours else self._cards(_IN_PLAY)
        if (source := clause.inner("to_cards", "cards")) is not None:  # "immune to Specials"
            return [
                Ban(
                    Deed.TARGET,
                    cards,
                    Who.OPPONENTS if yours else Who.EVERYONE,
                    bare_kind(source, self.scope),
                )
            ]
        threats = children(need(clause.take("from_deed"), 'Say from what, or write "cannot be stolen"'))
        player = Who.OPPONENTS if yours or "opponent" in text(threats[0]) else Who.EVERYONE
        return [Ban(_SHIELDS[name(threat).split("_")[1]], cards, player) for threat in threats]

    # ---- What cards and players have

    def _limit(self) -> Modifier:
        self.clause.flag("AT_ONCE"), self.clause.inner("at", "THERE")
        with Noun(need(self.clause.inner("object", "cards")), self.scope) as noun:
            need(
                noun.source is None or (isinstance(noun.source, tuple) and noun.source[0].zone is Zone.READY)
            )
            extra = noun.flag("EXTRA_CARD") or noun.kind.other
            at_most = noun.flag("UP_TO", "AT_MOST") | self.clause.flag("CAN_ONLY", "ONLY")
            number = 1 if noun.flag("A") else 99 if noun.flag("ANY_NUMBER") else noun.number()
            number = 1 if number is None and extra else number
            need(len(noun.kind.types) == 1 and attrs.evolve(noun.kind, other=False) == Kind(noun.kind.types))
        card_type = noun.kind.types[0]
        need(HOMES[card_type] is Zone.READY and number != 0)
        need(
            at_most or card_type in (CardType.WOMAN, CardType.VEHICLE), "Only Women and Vehicles are limited"
        )
        self.clause.inner("instead_of", "amount")
        return Limit(self._who(), card_type, need(number), not extra)

    def _counts_as(self, verb: str) -> Modifier:
        clause = self.clause
        is_choice = (clause.flag("MAY") and self.player is Who.YOU) or self.is_effect
        clause.flag("ALSO", "MUST_ALSO")
        if verb == "TREAT":
            self.subject = self.subject or clause.inner("object", "cards")
            kind, _ = kind_of(need(clause.inner("as_", "kinds")))
            # "You may treat it like a Vehicle" is a choice, made when it is activated.
            need(
                self.subject is None or not is_choice or text(self.subject) not in ("it", "this", "this card")
            )
        else:
            with Noun(need(clause.inner("object", "cards")), self.scope) as noun:
                noun.take("A", "ALL")
                need(noun.source is None and noun.has_head)
                kind = noun.kind
        cards = self._cards(Place(Zone.AREAS, self._who()))
        need(
            cards is Ref.THIS
            or (isinstance(cards, Cards) and cards.pick is Pick.ALL and isinstance(cards.source, tuple))
            or cards is Ref.IT
        )
        if cards is Ref.THIS:
            self._own_place()
        if against := self._against():
            need(cards is Ref.THIS)
            need(kind == ANY_CARD or {HOMES[t] for t in kind.types} == {Zone.DANGER})
            return Worth(Ref.THIS, 1, against=against)
        need(kind != ANY_CARD and kind == Kind(kind.types, tags=kind.tags))
        return CountsAs(kind, cards)

    def _stand_in(self) -> Modifier:
        """ "You may discard this instead of 2 cards when activating a Villain"."""
        self.clause.flag("MAY")
        need(self._who() is Who.YOU and self._cards(node=self.clause.inner("object", "cards")) is Ref.THIS)
        self._own_place()
        if (kinds := self.clause.inner("as_", "kinds")) is not None:
            need(kind_of(kinds) in ((ANY_CARD, Zone.DANGER), (Kind((CardType.ENEMY, CardType.TRAP)), None)))
            return Worth(Ref.THIS, 1, against=need(self._against()))
        with Parts(children(need(self.clause.inner("instead_of", "amount")))) as parts:
            number, unit, signed = plain_amount(parts)
        need(unit in ("CARDS", "RA_CARDS") and not signed)
        return Worth(
            Ref.THIS, number, against=need(self._against(), 'Say for what: "when activating a Villain"')
        )

    def _level(self, cards: Selection, amount: Amount, fixed: bool) -> Modifier:
        if self.scoring:
            return Score(cards, amount, fixed)
        if self.clause.has("for_", "against") or self.player is not None or self.scope.actor is not Who.YOU:
            self.clause.take("against")
            return CardCost(cards, self._who(), amount, fixed)
        return Level(cards, amount, fixed)

    def _bonus(self, verb: str | None) -> Modifier:
        clause = self.clause
        if verb == "GIVE" and (receiver := clause.inner("object", "seat")) is not None:
            self.player = as_group(who(receiver, self.scope))
        elif verb == "GIVE" and self.subject is None:  # "give a Villain DL -2"
            self.subject = clause.inner("object", "cards")
        if (level := clause.inner("subject", "level_of")) is not None:
            self.unit = "DL"
            self.subject = child(level) if name(child(level)) == "cards" else None
            need(name(child(level)) != "YOUR_LEVEL")
        words = text(need(clause.peek("quantity")))
        verb = "WORTH" if verb is None and words in ("x2", "x3", "double") else verb
        amount, unit, signed = quantity(clause, self.scope)
        if clause.flag("TO_SCORE"):
            need(unit in (None, "DL", "POINTS"))
            unit, self.scoring = "POINTS", True
        elif (
            unit is None
            and (verb not in ("WORTH", "COUNT_AS") or self.unit or self.scoring)
            and not clause.has("against")
        ):
            unit, signed = (
                self.unit or ("POINTS" if self.scoring else None),
                signed or isinstance(amount, Per),
            )
        amount = opposite(amount) if verb == "LOSE" and not is_negative(amount) else amount
        fixed = not signed and verb not in ("GAIN", "LOSE", "GIVE", "PUT")
        if unit == "AP" and (
            clause.has("against", "to_move", "past") or (verb is None and amount == 0 and self.player is None)
        ):
            need(verb is None)
            return self._cost(Quantity(amount, unit, signed))
        if unit == "AP":
            each_turn = clause.flag("EACH_TURN", "ON_YOUR_TURN")
            need((self.ongoing or each_turn or clause.has("at")) and self._cards() is Ref.THIS)
            need(
                verb not in ("WORTH", "COUNT_AS", "PUT") and (signed or verb is not None) and not self.scoring
            )
            fixed |= not signed and verb == "GAIN" and clause.has("CAN_ONLY", "ONLY")
            if fixed:
                clause.flag("CAN_ONLY", "ONLY")
                clause.inner("instead_of", "amount")
            self._own_place()
            return ExtraAP(self._who(), amount, fixed)
        if unit == "POINTS" or (unit == "DL" and (self.scoring or verb in ("WORTH", "COUNT_AS"))):
            need(
                self.ongoing
                or self.scoring
                or verb in ("WORTH", "COUNT_AS")
                or clause.has("at")
                or self.subject is not None
            )
            cards = self._cards(Place(Zone.AREAS, Who.YOU))
            self._own_place()
            need(self._who() is Who.YOU)
            clause.flag("ONLY", "CAN_ONLY"), clause.flag("INSTEAD")
            return Score(cards, amount, fixed and not isinstance(amount, Per))
        if unit == "DL":
            need(verb != "PUT")
            clause.flag("INSTEAD")
            cards = self._cards()
            if cards is Ref.THIS:
                self._own_place()
            return self._level(cards, amount, fixed)
        if verb not in ("WORTH", "COUNT_AS"):
            raise Unreadable
        cards = self._cards(Place(Zone.AREAS, Who.YOU))
        if cards is Ref.THIS:
            self._own_place()
        elif isinstance(cards, Cards) and (at := clause.inner("at", "where")) is not None:
            cards = attrs.evolve(cards, source=sources(at, self.scope))
        clause.inner("instead_of", "amount")
        # "Worth -1" is its worth; "worth 1 less" is a change to it.
        return Worth(cards, amount, fixed or words.startswith("-"), self._against())


def _held(node: Node, clause: Parts, scope: Scope) -> Condition:
    """ "Requires a Vehicle" is "you have a Vehicle"."""
    you = Tree("subject", [Tree("seat", [Token("YOU", "you")])])
    having = Parts([you, Tree("verb", [Token("HAVE", "have")]), Tree("object", [node])])
    with having:
        return fact(having, scope)
