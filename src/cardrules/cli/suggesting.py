"""`validate --suggest`: going through a deck's suggestions with its author."""

import sys
from collections.abc import Iterator, Sequence

from cardrules.cli.diagnostic_text import render_offer, render_problem
from cardrules.core.edits import Edit
from cardrules.decks.diagnostics import Diagnostic, Offer, offers


def accepted(diagnostics: Sequence[Diagnostic]) -> Iterator[Edit]:
    """Ask about each note that has suggestions, and give the edits that the author accepts."""
    by_note: dict[Edit, list[Diagnostic]] = {}
    by_hand = []
    for found in diagnostics:
        if offers(found) and (edit := offers(found)[0].edit):
            by_note.setdefault(edit, []).append(found)
        elif offers(found):
            by_hand.append(f"line {found.line}")
    if by_hand:
        why = "A note that is shared, or in a file that needs --fix, must be changed by hand"
        print(f"{why}: {', '.join(dict.fromkeys(by_hand))}", file=sys.stderr)
    for problems in by_note.values():
        options = offers(problems[0])
        lines = [line for found in problems for line in render_problem(found)]
        for number, offer in enumerate(options, 1):
            lines += render_offer(f"{number}.", offer.text, offer.reading)
        print("\n".join(lines), file=sys.stderr)
        try:
            choice = _ask(options)
        except (EOFError, KeyboardInterrupt):
            print(file=sys.stderr)
            return
        if choice and choice.edit:
            yield choice.edit


def _ask(options: Sequence[Offer]) -> Offer | None:
    """The option taken, if any. Quitting is as the end of the input: what was accepted is still saved."""
    answers: dict[str, Offer | None] = {"": None, "n": None, "no": None, "y": options[0], "yes": options[0]}
    answers |= {str(number): offer for number, offer in enumerate(options, 1)}
    numbers = "1" if len(options) == 1 else f"1-{len(options)}"
    while True:
        print(f"Take one ({numbers}), skip (Enter) or stop (q)? ", end="", file=sys.stderr, flush=True)
        answer = input().strip().lower()
        if answer in ("q", "quit"):
            raise EOFError
        if answer in answers:
            print(file=sys.stderr)
            return answers[answer]
