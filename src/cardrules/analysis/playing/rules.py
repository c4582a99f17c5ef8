"""What the shape of a card's rules says about how to measure it."""

from cardrules.decks import Card
from cardrules.notes import ast
from cardrules.notes.default_zones import as_played, is_own_activation

_TERMS = (ast.APCost, ast.CardCost, ast.MoveCost, ast.Payment, ast.PayWith, ast.Level, ast.Score)
_PAYERS = (ast.UseOnly, ast.Needs)
_BANS = (ast.EventKind.ACTIVATE, ast.EventKind.MOVE, ast.EventKind.PAY)
_VALUED = (ast.ExtraAP, ast.Level, ast.Score, ast.Worth, *_PAYERS)
_LEAVE_MARKS = (ast.GainTokens, ast.AddCounters, ast.MoveCounters, ast.Attach)


def waits_on_line(card: Card) -> bool:
    """Whether a rule of it has its chance as soon as the card is on the Line, taken or not."""
    return any(map(_is_for_line, as_played(card.note.rules, card.type)))


def acts_on_line(card: Card) -> bool:
    """Whether it does anything while it lies on the Line, besides setting the terms for taking it."""
    return any(
        _is_for_line(rule) and not (isinstance(rule, ast.Standing) and is_own_activation(rule.modifier))
        for rule in as_played(card.note.rules, card.type)
    )


def sets_terms(card: Card) -> bool:
    """Whether it has a ban, a surcharge or another rule that shows in what players can do, pay and score."""
    return any(map(_sets_terms, _standing(card)))


def changes_in_a_turn(card: Card) -> bool:
    """Whether its terms hang on the turn so far, and so may never hold as a turn begins."""
    standing = ast.walk(tuple(_standing(card)))
    return sets_terms(card) and any(isinstance(node, ast.Happened | ast.APLeft) for node in standing)


def can_be_seen_working(card: Card) -> bool:
    """Whether all its standing rules either set terms or show in the log. A protection does neither."""
    return all(_sets_terms(rule) or _leaves_event(rule) for rule in _standing(card))


def outlasts_its_card(card: Card) -> bool:
    """Whether it leaves something that may pay off at any later time: tokens, counters or cards put by."""
    return any(
        isinstance(node, _LEAVE_MARKS) or node is ast.Zone.ASIDE or node is ast.Duration.GAME
        for node in ast.walk(card.note.rules)
    )


def is_steady(card: Card) -> bool:
    """Whether all that it does while held is to give AP, or to change a score or what it can pay for. The
    valuation takes those from the table, where it can only guess at triggers and abilities."""
    return all(
        isinstance(rule.modifier, _VALUED) or (_sets_terms(rule) and isinstance(rule.modifier, ast.Ban))
        if isinstance(rule, ast.Standing)
        else isinstance(rule, ast.DangerLevel) or getattr(rule, "trigger", None) == ast.ACTIVATED
        for rule in as_played(card.note.rules, card.type)
    )


def decides_games(card: Card) -> bool:
    return ast.contains(card.note.rules, ast.Flow.WIN, ast.Flow.LOSE_GAME)


def gives(card: Card) -> set[tuple[str, str]]:
    """What another card's rule could ask for: this one by name, and the tokens that it gives."""
    gains = [node for node in ast.walk(card.note.rules) if isinstance(node, ast.GainTokens)]
    return {("card", ast.mention(card.name)), *(("token", n.name) for n in gains if ast.each(n.amount) > 0)}


def asks_for(card: Card) -> set[tuple[str, str]]:
    """The cards that it names, and the tokens that it counts or spends."""
    found = set[tuple[str, str]]()
    for node in ast.walk(card.note.rules):
        if isinstance(node, ast.Kind):
            found.update(("card", ast.mention(name)) for name in node.names)
        elif isinstance(node, ast.Tokens) or (isinstance(node, ast.GainTokens) and ast.each(node.amount) < 0):
            found.add(("token", node.name))
    return found


def _standing(card: Card) -> list[ast.Standing]:
    return [rule for rule in as_played(card.note.rules, card.type) if isinstance(rule, ast.Standing)]


def _is_for_line(rule: ast.Rule) -> bool:
    if isinstance(rule, ast.Triggered) and rule.trigger.to and rule.trigger.cards is ast.Ref.THIS:
        return rule.trigger.to.zone is ast.Zone.LINE
    return getattr(rule, "where", None) in (ast.Zone.LINE, ast.Zone.PLAY)


def _sets_terms(rule: ast.Standing) -> bool:
    modifier = rule.modifier
    return isinstance(modifier, _TERMS + _PAYERS) or (
        isinstance(modifier, ast.Ban) and modifier.event in _BANS
    )


def _leaves_event(rule: ast.Standing) -> bool:
    match rule.modifier:
        case ast.ExtraAP():
            return True
        case ast.Worth(ast.Ref.THIS, amount, fixed):
            return rule.where in (ast.Zone.READY, ast.Zone.DANGER) and ast.each(amount) > fixed
    return False
