"""Kinds of card: types, groups, names and tags."""

from cardrules.core.text import name_key
from cardrules.notes.ast import Kind, Zone, mention
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.syntax.tree import Node, children, name, text
from cardrules.notes.vocabulary import AID, DANGERS, MISSIONS, CardType

_TYPES = {t.name: frozenset({t}) for t in CardType} | {"AID": AID, "DANGERS": DANGERS, "MISSIONS": MISSIONS}
_CARDS_OF = {f"{zone}_CARD": Zone[zone] for zone in ("LINE", "READY", "DANGER", "MISSION", "SEDUCTION")}


def is_plural(node: Node) -> bool:
    last = children(children(node)[-1])[-1]
    return name(last) not in ("NAME", "QUOTED", "TAG") and text(last).endswith(("s", "women"))


def kind_of(node: Node) -> tuple[Kind, Zone | None]:
    """A `kinds`, and the zone that it names if it is worded like "DP cards"."""
    found = [_one_kind(kind) for kind in children(node) if name(kind) == "kind"]
    if len(found) == 1:
        return found[0]
    kinds = [kind for kind, _ in found]
    # "A Gadget or a Car" would need a kind with two sides.
    need(all(kind.types or kind.names for kind in kinds) or all(kind.tags for kind in kinds))
    need(len({kind.tags for kind in kinds}) == 1 or len({kind.types for kind in kinds}) == 1)
    need(not any(kind.but for kind in kinds))
    types = {card_type for kind in kinds for card_type in kind.types}
    names = {mention(card): card for kind in kinds for card in kind.names}
    tags = {tag for kind in kinds for tag in kind.tags}
    return Kind(in_type_order(types), tuple(names[key] for key in sorted(names)), tuple(sorted(tags))), None


def in_type_order(types: set[CardType] | frozenset[CardType]) -> tuple[CardType, ...]:
    return tuple(card_type for card_type in CardType if card_type in types)


def _one_kind(node: Node) -> tuple[Kind, Zone | None]:
    with Parts(children(node)) as parts:
        if general := parts.which("CARD", *_CARDS_OF):
            return Kind(), _CARDS_OF.get(general)
        if (card := parts.take("NAME", "QUOTED")) is not None:
            need(bool(text(card).strip()))
            return Kind(names=(" ".join(text(card).split()),)), None
        if (vehicle := parts.take("VEHICLE_TAG")) is not None:
            return Kind(tags=("car" if "car" in text(vehicle).replace("card", "") else "boat",)), None
        tag, group = parts.take("TAG"), parts.which(*_TYPES)
        types = in_type_order(_TYPES[group]) if group else ()
        if parts.flag("NON"):
            return Kind(but=Kind(types)), None
        return Kind(types, tags=() if tag is None else (name_key(text(tag)),)), None


def mark_name(mark: Node) -> str:
    """The name of a counter or a token. Plain "chips" are Chip tokens."""
    *given, noun = text(mark).split()
    return given[0] if given else "chip" if noun.startswith("chip") else ""
