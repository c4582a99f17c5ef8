"""The standard streams, made safe once for every command.

A CI runner obeys a line of its log that begins with `::`, and `##[` anywhere. A card may be named so.
"""

import contextlib
import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, TextIO

_COMMAND_START = re.compile(r"(?<![^\r\n])[^\S\r\n]*+:(?=:)|##(?=\[)")


class _GuardedStream:
    """An output stream in which no text is a CI command. Once it has failed, it takes output in silence."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self._line = ""  # as much of the unfinished line as can begin a command

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def write(self, text: str) -> int:
        joined = self._line + (text.replace("##[", "#\\u0023[") if _is_json_with_mark(text) else text)
        safe = _COMMAND_START.sub(r"\g<0> ", joined)
        self.write_as_is(safe[len(self._line) :])
        line = safe[max(safe.rfind("\n"), safe.rfind("\r")) + 1 :].lstrip()
        self._line = line if len(line) <= 2 else f".{line[-2:]}"
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def write_as_is(self, text: str) -> None:
        with self._failing_once():
            self.stream.write(text)

    def flush(self) -> None:
        with self._failing_once():
            self.stream.flush()

    @contextlib.contextmanager
    def _failing_once(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Or Python would try the rest of its buffer again as it exits, and complain.
            with contextlib.suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.stream.fileno())
            if error.errno in (errno.EINVAL, errno.EBADF):  # EINVAL is how Windows tells of a closed pipe
                raise BrokenPipeError from None
            raise


def _is_json_with_mark(text: str) -> bool:
    """JSON is for programs, so it gets an escape that leaves its value unchanged."""
    try:
        return "##[" in text and json.loads(text) is not None
    except (ValueError, RecursionError):
        return False


def write_commands(text: str) -> None:
    """Write lines that are meant as commands to the CI runner."""
    getattr(sys.stdout, "write_as_is", sys.stdout.write)(text)


@contextlib.contextmanager
def safe_streams() -> Iterator[None]:
    """Meanwhile a closed stream is an empty one, a pipe or a file gets UTF-8, and the output is guarded."""
    if sys.platform == "win32":
        with contextlib.suppress(ImportError):
            import_module("colorama").just_fix_windows_console()  # turns on the console's colour codes
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before


def _guarded(stream: TextIO | None) -> Any:
    if stream is None or stream.closed:
        return io.StringIO()
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(
            encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
        )
    return _GuardedStream(stream)
