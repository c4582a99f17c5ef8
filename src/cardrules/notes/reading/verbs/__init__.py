"""One clause as an effect, by the handler of its verb's frame."""

from collections.abc import Callable

from lark import Token

from cardrules.notes.ast import (
    ANY_CARD,
    DISCARD,
    LINE,
    NOTHING,
    APLeft,
    Cards,
    Effect,
    EventKind,
    Flow,
    GainAP,
    Jump,
    Move,
    Order,
    Per,
    Pick,
    Stride,
    Travelled,
    Who,
)
from cardrules.notes.frames import FRAMES
from cardrules.notes.reading.clauses import is_passive, verb_of
from cardrules.notes.reading.gaps import WHICH_WAY, WHOSE_CARD
from cardrules.notes.reading.parts import Clause, Parts, Unreadable, need
from cardrules.notes.reading.phrases.amounts import plain_amount
from cardrules.notes.reading.scope import Scope
from cardrules.notes.reading.verbs import contests, deck, dice, gains, marks, moves, pawn, swaps, targets
from cardrules.notes.reading.verbs.moves import chosen
from cardrules.notes.syntax.tree import children, made_up, name, text, words

_WITH_A_TURN = ("verb", "turns", "NEXT_TURN")
_SUBJECT_IS_MOVED = ("GO", "MOVE", "STAY", "RETURN", "ENTER")


def simple_effect(parts: Parts, scope: Scope, is_cost: bool) -> Effect:
    """The effect of a clause whose subject and "may" have been dealt with."""
    need(not scope.may_be_a_price, WHOSE_CARD)
    is_theirs = any({"his", "their"} & words(node) for node in parts.left if name(node) in _WITH_A_TURN)
    need(not (is_theirs and scope.actor is Who.YOU and scope.they is not Who.YOU), "Say who does it")
    said, passive = parts.peek("verb"), is_passive(parts)
    _supply_mover(parts, scope, "" if said is None else text(said))
    scope.unplaced, scope.is_in_hand = None, False
    verb = _verb(parts, scope, passive)
    if verb is None:
        parts.flag("MUST")
        effect = gains.change_ap(parts, scope, 0)
    else:
        handler = need(HANDLERS.get(verb))
        clause = Clause(parts.left, FRAMES[verb], said, is_cost, passive)
        if stray := next((part for part in clause.left if name(part) not in clause.frame.parts), None):
            raise Unreadable(stray=stray)
        has_marks = clause.copy().inner("object", "marks") is not None
        effect = (marks.change if has_marks else gains.turns if clause.has("turns") else handler)(
            clause, scope
        )
        parts.left = clause.left
    scope.has_begun = True
    if isinstance(effect, Jump | Stride):
        scope.outcomes |= {Travelled}
    is_along_the_line = isinstance(effect, Stride) or (isinstance(effect, Move) and effect.to.reach)
    need(not (parts.flag("BACK") and is_along_the_line), WHICH_WAY)
    return effect


def _supply_mover(clause: Parts, scope: Scope, said: str) -> None:
    """On a Vehicle, "moves 2 cards" is the Pawn. Only a card drifts by itself as turns go by."""
    if (
        said in ("moves", "slides", "advances")
        and scope.actor is Who.YOU
        and not clause.has("subject", "object")
    ):
        if scope.event in (EventKind.TURN_START, EventKind.TURN_END):
            clause.left.append(made_up("subject", made_up("cards", Token("THIS", "this"))))
        else:
            need(not clause.has("TOWARD_END", "TOWARD_DECK"), 'Say what moves: "the Pawn", or "this card"')


def _verb(clause: Parts, scope: Scope, passive: bool) -> str | None:
    """The clause's verb, or the "put" that it leaves out. A bare amount has none."""
    verb = verb_of(clause)
    if verb is not None or passive:
        # Only "it goes to ..." and "it is discarded" make a card the subject.
        has_marks = clause.copy().inner("object", "marks") is not None
        need(
            verb in _SUBJECT_IS_MOVED
            or passive
            or has_marks
            or clause.copy().inner("subject", "cards") is None
        )
        return verb
    goes_on = (
        scope.it_has_moved and clause.has("subject") and clause.has("to")
    )  # "... and the rest on the bottom"
    return "PUT" if goes_on or moves.is_a_route(clause, scope) else None


