"""What follows "if", "unless" and "while"."""

import re

import attrs
from lark import Token, Tree

from cardrules.notes.ast import (
    ANY_CARD,
    AREAS,
    HOMES,
    LINE,
    AddToRoll,
    AllOf,
    AnyOf,
    APLeft,
    Cards,
    Coin,
    Compare,
    Comparison,
    Condition,
    Distance,
    Done,
    EventKind,
    Flow,
    Happened,
    If,
    IsAt,
    Kind,
    Leader,
    Leads,
    May,
    Measure,
    Not,
    OneOf,
    Pick,
    Place,
    Player,
    PointsOf,
    Ref,
    Rolled,
    ThatMany,
    Tokens,
    Who,
    Zone,
    contains,
    find,
    negated,
)
from cardrules.notes.limits import MAX_NUMBER
from cardrules.notes.reading.assumptions import after, before, instead_of
from cardrules.notes.reading.clauses import clause_of, members, verb_of
from cardrules.notes.reading.gaps import SAY_WHERE, WHOSE_CARD
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.amounts import counted, measure_of, plain_amount
from cardrules.notes.reading.phrases.marks import Marks
from cardrules.notes.reading.phrases.nouns import Noun, bare_kind, every
from cardrules.notes.reading.phrases.places import own_zone, pawn_target, sources, usual_area, who
from cardrules.notes.reading.phrases.triggers import event, is_history
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, child, children, made_up, name, text, within, words
from cardrules.notes.vocabulary import CardType
from cardrules.notes.wording.cards import AREA_NAMES

_AT_LEAST, _AT_MOST = Comparison.AT_LEAST, Comparison.AT_MOST
# Each wording's comparison, and what it adds to the number.
_BOUNDS = {
    "AT_LEAST": (_AT_LEAST, 0),
    "OR_MORE": (_AT_LEAST, 0),
    "OR_MORE_AFTER": (_AT_LEAST, 0),
    "AMOUNT_AT_LEAST": (_AT_LEAST, 0),
    "AMOUNT_OR_MORE": (_AT_LEAST, 0),
    "MORE_THAN": (_AT_LEAST, 1),
    "AMOUNT_AT_MOST": (_AT_MOST, 0),
    "AT_MOST": (_AT_MOST, 0),
    "OR_FEWER": (_AT_MOST, 0),
    "OR_FEWER_AFTER": (_AT_MOST, 0),
    "AMOUNT_OR_LESS": (_AT_MOST, 0),
    "FEWER_THAN": (_AT_MOST, -1),
    "EXACTLY": (Comparison.EXACTLY, 0),
    "AMOUNT_EXACTLY": (Comparison.EXACTLY, 0),
}
_REMEMBERED = (EventKind.ACTIVATE, EventKind.MOVE, EventKind.STEAL, EventKind.DISCARD, EventKind.PAY)
_FIGURES = (
    "level_of",
    "types",
    "sets",
    "THE_BID",
    "OWN_BID",
    "TRAVEL",
    "DISTANCE",
    "SLOT_NUMBER",
    "difference",
)
_RANKS = ("MORE", "FEWER", "MOST", "FEWEST")


def exists(cards: Cards) -> Condition:
    return Compare(cards, _AT_LEAST, 1)


def all_of(conditions: list[Condition]) -> Condition | None:
    flat = [c for each in conditions for c in (each.conditions if isinstance(each, AllOf) else (each,))]
    return AllOf(tuple(flat)) if len(flat) > 1 else next(iter(flat), None)


def condition(node: Node, scope: Scope) -> Condition:
    """A `proviso`, or a word such as "Heads"."""
    if name(node) in ("HEADS", "TAILS"):
        need(Flow.FLIP_COIN in scope.outcomes, 'Say "flip a coin" first')
        return Coin(name(node) == "HEADS")
    if name(node) in ("IF_RIGHT", "IF_WRONG"):
        need(Flow.NAME_TYPE in scope.outcomes and scope.it is not None)
        right = exists(Cards(Kind(named_type=True), Ref.IT))
        return right if name(node) == "IF_RIGHT" else negated(right)
    if name(node) == "rolled":
        return rolled(node, scope)
    if name(node) == "IF_NO_BID":
        need(Who.WINNER in scope.outcomes and ThatMany in scope.outcomes)
        return Compare(ThatMany(), _AT_MOST, 0)
    if name(node) in ("IF_DONE", "IF_NOT_DONE"):
        need(not scope.place_was_assumed, WHOSE_CARD)
        return Done() if name(node) == "IF_DONE" else Not(Done())
    need(name(node) == "proviso" and name(child(node)) != "UNTIL_SO")
    opener, *rest = children(node)
    joins = {name(join) for join in rest[1::2]}
    need(len(joins) <= 1, 'Use either "and" or "or" in one condition')
    tests = []
    for tree in rest[::2]:
        with clause_of(tree) as clause:
            tests.append(fact(clause, scope))
    found = AnyOf(tuple(tests)) if "OR_IF" in joins else need(all_of(tests))
    return negated(found) if name(opener) == "UNLESS" else found


