import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from cardrules import CardRulesError, printing
from cardrules.printing.saved_object import image_address, sheet_grid


def objects(printout):
    return json.loads(next(iter(printout.files.values())))["ObjectStates"]


def slot(printout, card):
    """The image that the game would cut out for a card."""
    number, place = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image = Image.open(io.BytesIO(printout.files[sheet["FaceURL"]]))
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(place, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_each_card_points_at_its_own_face_across_sheets(deck_file, image_file):
    colors = {f"Card {n}": (n * 3, 250 - n * 3, n % 2 * 200) for n in range(70)}
    cards = [
        {"name": name, "art": image_file(f"{name}.png", color, (20, 12))} for name, color in colors.items()
    ]
    cards[3]["copies"] = 4
    made = printing.tabletop(deck_file(*cards), references=0)
    (deck,) = objects(made)
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert (len(deck["DeckIDs"]), len(set(deck["DeckIDs"])), list(deck["CustomDeck"])) == (73, 70, ["1", "2"])
    for card in deck["ContainedObjects"][::9]:
        face = slot(made, card)
        assert face.getpixel((face.width // 2, face.height // 3)) == pytest.approx(
            colors[card["Nickname"]], abs=3
        )


@pytest.mark.parametrize("slots", range(2, 71))
def test_a_sheet_is_within_the_games_limits(slots):
    across, down, (width, height) = sheet_grid(slots)
    assert across * down >= slots and 2 <= across <= 10 and 2 <= down <= 7
    assert max(across * width, down * height) <= 4096 and width >= 409
    assert width / height == pytest.approx(63 / 88, abs=0.002)


def test_cards_carry_their_names_and_rules_as_plain_text(deck_file):
    boss = {"name": "[b]Boss", "type": "Villain", "notes": "DL = 3. WA gain 1 AP", "copies": 2}
    deck, references = objects(printing.tabletop(deck_file(boss, author="Ann")))
    assert (deck["Name"], deck["Nickname"], deck["Description"]) == ("Deck", "Harbour Lights", "By Ann")
    assert [(card["Nickname"], card["Description"]) for card in deck["ContainedObjects"]] == [
        ("(b)Boss", "Villain, DL 3\nWhen activated, gain 1 AP.")
    ] * 2
    assert [card["Nickname"] for card in references["ContainedObjects"]] == ["Reference", "About this set"]
    assert (deck["Transform"]["rotZ"], references["Transform"]["rotZ"]) == (180, 0)


def test_a_single_card_is_no_deck_and_its_files_zip(deck_file):
    made = printing.tabletop(deck_file({"name": "Alone"}), references=0)
    assert [each["Name"] for each in objects(made)] == ["Card"]
    names = ["harbour-lights.json", "harbour-lights-back.jpg", "harbour-lights-faces-1.jpg"]
    assert zipfile.ZipFile(io.BytesIO(made.data)).namelist() == list(made.files) == names


def test_each_deck_keeps_its_back(deck_file, image_file):
    decks = [
        deck_file({"name": c}, file=f"{c}.yaml", back=image_file(f"{c}.png", c)) for c in ("red", "blue")
    ]
    made = printing.tabletop(decks, references=0)
    backs = [made.files[sheet["BackURL"]] for sheet in objects(made)[0]["CustomDeck"].values()]
    colors = [Image.open(io.BytesIO(back)).getpixel((9, 9)) for back in backs]
    assert colors == [pytest.approx((255, 0, 0), abs=3), pytest.approx((0, 0, 255), abs=3)]


def test_the_command_points_at_the_files_that_it_writes(run, deck_file):
    assert run(deck_file({"name": "Mole", "copies": 2}), "-o", "my table/new", "--as", "tabletop")[0] == 0
    (sheet,) = json.loads(Path("my table/new/harbour-lights.json").read_bytes())["ObjectStates"][0][
        "CustomDeck"
    ].values()
    for key, name in (("FaceURL", "faces-1"), ("BackURL", "back")):
        file = Path(f"my table/new/harbour-lights-{name}.jpg").resolve(strict=True)
        assert sheet[key] == f"file:///{file.as_posix().removeprefix('/')}"


def test_a_hosted_image_gets_a_new_address_when_it_changes():
    one, same, other = (
        image_address("https://example.org/cards/", "a.jpg", data) for data in (b"1", b"1", b"2")
    )
    assert one.startswith("https://example.org/cards/a.jpg?v=") and one == same != other


@pytest.mark.parametrize("folder", [r"C:\My Cards", "file:///C:/My Cards/"])
def test_the_images_may_be_bound_for_another_system(folder):
    assert image_address(folder, "a.jpg", b"") == "file:///C:/My Cards/a.jpg"


def test_an_address_with_half_an_emoji_is_refused():
    with pytest.raises(CardRulesError, match="broken character"):
        printing.tabletop(["basic"], images_at="https://example.org/\ud83d")
