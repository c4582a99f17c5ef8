"""Run scenario files, or folders of them, and show what differed from what each scenario expects.

Exit status: 0 if every scenario passes, 1 if one fails, a file has an error, or there is nothing to run.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from itertools import groupby

from cardrules.cli.diagnostic_text import render, tally
from cardrules.cli.terminal import styled
from cardrules.core.text import counted, printable
from cardrules.decks.diagnostics import DeckError, Diagnostic, clipped, has_errors
from cardrules.scenarios.finding import is_deck_file, scenario_files
from cardrules.scenarios.reading import ScenarioFile, read_scenarios
from cardrules.scenarios.running import Result, run_scenario

EXAMPLES = ["cardrules test my-scenarios.yaml", "cardrules test --verbose decks"]

_LAST_ACTIONS = 12  # shown after a failure


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a scenario file, or a folder of them")
    parser.add_argument("--verbose", action="store_true", help="show every scenario, with its whole log")


def run(args: argparse.Namespace) -> int:
    passed = failed = 0
    problems: list[Diagnostic] = []
    for file in _files(args.paths):
        problems += file.diagnostics
        for _, diagnostics in groupby(file.diagnostics, key=lambda found: found.path):
            print(render(list(diagnostics)), end="")
        for scenario in file.scenarios:
            result = run_scenario(scenario)
            failed += bool(result.failures)
            passed += not result.failures
            if result.failures or args.verbose:
                verdict = styled("failed", "red", "bold") if result.failures else styled("passed", "green")
                place = styled(_shown(f"{file.path}:{scenario.line}:"), "bold")
                print(place, verdict, _shown(clipped(scenario.name, 200)))
                print(*map(_shown, _details(result, args.verbose)), "", sep="\n", flush=True)
    aside = f" The files have {tally(problems)}." if problems else ""
    print(f"Ran {counted(passed + failed, 'scenario')}: {passed:,} passed, {failed:,} failed.{aside}")
    return int(bool(failed) or not passed or has_errors(problems))


def _files(paths: list[str]) -> Iterator[ScenarioFile]:
    """Each file once. A folder with no scenario file comes as a file with that error."""
    seen: set[str] = set()
    for path in paths:
        try:
            for file in scenario_files(path):
                # A shell pattern names decks along with the scenario files.
                if is_deck_file(file):
                    print(
                        f"{_shown(file)}: skipped a deck; check it with cardrules validate", file=sys.stderr
                    )
                elif (real := os.path.realpath(file)) not in seen:
                    seen.add(real)
                    yield read_scenarios(file)
        except DeckError as error:
            yield ScenarioFile(path, (), error.diagnostics)


def _details(result: Result, in_full: bool) -> Iterator[str]:
    for failure in result.failures:
        yield f"  line {failure.line}: {failure.subject}"
        yield f"    expected: {clipped(failure.expected, 600)}"
        yield f"    found:    {clipped(failure.found, 600)}"
    story = result.story if in_full else result.story[-_LAST_ACTIONS:]
    if story:
        yield "  What happened" + (":" if story == result.story else f" in the last {len(story)} actions:")
    for action, lines in story:
        yield f"    > {action}"
        yield from (f"      {line}" for line in lines)


def _shown(text: str) -> str:
    """One line that cannot steer a terminal."""
    return printable(text).replace("\n", " ")
