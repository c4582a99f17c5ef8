import pytest

from cardrules import CardRulesError, NoteError, parse_note
from cardrules.notes import Glossary, Note, check_note, read_note
from cardrules.notes.phrase_book import phrase_book
from cardrules.notes.syntax.grammar import build, grammar_text
from cardrules.notes.syntax.pieces import words_of
from cardrules.notes.vocabulary import NOTATION, CardType

PHRASES = [note for _, notes in phrase_book() for note in notes]


def codes(text, glossary=None):
    return [problem.code for problem in read_note(text, glossary).problems]


def test_the_grammar_has_no_conflicts():
    grammar = build(grammar_text(), strict=True)
    assert {word.text for spelling in NOTATION.values() for word in words_of(spelling)} <= grammar.words


@pytest.mark.parametrize("text", PHRASES)
def test_a_phrase_is_all_rule_and_reads_back(text):
    note = parse_note(text)
    assert note.rules
    assert not note.flavor
    assert parse_note(str(note)) == note
    assert parse_note(text.upper()) == parse_note(text.lower()) == note


def test_no_two_phrases_mean_the_same():
    assert len(set(map(parse_note, PHRASES))) == len(PHRASES)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "WA put Trap OTL into your DP",
            "When Activated, put a Trap card on the Mission Line into your Danger Pile",
        ),
        ("WA put G OTL IYRA", "WA take a Gadget from the Line and put it into your Ready Area"),
        (
            "WAOMD 2 cards from his MP",
            "When activated your opponent has to discard two cards from their Mission Pile",
        ),
        ("RQ", "Requires Car or Boat in your Ready Area to play this card"),
        ("Femme Fatale", "WA place in Danger or Seduction Pile"),
        ("DL=4", "This villain has a Danger Level of four"),
        ("+2 AP while in RA", "As long as this card is in your Ready Area, you get 2 extra Action Points"),
        ("Discard to gain 1 AP", "Gain 1 AP by discarding this card"),
        ("Can’t be stolen", "This card cannot be stolen"),
        ("Gain 2 AP", "WA get two extra AP for this turn"),
        ("WA get 2 AP next turn", "WA you will get 2 extra AP on your next turn"),
        ("WA if you have an Ally, gain 1 AP", "WA gain 1 AP if you have an Ally in your RA"),
        ("RV. Cannot be stolen", "Cannot be stolen; RV"),
        ("Requires 3 cards to activate", "To activate, you must discard 3 cards"),
        ("WA mill 2 cards", "WA discard the top 2 cards of the deck"),
        ("WA gain 2 AP. Next turn only", "WA gain 2 AP next turn"),
        ("WAOMD a card, but skip next turn", "WAOMD a card. Skip your next turn"),
        ("WAOMD a card and discard any Trap", "WAOMD a card. Discard a Trap OTL"),
        (
            "WA the player with the most points loses 1 point. Ties: no effect",
            "WA the player with the most points loses 1 point (ties: no effect)",
        ),
        (
            "If an Ally would be stolen, discard this instead",
            "If an Ally in your areas would be stolen, discard this instead",
        ),
        ("WA gain 1 AP\nCannot be stolen", "WA gain 1 AP. Cannot be stolen"),
        (
            "WA steal a Gadget from an opponent. He gains 1 AP next turn",
            "WA steal a Gadget from an opponent, then that player gains 1 AP next turn",
        ),
        (
            "WAOMD a Gadget, then lose 1 AP next turn",
            "WA Opponent discards a Gadget and loses 1 AP next turn",
        ),
        (
            "WA if you have no Ally, put one from the discard IYRA",
            "WA if you have no Ally, put an Ally from the discard IYRA",
        ),
        (
            "WA if you have 2 or more Gadgets, discard one",
            "WA if you have 2 or more Gadgets, discard a Gadget from your RA",
        ),
        (
            "WA if you have 2 Gadgets, discard them",
            "WA if you have 2 Gadgets, discard 2 Gadgets from your RA",
        ),
        (
            "When you activate a Villain, put her in your SP",
            "When you activate a Villain, put this in your SP",
        ),
        ("WAOMD a card, then he goes to your SP", "WAOMD a card, then this goes to your SP"),
        ("WA draw a card. If it is a Woman, keep her", "WA draw a card. If Woman, keep it"),
        ("WA draw 3 cards and discard any of them", "WA draw 3 cards and discard any number of them"),
        ("WA draw 3 cards. Gain 1 AP for each Enemy", "WA draw 3 cards. Gain 1 AP for each Enemy among them"),
        ("WA draw a card. Steal a Gadget", "WA draw a card. Steal a Gadget from an opponent's RA"),
        ("WA discard 3 cards from the deck", "WA mill 3 cards"),
        ("WA discard your Vehicle and Woman", "WA discard your Vehicle and your Woman"),
        ("WA swap a Gadget for an Ally OTL", "WA swap one of your Gadgets with an Ally OTL"),
        ("WA take back a Gadget", "WA take a Gadget from the discard"),
        ("WA steal a Gadget, or gain 1 AP if there is none", "WA steal a Gadget. If you can't, gain 1 AP"),
        (
            "WA choose an Enemy OTL. It costs 0 AP to activate",
            "WA target Enemy costs 0 AP to activate this turn",
        ),
        (
            "WA flip a coin. Heads: gain 2 AP. Steal a Gadget. Tails: end your turn",
            "WA flip a coin. Heads: gain 2 AP and steal a Gadget. Tails: end your turn",
        ),
        (
            "Discard when an opponent activates a Trap to steal it",
            "When an opponent activates a Trap, you may discard this to steal it",
        ),
        ("DL = 5. Scores +2 if you have a Plot", "DL = 5. Worth 2 extra points if you have a Plot"),
        ("Opponents cannot steal from you", "Your cards cannot be stolen by opponents"),
        (
            "WA gain 2 AP for each Ally in your RA (max 2 cards)",
            "WA gain 2 AP for each Ally in your RA (max 4)",
        ),
        ("WA gain 1 AP (3 if you have a Vehicle)", "WA gain 1 AP. If you have a Vehicle, gain 3 AP instead"),
        ("A player who activates a Trap loses 1 AP", "Whenever a player activates a Trap, he loses 1 AP"),
        ("Cannot be activated with Gadgets", "Gadgets cannot be used against him"),
        (
            "While in RA, +1 AP (+3 AP if you have a Vehicle)",
            "While in RA, +1 AP and 2 more AP if you have a Vehicle",
        ),
        (
            "+1 AP while in RA, or 3 if you have a Vehicle",
            "While in RA, +1 AP and 2 more AP if you have a Vehicle",
        ),
        ("WA +1 AP (+2 AP if you have a Vehicle)", "WA gain 1 AP. If you have a Vehicle, gain 2 AP instead"),
        ("Worth 2 in SP (3 if you have a Plot)", "Worth 2 in SP. Worth 3 in SP if you have a Plot"),
        ("Free to activate (0 AP)", "Costs 0 AP to activate"),
        ("When discarded, gain 1 AP (first time only)", "The first time this is discarded, gain 1 AP"),
        ("Whoever has this card gets +1 AP", "While you have this card, you get +1 AP"),
        ("WAOMD a card. He stays OTL", "WAOMD a card, then put this card into the Pawn's slot"),
        (
            "Discard to prevent a card from being stolen",
            "If a card would be stolen, you may discard this instead",
        ),
        ("Worth nothing", "Worth 0 cards"),
        ("Counts as 3 cards when you're activating a Plot", "Worth 3 cards when you activate a Plot"),
        ("Discard it when you activate a Plot to pay 3 fewer Danger cards", "Worth 3 cards vs Plots"),
        ("To activate must have a Vehicle in RA", "To activate, you must have a Vehicle"),
        (
            "Gain 1 point if you end your turn on a Trap",
            "At the end of your turn, if the Pawn is on a Trap, gain 1 point",
        ),
        ("WA she goes to your opponent", "WA give this card to an opponent"),
        ("WA Gadget OTL IYRA", "WA put a Gadget OTL IYRA"),
        ("Can share your RA with another Woman", "Does not count toward your Woman limit"),
        ("DL = 2 + the number of Enemies in your DP", "DL = 2. DL +1 for each Enemy in your DP"),
        ("WA discard the Line and deal a new one", "WA discard all cards OTL"),
        ("WA double your remaining AP", "WA gain AP equal to your unspent AP"),
        (
            "Once per turn jump the Pawn exactly 3 cards for 1 AP",
            "Once per turn you may pay 1 AP to move the Pawn 3 cards",
        ),
        (
            "Moves 1 space toward the End after every turn",
            "At the end of each turn, move this 1 card toward the End",
        ),
        (
            "+1 AP while in RA. Adds 3 to your score if still there at game end",
            "+1 AP while in RA. Worth 3 extra points while in your RA",
        ),
        (
            "WA if your DP is empty, put a Trap OTL into it",
            "WA if your DP is empty, put a Trap OTL into your DP",
        ),
        (
            "WA guess the type of the top card and reveal it. Right: keep it. Wrong: end your turn",
            "WA name a card type and reveal the top card. If you are right, keep it. Otherwise end your turn",
        ),
        ("WA if you have no AP left, gain 1 AP", "WA if you have at most 0 AP, gain 1 AP"),
        (
            "Whenever an opponent discards a card from your MP, gain 1 AP",
            "Whenever a card in your MP is discarded by an opponent, gain 1 AP",
        ),
        (
            "When an opponent discards this card, gain 1 AP next turn",
            "When this card is discarded by an opponent, gain 1 AP next turn",
        ),
        (
            "Whenever you discard a card from an opponent's RA, gain 1 AP",
            "Whenever a card in an opponent's RA is discarded by you, gain 1 AP",
        ),
        ("DL = 5. 006. WA gain 1 AP", "DL = 5. WA gain 1 AP"),
    ],
)
def test_equal_meanings_are_equal_notes(one, other):
    assert parse_note(one) == parse_note(other) != Note()


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("DL = 4. +2 DL at game end", "DL = 4. This card is worth 2 extra points"),
        (
            "DL = 5. Worth 7 in your MP",
            "DL = 5. While this card is in your Mission Pile, it is worth 7 points",
        ),
        ("Worth -1 in your SP", "While this card is in your Seduction Pile, it is worth -1 card"),
        (
            "To activate, you must also discard an Ally",
            "To activate this card, you must also discard an Ally from your Ready Area",
        ),
        (
            "WA swap target Enemy with the top card of the deck",
            "When activated, swap an Enemy on the Line with the top card of the deck",
        ),
        (
            "WA each opponent discards a card. He loses 1 point",
            "When activated, each opponent must [discard a card from their Ready Area, then lose 1 point]",
        ),
        (
            "WA put in Opponent's RA. While there he has 1 less AP",
            "While this card is in your Ready Area, you have 1 less AP each turn. "
            "When activated, put this card into an opponent's Ready Area",
        ),
        (
            "WA Opponent may discard 2 cards from his DP to send him to the top of the deck",
            "When activated, an opponent may [discard 2 cards from their Danger Pile "
            "to put this card on top of the deck]",
        ),
        (
            "DL = 5. If you have a Plot, DL = 7",
            "DL = 5. This card has DL = 7 while you have a Plot in your Mission Pile",
        ),
        (
            "WA move the Pawn to any Trap. You may activate it for free",
            "When activated, move the Pawn to a Trap on the Line, then you may activate it for free",
        ),
        (
            "WA draw 2 cards. If both are Traps, gain 1 AP",
            "When activated, reveal the top 2 cards of the deck. "
            "If there is no card other than a Trap among them, gain 1 AP",
        ),
        (
            "3 uses. Move the Pawn to any card",
            "3 times per game before being discarded, you may move the Pawn to a card on the Line",
        ),
    ],
)
def test_wordings_that_are_easy_to_misread(text, meaning):
    assert str(parse_note(text)) == meaning


