"""`--house-rule` and `--basic`, for the commands that set up a game of 007."""

import argparse
from collections.abc import Iterable
from typing import Any

from cardrules.core.errors import SetupError
from cardrules.mission.model.settings import HOUSE_RULES, OFF, checked_house_rules

GAME_OPTIONS = ("house_rule", "basic")  # their names in the parsed arguments, where `None` is "not given"


def add_game_options(parser: argparse._ActionsContainer) -> None:
    """Add both options to a parser, or to a group of its options."""
    usual = ", ".join(f"{name}={rule.usual}" for name, rule in HOUSE_RULES.items())
    parser.add_argument(
        "--house-rule",
        action="append",
        type=house_rule,
        metavar="NAME=N",
        help=f"change a number of the rules (repeatable). The usual ones: {usual} (or off)",
    )
    parser.add_argument("--basic", metavar="DECK", help="another Basic Deck, or 'none' to play without one")


def game_options(args: argparse.Namespace) -> dict[str, Any]:
    """The keyword arguments for `Game007`."""
    options: dict[str, Any] = {"house_rules": house_rules_of(args.house_rule)}
    if args.basic is not None:
        options["basic"] = None if args.basic.lower() == "none" else args.basic
    return options


def house_rule(text: str) -> tuple[str, int | None]:
    """The argparse type of `NAME=N`."""
    name, equals, word = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not a name and a number, such as ap=3")
    name = name.replace("-", "_")
    is_number = word.removeprefix("-").isdecimal() and len(word) < 10
    value = int(word) if is_number else None if word in OFF else word
    try:
        return name, checked_house_rules({name: value})[name]
    except SetupError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def house_rules_of(given: Iterable[tuple[str, int | None]] | None) -> dict[str, int | None]:
    """The values of a repeated `NAME=N` option. One rule with two values is refused."""
    rules: dict[str, int | None] = {}
    for name, value in given or ():
        if rules.setdefault(name, value) != value:
            raise SetupError(f"The house rule {name} is given twice, as {rules[name]} and as {value}")
    return rules
