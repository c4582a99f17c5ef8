"""The author's side of the workshop. No seat's link reaches anything here."""

from cardrules.workshop.editor.routes import Editor
from cardrules.workshop.editor.writing import warm_up

__all__ = ["Editor", "warm_up"]
