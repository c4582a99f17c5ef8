"""Playing a scenario through."""

from typing import NamedTuple

from cardrules.core.errors import IllegalActionError
from cardrules.core.text import nearest
from cardrules.decks.diagnostics import quoted
from cardrules.mission import State007
from cardrules.scenarios.checks import Moment, waiting_question
from cardrules.scenarios.expecting import Expectation
from cardrules.scenarios.reading import Scenario


class Failure(NamedTuple):
    line: int
    subject: str
    expected: str
    found: str


class Result(NamedTuple):
    """`story` is each action that was taken, with its lines of the log. With no `failures`, it passed."""

    failures: list[Failure]
    story: list[tuple[str, list[str]]]


def run_scenario(scenario: Scenario) -> Result:
    """Stops at the first step that fails, since all that follows would rest on it."""
    state, result = scenario.start, Result([], [])
    log: list[str] = []
    for step in scenario.steps:
        if isinstance(step, Expectation):
            result.failures.extend(_unmet(step, Moment(state, log)))
        else:
            try:
                state, events = state.step(step.text)
            except IllegalActionError as error:
                why = _why(error, step.text, state)
                result.failures.append(Failure(step.line, quoted(step.text), "allowed", why))
            else:
                result.story.append((step.text, [str(event) for event in events]))
                log += result.story[-1][1]
        if result.failures:
            return result
    if not isinstance(last := scenario.steps[-1], Expectation):
        result.failures.extend(_unmet(Expectation(last.line, (), False), Moment(state, log)))
    return result


def _why(error: IllegalActionError, text: str, state: State007) -> str:
    near = nearest(text[:300], map(str, state.legal_actions()))
    is_slip = near and error.code in ("unknown-action", "no-such-ability", "not-an-answer")
    return f"refused: {error}" + (f'. Did you mean "{near}"?' if is_slip else "")


def _unmet(expectation: Expectation, moment: Moment) -> list[Failure]:
    # In the middle of an effect the piles are half changed, and comparing them would only mislead.
    if moment.state.choice and not expectation.awaits_question:
        return [Failure(expectation.line, "a question is waiting", "none", waiting_question(moment.state))]
    differences = ((check, check.test(moment)) for check in expectation.checks)
    return [Failure(check.line, check.subject, *differs) for check, differs in differences if differs]
