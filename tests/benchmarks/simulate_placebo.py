"""Is the measure of worth unbiased?  simulate_placebo.py [GAMES]

Every plain card of the default game gets a rule that can never do anything, so its true worth is 0.
"""

import os
import sys
from statistics import mean, stdev

import attrs

from cardrules import Deck, Game007, parse_note, simulate
from cardrules.mission.game import game_of

PLACEBO = parse_note("WA discard target Location in any MP")


def main(games=500):
    decks = [
        Deck(deck.name, tuple(c if c.note.rules else attrs.evolve(c, note=PLACEBO) for c in deck.cards))
        for deck in Game007().decks
    ]
    report = simulate(game_of(decks, 2, 2), games, jobs=os.cpu_count())
    placebos = [card for card in report.to_dict()["cards"] if card["rule"] == str(PLACEBO)]
    worths = [card["worth"] for card in placebos if card["worth"]]
    values = [worth["value"] for worth in worths]
    false_alarms = sum(not worth["low"] <= 0 <= worth["high"] for worth in worths)
    print(f"{len(placebos)} placebos, {sum(card['verdict'] == 'dead' for card in placebos)} called dead")
    print(f"mean worth {mean(values):+.2f} points, standard error {stdev(values) / len(values) ** 0.5:.2f}")
    reach = mean(worth["high"] - worth["value"] for worth in worths)
    print(f"{false_alarms} intervals miss 0; they reach {reach:.1f} points each way")
    return 1 if false_alarms else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
