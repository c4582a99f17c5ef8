"""Counters, kept and created cards, and contests: in deals, views, events, saves and positions."""

import random
from pathlib import Path

import pytest

from cardrules import Card, CardType, Deck, PositionError, dumps, loads, make_bot, parse_note
from cardrules.mission.game import game_of
from cardrules.mission.model import limits
from cardrules.scenarios.given import cards_in
from cardrules.scenarios.reading import read_scenarios
from tests.mission.test_any_cards import card, play_out

FAMILIES = ("counters", "history", "slots", "kept", "contests", "arithmetic")
PLAIN = [Card(f"{kind} {n}", kind) for kind in (CardType.ALLY, CardType.TRAP) for n in range(15)]
NAMES = [each.name for each in PLAIN]
STASH = "WA put the top card of the deck face down under this card"
SECRET_BID = (
    "WA each player secretly bids any number of Favor tokens. "
    "The winner loses that many Favor tokens and gains 3 points"
)


def game_with(note, kind=CardType.GADGET, copies=1):
    return game_of([Deck("Trial", (*[card("Trial", kind, parse_note(note))] * copies, *PLAIN))], 2, 2)


def at_pawn(note, deck=NAMES[9:], **position):
    return game_with(note).stage({"line": [*NAMES[:9], "Trial"], "deck": list(deck), **position})


def tokens(*numbers):
    return [{"mark": "tokens", "detail": "favor", "seat": seat, "value": n} for seat, n in enumerate(numbers)]


def mixed_game(seed, players=2):
    """Cards from the scenarios of every family."""
    folder = Path(__file__).parents[1] / "scenarios" / "language"
    files = (read_scenarios(str(folder / f"{name}.yaml")) for name in FAMILIES)
    found = {each: None for file in files for scenario in file.scenarios for each in cards_in(scenario.start)}
    cards = [each for each in found if each.note.rules]
    return game_of([Deck("Mixed", (*random.Random(seed).sample(cards, 40), *PLAIN[10:20]))], players, 2)


def test_the_opening_deal_gives_cards_their_counters():
    game = game_with("This card enters the Line with 2 fuse counters", copies=30)
    state = game.start(1)
    assert [mark["value"] for mark in state.position()["marks"]] == [2] * state.line.count("Trial") != []


def test_created_cards_are_not_dealt():
    state = game_with("WA create 2 Ally tokens in your RA").start(1)
    assert sorted([*state.line, *state.position()["deck"]]) == sorted(["Trial", *NAMES])


def test_a_face_down_card_is_hidden_in_views_events_and_text():
    decks = (["Ally 9", "Trap 0", "Trap 1", "Trap 2"], ["Ally 9", "Trap 1", "Trap 0", "Trap 2"])
    (one, log), (other, other_log) = (at_pawn(STASH, deck).step("activate") for deck in decks)
    assert one != other
    for seat in range(2):
        assert one.view(seat) == other.view(seat)
        assert [each.seen_by(seat) for each in log] == [each.seen_by(seat) for each in other_log]
        assert one.view(seat).position()["players"][0]["under_face_down"] == [None]
    assert "Trial [over face-down card 1]" in str(one) == str(other)
    samples = (one.view(1).sample(seed).position()["players"][0]["under_face_down"][0] for seed in range(20))
    assert set(samples) == {"Trap 0", "Trap 1", "Trap 2"}


def test_a_player_who_has_seen_a_face_down_card_goes_on_knowing_it():
    state = at_pawn("WA look at the top card of the deck. Set it aside face down").apply("activate")
    known = [state.view(seat).position()["players"][0]["aside_face_down"] for seat in range(2)]
    assert known == [["Ally 10"], [None]]
    assert state.view(0).sample(5).position()["players"][0]["aside_face_down"] == ["Ally 10"]


def test_leave_to_activate_a_face_down_card_shows_that_card_alone():
    note = "WA set aside the top card of the deck face down. You may activate it later"
    state = at_pawn(note, NAMES[9:20], players=[{"aside_face_down": ["Trap 9"]}, {}])
    assert state.view(0).position()["players"][0]["aside_face_down"] == [None]
    kept = state.apply("activate").view(0).position()["players"][0]["aside_face_down"]
    assert set(kept) == {None, "Ally 10"}


def test_a_search_of_the_deck_is_sampled_though_cards_lie_face_down():
    note = f"{STASH.replace('top card', 'top 4 cards')}. Search the deck for a card and put it IYRA"
    view = at_pawn(note).apply("activate").view(0)
    assert view.sample(0).view(0) == view


