"""A sentence as a list of steps, each a clause with the words that lead up to it and trail after it."""

from functools import cached_property

import attrs
from lark import Token, Tree

from cardrules.notes.limits import MAX_CLAUSES
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.syntax.parser import Rejected
from cardrules.notes.syntax.tree import Node, Phrase, child, children, made_up, name, text

TIMES = ("THIS_TURN", "NEXT_TURN", "UNTIL_NEXT_TURN", "THROUGH_NEXT_TURN", "FOR_GOOD")
_PARTICIPLES = ("ed", "stolen", "taken", "usable", "useable", "paid")
_WITH_PARTICIPLES = ("ACTIVATE", "DISCARD", "STEAL", "TARGET", "REMOVE", "USE")
_WHOLE: tuple[int, int] = Rejected()
_SETTINGS = (*TIMES, "EACH_TURN", "ON_YOUR_TURN", "uses", "per", "against", "past", "to_move", "IN_TURN")


@attrs.frozen
class Step:
    join: str | None
    leads: tuple[Node, ...]
    parts: tuple[Node, ...]
    tails: tuple[Node, ...]
    timed: Node | None = None  # a time that comes before its leads: "Until your next turn, whenever ..."
    words: tuple[int, int] = _WHOLE  # where it stands in the sentence, with the join that follows it

    @property
    def clause(self) -> Parts:
        """A fresh copy of its parts."""
        return Parts(self.parts)

    @cached_property
    def verb(self) -> str | None:
        return verb_of(self.clause)

    def without(self, *nodes: Node | None) -> "Step":
        def keep(group: tuple[Node, ...]) -> tuple[Node, ...]:
            return tuple(node for node in group if not any(node is other for other in nodes))

        return Step(self.join, keep(self.leads), keep(self.parts), keep(self.tails), self.timed, self.words)


def clause_of(node: Node) -> Parts:
    return Parts(children(node))


def verb_of(clause: Parts) -> str | None:
    verb = clause.take("verb")
    return None if verb is None else name(child(verb))


def is_passive(clause: Parts) -> bool:
    """As in "is discarded", or plain "discarded"."""
    verb = clause.peek("verb")
    return clause.has("BE") or (verb is not None and text(verb).endswith(_PARTICIPLES))


def _check_voice(clause: Parts) -> None:
    """ "May activated" and "may be activate" have lost something, so they are not guessed at."""
    verb, modal = clause.peek("verb"), clause.peek("MAY", "MUST", "WOULD", "NOT")
    if verb is None or name(child(verb)) not in _WITH_PARTICIPLES:
        return
    is_participle = text(verb).endswith(_PARTICIPLES)
    need(
        clause.has("BE") == is_participle
        or (
            is_participle
            and (modal is None or "is" in text(modal) or text(modal) in ("not", "never", "arent"))
        )
    )


def steps_of(sentence: Node, words: tuple[int, int] | None = None) -> list[Step]:
    """The steps of a `start`. A setting that leads a clause ("Once per turn, ...") becomes part of it."""
    steps, join = [], None
    lasting: list[Node] = []
    first, last = words or _WHOLE
    for node, after in zip(children(sentence), [*children(sentence)[1:], None], strict=True):
        if isinstance(node, Phrase):
            join, first = name(node), node.last
            continue
        nodes = children(node)
        at = [name(n) for n in nodes].index("clause")
        settings = [n for n in nodes[:at] if name(n) in _SETTINGS]
        # "Until your next turn, A and B" gives its time to both.
        carried = lasting if join == "AND" else []
        lasting = [n for n in settings if name(n) in TIMES] or carried
        parts = (
            *(Token("BACK", "back") if name(n) == "BACK_AFTER_VERB" else n for n in children(nodes[at])),
            *_times_within(nodes[at]),
            *settings,
            *(carried if lasting is carried else ()),
        )
        if join == "IN_RETURN_FOR":  # "discard for 2 AP"
            need(name(parts[0]) == "quantity")
            join, parts = "IN_ORDER_TO", (Tree("verb", [Token("GAIN", "gain")]), *parts)
        steps.append(
            Step(
                join,
                tuple(n for n in nodes[:at] if name(n) not in _SETTINGS),
                parts,
                tuple(nodes[at + 1 :]),
                next((n for n in settings if name(n) in TIMES), None),
                (first, after.last if isinstance(after, Phrase) else last),
            )
        )
    steps = [part for step in steps for part in _split_level(_spelt_out(step))]
    for step in steps:
        _check_voice(step.clause)
        # "When a Gadget is put into ..." is one clause, not "when a Gadget is" and an order.
        need(
            step.verb != "PUT" or not step.leads or text(step.leads[-1]).split()[-1:] not in (["is"], ["are"])
        )
    need(len(steps) <= MAX_CLAUSES, f"A sentence may have up to {MAX_CLAUSES} clauses")
    return steps


