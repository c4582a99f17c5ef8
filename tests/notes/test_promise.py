"""Every word of a note is played, or its author is told."""

import pytest

from cardrules import CardType, explain, parse_note
from cardrules.notes import Glossary, check_note, read_note
from cardrules.notes.syntax.parser import Effort

S, A, W, E, P = CardType.SPECIAL, CardType.ALLY, CardType.WOMAN, CardType.ENEMY, CardType.PLOT
L = CardType.LOCATION


def codes(text, card_type=S, glossary=None, name=None):
    return [problem.code for problem in check_note(text, card_type, glossary, name).problems]


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "WA gain 2 AP\nIf you have a Car, steal a Gadget",
            "WA gain 2 AP. If you have a Car, steal a Gadget",
        ),
        (
            "WA gain 2 AP\nwhile OTL, Traps cost 2 AP to activate",
            "WA gain 2 AP. While OTL, Traps cost 2 AP to activate",
        ),
        ("WA put a Trap OTL\ninto your DP", "WA put a Trap OTL into your DP"),
        ("While in your RA\nGet +1 AP", "While in your RA get +1 AP"),
        ("WA gain 1 AP\nfor each Ally\nin your RA", "WA gain 1 AP for each Ally in your RA"),
        (
            "WA if you have a Car, gain 1 AP\nand steal a Gadget",
            "WA if you have a Car, gain 1 AP and steal a Gadget",
        ),
        ("WA if you have just 2 Traps, gain 1 AP", "WA if you have exactly 2 Traps, gain 1 AP"),
        ("WA nothing happens, then steal a Gadget", "WA steal a Gadget"),
        ("WA discard all Allies and all Traps OTL", "WA discard all Allies and Traps OTL"),
        ("When an opponent defeats a Plot, gain 1 point", "When an opponent activates a Plot, gain 1 point"),
        (
            "WA discard your Ally and Gadget, or lose 2 points",
            "WA choose one: [discard your Ally, then discard your Gadget] or lose 2 points",
        ),
        ("WA steal a Gadget (then steal a Gadget)", "WA steal a Gadget, then steal a Gadget"),
        (
            "WA gain 1 AP and 1 point. If you have an Ally, gain 2 AP instead",
            "WA gain 1 point. If you have an Ally, gain 2 AP. Otherwise gain 1 AP",
        ),
        ("WA steal a Gadget. Then do it again", "WA steal a Gadget twice"),
        ("WA move the Pawn to slot 1 or slot 10", "WA move the Pawn to the card in slot 1 or in slot 10"),
        ("Steal 1 card: opponent SP → your SP", "Steal a card from an opponent's SP"),
        (
            "WA an opponent mills a card. (They discard the top card of the deck.)",
            "WA an opponent mills a card",
        ),
        (
            "WA [gain 1 AP and gain 1 point] or end your turn",
            "WA choose one: [gain 1 AP, then gain 1 point] or end your turn",
        ),
        ("WA roll a die. On a roll of 1 to 3, gain 1 AP", "WA roll a die. On a 1-3, gain 1 AP"),
        (
            "WA lose 1 AP, and gain 2 points, then go again",
            "WA lose 1 AP, gain 2 points and take an extra turn",
        ),
        ("WA lose 1 AP and 1 point", "WA lose 1 AP and lose 1 point"),
        (
            "WA reveal the top 3 cards and split them into 2 piles. Choose a pile and discard it",
            "WA reveal the top 3 cards and split them into 2 piles. Choose a pile and discard them",
        ),
        ("Opponent don't can move the pawn next turn", "Opponent cannot move the Pawn next turn"),
        ("You gain 1 VP. Everyone else loses 1 VP", "WA gain 1 point. Each opponent loses 1 point"),
        ("Enters Line: steal a Gadget", "When this card enters the Line, steal a Gadget"),
        ("WA sacrifice an Ally", "WA discard an Ally from your RA"),
        ("Femme Fatale (When activated, put it into your DP or SP.)", "Femme Fatale"),
        ("WA gain 1 AP for every 2 Traps OTL (round down)", "WA gain 1 AP for every 2 Traps OTL"),
        ("WA reverse the Line. The Pawn does not move.", "WA reverse the Line"),
        (
            "Whenever you activate a Trap, gain 1 AP. This ability triggers only once each turn",
            "Once per turn, whenever you activate a Trap, gain 1 AP",
        ),
    ],
)
def test_a_note_with_one_sensible_reading_is_played(text, plain):
    reading = check_note(text)
    assert (reading.note, reading.problems) == (parse_note(plain), ())