def rolled(node: Node, scope: Scope) -> Rolled:
    need(Flow.ROLL_DIE in scope.outcomes, 'Say "roll a die" first')
    top = MAX_NUMBER if AddToRoll in scope.outcomes else 6
    if name(child(node)) == "PARITY":
        return Rolled(1 if "odd" in text(node) else 2, top, 2)
    numbers, side = [int(number) for number in re.findall(r"\d+", text(node))], name(children(node)[-1])
    low, high = 1 if side == "LEVEL_OR_LESS" else numbers[0], top if side == "LEVEL_OR_MORE" else numbers[-1]
    need(1 <= low <= high <= top)
    need(
        "or" not in words(node) or len(numbers) == 1 or high - low == 1,
        'Write a range as "1-3", or give each number a sentence',
    )
    return Rolled(low, high)


def place_of_this(node: Node, scope: Scope) -> Zone | None:
    """The zone, if a lead or tail says no more than where this card must be."""
    if name(node) == "at":
        return _zone(node, scope)
    if name(node) != "proviso" or len(children(node)) != 2 or name(child(node)) in ("UNLESS", "UNTIL_SO"):
        return None
    clause = clause_of(children(node)[1])
    subject = clause.inner("subject", "cards")
    if subject is not None and [name(part) for part in children(subject)] == ["kinds", "source"]:
        kinds, source = children(subject)  # "while Nellie's in your RA"
        subject, clause.left = made_up("cards", kinds), [*clause.left, made_up("at", child(source))]
    you_have = (
        subject is None and text(clause.peek("subject") or node) == "you" and verb_of(clause.copy()) == "HAVE"
    )
    if you_have:
        clause.take("subject"), clause.take("verb")
        subject = clause.inner("object", "cards") or node
    if subject is not None and (
        name(subject) != "cards" or Noun(subject, scope.blank()).pronoun is not Ref.THIS
    ):
        return None
    clause.flag("BE")
    at = clause.take("at")
    if you_have and at is None and not clause.left:
        rivals = after(node, "in your RA", "in your areas")
        scope.trail.assume(node, "means in any of your areas", rivals, [CardType.WOMAN])
        return Zone.AREAS
    if (
        at is None
        or clause.left
        or any(word in text(at).split() for word in ("pawn", "end", "first", "next"))
        or "slots" in map(name, within(at))
    ):
        return None
    return _zone(at, scope)


def _zone(at: Node, scope: Scope) -> Zone:
    """After "put this in an opponent's RA", "there" is that RA, and the opponent is the card's holder."""
    if name(child(at)) == "WHEREVER":
        return Zone.ANYWHERE
    if name(child(at)) != "THERE" and not (
        scope.sent_to and {"opponents", "his", "their"} & set(text(at).split())
    ):
        return own_zone(child(at), scope)
    sent_to = need(scope.sent_to)
    need(sent_to.zone in AREAS)
    need(name(child(at)) == "THERE" or sources(child(at), Scope(they=Who.OPPONENT))[0].zone is sent_to.zone)
    scope.is_given_away = sent_to.owner is not Who.YOU
    if scope.is_given_away and find(scope.trail.earlier, May, OneOf, If):
        rivals = instead_of(at, f"while in your {AREA_NAMES[sent_to.zone]}")
        kept_there = [each for each in CardType if HOMES[each] is sent_to.zone]
        scope.trail.assume(at, "holds also for a player who keeps the card", rivals, kept_there)
    return sent_to.zone