def _times_within(clause: Node) -> list[Node]:
    """In "the next Enemy you activate this turn costs ...", the time is the whole clause's."""
    assert isinstance(clause, Tree)
    inner = (node for cards in clause.find_data("activated_by") for node in cards.children)
    return [
        Token(name(node).removeprefix("IN_"), text(node)) for node in inner if name(node).startswith("IN_")
    ]


def said(doer: str, verb: str, cards: Node, opener: str) -> Node:
    """A condition or a trigger that a note leaves to be understood: "if they have ...", "when you ..."."""
    subject = made_up("subject", made_up("seat", Token(doer, doer.lower())))
    clause = made_up("clause", subject, made_up("verb", Token(verb, verb.lower())), made_up("object", cards))
    return made_up("proviso", Token(opener, opener.lower()), clause)


def _spelt_out(step: Step) -> Step:
    """A clause that holds its own trigger, with that trigger as a lead."""
    clause = step.clause
    if (such := clause.peek("such_player")) is not None and name(children(such)[1]) == "WHO_ACTIVATES":
        seat, _, cards = children(such)  # "a player who activates a Trap loses 1 AP"
        lead = said(name(child(seat)), "ACTIVATE", cards, "WHEN")
        parts = (made_up("subject", made_up("seat", Token("THEY", "they"))), *step.without(such).parts)
    elif (
        step.verb == "DISCARD"
        and clause.has("MAY")
        and not (
            clause.has("against")
            or any(name(node) == "proviso" and "would" in text(node) for node in step.leads)
        )
        and (spared := clause.inner("instead_of", "cards")) is not None
        and not any(character.isdigit() for character in text(spared))
    ):  # "you may discard this instead of another card"
        lead, parts = said("YOU", "DISCARD", spared, "WHEN"), (*clause.left, Token("INSTEAD", "instead"))
    else:
        return step
    return attrs.evolve(step, leads=(*step.leads, lead), parts=parts)


def _split_level(step: Step) -> list[Step]:
    """ "DL = 3 + 1 for each Trap" is a level and then a change to it."""
    first, *rest = step.parts
    if rest and name(first) == name(rest[0]) == "quantity" and name(child(first)) == "LEVEL":
        return [Step(step.join, step.leads, (first,), ()), Step("COMMA", (), tuple(rest), step.tails)]
    return [step]


def with_verb(clause: Parts, verb: str) -> None:
    """Supply a verb that was left out because it had just been said."""
    clause.left.append(Tree("verb", [Token(verb, verb.lower())]))


def alternatives(clause: Parts) -> tuple[str, list[Parts]] | None:
    """ "Steal or discard a card" and "put an Ally and a Gadget ..." as two clauses, with their join."""
    verbs = [node for node in clause.left if name(node) == "verb"]
    if len(verbs) == 2:
        return "OR", [Parts(node for node in clause.left if node is not verb) for verb in reversed(verbs)]
    for holder in ("object", "to_cards") if verb_of(clause.copy()) != "SWAP" else ():
        rest = clause.copy()
        if (pair := rest.inner(holder, "pair")) is not None:
            both = [Parts([*rest.left, Tree(holder, [cards])]) for cards in members(pair)]
            return name(children(pair)[1]).removesuffix("_CARDS"), both
    return None


def members(pair: Node) -> tuple[Node, Node]:
    """In "an Ally and a Gadget on the Line", the place holds for both."""
    first, _, second = children(pair)
    if "source" not in map(name, children(first)) and name(child(first)) not in (
        "THIS",
        "IT",
        "THEM",
        "REST",
        "HOST",
    ):
        shared = [made_up("shared", node) for node in children(second) if name(node) == "source"]
        first = Tree("cards", children(first) + shared)
    if [name(node) for node in children(second)] == ["kinds"]:  # "your Vehicle and Woman"
        second = Tree("cards", [node for node in children(first) if name(node) == "owner"] + children(second))
    return first, second
