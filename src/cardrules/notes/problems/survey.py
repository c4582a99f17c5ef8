"""A note's pieces, sorted into rules, reminders and what is left over."""

import itertools
from enum import Enum, auto
from typing import NamedTuple

import attrs

from cardrules.core.text import name_key
from cardrules.notes.ast import DangerLevel, Rule
from cardrules.notes.limits import MAX_EFFORT
from cardrules.notes.note import in_one_order
from cardrules.notes.problems import rule_or_flavor
from cardrules.notes.reading import reminders
from cardrules.notes.reading.sentences import RuleFinder
from cardrules.notes.syntax.game_words import has_game_terms, names_the_game
from cardrules.notes.syntax.idioms import in_plain_words
from cardrules.notes.syntax.parser import Effort
from cardrules.notes.syntax.pieces import Piece, balanced, words_of
from cardrules.notes.syntax.words import Word

_MOST_ERRORS = 3  # in one note
_EXPLAINING = {"look", "peek", "put", "discard", "cannot", "cant"}  # open a keyword's reminder text


class Verdict(Enum):
    REMINDER = auto()
    FLAVOR = auto()
    DOUBT = auto()  # it is not played, and may be a rule
    CONTRADICTION = auto()  # a reminder that the rules do not bear out
    UNCHECKED = auto()  # reminder text that could not be shown to agree with its keyword
    ERROR = auto()


class Leftover(NamedTuple):
    """Pieces that are no rule. `finder` has read the rules before them."""

    verdict: Verdict
    pieces: list[Piece]
    finder: RuleFinder
    telling: Word | None = None  # the word that raised a doubt

    def span(self, text: str) -> tuple[int, int]:
        return balanced(text, self.pieces[0].start, self.pieces[-1].end)


@attrs.frozen
class Survey:
    text: str
    pieces: list[Piece]
    finder: RuleFinder
    leftovers: list[Leftover]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return in_one_order(self.finder.draft.rules)

    @property
    def ran_out(self) -> bool:
        return self.finder.effort.left <= 0

    def having(self, *verdicts: Verdict) -> list[Leftover]:
        return [leftover for leftover in self.leftovers if leftover.verdict in verdicts]

    @property
    def faults(self) -> list[Leftover]:
        return self.having(Verdict.ERROR, Verdict.DOUBT, Verdict.CONTRADICTION, Verdict.UNCHECKED)


def survey(text: str, finder: RuleFinder, hurry: bool = False) -> Survey:
    """Read a note with a fresh finder. In a `hurry`, stop at the first fault, and do not look for slips."""
    pieces = finder.glossary.pieces(text)
    pieces = list(reminders.set_off(pieces, finder)) if finder.persists else pieces
    leftovers: list[Leftover] = []
    at, mid_sentence, errors = 0, False, 0
    while at < len(pieces) and errors < _MOST_ERRORS and finder.effort.left > 0:
        rest = pieces[at:]
        mid_sentence &= not rest[0].opens_sentence
        reminder = _reminder(text, pieces, at, finder)
        is_settled = reminder is not None and reminder.verdict is not Verdict.CONTRADICTION
        if not is_settled and (taken := finder.read(rest, mid_sentence)):
            at, mid_sentence = at + taken, True
            continue
        found = reminder or _unread(text, rest, finder, hurry)
        leftovers.append(found._replace(finder=finder.fork(finder.effort)))
        at += len(found.pieces)
        errors += _MOST_ERRORS if hurry and found.verdict is Verdict.ERROR else found.verdict is Verdict.ERROR
    return Survey(text, pieces, finder, _beside_the_rules(pieces[:at], leftovers, finder))


def _reminder(text: str, pieces: list[Piece], at: int, finder: RuleFinder) -> Leftover | None:
    piece = pieces[at]
    if (
        at == 0
        and _leads_on(pieces)
        and finder.own_name
        and name_key(text[piece.start : piece.end]) == name_key(finder.own_name)
    ):
        return Leftover(Verdict.FLAVOR, [piece], finder) if len(piece.words) > 2 else None  # the card's title
    if not finder.thorough and reminders.is_defined_by_its_bracket(pieces[at:], finder):
        return Leftover(Verdict.REMINDER, [piece], finder)
    if not finder.said or finder.thorough:
        return None
    if piece.bracket is not None and pieces[at - 1].bracket != piece.bracket:
        bracket = list(itertools.takewhile(lambda other: other.bracket == piece.bracket, pieces[at:]))
        if reminders.repeats_the_rule(bracket, finder):
            return Leftover(Verdict.REMINDER, bracket, finder)
        is_a_sentence = any(word.typed.istitle() or word.text in _EXPLAINING for word in piece.words[:1])
        if is_a_sentence and reminders.follows_a_keyword(text, finder):
            return Leftover(Verdict.UNCHECKED, bracket, finder)
    if found := reminders.restated(pieces[at:], finder):
        return Leftover(
            Verdict.REMINDER if found[1] else Verdict.CONTRADICTION, pieces[at : at + found[0]], finder
        )
    return None


