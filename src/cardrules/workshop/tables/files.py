"""The tables' files. Several workshops may run in one folder, so each locks the files that it uses."""

import contextlib
import itertools
import time
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from cardrules.core.files import FileError, write_file
from cardrules.workshop.folder import Folder

TABLES = ".cardrules-tables"

_MOST_BYTES = 32_000_000


class TableFiles:
    """Only a claimed file is written or deleted. A claim ends with its process, even in a crash."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._locks: dict[str, BaseFileLock] = {}

    def ids(self) -> list[str]:
        """The stored tables, the newest first."""
        return sorted((path.stem for path in (self._folder.root / TABLES).glob("*.json")), reverse=True)

    def claim(self, id: str) -> bool:
        """False if another workshop has this table."""
        lock = FileLock(self._lock_path(id), thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        self._locks[id] = lock
        return True

    def claim_new(self) -> str:
        """An id that no table has. The clock alone may give two workshops the same one."""
        self._make_home()
        ids = map(str, itertools.count(time.time_ns()))
        return next(id for id in ids if not self._path(id).exists() and self.claim(id))

    def read(self, id: str) -> bytes:
        path = self._path(id)
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise FileError("it is not a table's file")
        return path.read_bytes()

    def write(self, id: str, text: str) -> None:
        if id not in self._locks:
            raise FileError("This table's file is not locked")
        self._make_home()
        write_file(self._path(id), text, replace=True)

    def delete(self, id: str) -> None:
        if id not in self._locks:
            raise FileError("This table's file is not locked, so it is left as it is")
        self._path(id).unlink(missing_ok=True)
        self.release(id)
        with contextlib.suppress(OSError):  # Windows keeps a file that another workshop is just trying
            self._lock_path(id).unlink()

    def release(self, id: str) -> None:
        if lock := self._locks.pop(id, None):
            lock.release()

    def close(self) -> None:
        for id in list(self._locks):
            self.release(id)

    def _make_home(self) -> None:
        home = self._folder.path(TABLES)
        with contextlib.suppress(FileExistsError):
            # The files hold the links and the hidden cards, so they are kept from other users and from git.
            home.mkdir(mode=0o700)
            write_file(home / ".gitignore", "*\n")

    def _path(self, id: str) -> Path:
        return self._folder.path(f"{TABLES}/{id}.json")

    def _lock_path(self, id: str) -> Path:
        """A file of its own, since each save replaces the table's."""
        return self._folder.path(TABLES) / f"{id}.lock"
