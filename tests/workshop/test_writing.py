"""Write, and the promise that nothing is lost."""

import base64
import io

import openpyxl
import pytest
from PIL import Image

import cardrules
from tests.workshop.shop import DECK

MASTER = {"index": 0, "name": "Master"}


def set_notes(shop, notes, was="DL = 2", status=200, **options):
    return shop.post("set", status, card=MASTER, changes={"notes": notes}, was={"notes": was}, **options)


def names(deck):
    return [card["values"]["name"] for card in deck["cards"]]


def test_a_card_with_an_error_is_saved_as_typed(shop, file):
    deck = set_notes(shop, "DL = 2. WA gian 1 AP")["deck"]
    assert file.read_text() == DECK.replace("DL = 2", "DL = 2. WA gian 1 AP")
    assert [problem["severity"] for problem in deck["cards"][0]["problems"]] == ["error"]
    assert (deck["mix"]["cards"], deck["mix"]["danger_supply"], deck["mix"]["dl_demand"]) == (13, 5, 0)
    assert [path.name for path in file.parent.iterdir()] == ["deck.yaml"]


def test_a_note_is_read_with_the_names_of_its_own_deck(shop):
    found = shop.post(
        "read", text="WA put Lookout OTL IYRA and gian 1 AP", type="Trap", name="Net", suggest=True
    )
    assert "Lookout" in found["suggestions"][0]["reading"][0]
    assert "gain 1 AP" in found["suggestions"][0]["text"]
    assert "Lookout" in [each["text"] for each in shop.post("complete", text="WA put Looko")["completions"]]


@pytest.mark.parametrize("name", ["", "x" * 300, "bell\a"])
def test_a_card_with_no_proper_name_does_not_stop_the_reading(shop, name):
    shop.post("set", card=MASTER, changes={"name": name}, was={"name": "Master"})
    for own in (name, "Net"):
        assert shop.post("read", text="WA gain 1 AP", name=own)["reading"]
        assert shop.post("complete", text="WA ga", name=own)["completions"]


def test_only_the_tests_of_a_deck_are_left_off_the_list(shop, folder):
    for name in ("deck-tests.yaml", "my-tests.yaml"):
        (folder / name).touch()
    assert shop.get("folder")["files"] == ["deck.yaml", "my-tests.yaml"]


def test_after_a_whole_word_the_next_ones_are_offered(shop):
    answer = shop.post("complete", text="WA put")
    assert all(
        "WA put" + each["text"] in each["example"] and each["start"] == 6 for each in answer["completions"]
    )
    assert [span["role"] for span in answer["spans"][:2]] == ["trigger", "verb"]


def test_a_change_on_disk_is_picked_up_and_kept(shop, file):
    revision = shop.deck["revision"]
    assert shop.get("deck", have=revision) == {}
    moved = DECK.replace("cards:\n", "cards:\n  - {name: New, type: Ally}\n")
    file.write_text(moved)
    assert names(shop.get("deck", have=revision)["deck"])[0] == "New"
    assert set_notes(shop, "DL = 3")["index"] == 1
    assert file.read_text() == moved.replace("DL = 2", "DL = 3")


@pytest.mark.parametrize(
    ("theirs", "answer"),
    [(("DL = 2", "DL = 5"), {"theirs": {"notes": "DL = 5"}}), (("Master", "Boss"), {"gone": True})],
)
def test_a_change_to_the_same_text_is_a_conflict(shop, file, theirs, answer):
    revision, seen = shop.deck["revision"], shop.deck["cards"][0]["values"]
    file.write_text(DECK.replace(*theirs))
    assert answer.items() <= set_notes(shop, "DL = 3", status=409).items()
    shop.post("delete", 409, card=MASTER, was=seen)
    shop.post("rewrite", 409, text=DECK, revision=revision)
    assert file.read_text() == DECK.replace(*theirs)


def test_a_change_on_disk_during_a_save_is_not_overwritten(shop, file, monkeypatch):
    store = shop.server._editor._desk.store
    assert shop.deck
    check = store._checker.check
    monkeypatch.setattr(store._checker, "check", lambda draft: file.write_text("theirs") and check(draft))
    set_notes(shop, "DL = 3", status=409)
    assert file.read_text() == "theirs"


def test_an_edit_never_lands_in_a_deck_opened_since(shop, folder):
    (folder / "other.yaml").write_text(DECK)
    shop.post("open", name="other.yaml")
    set_notes(shop, "DL = 3", status=409)
    assert (folder / "other.yaml").read_text() == DECK


def test_undo_and_redo_restore_the_very_bytes(shop, file):
    set_notes(shop, "DL = ")
    set_notes(shop, "DL = 3", was="DL =")
    typed = file.read_bytes()
    set_notes(shop, "DL = 4", was="DL = 3", isApart=True)
    copied = shop.post("add", card=MASTER, values=shop.deck["cards"][0]["values"])["deck"]
    assert names(copied) == ["Master", "Master 2", "Lookout", "Net"]
    shop.post("delete", card=MASTER, was=copied["cards"][0]["values"])
    for _ in range(3):
        shop.post("undo")
    assert file.read_bytes() == typed
    assert not shop.post("undo")["deck"]["canUndo"]
    assert file.read_text() == DECK
    shop.post("redo")
    assert file.read_bytes() == typed


