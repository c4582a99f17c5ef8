"""States that differ only in what a seat has not seen give that seat equal views, events and samples."""

import random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from cardrules import Card, CardType, Deck, dumps, loads, parse_note
from cardrules.mission.game import game_of
from cardrules.mission.model.piles import DECK
from cardrules.mission.positions.sampling import redealt
from cardrules.mission.state import state_of, state_to_data
from tests.mission.test_any_cards import PHRASES, card
from tests.notes.trees import notes
from tests.records.games import HELD, PLAIN, PRYING, playout, unusual_deck

ON_THE_TOP_CARD = [
    HELD["Hunch"],
    "Discard to put an Ally from among the top 3 cards of the deck IYRA",
    "Discard to gain AP equal to the DL of the top card of the deck",
    "If the top card of the deck is a Trap, this card costs 1 extra AP to activate",
    "While OTL, if the top card of the deck is an Ally, Enemies cannot be activated",
    "Worth 2 extra points if the top card of the deck is a Gadget",
]
PEEKING = [parse_note(text) for text in (*ON_THE_TOP_CARD, *PRYING.values())]
designs = st.tuples(
    st.sampled_from(list(CardType)), st.one_of(st.sampled_from(PEEKING), st.sampled_from(PHRASES), notes)
)


def what_is_seen(state, seat):
    view = state.view(seat)
    return (
        view,
        view.position(),
        view.actions,
        view.scores,
        state.scores,
        state_to_data(view.sample(3))["position"],
    )


@settings(
    max_examples=20,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # to shrink a deck takes many minutes
)
@given(st.lists(designs, min_size=24, max_size=30), st.integers(0, 99))
def test_another_deal_of_the_unseen_cards_looks_the_same(found, seed):
    game = game_of([Deck("Random", tuple(card(f"Card {n}", *each) for n, each in enumerate(found)))], 2, 2)
    for count, (state, action) in zip(range(120), playout(game, seed), strict=False):
        for seat in range(2) if action else ():
            view = state.view(seat)
            twin = (
                view.sample(count) if state.choice else state_of(game, redealt(state._table, seat, count + 1))
            )
            assert what_is_seen(twin, seat) == what_is_seen(state, seat)
            assert twin.view(seat).sample(1) == view.sample(1)
        if action and not state.choice:
            check_the_action_shows_nothing_more(state, action, count + 1)


def check_the_action_shows_nothing_more(state, action, luck):
    """With the cards that it deals or shows left in place, and the same luck, it looks the same to all."""
    table, (after, log) = state._table, state.step(action)
    deck, seen = (
        table.hidden(),
        [each.seen_by(seat) for each in (table, after._table) for seat in range(2)],
    )
    named = {each for each in deck if any(table.label(each) in event.cards for event in log)}
    kept = set(deck).difference(after._table.hidden()).union(deck[:4], named, *seen)
    if any(event.kind == "shuffle" for event in log) or any(
        each.detail == "deck" for each in after.legal_actions()
    ):
        kept.update(table.face_down())  # a shuffle or a search goes by which cards the deck holds
    if any(event.kind == "arrange" for event in log):
        kept.update(deck[:5])  # so does a shuffle of its top cards
    other = redealt(table, 0, luck, kept)
    other.luck = table.luck
    twin, twin_log = state_of(state.game, other).step(action)
    assert twin_log == log
    assert (twin.choice, twin.view(0), twin.view(1)) == (after.choice, after.view(0), after.view(1))


def waiting_on(note, seed, players=None):
    deck = Deck("Trial", (*unusual_deck().cards, card("Trial", CardType.SPECIAL, parse_note(note))))
    position = {"line": [*PLAIN[:9], "Trial"], "deck": PLAIN[9:26], "players": players or [{}, {}]}
    return game_of([deck], 2, 2).stage(position, seed), random.Random(seed)


def test_a_card_passed_along_is_hidden_until_all_have_picked():
    hands = [{"ready": ["Action E", "Battery"]}, {"ready": ["Periscope", "Hunch"]}]
    state = waiting_on("WA each player passes a card from his RA to the left", 0, hands)[0].apply("activate")
    one, other = (state.apply(answer) for answer in state.legal_actions())
    assert one.view(1) == other.view(1)
    assert one.view(0) != other.view(0)
    samples = [one.view(1).sample(seed) for seed in range(12)]
    assert samples == [other.view(1).sample(seed) for seed in range(12)]
    assert len({each.apply("Hunch").areas(1).ready for each in samples}) == 2


