"""The main paths, in real Chromium."""

import os
import re

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import cardrules
from cardrules.cli.main import main
from tests.workshop.browsing import accessibility_faults, launch
from tests.workshop.shop import DECK, until

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 60_000  # milliseconds: the machine may be busy


# Not for the session: Playwright holds an event loop, beside which other tests cannot run theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if browser is None:
            report = pytest.fail if os.environ.get("CARDRULES_REQUIRE_BROWSER") else pytest.skip
            report("The browser tests need Chromium: install it, or run `playwright install chromium`")
        expect.set_options(timeout=PATIENCE)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens an address in a context of its own. A script's error, or a breach of the policy, fails."""
    contexts, errors = [], []

    def open_page(address, **options):
        contexts.append(browser.new_context(reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda message: "Policy" in message.text and errors.append(message.text))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def button(page, name):
    return page.get_by_role("button", name=name).first


def notes(page):
    return page.get_by_label("Notes: what the card does")


def wait_for_text(path, text):
    until(lambda: text in path.read_text(encoding="utf-8"), 60)


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def test_a_new_author_writes_mends_tries_balances_and_prints(serve, folder, visit, tmp_path):
    page, file = visit(serve(folder).address), folder / "heist.yaml"
    page.get_by_label("Name your deck").fill("Heist")
    assert accessibility_faults(page) == []
    button(page, "Start from the example").click()

    button(page, "Add card").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New Card")
    page.keyboard.type("Pickpocket")
    own_words = "When activated, nick a Gadget from an opponent"
    notes(page).fill(own_words)
    expect(page.locator('.colors [data-mark="error"]')).to_have_text("nick")
    expect(page.locator(".item[aria-current]")).to_contain_text("Error")
    expect(page.locator(".suggestion").first).to_contain_text("steal a Gadget")
    assert accessibility_faults(page) == []
    button(page, "Use it, and print my words").click()
    expect(page.locator(".reading")).to_contain_text("steal a Gadget from an opponent's Ready Area")
    expect(page.locator('.colors [data-role="verb"]')).to_have_text("steal")

    Image.new("RGB", (300, 200), "teal").save(tmp_path / "photo.jpg")
    with page.expect_file_chooser() as chooser:
        button(page, "Add art").click()
    chooser.value.set_files(tmp_path / "photo.jpg")
    expect(button(page, "Change art")).to_be_visible()
    expect(page.get_by_alt_text("Pickpocket, as it will print")).to_be_visible()
    card = cardrules.load_deck(file).cards[-1]
    assert (card.name, card.printed, card.art) == ("Pickpocket", own_words, "art/pickpocket.jpg")

    button(page, "Try it").click()
    button(page, "Activate Pickpocket").click()
    expect(page.locator(".log")).to_contain_text("Gadget goes from Seat 1")
    assert accessibility_faults(page) == []
    button(page, "Keep as a test").click()
    button(page, "Keep it").click()
    button(page, "Done").click()
    page.get_by_label("Close", exact=True).click()
    assert main(["test", str(folder / "heist-tests.yaml")]) == 0

    page.get_by_role("link", name="Balance").click()
    button(page, "Run the bots").click()
    until(lambda: page.locator("progress[value]").count())
    button(page, "Stop").click()
    expect(page.locator(".worths")).to_contain_text("Pickpocket")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Write").click()
    expect(page.locator(".item[aria-current] .verdict")).to_be_visible()

    page.get_by_role("link", name="Print").click()
    button(page, "Make it").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download heist.pdf").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert accessibility_faults(page) == []


def test_writing_by_keyboard_alone_in_the_dark(shop, file, visit):
    page = visit(shop.address, color_scheme="dark")
    keys = page.keyboard
    expect(notes(page)).to_have_value("DL = 2")
    for _ in range(20):
        if not page.locator(".item:focus").count():
            keys.press("Tab")
    keys.press("End")
    keys.press("Enter")
    expect(notes(page)).to_be_focused()
    keys.type("WA discard a Gad")
    expect(page.get_by_role("option", name="Gadget", selected=True).first).to_be_visible()
    assert accessibility_faults(page) == []
    keys.press("Tab")
    keys.type("OTL")
    wait_for_text(file, "notes: WA discard a Gadget OTL")
    for _ in range(3):  # the first may only close the completions
        keys.press("Escape")
    expect(page.locator(".item:focus")).to_contain_text("Net")
    keys.press("Delete")
    expect(page.locator(".item")).to_have_count(2)
    keys.press("Control+z")
    expect(page.locator(".item")).to_have_count(3)
    assert file.read_text() == DECK.replace("Trap\n", "Trap\n    notes: WA discard a Gadget OTL\n")


def test_changes_from_elsewhere_are_shown_and_a_clash_is_asked_about(shop, file, visit):
    page, other = visit(shop.address), visit(shop.address)
    notes(other).fill("DL = 3")
    expect(notes(page)).to_have_value("DL = 3")
    other.close()

    def change_the_file_first(route):
        file.write_text(DECK.replace("DL = 2", "DL = 5"))
        route.continue_()

    page.route("**/api/set?*", change_the_file_first, times=1)
    notes(page).fill("DL = 4")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("DL = 4.*DL = 5"))
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert "DL = 5" in file.read_text() and accessibility_faults(page) == []
    button(page, "Keep mine").click()
    wait_for_text(file, "DL = 4")
    expect(page.locator(".save-state")).to_have_text("Saved")  # until then, the page would save it again

    file.write_text(DECK.replace("cards:", "cards: ["))
    expect(page.get_by_label("The deck file")).to_have_value(re.compile(r"cards: \["))
    page.get_by_label("The deck file").fill(DECK)
    button(page, "Save the text").click()
    expect(notes(page)).to_have_value("DL = 2")


