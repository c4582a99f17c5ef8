"""Comparing what a scenario expects with what came about. Each check gives None, or how they differ."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardrules.core.text import counted, listed, name_key
from cardrules.mission import State007
from cardrules.mission.game import settings_of
from cardrules.scenarios.blanks import filler_name
from cardrules.scenarios.holdings import listing

EMPTY = "empty"  # a slot with no card, once the deck has run out


class Moment(NamedTuple):
    """A state, and the log of the scenario so far."""

    state: State007
    log: Sequence[str]


class Difference(NamedTuple):
    expected: str
    found: str


Test = Callable[[Moment], Difference | None]
Pile = Callable[[State007], Sequence[str]]
Trim = Callable[[list[str], str], list[str]]  # drops the filler that pads an ordered pile


def shown(names: Sequence[object]) -> str:
    return ", ".join(map(str, names)) or "none"


def equals(wanted: object, find: Callable[[State007], object]) -> Test:
    """Compares the two values as text."""

    def test(moment: Moment) -> Difference | None:
        found = str(find(moment.state))
        return None if found == str(wanted) else Difference(str(wanted), found)

    return test


def numbers(wanted: Sequence[int], find: Callable[[State007], Sequence[int]]) -> Test:
    return equals(shown(wanted), lambda state: shown(find(state)))


def says(words: str, find: Callable[[State007], object]) -> Test:
    def test(moment: Moment) -> Difference | None:
        found = find(moment.state)
        if found is not None and name_key(words) in name_key(str(found)):
            return None
        return Difference(f'the words "{words}"', "none" if found is None else str(found))

    return test


def holds_so_many(number: int, pile: Pile) -> Test:
    def test(moment: Moment) -> Difference | None:
        found = pile(moment.state)
        if len(found) == number:
            return None
        return Difference(counted(number, "card"), f"{counted(len(found), 'card')} ({shown(found)})")

    return test


def contains(wanted: list[str], pile: Pile, trim: Trim | None = None) -> Test:
    """Compares a pile, less its blanks unless `wanted` names any. With `trim`, the order counts too."""

    def test(moment: Moment) -> Difference | None:
        filler, expected, found = filler_name(moment.state.game), wanted, list(pile(moment.state))
        if filler not in wanted:
            found = [name for name in found if name != filler]
        elif trim:
            expected, found = trim(wanted, filler), trim(found, filler)
        return None if trim and expected == found else _compare(expected, found, ordered=bool(trim))

    return test


def without_last(names: list[str], filler: str) -> list[str]:
    kept = max((place for place, name in enumerate(names, 1) if name != filler), default=0)
    return names[:kept]


def without_first(names: list[str], filler: str) -> list[str]:
    return without_last(names[::-1], filler)[::-1]


def _compare(wanted: list[str], found: list[str], ordered: bool = False) -> Difference | None:
    missing, extra = _without(wanted, found), _without(found, wanted)
    if not (missing or extra or ordered):
        return None
    notes = [f"{word}: {shown(names)}" for word, names in (("missing", missing), ("extra", extra)) if names]
    detail = f" ({'; '.join(notes) or 'in another order'})" if wanted and found else ""
    return Difference(shown(wanted), shown(found) + detail)


def _without(names: list[str], others: list[str]) -> list[str]:
    spelling = {name_key(name): name for name in names}
    left = Counter(map(name_key, names)) - Counter(map(name_key, others))
    return [spelling[key] for key in left.elements()]


def card_at(state: State007, slot: int) -> str:
    end = settings_of(state.game).line
    return (*[EMPTY] * end, *state.line)[slot - end - 1]


def known_to(seat: int) -> Pile:
    """The cards of the deck whose place the seat knows, from the top down; and then the face-down ones."""

    def pile(state: State007) -> list[str]:
        position = state.position()
        names: dict[object, str] = {card.reference: card.name for card in listing(position, state.game)}
        names.update(enumerate(position["deck"], 1))
        return [names[place] for place in position["players"][seat].get("seen", ())]

    return pile


def is_open(action: str) -> Test:
    def test(moment: Moment) -> Difference | None:
        refusal = moment.state.refusal(action)
        return Difference("allowed", f"refused: {refusal.message}") if refusal else None

    return test


def is_refused(action: str, reason: str) -> Test:
    """`reason` is the refusal's code, or words from its message."""

    def test(moment: Moment) -> Difference | None:
        refusal = moment.state.refusal(action)
        if refusal and (reason == refusal.code or name_key(reason) in name_key(refusal.message)):
            return None
        expected = f"refused: {reason}" if reason else "refused"
        return Difference(expected, f"refused: {refusal.message}" if refusal else "allowed")

    return test


def offers(answers: list[str]) -> Test:
    def test(moment: Moment) -> Difference | None:
        if moment.state.choice is None:
            return Difference(shown(answers), "no question is waiting")
        return _compare(answers, [str(answer) for answer in moment.state.legal_actions()])

    return test


def tells(phrases: list[str]) -> Test:
    """Each phrase is in a line of the log, and the lines are in this order."""

    def test(moment: Moment) -> Difference | None:
        lines = map(name_key, moment.log)
        for index, phrase in enumerate(phrases):
            if not any(name_key(phrase) in line for line in lines):
                after = f' after "{phrases[index - 1]}"' if index else ""
                return Difference(f'a line with "{phrase}"{after}', "no such line")
        return None

    return test


def waiting_question(state: State007) -> str:
    answers = listed((f'"{answer}"' for answer in state.legal_actions()), "or")
    return f"Seat {state.actors[0]} is asked: {state.choice}. Answer {answers}"