def fact(clause: Parts, scope: Scope) -> Condition:
    """One clause that is true or false."""
    negative = clause.flag("NOT")
    if is_history(clause):
        return negated(_history(clause, scope)) if negative else _history(clause, scope)
    verb = verb_of(clause)
    clause.flag("BE")
    if verb in ("HAVE", "THERE_IS") and (marks := clause.inner("object", "marks")) is not None:
        found = _marks(marks, clause, scope)
    elif verb in ("REVEAL", "DRAW") and scope.it_is_shown:  # "if you reveal a Trap"
        need(who(need(clause.inner("subject", "seat")), scope) is Who.YOU)
        found = exists(Cards(bare_kind(need(clause.inner("object", "cards")), scope), Ref.IT))
    elif verb == "HAVE" and (pile := clause.inner("subject", "place")) is not None:  # "the deck has 10 cards"
        clause.left.append(Tree("at", [Tree("where", [pile])]))
        found = _count(need(clause.inner("object", "cards")), clause, scope)
    elif verb == "HAVE":
        need(
            not negative or not {"each", "every", "all", "everyone"} & words(*clause.left[:1]),
            'Say "has no ..."',
        )
        found = _has(clause, scope)
    elif verb == "IS_EMPTY":
        place = need(clause.inner("subject", "place"))
        piles = sources(place, scope)
        scope.pile = place if piles[0].zone in AREAS and piles[0].owner is Who.YOU else None
        found = Compare(Cards(ANY_CARD, piles), _AT_MOST, 0)
    elif verb in ("AHEAD", "BEHIND"):
        need(who(need(clause.inner("subject", "seat")), scope) is Who.YOU)
        ahead = Leads(Leader(PointsOf(Who.THEY), ties=False))
        behind = Compare(PointsOf(Who.YOU), Comparison.FEWER, PointsOf(Who.OPPONENT))
        found = ahead if verb == "AHEAD" else behind
    elif verb == "THERE_IS":
        found = _count(need(clause.inner("object", "cards")), clause, scope)
    else:
        need(verb is None)
        found = _is(clause, scope)
    return negated(found) if negative else found


def _bound(parts: Parts, number: int) -> tuple[Comparison, int]:
    comparison, shift = _BOUNDS[parts.which(*_BOUNDS) or ("AT_LEAST" if number else "AT_MOST")]
    need(number + shift >= 0)
    return comparison, number + shift


def _count(node: Node, clause: Parts, scope: Scope, holder: Player | None = None) -> Condition:
    """Whether there are so many of these cards."""
    with Noun(node, scope) as noun:
        noun.take_place(clause)
        if noun.pronoun:
            return IsAt(
                noun.pronoun,
                noun.source[0] if isinstance(noun.source, tuple) else Place(Zone.AREAS, need(holder)),
            )
        need(not noun.has("ALL") and (noun.kind != ANY_CARD or noun.plural or bool(noun.left)))
        rank = noun.which(*_RANKS)
        number = 0 if noun.flag("NO") else noun.number()
        noun.definite, is_bounded = False, noun.has(*_BOUNDS)
        comparison, number = _bound(noun, 1 if number is None else number) if not rank else (_AT_LEAST, 1)
        need(not noun.lists_with_and or number != 1 or comparison is not _AT_LEAST)
        if noun.sides and (comparison, number) == (_AT_LEAST, 1):
            number = 2  # "a Trap on each side"
        need(holder is not None or noun.source is not None, SAY_WHERE)
        cards = counted(noun.every(usual_area(noun.kind, holder) if holder else LINE))
    if rank:
        return _ranked(rank, cards, clause, scope, need(holder))
    if comparison is not _AT_MOST and cards.pick is Pick.ALL:
        source = cards.source
        if isinstance(source, tuple):
            source = tuple(
                attrs.evolve(p, owner=Who.THEY) if p.owner in (Who.OPPONENT, Who.PLAYER) else p
                for p in source
            )
        scope.mentioned = Cards(cards.kind, source, Pick.CHOSEN, 1 if is_bounded else number)
    return Compare(cards, comparison, number)


def _marks(node: Node, clause: Parts, scope: Scope) -> Condition:
    """ "You have 3 Chip tokens", or "this card has no counters"."""
    scope.gain = None  # a bare "lose 1" may now be one of these
    with Marks(node, scope) as marks:
        if (seat := clause.inner("subject", "seat")) is not None:
            marks.holder = who(seat, scope)
        elif (host := clause.inner("subject", "cards")) is not None:
            need(text(clause.take("to_cards") or Token("IT", "it")) in ("it", "him", "her"))
            clause.left.append(made_up("to_cards", host))
        if rank := marks.which(*_RANKS):
            return _ranked(rank, marks.counted(clause), clause, scope, need(marks.holder))
        number = 0 if marks.flag("NO") else marks.number()
        marks.flag("ANY")
        bound = _bound(marks, 1 if number is None else number)
        return Compare(marks.counted(clause), *bound)


