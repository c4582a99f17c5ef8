"""Why a file is not YAML, in an author's terms. YAML stops at its first fault, so this reads line by line."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from typing import NamedTuple, NoReturn

import yaml

from cardrules.core.edits import Edit
from cardrules.core.text import counted
from cardrules.decks.diagnostics import clipped
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Span
from cardrules.decks.yaml.writing import double_quoted

_LINE = re.compile(
    r"(?<![^\r\n])(?P<indent>[ \t]*+)(?=[^\s#])(?P<dash>-(?: +|(?=\w+:)))?"
    r"(?:(?P<key>[^\W\d][\w-]*+(?: \w++)?) *+:(?P<gap> *+))?(?P<value>[^\r\n]*)"
)
_QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')""")
_IN_QUOTES = re.compile(r"""(?<!\w)(?:"(?:[^"\\]|\\.)*+"?|'[^']*+'?)""")
_CURLY_QUOTED = re.compile(r"([“„][^“„”]*[”“]|‘[^‘]*’)(?: +#.*)? *")
_ENDS = re.compile(r",?(?: +#.*)? *")
_BAD_ESCAPE = re.compile(r'(?:[^\\]|\\[0abtnvfre "/\\N_LP]|\\x[0-9a-fA-F]{2}|\\[uU][0-9a-fA-F]{4})*+\\')
_BLOCK_HEADER = re.compile(r"[|>][-+0-9]{0,2}(?: +#.*)? *")
_ALIAS_OR_ANCHOR = re.compile(r"\*[\w-]+(?: +#.*)? *|&[\w-]+(?: .*)?|!!.*")
_SPECIAL_START = re.compile(r"[*&!|>%@`,\]}\[{]|[-?:](?: |$)")
_MOST_EDITS = 50_000
_LONGEST_VALUE = 20_000  # that is worth mending
# Where any characters may be meant as text.
_FREE_TEXT = ("name", "notes", "note", "flavor", "flavour", "printed", "author", "version", "description")
_COLON = re.compile(r":(?= |$)")
# A "#" before a digit is taken for a number sign.
_COMMENT = re.compile(r" #(?!\d)")


class NotYamlError(Exception):
    """YAML's own complaint, with the offsets where it stopped and where the thing it was reading began."""

    def __init__(self, problem: str, at: int, began: int) -> None:
        super().__init__(problem, at, began)
        self.problem = problem
        self.at = at
        self.began = began

    @classmethod
    def from_yaml(cls, error: yaml.MarkedYAMLError) -> "NotYamlError":
        at = error.problem_mark.index if error.problem_mark else 0
        return cls(error.problem or "", at, error.context_mark.index if error.context_mark else at)


class _Slip(NamedTuple):
    code: str  # empty for a slip that is forgiven
    at: Span
    message: str
    hint: str
    edits: list[Edit]
    safe: bool = False  # the edits cannot change what the author meant


def explain(report: Report, error: NotYamlError) -> NoReturn:
    """Report a fault that cannot be read past."""
    problem, at = error.problem, error.at
    if report.text.startswith("```", at) or report.text.startswith("```", error.began):
        at, message = report.text.index("```", error.began), "This line of backticks is not YAML"
        hint = "It came along when the text was pasted. Delete it."
    elif "expected ':'" in problem:
        at, message = error.began, "This line has no key"
        hint = 'Write it as "key: value". If it continues the line above, indent it further.'
    elif "end of stream" in problem or "document indicator" in problem or "document separator" in problem:
        at, message = error.began, "This quote is never closed"
        hint = "Close it. If it is part of the text, put the whole text in the other kind of quotes."
    elif "expected ','" in problem or "node content" in problem:
        at, message = error.began, "This bracket is not closed where YAML expects"
        hint = "Close it, put commas between its items, and put quotes around text with a colon or a bracket."
    elif re.search("expected (key|'-'|<block end>|'?<document start>)|not allowed", problem):
        message = "This does not line up with the lines above it"
        hint = 'Check the indentation: keys that belong together start in one column, and so does each "-".'
        if report.text.startswith(":", at):
            hint += " If this colon is part of a text, put the text in quotes."
    else:
        message, hint = f"YAML cannot read this: {clipped(problem, 100)}", "If it is text, put it in quotes."
    at = min(at, len(report.text.rstrip()))
    report.stop("yaml-syntax", Span(at, at + 1), message, hint)


