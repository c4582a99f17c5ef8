"""How long `validate` takes: on the bundled decks, on big decks, and to refuse a file past a limit.

Run: python tests/benchmarks/validate.py
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from cardrules.decks import BUNDLED, load_deck

CAP = 2**30
FOLDER = tempfile.TemporaryDirectory()
# An installed package has its bytecode compiled, so the runs may compile it too.
ENVIRONMENT = {
    **os.environ,
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(Path(FOLDER.name, "pyc")),
}
CARD = "  - name: Card {}\n    type: A\n"
PAST_LIMITS = {
    "bytes": "x" * 5_000_000,
    "nesting": "cards: " + "[" * 1_000_000,
    "aliases": "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60)),
    "values": "cards: [" + "x," * 1_000_000 + "]",
    "cards": "name: X\ncards:\n" + "".join(map(CARD.format, range(40_000))),
    "note length": "name: X\ncards:\n" + CARD + "    notes: " + "WA gain 1 AP. " * 200_000,
    "errors": "name: X\ncards:\n"
    + "".join(f"{CARD.format(n)}    notes: WA gain {n} AP and put Ally OTL IRYA\n" for n in range(10_000)),
}


def seconds(*words, runs=1, status=0):
    """The least processor time of a few runs, start-up included, under a 1 GB cap."""
    times = []
    for _ in range(runs):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        done = subprocess.run(
            [sys.executable, *words],
            capture_output=True,
            env=ENVIRONMENT,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
        )
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert (done.returncode, done.stderr) == (status, b""), done
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def big_deck(size):
    """The bundled cards over and over, each under a name and with flavor of its own."""
    cards = cycle(card for name in BUNDLED for card in load_deck(name).cards)
    return "name: Big\ncards:\n" + "".join(
        f"  - name: Card {n}\n    type: {card.type}\n    notes: {json.dumps(card.text)}\n"
        f"    flavor: Seen on pier {n} at dawn\n"
        for n, card in enumerate(islice(cards, size))
    )


def main():
    validate = ("-m", "cardrules", "validate", "--strict")
    floor = seconds("-c", "import lark, attrs, yaml", runs=7)
    bundled = seconds(*validate, *BUNDLED, runs=7)
    print(f"bundled decks: {bundled:.2f} s, {bundled / floor:.1f} times the imports alone ({floor:.2f} s)")
    with FOLDER as folder:
        path = Path(folder, "deck.yaml")
        for size in (1_000, 10_000):
            path.write_text(big_deck(size), "utf-8")
            print(f"{size:,} cards: {seconds(*validate, path, runs=2):.2f} s")
        for limit, text in PAST_LIMITS.items():
            path.write_text(text, "utf-8")
            print(f"refused for {limit}: {seconds(*validate, path, status=1):.2f} s")


if __name__ == "__main__":
    main()
