"""Nothing hidden leaks: games that differ only in what a seat cannot know look the same to it."""

import gc
import pickle
import random
import re
from collections import Counter

import pytest

from cardrules import Event, State007
from cardrules.mission.model.piles import DECK
from cardrules.mission.model.table import Table
from tests.records.games import HELD, PLAIN, PRYING, play, playout, set_up, unusual_game

CARDS = PLAIN[9:]


def all_seen(state, seat, events=()):
    view = state.view(seat)
    told = [event.seen_by(seat) for event in events]
    shown = str(view), repr(view), view.position(), view.actions, view.choice, repr(view.choice), repr(told)
    return view, hash(view), shown, view.sample(5), pickle.loads(pickle.dumps(view)).sample(5)


def test_the_order_of_the_deck_and_the_seed_are_hidden():
    one, other = set_up("Peek", CARDS, seed=1), set_up("Peek", CARDS[::-1], seed=2)
    assert all_seen(one, 0) == all_seen(other, 0)
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))
    assert (str(one), repr(one)) == (str(other), repr(other))
    assert one.view(0).deck == (None,) * len(CARDS)


def test_views_differ_when_anything_public_does():
    base = set_up("Peek")
    changes = [{"pawn": 3}, {"ap": 1}, {"turn": 1}, {"idle": 1}, {"discard": ["Stir"]}, {"removed": ["Stir"]}]
    views = [base.view(0), base.view(1), *(set_up("Peek", **change).view(0) for change in changes)]
    assert len(set(views)) == len(views)


@pytest.mark.parametrize(
    "name", ["Peek", "Stack", "Lend", "Bury", "Select", "Sink", "Stir", "Riffle", "Flip", "Mark"]
)
def test_what_another_player_sees_and_picks_is_hidden_at_every_step(name):
    """Seat 2 watches. Only the first card of the deck, which refills the Line, is the same in each game."""
    stories = []
    for seed in range(6):
        rng = random.Random(seed)
        state = set_up(name, [CARDS[0], *rng.sample(CARDS[1:], len(CARDS) - 1)], seats=3, seed=seed)
        action, story = "activate", []
        while action:
            state, events = state.step(action)
            story.append(all_seen(state, 2, events))
            answers = state.legal_actions() if state.choice else [None]
            action = rng.choice(answers) if answers[0] and answers[0].detail == "deck" else answers[0]
        stories.append(story)
    if name in ("Bury", "Select"):
        assert all(story[-1][0].position()["players"][0]["seen"] == [1, 2, 20] for story in stories)
    assert all(story == stories[0] for story in stories)


def test_a_card_searched_for_and_left_in_the_deck_is_known_only_to_the_searcher():
    asked = play(set_up("Plant"), "activate")
    (one, one_log), (other, other_log) = asked.step("Villain C"), asked.step("Villain D")
    assert one.choice
    assert all_seen(one, 1, one_log) == all_seen(other, 1, other_log)
    assert one.view(0).deck[0] == "Villain C"
    assert len({one.view(1).sample(seed).position()["deck"][0] for seed in range(30)}) > 1


def test_a_search_does_not_show_the_order_of_the_deck():
    one, other = (play(set_up("Haul", [CARDS[0], *rest]), "activate") for rest in (CARDS[1:], CARDS[:0:-1]))
    assert [str(answer) for answer in one.legal_actions()] == ["Gadget C", "Gadget D", "Gadget E", "done"]
    assert all_seen(one, 0) == all_seen(other, 0)


def test_a_peek_lasts_until_the_cards_are_drawn_or_shuffled():
    line = [*PLAIN[:7], "Stir", "Ally E", "Peek"]
    deck = [name for name in CARDS if name != "Ally E"]
    state = play(set_up("Peek", deck, line=line, ap=5), "activate", "Ally E")
    assert state.view(0).deck[:4] == (*deck[1:4], None)
    assert f"1. {deck[1]}" in str(state.view(0))
    assert set(state.view(1).deck) == {None}
    state = state.apply("activate")
    assert state.view(0).deck[:3] == (*deck[2:4], None)
    state = play(state, "end turn", "activate")
    assert set(state.view(0).deck) == {None}
    assert state.view(1).deck[:2] == tuple(state.position()["deck"][:2])


def test_a_reordering_makes_the_others_forget():
    known = set_up("Stack", players=[{}, {"seen": [2, 3, 5]}])
    after = play(known, "activate", CARDS[3], CARDS[1])
    assert after.view(0).deck[:4] == (CARDS[3], CARDS[1], CARDS[2], None)
    assert after.view(1).deck[:4] == (None, None, None, CARDS[4])


