"""A draft from a file's bytes: a deck file as it is, or a card list as `import` would write it."""

from cardrules.core.text import listed
from cardrules.decks.diagnostics import Diagnostic, quoted
from cardrules.decks.drafts.draft import Draft
from cardrules.decks.lists.importing import import_lists
from cardrules.decks.reading.decoding import check_length, decode
from cardrules.decks.reading.source import Source


def opened(path: str, content: bytes, is_list: bool = False) -> Draft:
    """Raises `DeckError` if the content is too large, is not text, or holds no card list."""
    check_length(path, len(content))
    if not is_list:
        return Draft(decode(path, content))
    (first, *others), left_out = import_lists(path, content, as_one=True, suggest=False)
    found = [each for each in (*left_out, *first.diagnostics) if each.code != "too-many-errors"]
    if others:
        message = f"Only the first list is taken, and not {listed(quoted(each.name) for each in others)}"
        hint = "For a deck file of each, use cardrules import."
        found.insert(0, Diagnostic(severity="warning", code="several-lists", message=message, hint=hint))
    return Draft(Source(path, first.text), tuple(found))
