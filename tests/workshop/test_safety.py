"""The guards. Every server here listens on 127.0.0.1, the shared one too."""

import io
import re
import socket

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cardrules import CardRulesError
from cardrules.workshop import limits
from cardrules.workshop.guards import Allowance
from cardrules.workshop.server import LOOPBACK, Server, best_address
from cardrules.workshop.web import STATIC
from tests.workshop.shop import DECK


def editor_routes(shop):
    routes = shop.server._editor.routes(shop.server.room, None)
    return [(min(each.methods), each.path.replace("{job}", "print")) for each in routes]


def test_every_route_of_the_editor_needs_the_token(shop):
    link = shop.deal("", "")["seats"][0]["link"]
    for method, path in editor_routes(shop):
        for query in ({}, {"token": ""}, {"token": "é"}, {"token": link}):
            assert shop.http.request(method, path, params=query).status_code == 403, path
    assert shop.http.get(shop.address).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test:PORT"},
        {"Host": "127.0.0.1.elsewhere.test:PORT"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(shop, file, headers):
    headers = {name: value.replace("PORT", str(shop.port)) for name, value in headers.items()}
    edit = {"file": "deck.yaml", "changes": {"name": "Taken"}, "was": {"name": "Harbour"}}
    assert shop.ask("POST", "set", json=edit, headers=headers).status_code == 403
    assert file.read_text() == DECK


def test_another_site_cannot_open_a_seat(shop):
    link = shop.deal("", "")["seats"][0]["link"]
    with (
        pytest.raises(InvalidStatus),
        shop.seat(link, additional_headers={"Origin": "http://elsewhere.test"}),
    ):
        pass


def test_the_shared_port_has_the_tables_and_nothing_else(serve, file):
    shop = serve(file, share=True)
    shared, link = shop.server.shared_address, shop.deal("", "")["seats"][0]["link"]
    assert shared.startswith(f"http://{LOOPBACK}:") and shared != shop.origin
    assert shop.http.get(f"{shared}/seat/{link}").status_code == 200
    with shop.seat(link, shared) as seat:
        assert seat.wait()["you"] == 0
    for method, path in editor_routes(shop):
        assert shop.http.request(method, shared + path, params={"token": shop.token}).status_code == 403
    for path in (
        "static/editor/main.js",
        "static/shared/%2e%2e/%2e%2e/server.py",
        f"seat/{link}/%2e%2e/%2e%2e/api/deck",
    ):
        assert shop.http.get(f"{shared}/{path}").status_code == 404
    named = {"Host": f"elsewhere.test:{shared.rpartition(':')[2]}"}
    assert shop.http.get(f"{shared}/seat/{link}", headers=named).status_code == 403


def test_without_share_there_is_one_listener_on_the_loopback(shop):
    assert [each.getsockname() for each in shop.server._sockets] == [(LOOPBACK, shop.port)]


def test_links_name_the_likeliest_address_of_the_machine():
    assert best_address(["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"]) == "192.168.1.20"
    assert best_address(["127.0.0.1", "169.254.3.3", "172.20.0.9"]) == "172.20.0.9"


def test_every_answer_carries_the_policy(shop):
    for address in (shop.address, "/", "/seat/none", "/static/table/main.js"):
        headers = shop.http.get(address).headers
        assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
        assert headers["referrer-policy"] == "no-referrer"


def test_the_page_loads_nothing_from_elsewhere():
    text = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.*"))
    assert set(re.findall(r"https?://[\w./]+", text)) == {"http://www.w3.org/2000/svg"}


def test_no_request_reaches_a_file_outside_the_folder(shop, folder):
    outside = folder.parent / "outside"
    outside.mkdir()
    (outside / "secret.yaml").write_text(DECK)
    for name, target in {"link.yaml": "secret.yaml", "art": "", ".cardrules-tables": ""}.items():
        (folder / name).symlink_to(outside / target)
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")

    for name in ("../outside/secret.yaml", str(outside / "secret.yaml"), "link.yaml"):
        shop.post("open", 404, name=name)
        shop.post("start", 400, **{"from": name})
        shop.post("tables", 400, game="007", seats=[{}, {}], decks=[name])
    shop.post("tables", 403, game="007", seats=[{}, {}], decks=["own"])
    assert (
        shop.ask("POST", "art", {"file": "deck.yaml", "name": "x"}, content=picture.getvalue()).status_code
        == 403
    )
    shop.post("start", name="../outside/new", **{"from": "blank"})
    shop.ask("POST", "take", {"name": "../outside/taken.yaml"}, content=b"cards: []").raise_for_status()
    assert [path.name for path in outside.iterdir()] == ["secret.yaml"]
    assert sorted(path.name for path in folder.parent.iterdir()) == ["decks", "outside"]


@pytest.mark.parametrize(
    "body", [b"[", b"[]", b'{"file": 1}', b"[" * 100_000, b'{"file": "deck.yaml", "card": 3}']
)
def test_a_malformed_request_gets_a_reason(shop, body):
    for method, path in editor_routes(shop):
        if method == "POST":
            headers = {"Content-Type": "application/json"}
            answer = shop.http.post(path, params={"token": shop.token}, content=body, headers=headers)
            assert answer.status_code == 200 or answer.json()["error"], path


def test_a_request_past_the_size_limit_is_refused(shop):
    with socket.create_connection((LOOPBACK, shop.port)) as connection:
        head = f"POST /api/take?token={shop.token} HTTP/1.1\r\nHost: {LOOPBACK}:{shop.port}\r\n"
        connection.sendall(f"{head}Content-Length: {limits.MAX_REQUEST_BYTES + 1}\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_an_allowance_refills_at_its_rate():
    now = [0.0]
    allowance = Allowance(limits.Rate(2, 3), lambda: now[0])
    assert [allowance.take() for _ in range(4)] == [True, True, True, False]
    now[0] = 1.0
    assert [allowance.take() for _ in range(3)] == [True, True, False]


def test_too_many_requests_are_refused_but_the_author_is_not_locked_out(shop, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(0, 3))
    assert [shop.http.get("/seat/guess").status_code for _ in range(4)] == [404, 404, 404, 429]
    assert shop.deck["file"] == "deck.yaml"


@pytest.mark.parametrize("messages", [["{}"] * 6, ["x" * (limits.MAX_MOVE_BYTES + 1)]])
def test_moves_past_the_rate_or_the_size_close_the_connection(shop, monkeypatch, messages):
    monkeypatch.setattr(limits, "MOVES", limits.Rate(0, 5))
    with shop.seat(shop.deal("", "")["seats"][0]["link"]) as seat, pytest.raises(ConnectionClosed) as closed:
        for message in messages:
            seat.socket.send(message)
        while True:
            seat.socket.recv(10)
    assert closed.value.rcvd.code in (1008, 1009)


def test_the_numbers_of_tables_and_of_pages_are_limited(shop, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TABLES", 1)
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_A_LINK", 1)
    link = shop.deal("", "")["onlooker"]
    assert "limit is 1" in shop.post("tables", 409, game="james-bond", seats=[{}, {}])["error"]
    with shop.seat(link) as first, shop.seat(link) as second:
        first.wait()
        with pytest.raises(ConnectionClosed, match="too many places"):
            second.wait()


def test_a_port_in_use_and_a_missing_deck_are_explained(shop, file):
    with pytest.raises(CardRulesError, match="is in use"):
        Server(str(file), shop.port)
    with pytest.raises(CardRulesError, match=r"Did you mean deck\.yaml"):
        Server(str(file.with_name("dekc.yaml")), 0)
