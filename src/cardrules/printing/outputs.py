"""The library's ways to print. All but `csv` need the `print` extra, and so import it only when called."""

import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

import attrs

from cardrules.core.errors import CardRulesError, require_type
from cardrules.core.extras import require_extra
from cardrules.core.text import counted, listed, name_key, printable
from cardrules.decks import Card, Deck, as_deck
from cardrules.decks.diagnostics import clipped
from cardrules.decks.model import is_unread
from cardrules.mission.model.settings import Settings, checked_house_rules
from cardrules.printing.printout import MAX_BLEED, Printout, Progress, free_stem
from cardrules.printing.spreadsheet import faces_as_csv
from cardrules.printing.words.faces import Wording, face_of, faces_of

if TYPE_CHECKING:
    from cardrules.printing.cards import Cards

MAX_CARDS = 20_000  # at one time, copies included
MAX_IMAGES = 2_000  # different cards, as PNGs or for Tabletop Simulator

PathLike = str | os.PathLike[str]
Decks = Deck | PathLike | Iterable[Deck | PathLike]
HouseRules = Mapping[str, int | None]
Paper = Literal["a4", "letter"]


def pdf(
    decks: Decks,
    *,
    paper: Paper = "a4",
    backs: bool = False,
    back_image: PathLike | None = None,
    bleed: float = 0,
    low_ink: bool = False,
    wording: Wording = "own",
    references: int = 1,
    house_rules: HouseRules | None = None,
    fonts: Sequence[PathLike] = (),
    progress: Progress | None = None,
) -> Printout:
    """Sheets of cards to cut out, as one PDF.

    Args:
        decks: A deck, a bundled name or a path; or several.
        paper: `a4` or `letter`.
        backs: Follow each page with its backs, for printing on both sides.
        back_image: An image for the back of every card, in place of the decks' own. It implies `backs`.
        bleed: How far each card's border runs past the cut, from 0 to 5 mm.
        low_ink: White borders and frames, for playtests on a home printer.
        wording: `own` for the author's words, or `engine` for the rules as cardrules reads them.
        references: How many rules reference cards to add.
        house_rules: As for `Game007`. The reference cards show them.
        fonts: TrueType files, for characters that the built-in fonts lack.
        progress: Called with how much is done, and the total. Whatever it raises stops the work.

    Raises:
        ImageError: An image is missing, damaged or too large.
    """
    require_print()
    from cardrules.printing.sheets import as_pdf

    _check_choice("paper", paper, get_args(Paper))
    _check_number("bleed", bleed, 0, MAX_BLEED)
    found, backs = _decks(decks), backs or back_image is not None
    first, second = _halves(progress)
    cards = _lay_out(found, wording, house_rules, references, backs, back_image, fonts, first, low_ink)
    title = printable(clipped(_title(found), 200))
    data, summary = as_pdf(cards, title, paper, backs, bleed, second)
    return Printout({f"{free_stem(title)}.pdf": data}, summary, cards.warnings)


def pngs(
    decks: Decks,
    *,
    backs: bool = False,
    back_image: PathLike | None = None,
    bleed: float = 0,
    wording: Wording = "own",
    references: int = 0,
    house_rules: HouseRules | None = None,
    fonts: Sequence[PathLike] = (),
    progress: Progress | None = None,
) -> Printout:
    """A PNG of each different card, at 300 dots an inch. The arguments are those of `pdf`."""
    require_print()
    from cardrules.printing.card_images import as_pngs

    _check_number("bleed", bleed, 0, MAX_BLEED)
    found, backs = _few_enough(_decks(decks)), backs or back_image is not None
    first, second = _halves(progress)
    cards = _lay_out(found, wording, house_rules, references, backs, back_image, fonts, first)
    files = as_pngs(cards, backs, bleed, second)
    summary = f"{cards.summary()} as {counted(len(files), 'PNG file')}"
    return Printout(files, summary, cards.warnings)


def tabletop(
    decks: Decks,
    *,
    images_at: PathLike | None = None,
    back_image: PathLike | None = None,
    wording: Wording = "own",
    references: int = 1,
    house_rules: HouseRules | None = None,
    fonts: Sequence[PathLike] = (),
    progress: Progress | None = None,
) -> Printout:
    """A Tabletop Simulator deck: the saved object first, and then its images.

    Args:
        images_at: The folder or web address where the images will be. Without it, the saved object
            gives only their file names. The other arguments are those of `pdf`.
    """
    require_print()
    from cardrules.printing.saved_object import as_tabletop

    place = "" if images_at is None else _path_text("images_at", images_at)
    if place != place.encode(errors="replace").decode():
        raise CardRulesError(f"The address of the images has a broken character: {reprlib.repr(place)}")
    found = _few_enough(_decks(decks))
    first, second = _halves(progress)
    cards = _lay_out(found, wording, house_rules, references, True, back_image, fonts, first)
    files = as_tabletop(cards, found, place, second)
    return Printout(files, f"{cards.summary()} for Tabletop Simulator", cards.warnings)


