"""Is the measure of worth unbiased?  simulate_placebo.py [GAMES]

Every plain card of the default game gets a rule that can never do anything, so its true worth is 0. Half of
those that are held get one that the bots take to be of use, and that forks follow for as long as it is held.
"""

import sys
from itertools import cycle
from statistics import mean, stdev

import attrs

from cardrules import Deck, Game007, parse_note, simulate
from cardrules.mission.game import game_of

AT_ONCE = parse_note("WA discard target Location in any MP")
WHILE_HELD = parse_note("While in your RA, whenever a Location in your MP is discarded, gain 1 AP")


def main(games=150):
    notes = cycle([AT_ONCE, WHILE_HELD])

    def placebo(card):
        is_held = card.type.value in ("Action", "Ally", "Gadget", "Vehicle")
        return attrs.evolve(card, note=next(notes) if is_held else AT_ONCE)

    decks = [
        Deck(deck.name, tuple(card if card.note.rules else placebo(card) for card in deck.cards))
        for deck in Game007().decks
    ]
    game = game_of(decks, 2, 2)
    cards, false_alarms = simulate(game, games).to_dict()["cards"], 0
    for title, note in (("at once", AT_ONCE), ("while held", WHILE_HELD)):
        placebos = [card for card in cards if card["rule"] == str(note)]
        worths = [card["worth"] for card in placebos if card["worth"]]
        values = [worth["value"] for worth in worths]
        misses = sum(not worth["low"] <= 0 <= worth["high"] for worth in worths)
        print(
            f"{title}: {len(placebos)} placebos, {sum(card['verdict'] == 'dead' for card in placebos)} "
            f"dead; mean {mean(values):+.2f}, standard error {stdev(values) / len(values) ** 0.5:.2f}; "
            f"{misses} intervals miss 0"
        )
        false_alarms += misses
    return 1 if false_alarms else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
