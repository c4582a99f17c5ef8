"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import os
import re
from pathlib import Path

from cardrules.decks import limits
from cardrules.decks.reading.report import Report, refuse
from cardrules.decks.reading.source import Source, Span

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a word-processor document",
    b"\xd0\xcf\x11\xe0": "an old Office document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
}
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# Any bytes decode as Windows-1252. These are what Cyrillic, Asian, Mac and DOS text turn into.
_OTHER_CODE_PAGE = re.compile(r"[À-ÿ]{4}|[a-z][ŽŠŒ‚„ˆ‰ƒÐÑÒÓÔÕ]|[a-z][‡Ÿš˜¤³¹][a-z]|\B[ÒÔ][A-Z][a-z]")
_SAVE_AS_UTF8 = 'Save the file again as plain text in UTF-8 (in a spreadsheet, "CSV UTF-8").'


def read_source(path: str | os.PathLike[str]) -> Source:
    """The text of a file. Raises `DeckError` if it cannot be read, is too large, or is not text."""
    return decode(os.fspath(path), read_bytes(path))


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    name = os.fspath(path)
    try:
        with Path(path).open("rb") as file:
            content = file.read(limits.MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        refuse(name, "unreadable-file", "This file does not exist", "Check its name and its folder.")
    except (OSError, ValueError) as error:
        refuse(name, "unreadable-file", f"This file cannot be read: {getattr(error, 'strerror', error)}")
    check_length(name, len(content))
    return content


def check_length(path: str, length: int) -> None:
    if length > limits.MAX_FILE_BYTES:
        message = f"The file is larger than the limit of {limits.MAX_FILE_BYTES:,} bytes"
        hint = "Split it into smaller files."
        if path.lower().endswith((".xlsx", ".xlsm")):
            hint = "Pictures in a workbook are not read. Delete them, or save the card list as CSV."
        refuse(path, "too-large", message, hint)


def text_source(label: str, text: str) -> Source:
    """Text that comes from no file, held to a file's limits."""
    check_length(label, len(text))
    source = _within_limits(Source(label, text.removeprefix("\ufeff")))
    source.folder = None
    return source


def decode(path: str, content: bytes) -> Source:
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            hint = "Save it as plain text. If it is a workbook, end its name in .xlsx."
            refuse(path, "bad-encoding", f"This is {kind}, not plain text", hint)
    bom = next((mark for mark in _MARKS if content.startswith(mark)), b"")
    body = content[len(bom) :]
    encoding = _MARKS.get(bom) or _unmarked_encoding(body)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        at = len(body[: error.start].decode(encoding))
        report = Report(_within_limits(Source(path, body.decode(encoding, "replace"))))
        report.stop("bad-encoding", Span(at, at + 1), "This character cannot be read", _SAVE_AS_UTF8)
    source = _within_limits(Source(path, text, encoding, bom))
    if encoding == "cp1252" and (odd := _OTHER_CODE_PAGE.search(text)):
        message = "These letters come out wrong: the file is in neither UTF-8 nor Windows-1252"
        Report(source).stop("bad-encoding", Span(*odd.span()), message, _SAVE_AS_UTF8)
    return source


def _unmarked_encoding(body: bytes) -> str:
    head = body[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) / 4:
            return encoding
    try:
        body.decode()
    except UnicodeDecodeError:
        # UTF-8 with one stray byte must not have all its good letters garbled.
        return "utf-8" if _UTF8_LETTER.search(body) else "cp1252"
    return "utf-8"


def _within_limits(source: Source) -> Source:
    if max(source.text.count("\n"), source.text.count("\r")) > limits.MAX_LINES:
        message = f"The file has more than the limit of {limits.MAX_LINES:,} lines"
        refuse(source.path, "too-large", message, "Split it into smaller files.")
    return source
