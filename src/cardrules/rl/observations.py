"""A view as a vector of numbers. It is made from the view alone, so it can hold nothing hidden."""

import re
from math import prod
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from cardrules.mission import View007
from cardrules.mission.model.actions import FACE_DOWN_CARD, Asking
from cardrules.mission.model.piles import AREA_KEYS, KEPT_KEYS
from cardrules.mission.view import cards_under_hosts
from cardrules.rl.numbering import Numbering

BOUND = 1_000.0  # numbers are cut off here, either side of 0
DECK_PLACES = 10  # how far down the deck a known card is reported

_QUESTIONS = get_args(Asking)  # "number" comes last
_FACE_DOWN = ("aside_face_down", "under_face_down")
_PENDING = ("promised_ap", "extra_turns", "skips")


class Observer:
    """Lays the parts end to end, in the order of `shapes`. Seats are counted from the viewer."""

    def __init__(self, numbering: Numbering) -> None:
        cards, players, slots = len(numbering.cards), numbering.players, numbering.slots
        self._numbering = numbering
        self.shapes: dict[str, tuple[int, ...]] = {
            "line": (slots, cards),
            "deck": (DECK_PLACES, cards),
            "places": (len(numbering.places), cards),
            "used": (cards,),
            "timed": (players, cards),
            "asking": (cards,),
            "question": (len(_QUESTIONS) - (not numbering.asks_numbers),),
            "pawn": (slots,),
            "seats": (players, 3 + len(_PENDING)),
            "counts": (4,),
        }
        if numbering.marks:
            self.shapes["marks"] = (len(numbering.marks), max(cards, players))
        if numbering.hides_cards:
            self.shapes["face_down"] = (players, len(_FACE_DOWN))
        if numbering.has_hosts:
            self.shapes["under"] = (cards, cards + 1)  # the last column is for cards that are not known
        self.size = sum(map(prod, self.shapes.values()))

    def parts(self, vector: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """The parts of a vector by name, sharing its memory."""
        found, start = {}, 0
        for name, shape in self.shapes.items():
            found[name] = vector[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return found

    def observe(self, view: View007) -> NDArray[np.float32]:
        numbering, position = self._numbering, view.position()
        cards, players = numbering.cards, numbering.players
        vector = np.zeros(self.size, np.float32)
        part = self.parts(vector)

        for slot, name in enumerate(position["line"], numbering.slots - len(position["line"])):
            part["line"][slot, cards[name]] = 1
        for place, name in enumerate(position["deck"][:DECK_PLACES]):
            if name is not None:
                part["deck"][place, cards[name]] = 1
        for key in ("deck", "discard", "removed", "resolving"):
            for name in filter(None, position.get(key, ())):
                part["places"][numbering.places[key], numbering.split(name)[0]] += 1
        for seat, (player, score) in enumerate(zip(position["players"], view.scores, strict=True)):
            for key in (*AREA_KEYS, *KEPT_KEYS):
                for card, change in map(numbering.split, filter(None, player.get(key, ()))):
                    part["places"][numbering.area(view.seat, seat, key, change), card] += 1
            if numbering.hides_cards:
                part["face_down"][(seat - view.seat) % players] = [
                    len(player.get(key, ())) for key in _FACE_DOWN
                ]
            pending = (player.get(key, 0) for key in _PENDING)
            part["seats"][(seat - view.seat) % players] = (
                seat == view.turn,
                seat in view.actors,
                score,
                *pending,
            )

        for use in self._face_up(position, "used"):
            part["used"][self._card(use["card"])] += use["times"]
        for timed in self._face_up(position, "timed"):
            part["timed"][(timed["you"] - view.seat) % players, self._card(timed["card"])] += 1
        for mark in self._face_up(position, "marks"):
            if (row := numbering.marks.get((mark["mark"], mark.get("detail", "")))) is not None:
                bearer = self._card(mark["card"]) if "card" in mark else (mark["seat"] - view.seat) % players
                part["marks"][row, bearer] += mark["value"] if isinstance(mark["value"], int) else 1
        if numbering.has_hosts:
            for host, name in cards_under_hosts(view):
                part["under"][cards[host], -1 if name is None else cards[name]] += 1
        if view.choice is not None:
            part["question"][_QUESTIONS.index(view.choice.kind)] = 1
            if view.choice.card is not None:
                part["asking"][cards[view.choice.card]] = 1
        part["pawn"][view.pawn - 1] = 1
        part["counts"][:] = view.ap, view.deck_size, position.get("idle", 0), "line_changed" in position
        return np.clip(vector, -BOUND, BOUND, out=vector)

    def _face_up(self, position: dict[str, Any], key: str) -> list[dict[str, Any]]:
        """The entries of a list in the position, less those about a face-down card."""
        entries = position.get(key, ())
        return [each for each in entries if not re.fullmatch(rf"{FACE_DOWN_CARD} \d+", each.get("card", ""))]

    def _card(self, reference: str) -> int:
        """`NAME`, or `NAME #2` for a later copy."""
        cards = self._numbering.cards
        return cards[reference if reference in cards else reference.rpartition(" #")[0]]
