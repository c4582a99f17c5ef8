"""Authors' image files, checked and then cropped to their place on a card."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, ImageCms, ImageFile, JpegImagePlugin, PngImagePlugin

from cardrules.printing.colors import WHITE
from cardrules.printing.design.shapes import Box, Picture
from cardrules.printing.printout import ImageError

MAX_BYTES = 50_000_000
MAX_JPEG_PIXELS = 70_000_000  # a JPEG is decoded at a fraction of its size, so it may be larger
MAX_PNG_PIXELS = 40_000_000
MAX_SIDE = 30_000
DPI = 400  # the finest that is kept

_SHRINK = "Save a smaller copy: 1,000 pixels across is plenty"
_KEPT_ABOVE = 0.4  # of what a tall image loses, the share that comes off its top, where faces are
_OTHER_FORMATS = {
    b"GIF8": "a GIF",
    b"WEBP": "a WebP image",
    b"ftyp": "a HEIC or AVIF image",
    b"%PDF": "a PDF",
    b"8BPS": "a Photoshop file",
    b"II*\0": "a TIFF",
    b"MM\0*": "a TIFF",
    b"<svg": "an SVG drawing",
    b"<html": "a web page",
}
# What makes an image upright, for each value of the EXIF orientation tag.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Cropped(NamedTuple):
    """An image in its place. `dpi` is how fine it is there."""

    picture: Picture
    dpi: float


def check(data: bytes, name: str) -> None:
    """Raise `ImageError` unless the image could be printed."""
    _check_length(len(data), name)
    _decoded(io.BytesIO(data), name, 1)


def cropped(path: Path, name: str, box: Box, backdrop: str = WHITE, margin: float = 0) -> Cropped:
    """The middle of an image file, filling a box. Its edges are mirrored into a margin around the box."""
    try:
        status = path.stat()
        _check_length(status.st_size, name)
        return _cropped(
            path, (status.st_mtime_ns, status.st_size, status.st_ino), name, box, backdrop, margin
        )
    except OSError as error:
        raise ImageError(f"{name} cannot be read: {error.strerror}") from None


@lru_cache(maxsize=64)  # an editor draws one card again at every keystroke
def _cropped(path: Path, _version: object, name: str, box: Box, backdrop: str, margin: float) -> Cropped:
    with path.open("rb") as file:
        image = _decoded(file, name, round(max(box.width, box.height) / 72 * DPI))
    turn, profile = _turn(image), image.info.get("icc_profile")
    image = _in_eight_bits(image)
    image = image if turn is None else image.transpose(turn)
    scale = min(image.width / box.width, image.height / box.height)  # pixels to a point
    width, height = min(box.width * scale, image.width), min(box.height * scale, image.height)
    left, top = (image.width - width) / 2, (image.height - height) * _KEPT_ABOVE
    # A tiny image is enlarged here, so that whole pixels can make up the shape of the box.
    kept = max(min(scale, DPI / 72), 2)
    size = round(box.width * kept), round(box.height * kept)
    area = left, top, min(left + width, image.width), min(top + height, image.height)
    image = image.resize(size, Image.Resampling.LANCZOS, area, reducing_gap=3)
    edge = round(margin * kept)
    jpeg = as_jpeg(_mirrored(_in_srgb(image, profile, backdrop), edge))
    return Cropped(Picture(jpeg, box.grown(edge / kept)), scale * 72)


def as_jpeg(image: Image.Image) -> bytes:
    """Fine enough for lettering and line art."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=93, subsampling=0)
    return file.getvalue()


def _check_length(length: int, name: str) -> None:
    if length > MAX_BYTES:
        raise ImageError(f"{name} is larger than an image may be ({MAX_BYTES // 10**6} MB). {_SHRINK}")


def _decoded(file: BinaryIO, name: str, side: int) -> Image.Image:
    """The image, perhaps reduced, but not below `side` pixels. Its size is checked before it is decoded."""
    start = file.read(256)
    file.seek(0)
    image: ImageFile.ImageFile
    with _blaming(name):
        # Image.open would apply Pillow's own limit on pixels, and print a warning of its own.
        if start.startswith(b"\x89PNG"):
            image, most = PngImagePlugin.PngImageFile(file), MAX_PNG_PIXELS
        elif start.startswith(b"\xff\xd8"):
            image, most = JpegImagePlugin.JpegImageFile(file), MAX_JPEG_PIXELS
        else:
            raise ImageError(f"{name} {_what_it_is(start)}")
        if image.width * image.height > most or max(image.size) > MAX_SIDE:
            raise ImageError(
                f"{name} is {image.width:,} by {image.height:,} pixels, and a {image.format} may have "
                f"{most // 10**6} million, and {MAX_SIDE:,} on a side. {_SHRINK}"
            )
        image.draft(None, (side, side))
        image.load()
    return image


def _what_it_is(start: bytes) -> str:
    if not start:
        return "is an empty file. Save the image again"
    kind = next((f"{kind}, " for mark, kind in _OTHER_FORMATS.items() if mark in start), "")
    return f"is {kind}not a PNG or JPEG image. Open it in an image editor, and save it as one"


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ImageError:
        raise
    except MemoryError:
        raise ImageError(f"{name} is too large for the memory that is free. {_SHRINK}") from None
    except Exception as error:  # Pillow raises errors of many kinds on a damaged file
        raise ImageError(f"{name} is damaged or cut short. Save or copy the image again") from error


def _turn(image: Image.Image) -> Image.Transpose | None:
    """Phones store a photo as the sensor saw it, with a tag that says which way is up."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, TypeError, OSError, struct.error):
        return None  # the pixels are sound, whatever the tags


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """In a mode that can be resized smoothly: L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):  # converting 16-bit grey would clip it to white
        return image.point(lambda value: value * (1 / 257) + 0.5).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None, backdrop: str) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):  # a damaged profile, or one for another mode
            source, srgb = ImageCms.getOpenProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    flat = Image.new("RGB", image.size, backdrop)
    flat.paste(image.convert("RGB"), mask=image if image.mode == "RGBA" else None)
    return flat


def _mirrored(image: Image.Image, edge: int) -> Image.Image:
    """With so many more pixels on every side."""
    for _ in range(2 if edge else 0):  # left and right, and then the same with the image on its side
        wider = Image.new("RGB", (image.width + 2 * edge, image.height))
        flipped = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        for part, left in ((flipped, edge - image.width), (image, edge), (flipped, edge + image.width)):
            wider.paste(part, (left, 0))
        image = wider.transpose(Image.Transpose.TRANSPOSE)
    return image
