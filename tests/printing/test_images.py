import io
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageOps

from cardrules import Card, CardRulesError, CardType, load_deck, printing
from cardrules.printing.design import images
from cardrules.printing.printout import free_stem

RED, BLUE = (220, 30, 30), (30, 30, 220)


def opened(data):
    return Image.open(io.BytesIO(data))


def near(color, tolerance=12):
    return pytest.approx(color, abs=tolerance)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.fixture
def window(deck_file):
    """The colors in the top left, top right and bottom left of the window of a card with this art."""

    def draw(data):
        Path("art.png").write_bytes(data)
        made = printing.card_png(deck_file({"name": "Mole", "art": "art.png"}), "mole", dpi=25.4 * 2)
        assert not made.warnings
        return [opened(made.data).getpixel((x * 2, y * 2)) for x, y in ((12, 18), (51, 18), (12, 41))]

    return draw


def corner_marked(size=(660, 400)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1] // 2))
    return image


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_as_its_exif_says(window, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = encoded(corner_marked((500, 500)), "JPEG", exif=exif)
    upright = ImageOps.exif_transpose(opened(data))
    assert window(data) == [near(upright.getpixel(at)) for at in ((100, 100), (400, 100), (100, 400))]


@pytest.mark.parametrize(
    "encode",
    [
        lambda image: encoded(image.convert("CMYK"), "JPEG"),
        lambda image: encoded(image, "JPEG", progressive=True, exif=b"Exif\0\0nonsense"),
        lambda image: encoded(image.quantize(4)),
        lambda image: encoded(image.convert("RGBA"), icc_profile=b"nonsense"),
        lambda image: encoded(
            image, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        ),
        lambda image: encoded(image.resize((3300, 2000)), "JPEG"),
    ],
)
def test_colors_survive_each_kind_of_file(window, encode):
    assert window(encode(corner_marked())) == [near(RED), near(BLUE), near(BLUE)]


def test_sixteen_bit_grey_is_not_clipped(window):
    assert window(encoded(Image.new("I;16", (660, 400), 100 * 257)))[0] == near((100, 100, 100), 2)


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_clear_parts_show_a_pale_backdrop(window, mode, options):
    assert min(window(encoded(Image.new(mode, (660, 400)), **options))[0]) > 200


def test_art_is_cropped_and_not_squeezed(window):
    wide = Image.new("RGB", (2400, 400), RED)
    wide.paste(BLUE, (860, 0, 1540, 400))
    assert window(encoded(wide)) == [near(BLUE)] * 3


def test_a_changed_file_is_read_again(window):
    assert window(encoded(Image.new("RGB", (660, 400), RED)))[0] == near(RED)
    assert window(encoded(Image.new("RGB", (661, 400), BLUE)))[0] == near(BLUE)


def claiming(width, height):
    """A small PNG whose header gives this size."""
    data = encoded(Image.new("RGB", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is an empty file"),
        (lambda: b"hello", "is not a PNG or JPEG"),
        (lambda: encoded(corner_marked(), "GIF"), "is a GIF, not a PNG or JPEG"),
        (lambda: encoded(corner_marked())[:400], "is damaged or cut short"),
        (lambda: encoded(corner_marked(), "JPEG")[:2000], "is damaged or cut short"),
        (lambda: claiming(20_000, 20_000), "is 20,000 by 20,000 pixels, and a PNG may have 40 million"),
        (lambda: claiming(1, 40_000), "30,000 on a side"),
    ],
)
def test_a_bad_image_is_refused_but_only_warned_of_in_a_preview(deck_file, make, message):
    Path("art.png").write_bytes(make())
    deck = deck_file({"name": "Mole", "art": "art.png"})
    with pytest.raises(printing.ImageError, match=f'^Harbour Lights: Mole: "art.png" .*{message}'):
        printing.pdf(deck)
    with pytest.raises(printing.ImageError, match=message):
        printing.check_image(make())
    (warning,) = printing.card_png(deck, "Mole", dpi=30).warnings
    assert message in warning


def test_a_huge_file_is_refused_unread(deck_file):
    with Path("art.png").open("wb") as file:
        file.truncate(images.MAX_BYTES + 1)
    with pytest.raises(printing.ImageError, match="50 MB"):
        printing.pdf(deck_file({"name": "Mole", "art": "art.png"}))


def test_art_outside_the_decks_folder_is_not_printed(deck_file, image_file):
    deck = deck_file({"name": "Mole", "art": f"../{image_file('photo.png', RED)}"}, file="mine/deck.yaml")
    with pytest.raises(CardRulesError, match="outside the deck's folder"):
        printing.pdf(deck)


def test_a_bad_back_matters_only_if_backs_are_printed(deck_file):
    Path("back.png").write_text("hello")
    deck = deck_file({"name": "Mole"}, back="back.png")
    assert not printing.pdf(deck).warnings
    with pytest.raises(printing.ImageError, match="the back"):
        printing.pdf(deck, backs=True)


@pytest.mark.parametrize(
    ("size", "words", "message"), [((3, 2), 1, "will look blurred"), ((660, 400), 230, "no room for the art")]
)
def test_art_that_will_disappoint_gets_a_warning(deck_file, image_file, size, words, message):
    card = {"name": "Mole", "art": image_file("art.png", RED, size), "flavor": "chat " * words}
    (warning,) = printing.card_png(deck_file(card), "Mole", dpi=30).warnings
    assert message in warning


def test_there_is_a_png_for_each_different_card_and_the_back(deck_file, image_file):
    cards = {"name": "Back", "copies": 3}, {"name": "a/b"}, {"name": "A\\B"}
    made = printing.pngs(deck_file(*cards, back=image_file("back.png", RED)), backs=True, bleed=3)
    assert list(made.files) == ["back.png", "back-2.png", "a-b.png", "a-b-2.png"]
    for name, data in made.files.items():
        image = opened(data)
        assert (image.size, image.mode, round(image.info["dpi"][0])) == ((815, 1110), "RGB", 300)
        edge = RED if name == "back.png" else (22, 22, 27)
        assert [image.getpixel((0, 0)), image.getpixel((814, 1109))] == [near(edge)] * 2


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../etc", "etc"),
        ("NUL", "nul-card"),
        ("COM¹", "com1-card"),
        ("?*.", "card"),
        ("Cafe\u0301", "café"),
    ],
)
def test_a_file_name_is_safe_everywhere(name, stem):
    assert free_stem(name) == stem


