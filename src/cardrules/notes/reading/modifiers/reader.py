"""The parts that many modifiers share: whom they hold for, which cards, and where."""

import attrs

from cardrules.notes.ast import (
    AREAS,
    LINE,
    Cards,
    Condition,
    Kind,
    Place,
    Player,
    Ref,
    Selection,
    Who,
    Zone,
    contains,
)
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.amounts import (
    counted,
)
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind
from cardrules.notes.reading.phrases.places import as_group, own_zone, who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, name, text

IN_PLAY = Place(Zone.PLAY)


@attrs.define
class Reader:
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
    verb: Node | None = attrs.field(init=False, default=None)

    def who(self, default: Player | None = None) -> Player:
        """The player that it holds for."""
        player, self.player = self.player, None
        if (seat := self.clause.inner("for_", "seat") or self.clause.inner("by", "seat")) is not None:
            need(player is None)
            player = as_group(who(seat, self.scope))
        if player is None and self.scope.actor is not Who.YOU:
            return self.scope.actor
        return player or default or Who.YOU

    def cards(self, default: Place = LINE, node: Node | None = None) -> Selection:
        """The subject, or `node`, as the cards that it covers. With neither, this card."""
        if node is None:
            node, self.subject = self.subject, None
        if node is None:
            return Ref.THIS
        with Noun(node, self.scope) as noun:
            if noun.pronoun:
                # Once a player has been named, "he loses 1 AP" is about that player.
                need(not (self.scope.they and noun.pronoun is Ref.THIS and text(node) in ("he", "she")))
                return noun.pronoun
            if noun.has("NEXT") or (noun.has("FIRST") and noun.has("activated_by")):
                self.each_turn = noun.which("NEXT", "FIRST") == "FIRST" and self.clause.flag("EACH_TURN")
                self.once, noun.definite = True, False
                if self._read_doer(noun) or "YOUR" in map(name, children(child(node))):
                    noun.source = None
            elif noun.has("activated_by"):
                need(self.player is None)
                self._read_doer(noun)
            elif (
                noun.has("NUMBER", "ONE")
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

    def _read_doer(self, noun: Noun) -> bool:
        """The "you activate" or "activated by an opponent" after some cards says whom it holds for."""
        if (by := noun.take("activated_by")) is None:
            return False
        if name(child(by)) != "YOU_ACTIVATE":
            self.player = as_group(who(child(by), self.scope))
        elif not self.once:
            self.player = Who.YOU
        return True

    def activated(self) -> Selection:
        """The cards whose activation it speaks of: "Enemies cost ...", "... to activate Enemies"."""
        against = self.clause.take("against")
        if against is None or not children(against):
            cards = self.cards()
        else:
            need(self.subject is None or text(self.subject) == "it")
            self.subject = None
            cards = self.cards(node=child(against))
        need(
            not contains(getattr(cards, "source", ()), *AREAS, Zone.AREAS),
            "Cards are activated on the Line, where they have no owner",
        )
        return cards

    def own_place(self) -> None:
        if (at := self.clause.inner("at", "where")) is not None:
            need(self.where is None)
            self.where = own_zone(at, self.scope)

    def against(self) -> Kind | None:
        node = self.clause.inner("against", "cards")
        return None if node is None else bare_kind(node, self.scope)
