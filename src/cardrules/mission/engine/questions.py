"""Asking a player. A question with one possible answer is not asked."""

from collections.abc import Callable, Mapping, Sequence

from cardrules.mission.engine.run import ActionRun, Answered, Endless, Step
from cardrules.mission.model.actions import (
    DONE,
    NO,
    YES,
    Action007,
    Asking,
    choice_of,
    option_answers,
    slot_answers,
    word_answers,
)
from cardrules.mission.model.limits import MAX_QUESTIONS
from cardrules.mission.text.answers import card_answers, distinct

Prompt = Callable[[], str]  # called only if the question is put


class Question(Exception):
    """Not an error: the action needs an answer. It holds the choice, its answers and where to resume."""


def ask(
    run: ActionRun,
    seat: int,
    kind: Asking,
    count: int,
    worded: Callable[[], tuple[str, tuple[Action007, ...]]],
    source: int | None,
    step: Step | None = None,
    cards: Sequence[int] = (),
) -> int:
    """The number of the answer, out of `count`. `worded` gives the prompt and the answers.

    With `step`, the action goes on from there when the answer comes, and is not run again from its start.
    """
    if count == 1:
        return 0
    if run.trace is None and (index := _recall(run, count)) is not None:
        return index
    prompt, answers = worded()
    return _put(run, seat, kind, prompt, answers, source, step, cards)


def _recall(run: ActionRun, count: int) -> int | None:
    """The number of the answer, if it has been given."""
    asked = run.asked
    if asked == len(run.answers):
        return None
    run.asked = asked + 1
    if run.log is not None and run.trace is None:
        run.log.clear()  # the caller has seen all that came before this answer
    return run.answers[asked] % count


def _put(
    run: ActionRun,
    seat: int,
    kind: Asking,
    prompt: str,
    answers: tuple[Action007, ...],
    source: int | None,
    step: Step | None,
    cards: Sequence[int],
) -> int:
    """Stop the action with the question. A traced run comes here for answers that it has, too."""
    asked = run.asked
    if run.trace is not None and (index := _recall(run, len(answers))) is not None:
        picked = [*distinct(run.table, cards), None][index] if cards else None
        given = Answered(
            asked, answers[index], index, len(answers), tuple(cards), picked, run.picks_are_secret
        )
        run.trace.append(given)
        return index
    if asked >= MAX_QUESTIONS:
        raise Endless
    resume = run.checkpoint if step is None or run.running else (None, asked, run.drawn, step)
    asker = None if source is None else run.table.catalog.compiled[source].label
    raise Question(choice_of(seat, prompt, asker, kind), answers, resume)


def ask_word(
    run: ActionRun, seat: int, kind: Asking, words: tuple[str, ...], prompt: Prompt, source: int
) -> int:
    return ask(run, seat, kind, len(words), lambda: (prompt(), word_answers(seat, words)), source)


def ask_yes(run: ActionRun, seat: int, prompt: Prompt, source: int) -> bool:
    return ask_word(run, seat, "yes or no", (YES, NO), prompt, source) == 0


def ask_number(
    run: ActionRun, seat: int, numbers: range, prompt: Prompt, source: int, none: str = "0"
) -> int:
    """0, which is worded as `none`, or one of `numbers`."""
    index = ask_word(run, seat, "number", (none, *map(str, numbers)), prompt, source)
    return numbers[index - 1] if index else 0


def ask_seat(run: ActionRun, seat: int, among: list[int], source: int) -> int:
    if len(among) == 1:
        return among[0]
    among = sorted(among)
    words = tuple(f"seat {each}" for each in among)
    return among[ask_word(run, seat, "seat", words, lambda: "Choose a player", source)]


def ask_slot(
    run: ActionRun, seat: int, slots: Sequence[int], prompt: str, source: int, step: Step | None = None
) -> int:
    return slots[
        ask(run, seat, "slot", len(slots), lambda: (prompt, slot_answers(seat, slots)), source, step)
    ]


def ask_option(
    run: ActionRun, seat: int, options: Callable[[], Mapping[int, str]], count: int, source: int
) -> int:
    """The place of one of `count` options, each worded under its number in the note."""
    return ask(run, seat, "option", count, lambda: option_answers(seat, options()), source)


def ask_card(
    run: ActionRun,
    seat: int,
    cards: Sequence[int],
    prompt: Prompt,
    source: int | None,
    step: Step | None = None,
) -> int:
    """One of the cards. Copies that are alike and lie together are one answer."""
    table = run.table
    options = distinct(table, cards) if table.catalog.copied else cards
    if len(options) == 1:
        return options[0]
    if run.trace is None and (index := _recall(run, len(options))) is not None:
        return options[index]
    return options[_put(run, seat, "card", prompt(), card_answers(table, seat, options), source, step, cards)]


def ask_card_or_stop(
    run: ActionRun, seat: int, cards: Sequence[int], prompt: Prompt, source: int
) -> int | None:
    options = distinct(run.table, cards)

    def worded() -> tuple[str, tuple[Action007, ...]]:
        return prompt(), card_answers(run.table, seat, options) + word_answers(seat, (DONE,))

    index = ask(run, seat, "card", len(options) + 1, worded, source, None, cards)
    return options[index] if index < len(options) else None