def _history(clause: Parts, scope: Scope) -> Condition:
    """ "You activated 2 or more Traps this turn"."""
    period = clause.which("THIS_TURN", "SINCE_LAST_TURN", "THIS_GAME")
    since = period == "SINCE_LAST_TURN"
    passive, bound = clause.has("BE"), (_AT_LEAST, 1)
    role = "subject" if passive else "object"
    if (node := clause.inner(role, "cards")) is not None:
        cards = Parts(children(node))
        number = cards.take("NUMBER", "ONE")
        bound = _bound(cards, 0 if cards.flag("NO") else 1 if number is None else int(text(number)))
        clause.left.append(made_up(role, made_up("cards", *cards.left)))
    elif (steps := clause.inner("quantity", "amount")) is not None:
        with Parts(children(steps)) as parts:
            number_of_steps, unit, signed = plain_amount(parts)
            need(unit == "CARDS" and not signed)
            bound = _bound(parts, number_of_steps)
    found = event(clause, attrs.evolve(scope), passive)
    need(
        found.event in _REMEMBERED and not isinstance(found.cards, Ref) and found.against in (None, ANY_CARD)
    )
    assert not isinstance(found.cards, Ref)
    is_of_any = found.cards is not None and found.cards.kind == ANY_CARD and found.event is EventKind.ACTIVATE
    if is_of_any and node is not None and bound[1] > 1 and scope.event is None and not since:
        head = need(cards.peek("kinds"))
        rivals = [*instead_of(node, f"at least {bound[1] - 1} other cards"), *before(head, "other")]
        scope.trail.assume(node, "leaves out this card's own activation", rivals)
    return Compare(Happened(found.event, found.cards, found.who, since, period == "THIS_GAME"), *bound)


def _of(measure: Measure, owner: Who) -> Measure:
    """The same measure, of another player."""
    if isinstance(measure, Cards):
        places = measure.source
        need(isinstance(places, tuple) and all(place.owner for place in places))
        assert isinstance(places, tuple)
        return attrs.evolve(measure, source=tuple(attrs.evolve(place, owner=owner) for place in places))
    need(isinstance(measure, Tokens | PointsOf))
    return Tokens(measure.name, owner) if isinstance(measure, Tokens) else PointsOf(owner)


def _ranked(rank: str, measure: Measure, clause: Parts, scope: Scope, holder: Player) -> Condition:
    """ "More than an opponent", "more than each opponent" or "the most"."""
    most = rank in ("MORE", "MOST")
    need(isinstance(holder, Who) and measure == _of(measure, holder))
    if rank in ("MORE", "FEWER"):
        than = need(
            clause.inner("than", "seat"), 'Say than whom: "than an opponent", or "than each opponent"'
        )
        rival = (
            Who.OPPONENTS
            if text(than) in ("any other player", "any opponent", "anyone else")
            else who(than, attrs.evolve(scope, actor=Who.YOU))
        )
        if rival is not Who.OPPONENTS:
            assert isinstance(rival, Who)
            need(rival is not Who.EVERYONE and rival is not holder)
            scope.they = scope.they or Who.THEY
            return Compare(measure, Comparison.MORE if most else Comparison.FEWER, _of(measure, rival))
    need(holder is Who.YOU)
    return Leads(Leader(_of(measure, Who.THEY), most, ties=rank in ("MOST", "FEWEST")))


def _all_have(clause: Parts, scope: Scope, one: Who) -> Condition:
    """Each of them has so many cards if none of them falls short."""
    inner = attrs.evolve(scope, actor=one, they=one)
    found = _count(need(clause.inner("object", "cards")), clause, inner, one)
    need(isinstance(found, Compare) and found.comparison in (_AT_LEAST, _AT_MOST))
    assert isinstance(found, Compare) and isinstance(found.right, int)
    if found.comparison is _AT_LEAST:
        return Not(Compare(found.left, _AT_MOST, found.right - 1))
    return Not(Compare(found.left, _AT_LEAST, found.right + 1))


def _has(clause: Parts, scope: Scope) -> Condition:
    subject = need(clause.inner("subject", "seat"))
    nobody = name(child(subject)) == "NOBODY"
    holder = Who.PLAYER if nobody else who(subject, scope)
    if holder in (Who.EVERYONE, Who.OPPONENTS):
        need(text(subject).split()[0] in ("each", "every", "all", "everyone"), 'Say "an" or "each" of them')
        return _all_have(clause, scope, Who.PLAYER if holder is Who.EVERYONE else Who.OPPONENT)
    inner = attrs.evolve(scope, actor=holder, they=scope.they if holder is Who.YOU else holder)
    if (pair := clause.inner("object", "pair")) is not None:
        both = tuple(_count(cards, clause, inner, holder) for cards in members(pair))
        found: Condition = AllOf(both) if name(children(pair)[1]) == "AND_CARDS" else AnyOf(both)
    elif (cards := clause.inner("object", "cards")) is not None:
        found = _count(cards, clause, inner, holder)
        scope.mentioned, scope.noun = inner.mentioned, inner.noun
    else:
        with Parts(children(need(clause.inner("quantity", "amount")))) as parts:
            assert isinstance(holder, Who)
            if rank := parts.which(*(f"{rank}_POINTS" for rank in _RANKS)):
                return _ranked(rank.split("_")[0], PointsOf(holder), clause, scope, holder)
            number, unit, signed = plain_amount(parts)
            need(not signed and (unit == "POINTS" or (unit == "AP" and holder is Who.YOU)))
            found = Compare(APLeft() if unit == "AP" else PointsOf(holder), *_bound(parts, number))
    return Not(found) if nobody else found


