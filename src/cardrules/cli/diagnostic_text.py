"""Diagnostics for people: each with its line, an underline and a hint."""

import unicodedata
from collections.abc import Iterator, Sequence

from cardrules.cli.terminal import styled
from cardrules.core.text import counted, listed, printable
from cardrules.decks.checks.meaning import Checked, joined_flavor
from cardrules.decks.diagnostics import Diagnostic, clipped, headline, offers, quoted

_WIDTH = 100  # of a snippet
_WITH_SNIPPETS = 25  # in one file; the rest are shown without
_MOST_WARNINGS = 50  # in one file
_MOST_MOVES = 50
_OF_A_WHOLE_LIST = ("ignored-column", "hidden-cells", "no-header")


def render(diagnostics: Sequence[Diagnostic]) -> str:
    """The diagnostics of one file, each followed by an empty line. Every error is shown."""
    warnings = [found for found in diagnostics if found.severity == "warning"]
    errors = len(diagnostics) - len(warnings)
    hidden = set(warnings[max(_MOST_WARNINGS - errors, 0) :])
    # A column or a sheet that is left out may be the cause of all the errors.
    hidden -= set([found for found in warnings if found.code in _OF_A_WHOLE_LIST][:_MOST_WARNINGS])
    shown = [found for found in diagnostics if found not in hidden]
    # A note's problems share its suggestions, which are shown once, after the last of them.
    last = {(found.card, found.suggestions): found for found in shown}
    blocks = [
        "\n".join(
            [
                *render_problem(found, index < _WITH_SNIPPETS),
                *(_tries(found) if found is last[found.card, found.suggestions] else ()),
            ]
        )
        for index, found in enumerate(shown)
    ]
    if hidden:
        blocks.append(f"{printable(diagnostics[0].path)}: {counted(len(hidden), 'more warning')} not shown")
    return "".join(f"{block}\n\n" for block in blocks)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    """`2 errors and 1 warning`, or `no problems`."""
    severities = [found.severity for found in diagnostics]
    counts = [counted(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities]
    return listed(counts) or "no problems"


def render_moves(path: str, moved: Sequence[Checked]) -> str:
    """What was moved from notes to flavor, where nothing will warn of it again."""
    lines = [
        f"{path}: {clipped(entry.name)}: moved {quoted(joined_flavor(card.note.flavor))} to flavor"
        for entry, card, *_ in moved[:_MOST_MOVES]
        if card
    ]
    if rest := moved[_MOST_MOVES:]:
        lines.append(f"{path}: moved the flavor of {counted(len(rest), 'more card')}")
    return "".join(f"{_shown(line)}\n" for line in lines)


def render_problem(found: Diagnostic, snippet: bool = True) -> Iterator[str]:
    colour = "red" if found.severity == "error" else "yellow"
    place = styled(_shown(f"{found.path}:{found.line}:{found.column}:"), "bold")
    yield f"{place} {styled(f'{found.severity}[{found.code}]', colour, 'bold')} {_shown(headline(found))}"
    if snippet and found.source_line.strip():
        before, marked, after = _excerpt(found)
        number = f"{found.line:>4}"
        yield f"{styled(f'{number} |', 'dim')} {before}{marked}{after}".rstrip()
        underline = " " * _width(before) + styled("^" * max(_width(marked), 1), colour, "bold")
        yield f"{styled(' ' * len(number) + ' |', 'dim')} {underline}"
    if found.hint:
        yield f"  {styled('hint:', 'cyan')} {_shown(clipped(found.hint, 400))}"


def _tries(found: Diagnostic) -> Iterator[str]:
    for offer in offers(found):
        yield from render_offer("try:", offer.text, offer.reading)


def render_offer(label: str, text: str, reading: Sequence[str]) -> Iterator[str]:
    yield f"  {styled(label, 'green')} {_shown(text)}"
    yield styled(f"  {' ' * len(label)} = {_shown(' '.join(reading))}", "dim")


def _excerpt(found: Diagnostic) -> tuple[str, str, str]:
    """The line before, at and after the fault. A long line is cut down to the part around it."""
    line, start = found.source_line, found.column - 1
    left = 0 if start < _WIDTH * 3 // 4 or len(line) <= _WIDTH else start - _WIDTH // 2
    right = left + _WIDTH
    end = min(found.end_column - 1, right)
    before = ("..." if left else "") + line[left:start]
    after = line[end:right] + ("..." if len(line) > right else "")
    return _shown(before), _shown(line[start:end]), _shown(after)


def _shown(text: str) -> str:
    """One line that cannot steer a terminal. The output would part `##[`, which moves an underline."""
    return printable(text).replace("\t", "→").replace("\n", "\\n").replace("##[", "## [")


def _width(text: str) -> int:
    """How many columns of a terminal the text takes."""
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)
