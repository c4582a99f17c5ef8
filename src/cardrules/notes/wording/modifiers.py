"""The words for modifiers."""

from cardrules.notes.ast import (
    APCost,
    Ban,
    CardCost,
    Cards,
    CountsAs,
    EventKind,
    ExtraAP,
    Kind,
    Level,
    Limit,
    MayActivate,
    Modifier,
    MoveCost,
    Needs,
    Not,
    Payment,
    PayWith,
    Pick,
    Player,
    Ref,
    Score,
    Selection,
    UseOnly,
    Who,
    Worth,
    Wrap,
    Zone,
    each,
)
from cardrules.notes.wording.cards import Namer, a_kind, kind, player
from cardrules.notes.wording.conditions import fact

_WAYS = {Zone.END: " toward the End", Zone.DECK: " toward the deck", None: ""}
_DOERS = {Who.OPPONENTS: "an opponent", Who.EVERYONE: "any player"}
_BANNED = {
    EventKind.ACTIVATE: ("activate", "activated"),
    EventKind.STEAL: ("steal", "stolen"),
    EventKind.DISCARD: ("discard", "discarded"),
    EventKind.TARGET: ("target", "targeted"),
    EventKind.PAY: ("use", "used"),
}


def modifier(of: Modifier, names: Namer, they: Player = Who.THEY, next_only: bool = False) -> str:
    """One clause. `they` is who to name for THEY; `next_only` speaks of "the next" such card."""
    floor = of.floor if isinstance(of, APCost | CardCost | Level) else 0
    return _clause(of, names, they, next_only) + f" (minimum {floor})" * bool(floor)


def _clause(of: Modifier, names: Namer, they: Player, next_only: bool) -> str:
    def who(subject: Player, plain: str = "", third: str = "") -> str:
        subject = they if subject is Who.THEY else subject
        return f"{player(subject)} {plain if subject in (Who.YOU, Who.THEY) else third or plain}".strip()

    def these(cards: Selection, plural: str = "", singular: str = "") -> str:
        if next_only and isinstance(cards, Cards):
            return f"the next {kind(cards.kind)} {singular}".strip()
        is_one = (
            cards in (Ref.THIS, Ref.HOST)
            or (cards is Ref.IT and not names.plural)
            or (getattr(cards, "pick", Pick.ALL) is not Pick.ALL and getattr(cards, "count", 0) == 1)
        )
        words = "they" if cards is Ref.IT and names.plural and plural else names.every(cards)
        return f"{words} {singular if is_one else plural}".strip()

    match of:
        case ExtraAP(subject, amount, fixed):
            ap = names.amount(amount, "AP", not fixed)
            return f"{who(subject, 'have', 'has')} {ap} each turn{names.per(amount, True)}"
        case APCost(cards, subject, amount, fixed) | CardCost(cards, subject, amount, fixed):
            cost = names.amount(amount, "AP" if isinstance(of, APCost) else "card", not fixed)
            per = names.per(amount, isinstance(of, APCost))
            if next_only and isinstance(cards, Cards) and subject in _DOERS:
                return f"{these(cards)} activated by {_DOERS[subject]} costs {cost}{per}"
            if subject is Who.YOU:
                return f"{these(cards, 'cost', 'costs')} {cost} to activate{per}"
            return f"{who(subject, 'pay', 'pays')} {cost} to activate {these(cards)}{per}"
        case Payment(cards, extra):
            return f"to activate this card, you must {'also ' if extra else ''}discard {names.taken(cards)}"
        case PayWith(Kind(but=Kind() as barred)):
            return f"{kind(barred, plural=True)} cannot be used to activate this card"
        case PayWith(only):
            return f"only {kind(only, plural=True)} may be used to activate this card"
        case MoveCost(Who.YOU, amount, fixed, None, None) if next_only:
            return f"your first move costs {names.amount(amount, 'AP', not fixed)}{names.per(amount)}"
        case MoveCost(subject, amount, fixed, past, toward):
            payer = "it costs" if subject is Who.YOU else who(subject, "pay", "pays")
            ap, passing = names.amount(amount, "AP", not fixed), f" past {these(past)}" if past else ""
            return f"{payer} {ap} to move the Pawn{passing}{_WAYS[toward]}{names.per(amount, True)}"
        case Level(cards, amount, fixed):
            level = f"= {each(amount)}" if fixed else f"{each(amount):+}"
            return f"{these(cards, 'have', 'has')} DL {level}{names.per(amount)}"
        case Score(cards, amount, fixed):
            points = names.amount(amount, "point", not fixed)
            return f"{these(cards, 'are', 'is')} worth {points}{names.per(amount, True)}"
        case Worth(cards, amount, fixed, against):
            use = f" when activating {a_kind(against)}" if against else ""
            worth = names.amount(amount, "card", not fixed, keep_sign=True)
            return f"{these(cards, 'are', 'is')} worth {worth}{use}{names.per(amount)}"
        case Limit(subject, card_type, number, fixed):
            if card_type is None:
                return "this card does not count toward the limit"
            noun = card_type if number == 1 else card_type.plural
            cards_held = f"up to {number} {noun}" if fixed else f"{number} extra {noun}"
            return f"{who(subject)} may have {cards_held} at once"
        case Ban(EventKind.MOVE, cards, subject):
            past_cards = (f" past {these(cards)}" if cards else "") + _WAYS[of.toward]
            return (
                f"the Pawn cannot move{past_cards}"
                if subject is Who.EVERYONE
                else f"{who(subject)} cannot move the Pawn{past_cards}"
            )
        case Ban(event, cards, subject, against):
            assert cards is not None
            use = f" to activate {a_kind(against)}" if against else ""
            active, passive = _BANNED[event]
            if against and event is not EventKind.PAY:
                whose = "" if subject is Who.EVERYONE else f" for {player(subject)}"
                return (
                    f"{these(cards, 'cannot', 'cannot')} be {passive} by {kind(against, plural=True)}{whose}"
                )
            if subject is Who.EVERYONE:
                return f"{these(cards, 'cannot', 'cannot')} be {passive}{use}"
            if subject is Who.OPPONENTS:
                return f"{these(cards, 'cannot', 'cannot')} be {passive} by opponents{use}"
            return f"{who(subject)} cannot {active} {these(cards)}{use}"
        case Wrap(subject):
            return "the Line wraps round" + ("" if subject is Who.EVERYONE else f" for {who(subject)}")
        case MayActivate(cards, subject):
            there = these(cards, "them", "it").rpartition(" ")[2]
            return f"{who(subject)} may activate {names.every(cards)} as though the Pawn were at {there}"
        case UseOnly(against):
            return f"this card can be used only to activate {a_kind(against)}"
        case Needs(Not(condition)):
            return f"this card cannot be used if {fact(condition, names)}"
        case Needs(condition):
            return f"this card can be used only if {fact(condition, names)}"
        case CountsAs(as_kind, cards):
            return f"{these(cards, 'also count', 'also counts')} as {a_kind(as_kind)}"
