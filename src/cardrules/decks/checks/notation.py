"""The `notation` key of a deck file."""

from cardrules.decks import limits
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, one_line, read_text, within_length, wrong_kind
from cardrules.decks.reading.nodes import Fields, Text, span_within
from cardrules.decks.reading.report import Report
from cardrules.notes.limits import MAX_NOTATION, MAX_NOTE_LENGTH
from cardrules.notes.problems.notation import faults
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.notation import key_of


def read_notation(field: Field | None, glossary: Glossary, report: Report) -> dict[str, str]:
    """The terms that can be used, each with its meaning."""
    if field is None or (isinstance(field.value, Text) and field.value.is_blank):
        return {}
    if not isinstance(field.value, Fields):
        wrong_kind(
            field.value,
            '"notation" should be a set of terms',
            report,
            'Write each on a line below it, as in "Fuel: AP".',
        )
        return {}
    pairs = [*field.value.pairs, *field.value.merged]
    if len(pairs) > MAX_NOTATION:
        report.stop(
            "too-long",
            field.key,
            f"The notation has more than the limit of {MAX_NOTATION} terms",
            "Keep those that notes use.",
        )
    terms: dict[str, tuple[Text, Text]] = {}
    for key, value in pairs:
        meaning = read_text(Field(key, value), report)
        if any(key_of(term) == key_of(key.value) for term in terms):
            report.error("repeated-key", key, f"{quoted(key.value)} is defined twice", "Keep one of them.")
        elif (
            meaning
            and within_length(key, "term", limits.MAX_NAME_LENGTH, report)
            and within_length(meaning, "meaning", MAX_NOTE_LENGTH, report)
        ):
            terms[one_line(key.value)] = key, meaning
    sound = {term: meaning.value for term, (_, meaning) in terms.items()}
    for term, problem in list(faults(sound, glossary)):
        key, meaning = terms[term]
        at = span_within(meaning, report.text, problem.start, problem.end) if problem.end else key
        report.error(problem.code, at, problem.message, problem.hint)
        del sound[term]
    return sound