def test_a_card_built_with_only_its_text_is_previewed_with_it(deck_file):
    deck = deck_file({"name": "Mole", "notes": "WA gain 1 AP"})
    by_hand = Card("Mole", CardType.ALLY, text="WA gain 1 AP")
    assert printing.card_png(deck, by_hand, dpi=30) == printing.card_png(deck, "Mole", dpi=30)


def test_threads_draw_what_one_thread_draws():
    deck = load_deck("dr-no")

    def draw(card):
        return printing.card_png(deck, card, dpi=40).data

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, deck.cards[:8])) == [draw(card) for card in deck.cards[:8]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: printing.pdf([]),
        lambda: printing.pdf(42),
        lambda: printing.pdf("basic", paper="a5"),
        lambda: printing.pdf("basic", bleed="3"),
        lambda: printing.pdf("basic", references=-1),
        lambda: printing.pdf("basic", house_rules={"lien": 8}),
        lambda: printing.pngs("basic", fonts="one.ttf"),
        lambda: printing.csv("basic", wording="mine"),
        lambda: printing.card_png("basic", "Nobody"),
        lambda: printing.card_png("basic", "Q", dpi=10**6),
    ],
)
def test_a_wrong_argument_gets_our_own_error(call):
    with pytest.raises(CardRulesError):
        call()