@pytest.mark.parametrize(
    ("text", "card_type", "rival"),
    [
        ("WA destroy an Ally", S, "WA discard an Ally in any RA"),
        ("WA choose 3 Traps OTL and discard it", S, "WA discard 3 Traps OTL"),
        ("WA choose an Enemy OTL. Put her into your DP", E, "WA put an Enemy OTL into your DP"),
        ("WA put him into your DP", S, "WA put this card into your DP"),
        (
            "DL = 2. +2 points for each Plot in your MP",
            P,
            "DL = 2. Worth 2 extra points for each Plot in your MP",
        ),
        ("+1 AP", A, "While in your RA, +1 AP"),
        ("WA gain 1 AP for each Trap", S, "WA gain 1 AP for each Trap in your DP"),
        (
            "While in your RA, opponents cannot take Women",
            A,
            "While in your RA, opponents cannot activate Women",
        ),
        ("Requires 1 Ally to activate", E, "To activate, you must discard an Ally"),
        (
            "WA gain 1 AP and steal a Gadget if you have a Car",
            S,
            "WA if you have a Car, gain 1 AP and steal a Gadget",
        ),
        (
            "Once per turn you may activate the End card",
            A,
            "Once per turn you may pay 1 AP to activate the End card",
        ),
        ("WA gain 1 AP and 1 point, or steal a Gadget", S, "WA [gain 1 AP and 1 point] or steal a Gadget"),
        ("Each opponent: discard an Ally, -1 point", S, "Each opponent discards an Ally and loses 1 point"),
        (
            "All players discard an Ally, then gain 1 point",
            S,
            "Each player discards an Ally and gains 1 point",
        ),
        ("An opponent chooses a Gadget. Steal it", S, "An opponent chooses a Gadget in their RA. Steal it"),
        (
            "DL = 5. DL -1 for each Ally you have (min 2)",
            P,
            "DL = 5. Costs 1 less card for each Ally you have (min 2)",
        ),
        (
            "WA lose 1 point unless you pay 1 AP and skip a turn",
            S,
            "WA lose 1 point unless you pay 1 AP. Skip a turn",
        ),
        ("Needs 2 RA cards to activate", E, "To activate, you must discard 2 cards from your RA"),
        ("WA mill 2. Take any Ally", S, "WA mill 2. Take any Ally among them"),
        (
            "Discard this when an opponent activates a Plot to gain 1 point",
            A,
            "When an opponent activates a Plot, you may discard this to gain 1 point",
        ),
        ("Until she is in your RA, Traps cost 0 AP", W, "While she is in your RA, Traps cost 0 AP"),
        ("Pay 2 AP to discard this", E, "While OTL, pay 2 AP to discard this"),
        ("WA attach this to an Ally", A, "WA attach this to an Ally in your RA"),
        ("WA if you have a single Trap, gain 1 AP", S, "WA if you have exactly 1 Trap, gain 1 AP"),
        (
            "WA put a Trap OTL under this. Discard this to put that card into your DP",
            A,
            "WA put a Trap OTL under this. Discard this to put all cards under this card into your DP",
        ),
        ("WA look at the top 2 cards face up. Keep 1", S, "WA reveal the top 2 cards. Keep 1"),
        ("WA if you have 2 Women, gain 1 AP", S, "WA if you have 2 Women in your SP, gain 1 AP"),
        ("WA gain 1 AP for each Woman you have", S, "WA gain 1 AP for each Woman in your SP"),
        (
            "WA the player with the most Women gains 1 VP",
            S,
            "WA the player with the most Women in their SP gains 1 VP",
        ),
        ("Gain 1 point next turn", S, "WA at the start of your next turn, gain 1 point"),
        ("Gain 2 AP and 1 point this turn", S, "WA gain 2 AP and gain 1 point"),
        ("WA if you don't have no Ally, gain 1 AP", S, "WA if you have no Ally, gain 1 AP"),
        ("Immune to Gadgets", E, "Gadgets cannot be used to activate this card"),
        (
            "While OTL, if an Ally would be discarded, exile it instead",
            E,
            "While OTL, if an Ally in any player's areas would be discarded, exile it instead",
        ),
        ("WA end your turn (lose all AP)", S, "WA end your turn"),
        (
            "Once per turn, gain 1 AP, but discard this when you activate a Trap",
            A,
            "Once per turn, gain 1 AP. Whenever you activate a Trap, discard this",
        ),
        ("WA discard all Gadgets in any RA", S, "WA discard all Gadgets in every RA"),
        ("WA gets 2 Fuel tokens", A, "WA put 2 fuel counters on this card"),
        (
            "WA if there is a Trap OTL, steal an Ally. If there isn't one, gain 1 point",
            S,
            "WA if there is a Trap OTL, steal an Ally. Otherwise gain 1 point",
        ),
        ("WA move the Pawn 1 or 2 spaces", S, "WA move the Pawn 1 card or move the Pawn 2 cards"),
        ("Discard to jump to the End of the Line", A, "Discard to move the Pawn to the End card"),
        ("WA draw 2, discard 1", S, "WA draw 2, discard 1. Keep the rest"),
        ("Discard this card and gain 2 AP", A, "Discard this card to gain 2 AP"),
        ("When seduced, gain 1 point", A, "When this card goes to your SP, gain 1 point"),
        ("WA gain 1 AP. Betrayal: gain 2 points", A, "WA gain 1 AP, then gain 2 points"),
        (
            "WA give a Gadget to the next player. Steal a card from that player's DP",
            S,
            "WA give a Gadget to the next player. Steal a card from the next player's DP",
        ),
        ("WA discard a Trap on both sides of the Pawn", S, "WA discard all Traps next to the Pawn"),
        ("WA take away a Trap OTL", S, "WA discard a Trap OTL"),
        ("WA take away 2 points", S, "WA an opponent loses 2 points"),
    ],
)
def test_a_guess_is_a_warning_that_offers_the_rival(text, card_type, rival):
    (problem,) = (each for each in check_note(text, card_type).problems if each.code == "note-ambiguous")
    assert (problem.severity, problem.code) == ("warning", "note-ambiguous")
    assert parse_note(problem.suggestions[0]) == parse_note(rival)
    first, *others = (codes(suggestion, card_type) for suggestion in problem.suggestions)
    # The reading that was taken may itself be odd, as choosing a card and then discarding this one is.
    assert first == [] and all(each in ([], ["rule-unclear"]) for each in others)


