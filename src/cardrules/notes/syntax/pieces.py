"""A note's text as pieces: the runs of words that may each be a rule, part of one, or flavor."""

import re
from collections.abc import Iterable

import attrs

from cardrules.notes.syntax.words import Lexeme, Word, scan, spelt_out

COMMA = Word(",")


@attrs.define(eq=False)
class Piece:
    """The text between two of: a full stop, a colon, a dash, a semicolon, a line break, quotes, brackets."""

    start: int
    end: int
    words: list[Word]
    link: Word | None  # what joins it to the piece before, if both are read as one sentence
    opens_sentence: bool
    opens_line: bool
    bracket: int | None  # where the round bracket that it stands in opens


def split(text: str, lexemes: Iterable[Lexeme] | None = None) -> list[Piece]:
    """The pieces of a note. `lexemes` are the text's own, unless a deck's notation has been spelt out."""
    pieces: list[Piece] = []
    link: Word | None = None
    the: int | None = None
    bracket: int | None = None
    opens_sentence, opens_line, fresh, is_shouted = True, False, True, text.isupper()
    for lexeme in scan(text) if lexemes is None else lexemes:
        kind, typed, start, end = lexeme
        if kind == "stop":
            if pieces and not fresh and typed[0] in "!?…":
                pieces[-1].end = end
            link, opens_sentence, fresh = Word(",", typed, start, end), True, True
        elif kind == "pause":
            if typed == ":":
                link = Word(":", typed, start, end)
            elif typed[0] in "-–—" and re.match(r"\s*\d", text[end:]):
                link = Word("-", typed, start, end)  # it may be a minus sign, so it must not pass for a comma
            elif typed != "\n":
                link = link or Word(",", typed, start, end)
            opens_line |= typed == "\n"
            bracket = start if typed == "(" else None if typed == ")" else bracket
            fresh = True
        else:
            if fresh or kind == "quoted" or typed == "[" or (typed.istitle() and _is_a_level(pieces[-1])):
                pieces.append(Piece(start, end, [], link, opens_sentence, opens_line, bracket))
                link, opens_sentence, opens_line = None, False, False
            pieces[-1].end = end
            fresh = kind == "quoted" or typed == "]"
            words = pieces[-1].words
            for word in spelt_out(lexeme, words[-1].text if words else "", is_shouted):
                if word != "the" or the is not None:  # a doubled word is a slip
                    words.append(Word(word, typed, start, end, the))
                the = start if word == "the" else None
    return pieces


def _is_a_level(piece: Piece) -> bool:
    """ "DL = 4" is often followed by more, with no full stop."""
    *opening, last = [word.text for word in piece.words] or [""]
    return opening in (["dl"], ["dl", "="]) and last.isdecimal()


def joined(pieces: list[Piece]) -> list[Word]:
    """The words of several pieces, read as one sentence."""
    words = list(pieces[0].words)
    for piece in pieces[1:]:
        words += [piece.link, *piece.words] if piece.link else piece.words
    return words


def words_of(text: str) -> list[Word]:
    """The words of a text, whatever pieces it has."""
    return joined(pieces) if (pieces := split(text)) else []


def balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """The span, grown to close a bracket that it opens, or to open one that it closes."""
    depth = text[start:end].count("(") - text[start:end].count(")")
    if depth > 0 and text[end:].lstrip(" .").startswith(")"):
        end = text.index(")", end) + 1
    elif depth < 0 and text[:start].rstrip().endswith("("):
        start = text.rindex("(", 0, start)
    return start, end
