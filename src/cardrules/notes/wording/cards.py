"""The words for players, places, cards and amounts."""

import re

import attrs

from cardrules.core.text import listed
from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    DECK,
    LINE,
    Amount,
    APLeft,
    Cards,
    Counters,
    Difference,
    Distance,
    EventKind,
    Happened,
    Kind,
    LevelOf,
    Measure,
    OwnBid,
    Per,
    Pick,
    Place,
    Player,
    Players,
    Ref,
    Roll,
    Selection,
    Sets,
    SlotNumber,
    ThatMany,
    Tokens,
    Travelled,
    Types,
    Who,
    Zone,
    each,
)
from cardrules.notes.vocabulary import AID, DANGERS, VEHICLE_TAGS

_PLAYERS = {
    Who.YOU: ("you", "your"),
    Who.OPPONENT: ("an opponent", "an opponent's"),
    Who.OPPONENTS: ("each opponent", "opponents'"),
    Who.PLAYER: ("any player", "any one player's"),
    Who.EVERYONE: ("each player", "all players'"),
    Who.THEY: ("they", "their"),
    Who.NEXT: ("the next player", "the next player's"),
    Who.PREVIOUS: ("the previous player", "the previous player's"),
    Who.WINNER: ("the winner", "the winner's"),
    Who.LOSERS: ("each loser", "the loser's"),
    Who.OTHERS: ("each of the remaining players", "their"),
}
AREA_NAMES = {
    Zone.READY: "Ready Area",
    Zone.DANGER: "Danger Pile",
    Zone.MISSION: "Mission Pile",
    Zone.SEDUCTION: "Seduction Pile",
    Zone.AREAS: "areas",
    Zone.HOME: "proper area",
    Zone.SAME: "matching area",
}
_WHERE = {
    Zone.LINE: "on the Line",
    Zone.DECK: "in the deck",
    Zone.DISCARD: "in the discard",
    Zone.REMOVED: "out of the game",
    Zone.PLAY: "in play",
    Zone.AT_PAWN: "at the Pawn",
    Zone.BESIDE_PAWN: "next to the Pawn",
    Zone.BESIDE_THIS: "next to this card",
    Zone.END_SIDE: "between the Pawn and the End",
    Zone.DECK_SIDE: "between the Pawn and the deck",
    Zone.END: "in the End slot",
    Zone.FIRST: "in the first slot",
    Zone.THIS_END_SIDE: "between this card and the End",
    Zone.THIS_DECK_SIDE: "between this card and the deck",
    Zone.PAWN_TO_THIS: "between the Pawn and this card",
    Zone.UNDER: "under this card",
    Zone.ASIDE: "set aside",
}
_WHERE_TO = {
    Zone.TOP: "on top of the deck",
    Zone.BOTTOM: "on the bottom of the deck",
    Zone.END: "at the End of the Line",
    Zone.FIRST: "at the start of the Line",
    Zone.AT_PAWN: "into the Pawn's slot",
    Zone.ANY_SLOT: "into any slot on the Line",
    Zone.ORIGIN: "back to where it came from",
    Zone.DECK: "into the deck",
    Zone.REMOVED: "out of the game",
}
_FIGURES: dict[type, str] = {
    Roll: "the roll",
    APLeft: "your unspent AP",
    ThatMany: "that number",
    OwnBid: "their own bid",
    Travelled: "the distance that the Pawn travelled",
    Distance: "the distance from the Pawn to this card",
    SlotNumber: "this card's slot number",
}
_PAST = {
    EventKind.ACTIVATE: "activated",
    EventKind.DISCARD: "discarded",
    EventKind.STEAL: "stolen",
    EventKind.PAY: "paid",
}
_ORDERS = {
    Pick.END: "closest to the End",
    Pick.FIRST: "closest to the deck",
    Pick.NEAREST: "closest to the Pawn",
    Pick.HIGHEST: "with the highest DL",
    Pick.LOWEST: "with the lowest DL",
}


def player(who: Player) -> str:
    if isinstance(who, Who):
        return _PLAYERS[who][0]
    title = "opponent" if who.among is Who.OPPONENTS else "player"
    return f"the {title} with the {'most' if who.most else 'fewest'} {measured(who.measure)}"


