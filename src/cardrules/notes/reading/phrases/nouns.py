"""Which cards a phrase names."""

import attrs

from cardrules.core.text import name_key
from cardrules.notes.ast import (
    ANY_CARD,
    DECK,
    LINE,
    Cards,
    Flow,
    Kind,
    Leader,
    Per,
    Pick,
    Place,
    Player,
    Ref,
    Selection,
    Who,
    Zone,
    each,
    walk,
)
from cardrules.notes.reading.gaps import HOW_MANY, SAY_WHERE
from cardrules.notes.reading.parts import Parts, Unreadable, need
from cardrules.notes.reading.phrases.kinds import is_plural, kind_of, mark_name
from cardrules.notes.reading.phrases.places import NEXT_TO_WHAT, as_group, in_order, sources, usual_area, who
from cardrules.notes.reading.references import bind, doubt_their_fate, is_attached, kept_under, that_many
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, name, text, words
from cardrules.notes.wording.cards import where

_POSITIONS = {
    "TOP": Pick.TOP,
    "NEXT": Pick.TOP,
    "BOTTOM": Pick.BOTTOM,
    "END": Pick.END,
    "CLOSEST_TO_END": Pick.END,
    "FIRST": Pick.FIRST,
    "CLOSEST_TO_DECK": Pick.FIRST,
    "NEAREST": Pick.NEAREST,
    "CLOSEST_TO_PAWN": Pick.NEAREST,
    "HIGHEST": Pick.HIGHEST,
    "WITH_HIGHEST": Pick.HIGHEST,
    "LOWEST": Pick.LOWEST,
    "WITH_LOWEST": Pick.LOWEST,
}
_STRETCHES = (Zone.END_SIDE, Zone.DECK_SIDE, Zone.THIS_END_SIDE, Zone.THIS_DECK_SIDE)
_PILES = {Zone.READY, Zone.DANGER, Zone.MISSION}

Source = tuple[Place, ...] | Selection