def _unread(text: str, pieces: list[Piece], finder: RuleFinder, hurry: bool) -> Leftover:
    """The error that starts at the first piece, or else that piece as flavor."""
    helper = finder.fork(Effort(MAX_EFFORT // 4))

    def reads(wording: str) -> bool:
        return helper.effort.left > 0 and helper.as_written(words_of(wording)).said is not None

    def is_a_rule(piece: Piece) -> bool:
        if rule_or_flavor.is_plainly_a_rule(piece.words):
            return True
        wording = text[piece.start : piece.end]
        return not hurry and rule_or_flavor.is_nearly_a_rule(
            wording, helper.as_written(words_of(wording)), reads
        )

    first = pieces[0]
    if _is_quoted(first):
        inner = survey(
            first.words[0].typed[1:-1], RuleFinder(finder.glossary, None, helper.effort, thorough=True)
        )
        is_error = bool(inner.rules or inner.having(Verdict.ERROR))
        return Leftover(Verdict.ERROR if is_error else Verdict.FLAVOR, [first], finder)
    if not is_a_rule(first):
        is_a_case = finder.awaits_cases and _leads_on(pieces) and names_the_game(pieces[1].words)
        return Leftover(
            Verdict.ERROR if is_a_case else Verdict.FLAVOR, [first], finder
        )  # as "Odd" in "Odd: ..."
    count = 1
    while count < 6 and _leads_on(pieces[count - 1 :]):
        if pieces[count].opens_line and helper.attempt(pieces[count].words).said:
            break
        if not (is_a_rule(pieces[count]) or (_is_quoted(pieces[count]) and count + 1 < len(pieces))):
            break
        count += 1
    return Leftover(Verdict.ERROR, pieces[:count], finder)


def _is_quoted(piece: Piece) -> bool:
    return bool(piece.words) and piece.words[0].is_quoted


def _leads_on(pieces: list[Piece]) -> bool:
    return len(pieces) > 1 and not pieces[1].opens_sentence


def _beside_the_rules(pieces: list[Piece], leftovers: list[Leftover], finder: RuleFinder) -> list[Leftover]:
    """Would-be flavor, judged again now that it is known which pieces around it are rules."""
    prose = {id(piece) for each in leftovers if each.verdict is Verdict.FLAVOR for piece in each.pieces}
    is_sound = all(each.verdict is not Verdict.ERROR for each in leftovers)
    judged: list[Leftover] = []
    for each in leftovers:
        if each.verdict is Verdict.FLAVOR:
            at = pieces.index(each.pieces[0])
            follows = at > 0 and id(pieces[at - 1]) not in prose
            after = pieces[at + 1] if _leads_on(pieces[at:]) and id(pieces[at + 1]) not in prose else None
            so_far = sum(not isinstance(rule, DangerLevel) for rule in each.finder.draft.rules)
            in_all = sum(not isinstance(rule, DangerLevel) for rule in finder.draft.rules)
            is_label = after is not None and after.bracket == each.pieces[0].bracket
            if is_sound and _is_a_proviso(each.pieces[0], follows, after):
                each = each._replace(verdict=Verdict.ERROR)
            elif not _is_quoted(each.pieces[0]) and (
                telling := rule_or_flavor.telling_word(each.pieces[0], so_far > 0, in_all > so_far, is_label)
                or _opens_with_a_trigger(each.pieces[0], finder)
                or (rule_or_flavor.price_or_moment(each.pieces[0], after) if after and is_label else None)
            ):
                each = each._replace(verdict=Verdict.DOUBT, telling=telling)
        # A doubtful label is part of the error after it.
        while each.verdict is Verdict.ERROR and judged and _is_label_of(judged[-1], each, pieces):
            label = judged.pop()
            each = label._replace(verdict=Verdict.ERROR, pieces=label.pieces + each.pieces, telling=None)
        judged.append(each)
    return judged


def _is_label_of(doubt: Leftover, error: Leftover, pieces: list[Piece]) -> bool:
    at = pieces.index(error.pieces[0])
    is_just_before = pieces[at - 1] is doubt.pieces[-1] and not pieces[at].opens_sentence
    return doubt.verdict is Verdict.DOUBT and is_just_before and not pieces[at].opens_line


def _opens_with_a_trigger(piece: Piece, finder: RuleFinder) -> Word | None:
    """Its first word, if that begins an idiom such as "when you play this"."""
    if rule_or_flavor.proviso_in(piece.words) != 0:
        return None
    plain = in_plain_words(piece.words, finder.glossary, finder.own_name)
    return piece.words[0] if has_game_terms(plain) else None


def _is_a_proviso(piece: Piece, follows_a_rule: bool, rule_after: Piece | None) -> bool:
    """Whether it is the trigger, the condition or a limit of the rule beside it."""
    at = rule_or_flavor.proviso_in(piece.words)
    if rule_after and at is not None and (at == 0 or (rule_after.link and rule_after.link.text == ":")):
        return True
    return follows_a_rule and rule_or_flavor.qualifies_a_rule(piece.words, not piece.opens_sentence)
