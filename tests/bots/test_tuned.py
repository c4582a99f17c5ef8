import pytest

from cardrules import Game007, make_bot, simulate
from tests.analysis.decks import deck_of
from tests.mission.test_mechanics import mixed_game

GUARDS = [f"Guard {number}" for number in range(40)]
TRAPS = [f"Trap {number}" for number in range(20)]
FILLER = [*((name, "Enemy", "") for name in GUARDS), *((name, "Trap", "") for name in TRAPS)]
BID = "WA each player {}. The winner loses that many points and gains 4 points"


def staged(*notes, kind="Special", deck=GUARDS[10:], ap=1, **position):
    """The first card is at the pawn, and the rest of the Line costs Aid. There is DL enough to want that."""
    cards = [(f"Card {number}", kind, note) for number, note in enumerate(notes)]
    game = Game007([deck_of(*FILLER, *cards, ("Boss", "Villain", "DL = 9"))], 2, basic=None)
    return game.stage({"line": ["Boss", *GUARDS[:8], "Card 0"], "deck": list(deck), "ap": ap, **position})


def choice(state, seed=0):
    return make_bot("tuned", seed).choose(state.view(state.actors[0])).text


def tokens(number):
    return [{"mark": "tokens", "detail": "fuel", "seat": 0, "value": number}]


def test_it_gathers_the_tokens_that_a_rule_pays_for():
    offer, outlet = (
        "WA choose one: gain 2 Junk tokens or gain 2 Fuel tokens",
        "Spend 2 Fuel tokens to gain 3 points",
    )
    assert choice(staged(offer, outlet, kind="Ally").apply("activate")) == "option 2"


def test_it_shuns_tokens_that_cost_points():
    notes = "WA gain 3 Wound tokens", "WA each player loses 1 point for each Wound token they have"
    assert choice(staged(*notes)) != "activate"


def test_it_spends_tokens():
    held = [{"ready": ["Card 1"]}, {}]
    state = staged(
        "", "Spend 2 Fuel tokens to gain 3 points", kind="Ally", ap=0, players=held, marks=tokens(2)
    )
    assert choice(state) == "use Card 1"


def test_it_keeps_a_card_for_its_counters_and_then_cashes_them():
    mine = "At the start of your turn, put a counter on this card. "
    mine += "Remove 2 counters from this card to gain 3 points"
    state = staged("", mine, kind="Ally", ap=0, players=[{"ready": ["Card 1"]}, {}])
    bot = make_bot("tuned")
    for _ in range(3):
        while state.turn == 0:
            state = state.apply(bot.choose(state.view(0)))
        state = state.apply("end turn")
    assert state.scores[0] == 3


def test_it_bids_openly_only_what_the_prize_is_worth():
    state = staged(BID.format("may bid any number of points"), players=[{"points": 12}] * 2).apply("activate")
    assert (choice(state.apply("1")), choice(state.apply("5"))) == ("2", "pass")


def test_its_secret_bid_is_more_than_the_least_and_no_more_than_the_prize():
    note = BID.format("secretly bids any number of points").replace("4", "8")
    state = staged(note, players=[{"points": 10}] * 2).apply("activate")
    assert all(1 < int(choice(state, seed)) <= 8 for seed in range(3))


@pytest.mark.parametrize(
    ("deck", "answer"), [([*GUARDS[10:], TRAPS[0]], "yes"), ([*GUARDS[10:12], *TRAPS], "no")]
)
def test_it_pushes_its_luck_by_the_odds(deck, answer):
    note = "WA reveal cards until you choose to stop. If you reveal a Trap, discard them. Otherwise take them"
    assert choice(staged(note, deck=deck).apply("activate")) == answer


@pytest.mark.parametrize(("win", "lose", "takes"), [(1, 20, False), (20, 1, True)])
def test_it_judges_a_gamble_by_its_odds_and_not_by_one_roll(win, lose, takes):
    state = staged(f"WA flip a coin. If heads, gain {win} points. If tails, lose {lose} points")
    assert sum((choice(state, seed) == "activate") == takes for seed in range(10)) >= 9


def test_it_rearranges_the_line_to_bring_its_best_card_to_the_pawn():
    state = staged("WA rearrange the positions of all the cards OTL", "WA gain 5 points", ap=2)
    state = state.game.stage(state.position() | {"line": ["Card 1", *GUARDS[:8], "Card 0"]}).apply("activate")
    while state.turn == 0:
        state = state.apply(choice(state))
    assert state.scores == (5, 0)


@pytest.mark.parametrize("rules", [{"line": 2, "ap": 1}, {"line": 14, "ap": 5}])
def test_it_beats_random_under_house_rules(rules):
    game = Game007(
        [deck_of(*[("Prize", "Special", "WA gain 1 point")] * 25)], 2, basic=None, house_rules=rules
    )
    assert simulate(game, 5, bots=["tuned", "random"]).to_dict()["seats"][0]["wins"]["value"] > 0.7


def test_games_and_forks_with_every_mechanic_end_well():
    assert simulate(mixed_game(3), 1).to_dict()["run"]["failures"] == []
