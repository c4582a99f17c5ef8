"""What holding a card is likely to bring, guessed from its type and the shape of its rules. All in points."""

from typing import NamedTuple, assert_never

from cardrules.decks import Card
from cardrules.notes import ast
from cardrules.notes.default_zones import as_played
from cardrules.notes.vocabulary import CardType

AP = 0.16
_SOME_USE = 0.15  # a rule that probably helps its holder
TOKEN = 0.1
_A_CARD = 0.3
_A_GAME = 1  # a rule that wins or loses the game, which seldom comes to pass
_FEW = 5  # no number of tokens, cards or rounds is taken for more
_RESTRICTED = -0.05
_OTHERS = (ast.Who.OPPONENT, ast.Who.OPPONENTS, ast.Who.NEXT, ast.Who.PREVIOUS)


class Size(NamedTuple):
    """What a card adds to a blank in one area: `once`, and for each turn that it stays there."""

    once: float = 0
    a_turn: float = 0


def size_up(card: Card, area: ast.Zone) -> Size:
    sizes = list(map(size_of_rule, rules_in(card, area)))
    refund = AP / 2 if card.type is CardType.GADGET and area is ast.Zone.READY else 0.0
    return Size(refund + sum([size.once for size in sizes]), sum([size.a_turn for size in sizes]))


def rules_in(card: Card, area: ast.Zone) -> list[ast.Standing | ast.Triggered | ast.Ability]:
    """The card's rules that work while it lies in this area."""
    return [
        rule
        for rule in as_played(card.note.rules, card.type)
        if not isinstance(rule, ast.DangerLevel) and rule.where in (area, ast.Zone.AREAS, ast.Zone.PLAY, None)
    ]


def size_of_activation(card: Card) -> float:
    triggered = [rule for rule in card.note.rules if isinstance(rule, ast.Triggered)]
    return sum([size_of_effect(rule.effect) for rule in triggered if rule.trigger == ast.ACTIVATED])


def size_of_a_counter(card: Card) -> float:
    """What one counter on a held card is worth: a little less than its best ability gives for it."""
    sizes = [
        size_of_effect(rule.effect) / min(_FEW, -ast.each(price.amount)) / 2
        for rule in card.note.rules
        if isinstance(rule, ast.Ability)
        for price in ast.walk(rule.cost)
        if isinstance(price, ast.AddCounters) and ast.each(price.amount) < 0
    ]
    return max(sizes, default=0)


def size_of_rule(rule: ast.Standing | ast.Triggered | ast.Ability) -> Size:
    if isinstance(rule, ast.Standing):
        size = _modifier(rule.modifier)
        return size if rule.condition is None else Size(size.once / 2, size.a_turn / 2)
    gain = size_of_effect(rule.effect)
    if isinstance(rule, ast.Ability):
        repeats = not ast.contains(rule.cost, ast.Ref.THIS) and (rule.uses is None or rule.uses.per_turn)
        # Less than using it brings, or it would be kept for ever.
        return Size(a_turn=gain / 4) if repeats else Size(min(gain / 2, _SOME_USE))
    if rule.trigger.cards is ast.Ref.THIS:
        return Size()  # found by trying it
    if rule.trigger.event is ast.EventKind.GAME_END or (rule.uses and not rule.uses.per_turn):
        return Size(gain / 2)
    return Size(
        a_turn=gain if rule.trigger.event in (ast.EventKind.TURN_START, ast.EventKind.TURN_END) else gain / 4
    )


def _modifier(modifier: ast.Modifier) -> Size:
    match modifier:
        case ast.ExtraAP(who, amount, False):
            return Size(a_turn=_side(who) * ast.each(amount) * AP)
        case ast.APCost(cards, who, amount, fixed) | ast.CardCost(cards, who, amount, fixed) if (
            cards is not ast.Ref.THIS
        ):
            return Size(a_turn=_side(who) * (int(fixed) - ast.each(amount)) * AP / 3)
        case ast.Worth(_, amount, fixed):
            return Size((ast.each(amount) - fixed) * 0.3)
        case ast.UseOnly() | ast.Needs() | ast.Ban(ast.EventKind.PAY, ast.Ref.THIS):
            return Size(_RESTRICTED)
        case ast.Ban() | ast.Limit() | ast.MoveCost() | ast.CountsAs() | ast.Wrap() | ast.MayActivate():
            return Size(_SOME_USE)
        case (
            ast.ExtraAP()
            | ast.APCost()
            | ast.CardCost()
            | ast.Payment()
            | ast.PayWith()
            | ast.Level()
            | ast.Score()
        ):
            return Size()  # it shows in the score, or bears only on taking the card
    assert_never(modifier)


def size_of_effect(effect: ast.Effect) -> float:
    """What it gives the player who does it."""
    match effect:
        case ast.GainAP(amount):
            return ast.each(amount) * AP
        case ast.GainPoints(amount):
            return ast.each(amount)
        case ast.GainTokens(_, amount):
            return max(-_FEW, min(_FEW, ast.each(amount))) * TOKEN
        case ast.AddToRoll():
            return 0  # the cases of the roll are sized instead
        case ast.AddCounters() | ast.MoveCounters():
            return 0  # the rules that spend or count them are sized instead
        case ast.Create(_, count):
            return min(_FEW, ast.each(count)) * _A_CARD
        case ast.Repeat(inner, times):
            return min(_FEW, ast.each(times)) * size_of_effect(inner)
        case ast.RepeatUntil(inner):
            return 2 * size_of_effect(inner)
        case ast.Flow.WIN:
            return _A_GAME
        case ast.Flow.LOSE_GAME:
            return -_A_GAME
        case ast.Attach() | ast.Bid() | ast.RollOff() | ast.Split() | ast.PushLuck():
            return _SOME_USE
        case ast.Flow.EXTRA_TURN:
            return 2 * AP
        case ast.Flow.SKIP_TURN | ast.Flow.END_TURN:
            return -2 * AP
        case ast.AsPlayer(who, inner):
            return _SOME_USE if isinstance(inner, ast.Move) else _side(who) * size_of_effect(inner)
        case ast.Sequence(effects):
            return sum(map(size_of_effect, effects))
        case ast.OneOf(options):
            return max(map(size_of_effect, options))
        case ast.May(inner):
            return max(0, size_of_effect(inner))
        case ast.If(_, inner) | ast.Pay(_, inner) | ast.Unless(inner):
            return size_of_effect(inner) / 2
        case ast.Move() | ast.Swap() | ast.Choose() | ast.Look() | ast.RevealUntil() | ast.Arrange():
            return _SOME_USE
        case ast.Jump() | ast.Stride() | ast.Copy() | ast.Activate() | ast.Lasting() | ast.Flow():
            return _SOME_USE
    assert_never(effect)


def _side(who: ast.Player) -> int:
    return 1 if who is ast.Who.YOU else -1 if who in _OTHERS else 0
