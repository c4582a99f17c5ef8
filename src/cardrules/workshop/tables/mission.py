"""A game of 007 at a table."""

from functools import cached_property

from cardrules import Record, State007, make_bot
from cardrules.core.text import counted
from cardrules.workshop.tables.play import PACES, BotMove, Play, Seat
from cardrules.workshop.web import Arguments, Data, RequestError

_BOT_SECONDS = 0.8


class MissionPlay(Play):
    """In a trial, the one link plays whichever seat must act, and may take actions back.

    Attributes:
        art: The path of each card's picture, by the card's name in the game. A record holds no pictures.
    """

    game = "007"
    state: State007

    def __init__(
        self, seats: list[Seat], pace: str, record: Record[State007], is_trial: bool = False
    ) -> None:
        super().__init__(seats, pace, record)
        self.is_trial = is_trial
        game = self.state.game
        # Cards that differ only in their art are one card to the game, and any of them may have the picture.
        paths = {card: card.art for deck in game.decks for card in deck.cards if card.art}
        self.art = {name: paths[card] for name, card in game.cards.items() if card in paths}
        # A bot's seed must not tell of the deal, so it is only the seat's number.
        self._bots = {number: make_bot(seat.bot, number) for number, seat in enumerate(seats) if seat.bot}

    @classmethod
    def from_data(cls, seats: list[Seat], pace: str, data: Arguments) -> "MissionPlay":
        deal = Record.loads(data.get("deal", str), State007)
        play = cls(seats, pace, deal.then(*data.get("actions", list)))
        play.art = {name: path for name, path in data.texts("art").items() if name in play.state.game.cards}
        return play

    def to_data(self) -> Data:
        return {"deal": self._deal, "actions": self.record.actions, "art": self.art}

    @cached_property
    def _deal(self) -> str:
        """Writing the decks out is slow, and they never change."""
        return Record(self.record.start, self.record.seed, ()).dumps()

    def viewer(self, seat: int | None) -> int | None:
        return next(iter(self.state.actors), 0) if self.is_trial else seat

    def hear(self, seat: int | None, message: Arguments) -> None:
        seat = self.viewer(seat)
        if seat is None:
            raise RequestError("Onlookers cannot play")
        # A second click, or a second tab, must not act on a table that it has not seen.
        if message.get("step", int) != len(self.record.actions):
            raise RequestError("The table had just changed, so that was not played")
        if "back" in message and self.is_trial:
            kept = self.record.actions[: message.number("back", 0, len(self.record.actions))]
            self._take_up(Record.from_state(self.record.start, kept))
        else:
            self.move(seat, message.get("action", str))

    def bot_move(self, seat: int) -> BotMove:
        bot, view = self._bots[seat], self.state.view(seat)
        return BotMove(lambda: str(bot.choose(view)), _BOT_SECONDS * PACES[self.pace])

    def shown(self, seat: int | None) -> Data:
        view = self.state.view(self.viewer(seat)).to_dict()
        return {
            "view": view,
            "withArt": [name for name in view["cards"] if name in self.art],
            "actions": [text for _, text in self.record.actions] if self.is_trial else None,
        }

    def summary(self) -> Data:
        state, game = self.state, self.state.game
        title = f"007 with {', '.join(deck.name for deck in game.decks if deck is not game.basic)}"
        if state.outcome:
            winners = " and ".join(self.seats[seat].name for seat in state.outcome.winners)
            status = f"Won by {winners or 'nobody'}"
        else:
            status = f"{self.seats[state.actors[0]].name} to play, {counted(state.deck_size, 'card')} left"
        return {"title": title.removesuffix(" with "), "status": status, "isOver": bool(state.outcome)}

    def finished_record(self) -> Record[State007] | None:
        return self.record if self.state.outcome else None