def measured(what: Measure, owner: Who = Who.THEY) -> str:
    """What follows "most" or "more"."""
    if isinstance(what, Tokens):
        return marks(what.name, "token", plural=True)
    if not isinstance(what, Cards) or not isinstance(what.source, tuple):
        return "points"
    return f"{kind(what.kind, plural=True)} {where(tuple(Place(p.zone, owner) for p in what.source))}"


def _area(place: Place) -> str:
    owner = place.owner if isinstance(place.owner, Who) else Who.THEY
    several = owner in (Who.OPPONENTS, Who.EVERYONE) and place.zone is not Zone.AREAS
    return f"{_PLAYERS[owner][1]} {AREA_NAMES[place.zone]}{'s' if several else ''}"


def where(places: tuple[Place, ...], any_one: bool = False) -> str:
    """Such as "on the Line or in your Ready Area". With `any_one`, everyone's areas read as "any"."""

    def one(place: Place) -> str:
        if place.reach:
            centre = "the Pawn" if place.zone in (Zone.NEAR_PAWN, Zone.FROM_PAWN) else "this card"
            if place.zone in (Zone.FROM_PAWN, Zone.FROM_THIS):
                return f"exactly {place.reach} away from {centre}"
            return f"within {place.reach} of {centre}"
        if place.slots:
            low, high = place.slots
            if low < 0:
                return f"in the last {-low} slots"
            return f"in slot {low}" if low == high else f"in slots {low} to {high}"
        if any_one and place.owner is Who.EVERYONE and place.zone in AREAS:
            return f"in any {AREA_NAMES[place.zone]}"
        return f"in {_area(place)}" if place.owner and place.zone is not Zone.ASIDE else _WHERE[place.zone]

    return " or ".join(map(one, places))


def where_to(place: Place) -> str:
    if place.slots:
        return f"into slot {place.slots[0]}"
    if place.reach:
        return (
            f"{numbered(place.reach, ANY_CARD)} toward the {'End' if place.zone is Zone.END_SIDE else 'deck'}"
        )
    return f"into {_area(place)}" if place.owner else _WHERE_TO[place.zone]


def _head(of: Kind, plural: bool) -> str:
    s = "s" if plural else ""
    types, words = set(of.types), []
    for group, word in ((AID, "Aid card"), (DANGERS, "Danger card")):
        if group <= types:
            words.append(word + s)
            types -= group
    words += [t.plural if plural else t.value for t in of.types if t in types]
    words += [f'card{s} named "{name.replace(chr(34), chr(39))}"' for name in of.names]
    if not words and of.tags and set(of.tags) <= VEHICLE_TAGS:
        return listed((tag.title() + s for tag in reversed(of.tags)), "or")
    tags = " or ".join(f'"{tag}"' for tag in of.tags)
    return listed(words or [f"card{s}"], "or") + (f" tagged {tags}" if tags else "")


def kind(of: Kind, plural: bool = False) -> str:
    """Such as "other Enemies", with no article."""
    words = f"{'other ' if of.other else ''}{_head(of, plural)}"
    words += " of that type" * of.named_type
    if of.counter is not None:
        words += f" with {with_article(marks(of.counter, 'counter'))}"
    if of.levels:
        low, high = of.levels
        words += (
            f" with DL {low} or more"
            if high is None
            else f" with DL {high}{'' if low == high else ' or less'}"
        )
    return words + (f" other than {a_kind(of.but) if not plural else _head(of.but, True)}" if of.but else "")


def a_kind(of: Kind) -> str:
    words = kind(of)
    if of.other:
        return f"an{words}"
    return with_article(words)


def marks(name: str, noun: str, plural: bool = False) -> str:
    """Such as "charge counters", or "Chip token"."""
    return f"{name.title() if noun == 'token' else name} {noun}{'s' * plural}".strip()


def period(what: Happened) -> str:
    return "this game" if what.in_game else "since your last turn" if what.since_last_turn else "this turn"


def with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiouAEIOU' else 'a'} {words}"


def numbered(number: int, of: Kind) -> str:
    return f"{number} {kind(of, plural=number != 1)}"


