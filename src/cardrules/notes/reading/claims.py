"""What each section of grammar/reminders.txt claims of the rules before it.

A claim must find the rule that it speaks of. That nothing contradicts it is not enough, since the same words
are then likely to be a rule of their own.
"""

from collections.abc import Callable
from typing import NamedTuple

from cardrules.notes import ast
from cardrules.notes.ast import EventKind, Flow, Ref, Rule, Who, contains, each, find
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import CardType

_COSTS = (ast.APCost, ast.CardCost, ast.Level)
_MOVES = (ast.Move, ast.Swap, ast.Attach)
_PAWN_MOVES = (ast.Jump, ast.Stride)


class Reminder(NamedTuple):
    """Its words, and the rules before it."""

    rules: tuple[Rule, ...]
    words: list[Word]

    @property
    def steps(self) -> tuple[object, ...]:
        """What the last rule does, without its trigger."""
        body = getattr(self.rules[-1], "effect", self.rules[-1])
        return body.effects or (body,) if isinstance(body, ast.Sequence) else (body,)

    @property
    def last(self) -> object:
        return self.steps[-1]

    @property
    def types(self) -> set[CardType]:
        said = {word.text for word in self.words}
        return {t for t in CardType if not said.isdisjoint((t.lower().split()[0], t.plural.lower()))}


Claim = Callable[[Reminder], bool]


def _has(*classes: type, test: Callable[..., object] = bool) -> Claim:
    return lambda said: any(map(test, find(said.rules, *classes)))


def _ends_in(*classes: type, test: Callable[..., object] = bool) -> Claim:
    return lambda said: any(map(test, find(said.last, *classes)))


def _not(claim: Claim) -> Claim:
    return lambda said: not claim(said)


def _all(*claims: Claim) -> Claim:
    return lambda said: all(claim(said) for claim in claims)


def _any(*claims: Claim) -> Claim:
    return lambda said: any(claim(said) for claim in claims)


def _bans(*events: EventKind) -> Claim:
    return _has(ast.Ban, test=lambda ban: ban.event in events)


def _is_left_open(*events: EventKind) -> Claim:
    return _all(_has(ast.Ban), _not(_bans(EventKind.TARGET, *events)))


def _is_an_ability(said: Reminder) -> bool:
    return isinstance(said.rules[-1], ast.Ability)


def _is_a_reaction(rule: ast.Triggered) -> bool:
    return rule.trigger != ast.ACTIVATED and rule.trigger.who is not Who.YOU


def _watches_activations(rule: ast.Triggered) -> bool:
    return rule.trigger != ast.ACTIVATED and rule.trigger.event is EventKind.ACTIVATE


def _is_picked(cards: ast.Cards) -> bool:
    return cards.pick in (ast.Pick.CHOSEN, ast.Pick.UP_TO, ast.Pick.ANY_NUMBER, ast.Pick.ALL_BUT)


def _is_picked_by_them(effect: ast.AsPlayer) -> bool:
    return any(_is_picked(cards) and not cards.chooser for cards in find(effect, ast.Cards))


def _is_the_only_step(said: Reminder) -> bool:
    """After two steps, "if you cannot, nothing happens" makes the first the price of the second."""
    steps = [step for step in said.steps if not isinstance(step, ast.Choose | ast.Look)]
    return len(steps) == 1 and not isinstance(steps[0], ast.Standing) and not find(steps[0], ast.Sequence)


def _cannot_pay(said: Reminder) -> bool:
    """Whether no type that it names is among those that pay, or that are paid for."""
    kinds = [payment.cards.kind for payment in find(said.rules, ast.Payment) if not payment.extra]
    kinds += [only.kind for only in find(said.rules, ast.PayWith)]
    kinds += [only.against for only in find(said.rules, ast.UseOnly)]
    return bool(kinds) and all(
        said.types <= set(kind.but.types) and bool(said.types)
        if kind.but
        else kind != ast.ANY_CARD and said.types.isdisjoint(kind.types)
        for kind in kinds
    )


