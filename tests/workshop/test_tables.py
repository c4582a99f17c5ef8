"""Both games, played over their connections."""

import base64
import io
import json
import shutil
import time
from pathlib import Path

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed

import cardrules
from cardrules.workshop import limits
from cardrules.workshop.folder import Folder
from cardrules.workshop.tables.files import TABLES, TableFiles
from tests.workshop.shop import DECK

FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture(autouse=True)
def as_fast_as_a_test_plays(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(10_000, 10_000))


def links(table):
    return [seat["link"] for seat in table["seats"]]


def best(news):
    texts = [action["text"] for action in news["view"]["actions"]]
    return "activate" if "activate" in texts else texts[0]


def test_each_link_gets_its_own_view_and_events_and_the_record_waits(shop):
    table = shop.deal("", "", houseRules={"line": 6, "ap": 3})
    record_address = f"/seat/{table['onlooker']}/record"
    with shop.seat(links(table)[0]) as a, shop.seat(links(table)[1]) as b, shop.seat(table["onlooker"]) as c:
        assert shop.http.get(record_address).status_code == 403
        news = a.wait()
        while not news["view"]["outcome"]:
            mover = (a, b)[news["view"]["actors"][0]]
            news = mover.play(best(mover.wait(lambda own, step=news["step"]: own["step"] == step)))
        for seat in (a, b, c):
            seat.wait(lambda news: news["view"]["outcome"])

    record = cardrules.Record.loads(shop.http.get(record_address).text)
    assert record.start.game.house_rules == {"line": 6, "ap": 3}
    states = [record.start, *(state for state, _ in record.replay())]
    assert any(event.public_text for event in record.full_log())
    for number, seat in ((0, a), (1, b), (None, c)):
        events = [event for news in seat.heard for event in news["events"]]
        assert events == [event.to_dict() for event in record.seen_by(number)]
        assert all(news["view"] == states[news["step"]].view(number).to_dict() for news in seat.heard)
        assert not any(str(secret) in json.dumps(seat.heard) for secret in (*links(table), record.seed))


def test_a_move_that_is_not_open_is_refused_with_the_reason(shop):
    table = shop.deal("", "")
    with shop.seat(links(table)[0]) as a, shop.seat(links(table)[1]) as b, shop.seat(table["onlooker"]) as c:
        mover, other = (a, b) if a.wait()["view"]["actions"] else (b, a)
        assert "to act" in other.refusal(action="end turn")
        assert "Onlookers" in c.refusal(action="end turn")
        assert "cannot leave the Line" in mover.refusal(action="move toward end")
        assert "just changed" in mover.refusal(action="end turn", step=7)
        assert "action" in mover.refusal(back=0)
        assert mover.play("end turn")["step"] == 1


def test_bots_play_to_the_end_for_an_onlooker(shop):
    with shop.seat(shop.deal("greedy", "random")["onlooker"]) as onlooker:
        onlooker.wait(lambda news: news["view"]["outcome"])
    assert shop.get("tables")["tables"][0]["isOver"]


def test_a_restart_resumes_the_game_even_if_the_deck_has_changed(serve, file):
    shop = serve(file)
    table = shop.deal("", "greedy", decks=["own", "dr-no"])
    with shop.seat(links(table)[0]) as seat:
        seat.wait(lambda news: news["view"]["actions"])
        seat.play(best(seat.news))
        before = seat.wait(lambda news: news["view"]["actions"])
    shop.close()
    file.write_text("name: Gone")
    with serve(file).seat(links(table)[0]) as seat:
        assert (seat.wait()["view"], seat.news["step"]) == (before["view"], before["step"])
        seat.play(best(seat.news))


def test_stored_tables_of_the_first_format_still_open(serve, file):
    (file.parent / TABLES).mkdir()
    for frozen in FROZEN.glob("table-*-format-1.json"):
        shutil.copy(frozen, file.parent / TABLES)
    (file.parent / TABLES / "damaged.json").write_text('{"format": "cardrules-table", "version": 1')
    shop = serve(file)
    assert len(shop.server.room.problems) == 1 and (file.parent / TABLES / "damaged.json").exists()
    for link, game in (("frozen-007-seat-0", "007"), ("frozen-james-bond-seat-0", "james-bond")):
        with shop.seat(link) as seat:
            assert (seat.wait()["game"], seat.news["step"]) == (game, 2)


def test_a_second_workshop_in_the_folder_leaves_the_firsts_tables_alone(serve, file):
    first = serve(file)
    table = first.deal("", "")
    stored = file.parent / TABLES / f"{table['id']}.json"
    before = stored.read_bytes()
    second = serve(file)
    assert second.get("tables")["tables"] == []
    assert second.server.room.problems[0].startswith("Another workshop in this folder has 1 table,")
    assert second.http.get(f"/seat/{table['onlooker']}").status_code == 404
    second.post("tables/clear", id=table["id"])
    own = second.deal("", "")
    assert stored.read_bytes() == before
    first.close()
    assert [each["id"] for each in serve(file).get("tables")["tables"]] == [table["id"]]
    second.close()
    assert [each["id"] for each in serve(file).get("tables")["tables"]] == [own["id"]]


def test_tables_made_at_one_tick_of_the_clock_get_files_of_their_own(folder, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 7)
    one, other = TableFiles(Folder(folder)), TableFiles(Folder(folder))
    assert (one.claim_new(), other.claim_new()) == ("7", "8")
    one.write("7", "kept")
    one.close()
    assert other.claim_new() == "9"
    with pytest.raises(cardrules.CardRulesError, match="not locked"):
        other.write("7", "lost")
    assert other.read("7") == b"kept"
    other.close()


