"""The words for effects. Square brackets show how far a part reaches, where words would leave doubt."""

from typing import Self

import attrs

from cardrules.core.text import counted
from cardrules.notes.ast import (
    DECK,
    NOTHING,
    YOUR_TURN_STARTS,
    Activate,
    AddCounters,
    AddToRoll,
    Amount,
    Arrange,
    AsPlayer,
    Attach,
    Bid,
    Cards,
    Choose,
    Coin,
    Condition,
    Copy,
    Create,
    Duration,
    Effect,
    EventKind,
    Flow,
    GainAP,
    GainPoints,
    GainTokens,
    If,
    Jump,
    Kind,
    Lasting,
    Leader,
    Look,
    May,
    Move,
    MoveCounters,
    OneOf,
    Order,
    Pay,
    Per,
    Pick,
    Place,
    Player,
    PointsOf,
    PushLuck,
    Ref,
    Repeat,
    RepeatUntil,
    RevealUntil,
    Rolled,
    RollOff,
    Selection,
    Sequence,
    Split,
    Stride,
    Swap,
    Trigger,
    Triggered,
    Unless,
    Who,
    Zone,
    contains,
    each,
    walk,
)
from cardrules.notes.frames import says
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.vocabulary import ORDINALS
from cardrules.notes.wording.cards import Namer, a_kind, marks, measured, player
from cardrules.notes.wording.conditions import a_roll, fact, proviso, trigger
from cardrules.notes.wording.modifiers import modifier

_NO_TIES = " (ties: no effect)"
_CANCELLED = {Flow.CANCEL: "that", Flow.CANCEL_EFFECT: "its effect"}
_SPANS = {
    Duration.THIS_TURN: "for this turn",
    Duration.NEXT_TURN: "during {} next turn",
    Duration.UNTIL_NEXT_TURN: "until {} next turn",
    Duration.THROUGH_NEXT_TURN: "until the end of {} next turn",
    Duration.GAME: "for the rest of the game",
}
_WAYS = {Zone.END: "toward the End", Zone.DECK: "toward the deck", None: "either way"}
_ORDERS = {Order.CHOSEN: "REARRANGE", Order.RANDOM: "SHUFFLE", Order.REVERSED: "REVERSE"}
_COMPOUND = Sequence | May | If | OneOf | Pay | Unless | RepeatUntil


def reaches_on(effect: Effect) -> bool:
    """Whether words that followed it could be taken for part of it."""
    if isinstance(effect, Lasting):
        return isinstance(effect.rule, Triggered)
    return isinstance(effect, _COMPOUND | AsPlayer) and effect != NOTHING


