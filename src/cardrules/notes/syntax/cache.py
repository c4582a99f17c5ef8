"""Keeping the compiled grammar and lexicons between runs."""

import contextlib
import gc
import hashlib
import io
import os
import pickle
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from lark.parsers import lalr_analysis

from cardrules.core.errors import CardRulesError
from cardrules.core.files import write_file

_KEPT = 4  # files of one name, so that a few installed versions do not keep pushing each other out
_DIGEST = hashlib.sha256().digest_size


def cached(name: str, sources: str, make: Callable[[], Any]) -> Any:
    """What `make` gives for these sources: from the cache if it is there and whole, or else made and kept."""
    path = _path(name, sources)
    with _collector_paused():
        if path and (content := _checked(path)):
            with contextlib.suppress(Exception):  # whole, but written by another build of a library
                return pickle.loads(content)
        made = make()
        if path:
            with contextlib.suppress(OSError, CardRulesError, pickle.PicklingError):
                _keep(made, name, path)
    return made


def _checked(path: Path) -> bytes | None:
    """A file begins with the digest of the rest. One changed byte could otherwise misread every deck."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    digest, content = stored[:_DIGEST], stored[_DIGEST:]
    return content if hashlib.sha256(content).digest() == digest else None


def _keep(made: object, name: str, path: Path) -> None:
    content = io.BytesIO()
    _Pickler(content).dump(made)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_file(path, hashlib.sha256(content.getvalue()).digest() + content.getvalue(), replace=True)
    others = [file for file in path.parent.glob(f"{name}-*.pickle") if file != path]
    for old in sorted(others, key=os.path.getmtime, reverse=True)[_KEPT - 1 :]:
        old.unlink()


def _path(name: str, sources: str) -> Path | None:
    """Never a shared folder such as /tmp: whoever can write a pickle can run code."""
    try:
        folder = Path(
            os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
        )
    except RuntimeError:  # no home folder
        return None
    stamp = hashlib.sha256(sources.encode()).hexdigest()[:16]
    return folder / "cardrules" / f"{name}-{stamp}.pickle" if folder.is_absolute() else None


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """The tables are many small objects and no garbage. Scanning them triples the time to load."""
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