def _says_all_of_a_free_one(said: Reminder) -> bool:
    """An effect activates a card for no AP, so "you pay all costs" is not true of it."""
    texts = {word.text for word in said.words}
    return "all" in texts and "other" not in texts and _has(ast.Activate)(said) and not _takes_ap(said)


def _is_its_level(said: Reminder) -> bool:
    levels = {rule.level for rule in find(said.rules, ast.DangerLevel)}
    return all(word.number in levels for word in said.words if word.number is not None)


def _binds(*players: Who) -> Claim:
    """Whether the last step or rule is for one of these. One on the Line is for whoever's turn it is."""

    def claim(said: Reminder) -> bool:
        rule = said.rules[-1]
        if isinstance(rule, ast.Triggered) and rule.trigger.who in players and rule.trigger != ast.ACTIVATED:
            return rule.trigger.who is not Who.YOU
        named = set(find(said.last, Who)) | {Who.EVERYONE for _ in find(said.last, ast.Level, ast.Leader)}
        if Who.YOU in named and getattr(rule, "where", None) is ast.Zone.LINE:
            named.add(Who.EVERYONE)
        if not find(said.last, ast.Standing, ast.Lasting) or named & {Who.OPPONENT, Who.OPPONENTS}:
            named.discard(Who.YOU)
        return not named.isdisjoint(players)

    return claim


_by_them = _any(
    _ends_in(ast.AsPlayer, test=_is_picked_by_them), _ends_in(ast.Cards, test=lambda c: c.chooser is Who.THEY)
)
_hinders_steps = _any(_bans(EventKind.MOVE), _has(ast.MoveCost))
_waives_cards = _any(
    _has(ast.CardCost, test=lambda cost: cost.amount == 0), _has(ast.Activate, test=lambda verb: verb.free)
)
_takes_from_the_table = _all(_has(*_MOVES, ast.Copy, ast.Create), _not(_has(ast.Activate)))
_takes_ap = _has(ast.GainAP, test=lambda gain: each(gain.amount) < 0)
_gives_ap = _has(ast.GainAP, test=lambda gain: each(gain.amount) > 0 and not gain.next_turn)
_keeps_ap = _has(ast.GainAP, test=lambda gain: gain.next_turn and contains(gain, ast.APLeft()))
_is_optional = _any(_is_an_ability, _ends_in(ast.May, ast.Unless))
_activates_nothing = _not(_any(_has(ast.Activate, ast.Copy), _has(ast.Triggered, test=_watches_activations)))

