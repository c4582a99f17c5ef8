import random

import pytest

from cardrules import Game007, Record
from cardrules.terminal import drawing
from cardrules.terminal.moves import answer_moves, obstacles, turn_moves
from cardrules.terminal.sitting import Sitting
from tests.mission.test_mechanics import at_pawn, mixed_game
from tests.play.tables import from_options, staged


def let_bots_move(sitting):
    while sitting.bot_to_act:
        sitting.play(sitting.bot_move()())


@pytest.mark.parametrize(
    "game", [lambda: Game007(players=3), lambda: mixed_game(2, 3)], ids=["bundled", "mixed"]
)
def test_every_open_action_is_offered_and_every_closed_one_has_a_reason(game):
    sitting = Sitting(Record.from_seed(game(), 5), ["human"] * 3, 0)
    luck = random.Random(0)
    while (state := sitting.state).actors:
        if sitting.viewer is None:
            sitting.toggle_peek()
        moves = (
            answer_moves(sitting.answers, sitting.view) if state.choice else turn_moves(state, sitting.viewer)
        )
        open_texts = [action.text for action in state.legal_actions()]
        assert sorted(move.text for move in moves if not move.why_not) == sorted(open_texts)
        keys = [move.key for move in moves if move.key]
        assert len(keys) == len(set(keys))
        rows = drawing.players(sitting, 40, 9).split("\n")
        assert max(row.cell_length for row in rows) <= 40
        if not state.choice and state.ap > 1:
            assert (state.pawn in obstacles(state)) == ("activate" not in open_texts)
        sitting.play("activate" if "activate" in open_texts else luck.choice(open_texts))
    assert sitting.record.last_state() == sitting.state


def test_undo_goes_back_past_the_bots_to_a_persons_last_action(deck):
    sitting = staged(deck)
    assert not sitting.undo()
    sitting.play("activate")
    before, log = sitting.state, sitting.log
    sitting.play("end turn")
    let_bots_move(sitting)
    assert sitting.undo()
    assert (sitting.state, sitting.log, sitting.record.actions) == (before, log, ((0, "activate"),))


def test_a_bots_peek_and_its_answers_are_not_shown(deck):
    sitting = staged(deck, pawn=7, turn=1)
    sitting.play("activate")
    looks = [event for event in sitting.log if event.kind == "look"]
    assert looks
    assert not any(event.cards or "Hidden" in event.text for event in looks)
    assert not sitting.known_deck
    sitting = staged(deck, pawn=8, turn=1)
    sitting.play("activate")
    assert sitting.state.choice
    assert not sitting.answers


def test_one_person_sees_their_own_peek_at_once(deck):
    sitting = staged(deck, pawn=7)
    sitting.play("activate")
    assert sitting.known_deck == [(1, "Hidden Friend"), (2, "Hidden Rival")]


def test_undo_hides_a_peek_again(deck):
    sitting = staged(deck, ("human", "human"), pawn=7)
    for action in ("activate", "end turn", "end turn"):
        sitting.play(action)
    sitting.toggle_peek()
    assert sitting.viewer == 0
    sitting.undo()
    assert sitting.viewer is None


def test_a_record_resumes_with_its_log_and_its_undo(tmp_path):
    first = from_options("--seed", 4)
    let_bots_move(first)
    first.play("end turn")
    first.write_record(tmp_path / "game.json")
    again = from_options("--resume", "game.json")
    assert (again.state, again.log) == (first.state, first.log)
    assert again.undo()


def test_a_face_down_card_is_named_only_to_one_who_has_seen_it_and_peeks():
    state = at_pawn("WA set aside the top card of the deck face down. You may activate it later").apply(
        "activate"
    )
    sitting = Sitting(Record.from_state(state), ["human"] * 2, 0)

    def shown():
        return f"{drawing.players(sitting, 80, 20)} {turn_moves(state, sitting.viewer)}"

    assert "Aside: face-down card 1" in shown()
    assert "Ally 10" not in shown()
    sitting.toggle_peek()
    assert "face-down card 1: Ally 10" in shown()
    assert "Activate Ally 10" in shown()
