"""A report for the terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from cardrules.analysis.figures import Figures, Figures007
from cardrules.analysis.output import sections
from cardrules.analysis.output.caveats import caveats_of
from cardrules.analysis.output.findings import findings_of
from cardrules.analysis.output.sections import Table
from cardrules.core.text import printable

_WIDTH = 79
_CARDS = 12
_CREDIT_LINES = 3
_COLUMNS = ("Card", "Verdict", "Worth", "Taken")
_NOTABLE = (
    "overpowered",
    "disruptive",
    "dead",
    "unaffordable",
    "shunned",
    "ends games",
    "hurts",
    "unused",
    "helps",
)


def as_text(figures: Figures) -> str:
    parts: list[Iterable[str]] = [
        _heading(figures),
        _points("Findings", map(str, findings_of(figures))),
        _table(sections.games_table(figures)),
    ]
    if isinstance(figures, Figures007):
        if figures.comparison:
            parts.append(_table(sections.versions_table(figures.comparison)))
        tables = sections.mix_table(figures.mix), _notable(figures), sections.line_table(figures.cards)
        parts += map(_table, tables)
    parts.append(_points("What this cannot judge", caveats_of(figures)))
    return printable("\n\n".join(filter(None, map("\n".join, parts))))


def _heading(figures: Figures) -> Iterator[str]:
    yield sections.title_of(figures)
    yield from textwrap.wrap(sections.summary_of(figures), _WIDTH)
    for credits in figures.credits if isinstance(figures, Figures007) else ():
        line = sections.credit_line(credits)
        yield from textwrap.wrap(
            line, _WIDTH, initial_indent="- ", subsequent_indent="  ", max_lines=_CREDIT_LINES
        )


def _notable(figures: Figures007) -> Table:
    cards = sections.by_worth(figures.cards)
    notable = [card for verdict in _NOTABLE for card in cards if card.verdict == verdict]
    if figures.chosen:
        notable = [card for card in cards if card.name in figures.chosen]
    cells = map(sections.card_cells, notable[:_CARDS])
    rows = [tuple(row[column] for column in _COLUMNS) for row in cells]
    return Table("Cards that stand out (--report and --format json list them all)", _COLUMNS, rows)


def _points(title: str, points: Iterable[str]) -> Iterator[str]:
    yield title
    for point in points:
        yield from textwrap.wrap(
            point, _WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
        )


def _table(table: Table) -> Iterator[str]:
    if not table.rows:
        return
    rows = [table.columns, *([cell.text for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield table.title
    for row in rows:
        yield ("  " + "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True))).rstrip()
