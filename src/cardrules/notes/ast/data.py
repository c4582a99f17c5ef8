"""A tree as plain JSON data."""

from typing import Any

import attrs

from cardrules.notes.ast.terms import Term
from cardrules.notes.vocabulary import CardType


def as_data(node: object) -> Any:
    """A node is a dict with its class under "node", and a term is a name such as "Zone.READY"."""
    if isinstance(node, tuple):
        return [as_data(item) for item in node]
    if isinstance(node, Term):
        return f"{type(node).__name__}.{node.name}"
    if isinstance(node, CardType):
        return node.value
    if attrs.has(kind := type(node)):
        # A field that plays no part in equality is the reader's own note of how the rule was worded.
        fields = (field.name for field in attrs.fields(kind) if field.eq)
        return {"node": kind.__name__} | {name: as_data(getattr(node, name)) for name in fields}
    return node