def test_typing_is_kept_while_the_server_does_not_answer(shop, file, visit):
    page = visit(shop.address)
    expect(notes(page)).to_have_value("DL = 2")
    page.route("**/api/**", lambda route: route.abort())
    notes(page).fill("DL = 4")
    expect(page.get_by_role("alert")).to_contain_text("Master, notes: DL = 4")
    for name in ("Net", "Master"):
        page.locator(".item", has_text=name).click()
    expect(notes(page)).to_have_value("DL = 4")
    page.unroute("**/api/**")
    expect(page.locator(".save-state")).to_have_text("Saved")
    assert "DL = 4" in file.read_text()


def test_typing_waits_for_a_file_that_has_gone_or_is_broken(shop, file, visit):
    page = visit(shop.address)

    def type_just_after(mishap, text):
        page.route("**/api/set?*", lambda route: (mishap(), route.continue_()), times=1)
        notes(page).fill(text)
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"cannot be read.*notes: {text}"))

    type_just_after(file.unlink, "DL = 4")
    button(page, "Write it back").click()
    expect(page.locator(".save-state")).to_have_text("Saved")
    mended = DECK.replace("DL = 2", "DL = 4")
    assert file.read_text() == mended

    type_just_after(lambda: file.write_text("cards: ["), "DL = 5")
    file.write_text(mended)
    wait_for_text(file, "DL = 5")


def test_a_refused_edit_stays_in_sight_while_other_cards_are_saved(shop, file, visit):
    file.write_text(DECK.replace("DL = 2", "&level DL = 2") + "  - {name: Plan, type: Plot, notes: *level}\n")
    page = visit(shop.address)
    notes(page).fill("DL = 4")
    expect(page.get_by_role("alert")).to_contain_text("YAML alias")
    page.locator(".item", has_text="Net").click()
    notes(page).fill("WA gain 1 AP")
    expect(page.locator(".item[aria-current]")).to_contain_text("WA gain 1 AP")
    expect(page.get_by_role("alert")).to_contain_text("Master, notes: DL = 4")
    button(page, "Drop my change").click()
    expect(page.locator(".save-state")).to_have_text("Saved")


def test_printed_words_are_questioned_when_the_notes_change(shop, file, visit):
    file.write_text(DECK.replace("DL = 2", "DL = 2\n    printed: Two will do"))
    page = visit(shop.address)
    notes(page).fill("DL = 3")
    button(page, "Keep those words").click()
    expect(page.get_by_text("still prints")).to_be_hidden()
    notes(page).fill("DL = 4")
    button(page, "Print the notes").click()
    until(lambda: file.read_text() == DECK.replace("DL = 2", "DL = 4"), 60)


def test_five_hundred_cards_can_be_pasted_searched_and_edited(shop, file, visit):
    page = visit(shop.address)
    button(page, "Paste rows").click()
    rows = "\n".join(f"Agent {number}\tAlly\tWA gain {number % 3 + 1} AP" for number in range(497))
    page.get_by_label("Rows copied from a spreadsheet").fill(rows)
    button(page, "Add the cards").click()
    expect(page.locator(".tiles .item")).to_have_count(500)
    page.locator(".segments").get_by_text("Table").click()
    page.get_by_label("Search the cards").fill("agent 496")
    page.locator(".card-table .item").click()
    notes(page).fill("WA gain 9 AP")
    expect(page.locator(".card-table")).to_contain_text("WA gain 9 AP")
    assert file.read_text().endswith("name: Agent 496\n    type: Ally\n    notes: WA gain 9 AP\n")
    assert accessibility_faults(page) == []