def mend_slips(report: Report, keys: Collection[str]) -> bool:
    """Report the slips that can be read past, and mend `report.text`. False if there are none."""
    lines = list(_LINE.finditer(report.text))
    slips, edits_left = list(_tabs(lines)), _MOST_EDITS
    for slip in _line_slips(lines, keys):
        slips.append(slip)
        edits_left -= len(slip.edits)
        if edits_left < 0:
            break
    for slip in slips:
        if slip.safe:
            report.fixes += slip.edits
    cards = _card_names(lines)
    for slip in slips:
        if slip.code:
            report.card = cards[bisect_right(cards, slip.at.start, key=lambda card: card[0]) - 1][1]
            report.error(slip.code, slip.at, slip.message, slip.hint)
    report.card = None
    report.mend(edit for slip in slips for edit in slip.edits)
    return bool(slips)


def _card_names(lines: list[re.Match[str]]) -> list[tuple[int, str | None]]:
    """Where each entry of a list begins, and its name."""
    cards: list[tuple[int, str | None]] = [(0, None)]
    for line in lines:
        if line["key"] and (line["dash"] or not line["indent"]):
            cards.append((line.start(), None))
        if (line["key"] or "").lower() == "name" and (line["dash"] or line["indent"]):
            cards[-1] = (cards[-1][0], line["value"].split(" #")[0].strip("\"' "))
    return cards


def _tabs(lines: list[re.Match[str]]) -> Iterator[_Slip]:
    """One slip for all the lines indented with tabs. Each is read on as if it lined up with those above."""
    edits = []
    dash_column, key_column, opens = 2, 0, False
    for line in lines:
        column, begins_entry = len(line["indent"]), bool(line["dash"] and line["key"])
        if "\t" in line["indent"]:
            deeper = opens or not line["key"]
            column = dash_column if begins_entry else key_column + 2 * deeper
            edits.append(Edit(*line.span("indent"), " " * column))
        if begins_entry:
            dash_column = column
        if line["key"]:
            key_column = column + len(line["dash"] or "")
            opens = not key_column and not line["value"]
    if edits:
        others = f", and so {'is' if len(edits) == 2 else 'are'} {counted(len(edits) - 1, 'more line')}"
        message = f"This line is indented with a tab{others if edits[1:] else ''}"
        yield _Slip("tab-indent", Span(edits[0].start, edits[0].end), message, "Indent with spaces.", edits)


def _line_slips(lines: list[re.Match[str]], keys: Collection[str]) -> Iterator[_Slip]:
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        value = line["value"].rstrip()
        if value.startswith(("[", "{")) and (closed := _closing_line(lines, index - 1)) >= index:
            index = closed + 1
            continue
        if not line["key"]:
            continue
        yield from _missing_spaces(line, keys)
        if not value or value.startswith("#") or not (line["gap"] or line["key"].lower() in keys):
            continue
        below, last, column = index, line, line.start("key") - line.start()
        keeps_keys = bool(_BLOCK_HEADER.fullmatch(value))
        while index < len(lines) and len(lines[index]["indent"]) > column and "\t" not in line["indent"]:
            if not keeps_keys and (lines[index]["key"] or "").lower() in keys:
                break
            last = lines[index]
            index += 1
        start = line.start("value")
        whole = line.string[start : last.end()].rstrip()
        if keeps_keys or len(whole) > _LONGEST_VALUE:
            continue
        if slip := _unquoted(line["key"], whole, start, keys):
            # A line below that has a colon of its own may be a key that is indented too far.
            yield slip._replace(safe=slip.safe and not any(other["key"] for other in lines[below:index]))


def _closing_line(lines: list[re.Match[str]], first: int) -> int:
    """The line that closes the brackets opened on line `first`; the last line if none does."""
    depth = 0
    for index in range(first, len(lines)):
        bare = _IN_QUOTES.sub("", lines[index]["value"])
        depth += bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")
        if depth <= 0:
            return index
    return len(lines) - 1


