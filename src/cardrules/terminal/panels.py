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
    """Its cursor stops at the ends of the Line, as the Pawn does."""

    def action_cursor_up(self) -> None:
        self.highlighted = max(0, (self.highlighted or 0) - 1)

    def action_cursor_down(self) -> None:
        self.highlighted = min(self.option_count - 1, (self.highlighted or 0) + 1)

    def on_click(self, event: events.Click) -> None:
        """A first click only points at a card, so that reading one never spends AP."""
        row = event.style.meta.get("option")
        if row is not None and row != self.highlighted:
            event.prevent_default()
            self.highlighted = row