def test_advice_is_taken_with_one_click_and_outdates_the_verdict(shop, file, visit):
    # A run that is long enough to give advice is too long for a test, so the page is handed a result.
    card = {"name": "Master", "verdict": "unaffordable", "summary": "Too dear.", "worth": None}
    advice = {"card": "Master", "note": "DL = 1", "text": "Try DL 1."}
    report = {"run": {"played": 40}, "findings": [], "caveats": [], "cards": [card], "advice": [advice]}
    result = {"file": "deck.yaml", "played": {"Master": shop.deck["cards"][0]["values"]}, "report": report}
    page = visit(f"{shop.address}#balance")
    page.route("**/api/runs/balance?*", lambda route: route.fulfill(json={"result": result}))
    page.reload()
    button(page, "Use this note").click()
    expect(page.locator(".worths .verdict")).to_have_text("was unaffordable")
    assert file.read_text() == DECK.replace("DL = 2", "DL = 1")


def test_a_picture_dropped_on_a_card_becomes_its_art(shop, file, visit, tmp_path):
    Image.new("RGB", (30, 20), "teal").save(tmp_path / "photo.png")
    page = visit(shop.address)
    files = page.evaluate_handle(
        """(bytes) => {
          const dropped = new DataTransfer();
          dropped.items.add(new File([new Uint8Array(bytes)], "photo.png"));
          return dropped;
        }""",
        list((tmp_path / "photo.png").read_bytes()),
    )
    page.locator(".item").last.dispatch_event("drop", {"dataTransfer": files})
    wait_for_text(file, "art: art/net.png")


def test_a_spreadsheet_is_followed_and_what_a_paste_leaves_out_is_told(serve, folder, visit):
    rows = "Name,Type,Status\nHook,G,draft\n"
    (folder / "cards.csv").write_text(rows)
    page = visit(serve(folder / "cards.csv").address)
    expect(page.get_by_text("1 warning about the list")).to_be_visible()
    expect(notes(page)).not_to_be_editable()
    (folder / "cards.csv").write_text(f"{rows}Net,T,done\n")
    expect(page.locator(".item")).to_have_count(2)
    button(page, "Make a deck file").click()
    button(page, "Paste rows").click()
    page.get_by_label("Rows copied from a spreadsheet").fill(rows.replace("Hook", "Rope"))
    button(page, "Add the cards").click()
    expect(page.get_by_role("dialog", name="Not everything")).to_contain_text("Status")


def test_card_text_stays_text(shop, file, visit):
    markup = "<img src=x onerror=alert(1)>"
    file.write_text(DECK.replace("Net", markup).replace("Harbour", markup))
    page = visit(shop.address)
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    table = visit(f"{shop.origin}/seat/{shop.deal('', '')['onlooker']}")
    expect(table.locator(".slots")).to_contain_text(markup)
    assert page.locator("img[src=x]").count() == table.locator("img").count() == 0


