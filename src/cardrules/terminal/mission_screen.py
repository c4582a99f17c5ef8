"""The 007 table: what each key and click does, and when the bots move."""

import asyncio
import time
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, OptionList, Static
from textual.worker import Worker

from cardrules.core.errors import CardRulesError
from cardrules.core.text import command_line
from cardrules.mission import State007
from cardrules.mission.game import settings_of
from cardrules.terminal import drawing
from cardrules.terminal.browser import Browser
from cardrules.terminal.dialogs import Page, WriteFile
from cardrules.terminal.moves import (
    ACTIVATE,
    DOWN,
    END_TURN,
    UP,
    Move,
    answer_moves,
    line_slots,
    obstacles,
    turn_moves,
)
from cardrules.terminal.panels import LineList, Panel
from cardrules.terminal.rules import mission_rules
from cardrules.terminal.sitting import Sitting
from cardrules.terminal.words import BAD, GOOD, KEY, MUTED, text

_PEEK = Move("p", "peek", "Others look away, then show my choices")
_PAGE_WIDTH = 74
_POLL = 0.1  # seconds between looks at whether a dialog has closed
_RECENT = 80  # events kept on the table; the whole log has its own page
_SAVE_AND_QUIT, _QUIT, _RECORD = "Save and quit", "Quit", "Write a record"


class MissionScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "rules", "Rules"),
        Binding("p", "peek", "Peek"),
        Binding("u", "undo", "Undo"),
        Binding("c", "cards", "Cards"),
        Binding("l", "log", "Log"),
        Binding("ctrl+s", "save", "Save"),
        Binding("r", "record", "Record"),
        Binding("q", "leave", "Quit"),
        Binding("ctrl+c", "interrupt", show=False),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.moves: list[Move] = []
        self._obstacles: dict[int, str] = {}
        self._announced: State007 | None = None
        self._bots: Worker[None] | None = None
        self._line = LineList(id="line")
        self._list = OptionList(id="moves")
        self._prompt, self._hint = Static(id="prompt"), Static(id="hint")
        self._card = Panel("Card", id="card")
        self._players = Panel("Players", id="players")
        self._log = Panel("Log", id="log")

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        with Horizontal():
            with Vertical(id="left"):
                yield self._line
                yield self._players
            with Vertical(id="right"):
                yield Vertical(self._prompt, self._list, id="choices")
                yield self._card
                yield self._log
        yield self._hint
        yield Footer()

    def on_mount(self) -> None:
        self._line.border_title = text("The Line") + text("  ► Pawn  * rule  ✗ can't", f"not bold {MUTED}")
        self._log.anchor()
        self._redraw()
        self.action_rules("Play")

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw_to_size)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._draw_to_size)
        self._carry_on()

    # ---- Playing

    def on_key(self, event: events.Key) -> None:
        if move := next((move for move in self.moves if move.key == event.key), None):
            event.stop()
            self._make(move)

    @on(OptionList.OptionSelected, "#moves")
    def _row_chosen(self, event: OptionList.OptionSelected) -> None:
        if event.option in self._list.options:  # not a row of a list that has since been replaced
            self._make(self.moves[event.option_index])

    @on(OptionList.OptionSelected, "#line")
    def _slot_chosen(self, event: OptionList.OptionSelected) -> None:
        if move := self._move_for(event.option_index + 1):
            self._make(move)

    def _move_for(self, slot: int) -> Move | None:
        """What Enter on a Line card does."""
        state = self.sitting.state
        if state.choice:
            return next((move for move in self.moves if move.slot == slot), None)
        wanted = ACTIVATE if slot == state.pawn else UP if slot < state.pawn else DOWN
        if len(state.legal_actions()) == 1:
            wanted = END_TURN
        return next((move for move in self.moves if move.text == wanted), None)

    def _make(self, move: Move) -> None:
        if move.why_not:
            self._say(f"✗ {move.why_not}.", BAD)
        elif move is _PEEK:
            self.action_peek()
        else:
            aim = self._cursor_off_pawn() if move.text in (UP, DOWN) else None
            self.sitting.play(move.text)
            self._redraw(aim)
            self._carry_on()

    def _carry_on(self) -> None:
        """Let the bots move, or announce the end."""
        state = self.sitting.state
        if not self.is_active:
            return
        if state.outcome and self._announced is not state:
            self._announced = state
            ending = Page("Game over", drawing.result(self.sitting, state.outcome), "Close", _RECORD, _QUIT)
            self.app.push_screen(ending, self._after_asking)
        elif self.sitting.bot_to_act and (self._bots is None or self._bots.is_finished):
            self._bots = self.run_worker(self._bots_move)

    async def _bots_move(self) -> None:
        while self.sitting.bot_to_act:
            due = time.monotonic() + self.sitting.pause
            try:
                action = await asyncio.to_thread(self.sitting.bot_move())
            except CardRulesError as error:
                self._say(f"The bot cannot move: {error}. You can undo, or save.", BAD)
                return
            await asyncio.sleep(max(0.0, due - time.monotonic()))
            while not self.is_active:
                await asyncio.sleep(_POLL)
            reading = self._cursor_off_pawn()
            self.sitting.play(action)
            self._redraw(reading if self.sitting.bot_to_act else None)
        self._carry_on()

    def _cursor_off_pawn(self) -> int | None:
        row = self._line.highlighted
        return row if self._line.has_focus and row != self.sitting.state.pawn - 1 else None

    # ---- The keys in the footer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "peek" or self.sitting.has_secret

    def action_peek(self) -> None:
        self.sitting.toggle_peek()
        self._redraw()

    def action_undo(self) -> None:
        if not self.sitting.undo():
            self._say("There is nothing to undo.")
            return
        self.workers.cancel_node(self)
        self._bots = None
        self._redraw()

    def action_rules(self, button: str = "Close") -> None:
        self.app.push_screen(Page("How to play 007", mission_rules(self.sitting), button))

    def action_cards(self) -> None:
        self.app.push_screen(Browser(self.sitting))

    def action_log(self) -> None:
        log = drawing.log_lines(self.sitting.log, _PAGE_WIDTH) or text("Nothing has happened yet.")
        self.app.push_screen(Page("Log", log, at_end=True))

    def action_save(self, then_quit: bool = False) -> None:
        dialog = WriteFile("Save the game", self.sitting.save, self.sitting.save_path, "007-save")
        self.app.push_screen(dialog, partial(self._written, "play --resume", then_quit))

    def action_record(self) -> None:
        dialog = WriteFile(_RECORD, self.sitting.write_record, self.sitting.record_path, "007-record")
        self.app.push_screen(dialog, partial(self._written, "replay", False))

    def _written(self, command: str, then_quit: bool, path: Path | None) -> None:
        if path and then_quit:
            self.app.exit()
        elif path:
            self._say(f"Written. Open it with: cardrules {command} {command_line(path)}", GOOD)

    def action_leave(self) -> None:
        if not self.sitting.is_unsaved:
            self.app.exit()
            return
        question = Page("Quit", text("This game is not saved."), _SAVE_AND_QUIT, _QUIT, "Keep playing")
        self.app.push_screen(question, self._after_asking)

    action_interrupt = action_leave  # under a name of its own, or the footer would show its key

    def _after_asking(self, answer: str | None) -> None:
        if answer == _SAVE_AND_QUIT:
            self.action_save(then_quit=True)
        elif answer == _RECORD:
            self.action_record()
        elif answer == _QUIT:
            self.app.exit()

    # ---- Reading cards

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    def _follow_cursor(self) -> None:
        """The card and the hint follow whichever list has the keys."""
        if self.focused is self._list and self._list.highlighted is not None:
            move = self.moves[self._list.highlighted]
            choice = self.sitting.state.choice
            with self.prevent(OptionList.OptionHighlighted):
                if move.slot and move.slot <= settings_of(self.sitting.state.game).line:
                    self._line.highlighted = move.slot - 1
            self._show_card(move.card or (choice.card if choice else None), move.slot)
            self._advise(move)
        elif self.focused in (self._line, None):
            slot = (self._line.highlighted or 0) + 1
            self._show_card(line_slots(self.sitting.view).get(slot), slot)
            self._advise(self._move_for(slot))

    def on_click(self, event: events.Click) -> None:
        if name := event.style.meta.get("card"):
            self._show_card(name, None)

    def _show_card(self, name: str | None, slot: int | None) -> None:
        self._card.border_title = text(name or "Card")
        obstacle = self._obstacles.get(slot or 0, "")
        extra = self._on_line_cards().get(slot or 0, "")
        self._card.show(drawing.card_text(self.sitting.game, name, obstacle, extra) if name else Content())
        self._card.scroll_home(animate=False, immediate=True)

    def _on_line_cards(self) -> dict[int, str]:
        return dict(zip(line_slots(self.sitting.view), self.sitting.extras.line, strict=True))

    def _advise(self, move: Move | None) -> None:
        sitting, state = self.sitting, self.sitting.state
        if state.outcome:
            self._say("The game is over. Press r to write a record, or q to quit.")
        elif sitting.human_to_act is None:
            self._say("↑ ↓ read the cards while you wait.", MUTED)
        elif sitting.has_secret and move is not _PEEK:
            hidden = f"Seat {state.actors[0]} has seen hidden cards. Others look away, then press p."
            self._say(hidden if sitting.viewer is None else "Press p to hide your cards again.", KEY)
        elif move is None:
            self._say("That card is not an answer. Tab goes back to the list.", MUTED)
        elif move.why_not and move.text == ACTIVATE and state.pawn in self._obstacles:
            self._say("This card is beyond you for now. ↑ ↓ picks another, and e ends the turn.")
        elif move.why_not:
            self._say(f"✗ {move.why_not}.", BAD)
        elif not state.choice and len(state.legal_actions()) == 1:
            self._say("Nothing more can be done. Enter ends the turn.", KEY)
        else:
            others = (
                "↑ ↓ other answers" if state.choice else "↑ ↓ other cards" if self._line.has_focus else ""
            )
            self._hint.update(text("Enter ", KEY) + text(f"{move.label}   ") + text(others, MUTED))

    def _say(self, words: str, style: str = "") -> None:
        self._hint.update(text(words, style))

    # ---- Drawing

    def _redraw(self, aim: int | None = None) -> None:
        """Show the present state. The Line's cursor goes to the Pawn, or stays on the row it aims for."""
        sitting, state = self.sitting, self.sitting.state
        seat, choice = sitting.human_to_act, state.choice
        self._obstacles = obstacles(state) if seat is not None and not choice else {}
        if seat is None:
            self.moves, title = [], "Waiting" if state.actors else "Game over"
            prompt = "".join(f"{sitting.title(bot)} is playing…" for bot in state.actors)
        else:
            title = "Your move" if len(sitting.humans) == 1 else f"Seat {seat}: your move"
            prompt = drawing.question(choice) if choice else ""
            self.moves = (
                (answer_moves(sitting.answers, sitting.view) or [_PEEK])
                if choice
                else turn_moves(state, sitting.viewer)
            )
        self.query_one("#choices").border_title = text(title)
        self.query_one("#right").set_class(seat is not None and choice is not None, "asking")
        self._prompt.update(text(prompt))
        self._prompt.display, self._list.display = bool(prompt), bool(self.moves)
        self.query_one("#status", Static).update(drawing.status(sitting))
        self._draw_to_size()
        with self.prevent(OptionList.OptionHighlighted):
            self._list.highlighted = 0
            self._line.highlighted = state.pawn - 1 if aim is None else aim
        self.set_focus(self._list if choice and self.moves else self._line)
        self._follow_cursor()
        self.refresh_bindings()

    def _draw_to_size(self) -> None:
        view, cursors = self.sitting.view, (self._line.highlighted, self._list.highlighted)
        right_width = self.query_one("#right").size.width - 1  # less a scroll bar
        line, width = line_slots(view), max(20, self._line.scrollable_content_region.width)
        on_cards = self._on_line_cards()
        with self.prevent(OptionList.OptionHighlighted):
            self._line.set_options(
                drawing.line_row(
                    slot, line.get(slot), view, slot in self._obstacles, width, on_cards.get(slot, "")
                )
                for slot in range(1, settings_of(view.game).line + 1)
            )
            self._list.set_options(drawing.move_row(move, right_width) for move in self.moves)
            self._line.highlighted, self._list.highlighted = cursors
        self._players.show(drawing.players(self.sitting, width - 1, self._players.content_size.height))
        recent = [event for event in self.sitting.log[-_RECENT:] if event.kind not in ("end-turn", "deal")]
        self._log.show(drawing.log_lines(recent, right_width))
