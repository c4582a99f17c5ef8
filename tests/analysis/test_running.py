import multiprocessing
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count

import pytest

from cardrules import Game007, JamesBond, Record, simulate
from cardrules.analysis import study
from cardrules.analysis.playing.rounds import Rounds
from cardrules.analysis.workers import pool
from cardrules.analysis.workers.running import Runner
from cardrules.core.events import Event
from tests.analysis.decks import deck_of, game_with

GAME = game_with(("Tip", "Ally", "WA gain 1 point"))
SCRIPT = """\
import multiprocessing, cardrules
multiprocessing.set_start_method({method!r}, force=True)
if {guard}:
    print("played", cardrules.simulate(cardrules.JamesBond(), 2, jobs=2).to_dict()["run"]["played"])
"""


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


class Sleeper:
    def __init__(self, seed):
        pass

    def choose(self, view):
        time.sleep(600)


def test_one_seed_gives_one_report_on_any_workers():
    alone = simulate(GAME, 12, seed=5).to_json()
    assert simulate(GAME, 12, seed=5, jobs=3).to_json() == alone
    with ThreadPoolExecutor(2) as threads:
        assert simulate(GAME, 12, seed=5, executor=threads).to_json() == alone
    assert quickly(5, seed=5).to_dict()["cards"] != quickly(5, seed=6).to_dict()["cards"]


def test_the_default_run_is_sized_by_its_work(monkeypatch):
    monkeypatch.setattr(study, "_WORK", 25_000)
    report = quickly(None)
    played = report.to_dict()["run"]["played"]
    assert 40 < played < 500
    assert report.to_json() == quickly(played).to_json()


@pytest.mark.parametrize(
    ("error", "reason"),
    [(KeyboardInterrupt(), "interrupted"), (BrokenProcessPool("gone"), "a worker failed")],
)
def test_a_run_that_stops_keeps_the_figures_of_a_shorter_one(error, reason):
    report = quickly(10**9, executor=Inline(error, after=13))
    stopped, short = report.to_dict(), quickly(13).to_dict()
    assert (stopped["cards"], stopped["games"]) == (short["cards"], short["games"])
    assert f"after 13 of 1,000,000,000 deals: {reason}" in report.findings[0].text


def test_only_a_few_batches_are_out_at_once():
    executor = Inline(KeyboardInterrupt())
    quickly(10**9, executor=executor, jobs=2)
    assert executor.sent == 6


def test_a_run_that_stops_at_once_still_reports():
    report = quickly(10, against=GAME, executor=Inline(KeyboardInterrupt()))
    assert "after 0 of 10" in str(report)
    assert "after 0 of 10" in report.to_html()


def test_progress_rises_to_one():
    shares = []
    quickly(6, progress=shares.append)
    assert (shares, len(shares), shares[-1]) == (sorted(shares), 7, 1)
    assert shares[0] > 0


def test_a_caller_can_stop_a_run():
    shares = []
    run = quickly(1000, progress=shares.append, stop=lambda: len(shares) >= 3).to_dict()["run"]
    assert (run["played"], run["stopped"], run["failed"]) == (3, "interrupted", 0)


def test_a_run_stops_in_the_middle_of_a_game():
    run = simulate(Game007(), 5, bots="search", stop=lambda: True).to_dict()["run"]
    assert (run["played"], run["stopped"], run["failed"]) == (0, "interrupted", 0)


@pytest.mark.parametrize("game", [GAME, JamesBond()])
def test_a_run_stops_while_its_workers_start(game, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    assert simulate(game, 50, jobs=2, stop=lambda: True).to_dict()["run"]["stopped"] == "interrupted"
    monkeypatch.setattr(pool, "_start", interrupted)
    assert "after 0 of 50 deals: interrupted" in str(simulate(game, 50, jobs=2))


def test_a_stop_does_not_wait_for_busy_workers():
    before, looks = multiprocessing.active_children(), count()
    report = simulate(GAME, 50, bots=Sleeper, jobs=2, stop=lambda: next(looks) > 5)
    assert report.to_dict()["run"]["stopped"] == "interrupted"
    assert set(multiprocessing.active_children()) <= set(before)


def run_script(folder, method, guard):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"there is no {method} here")
    (folder / "script.py").write_text(SCRIPT.format(method=method, guard=guard))
    return subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_a_script_with_no_guard_is_told_so_once(method, tmp_path):
    done = run_script(tmp_path, method, "True")
    assert (done.returncode, done.stdout, done.stderr.count("Traceback")) == (1, "", 1)
    assert 'call simulate under `if __name__ == "__main__":`' in done.stderr


@pytest.mark.parametrize(("method", "guard"), [("spawn", "__name__ == '__main__'"), ("fork", "True")])
def test_a_script_runs_once(method, guard, tmp_path):
    done = run_script(tmp_path, method, guard)
    assert (done.stdout, done.stderr) == ("played 2\n", "")


@pytest.mark.skipif(multiprocessing.get_all_start_methods()[0] != "fork", reason="the pool does not fork")
def test_no_thread_of_ours_runs_while_the_pool_forks(monkeypatch):
    before, fork, threads = set(threading.enumerate()), os.fork, []
    monkeypatch.setattr(os, "fork", lambda: threads.append(set(threading.enumerate()) - before) or fork())
    for _ in range(2):
        simulate(JamesBond(), 2, jobs=2, progress=True)
    assert threads == [set()] * 4


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        on_windows = pool.pool_size(200)
        patch.setattr(sys, "platform", "linux")
        assert (on_windows, pool.pool_size(200)) == (61, 200)


def test_a_game_that_fails_is_reported_with_a_record_that_fails_again(monkeypatch):
    def broken(*_, **__):
        raise ZeroDivisionError("planted")

    # Not one of the engine's functions: compiled code calls those directly, past any patch.
    monkeypatch.setattr(Event, "__init__", broken)
    run = quickly(5).to_dict()["run"]
    assert (run["failed"], len(run["failures"])) == (5, 3)
    assert run["failures"][0]["reason"] == "ZeroDivisionError: planted"
    with pytest.raises(ZeroDivisionError):
        Record.loads(run["failures"][0]["record"]).last_state()


def test_a_game_that_meets_a_bound_is_reported():
    game = game_with(*[("Loop", "Special", "WA shuffle the discard into the deck")] * 30)
    failure = simulate(game, 1, bots="random").to_dict()["run"]["failures"][0]
    assert Record.loads(failure["record"]).last_state().outcome.reason in failure["reason"]


def test_a_game_that_stalls_without_the_idle_rule_is_reported():
    walls = deck_of(*((f"Wall {number}", "Villain", "DL = 50") for number in range(60)))
    run = simulate(Game007([walls], players=2, idle_rounds=None), 1).to_dict()["run"]
    assert "No card had left the Line for 20 rounds" in run["failures"][0]["reason"]


def test_a_pile_round_that_does_not_finish_is_reported():
    tally = Runner().total(Rounds(JamesBond(), 0, max_steps=10), range(2))
    assert tally["run", "failed"] == 2
    assert Record.loads(tally.failures[0].record).last_state().outcome is None


def test_the_progress_bar_goes_to_standard_error(capsys):
    quickly(5, progress=True)
    printed = capsys.readouterr()
    assert (printed.out, "0/5" in printed.err) == ("", True)
