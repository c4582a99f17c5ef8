"""Loading grammar/notes.lark: the LALR parser, and the vocabulary that its terminals spell out."""

import contextlib
import gc
import io
import os
import pickle
import re
import sys
import zlib
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import lark
from lark.lexer import Lexer
from lark.parsers import lalr_analysis

from cardrules.core.errors import CardRulesError
from cardrules.core.files import data_folder, write_file

Phrases = dict[str, tuple[str, ...]]
_LAYOUT = 2  # of the cache: raise it when `Grammar` changes


class Grammar(NamedTuple):
    parser: lark.Lark
    phrases: (
        Phrases  # each phrase's terminals. The start of a longer phrase is listed too, perhaps with none.
    )
    words: frozenset[str]


class _NoLexer(Lexer):
    """Tokens are fed to the parser one at a time, by notes/parsing.py."""

    __future_interface__ = 2  # or Lark wraps it in a class that cannot be pickled

    def __init__(self, settings: object) -> None:
        pass

    def lex(self, *source: Any) -> Iterator[lark.Token]:
        return iter(())


def grammar_text() -> str:
    return (data_folder("grammar") / "notes.lark").read_text(encoding="utf-8")


def build(text: str, *, strict: bool = False) -> Grammar:
    """Compile the grammar. With `strict`, a conflict is an error."""
    parser = lark.Lark(text, parser="lalr", lexer=_NoLexer, strict=strict, maybe_placeholders=False)
    phrases: Phrases = {}
    for terminal in parser.terminals:
        for phrase in dict.fromkeys(
            _spell_out(iter(re.findall(r"\(\?:|\\?.", terminal.pattern.to_regexp())))
        ):
            phrases[phrase] = (*phrases.get(phrase, ()), terminal.name)
            while phrase := phrase.rpartition(" ")[0]:
                phrases.setdefault(phrase, ())
    return Grammar(parser, phrases, frozenset(word for phrase in phrases for word in phrase.split()))


def _spell_out(symbols: Iterator[str]) -> list[str]:
    """Every text that a terminal matches. Terminals use only strings, groups, `|` and `?`."""
    finished: list[str] = []
    before, last = [""], [""]
    for symbol in symbols:
        if symbol == "?":
            last = [*last, ""]
            continue
        before, last = [start + end for start in before for end in last], [""]
        if symbol == ")":
            break
        if symbol == "|":
            finished, before = finished + before, [""]
        else:
            last = _spell_out(symbols) if symbol == "(?:" else [symbol[-1]]
    return finished + [start + end for start in before for end in last]


@cache
def grammar() -> Grammar:
    """The grammar. Compiling it takes a second or two, so the result is kept in the user's cache folder."""
    text = grammar_text()
    path = _cache_path(text)
    with _collector_paused():
        if path:
            with contextlib.suppress(Exception):  # a missing or damaged cache is rebuilt
                return Grammar(*pickle.loads(path.read_bytes()))
        built = build(text)
        if path:
            with contextlib.suppress(OSError, CardRulesError, pickle.PicklingError):
                _keep(built, path)
    return built


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """The tables are 100,000 small objects and no garbage. Scanning them triples the time to load."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Pickler(pickle.Pickler):
    """`Lark.load` rebuilds the table entry by entry, which is slower than unpickling it whole."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, ModuleType):
            return import_module, (value.__name__,)
        if isinstance(value, lalr_analysis.Action):  # Lark tells Shift from Reduce by identity
            return getattr, (lalr_analysis, value.name)
        return NotImplemented


def _keep(built: Grammar, path: Path) -> None:
    content = io.BytesIO()
    _Pickler(content).dump(tuple(built))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_file(path, content.getvalue(), replace=True)


def _cache_path(text: str) -> Path | None:
    """Never a shared folder such as /tmp: whoever can write a pickle can run code."""
    try:
        folder = Path(
            os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
        )
    except RuntimeError:  # no home folder
        return None
    stamp = zlib.crc32(f"{text}{_LAYOUT}{lark.__version__}{sys.version_info[:2]}".encode())
    return folder / "cardrules" / f"grammar-{stamp:08x}.pickle" if folder.is_absolute() else None