def csv(decks: Decks, *, wording: Wording = "own", folder: PathLike | None = None) -> Printout:
    """A row for each different card, for another layout tool. It needs no extra.

    Args:
        folder: Where the file will be saved. The paths of pictures in or below it start from there.
    """
    _check_choice("wording", wording, get_args(Wording))
    found = _decks(decks)
    faces = (face for deck in found for face in faces_of(deck, wording))
    data = faces_as_csv(faces, None if folder is None else Path(_path_text("folder", folder)))
    summary = counted(sum(len(deck.cards) for deck in found), "card")
    return Printout({f"{free_stem(_title(found))}.csv": data}, summary)


def card_png(
    deck: Deck | PathLike,
    card: Card | str,
    *,
    wording: Wording = "own",
    dpi: float = 300,
    fonts: Sequence[PathLike] = (),
) -> Printout:
    """One card as it will print, for a preview. Bad art is left out, with a warning.

    Args:
        deck: It gives the card its deck's name, notation and folder.
        card: A card, which need not be in the deck; or the name of one that is.
        dpi: Dots an inch, from 30 to 1,200. At 300 the image is 744 by 1,039 pixels.
    """
    require_print()
    from cardrules.printing.card_images import png_of_each
    from cardrules.printing.cards import Designer

    _check_choice("wording", wording, get_args(Wording))
    _check_number("dpi", dpi, 30, 1200)
    require_type("card", card, Card, str)
    deck = as_deck(deck)
    if isinstance(card, str):
        cards = {name_key(each.name): each for each in deck.cards}
        if name_key(card) not in cards:
            raise CardRulesError(printable(f'{clipped(deck.name)} has no card named "{clipped(card)}"'))
        card = cards[name_key(card)]
    elif is_unread(card):
        card = as_deck(attrs.evolve(deck, cards=[*deck.cards, card])).cards[-1]
    designer = Designer(_font_files(fonts))
    (png,) = png_of_each([designer.front(face_of(deck, card, wording))], dpi, 0, designer.fonts)
    warnings = (*designer.bad_images, *designer.warnings)
    return Printout({f"{free_stem(card.name)}.png": png}, "1 card", warnings)


def check_image(data: bytes, name: str = "The file") -> None:
    """Raise `ImageError` unless these bytes could be a card's art or back. Its message starts with `name`."""
    require_print()
    from cardrules.printing.design.images import check

    require_type("data", data, bytes)
    check(data, name)


def require_print() -> None:
    require_extra("print", "reportlab", "pymupdf_fonts", "PIL", "pypdfium2")


def _lay_out(
    decks: Sequence[Deck],
    wording: Wording,
    house_rules: HouseRules | None,
    references: int,
    backs: bool,
    back_image: PathLike | None,
    fonts: Sequence[PathLike],
    progress: Progress,
    low_ink: bool = False,
) -> "Cards":
    from cardrules.printing.cards import Designer, lay_out

    _check_choice("wording", wording, get_args(Wording))
    if type(references) is not int or references < 0:
        raise CardRulesError(f"references is a whole number, 0 or more, not {reprlib.repr(references)}")
    if (total := references + sum(len(deck.cards) for deck in decks)) > MAX_CARDS:
        raise CardRulesError(f"That is {total:,} cards, and at most {MAX_CARDS:,} are printed at one time")
    settings = Settings(players=2, **checked_house_rules({} if house_rules is None else house_rules))
    back = None if back_image is None else Path(_path_text("back_image", back_image))
    return lay_out(
        decks, wording, settings, references, backs, back, Designer(_font_files(fonts), low_ink), progress
    )


def _decks(decks: Decks) -> list[Deck]:
    several = decks if isinstance(decks, Iterable) and not isinstance(decks, str | bytes) else [decks]
    found = [as_deck(deck) for deck in several]
    if not any(deck.cards for deck in found):
        raise CardRulesError("There are no cards to print")
    return found


def _few_enough(decks: list[Deck]) -> list[Deck]:
    if (total := sum(len(set(deck.cards)) for deck in decks)) > MAX_IMAGES:
        raise CardRulesError(
            f"That is {total:,} different cards, and at most {MAX_IMAGES:,} become images at one time"
        )
    return decks


def _title(decks: Sequence[Deck]) -> str:
    return listed(dict.fromkeys(deck.name for deck in decks))


def _halves(progress: Progress | None) -> tuple[Progress, Progress]:
    """Laying out counts as half of the work, and drawing as the other half."""

    def half(start: int) -> Progress:
        return lambda done, total: progress(start + 50 * done // total, 100) if progress else None

    return half(0), half(50)


def _font_files(fonts: Sequence[PathLike]) -> list[Path]:
    require_type("fonts", fonts, list, tuple)
    return [Path(_path_text("a font", font)) for font in fonts]


def _path_text(what: str, path: PathLike) -> str:
    require_type(what, path, str, os.PathLike)
    return os.fspath(path)


def _check_choice(what: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise CardRulesError(f"{what} is {listed(map(repr, choices), 'or')}, not {reprlib.repr(value)}")


def _check_number(what: str, value: object, lowest: int, highest: int) -> None:
    if not isinstance(value, int | float) or isinstance(value, bool) or not lowest <= value <= highest:
        raise CardRulesError(f"{what} is a number from {lowest} to {highest:,}, not {reprlib.repr(value)}")
