"""The example notes of grammar/phrases.txt."""

import re
from functools import cache

from cardrules.core.files import data_folder


@cache
def phrase_book() -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Each heading, with its notes."""
    content = (data_folder("grammar") / "phrases.txt").read_text(encoding="utf-8")
    sections = (section.strip().splitlines() for section in re.split(r"^# ", content, flags=re.MULTILINE)[1:])
    return tuple((title, tuple(filter(None, notes))) for title, *notes in sections)
