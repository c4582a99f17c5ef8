"""Try, Balance and Print."""

import io
import json
import zipfile

import pypdf

from cardrules.cli.main import main
from cardrules.workshop import limits
from tests.workshop.shop import DECK, until

GAME = {"decks": ["own"], "players": 2}


def test_a_trial_is_played_out_and_kept_as_a_test_that_passes(shop, folder, capsys):
    trial = shop.post("try", name="Lookout")
    with shop.seat(trial["link"]) as seat:
        assert seat.play("end turn")["you"] == 1
        seat.send(back=0)
        seat.wait(lambda news: news["step"] == 0)
        for step in trial["steps"]:
            seat.play(step)
        assert "look" in [event["kind"] for event in seat.news["events"]]
    shop.post("keep", link=trial["link"], name="Lookout: looks")
    tests = folder / "deck-tests.yaml"
    tests.write_text(f"# Mine\n{tests.read_text()}")
    shop.post("keep", link=trial["link"], name="Once more")
    assert tests.read_text().startswith("# Mine\n")
    assert main(["test", str(tests)]) == 0
    assert "2 passed" in capsys.readouterr().out


def test_a_test_is_not_kept_in_a_file_that_is_something_else(shop, folder):
    (folder / "deck-tests.yaml").write_text(DECK)
    trial = shop.post("try", name="Lookout")
    with shop.seat(trial["link"]) as seat:
        seat.play("activate")
    shop.post("keep", 400, link=trial["link"], name="Looks")
    assert (folder / "deck-tests.yaml").read_text() == DECK


def test_a_balance_run_leaves_the_page_free_and_stops_with_its_figures(shop):
    shop.post("runs/balance", games=limits.MAX_GAMES, **GAME)
    shop.post("runs/balance", 409, **GAME)
    until(lambda: shop.get("runs/balance")["done"])
    assert shop.post("read", text="WA gain 1 AP")["reading"]
    assert shop.get("runs/balance")["isRunning"]
    shop.post("runs/balance/stop")
    result = shop.finish("balance")["result"]
    assert result["report"]["run"]["stopped"]
    assert all(card["verdict"] for card in result["report"]["cards"])
    assert "Lookout" in shop.ask("GET", "runs/balance/file").text


def test_the_pdf_and_the_tabletop_files_leave_out_a_card_with_an_error(shop, file):
    file.write_text(DECK + "  - {name: Unfinished, type: Plot}\n")
    shop.post("runs/print", **{"as": "pdf"})
    assert shop.finish("print")["result"]["name"] == "harbour.pdf"
    pages = pypdf.PdfReader(io.BytesIO(shop.ask("GET", "runs/print/file").content)).pages
    text = "".join(page.extract_text() for page in pages)
    assert "Lookout" in text and "Unfinished" not in text

    shop.post("runs/print", imagesAt="https://example.org/cards", **{"as": "tabletop"})
    shop.finish("print")
    archive = zipfile.ZipFile(io.BytesIO(shop.ask("GET", "runs/print/file").content))
    saved = json.loads(archive.read(archive.namelist()[0]))
    assert "https://example.org/cards/" in json.dumps(saved["ObjectStates"])


def test_printing_can_be_stopped(shop, file):
    file.write_text(DECK + "".join(f"  - {{name: Extra {number}, type: Ally}}\n" for number in range(300)))
    shop.post("runs/print", **{"as": "png"})
    shop.post("runs/print/stop")
    status = shop.finish("print")
    assert (status["result"], status["error"]) == (None, "")