class Noun(Parts):
    """A `cards` phrase. Its kind and source are read at once; how many it means is left to the caller."""

    def __init__(self, node: Node, scope: Scope, replaces: bool = False) -> None:
        super().__init__(children(node))
        self.node, self.scope = node, scope
        # The place of the cards after an "and" holds for these too, unless they are this card.
        shared = [child(part) for part in self.left if name(part) == "shared"]
        self.left = [part for part in self.left if name(part) != "shared"]
        self.definite = text(node).startswith("the ") or self.flag("THAT")
        self.per_player = any(
            word in text(place).split()
            for word in ("each", "every")
            for place in [*filter(None, [self.peek("source", "from_player")]), *shared][:1]
        )
        self.is_owned = self.has("owner")
        need(not self.flag("SOME_OF") or (self.is_owned and self.has("NUMBER", "ONE")))  # "2 of your Allies"
        kinds = self.take("kinds")
        self.has_head = kinds is not None
        self.plural = kinds is not None and is_plural(kinds)
        self.lists_with_and = kinds is not None and "AND_KIND" in map(name, children(kinds))
        self.lists_places = False
        self.sides: str | None = None  # the word before "side", if it means both neighbours
        if kinds is not None and self.has("NUMBER"):  # "2 Gadgets or a Vehicle" are two phrases
            need(
                not any(
                    text(join).endswith((" a", " an", " one"))
                    for join in children(kinds)
                    if name(join) != "kind"
                )
            )
        self.kind, zone = (ANY_CARD, None) if kinds is None else kind_of(kinds)
        self.pronoun = self._pronoun(replaces)
        self.left += [] if self.pronoun else shared
        self._narrow()
        self.area_was_assumed = False
        self.source = self._source(zone)
        if self.has_head:
            scope.noun = self.kind
        elif self.has("ONE") and not self.pronoun:
            self._repeat_noun()

    def _repeat_noun(self) -> None:
        """In "if you have no Ally, take one from the discard", "one" is an Ally."""
        scope = self.scope
        if self.source is None and isinstance(scope.mentioned, Cards):
            self.source, self.has_head = scope.mentioned.source, True
        if scope.noun and self.kind == ANY_CARD and isinstance(self.source, tuple):
            home = usual_area(scope.noun, self.source[0].owner or Who.YOU)
            if self.area_was_assumed and scope.noun != ANY_CARD:
                self.source = (home,)
            if home.zone is Zone.AREAS or not {p.zone for p in self.source} <= _PILES - {home.zone}:
                self.kind = scope.noun

    def _pronoun(self, replaces: bool) -> Selection | None:
        if (word := self.take("THIS", "IT", "THEM", "REST", "HOST")) is not None:
            return bind(word, self.scope, replaces)
        own_name = self.scope.trail.own_name
        return Ref.THIS if own_name and self.kind == Kind(names=(own_name,)) and not self.left else None

    def _narrow(self) -> None:
        changes: dict[str, object] = {"other": self.flag("OTHER"), "named_type": self.flag("OF_THAT_TYPE")}
        need(
            Flow.NAME_TYPE in self.scope.outcomes or not changes["named_type"], 'Say "name a card type" first'
        )
        if (tagged := self.take("tagged")) is not None:
            need(not self.kind.tags)
            changes["tags"] = tuple(sorted({name_key(text(tag)) for tag in children(tagged)}))
        if (but := self.take("but")) is not None:
            if name(child(but)) == "THIS":
                changes["other"] = True
            else:
                changes["but"], zone = kind_of(child(but))
                need(zone is None and self.kind.but is None and changes["but"] != ANY_CARD)
        if (levels := self.take("levels")) is not None:
            level, side = int(text(child(levels))), name(children(levels)[-1])
            changes["levels"] = (
                0 if side == "LEVEL_OR_LESS" else level,
                None if side == "LEVEL_OR_MORE" else level,
            )
        if (marked := self.take("marked")) is not None:
            changes["counter"] = mark_name(child(marked))
        self.kind = attrs.evolve(self.kind, **changes)  # type: ignore[arg-type]

    def _source(self, zone: Zone | None) -> Source | None:
        scope = self.scope
        if (among := self.take("among")) is not None:
            if name(child(among)) == "JUST_PAID":
                is_anothers = scope.event is not None and scope.they is Who.THEY
                need(
                    not (is_anothers and "you" in words(among))
                    and not (scope.event and "this" in words(among))
                )
                return Ref.PAID
            if name(child(among)) == "NUMBER":
                return Cards(ANY_CARD, (DECK,), Pick.TOP, int(text(among)))
            if scope.it is None and isinstance(scope.mentioned, Cards) and not self.has_head:
                self.kind, self.has_head = (
                    scope.mentioned.kind,
                    True,
                )  # "if you have 3 Allies, discard one of them"
                return scope.mentioned.source
            named = need(scope.it)
            if name(child(among)) == "SHOWN" and self.kind == named.kind != ANY_CARD and not named.has_moved:
                return Ref.IT  # the card that was looked for
            if name(child(among)) == "REST":
                need(scope.shown)
                return Ref.REST
            if name(child(among)) in ("JUST_DISCARDED", "JUST_TAKEN"):
                doubt_their_fate(child(among), scope)
                return Ref.IT
            return scope.to_pick_from
        owner: Player | None = None
        if (holder := self.take("owner", "from_player")) is not None:
            owner = who(holder if name(holder) == "owner" else child(holder), scope)
            # "Any Gadget" and "all Gadgets" do not speak of any player's.
            need(
                " " in text(holder)
                or name(child(holder)) not in ("ANYONE_S", "EVERYONE_S")
                or "yone" in text(holder)
            )
        elif having := self.which("YOU_HAVE", "THEY_HAVE"):
            owner = Who.YOU if having == "YOU_HAVE" else need(scope.they)
        if self.flag("ADJACENT"):
            need(scope.it is None and (self.definite or not self.has("NUMBER")), NEXT_TO_WHAT)
            if self.has("source"):
                need(sources(child(need(self.take("source"))), scope) == (LINE,))
            return (Place(Zone.BESIDE_THIS),)
        places: list[Place] = []
        while (source := self.take("source")) is not None:
            need(not places or places == [LINE] or sources(child(source), scope) == (LINE,))
            inner = attrs.evolve(scope, actor=owner) if owner else scope
            found = self._places(child(source), inner)
            # "On the Line next to the Pawn" names one place.
            need(
                not places
                or all(place.zone.value >= Zone.AT_PAWN.value or place == LINE for place in (*places, *found))
            )
            places = list(found) if not places or found != (LINE,) else places
        if places:
            need(
                zone is None and (owner is None or all(place.owner in (owner, Who.THEY) for place in places))
            )
            return in_order([attrs.evolve(place, owner=owner) for place in places] if owner else places)
        if zone:
            return (LINE if zone is Zone.LINE else Place(zone, owner or scope.actor),)
        if owner and self.kind == ANY_CARD and holder is not None and name(holder) == "from_player":
            self.area_was_assumed = True
            return (Place(Zone.READY, owner),)
        return (usual_area(self.kind, owner),) if owner else None

    def _places(self, where: Node, scope: Scope) -> tuple[Place, ...]:
        self.lists_places |= "AND_PLACE" in map(name, children(where))
        self.sides = next((word for word in ("each", "both") if f"{word} side" in text(where)), None)
        return sources(where, scope)

    def take_place(self, clause: Parts) -> None:
        """A phrase with no place of its own takes the clause's."""
        if self.source is None and (at := clause.inner("at", "where")) is not None:
            self.source = self._places(at, self.scope)

    def number(self) -> int | None:
        found = self.take("NUMBER", "ONE")
        return None if found is None else int(text(found))

    def by_position(self) -> Cards | None:
        """Such as "the top 3 cards" or "the nearest Enemy"."""
        if (position := self.take(*_POSITIONS)) is None:
            return None
        word = name(position)
        # "The last Special" may be the one last activated.
        need(not (text(position).endswith("last") and self.kind != ANY_CARD and not self.source), SAY_WHERE)
        pick = Pick.TOP if word == "FIRST" and self.source == (DECK,) else _POSITIONS[word]
        count = self.number()
        need(count is not None or not self.plural, HOW_MANY)
        need(word != "NEXT" or self.kind == ANY_CARD)
        need(self.has_head or count is not None or pick in (Pick.END, Pick.FIRST))
        usual = (DECK,) if pick in (Pick.TOP, Pick.BOTTOM) else (LINE,)
        if pick not in (Pick.HIGHEST, Pick.LOWEST):
            is_a_stretch = usual == (LINE,) and self.source in [(Place(zone),) for zone in _STRETCHES]
            need(is_a_stretch or self.source in (None, usual), "Only the deck and the Line have an order")
        return Cards(self.kind, self.source or usual, pick, 1 if count is None else count)

    def said_before(self) -> Selection | None:
        """Such as "that card" or "the Enemy", with no place."""
        if self.pronoun or not self.definite or self.source or self.left or self.kind.names:
            return self.pronoun
        scope = self.scope
        if scope.it is None and (self.kind.types or scope.mentioned is None) and is_attached(scope):
            return Ref.HOST
        if scope.it is None and scope.mentioned is None and (under := kept_under(scope)):
            scope.trail.assume(self.node, "is what lies under this card")
            return attrs.evolve(under, kind=self.kind)
        if scope.it is None:
            return need(
                scope.mentioned or (Ref.THIS if self.kind == ANY_CARD and not self.plural else None),
                HOW_MANY,
            )
        if self.kind == ANY_CARD or self.kind.types == scope.it.kind.types:
            return Ref.IT
        earlier = scope.it.kind.types
        need(not earlier or bool(set(earlier) & set(self.kind.types)), SAY_WHERE)
        return Cards(self.kind, Ref.IT)

    def every(self, default: Place) -> Selection:
        """All the cards that fit: what a modifier covers, a count counts or a trigger watches."""
        # With none named before, "the Locations" are all of them.
        self.definite &= bool(self.scope.it or self.scope.mentioned or not self.plural)
        if found := self.said_before() or self.by_position():
            return found
        need(self.has_head or self.area_was_assumed or isinstance(self.source, Ref))
        self.take("ALL", "ANY", "A")
        need(not any(isinstance(node, Leader) for node in walk(self.source)))
        source = self.source or (default,)
        if self.source is None and default != LINE:  # cards are activated nowhere else
            self._assume(source)
        if self.area_was_assumed and isinstance(source, tuple):  # "steals a card from you": from any area
            source = (usual_area(self.kind, need(source[0].owner)),)
        if isinstance(source, tuple) and self.scope.actor is not Who.PLAYER:
            source = _pooled(source, Who.PLAYER)
        return Cards(self.kind, source)

    def _assume(self, source: Source) -> None:
        place = where(source, any_one=True) if isinstance(source, tuple) else "among the cards on show"
        self.scope.trail.assume(self.node, f"means {place}")

    def picked(self, default: Place, scale: "Per | None" = None) -> Selection:
        """The cards that an effect acts on. From here on, they are "it"."""
        scope = self.scope
        found = self.said_before() or self.by_position() or self._picked(default)
        if isinstance(found, Cards):
            if scale:
                need(isinstance(found.count, int) and found.pick not in (Pick.ALL, Pick.ANY_NUMBER))
                found = attrs.evolve(found, count=attrs.evolve(scale, each=each(found.count)))
            scope.name_cards(found.kind, found.count == 1 and found.pick not in (Pick.ALL, Pick.ANY_NUMBER))
        else:
            need(scale is None)
        return found

    def _picked(self, default: Place) -> Cards:
        scope = self.scope
        if self.has("ALL_BUT", "HALF_OF", "THAT_MANY"):
            return self._a_share(default)
        up_to, count = self.flag("UP_TO"), self.number()
        article = self.take("A", "ANY")
        aimed = article is not None and name(article) == "ANY"
        source = self.source
        if source is None:
            from_shown = scope.shown and not (article is not None and text(article) == "target")
            need(
                not (
                    from_shown
                    and self.has_head
                    and (default.owner or (scope.it_is_shown and scope.it_is_one))
                ),
                'Say where the card is: "among them", "on the Line" or "in your RA"',
            )
            source = scope.to_pick_from if from_shown else (default,)
            scope.unplaced = self.node if source == (LINE,) else None
            self._assume(source)
        need(
            self.kind != ANY_CARD or bool(article or count or self.plural or self.source or self.left),
            HOW_MANY,
        )
        # A bare number needs a place: "2 from DP", "draw 2, keep 1".
        need(self.has_head or isinstance(source, Ref) or (count is not None and self.source is not None))
        if self.flag("RANDOM"):
            need(not up_to and (count is not None or not self.plural), HOW_MANY)
            pick = Pick.RANDOM
        elif self.flag("ANY_NUMBER") or (aimed and not self.has_head and count is None):  # "any of them"
            pick = Pick.ANY_NUMBER
        elif self.flag("ALL"):
            pick = Pick.ALL
        elif count is not None or not self.plural:
            pick = Pick.UP_TO if up_to else Pick.CHOSEN
        elif (
            self.definite
            or self.is_owned
            or (
                self.source and self.source[0].zone is Zone.BESIDE_THIS
                if isinstance(self.source, tuple)
                else False
            )
            or (aimed and isinstance(source, Ref))
        ):
            pick = Pick.ALL
        else:
            raise Unreadable(HOW_MANY)
        if pick in (Pick.ALL, Pick.ANY_NUMBER):
            need(count is None and not up_to)
        else:
            need(
                not self.lists_places,
                'Write "or", or give each place its own card: "1 from RA and 1 from DP"',
            )
            need(not self.lists_with_and and (count is not None or not up_to))
        choice = self.which("YOUR_CHOICE", "THEIR_CHOICE")
        need(not choice or pick in (Pick.CHOSEN, Pick.UP_TO, Pick.ANY_NUMBER))
        chooser = {"YOUR_CHOICE": Who.YOU, "THEIR_CHOICE": Who.THEY}.get(choice or "")
        need(chooser is not Who.THEY or scope.they is not None)
        if isinstance(source, tuple):
            if self.sides == "each" and pick is Pick.CHOSEN and count in (None, 1):
                return Cards(self.kind, source)  # "the card on each side" is both of them
            need(self.sides != "each" or pick is Pick.ALL, 'Say "within 2 of", or "next to"')
            if (self.per_player and pick is not Pick.ALL) or isinstance(source[0].owner, Leader):
                source, chooser = (
                    self._from_each(source),
                    None if chooser is Who.THEY or pick in (Pick.RANDOM, Pick.ALL) else Who.YOU,
                )
                return Cards(self.kind, source, pick, 1 if count is None else count, chooser)
            if pick in (Pick.CHOSEN, Pick.UP_TO, Pick.ANY_NUMBER):
                source = _pooled(source, Who.PLAYER)
        return Cards(
            self.kind,
            source,
            pick,
            1 if count is None else count,
            None if chooser is scope.actor else chooser,
        )

    def _a_share(self, default: Place) -> Cards:
        """ "All but 2", "half of" or "that many"."""
        scope = self.scope
        source = self.source or (scope.to_pick_from if scope.shown else (default,))
        need(self.source is not None or source != (LINE,), SAY_WHERE)
        pick = Pick.RANDOM if self.flag("RANDOM") else Pick.CHOSEN
        if self.flag("ALL_BUT"):
            need(pick is Pick.CHOSEN)
            return Cards(self.kind, source, Pick.ALL_BUT, need(self.number()))
        if self.flag("HALF_OF"):
            return Cards(self.kind, source, pick, Per(1, Cards(self.kind, source), every=2))
        self.take("THAT_MANY")
        if self.source is None and isinstance(stake := scope.stake, Cards):
            source = stake.source
        return Cards(self.kind, source, pick, Per(1, that_many(scope)))

    def _from_each(self, source: tuple[Place, ...]) -> tuple[Place, ...]:
        """ "A card from each opponent's RA" is one effect for each of them."""
        owner = source[0].owner
        need(self.scope.actor is Who.YOU and all(place.owner == need(owner) for place in source))
        self.scope.each = owner if isinstance(owner, Leader) or owner is Who.OPPONENTS else Who.EVERYONE
        return tuple(attrs.evolve(place, owner=Who.THEY) for place in source)


def _pooled(places: tuple[Place, ...], owner: Who) -> tuple[Place, ...]:
    return in_order([attrs.evolve(p, owner=as_group(owner)) if p.owner is owner else p for p in places])


def from_all_opponents(cards: Selection) -> Selection:
    """A thief picks among all opponents' cards, without naming an opponent first."""
    match cards:
        case Cards(_, tuple(places), Pick.CHOSEN | Pick.UP_TO, chooser=None):
            return attrs.evolve(cards, source=_pooled(places, Who.OPPONENT))
    return cards


def every(node: Node, scope: Scope, default: Place = LINE) -> Selection:
    """All the cards that a phrase covers."""
    with Noun(node, scope) as noun:
        return noun.every(default)


def bare_kind(node: Node, scope: Scope) -> Kind:
    """A phrase that names a kind, with no place or number: "an Enemy", "Traps"."""
    with Noun(node, scope) as noun:
        need(noun.has_head and noun.pronoun is None and noun.source is None)
        noun.take("A", "ANY", "ALL")
        return noun.kind
