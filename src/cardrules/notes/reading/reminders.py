"""Sentences and brackets that only restate a rule or a default. They are checked, and not played twice."""

from collections.abc import Callable

from cardrules.notes import ast
from cardrules.notes.ast import Rule, contains, walk
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.pieces import Piece, joined
from cardrules.notes.syntax.words import scan

Claim = Callable[[tuple[Rule, ...]], bool]


def _has(*classes: type, test: Callable[..., object] = bool) -> Claim:
    return lambda rules: any(isinstance(node, classes) and test(node) for node in walk(rules))


def _not(claim: Claim) -> Claim:
    return lambda rules: not claim(rules)


def _is_a_reaction(rule: ast.Triggered) -> bool:
    return rule.trigger != ast.ACTIVATED and rule.trigger.who is not ast.Who.YOU


def _is_picked_by_holder(effect: ast.AsPlayer) -> bool:
    return any(isinstance(n, ast.Cards) and n.pick is ast.Pick.CHOSEN and not n.chooser for n in walk(effect))


_waives_cards = _has(
    ast.CardCost, ast.Activate, test=lambda n: getattr(n, "free", 0) or getattr(n, "amount", 1) == 0
)
_waives_ap = _has(ast.APCost, ast.Activate, test=lambda node: getattr(node, "amount", 0) == 0)
_by_others = _has(ast.AsPlayer, test=_is_picked_by_holder)

# What each section of grammar/reminders.txt claims of the rules before it.
CLAIMS: dict[str, Claim] = {
    "always": lambda rules: True,
    "cards are paid": _not(_waives_cards),
    "ap is paid": _not(_waives_ap),
    "no ap is paid": _has(ast.Move, ast.Jump, ast.Stride, ast.Activate, ast.Swap, ast.Copy, ast.Ability),
    "no cards are paid": lambda rules: (
        _has(ast.Move, ast.Swap, ast.Copy)(rules) and not _has(ast.Activate)(rules)
    ),
    "nothing is activated": _not(_has(ast.Activate, ast.Copy)),
    "nothing is spent": _not(_has(ast.Payment, ast.Pay)),
    "only this pays": _has(ast.Payment, ast.PayWith, ast.UseOnly),
    "rounds down": _has(ast.Per, test=lambda per: per.every > 1),
    "pawn stays": _not(_has(ast.Jump, ast.Stride)),
    "pawn cannot pass": _has(ast.Ban, ast.MoveCost),
    "they choose": _by_others,
    "you choose": lambda rules: not _by_others(rules) and not contains(rules, ast.Pick.RANDOM),
    "is random": lambda rules: contains(rules, ast.Pick.RANDOM, ast.Order.RANDOM),
    "is secret": _has(ast.Look, test=lambda look: not look.public),
    "same order": lambda rules: _has(ast.Look)(rules) and not _has(ast.Arrange)(rules),
    "deck is shuffled": _has(ast.Choose, test=lambda choice: contains(choice, ast.DECK)),
    "includes you": lambda rules: (
        contains(rules, ast.Who.EVERYONE, ast.Who.PLAYER) or _has(ast.APCost, ast.Level)(rules)
    ),
    "leaves you out": lambda rules: contains(rules, ast.Who.OPPONENT, ast.Who.OPPONENTS),
    "scores in full": _not(_has(ast.Level, ast.Score)),
    "counts in score": _has(ast.Level, ast.Score),
    "off turn": _has(ast.Triggered, test=_is_a_reaction),
    "on your turn": _has(ast.Ability),
    "is optional": _has(ast.May, ast.Ability, ast.Unless),
    "is mandatory": _not(_has(ast.May, ast.Ability)),
    "next turn": _has(ast.GainAP, test=lambda gain: gain.next_turn),
    "no ap is gained": _not(_has(ast.GainAP)),
    "at once": _has(ast.GainAP, test=lambda gain: not gain.next_turn),
    "cancels": lambda rules: contains(rules, ast.Flow.CANCEL),
    "ties are rolled again": _has(ast.RollOff),
    "ties count": _has(ast.Leader, test=lambda leader: leader.ties),
}


