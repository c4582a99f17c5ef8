"""Rules that can be read, and are still refused or queried: past a limit, or naming what no card is."""

from collections.abc import Iterator
from functools import lru_cache

from cardrules.core.text import nearest
from cardrules.notes.ast import Kind, Rule, mention, walk
from cardrules.notes.limits import MAX_NOTE_LENGTH, MAX_NUMBER
from cardrules.notes.note import Note
from cardrules.notes.problems.problem import Problem, quoted
from cardrules.notes.problems.survey import Survey
from cardrules.notes.reading.sentences import Said, stored_rules
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import VEHICLE_TAGS


def too_long(how: str) -> Problem:
    return Problem(
        "error", "note-too-long", f"The note {how}, over the limit of {MAX_NOTE_LENGTH:,}", "Shorten it"
    )


def past_a_limit(found: Survey) -> Iterator[Problem]:
    if found.ran_out:
        yield Problem(
            "error",
            "note-too-long",
            "The note is too involved to read",
            "Write it as several short sentences",
        )
    for word in (word for said in found.finder.said for word in _outside_names(said)):
        if (word.number or 0) > MAX_NUMBER:
            message = f"A number in a rule may be at most {MAX_NUMBER}"
            yield Problem("error", "number-too-big", message, "Use a smaller one", word.start, word.end)


def _outside_names(said: Said) -> Iterator[Word]:
    """A number in a card's name, such as "Flight 714", is none of the rule's."""
    return (
        word
        for phrase in said.parse.phrases
        if phrase.sense != "NAME"
        for word in said.sentence.words[phrase.first : phrase.last]
    )


@lru_cache(maxsize=4096)
def unstorable(note: Note) -> tuple[Problem, ...]:
    """Saves hold a rule in its stored wording, so a rule that this cannot carry is not accepted."""
    wording = str(note)
    if len(wording) > MAX_NOTE_LENGTH:
        return (too_long(f"has {len(wording):,} characters once it is spelt out"),)
    if stored_rules(wording) == note.rules:
        return ()
    hint = "Write it as several short sentences, and name each card and place in full"
    return (Problem("error", "note-wording", "The language cannot say these things together", hint),)


def unknown_mentions(text: str, rules: tuple[Rule, ...], glossary: Glossary) -> Iterator[Problem]:
    """A quoted name or tag may be another deck's, so it is only a warning."""
    kinds = [node for node in walk(rules) if isinstance(node, Kind)]
    tags = glossary.tags | VEHICLE_TAGS
    for name in dict.fromkeys(name for kind in kinds for name in kind.names):
        if mention(name) not in glossary.names:
            yield _unknown(text, "unknown-card", "is named", name, glossary.nearest_name(name))
    for tag in dict.fromkeys(tag for kind in kinds for tag in kind.tags):
        if tag not in tags:
            yield _unknown(text, "unknown-tag", "has the tag", tag, nearest(tag, tags))


def _unknown(text: str, code: str, verb: str, word: str, known: str | None) -> Problem:
    hint = (
        f"Did you mean {quoted(known)}?"
        if known
        else "The rule does nothing unless a deck with such a card is in the game"
    )
    start = text.lower().find(word.lower()) if len(text.lower()) == len(text) else -1
    span = (start, start + len(word)) if start >= 0 else (0, 0)
    return Problem("warning", code, f"No card {verb} {quoted(word)}", hint, *span)
