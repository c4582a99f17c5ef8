"""The command itself."""

import signal
import subprocess
import sys

import pytest

from cardrules.workshop.server import LOOPBACK


def test_the_command_prints_its_address_first(shop, file):
    words = ["workshop", str(file), "--port", "0", "--no-browser", "--share", "--share-address", LOOPBACK]
    with subprocess.Popen(
        [sys.executable, "-m", "cardrules", *words], stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            first, second = run.stdout.readline(), run.stdout.readline()
            assert "<title>cardrules workshop" in shop.http.get(first.split()[-1]).text
            assert "plain HTTP" in second
        finally:
            run.terminate()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_ends_it_quietly_in_the_middle_of_a_run(shop, file):
    command = [sys.executable, "-m", "cardrules", "workshop", str(file), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        try:
            origin, query = run.stdout.readline().split()[-1].split("/?")
            balance = f"{origin}/api/runs/balance?{query}"
            shop.http.post(
                balance, json={"file": "deck.yaml", "decks": ["own"], "players": 2}
            ).raise_for_status()
            run.send_signal(signal.SIGINT)
            assert (run.communicate(timeout=120)[1], run.returncode) == ("", 0)
        finally:
            run.kill()
