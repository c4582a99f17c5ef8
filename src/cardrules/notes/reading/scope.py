"""What the words so far let a pronoun, or a missing word, stand for."""

import attrs

from cardrules.notes.ast import (
    EventKind,
    GainAP,
    GainPoints,
    Kind,
    Measure,
    Place,
    Player,
    Ref,
    Selection,
    Trigger,
    Who,
    Zone,
)
from cardrules.notes.reading.assumptions import Trail
from cardrules.notes.syntax.tree import Node, children, name


@attrs.frozen
class Named:
    """The cards that an effect has just named."""

    kind: Kind
    is_one: bool
    is_shown: bool = False  # they are the cards on show, and none has been picked yet
    has_moved: bool = False
    was_paid: bool = False
    follows_others: bool = False  # other cards were named before this price
    was_discarded: bool = False
    is_aside: bool = False
    is_one_of_two: bool = False  # they are the second of two lots that one clause named


@attrs.define
class Scope:
    trail: Trail = attrs.field(factory=Trail)
    # Players
    actor: Player = Who.YOU
    player: Player | None = None  # the last one that a clause had as its subject
    they: Player | None = None  # what "he" and "his" mean
    is_given_away: bool = False  # this card is, so "he" is its holder, and "you" is nobody
    # Cards and places
    it: Named | None = None
    mentioned: Selection | None = None  # named only by a condition
    noun: Kind | None = None  # the last kind of card spoken of, in an effect or a condition
    in_an_option: Kind | None = None  # named only by one side of an "or"
    shown: bool = False  # cards of the deck are on show, to pick from
    pile: Node | None = None  # one of yours that a condition found empty: "put a card into it"
    sent_to: Place | None = None  # where an earlier sentence put this card
    unplaced: Node | None = None  # the cards of the last clause, if they were taken to be on the Line
    stake: Measure | int | None = None  # what is bid
    # The effect so far
    gain: GainAP | GainPoints | None = None  # the last gain or loss, if nothing else has been counted since
    event: EventKind | None = None  # what set it off
    outcomes: frozenset[object] = frozenset()  # its coins, dice, named types, searches, numbers and contests
    has_begun: bool = False
    is_offered: bool = False  # it has a "may", and no price
    is_in_hand: bool = False  # the clause before took cards, and this one may say where to
    may_be_a_price: bool = False  # the clause before discarded a card that could be the player's own
    # Found inside a clause, for the rule around it
    where: Zone | None = None
    each: Player | None = None
    reaction: Trigger | None = None

    def blank(self) -> "Scope":
        """A scope in which nothing has been said, and whose guesses are not kept."""
        return Scope(Trail(self.trail.own_name, self.trail.earlier))

    def name_cards(self, kind: Kind, one: bool) -> None:
        self.it, self.mentioned, self.gain = Named(kind, one), None, None

    def mark_it(self, **changes: bool) -> None:
        if self.it:
            self.it = attrs.evolve(self.it, **changes)  # type: ignore[arg-type]

    def show(self, is_shown: bool) -> None:
        self.shown = is_shown
        self.mark_it(is_shown=is_shown)

    @property
    def it_is_shown(self) -> bool:
        return self.it is not None and self.it.is_shown

    @property
    def it_is_one(self) -> bool:
        return self.it is not None and self.it.is_one

    @property
    def it_has_moved(self) -> bool:
        return self.it is not None and self.it.has_moved

    @property
    def place_was_assumed(self) -> bool:
        """ "Target" and "any" point at the Line, as on the game's own cards."""
        return self.unplaced is not None and "ANY" not in map(name, children(self.unplaced))

    @property
    def to_pick_from(self) -> Ref:
        """What "of them" means."""
        return Ref.REST if self.shown and not self.it_is_shown else Ref.IT
