"""Pronouns.

`bind` says what one stands for while its clause is read, since the verb's meaning may depend on that. Once
the sentence is read, `review` goes over every binding, and says which are in doubt.
"""

from collections.abc import Iterable, Iterator

import attrs

from cardrules.notes.ast import (
    ANY_CARD,
    Attach,
    Cards,
    Flow,
    Kind,
    Measure,
    OwnBid,
    Pick,
    Place,
    Ref,
    Roll,
    Selection,
    Split,
    ThatMany,
    Who,
    Zone,
    contains,
    find,
    walk,
)
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Trail, instead_of, is_doubtful
from cardrules.notes.reading.gaps import WHICH_CARD
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.scope import Named, Scope
from cardrules.notes.syntax.tree import Node, name, text
from cardrules.notes.vocabulary import PEOPLE, CardType
from cardrules.notes.wording.cards import kind

_MEN, _WOMEN = PEOPLE - {CardType.WOMAN}, frozenset({CardType.WOMAN})
_GENDERS = {"he": _MEN, "him": _MEN, "she": _WOMEN, "her": _WOMEN}


@attrs.frozen
class Binding:
    """A pronoun, what it was bound to, and what had been named by then."""

    word: Node
    bound: Selection
    named: Named | None
    spoken_of: Kind | None


def _last_kind(scope: Scope) -> Kind | None:
    if scope.it:
        return scope.it.kind
    return scope.mentioned.kind if isinstance(scope.mentioned, Cards) else None


def could_mean(pronoun: str, scope: Scope) -> bool:
    """Whether a pronoun suits the cards just named. "Her" is not "a Villain", and "him" is not "a card"."""
    last = _last_kind(scope)
    if last is None or pronoun not in _GENDERS:
        return last is not None
    last = scope.noun if last == ANY_CARD and scope.noun else last  # "if it is a Woman, keep her"
    return bool(last.names or (last.tags and not last.types) or _GENDERS[pronoun].intersection(last.types))


def bind(word: Node, scope: Scope, replaces: bool = False) -> Selection:
    """What "this", "it", "them" or "the rest" means. `replaces`: its clause has "instead" or "as an Ally"."""
    if name(word) == "THIS":
        return _this(word, scope)
    if name(word) == "HOST":
        return Ref.HOST
    if name(word) == "REST":
        need(scope.shown, '"The rest" needs cards from the deck to have been drawn or looked at')
        return Ref.REST
    if text(word) == "both":  # after a choice, it is the options
        need(scope.it or getattr(scope.mentioned, "count", 0) == 2, "Write out both effects")
    bound = _several(scope) if name(word) == "THEM" else _one(text(word), scope, replaces)
    scope.trail.entries.append(Binding(word, bound, scope.it, _last_kind(scope) or scope.in_an_option))
    return bound


def _this(word: Node, scope: Scope) -> Selection:
    """ "This Plot" is this card only on a Plot. Elsewhere it is likely to be one just named."""
    said = next((each for each in CardType if each.lower() in text(word).split()), None)
    hosts = [each.host for each in find(scope.trail.earlier, Attach) if each.cards is Ref.THIS]
    is_the_host = any(said in getattr(host, "kind", ANY_CARD).types for host in hosts)
    if said is not None:
        rivals = ["the attached card"] * is_the_host + ["that card"] * (
            scope.it is not None and not is_the_host
        )
        is_in_doubt = is_the_host or (scope.it is not None and said in scope.it.kind.types)
        doubted_on = ANY_TYPE if is_in_doubt else ANY_TYPE - {said}
        scope.trail.assume(word, "is this card", instead_of(word, *rivals, "this card"), doubted_on)
    return Ref.THIS


def is_attached(scope: Scope) -> bool:
    """Whether an earlier sentence attached this card to another, which "that Ally" then means."""
    return any(isinstance(node, Attach) and node.cards is Ref.THIS for node in walk(scope.trail.earlier))


def kept_under(scope: Scope) -> Cards | None:
    """The cards that an earlier rule put under this one, which "that card" or "them" then means."""
    is_a_host = any(each.host is Ref.THIS for each in find(scope.trail.earlier, Attach))
    return Cards(ANY_CARD, (Place(Zone.UNDER),)) if is_a_host else None


