"""The single edits that may bring a sentence nearer to one that reads."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardrules.core.edits import Edit
from cardrules.notes.problems import chatter
from cardrules.notes.problems.chatter import facts
from cardrules.notes.problems.rule_or_flavor import has_force
from cardrules.notes.problems.slips import is_a_word, is_mangled_shorthand, respellings
from cardrules.notes.problems.survey import Leftover, Survey, Verdict
from cardrules.notes.reading.gaps import Gap
from cardrules.notes.reading.sentences import Attempt
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.glossary import Glossary
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.inflection import bases, inflected
from cardrules.notes.syntax.lexicon import SLOT, Match, lexicon
from cardrules.notes.syntax.pieces import Piece, joined, words_of
from cardrules.notes.syntax.tree import span
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import SHORTHAND, TYPE_WORDS, as_printed

# How far each kind of edit strays from what the author wrote. The first six are sections of loose.txt.
_COSTS = {
    "senses": 1.0,
    "verbs": 1.1,
    "chatter": 1.0,
    "restatements": 1.0,
    "order": 1.5,
    "guesses": 2.5,
    "gap": 1.0,
    "slip": 1.0,
    "ending": 1.5,
    "aside": 2.0,
    "small word": 3.0,
    "idle words": 3.0,
}
_FAR_FROM_THE_TROUBLE = 1.0
_EACH_IDLE_WORD = 0.5
_MOST_IDLE_WORDS = 4
_LATER_ANSWER = 0.4
_ARTICLES = ("the", "a", "an", "this", "that", "your", "any", "each", "all")
# What each small word is often written for. "From" and "to" are never taken for each other.
_SMALL_WORDS = {
    "at": ("on", "in", "to"), "in": ("into", "on", "by"), "on": ("in", "to", "at"), "of": ("from", "in", ""),
    "for": ("to", ""), "by": ("for", "at", "with"), "with": ("for", ""), "to": ("into", ""), "that": ("",),
    "is": ("",), "are": ("",), "so": ("and",), "up": ("",), "out": ("",), "down": ("",), "there": ("",),
    "which": ("",), "do": ("",), "does": ("",), "be": ("",), "and": (",",),
}  # fmt: skip
_A_SMALL_WORD = 5  # characters, with its space


class Mend(NamedTuple):
    edit: Edit
    kind: str
    cost: float


def mends(survey: Survey, fault: Leftover, attempt: Attempt) -> Iterator[Mend]:
    """The edits worth trying in the sentence of a fault. `attempt` is what became of reading it."""
    text, trouble = survey.text, _trouble(attempt)
    for mend in _listed(survey, fault, attempt):
        is_near = any(
            mend.edit.start <= word.end + 1 and word.opening - 1 <= mend.edit.end for word in trouble
        )
        yield mend._replace(cost=mend.cost + _FAR_FROM_THE_TROUBLE * bool(trouble and not is_near))
    for word in attempt.sentence.unknown[:1]:
        yield from _for_unknown(word, attempt.sentence.words, fault.finder.glossary, text)
    yield from _small_words(attempt, trouble)
    if len(fault.pieces) == 1 and (shorthand := shorthand_for(fault.pieces[0].words)):
        yield Mend(Edit(*fault.span(text), shorthand), "slip", 0.5)
    if fault.pieces[0].words[:1] and (quoted := fault.pieces[0].words[0]).is_quoted:
        yield Mend(Edit(quoted.start, quoted.end, quoted.typed[1:-1]), "slip", _COSTS["slip"])
    if fault.verdict is Verdict.UNCHECKED:
        yield from _keyword_or_its_text(text, fault)
    pieces = [piece for piece in fault.pieces if text[piece.end : piece.end + 1] != ":"]
    for start, end, run in chatter.asides(text, pieces):
        # A doubtful piece may be a rule, and leaving out all of it would only hide that.
        if fault.verdict is Verdict.ERROR or len(run) < len(fault.pieces[0].words):
            yield Mend(Edit(start, end, ""), "aside", _COSTS["aside"] + any(map(has_force, run)))
    for run in chatter.idle_runs(joined(fault.pieces), trouble, _MOST_IDLE_WORDS):
        cost = _COSTS["idle words"] + _EACH_IDLE_WORD * len(run)
        yield Mend(Edit(run[0].opening, run[-1].end, ""), "idle words", cost)


def _keyword_or_its_text(text: str, fault: Leftover) -> Iterator[Mend]:
    """Games differ on what a keyword does, so the author's own account of it comes first."""
    words, (start, end), cost = fault.finder.said[-1].words, fault.span(text), _COSTS["restatements"]
    for match in lexicon("idioms").matches(words, {}):
        if match.line.section == "keywords" and match.last == len(words):
            closing = text.find(")", end - 1) + 1 or end
            yield Mend(
                Edit(words[match.first].start, closing, text[start:end].strip("()")), "restatements", cost
            )
    yield Mend(Edit(start, end, ""), "restatements", cost + _LATER_ANSWER)