def _missing_spaces(line: re.Match[str], keys: Collection[str]) -> Iterator[_Slip]:
    if line["key"].lower() not in keys:
        return
    gaps = [("dash", line.start("key"))] if line["dash"] == "-" else []
    if line["value"] and not line["gap"]:
        gaps.append(("colon", line.start("value")))
    for mark, at in gaps:
        message, hint = f"A space is missing after this {mark}", "Add one, or run validate --fix."
        yield _Slip("yaml-syntax", Span(at - 1, at), message, hint, [Edit(at, at, " ")], safe=True)


def _unquoted(key: str, value: str, start: int, keys: Collection[str]) -> _Slip | None:
    """The slip in a value that YAML can read only in quotes."""
    one_line = value.replace("\r", " ").replace("\n", " ")
    if curly := _CURLY_QUOTED.fullmatch(one_line):
        end = start + curly.end(1)
        edits = [Edit(start, start + 1, '"'), *_escapes(curly[1], start), Edit(end - 1, end, '"')]
        return _Slip("", Span(start, end), "", "", edits, safe=True) if _COLON.search(one_line) else None
    closed = _QUOTED.match(one_line)
    if closed and _ENDS.fullmatch(one_line, closed.end()):
        escape = _BAD_ESCAPE.match(closed[0]) if value[0] == '"' and value == one_line else None
        if not escape:
            return None
        at = start + escape.end()
        message, hint = "Inside double quotes, a backslash begins an escape", "Write it twice: \\\\"
        return _Slip("yaml-syntax", Span(at - 1, at), message, hint, [Edit(at, at, "\\")])
    comment = _COMMENT.search(one_line)
    text = (one_line[: comment.start()] if comment else one_line).rstrip()
    colon = _COLON.search(text)
    closer = {"[": "]", "{": "}"}.get(text[0])
    if _ALIAS_OR_ANCHOR.fullmatch(one_line) or (closer and (closer not in text or text[-1] == closer)):
        return None
    if text[0] in "'\"" and not closed:
        message = "This quote is never closed"
        hint = "Close it. If it is part of the text, put the whole text in the other kind of quotes."
        return _Slip("yaml-syntax", Span(start, start + 1), message, hint, _unclosed(text, start))
    if text[0] in "'\"" or _SPECIAL_START.match(text):
        at, message = start, f"Text that begins with {text[0]} needs quotes around all of it"
    elif colon:
        at, message = start + colon.start(), "Text with a colon in it needs quotes"
    else:
        return None
    hint = f"Write it as {key}: {clipped(double_quoted(text), 120)}"
    # A doubtful comment may be part of the text, and '"Bond's" car' may have been meant as quoted already.
    safe = (
        key.lower() in _FREE_TEXT
        and (not comment or is_deliberate_comment(one_line[len(text) :]))
        and not (closed and text[0] == text[-1])
    )
    if second := next((word for word in re.findall(r" (\w+):(?= |$)", text) if word.lower() in keys), None):
        safe, hint = False, f'If "{second}:" is a key, give it a line of its own. If not, quote the text.'
    return _Slip("needs-quotes", Span(at, at + 1), message, hint, quoting(text, start), safe)


def _unclosed(text: str, start: int) -> list[Edit]:
    end = start + len(text)
    return [Edit(start, start + 1, '"'), *_escapes(text[1:], start + 1), Edit(end, end, '"')]


def quoting(text: str, start: int) -> list[Edit]:
    """The edits that put double quotes around `text`, which stands at `start`."""
    end = start + len(text)
    escapes = _escapes(text, start)
    return [Edit(start, start, '"'), *escapes, Edit(end, end, '"')]


def _escapes(text: str, start: int) -> list[Edit]:
    return [Edit(start + at.start(), start + at.end(), "\\" + at[0]) for at in re.finditer(r'["\\]', text)]


def is_deliberate_comment(rest_of_line: str) -> bool:
    """Two spaces before the "#" and one after it are how a comment is set off from text."""
    return bool(re.match(r" {2,}#+(?: |$)", rest_of_line))
