import asyncio
import threading
from pathlib import Path

from cardrules import CardRulesError, Game007, Record, loads
from cardrules.bots import make_bot
from cardrules.records import read_record
from cardrules.terminal.sitting import Sitting
from tests.mission.test_mechanics import SECRET_BID, at_pawn, tokens
from tests.play.tables import (
    LINE,
    at_table,
    from_options,
    in_a_loop,
    move_with,
    press,
    shown,
    staged,
    until,
    words_shown,
)

LOUD = "[b]Loud[/] [@click=app.quit]x"


@in_a_loop
async def test_a_whole_game_against_a_bot_ends_with_its_result_and_a_record():
    sitting, me = Sitting(Record.from_seed(Game007([], 2), 1), ["human", "greedy"], 0), make_bot("greedy")
    async with at_table(sitting) as pilot:
        table = pilot.app.screen
        while True:
            await until(pilot, lambda: not sitting.bot_to_act)
            if sitting.state.outcome:
                break
            wanted = me.choose(sitting.view).text
            keys = [move.key for move in table.moves if move.text == wanted]
            await move_with(pilot, keys, lambda: sitting.state)
        assert "The game is over: the deck is empty." in await shown(pilot)
        await press(pilot, "right", "enter", "enter")
    record = read_record("007-record.json")
    assert record.last_state() == sitting.state
    assert {seat for seat, _ in record.actions} == {0, 1}


@in_a_loop
async def test_bots_play_a_whole_game_with_nobody_at_the_table():
    sitting = Sitting(Record.from_seed(Game007([], 2), 2), ["greedy", "random"], 0)
    async with at_table(sitting, (120, 40)) as pilot:
        await until(pilot, lambda: not pilot.app.screen_stack[0].is_active)
        assert sitting.state.outcome
        assert "Minor victory" in await shown(pilot)


@in_a_loop
async def test_the_table_fits_80_by_24(deck):
    players = [{"ready": ["Lever"]}, {"danger": ["Guard"]}]
    line = [name if name not in ("Lever", "Guard") else "Crate" for name in LINE]
    async with at_table(staged(deck, line=line, players=players)) as pilot:
        screen = await shown(pilot)
        for words in ("Your turn", "2 AP", "Deck 12", " 1 Jaws of Life", "►10 Crate", "Villain DL 2"):
            assert words in screen
        for words in ("Ready 1: Lever", "Danger 1: Guard", "End the turn", "✗ Use Lever", "Log", "q Quit"):
            assert words in screen
        await press(pilot, "1")
        assert "Lever has nothing to act on" in await shown(pilot)


@in_a_loop
async def test_enter_alone_walks_activates_and_ends_the_turn(deck):
    sitting = staged(deck, ("human", "human"))
    async with at_table(sitting) as pilot:
        await press(pilot, "up", "enter", "enter", "enter")
        assert [text for _, text in sitting.record.actions] == ["move toward deck", "activate", "end turn"]
        assert "Seat 1: your move" in await shown(pilot)


@in_a_loop
async def test_a_card_says_what_it_does_and_why_it_is_out_of_reach(deck):
    sitting = staged(deck, pawn=4)
    async with at_table(sitting) as pilot:
        await press(pilot, "a")
        assert "Guard costs 1 card from your Ready Area" in await words_shown(pilot, "#hint")
        await press(pilot, "up")
        card = await words_shown(pilot, "#card")
        assert "scores its DL in your Mission Pile" in card
        assert "Boss costs 2 cards from your Danger Pile, and you can pay 0" in card
        assert not sitting.record.actions


@in_a_loop
async def test_the_mouse_reads_with_one_click_and_plays_with_the_next(deck):
    sitting = staged(deck, pawn=6, players=[{}, {"ready": ["Hidden Rival"]}], deck=["Crate"] * 5)
    async with at_table(sitting) as pilot:
        await pilot.click("#players", offset=(12, 4))
        assert "Hidden Rival" in await words_shown(pilot, "#card")
        await pilot.click("#line", offset=(8, 5))
        assert "Moves the Pawn to any card" in await words_shown(pilot, "#card")
        assert not sitting.record.actions
        await pilot.click("#line", offset=(8, 5))
        await pilot.pause()
        await pilot.click("#moves", offset=(8, 0))
        assert "Hideout: Move the Pawn" in await shown(pilot)
        await pilot.click("#moves", offset=(8, 2))
        await pilot.pause()
        assert [text for _, text in sitting.record.actions] == ["move toward deck", "activate", "slot 3"]


@in_a_loop
async def test_a_peek_in_hot_seat_is_shown_only_to_its_player(deck):
    async with at_table(staged(deck, ("human", "human"), pawn=7)) as pilot:

        async def is_on_show():
            screens = [await shown(pilot)]
            for key in "lc":
                await press(pilot, key)
                screens.append(await shown(pilot))
                await press(pilot, "escape")
            return {"Hidden Rival" in screen for screen in screens}

        await press(pilot, "a")
        assert await is_on_show() == {False}
        await press(pilot, "p")
        assert await is_on_show() == {True}
        await press(pilot, "e", "p")
        assert await is_on_show() == {False}
        await press(pilot, "e", "p")
        assert "2. Hidden Rival" in await shown(pilot)


