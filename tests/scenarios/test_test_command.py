"""`cardrules test`: that every kind of expectation can fail, and that bad files get clear errors."""

import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardrules.cli.main import main
from cardrules.scenarios.reading import MAX_SCENARIOS, read_scenarios
from cardrules.scenarios.running import run_scenario

FROZEN = (Path(__file__).parents[1] / "frozen" / "scenario-format-1.yaml").read_text(encoding="utf-8")
DECK = "name: Mine\ncards:\n  - {name: Pen, type: Gadget, tags: [stationery], notes: WA gain 2 AP}\n"
PASSES = "scenarios: [{name: A, expect: {ap: 2}}]"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Saves files in an empty current folder, runs the command, and returns its status and output."""
    monkeypatch.chdir(tmp_path)

    def command(files, *words):
        for name, content in ({"s.yaml": files} if isinstance(files, str) else files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["test", *(words or ["s.yaml"])])
        return status, "".join(capsys.readouterr())

    return command


def scenario(*lines):
    """A file whose one scenario has its name on line 2, and these lines from line 3 on."""
    return "scenarios:\n  - name: Trial\n" + "".join(f"    {line}\n" for line in lines)


def test_a_failure_shows_what_differed_and_what_happened(run):
    status, out = run(
        scenario(
            "given: {at pawn: Gadget, ready: [Ally]}",
            "do: activate",
            "expect:",
            "  ready: [Ally, Q]",
            "  ap: 2",
        )
    )
    assert status == 1
    assert out.startswith(
        "s.yaml:2: failed Trial\n"
        "  line 6: seat 0 ready\n"
        "    expected: Ally, Q\n"
        "    found:    Ally, Gadget (missing: Q; extra: Gadget)\n"
        "  line 7: ap\n"
        "    expected: 2\n"
        "    found:    1\n"
        "  What happened:\n"
        "    > activate\n"
    )
    assert out.endswith("Ran 1 scenario: 0 passed, 1 failed.\n")


@pytest.mark.parametrize(
    ("expect", "found"),
    [
        ("at pawn: Trap", "Ally"),
        ("line: [Ally, Trap]", "Trap, Ally (in another order)"),
        ("line: [Trap, Blank, Ally]", "Trap, Ally (missing: Blank)"),
        ("line: {10: empty}", "Ally"),
        ("deck: []", "Woman"),
        ("deck: [Woman, Blank]", "Blank, Woman (extra: Blank)"),
        ("deck size: 3", "22"),
        ("pawn: 9", "10"),
        ("turn: 1", "seat 0"),
        ("discard: [Q]", "none"),
        ("removed: 1 card", "0 cards"),
        ("ready: [Gadget, Gadget]", "Gadget (missing: Gadget)"),
        ("ready: ", "Gadget"),
        ("ready: [Gadget as Ally]", "Gadget (missing: Gadget as Ally"),
        ("seat 1: {danger: [Trap]}", "none"),
        ("sees: [Woman]", "none"),
        ("can: move toward end", "refused: The Pawn is at slot 10"),
        ("cannot: activate", "allowed"),
        ("cannot: {move toward end: no-ap}", "refused: The Pawn is at slot 10"),
        ("asked: seat 0", "nobody"),
        ("question: none", "none"),
        ("answers: [activate]", "no question is waiting"),
        ("log: Casino", "no such line"),
        ("log: [Gadget goes, activates]", "no such line"),
        ("game over: yes", "no"),
        ("ending: empty", "none"),
        ("winners: nobody", "the game is not over"),
        ("minor winners: nobody", "the game is not over"),
        ("scores: [0, -1]", "0, 0"),
        ("seduction scores: [0, 0]", "the game is not over"),
    ],
)
def test_every_kind_of_expectation_can_fail(run, expect, found):
    start = "given: {line: [Trap, Ally, Gadget], deck: [Blank, Blank, Woman]}"
    status, out = run(scenario(start, "do: activate", "expect:", f"  {expect}"))
    assert status == 1
    assert "  line 6: " in out
    assert f"found:    {found}" in out


@pytest.mark.parametrize(
    "steps",
    [
        ("do: activate", "expect: {ap: 1}"),
        ("do: [expect: {ap: 2}, activate]",),
        ("do: [activate, expect: {cannot: activate}, slot 1]",),
    ],
)
def test_a_question_left_waiting_fails(run, steps):
    status, out = run(scenario("given: {at pawn: Location}", *steps))
    assert status == 1
    assert "Seat 0 is asked" in out
    assert '"slot 9" or "slot 10"' in out


def test_a_refused_step_says_why_and_ends_the_scenario(run):
    status, out = run(scenario("do:", "  - activte", "  - end turn", "expect: {ap: 9}"))
    assert status == 1
    assert 'line 4: "activte"' in out
    assert 'Did you mean "activate"?' in out
    assert "expected: 9" not in out


@pytest.mark.parametrize(
    ("text", "line", "code", "words"),
    [
        (scenario("do: activate"), 2, "expects-nothing", 'Add "expect:"'),
        (scenario("expect:"), 3, "expects-nothing", "Say what should be true"),
        (scenario("expect: {can: [], log: [], line: {}, seat 1: {}}"), 3, "expects-nothing", ""),
        (scenario("expct: {ap: 2}"), 3, "unknown-key", 'Did you mean "expect"?'),
        (scenario("expect: {redy: []}"), 3, "unknown-key", 'Did you mean "ready"?'),
        (scenario("expect: {ap: 2}", "pawn: 3"), 4, "unknown-key", "Indent it further"),
        (scenario("expect: {seat 2: {ready: []}}"), 3, "unknown-key", '"players: 3"'),
        (scenario("expect: {line: {11: Q}}"), 3, "unknown-key", "The slots are 1 to 10"),
        (scenario("do: [answer: Q]", "expect: {ap: 2}"), 3, "unknown-key", "A step is an action"),
        (scenario("expect: {ap: 2, ap: 1}"), 3, "repeated-key", ""),
        (scenario("expect: {ready: [], seat 0: {ready: []}}"), 3, "repeated-key", ""),
        (scenario("expect: {ready: [Thgus]}"), 3, "unknown-card", "Did you mean 'Thugs'?"),
        (scenario("given: {at pawn: Villain}", "expect: {ap: 2}"), 3, "unknown-card", '"Villain 3"'),
        (scenario("expect:", "  ready: Q, M"), 4, "unknown-card", "square brackets"),
        (scenario("expect: {cannot: activat}"), 3, "unknown-action", 'Did you mean "activate"?'),
        (scenario("expect: {cannot: use Chram}"), 3, "unknown-action", 'Did you mean "use Charm"?'),
        (scenario("do: use Charm #2", "expect: {ap: 2}"), 3, "cut-short", "double quotes"),
        (scenario("expect: {ap: two}"), 3, "wrong-kind", "a number from 0"),
        (scenario("expect: {RA: []}"), 3, "unknown-key", 'Did you mean "ready"?'),
        (scenario("expect: {seat 1: {DP: []}}"), 3, "unknown-key", 'Did you mean "danger"?'),
        (scenario("expect: {Opponent: {ready: []}}"), 3, "unknown-key", 'Did you mean "seat 1"?'),
        (scenario("expect: {turn: seat 2}"), 3, "wrong-kind", "should be a seat"),
        (scenario("expect: {scores: [1]}"), 3, "wrong-kind", "one for each seat"),
        (scenario("expect: {game over: }"), 3, "wrong-kind", "empty value"),
        (scenario("expect: [ap: 2]"), 3, "wrong-kind", "with no dash"),
        (scenario("players: 1", "expect: {ap: 2}"), 3, "wrong-kind", "from 2 to"),
        (scenario("given: {ready: [Woman, Woman]}", "expect: {ap: 2}"), 3, "impossible-position", "Women"),
        (
            scenario("given: {at pawn: Q, line: {10: M}}", "expect: {ap: 2}"),
            3,
            "impossible-position",
            "slot 10",
        ),
        (scenario(f"given: {{line: [{'Ally, ' * 11}]}}", "expect: {ap: 2}"), 3, "impossible-position", "11"),
        (scenario("decks: [goldfingr]", "expect: {ap: 2}"), 3, "bad-deck", 'Did you mean "goldfinger"?'),
        (
            scenario("cards: [{name: Pen, type: S, notes: WA gian 2 AP}]", "expect: {ap: 2}"),
            3,
            "note-typo",
            "",
        ),
        ("scenarios: [{expect: {ap: 2}}]", 1, "missing-key", "no name"),
        ("format: 2\nsuites: []", 1, "unknown-format", "Install a later version"),
        ("scenarios:", 1, "no-scenarios", ""),
        ("- name: A", 1, "no-scenarios", ""),
        ("scenarios: [" + "{}, " * (MAX_SCENARIOS + 1) + "]", 1, "too-large", "1,000 scenarios"),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_a_bad_file_gets_one_error_with_its_place(run, text, line, code, words):
    status, out = run(text)
    assert status == 1
    assert re.findall(r"s\.yaml:(\d+):\d+: error\[(.*?)\]", out) == [(str(line), code)]
    assert words in out
    assert "Ran 0 scenarios" in out


def test_sound_scenarios_run_beside_a_bad_one(run):
    status, out = run("scenarios: [{name: A, expect: {ap: 2}}, {name: B}]")
    assert (status, out.splitlines()[-1]) == (
        1,
        "Ran 1 scenario: 1 passed, 0 failed. The files have 1 error.",
    )


def test_a_deck_is_found_beside_the_file_and_its_cards_and_tags_can_be_mentioned(run):
    text = "decks: [../mine.yaml]\n" + scenario(
        "cards: [{name: Desk, type: S, notes: WA put all stationery cards OTL IYRA}]",
        "given: {line: [pen, Gadget, DESK]}",
        "do: Activate",
        "expect: {Ready: Pen, at_pawn: Gadget}",
    )
    files = {"work/mine.yaml": DECK, "work/tests/s.yaml": text, "work/site.yml": "theme: dark"}
    assert run(files, "work", "work/tests/s.yaml") == (0, "Ran 1 scenario: 1 passed, 0 failed.\n")


def test_a_deck_with_an_error_shows_it(run):
    status, out = run({"mine.yaml": DECK.replace("gain", "gian"), "s.yaml": f"decks: mine.yaml\n{PASSES}"})
    assert status == 1
    assert "mine.yaml:3:" in out
    assert "error[bad-deck]" in out


def test_a_table_only_card_is_pointed_out(run):
    card = "cards: [{name: Dare, type: G, notes: Sing, table_only: true}]"
    status, out = run(scenario(card, "given: {at pawn: Dare}", "do: activate", "expect: {ready: [Dare]}"))
    assert status == 0
    assert "Dare is table-only" in out


def test_an_authors_card_may_share_a_blanks_name(run):
    card = "cards: [{name: Blank, type: Ally}]"
    lines = ("given: {at pawn: Blank (this scenario)}", "do: activate", "expect: {ready: 1 card, line: []}")
    assert run(scenario(card, *lines))[0] == 0


@pytest.mark.parametrize(
    ("files", "path", "words"),
    [
        ({}, "gone.yaml", "does not exist"),
        ({"d/mine.yaml": DECK}, "d", "holds no scenario file"),
        ({"mine.yaml": DECK}, "mine.yaml", "skipped a deck"),
        ({"d/a.yaml": PASSES, "d/b.yaml": PASSES.replace("scenarios", "senarios")}, "d", '"scenarios"?'),
        ({"d/a.yaml": PASSES, "d/b.yaml": b"PK\x03\x04"}, "d", "not plain text"),
    ],
)
def test_nothing_is_passed_over_in_silence(run, files, path, words):
    status, out = run(files, path)
    assert status == 1
    assert words in out


def test_verbose_shows_the_log_of_a_pass(run):
    status, out = run(scenario("do: end turn", "expect: {turn: 1}"), "--verbose", "s.yaml")
    assert status == 0
    assert out.startswith("s.yaml:2: passed Trial\n  What happened:\n    > end turn\n      Seat 0")


def test_a_name_cannot_steer_a_ci_log(run):
    _, out = run('scenarios: [{name: "##[error]x\\n::error::y", expect: {ap: 1}}]')
    assert out.startswith("s.yaml:1: failed ## [error]x ::error::y\n")


WORDS = re.split(r"([\w ]+)", FROZEN)
STRAYS = ["", "[]", "{}", "{a: b}", "[[]]", "-1", "0", "99999999999", "~", "Q", "x as y", "\n", "expect", "²"]


@settings(max_examples=120, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.dictionaries(st.sampled_from(range(1, len(WORDS), 2)), st.sampled_from(STRAYS), min_size=1, max_size=2)
)
def test_a_damaged_file_gives_results_or_errors(tmp_path, changes):
    path = tmp_path / "s.yaml"
    path.write_text(
        "".join(f" {changes[n]}" if n in changes else word for n, word in enumerate(WORDS)), "utf-8"
    )
    file = read_scenarios(str(path))
    assert [run_scenario(each) for each in file.scenarios] or file.diagnostics
