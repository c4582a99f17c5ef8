"""`cardrules validate`: what it prints, and its exit status."""

import json
import re
import shlex
from pathlib import Path

import pytest
import yaml

from tests.decks.samples import CLEAN, one_card

WARNED = one_card("flavor: WA gain 1 AP")
TABLE_ONLY = one_card("table_only: true")


def test_text(save, run):
    assert run("validate", save(one_card(kind="Gadjet"))) == (
        1,
        'deck.yaml:4:11: error[unknown-type] Lookout: Unknown type "Gadjet"\n'
        "   4 |     type: Gadjet\n"
        "     |           ^^^^^^\n"
        '  hint: Did you mean "Gadget"?\n'
        "\n"
        "Checked 1 deck: 1 error.\n",
        "",
    )


def test_the_underline_allows_for_wide_letters_and_long_lines(save, run):
    save(f"name: X\ncards: [{{flavor: {'x' * 900}, name: 間諜, type: Gadjet, tags: {'y' * 150}}}]")
    _, snippet, underline, *_ = run("validate", "deck.yaml")[1].splitlines()
    assert len(snippet) < 120
    assert underline.index("^") == snippet.index("Gadjet") + 2


@pytest.mark.parametrize(
    ("text", "plain", "strict"), [(CLEAN, 0, 0), (WARNED, 0, 1), (TABLE_ONLY, 0, 0), ("", 1, 1)]
)
@pytest.mark.parametrize("form", ["text", "json", "github", "sarif"])
def test_exit_status(save, run, text, plain, strict, form):
    words = ["validate", "--format", form, save(text)]
    assert (run(*words)[0], run(*words, "--strict")[0]) == (plain, strict)


def test_wrong_usage(run):
    with pytest.raises(SystemExit, match="2"):
        run("validate")


def test_a_folder_gives_its_decks_in_order_each_once(save, run):
    for name in ("decks/b.yaml", "decks/a.YML", "decks/more/c.yaml"):
        save(CLEAN, name)
    for name in ("decks/.github/ci.yaml", "decks/.hidden.yaml", "decks/notes.txt"):
        save("[", name)
    save("deck: b.yaml\nscenarios: []\n", "decks/b-tests.yaml")
    save("scenarios:\n  - [broken\n", "decks/c-tests.yaml")
    status, shown, _ = run("validate", "--format", "json", "decks", "./decks/b.yaml")
    assert (status, json.loads(shown)["files"]) == (0, ["decks/a.YML", "decks/b.yaml", "decks/more/c.yaml"])


def test_a_deck_that_mentions_scenarios_is_checked(save, run):
    save(one_card("flavor: |", "  scenarios: many", kind="Q"), "decks/a.yaml")
    assert "unknown-type" in run("validate", "decks")[1]


def test_a_named_scenario_file_is_skipped_with_a_word(save, run):
    status, shown, said = run("validate", save(CLEAN), save("scenarios: []", "tests.yaml"))
    assert (status, shown) == (0, "Checked 1 deck: no problems.\n")
    assert said.startswith("tests.yaml: skipped a scenario file")


def test_a_missing_path_does_not_hide_the_others(save, run):
    status, shown, _ = run("validate", "nowhere", save(WARNED))
    assert status == 1
    assert re.findall(r"\[([a-z-]+)\]", shown) == ["unreadable-file", "rule-in-flavor"]


def test_warnings_never_crowd_out_an_error(save, run):
    cards = "".join(f"- {{name: C{n}, type: A, table_only: yes}}\n" for n in range(500))
    shown = run("validate", save(f"name: X\ncards:\n{cards}- {{name: Last, type: Q}}"))[1]
    assert "error[unknown-type] Last" in shown
    assert shown.endswith("451 more warnings not shown\n\nChecked 1 deck: 1 error and 500 warnings.\n")


