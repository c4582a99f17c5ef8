"""The two widgets of the 007 table that Textual does not have."""

from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static


class Panel(VerticalScroll):
    """Text under a title, which scrolls if it must."""

    def __init__(self, title: str, id: str) -> None:
        self._text = Static()
        super().__init__(self._text, id=id)
        self.border_title = title

    def show(self, text: Content) -> None:
        self._text.update(text)

    def allow_focus(self) -> bool:
        """It takes the arrow keys only when there is something to scroll."""
        return self.max_scroll_y > 0


class LineList(OptionList):
    """A first click only points at a card, so that reading one never spends AP."""

    def on_click(self, event: events.Click) -> None:
        row = event.style.meta.get("option")
        if row is not None and row != self.highlighted:
            event.prevent_default()
            self.highlighted = row
