import pytest

from cardrules.notes import read_note
from cardrules.notes.frames import FRAMES
from cardrules.notes.reading.verbs import HANDLERS
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.vocabulary import AREA_WORDS, INITIALS, TYPE_WORDS


def test_every_verb_of_an_effect_has_one_handler():
    assert set(HANDLERS) == {name for name, frame in FRAMES.items() if frame.roles is not None}


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_frames_example_reads_and_uses_its_verb(frame):
    is_a_lead = frame.example.startswith(("if ", "when "))
    reading = read_note(
        f"{frame.example}, gain 1 AP"
        if is_a_lead
        else f"WA {frame.example}"
        if frame.roles == ""
        else frame.example
    )
    assert not reading.problems
    assert frame.name in {
        phrase.sense for said in reading.survey.finder.said for phrase in said.parse.phrases
    }


def test_the_grammar_knows_the_games_words():
    words = {*TYPE_WORDS, *map(str.lower, (*INITIALS, *INITIALS.values(), *AREA_WORDS.values()))}
    assert [word for word in words if not grammar().phrases.get(word)] == []
