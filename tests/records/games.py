"""Games and playouts that the tests of views, saves, records and the protocol share."""

import random
from functools import cache

from cardrules import Card, Deck, Game007, JamesBond, parse_note
from cardrules.bots.pileswap_rounds import play_round
from cardrules.mission.game import game_of
from cardrules.notes.vocabulary import CardType

# Cards that look at the deck, search it or change its order. Most go on to ask a question.
PRYING = {
    "Peek": "WA look at the top 3 cards of the deck. Move the Pawn to any card",
    "Stack": "WA look at the top 3 cards of the deck and put them back in any order",
    "Lend": "WA opponent looks at the top 2 cards of the deck and puts them back in any order",
    "Bury": "WA look at the top 3 cards of the deck. Put one of them on the bottom of the deck. "
    "Move the Pawn to any card",
    "Select": "WA look at the top 3 cards of the deck. Choose one of them "
    "and put it on the bottom of the deck",
    "Sift": "WA look at the top 4 cards of the deck. Put one of them into your RA and put the rest on the "
    "bottom of the deck. Move the Pawn to any card",
    "Skim": "WA look at the top 4 cards of the deck. You may put an Ally from among them IYRA. "
    "Shuffle the deck",
    "Sink": "WA look at the top card of the deck. You may put it on the bottom of the deck",
    "Fetch": "WA search the deck for an Ally and put it IYRA. Then move the Pawn to any card",
    "Haul": "WA search the deck for up to 2 Gadgets and put them IYRA. Move the Pawn to any card",
    "Plant": "WA search the deck for a Villain and put it on top of the deck. Then move the Pawn to any card",
    "Stir": "WA shuffle the deck. Look at the top 2 cards of the deck. Move the Pawn to any card",
    "Banish": "WA shuffle any Enemy OTL into the deck. Move the Pawn to any card",
    "Delay": "WA put any card OTL on top of the deck",
    "Expose": "WA reveal the top 2 cards of the deck",
    "Hunt": "WA reveal cards from the deck until you reveal a Trap. Put it into your DP. Shuffle the deck. "
    "Move the Pawn to any card",
    "Riffle": "WA shuffle the top 5 cards of the deck. Move the Pawn to any card",
    "Cut": "WA shuffle the top 5 cards of the deck. Discard the top card of the deck. "
    "Move the Pawn to any card",
    "Flip": "WA reverse the top 5 cards of the deck",
    "Mark": "WA look at the top card of the deck. It costs 1 less AP to activate "
    "until the end of your next turn",
    "Trade": "WA swap a card OTL with the top card of the deck",
    "Burn": "WA put a random card from the deck into the discard. Move the Pawn to any card",
}
# Cards that leave something pending, or ask in another way.
LINGERING = {
    "Promise": "WA get 2 extra AP next turn",
    "Encore": "WA get an extra turn after this one",
    "Stun": "WA Opponent skips his next turn",
    "Turncoat": "WA put Enemy OTL into your RA (becomes ally)",
    "Discount": "WA Enemies cost 1 less AP to activate until the end of your next turn",
    "Lock": "WA choose a card OTL. It cannot be activated until your next turn",
    "Watch": "WA until your next turn, whenever an opponent activates a Trap, gain 1 point",
    "Scramble": "WA shuffle the Line. Move the Pawn to any card",
    "Erase": "WA remove any card OTL from the game",
    "Either": "WA choose one: gain 2 AP or gain 1 point",
    "Toss": "WA flip a coin. If heads, discard any card OTL. If tails, move the Pawn to any card",
    "Tax": "WA each opponent must discard a card from his RA",
}
HELD = {
    "Battery": "Twice per game you may gain 1 AP",
    "Periscope": "Once per turn you may pay 1 AP to look at the top card of the deck",
    "Hunch": "Once per turn, if the top card of the deck is an Ally, you may gain 1 AP",
}
PLAIN_TYPES = (
    CardType.ALLY,
    CardType.GADGET,
    CardType.ENEMY,
    CardType.TRAP,
    CardType.ACTION,
    CardType.VILLAIN,
)
PLAIN = [f"{card_type} {letter}" for letter in "ABCDE" for card_type in PLAIN_TYPES]


def card(name, card_type=CardType.SPECIAL, note=""):
    return Card(name, card_type, parse_note(note), text=note)


@cache
def unusual_deck():
    cards = [card(name, CardType.SPECIAL, note) for name, note in (PRYING | LINGERING).items()]
    cards += [card(name, CardType.GADGET, note) for name, note in HELD.items()] * 3
    cards.append(card("Gambler", CardType.ENEMY, LINGERING["Toss"]))  # a payment, then luck, then a question
    cards += [card(name, CardType(name[:-2]), "DL = 2" * name.startswith("Villain")) for name in PLAIN]
    return Deck("Unusual", tuple(cards))


@cache
def unusual_game(players=2):
    """Only the cards above, so that nearly every action does something unusual."""
    return game_of([unusual_deck()], players, 2)


def set_up(at_pawn, deck=PLAIN[9:], seats=2, seed=0, **more):
    """Seat 0 is about to activate one of the cards above."""
    position = {"line": [*PLAIN[:9], at_pawn], "deck": list(deck), "ap": 3, **more}
    return unusual_game(seats).stage(position, seed=seed)


def play(state, *texts):
    for text in texts:
        state = state.apply(text)
    return state


def playout(game, seed):
    """Each state of a whole game with the action taken from it; `None` for the last."""
    state = game.start(seed)
    if isinstance(game, JamesBond):  # random play would never finish
        for action in play_round(game, seed).actions:
            yield state, action
            state = state.apply(action)
    roll = random.Random(seed).random  # the one method that Python promises not to change
    while actions := state.legal_actions():
        keen = [action for action in actions if action.kind in ("activate", "use")]
        options = keen if keen and roll() < 0.7 else actions
        action = options[int(roll() * len(options))]
        yield state, action
        state = state.apply(action)
    yield state, None


@cache
def bundled_game(players=2):
    return Game007(decks=["dr-no", "from-russia-with-love", "goldfinger", "thunderball"], players=players)