@in_a_loop
async def test_answers_that_name_hidden_cards_wait_until_the_others_look_away(deck):
    sitting = staged(deck, ("human", "human"), pawn=8)
    async with at_table(sitting) as pilot:
        await press(pilot, "a", "1")
        assert "Hidden" not in await shown(pilot)
        await press(pilot, "enter")
        assert "Hidden Rival (deck)" in await shown(pilot)
        await press(pilot, "down", "enter")
        assert sitting.state.areas(0).ready == ("Hidden Rival",)


@in_a_loop
async def test_names_are_never_markup_and_a_table_only_card_says_so(deck):
    async with at_table(staged(deck, line=[*LINE[:8], "Dare", LOUD]), (140, 40)) as pilot:
        assert "[/oops] $accent" in await shown(pilot)
        await press(pilot, "a")
        for panel in ("#players", "#log"):
            assert LOUD in await words_shown(pilot, panel)
        assert "Sing the theme tune Table-only" in await words_shown(pilot, "#card")
        await press(pilot, "c")
        assert (await shown(pilot)).count(LOUD) == 2


@in_a_loop
async def test_the_screen_answers_while_a_bot_thinks_and_undo_drops_its_move(deck, monkeypatch):
    sitting, thinking, done = staged(deck), threading.Event(), threading.Event()

    def think():
        thinking.set()
        done.wait(300)
        return "activate"

    monkeypatch.setattr(sitting, "bot_move", lambda: think)
    async with at_table(sitting) as pilot:
        try:
            await press(pilot, "e")
            await until(pilot, thinking.is_set)
            await press(pilot, "a", "up", "up")
            assert "Dossier" in await words_shown(pilot, "#card")
            await press(pilot, "u")
        finally:
            done.set()
        await until(pilot, lambda: not pilot.app.workers)
        assert sitting.state == sitting.record.start


@in_a_loop
async def test_a_bot_that_cannot_move_says_so_and_the_game_is_kept(deck, monkeypatch):
    def think():
        raise CardRulesError("No deal fits")

    sitting = staged(deck)
    monkeypatch.setattr(sitting, "bot_move", lambda: think)
    async with at_table(sitting) as pilot:
        await press(pilot, "e")
        await until(pilot, lambda: not pilot.app.workers)
        assert "The bot cannot move: No deal fits" in await shown(pilot)
        await press(pilot, "u")
        assert "Your move" in await shown(pilot)


@in_a_loop
async def test_keys_typed_faster_than_a_dialog_opens_do_no_harm(deck):
    async with at_table(staged(deck)) as pilot:
        for key in ("c", "l", "question_mark", "ctrl+s"):
            pilot.app.simulate_key(key)
            while len(pilot.app.screen_stack) == 1:
                await asyncio.sleep(0)
            pilot.app.pop_screen()
            await pilot.pause()
        assert "Your move" in await shown(pilot)


@in_a_loop
async def test_a_save_in_mid_question_resumes_and_replaces_no_file_unasked(deck):
    Path("mine").write_text("precious")
    sitting = staged(deck, pawn=5)
    async with at_table(sitting) as pilot:
        await press(pilot, "a", "ctrl+s", *"a/b", "enter")
        assert "Cannot write a/b" in await shown(pilot)
        await press(pilot, "escape", "q", "enter", *"mine", "enter")
        assert "already exists" in await shown(pilot)
        assert Path("mine").read_text() == "precious"
        await pilot.press("enter")
    assert loads(Path("mine").read_text()) == sitting.state
    async with at_table(from_options("--resume", "mine")) as pilot:
        assert "Hideout: Move the Pawn" in await shown(pilot)


@in_a_loop
async def test_no_color_leaves_no_colour_and_keeps_the_cursor(deck, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_table(staged(deck)) as pilot:
        await pilot.pause()
        segments = [each for strip in pilot.app.screen._compositor.render_strips() for each in strip]
        colours = {c for each in segments if each.style for c in (each.style.color, each.style.bgcolor) if c}
        assert all(colour.is_default for colour in colours)
        assert "►10 Crate" in "".join(each.text for each in segments if each.style and each.style.underline)


@in_a_loop
async def test_counters_and_tokens_are_drawn_and_a_digit_bids():
    marks = [*tokens(3, 0), {"mark": "counters", "detail": "fuse", "card": "Ally 0", "value": 2}]
    sitting = Sitting(Record.from_state(at_pawn(SECRET_BID, marks=marks)), ["human", "greedy"], 0)
    async with at_table(sitting, (120, 40)) as pilot:
        assert "Ally 0 [2 fuse counters]" in await shown(pilot)
        assert "Tokens: 3 favor tokens" in await shown(pilot)
        await press(pilot, "a", "2")
        assert "Tokens: 1 favor token" in await shown(pilot)


@in_a_loop
async def test_house_rules_are_told_and_a_long_line_scrolls_with_the_pawn():
    sitting = from_options(
        "--house-rule", "line=30", "--house-rule", "ap=25", "--seats", "human,human", "--seed", 1
    )
    async with at_table(sitting) as pilot:
        assert "►30 " in await shown(pilot)
        assert "No cards" in await shown(pilot)
        await press(pilot, *"w" * 15)
        assert "►15 " in await shown(pilot)
        await press(pilot, "question_mark")
        rules = await shown(pilot)
        assert "a Line of 30 cards and one Pawn. A turn has 25 Action Points" in rules
        assert "House rules: a Line of 30 cards; 25 AP a turn." in rules
