from concurrent.futures import Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest

from cardrules import Game007, JamesBond, Record, simulate
from cardrules.analysis import running
from cardrules.analysis.experiments import PileExperiment
from cardrules.mission.engine import zones
from tests.analysis.decks import deck_of, game_with

GAME = game_with()


def quickly(games, **options):
    return simulate(GAME, games, bots="random", **options)


class Inline(Executor):
    """Runs tasks as they are sent, and fails from one of them on."""

    def __init__(self, error=None, after=0):
        self.error, self.after, self.sent = error, after, 0

    def submit(self, task, *args):
        future, self.sent = Future(), self.sent + 1
        if self.error and self.sent > self.after:
            future.set_exception(self.error)
        else:
            future.set_result(task(*args))
        return future


def test_one_seed_gives_one_report_on_any_workers():
    alone = simulate(GAME, 12, seed=5).to_json()
    assert simulate(GAME, 12, seed=5, jobs=3).to_json() == alone
    with ThreadPoolExecutor(2) as threads:
        assert simulate(GAME, 12, seed=5, executor=threads).to_json() == alone
    assert quickly(5, seed=5).to_dict()["cards"] != quickly(5, seed=6).to_dict()["cards"]


@pytest.mark.parametrize(
    ("error", "reason"),
    [(KeyboardInterrupt(), "interrupted"), (BrokenProcessPool("gone"), "a worker failed")],
)
def test_a_run_that_stops_keeps_the_figures_of_a_shorter_one(error, reason):
    report = quickly(10**9, executor=Inline(error, after=2))
    stopped, short = report.to_dict(), quickly(10).to_dict()
    assert (stopped["cards"], stopped["games"]) == (short["cards"], short["games"])
    assert f"after 10 of 1,000,000,000 deals: {reason}" in report.findings[0].text


def test_only_a_few_batches_are_out_at_once():
    executor = Inline(KeyboardInterrupt())
    quickly(10**9, executor=executor, jobs=2)
    assert executor.sent == 8


def test_a_run_that_stops_at_once_still_reports():
    report = quickly(10, against=GAME, executor=Inline(KeyboardInterrupt()))
    assert "after 0 of 10" in str(report)
    assert "after 0 of 10" in report.to_html()


def test_a_game_that_fails_is_reported_with_a_record_that_fails_again(monkeypatch):
    def broken(*_):
        raise ZeroDivisionError("planted")

    monkeypatch.setattr(zones, "tell", broken)
    run = quickly(5).to_dict()["run"]
    assert (run["failed"], len(run["failures"])) == (5, 3)
    assert run["failures"][0]["reason"] == "ZeroDivisionError: planted"
    with pytest.raises(ZeroDivisionError):
        Record.loads(run["failures"][0]["record"]).last_state()


def test_a_game_that_meets_a_bound_is_reported():
    game = game_with(*((f"Loop {n}", "Special", "WA shuffle the discard into the deck") for n in range(30)))
    failure = simulate(game, 1, bots="random").to_dict()["run"]["failures"][0]
    assert Record.loads(failure["record"]).last_state().outcome.reason in failure["reason"]


def test_a_game_that_stalls_without_the_idle_rule_is_reported():
    walls = deck_of(*((f"Wall {number}", "Villain", "DL = 50") for number in range(60)))
    run = simulate(Game007([walls], players=2, idle_rounds=None), 1).to_dict()["run"]
    assert "No card had left the Line for 20 rounds" in run["failures"][0]["reason"]


def test_a_pile_round_that_does_not_finish_is_reported():
    tally, _ = running.run(PileExperiment(JamesBond(), 0, max_steps=10), 2, None, None, False)
    assert tally["run", "failed"] == 2
    assert Record.loads(tally.failures[0].record).last_state().outcome is None


def test_the_progress_bar_goes_to_standard_error(capsys):
    quickly(5, progress=True)
    printed = capsys.readouterr()
    assert (printed.out, "0/5" in printed.err) == ("", True)
