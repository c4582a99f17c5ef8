"""Every change of reading shows as a diff.

After a change that you mean, run `python -m tests.notes.test_golden` and read the diff. That also takes in
the notes that are new to the phrase book, the bundled decks and the scenarios.
"""

import json
from pathlib import Path

import yaml

from cardrules.notes import check_note
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.reader import glossary_for, parse_stored
from cardrules.notes.syntax.parser import Effort
from tests.notes.dump import dump

ROOT = Path(__file__).parents[2]
READINGS = ROOT / "tests/notes/golden/readings.txt"


def notes_in(data):
    if isinstance(data, dict) and isinstance(data.get("notes"), str):
        yield data["notes"]
    elif isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from notes_in(value)


def notes_of(*patterns):
    files = sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    found = [note for file in files for note in notes_in(yaml.safe_load(file.read_text("utf-8")))]
    return [*(note for _, notes in phrase_book() for note in notes), *found]


def entry(text):
    """A note, its stored wording, its problems, its guesses, and its rivals with the rule that beats each."""
    reading = check_note(text, glossary=glossary_for(text), effort=Effort(0))
    lines = [] if reading.errors else [f"= {reading.note}"]
    lines += [f"! {problem.code}" for problem in reading.problems]
    lines += [f"? {text[each.start : each.end]}: {each.reading}" for each in reading.assumptions]
    lines += [f"~ {wording} ({rule})" for rule, wording in rivals(reading)]
    return "\n  ".join([json.dumps(text, ensure_ascii=False), *lines])


def rivals(reading):
    finder = reading.survey.finder
    found = (rival for said in finder.said for rival in finder.rivals(said, lambda rule: True))
    return [(rule, str(Note(in_one_order(draft.rules)))) for _, rule, draft in found]


def golden():
    entries = READINGS.read_text("utf-8").strip().split("\n\n")
    return {json.loads(entry.partition("\n")[0]): entry for entry in entries}


def test_notes_read_as_the_golden_file_says():
    changed = [(was, now) for text, was in golden().items() if (now := entry(text)) != was]
    assert changed == []


def test_the_golden_file_has_the_phrase_book_and_the_bundled_decks():
    assert set(notes_of("decks/*.yaml")) <= golden().keys()


def test_wordings_that_a_release_stored_give_the_same_trees():
    files = (ROOT / "tests/frozen").glob("wordings-*.tsv")
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    stored = dict(line.split("\t") for line in lines)
    assert len(stored) > 500
    assert [text for text, tree in stored.items() if dump(parse_stored(text).rules) != tree] == []


def test_a_stored_wording_has_one_reading():
    """It needs no guess, and a named rule ranks any other tree below it."""
    stored = {
        line[4:] for entry in golden().values() for line in entry.splitlines() if line.startswith("  = ")
    }
    readings = {wording: check_note(wording, effort=Effort(0)) for wording in stored}
    assert {wording: reading.problems for wording, reading in readings.items() if reading.problems} == {}


if __name__ == "__main__":
    texts = sorted(set(notes_of("decks/*.yaml", "tests/scenarios/**/*.yaml")))
    READINGS.write_text("\n\n".join(map(entry, texts)) + "\n", "utf-8")