def test_a_table_that_cannot_be_locked_is_played_unsaved(serve, file):
    (file.parent / TABLES / "table.lock").mkdir(parents=True)
    stored = Path(shutil.copy(FROZEN / "table-007-format-1.json", file.parent / TABLES / "table.json"))
    with serve(file).seat("frozen-007-seat-0") as seat:
        assert "cannot save" in seat.play(best(seat.wait()))["trouble"]
    assert stored.read_bytes() == (FROZEN / "table-007-format-1.json").read_bytes()


def test_a_seat_gets_the_art_of_its_game_and_no_other_file_even_after_a_restart(serve, file):
    tags = Image.Exif()
    tags[270] = "taken at home"
    Image.new("RGB", (900, 900), "red").save(file.parent / "photo.jpg", exif=tags)
    text = DECK.replace("copies: 8", "copies: 8\n    art: photo.jpg")
    file.write_text(text.replace("copies: 5", "copies: 5\n    art: deck.yaml"))
    shop = serve(file)
    link = shop.deal("", "")["onlooker"]
    shop.close()
    shop = serve(file)
    with shop.seat(link) as seat:
        assert set(seat.wait()["withArt"]) == seat.news["view"]["cards"].keys() - {"Master"}

    def art(card, link=link):
        return shop.http.get(f"/seat/{link}/art", params={"card": card})

    jpeg = base64.b64decode(art("Lookout").json()["jpeg"])
    image = Image.open(io.BytesIO(jpeg))
    assert image.getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)
    assert image.height < image.width < 600 and b"taken at home" not in jpeg
    refused = [art("Net"), art("Master"), art("photo.jpg"), art("Lookout", "no-such-link")]
    assert [answer.status_code for answer in refused] == [404] * 4
    assert "deck.yaml" not in refused[0].text


def test_a_cleared_table_closes_its_pages_and_leaves_no_file(shop, folder):
    table = shop.deal("", "")
    with shop.seat(links(table)[0]) as seat:
        seat.wait()
        shop.post("tables/clear", id=table["id"])
        with pytest.raises(ConnectionClosed, match="cleared"):
            seat.wait(lambda news: False)
    assert [path.name for path in (folder / TABLES).iterdir()] == [".gitignore"]
    assert shop.http.get(f"/seat/{links(table)[0]}").status_code == 404


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"houseRules": {"ap": 0}}, "AP of a turn"),
        ({"houseRules": {"lines": 3}}, "Did you mean line"),
        ({"seats": [{}]}, "2 to 6 seats"),
        ({"seats": [{}, {"bot": "os:system"}]}, "no bot"),
        ({"seats": [{}, {"name": "x" * 31}]}, "up to 30"),
        ({"game": "james-bond", "seats": [{}] * 5}, "2, 3 or 4"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(shop, options, words):
    assert (
        words
        in shop.post("tables", 400, **{"game": "007", "decks": ["own"], "seats": [{}, {}]} | options)["error"]
    )


def test_in_the_pile_game_the_first_to_reach_gets_the_card(shop):
    table = shop.deal("", "", game="james-bond")
    with shop.seat(links(table)[0]) as a:
        with shop.seat(links(table)[1]) as b:
            a.send(ready=True)
            assert "everyone is ready" in a.refusal(action="pick up 1")
            b.send(ready=True)
            for seat in (a, b):
                seat.wait(lambda news: news["isLive"])
                seat.send(action="pick up 1")
            mine, theirs = (seat.wait(lambda news: news["step"] == 2)["view"] for seat in (a, b))
            assert not any(f'"{card}"' in json.dumps(b.heard) for card in mine["hand"])
            a.play(f"swap {mine['hand'][0]} for {mine['middle'][0]}")
            assert "middle" in b.refusal(action=f"swap {theirs['hand'][0]} for {mine['middle'][0]}")
        assert a.wait(lambda news: not news["isLive"])["waitingFor"] == [1]


def test_the_next_deal_owes_nothing_to_the_round_whose_record_is_out(shop):
    with shop.seat(shop.deal("greedy", "greedy", game="james-bond", firstTo=2)["onlooker"]) as seat:
        seat.wait(lambda news: news["view"]["outcome"])
        play = shop.server.room.tables[0].play
        foreseeable = play.match.round_seed
        seat.send(ready=True)
        seat.wait(lambda news: news["match"]["round"] == 2)
        assert play.record.seed != foreseeable


def test_a_match_of_the_pile_game_goes_round_by_round_across_a_restart(serve, file):
    shop = serve(file)
    link = shop.deal("greedy", "greedy", game="james-bond", firstTo=2)["onlooker"]
    with shop.seat(link) as seat:
        tally = seat.wait(lambda news: news["view"]["outcome"])["match"]["tally"]
    assert cardrules.Record.loads(shop.http.get(f"/seat/{link}/record").text).last_state().outcome
    shop.close()
    with serve(file).seat(link) as seat:
        assert seat.wait()["match"]["tally"] == tally
        while not seat.news["match"]["winners"]:
            played = sum(seat.news["match"]["tally"])
            seat.send(ready=True)
            seat.wait(lambda news, played=played: sum(news["match"]["tally"]) > played)
        assert max(seat.news["match"]["tally"]) == 2
