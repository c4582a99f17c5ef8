"""The course of a run of 007: deals in waves, and then further games for whatever looks wrong in them."""

from collections.abc import Iterator
from functools import partial

import attrs

from cardrules.analysis.judging import advice, blame, pairs
from cardrules.analysis.judging.allocation import FORK_SHARE, rates_for
from cardrules.analysis.judging.cards import CardFigures, card_figures, copies_in, forked_cards
from cardrules.analysis.judging.comparison import changed_cards
from cardrules.analysis.judging.games import is_beyond_usual, usual_game
from cardrules.analysis.playing import rules
from cardrules.analysis.playing.deals import ON_LINE, OTHER, THIS, WORTH, Deals, Target
from cardrules.analysis.playing.together import Together
from cardrules.analysis.tally import Tally
from cardrules.analysis.workers.running import Runner
from cardrules.bots.seating import Entrant
from cardrules.core.errors import SetupError
from cardrules.decks import Card
from cardrules.mission import Game007
from cardrules.mission.dealing import has_rule, with_card

MOST_DEALS = 500  # in a run of the default size
_FEWEST_DEALS = 40  # the same; and they are played before its size is settled
_WORK = 760_000  # as `BotGame.work` counts it, for the waves of a default run
_OVERHEAD = 0.45  # the log and the usual decks' games, as a share of the work of the games as printed
_FIRST_WAVE = 10  # deals; each wave after it doubles their number
_ROUNDS_FOR_FEW = 5  # that forks are followed for, when a few cards have the whole run
_ENOUGH_TO_FOLLOW_UP = 30  # deals
_ENDS = {"Playing": 0.85, "Suspects": 0.9, "Pairs": 0.93, "Edits": 0.99}  # as shares of the run's progress


