"""Telling a card from a heading, in a list whose cards stand under headings such as "Allies"."""

import re
from collections.abc import Iterator

from cardrules.decks.lists.headings import Mappings
from cardrules.decks.lists.sections import Section, filled, group_of

_MARKED = re.compile(r"#.*|.*(?::|\(\d+\))")
# What authors call a group of cards, beside the types.
_GROUP_WORD = re.compile(
    r"(?:hench|gun|hit|bad ?|con ?)?(?:wo)?men|(?:bad |good )?guys|abilities|bosses|characters|events|extras"
    r"|friends|goons|guards|hazards|helpers|heroes|items|locations|minions|missions|monsters|objectives"
    r"|others|places|schemes|spells|spies|threats|thugs|tokens|tools|units|weapons",
    re.IGNORECASE,
)
# "Sharks" and "Frogmen", but not "Boss", "Nemesis" or "Carmen".
_PLURAL = re.compile(r"\w+[^isu\W]s|\w{4,}men", re.IGNORECASE)


def possible_headings(section: Section, mappings: Mappings) -> Iterator[int]:
    """The start of each name that is alone in its row, and might be a heading that names no type."""
    rows = section.table.rows
    cards = {row[0].start for row in section.rows}
    headings = {row[0].start for row in section.asides if group_of(row, mappings)}
    starts = cards | headings
    used = [at for at, row in enumerate(rows) if row and row[0].start in starts]
    is_set_off = {at: at > 0 and not filled(rows[at - 1]) for at in used}
    # The first heading follows the header, so only the later ones show how the author sets them off.
    later = [at for at in used if rows[at][0].start in headings][1:]
    has_gaps = bool(later) and all(is_set_off[at] for at in later)

    def is_card(at: int | None) -> bool:
        return at is not None and rows[at][0].start in cards

    def is_bare(at: int | None) -> bool:
        return at is not None and len(filled(rows[at])) == 1

    for above, at, below in zip([None, *used], used, [*used[1:], None], strict=False):
        if not (is_card(at) and is_bare(at)):
            continue
        [cell] = filled(rows[at])
        name = cell.value[:200]
        # A heading ends one group of cards and begins another, and stands out from both.
        parts_groups = is_card(above) and is_card(below)
        stands_out = is_set_off[at] or not (has_gaps or (is_bare(above) and is_bare(below)))
        if (
            _MARKED.fullmatch(name)
            or _GROUP_WORD.fullmatch(name)
            or (_PLURAL.fullmatch(name) and parts_groups and stands_out)
        ):
            yield cell.start