@pytest.mark.parametrize(
    ("text", "card_type"),
    [
        ("WA discard target Enemy Agent", S),
        ("WA put a Gadget IYRA", S),
        ("When you activate a Villain, put her in your SP", W),
        ("WA discard one of your own Gadgets", S),
        ("Discard 2 cards from your RA to put it into your MP", A),
    ],
)
def test_a_default_of_the_game_is_no_guess(text, card_type):
    assert codes(text, card_type) == []


@pytest.mark.parametrize(
    "text",
    [
        "WA gain 1 AP for each Trap OTL (mx 2)",
        "WA steal a Gadget. Give it back at dawn",
        "WA gain 2 AP. Lasts forever",
        "WA gain 2 AP. Cumulative",
        "WA each opponent loses 1 point. Players with a Gadget are safe",
        "Discard to gain 1 AP. You may use this on any player's turn",
        "When you play this, destroy a Ga",
        "Delay 2: steal a Gadget",
        "Nobody can steal her from you, she is hiding",
        "Shots: 3. WA gain 2 AP",
        "WA gain 2 AP. Skip Next Refill",
        "WA steal an Ally. No Women",
        "WA steal a Gadget. The opposition chooses",
        "If someone robs you, rob them back",
        "Worthless against Dragons and Traps",
        "WA choose an Ally in your RA. Put a Gadget OTL under it",
        "WA each player must bid any number of cards from their RA",
        "WA gain 2 AP. The loser buys lunch",
        "Ambush: steal a Gadget",
        "WA gain 2 AP. Sing for every card",
        "WA move the Pawn to any Trap. The Pawn stays put",
        "Pay: Action x2",
        "Weakness: Action",
        "Weak to Actions",
        "Allies won't help you here",
        "Replaced: gain 2 points",
        "Sacrifice Old Ben: move the Pawn to any Trap",
    ],
)
def test_what_may_be_a_rule_is_never_taken_for_flavor(text):
    reading = check_note(text, S)
    assert {problem.code for problem in reading.problems} - {"flavor-in-notes"}
    assert reading.rule_text is None


@pytest.mark.parametrize(
    "flavor",
    ["Steals the show", "Tourist Trap", "Number 9", "Cheats at cards", "A rival's pistol", "Sorry, folks"],
)
def test_plain_prose_beside_a_rule_stays_flavor(flavor):
    assert codes(f"{flavor}. WA gain 1 AP") == ["flavor-in-notes"]


@pytest.mark.parametrize(
    "name",
    ["The End", "Target", "Trap", "Top", "Any", "First", "Scry", "Mission Line", "Own", "Target Enemy"],
)
@pytest.mark.parametrize(
    "text",
    [
        "WA discard the End card",
        "WA discard target card on the Mission Line",
        "WA scry 2",
        "WA put a Trap OTL into your own DP",
        "WA discard the top card of the deck",
        "WA discard any card OTL",
        "WA discard the first card OTL",
    ],
)
def test_other_names_and_tags_change_nothing(name, text):
    assert read_note(text, Glossary([name], [name.lower()]), name).note == parse_note(text)


def test_a_name_made_of_the_languages_words_can_still_be_named():
    glossary = Glossary(["Top Agent", "Counter"])
    assert read_note("WA discard Top Agent OTL", glossary).note == parse_note('WA discard "Top Agent" OTL')
    assert read_note("WA put Counter OTL IYRA", glossary).note == parse_note('WA put "Counter" OTL IYRA')


