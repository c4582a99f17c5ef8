"""What a deck shows and never plays: its credits, printed words and pictures."""

import pickle
from pathlib import Path

import pytest

from cardrules.decks import PictureError, deck_to_data, load_deck, make_deck, picture_path
from tests.decks.samples import one_card

ABOUT = "author: Ann\nversion: 1.10\ndescription: Boats\nback: art/back.png\n"


def test_shown_keys_are_read_and_neither_compared_nor_saved(save):
    deck = load_deck(save(ABOUT + one_card("printed: Keeps watch", "art: art/a.png"), "mine/deck.yaml"))
    assert (deck.author, deck.version, deck.description, deck.back) == (
        "Ann",
        "1.10",
        "Boats",
        "art/back.png",
    )
    assert (deck.cards[0].printed, deck.cards[0].art) == ("Keeps watch", "art/a.png")
    assert deck.folder == Path("mine").absolute()
    plain = load_deck(save(one_card()))
    assert deck == plain
    assert deck_to_data(deck) == deck_to_data(plain)


@pytest.fixture
def folder(save):
    save("x", "secret.png")
    save("x", "mine/art/dice.png")
    Path("mine/out.png").symlink_to("../secret.png")
    Path("mine/up").symlink_to("..")
    Path("mine/in.png").symlink_to("art/dice.png")
    Path("mine/loop").symlink_to("loop")
    return Path("mine").resolve()


@pytest.mark.parametrize("written", ["art/dice.png", "art\\dice.png", "./art/../art/dice.png", "in.png"])
def test_a_picture_is_found(folder, written):
    assert picture_path(folder, written) == folder / "art/dice.png"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        *(
            ("picture-outside", path)
            for path in ("../secret.png", "..\\secret.png", "out.png", "up/secret.png")
        ),
        *(
            ("picture-outside", path)
            for path in ("/a.png", "C:\\a.png", "\\\\pc\\a\\b.png", "https://a.test/b")
        ),
        *(("picture-missing", path) for path in ("art", "", "a\0.png", "x" * 400, "loop", "no/dice.png")),
    ],
)
def test_a_picture_is_refused(folder, code, written):
    with pytest.raises(PictureError) as error:
        picture_path(folder, written)
    assert pickle.loads(pickle.dumps(error.value)).code == code


def test_a_loop_of_links_is_no_way_out(folder):
    with pytest.raises(PictureError):
        picture_path(folder, "loop/../out.png")


@pytest.mark.parametrize("written", ["art/Dice.png", "art/dice.jpg", "art/dice", "art/dise.png"])
def test_a_near_miss_is_named(folder, written):
    with pytest.raises(PictureError, match=r'Did you mean "art/dice\.png"'):
        picture_path(folder, written)


@pytest.mark.parametrize(
    ("notes", "printed", "differs"),
    [
        ("WA gain 1 AP", "Dig in for a bonus AP", False),
        ("WA gain 1 AP", "When activated, gain one AP.", False),
        ("WA gain 1 AP", "Feeling lucky? Gain 1 AP.", False),
        ("WA gain 1 AP. Cannot be stolen", "Nailed down. Cannot be stolen", False),
        ("WA gain 1 AP", "Gain 2 AP", True),
        ("WA gain 1 AP", "Lose 1 AP", True),
        ("WA gain 1 AP", "Feeling lucky? Gain 2 AP.", True),
        ("WA put Enemy OTL into your DP", "Sly! Put a Trap OTL into your DP", True),
        ("WA gain 1 AP. Cannot be stolen", "Cannot be stolen", True),
        ("", "Old pal. Cannot be stolen", True),
        ("DL = 3. WA gain 1 AP", "When activated, gain 1 AP", False),
        ("DL = 3. WA gain 1 AP", "Danger Level 4. When activated, gain 1 AP", True),
    ],
)
def test_printed_words_are_compared_with_the_notes(notes, printed, differs):
    card = {"name": "Mole", "type": "V" if "DL" in notes else "A", "notes": notes, "printed": printed}
    assert [d.code for d in make_deck({"name": "X", "cards": [card]}).warnings] == [
        "printed-differs"
    ] * differs


def test_pictures_are_looked_for_only_where_there_is_a_folder(folder):
    text = "back: out.png\n" + one_card("art: art/dice.png")
    assert make_deck(text).warnings == ()
    assert [(d.code, d.line) for d in make_deck(text, folder=folder).warnings] == [("picture-outside", 1)]
