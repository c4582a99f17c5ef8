"""Words that a suggestion may leave out, because they say nothing of the game."""

import itertools
from collections.abc import Iterable, Iterator
from functools import cache

from cardrules.notes.problems.rule_or_flavor import has_force, proviso_in
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.pieces import Piece, balanced
from cardrules.notes.syntax.words import Word
from cardrules.notes.vocabulary import SHORTHAND, SINGULARS, TYPE_WORDS

_FACTS = {
    **dict.fromkeys(("not", "cannot", "cant", "no", "never", "dont", "doesnt", "nobody", "without"), "not"),
    **dict.fromkeys(("random", "randomly"), "random"),
    **dict.fromkeys(("opponent", "opponents", "opponents'"), "opponent"),
    **{side: side for side in ("heads", "tails")},
    "ready": "ra",
    "danger": "dp",
    "seduction": "sp",
    **{word: word for word in ("may", "deck", "ra", "dp", "sp", "mp")},
    **{word: SINGULARS.get(word, word) for word in TYPE_WORDS - {"action", "actions"}},
}
# Leaving out one of these would change when, how often, or to whom the rest applies.
_LOGIC = {
    "if", "when", "whenever", "while", "all", "every", "any", "other", "another", "next", "top", "bottom",
    "end", "start", "before", "adjacent", "under", "face", "aside", "without", "free", "than", "fewer", "+",
    "-", "must", "or", "each", "between", "toward", "towards", "left", "exactly", "up", "until", "different",
    "into", "heads", "tails", "upper", "after", "this", "these", "it", "them",
}  # fmt: skip
_BEFORE_A_NOUN = {"each", "per", "this", "that", "a", "an", "your", "their", "any", "no"}
_PARTINGS = {",", "so", "and", "but", "because"}


def facts(words: Iterable[Word]) -> set[int | str]:
    """The numbers, types, places, players, "may", "not" and "random" among some words."""
    return {fact for word in words if (fact := word.number or _FACTS.get(word.text))}


def is_chatter(run: list[Word]) -> bool:
    """Whether words are partly foreign to the game, and hold no number, thing or condition of it."""
    foreign = [word for word in run if word.text.isalpha() and word.text not in grammar().words]
    is_weighty = any(word.text in _weighty() or word.is_quoted or (word.number or 0) > 1 for word in run)
    is_weighty |= not {"heads", "tails"}.isdisjoint(word.text for word in run) or _is_a_time(run)
    is_an_order = bool(run) and has_force(run[0]) and run[0].text not in ("dont", "not")
    return len(foreign) * 5 >= len(run) > 0 and not (is_weighty or is_an_order or proviso_in(run) == 0)


def _is_a_time(run: list[Word]) -> bool:
    return [word.text for word in run[:3]] in (
        ["at", moment, "of"] for moment in ("start", "end", "beginning")
    )


def asides(text: str, pieces: list[Piece]) -> Iterator[tuple[int, int, list[Word]]]:
    """Clauses of chatter, each with the span to leave out."""
    for words in (piece.words for piece in pieces):
        cuts = [-1, *(at for at, word in enumerate(words) if word.text in _PARTINGS), len(words)]
        for before, after in itertools.combinations(cuts, 2):
            run = words[before + 1 : after]
            if not is_chatter(run) or {run[0].text, run[-1].text} & _PARTINGS:
                continue
            if before >= 0:
                yield *balanced(text, words[before].start, run[-1].end), run
            rest = list(itertools.takewhile(lambda word: word.text in _PARTINGS, words[after:]))
            if rest or before < 0:
                yield *balanced(text, run[0].opening, (rest or run)[-1].end), run


def idle_runs(words: list[Word], trouble: list[Word], longest: int) -> Iterator[list[Word]]:
    """Short runs with a troublesome word and a foreign one, and no fact, no verb and no word of logic."""
    starts = {word.start for word in trouble}
    for first, last in itertools.combinations(range(len(words) + 1), 2):
        run = words[first:last]
        if len(run) > longest or starts.isdisjoint(word.start for word in run):
            continue
        # Shorthand is several words in one place, which go or stay together.
        is_whole = all(
            0 in (at, len(words) - at) or words[at - 1].end <= words[at].start for at in (first, last)
        )
        # As in "a female Enemy", or "for each match".
        picks = last < len(words) and words[last].text in {*TYPE_WORDS, "card", "cards"}
        picks = (picks and run[-1].text not in grammar().words) or (
            first > 0 and words[first - 1].text in _BEFORE_A_NOUN
        )
        is_foreign = any(word.text not in grammar().words for word in run)
        if is_whole and is_foreign and not picks and len(run) < len(words) and all(map(_is_idle, run)):
            yield run


def _is_idle(word: Word) -> bool:
    is_a_name = word.typed.istitle() and word.text not in grammar().words
    picks = word.text.endswith(("est", "most", "wise", "ways")) or word.text in _LOGIC | _weighty()
    return word.text.isalpha() and not (is_a_name or picks or facts([word]) or has_force(word))


@cache
def _weighty() -> frozenset[str]:
    return SHORTHAND.union(*map(word_list, ("rule words", "things", "leaning", "beyond")))