def test_a_short_name_must_fit_only_one_card():
    text = "WA put Vance OTL IYRA"
    assert read_note(text, Glossary(["Major Vance"])).note == parse_note('WA put "Major Vance" OTL IYRA')
    assert codes(text, glossary=Glossary(["Major Vance", "Lady Vance"])) == ["unknown-card"]
    assert read_note("Discard the pen to gain 1 AP", None, "Boom Pen").note == parse_note(
        "Discard to gain 1 AP"
    )


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (
            "Once per turn, roll a die. On a 4-6, gain 1 AP. On a 1, discard this card",
            "Once per turn, you may roll a die. On a roll of 4 to 6, gain 1 AP. "
            "On a roll of 1, discard this card.",
        ),
        (
            "WA take a Gadget from the discard",
            "When activated, put a Gadget from the discard into your Ready Area.",
        ),
        (
            "WA draw a card and keep it",
            "When activated, reveal the top card of the deck, then put it into your area for its type.",
        ),
        (
            "WA if a Trap is in any DP, gain 1 AP",
            "When activated, if there is a Trap in any Danger Pile, gain 1 AP.",
        ),
        (
            "WA each opponent flips a coin. On heads, he loses 1 point",
            "When activated, each opponent must flip a coin; on heads, lose 1 point.",
        ),
    ],
)
def test_a_reading_is_good_english(text, reading):
    assert explain(parse_note(text)) == (reading,)


def test_a_long_choice_is_not_refused_for_our_own_wording():
    options = [
        "gain 1 AP for each Ally in your RA (max 3)",
        "move the Pawn to any Trap",
        "swap any 2 cards OTL",
    ]
    options += [
        "steal a Gadget from an opponent's RA",
        "put a Woman in the discard IYRA",
        "discard a Trap OTL",
    ]
    (rule,) = parse_note(f"WA choose one: {', or '.join(options)}").rules
    assert len(rule.effect.options) == 6


def test_a_name_made_of_the_languages_words_picks_no_card():
    text = "WA discard Target Enemy"
    assert read_note(text, Glossary(["Target Enemy"])).note == parse_note(text.lower())


def test_a_huge_number_of_turns_is_refused():
    assert "number-too-big" in codes("WA take 99999999999 extra turns")


def test_a_trigger_that_looks_where_no_such_card_lies_is_flagged():
    assert codes("Whenever a Special is discarded, gain 1 point", A) == ["rule-never-applies"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("WA an opponent gives you an Ally, or a Gadget if they have no Allies", "note-ambiguous"),
        ("WA take the next card", "note-ambiguous"),
        (
            "WA gain 1 point and gain 1 AP per Ally OTL. If you have a Car, gain 2 points instead",
            "note-ambiguous",
        ),
        ("WA each player rolls a die. The lowest roller loses 1 point", "note-wording"),
        ("WA take a Gadget within 2 of the Pawn or the End", "note-ambiguous"),
        (
            "Whenever you activate a Trap, put a counter on it. At 3 counters, discard this",
            "rule-unclear",
        ),
        ("WA an opponent gains 1 VP. Everyone else loses 1 VP", "note-ambiguous"),
        ("WA choose an opponent. Each other player loses 1 point", "note-ambiguous"),
        ("WA the player with the most Allies gains 2 VP and all other players lose 1 VP", "note-ambiguous"),
        ("Whenever an opponent activates a Plot, everyone else gains 1 point", "note-ambiguous"),
        ("WA gain 1 AP and/or gain 1 point", "note-ambiguous"),
        ("Unique. +1 AP/turn", "maybe-a-rule"),
        ("WA steal an Ally. No peeking!", "maybe-a-rule"),
    ],
)
def test_a_reading_that_its_author_may_not_expect_is_flagged(text, code):
    assert codes(text, A) == [code]


@pytest.mark.parametrize(
    ("card_type", "rule", "more"),
    [
        (S, "WA gain 2 AP", "You must discard a Gadget"),
        (S, "WA gain 2 AP", "You must pay 3 points"),
        (S, "WA take a Villain from the Line", "You still pay its costs"),
        (S, "WA move the Pawn to any Trap", "You pay 1 AP"),
        (S, "WA steal a Gadget", "This costs no AP"),
        (S, "WA discard an Enemy OTL", "You keep it"),
        (S, "WA lose 3 points", "Never below 0"),
        (S, "WA steal a Gadget", "Any remaining AP are lost"),
        (S, "WA each opponent discards a card from their RA", "You too"),
        (S, "WA each player discards a card from their RA", "Not you"),
        (S, "WA discard a Gadget from your RA and gain 3 points", "If you cannot, nothing happens"),
        (S, "WA discard a Gadget from your RA and gain 3 points", "If you have no Gadgets, nothing happens"),
        (S, "WA gain 1 AP for every 2 Gadgets you have, rounded up", "Round down"),
        (S, "WA gain 1 AP", "The pawn does not move"),
        (E, "Must discard a Gadget to activate", "Gadgets do not count"),
        (P, "DL = 5. Costs 2 less", "Still scores 3"),
        (A, "Enemies cost 1 extra AP", "This applies to all players"),
        (A, "Cannot be stolen", "It can still be stolen"),
        (A, "Whenever an opponent activates a Special, gain 1 point", "Its effect is not resolved"),
    ],
)
def test_a_sentence_that_adds_to_the_rule_is_no_reminder(card_type, rule, more):
    reading = check_note(f"{rule}. {more}", card_type, effort=Effort(0))
    is_told = any(problem.code != "flavor-in-notes" for problem in reading.problems)
    assert is_told or reading.note != parse_note(rule)


