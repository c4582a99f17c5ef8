"""A real workshop server for a test, on 127.0.0.1 only."""

import json
import threading
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from cardrules.workshop.server import LOOPBACK, Server

DECK = """\
# Made for the tests
name: Harbour
cards:
  - name: Master   # the villain
    type: Villain
    notes: DL = 2
  - name: Lookout
    type: Ally
    notes: WA look at the top 3 cards of the deck
    copies: 8
  - name: Net
    type: Trap
    copies: 5
"""


class Shop:
    def __init__(self, deck, port=0, share=False):
        self.server = Server(str(deck), port, LOOPBACK if share else None)
        self.address = self.server.address
        self.origin, self.token = self.address.split("/?token=")
        self.port = int(self.origin.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.origin, trust_env=False, timeout=60, verify=False)
        self._thread = threading.Thread(target=self.server.run)
        self._thread.start()

    def close(self):
        self.http.close()
        self.server.stop()
        self._thread.join()

    def ask(self, method, path, params=(), **options):
        return self.http.request(
            method, f"/api/{path}", params={"token": self.token, **dict(params)}, **options
        )

    def get(self, path, **params):
        return self.ask("GET", path, params).raise_for_status().json()

    def post(self, path, status=200, **data):
        answer = self.ask("POST", path, json={"file": "deck.yaml", **data})
        assert answer.status_code == status, answer.text
        return answer.json()

    @property
    def deck(self):
        return self.get("deck")["deck"]

    def finish(self, job):
        return until(lambda: (status := self.get(f"runs/{job}")) and not status["isRunning"] and status)

    def deal(self, *bots, game="007", **options):
        """A table of the deck alone, which makes for a short game. Returns the host's summary of it."""
        options = {"decks": ["own"], "basic": False, "pace": "instant"} | options
        return self.post("tables", game=game, seats=[{"bot": bot} for bot in bots], **options)["tables"][-1]

    @contextmanager
    def seat(self, link, origin=None, **options):
        address = f"{(origin or self.origin).replace('http', 'ws')}/seat/{link}/socket"
        with connect(address, proxy=None, close_timeout=1, max_queue=None, **options) as socket:
            yield Seat(socket)


class Seat:
    """A page at a table. `heard` is every message that it has had."""

    def __init__(self, socket):
        self.socket, self.heard, self.news = socket, [], None

    def wait(self, wanted=lambda news: True):
        while not (self.news and wanted(self.news)):
            assert "refused" not in self._next(), self.heard[-1]
        return self.news

    def send(self, **message):
        self.socket.send(json.dumps({"step": self.wait()["step"], **message}))

    def play(self, action):
        step = self.wait()["step"]
        self.send(action=action)
        return self.wait(lambda news: news["step"] > step)

    def refusal(self, **message):
        self.send(**message)
        while "refused" not in self._next():
            pass
        return self.heard[-1]["refused"]

    def _next(self):
        self.heard.append(json.loads(self.socket.recv(30)))
        self.news = self.heard[-1] if "view" in self.heard[-1] else self.news
        return self.heard[-1]


def until(found, seconds=300):
    end = time.monotonic() + seconds
    while not (value := found()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.1)
    return value