@pytest.mark.parametrize(
    "mixing",
    [
        "look at the top 9 cards of the deck and put them back in any order",
        "shuffle the top 9 cards of the deck",
    ],
)
@pytest.mark.parametrize("shown", [0, 1, 5, 9])
def test_cards_reordered_out_of_sight_are_sampled_whatever_is_then_shown(mixing, shown):
    reveal = f" Then reveal the top {shown} cards of the deck." if shown else ""
    state, rng = waiting_on(f"WA {mixing}.{reveal} Then move the Pawn to any card", 4)
    state = state.apply("activate")
    while state.legal_actions()[0].slot is None:
        assert state.view(1).sample(0).view(1) == state.view(1)
        state = state.apply(rng.choice(state.legal_actions()))
    view = state.view(1)
    samples = [view.sample(seed) for seed in range(5)]
    assert all(sample.view(1) == view for sample in samples)
    assert all(sample.position()["deck"][:shown] == state.position()["deck"][:shown] for sample in samples)
    assert len({sample._table.piles[DECK] for sample in samples}) == 5
    assert loads(dumps(samples[0])) == samples[0]
    # Each sample got there in its own way, and the seat cannot tell them apart by sampling again.
    assert len({dumps(each.view(1).sample(9)) for each in (state, *samples)}) == 1


def test_a_sample_keeps_an_effect_that_is_put_off_on_an_unseen_card():
    state, _ = waiting_on(
        "WA look at the top card of the deck. At the end of this turn, put it into your DP", 0
    )
    view = state.apply("activate").view(1)
    taken = {view.sample(seed).apply("end turn").areas(0).danger for seed in range(8)}
    assert len(taken) > 1
    assert all(len(cards) == 1 for cards in taken)


@pytest.mark.parametrize(
    ("note", "answers"),
    [
        (
            "look at the top 5 cards of the deck. Put all Traps among them on the bottom of the deck. "
            "Move the Pawn to any card",
            0,
        ),
        ("look at the top 4 cards of the deck. Put up to 4 Traps from among them into your DP", 3),
        (
            "look at the top 4 cards of the deck. Put all Traps among them on the bottom of the deck. "
            "Then look at the top 3 cards of the deck. Put all Gadgets among them on the bottom of the deck. "
            "Move the Pawn to any card",
            0,
        ),
    ],
)
def test_a_very_unlikely_deal_is_sampled(note, answers):
    traps, gadgets, others = (
        [Card(f"{kind} {n}", kind) for n in range(size)]
        for kind, size in ((CardType.TRAP, 4), (CardType.GADGET, 3), (CardType.ALLY, 80))
    )
    game = game_of(
        [
            Deck(
                "Trial",
                (card("Trial", CardType.SPECIAL, parse_note(f"WA {note}")), *traps, *gadgets, *others),
            )
        ],
        2,
        2,
    )
    names = [each.name for each in (*others[:10], *traps, *gadgets, *others[10:])]
    state = game.stage({"line": [*names[:9], "Trial"], "deck": names[9:]}).apply("activate")
    for _ in range(answers):
        state = state.apply(state.legal_actions()[0])
    assert state.view(1).sample(0).view(1) == state.view(1)


@pytest.mark.parametrize(
    ("note", "seed"),
    [
        ("if the top card of the deck is a Gadget, you may gain 1 point", 0),
        *(("search the deck for a Gadget and set it aside face down", seed) for seed in range(6)),
    ],
)
def test_samples_in_mid_draft_do_not_tell_what_was_taken(note, seed):
    draft = "look at the top 4 cards of the deck. Each player sets one of them aside face down"
    state, _ = waiting_on(f"WA {note}. Then {draft}", seed)
    state = state.apply("activate")
    while state.actors == (0,):
        gadgets = [answer for answer in state.legal_actions() if "Gadget" in answer.text]
        state = state.apply((gadgets or state.legal_actions())[-1])
    view = state.view(1)
    assert all(view.sample(n).view(1).sample(9) == view.sample(9) for n in range(4))
