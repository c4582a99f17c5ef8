"""What a person may do in 007, what they may not and why, and the key for each."""

from itertools import count
from typing import NamedTuple

from cardrules.core.errors import PositionError
from cardrules.mission import Action007, State007, View007
from cardrules.mission.game import settings_of
from cardrules.mission.model.limits import MAX_AP
from cardrules.mission.outlook import distant_activations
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
    others = _abilities(state, view)
    for action in distant_activations(state):
        if viewer == state.turn or not action.detail.endswith("face_down"):
            others[action.text] = action.card
    for index, (text, card) in enumerate(others.items()):
        moves.append(Move(DIGITS[index : index + 1], text, text[0].upper() + text[1:], card))
    return [
        move._replace(why_not=refusal.message) if (refusal := state.refusal(move.text)) else move
        for move in moves
    ]


def _abilities(state: State007, view: View007) -> dict[str, str | None]:
    found = {action.text: action.card for action in view.actions if action.kind == "use"}
    labels = {id(card): label for label, card in view.game.cards.items()}
    for name in dict.fromkeys(name for area in view.areas(view.seat) for name in area):
        label = name if name in view.game.cards else labels[id(view.game.card(name))]
        for number in count(1):
            text = f"use {label}" + (f" #{number}" if number > 1 else "")
            refusal = state.refusal(text)
            if refusal and refusal.code == "no-such-ability":
                break
            found[text] = label
    return dict(sorted(found.items()))


def answer_moves(answers: tuple[Action007, ...], view: View007) -> list[Move]:
    """Answers that are all on the Line take their slots as keys, with 0 for the tenth."""
    line, by_slot = line_slots(view), all(answer.slot for answer in answers)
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
    position = state.view(state.turn).sample(0).position() | {"ap": MAX_AP}
    try:
        tries = {
            slot: state.game.stage(position | {"pawn": slot})
            for slot in range(1, settings_of(state.game).line + 1)
        }
    except PositionError:  # cards can bring about a table that may not be staged; it goes without hints
        return {}
    return {slot: refusal.message for slot, there in tries.items() if (refusal := there.refusal(ACTIVATE))}
