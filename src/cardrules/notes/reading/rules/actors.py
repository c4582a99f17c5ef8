"""Who does a clause that has no subject of its own."""

from cardrules.notes.ast import AsPlayer, Effect, If, Leader, Player, Sequence, Who, in_sequence
from cardrules.notes.reading.assumptions import before
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import text, words

_NOT_THEIRS = {"line", "deck", "this", "target", "any", "it", "them", "top", "end", "first", "last", "pawn"}


def is_several(player: Player) -> bool:
    return isinstance(player, Leader) or player in (Who.OPPONENTS, Who.EVERYONE, Who.LOSERS, Who.OTHERS)


def goes_on_about_them(node: object) -> bool:
    """After "each opponent must ...", "if he cannot, he ..." is asked of each in turn."""
    if isinstance(node, Leader) or (isinstance(node, AsPlayer) and node.who is not Who.THEY):
        return False  # these have a "they" of their own
    parts = (
        node
        if isinstance(node, tuple)
        else [getattr(node, field) for field in getattr(node, "__match_args__", ())]
    )
    return node is Who.THEY or any(map(goes_on_about_them, parts))


def done_by_them(effect: Effect) -> Effect:
    match effect:
        case AsPlayer(Who.THEY, inner):
            return inner
        case If(test, then, otherwise):
            return If(test, done_by_them(then), otherwise and done_by_them(otherwise))
        case Sequence(parts):
            return in_sequence(*map(done_by_them, parts))
    return effect if isinstance(effect, AsPlayer) else AsPlayer(Who.YOU, effect)


def carries_on(first: Step, step: Step, player: Player) -> bool:
    """Whether a step with no subject is still done by the subject of `first`."""
    clause = step.clause
    verb = clause.peek("verb")
    if clause.has("subject") or verb is None:
        return False
    words = " ".join(map(text, step.parts)).split()
    third_person = text(verb).split()[0].endswith("s")
    if third_person or step.join in ("OR", "IN_ORDER_TO") or clause.has("NOT", "MUST"):
        return True
    if text(first.clause.peek("verb") or verb).split()[0].endswith("s") and not first.clause.has(
        "MUST", "MAY"
    ):
        return False
    is_a_loss = step.verb in ("LOSE", "SKIP_TURN", "GIVE") or (
        step.verb == "DISCARD" and _NOT_THEIRS.isdisjoint(words)
    )
    if {"his", "their"} & set(words) or (
        is_a_loss and "your" not in words and step.join not in ("OTHERWISE", "BUT")
    ):
        return True
    if step.join != "AND" or "your" in words:
        return False
    return (
        player in (Who.EVERYONE, Who.OPPONENTS)
        or first.clause.has("MAY", "NOT")
        or bool({"it", "them"} & set(words))
    )


def doubt_the_actor(first: Step, step: Step, player: Player, scope: Scope) -> None:
    """After "an opponent must discard a card", "and gain 1 AP" could be theirs as well as yours."""
    is_bare = not (step.clause.has("subject") or step.leads or "your" in words(*step.parts))
    if not is_bare or step.join not in ("AND", "THEN", "COMMA"):
        return
    verb, amount = step.clause.peek("verb"), step.clause.peek("quantity")
    if verb is None:
        if amount is not None:
            scope.trail.assume(amount, "is yours", before(amount, "they get", "you get"))
    elif first.clause.has("MUST", "MAY"):
        scope.trail.assume(verb, "is done by you", before(verb, "must", "you"))
    elif is_several(player) and not text(first.clause.peek("verb") or verb).split()[0].endswith("s"):
        scope.trail.assume(verb, "is done by you", before(verb, "they", "you"))