def restated(pieces: list[Piece], finder: RuleFinder) -> tuple[int, bool] | None:
    """How many of the first pieces make up a reminder, and whether it agrees with the rules so far."""
    full = next((i for i, piece in enumerate(pieces) if i and piece.opens_sentence), len(pieces))
    for length in range(min(full, 3), 0, -1):
        words = joined(pieces[:length])
        matches = lexicon("reminders").matches(words, names_in(words, finder.glossary, finder.own_name))
        if claims := [m.line.section for m in matches if (m.first, m.last) == (0, len(words))]:
            return length, any(CLAIMS[claim](finder.draft.rules) for claim in claims)
    return None


def repeats_the_rule(bracket: list[Piece], finder: RuleFinder) -> bool:
    """Whether a bracket is a rule that says again what the words before it say, as after a keyword."""
    if bracket[0].words[:1] and bracket[0].words[0].text in ("then", "and", "also", "plus"):
        return False
    if _doubles_the_last_step(bracket, finder):
        return True
    alone = RuleFinder(finder.glossary, finder.own_name, finder.effort)
    while bracket:
        taken = alone.read(bracket, mid_sentence=bool(alone.said) and not bracket[0].opens_sentence)
        if not taken:
            taken, agrees = restated(bracket, finder) or (0, False)
            if not agrees:
                return False
        bracket = bracket[taken:]
    said = [part for rule in alone.draft.rules for part in _payload(rule)]
    return bool(said) and all(contains(finder.draft.rules, part) for part in said)


def _doubles_the_last_step(bracket: list[Piece], finder: RuleFinder) -> bool:
    """As in "that player mills a card (They discard the top card)", which cannot be read by itself."""
    if not bracket[0].words or bracket[0].words[0].typed not in ("They", "He", "She"):
        return False
    longer = finder.fork(finder.effort)
    if longer.read(bracket, mid_sentence=False) != len(bracket):
        return False
    match longer.draft.rules[-1]:
        case ast.Triggered(_, ast.Sequence((*_, step, again))):
            return getattr(step, "effect", step) == getattr(again, "effect", again)
    return False


def is_defined_by_its_bracket(pieces: list[Piece], finder: RuleFinder) -> bool:
    """Whether a keyword stands alone before reminder text that reads. Games differ, so the text wins."""
    if len(pieces) < 2 or pieces[1].bracket in (None, pieces[0].bracket) or len(pieces[0].words) > 4:
        return False
    whole = ("keywords", 0, len(pieces[0].words))
    if all(
        (m.line.section, m.first, m.last) != whole for m in lexicon("idioms").matches(pieces[0].words, {})
    ):
        return False
    return bool(
        RuleFinder(finder.glossary, finder.own_name, finder.effort).read(pieces[1:], mid_sentence=False)
    )


def follows_a_keyword(text: str, finder: RuleFinder) -> bool:
    """Whether the last sentence ends in a keyword, or in a term of the deck's notation."""
    words = finder.said[-1].words
    matches = lexicon("idioms").matches(words, {})
    if any(match.line.section == "keywords" and match.last == len(words) for match in matches):
        return True
    return any(finder.glossary.notation.uses(list(scan(text[words[-1].start : words[-1].end]))))


def _payload(rule: Rule) -> tuple[object, ...]:
    """What a rule does. A reminder often leaves out when, and where."""
    match rule:
        case ast.Standing(modifier, _, None):
            return (modifier,)
        case ast.Triggered(_, ast.Sequence(effects)) if rule.implied or rule.trigger == ast.ACTIVATED:
            return effects
        case ast.Triggered(_, effect) if rule.implied:
            return (effect,)
    return (rule,)
