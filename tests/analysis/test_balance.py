import pytest

from cardrules import Game007, JamesBond, SetupError, parse_note, simulate
from cardrules.analysis.intervals import Estimate, rate
from cardrules.analysis.judging.advice import Advice, Fault, advice_for
from cardrules.analysis.judging.edits import edited, numbers_in
from cardrules.analysis.output.findings import TO_CHANGE
from cardrules.analysis.output.sentences import advice_text
from cardrules.analysis.tally import Failure, Tally
from cardrules.mission.dealing import Blanks, start_like
from cardrules.mission.outlook import Survey
from tests.analysis.decks import PLAIN, deck_of, game_with

FAIR = [
    ("Modest", "Ally", "WA gain 1 AP"),
    ("Narrow", "Gadget", "Cannot be used to activate Enemies"),
    ("Toll", "Enemy", "While OTL, Gadgets cost 1 extra AP to activate"),
    ("Shielded", "Ally", "Cannot be stolen"),
]
PLANTED = [
    ("Jackpot", "Ally", "WA gain 8 points"),
    ("Dud", "Ally", 'WA discard target "Colossus" in any MP'),
    ("Fence", "Enemy", "While OTL, no one may activate Locations"),
    ("Colossus", "Villain", "DL = 40"),
    ("Poison", "Special", "WA lose 9 points"),
]
IDOL = "Worth 2 points. At the start of each opponent's turn, that player may pay 2 AP to steal this card"


def accused(report):
    return {name for finding in report.findings if finding.kind in TO_CHANGE for name in finding.cards}


def by_name(report):
    return {card["name"]: card for card in report.to_dict()["cards"]}


@pytest.fixture(scope="module")
def report():
    return simulate(game_with(*PLANTED, *FAIR[:2], FAIR[3], line=8), 130, seed=1)


@pytest.fixture(scope="module")
def cards(report):
    return by_name(report)


def test_planted_cards_are_named_and_no_other_is_accused(report):
    named = {finding.kind: set(finding.cards) for finding in report.findings}
    assert named["overpowered"] == named["swings"] == {"Jackpot"}
    assert named["dead"] == {"Dud", "Fence"}
    assert named["unaffordable"] == {"Colossus"}
    assert named["shunned"] == {"Poison"}
    assert accused(report) == {name for name, _, _ in PLANTED}
    assert [finding.kind for finding in report.findings[:2]] == ["overpowered", "advice"]


def test_worth_is_what_the_rule_gives(cards):
    assert 7 < cards["Jackpot"]["worth"]["low"] < 8 < cards["Jackpot"]["worth"]["high"] < 9.5
    assert -0.8 < cards["Dud"]["worth"]["low"] < 0 < cards["Dud"]["worth"]["high"] < 0.8


def test_fair_cards_get_no_blame(cards):
    assert {cards[name]["verdict"] for name in ("Modest", "Narrow", "Shielded")} <= {
        "slight",
        "too close to call",
        "helps",
        "hurts",
    }
    assert {cards[name]["verdict"] for name, _, _ in PLAIN} == {"plain"}


def test_a_deck_of_fair_cards_draws_no_accusation():
    report = simulate(game_with(*FAIR), 40, seed=1)
    assert not accused(report)
    assert "no-outliers" in [finding.kind for finding in report.findings]
    toll = by_name(report)["Toll"]
    assert toll["effect"]["value"] > 0.1
    assert toll["on_line"]["points"]["low"] < 0 < toll["on_line"]["points"]["high"]


def test_effects_are_counted_only_where_they_can_be_seen(cards):
    assert cards["Dud"]["effect"]["value"] == cards["Fence"]["effect"]["value"] == 0
    assert 0.4 < cards["Jackpot"]["effect"]["value"] <= cards["Jackpot"]["taken"]["value"]
    assert cards["Narrow"]["effect"]["value"] > 0.1
    assert cards["Shielded"]["effect"] is cards["Helper 1"]["effect"] is None


def test_a_rule_that_only_holds_in_the_middle_of_a_turn_is_seen_to_work():
    note = "While in your RA, if you have 0 AP, moving costs 0 AP"
    assert by_name(simulate(game_with(("Late", "Ally", note)), 4))["Late"]["effect"]["value"] > 0


