"""The base of the tree's enumerations."""

from enum import Enum


class Term(Enum):
    # Members are compared by identity, and the engine looks them up far too often to hash them by name.
    __hash__ = object.__hash__
