"""A note that has been read."""

from collections.abc import Iterable
from typing import Any

import attrs

from cardrules.notes.ast import (
    ACTIVATED,
    Ability,
    DangerLevel,
    Rule,
    Standing,
    Triggered,
    as_data,
    in_sequence,
)
from cardrules.notes.wording.rules import sentence


@attrs.frozen
class Note:
    """What a card's notes mean. Equal meanings are equal notes, and `str(note)` reads back as the same.

    Attributes:
        rules: The rules, as trees of the classes in `cardrules.ast`.
        flavor: The pieces that were read as flavor. They play no part in equality.
    """

    rules: tuple[Rule, ...] = ()
    flavor: tuple[str, ...] = attrs.field(default=(), eq=False)

    @property
    def danger_level(self) -> int | None:
        """The printed DL, if there is one."""
        return next((rule.level for rule in self.rules if isinstance(rule, DangerLevel)), None)

    def to_dict(self) -> dict[str, Any]:
        """The note as plain JSON data: its `text` in the stored wording, its `rules` and its `flavor`."""
        return {"text": str(self), "rules": as_data(self.rules), "flavor": list(self.flavor)}

    def __str__(self) -> str:
        return ". ".join(map(sentence, self.rules))


def in_one_order(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """The DL, standing rules, triggers, abilities. Only effects keep their order, as only theirs matters."""
    rules = list(rules)
    levels = [rule for rule in rules if isinstance(rule, DangerLevel)]
    standing = [rule for rule in rules if isinstance(rule, Standing)]
    triggered = [rule for rule in rules if isinstance(rule, Triggered)]
    activated = [rule for rule in triggered if rule.trigger == ACTIVATED]
    return (
        *levels,
        *sorted(standing, key=lambda rule: (rule.condition is not None, sentence(rule).casefold())),
        *(
            [attrs.evolve(activated[0], effect=in_sequence(*(rule.effect for rule in activated)))]
            if activated
            else []
        ),
        *(rule for rule in triggered if rule.trigger != ACTIVATED),
        *(rule for rule in rules if isinstance(rule, Ability)),
    )
