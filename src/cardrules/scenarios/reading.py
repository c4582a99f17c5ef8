"""A scenario file, read into scenarios that are ready to run, and diagnostics."""

from typing import NamedTuple

from cardrules.core.errors import SetupError
from cardrules.decks import DeckError, Diagnostic
from cardrules.decks.checks.entries import CARD_KEYS
from cardrules.decks.diagnostics import TABLE_ONLY, quoted
from cardrules.decks.reading.decoding import read_source
from cardrules.decks.reading.fields import Field, key_word, one_line, read_fields, whole_number, wrong_kind
from cardrules.decks.reading.nodes import Fields, Items, Node, Text
from cardrules.decks.reading.report import Report
from cardrules.decks.yaml.reader import read_yaml
from cardrules.mission import Game007, State007
from cardrules.mission.model.limits import MAX_PLAYERS
from cardrules.scenarios.casting import Casting, SetUp
from cardrules.scenarios.expecting import Expectation, read_expectation
from cardrules.scenarios.given import TABLE_KEYS, cards_in, read_given
from cardrules.scenarios.values import items, keys, read_keys, read_number, read_words

FORMAT = 1
MAX_SCENARIOS = 1_000  # in one file

_SET_UP_KEYS = ("decks", "cards", "basic", "house rules")
_FILE_KEYS = keys("format", *_SET_UP_KEYS, "scenarios")
_KEYS = keys("name", *_SET_UP_KEYS, "players", "seed", "idle rounds", "given", "do", "expect")
_ADVICE = {
    **dict.fromkeys(keys(*TABLE_KEYS), 'This key goes under "given" or "expect". Indent it further.'),
    **dict.fromkeys(("position", "setup", "start"), 'Did you mean "given"?'),
    **dict.fromkeys(("actions", "steps", "when", "play"), 'Did you mean "do"?'),
    **dict.fromkeys(("then", "result"), 'Did you mean "expect"?'),
}
_EXAMPLE = 'A scenario begins with "- name: ...", and has "given", "do" and "expect" lined up with "name".'


class Action(NamedTuple):
    """An action or an answer, by its text."""

    line: int
    text: str


class Scenario(NamedTuple):
    name: str
    line: int
    start: State007
    steps: tuple[Action | Expectation, ...]


class ScenarioFile(NamedTuple):
    """The scenarios that have no error, and what is wrong with the file and with the decks it names."""

    path: str
    scenarios: tuple[Scenario, ...]
    diagnostics: tuple[Diagnostic, ...]


def read_scenarios(path: str) -> ScenarioFile:
    """Bad content never raises."""
    try:
        report = Report(read_source(path))
    except DeckError as error:
        return ScenarioFile(path, (), error.diagnostics)
    casting = Casting(report)
    scenarios: list[Scenario] = []
    try:
        set_up, nodes = _read_top(read_yaml(report, _FILE_KEYS | _KEYS | CARD_KEYS), casting)
        for node in [] if report.errors else nodes:
            if not isinstance(node, Fields):
                wrong_kind(node, "A scenario should hold keys", report, _EXAMPLE)
            elif scenario := _scenario(node, set_up, casting):
                scenarios.append(scenario)
    except DeckError:
        pass  # the report holds the reason for stopping
    return ScenarioFile(path, tuple(scenarios), (*casting.deck_problems, *report.diagnostics))


