"""Everything that the reader guessed in a note."""

from collections.abc import Iterator

from cardrules.notes.note import Note, in_one_order
from cardrules.notes.problems.survey import Survey
from cardrules.notes.reading import references
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Rewording
from cardrules.notes.reading.sentences import RuleFinder, Said
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.lexicon import lexicon


def assumptions(survey: Survey) -> tuple[Assumption, ...]:
    """The defaults, pronouns, skipped words and rival readings of a note, in the order of its text."""
    found = [
        assumption
        for said in survey.finder.said
        for assumption in (
            *references.review(said.draft.trail.entries),
            *_skipped(said, survey.finder),
            *_rivals(said, survey.finder),
        )
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda assumption: assumption.start))


def _skipped(said: Said, finder: RuleFinder) -> Iterator[Assumption]:
    hedges = [phrase for phrase in said.parse.phrases if phrase.sense == "HEDGE"]
    words = said.sentence.words
    harmless = (
        list(lexicon("hedges").matches(words, names_in(words, finder.glossary, finder.own_name)))
        if hedges
        else []
    )
    for hedge in hedges:
        if not any(match.first <= hedge.first and hedge.last <= match.last for match in harmless):
            start, end = words[hedge.first].start, hedge.end_pos or 0
            looks = (p for p in said.parse.phrases if p.sense == "LOOK" and hedge.endswith("face up"))
            rivals = [Rewording(p.start_pos or 0, end, "reveal", (p.end_pos or 0, start)) for p in looks]
            yield Assumption(
                start, end, "adds nothing to the rule", (*rivals, Rewording(start, end, "")), ANY_TYPE
            )


def _rivals(said: Said, finder: RuleFinder) -> Iterator[Assumption]:
    """The first reading that no named rule ranks below the one that was taken."""
    for phrase, _, draft in finder.rivals(said, lambda rule: rule is None):
        taken, rival = (str(Note(in_one_order(each.rules))) for each in (said.draft, draft))
        if taken != rival:
            so_far = max(word.end for word in said.words)
            edits = tuple(Rewording(0, so_far, wording) for wording in (rival, taken))
            yield Assumption(
                phrase.start_pos or 0, phrase.end_pos or 0, "has the first of two senses", edits, ANY_TYPE
            )
            return
