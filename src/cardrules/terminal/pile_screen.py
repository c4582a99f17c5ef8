"""The James Bond table, in real time."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from cardrules.core.errors import Refusal
from cardrules.core.text import counted, listed
from cardrules.pileswap.cards import rank_of
from cardrules.terminal.dialogs import Page
from cardrules.terminal.race import YOU, Race
from cardrules.terminal.rules import match_length, pile_rules
from cardrules.terminal.words import BAD, GOOD, KEY, MUTED, lines, seat_style, text

HAND_KEYS, MIDDLE_KEYS = "asdf", "hjkl"
_TICK = 0.05
_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_QUIT = "Quit"


class Tile(Static):
    """A card, a pile or the call. A click on it does what its key does."""

    def __init__(self, action: str, key: str, id: str, classes: str) -> None:
        super().__init__(id=id, classes=classes)
        self._action = action
        self.border_subtitle = key

    async def on_mouse_down(self) -> None:
        await self.run_action(f"screen.{self._action}")


class PileScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(pile), f"pile({pile})", show=False) for pile in range(1, 7)),
        *(Binding(key, f"give({place})", show=False) for place, key in enumerate(HAND_KEYS)),
        *(Binding(key, f"take({place})", show=False) for place, key in enumerate(MIDDLE_KEYS)),
        Binding("question_mark", "rules", "Rules"),
        Binding("space", "call", "Call"),
        Binding("p", "pause", "Pause"),
        Binding("plus,equals_sign", "speed(0.8)", "Faster bots", key_display="+"),
        Binding("minus", "speed(1.25)", "Slower bots"),
        Binding("q", "leave", "Quit"),
        Binding("ctrl+c", "app.quit", show=False),
    ]

    def __init__(self, race: Race) -> None:
        super().__init__()
        self.race = race
        self._shown: dict[str, Content] = {}
        self._give: str | None = None
        self._take: str | None = None

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        with Vertical(id="felt"):
            yield from self._table()
        yield Static(id="hint")
        yield Footer()

    def _table(self) -> ComposeResult:
        yield Static(id="rivals")
        for row, label, action, keys in (
            ("middle", "Middle", "take", MIDDLE_KEYS),
            ("hand", "In hand", "give", HAND_KEYS),
        ):
            with Horizontal(classes="cards"):
                yield Static(label, classes="label")
                yield from (Tile(f"{action}({n})", key, f"{row}-{n}", "card") for n, key in enumerate(keys))
                yield Static(id=f"{row}-aside", classes="aside")
        with Horizontal(id="piles"):
            for pile in range(1, len(self.race.view.piles[YOU]) + 1):
                yield Tile(f"pile({pile})", str(pile), f"pile-{pile}", "pile")
            yield Tile("call", "Space", "call", "pile")

    def on_mount(self) -> None:
        self.clock = self.set_interval(_TICK, lambda: self.tick(_TICK))
        self._redraw()
        self.action_rules("Go!")

    def tick(self, seconds: float) -> None:
        """Time stands still while a dialog hides the table."""
        if self.is_active and self.race.advance(seconds):
            gone = self._take if self._take and self._take not in self.race.view.middle else None
            self._take = None if gone else self._take
            self._moved(f"Too slow: {_face(gone)} has gone." if gone else None, keep_hint=not gone)

    # ---- Playing

    def action_pile(self, pile: int) -> None:
        self._give = None
        self._moved(_words(self.race.turn_to(pile)))

    def action_give(self, place: int) -> None:
        hand = self.race.view.hand
        self._give = hand[place] if hand and hand[place] != self._give else None
        self._swap_if_ready()

    def action_take(self, place: int) -> None:
        card = self.race.seen_at(place)
        if card not in self.race.view.middle:
            self._moved(f"Too slow: {_face(card)} has gone.")
            return
        self._take = None if card == self._take else card
        self._swap_if_ready()

    def _swap_if_ready(self) -> None:
        refusal = None
        if self._give and self._take:
            refusal = self.race.swap(self._give, self._take)
            self._give = self._take = None
        self._moved(_words(refusal))

    def action_call(self) -> None:
        self.race.call()
        left = counted(len(self.race.view.unfinished), "pile")
        self._moved(None if self.race.state.outcome else f"Too soon: you have {left} to finish.")

    def _moved(self, problem: str | None = None, keep_hint: bool = False) -> None:
        self._redraw(problem, keep_hint)
        outcome, match = self.race.state.outcome, self.race.match
        if outcome and self.is_active:
            rows = [text(f'"James Bond!"  {_wins(outcome.winners)} round {self.race.round}.', "bold")]
            rows.append(self._tally())
            if match.winners:
                rows[0] += text(f"  {_wins(match.winners)} the match!", GOOD)
            buttons = (_QUIT,) if match.winners else ("Next round", _QUIT)
            page = Page(match_length(self.race), lines(rows), *buttons)
            # Above the cards, so that a click meant for one does not land on a button.
            self.app.push_screen(page.add_class("high"), self._after_round)

    def _after_round(self, answer: str | None) -> None:
        if answer == _QUIT or self.race.match.winners:
            self.app.exit()
        else:
            self.race.deal()
            self._give = self._take = None
            self._redraw()

    # ---- The keys in the footer

    def action_rules(self, button: str = "Close") -> None:
        page = Page("How to play James Bond", pile_rules(self.race), button)
        self.app.push_screen(page.add_class("curtain"))

    def action_pause(self) -> None:
        page = Page("Paused", self._tally(), "Keep playing", _QUIT).add_class("curtain")
        self.app.push_screen(page, lambda answer: self.app.exit() if answer == _QUIT else None)

    def action_leave(self) -> None:
        """Quitting goes through the pause page, which has a button for it."""
        self.action_pause()

    def action_speed(self, factor: float) -> None:
        self.race.reaction = min(60.0, max(0.1, round(self.race.reaction * factor, 2)))
        self._redraw()

    # ---- Drawing

    def _redraw(self, problem: str | None = None, keep_hint: bool = False) -> None:
        race, view = self.race, self.race.view
        parts = [text(" James Bond", KEY), text(f"Round {race.round}, {match_length(race).lower()}")]
        self._put("status", text(" │ ", MUTED).join([*parts, self._tally()]))
        self._put("rivals", lines(self._rival(seat) for seat in range(view.game.players) if seat != YOU))
        ranks = {rank_of(card) for card in view.hand}
        for place, card in enumerate(view.middle):
            self._draw_card(f"middle-{place}", card, self._take, starred=rank_of(card) in ranks)
            self._draw_card(f"hand-{place}", view.hand[place] if view.hand else None, self._give)
        held = view.holding[YOU]
        for number, pile in enumerate(view.piles[YOU], 1):
            face = f"✓ {rank_of(pile[0])}s" if pile else "in hand" if number == held else "░░░░░"
            tile = self._put(f"pile-{number}", text(face))
            tile.set_class(pile is not None, "done").set_class(number == held, "chosen")
        self._put("call", text("James Bond!")).set_class(not view.unfinished, "chosen")
        swaps = [event for event in race.log if event.kind == "swap"][-4:]
        self._put(
            "middle-aside",
            lines(
                text(f"{_name(e.seat or YOU)} took {_face(e.cards[1])}", seat_style(e.seat)) for e in swaps
            ),
        )
        self._put("hand-aside", text(f"A bot's move takes\nabout {race.reaction:g} s", MUTED))
        if not keep_hint:
            self._put("hint", text(problem, BAD) if problem else text(self._advice(), KEY))

    def _advice(self) -> str:
        view = self.race.view
        if not view.unfinished:
            return 'All done. Press Space to call "James Bond!"'
        if not view.hand:
            return f"Pick up a pile: press {listed(map(str, view.unfinished), 'or')}."
        if self._give:
            return f"Give {_face(self._give)} for which middle card? Press h, j, k or l."
        if self._take:
            return f"Take {_face(self._take)} for which of your cards? Press a, s, d or f."
        return "Swap: choose a card in hand and one in the middle. Or pick up another pile."

    def _draw_card(self, id: str, card: str | None, chosen: str | None, starred: bool = False) -> None:
        tile = self._put(id, text(_face(card) if card else ""))
        title = "chosen" if card and card == chosen else "*" if starred else None
        if tile.border_title != title:
            tile.border_title = title
        tile.set_class(card is None, "empty").set_class(bool(card) and card == chosen, "chosen")
        tile.set_class(bool(card and card[-1] in "DH"), "red").set_class(starred, "starred")

    def _rival(self, seat: int) -> Content:
        view = self.race.view
        row = text(f"{_name(seat):10}", f"bold {seat_style(seat)}")
        for number, pile in enumerate(view.piles[seat], 1):
            face = f"✓ {rank_of(pile[0])}s" if pile else "held" if number == view.holding[seat] else "░░░░░"
            row += text(f"[{face:^5}] ", GOOD if pile else MUTED)
        return row

    def _tally(self) -> Content:
        return Content("  ").join(
            text(f"{_name(seat)}: {wins}", seat_style(seat))
            for seat, wins in enumerate(self.race.match.tally)
        )

    def _put(self, id: str, content: Content) -> Static:
        widget = self.query_one(f"#{id}", Static)
        if not content.is_same(self._shown.get(id, Content())):  # only what changed, to keep up with the keys
            self._shown[id] = content
            widget.update(content, layout=id == "hint")
        return widget


def _face(card: str) -> str:
    return rank_of(card) + _SUITS[card[-1]]


def _name(seat: int) -> str:
    return "You" if seat == YOU else f"Bot {seat}"


def _wins(seats: tuple[int, ...]) -> str:
    verb = "share" if len(seats) > 1 else "win" if seats == (YOU,) else "wins"
    return f"{listed(map(_name, seats))} {verb}"


def _words(refusal: Refusal | None) -> str | None:
    return None if refusal is None else f"{refusal.message}."