@pytest.mark.parametrize(
    ("card_type", "rule", "reminder"),
    [
        (A, "Enemies cost 0 AP", "You still discard a card"),
        (S, "WA each player discards a card from their RA", "You too"),
        (S, "WA steal a Gadget", "If you cannot, nothing happens"),
        (S, "WA gain 2 AP", "Any remaining AP are lost"),
        (E, "Must discard a Gadget to activate", "Allies do not count"),
        (P, "DL = 5. Costs 2 less", "Still scores 5"),
        (A, "Cannot be stolen", "It can still be discarded"),
    ],
)
def test_a_reminder_that_agrees_is_let_be(card_type, rule, reminder):
    reading = check_note(f"{rule}. {reminder}", card_type)
    assert (reading.note, reading.problems) == (parse_note(rule), ())


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (
            "Pay 1 AP to gain 1 point. Pay 2 AP to gain 3 points",
            "On your turn, pay 1 AP to gain 1 point. On your turn, pay 2 AP to gain 3 points",
        ),
        (
            "Pay 1 AP: gain 1 point. Activate only if you have a Vehicle",
            "On your turn, if you have a Vehicle, you may pay 1 AP to gain 1 point",
        ),
        (
            "WA discard a card from your RA. If you discarded a Gadget this way, gain 2 points",
            "WA discard a card from your RA. If it is a Gadget, gain 2 points",
        ),
        (
            "WA roll off with an opponent. The winner gains 2 points and 1 AP next turn",
            "WA roll off with an opponent. The winner must [gain 2 points, then gain 1 AP next turn]",
        ),
        (
            "WA gain 3 Favor tokens. At 5 Favor tokens, you win",
            "WA gain 3 Favor tokens. As soon as you have 5 Favor tokens, you win",
        ),
        (
            "Starts with 3 counters. At 0 counters, remove this card from the game",
            "Starts with 3 counters. When the last is removed, remove this card from the game",
        ),
        ("Counts x3 in DP (Villains only)", "While in your DP, worth 3 cards when activating a Villain"),
        (
            "WA gain 2 AP or gain 1 point. If you have a Woman, choose both",
            "WA if you have a Woman, gain 2 AP and gain 1 point. Otherwise gain 2 AP or gain 1 point",
        ),
        (
            "WA each player may bid any number of Favor tokens. The winner pays their bid",
            "WA each player may bid any number of Favor tokens. The winner loses that many Favor tokens",
        ),
        (
            "Reveal 3. Discard one of them. If you discarded a Trap this way, gain 1 AP",
            "Reveal 3. Discard one of them. If it is a Trap, gain 1 AP",
        ),
        (
            "Pay 1 AP to steal a Gadget. Pay 1 more AP to steal an Ally",
            "Pay 1 AP to steal a Gadget. Then you may pay 1 AP to steal an Ally",
        ),
        (
            "WA the player with the most Allies gains 3 points. In a tie, nobody gains points for it",
            "WA the player with the most Allies gains 3 points (ties: no effect)",
        ),
        (
            "WA look at the top 3 cards. Put 1 in your DP and the rest on the bottom",
            "WA look at the top 3 cards. Put one of them into your DP. Put the rest on the bottom",
        ),
        (
            "WA the player with the most Allies discards one",
            "WA the player with the most Allies discards an Ally",
        ),
        (
            "Choose one — gain 1 AP; or discard an Enemy OTL. Then end your turn",
            "[gain 1 AP or discard an Enemy OTL], then end your turn",
        ),
        (
            "Discard this card to steal a Gadget. This costs 1 AP",
            "Pay 1 AP and discard this card to steal a Gadget",
        ),
        (
            "WA reveal the top card of the deck. You may repeat this any number of times. Discard them",
            "WA reveal cards until you choose to stop. Discard them",
        ),
        (
            "WA exile an Enemy OTL. You may activate it later",
            "WA set aside an Enemy OTL. You may activate it later",
        ),
        ("When spent: +1 AP", "When this card is discarded to activate a card, gain 1 AP"),
        (
            "WA each opponent discards 1 Woman (SP -> discard)",
            "WA each opponent must discard a Woman from their SP",
        ),
        (
            "To activate this card, you must pay 2 AP and discard an Ally",
            "Costs 2 AP to activate. To activate, you must discard an Ally",
        ),
        (
            "WA gain 3 AP. If you have a Vehicle, gain 1 instead",
            "WA gain 3 AP. If you have a Vehicle, gain 1 AP instead",
        ),
        ("WA for each Trap in your DP, take away 1 point", "WA lose 1 point for each Trap in your DP"),
        ("This guy takes one more card to defeat", "This card costs 1 extra card"),
        (
            "WA you may discard an Ally from your RA. In return, gain 3 points",
            "WA you may discard an Ally from your RA. If you do, gain 3 points",
        ),
        (
            "WA each player chooses a number from 0 to 3 and gains that many points",
            "WA each player secretly bids up to 3. Each player gains points equal to their own bid",
        ),
        (
            "WA flip a coin. Heads: gain 2 points. Then roll a die. On a 6, gain 1 AP and roll again",
            "WA flip a coin. Heads: gain 2 points. Then [roll a die, on a 6 gain 1 AP] until you roll 1-5",
        ),
        (
            "WA steal 2 Favor tokens from each opponent",
            "WA each opponent loses 2 Favor tokens. Then gain that many Favor tokens",
        ),
        (
            "WA reveal cards until you find a Trap. If you found a Trap this way, gain 1 AP",
            "WA reveal cards until you find a Trap. If it is a Trap, gain 1 AP",
        ),
        (
            "WA choose one: gain 1 AP. Then gain 1 point; or steal an Ally",
            "WA choose one: [gain 1 AP, then gain 1 point] or steal an Ally",
        ),
        ("On activate: steal 1 Gadget (opponent RA → your RA)", "WA steal a Gadget"),
        ("Discard: activate any Enemy OTL, no card cost", "Discard this to activate any Enemy OTL for free"),
        ("WA create two Mirror tokens. They are Enemies", "WA create 2 Enemy tokens"),
        ("WA each player takes one more turn, after which the game ends", "WA start the last round"),
        (
            "WA set aside a Trap OTL. At the end of this turn, take it if you have a Car. Else discard it",
            "WA set aside a Trap OTL. At the end of this turn, [if you have a Car, take it, else discard it]",
        ),
        ("WA choose an Enemy OTL and toss it in the discard", "WA discard an Enemy OTL"),
        ("WA discard the End card and refill", "WA discard the End card"),
        (
            "WA each opponent with more Allies than you loses 1 VP",
            "WA each opponent loses 1 VP if they have more Allies than you",
        ),
        ("WA take 3 coins from the supply", "WA gain 3 Coin tokens"),
        (
            "Cannot be activated while next to a Trap",
            "Cannot be activated while there is a Trap next to this card",
        ),
        (
            "WA if you have a Car, gain 3 AP. Otherwise gain 1",
            "WA if you have a Car, gain 3 AP. Otherwise gain 1 AP",
        ),
        (
            "WA an opponent loses their Woman and 1 point",
            "WA an opponent loses their Woman and loses 1 point",
        ),
        (
            "WA take a Gadget from the discard. If there isn't one, gain 1 AP instead",
            "WA take a Gadget from the discard. Failing that, gain 1 AP",
        ),
        (
            "When you activate a Plot, you may discard this to reduce its Danger Level by 2",
            "Worth 2 cards when activating a Plot",
        ),
        ("Trade this in for any Ally on the Line", "Discard this to take any Ally on the Line"),
        ("On activate -> destroy 1 Enemy + 1 Trap OTL", "WA discard an Enemy OTL and a Trap OTL"),
        (
            "While he is hanging around in your RA, Traps don't cost you any AP to activate",
            "While in your RA, Traps cost you 0 AP",
        ),
        ("WA discard the card on each side of the Pawn", "WA discard all cards next to the Pawn"),
        ("WA discard a Trap on each side of this card", "WA discard all Traps next to this card"),
        (
            "WA if there is a Trap on each side of the Pawn, gain 1 AP",
            "WA if there are 2 Traps next to the Pawn, gain 1 AP",
        ),
        ("WA nobody can move the Pawn until your next turn", "WA the Pawn cannot move until your next turn"),
        (
            "While he's sitting OTL, Enemies need one more card to beat",
            "While OTL, Enemies cost 1 extra card",
        ),
        ("You pay 1 less AP to play Traps", "Traps cost you 1 less AP"),
        (
            "WA steal a Favor token from an opponent for each Ally in your RA",
            "WA an opponent loses 1 Favor token for each Ally in your RA, then gain that many Favor tokens",
        ),
    ],
)
def test_a_phrase_binds_to_what_its_author_meant(text, plain):
    assert parse_note(text) == parse_note(plain)


