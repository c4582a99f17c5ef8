"""Checking a deck's notation where it is defined."""

import re
from collections.abc import Iterator, Mapping

from cardrules.notes.limits import MAX_NOTE_LENGTH
from cardrules.notes.problems import key_hints
from cardrules.notes.problems.problem import Problem, quoted
from cardrules.notes.problems.slips import respellings
from cardrules.notes.syntax.game_words import word_list
from cardrules.notes.syntax.glossary import Glossary, is_language
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.idioms import in_plain_words
from cardrules.notes.syntax.notation import NUMBER, Entry, Notation, key_of
from cardrules.notes.syntax.parser import Sentence
from cardrules.notes.syntax.pieces import joined, words_of
from cardrules.notes.syntax.words import scan
from cardrules.notes.vocabulary import as_printed


def faults(terms: Mapping[str, str], glossary: Glossary) -> Iterator[tuple[str, Problem]]:
    """Each term that cannot be used, and why. A problem's place is in the term's meaning."""
    notation = Notation(terms)
    misshapen = {
        term: why
        for term in terms
        if (why := _misshapen(Entry(term, key_of(term), tuple(scan(terms[term]))), notation))
    }
    yield from ((term, Problem("error", "bad-notation", *why)) for term, why in misshapen.items())
    sound = {term: meaning for term, meaning in terms.items() if term not in misshapen}
    glossary = Glossary(glossary.names.values(), glossary.tags, Notation(sound))
    for term, meaning in sound.items():
        if glossary.notation.is_too_long(meaning):
            message = (
                f"{quoted(term)} is over the limit of {MAX_NOTE_LENGTH:,} characters once it is spelt out"
            )
            yield term, Problem("error", "bad-notation", message, "Shorten it")
            continue
        if any(glossary.notation.uses(list(glossary.notation.spelt_out(meaning)))):
            message = f"{quoted(term)} is defined by means of itself, or of a term that is"
            yield term, Problem("error", "bad-notation", message, "Spell its meaning out")
            continue
        # A meaning may be any part of a sentence, so only its words can be checked.
        pieces = glossary.pieces(re.sub(rf"\b{NUMBER}\b", "2", meaning))
        words = in_plain_words(joined(pieces), glossary, None) if pieces else []
        unknown = [word for word in Sentence(words, glossary).unknown if not is_language(word.text)]
        for word in unknown[:1]:
            hint = "".join(f"Did you mean {quoted(as_printed(near))}?" for near in respellings(word)[:1])
            message = f"The language has no word {quoted(word.typed)}"
            yield term, Problem("error", "bad-notation", message, hint or "Reword it", word.start, word.end)


def _misshapen(entry: Entry, notation: Notation) -> tuple[str, str] | None:
    term, words = quoted(entry.term), [word for word in entry.key if word != NUMBER]
    if not any(word[:1].isalpha() or len(word) == 1 for word in words) or set(words) & set(".,:;()[]"):
        return f"{term} cannot be a term", "Use a word, a few words or a symbol, with no punctuation"
    if _is_the_languages(entry.term):
        return f"{term} already has a meaning in the language", "Choose another word"
    if not entry.meaning:
        return f"{term} has no meaning", key_hints.WRITE_THE_MEANING
    if (NUMBER in entry.key) != any(lexeme.typed == NUMBER for lexeme in entry.meaning) or entry.key.count(
        NUMBER
    ) > 1:
        return (
            f"{term} and its meaning do not agree about N",
            "Write N once in the term and in its meaning, or in neither",
        )
    waiting, met = [entry], set()
    while waiting:
        for use in notation.uses(list(waiting.pop().meaning)):
            if use.entry.term == entry.term:
                return f"{term} is defined by means of itself", "Spell its meaning out"
            waiting += [use.entry] * (use.entry.term not in met)
            met.add(use.entry.term)
    return None


def _is_the_languages(term: str) -> bool:
    """Words that came later do not count: a deck that once loaded must go on loading."""
    words = [word for word in words_of(term) if word.typed != NUMBER]
    if len({word.start for word in words}) == 1 and len(words) > 1:  # shorthand, such as OTL
        return True
    texts = [word.text for word in words]
    is_one_phrase = len(texts) <= 1 or bool(grammar().phrases.get(" ".join(texts)))
    is_known = all(word.text in word_list("known") or word.number is not None for word in words)
    is_a_title = not is_one_phrase and all(word.typed.istitle() for word in words)  # such as "Double Agent"
    return is_known and not is_a_title and not word_list("spare").issuperset(texts or [""])
