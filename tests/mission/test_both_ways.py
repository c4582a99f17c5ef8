"""`apply` skips what cannot matter and keeps what it has worked out. None of that may change the game."""

import copy
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardrules import CardType, Deck, Game007, load_deck
from cardrules.mission.queries import legality
from tests.mission.test_any_cards import PHRASES, card

FILMS = ["dr-no", "goldfinger", "from-russia-with-love", "thunderball"]
PRINTED = [each for name in ("basic", *FILMS) for each in load_deck(name).cards]


def play_both_ways(game, seed, keenness):
    rng, count = random.Random(seed), 0
    quick = full = game.start(seed)
    while actions := quick.legal_actions():
        assert actions == worked_out_afresh(full)
        keen = [action for action in actions if action.kind in ("activate", "use")]
        action = rng.choice(keen if keen and rng.random() < keenness else actions)
        quick, (full, _) = quick.apply(action), full.step(action)
        if rng.random() < 0.5:  # looking at a state brings its table up to date, so leave some alone
            assert (quick.choice, quick.position()) == (full.choice, full.position())
            assert quick == full
        count += 1
    assert quick.outcome == full.outcome
    return count


def worked_out_afresh(state):
    """The open actions, with nothing remembered from any other table."""
    if state.choice:
        return state.legal_actions()
    table = state._table.copy()
    catalog = table.catalog = copy.copy(table.catalog)
    catalog.in_force, catalog.offers, catalog.offers_made = {}, {}, {}
    catalog.priced_like = tuple(range(len(catalog.compiled)))
    table.find_rules()
    assert table.in_force.rules == state._table.in_force.rules
    return legality.open_actions(table, table.pawn, table.turn, table.ap)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("decks", [FILMS[:2], FILMS[2:], FILMS, FILMS[1:2] * 2], ids="+".join)
def test_with_the_bundled_decks(decks, players):
    game = Game007(decks, players)
    assert all(play_both_ways(game, seed, keenness) for seed in range(2) for keenness in (0, 0.8))


def test_with_authors_decks():
    game = Game007(sorted((Path(__file__).parents[1] / "benchmarks" / "decks").glob("*.yaml")))
    assert all(play_both_ways(game, seed, keenness) for seed in range(3) for keenness in (0, 0.6))


printed = st.sampled_from(PRINTED).map(lambda each: (each.type, each.note))
designs = st.one_of(
    printed,
    st.tuples(st.sampled_from(list(CardType)), st.sampled_from(PHRASES + [each.note for each in PRINTED])),
)


@settings(
    max_examples=30, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(
    st.lists(st.tuples(designs, st.integers(1, 3)), min_size=8, max_size=16),
    st.integers(2, 3),
    st.integers(0, 99),
)
def test_with_notes_on_other_types_of_card(found, players, seed):
    cards = [card(f"Card {n}", *design) for n, (design, copies) in enumerate(found) for _ in range(copies)]
    assert play_both_ways(Game007([Deck("Mixed", tuple(cards))], players), seed, 0.7)
