"""What opens over a table. Bots wait while one is open."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from cardrules.core.errors import CardRulesError
from cardrules.terminal.words import BAD, MUTED, text

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Escape closes it, with `None`."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close"), Binding("ctrl+c", "app.quit")]

    def frame(self, title: str) -> Vertical:
        frame = Vertical(classes="dialog")
        frame.border_title = text(title)
        return frame

    def action_close(self, result: T | None = None) -> None:
        if self.is_active:  # two quick presses close it once
            self.dismiss(result)


class Page(Dialog[str]):
    """Text with a row of buttons. It closes with the label of the one pressed."""

    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
        Binding("up", "scroll(-1)"),
        Binding("down", "scroll(1)"),
        Binding("pageup", "scroll(-15)"),
        Binding("pagedown", "scroll(15)"),
    ]

    def __init__(self, title: str, body: Content, *buttons: str, at_end: bool = False) -> None:
        super().__init__()
        self._heading, self._buttons, self._at_end = title, buttons or ("Close",), at_end
        self._body = VerticalScroll(Static(body), can_focus=False)

    def compose(self) -> ComposeResult:
        with self.frame(self._heading):
            yield self._body
            yield button_row(self._buttons)

    def on_mount(self) -> None:
        if self._at_end:
            self._body.scroll_end(animate=False)

    def action_scroll(self, rows: int) -> None:
        self._body.scroll_relative(y=rows, animate=False)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_close(event.button.name)


class WriteFile(Dialog[Path]):
    """Asks for a file name, and closes with it once `write` has worked. It asks before it replaces a file."""

    def __init__(self, title: str, write: Callable[[Path], None], ours: Path | None, usual_stem: str) -> None:
        super().__init__()
        self._heading, self._write, self._may_replace = title, write, ours
        self._suggested = ours or _free_name(usual_stem)

    def compose(self) -> ComposeResult:
        with self.frame(self._heading):
            yield Input(str(self._suggested), placeholder="File name")
            yield Static(text("Enter writes the file. Escape goes back.", MUTED), id="remark")
            yield button_row(("Write", "Cancel"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "Write":
            self.on_input_submitted()
        else:
            self.action_close()

    def on_input_submitted(self) -> None:
        try:
            path = Path(self.query_one(Input).value.strip() or self._suggested).expanduser()
            if path.is_file() and path != self._may_replace:
                self._may_replace = path
                problem = f"{path} already exists. Write again to replace it, or change the name."
            else:
                self._write(path)
                self.action_close(path)
                return
        except (CardRulesError, OSError, ValueError, RuntimeError) as error:  # the last for an unknown ~user
            problem = str(error)
        self.query_one("#remark", Static).update(text(problem, BAD))


def button_row(labels: Sequence[str]) -> Horizontal:
    buttons = [Button(label, name=label, compact=True) for label in labels]
    for button in buttons:
        button.active_effect_duration = 0
    return Horizontal(*buttons, classes="buttons")


def _free_name(stem: str) -> Path:
    path, number = Path(f"{stem}.json"), 1
    while path.exists():
        number += 1
        path = Path(f"{stem}-{number}.json")
    return path