def test_a_card_that_wins_outright_is_not_judged_by_its_points():
    report = simulate(game_with(("Bomb", "Special", "WA flip a coin. If heads, you win the game")), 4)
    assert by_name(report)["Bomb"]["verdict"] == "ends games"
    assert ("ends-games", ("Bomb",)) in [(finding.kind, finding.cards) for finding in report.findings]


def test_the_figures_add_up(report):
    data = report.to_dict()
    assert sum(seat["wins"]["value"] for seat in data["seats"]) == pytest.approx(1, abs=1e-3)
    assert sum(each["games"] for each in data["lengths"]) == data["run"]["played"] == 130
    mix = {each["name"]: each for each in data["mix"]}
    assert (mix["Test"]["danger_supply"], mix["Test"]["dl_demand"]) == (7, 44)
    assert mix["Whole game"]["cards"] == mix["Test"]["cards"] == 28
    assert not mix["Goldfinger"]["in_game"]
    assert data["usual"]["games"]["turns"]["low"] > data["games"]["turns"]["high"]
    assert "Bundled decks" in str(report)


def test_advice_is_a_note_that_was_played_and_did_better(report):
    advice = {each["card"]: each for each in report.to_dict()["advice"]}
    jackpot, colossus = advice["Jackpot"], advice["Colossus"]
    assert jackpot["note"] == "WA gain 1 point"
    assert jackpot["after"]["low"] < 1 < jackpot["after"]["high"] < jackpot["before"]["low"]
    assert parse_note(colossus["note"]).danger_level <= 3
    assert colossus["after"]["low"] > colossus["before"]["high"]
    assert all(each["note"] in [edit["note"] for edit in each["tried"]] for each in advice.values())


def forks_worth(points, spread=0, fail=False):
    tally = Tally()
    for game in range(20):
        tally.measure_together("this", "worth", "Goose", "points", values=[points + spread * (-1) ** game])
    if fail:
        tally.fail(Failure(0, "It was cut short", ""))
    return tally


def goose_advice(play, spread=0):
    (card,) = deck_of(("Goose", "Ally", "WA gain 4 points")).cards
    return advice_for(
        card, Fault("Goose", "worth", 0.5), forks_worth(40, spread), lambda new, _: play(int(new.text[8:10]))
    )


@pytest.mark.parametrize(
    ("spread", "words"), [(0, "For Goose, try"), (100, "No edit of the numbers on Goose")]
)
def test_the_best_edit_is_given_with_its_figure_even_if_it_is_not_enough(spread, words):
    text = advice_text(goose_advice(lambda points: forks_worth(10 * points), spread))
    assert text.startswith(words)
    assert '"WA gain 1 point". Played that way, its rule is worth +10.0' in text
    assert text.endswith("That is still overpowered: add a price or a limit, or change what it does.")


def test_an_edit_whose_games_go_wrong_is_not_offered():
    assert goose_advice(lambda points: forks_worth(points, fail=True)) is None


def in_use(tally, seen=40, **games):
    for fact, count in {"seen": seen, "affordable": seen, "taken": seen, **games}.items():
        tally.count("this", fact, "Goose", times=count)
    return tally


def priced_advice(play):
    (card,) = deck_of(("Goose", "Ally", "Pay 2 AP to steal target Ally")).cards
    printed = in_use(forks_worth(9), offered=40, effect=40)
    return advice_for(
        card, Fault("Goose", "worth", 0), printed, lambda new, stage: play(int(new.text[4]), stage)
    )


@pytest.mark.parametrize("use", ["affordable", "taken", "offered", "effect"])
def test_a_price_that_is_hardly_ever_paid_loses_to_one_that_helps_less(use):
    def play(price, _):
        uses = {"offered": 40, "effect": 40, use: 30 if price < 4 else 2}
        return in_use(forks_worth({1: 12, 3: 2}.get(price, 0)), **uses)

    advice = priced_advice(play)
    assert (advice.note, advice.surely_helps) == ("Pay 3 AP to steal target Ally", True)
    assert {edit.note[4]: edit.kills for edit in advice.tried} == {"1": False, "3": False, "4": True}