def _flow(clause: Clause, scope: Scope) -> Effect:
    flow = Flow[clause.frame.name]
    scope.outcomes |= {flow} & {Flow.FLIP_COIN, Flow.NAME_TYPE}
    if flow is Flow.NAME_TYPE and "type of" in clause.said and not clause.said.endswith("type of card"):
        scope.mentioned = deck.TOP_CARD  # "guess the type of the top card and reveal it"
    return flow


def price(clause: Parts, scope: Scope) -> Effect | None:
    """The cost of "for 1 AP", or of "by discarding this card"."""
    if clause.inner("for_", "PER_AP") is not None:
        return GainAP(-1)
    if (cards := clause.inner("by_discarding", "cards")) is not None:
        return Move(chosen(cards, clause, scope, None), DISCARD)
    amount = clause.inner("for_", "amount")
    if amount is None:
        return None
    with Parts(children(amount)) as parts:
        number, unit, signed = plain_amount(parts)
    need(unit == "AP" and not signed)
    return GainAP(-number)


HANDLERS: dict[str, Callable[[Clause, Scope], Effect]] = {
    **dict.fromkeys(
        (
            "EXTRA_TURN",
            "SKIP_TURN",
            "END_TURN",
            "END_GAME",
            "FLIP_COIN",
            "NAME_TYPE",
            "WIN",
            "LOSE_GAME",
            "LAST_ROUND",
        ),
        _flow,
    ),
    "ROLL_DIE": dice.roll,
    "ROLL_TWO": dice.roll,
    "ANOTHER_DIE": dice.another_die,
    "ADD_TO_ROLL": dice.add_to_roll,
    "NOTHING": lambda clause, scope: NOTHING,
    "PUT": moves.put,
    "GO": moves.put,
    "STAY": moves.stay,
    "ENTER": moves.join,
    "RETURN": moves.return_,
    "TAKE": moves.take,
    "KEEP": moves.take,
    "DISCARD": moves.discard,
    "DESTROY": moves.send_to_discard,
    "REMOVE": moves.remove,
    "STEAL": moves.steal,
    "STEAL_OR_PUT": moves.steal_or_put,
    "GIVE": moves.give,
    "TREAT": moves.treat,
    "SET_ASIDE": moves.set_aside,
    "ATTACH": moves.attach,
    "CREATE": marks.change,
    "PAY_BID": contests.pay_bid,
    "ROLL_OFF": contests.roll_off,
    "SPLIT": contests.split,
    "CHOOSE_PILE": contests.choose_pile,
    "SWAP": swaps.swap,
    "REPLACE": swaps.replace,
    "MOVE": pawn.move,
    "PLACE_PAWN": lambda clause, scope: Jump(Cards(ANY_CARD, (LINE,), Pick.CHOSEN)),
    "DRAW": deck.draw,
    "REVEAL": lambda clause, scope: deck.from_deck(clause, scope, public=True),
    "LOOK": lambda clause, scope: deck.from_deck(clause, scope, public=False),
    "MILL": deck.mill,
    "SEARCH": deck.search,
    "REARRANGE": deck.rearrange,
    "SHUFFLE": deck.shuffle,
    "REVERSE": lambda clause, scope: deck.arrange(clause, scope, Order.REVERSED),
    "GAIN": gains.gain,
    "LOSE": gains.lose,
    "PAY": gains.lose,
    "HAVE": gains.have,
    "SKIP": gains.turns,
    "CARRY_OVER": gains.carry_over,
    "DOUBLE_AP": lambda clause, scope: GainAP(Per(1, APLeft())),
    "CHOOSE": targets.choose,
    "COPY": targets.copy,
    "USE": targets.use,
    "ACTIVATE": targets.activate,
    "CANCEL": targets.cancel,
}
