"""The Textual app, which shows one game's table."""

import os

from textual.app import App
from textual.screen import Screen
from textual.theme import Theme

from cardrules.terminal.mission_screen import MissionScreen
from cardrules.terminal.pile_screen import PileScreen
from cardrules.terminal.race import Race
from cardrules.terminal.sitting import Sitting

_THEME = Theme(
    "table",
    primary="#4a6fa5",
    accent="#e8c15a",
    error="#ff6b6b",
    success="#6fcf7f",
    foreground="#e4e6eb",
    background="#14171c",
    surface="#14171c",
    panel="#252b35",
)


class TableApp(App[None]):
    TITLE = "cardrules play"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, game: Sitting | Race) -> None:
        # Under NO_COLOR, Textual paints in greys unless it is told to keep to the terminal's own colours.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.animation_level = "none"
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self.game = game

    def get_default_screen(self) -> Screen[None]:
        return PileScreen(self.game) if isinstance(self.game, Race) else MissionScreen(self.game)
