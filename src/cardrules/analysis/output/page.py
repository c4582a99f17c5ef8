"""A report as one web page, which loads nothing else."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from cardrules.analysis.figures import Figures, Figures007
from cardrules.analysis.output import sections
from cardrules.analysis.output.caveats import caveats_of
from cardrules.analysis.output.charts import Point, bar_chart, interval_chart
from cardrules.analysis.output.findings import TO_CHANGE, Finding, findings_of
from cardrules.analysis.output.sections import Cell, Table
from cardrules.analysis.output.sentences import VERDICTS
from cardrules.analysis.output.wording import number, percent

_CHARTED_CARDS = 30
_TONES = {"overpowered": "alarm", "disruptive": "alarm", "dead": "alarm", "helps": "clear", "hurts": "clear"}
_CARDS_KEY = (
    "Seen is a share of all games. Affordable, Taken and Effect are shares of the games in which the card "
    "was seen. Fires is how often its rule acts, in a game where it does. Choose a heading to sort."
)
_LINE_KEY = "Against its blank, in a game where it comes onto the Line. These fall on every player alike."
_EDITS_KEY = "Each had only a few games. The best was then played again, for the figure in the advice above."


def as_html(figures: Figures) -> str:
    style, script = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    title, body = escape(sections.title_of(figures)), "\n".join(_body(figures))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>Balance: {title}</title>
<style>{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}
<script>{script}</script>
</body>
</html>
"""


def _body(figures: Figures) -> Iterator[str]:
    yield f'<p class="key">{escape(sections.summary_of(figures))}</p>'
    for credits in figures.credits if isinstance(figures, Figures007) else ():
        yield f'<p class="key">{escape(sections.credit_line(credits))}</p>'
    yield from _findings(findings_of(figures))
    if isinstance(figures, Figures007):
        if figures.comparison:
            yield _table(sections.versions_table(figures.comparison))
        yield from _worth(figures)
        for table, key in (
            (sections.line_table(figures.cards), _LINE_KEY),
            (sections.edits_table(figures), _EDITS_KEY),
        ):
            if table.rows:
                yield _table(table, key)
    yield _table(sections.games_table(figures))
    yield from _win_rates(figures)
    if isinstance(figures, Figures007):
        if lengths := [
            (f"{each.shortest} to {each.longest} turns", [each.games]) for each in figures.lengths
        ]:
            yield bar_chart(lengths, "Games, by their length.")
        yield _table(sections.mix_table(figures.mix))
        yield bar_chart(
            [(sections.mix_name(mix), [mix.danger_supply, mix.dl_demand]) for mix in figures.mix],
            "Danger supply (the upper bar: Enemies and Traps) against DL demand (the lower).",
        )
        yield _table(sections.types_table(figures.mix))
        cards = [sections.card_cells(card) for card in sections.by_worth(figures.cards)]
        rows = [tuple(card.values()) for card in cards]
        yield _table(Table("Every card", tuple(cards[0]), rows), _CARDS_KEY, sortable=True)
        given = {card.verdict for card in figures.cards}
        yield _points(
            "The verdicts", (f"{word}: {meaning}" for word, meaning in VERDICTS.items() if word in given)
        )
        if figures.warnings:
            yield _points(
                "Warnings", (f"{each.card or each.deck}: {each.message}" for each in figures.warnings)
            )
    yield _points("What this cannot judge", caveats_of(figures))


def _findings(findings: Sequence[Finding]) -> Iterator[str]:
    """What is to be changed is numbered, with each piece of advice under the finding that it answers."""
    if troubles := [each.text for each in findings if each.kind in ("stopped", "failed")]:
        yield _points("The run", troubles)
    items: list[str] = []
    for each in findings:
        if each.kind == "advice":
            items[-1] += f'<p class="advice">{escape(each.text)}</p>'
        elif each.kind in TO_CHANGE:
            items.append(escape(each.text))
    if items:
        yield f"<h2>What to change first</h2>\n<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol>"
    if rest := [
        each.text for each in findings if each.kind not in (*TO_CHANGE, "advice", "stopped", "failed")
    ]:
        yield _points("Other findings" if items else "Findings", rest)


def _worth(figures: Figures007) -> Iterator[str]:
    points = [
        Point(card.name, card.worth, number(card.worth, "+"), _TONES.get(card.verdict, ""))
        for card in sections.by_worth(figures.cards)
        if card.worth
    ]
    which = " These are the highest and the lowest; the table has the rest." * (len(points) > _CHARTED_CARDS)
    del points[_CHARTED_CARDS // 2 : -_CHARTED_CARDS // 2]
    if points:
        yield "<h2>What each rule is worth</h2>"
        yield interval_chart(
            points,
            0,
            "Points of final lead for the player who activates the card, over a blank of its type. "
            "A bar that crosses the line may be worth nothing. Bars allow for testing all cards at once."
            + which,
        )


def _win_rates(figures: Figures) -> Iterator[str]:
    shares = {f"Seat {seat.seat}": seat.wins for seat in figures.seats}
    shares["First player"] = figures.games.get("first_player_wins")
    if points := [Point(label, share, percent(share)) for label, share in shares.items() if share]:
        yield interval_chart(points, 1 / len(figures.seats), "Win rates. The line is a fair share.")


def _points(title: str, points: Iterable[str]) -> str:
    return f"<h2>{title}</h2>\n<ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>"


def _table(table: Table, key: str = "", *, sortable: bool = False) -> str:
    heading = "<th><button>{}</button></th>" if sortable else "<th>{}</th>"
    head = "".join(heading.format(escape(column)) for column in table.columns)
    rows = "\n".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in table.rows)
    return (
        f"<h2>{escape(table.title)}</h2>\n"
        + (key and f'<p class="key">{escape(key)}</p>\n')
        + f'<div class="scroll{" cards" * sortable}" tabindex="0"><table><thead><tr>{head}</tr></thead>\n'
        + f"<tbody>{rows}</tbody></table></div>"
    )


def _cell(cell: Cell) -> str:
    if cell.order is None:
        return f"<td>{escape(cell.text)}</td>"
    value, bracket, interval = map(escape, cell.text.partition(" ("))
    return f'<td data-order="{cell.order}">{value}{bracket and f"<small>{bracket}{interval}</small>"}</td>'
