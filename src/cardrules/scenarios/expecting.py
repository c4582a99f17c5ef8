"""A scenario's `expect`, read into checks."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardrules.core.text import counted, name_key
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, read_text, read_yes_no, suggestion
from cardrules.decks.reading.nodes import Fields, Text
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007, State007
from cardrules.mission.game import settings_of
from cardrules.mission.model.actions import DONE, FACE_DOWN_CARD, NO, PASS, YES, basics
from cardrules.scenarios import checks, history, holdings, values
from cardrules.scenarios.checks import Test, shown
from cardrules.scenarios.given import SEAT_KEYS, TABLE_KEYS, seat_fields

_QUESTION_KEYS = ("asked", "question", "answers")
_OUTCOME_KEYS = ("game over", "ending", "winners", "minor winners", "scores", "seduction scores")
_SEAT_KEYS = (*SEAT_KEYS, "sees")
_KEYS = (*TABLE_KEYS, "sees", "can", "cannot", *_QUESTION_KEYS, "log", *_OUTCOME_KEYS)
_PLAIN_ACTIONS = (*map(str, basics(0)), YES, NO, DONE, PASS)
_SO_MANY = re.compile(r"([0-9]{1,6}) cards?")
_BIG = 1_000_000
_NOT_OVER = "the game is not over"


class Check(NamedTuple):
    line: int
    subject: str
    test: Test


class Expectation(NamedTuple):
    """One `expect`. Unless it speaks of the question, none may be waiting."""

    line: int
    checks: tuple[Check, ...]
    awaits_question: bool


def read_expectation(expect: Field, game: Game007, report: Report) -> Expectation:
    errors_before = report.errors
    known = values.keys(*_KEYS, *values.seat_keys(game))
    fields = values.read_keys(expect, known, report, values.seat_advice(game))
    reader = _Reader(game, report)
    found = [check for key, field in fields.items() for check in reader.read(key, field)]
    for seat in range(game.players):
        for key, field in seat_fields(fields, seat, _SEAT_KEYS, report).items():
            if key == "tokens":
                found += reader.amounts(field, f"seat {seat} tokens", partial(holdings.tokens_of, seat=seat))
            elif key == "happened":
                found += reader.happened(field, seat)
            else:
                found.append(reader.check(field, f"seat {seat} {key}", reader.pile(field, _area(seat, key))))
    if not found and report.errors == errors_before:
        hint = 'Say what should be true, such as "ap: 1" or "ready: [Gadget]".'
        report.error("expects-nothing", expect.key, "This expects nothing", hint)
    found.sort(key=lambda check: check.line)
    return Expectation(report.line_of(expect.key), tuple(found), any(key in fields for key in _QUESTION_KEYS))


def _area(seat: int, key: str) -> checks.Pile:
    if key == "sees":
        return checks.known_to(seat)
    return lambda state: state.position()["players"][seat].get(holdings.position_key(key), ())


def _seats(seats: list[int] | tuple[int, ...]) -> str:
    return shown([f"seat {seat}" for seat in sorted(seats)]) if seats else "nobody"


def _of_outcome(name: str, show: Callable[[tuple[int, ...]], str]) -> Callable[[State007], str]:
    return lambda state: show(getattr(state.outcome, name)) if state.outcome else _NOT_OVER


class _Reader(NamedTuple):
    game: Game007
    report: Report

    def check(self, field: Field, subject: str, test: Test) -> Check:
        return Check(self.report.line_of(field.key), subject, test)

    def read(self, key: str, field: Field) -> Iterator[Check]:
        if key == "line" and isinstance(field.value, Fields):
            for slot, each in values.read_slots(field, self.game, self.report).items():
                yield self.check(each, f"slot {slot}", self.slot(each, slot))
        elif key == "counters":
            for name, each in holdings.by_card(field, self.game, self.report):
                yield from self.amounts(each, f"counters on {name}", partial(holdings.counters_on, card=name))
        elif key in holdings.UNDER_KEYS:
            for name, each in holdings.by_card(field, self.game, self.report):
                pile = partial(holdings.cards_under, host=name, key=key)
                yield self.check(each, f"{key} {name}", self.pile(each, pile))
        elif key == "can":
            for node in values.read_texts(field, self.report):
                yield self.check(field, quoted(node.value), checks.is_open(node.value))
        elif key == "cannot":
            for node, reason in self.refused(field):
                yield Check(
                    self.report.line_of(node), quoted(node.value), checks.is_refused(node.value, reason)
                )
        elif test := self.of_table(key, field) or self.of_play(key, field) or self.of_outcome(key, field):
            yield self.check(field, key, test)

    def amounts(self, field: Field, subject: str, find: Callable[..., int]) -> Iterator[Check]:
        for name, number in holdings.read_amounts(field, self.game, self.report).items():
            named = f"{subject} ({name})" if name else subject
            yield self.check(field, named, checks.equals(number, partial(find, name=name)))

    def happened(self, field: Field, seat: int) -> Iterator[Check]:
        for name, each, counts in history.read_happened(field, self.game, self.report):
            find = partial(history.counts_of, card=name, seat=seat)
            yield self.check(each, f"what {name} counts for seat {seat}", checks.numbers(counts, find))

    def of_table(self, key: str, field: Field) -> Test | None:
        match key:
            case "at pawn":
                return self.slot(field, None)
            case "line":
                return self.pile(field, lambda state: state.line, checks.without_first)
            case "deck":
                return self.pile(field, lambda state: state.position()["deck"], checks.without_last)
            case "discard" | "removed":
                return self.pile(field, lambda state: state.position().get(key, ()))
            case "pawn" | "ap" | "deck size":
                low, high = (1, settings_of(self.game).line) if key == "pawn" else (0, _BIG)
                number = values.read_number(field, low, high, self.report)
                return checks.equals(number, lambda state: getattr(state, key.replace(" ", "_")))
            case "turn":
                seat = values.read_seat(field, self.game, self.report)
                return checks.equals(_seats([seat]), lambda state: _seats([state.turn]))
        return None

    def of_play(self, key: str, field: Field) -> Test | None:
        match key:
            case "asked":
                return checks.equals(
                    self.seats(field), lambda state: _seats(state.actors if state.choice else ())
                )
            case "question":
                return checks.says(self.words(field), lambda state: state.choice)
            case "answers":
                return checks.offers([node.value for node in values.read_texts(field, self.report)])
            case "log" if phrases := values.read_texts(field, self.report):
                return checks.tells([node.value for node in phrases])
        return None

    def of_outcome(self, key: str, field: Field) -> Test | None:
        match key:
            case "game over":
                wanted = YES if self.words(field) and read_yes_no(field, self.report) else NO
                return checks.equals(wanted, lambda state: YES if state.outcome else NO)
            case "ending":
                return checks.says(self.words(field), lambda state: state.outcome and state.outcome.reason)
            case "winners" | "minor winners":
                return checks.equals(self.seats(field), _of_outcome(key.replace(" ", "_"), _seats))
            case "scores":
                return checks.equals(self.scores(field), lambda state: shown(state.scores))
            case "seduction scores":
                return checks.equals(self.scores(field), _of_outcome("seduction", shown))
        return None

    def words(self, field: Field) -> str:
        node = values.read_words(field, self.report)
        return node.value if node else ""

    def seats(self, field: Field) -> str:
        named = [] if _is_word(field, "nobody") else values.items(field)
        return _seats([values.read_seat(item, self.game, self.report) for item in named])

    def scores(self, field: Field) -> str:
        numbers = [values.read_number(item, -_BIG, _BIG, self.report) for item in values.items(field)]
        if len(numbers) != self.game.players:
            message = f"There are {self.game.players} players, and this has {counted(len(numbers), 'number')}"
            self.report.error("wrong-kind", field.key, message, "List one for each seat, as in [3, 0].")
        return shown(numbers)

    def slot(self, field: Field, slot: int | None) -> Test:
        """With no `slot`, the pawn's."""
        is_empty = _is_word(field, checks.EMPTY)
        name = checks.EMPTY if is_empty else values.read_card(field, self.game, self.report)
        return checks.equals(name, lambda state: checks.card_at(state, slot or state.pawn))

    def pile(self, field: Field, pile: checks.Pile, trim: checks.Trim | None = None) -> Test:
        if isinstance(field.value, Text) and (number := _SO_MANY.fullmatch(name_key(field.value.value))):
            return checks.holds_so_many(int(number[1]), pile)
        return checks.contains(values.read_card_list(field, self.game, self.report), pile, trim)

    def refused(self, field: Field) -> Iterator[tuple[Text, str]]:
        """Actions, each alone or as `action: reason`."""
        for item in values.items(field):
            if isinstance(item.value, Fields):
                for action, why in item.value.pairs:
                    reason = read_text(Field(action, why), self.report)
                    yield self.possible(action), reason.value if reason else ""
            elif node := values.read_words(item, self.report):
                yield self.possible(node), ""

    def possible(self, action: Text) -> Text:
        """A misspelt action is always refused, so expecting that would test nothing."""
        text = name_key(action.value)
        if text in _PLAIN_ACTIONS or re.fullmatch(rf"((slot|seat|option|{FACE_DOWN_CARD}) )?[0-9]+", text):
            return action
        bare = re.sub(r" #[0-9]+$| \([^()]*\)$", "", text)
        names = (name for each in (text, bare) for name in (each, re.sub("^(use|activate) ", "", each)))
        if not any(values.find_card(name, self.game) for name in names):
            known = [*_PLAIN_ACTIONS, *self.game.cards, *(f"use {name}" for name in self.game.cards)]
            hint = suggestion(text, known, 'Write an action, such as "activate", or an answer.')
            self.report.error("unknown-action", action, f"{quoted(action.value)} is never an action", hint)
        return action


def _is_word(field: Field, word: str) -> bool:
    return isinstance(field.value, Text) and name_key(field.value.value) == word
