import pytest

from tests.workshop.shop import DECK, Shop


@pytest.fixture
def folder(tmp_path):
    """The deck's folder. It has a parent of its own, where nothing may be touched."""
    (tmp_path / "decks").mkdir()
    return tmp_path / "decks"


@pytest.fixture
def file(folder):
    (folder / "deck.yaml").write_text(DECK)
    return folder / "deck.yaml"


@pytest.fixture
def serve():
    shops = []

    def start(deck, **options):
        shops.append(Shop(deck, **options))
        return shops[-1]

    yield start
    for shop in shops:
        shop.close()


@pytest.fixture
def shop(serve, file):
    return serve(file)
