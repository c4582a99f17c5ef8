"""Which scenario files a path stands for."""

import os
import re

from cardrules.core.text import nearest
from cardrules.decks import DeckError
from cardrules.decks.finding import is_scenario_file, yaml_files
from cardrules.decks.reading.decoding import read_source
from cardrules.decks.reading.report import refuse

_TOP_KEY = re.compile(r"^[\"']?(\w{1,30})[\"']? *:", re.MULTILINE)


def scenario_files(path: str) -> list[str]:
    """The one file that is named, or those in a folder. Raises `DeckError` if a folder has none."""
    if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        return [path]
    files = [file for file in yaml_files(path) if os.path.isfile(file) and _may_hold_scenarios(file)]  # noqa: PTH113
    if not files:
        hint = 'A scenario file has the key "scenarios", and its name ends in .yaml or .yml.'
        refuse(path, "no-scenarios", "This folder holds no scenario file", hint)
    return files


def is_deck_file(path: str) -> bool:
    return not _may_hold_scenarios(path) and "cards" in _top_keys(read_source(path).text)


def _may_hold_scenarios(path: str) -> bool:
    """A file that cannot be read, or that misspells the key, must be reported rather than passed over."""
    try:
        source = read_source(path)
    except DeckError:
        return True
    return is_scenario_file(source) or nearest("scenarios", _top_keys(source.text)) is not None


def _top_keys(text: str) -> set[str]:
    return {key.lower() for key in _TOP_KEY.findall(text)}