@pytest.mark.parametrize(
    "text",
    [
        "WA put all Gadget cards OTL",
        "WA put Gadget in discard",
        "WA put OTL IYRA",
        "WAOMD",
        "WA loses 1 AP next turn",
        "WA move Pawn any card",
        "WA discard Enemies OTL",
        "While all Plots OTL get DL +1",
        "No Plot may activated while this card is OTL",
        "An Action card must be discarded",
        "Discard RA to gain 2 AP",
        "Discard to",
        "Use only",
        "WA Opponent cannot move the Pawn",
        "WA you may discard a Gadget. If you do, gain 2 AP",
        'WA if the card named "Q" is in your SP, put him IYRA',
        "If you discard this card from your RA, gain 2 AP",
        "Is not discarded when used to activate a Trap",
        "WAput Enemy OTLinto yourDP",
        "It must be discarded after two turns",
        "Look at the the top card",
        "WA put an Enemy OTL in each opponent's DP",
        "WA gain 3 AP. Next turn, lose 1 AP and discard a Gadget from your RA",
        "WA discard a Vehicle from your RA. Opponent does the same",
        "Requires 2 Gadgets or a Vehicle to be discarded",
    ],
)
def test_what_is_cut_short_or_unclear_is_not_guessed(text):
    with pytest.raises(NoteError):
        parse_note(text)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("WA discard a card", "Say where the card to discard is"),
        ("WA discard a Gadget or skip your next turn", "Say where the card to discard is"),
        ("WA gain 2 AP, but discard a Gadget", "Say where the card to discard is"),
        ("WA gain 1 AP for each Ally", "Say where"),
        ("WA take 2 cards", "Say where from"),
        ("WA repeat the last Special", "Say where"),
        ("WA look at the top 3 cards. Opponent must discard a card", "among them"),
        ("WA Opponent must put an Ally on top of the deck", "from his RA"),
        ("WA put Opponent's Woman into SP", "Say whose"),
        ("WAOMD a card from his RA and DP", "give each place its own card"),
        ("WA discard any card OTL and the cards next to it", "next to the Pawn"),
        ("WA swap 2 adjacent cards OTL", "next to this card"),
        ("WA move the Pawn back 2 cards", "toward the deck"),
        ("WA put an Ally OTL IYRA. He cannot be discarded", "this card"),
        ("WA steal a Gadget. At the end of your turn, discard it", "this card"),
        ("WAOMD a Gadget, otherwise skip his next turn", "Say who does it"),
        ("WAOMD a Gadget or you steal a Woman", "Say who chooses"),
        ("WA each player flips a coin. Tails: discard a card from RA", "Say who acts"),
        ("WA if you have a Gadget, draw a card. Keep it. Otherwise gain 1 AP", "right after"),
        ("Only works on Traps if you have a Vehicle", "unless"),
        ("Goes to the bottom of the deck instead of the discard", "Say when"),
        ("Whenever you activate your Gadgets, gain 1 AP", "no owner"),
        ("Cannot be moved", "cannot be targeted"),
        ("Do not move the Pawn", "cannot"),
        ("Protects your Woman", "Say from what"),
    ],
)
def test_a_note_with_two_likely_readings_is_refused_with_advice(text, advice):
    (problem,) = read_note(text).problems
    assert problem.severity == "error"
    assert advice in problem.hint


