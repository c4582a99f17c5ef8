"""Regenerate the workshop's pictures in docs/pictures/: python -m tests.workshop.pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from cardrules import Game007, Record, make_bot
from cardrules.workshop.tables.mission import MissionPlay
from cardrules.workshop.tables.play import Seat
from tests.workshop.browsing import launch
from tests.workshop.shop import Shop

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"


def save(page, name):
    page.wait_for_timeout(3000)
    page.screenshot(path=PICTURES / name)


def half_played(deck):
    """Bots play a seeded game until both have scored, and Ann's turn begins."""
    record = Record.from_seed(Game007([deck, "goldfinger"]), 1)
    play, bot = (
        MissionPlay([Seat("Ann", None), Seat("Bruno", "greedy")], "steady", record),
        make_bot("greedy"),
    )
    while not all(play.state.scores) or play.state.actors != (0,) or play.events[-1].kind != "turn":
        seat = play.state.actors[0]
        play.move(seat, str(bot.choose(play.state.view(seat))))
    return play


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shop = Shop(folder)
        try:
            page = launch(playwright).new_page(viewport={"width": 1366, "height": 800})
            page.goto(shop.address)
            page.get_by_role("button", name="Start from the example").click()
            page.get_by_role("button", name="Sleeping-Car Porter").click()
            page.get_by_label("Notes: what the card does").fill(
                "When activated, steal a Gadget from an opponent and gain "
            )
            page.keyboard.type("1 AP ")
            page.get_by_role("option", name="next turn").first.wait_for()
            save(page, "workshop.png")
            table = shop.server.room.add(half_played(Path(folder, "night-train.yaml")))
            page.goto(f"{shop.origin}/seat/{table.links[0]}")
            save(page, "workshop-table.png")
        finally:
            shop.close()


if __name__ == "__main__":
    main()
