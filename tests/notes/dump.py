"""A tree on one line. Fields that hold their default are left out, so a new field changes no old line."""

from enum import Enum

import attrs


def dump(node):
    if isinstance(node, tuple):
        return f"[{' '.join(map(dump, node))}]"
    if isinstance(node, Enum):
        return node.name
    if not attrs.has(type(node)):
        return repr(node)
    fields = (field for field in attrs.fields(type(node)) if field.eq)
    values = (
        ("" if field.default is attrs.NOTHING else f"{field.name}=") + dump(getattr(node, field.name))
        for field in fields
        if getattr(node, field.name) != field.default
    )
    return f"{type(node).__name__}({' '.join(values)})"
