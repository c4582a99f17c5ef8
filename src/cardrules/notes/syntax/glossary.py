"""The card names and tags that a note may mention."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from cardrules.core.text import name_key
from cardrules.notes.ast import mention
from cardrules.notes.syntax.words import Word, words_of


class Glossary:
    """Build one for a deck, from its own cards and those it will be played with."""

    def __init__(self, names: Iterable[str] = (), tags: Iterable[str] = ()) -> None:
        self.names = {mention(name): name for name in names}
        self.tags = frozenset(map(name_key, tags))

    @cached_property
    def _phrases(self) -> dict[str, tuple[str, str] | None]:
        """Each phrase's terminal and value. The start of a longer phrase is listed too, as None."""
        entries = [
            (tag + plural, "TAG", tag) for tag in sorted(self.tags) for plural in ("", "s", " card", " cards")
        ]
        entries += [(name + plural, "NAME", name) for plural in (" card", "") for name in self.names.values()]
        phrases: dict[str, tuple[str, str] | None] = {}
        for text, terminal, value in entries:
            phrase = " ".join(word.text for word in words_of(text) if word.text != ",")
            phrases[phrase] = (terminal, value)
            while phrase := phrase.rpartition(" ")[0]:
                phrases.setdefault(phrase, None)
        return phrases

    def matches(self, words: list[Word], start: int) -> Iterator[tuple[int, str, str]]:
        """The names and tags that begin at a word: where each ends, its terminal and its value."""
        phrase = ""
        for end in range(start, len(words)):
            if phrase and words[end].text == ",":
                continue
            phrase = f"{phrase} {words[end].text}".lstrip()
            if phrase not in self._phrases:
                return
            if entry := self._phrases[phrase]:
                yield end + 1, *entry
