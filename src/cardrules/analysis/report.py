"""The result of a simulation."""

import json
from typing import Any

import attrs

from cardrules.analysis.figures import Figures, Figures007
from cardrules.analysis.output.caveats import caveats_of
from cardrules.analysis.output.findings import Finding, findings_of
from cardrules.analysis.output.page import as_html
from cardrules.analysis.output.sentences import advice_text, card_summary
from cardrules.analysis.output.text import as_text

FORMAT = 1


@attrs.frozen(repr=False)
class Report:
    """What `simulate` found. `str(report)` is the terminal summary."""

    _figures: Figures

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The conclusions, with what matters most first. Each has a `kind`, a `text` and its `cards`."""
        return findings_of(self._figures)

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as plain data in the shape of the JSON."""
        data: dict[str, Any] = json.loads(self.to_json())
        return data

    def to_json(self) -> str:
        """Versioned JSON with no timings in it: one seed gives one text, on any number of workers."""
        data: dict[str, Any] = {
            "format": FORMAT,
            "game": "007" if isinstance(self._figures, Figures007) else "james-bond",
            "findings": [attrs.asdict(finding) for finding in self.findings],
            "caveats": caveats_of(self._figures),
            **attrs.asdict(self._figures),
        }
        if isinstance(figures := self._figures, Figures007):
            for entry, card in zip(data["cards"], figures.cards, strict=True):
                entry["summary"] = card_summary(card, figures)
            edits = *figures.advice, *figures.unmended
            for entry, advice in zip(data["advice"] + data["unmended"], edits, strict=True):
                entry["text"] = advice_text(advice)
        return json.dumps(data, indent=2, allow_nan=False)

    def to_html(self) -> str:
        """One self-contained web page, with charts and a sortable table of the cards."""
        return as_html(self._figures)

    def __str__(self) -> str:
        return as_text(self._figures)

    def __repr__(self) -> str:
        return f"<Report: {self._figures.run.played:,} deals, {len(self.findings)} findings>"
