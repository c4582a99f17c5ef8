"""Players for both games. A bot is given a view, never a state, so it cannot see a hidden card."""

from cardrules.bots.pileswap import PileBot
from cardrules.bots.players import BOT_NAMES, Bot, SearchBot, make_bot

__all__ = ["BOT_NAMES", "Bot", "PileBot", "SearchBot", "make_bot"]
