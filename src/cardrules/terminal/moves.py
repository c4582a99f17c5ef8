"""What a person may do in 007, what they may not and why, and the key for each."""

from typing import NamedTuple

from cardrules.mission import Action007, State007, View007
from cardrules.mission.game import settings_of
from cardrules.notes.ast import Zone
from cardrules.notes.wording.cards import AREA_NAMES

UP, DOWN, ACTIVATE, END_TURN = "move toward deck", "move toward end", "activate", "end turn"
AREAS = tuple(AREA_NAMES[zone] for zone in (Zone.READY, Zone.DANGER, Zone.MISSION, Zone.SEDUCTION))
DIGITS = "1234567890"


class Move(NamedTuple):
    """One row of the list. `card` and `slot` are what it is about, and `why_not` is empty if it is open."""

    key: str
    text: str
    label: str
    card: str | None = None
    slot: int | None = None
    why_not: str = ""


def line_slots(view: View007) -> dict[int, str]:
    """The cards of the Line by slot. A short Line has its low slots empty."""
    return dict(enumerate(view.line, settings_of(view.game).line + 1 - len(view.line)))


def turn_moves(state: State007, viewer: int | None) -> list[Move]:
    """The actions of the player whose turn it is, open or not. Only they are shown their face-down cards."""
    view = state.view(state.turn)
    line, pawn = line_slots(view), view.pawn
    moves = [
        Move("a", ACTIVATE, f"Activate {line[pawn]}", line[pawn], pawn),
        Move("w", UP, "Move the Pawn up", line.get(pawn - 1), pawn - 1),
        Move("s", DOWN, "Move the Pawn down", line.get(pawn + 1), pawn + 1),
        Move("e", END_TURN, "End the turn"),
    ]
    closed = {action.text: refusal.message for action, refusal in view.closed_actions.items()}
    others = [
        action
        for action in (*view.actions, *view.closed_actions)
        if action.card and (viewer == state.turn or not action.detail.endswith("face_down"))
    ]
    # Abilities come first, and an action keeps its key whether or not it is open.
    others.sort(key=lambda action: (action.kind != "use", action.text))
    for index, action in enumerate(others):
        label = action.text[0].upper() + action.text[1:]
        moves.append(Move(DIGITS[index : index + 1], action.text, label, action.card))
    return [move._replace(why_not=closed.get(move.text, "")) for move in moves]


def answer_moves(answers: tuple[Action007, ...], view: View007) -> list[Move]:
    """Answers that are all in the first ten slots of the Line take their slots as keys, with 0 for 10."""
    line, by_slot = line_slots(view), all(0 < (answer.slot or 0) <= len(DIGITS) for answer in answers)
    moves = []
    for index, answer in enumerate(answers):
        place = answer.slot - 1 if by_slot and answer.slot else index
        key, card = DIGITS[place : place + 1], answer.card or line.get(answer.slot or 0)
        if view.choice and view.choice.kind == "yes or no":
            key = answer.text[0]
        elif view.choice and view.choice.kind == "number":  # a digit is that number, and 0 passes
            key = "0" if not index else answer.text if len(answer.text) == 1 else ""
        moves.append(Move(key, answer.text, _label(answer, card, view), card, answer.slot))
    return moves


def _label(answer: Action007, card: str | None, view: View007) -> str:
    if answer.slot:
        return f"{card or 'Empty'} (slot {answer.slot})"
    if card is None:
        words = answer.detail or answer.text
        return words[0].upper() + words[1:]
    name = answer.text.removesuffix(f" ({answer.detail})")
    return name if answer.detail == f"seat {answer.seat} ready" else f"{name} ({answer.detail})"


def obstacles(state: State007) -> dict[int, str]:
    """By slot, what would keep the player whose turn it is from activating a card, AP and the Pawn aside."""
    line = state.view(state.turn).to_dict()["line"]
    return {each["slot"]: each["obstacle"]["message"] for each in line if each["obstacle"]}
