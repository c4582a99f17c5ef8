import pytest

from cardrules import load_deck
from tests.play.tables import DECK


@pytest.fixture(scope="session")
def deck(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "test.yaml"
    path.write_text(DECK)
    return load_deck(path)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
