"""A game, and a table as one seat sees it, as plain JSON data. docs/json.md gives the shapes."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any

from cardrules.core.text import name_key
from cardrules.decks import Deck
from cardrules.mission.model import marks, piles
from cardrules.mission.model.actions import WAYS
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.compiled import CompiledCard
from cardrules.mission.model.in_force import Timed
from cardrules.mission.model.table import Table
from cardrules.mission.queries import scoring
from cardrules.mission.queries.modifiers import level
from cardrules.mission.queries.prices import price_of, step_cost
from cardrules.mission.text import holdings
from cardrules.mission.text.cards import rules_of, type_rule_under
from cardrules.mission.text.refusals import due_in_words, obstacle, with_pawn_at
from cardrules.notes.wording.plain import PlainNamer, PlainTeller

Json = dict[str, Any]


def game_to_dict(catalog: Catalog, decks: Sequence[Deck]) -> Json:
    labels = {card: label for label, card in catalog.cards.items()}
    return {
        "game": "007",
        "players": catalog.players,
        **_rules(catalog),
        "decks": [
            {
                "name": deck.name,
                "is_basic": catalog.settings.has_basic and number == 0,
                "cards": {labels[card]: copies for card, copies in Counter(deck.cards).items()},
            }
            for number, deck in enumerate(decks)
        ],
        "cards": card_faces(catalog, catalog.cards),
    }


def card_faces(catalog: Catalog, labels: Iterable[str]) -> dict[str, Json]:
    """What is printed on each of these cards, by its label."""
    return {label: _face(catalog, catalog.by_label[name_key(label)]) for label in sorted(labels)}


def _face(catalog: Catalog, compiled: CompiledCard) -> Json:
    card = compiled.card
    return {
        "name": card.name,
        "type": card.type.value,
        "danger_level": card.note.danger_level,
        "tags": sorted(card.tags),
        "rules": list(_rules_in_words(compiled)),
        "type_rule": type_rule_under(catalog.settings, card.type),
        "text": card.text,
        "printed": card.printed,
        "flavor": card.flavor,
        "table_only": card.table_only,
    }


@lru_cache(maxsize=4_096)
def _rules_in_words(compiled: CompiledCard) -> tuple[str, ...]:
    return rules_of(compiled.card)


def _rules(catalog: Catalog) -> Json:
    settings = catalog.settings
    return {
        "rules": settings.numbers,
        "house_rules": settings.house_rules,
        "house_rules_text": settings.house_rules_in_words(),
    }


class TableForm:
    """Describes a view's table. Prices are the viewer's; for an onlooker, those of the active player.

    Attributes:
        named: The label of every card that has been named so far.
    """

    def __init__(self, table: Table, viewer: int | None) -> None:
        self._table, self._buyer = table, table.turn if viewer is None else viewer
        self._face_down = table.face_down()
        self._unknown: Collection[int] = set(table.hidden()) - table.seen_by(viewer)
        self.named: set[str] = set()

    def to_dict(self) -> Json:
        table, catalog = self._table, self._table.catalog
        return {
            "turn": table.turn,
            "ap": table.ap,
            "pawn": table.pawn,
            **_rules(catalog),
            "turns_left": next((left - 1 for left in table.marked(marks.LAST_ROUND).values()), None),
            "idle_turns": max(0, table.idle),
            "line": [self._slot(slot) for slot in range(1, catalog.slots + 1)],
            "step_costs": self._step_costs(),
            "deck": {
                "size": len(table.piles[piles.DECK]),
                "known": [
                    {"place": place, "name": self._name(card)}
                    for place, card in enumerate(table.piles[piles.DECK], 1)
                    if card not in self._unknown
                ],
            },
            **{piles.KEY[pile]: self._pile(pile) for pile in (piles.DISCARD, piles.REMOVED, piles.RESOLVING)},
            "players": [self._player(seat) for seat in range(catalog.players)],
            "timed": [self._timed(timed) for timed in table.timed],
        }

    def _name(self, card: int) -> str | None:
        if card in self._unknown:
            return None
        self.named.add(label := self._table.label(card))
        return label

    def _pile(self, pile: int) -> list[Json]:
        return [self._card(card, pile) for card in holdings.in_reading_order(self._table, pile)]

    def _card(self, card: int, pile: int) -> Json:
        table, name, compiled = self._table, self._name(card), self._table.catalog.compiled[card]
        holder = self._buyer if piles.OWNER[pile] is None else piles.OWNER[pile]
        assert holder is not None
        return {
            "name": name,
            "type": name and table.marked(marks.BECAME).get(card, compiled.type).value,
            "danger_level": level(table, card, pile, holder) if name and compiled.is_mission else None,
            "face_down": self._face_down.index(card) + 1 if pile in piles.FACE_DOWN else None,
            "counters": marks.by_name(table.marks, marks.COUNTERS, card),
            "under": [self._card(each, table.pile_of(each)) for each in holdings.cards_under(table, card)],
        }

    def _slot(self, slot: int) -> Json:
        card = self._table.card_at(slot)
        if card is None:
            return {"slot": slot, "card": None, "cost": None, "obstacle": None}
        there = with_pawn_at(self._table, slot, self._buyer)
        price, refusal = price_of(there, card, self._buyer), obstacle(there, card)
        payments = [due_in_words(due) for due in price.dues]
        return {
            "slot": slot,
            "card": self._card(card, piles.LINE),
            "cost": {
                "ap": price.ap,
                "payments": [
                    {"count": due.need, "text": text} for due, text in zip(price.dues, payments, strict=True)
                ],
                "text": " and ".join([f"{price.ap} AP", *payments]),
            },
            "obstacle": refusal and refusal.to_dict(),
        }

    def _step_costs(self) -> dict[str, int]:
        table = self._table
        card = table.card_at(table.pawn)
        return {t: 1 if card is None else step_cost(table, card, self._buyer, way) for t, way in WAYS.items()}

    def _player(self, seat: int) -> Json:
        table = self._table
        due = (marks.PROMISED_AP, marks.EXTRA_TURNS, marks.SKIPS)
        return {
            "seat": seat,
            "score": scoring.score(table, seat),
            "seduction_score": scoring.seduction(table, seat),
            **{key: self._pile(piles.OF_KEY[key][seat]) for key in piles.AREA_KEYS},
            "aside": self._pile(piles.ASIDE[seat]) + self._pile(piles.ASIDE_FACE_DOWN[seat]),
            "tokens": marks.by_name(table.marks, marks.TOKENS, seat),
            **{mark.name: table.count(mark, seat) for mark in due},
            "has_won": bool(table.count(marks.WON, seat)),
            "has_lost": bool(table.count(marks.LOST, seat)),
        }

    def _timed(self, timed: Timed) -> Json:
        """Everyone saw which card set the rule up, wherever that card has gone since."""
        assert timed.rule.lasting is not None
        self.named.add(source := self._table.label(timed.note))
        words = PlainTeller(PlainNamer(any_pile=True)).effect(timed.rule.lasting)
        return {
            "card": source,
            "seat": timed.you,
            "text": f"{words[0].upper()}{words[1:]}.",
            "cards": [self._name(card) for card in timed.cards],
        }