@pytest.mark.parametrize(
    "text",
    [
        "Get +1 AP while in your RA. Discard it if you activate a Trap",
        "WA roll a die and gain that many AP. Sixes explode",
        "WA gain 1 point. Keep 1",
        "WA gain 1 AP. Pay 1 AP to gain 1 point",
        "Pay 1 AP to move the Pawn 3 spaces. You can't move past a Villain",
        "WA each opponent loses 1 point, players with a Gadget in their RA are exempt",
        "WA the player with the most Allies gains 3 points. In case of a tie, each tied player gains 1 point",
        "WA gain 3 Favor tokens. When none are left, discard this card",
        "When you have no Favor tokens, lose 1 Favor token and gain 1 point",
        "Worth 1 extra point for each Trap you paid",
        "Whenever an opponent activates a Trap, gain 1 point for each card you paid",
        "Discard this to gain 1 point for each Ally in your RA, including this card",
        "WA reveal the top 3 cards. Take an Ally and a Gadget. You may not take both",
        "WA gain 1 AP and/or gain 1 point",
        "WA look at the top 3 cards and discard them. Put them back on top in the same order",
        "After moving the Pawn, gain 1 AP",
        "WA steal an Ally. The thief loses 1 point",
        "WA each opponent may discard an Ally. If no one does, gain 3 points",
        "WA each opponent gains 1 AP next turn. You gain 2",
        "WA gain 2 AP. If you have 3 Allies, lose 1",
        "Whenever you activate a Plot, it costs 1 less card this turn",
        "Discard this to activate a card next to the Pawn. You must pay all costs as usual",
        "WA discard 2 cards on each side of this card",
        "You may pay 2 AP instead of discarding a card to activate this card this turn",
        "WA discard any Enemy OTL if it is next to a Villain",
        "WA put an exiled card into your RA",
        "WA gain 2 AP. If you have 3 Favor tokens, lose 1",
        "WA gain 1 AP. If there is a Gadget in the discard, get one",
        "WA set aside a Trap OTL. You may activate it later. When you do, gain 2 points",
        "WA roll a die. On a 3, gain 1 AP. Anything higher and you gain 3 AP",
        "Discard this card for an Enemy in your DP",
        "WA gain 1 point. You may pay 1 AP. If you do, do it again",
    ],
)
def test_a_wording_that_could_be_played_wrongly_is_flagged(text):
    assert {problem.code for problem in check_note(text, A, effort=Effort(0)).problems} - {"flavor-in-notes"}


