"""Finding the package's data, and writing files without losing anything."""

import os
import re
import shutil
from pathlib import Path

from cardrules.core.errors import CardRulesError

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9¹²³]")


class FileError(CardRulesError):
    """A file cannot be read or written."""


def data_folder(name: str) -> Path:
    """`grammar` or `decks`: inside the package when it is installed, at the root of a checkout otherwise."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parents[1] / name


def file_stem(title: str, kind: str) -> str:
    """A title as a file name that every system takes. `kind`, such as "deck", fills in if need be."""
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:60]
    return f"{stem}-{kind}" if _WINDOWS_DEVICE.fullmatch(stem) else stem or kind


def refuse_existing(path: Path) -> None:
    """Stop before any work is done if writing `path` would replace a user's file."""
    if path.exists():
        raise FileError(f"{path} already exists. Choose another name, or add --force to replace it")


def write_file(path: Path, content: str | bytes, *, replace: bool = False) -> None:
    """Write a whole file or none of it, and never over an existing one unless `replace` is set."""
    if not replace:
        refuse_existing(path)
    target = Path(os.path.realpath(path))  # a link keeps pointing at the file
    if target.exists() and not target.is_file():
        raise FileError(f"Cannot write {path}: it is not an ordinary file")
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        try:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}") from None