@pytest.mark.parametrize(
    "text",
    [
        "When it's replaced by another Vehicle it blows up: discard the cards on both sides of the Pawn",
        "Blows up when rammed by a Vehicle",
        "If it rains: gain 1 AP",
        "Explodes when wet: discard the End card",
        "WA gain 2 AP (unless he is asleep)",
        "WA steal a Gadget (not the newest one)",
        "WA steal a Gadget (optional)",
        "WA roll a die. High: gain 2 AP",
        "WA roll a die. Lucky: gain 2 AP",
        "WA gain 1 AP even if you have a Gadget",
        "Ignore extra movement costs",
        "Costs nothing",
        "WA gain 1 AP. If you end your turn on a Trap, gain 1 point",
        "WA draw the top card of the deck and activate it for free",
        "While in RA +2 AP (+1 AP if you have a Vehicle)",
        "While in RA +1 AP (+2 if you have a Vehicle, +3 if you have a Woman)",
    ],
)
def test_no_part_of_a_rule_is_dropped_or_added_twice(text):
    with pytest.raises(NoteError):
        parse_note(text)


@pytest.mark.parametrize(
    ("second", "reading"),
    [
        ("Traps cost 2 AP to activate", "working while on the Line"),
        ("Steal a Gadget", "happening once"),
        ("WA steal a Gadget", None),
        ("Costs 2 AP to activate", None),
        ("Opponents cannot activate Plots", None),
    ],
)
def test_a_place_that_does_not_reach_the_next_sentence_is_warned_of(second, reading):
    problems = check_note(f"DL = 3. While in your MP, get +1 AP. {second}", CardType.VILLAIN).problems
    assert [reading in problem.message for problem in problems] == ([True] if reading else [])


