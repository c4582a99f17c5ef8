"""How long `annotate`, `complete` and suggestions take for a note, and whether any mutated note crashes.

Run: python tests/benchmarks/reader.py [MUTATIONS]
"""

import random
import statistics
import sys
import time

import cardrules
from cardrules.notes.phrase_book import phrase_book

NOTES = [note for _, notes in phrase_book() for note in notes]
LOOSE = {
    "discard": "chuck",
    "steal": "pinch",
    "put": "stick",
    "gain": "pocket",
    "Gadget": "Gagdet",
    "RA": "stash",
}
chance = random.Random(1)


def report(title, call, texts):
    times = []
    for text in texts:
        start = time.process_time()
        call(text)
        times.append(1000 * (time.process_time() - start))
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"{title}: median {statistics.median(times):.0f} ms, 95% within {slow:.0f} ms, of {len(times)} notes"
    )


def mutated(note):
    words, others = note.split(), chance.choice(NOTES).split()
    at, cut = chance.randrange(len(words)), chance.randrange(len(others))
    words[at : at + chance.randint(0, 2)] = others[cut : cut + chance.choice((0, 1, 1, 3, 20))]
    return " ".join(words)


def suggest(text):
    return cardrules.annotate(text, "Ally", suggest=True)


def main(mutations="300"):
    cardrules.complete("WA")  # the first call loads the grammar and reads the phrase book
    report("annotate", cardrules.annotate, NOTES)
    report("complete", cardrules.complete, [note[: chance.randrange(len(note))] for note in NOTES])
    loosened = (" ".join(LOOSE.get(word, word) for word in note.split()) for note in NOTES)
    report("suggestions for loose words", suggest, [note for note in loosened if note not in NOTES])
    report(
        "suggestions for mutated notes",
        suggest,
        [mutated(chance.choice(NOTES)) for _ in range(int(mutations))],
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