def doubt_their_fate(words: Node, scope: Scope) -> None:
    """ "Discarded this way" and "taken this way" are the cards last named, whatever became of those."""
    named = need(scope.it)
    if text(words).startswith("you") and scope.player not in (None, Who.YOU) and scope.actor is Who.YOU:
        rivals = instead_of(words, f"{text(words).removesuffix(' this way')} this turn", "among them")
        scope.trail.assume(words, "means the cards of every player just named", rivals)
    elif named.was_discarded != (name(words) == "JUST_DISCARDED") or named.is_one_of_two:
        scope.trail.assume(words, "means only the cards named last", instead_of(words, "among them"))


def that_many(scope: Scope) -> Measure:
    if ThatMany in scope.outcomes:
        # After a bidding, what "each player" loses is their own bid. A save has its own wording for that.
        is_each_ones = scope.stake and scope.player is Who.EVERYONE and scope.actor is not Who.YOU
        return OwnBid() if is_each_ones and not scope.trail.is_stored else ThatMany()
    if Flow.ROLL_DIE in scope.outcomes:
        return Roll()
    need(scope.it, 'Say how many: nothing has been counted for "that many" to mean')
    return Cards(ANY_CARD, Ref.IT)


def _several(scope: Scope) -> Selection:
    if scope.it:
        return scope.to_pick_from if scope.it.is_one else Ref.IT
    found = need(
        scope.mentioned or kept_under(scope), 'Say which cards: none has been named for "them" to mean'
    )
    is_one = isinstance(found, Cards) and found.pick is Pick.CHOSEN and found.count == 1
    return attrs.evolve(found, pick=Pick.ALL) if isinstance(found, Cards) and is_one else found


def _one(pronoun: str, scope: Scope, replaces: bool) -> Selection:
    if not could_mean(pronoun, scope):
        need(not pronoun.startswith("that"), WHICH_CARD)
        return Ref.THIS
    if named := scope.it:
        is_a_pile = scope.shown and Split in scope.outcomes
        if pronoun == "that" or is_a_pile or (named.is_one and not named.was_paid):
            return Ref.IT
        need(not (named.was_paid and named.follows_others), WHICH_CARD)
        return Ref.THIS
    if replaces:
        return Ref.THIS
    # In "if NAME is in your RA, put him in your SP", either card could be meant.
    mentioned = need(scope.mentioned)
    need(
        not (isinstance(mentioned, Cards) and mentioned.kind.names and contains(mentioned, Who.YOU)),
        WHICH_CARD,
    )
    return mentioned


def review(entries: Iterable[object]) -> Iterator[Assumption]:
    """A trail's entries as assumptions. Of several about the same words, a doubt or else the last holds."""
    trail = Trail()
    for entry in entries:
        if isinstance(entry, Binding):
            _review(entry, trail)
        else:
            trail.entries.append(entry)
    found = [entry for entry in trail.entries if isinstance(entry, Assumption)]
    found.sort(key=lambda each: any(is_doubtful(each, card_type) for card_type in CardType))
    yield from {(each.start, each.end): each for each in found}.values()


def _review(binding: Binding, trail: Trail) -> None:
    word, named, other = binding.word, binding.named, binding.spoken_of
    gender = _GENDERS.get(text(word))
    if binding.bound is Ref.IT and name(word) == "THEM" and named and named.is_one_of_two:
        reading = f"is only the {kind(named.kind, not named.is_one)} named last"
        trail.assume(word, reading, instead_of(word, "that card" if named.is_one else "those cards"))
    elif binding.bound is not Ref.THIS:
        is_plural = name(word) == "THEM"
        trail.assume(word, f"is the {kind(other or ANY_CARD, is_plural)} just named")
    elif other is None or (named and named.was_paid):
        # "Him" on a Special fits nothing.
        trail.assume(word, "is this card", instead_of(word, "this card"), ANY_TYPE - PEOPLE if gender else ())
    else:
        rival = "them" if named and not named.is_one else "that card"
        # "Her" on a Woman is plainly herself, unless the other card could be a woman too.
        is_plain = gender is not None and not (
            gender is _WOMEN and CardType.ENEMY in (other.types or CardType)
        )
        doubted_on = ANY_TYPE - (gender if gender and is_plain else frozenset())
        reading = f"is this card, not the {kind(other, rival == 'them')} just named"
        trail.assume(word, reading, instead_of(word, rival, "this card"), doubted_on)