def test_a_whole_sentence_is_not_padded_until_it_parses():
    (problem,) = check_note("WA gain 1 AP and steal a Gadget next turn").problems
    assert (problem.code, problem.suggestions) == ("note-wording", ())
    assert problem.message == '"next turn" has no meaning with "steal" here'
    assert "steal a Gadget from an opponent's RA" in problem.hint


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("WA put an Ally OTL IRYA", "WA put an Ally OTL IYRA"),
        ("Use onyl vs Trap", "Use only vs Trap"),
        ("WA steal a card form an opponent's RA", "WA steal a card from an opponent's RA"),
        ("VR", "RV"),
        ("Fem Fatale", "Femme Fatale"),
    ],
)
def test_a_slip_is_an_error_with_its_mending(text, mended):
    (problem,) = check_note(text).problems
    assert (problem.severity, problem.code) == ("error", "note-typo")
    assert problem.suggestions[0] == mended


def test_a_fault_is_placed_within_the_note():
    text = "Old friend. WA put an Ally OTL IRYA"
    flavor, typo = read_note(text).problems
    assert [text[p.start : p.end] for p in (flavor, typo)] == ["Old friend", "IRYA"]


def test_what_cannot_be_said_is_told_apart_from_a_slip():
    (problem,) = read_note("WA the first player to shout takes the top card of the deck").problems
    assert problem.code == "note-unsupported"
    assert "table_only" in problem.hint


