import os
import signal
import socket
from concurrent.futures import Executor

import pytest

from cardrules import Game007, simulate
from cardrules.analysis.workers import cluster
from cardrules.cli.main import main

distributed = pytest.importorskip("distributed")


class LosesAWorker(Executor):
    """Kills one of the cluster's workers once the run is well under way."""

    def __init__(self, client):
        self.executor, self.sent = client.get_executor(pure=False), 0
        self.victim = min(client.run(os.getpid).values())

    def submit(self, *task):
        self.sent += 1
        if self.sent == 25:
            os.kill(self.victim, signal.SIGKILL)
        return self.executor.submit(*task)


@pytest.fixture(scope="module")
def address():
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, processes=True, host="127.0.0.1", dashboard_address=None
    ) as workers:
        yield workers.scheduler_address


def test_the_command_runs_on_a_scheduler(address, capsys):
    words = ["simulate", "--games", "10", "--bot", "random", "--format", "json"]
    assert main([*words, "--scheduler", address]) == 0
    assert capsys.readouterr().out == simulate(Game007(), 10, bots="random").to_json() + "\n"


def test_workers_need_no_deck_file_and_one_may_be_lost(address, tmp_path):
    path = tmp_path / "gone.yaml"
    path.write_text("name: Gone\ncards:\n  - {name: Tip, type: Ally, notes: WA gain 1 AP}\n")
    game = Game007([path], players=2)
    path.unlink()
    with distributed.Client(address) as client:
        executor = LosesAWorker(client)
        report = simulate(game, 40, bots="random", executor=executor, jobs=2)
        assert executor.victim not in client.run(os.getpid, on_error="ignore").values()
    assert report.to_json() == simulate(game, 40, bots="random").to_json()


def test_an_address_with_no_scheduler_is_a_plain_error(capsys, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert main(["simulate", "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"]) == 1
    assert "No Dask scheduler answers" in capsys.readouterr().err
