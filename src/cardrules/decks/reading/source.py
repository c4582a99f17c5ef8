"""A file's text, with places in it and edits to it."""

import re
from bisect import bisect_right
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

_LINE_BREAK = re.compile(r"\r\n|\r|\n")


class Span(NamedTuple):
    """The characters `start:end` of a text."""

    start: int
    end: int


class Source:
    """The text of one file, and how it was saved, so that it can be saved that way again."""

    def __init__(self, path: str, text: str, encoding: str = "utf-8", bom: bytes = b"") -> None:
        self.path = path
        self.text = text
        self.encoding = encoding
        self.bom = bom
        self.folder: Path | None = Path(path).absolute().parent  # where its pictures' paths start from

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in _LINE_BREAK.finditer(self.text))]

    @cached_property
    def newline(self) -> str:
        found = _LINE_BREAK.search(self.text)
        return found[0] if found else "\n"

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, each counted from 1."""
        line = bisect_right(self.line_starts, offset)
        return line, min(offset - self.line_starts[line - 1], len(self.lines[line - 1])) + 1

    def line_end(self, offset: int) -> int:
        """Where the line of this character ends, before its line break."""
        line, _ = self.place(offset)
        return self.line_starts[line - 1] + len(self.lines[line - 1])

    def with_text(self, text: str) -> "Source":
        source = Source(self.path, text, self.encoding, self.bom)
        source.folder = self.folder
        return source

    def to_bytes(self) -> bytes:
        """The text in the file's own encoding, or in UTF-8 if that cannot hold it."""
        try:
            return self.bom + self.text.encode(self.encoding)
        except UnicodeEncodeError:
            return self.text.encode()