@pytest.mark.parametrize(
    "text",
    [
        "Speed Trap",
        "HQ",
        "A Turn of the Screw",
        "Double Agent",
        "Draws a Fine Line",
        "The only woman he ever married",
        "Number 12",
        "End Game",
        "Twice",
        "If Looks Could Kill",
        "Worth a Fortune",
    ],
)
def test_flavor_that_uses_game_words_is_flavor(text):
    note = parse_note(text)
    assert (note, note.flavor) == (Note(), (text,))
    assert codes(text) == ["flavor-in-notes"]


@pytest.mark.parametrize(
    "layout", ["{f}. {r}", "{f}: {r}", "{r} - {f}", "{r}; {f}", "{r} ({f})", "{f} [{r}]", "{f} — {r}"]
)
def test_flavor_is_set_off_in_many_ways(layout):
    reading = read_note(layout.format(f="Old school tie", r="WA gain 1 AP"))
    assert reading.note == parse_note("WA gain 1 AP") == parse_note(reading.rule_text)
    assert reading.note.flavor == ("Old school tie",)


def test_names_come_from_the_deck():
    glossary = Glossary(["Mr. Mole", "Sidekick"], ["spy"])
    assert codes("WA put Mr Mole OTL IYRA", glossary) == []
    assert codes("WA put all spy cards OTL IYRA", glossary) == []
    assert codes("WA put Sidekik OTL IYRA", glossary) == ["unknown-card"]
    assert read_note("WA put Sidekick in your SP", glossary, "Sidekick").note == parse_note(
        "WA put in your SP"
    )
    assert parse_note("WA put Mr Mole OTL IYRA") == parse_note('WA put the card named "mr mole" OTL IYRA')


def test_limits():
    assert codes("WA gain 100 AP") == ["number-too-big"]
    assert codes(f"WA gain {'9' * 1500} AP") == ["number-too-big"]
    assert codes("WA gain 1 AP. " * 200) == ["note-too-long"]
    assert codes("RQ. " * 100) == ["note-too-long"]


def test_a_note_must_be_text():
    with pytest.raises(CardRulesError, match="A note is text"):
        parse_note(None)
