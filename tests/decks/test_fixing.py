"""`validate --fix`."""

from pathlib import Path

import pytest

from tests.decks.samples import one_card

FIXES = [
    (["notes: Old friend. WA gain 1 AP"], ["notes: WA gain 1 AP", "flavor: Old friend"]),
    (["notes: Old friend  # for now"], ["flavor: Old friend  # for now"]),
    (
        ["Notes: 'WA gain 1 AP. Old friend'  # ok", "# end"],
        ["Notes: 'WA gain 1 AP'  # ok", "Flavor: Old friend", "# end"],
    ),
    (["notes: Old friend: WA gain 1 AP"], ['notes: "WA gain 1 AP"', "flavor: Old friend"]),
    (
        ["flavor: Sharp eyes", "notes: Old friend. WA gain 1 AP"],
        ["flavor: Sharp eyes. Old friend", "notes: WA gain 1 AP"],
    ),
    (["notes: Old friend. WA gain 1 AP", "flavor:"], ["notes: WA gain 1 AP", "flavor: Old friend"]),
    (["notes: Old friend", "flavor: |", "  One,", "  two"], ["flavor: |", "  One,", "  two. Old friend"]),
    (["notes: Old friend", "flavor: Hello!"], ["flavor: Hello! Old friend"]),
    (["notes: Old friend  # why", "flavor: Hi"], ['notes: ""  # why', "flavor: Hi. Old friend"]),
    (
        ["notes: >  # long", "  Old friend.", "  WA gain 1 AP", "", "copies: 2"],
        ["notes: >  # long", "  WA gain 1 AP", "flavor: Old friend", "", "copies: 2"],
    ),
    (['flavor: "Run," she said: go  # quote'], ['flavor: "\\"Run,\\" she said: go"  # quote']),
    (["flavor: Rule one: run,", "  and keep running"], ['flavor: "Rule one: run,', '  and keep running"']),
    (["flavor: Locker #7"], ['flavor: "Locker #7"']),
    (["flavor:Locker #7"], ['flavor: "Locker #7"']),
    (["flavor: |", "  one: two: three", "copies:2"], ["flavor: |", "  one: two: three", "copies: 2"]),
]
LEFT_ALONE = [
    one_card("notes: WA put Ally OTL IRYA"),
    one_card("notes: Old friend. WA put Ally OTL IRYA"),
    one_card("notse: Old friend"),
    one_card("notes: Old friend # WA gain 1 AP"),
    one_card("notes: Everyone panics", kind="S"),
    one_card("notes: Old friend. Sing", "table_only: true"),
    one_card("flavor: WA gain 1 AP"),
    one_card("flavor: Quiet copies: 2"),
    one_card("flavor: Quiet", "  artist: me"),
    one_card("notes: Old friend", "flavor: >  # to come"),
    one_card("flavor: 'Tis quiet"),
    one_card("flavor: One: two # three"),
    one_card("flavor: One: two", "tags: [car"),
    one_card("notes: &pal Old friend") + "  - {name: Mate, type: A, notes: *pal}\n",
]


def fix(run):
    status, _, said = run("validate", "--fix", "--strict", "deck.yaml")
    return status, Path("deck.yaml").read_bytes(), said


@pytest.mark.parametrize(("before", "after"), FIXES)
def test_a_fix_is_made_once(save, run, before, after):
    save(one_card(*before))
    assert fix(run)[:2] == (0, one_card(*after).encode())
    assert fix(run) == (0, one_card(*after).encode(), "")


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_nothing_is_guessed(save, run, text):
    save(text)
    assert fix(run)[1:] == (text.encode(), "")


def test_a_card_on_one_line_stays_on_it(save, run):
    save('name: X\ncards:\n- {"name": "Y", "notes": "Old friend. WA gain 1 AP", "type": "A"}\n')
    assert fix(run)[1].endswith(
        b'{"name": "Y", "notes": "WA gain 1 AP", "flavor": "Old friend", "type": "A"}\n'
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encoding_and_line_ends_are_kept(save, run, encoding):
    def saved(*lines):
        return one_card(*lines).replace("\n", "\r\n").rstrip().encode(encoding)

    save(saved("notes: Café regular. WA gain 1 AP"))
    assert fix(run) == (
        0,
        saved("notes: WA gain 1 AP", "flavor: Café regular"),
        'deck.yaml: Lookout: moved "Café regular" to flavor\n',
    )


def test_what_remains_is_reported_at_its_new_place(save, run):
    save(one_card("notes: Old friend. WA gain 1 AP") + "  - name: Mate\n    type: Q\n")
    status, shown, _ = run("validate", "--fix", "deck.yaml")
    assert status == 1
    assert shown.startswith("deck.yaml:8:11: error[unknown-type] Mate")
