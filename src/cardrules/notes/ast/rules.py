"""When an effect happens, or a modifier holds.

`where` is the zone that the card must be in; None leaves that to its type. `follows` is the zone that an
earlier sentence opened with, which the author may have meant here too.
"""

import attrs

from cardrules.notes.ast.cards import Zone
from cardrules.notes.ast.conditions import Condition
from cardrules.notes.ast.effects import Effect, Triggered
from cardrules.notes.ast.modifiers import Modifier
from cardrules.notes.ast.triggers import Uses


@attrs.frozen
class DangerLevel:
    """The printed DL."""

    level: int


@attrs.frozen
class Ability:
    """Something the holder may do on their turn, as the action `use CARD`."""

    cost: Effect | None
    effect: Effect
    where: Zone | None = None
    uses: Uses | None = None
    condition: Condition | None = None
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


@attrs.frozen
class Standing:
    """A modifier that holds while its card is in place, and any condition is true."""

    modifier: Modifier
    where: Zone | None = None
    condition: Condition | None = None
    follows: Zone | None = attrs.field(default=None, eq=False, repr=False, kw_only=True)


Rule = DangerLevel | Triggered | Ability | Standing
