import json
import re
from enum import Enum
from pathlib import Path

import attrs
import pytest

import cardrules
from cardrules import ast
from cardrules.notes import ast as nodes
from cardrules.notes.phrase_book import phrase_book

ROOT = Path(__file__).parents[2]
CLASSES = {name: each for name in nodes.__all__ if isinstance(each := getattr(nodes, name), type)}


def parts_of(each):
    return list(each.__members__) if issubclass(each, Enum) else [f.name for f in attrs.fields(each) if f.eq]


def test_every_class_is_public_and_in_the_guide():
    guide = set(re.findall(r"`(\w+)`", (ROOT / "docs/trees.md").read_text(encoding="utf-8")))
    assert CLASSES.keys() <= set(ast.__all__) <= guide


def test_released_names_and_fields_stay_in_their_order():
    released = json.loads((ROOT / "tests/frozen/tree-names-1.json").read_text(encoding="utf-8"))
    for name, parts in released.items():
        now = parts_of(getattr(ast, name))
        assert set(parts) <= set(now) if issubclass(CLASSES[name], Enum) else now[: len(parts)] == parts


def test_walk_gives_nodes_and_terms_from_the_outside_in():
    note = cardrules.parse_note("Once per turn you may pay 1 AP to discard a Trap OTL")
    found = list(ast.walk(note))
    assert found == list(ast.walk(note.rules)) == list(ast.walk(note.rules[0]))
    assert [getattr(each, "name", type(each).__name__) for each in found] == [
        *(
            "Ability",
            "GainAP",
            "Move",
            "Cards",
            "Kind",
            "TRAP",
            "Place",
            "LINE",
            "CHOSEN",
            "Place",
            "DISCARD",
        ),
        "Uses",
    ]


def test_walk_refuses_what_is_no_tree():
    with pytest.raises(cardrules.CardRulesError, match="not str"):
        ast.walk("WA gain 1 AP")


def rebuilt(data):
    if isinstance(data, list):
        return tuple(map(rebuilt, data))
    if isinstance(data, dict):
        return getattr(ast, data["node"])(**{key: rebuilt(data[key]) for key in data.keys() - {"node"}})
    family, dot, name = str(data).partition(".")
    return getattr(ast, family)[name] if dot and family in CLASSES else data


def test_the_json_of_a_note_holds_its_whole_tree():
    for card in (text for _, texts in phrase_book() for text in texts):
        note = cardrules.parse_note(card)
        assert rebuilt(json.loads(json.dumps(note.to_dict()))["rules"]) == note.rules
