"""Regenerate docs/pictures/table.svg and table-james-bond.svg."""

import asyncio
import re
from pathlib import Path

from cardrules import Game007, JamesBond, Match, Record
from cardrules.bots import PileBot, make_bot
from cardrules.terminal.app import TableApp
from cardrules.terminal.pile_screen import PileScreen
from cardrules.terminal.race import Race
from cardrules.terminal.sitting import Sitting

PICTURES = Path(__file__).resolve().parents[1] / "pictures"
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'


def mission_under_way() -> Sitting:
    """The start of one of your turns, some way into the game."""
    sitting, bot = Sitting(Record.from_seed(Game007(), 7), ["human", "greedy"], 0), make_bot("greedy")
    for seat in (1, 0):
        while sitting.state.deck_size > 55 or sitting.state.turn != seat or sitting.state.choice:
            sitting.play(bot.choose(sitting.state.view(sitting.state.actors[0])))
    return sitting


def race_under_way() -> Race:
    """A pile in hand, and another finished."""
    race, bot = Race(Match(JamesBond(3), seed=7), 2.5), PileBot()
    while not (race.view.hand and any(race.view.piles[0])):
        action = bot.choose(race.view)
        if action.kind == "swap":
            race.swap(action.give, action.take)
        else:
            race.turn_to(action.pile or race.view.holding[0])
        race.advance(2)
    return race


async def picture(game: Sitting | Race, size: tuple[int, int], title: str) -> str:
    app = TableApp(game)
    async with app.run_test(size=size) as pilot:
        if isinstance(table := app.screen_stack[0], PileScreen):
            table.clock.stop()
        await pilot.press("enter")
        await pilot.pause()
        await pilot.pause()
        return self_contained(app.export_screenshot(title=title, simplify=True))


def self_contained(svg: str) -> str:
    """Rich's picture, with no font to fetch and the same class names in every run."""
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code, monospace", FONTS)
    return re.sub(r"terminal-\d+", "table", svg)


def main(folder: Path = PICTURES) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, game, size, title in (
        ("table.svg", mission_under_way(), (96, 28), "cardrules play"),
        ("table-james-bond.svg", race_under_way(), (80, 24), "cardrules play james-bond"),
    ):
        (folder / name).write_text(asyncio.run(picture(game, size, title)), encoding="utf-8")
