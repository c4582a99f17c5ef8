import pytest

from cardrules import Game007, JamesBond, SetupError, simulate
from cardrules.mission.dealing import Blanks, start_like
from tests.analysis.decks import THUGS, deck_of, game_with

PLANTED = [
    ("Jackpot", "Ally", "WA gain 8 points"),
    ("Dud", "Ally", 'WA discard target "Colossus" in any MP'),
    ("Colossus", "Villain", "DL = 40"),
    ("Poison", "Special", "WA lose 9 points"),
    ("Modest", "Ally", "WA gain 1 AP"),
    ("Narrow", "Gadget", "Use only vs Trap"),
    ("Ordinary", "Ally", ""),
]


@pytest.fixture(scope="module")
def report():
    return simulate(game_with(*PLANTED), 130, seed=1)


@pytest.fixture(scope="module")
def cards(report):
    return {card["name"]: card for card in report.to_dict()["cards"]}


def test_planted_cards_are_named_and_no_other_is_accused(report):
    accused = {finding.kind: finding.cards for finding in report.findings}
    assert accused["overpowered"] == ("Jackpot",)
    assert accused["dead"] == ("Dud",)
    assert accused["unaffordable"] == ("Colossus",)
    assert accused["shunned"] == ("Poison",)
    assert "Jackpot" in report.findings[0].text


def test_worth_is_what_the_rule_gives(cards):
    assert 5 < cards["Jackpot"]["worth"]["low"] < 8 < cards["Jackpot"]["worth"]["high"]
    assert cards["Dud"]["worth"]["low"] < 0 < cards["Dud"]["worth"]["high"]


def test_fair_cards_get_no_blame(cards):
    assert cards["Modest"]["verdict"] == cards["Narrow"]["verdict"] == "too close to call"
    assert {cards[name]["verdict"] for name in ("Ordinary", *(thug[0] for thug in THUGS))} == {"plain"}


def test_effects_are_counted_only_where_they_can_be_seen(cards):
    assert cards["Dud"]["effect"]["value"] == 0
    assert cards["Jackpot"]["effect"]["value"] <= cards["Jackpot"]["taken"]["value"]
    assert cards["Jackpot"]["effect"]["value"] > 0.4
    assert cards["Narrow"]["effect"] is cards["Ordinary"]["effect"] is None


def test_the_figures_add_up(report):
    data = report.to_dict()
    assert sum(seat["wins"]["value"] for seat in data["seats"]) == pytest.approx(1, abs=1e-3)
    assert sum(each["games"] for each in data["lengths"]) == data["run"]["played"] == 130
    mix = {each["name"]: each for each in data["mix"]}
    assert (mix["Test"]["danger_supply"], mix["Test"]["dl_demand"]) == (8, 40)
    assert mix["Whole game"]["cards"] == mix["Basic"]["cards"] + mix["Test"]["cards"] == 55
    assert not mix["Goldfinger"]["in_game"]
    assert "mix" in [finding.kind for finding in report.findings]


def test_a_changed_card_is_compared_on_the_same_deals():
    new, old = (game_with(("Prize", "Ally", f"WA gain {points} points")) for points in (12, 1))
    changes = simulate(new, 60, against=old).to_dict()["comparison"]["changes"]
    verdicts = {(change["measure"], change["card"]): change["verdict"] for change in changes}
    assert verdicts["winning_score", None] == verdicts["worth", "Prize"] == "higher"
    assert verdicts["first_player_wins", None] == "too close to call"


def test_equal_versions_play_the_same_games():
    report = simulate(game_with(), 5, against=game_with())
    assert {change["difference"]["high"] for change in report.to_dict()["comparison"]["changes"]} == {0}
    assert "too close to call" in report.findings[0].text


@pytest.mark.parametrize("cards", [THUGS[::-1], THUGS[:5], [*THUGS[1:], *PLANTED[4:]]])
def test_shared_cards_are_dealt_in_the_same_order(cards):
    model, game = game_with(), Game007([deck_of(*cards)], players=2)
    states = model.start(4), start_like(game, model, 4)
    one, other = ([*state.line[::-1], *state.position()["deck"]] for state in states)
    assert sorted(other) == sorted(game.cards)
    assert [name for name in one if name in other] == [name for name in other if name in one]
    assert states[0].turn == states[1].turn


def test_a_blank_keeps_the_type_and_the_dl_and_loses_the_rule():
    game = game_with(("Boss", "Villain", "DL = 1. WA gain 5 points"))
    names = list(game.cards)
    position = {"line": [*names[:9], "Boss"], "deck": names[30:33], "players": [{"danger": ["Thug 1"]}, {}]}
    state = game.stage(position)
    assert Blanks(game).at_pawn(state).apply("activate").scores == (1, 0)
    assert state.apply("activate").scores == (6, 0)


def test_each_seat_can_have_its_own_bot():
    report = simulate(game_with(), 15, bots=["random", "greedy"])
    assert "Seat 1 (greedy bot)" in report.findings[-1].text
    assert "Random bots" in str(report)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pile_game(players):
    data = simulate(JamesBond(players), 10).to_dict()
    assert (data["game"], data["run"]["failed"], len(data["seats"])) == ("james-bond", 0, players)
    assert data["games"]["moves"]["count"] == 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "games is a whole number"),
        ({"jobs": 0}, "jobs is a whole number"),
        ({"seed": "x"}, "seed"),
        ({"bots": "clever"}, "no bot called"),
        ({"bots": ["greedy"] * 3}, "3 bots cannot fill 2 seats"),
        ({"against": JamesBond()}, "against is a Game007"),
        ({"game": "basic"}, "takes a Game007"),
        ({"game": JamesBond(), "bots": "greedy"}, "are for 007"),
    ],
)
def test_bad_requests_are_refused(options, message):
    with pytest.raises(SetupError, match=message):
        simulate(**{"game": Game007(), **options})
