"""Finding a few actions after which a game differs from one in which the card lacks a rule."""

import reprlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import attrs

from cardrules.core.errors import PositionError, SetupError, require_type
from cardrules.core.text import name_key
from cardrules.decks import Card, Deck
from cardrules.decks.reading.fields import Field
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.reader import read_yaml
from cardrules.decks.yaml.writing import DATA, document
from cardrules.mission import Action007, Game007, State007
from cardrules.mission.game import game_with, settings_of
from cardrules.mission.model.actions import DONE, YES, basics
from cardrules.notes import Note, ast
from cardrules.notes.default_zones import as_played
from cardrules.scenarios.blanks import blank_deck
from cardrules.scenarios.given import read_given
from cardrules.scenarios.trying.tables import Given, Tables
from cardrules.scenarios.trying.writing import expectable, scenario_text

_END_TURN = basics(0).end_turn.text
_MOST_TABLES = 60
_DEEPER_TABLES = 4  # so many are searched three moves deep, if no table will do with two
_SEEDS = range(12)  # for a rule that flips a coin or rolls a die


class Trial(NamedTuple):
    """A table for two players, on which to try a card.

    Attributes:
        start: The table.
        steps: The texts of the actions and answers that show the rule at work. There are none if it shows on
            the table as it stands, as a ban does.
        is_found: False if the card has no rule, or none of the tables that were tried shows it at work.
        given: The table as a scenario's `given`.
        seed: The scenario's `seed`.
    """

    start: State007
    steps: tuple[str, ...]
    is_found: bool
    given: Given
    seed: int = 0

    def scenario(self, name: str, actions: Sequence[str], deck_path: str) -> str:
        """One item for a file's `scenarios`, which expects what these actions bring about.

        `deck_path` is from the folder of that file. Raises `IllegalActionError` if an action is not open.
        """
        heading = {"name": name, "decks": [deck_path]} | ({"seed": self.seed} if self.seed else {})
        return scenario_text(heading | {"given": self.given}, self.start, actions)


def try_card(deck: Deck, name: str, variant: int = 0) -> Trial:
    """A table on which a card's rule fires. The same arguments give the same table.

    `variant` counts through the card's rules, and then through other tables for each.
    """
    require_type("A card's name", name, str)
    require_type("variant", variant, int)
    game = Game007([deck, blank_deck()], 2)
    card = next((each for each in game.decks[1].cards if name_key(each.name) == name_key(name)), None)
    if card is None:
        raise SetupError(f"{game.decks[1].name} has no card named {reprlib.repr(name)}")
    compiled = next(each for each in game._catalog.by_label.values() if each.card == card)
    played = as_played(card.note.rules, card.type)
    numbers = [n for n, rule in enumerate(card.note.rules) if not isinstance(rule, ast.DangerLevel)]
    skipped, number = (variant // len(numbers), numbers[variant % len(numbers)]) if numbers else (0, None)
    rule = ast.Triggered(ast.ACTIVATED, ast.NOTHING) if number is None else played[number]
    tables = list(islice(_different(Tables(game, compiled, rule)), _MOST_TABLES))
    if number is not None:
        search = _Search(game, _without_rule(game, card, number), compiled.label, rule)
        if found := list(islice(search.trials(tables), skipped % _MOST_TABLES + 1)):
            return found[skipped % len(found)]
    tables.append({"at pawn": compiled.label})
    return next(Trial(start, (), False, given) for given in tables if (start := _staged(game, given, 0)))


def _different(tables: Tables) -> Iterator[Given]:
    seen = set()
    for given in tables:
        if repr(given) not in seen:
            seen.add(repr(given))
            yield given


def _without_rule(game: Game007, card: Card, number: int) -> Game007:
    """The whole card stays in the game under another name, so that the same positions can be staged."""
    rules = tuple(rule for n, rule in enumerate(card.note.rules) if n != number)
    lesser = attrs.evolve(card, note=Note(rules), flavor=f"{card.flavor} (less a rule)")
    decks = [Deck(d.name, tuple(lesser if each == card else each for each in d.cards)) for d in game.decks]
    whole = attrs.evolve(card, name=f"{card.name} (with every rule)")
    return game_with([*decks, Deck("Spare", (whole,))], settings_of(game))


def _staged(game: Game007, given: Given, seed: int) -> State007 | None:
    """By way of YAML, so that a scenario with this `given` starts from the very same state."""
    report = Report(Source(DATA, document({"given": given})))
    root = read_yaml(report)
    assert isinstance(root, Fields)
    return read_given(Field(*root.pairs[0]), game, seed, report)


class _Line(NamedTuple):
    """The same moves, played in the game and in its twin."""

    state: State007
    twin: State007
    steps: tuple[str, ...]


class _Search:
    def __init__(self, game: Game007, twin: Game007, label: str, rule: ast.Rule) -> None:
        self._game, self._twin, self._label = game, twin, label
        is_by_luck = ast.contains(rule, ast.Flow.FLIP_COIN, ast.Flow.ROLL_DIE)
        self._seeds = _SEEDS if is_by_luck else _SEEDS[:1]

    def trials(self, tables: list[Given]) -> Iterator[Trial]:
        for depth, some in ((2, tables), (3, tables[:_DEEPER_TABLES])):
            is_found = False
            for given, seed in ((given, seed) for given in some for seed in self._seeds):
                start = _staged(self._game, given, seed)
                if start and (steps := self._steps(start, seed, depth)) is not None:
                    is_found = True
                    yield Trial(start, steps, True, given, seed)
            if is_found:
                return

    def _steps(self, start: State007, seed: int, depth: int) -> tuple[str, ...] | None:
        """The fewest moves, up to `depth`, after which the two games differ."""
        try:
            lines = [_Line(start, self._twin.stage(start.position(), seed), ())]
        except PositionError:
            return None
        if start.scores != lines[0].twin.scores:
            return ()
        for _ in range(depth):
            following = []
            for line in lines:
                if any(line.state.refusal(action.text) for action in line.twin.legal_actions()):
                    return line.steps
                for after in self._next(line):
                    if expectable(after.state) != expectable(after.twin):
                        return after.steps
                    following.append(after)
            lines = following
        return None

    def _next(self, line: _Line) -> Iterator[_Line]:
        """Each action with its answers. Passing until one's next turn counts as one move too."""
        actions = sorted(line.state.legal_actions(), key=lambda action: action.kind in ("move", "end turn"))
        moves: list[tuple[str, ...]] = [(action.text,) for action in actions]
        for move in (*moves, (_END_TURN, _END_TURN)) if moves else ():
            state, steps = self._played(line.state, move, True)
            yield _Line(state, self._played(line.twin, move, True)[0], line.steps + steps)
            if len(steps) > len(move):
                state, steps = self._played(line.state, move, False)
                yield _Line(state, self._played(line.twin, move, False)[0], line.steps + steps)

    def _played(
        self, state: State007, move: Sequence[str], is_first_way: bool
    ) -> tuple[State007, tuple[str, ...]]:
        """An action that is not open is left out. Questions get answers that make something happen.

        The first way picks the card on trial, or else the first answer. The other picks the last but that.
        """

        def rank(answer: Action007) -> tuple[bool, bool, bool]:
            is_on_trial = answer.card == self._label
            return answer.text not in (YES, "1"), answer.text == DONE, is_on_trial != is_first_way

        steps = []
        for text in move:
            if state.refusal(text) is None:
                state = state.apply(text)
                steps.append(text)
            while state.choice:
                steps.append(min(state.legal_actions()[:: 1 if is_first_way else -1], key=rank).text)
                state = state.apply(steps[-1])
        return state, tuple(steps)
