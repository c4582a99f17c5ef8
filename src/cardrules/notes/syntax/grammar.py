"""grammar/notes.lark, compiled: Lark's LALR parser, and the vocabulary of its terminals and the frames."""

import pickle
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer

from cardrules.core.files import data_folder
from cardrules.notes.frames import FRAMES
from cardrules.notes.syntax.cache import cached
from cardrules.notes.syntax.patterns import from_regex, spell_out

_LAYOUT = 4  # of the cache: raise it when `Grammar` changes
_BRACKETS = {"_OPEN": "[", "_CLOSE": "]"}  # the patterns' own notation cannot spell them


class Grammar(NamedTuple):
    """`phrases` gives each phrase's senses: terminals, or the names of frames. The start of a longer phrase
    is listed too, perhaps with none."""

    parser: lark.Lark
    phrases: dict[str, tuple[str, ...]]
    words: frozenset[str]


class _NoLexer(Lexer):
    """Tokens are fed to the parser one at a time, by parser.py."""

    __future_interface__ = 2  # or Lark wraps it in a class that cannot be pickled

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, *source: Any) -> Iterator[lark.Token]:
        return iter(())


class _Rows(dict[int, dict[str, Any]]):
    """The LALR table's rows, each unpacked when it is first used. A deck uses few of them, and unpickling
    them all takes longer than reading its notes."""

    def __init__(self, rows: Mapping[int, Mapping[str, Any]]) -> None:
        self._actions = list(dict.fromkeys(action for row in rows.values() for action in row.values()))
        number = {action: at for at, action in enumerate(self._actions)}
        self._packed = {
            state: pickle.dumps({str(symbol): number[action] for symbol, action in row.items()})
            for state, row in rows.items()
        }

    def __missing__(self, state: int) -> dict[str, Any]:
        row = self[state] = {
            symbol: self._actions[at] for symbol, at in pickle.loads(self._packed[state]).items()
        }
        return row


def _tree(rule: str, children: list[Any]) -> lark.Tree[Any]:
    """Lark names rules and nodes with tokens, which are several times slower to compare than strings."""
    return lark.Tree(str(rule), children)


def grammar_text() -> str:
    return (data_folder("grammar") / "notes.lark").read_text(encoding="utf-8")


def build(text: str, *, strict: bool = False) -> Grammar:
    """Compile the grammar. With `strict`, a conflict is an error."""
    parser = lark.Lark(
        text, parser="lalr", lexer=_NoLexer, strict=strict, maybe_placeholders=False, tree_class=_tree
    )
    phrases: dict[str, tuple[str, ...]] = {}
    for sense, wordings in _vocabulary(parser):
        for phrase in wordings:
            phrases[phrase] = (*phrases.get(phrase, ()), sense)
            while phrase := phrase.rpartition(" ")[0]:
                phrases.setdefault(phrase, ())
    table = parser.parse_interactive("").parser_state.parse_conf.parse_table
    for rule in parser.rules:
        rule.origin.name = str(rule.origin.name)
    table.states = _Rows(table.states)
    del parser.grammar  # Lark keeps the tree of the grammar's own text, which parsing has no use for
    return Grammar(parser, phrases, frozenset(word for phrase in phrases for word in phrase.split()))


def _vocabulary(parser: lark.Lark) -> Iterator[tuple[str, list[str]]]:
    for terminal in parser.terminals:
        if terminal.name == "VERB":
            yield from ((frame.name, spell_out(frame.words)) for frame in FRAMES.values())
        elif terminal.name in _BRACKETS:
            yield terminal.name, [_BRACKETS[terminal.name]]
        else:
            yield terminal.name, spell_out(from_regex(terminal.pattern.to_regexp()))


@cache
def grammar() -> Grammar:
    """The grammar. Compiling it takes a second or two, so the result is kept in the user's cache folder."""
    text = grammar_text()
    verbs = [(frame.name, frame.words) for frame in FRAMES.values()]
    sources = f"{text}{verbs}{_LAYOUT}{lark.__version__}{sys.version_info[:2]}"
    return Grammar(*cached("grammar", sources, lambda: tuple(build(text))))
