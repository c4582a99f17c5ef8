import pytest

from cardrules.cli.main import main


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a file into an empty current folder, and returns its name."""
    monkeypatch.chdir(tmp_path)

    def write(content, name="deck.yaml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


@pytest.fixture
def run(capsys):
    """Runs a command, and returns its status, output and errors."""

    def command(*words):
        status = main(words)
        return status, *capsys.readouterr()

    return command
