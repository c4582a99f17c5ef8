import pytest

from cardrules import Card, Deck, Game007, SetupError, parse_note
from cardrules.bots import BOT_NAMES, SearchBot, make_bot
from cardrules.notes.vocabulary import CardType

FILLER = [f"Filler {number}" for number in range(40)]
CARDS = [
    *((name, "Enemy", "") for name in FILLER),
    ("Boss", "Villain", "DL = 2"),
    ("Lever", "Action", ""),
    ("Fast Car", "Vehicle", "Get +1 AP while in your RA"),
    ("Windfall", "Special", "WA gain 3 points"),
    ("Curse", "Special", "WA lose 3 points"),
    ("Offer", "Special", "WA choose one: lose 2 points or gain 2 points"),
    ("Battery", "Gadget", "Discard from RA to gain 2 AP"),
    ("Spyglass", "Gadget", "On your turn, you may look at the top card of the deck"),
    ("Levy", "Special", "WAOMD a card from his RA"),
]
GAME = Game007([Deck("Test", tuple(Card(n, CardType(t), parse_note(note)) for n, t, note in CARDS))], 2)


def staged(slots, mine=(), theirs=(), ap=2):
    line = [slots.get(slot, FILLER[slot]) for slot in range(1, 11)]
    players = [dict(mine), dict(theirs)]
    return GAME.stage({"line": line, "pawn": 5, "ap": ap, "deck": FILLER[15:], "players": players})


def after_turn(state, name):
    bots = [make_bot(name, seat) for seat in range(2)]
    while state.turn == 0:
        seat = state.actors[0]
        state = state.apply(bots[seat].choose(state.view(seat)))
    return state


def played(game, bots, seed):
    state, actions = game.start(seed), []
    while state.actors:
        seat = state.actors[0]
        actions.append(bots[seat].choose(state.view(seat)))
        state = state.apply(actions[-1])
    return state, actions


@pytest.mark.parametrize("name", ["greedy", "search", "tuned"])
class TestPlanning:
    def test_walks_to_a_villain_that_it_can_pay_for(self, name):
        state = staged({7: "Boss"}, {"danger": FILLER[11:13]}, ap=3)
        assert after_turn(state, name).scores == (2, 0)

    def test_chains_errands_toward_a_villain(self, name):
        state = staged({5: "Lever", 3: "Boss"}, {"danger": FILLER[11:12]}, ap=3)
        assert after_turn(state, name).scores == (2, 0)

    def test_uses_an_ability_to_reach_further(self, name):
        state = staged({8: "Windfall"}, {"ready": ["Battery"]})
        assert after_turn(state, name).scores == (3, 0)

    def test_leaves_a_harmful_card_alone(self, name):
        assert after_turn(staged({5: "Curse"}), name).scores == (0, 0)

    def test_picks_the_better_option(self, name):
        assert after_turn(staged({5: "Offer"}, ap=1), name).scores == (2, 0)


def test_greedy_pays_with_the_card_that_it_needs_least():
    state = staged({}, {"ready": ["Fast Car", "Lever"]}, ap=1)
    assert after_turn(state, "greedy").areas(0).ready == ("Fast Car",)


def test_greedy_gives_up_its_worst_card_in_another_players_turn():
    state = staged({5: "Levy"}, theirs={"ready": ["Fast Car", "Lever"]}).apply("activate")
    assert make_bot("greedy").choose(state.view(1)).card == "Lever"


def test_greedy_keeps_the_pawn_from_a_villain_that_the_opponent_can_pay_for():
    assert after_turn(staged({4: "Boss"}, theirs={"danger": FILLER[11:13]}), "greedy").pawn > 5


def test_greedy_does_not_use_a_free_ability_for_nothing():
    state = staged({}, {"ready": ["Spyglass"]}, ap=0)
    assert [action.kind for action in state.legal_actions()] == ["use", "end turn"]
    assert make_bot("greedy").choose(state.view(0)).kind == "end turn"


def test_greedy_beats_random():
    game, wins = Game007(), 0
    for seed in range(20):
        names = ["greedy", "random"][:: 1 if seed % 2 else -1]
        state, _ = played(game, [make_bot(name, seed) for name in names], seed)
        wins += state.outcome.winners == (names.index("greedy"),)
    assert wins >= 17


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_mixed_table_finishes_and_one_seed_gives_one_game(players):
    def bots():
        return [SearchBot(1, budget=4), *(make_bot(BOT_NAMES[seat % 2], seat) for seat in range(1, players))]

    game = Game007(players=players)
    assert played(game, bots(), 3) == played(game, bots(), 3)


@pytest.mark.parametrize("name", BOT_NAMES)
def test_hidden_cards_do_not_change_a_choice(name):
    for seed in range(4):
        view = Game007().start(seed).view(Game007().start(seed).turn)
        views = [view.sample(deal).view(view.seat) for deal in range(3)]
        assert len({make_bot(name, 1).choose(each) for each in views}) == 1


def test_a_bot_survives_undo():
    state, bot = Game007().start(1), make_bot("greedy")
    history = [state]
    for step in range(120):
        state = history[-3] if step % 7 == 6 else history[-1]
        history.append(state.apply(bot.choose(state.view(state.actors[0]))))
    assert history[-1].deck_size < history[0].deck_size


def test_bad_requests_are_refused():
    with pytest.raises(SetupError, match="random, greedy, search or tuned"):
        make_bot("clever")
    with pytest.raises(SetupError, match="budget"):
        SearchBot(budget=0)
    with pytest.raises(SetupError, match="Seat 1 has nothing to choose"):
        make_bot("greedy").choose(staged({}).view(1))
