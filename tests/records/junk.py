"""Spoiling one value of some plain data."""

from hypothesis import strategies as st


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def changed(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = changed(value[path[0]], path[1:], new)
    return copy


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.floats()
    | st.sampled_from(["", "Lock", "card", "x as"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["card", "you", 1]), inner),
    max_leaves=3,
)