@attrs.define
class Namer:
    """Names cards, and remembers whether those just named are "it" or "them".

    Answers to questions are saved as text, so they keep the wording that has `any_pile` off.
    """

    plural: bool = False
    any_pile: bool = False  # "in any Danger Pile", for a card that may be in anyone's

    def where_to(self, place: Place, cards: Selection) -> str:
        return where_to(place)

    def source(self, cards: Cards, any_one: bool = False) -> str:
        if isinstance(cards.source, tuple):
            return where(cards.source, any_one)
        if cards.source is Ref.PAID:
            return "just paid"
        return "among them" if cards.source is Ref.IT else f"among {Namer().every(cards.source)}"

    def taken(self, cards: Selection, stolen: bool = False) -> str:
        """The cards that an effect moves, "from" where they lie. A thief takes from "an" opponent."""
        words = self.picked(cards)
        if not isinstance(cards, Cards) or not isinstance(cards.source, tuple):
            return words
        places = cards.source
        if stolen and cards.pick in (Pick.CHOSEN, Pick.UP_TO) and cards.chooser is None:
            places = tuple(Place(p.zone, Who.OPPONENT) if p.owner is Who.OPPONENTS else p for p in places)
        any_one = cards.pick not in (Pick.ALL, Pick.RANDOM)
        origin = " or ".join(
            re.sub(r"^in (?!play|slot|the \w+ slot|the last)", "from ", where((place,), any_one))
            for place in places
        )
        before, found, after = words.rpartition(where(cards.source, any_one))
        return before + origin + after if found else words

    def picked(self, cards: Selection) -> str:
        """The cards that an effect acts on."""
        if isinstance(cards, Ref):
            return self.every(cards)
        count = cards.count if isinstance(cards.count, int) else cards.count.each
        self.plural = cards.count != 1 or cards.pick in (Pick.ALL, Pick.ANY_NUMBER, Pick.ALL_BUT)
        several = kind(cards.kind, plural=True)
        match cards.pick:
            case Pick.ALL:
                return f"all {several} {self.source(cards)}"
            case Pick.ANY_NUMBER:
                words = f"any number of {several}"
            case Pick.ALL_BUT:
                words = f"all but {numbered(count, cards.kind)}"
            case Pick.CHOSEN | Pick.RANDOM if _is_that_many(cards.count):
                words = f"that many {'random ' * (cards.pick is Pick.RANDOM)}{several}"
            case Pick.UP_TO:
                words = f"up to {numbered(count, cards.kind)}"
            case Pick.RANDOM:
                words = f"{'a' if count == 1 else count} random {kind(cards.kind, count != 1)}"
            case Pick.CHOSEN if cards == Cards(ANY_CARD, (Place(Zone.AT_PAWN),), Pick.CHOSEN):
                words = "the card"
            case Pick.CHOSEN if (cards.kind, cards.source, cards.chooser) == (ANY_CARD, (DECK,), None):
                words = "any card" if count == 1 else f"any {count} cards"
            case Pick.CHOSEN:
                words = a_kind(cards.kind) if count == 1 else numbered(count, cards.kind)
            case _:
                return _by_position(cards, count)
        choice = f" of {_PLAYERS[cards.chooser][1]} choice" if cards.chooser else ""
        return f"{words} {self.source(cards, any_one=cards.pick is not Pick.RANDOM)}{choice}"

    def every(self, cards: Selection, plural: bool = True) -> str:
        """The cards that a modifier covers, or that are counted."""
        if isinstance(cards, Ref):
            return {Ref.THIS: "this card", Ref.REST: "the rest", Ref.HOST: "the attached card"}.get(
                cards, "them" if self.plural else "it"
            )
        if cards.pick is not Pick.ALL:
            return _by_position(cards, cards.count if isinstance(cards.count, int) else 1)
        return f"{kind(cards.kind, plural)} {self.source(cards)}"

    def per(self, amount: Amount, is_figure: bool = False) -> str:
        """The "for each" of an amount, if it has one. `is_figure`: it is of AP or points."""
        if isinstance(amount, int) or _is_that_many(amount):
            return ""
        limits = "" if amount.most is None else f" (max {amount.most})"
        limits += f" (minimum {amount.least})" * bool(amount.least) + " (rounded up)" * amount.round_up
        if is_figure and _is_equal_to(amount):
            return limits
        several = amount.every != 1
        what = self.counted(amount.measure, several)
        if what is None:
            what = f"point{'s' * several} of {self.figure(amount.measure)}"
        return f" for {f'every {amount.every}' if several else 'each'} {what}{limits}"

    def counted(self, what: Measure, plural: bool) -> str | None:
        """The things that a measure counts. None if it is only a figure."""
        s = "s" * plural
        match what:
            case Cards():
                return self.every(what, plural)
            case Counters(name, on):
                return f"{marks(name, 'counter', plural)} on {self.every(on)}"
            case Tokens(name, Who.YOU | Who.THEY as holder):
                return f"{marks(name, 'token', plural)} {player(holder)} have"
            case Tokens(name, holder):
                return f"{_PLAYERS[holder][1]} {marks(name, 'token', plural)}"
            case Types(cards) if not plural:
                is_bare = cards.kind == ANY_CARD and isinstance(cards.source, Ref)
                return f"different type {self.source(cards) if is_bare else 'among ' + self.every(cards)}"
            case Sets(cards) if not plural:
                return f"set of {listed(map(with_article, cards.kind.types))} {self.source(cards)}"
            case Happened(event, cards, doer):
                time = period(what)
                if cards is None:
                    return None if plural else f"step{s} you moved {time}"
                place = (
                    ""
                    if event is EventKind.ACTIVATE and cards.source == (LINE,)
                    else f" {self.source(cards)}"
                )
                by = {Who.YOU: " by you", Who.OPPONENTS: " by an opponent"}.get(doer, "")
                return f"{kind(cards.kind, plural)}{place} {_PAST[event]}{by} {time}"
            case Players(who):
                return f"{'opponent' if who is Who.OPPONENTS else 'player'}{s} in the game"
            case Travelled():
                return f"slot{s} that the Pawn travelled"
            case APLeft() if not plural:
                return "unspent AP"
        return None

    def figure(self, what: Measure) -> str:
        """A measure as a noun."""
        match what:
            case LevelOf(cards):
                return f"the DL of {self.every(cards)}"
            case Difference(one, other):
                return f"the difference between {self.figure(one)} and {self.figure(other)}"
            case Types() | Sets():
                return "the number of " + re.sub(
                    "^(different type|set)", r"\1s", self.counted(what, False) or ""
                )
        return _FIGURES.get(type(what)) or f"the number of {self.counted(what, True)}"

    def amount(self, amount: Amount, unit: str, signed: bool = False, keep_sign: bool = False) -> str:
        """Such as "2 AP", or signed, "2 extra AP". Its "for each" comes later in the sentence."""
        if _is_that_many(amount):
            return f"that many {unit}{'s' * (unit != 'AP')}"
        if isinstance(amount, Per) and unit in ("AP", "point") and _is_equal_to(amount):
            what = unit if unit == "AP" else "extra points" if signed else "points"
            return f"{what} equal to {self.figure(amount.measure)}"
        number = each(amount)
        countable = unit not in ("AP", "DL")
        sign = "" if not signed else "extra " if number >= 0 else "fewer " if countable else "less "
        shown = number if keep_sign and not signed else abs(number)
        return f"{shown} {sign}{unit}{'s' if countable and abs(number) != 1 else ''}"


def _is_that_many(amount: Amount) -> bool:
    return amount in (Per(1, ThatMany()), Per(-1, ThatMany()))


def _is_equal_to(amount: Per) -> bool:
    is_a_figure = type(amount.measure) in _FIGURES or isinstance(amount.measure, LevelOf | Difference)
    return is_a_figure and abs(amount.each) == amount.every == 1


def _by_position(cards: Cards, count: int) -> str:
    words = kind(cards.kind) if count == 1 else numbered(count, cards.kind)
    if cards.pick in (Pick.TOP, Pick.BOTTOM):
        return f"the {cards.pick.name.lower()} {words} of the deck"
    is_of_the_line = cards.source == (LINE,)
    if cards.pick in (Pick.END, Pick.FIRST) and words == "card" and is_of_the_line:
        return "the End card" if cards.pick is Pick.END else "the first card on the Line"
    is_placed = cards.pick in (Pick.HIGHEST, Pick.LOWEST) or not is_of_the_line
    source = f" {Namer().source(cards)}" * is_placed
    return f"the {words}{source} {_ORDERS[cards.pick]}"