class Study:
    """A run and its results so far, which are whole at any moment that it is stopped.

    Attributes:
        chosen: The cards that have the run to themselves, if any do.
        asked: How many deals. For a run of the default size it is settled by the first of them.
        edits: The best edit of each card that is out of line, whether or not it surely helps.
    """

    def __init__(
        self,
        game: Game007,
        bots: tuple[Entrant, ...],
        seed: int,
        deals: int | None = None,
        against: Game007 | None = None,
        chosen: tuple[str, ...] = (),
    ) -> None:
        self.game, self.bots, self.seed, self.against, self.chosen = game, bots, seed, against, chosen
        self.usual = usual_game(game)
        self.asked, self._is_sized = deals or MOST_DEALS, deals is not None
        self.tally = Tally()
        self.blame: list[blame.Blame] = []
        self.pairs: list[pairs.Pair] = []
        self.edits: list[advice.Advice] = []

    def run(self, runner: Runner) -> None:
        self._play_waves(runner)
        if self.tally[THIS, "games"] >= _ENOUGH_TO_FOLLOW_UP:
            cards = self.cards()
            self._try_suspects(
                runner, [card for card in cards if card.name in self.chosen or not self.chosen]
            )
            self._try_pairs(runner)
            self._try_edits(runner, cards)

    def cards(self) -> list[CardFigures]:
        return list(card_figures(self.game, self.tally, self.chosen))

    def _play_waves(self, runner: Runner) -> None:
        """The waves do not depend on the size of the run, so a run that is stopped is a shorter run."""
        compared = changed_cards(self.game, self.against) if self.against else ()
        targets = list(_targets(THIS, self.game, (*self.chosen, *compared) if self.chosen else None))
        targets += _targets(OTHER, self.against, compared) if self.against else ()
        usual = None if self.usual == self.game else self.usual
        deals = Deals(self.game, self.bots, self.seed, self.against, usual, compared)
        deals = attrs.evolve(deals, rounds=_ROUNDS_FOR_FEW) if self.chosen else deals
        runner.progress.begin("Playing", self.asked, _ENDS["Playing"])
        start = 0
        while start < self.asked:
            stop = max(_FIRST_WAVE, 2 * start)
            wave = attrs.evolve(deals, rates=rates_for(targets, self.tally, stop - start, bool(self.chosen)))
            for batch in runner.batches(wave, range(start, min(stop, self.asked))):
                self.tally = self.tally + batch  # in one step, so Ctrl-C never leaves half a batch
            start = stop
            if not self._is_sized and start >= _FEWEST_DEALS:
                self.asked, self._is_sized = self._default_size(start), True
                runner.progress.resize(self.asked)

    def _default_size(self, played: int) -> int:
        """By the work of the deals so far, never by the clock, so that one seed gives one report."""
        a_game = self.tally["run", "work"] / played / (2 if self.against else 1)
        a_deal = a_game * (1 + bool(self.against) + _OVERHEAD + FORK_SHARE)
        return max(played, min(MOST_DEALS, 10 * round(_WORK / max(1, a_deal) / 10)))

    def _try_suspects(self, runner: Runner, cards: list[CardFigures]) -> None:
        is_slow = any(is_beyond_usual(self.game, self.usual, self.tally, of) for of in ("turns", "idle_rule"))
        names, count = blame.suspects(self.game, cards, self.tally, is_slow), max(30, self.asked // 4)
        runner.progress.begin("Suspects", count * len(names), _ENDS["Suspects"])
        for card in (card for name in names for card in cards if card.name == name):
            try:
                game = blame.without(self.game, card.name)
            except SetupError:  # too few cards would be left
                continue
            trial = runner.total(Deals(game, self.bots, self.seed), range(count))
            self.blame += list(blame.blame_of(self.game, card, self.tally, trial, len(names)))

    def _try_pairs(self, runner: Runner) -> None:
        suspects, count = pairs.suspect_pairs(self.game, self.tally, self.chosen), max(30, self.asked // 8)
        runner.progress.begin("Pairs", count * len(suspects), _ENDS["Pairs"])
        for cards in suspects:
            trial = runner.total(Together(self.game, self.bots, self.seed, *cards), self._fresh(count))
            self.pairs += filter(None, [pairs.pair_of(cards, trial, len(suspects))])

    def _try_edits(self, runner: Runner, cards: list[CardFigures]) -> None:
        faults = [
            fault
            for fault in advice.faults_of(cards, self.blame)
            if (fault.card in self.chosen or not self.chosen)
            and advice.can_edit(self.game.cards[fault.card], fault)
        ][: advice.MOST_ADVICE]
        brief = max(8, self.asked // 20)
        stages = {
            "heats": range(brief),
            "final": range(brief, brief + max(16, brief)),
            "check": self._fresh(max(24, self.asked // 7)),
        }
        each = 5 * brief + advice.FINALISTS * len(stages["final"]) + len(stages["check"])
        runner.progress.begin("Edits", each * len(faults), _ENDS["Edits"])

        def play(fault: advice.Fault, card: Card, stage: advice.Stage) -> Tally:
            game = with_card(self.game, self.game.cards[fault.card], card)
            rates = {Target(THIS, WORTH, fault.card): 2.0} if fault.measure == "worth" else {}
            return runner.total(Deals(game, self.bots, self.seed, rates=rates), stages[stage])

        for fault in faults:
            card = self.game.cards[fault.card]
            among = len(forked_cards(self.game, self.chosen) if fault.measure == "worth" else cards)
            if found := advice.advice_for(card, fault, self.tally, partial(play, fault), among):
                self.edits.append(found)

    def _fresh(self, count: int) -> range:
        """Deals that played no part in raising a suspicion."""
        return range(self.asked, self.asked + count)


def _targets(version: str, game: Game007, only: tuple[str, ...] | None) -> Iterator[Target]:
    for name in copies_in(game):
        if (only is None or name in only) and has_rule(card := game.cards[name]):
            yield Target(version, WORTH, name)
            if version == THIS and rules.acts_on_line(card):
                yield Target(version, ON_LINE, name)