@pytest.mark.parametrize(("name", "answers"), [("Expose", []), ("Delay", ["Ally A"])])
def test_what_is_shown_or_put_back_is_known_to_all(name, answers):
    state = play(set_up(name), "activate", *answers)
    known = [card for card in state.view(0).deck if card]
    assert state.view(0).deck == state.view(1).deck
    assert known == state.position()["deck"][: len(known)]
    assert name == "Delay" or len(known) == 2


def test_an_event_keeps_its_secret_from_onlookers_too():
    _, events = set_up("Peek").step("activate")
    (look,) = [event for event in events if event.kind == "look"]
    assert look.seen_by(0).cards == tuple(CARDS[1:4])
    assert look.seen_by(1) == look.seen_by(None) == Event("look", look.public_text, 0, source="Peek")


@pytest.mark.parametrize("seed", range(4))
def test_no_event_or_question_names_a_card_that_the_seat_was_not_shown(seed):
    shown = [set(), set(), set()]
    for state, action in playout(unusual_game(3), seed):
        if action is None:
            break
        after, events = state.step(action)
        table = after.position()
        stayed = set(state.position()["deck"]) & set(table["deck"]) - set(HELD)  # those have copies
        for seat in range(3):
            told = [event.seen_by(seat) for event in events]
            for event in told:
                if event.kind in ("reveal", "deal") or (
                    event.kind in ("look", "choose") and event.seat == seat
                ):
                    shown[seat] |= set(event.cards)
            shown[seat] |= set(state.line) | set(state.discard)
            words = f"{told} {after.choice!r} {after.view(seat)}"
            assert not {name for name in stayed - shown[seat] if re.search(rf"\b{name}\b", words)}


def reachable(thing):
    """Everything that an object holds, short of the fixed facts of its game."""
    found, waiting = {}, [thing]
    while waiting:
        each = waiting.pop()
        if id(each) not in found and isinstance(each, tuple | list | dict | Table | State007 | type(thing)):
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return found.values()


def test_a_view_does_not_even_hold_the_true_deck_or_luck():
    game = unusual_game()
    for state, _ in playout(game, 3):
        if state.deck_size > 20:
            held = [each for each in reachable(state.view(1)) if isinstance(each, Table | State007)]
            assert all(isinstance(each, Table) and each.luck == 0 for each in held)
            assert all(each.piles[DECK] != state._table.piles[DECK] for each in held)


@pytest.mark.parametrize("answers", [[], ["Ally A"]], ids=["in mid-choice", "settled"])
def test_samples_keep_peeked_cards_and_spread_the_rest_evenly(answers):
    state = play(set_up("Peek", CARDS[:9]), "activate", *answers)
    mine, theirs = ([state.view(seat).sample(n).position()["deck"] for n in range(400)] for seat in (0, 1))
    assert all(deck[:3] == CARDS[1:4] for deck in mine)
    for decks, place, cards in ((mine, 3, CARDS[4:9]), (theirs, 0, CARDS[1:9])):
        counts = Counter(deck[place] for deck in decks)
        assert counts.keys() == set(cards)
        assert all(0.55 < count * len(cards) / 400 < 1.45 for count in counts.values())


def test_samples_have_luck_of_their_own():
    view = set_up("Toss").view(0)
    prompts = {view.sample(seed).apply("activate").choice.prompt for seed in range(20)}
    assert len(prompts) == 2


@pytest.mark.parametrize("name", PRYING)
def test_every_seat_can_sample_at_every_question(name):
    for seed in range(4):
        rng = random.Random(seed)
        state = set_up(name, rng.sample(CARDS, len(CARDS)), seats=3, seed=seed).apply("activate")
        while True:
            for seat in range(3):
                view = state.view(seat)
                sample = view.sample(seed)
                assert sample.view(seat) == view
                assert all(
                    card in (None, dealt)
                    for card, dealt in zip(view.deck, sample.position()["deck"], strict=True)
                )
            if state.choice is None:
                break
            state = state.apply(rng.choice(state.legal_actions()))


@pytest.mark.parametrize("top", ["Ally E", "Trap E"])
def test_an_ability_that_hangs_on_the_top_card_is_open_until_that_card_is_seen(top):
    state = set_up("Peek", [top, *CARDS[:9]], players=[{"ready": ["Hunch"]}, {}])
    assert state.apply("use Hunch").ap == state.ap + (top == "Ally E")
    seen = set_up("Peek", [top, *CARDS[:9]], players=[{"ready": ["Hunch"], "seen": [1]}, {}])
    assert ("use Hunch" in map(str, seen.legal_actions())) == (top == "Ally E")