@pytest.mark.parametrize(
    "text",
    [
        "WA discard all Traps on the Line, including this card",
        "Traps cost 1 less AP for each Ally in your RA, including this card",
        "WA the player with the most Allies gains 3 points. In case of a tie, each tied player gains 1 point",
        "WA each player discards an Ally if no other player has more Allies than they do",
        "While on the Line, Traps cost 1 less AP, for you only",
        "WA steal an Ally and a Gadget. Discard both",
        "Reveal 3. Discard one of them. Take one of the rest. If you discarded a Trap this way, gain 1 AP",
        "Worth 1 point for each card under this card. Max 4 cards",
        "WA look at the top 3 cards and discard them. Put them back on top in the same order",
        "WA gain 1 AP and/or gain 1 point",
        "Discard a Trap OTL? Gain 2 AP",
        "If you have no Vehicle, gain 1 AP. If you have one, lose 1 AP",
        "Each player discards a card from their RA. Gain 1 AP for each card you discarded",
        "Cannot be activated unless you have a Vehicle in your RA. WA discard it",
        "At the end of the game, score 2 VP for each Gadget in your RA. Then discard this card",
        "WA put target card OTL on the bottom of the deck. Its neighbours are discarded",
        "WA choose a card OTL. This card cannot be activated until your next turn",
        "WA you may put it in the RA of an opponent. There it counts -2 points",
        "The Pawn may not be moved past this card. Locations are not affected",
        "WA put 6 counters on it. Whenever you activate a Location, remove a counter and gain 1 AP",
        "WA attach this card to a Plot in your MP. This Plot counts 2 points less",
        "Costs 0 AP to activate, discard a card from your RA like normal",
        "WA reveal the top card of the deck. If it is an Aid card, keep it and go again",
        "Countdown 4. When the last counter is removed, end the game",
        "Leader: -1 AP next turn",
        "While in your RA, no one may take cards from the discard",
        "WA choose an Enemy OTL and discard its neighbour toward the deck",
        "WA roll off with an opponent and add 1 for each Gadget you have. The winner gains 2 points",
        "WA roll a die and add 2. If the die shows a 6, gain 3 points",
        "WA you and an opponent each gain 1 point for each Ally in your RA",
        "WA flip a coin. Tails: you lose",
        "WA gain 1 AP on your next turns",
        "WA discard a card from an opponent's DP and put a Trap token there",
        "WA reveal the top card. If it is a Trap, gain 1 AP and repeat",
        "WA roll a die. On a 3-4, gain 1 AP and repeat",
        "WA choose an Enemy OTL. You may activate that card as though the Pawn were at it",
        "WA each player secretly bids any number of tokens. The winner gains 3 VP. Discard the cards bid",
        "Last Call — Deck ≤ 10: game ends after this turn",
        "WA roll a die. On a 3, gain 1 AP, then repeat",
        "Deck 2 ⇒ turn 3. WA gain 1 AP",
        "WA steal a Favor token from an opponent twice",
        "WA reveal the top card. If it is a Trap, gain 1 AP and repeat this process",
    ],
)
def test_a_doubtful_note_that_a_release_loaded_still_loads_with_a_warning(text):
    problems = check_note(text, A, effort=Effort(0)).problems
    assert {problem.severity for problem in problems if problem.code != "flavor-in-notes"} == {"warning"}


