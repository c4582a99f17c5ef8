"""Decks as cards: a PDF to cut out, PNG images, a Tabletop Simulator deck, or a CSV for other layout tools.

Each function gives its files in memory, and may be called from any thread.
"""

from cardrules.printing.colors import COLORS
from cardrules.printing.outputs import card_png, check_image, csv, pdf, pngs, tabletop
from cardrules.printing.printout import ImageError, Printout

__all__ = ["COLORS", "ImageError", "Printout", "card_png", "check_image", "csv", "pdf", "pngs", "tabletop"]
