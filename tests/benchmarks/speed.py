"""How fast 007 plays, how much a kept state weighs, and whether more cards slow it down.

python tests/benchmarks/speed.py

A decision is: list the legal actions, pick one at random, apply it. Dealing is timed too, in CPU time.
If they are installed (`pip install rlcard open_spiel`), RLCard's bare UNO game and OpenSpiel's C++ Crazy
Eights are timed in between, for figures that are less tied to the machine.
"""

import gc
import importlib.util
import itertools
import random
import statistics
import time
import tracemalloc
from pathlib import Path

import attrs

from cardrules import Deck, Game007, load_deck

FILMS = ["dr-no", "goldfinger"]
AUTHORS = sorted(Path(__file__).with_name("decks").glob("*.yaml"))
SAMPLES, SECONDS = 15, 0.25
pick = random.Random(1).choice
seeds = itertools.count()


def player_of(game):
    def play():
        state, count = game.start(next(seeds)), 0
        while actions := state.legal_actions():
            state = state.apply(pick(actions))
            count += 1
        return count

    return play


def uno_player():
    import rlcard

    uno = rlcard.make("uno", config={"seed": 1}).game

    def play():
        (state, _), count = uno.init_game(), 0
        while not uno.is_over():
            state, _ = uno.step(pick(state["legal_actions"]))
            count += 1
        return count

    return play


def eights_player():
    """With `child`, which keeps the parent state as `apply` does. Chance's moves are not decisions."""
    import pyspiel

    eights = pyspiel.load_game("crazy_eights")
    chance, over = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

    def play():
        state, count = eights.new_initial_state(), 0
        while (player := state.current_player()) != over:
            action = pick(state.legal_actions())
            if player == chance:
                state.apply_action(action)
            else:
                state = state.child(action)
                count += 1
        return count

    return play


def rate(play):
    count, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        count += play()
    return count / spent


def ten_times(game):
    """The game with nine renamed copies of each of its cards."""
    cards = [card for deck in game.decks for card in deck.cards]
    copies = [
        Deck(f"Copy {n}", tuple(attrs.evolve(card, name=f"{card.name} {n}") for card in cards))
        for n in range(9)
    ]
    return Game007([*FILMS, *copies])


def bytes_a_state(game, games=20):
    def keep_every_state():
        rng, kept = random.Random(1), []
        for seed in range(games):
            kept.append(game.start(seed))
            while actions := kept[-1].legal_actions():
                kept.append(kept[-1].apply(rng.choice(actions)))
        return kept

    keep_every_state()  # so that what the game learns of its cards is not counted
    gc.collect()
    tracemalloc.start()
    kept = keep_every_state()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(kept)


def main():
    game = Game007([load_deck(name) for name in FILMS])
    authors = Game007(AUTHORS)
    players = {
        "Bundled decks": player_of(game),
        "Authors' decks": player_of(authors),
        "Ten times the cards": player_of(ten_times(game)),
    }
    if importlib.util.find_spec("rlcard"):
        players["RLCard UNO"] = uno_player()
    if importlib.util.find_spec("pyspiel"):
        players["OpenSpiel"] = eights_player()
    samples = [{name: rate(play) for name, play in players.items()} for _ in range(SAMPLES)]
    for name in players:
        speed = statistics.median(sample[name] for sample in samples)
        ratios = [
            f"{statistics.median(sample[name] / sample[peer] for sample in samples):.2f} x {peer}"
            for peer in ("Bundled decks", "RLCard UNO", "OpenSpiel")
            if peer in players and peer != name
        ]
        print(", ".join([f"{name}: {speed:,.0f} decisions/s", *ratios]))
    print(
        f"A kept state: {bytes_a_state(game):,.0f} bytes; with authors' decks, {bytes_a_state(authors):,.0f}"
    )


if __name__ == "__main__":
    main()