@pytest.mark.parametrize("text", ["Quick (costs 0 AP)", "Quick: costs 0 AP", "Quick Wit: costs 0 AP"])
def test_a_label_that_fits_the_name_of_another_card_is_a_doubt(text):
    (problem,) = check_note(text, A, Glossary(["Quick Wit", "Mole"]), "Mole").problems
    assert (problem.code, problem.suggestions[0]) == ("note-ambiguous", "This card costs 0 AP")
    assert not check_note(text, A, Glossary(["Quick Wit"]), "Quick Wit").problems


def test_a_location_that_moves_the_pawn_is_told_of_its_second_move():
    assert codes("WA move the Pawn to any Villain", L) == ["rule-unclear"]
    assert codes("WA move the Pawn to any Villain", S) == []
    assert codes("WA gain 1 AP, then move the Pawn to any card", L) == []


def test_the_winning_bid_is_not_each_players_own():
    bidding = "WA each player secretly bids any points. Each player pays"
    assert "their own bid" in str(parse_note(f"{bidding} their bid"))
    assert "their own bid" not in str(parse_note(f"{bidding} the winning bid"))


def test_a_short_name_with_is_run_in_says_where_this_card_is():
    text, glossary = "Whenever you activate a Trap while {} in your RA, gain 1 AP", Glossary(["Little Wasp"])
    short, plain = (read_note(text.format(it), glossary, "Little Wasp").note for it in ("Wasp's", "this is"))
    assert short == plain


@pytest.mark.parametrize(
    ("name", "text", "plain"),
    [
        ("Ben Jr.", "Sacrifice Ben Jr.: gain 2 AP", "Sacrifice this card: gain 2 AP"),
        ("Ben Jr.", "WA discard Ben Jr. Gain 2 AP", "WA discard this card. Gain 2 AP"),
        ("Ben Jr.", "WA discard Ben Jr. gain 2 AP", "WA discard this card. Gain 2 AP"),
        (
            "Sheriff J.B. Salt",
            "While Sheriff J.B. Salt is OTL, Traps cost 0 AP",
            "While OTL, Traps cost 0 AP",
        ),
    ],
)
def test_a_full_stop_in_a_name_does_not_end_the_sentence(name, text, plain):
    reading = check_note(text, A, Glossary([name]), name)
    assert not reading.problems
    assert reading.note == parse_note(plain)


def test_tokens_named_after_a_type_are_not_cards():
    assert str(parse_note("WA gain 3 Actions tokens")) == "When activated, gain 3 Actions tokens"


@pytest.mark.parametrize(
    ("card_type", "held", "codes"),
    [
        (A, "an Ally", ["rule-unclear"]),
        (A, "another Ally", []),
        (S, "an Ally", []),
        (CardType.WOMAN, "another Woman", ["rule-unclear"]),
    ],
)
def test_a_card_that_asks_for_its_own_type_is_told_that_it_is_in_place(card_type, held, codes):
    reading = check_note(f"WA if you have {held} in your RA, gain 2 AP", card_type)
    assert [problem.code for problem in reading.problems] == codes


def test_a_condition_that_slides_over_a_full_stop_is_pointed_at():
    text = "DL = 6. When paying for this card, each Trap counts double"
    doubts = [each for each in check_note(text, CardType.VILLAIN).problems if each.code == "note-ambiguous"]
    assert [text[each.start : each.end] for each in doubts] == ["When paying for"]


@pytest.mark.parametrize(
    "text",
    [
        "Greed: WA gain 2 points",
        "Pay Day: WA gain 2 points",
        "WA if you have a Vehicle, discard it. If you have none, lose 1 point",
        "WA draw 3 cards. Discard 1 and put the rest back in any order",
        "Steal a Gadget, discard a Trap OTL, and gain 1 AP when activated",
    ],
)
def test_a_plain_note_beside_a_doubtful_kind_draws_no_doubt(text):
    assert {problem.code for problem in check_note(text, S).problems} <= {"flavor-in-notes"}
