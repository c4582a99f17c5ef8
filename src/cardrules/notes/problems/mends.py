"""The single edits that may bring a sentence nearer to one that reads."""

import itertools
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardrules.core.edits import Edit
from cardrules.notes.problems.rule_or_flavor import has_force, proviso_in
from cardrules.notes.problems.slips import is_a_word, is_mangled_shorthand, respellings
from cardrules.notes.problems.survey import Leftover, Survey, Verdict
from cardrules.notes.reading.gaps import Gap
from cardrules.notes.reading.sentences import Attempt
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.glossary import Glossary, is_language
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.lexicon import SLOT, Match, lexicon
from cardrules.notes.syntax.pieces import Piece, balanced, words_of
from cardrules.notes.syntax.tree import span
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import SHORTHAND, TYPE_WORDS, CardType, as_printed

# How far each kind of edit strays from what the author wrote. The first five are sections of loose.txt.
_COSTS = {
    "senses": 1.0,
    "chatter": 1.0,
    "restatements": 1.0,
    "order": 1.5,
    "guesses": 2.5,
    "gap": 1.0,
    "slip": 1.0,
    "ending": 1.5,
    "aside": 2.0,
    "small word": 3.0,
    "unknown word": 3.5,
}
_LATER_ANSWER = 0.4
_ARTICLES = ("the", "a", "an", "this", "that", "your", "any", "each", "all")
_ENDINGS = (
    ("ing", ""),
    ("ing", "e"),
    ("ies", "y"),
    ("es", ""),
    ("s", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ys", "ies"),
)
# What each small word is often written for. "From" and "to" are never taken for each other.
_SMALL_WORDS = {
    "at": ("on", "in", "to"), "in": ("into", "on", "by"), "on": ("in", "to", "at"), "of": ("from", "in", ""),
    "for": ("to", ""), "by": ("for", "at", "with"), "with": ("for", ""), "to": ("into", ""), "that": ("",),
    "is": ("",), "are": ("",), "so": ("and",), "up": ("",), "out": ("",), "down": ("",), "there": ("",),
    "which": ("",), "do": ("",), "does": ("",), "be": ("",), "and": (",",),
}  # fmt: skip
_BEFORE_A_VERB = {"you", "it", "he", "she", "they", "to", "may", "must", "can", "and", "then", ",", "pawn"}
_BEFORE_A_NOUN = {"a", "an", "this", "your", "at", "in", "on", "by", "for", "from", "with", "of"}
_A_SMALL_WORD = 5  # characters, with its space
_SINGULARS = {each.plural.lower(): each.value.lower() for each in CardType}
_FACTS = {
    **dict.fromkeys(("not", "cannot", "cant", "no", "never", "dont", "doesnt", "nobody", "without"), "not"),
    **dict.fromkeys(("random", "randomly"), "random"),
    **dict.fromkeys(("opponent", "opponents", "opponents'"), "opponent"),
    "ready": "ra",
    "danger": "dp",
    "seduction": "sp",
    **{word: word for word in ("may", "deck", "ra", "dp", "sp", "mp")},
    **{word: _SINGULARS.get(word, word) for word in TYPE_WORDS - {"action", "actions"}},
}


class Mend(NamedTuple):
    edit: Edit
    kind: str
    cost: float


def mends(survey: Survey, fault: Leftover, attempt: Attempt) -> Iterator[Mend]:
    """The edits worth trying in the sentence of a fault. `attempt` is what became of reading it."""
    text, pieces = survey.text, sentence_of(survey, fault)
    start, end = pieces[0].start, pieces[-1].end
    advice = attempt.fault.error.advice if attempt.fault else ""
    gap = advice.section if isinstance(advice, Gap) else None
    words = _with_stops(survey.pieces)
    for match in lexicon("loose").matches(
        words, names_in(words, fault.finder.glossary, fault.finder.own_name)
    ):
        kind = "gap" if match.line.section == gap else match.line.section
        has_own_article = match.line.answers[0].lower().partition(" ")[0] in _ARTICLES
        place = _place(words, match.first, match.last, match.line.takes_the or has_own_article)
        is_wild = kind == "guesses" and "word" in match.slots and _is_taken(words[match.slots["word"][0]])
        if kind in _COSTS and not is_wild and place and place[0] < end and place[1] > start:
            for rank, answer in enumerate(match.line.answers):
                wording = _filled(answer, match, words, text)
                if kind == "restatements" or _keeps_the_facts(text[slice(*place)], wording, is_listed=True):
                    yield Mend(Edit(*place, wording), kind, _COSTS[kind] + rank * _LATER_ANSWER)
    for word in attempt.sentence.unknown[:1]:
        yield from _for_unknown(word, attempt.sentence.words, fault.finder.glossary, text)
    yield from _small_words(attempt)
    if len(fault.pieces) == 1 and (shorthand := shorthand_for(fault.pieces[0].words)):
        yield Mend(Edit(*fault.span(text), shorthand), "slip", 0.5)
    if fault.pieces[0].words[:1] and (quoted := fault.pieces[0].words[0]).is_quoted:
        yield Mend(Edit(quoted.start, quoted.end, quoted.typed[1:-1]), "slip", _COSTS["slip"])
    if fault.verdict is Verdict.UNCHECKED:
        yield Mend(Edit(*fault.span(text), ""), "restatements", _COSTS["restatements"])
    # A doubtful piece may be a rule, and leaving it out would only hide that.
    if fault.verdict is Verdict.ERROR:
        yield from _asides(text, [piece for piece in fault.pieces if text[piece.end : piece.end + 1] != ":"])


def _is_taken(word: Word) -> bool:
    """A guess at what a word means is only for one that has no meaning, and is no slip."""
    return (is_a_word(word.text) and word.text not in word_list("spare")) or bool(respellings(word))


def sentence_of(survey: Survey, fault: Leftover) -> list[Piece]:
    """The pieces of the sentence that a fault stands in."""
    pieces = survey.pieces
    first, last = pieces.index(fault.pieces[0]), pieces.index(fault.pieces[-1]) + 1
    while first and not pieces[first].opens_sentence:
        first -= 1
    while last < len(pieces) and not pieces[last].opens_sentence:
        last += 1
    return pieces[first:last]


def _with_stops(pieces: list[Piece]) -> list[Word]:
    """A whole note's words. A round bracket counts as a full stop, so that `^` and `$` match there."""
    words: list[Word] = []
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if before and (piece.opens_sentence or piece.bracket != before.bracket):
            words.append(Word(".", "", before.end, piece.start))
        elif piece.link:
            words.append(piece.link)
        words += piece.words
    return words


def _place(words: list[Word], first: int, last: int, with_the: bool) -> tuple[int, int] | None:
    """Where some words stand in the text. None if they are only part of what some shorthand stands for."""
    start, end = words[first].start, words[last - 1].end
    if (first and words[first - 1].end > start) or (last < len(words) and words[last].start < end):
        return None
    return words[first].opening if with_the else start, end


def _filled(answer: str, match: Match, words: list[Word], text: str) -> str:
    def slot(found: re.Match[str]) -> str:
        if (bounds := match.slots.get(found[1] + found[2])) is None:
            return ""
        first, last = words[bounds[0]], words[bounds[1] - 1]
        # A "the" before the match is still in the text.
        start = first.opening if bounds[0] > match.first or match.line.takes_the else first.start
        typed = text[start : last.end]
        is_moved_inward = bounds[0] == match.first and found.start() > 0
        return (
            as_printed(typed.lower())
            if is_moved_inward and typed.istitle() and is_a_word(typed.lower())
            else typed
        )

    return SLOT.sub(slot, answer)


def facts(text: str) -> set[int | str | None]:
    """The numbers, types, places, players, "may", "not" and "random" in a text."""
    return {word.number or _FACTS.get(word.text) for word in words_of(text)} - {None}


def _keeps_the_facts(old: str, new: str, is_listed: bool = False) -> bool:
    """A line of the lexicon may put a fact in other words, but not a number or a type."""
    lost = facts(old) - facts(new)
    return not {
        fact for fact in lost if not is_listed or fact in TYPE_WORDS or (isinstance(fact, int) and fact > 1)
    }


def _for_unknown(word: Word, words: list[Word], glossary: Glossary, text: str) -> Iterator[Mend]:
    known = grammar().words
    stems = [word.text.removesuffix(old) + new for old, new in _ENDINGS if word.text.endswith(old)]
    stems = [stem for stem in stems if len(stem) > 2 and (stem in known or stem in lexicon("loose").words)]
    options = [*(("slip", near) for near in respellings(word)[:4]), *(("ending", stem) for stem in stems)]
    for rank, (kind, better) in enumerate(options):
        spelt = better.title() if word.typed.istitle() and better not in SHORTHAND else as_printed(better)
        yield Mend(Edit(word.start, word.end, spelt), kind, _COSTS[kind] + rank * _LATER_ANSWER)
    for start, end in name_spans(words, word):
        if known_name := glossary.nearest_name(text[start:end]):
            yield Mend(Edit(start, end, known_name), "slip", _COSTS["slip"])
    # A word that nothing here knows is dropped only if its form does not suggest that it picks or limits.
    at = words.index(word)
    before = words[max(at - 1, 0)]
    is_in_a_phrase = word.the is not None or before.text in _BEFORE_A_NOUN or before.number is not None
    is_a_verb = not at or word.text.endswith("s") or before.text in _BEFORE_A_VERB
    is_telling = word.text.endswith(("est", "ed", "most", "ly", "wise", "ways")) or word.text in _weighty()
    if word.typed.isalpha() and word.typed.islower() and not (is_telling or is_in_a_phrase or is_a_verb):
        yield Mend(Edit(word.start, word.end, ""), "unknown word", _COSTS["unknown word"])


@cache
def _weighty() -> frozenset[str]:
    return SHORTHAND.union(*map(word_list, ("rule words", "things", "leaning", "beyond")))


def _small_words(attempt: Attempt) -> Iterator[Mend]:
    """Leaving out a small word, or trying its fellows, where the parser stopped or a part was left over."""
    words, at = attempt.sentence.words, attempt.sentence.reached
    if attempt.sentence.unknown:
        return
    near = words[max(at - 1, 0) : at + 1]
    if attempt.fault:
        place = span(attempt.fault.error.stray) if attempt.fault.error.stray is not None else None
        near = [word for word in words if place and place[0] - _A_SMALL_WORD <= word.start < place[1]]
    for word in near:
        for rank, fellow in enumerate(_SMALL_WORDS.get(word.typed.lower(), ())):
            yield Mend(
                Edit(word.start, word.end, fellow), "small word", _COSTS["small word"] + rank * _LATER_ANSWER
            )


def _asides(text: str, pieces: list[Piece]) -> Iterator[Mend]:
    """Leaving out a run between commas that says nothing of the game."""
    for piece in pieces:
        commas = [-1, *(at for at, word in enumerate(piece.words) if word.text == ","), len(piece.words)]
        for before, after in itertools.pairwise(commas):
            run = piece.words[before + 1 : after]
            if not is_chatter(run):
                continue
            start = piece.words[before].start if before >= 0 else run[0].opening
            end = piece.words[after].end if before < 0 and after < len(piece.words) else run[-1].end
            cost = _COSTS["aside"] + any(map(has_force, run))
            yield Mend(Edit(*balanced(text, start, end), ""), "aside", cost)


def is_chatter(run: list[Word]) -> bool:
    """Whether words are mostly foreign to the game, and hold no number, thing or condition of it."""
    foreign = [word for word in run if word.text.isalpha() and not is_language(word.text)]
    is_weighty = any(word.text in _weighty() or word.is_quoted or (word.number or 0) > 1 for word in run)
    is_an_order = bool(run) and has_force(run[0]) and run[0].text not in ("dont", "not")
    return len(foreign) * 4 >= len(run) > 0 and not (is_weighty or is_an_order or proviso_in(run) == 0)


def shorthand_for(words: list[Word]) -> str | None:
    """The shorthand that a short piece is a slip for."""
    if not is_mangled_shorthand(words):
        return None
    if len(words) == 1 and len(words[0].text) <= 3:
        return "RQ" if "q" in words[0].text else "RV"
    return (
        "Femme Fatale" if len(words) <= 3 and any(w.text.startswith(("fem", "fat")) for w in words) else None
    )


def name_spans(words: list[Word], unknown: Word) -> list[tuple[int, int]]:
    """The runs of capitalised words around an unknown one, which may be a card's name. Shortest first."""
    at = words.index(unknown)
    capital = [w.typed[:1].isupper() or w.typed in ("di", "de", "von", "van", "of", "&") for w in words]
    if not unknown.typed[:1].isupper() or (
        at and words[at - 1].text in ("a", "an", "all", "any", "target", "your", "his")
    ):
        return []
    starts = [i for i in range(at, max(at - 3, -1), -1) if all(capital[i : at + 1])]
    ends = [i for i in range(at, min(at + 5, len(words))) if all(capital[at : i + 1])]
    return sorted(
        ((words[a].start, words[b].end) for a in starts for b in ends), key=lambda span: span[1] - span[0]
    )