def test_an_edit_that_only_helps_by_killing_the_card_is_not_offered():
    advice = priced_advice(lambda price, _: in_use(forks_worth(0), offered=0, effect=0))
    assert not advice.surely_helps
    assert "the card or its rule is hardly used" in advice_text(advice)


def test_an_edit_that_was_lucky_in_its_first_games_is_not_picked():
    def play(price, stage):
        worth = {1: 12, 3: 1, 4: 0 if stage == "heats" else 6}.get(price, 7)
        return in_use(forks_worth(worth), offered=40, effect=40)

    assert priced_advice(play).note == "Pay 3 AP to steal target Ally"


@pytest.mark.parametrize(
    ("before", "after", "rest", "helps"),
    [
        (Estimate(6, 5, 7, 50), Estimate(1, 0, 2, 50), 0, True),
        (Estimate(6, 5, 7, 50), Estimate(5, 4, 6, 50), 0, False),
        (Estimate(6, 5, 7, 50), Estimate(-5.5, -6.5, -4.5, 50), 0, False),  # as far out on the other side
        (rate(30, 30), rate(5, 6), 0.5, False),  # an interval has no width above 100%
    ],
)
def test_a_gain_must_be_greater_than_its_noise(before, after, rest, helps):
    assert Advice("Goose", "", "worth", before, after, rest, False, ()).surely_helps == helps


def test_a_harmless_rule_that_fires_every_turn_is_noted_and_not_accused(monkeypatch):
    monkeypatch.setattr("cardrules.analysis.judging.blame.OFTEN", 1)
    spy = ("Spy", "Woman", "At the start of each player's turn, look at the top card of the deck")
    report = simulate(game_with(spy), 30, bots="random")
    assert [finding.cards for finding in report.findings if finding.kind == "fires"] == [("Spy",)]
    assert "What to change first" not in report.to_html()


@pytest.mark.parametrize(
    ("kind", "note", "edits"),
    [
        ("Villain", "DL = 4. WA gain 1 point", ["DL = 3. WA gain 1 point", "DL = 4. WA gain 3 points"]),
        ("Ally", 'WA steal "Agent 7" and gain 2 AP', ['WA steal "Agent 7" and gain 3 AP']),
        ("Ally", "WA gain two AP", ["When activated, gain 3 AP"]),
        ("Ally", "Cannot be stolen", []),
    ],
)
def test_edits_change_one_number_and_keep_the_authors_words(kind, note, edits):
    (card,) = deck_of(("Card", kind, note)).cards
    found = [edited(card, number, 3) for number in numbers_in(card)]
    assert [each.note for each in found] == list(map(parse_note, edits))
    assert "two" in note or [each.text for each in found] == edits


def test_a_card_that_stalls_the_line_is_named_with_the_figures_both_ways():
    report = simulate(
        game_with(("Curfew", "Villain", "DL = 4. While OTL, no one may activate Allies"), *FAIR[:2]), 40
    )
    assert (report.findings[0].kind, accused(report)) == ("stalls", {"Curfew"})
    blame = {each["kind"]: each for each in report.to_dict()["blame"]}
    assert all(
        blame[kind]["as_printed"]["low"] > blame[kind]["without"]["high"] for kind in ("long", "stalls")
    )
    assert by_name(report)["Curfew"]["verdict"] == "disruptive"
    assert by_name(report)["Curfew"]["on_line"]["turns"]["low"] > 0
    assert "mix" not in [finding.kind for finding in report.findings]


def test_a_card_that_players_take_back_and_forth_is_named():
    report = simulate(game_with(("Idol", "Gadget", IDOL), *FAIR[:2]), 30)
    assert (report.findings[0].cards, accused(report)) == (("Idol",), {"Idol"})
    data = report.to_dict()
    assert {"long", "fires"} <= {each["kind"] for each in data["blame"]}
    (edits,) = data["advice"] + data["unmended"]
    assert {edit["note"] for edit in edits["tried"] if edit["kills"]} >= {IDOL.replace("2 AP", "4 AP")}
    assert not any("4 AP" in each["note"] for each in data["advice"])


