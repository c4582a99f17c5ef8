"""Writing a scenario from what happened, and adding it to a file."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from typing import Any

import yaml

from cardrules.core.errors import CardRulesError
from cardrules.decks.reading.fields import key_word
from cardrules.decks.yaml.writing import document
from cardrules.mission import State007
from cardrules.mission.model.actions import basics
from cardrules.mission.model.piles import AREA_KEYS
from cardrules.scenarios import checks, holdings
from cardrules.scenarios.blanks import filler_name
from cardrules.scenarios.reading import FORMAT

Path = tuple[str | int, ...]  # the keys that lead to a value in `expect`

_ACTIVATE = basics(0).activate.text
_COMMENTS_AT_THE_END = re.compile(r"(?:^(?:#.*)?\r?\n)*\Z", re.MULTILINE)


def expectable(state: State007) -> dict[Path, Any]:
    """What `expect` can say of a state, less the piles that are empty and the numbers that are 0."""
    position, filler = state.position(), filler_name(state.game)
    found: dict[Path, Any] = {(key,): position.get(key) for key in ("discard", "removed")}
    for seat, player in enumerate(position["players"]):
        for key in (*AREA_KEYS, *holdings.ASIDE_KEYS):
            found[f"seat {seat}", key] = player.get(holdings.position_key(key))
        if "seen" in player:
            found[f"seat {seat}", "sees"] = checks.known_to(seat)(state)
    found["deck",] = checks.without_last(position["deck"], filler)
    found["line",] = checks.without_first(position["line"], filler)
    if "marks" in position:
        found |= _marks(state, position)
    found = {path: value for path, value in found.items() if value}
    numbers = {"ap": state.ap, "turn": state.turn, "pawn": state.pawn, "scores": list(state.scores)}
    if outcome := state.outcome:
        numbers |= {"winners": list(outcome.winners) or "nobody", "seduction scores": list(outcome.seduction)}
    return found | {(key,): value for key, value in numbers.items()}


def _marks(state: State007, position: holdings.Position) -> dict[Path, Any]:
    cards = {card.reference: card for card in holdings.listing(position, state.game)}
    found: dict[Path, Any] = {}
    totals = Counter[Path]()
    for mark in position["marks"]:
        if mark["mark"] == "tokens":
            totals[f"seat {mark['seat']}", "tokens"] += mark["value"]
        elif mark["mark"] == "counters":
            totals["counters", holdings.label_of(cards[mark["card"]].name, state.game)] += mark["value"]
        elif mark["mark"] == "host":
            card, host = cards[mark["card"]], holdings.label_of(cards[mark["value"]].name, state.game)
            found.setdefault((card.key.replace("_", " "), host), []).append(card.name)
    return found | dict(totals)


def scenario_text(fields: dict[str, Any], start: State007, actions: Sequence[str]) -> str:
    """A list item with these fields, the actions, and an `expect` of what they change."""
    state = start
    for action in actions:
        state = state.apply(action)
    item = fields | ({"do": list(map(str, actions))} if actions else {}) | {"expect": _expect(start, state)}
    return textwrap.dedent(document({"scenarios": [item]}).partition("\n")[2])


def _expect(start: State007, end: State007) -> dict[str | int, Any]:
    if end.choice:
        return {"asked": f"seat {end.actors[0]}", "answers": list(map(str, end.legal_actions()))}
    before, after = expectable(start), expectable(end)
    emptied = {path: type(value)() for path, value in before.items() if path not in after}
    expect: dict[str | int, Any] = {}
    for path, value in (after | emptied).items():
        if value != before.get(path) or path == ("ap",) or (path == ("scores",) and any(value)):
            (expect.setdefault(path[0], {}) if len(path) > 1 else expect)[path[-1]] = value
    if end.actors:
        # A ban, or a price that cannot be met, shows only as an action that is closed.
        closed = end.view(end.turn).closed_actions.items()
        if banned := [action.text for action, why in closed if why.code != "off-the-line" and end.ap]:
            expect["cannot"] = banned
        elif not end.refusal(_ACTIVATE) and end is start:
            expect["can"] = [_ACTIVATE]
    return expect


def add_scenario(file_text: str | None, item: str) -> str:
    """A scenario file with one more item at the end of its list. With no text, a new file.

    Everything else stays as it is. Raises `CardRulesError` if the file has no such list to add to.
    """
    if not (file_text and file_text.strip()):
        file_text = f"format: {FORMAT}\nscenarios:\n"
    newline = "\r\n" if "\r\n" in file_text else "\n"
    text = file_text if file_text.endswith("\n") else file_text + newline
    key, listing = _scenarios(text)
    if isinstance(listing, yaml.SequenceNode) and not listing.flow_style:
        indent, count = listing.start_mark.column, len(listing.value)
        # The list ends where the next key begins, so comments just before that are the next key's.
        before = text[: text.rfind("\n", 0, listing.end_mark.index) + 1]
        start = len(_COMMENTS_AT_THE_END.sub("", before, count=1))
    elif not listing.value:
        indent, count = key.start_mark.column + 2, 0
        text = text[: listing.start_mark.index].rstrip(" ") + text[listing.end_mark.index :]
        start = text.index("\n", key.end_mark.index) + 1
    else:
        raise _cannot_add('its "scenarios" are not a list with a dash before each')
    lines = textwrap.indent(item.rstrip("\n") + "\n", " " * indent)
    added = text[:start] + ("\n" * bool(count) + lines).replace("\n", newline) + text[start:]
    if len(_scenarios(added)[1].value) != count + 1:
        raise _cannot_add("its layout is unusual")
    return added


def _scenarios(text: str) -> tuple[yaml.Node, yaml.Node]:
    """The key `scenarios`, and its value."""
    try:
        root = yaml.compose(text, yaml.SafeLoader)
    except (yaml.YAMLError, RecursionError):
        raise _cannot_add("it is not valid YAML. Run cardrules test on it to see why") from None
    for key, value in root.value if isinstance(root, yaml.MappingNode) else ():
        if key_word(str(key.value)) == "scenarios":
            return key, value
    raise _cannot_add('it has no "scenarios"')


def _cannot_add(reason: str) -> CardRulesError:
    return CardRulesError(f"A scenario cannot be added to this file: {reason}")
