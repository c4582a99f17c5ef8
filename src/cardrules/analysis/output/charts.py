"""Charts made of HTML boxes, so that their text wraps and scales like the rest of the page."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from cardrules.analysis.intervals import Estimate


class Point(NamedTuple):
    label: str
    estimate: Estimate
    text: str
    tone: str = ""


def interval_chart(points: Sequence[Point], mark: float, key: str) -> str:
    """A dot for each estimate and a bar for its interval, against an upright line at `mark`."""
    low = min(mark, *(point.estimate.low for point in points))
    span = max(mark, *(point.estimate.high for point in points)) - low or 1

    def at(value: float) -> float:
        return 3 + 94 * (value - low) / span

    rows = (
        _row(
            label,
            f'<i class="mark" style="left:{at(mark):.1f}%"></i>'
            f'<i class="range {tone}" style="left:{at(each.low):.1f}%;right:{100 - at(each.high):.1f}%"></i>'
            f'<i class="dot {tone}" style="left:{at(each.value):.1f}%"></i>',
            text,
        )
        for label, each, text, tone in points
    )
    return _figure("".join(rows), key)


def bar_chart(bars: Sequence[tuple[str, Sequence[int]]], key: str) -> str:
    """One or two bars for each label."""
    most = max(value for _, values in bars for value in values) or 1
    rows = (
        _row(
            label,
            "".join(f'<b class="bar" style="width:{100 * value / most:.1f}%"></b>' for value in values),
            " / ".join(f"{value:,}" for value in values),
        )
        for label, values in bars
    )
    return _figure("".join(rows), key)


def _row(label: str, drawing: str, text: str) -> str:
    return (
        f'<div class="row"><span>{escape(label)}</span><span class="plot" aria-hidden="true">{drawing}</span>'
        f'<span class="value">{escape(text)}</span></div>\n'
    )


def _figure(rows: str, key: str) -> str:
    return f"<figure><figcaption>{escape(key)}</figcaption>\n{rows}</figure>"