def test_undo_stops_at_a_change_made_on_disk(shop, file):
    set_notes(shop, "DL = 3")
    file.write_text(DECK + "# theirs\n")
    shop.post("undo")
    assert file.read_text() == DECK + "# theirs\n"


def test_a_file_keeps_its_encoding_and_line_endings(shop, file):
    file.write_bytes(DECK.replace("\n", "\r\n").encode("utf-16"))
    set_notes(shop, "DL = 3")
    text = shop.get("text", file="deck.yaml")
    shop.post("rewrite", text=DECK.replace("DL = 2", "DL = 3") + "# é\n", revision=text["revision"])
    assert file.read_bytes() == (DECK.replace("DL = 2", "DL = 3") + "# é\n").replace("\n", "\r\n").encode(
        "utf-16"
    )


def test_broken_yaml_is_mended_from_the_page(shop, file):
    file.write_text(DECK.replace("DL = 2", "Beware: DL = 2"))
    assert not shop.deck["isReadable"] and shop.deck["problems"][0]["line"] == 6
    assert names(shop.post("fix")["deck"]) == ["Master", "Lookout", "Net"]


def test_a_file_that_has_gone_is_written_back_only_when_asked(shop, file):
    assert shop.deck
    file.unlink()
    set_notes(shop, "DL = 3", status=409)
    assert shop.deck["isMissing"] and not file.exists()
    shop.post("restore")
    assert file.read_text() == DECK


@pytest.mark.parametrize(
    "rows",
    ["Type\tName\tEffect\nGadget\tHook\tWA gain 1 AP\nSpell\tOdd\t", "Hook\tG\tWA gain 1 AP\nOdd\tSpell\n"],
)
def test_pasted_rows_become_cards_and_a_bad_one_is_kept(shop, file, rows):
    answer = shop.post("paste", text=rows)
    assert [card["values"] for card in answer["deck"]["cards"][answer["index"] :]] == [
        {"name": "Hook", "type": "Gadget", "notes": "WA gain 1 AP"},
        {"name": "Odd", "type": "Spell"},
    ]
    assert file.read_text().startswith(DECK)


def test_a_column_that_is_left_out_is_named(shop):
    rows = "Name\tType\tStatus\nHook\tG\tdraft"
    taken = shop.ask("POST", "take", {"name": "list.tsv"}, content=rows).json()
    for answer in (taken, shop.post("paste", file="list.yaml", text=rows)):
        assert ["Status" in note for note in answer["notes"]] == [True]


def test_art_is_checked_kept_and_printed(shop, folder):
    def upload(content):
        return shop.ask("POST", "art", {"file": "deck.yaml", "name": "Master"}, content=content)

    picture = io.BytesIO()
    Image.new("RGB", (600, 400), "#00ff00").save(picture, "PNG")
    assert upload(b"<svg/>").status_code == 400
    assert [upload(picture.getvalue()).json()["path"] for _ in range(2)] == [
        "art/master.png",
        "art/master-2.png",
    ]
    shop.post("set", card=MASTER, changes={"art": "art/master.png"})
    card = Image.open(io.BytesIO(base64.b64decode(shop.post("picture", card=MASTER)["png"]))).convert("RGB")
    red, green, _ = card.getpixel((card.width // 2, card.height // 3))
    assert green > 240 > 20 > red


@pytest.mark.parametrize("name", ["cards.csv", "cards.txt", "cards.xlsx", "cards.xlsm"])
def test_a_spreadsheet_is_followed_and_never_written(serve, folder, name):
    def save(*rows):
        rows = [("Name", "Type", "Notes"), *rows]
        if name.endswith(("csv", "txt")):
            return (folder / name).write_text("\n".join(map(",".join, rows)))
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        return book.save(folder / name)

    save(("Master", "V", "DL = 2"))
    shop = serve(folder / name)
    assert (shop.deck["kind"], names(shop.deck)) == ("card list", ["Master"])
    save(("Master", "V", "DL = 2"), ("Hook", "G", "WA gian 1 AP"))
    saved, deck = (folder / name).read_bytes(), shop.deck
    assert deck["cards"][1]["problems"]
    set_notes(shop, "DL = 3", status=403, file=name)
    shop.post("add", 403, file=name)
    shop.post("rewrite", 403, file=name, text="x", revision=deck["revision"])
    shop.post("start", **{"from": "own"})
    assert (shop.deck["kind"], names(shop.deck)) == ("deck file", ["Master", "Hook"])
    assert (folder / name).read_bytes() == saved


def test_a_new_deck_never_replaces_a_file(serve, folder):
    shop = serve(folder)
    assert shop.deck is None
    for origin in ("example", "blank", "dr-no"):
        shop.post("start", name="Mine", **{"from": origin})
    shop.ask("POST", "take", {"name": "mine.csv"}, content=b"Name,Type\nHook,G").raise_for_status()
    assert shop.get("folder")["files"] == ["mine-2.yaml", "mine-3.yaml", "mine-4.yaml", "mine.yaml"]
    assert cardrules.validate(folder) == ()
