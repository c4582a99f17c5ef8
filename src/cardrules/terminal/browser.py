"""Every card that the viewer can see in a game of 007, pile by pile, with its text."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, OptionList, Static
from textual.widgets.option_list import Option

from cardrules.terminal import drawing
from cardrules.terminal.dialogs import Dialog, button_row
from cardrules.terminal.moves import AREAS
from cardrules.terminal.sitting import Sitting
from cardrules.terminal.words import lines, text


class Browser(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "close")]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        view = sitting.view
        piles = [("Seen in the deck", [name for _, name in sitting.known_deck])]
        for seat in range(view.game.players):
            piles += [
                (f"Seat {seat}'s {area}", list(cards))
                for area, cards in zip(AREAS, view.areas(seat), strict=True)
            ]
            piles.append((f"Seat {seat}'s cards aside or under others", sitting.extras.kept[seat]))
        piles += [("The Line", list(view.line)), ("The discard", list(view.discard))]
        piles.append(("Out of the game", view.position().get("removed", [])))
        self._game = view.game
        self._rows: list[tuple[Option, str]] = []
        for title, names in piles:
            if names:
                self._rows.append((Option(text(f"{title} ({len(names)})", "bold"), disabled=True), ""))
                self._rows += [(Option(" " + drawing.card_name(n, view.game.card(n))), n) for n in names]
        # Held, not queried: quick keys can close a dialog before its widgets are mounted.
        self._cards, self._about = OptionList(*(option for option, _ in self._rows)), Static()

    def compose(self) -> ComposeResult:
        with self.frame("Cards"):
            with Horizontal(id="browser"):
                yield self._cards
                with VerticalScroll():
                    yield self._about
            yield button_row(("Close",))

    def on_mount(self) -> None:
        self._cards.action_first()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        name = self._rows[event.option_index][1]
        about = lines([text(name, "bold"), drawing.card_text(self._game, name)])
        self._about.update(about)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_close()
