"""Cards as a Tabletop Simulator deck: sheets of faces, a back, and the saved object that ties them together.

The format is that of the "Save File Format" and "Custom Deck" pages of the game's knowledge base.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import quote

from PIL import Image

from cardrules.core.text import listed, printable
from cardrules.decks import Deck
from cardrules.printing.card_images import DPI
from cardrules.printing.cards import Cards, Design
from cardrules.printing.colors import BORDER
from cardrules.printing.design.drawing import card_size, rendered
from cardrules.printing.design.fonts import Fonts
from cardrules.printing.design.images import as_jpeg
from cardrules.printing.design.shapes import Group, Shape
from cardrules.printing.printout import Progress, free_stem
from cardrules.printing.words.reference import credits_of

MAX_ACROSS, MAX_DOWN, MAX_PIXELS = 10, 7, 4096

# The game may show a sheet's last slot in place of a card that is hidden, so that slot holds the back.
_ON_A_SHEET = MAX_ACROSS * MAX_DOWN - 1
_WEB_ADDRESS = re.compile(r"https?://", re.IGNORECASE)
_NO_TAGS = str.maketrans("[]", "()")  # the game takes [b] or [ff0000] in a tooltip for markup
_GREY = dict.fromkeys("rgb", 0.713235)  # the tint that the game itself gives a card

_Json = dict[str, Any]


def as_tabletop(cards: Cards, decks: Sequence[Deck], images_at: str, progress: Progress) -> dict[str, bytes]:
    """One pile of all the decks, face down, and the reference cards face up beside it."""
    title = listed(dict.fromkeys(deck.name for deck in decks))
    stem = free_stem(title)
    designs = [*cards.designs, *(each._replace(back=cards.designs[0].back) for each in cards.references)]
    files: dict[str, bytes] = {}
    urls: dict[Group, str] = {}

    def add(name: str, image: Image.Image) -> str:
        files[name] = as_jpeg(image)
        return image_address(images_at, name, files[name])

    objects: dict[int, _Json] = {}
    sheets = list(_sheets(designs))
    for number, sheet in enumerate(sheets, 1):
        back = designs[sheet[0]].back
        if back not in urls:
            (image,) = rendered([[back]], card_size(DPI), 0, cards.fonts)
            urls[back] = add(f"{stem}-back{f'-{len(urls) + 1}' if urls else ''}.jpg", image)
        image, across, down = _sheet_image([designs[at].front for at in sheet], back, cards.fonts)
        custom = {
            "FaceURL": add(f"{stem}-faces-{number}.jpg", image),
            "BackURL": urls[back],
            "NumWidth": across,
            "NumHeight": down,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
        for slot, at in enumerate(sheet):
            objects[at] = _card(designs[at], number, slot, custom)
        progress(number, len(sheets))
    every = [objects[at] for at, design in enumerate(designs) for _ in range(design.copies)]
    count = sum(design.copies for design in cards.designs)
    about = "\n".join(dict.fromkeys(line for deck in decks for line in credits_of(deck)))
    piles = [_pile(every[:count], title, about, _transform(0, face_down=True))]
    if references := every[count:]:
        piles.append(_pile(references, "Reference", "", _transform(3, face_down=False)))
    saved = {
        "SaveName": _plain(title),
        **dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "XmlUI", "LuaScript"), ""),
        "ObjectStates": piles,
    }
    return {f"{stem}.json": json.dumps(saved, indent=2, ensure_ascii=False).encode(), **files}


def sheet_grid(slots: int) -> tuple[int, int, tuple[int, int]]:
    """The columns, rows and size of a card in pixels that show so many cards largest, with least waste."""
    width, height = card_size(DPI)

    def size(across: int, down: int) -> tuple[int, int]:
        scale = min(1, MAX_PIXELS // across / width, MAX_PIXELS // down / height)
        return round(width * scale), round(height * scale)

    grids = [(across, max(2, math.ceil(slots / across))) for across in range(MAX_ACROSS, 1, -1)]
    across, down = min((g for g in grids if g[1] <= MAX_DOWN), key=lambda g: (-size(*g)[0], g[0] * g[1]))
    return across, down, size(across, down)


def _sheets(designs: Sequence[Design]) -> Iterator[list[int]]:
    """Which designs go on each sheet. A sheet has one back, and those with the same back are equally full."""
    for back in dict.fromkeys(design.back for design in designs):
        places = [at for at, design in enumerate(designs) if design.back == back]
        length = math.ceil(len(places) / math.ceil(len(places) / _ON_A_SHEET))
        yield from (places[start : start + length] for start in range(0, len(places), length))


def _sheet_image(
    fronts: Sequence[Sequence[Shape]], back: Group, fonts: Fonts
) -> tuple[Image.Image, int, int]:
    across, down, (width, height) = sheet_grid(len(fronts) + 1)
    sheet = Image.new("RGB", (across * width, down * height), BORDER)
    slots = [*range(len(fronts)), across * down - 1]
    for slot, image in zip(slots, rendered([*fronts, [back]], (width, height), 0, fonts), strict=True):
        sheet.paste(image, (slot % across * width, slot // across * height))
    return sheet, across, down


def image_address(images_at: str, name: str, content: bytes) -> str:
    """Where the game will look for an image."""
    if _WEB_ADDRESS.match(images_at):
        # The game keeps what it has downloaded from an address, so a changed image needs a new one.
        return f"{images_at.rstrip('/')}/{quote(name)}?v={sha256(content).hexdigest()[:8]}"
    if not images_at:
        return name
    folder = images_at.removeprefix("file://")
    on_windows = PureWindowsPath(folder.removeprefix("/"), name)  # the game may run on another system
    path = on_windows if on_windows.drive else Path(folder, name).absolute()
    return f"file:///{path.as_posix().removeprefix('/')}"  # as in saved objects, spaces are not escaped


def _card(design: Design, sheet: int, slot: int, custom: _Json) -> _Json:
    return {
        **_object("Card", design.name, _tooltip(design), _transform(0, face_down=True)),
        "Hands": True,
        "CardID": sheet * 100 + slot,
        "CustomDeck": {str(sheet): custom},
    }


def _pile(cards: Sequence[_Json], name: str, description: str, transform: _Json) -> _Json:
    """The game has no deck of one card."""
    if len(cards) == 1:
        return {**cards[0], "Transform": transform}
    return {
        **_object("Deck", name, description, transform),
        "Hands": False,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {sheet: custom for card in cards for sheet, custom in card["CustomDeck"].items()},
        "ContainedObjects": list(cards),
    }


def _object(kind: str, name: str, description: str, transform: _Json) -> _Json:
    return {
        "Name": kind,
        "Transform": transform,
        "Nickname": _plain(name),
        "Description": _plain(description),
        "ColorDiffuse": _GREY,
        "HideWhenFaceDown": True,
        "SidewaysCard": False,
    }


def _transform(x: float, face_down: bool) -> _Json:
    position = {"posX": x, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {**position, **rotation, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _tooltip(design: Design) -> str:
    """What the game shows under a card's name, and finds when a pile is searched."""
    if not (face := design.face):
        return ""
    level = face.card.note.danger_level
    kind = [face.card.type.value, *([] if level is None else [f"DL {level}"]), *sorted(face.card.tags)]
    return "\n".join((", ".join(kind), *face.rules, *face.reminders))


def _plain(text: str) -> str:
    return printable(text).translate(_NO_TAGS)
