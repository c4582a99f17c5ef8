"""The open deck. Its file is the only store: it is read before every answer, and written at every edit."""

import hashlib
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Literal, NamedTuple

from cardrules import DeckError, Diagnostic
from cardrules.core.files import write_file
from cardrules.decks.drafts import Draft, DraftChecker, DraftState, Values, opened, stored, with_values
from cardrules.decks.reading.decoding import read_bytes
from cardrules.decks.reading.source import Source
from cardrules.workshop import limits
from cardrules.workshop.web import RequestError

_PAUSE = 5  # seconds without a key, after which more typing undoes by itself

Kind = Literal["deck file", "card list", "bundled deck"]


class Version(NamedTuple):
    """The file at one moment. `content` is None if it cannot be read, and `refusals` then say why."""

    content: bytes | None
    revision: str
    draft: Draft
    state: DraftState
    refusals: tuple[Diagnostic, ...]


class CardKey(NamedTuple):
    """A card as a page last saw it. Others may have come or gone above it since."""

    near: int
    name: str

    def index_in(self, draft: Draft) -> int:
        namesakes = [index for index, card in enumerate(draft.cards) if card.get("name", "") == self.name]
        if not namesakes:
            raise RequestError("This card was renamed or deleted somewhere else", 409, gone=True)
        return min(namesakes, key=lambda index: abs(index - self.near))


class Store:
    """Only a deck file is ever written. `locate` gives its path, unless that has become a link."""

    def __init__(self, name: str, kind: Kind, locate: Callable[[], Path]) -> None:
        self.name, self.kind, self._locate = name, kind, locate
        self._lock = threading.RLock()
        self._checker = DraftChecker()
        self._version: Version | None = None
        self._last_content: bytes | None = None
        self._undo: deque[bytes] = deque(maxlen=limits.MAX_UNDO)
        self._redo: deque[bytes] = deque()
        self._typing_in: Hashable = None
        self._typed_at = 0.0

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def is_missing(self) -> bool:
        return self._last_content is not None and not self._locate().exists()

    def latest(self) -> Version:
        """As last read. Unlike `current`, it does not wait for a save that is under way."""
        return self._version or self.current()

    def current(self) -> Version:
        with self._lock:
            content, refusals = self._read()
            if self._version is None or content != self._version.content:
                # To undo past someone else's change would overwrite it.
                self._undo.clear()
                self._redo.clear()
                self._typing_in = None
                self._version = self._checked(content, refusals)
            return self._version

    def set_values(self, card: CardKey | None, changes: Values, was: Values, is_apart: bool) -> int | None:
        """Change keys that still hold what the page last saw, and return the card's index."""
        with self._lock:
            draft = self.current().draft
            if draft.root is None:  # its cards are out of reach, which is not to say that they have gone
                raise RequestError(f"{self.name} is missing or cannot be read. Mend that first", 409)
            index = card.index_in(draft) if card else None
            now = draft.values if index is None else draft.cards[index]
            theirs = {
                key: now.get(key, "")
                for key, value in changes.items()
                if now.get(key, "") not in (was.get(key, ""), stored(key, value))
            }
            if theirs:
                raise RequestError("This was changed somewhere else while you typed", 409, theirs=theirs)
            self.edit(
                lambda draft: with_values(draft, index, changes),
                draft,
                None if is_apart else (index, *changes),
            )
            return index

    def edit(
        self, change: Callable[[Draft], Draft], seen: Draft | None = None, field: Hashable = None
    ) -> None:
        """Save a change, unless the file is no longer `seen`. Changes to one `field` undo as one."""
        with self._lock:
            before = self.current()
            if self.kind != "deck file":
                raise RequestError(f"A {self.kind} is never written to. Make a deck file of it first", 403)
            if before.content is None or (seen is not None and seen is not before.draft):
                raise _changed_elsewhere()
            after = change(before.draft)
            if after.source.text == before.draft.source.text:
                return
            self._write(after.source.to_bytes(), before, after)
            if field is None or field != self._typing_in or time.monotonic() > self._typed_at + _PAUSE:
                self._undo.append(before.content)
            self._typing_in, self._typed_at = field, time.monotonic()
            self._redo.clear()

    def undo(self) -> None:
        self._step(self._undo, self._redo)

    def redo(self) -> None:
        self._step(self._redo, self._undo)

    def restore(self) -> None:
        """Write a file that has gone back, as it was last read."""
        with self._lock:
            if self.kind == "deck file" and self._last_content is not None and self.is_missing:
                write_file(self._locate(), self._last_content)

    def _step(self, take: deque[bytes], put: deque[bytes]) -> None:
        with self._lock:
            before = self.current()
            if take and before.content is not None:
                self._write(take[-1], before)
                take.pop()
                put.append(before.content)
                self._typing_in = None

    def _write(self, content: bytes, before: Version, draft: Draft | None = None) -> None:
        # Checking takes a moment, so the last look at the file comes after it, just before the write.
        after = self._checked(content, (), draft)
        if after.refusals:
            raise DeckError(after.refusals)
        if self._read()[0] != before.content:
            raise _changed_elsewhere()
        write_file(self._locate(), content, replace=True)
        self._version, self._last_content = after, content

    def _read(self) -> tuple[bytes | None, tuple[Diagnostic, ...]]:
        try:
            self._last_content = read_bytes(self._locate())
        except DeckError as error:
            return None, error.diagnostics
        return self._last_content, ()

    def _checked(
        self, content: bytes | None, refusals: tuple[Diagnostic, ...], draft: Draft | None = None
    ) -> Version:
        path = str(self._locate())
        try:
            draft = draft or opened(path, content or b"", is_list=self.kind == "card list")
        except DeckError as error:
            refusals = refusals or error.diagnostics
        draft = draft or Draft(Source(path, ""))
        revision = hashlib.sha256(repr((self.name, content)).encode()).hexdigest()[:16]
        return Version(content, revision, draft, self._checker.check(draft), refusals)


def _changed_elsewhere() -> RequestError:
    return RequestError("The file was changed somewhere else, so nothing was written", 409)
