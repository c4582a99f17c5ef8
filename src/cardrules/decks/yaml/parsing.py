"""YAML's events. They are the same whether or not PyYAML was built with libyaml, and JSON is YAML too."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

_ESCAPED_SURROGATE = re.compile(r"(?<=\\u)[dD](?=[89a-fA-F])|(?<=\\U0000)[dD](?=[89a-fA-F])")


class PythonLoader(yaml.BaseLoader):
    """PyYAML's own parser, made to accept what libyaml does between brackets: tabs, and "?" in a text."""

    def scan_to_next_token(self) -> None:
        self._scan(super().scan_to_next_token, {"\t": " "})

    def scan_plain(self) -> Any:
        return self._scan(super().scan_plain, {"\t": " ", "?": "x"})

    def _scan(self, scan: Callable[[], Any], taken_as: dict[str, str]) -> Any:
        """The scanner decides by `peek` and takes its text by `prefix`, so the text itself is unchanged."""
        if not self.flow_level:
            return scan()
        peek: Callable[[int], str] = super().peek
        vars(self)["peek"] = lambda index=0: taken_as.get(character := peek(index), character)
        try:
            return scan()
        finally:
            del vars(self)["peek"]


LOADER = getattr(yaml, "CBaseLoader", PythonLoader)


def events(text: str) -> Iterator[yaml.Event]:
    """The events of a text. Raises what PyYAML does."""
    if not _ESCAPED_SURROGATE.search(text):
        yield from yaml.parse(text, Loader=LOADER)
        return
    # JSON escapes an emoji as two surrogates, which libyaml refuses. So the text is parsed with \ud83d
    # as \ue83d, and again with it as \uf83d: where the two differ, the same step back is what was written.
    once, twice = (yaml.parse(_shifted(text, steps), Loader=LOADER) for steps in (1, 2))
    for event, other in zip(once, twice, strict=True):
        if isinstance(event, yaml.ScalarEvent) and event.value != other.value:
            halves = "".join(chr(2 * ord(a) - ord(b)) for a, b in zip(event.value, other.value, strict=True))
            event.value = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        yield event


def _shifted(text: str, steps: int) -> str:
    return _ESCAPED_SURROGATE.sub(lambda digit: chr(ord(digit[0]) + steps), text)
