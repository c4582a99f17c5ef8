from cardrules import JamesBond, Match, Record
from cardrules.bots import PileBot
from cardrules.terminal.pile_screen import HAND_KEYS, MIDDLE_KEYS
from cardrules.terminal.race import BLINK, Race
from tests.play.tables import at_table, from_options, in_a_loop, move_with, press, shown


def keys_for(action, view):
    if action.kind == "swap":
        return HAND_KEYS[view.hand.index(action.give)], MIDDLE_KEYS[view.middle.index(action.take)]
    return ("space",) if action.kind == "call" else (str(action.pile or view.holding[0]),)


@in_a_loop
async def test_a_whole_match_with_one_round_won_and_one_lost():
    race, me = from_options("james-bond", "--players", 4, "--best-of", 2, "--seed", 127), PileBot()
    async with at_table(race) as pilot:
        table = pilot.app.screen
        while race.state.actors:
            if all(race.seen_at(place) == card for place, card in enumerate(race.view.middle)):
                await move_with(pilot, keys_for(me.choose(race.view), race.view), lambda: race.state)
            table.tick(0.5)
        assert "You win round 1." in await shown(pilot)
        assert {seat for seat, _ in race.record.actions} == {0, 1, 2, 3}
        assert Record.loads(race.record.dumps()).last_state() == race.state
        await press(pilot, "enter")
        again = PileBot()
        assert "Round 2, best of 2 │ You: 1  Bot 1: 0" in await shown(pilot)
        while race.view.unfinished and race.state.actors:  # sort the piles again, but never call
            action = again.choose(race.view)
            if action.kind == "swap":
                race.swap(action.give, action.take)
            else:
                race.turn_to(action.pile or race.view.holding[0])
            race.advance(0.5)
        table.tick(10_000)
        assert "share the match!" in await shown(pilot)
        await pilot.press("enter")
    assert race.match.tally[0] == 1
    assert sum(race.match.tally) == 2


@in_a_loop
async def test_the_mouse_swaps_a_false_call_is_harmless_and_a_pause_stops_the_bots():
    race = from_options("james-bond", "--seed", 1)
    async with at_table(race) as pilot:
        table = pilot.app.screen
        await pilot.click("#pile-6")
        give, take = race.view.hand[1], race.view.middle[2]
        for tile in ("#middle-2", "#hand-1", "#call"):
            await pilot.click(tile)
        assert (race.view.hand[1], race.view.middle[2]) == (take, give)
        assert "Too soon: you have 6 piles to finish." in await shown(pilot)
        await press(pilot, "plus", "p")
        before = race.state
        table.tick(100)
        assert race.state is before
        assert race.reaction == 2
        assert "Middle" not in await shown(pilot)


@in_a_loop
async def test_the_slower_player_loses_nothing():
    race = from_options("james-bond", "--seed", 1)
    async with at_table(race) as pilot:
        await press(pilot, "1", "a")
        hand, middle = race.view.hand, race.view.middle
        while race.view.middle == middle:
            pilot.app.screen.tick(0.05)
        place = next(n for n in range(4) if race.view.middle[n] != middle[n])
        await press(pilot, MIDDLE_KEYS[place])
        assert "Too slow" in await shown(pilot)
        assert race.view.hand == hand
        pilot.app.screen.tick(BLINK)
        await press(pilot, MIDDLE_KEYS[place])
        assert race.view.hand != hand


@in_a_loop
async def test_the_clock_runs_by_itself():
    race = from_options("james-bond", "--seed", 1, "--speed", 0.05)
    async with at_table(race, stop_clock=False) as pilot:
        while not race.log:
            await pilot.pause(0.01)
        assert race.log[0].seat == 1
        assert not race.log[0].cards


def test_bots_move_at_the_speed_asked_for():
    for reaction in (1, 4):
        race = Race(Match(JamesBond(2), seed=0), reaction)
        race.advance(20 * reaction)
        assert 17 <= len(race.record.actions) <= 23
