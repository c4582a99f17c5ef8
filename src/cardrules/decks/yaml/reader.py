"""YAML to nodes, within the stated limits. No object is ever built from a file, so no code can run."""

import re
from collections.abc import Collection
from itertools import islice
from typing import NoReturn

import attrs
import yaml

from cardrules.core.text import printable
from cardrules.decks import limits
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.nodes import Fields, Items, Node, Text, tidy
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Span
from cardrules.decks.yaml.parsing import events
from cardrules.decks.yaml.slips import NotYamlError, explain, mend_slips

_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_ODD_SPACE = re.compile("[\x0b\x0c\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INDENT_OR_TAB = re.compile(r"((?<![^\r\n])[ \t]++(?=[^\s#]))|\t")
_CURLY_QUOTED = re.compile(r"[“„”]([^“„”]*)[”“]|‘([^‘]*)’")
_PREFIX = re.compile(r"(?:[&!]\S*\s*)+")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "bool", "null", "seq", "map")}
_QUOTE_IT = "If it is part of the text, put the whole text in double quotes."


def read_yaml(report: Report, keys: Collection[str] = ()) -> Node:
    """The one document in `report`'s file. Raises `DeckError` if there is none to be had.

    Common slips (an unquoted colon, a tab) are reported and read past, so that one run finds every problem.
    `keys` are the format's own keys: a line that holds two of them is never fixed by quoting.
    """
    if control := _CONTROL.search(report.text):
        message = f"The file holds the control character {printable(control[0])}"
        report.stop(
            "bad-character", Span(*control.span()), message, "Delete it, or save the file as plain text."
        )
    report.text = _plain_spaces(report.text)
    try:
        return _Builder(report).document()
    except NotYamlError as first:
        if not mend_slips(report, keys):
            explain(report, first)
    try:
        return _Builder(report).document()
    except NotYamlError as error:
        explain(report, error)


def _plain_spaces(text: str) -> str:
    """Every kind of space made an ordinary one, in its place. A tab that indents is left, to be reported."""
    if text.startswith("\ufeff"):  # a second byte-order mark, which YAML would not count
        text = text.replace("\ufeff", "\u200b", 1)
    text = _ODD_SPACE.sub(" ", text)
    return _INDENT_OR_TAB.sub(lambda found: found[1] or " ", text) if "\t" in text else text


@attrs.define
class _Open:
    """A list or a set of keys that has begun and not yet ended."""

    event: yaml.CollectionStartEvent
    start: int
    column: int
    values_before: int
    shared: bool
    children: list[Node] = attrs.field(factory=list)


class _Builder:
    """Builds nodes from YAML's events with a stack of its own, so that it never recurses."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.stack: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # each with its count of values and of characters
        self.unused: dict[str, Span] = {}
        self.tags: list[Span] = []
        self.doubts: list[tuple[str, Text, str, str]] = []  # warnings, given once the file has been read
        self.values = self.aliases = self.repeated_characters = 0

    def document(self) -> Node:
        try:
            root = self._read()
        except yaml.MarkedYAMLError as error:
            fault = NotYamlError.from_yaml(error)
            if "nesting" in fault.problem:  # libyaml looks ahead, and has a limit of its own
                self._too_deep(Span(fault.at, fault.at + 1))
            raise fault from None
        except (yaml.YAMLError, ValueError, OverflowError) as error:  # an escape such as \UFFFFFFFF
            raise NotYamlError(str(error), 0, 0) from None
        report = self.report
        for at in self.tags:
            message = (
                f"YAML takes {quoted(report.text[at.start : at.end])} as a tag, and tags are not allowed"
            )
            report.error("yaml-tag", at, message, _QUOTE_IT)
        for name, at in islice(self.unused.items(), limits.MAX_ERRORS):
            message = f"YAML takes {quoted('&' + name)} as a label, and leaves it out of the text"
            report.warning("cut-short", at, message, _QUOTE_IT)
        for doubt in self.doubts[: limits.MAX_ERRORS]:
            report.warning(*doubt)
        if root is None:
            report.stop("empty-file", Span(0, 0), "The file is empty", "Write something in it, or delete it.")
        return root

    def _read(self) -> Node | None:
        root: Node | None = None
        for event in events(self.report.text):
            assert event.start_mark and event.end_mark
            at = Span(event.start_mark.index, event.end_mark.index)
            node: Node
            if isinstance(event, yaml.ScalarEvent):
                node = self._text(event, at)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._open(event, at)
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                node = self._close(at)
            elif isinstance(event, yaml.AliasEvent):
                node = self._alias(event.anchor or "", at)
            else:
                continue
            if self.stack:
                self.stack[-1].children.append(node)
            elif not (isinstance(node, Text) and node.is_blank):
                if root is not None:
                    message = 'A second document begins here, after a line of "---"'
                    self.report.stop(
                        "yaml-syntax", node, message, "Delete that line, or use a file for each."
                    )
                root = node
        return root

    def _count(self, values: int, at: Span) -> None:
        self.values += values
        if self.values > limits.MAX_VALUES:
            message = f"The file holds more than the limit of {limits.MAX_VALUES:,} values"
            self.report.stop("too-large", at, message, "Split it up. An alias counts as all that it repeats.")

    def _check_tag(self, tag: str | None, at: Span) -> None:
        if tag is not None and tag not in _PLAIN_TAGS:
            prefix = _PREFIX.match(self.report.text, at.start)
            self.tags.append(Span(at.start, at.start + len(prefix[0].rstrip())) if prefix else at)

    def _text(self, event: yaml.ScalarEvent, at: Span) -> Text:
        self._count(1, at)
        value, style, start = tidy(event.value), event.style or "", at.start
        if event.anchor or event.tag:
            self._check_tag(event.tag, at)
            prefix = _PREFIX.match(self.report.text, start, at.end)
            start = prefix.end() if prefix else start
        if style in ("'", '"'):
            self._check_closed(at)
        elif not style and not value.isascii() and (curly := _CURLY_QUOTED.fullmatch(value)):
            value, style = (curly[1] or curly[2] or "").strip(), "'"
        node = Text(value, start, at.end, style, bool(event.anchor or (self.stack and self.stack[-1].shared)))
        if event.anchor:
            self.anchors[event.anchor] = (node, 1, len(value))
            self.unused[event.anchor] = Span(at.start, at.start + len(event.anchor) + 1)
        return node

    def _check_closed(self, at: Span) -> None:
        """PyYAML lets an open quote swallow the keys below it, up to the next quote in the file."""
        if self.stack and not self.stack[-1].event.flow_style:
            swallowed = rf"[\r\n] {{0,{self.stack[-1].column}}}(?:- +)?\w+:\s"
            written = self.report.text[at.start : at.end]
            if not written.isprintable() and re.search(swallowed, written):
                raise NotYamlError("found unexpected end of stream", at.start, at.start)

    def _too_deep(self, at: Span) -> NoReturn:
        message = f"Lists and keys are nested deeper than the limit of {limits.MAX_NESTING}"
        self.report.stop("too-deep", at, message, "Look for brackets that are never closed.")

    def _open(self, event: yaml.CollectionStartEvent, at: Span) -> None:
        if len(self.stack) == limits.MAX_NESTING:
            self._too_deep(at)
        self._check_tag(event.tag, at)
        shared = bool(event.anchor or (self.stack and self.stack[-1].shared))
        column = event.start_mark.column if event.start_mark else 0
        self.stack.append(_Open(event, at.start, column, self.values, shared))
        self._count(1, at)

    def _close(self, at: Span) -> Node:
        begun = self.stack.pop()
        inline = bool(begun.event.flow_style)
        node: Node
        if isinstance(begun.event, yaml.SequenceStartEvent):
            node = Items(begun.children, begun.start, at.end, inline)
        else:
            pairs, merged = self._pairs(begun.children)
            node = Fields(pairs, begun.start, at.end, inline, begun.shared, tuple(merged))
        if begun.event.anchor:
            self.anchors[begun.event.anchor] = (node, self.values - begun.values_before, at.end - begun.start)
        return node

    def _pairs(self, children: list[Node]) -> tuple[list[tuple[Text, Node]], list[tuple[Text, Node]]]:
        pairs: list[tuple[Text, Node]] = []
        merged: list[tuple[Text, Node]] = []
        merges = 0
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise NotYamlError("a key must be a word, not a list", key.start, key.start)
            if key.value != "<<" or key.style:
                pairs.append((key, value))
                continue
            merges += 1
            if merges == 2:
                hint = 'Other readers may take only one. List them after one, as in "<<: [*a, *b]".'
                self.doubts.append(("repeated-key", key, '"<<" is given twice', hint))
            for base in value.items if isinstance(value, Items) else [value]:
                if not isinstance(base, Fields):
                    raise NotYamlError('"<<" takes an alias of a set of keys', key.start, key.start)
                merged += [*base.pairs, *base.merged]
        return pairs, merged

    def _alias(self, name: str, at: Span) -> Node:
        if name not in self.anchors:
            raise NotYamlError(f"nothing above is labelled {quoted('&' + name)}", at.start, at.start)
        node, values, characters = self.anchors[name]
        self.unused.pop(name, None)
        self.aliases += 1
        self.repeated_characters += characters
        if self.aliases > limits.MAX_ALIASES or self.repeated_characters > limits.MAX_FILE_BYTES:
            message = (
                f"Aliases are past their limit: {limits.MAX_ALIASES:,} of them, "
                f"repeating {limits.MAX_FILE_BYTES:,} characters in all"
            )
            self.report.stop("too-large", at, message, 'For several of one card, use "copies:".')
        self._count(values, at)
        return node