@pytest.mark.parametrize(
    "pair",
    [
        [
            ("Lock", "Gadget", 'WA if you have a card named "Key" in your RA, gain 9 points'),
            ("Key", "Ally", ""),
        ],
        [
            ("Lock", "Gadget", "WA gain 3 points for each Fuel token you have"),
            ("Key", "Ally", "WA gain 3 Fuel tokens"),
        ],
    ],
)
def test_a_broken_pair_is_named(pair):
    report = simulate(game_with(*pair, *FAIR[:2]), 40, seed=1)
    (found,) = report.to_dict()["pairs"]
    assert set(found["cards"]) == {"Lock", "Key"} >= accused(report)
    assert found["extra"]["low"] < 9 < found["extra"]["high"]
    assert found["first"]["value"] + found["second"]["value"] < found["together"]["value"] / 3


def test_a_few_cards_can_have_the_whole_run():
    game = game_with(*FAIR)
    everything, one = (by_name(simulate(game, 20, cards=cards)) for cards in (None, "modest"))
    assert one["Modest"]["worth"]["count"] > 2 * everything["Modest"]["worth"]["count"]
    assert (one["Narrow"]["worth"], one["Narrow"]["verdict"]) == (None, "not measured")


def changes_in(report):
    return {(each["measure"], each["card"]): each for each in report.to_dict()["comparison"]["changes"]}


def test_a_changed_card_is_compared_on_the_same_deals():
    new, old = (game_with(("Prize", "Ally", f"WA gain {points} points")) for points in (12, 1))
    changes = changes_in(simulate(new, 25, against=old))
    assert changes["winning_score", None]["verdict"] == changes["worth", "Prize"]["verdict"] == "higher"
    assert changes["first_player_wins", None]["verdict"] == "too close to call"


def test_changed_copies_are_reported():
    new, old = (game_with(*[("Guard", "Enemy", "")] * copies) for copies in (3, 1))
    report = simulate(new, 2, against=old)
    copies = changes_in(report)["copies", "Guard"]
    assert (copies["before"]["value"], copies["after"]["value"], copies["verdict"]) == (1, 3, "higher")
    assert "Guard, copies +2" in report.findings[0].text


def test_house_rules_are_compared():
    report = simulate(game_with(ap=4, line=5), 12, against=game_with(line=5))
    assert changes_in(report)["turns", None]["verdict"] == "lower"
    assert report.to_dict()["comparison"]["house_rules"] == [{"name": "ap", "before": 2, "after": 4}]
    assert "(ap=2, where this has ap=4)" in report.findings[0].text


def test_equal_versions_play_the_same_games():
    report = simulate(game_with(), 5, against=game_with())
    assert {change["difference"]["high"] for change in changes_in(report).values()} == {0}
    assert "too close to call" in report.findings[0].text


@pytest.mark.parametrize("cards", [PLAIN[::-1], PLAIN[:15], [*PLAIN[1:], *FAIR]])
def test_shared_cards_are_dealt_in_the_same_order(cards):
    model, game = game_with(), Game007([deck_of(*cards)], players=2, basic=None)
    states = model.start(4), start_like(game, model, 4)
    one, other = ([*state.line[::-1], *state.position()["deck"]] for state in states)
    assert sorted(other) == sorted(game.cards)
    assert [name for name in one if name in other] == [name for name in other if name in one]
    assert states[0].turn == states[1].turn


def test_a_blank_keeps_the_type_and_the_dl_and_loses_the_rule():
    game = game_with(("Boss", "Villain", "DL = 1. WA gain 5 points"))
    names = list(game.cards)
    state = game.stage(
        {"line": [*names[6:11], "Boss"], "deck": names[11:14], "players": [{"danger": ["Thug 1"]}, {}]}
    )
    assert Blanks(game, ["Boss"]).instead_of(state, Survey(state).line[-1]).apply("activate").scores == (1, 0)
    assert state.apply("activate").scores == (6, 0)


def test_each_seat_can_have_its_own_bot():
    report = simulate(game_with(), 25, bots=["random", "greedy"])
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
        ({"games": "5"}, "games is a whole number"),
        ({"executor": 4}, "executor is a concurrent.futures executor"),
        ({"progress": "yes"}, "progress is True, False or a function"),
        ({"stop": True}, "stop is a function"),
        ({"cards": [1]}, "cards is a list of names"),
        ({"cards": "Casin0"}, "Casino"),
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
