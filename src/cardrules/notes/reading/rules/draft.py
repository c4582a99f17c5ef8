"""The rules of a note so far."""

import attrs

from cardrules.notes.ast import Rule, Zone
from cardrules.notes.reading.assumptions import Trail
from cardrules.notes.reading.scope import Scope


@attrs.frozen
class Draft:
    """With a `scope`, the last rule is still open: a sentence with no trigger goes on with it."""

    trail: Trail  # of the last sentence
    rules: tuple[Rule, ...] = ()
    scope: Scope | None = None
    place: Zone | None = None  # of the last sentence that opened with "while in ..."

    def plus(self, *rules: Rule, scope: Scope | None = None) -> "Draft":
        return Draft(self.trail, (*self.rules, *rules), scope)
