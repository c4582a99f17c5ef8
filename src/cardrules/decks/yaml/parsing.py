"""YAML's events. They are the same whether or not PyYAML was built with libyaml, and JSON is YAML too."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

_ESCAPED_SURROGATE = re.compile(r"(?<=\\u)[dD](?=[89a-fA-F])|(?<=\\U0000)[dD](?=[89a-fA-F])")


class PythonLoader(yaml.BaseLoader):
    """PyYAML's own parser, made to take what libyaml does: some tabs, and "?" in a text between brackets."""

    def scan_to_next_token(self) -> None:
        self._scan(super().scan_to_next_token, {"\t": " "} if self.flow_level else {}, from_column=0)

    def scan_plain(self) -> Any:
        return self._scan(super().scan_plain, {"\t": " ", "?": "x"}, from_column=self.indent + 1)

    def _scan(self, scan: Callable[[], Any], taken_as: dict[str, str], from_column: int) -> Any:
        """The scanner decides by `peek` and takes its text by `prefix`, so the text itself is unchanged."""

        def peek(index: int = 0) -> str:
            character: str = yaml.BaseLoader.peek(self, index)
            is_indent = character == "\t" and self.column + index < from_column
            return character if is_indent else taken_as.get(character, character)

        vars(self)["peek"] = peek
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
        if (
            isinstance(event, yaml.ScalarEvent)
            and isinstance(other, yaml.ScalarEvent)
            and event.value != other.value
        ):
            halves = "".join(chr(2 * ord(a) - ord(b)) for a, b in zip(event.value, other.value, strict=True))
            event.value = halves.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        yield event


def _shifted(text: str, steps: int) -> str:
    return _ESCAPED_SURROGATE.sub(lambda digit: chr(ord(digit[0]) + steps), text)