def _is(clause: Parts, scope: Scope) -> Condition:
    if clause.inner("subject", "PAWN") is not None:
        return _pawn_is(clause, scope)
    if (figure := clause.inner("subject", *_FIGURES)) is not None:
        is_score = name(figure) == "level_of" and name(child(figure)) == "YOUR_LEVEL"
        what_is = PointsOf(Who.YOU) if is_score else measure_of(figure, clause, scope)
        with Parts(children(need(clause.inner("quantity", "amount")))) as parts:
            number, unit, signed = plain_amount(parts)
            need(unit is None and not signed)
            return Compare(what_is, *_bound(parts, number))
    subject = clause.inner("subject", "cards")
    if (what := clause.inner("object", "cards")) is not None:
        cards = Ref.THIS if subject is None and scope.it is None else every(need(subject), scope)
        need(
            isinstance(cards, Ref)
            or cards.pick is not Pick.ALL
            or isinstance(cards.source, Ref)
            or contains(cards, Zone.AT_PAWN, Zone.UNDER, Zone.SLOTS)
        )
        if text(what).removeprefix("the ") in ("end card", "last card", "first card"):
            return IsAt(cards, Place(Zone.FIRST if "first" in text(what) else Zone.END))
        need(cards is not Ref.THIS, 'Name the card first, as in "draw a card. If it is ..."')
        if isinstance(cards, Cards) and cards.kind == ANY_CARD and isinstance(cards.source, Ref):
            cards = cards.source
        scope.mentioned = cards if isinstance(cards, Cards) else scope.mentioned
        kind = bare_kind(what, scope)
        if subject is not None and name(child(subject)) == "THEM":  # "if they are all Enemies"
            need(kind == Kind(kind.types, kind.names, kind.tags) and kind != ANY_CARD)
            return Compare(Cards(Kind(but=kind), cards), _AT_MOST, 0)
        return exists(Cards(kind, cards))
    if subject is None or Noun(subject, attrs.evolve(scope)).pronoun:
        place, *others = sources(need(clause.inner("at", "where")), scope)
        need(not others)
        return IsAt(Ref.THIS if subject is None else every(subject, scope), place)
    if (
        scope.it_is_shown
        and scope.it_is_one
        and not clause.left
        and name(child(subject)) == "kinds"
        and len(children(subject)) == 1
    ):
        return exists(Cards(bare_kind(subject, scope), Ref.IT))  # "draw a card. If Enemy, ..."
    return _count(subject, clause, scope)


def _pawn_is(clause: Parts, scope: Scope) -> Condition:
    at_pawn = (Place(Zone.AT_PAWN),)
    if (at := clause.inner("at", "where")) is not None:
        place, *others = sources(at, scope)
        need(not others and place.zone in (Zone.END, Zone.FIRST, Zone.SLOTS, Zone.NEAR_THIS))
        return IsAt(Cards(ANY_CARD, at_pawn), place)
    cards = every(need(pawn_target(clause, scope)), scope)
    if cards == Cards(ANY_CARD, (Place(Zone.BESIDE_THIS),)):
        return IsAt(Ref.THIS, Place(Zone.BESIDE_PAWN))
    if isinstance(cards, Ref):
        return IsAt(cards, *at_pawn)
    match cards:
        case Cards(kind, (Place(Zone.NEAR_THIS, reach=reach),), Pick.ALL) if kind == ANY_CARD:
            return Compare(Distance(), _AT_MOST, reach)
    if cards.pick in (Pick.END, Pick.FIRST) and cards.kind == ANY_CARD and cards.count == 1:
        return IsAt(Cards(ANY_CARD, at_pawn), Place(Zone[cards.pick.name]))
    need(cards.pick is Pick.ALL and cards.source == (LINE,))
    scope.mentioned = Cards(cards.kind, at_pawn, Pick.CHOSEN)
    return exists(Cards(cards.kind, at_pawn))