def test_json(save, run):
    assert json.loads(run("validate", "--format", "json", save(one_card(kind="Gadjet")))[1]) == {
        "format": 1,
        "files": ["deck.yaml"],
        "diagnostics": [
            {
                "severity": "error",
                "code": "unknown-type",
                "message": 'Unknown type "Gadjet"',
                "hint": 'Did you mean "Gadget"?',
                "card": "Lookout",
                "path": "deck.yaml",
                "line": 4,
                "column": 11,
                "suggestions": [],
                "end_column": 17,
            }
        ],
    }


def test_github(save, run):
    path = Path(save(one_card(kind="Gadjet", name='"100%\\n::stop"'), "a,b.yaml")).absolute()
    assert run("validate", "--format", "github", str(path))[1] == (
        "::error file=a%2Cb.yaml,line=4,endLine=4,col=11,endColumn=16,title=cardrules unknown-type::"
        '100%25 ::stop: Unknown type "Gadjet"%0ADid you mean "Gadget"?\n'
    )
    assert run("validate", "--format", "github", save(TABLE_ONLY))[1].startswith("::notice ")


def test_github_tells_of_what_it_will_not_annotate(save, run):
    cards = "".join(f"- {{name: C{n}, type: A, copies: x}}\n" for n in range(12))
    lines = run("validate", "--format", "github", save(f"name: X\ncards:\n{cards}"))[1].splitlines()
    assert [line.endswith("log has 2 more errors.") for line in lines] == [n == 9 for n in range(12)]
    assert "::deck.yaml:14:32: C11: " in lines[-1]


@pytest.mark.parametrize("form", ["github", "sarif"])
def test_a_link_is_reported_at_its_real_file(save, run, form):
    save(WARNED, "real/a.yaml")
    Path("link.yaml").symlink_to("real/a.yaml")
    shown = run("validate", "--format", form, "link.yaml")[1]
    assert "real/a.yaml" in shown and "link.yaml" not in shown


def test_sarif(save, run):
    log = json.loads(
        run("validate", "--format", "sarif", save(one_card(kind="Q", name='"[a](b)"'), "é 1.yaml"))[1]
    )
    [result] = log["runs"][0]["results"]
    assert (log["version"], result["ruleId"], result["level"]) == ("2.1.0", "unknown-type", "error")
    assert result["ruleId"] in [rule["id"] for rule in log["runs"][0]["tool"]["driver"]["rules"]]
    assert result["message"]["text"].startswith("\\[a\\](b): Unknown type")
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "%C3%A9%201.yaml"},
        "region": {"startLine": 4, "startColumn": 11, "endLine": 4, "endColumn": 12},
    }


def test_a_deck_cannot_steer_a_terminal_or_a_runner(save, run):
    shown = run("validate", save(one_card(name='"\\e[2J ##[error]"')), save("a: \x1b[2J", "raw.yaml"))[1]
    assert shown.count("bad-character") == 2
    assert "\x1b" not in shown
    assert "##[" not in shown


def test_the_hook_picks_the_files_that_a_folder_does(save, run):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
    ends = ("BAD.YAML", "a.yml", "b/c.Yaml", ".a.yaml", ".b/c.yaml", "b/.c.yaml", "a.yaml.bak", ".yaml")
    names = [save(CLEAN, f"decks/{end}") for end in ends]
    picked = json.loads(run("validate", "--format", "json", "decks")[1])["files"]
    assert [name for name in names if re.search(hook["files"], name)] == picked == names[:3]


def test_the_recipe_for_code_scanning_names_its_permissions():
    guide = (Path(__file__).parents[2] / "docs/ci.md").read_text("utf-8")
    assert "`security-events: write`" in guide and "`actions: read`" in guide


def test_the_pre_commit_hook_runs(save, run):
    [hook] = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_bytes())
    names = [save(WARNED, "decks/a.yaml"), save("site_name: X", "mkdocs.yml")]
    chosen = [name for name in names if re.search(hook["files"], name)]
    status, shown, _ = run(*shlex.split(hook["entry"])[1:], *hook["args"], *chosen)
    assert (status, shown.splitlines()[-1]) == (1, "Checked 1 deck: 1 warning.")
