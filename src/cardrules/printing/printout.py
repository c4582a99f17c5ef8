"""What printing gives back: files in memory."""

import io
import unicodedata
import zipfile
from collections.abc import Callable, Container, Mapping

import attrs

from cardrules.core.errors import CardRulesError
from cardrules.core.files import file_stem

Progress = Callable[[int, int], None]

MAX_BLEED = 5  # in millimetres


class ImageError(CardRulesError):
    """A card's art or a deck's back is missing, damaged or too large. Each has a line of the message."""


@attrs.frozen
class Printout:
    """Files that are ready to be saved or sent.

    Attributes:
        files: The content of each file, by a name that is safe on every system.
        summary: What they hold, such as `25 cards and 1 reference card on 3 sheets`.
        warnings: Whatever in them is not as the decks have it, such as text that was cut.
    """

    files: Mapping[str, bytes] = attrs.field(repr=lambda files: repr(list(files)))
    summary: str
    warnings: tuple[str, ...] = ()

    @property
    def data(self) -> bytes:
        """The content of the one file, or a zip archive if there are several."""
        if len(self.files) == 1:
            return next(iter(self.files.values()))
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as zipped:
            for name, content in self.files.items():
                entry = zipfile.ZipInfo(name)  # its date is fixed, so the same files give the same bytes
                entry.external_attr = 0o644 << 16
                zipped.writestr(entry, content)
        return archive.getvalue()


def free_stem(name: str, taken: Container[str] = ()) -> str:
    """A file name for a card or a deck, with a number after it if that one is taken."""
    # Some systems take two spellings for one file if they differ only in letter case or Unicode form.
    stem = file_stem(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()), "card")
    free, number = stem, 1
    while free in taken:
        number += 1
        free = f"{stem}-{number}"
    return free