def _read_top(root: Node, casting: Casting) -> tuple[SetUp, list[Node]]:
    """The file's set-up and its scenarios."""
    report = casting.report
    if not isinstance(root, Fields):
        hint = 'It has "format: 1", then "scenarios:" with a list below it.'
        report.stop("no-scenarios", root, "This is not a scenario file", hint)
    for key, value in root.pairs:
        if key_word(key.value) == "format" and (node := read_words(Field(key, value), report)):
            _check_format(node, report)
    fields = read_fields(root, _FILE_KEYS, report)
    listing = fields.get("scenarios")
    if listing is None or not items(listing):
        report.stop(
            "no-scenarios", listing.key if listing else _start(root), "There are no scenarios", _EXAMPLE
        )
    if not isinstance(listing.value, Items):
        wrong_kind(listing.value, '"scenarios" should be a list', report, _EXAMPLE)
    nodes = [item.value for item in items(listing)]
    if len(nodes) > MAX_SCENARIOS:
        message = f"The file has more than the limit of {MAX_SCENARIOS:,} scenarios"
        report.stop("too-large", nodes[MAX_SCENARIOS], message, "Split it into smaller files.")
    return casting.set_up(fields, root), nodes


def _check_format(node: Text, report: Report) -> None:
    """A later format may have other keys, so nothing else is said of such a file."""
    if (number := whole_number(node.value)) != FORMAT:
        message = f"This file is in format {quoted(node.value)}, and this cardrules reads format {FORMAT}"
        is_later = number is not None and number > FORMAT
        hint = "Install a later version of cardrules." if is_later else f'Write "format: {FORMAT}".'
        report.stop("unknown-format", node, message, hint)


def _start(node: Fields) -> Text:
    return node.pairs[0][0] if node.pairs else Text("", node.start, node.start + 1)


def _scenario(node: Fields, set_up: SetUp, casting: Casting) -> Scenario | None:
    report, errors_before = casting.report, casting.report.errors
    fields = read_fields(node, _KEYS, report, _ADVICE)
    if "name" not in fields:
        report.error("missing-key", _start(node), "This scenario has no name", _EXAMPLE)
    name = read_words(fields["name"], report) if "name" in fields else None
    game = _game(node, fields, set_up, casting)
    if game is None:
        return None
    seed = read_number(fields["seed"], 0, 2**32, report) if "seed" in fields else 0
    given = fields.get("given") or Field(_start(node), Text("", node.start, node.start))
    start = read_given(given, game, seed, report)
    steps = _steps(fields, game, report)
    if start is None or name is None or report.errors > errors_before:
        return None
    if not any(isinstance(step, Expectation) for step in steps):
        hint = 'Add "expect:", with what should be true at the end.'
        report.error("expects-nothing", name, "This scenario expects nothing", hint)
        return None
    for card in cards_in(start):
        if card.table_only:
            report.warning(TABLE_ONLY, given.key, f"{card.name} is table-only, so here it plays as a blank")
    return Scenario(one_line(name.value), report.line_of(name), start, steps)


def _game(node: Fields, fields: dict[str, Field], of_file: SetUp, casting: Casting) -> Game007 | None:
    report, errors_before = casting.report, casting.report.errors
    set_up = casting.set_up(fields, node, of_file)
    players = read_number(fields["players"], 2, MAX_PLAYERS, report) if "players" in fields else 2
    if report.errors > errors_before:
        return None
    try:
        return casting.game(set_up, players)
    except SetupError as error:
        report.error("too-many-cards", _start(node), str(error), "Use fewer decks.")
        return None


def _steps(fields: dict[str, Field], game: Game007, report: Report) -> tuple[Action | Expectation, ...]:
    steps: list[Action | Expectation] = []
    for item in items(fields["do"]) if "do" in fields else ():
        if isinstance(item.value, Fields):
            advice = {key_word(key.value): _step_hint(key) for key, _ in item.value.pairs}
            for expect in read_keys(item, keys("expect"), report, advice).values():
                steps.append(read_expectation(expect, game, report))
        elif node := read_words(item, report):
            steps.append(Action(report.line_of(node), node.value))
    if "expect" in fields:
        steps.append(read_expectation(fields["expect"], game, report))
    return tuple(steps)


def _step_hint(key: Text) -> str:
    return (
        f'A step is an action, an answer or "expect:". If {quoted(key.value)} begins a name, quote the name.'
    )
