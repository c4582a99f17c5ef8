import pytest
import yaml
from PIL import Image

from cardrules.cli.main import main


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def deck_file(tmp_path):
    """Writes a deck of these cards, which are Allies unless they say otherwise, and returns its name."""

    def write(*cards, name="Harbour Lights", file="deck.yaml", **keys):
        deck = {"name": name, **keys, "cards": [{"type": "Ally", **card} for card in cards]}
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(yaml.safe_dump(deck, allow_unicode=True), encoding="utf-8")
        return file

    return write


@pytest.fixture
def image_file(tmp_path):
    """Writes an image of one color, and returns its name."""

    def write(name, color, size=(400, 560)):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", size, color).save(tmp_path / name)
        return name

    return write


@pytest.fixture
def run(capsys):
    """Runs `cardrules print`, and returns its status, output and errors."""

    def command(*words):
        try:
            status = main(["print", *words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return command
