"""Sentences and brackets that only restate a rule or a default. They are checked, and not played twice."""

from collections.abc import Iterator

import attrs

from cardrules.notes import ast
from cardrules.notes.ast import Rule, contains
from cardrules.notes.reading.claims import CLAIMS, Reminder
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.pieces import Piece, joined
from cardrules.notes.syntax.words import Word, scan


def restated(pieces: list[Piece], finder: RuleFinder) -> tuple[int, bool] | None:
    """How many of the first pieces make up a reminder, and whether it agrees with the rules so far."""
    full = next((i for i, piece in enumerate(pieces) if i and piece.opens_sentence), len(pieces))
    for length in range(min(full, 3), 0, -1):
        words = joined(pieces[:length])
        if claims := _claims(words, finder):
            return length, any(CLAIMS[claim](Reminder(finder.draft.rules, words)) for claim in claims)
    return None


def set_off(pieces: list[Piece], finder: RuleFinder) -> Iterator[Piece]:
    """The pieces, with each reminder that follows a comma or an "and" as a piece of its own."""
    for piece in pieces:
        for at in (at for at, word in enumerate(piece.words[1:-1], 1) if word.typed in (",", "and")):
            rule, comma, rest = piece.words[:at], piece.words[at], piece.words[at + 1 :]
            if _claims(rest, finder):
                yield attrs.evolve(piece, end=rule[-1].end, words=rule)
                yield Piece(rest[0].opening, piece.end, rest, comma, False, False, piece.bracket)
                break
        else:
            yield piece


def _claims(words: list[Word], finder: RuleFinder) -> list[str]:
    matches = lexicon("reminders").matches(words, names_in(words, finder.glossary, finder.own_name))
    return [match.line.section for match in matches if (match.first, match.last) == (0, len(words))]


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