def _trouble(attempt: Attempt) -> list[Word]:
    """The first unknown word; or those of a part that was left over; or those where the parser stopped."""
    sentence = attempt.sentence
    if sentence.unknown:
        return sentence.unknown[:1]
    if attempt.fault is None:
        return [
            word for word in sentence.words[max(sentence.reached - 1, 0) : sentence.reached + 1] if word.end
        ]
    place = None if attempt.fault.error.stray is None else span(attempt.fault.error.stray)
    return [word for word in sentence.words if place and place[0] - _A_SMALL_WORD <= word.start < place[1]]


def _listed(survey: Survey, fault: Leftover, attempt: Attempt) -> Iterator[Mend]:
    """The edits of grammar/loose.txt. A verb there stands for all its forms."""
    text, pieces = survey.text, sentence_of(survey, fault)
    start, end = pieces[0].start, pieces[-1].end
    advice = attempt.fault.error.advice if attempt.fault else ""
    gap = advice.section if isinstance(advice, Gap) else None
    words = _with_stops(survey.pieces)
    names = names_in(words, fault.finder.glossary, fault.finder.own_name)
    found = [(match, "") for match in lexicon("loose").matches(words, names)]
    for at, word in enumerate(words):
        for base, form in bases(word.text) if start <= word.start < end else ():
            if base in lexicon("loose").words:
                plain = [*words[:at], word._replace(text=base), *words[at + 1 :]]
                matches = lexicon("loose").matches(plain, names)
                found += [
                    (match, form) for match in matches if match.first == at and match.line.section == "verbs"
                ]
    for match, form in found:
        kind = "gap" if match.line.section == gap else match.line.section
        has_own_article = match.line.answers[0].lower().partition(" ")[0] in _ARTICLES
        # "Are throwing" is "throw".
        first = match.first - (form == "ing" and words[match.first - 1].text in ("is", "are"))
        place = _place(words, first, match.last, match.line.takes_the or has_own_article)
        is_wild = kind == "guesses" and "word" in match.slots and _is_taken(words[match.slots["word"][0]])
        if kind in _COSTS and not is_wild and place and place[0] < end and place[1] > start:
            for rank, answer in enumerate(match.line.answers):
                verb, space, rest = answer.partition(" ")
                form = "s" if first < match.first and words[first].text == "is" else form
                wording = filled(inflected(verb, form) + space + rest, match, words, text)
                is_a_loss = kind == "guesses" and not answer and facts(words[first : match.last]) - {"not"}
                if kind == "restatements" or (
                    _keeps_the_facts(text[slice(*place)], wording) and not is_a_loss
                ):
                    yield Mend(Edit(*place, wording), kind, _COSTS[kind] + rank * _LATER_ANSWER)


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


def filled(answer: str, match: Match, words: list[Word], text: str) -> str:
    """A lexicon's answer, with the author's own words in its slots."""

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


def _keeps_the_facts(old: str, new: str) -> bool:
    """A line of the lexicon may put a fact in other words, but not a number or a type."""
    lost = facts(words_of(old)) - facts(words_of(new))
    return not any(fact in TYPE_WORDS or (isinstance(fact, int) and fact > 1) for fact in lost)


def _for_unknown(word: Word, words: list[Word], glossary: Glossary, text: str) -> Iterator[Mend]:
    known = grammar().words
    stems = [stem for stem, _ in bases(word.text) if len(stem) > 2 and stem in known]
    options = [*(("slip", near) for near in respellings(word)[:4]), *(("ending", stem) for stem in stems)]
    for rank, (kind, better) in enumerate(options):
        spelt = better.title() if word.typed.istitle() and better not in SHORTHAND else as_printed(better)
        yield Mend(Edit(word.start, word.end, spelt), kind, _COSTS[kind] + rank * _LATER_ANSWER)
    for start, end in name_spans(words, word):
        if known_name := glossary.nearest_name(text[start:end]):
            yield Mend(Edit(start, end, known_name), "slip", _COSTS["slip"])
    at = words.index(word)
    if at and word.text.endswith("ing") and words[at - 1].text in ("is", "are"):  # "are costing"
        for stem in stems:
            verb = inflected(stem, "s" * (words[at - 1].text == "is"))
            yield Mend(Edit(words[at - 1].start, word.end, verb), "ending", _COSTS["ending"])


def _small_words(attempt: Attempt, trouble: list[Word]) -> Iterator[Mend]:
    """Trying a small word's fellows in its place."""
    for word in () if attempt.sentence.unknown else trouble:
        for rank, fellow in enumerate(_SMALL_WORDS.get(word.typed.lower(), ())):
            yield Mend(
                Edit(word.start, word.end, fellow), "small word", _COSTS["small word"] + rank * _LATER_ANSWER
            )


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
