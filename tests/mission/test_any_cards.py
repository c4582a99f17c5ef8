"""No deck can hang or crash the engine."""

import random
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardrules import Card, CardType, Deck, Game007, parse_note
from cardrules.mission.engine import steps
from cardrules.mission.model import limits
from cardrules.mission.model.piles import KEPT_KEYS
from cardrules.notes import Note
from cardrules.notes.ast import DangerLevel
from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.vocabulary import MISSIONS
from tests.notes.trees import notes

PHRASES = [parse_note(text) for _, found in phrase_book() for text in found]


def card(name, card_type, note):
    rules = tuple(rule for rule in note.rules if not isinstance(rule, DangerLevel))
    return Card(name, card_type, Note((DangerLevel(1), *rules) if card_type in MISSIONS else rules))


def cards_of(state):
    position = state.position()
    held = [
        name
        for player in position["players"]
        for key in ("ready", "danger", "mission", "seduction", *KEPT_KEYS)
        for name in player.get(key, ())
    ]
    shared = [
        name for key in ("line", "deck", "discard", "removed", "resolving") for name in position.get(key, ())
    ]
    return Counter(name.partition(" as ")[0] for name in held + shared if " token" not in name)


def play_out(state, seed, eager=("activate", "use")):
    rng, dealt = random.Random(seed), cards_of(state)
    for count in range(200_000):
        actions = state.legal_actions()
        if not actions:
            assert cards_of(state) == dealt
            return state
        keen = [action for action in actions if action.kind in eager]
        action = rng.choice(keen if keen and rng.random() < 0.7 else actions)
        after = state.apply(action)
        if count % 7 == 0:
            assert cards_of(after) == dealt
            assert state.step(action)[0] == after, "the log changed the game"
        if after.choice and count % 3 == 0:
            waiting = after._waiting
            table, again = steps.replay(
                waiting.origin, waiting.action, after._table.luck, waiting.answered, waiting.chances
            )
            assert (table.piles, again.choice) == (after._table.piles, after.choice), (
                "a short cut changed the game"
            )
        state = after
    raise AssertionError("the game did not end")


designs = st.tuples(
    st.sampled_from(list(CardType)), st.one_of(notes, st.sampled_from(PHRASES)), st.integers(1, 3)
)


@settings(
    max_examples=40, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(designs, min_size=6, max_size=12), st.integers(2, 3), st.integers(0, 99))
def test_games_with_random_cards_keep_their_cards_and_end(found, players, seed):
    cards = [
        card(f"Card {n}", kind, note) for n, (kind, note, copies) in enumerate(found) for _ in range(copies)
    ]
    end = play_out(Game007([Deck("Random", tuple(cards))], players).start(seed), seed)
    assert end.outcome.reason in limits.ENDINGS


def staged(notes_by_name, line=(), ready=()):
    cards = [
        card(name, CardType.ALLY if name in ready else CardType.SPECIAL, parse_note(text))
        for name, text in notes_by_name.items()
    ]
    blanks = [Card("Blank", CardType.ALLY)] * 20
    game = Game007([Deck("Loops", (*(each for each in cards for _ in range(12)), *blanks))], 2)
    players = [{"ready": list(ready)}, {"ready": list(ready)}]
    return game.stage(
        {"line": ["Blank"] * (10 - len(line)) + list(line), "deck": ["Blank"] * 10, "players": players}
    )


def test_a_free_action_runs_out():
    state = staged({"Pump": "On your turn you may gain 1 AP"}, ready=["Pump"])
    for _ in range(limits.MAX_ACTIONS_A_TURN):
        state = state.apply("use Pump")
    assert state.refusal("use Pump").code == "turn-too-long"
    assert state.apply("end turn").refusal("use Pump") is None


@pytest.mark.parametrize(
    "text",
    [
        "At the start of your turn, end your turn, then shuffle the discard into the deck",
        "Whenever a card enters the Line, shuffle the End card into the deck",
    ],
)
def test_a_chain_of_triggers_ends_the_game_with_its_reason(text):
    state = staged(
        {"Loop": text, **{f"Loop {n}": text for n in range(5)}},
        ready=["Loop", *(f"Loop {n}" for n in range(5))],
    )
    assert play_out(state, 0).outcome.reason == limits.ENDLESS_CHAIN


def test_a_deck_that_is_refilled_for_ever_ends_the_game_with_its_reason():
    state = staged({"Tide": "At the start of your turn, shuffle the discard into the deck"}, ready=["Tide"])
    while state.actors:
        state = state.apply("end turn")
    assert state.outcome.reason == limits.ENDLESS_DECK
