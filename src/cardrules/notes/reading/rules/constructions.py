"""Idioms, rewritten as the plain steps that they stand for."""

import re

import attrs
from lark import Token

from cardrules.notes.reading.clauses import Step, clause_of, said
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.phrases.triggers import is_history
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, words

_THIS = ("this", "this card", "it", "him", "her")
_DISCOUNT = re.compile(
    r"pay (\d+) (?:fewer|less) (?:danger |dp )?cards?"
    r"|(?:reduce|lower) (?:its|his|her) (?:dl|danger level) (\d+)"
)


def in_plain_terms(steps: list[Step], after_an_effect: bool) -> list[Step]:
    steps = [_for_its_holder(_at_turns_end(step, after_an_effect or i > 0)) for i, step in enumerate(steps)]
    steps = [part for step in steps for part in _plus_a_count(_along_with(step))]
    if len(steps) == 2 and steps[0].verb == "DISCARD" and steps[1].join in ("IN_ORDER_TO", "COLON"):
        steps = _discount(*steps) or _prevention(*steps) or steps
    steps = [steps[0], *map(_lost_too, steps, steps[1:])]
    return [_in_this_turn(_worth_when(step)) for step in steps]


def _verb(verb: str) -> Node:
    return made_up("verb", Token(verb, verb.lower()))


def _lost_too(before: Step, step: Step) -> Step:
    """ "They lose their Woman and 1 AP" leaves out the second "lose"."""
    amount = step.clause.inner("quantity", "amount")
    is_bare = (
        amount is not None and name(child(amount)) == "AMOUNT" and not step.clause.has("verb", "subject")
    )
    if not (is_bare and step.join == "AND" and before.verb == "LOSE" and before.clause.has("object")):
        return step
    return attrs.evolve(step, parts=(need(before.clause.peek("verb")), *step.parts))


def _what_you_activate(step: Step) -> tuple[Step, Node] | None:
    """The step without its "when you activate a Villain", and that as "against a Villain"."""
    for node in (*step.leads, *step.tails):
        if name(node) == "proviso" and text(node).startswith(("when you activate", "if you activate")):
            with clause_of(children(node)[-1]) as event:
                need(len(children(node)) == 2 and event.flag("subject") and event.flag("verb"))
                return step.without(node), made_up("against", need(event.inner("object", "cards")))
    return None


def _worth_when(step: Step) -> Step:
    """A trigger would come after the payment, so "worth 2 when you activate a Plot" is not one."""
    is_worth = step.verb in ("WORTH", "COUNT_AS") and not step.clause.has("against")
    if is_worth and (found := _what_you_activate(step)):
        return attrs.evolve(found[0], parts=(*step.parts, found[1]))
    return step


def _in_this_turn(step: Step) -> Step:
    """At the end of a turn, "if you did not move the Pawn" looks back on that turn."""
    if not any(
        name(node) == "moment" and name(child(node)) == "END_OF" for node in (*step.leads, *step.tails)
    ):
        return step

    def dated(node: Node) -> Node:
        if name(node) != "proviso" or name(child(node)) not in ("IF", "UNLESS"):
            return node
        clause = children(node)[-1]
        longer = made_up("clause", *children(clause), Token("THIS_TURN", "this turn"))
        is_undated = is_history(clause_of(longer)) and not is_history(clause_of(clause))
        return made_up("proviso", *children(node)[:-1], longer) if is_undated else node

    return attrs.evolve(step, leads=tuple(map(dated, step.leads)), tails=tuple(map(dated, step.tails)))


def _discount(price: Step, gain: Step) -> list[Step] | None:
    """To "discard this when you activate a Villain to pay 2 fewer cards" is to pay with it, as 2."""
    saving = _DISCOUNT.fullmatch(" ".join(map(text, gain.parts)))
    if not saving or gain.leads or gain.tails:
        return None
    price, against = _what_you_activate(price) or (price, None)
    clause = price.clause
    if (against := against or clause.take("against")) is None:
        return None
    clause.take("verb"), clause.take("MAY")
    need(text(clause.take("subject") or Token("YOU", "you")) == "you")
    need(text(clause.take("object") or Token("THIS", "this")) in _THIS)
    worth = made_up("amount", Token("AMOUNT", saving[1] or saving[2]), Token("CARDS", "cards"))
    return [attrs.evolve(price, parts=(_verb("WORTH"), made_up("quantity", worth), against, *clause.left))]


