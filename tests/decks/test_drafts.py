"""A deck file is edited in place: only what was meant changes."""

import json
import random

import pytest

import cardrules
from cardrules.decks.drafts import DraftChecker, DraftError, opened, with_cards, with_values, without_card

BLOCK = """\
# My deck
name: Harbour   # a working title
cards:
  # The villain first
  - name: Master
    type: V
    Note: DL = 4   # was 5
    flavour: 'Nothing docks'

  - type: Ally
    name: Deckhand
    tags:
      - crew
      - loyal
    notes: |
      WA gain 1 AP
  - {name: Launch, type: X, copies: 2}  # two is enough
  # The end
"""
FLUSH = "cards:\n- name: A\n  type: Ally\n-\n  name: B\n  type: Trap\n  notes:\nname: Last"
FLOW = "name: Flow\ncards: [{name: A, type: Ally}, {name: B, type: Trap, tags: [x]}]\n"
JSON = json.dumps(
    {"name": "J", "cards": [{"name": "A", "type": "Ally"}, {"name": "B", "type": "T"}]}, indent=2
)
LAYOUTS = [BLOCK, BLOCK.replace("\n", "\r\n"), FLUSH, FLOW, JSON]
AWKWARD = [
    "007",
    "No",
    "a: b",
    "Agent #7",
    "“curly”",
    "two\nlines",
    "- dash",
    "{x}, [y]",
    "*star",
    "é🂡",
    "~",
    '"',
    "\\",
]


def draft(text):
    return opened("deck.yaml", text.encode())


def test_cards_are_given_as_typed_under_their_proper_keys():
    assert draft(BLOCK).cards[:2] == [
        {"name": "Master", "type": "V", "notes": "DL = 4", "flavor": "Nothing docks"},
        {"type": "Ally", "name": "Deckhand", "tags": "crew, loyal", "notes": "WA gain 1 AP"},
    ]


@pytest.mark.parametrize(
    ("card", "changes", "old", "new"),
    [
        (0, {"notes": "DL = 3"}, "DL = 4 ", "DL = 3 "),
        (0, {"flavor": "It's calm"}, "'Nothing docks'", "'It''s calm'"),
        (0, {"flavor": ""}, "    flavour: 'Nothing docks'\n", ""),
        (0, {"notes": ""}, "Note: DL = 4   # was 5", "# was 5"),
        (0, {"copies": "2"}, "docks'\n", "docks'\n    copies: 2\n"),
        (1, {"notes": "WA gain 2 AP"}, "gain 1", "gain 2"),
        (1, {"tags": "crew; new,"}, "\n      - crew\n      - loyal", " [crew, new]"),
        (2, {"notes": "WA gain 1 AP, then 2"}, "type: X,", 'type: X, notes: "WA gain 1 AP, then 2",'),
        (2, {"copies": ""}, ", copies: 2", ""),
        (None, {"author": "Me"}, "title\n", "title\nauthor: Me\n"),
    ],
)
def test_an_edit_changes_only_its_own_characters(card, changes, old, new):
    assert with_values(draft(BLOCK), card, changes).source.text == BLOCK.replace(old, new)


def test_deleting_a_card_keeps_the_comments_around_it():
    text = without_card(without_card(draft(BLOCK), 2), 0).source.text
    assert "# The villain first" in text and "# The end" in text
    assert [card.name for card in cardrules.make_deck(text).cards] == ["Deckhand"]


@pytest.mark.parametrize("text", LAYOUTS)
def test_any_run_of_edits_is_read_back_as_meant(text):
    pick, now = random.Random(1), draft(text)
    meant = [dict(card) for card in now.cards]
    for _ in range(80):
        kind = pick.choice(["set"] * 4 + ["add", "delete"]) if meant else "add"
        at, value = pick.randrange(len(meant) + (kind == "add")), pick.choice([*AWKWARD, "", ""])
        if kind == "add":
            meant.insert(at, {"name": pick.choice(AWKWARD), "type": "Ally"})
            now = with_cards(now, at, [meant[at]])
        elif kind == "delete":
            del meant[at]
            now = without_card(now, at)
        else:
            key = pick.choice(["name", "type", "notes", "flavor", "printed", "copies", "table_only", "art"])
            meant[at] = {name: each for name, each in (meant[at] | {key: value}).items() if each}
            now = with_values(now, at, {key: value})
        assert opened("deck.yaml", now.source.to_bytes()).cards == meant
    assert ("\r\n" in text) == ("\n" not in now.source.text.replace("\r\n", ""))
    if text is JSON:
        assert len(json.loads(now.source.text)["cards"]) == len(meant)
    if text is BLOCK:
        assert all(words in now.source.text for words in ("# My deck", "# a working title", "# The end"))


@pytest.mark.parametrize("text", ["name: New\n", "name: New\ncards:  # none yet\n", "name: New\ncards: []"])
def test_the_first_card_can_be_added(text):
    added = with_cards(draft(text), 0, [{"name": "A", "type": "Ally"}]).source.text
    assert cardrules.make_deck(added).cards[0].name == "A"
    assert ("#" in added) == ("#" in text)


def test_text_shared_by_an_alias_is_never_changed_for_both():
    shared = draft(
        "name: S\ncards:\n  - {name: A, type: Ally, notes: &n WA gain 1 AP}\n"
        "  - {name: B, type: Ally, notes: *n}\n"
    )
    with pytest.raises(DraftError, match="alias"):
        with_values(shared, 0, {"notes": "WA gain 2 AP"})
    apart = with_values(shared, 1, {"notes": "WA gain 2 AP"})
    assert [card["notes"] for card in apart.cards] == ["WA gain 1 AP", "WA gain 2 AP"]


def test_a_file_that_is_not_yaml_is_not_edited():
    with pytest.raises(DraftError, match="Mend its text"):
        with_values(draft("name: [\n"), None, {"name": "X"})


def test_every_card_gets_its_state_past_the_limit_on_errors():
    cards = "".join(f"  - {{name: C{number}, type: Spell}}\n" for number in range(60))
    state = DraftChecker().check(draft(f"name: Many\ncards:\n{cards}  - {{name: Good, type: Ally}}\n"))
    assert [[fault.key for fault in card.faults] for card in state.cards] == [["type"]] * 60 + [[]]
    assert [card.name for card in state.deck.cards] == ["Good"]


def test_a_card_is_read_again_when_a_name_that_it_uses_goes():
    checker = DraftChecker()
    first = draft(
        "name: N\ncards:\n  - {name: Zebedee, type: Ally}\n"
        "  - {name: Caller, type: Ally, notes: WA put Zebedee OTL IYRA}\n  - {name: Other, type: Trap}\n"
    )
    before = checker.check(first)
    assert before.deck == cardrules.make_deck(first.source.text)
    after = checker.check(with_values(first, 0, {"name": "Dougal"}))
    assert after.cards[1].card is None
    assert after.cards[2].card is before.cards[2].card