CLAIMS: dict[str, Claim] = {
    # Costs
    "cards are paid": _all(
        _has(*_COSTS, ast.Activate, ast.MayActivate), _not(_waives_cards), _not(_says_all_of_a_free_one)
    ),
    "ap is paid": _not(_has(ast.APCost, ast.Activate, *_PAWN_MOVES, ast.Move, ast.Ability)),
    "no ap is paid": _all(
        _any(_is_an_ability, _has(*_MOVES, *_PAWN_MOVES, ast.Activate, ast.Copy)), _not(_takes_ap)
    ),
    "this is free": _all(_any(_is_an_ability, _ends_in(*_PAWN_MOVES, ast.Activate)), _not(_takes_ap)),
    "no cards are paid": _takes_from_the_table,
    "no ap is gained": _all(_has(ast.Move), _not(_has(ast.GainAP, ast.Payment, ast.PayWith))),
    "nothing is spent": _all(
        _has(ast.Compare, ast.Per),
        _not(_any(_has(ast.Payment, ast.Pay, ast.Worth, ast.UseOnly), _ends_in(ast.Move))),
    ),
    "costs are replaced": _has(ast.Payment, test=lambda payment: not payment.extra),
    "only this pays": _cannot_pay,
    "other costs stand": _has(*_COSTS, test=lambda cost: getattr(cost.cards, "kind", None) != ast.ANY_CARD),
    "later costs stand": _has(ast.Lasting, test=lambda lasting: lasting.once),
    # Amounts
    "rounds down": _has(ast.Per, test=lambda per: per.every > 1 and not per.round_up),
    "has a cap": _has(ast.Per, ast.AddCounters, ast.GainTokens, test=lambda node: node.most is not None),
    "not below 0": _not(_has(ast.GainPoints, ast.Score, test=lambda points: each(points.amount) < 0)),
    "adds up": _any(
        _ends_in(*_COSTS, ast.ExtraAP, ast.Score, ast.Worth, test=lambda bonus: not bonus.fixed),
        _ends_in(ast.GainAP, ast.GainPoints),
    ),
    "one set a card": _has(ast.Sets),
    "scores in full": _all(_has(*_COSTS), _not(_has(ast.Level, ast.Score)), _is_its_level),
    "counts in score": _has(ast.Level, ast.Score),
    "next turn": _ends_in(ast.GainAP, test=lambda gain: gain.next_turn),
    "at once": _gives_ap,
    "ap is not kept": _all(
        _any(_gives_ap, _has(ast.ExtraAP), lambda said: contains(said.last, Flow.END_TURN)), _not(_keeps_ap)
    ),
    # Cards
    "the Line refills": _has(*_MOVES, ast.Activate),
    "nothing is activated": _all(_has(*_MOVES, ast.Create, ast.Look, *_PAWN_MOVES), _activates_nothing),
    "no other effect": _activates_nothing,
    "other cards stand": _has(*_MOVES, ast.Ban, *_COSTS),
    "the rest stay": _all(_has(ast.Look), lambda said: not contains(said.rules, Ref.REST)),
    "counters stay": _has(ast.AddCounters),
    "tokens vanish": _has(ast.Create),
    "swaps": _has(ast.Swap),
    "can be taken": _is_left_open(EventKind.STEAL),
    "can be discarded": _is_left_open(EventKind.DISCARD),
    "can be targeted": _is_left_open(),
    "limits stand": _all(_has(*_MOVES, ast.Create, ast.CountsAs), _not(_has(ast.Limit))),
    "holds two": _has(ast.Limit, test=lambda limit: limit.amount == 1 + limit.fixed),
    "is secret": _has(ast.Look, test=lambda look: not look.public),
    "same order": _all(
        _has(ast.Look),
        _not(_has(ast.Arrange)),
        lambda said: not any(move.cards is Ref.IT for move in find(said.rules, ast.Move)),
    ),
    "deck is shuffled": _has(ast.Choose, test=lambda choice: contains(choice, ast.DECK)),
    "ends the game": lambda said: contains(said.last, Flow.END_GAME, Flow.LAST_ROUND),
    "repeats": _has(ast.RepeatUntil),
    "cancels": lambda said: contains(said.rules, Flow.CANCEL),
    # The pawn
    "pawn stays": _all(_has(*_MOVES, ast.Arrange, ast.Activate, ast.MayActivate), _not(_has(*_PAWN_MOVES))),
    "pawn cannot pass": _hinders_steps,
    "only steps are hindered": _hinders_steps,
    "steps are free": _all(_has(ast.Ban, *_COSTS), _not(_hinders_steps)),
    # Players and choices
    "they choose": _by_them,
    "you choose": _all(_any(_ends_in(ast.Cards, test=_is_picked), _ends_in(ast.OneOf)), _not(_by_them)),
    "includes you": _binds(Who.EVERYONE, Who.PLAYER, Who.YOU),
    "includes everyone": _binds(Who.EVERYONE),
    "leaves you out": _binds(Who.OPPONENT, Who.OPPONENTS),
    "one option": _any(
        _has(ast.OneOf),
        _all(
            _is_the_only_step, _ends_in(ast.Cards, test=lambda cards: _is_picked(cards) and cards.count == 1)
        ),
    ),
    "is optional": _is_optional,
    "is mandatory": _not(_is_optional),
    "may fail": lambda said: not isinstance(said.last, ast.Standing),
    "may fail alone": _is_the_only_step,
    "no other case": _ends_in(ast.If, test=lambda case: case.otherwise is None),
    "ties are rolled again": _has(ast.RollOff),
    "ties count": _has(ast.Leader, test=lambda leader: leader.ties),
    # Times
    "off turn": _has(ast.Triggered, test=_is_a_reaction),
    "on your turn": _is_an_ability,
    "each turn": _has(ast.Uses, test=lambda uses: uses.per_turn),
}
