"""Diagnostics for programs: JSON, GitHub Actions annotations and SARIF."""

import json
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import attrs

from cardrules import __version__
from cardrules.core.text import counted, printable
from cardrules.decks.codes import CODES
from cardrules.decks.diagnostics import Diagnostic, Offer, advice, fails_strict, headline, offers

_JSON_FORMAT = 1
_MOST_ANNOTATIONS = 10
_MESSAGE_ESCAPES = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_MESSAGE = str.maketrans(_MESSAGE_ESCAPES)
_IN_PROPERTY = str.maketrans(_MESSAGE_ESCAPES | {":": "%3A", ",": "%2C"})
# In a SARIF message, brackets would make a link and braces a placeholder.
_IN_SARIF = str.maketrans({"\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def as_json(files: Sequence[str], diagnostics: Sequence[Diagnostic]) -> str:
    def is_given(field: "attrs.Attribute[Any]", value: object) -> bool:
        is_for_a_list = field.name in ("sheet", "cell")
        return value is not None if is_for_a_list else field.name not in ("source_line", "_offers")

    found = [attrs.asdict(diagnostic, filter=is_given) for diagnostic in diagnostics]
    return json.dumps({"format": _JSON_FORMAT, "files": list(files), "diagnostics": found}, indent=2) + "\n"


def as_github(files: Sequence[str], diagnostics: Sequence[Diagnostic]) -> str:
    """GitHub annotates only the first few of each level. The rest reach its log, as bare messages."""
    totals, counts, lines = Counter(map(_level, diagnostics)), Counter[str](), []
    for found in diagnostics:
        level, message = _level(found), _message(found)
        counts[level] += 1
        if counts[level] > _MOST_ANNOTATIONS:
            message = f"{printable(found.path)}:{found.line}:{found.column}: {message}"
        elif counts[level] == _MOST_ANNOTATIONS < totals[level]:
            message += f"\nThe step's log has {counted(totals[level] - counts[level], f'more {level}')}."
        lines.append(f"::{level} {_properties(found)}::{message.translate(_IN_MESSAGE)}\n")
    return "".join(lines)


def as_sarif(files: Sequence[str], diagnostics: Sequence[Diagnostic]) -> str:
    rules = [
        {"id": code, **{part: {"text": meaning} for part in ("shortDescription", "fullDescription", "help")}}
        for code, meaning in CODES.items()
    ]
    run = {
        "tool": {"driver": {"name": "cardrules", "version": __version__, "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(found) for found in diagnostics],
    }
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


FORMATS: dict[str, Callable[[Sequence[str], Sequence[Diagnostic]], str]] = {
    "json": as_json,
    "github": as_github,
    "sarif": as_sarif,
}


def _level(found: Diagnostic) -> str:
    return found.severity if fails_strict(found) else "notice"


def _properties(found: Diagnostic) -> str:
    properties = {
        "file": _from_here(found.path).as_posix(),
        "line": found.line,
        "endLine": found.line,
        "col": found.column,
        "endColumn": max(found.end_column - 1, found.column),  # here the last column is included
        "title": f"cardrules {found.code}",
    }
    return ",".join(f"{k}={printable(str(v)).translate(_IN_PROPERTY)}" for k, v in properties.items())


def _sarif_result(found: Diagnostic) -> dict[str, Any]:
    path = _from_here(found.path)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    region = {
        "startLine": found.line,
        "startColumn": found.column,
        "endLine": found.line,
        "endColumn": found.end_column,
    }
    fixes = list(filter(None, (_sarif_fix(offer, uri) for offer in offers(found))))
    return {
        "ruleId": found.code,
        "level": found.severity if fails_strict(found) else "note",
        "message": {"text": _message(found).translate(_IN_SARIF)},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    } | ({"fixes": fixes} if fixes else {})


def _sarif_fix(offer: Offer, uri: str) -> dict[str, Any] | None:
    if offer.edit is None or offer.region is None:
        return None
    region = dict(zip(("startLine", "startColumn", "endLine", "endColumn"), offer.region, strict=True))
    replacement = {"deletedRegion": region, "insertedContent": {"text": offer.edit.text}}
    return {
        "description": {
            "text": printable(f"Reword it to mean: {' '.join(offer.reading)}").translate(_IN_SARIF)
        },
        "artifactChanges": [{"artifactLocation": {"uri": uri}, "replacements": [replacement]}],
    }


def _message(found: Diagnostic) -> str:
    return printable(f"{headline(found)}\n{advice(found)}".strip())


def _from_here(path: str) -> Path:
    """GitHub matches a path against the repository, where a link has no lines. So this is the real file."""
    here = Path.cwd()
    for file in (Path(path) if "\0" in path else Path(os.path.realpath(path)), Path(path)):
        if file.is_relative_to(here):
            return file.relative_to(here)
    return Path(path)
