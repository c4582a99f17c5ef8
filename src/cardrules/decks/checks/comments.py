"""Text that YAML cuts short, because an unquoted " #" begins a comment."""

import re

from cardrules.decks import limits
from cardrules.decks.checks.entries import Entry
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import key_word
from cardrules.decks.reading.nodes import Fields, Text
from cardrules.decks.reading.report import Report
from cardrules.decks.reading.source import Span
from cardrules.decks.yaml.slips import is_deliberate_comment, quoting
from cardrules.notes import looks_like_rule

_COMMENT = re.compile(r" +(#[^\r\n]*)")
_NUMBER_SIGN = re.compile(r"#\d")


def check_comments(root: Fields, entries: list[Entry], report: Report) -> None:
    """Warn wherever a comment may have been meant as part of a text."""
    if "#" not in report.text:
        return
    for key, node in root.pairs:
        if key_word(key.value) in ("name", "author", "version", "description", "back") and isinstance(
            node, Text
        ):
            _check(node, key_word(key.value), root, report)
    for entry in entries:
        report.card = entry.name
        for name in ("name", "notes", "printed", "flavor", "art"):
            if name in entry.fields and isinstance(node := entry.fields[name].value, Text):
                _check(node, name, entry.node, report)
    report.card = None


def doubtful_comment(node: Text, key: str, text: str) -> re.Match[str] | None:
    """The comment after a bare value, unless it is plainly meant as one."""
    comment = None if node.style else _COMMENT.match(text, node.end)
    if comment is None:
        return None
    words = comment[1].lstrip("# ")
    if key == "notes":
        set_off = is_deliberate_comment(comment[0]) or (not node.value and comment[1].startswith("# "))
        return comment if words and (not set_off or looks_like_rule(words)) else None
    return comment if re.match(r" +#[^ #]| # \d", comment[0]) else None


def _check(node: Text, key: str, owner: Fields, report: Report) -> None:
    if not (comment := doubtful_comment(node, key, report.text)):
        return
    message = f'YAML takes {quoted(comment[1])} as a comment, and leaves it out of "{key}"'
    hint = 'If it is part of the text, put all the text in quotes. If not, put two spaces before the "# ".'
    if is_deliberate_comment(comment[0]):
        hint = "It reads like a rule. If it is one, delete the #. If not, give the comment a line of its own."
    report.warning("cut-short", Span(*comment.span(1)), message, hint)
    # Only "#7" is surely text. Anything else may be a comment, and a comment must not become a rule.
    if _NUMBER_SIGN.match(comment[1]) and " #" not in comment[1] and not (report.mended or owner.inline):
        start = node.start if node.value else comment.start(1)
        if comment.end() - start <= limits.MAX_FLAVOR_LENGTH:
            report.fixes += quoting(report.text[start : comment.end()].rstrip(), start)
