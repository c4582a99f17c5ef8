"""The standard streams, whichever the command: in CI, closed, and on Windows."""

import errno
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardrules import make_deck
from cardrules.cli.main import main
from cardrules.cli.streams import safe_streams
from cardrules.core.text import command_line

NAMES = ["::error::x", "a ##[error]x"]
CARDS = [{"name": name, "type": "Ally", "copies": 30, "flavor": name} for name in NAMES]
COMMAND = re.compile(r"^\s*::|##\[", re.MULTILINE)


@pytest.fixture(autouse=True)
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.yaml").write_text(json.dumps({"name": "::error::Шпион", "cards": CARDS}))


def program(*words, **options):
    command = [sys.executable, "-m", "cardrules", *words]
    return subprocess.run(command, stderr=subprocess.PIPE, check=False, **options)


def test_a_name_is_never_a_command_to_a_ci_runner(capsys):
    main(["explain", "deck.yaml"])
    main(["simulate", "--games", "1", "--deck", "deck.yaml", "--deck", "dr-no", "--record", "game.json"])
    main(["replay", "game.json"])
    said = "".join(capsys.readouterr())
    assert said.count("error::x") > 5 and "[error]x" in said
    assert not COMMAND.search(said)


def test_a_command_is_not_made_of_several_writes(capsys):
    with safe_streams():
        sys.stdout.writelines("  ::a b::c ###[d\r\t:::e")
    assert capsys.readouterr().out == "  : :a b::c ### [d\r\t: ::e"


def test_json_and_yaml_keep_their_values(capsys):
    Path("list.csv").write_text("Name,Type\n" + "".join(f"{name},Ally\n" for name in NAMES))
    main(["import", "list.csv"])
    text = capsys.readouterr().out
    assert [card.name for card in make_deck(text).cards] == NAMES
    Path("bad.yaml").write_text(text.replace("Ally", "Villain"))
    main(["validate", "--format", "json", "bad.yaml"])
    report = capsys.readouterr().out
    assert [found["card"] for found in json.loads(report)["diagnostics"]] == NAMES
    assert not COMMAND.search(text + report)


@pytest.mark.parametrize("stream", ["stdin", "stdout", "stderr"])
@pytest.mark.parametrize(
    "line", ["validate --suggest typo.yaml", "explain typo.yaml", "explain nowhere.yaml"]
)
def test_a_closed_stream(monkeypatch, stream, line):
    Path("typo.yaml").write_text("name: X\ncards: [{name: C, type: A, notes: WA put Ally OTL IRYA}]")
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys, stream, None)
    assert main(line.split()) == 1


def test_a_pipe_that_nobody_reads():
    reader, writer = os.pipe()
    os.close(reader)
    done = program("explain", "deck.yaml", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_windows_tells_of_a_closed_pipe_in_its_own_way(monkeypatch, capsys):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    assert main(["validate", "deck.yaml"]) == 1
    assert capsys.readouterr().err == ""


def test_a_pipe_gets_utf_8(monkeypatch):
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    main(["explain", "deck.yaml"])
    assert "Шпион" in pipe.buffer.getvalue().decode()


def test_windows_has_its_colours_turned_on(monkeypatch):
    calls = []
    monkeypatch.setitem(
        sys.modules, "colorama", SimpleNamespace(just_fix_windows_console=lambda: calls.append(1))
    )
    monkeypatch.setattr(sys, "platform", "win32")
    with safe_streams():
        assert calls == [1]


@pytest.mark.parametrize(
    ("platform", "typed"), [("linux", r"play 'my\a b.json' 'a&b'"), ("win32", r'play "my\a b.json" "a&b"')]
)
def test_a_command_is_quoted_for_its_shell(monkeypatch, platform, typed):
    monkeypatch.setattr(sys, "platform", platform)
    assert command_line("play", "my\\a b.json", "a&b") == typed
