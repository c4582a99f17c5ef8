"""Games and apps for the tests. They wait for what they need, never for a length of time."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from cardrules import Game007, Record
from cardrules.cli.main import build_parser
from cardrules.cli.play_command import set_up
from cardrules.terminal.app import TableApp
from cardrules.terminal.pile_screen import PileScreen
from cardrules.terminal.sitting import Sitting

LINE = ["Jaws of Life", "Crate", "Boss", "Guard", "Hideout", "Lever", "Spyglass", "Dossier", "Crate", "Crate"]
DECK = """\
name: Test
cards:
  - {name: Crate, type: Action, copies: 30}
  - {name: Jaws of Life, type: Gadget}
  - {name: Guard, type: Enemy}
  - {name: Boss, type: Villain, notes: DL 2}
  - {name: Hideout, type: Location}
  - {name: Lever, type: Gadget, notes: Discard to put a Woman OTL into your RA}
  - {name: Spyglass, type: Special, notes: Look at the top 2 cards of the deck}
  - {name: Dossier, type: Special, notes: Search the deck for an Ally and put it into your RA}
  - {name: Hidden Friend, type: Ally}
  - {name: Hidden Rival, type: Ally}
  - {name: "[b]Loud[/] [@click=app.quit]x", type: Ally, flavor: "[/oops] $accent"}
  - {name: Dare, type: Special, notes: Sing the theme tune, table_only: true}
"""


def in_a_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 300))

    return run


def from_options(*words):
    return set_up(build_parser(["play"]).parse_args(["play", *map(str, words)]))


def staged(deck, /, seats=("human", "greedy"), **changes):
    position = {"line": LINE, "deck": ["Crate", "Hidden Friend", "Hidden Rival", *["Crate"] * 9]} | changes
    return Sitting(Record.from_state(Game007([deck], len(seats)).stage(position)), seats, pause=0)


@asynccontextmanager
async def at_table(game, size=(80, 24), stop_clock=True):
    """Past the rules. The pile game's clock is stopped, and moves only by `screen.tick`."""
    app = TableApp(game)
    async with app.run_test(size=size) as pilot:
        if stop_clock and isinstance(table := app.screen_stack[0], PileScreen):
            table.clock.stop()
        await press(pilot, "enter")
        yield pilot


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await pilot.pause(0)


async def move_with(pilot, keys, state_now):
    """For long games: it waits for the move, but not, as `pilot.press` does, for an idle screen."""
    before = state_now()
    for key in keys:
        pilot.app.simulate_key(key)
    while state_now() is before:
        await pilot.pause(0)


async def until(pilot, condition):
    while not condition():
        await pilot.pause(0.01)
    await pilot.pause(0)


async def shown(pilot):
    """The characters on the screen, once it has been laid out."""
    await pilot.pause()
    screen = pilot.app.screen
    return "\n".join(strip.text for strip in screen._compositor.render_strips())


async def words_shown(pilot, selector):
    """One widget's text, however it wraps."""
    rows = (await shown(pilot)).splitlines()
    area = pilot.app.screen.query_one(selector).region
    return " ".join(" ".join(row[area.x : area.right] for row in rows[area.y : area.bottom]).split())