@attrs.define
class Teller:
    names: Namer = attrs.field(factory=Namer)
    actor: Who = Who.YOU
    instead: bool = False  # what is cancelled is a discard or a theft
    home: str = ""  # where this card is discarded from, as a price

    def speaking_of(self, who: Player) -> Self:
        return type(self)(self.names, Who.YOU if who is Who.YOU else Who.THEY)

    def sentences(self, effect: Effect) -> str:
        """A rule's whole effect. Full stops take the place of brackets where they can."""
        first, *rest = effect.effects if isinstance(effect, Sequence) and effect.effects else (effect,)
        if any(isinstance(node, Pay) for node in walk(tuple(rest))):  # it would read as an ability of its own
            return self.effect(effect)
        words = self.effect(first)
        for before, part in zip((first, *rest), rest, strict=False):
            more = self.effect(part)
            if holds_lead(part):
                words += f". {more[0].upper()}{more[1:]}"
            else:
                words += f"{'. Then' if reaches_on(before) else ', then'} {more}"
        return words

    def offer(self, effect: Effect) -> str:
        """An ability's whole effect."""
        return self.effect(May(effect))

    def part(self, effect: Effect) -> str:
        """An effect that other words follow."""
        words = self.effect(effect)
        return f"[{words}]" if reaches_on(effect) else words

    def effect(self, effect: Effect) -> str:
        """An effect that runs to the end of its sentence, or its brackets."""
        match effect:
            case Sequence(()):
                return says("NOTHING")
            case Sequence((*parts, last)):
                return ", then ".join([*map(self.part, parts), self.effect(last)])
            case May(inner):
                return f"{player(self.actor)} may {self.verb_first(inner)}"
            case If(condition, then, otherwise):
                words = f"{proviso(condition, self.names)}, "
                words += self.part(then) if holds_lead(then) else self.effect(then)
                if otherwise is None:
                    return words
                tell = self.part if isinstance(otherwise, Sequence) and holds_lead(otherwise) else self.effect
                return f"{words}, otherwise {tell(otherwise)}"
            case OneOf(options, True):
                return "choose one that you can do: " + ", or ".join(map(self.part, options))
            case OneOf(options):
                return "either " + ", or ".join(map(self.part, options))
            case Pay(Move() as cost, Flow.CANCEL) if self.instead:
                return f"{self.effect(cost)} instead"
            case Pay(cost, then):
                return f"{self.price(cost)} to {self.verb_first(then)}"
            case Unless(inner, payer, cost):
                words = self.part(inner)
                price = self.speaking_of(payer).price(cost)
                return f"{words} unless {player(payer)} {price}"
            case Repeat(inner, times):
                return f"[{self.effect(inner)}] {self.times(times)}"
            case RepeatUntil(inner, until):
                return f"[{self.effect(inner)}] {self.until(until)}"
            case AsPlayer(who, OneOf(options), True):
                words = ", or ".join(map(self.speaking_of(who).part, options))
                return f"{player(who)} secretly chooses one: {words}"
            case AsPlayer(who, inner):
                return self.as_player(who, inner)
            case Lasting():
                return self._lasting(effect)
        return self._verb(effect)

    def times(self, times: Amount) -> str:
        return ("twice" if each(times) == 2 else counted(each(times), "time")) + self.names.per(times)

    def until(self, until: Condition | None) -> str:
        if until is None:
            return f"as often as {player(self.actor)} like"
        match until:
            case Coin(heads):
                return f"until {'heads' if heads else 'tails'}"
            case Rolled():
                return f"until you get {a_roll(until)}"
        return f"until {fact(until, self.names)}"

    def verb_first(self, effect: Effect) -> str:
        """An effect that follows "may" or the "to" of a price."""
        parts = effect.effects if isinstance(effect, Sequence) and effect.effects else (effect,)
        if (
            isinstance(effect, AsPlayer)
            and isinstance(effect.who, Who)
            and not isinstance(effect.effect, _COMPOUND | AsPlayer | Lasting)
            and effect.who is not Who.YOU
        ):
            whom = player(effect.who).replace("they", "them")
            return f"make {whom} {self.speaking_of(Who.THEY).effect(effect.effect)}"
        is_plain = not (
            holds_lead(effect)
            or isinstance(parts[0], Lasting | AsPlayer | Unless | Bid)
            or any(isinstance(part, May) for part in parts)
        )
        return self.effect(effect) if is_plain else f"[{self.effect(effect)}]"

    def price(self, cost: Effect) -> str:
        match cost:
            case GainAP(int(amount), False):
                return says("PAY", amount=f"{-amount} AP")
            case GainTokens():
                return self.effect(cost).replace("lose", "spend", 1)
            case Move(Ref.THIS, Place(Zone.DISCARD)):
                return f"discard this card{self.home}"
            case Sequence(parts):
                return " and ".join(map(self.price, parts))
            case OneOf(options):
                return " or ".join(map(self.price, options))
        return self.effect(cost)

    def as_player(self, who: Player, effect: Effect) -> str:
        inner = self.speaking_of(who)
        ties = _NO_TIES if isinstance(who, Leader) and not who.ties else ""
        if isinstance(effect, Lasting) and getattr(effect.rule, "who", None) is Who.THEY:
            return inner._lasting(effect, who) + ties
        match effect:
            case If(test, then, None) if (
                contains(test, Who.THEY)
                and not reaches_on(then)
                and not ties
                and not isinstance(then, Lasting)
            ):
                return f"{self.as_player(who, then)} {proviso(test, self.names)}"
            case Unless(then, Who.THEY) if not reaches_on(then) and not ties:
                return f"{player(who)} must {inner.effect(effect)}"
        aid, effect = ("may", effect.effect) if isinstance(effect, May) else ("must", effect)
        words = inner.effect(effect)
        if (
            aid == "must"
            and isinstance(effect, GainAP | GainPoints | Flow)
            and who not in (Who.YOU, Who.THEY)
        ):
            return f"{player(who)} {words.replace(' ', 's ', 1)}{ties}"
        words = f"[{words}]" if reaches_on(effect) or isinstance(effect, Lasting) else words
        return f"{player(who)} {aid} {words}{ties}"

    def _lasting(self, lasting: Lasting, they: Player = Who.THEY) -> str:
        rule, time = (
            lasting.rule,
            _SPANS[lasting.span].format("your" if lasting.clock is Who.YOU else "their"),
        )
        if (delay := _delay(lasting)) is not None:
            turns, rule = delay
            time = f"{ORDINALS[turns - 1]} turn from now"
        if not isinstance(rule, Triggered):
            words = modifier(rule, self.names, they, lasting.once)
            return words if lasting.once and lasting.span is Duration.GAME else f"{words} {time}"
        when = trigger(rule.trigger, contains(rule.effect, Flow.CANCEL))
        if delay:
            when = when.replace("turn", time)
        elif lasting.once:
            when = (
                ("" if lasting.span is Duration.GAME else f"{time}, ")
                + "the next time "
                + when.split(" ", 1)[1]
            )
        elif when.endswith("each player's turn") and (lasting.span, lasting.clock) == (
            Duration.NEXT_TURN,
            Who.THEY,
        ):
            when = when.replace("each player's turn", "their next turn")
        elif when.endswith("your turn") and lasting.span in (Duration.THIS_TURN, Duration.NEXT_TURN):
            when = when.replace(
                "your turn", "this turn" if lasting.span is Duration.THIS_TURN else "your next turn"
            )
        else:
            when = f"{time}, {when}"
        teller = type(self)(attrs.evolve(self.names, plural=self.names.plural and rule.trigger.cards is None))
        return (
            f"{when}, {teller.part(rule.effect) if holds_lead(rule.effect) else teller.effect(rule.effect)}"
        )

    def _verb(self, effect: Effect) -> str:
        """An effect of one verb, in its frame's template."""
        names = self.names
        match effect:
            case Move(cards, Place(Zone.ASIDE), _, face_down):
                return says("SET_ASIDE", cards=self._cards(cards) + " face down" * face_down)
            case Attach(cards, host, face_down):
                words = self._cards(cards) + " face down" * face_down
                return says("ATTACH", cards=words, to=f"under {self._cards(host)}")
            case Create(card_type, count, to):
                words = names.amount(count, marks(card_type, "token")) + names.per(count)
                names.plural = count != 1
                return says("CREATE", cards=words, to=names.where_to(to, Ref.IT).replace("into", "in", 1))
            case AddCounters() | GainTokens() | MoveCounters():
                return self._marks(effect)
            case Bid(stake, secret, breaks_ties):
                what = "any points" if isinstance(stake, PointsOf) else f"up to {stake}"
                what = what if isinstance(stake, int | PointsOf) else f"any number of {measured(stake)}"
                return says("BID", how="secretly " * secret, stake=what) + _NO_TIES * (not breaks_ties)
            case RollOff(against, breaks_ties, bonus):
                adding = f", each adding the number of {measured(bonus)}" if bonus else ""
                return says("ROLL_OFF", player=player(against)) + adding + _NO_TIES * (not breaks_ties)
            case AddToRoll(None):
                return says("ANOTHER_DIE")
            case AddToRoll(int() | Per() as amount):
                return says("ADD_TO_ROLL", amount=str(each(amount))) + names.per(amount)
            case Split(cards):
                return says("SPLIT", cards=self._cards(cards))
            case PushLuck(bust):
                names.plural = True
                ending = f" or until you find {a_kind(bust)}" if bust else ""
                return says("REVEAL", cards=f"cards until {player(self.actor)} choose to stop{ending}")
            case Move(cards, to, becomes):
                return self._move(cards, to) + (f" as {a_kind(Kind((becomes,)))}" if becomes else "")
            case Swap(one, other):
                return says("SWAP", cards=self._cards(one), other=self._cards(other))
            case Choose(Who() as who):
                return says("CHOOSE", cards=player(who))
            case Choose(Cards(source=(Place(Zone.DECK),), pick=Pick.CHOSEN | Pick.UP_TO) as cards):
                return says("SEARCH", cards=self._cards(cards).replace(" in the deck", "", 1))
            case Choose(Cards() | Ref() as cards):
                return says("CHOOSE", cards=self._cards(cards))
            case Look(cards, public):
                return says("REVEAL" if public else "LOOK", cards=self._cards(cards))
            case RevealUntil(kind):
                names.plural = False
                return says("REVEAL", cards=f"cards until you find {a_kind(kind)}")
            case Arrange(Ref.REST, Order.RANDOM):
                return says("SHUFFLE", cards="the rest", to="where they lie")
            case Arrange(cards, order):
                return says(
                    _ORDERS[order], cards="the deck" if cards == Cards(source=(DECK,)) else self._cards(cards)
                )
            case Jump(to):
                return says("MOVE", cards="the Pawn", to=f"to {self._cards(to)}")
            case Stride(slots, up_to, toward):
                way = f"toward {names.every(toward)}" if isinstance(toward, Ref) else _WAYS[toward]
                far = f"{'up to ' * up_to}{names.amount(slots, 'card')}"
                return says("MOVE", cards="the Pawn", to=f"{far} {way}{names.per(slots)}")
            case GainAP(amount) | GainPoints(amount):
                what = names.amount(amount, "AP" if isinstance(effect, GainAP) else "point")
                time = " next turn" if isinstance(effect, GainAP) and effect.next_turn else ""
                return says(
                    "LOSE" if each(amount) < 0 else "GAIN", amount=f"{what}{time}{names.per(amount, True)}"
                )
            case Copy(cards):
                return says("COPY", cards=self._cards(cards))
            case Activate(cards, free):
                return says(
                    "ACTIVATE", cards=self._cards(cards), free="for free" if free else "without spending AP"
                )
            case Flow.CANCEL | Flow.CANCEL_EFFECT:
                return says("CANCEL", what=_CANCELLED[effect])
        assert isinstance(effect, Flow)
        return says(effect.name, your="your" if self.actor is Who.YOU else "their")

    def _marks(self, effect: AddCounters | GainTokens | MoveCounters) -> str:
        unit = marks(effect.name, "token" if isinstance(effect, GainTokens) else "counter")
        up_to = not isinstance(effect, MoveCounters) and effect.up_to
        if effect.amount == (MAX_NUMBER if isinstance(effect, MoveCounters) else -MAX_NUMBER):
            words = f"{'any number of' if up_to else 'all'} {unit}s"
        else:
            words = "up to " * up_to + self.names.amount(effect.amount, unit)
        per = self.names.per(effect.amount)
        if isinstance(effect, MoveCounters):
            return says(
                "MOVE", cards=words, to=f"from {self._cards(effect.source)} to {self._cards(effect.to)}{per}"
            )
        per += "" if effect.most is None else f" (max {effect.most})"
        if isinstance(effect, GainTokens):
            return says("LOSE" if each(effect.amount) < 0 else "GAIN", amount=words + per)
        if each(effect.amount) < 0:
            return f"remove {words} from {self._cards(effect.on)}{per}"
        return says("PUT", cards=words, to=f"on {self._cards(effect.on)}{per}")

    def _cards(self, cards: Selection) -> str:
        per = self.names.per(cards.count) if isinstance(cards, Cards) else ""
        return self.names.picked(cards) + per

    def _move(self, cards: Selection, to: Place) -> str:
        places = cards.source if isinstance(cards, Cards) and isinstance(cards.source, tuple) else ()
        owners, zones = {place.owner for place in places}, {place.zone for place in places}
        per = self.names.per(cards.count) if isinstance(cards, Cards) else ""
        words = self.names.taken(cards, stolen=to.owner is Who.YOU) + per
        stays_in_kind = (to.zone is Zone.SAME and len(zones) != 1) or zones == {to.zone}
        if to == Place(Zone.SAME, self.actor) and cards is Ref.IT:
            return says("STEAL", cards=words)
        if to.owner is self.actor and owners and not owners & {None, self.actor, Who.EVERYONE}:
            return says("STEAL", cards=words, to="" if stays_in_kind else self.names.where_to(to, cards))
        if to.owner not in (None, self.actor) and stays_in_kind and owners <= {self.actor}:
            return says("GIVE", cards=words, player=player(to.owner or Who.YOU).replace("they", "them"))
        match to.zone:
            case Zone.DISCARD:
                return says("DISCARD", cards=words)
            case Zone.REMOVED:
                return says("REMOVE", cards=words)
            case Zone.DECK:
                return says("SHUFFLE", cards=words, to="into the deck")
        return says("MOVE" if to.reach else "PUT", cards=words, to=self.names.where_to(to, cards))


def _delay(lasting: Lasting) -> tuple[int, Triggered] | None:
    """How many turns a rule is put off, if that is several: each turn sets it up again for the next."""
    turns, rule = 0, None
    effect: Effect = lasting
    while turns < len(ORDINALS) and (rule is None or rule.trigger == YOUR_TURN_STARTS):
        match effect:
            case Lasting(
                Triggered(Trigger(_, None, Who.YOU)) as next_rule, Duration.NEXT_TURN, Who.YOU, False
            ) if next_rule.trigger.event in (EventKind.TURN_START, EventKind.TURN_END):
                turns, rule, effect = turns + 1, next_rule, next_rule.effect
            case _:
                break
    return (turns, rule) if rule and turns > 1 else None


def holds_lead(effect: Effect) -> bool:
    """Whether a part of it opens with a condition or a trigger, which would end an outer one's reach."""
    if isinstance(effect, Sequence):
        return bool(effect.effects) and holds_lead(effect.effects[-1])
    if isinstance(effect, OneOf):
        return effect.forced
    return isinstance(effect, If) or (isinstance(effect, Lasting) and isinstance(effect.rule, Triggered))