def _prevention(price: Step, gain: Step) -> list[Step] | None:
    """ "Discard to prevent a card from being stolen" waits for the theft, and cancels it."""
    clause = gain.clause
    if gain.verb != "CANCEL" or (threat := clause.take("threat")) is None:
        return None
    need(text(threat) in ("from being stolen", "from being discarded"))
    is_theft = name(child(threat)) == "FROM_THEFT"
    verb = Token("STEAL", "stolen") if is_theft else Token("DISCARD", "discarded")
    cards = made_up("subject", need(clause.inner("object", "cards")))
    event = made_up("clause", cards, Token("WOULD", "would"), Token("BE", "be"), made_up("verb", verb))
    if not price.clause.has("object"):
        this = made_up("object", made_up("cards", Token("THIS", "this")))
        price = attrs.evolve(price, parts=(*price.parts, this))
    if not price.clause.has("MAY", "MUST"):
        price = attrs.evolve(price, parts=(Token("MAY", "may"), *price.parts))
    that = made_up("object", made_up("cards", Token("IT", "that")))
    return [
        attrs.evolve(price, leads=(*price.leads, made_up("proviso", Token("WHEN", "when"), event))),
        attrs.evolve(gain, parts=(*clause.left, that)),
    ]


def _along_with(step: Step) -> Step:
    """ "Discard along with 2 other Gadgets" is "discard this and 2 other Gadgets"."""
    clause = step.clause
    others = clause.inner("along", "cards")
    if others is None and not clause.has("object") and "other" in words(*step.parts):
        others = clause.inner("with_", "cards")
    if others is None or step.verb != "DISCARD":
        return step
    first = clause.inner("object", "cards") or made_up("cards", Token("THIS", "this"))
    pair = made_up("pair", first, Token("AND_CARDS", "and"), others)
    return attrs.evolve(step, parts=(*clause.left, made_up("object", pair)))


def _for_its_holder(step: Step) -> Step:
    """ "Whoever has this card gets ..." is "while you have this card, you get ..."."""
    such = step.clause.peek("such_player")
    if such is None or [name(node) for node in children(children(such)[2])] != ["THIS"]:
        return step
    seat, relation, cards = children(such)
    if name(relation) != "WHO_HAS" or step.leads:
        return step
    need(name(child(seat)) != "OPPONENT" and not {"you", "your"} & words(*step.parts, *step.tails))
    you = made_up("subject", made_up("seat", Token("YOU", "you")))
    leads = (said("YOU", "HAVE", cards, "WHILE"),)
    return attrs.evolve(step, leads=leads, parts=(you, *step.without(such).parts))


def _plus_a_count(step: Step) -> list[Step]:
    """ "DL = 2 + the number of Traps" is a level, and then 1 more for each."""
    if [name(part) for part in step.parts] != ["quantity", "plus_count"]:
        return [step]
    level, count = step.parts
    need(name(child(level)) == "LEVEL" and not step.leads and not step.tails)
    one = made_up("quantity", Token("LEVEL", "dl"), Token("PLUS", "+"), Token("LIMIT", "1"))
    return [attrs.evolve(step, parts=(level,)), Step("COMMA", (), (one, made_up("per", child(count))), ())]


def _at_turns_end(step: Step, after_an_effect: bool) -> Step:
    """ "If the Pawn ends your turn on X" is "at the end of your turn, if the Pawn is on X"."""
    ending = next((node for node in (*step.leads, *step.tails) if name(node) == "ends_turn_at"), None)
    if ending is None:
        return step
    opener, cards = children(ending)
    need(
        not after_an_effect or name(child(cards)) == "THIS",
        'Write "at the end of this turn, if ...", or "at the end of each of your turns, if ..."',
    )
    is_anyones = "your" not in text(opener).replace("your pawn", "")
    turn = Token("ANY_TURN", "each turn") if is_anyones else Token("YOUR_TURN", "your turn")
    pawn = made_up("subject", Token("PAWN", "pawn"))
    there = made_up("proviso", Token("IF", "if"), made_up("clause", pawn, made_up("to_cards", cards)))
    step = step.without(ending)
    if "who" in words(opener):
        need(not step.clause.has("subject"))
        they = made_up("subject", made_up("seat", Token("THEY", "they")))
        step = attrs.evolve(step, parts=(they, *step.parts))
    return attrs.evolve(step, leads=(made_up("moment", Token("END_OF", "end of"), turn), there, *step.leads))
