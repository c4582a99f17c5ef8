"""The wording that people read. The stored wording has square brackets; this has more sentences."""

import re

from cardrules.notes.ast import (
    AREAS,
    HOMES,
    AsPlayer,
    Bid,
    Cards,
    Condition,
    Done,
    Effect,
    If,
    Lasting,
    May,
    OneOf,
    Pay,
    Place,
    Player,
    Ref,
    Repeat,
    RepeatUntil,
    Rolled,
    Rule,
    Selection,
    Sequence,
    Who,
    Zone,
    contains,
    walk,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.wording.cards import Namer, where_to
from cardrules.notes.wording.conditions import proviso
from cardrules.notes.wording.effects import Teller, reaches_on
from cardrules.notes.wording.rules import sentence

# What the stored wording says for the parser's sake.
_STIFF = (
    (r" each turn (during \w+ next turn|for this turn)", r" \1"),
    (r"((?: (?:from|in) their [A-Z]\w+ [A-Z]\w+)+)( of \w+ choice)", r"\2\1"),
    (r"all players' areas", "anyone's areas"),
    (r"(the next (?:card|[A-Z]\w+)) (costs|has)", r"\1 that you activate \2"),
    (r"([Aa])fter any action, if", r"\1s soon as"),
    (r"(Wherever this card is), on your turn, you may", r"\1, any player may, on their turn,"),
    (r" for this turn", " this turn"),
    (r"(swap (a[n]? ([\w ]+ on the Line)) with )\2", r"\1another \3"),
    (r"\bany player (gains|loses|must|takes|skips)", r"a player of your choice \1"),
    (r"\b(opponent|player|winner|loser) must (gain|lose) (?![^.;]* and then )", r"\1 \2s "),
    (r"(the Pawn lands on [^,]+), they must", r"\1, whoever moved it must"),
    (r"^(While this card is [^,]+, .*?) while (you|there)\b", r"\1 if \2"),
    (r"\b(all (?:other )?(?:[A-Z]\w+(?: cards)?, )*[A-Z]\w+(?: cards)?) or (?=[A-Z])", r"\1 and "),
    (r"\b((?:them|they must|opponent|player) (?:lose|gain)s? AP equal to) your", r"\1 their"),
    (r"\b(?:an|any) (opponent|player) activated no\b", r"no \1 activated any"),
    (r"(enters the Line), they must", r"\1, the active player must"),
    (r"\b([Tt]hey) must (gain|lose)\b(?![^.;]* and then )", r"\1 \2"),
    (r"\b((?:put|return) (?:all|them)\b[^.;]*? back to where) it came", r"\1 they came"),
    (r" while ((?:you|an opponent|any player|no opponent) (?:activated|moved|did not move))", r" if \1"),
    (r"\bmay lose (\d+ AP)\. If that is done", r"may pay \1. If you do"),
    (r"(swap (a[n]? ([\w ]+ next to [\w ]+?)) with )\2", r"\1another \3"),
    (
        r", at the start of your turn, your first move (costs [^.]*) this turn",
        r", your first move each turn \1",
    ),
    (r"(on the Line, at the (?:start|end) of) your turn", r"\1 each player's turn"),
    (r"\bthe DL of it\b", "its DL"),
    (r"\ba card in (slot \d+)", r"the card in \1"),
)


class PlainNamer(Namer):
    def source(self, cards: Cards, any_one: bool = False) -> str:
        words = super().source(cards, any_one)
        return re.sub("all players' (?!areas)", "all ", words)

    def taken(self, cards: Selection, stolen: bool = False) -> str:
        return self.picked(cards) if contains(cards, Who.EVERYONE) else super().taken(cards, stolen)

    def where_to(self, place: Place, cards: Selection) -> str:
        homes = {HOMES[each] for each in cards.kind.types} if isinstance(cards, Cards) else set()
        if place.zone is Zone.HOME and len(homes) == 1 and Zone.DISCARD not in homes:
            return where_to(Place(homes.pop(), place.owner))
        whose = where_to(Place(Zone.AREAS, place.owner)).removesuffix("s") if place.owner else ""
        if place.zone is Zone.HOME:
            return f"{whose} for {'their types' if self.plural and cards is not Ref.THIS else 'its type'}"
        sources = cards.source if isinstance(cards, Cards) and isinstance(cards.source, tuple) else ()
        if place.zone is Zone.SAME and len(sources) == 1 and sources[0].zone in AREAS:
            return where_to(Place(sources[0].zone, place.owner))
        return f"{whose} of the same name" if place.zone is Zone.SAME else where_to(place)


class PlainTeller(Teller):
    def sentences(self, effect: Effect) -> str:
        first, *rest = _steps(effect)
        words = self.effect(first)
        for before, step in zip((first, *rest), rest, strict=False):
            more = self.effect(step)
            if isinstance(before, AsPlayer) and not (reaches_on(step) or isinstance(step, Lasting | Bid)):
                words += f". Then you {more}"
            elif isinstance(step, If):
                words += f". {more[0].upper()}{more[1:]}"
            else:
                words += (
                    f"{'. Then' if reaches_on(before) or isinstance(before, Repeat) else ', then'} {more}"
                )
        return words

    def offer(self, effect: Effect) -> str:
        cost, gain = (effect.cost, effect.then) if isinstance(effect, Pay) else (None, effect)
        if reaches_on(_steps(gain)[0]) or isinstance(_steps(gain)[0], Lasting):
            opening = "you may use this card." if cost is None else f"you may {self.price(cost)}."
            return f"{opening} If you do, {self.sentences(gain)}"
        return f"you may {'' if cost is None else f'{self.price(cost)} to '}{self.sentences(gain)}"

    def part(self, effect: Effect) -> str:
        """Words that follow must not seem to belong to it."""
        return f"({self.effect(effect)})" if _is_involved(effect) else self.effect(effect)

    def effect(self, effect: Effect) -> str:
        match effect:
            case Sequence((*steps, last)) if any(map(reaches_on, steps)) or isinstance(last, If):
                return "; ".join(map(self.part, (*steps, last)))
            case If(condition, then, otherwise):
                words = self._proviso(condition) + (
                    f": {self.part(then)}" if _is_involved(then) else f", {self.effect(then)}"
                )
                return words if otherwise is None else f"{words}; otherwise {self.part(otherwise)}"
            case Repeat(inner, times):
                return f"do this {self.times(times)}: {self.part(inner)}"
            case RepeatUntil(inner, until):
                return f"{self.effect(inner)}; repeat this {self.until(until)}"
            case OneOf(options) if any(map(reaches_on, options)):
                return f"choose one{' that you can do' * effect.forced}: " + "; or ".join(
                    map(self.part, options)
                )
        return super().effect(effect)

    def verb_first(self, effect: Effect) -> str:
        words = super().verb_first(effect)
        return f"do this: {words[1:-1]}" if words.startswith("[") else words

    def as_player(self, who: Player, effect: Effect) -> str:
        words = super().as_player(who, effect)
        if not (bracket := re.search(r" (must|may) \[(.*)\]", words)):
            return words
        opens_with_a_verb = not isinstance(
            _steps(effect.effect if isinstance(effect, May) else effect)[0], If | May | Lasting | AsPlayer
        )
        lead = bracket[1] if opens_with_a_verb else f"{bracket[1]} do this:"
        inner = bracket[2].replace(", then ", " and then ")
        inner = re.sub(r"failing that, (?=gain|lose|discard|put|skip)", "failing that, they ", inner)
        return f"{words[: bracket.start()]} {lead} {inner}{words[bracket.end() :]}"

    def _proviso(self, condition: Condition) -> str:
        match condition:
            case Done():
                return "if that is done"
            case Rolled(low, high, 1) if low < high < MAX_NUMBER:
                return f"on a roll of {low} {'or' if high == low + 1 else 'to'} {high}"
        return proviso(condition, self.names)


def _steps(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Sequence) and effect.effects else (effect,)


def _is_involved(effect: Effect) -> bool:
    """Whether its own words have a semicolon in them."""
    return any(
        isinstance(node, RepeatUntil)
        or (isinstance(node, If) and node.otherwise is not None)
        or (
            isinstance(node, Sequence)
            and (any(map(reaches_on, node.effects[:-1])) or isinstance(_steps(node)[-1], If))
        )
        or (isinstance(node, OneOf) and any(map(reaches_on, node.options)))
        for node in walk(effect)
    )


def plain_sentence(rule: Rule) -> str:
    words = sentence(rule, PlainTeller(PlainNamer(any_pile=True)))
    for stiff, plain in _STIFF:
        words = re.sub(stiff, plain, words)
    return words
