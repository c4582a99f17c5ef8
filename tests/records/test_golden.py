"""Whole games written out, so that any change in behavior or wording shows as a diff.

After a change that is meant, regenerate them:  UPDATE_GOLDEN=1 python -m pytest tests/records/test_golden.py
"""

import os
from pathlib import Path

import pytest

from cardrules import Game007, JamesBond
from tests.records.games import bundled_game, playout, unusual_game

GOLDEN = Path(__file__).parent / "golden"
GAMES = {
    "007-two-players": Game007,
    "007-every-deck": lambda: bundled_game(4),
    "007-unusual-cards": lambda: unusual_game(3),
    "james-bond": lambda: JamesBond(3),
}


def playthrough(game):
    yield from str(game.start(1)).splitlines()
    for state, action in playout(game, 1):
        if action is None:
            yield from str(state).splitlines()
            return
        if state.choice:
            yield f"? {state.choice}"
        others = [str(each) for each in state.legal_actions(action.seat) if each != action]
        instead = ", ".join(others) if len(others) < 6 else f"{len(others)} more"
        yield f"{action.seat}> {action}" + (f"  [or {instead}]" if others else "")
        for event in state.step(action)[1]:
            yield f"    {event.kind}: {event}" + (
                f"  [others: {event.public_text}]" if event.public_text else ""
            )


@pytest.mark.parametrize("name", GAMES)
def test_the_game_goes_as_it_did(name):
    path, lines = GOLDEN / f"{name}.txt", list(playthrough(GAMES[name]()))
    if os.environ.get("UPDATE_GOLDEN") == "1":
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == path.read_text(encoding="utf-8").splitlines(), __doc__