def test_a_secret_bid_is_hidden_until_all_have_bid():
    state = at_pawn(SECRET_BID, marks=tokens(3, 3)).apply("activate")
    (one, log), (other, other_log) = state.step("1"), state.step("3")
    assert (one.view(1), log) == (other.view(1), other_log)
    assert one.view(0) != other.view(0)
    assert {one.view(1).sample(seed).apply("2").scores for seed in range(20)} == {(3, 0), (0, 3)}
    assert loads(dumps(other)).apply("2").scores == (3, 0)


@pytest.mark.parametrize("seed", range(4))
def test_every_moment_of_a_game_is_saved_staged_and_sampled(seed):
    state, rng = mixed_game(seed, 2 + seed % 2).start(seed), random.Random(seed)
    for count in range(80):
        if not (actions := state.legal_actions()):
            break
        view = state.view(count % 2)
        assert view.sample(count).view(view.seat) == view
        assert state.choice or state.game.stage(state.position()).position() == state.position()
        state = state.apply(
            rng.choice([each for each in actions if each.kind in ("activate", "use")] or actions)
        )
    assert loads(dumps(state)) == state
    assert play_out(state, seed).outcome


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"players": [{"under": ["Trap 0"]}, {}]}, "needs a 'host' that is in play"),
        ({"marks": [{"mark": "host", "card": "Trial", "value": "Ally 0"}]}, "can have no 'host' in 'line'"),
        ({"marks": [{"mark": "counters", "card": "Ally 9", "value": 1}]}, "can have no 'counters' in 'deck'"),
        ({"marks": [{"mark": "counters", "card": "Trial", "value": 100}]}, "from 0 to 99"),
        ({"marks": [{"mark": "origin", "card": "Trial", "value": "seat 7 ready"}]}, "is a place such as"),
        ({"players": [{"aside_face_down": ["Trap 0"]}, {}]}, "No rule of this game puts a card face down"),
        ({"discard": ["Ally token"]}, "vanishes when it leaves play"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(PositionError, match=message):
        at_pawn("WA create an Ally token in your RA. Put a Trap OTL under this card", ["Ally 9"], **position)


def test_counters_and_timed_rules_are_bounded():
    state = at_pawn("WA put 60 counters on this card. Do this 3 times").apply("activate")
    assert state.position()["marks"][0]["value"] == limits.MAX_COUNTERS
    state = at_pawn("Discard to gain 1 point at the end of this turn")
    timed = [{"card": "Trial", "you": 0}] * limits.MAX_TIMED
    position = state.apply("activate").position() | {"timed": timed}
    assert state.game.stage(position).refusal("use Trial").code == "nothing-to-act-on"


def bot_answer(state):
    return make_bot("greedy", 1).choose(state.view(state.actors[0])).text


def test_a_bot_takes_a_win_and_shuns_a_loss():
    assert bot_answer(at_pawn("WA you win the game")) == "activate"
    assert bot_answer(at_pawn("WA gain 5 points. You lose the game")) != "activate"


def test_a_bot_bids_only_what_the_prize_is_worth():
    note = (
        "WA each player may bid any number of points. "
        "The highest bidder loses that many points and gains 3 points"
    )
    state = at_pawn(note, players=[{"points": 9}, {"points": 9}]).apply("activate")
    assert bot_answer(state.apply("1")) == "2"
    assert bot_answer(state.apply("4")) == "pass"


@pytest.mark.parametrize(
    ("line", "deck", "answer"), [(NAMES[15:24], NAMES[:15], "yes"), (NAMES[:9], NAMES[13:], "no")]
)
def test_a_bot_pushes_its_luck_by_the_odds(line, deck, answer):
    note = "WA reveal cards until you choose to stop. If you reveal a Trap, discard them. Otherwise take them"
    assert (
        bot_answer(game_with(note).stage({"line": [*line, "Trial"], "deck": deck}).apply("activate"))
        == answer
    )


def test_a_bot_activates_a_card_that_it_has_set_aside():
    prize = card("Prize", CardType.SPECIAL, parse_note("WA gain 3 points"))
    trial = card(
        "Trial", CardType.GADGET, parse_note("WA set aside a Special OTL. You may activate it later")
    )
    game = game_of([Deck("Trial", (trial, prize, *PLAIN))], 2, 2)
    state = game.stage({"line": ["Prize", *NAMES[15:23], "Trial"], "deck": NAMES[23:]}).apply("activate")
    while state.actors == (0,):
        state = state.apply(bot_answer(state))
    assert state.scores == (3, 0)


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_bots_play_a_game_to_its_end(bot):
    state, bots = mixed_game(7).start(7), [make_bot(bot, 0), make_bot("greedy", 1)]
    while state.actors:
        state = state.apply(bots[state.actors[0]].choose(state.view(state.actors[0])))
    assert state.outcome.reason in (limits.DECK_EMPTY, limits.WON_BY_CARD, limits.LAST_ROUND_OVER)