def test_two_browsers_finish_a_game_across_a_reload_and_a_restart(serve, file, visit):
    shop = serve(file)
    host = visit(f"{shop.address}#play")
    host.get_by_label("Name of player 1").fill("Ann")
    host.get_by_label("Who is player 2").select_option("A person")
    for deck in ("Dr No", "The Basic Deck"):
        host.get_by_role("checkbox", name=deck).uncheck()
    host.locator("summary:visible").click()
    host.get_by_role("spinbutton", name="The length of the Line").fill("8")
    button(host, "Deal").click()
    expect(host.get_by_role("link", name="Sit here")).to_have_count(2)
    assert accessibility_faults(host) == []
    links = [
        shop.origin + link.get_attribute("href") for link in host.get_by_role("link", name="Sit here").all()
    ]
    host.close()
    pages = [visit(links[0]), visit(links[1], color_scheme="dark", **PHONE)]
    expect(pages[0].locator(".slot")).to_have_count(8)

    def play_one_move():
        play = shop.server.room.tables[0].play
        step, texts = len(play.record.actions), [str(each) for each in play.state.legal_actions()]
        wanted = next(
            text for text in ("activate", "move toward deck", "end turn", texts[0]) if text in texts
        )
        page = pages[play.state.actors[0]]
        expect(page.locator(".log li")).to_have_count(len(play.events))
        page.locator(f'.move[data-action="{wanted}"][aria-disabled="false"]').click()
        until(lambda: len(play.record.actions) > step)
        return play.state.outcome

    play_one_move()
    pages[0].reload()
    play_one_move()
    for page in pages:
        assert accessibility_faults(page) == [] and fits_its_width(page)
    pages[1].locator(".slot .card").first.tap()
    expect(pages[1].get_by_role("dialog")).to_contain_text("Costs you")
    pages[1].get_by_label("Close", exact=True).tap()

    shop.close()
    for page in pages:
        expect(page.get_by_role("alert")).to_contain_text("not answering")
    shop = serve(file, port=shop.port)
    for page in pages:
        expect(page.get_by_role("alert")).to_be_hidden()
    while not play_one_move():
        pass

    expect(pages[0].locator(".moves")).to_contain_text("Game over")
    with pages[1].expect_download() as download:
        pages[1].get_by_role("link", name="Download the record").click()
    assert cardrules.Record.loads(download.value.path().read_bytes()).last_state().outcome


def test_a_card_named_like_a_seat_keeps_its_name(shop, file, visit):
    file.write_text("name: Seats\ncards:\n  - {name: Window Seat 1, type: Ally, copies: 12}\n")
    page = visit(f"{shop.origin}/seat/{shop.deal('greedy', 'greedy')['onlooker']}")
    expect(page.locator(".log")).to_contain_text(re.compile(r"Bot \d activates Window Seat 1"))


def test_a_seat_shows_art_and_fetches_it_once(shop, file, visit):
    Image.new("RGB", (300, 200), "teal").save(file.parent / "net.png")
    file.write_text("name: Nets\ncards:\n  - {name: 'Net & #1', type: Trap, art: net.png, copies: 12}\n")
    page = visit(f"{shop.origin}/seat/{shop.deal('', '')['onlooker']}")
    expect(page.locator(".slot img.card-art").last).to_be_visible()
    page.locator(".slot .card").first.click()
    assert page.locator("dialog img.card-art").evaluate("(img) => img.decode().then(() => img.naturalWidth)")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert sum("/art?" in address for address in fetched) == 1


def test_the_pile_games_log_names_cards_in_words(shop, visit):
    page = visit(f"{shop.origin}/seat/{shop.deal('greedy', 'greedy', game='james-bond')['onlooker']}")
    expect(page.locator(".moves")).to_contain_text("Game over")
    log = page.locator(".log").inner_text()
    assert re.search(r"sets aside pile \d: four (ace|\d+|jack|queen|king)s\n", log)
    assert not re.search(r"\b[\dAJQK]+[CDHS]\b", log)


def test_a_closed_action_says_why(shop, visit):
    table = shop.deal("", "greedy", houseRules={"ap": 1})
    page = visit(f"{shop.origin}/seat/{table['seats'][0]['link']}")
    expect(page.locator(".moves.mine .usual")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".why")).to_contain_text("you have 0")
    expect(button(page, "Toward deck")).to_have_attribute("aria-disabled", "true")


def test_the_pile_game_by_keys_and_by_touch(shop, visit):
    table = shop.deal("", "", game="james-bond")
    first, second = (f"{shop.origin}/seat/{seat['link']}" for seat in table["seats"])
    desk, phone = visit(first), visit(second, **PHONE)
    button(desk, "I’m ready").click()
    expect(desk.locator(".moves")).to_contain_text("Waiting for Player 2")
    button(phone, "I’m ready").tap()
    expect(button(desk, "Pause")).to_be_visible()

    desk.keyboard.press("1")
    given = desk.locator(".hand button").first.get_attribute("data-value")
    desk.keyboard.type("ah")
    expect(phone.locator(".middle button").first).to_have_attribute("data-value", given)
    button(phone, "Pile 2").tap()
    phone.locator(".hand button").last.tap()
    phone.locator(".middle button").last.tap()
    expect(desk.locator(".log")).to_contain_text("Player 2 swaps")
    card = r"the (ace|\d+|jack|queen|king) of (clubs|diamonds|hearts|spades)"
    expect(desk.locator(".log [data-kind=swap]").last).to_have_text(
        re.compile(f"^Player 2 swaps {card} for {card}$")
    )
    for page in (desk, phone):
        assert accessibility_faults(page) == [] and fits_its_width(page)
