from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from cardrules import CardType, annotate, explain, parse_note
from cardrules.notes import check_note, read_note
from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.problems.checks import misfits
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.parser import Effort
from tests.notes.trees import notes

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
PHRASES = [note.split() for _, found in phrase_book() for note in found]
WORDS = sorted({word for phrase in PHRASES for word in phrase} | set('.:;-()[]"\n'))
TERMS = sorted(phrase for phrase, senses in grammar().phrases.items() if senses)


@settings(seeded, max_examples=300)
@given(notes)
def test_printing_then_parsing_gives_the_tree_back(note):
    assert parse_note(str(note)) == note
    assert not {"[", "]"} & set("".join(explain(note)))


@st.composite
def mangled(draw):
    words = list(draw(st.sampled_from(PHRASES)))
    at = draw(st.integers(0, len(words)))
    words[at : at + draw(st.integers(0, 2))] = draw(st.lists(st.sampled_from(WORDS), max_size=2))
    return " ".join(words)


@st.composite
def reworded(draw):
    """With a phrase of the grammar in place of a few words."""
    words = list(draw(st.sampled_from(PHRASES)))
    at = draw(st.integers(0, len(words)))
    words[at : at + draw(st.integers(1, 3))] = [draw(st.sampled_from(TERMS))]
    return " ".join(words)


@settings(seeded, max_examples=400)
@given(st.one_of(mangled(), mangled(), reworded(), st.text(max_size=40)), st.sampled_from(list(CardType)))
@example("WA discard the card on each side of the Pawn", CardType.SPECIAL)
@example(
    "Wherever this card is, at the end of the game, each player loses 1 point for each Wound token they have."
    " On your turn, you may pay 2 AP to lose 1 Wound token",
    CardType.ALLY,
)
def test_any_text_gives_a_note_or_a_problem(text, card_type):
    reading = check_note(text, card_type, effort=Effort(3_000))
    assert all(
        not read_note(wording).errors for problem in reading.problems for wording in problem.suggestions
    )
    assert all(0 <= span.start < span.end <= len(text) for span in annotate(text))
    assert all(0 <= problem.start <= problem.end <= len(text) for problem in reading.problems)
    if all(problem.severity == "warning" for problem in reading.problems):
        assert parse_note(str(reading.note)) == reading.note
        assert len(explain(reading.note, card_type)) == len(reading.note.rules)
        assert all(problem.hint for problem in misfits(reading.note, card_type))
