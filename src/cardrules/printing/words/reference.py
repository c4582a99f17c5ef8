"""The words of the reference cards: the rules, and what is particular to these decks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardrules.core.text import counted, listed
from cardrules.decks import Deck
from cardrules.mission.model.settings import Settings
from cardrules.notes import ast

RULES_TITLE = "007: how to play"
ABOUT_TITLE = "007: about this set"


class Section(NamedTuple):
    heading: str
    lines: tuple[str, ...]


def rules_sections(settings: Settings) -> list[Section]:
    """The rules, with the numbers of any house rules. A test makes sure that they fit on one card."""
    limits = "A new Vehicle or Woman pushes out the old."
    if (settings.vehicles, settings.women) != (1, 1):
        women = f"{settings.women} {'Woman' if settings.women == 1 else 'Women'}"
        limits = f"It holds {counted(settings.vehicles, 'Vehicle')} and {women}; more push one out."
    idle = ""
    if settings.idle_rounds:
        idle = f" If no card leaves for {counted(settings.idle_rounds, 'round')}, discard the End card."
    texts = {
        f"Your turn: {counted(settings.ap, 'action point')} (AP)": (
            "1 AP moves the Pawn one slot, or activates the card beside it. "
            "A card’s text beats its type rule."
        ),
        "Get ready": (
            f"Aid cards and Women go to your Ready Area. {limits} "
            "Specials and Locations act, then are discarded; a Location moves the Pawn anywhere."
        ),
        "Face danger": (
            "Pay a Ready Area card to take an Enemy or a Trap into your Danger Pile. "
            "A Gadget paid gives 1 AP. A Woman paid or pushed out goes to your Seduction Pile."
        ),
        "Score": (
            "Pay its Danger Level (DL) in Danger Pile cards "
            "to take a Villain or a Plot into your Mission Pile."
        ),
        f"The Line: {settings.line} cards": f"Close gaps toward the End, then refill.{idle}",
        "When the deck runs out": (
            "The most DL in a Mission Pile wins. The largest Seduction Pile takes the minor victory."
        ),
    }
    return [Section(heading, (text,)) for heading, text in texts.items()]


def about_sections(decks: Sequence[Deck], settings: Settings) -> list[Section]:
    """Credits, house rules and the pieces that the cards call for. Empty if there is nothing to say."""
    sections = [Section(deck.name, credits_of(deck)) for deck in decks]
    sections.append(Section("House rules", tuple(map(_item, settings.house_rules_in_words()))))
    sections.append(Section("You will also need", tuple(map(_item, _pieces(decks)))))
    return [section for section in dict.fromkeys(sections) if section.lines]


def credits_of(deck: Deck) -> tuple[str, ...]:
    """A line for the deck's author and version, and then its description."""
    version = f"version {deck.version}" if deck.version[:1].isdecimal() else deck.version
    byline = ", ".join(filter(None, (deck.author and f"By {deck.author}", version)))
    if byline.startswith("version"):
        byline = byline.replace("v", "V", 1)
    return tuple(line for line in (byline, *deck.description.splitlines()) if line.strip())


def _item(words: str) -> str:
    return f"• {words[0].upper()}{words[1:]}"


def _pieces(decks: Sequence[Deck]) -> Iterator[str]:
    notes = dict.fromkeys(card.note for deck in decks for card in deck.cards)
    nodes = [node for note in notes for node in ast.walk(note.rules)]
    if any(node is ast.Flow.ROLL_DIE or isinstance(node, ast.RollOff) for node in nodes):
        yield "a six-sided die"
    if any(node is ast.Flow.FLIP_COIN for node in nodes):
        yield "a coin"
    for kind, what in ((ast.AddCounters, "counters to put on cards"), (ast.GainTokens, "tokens for players")):
        if names := {node.name for node in nodes if isinstance(node, kind)}:
            named = listed(sorted(filter(None, names)))
            yield f"{what}: {named}" if named else what
    if types := {node.type for node in nodes if isinstance(node, ast.Create)}:
        yield f"blank cards, for the {listed(each.plural for each in sorted(types))} that cards create"
    if any(isinstance(node, ast.GainPoints) for node in nodes):
        yield "paper, to note the points that cards give"
