"""The parts of a 007 table as styled text."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Literal

from textual.content import Content
from textual.style import Style

from cardrules.core.events import Event
from cardrules.core.text import counted, listed
from cardrules.decks import Card
from cardrules.mission import Choice, Game007, Outcome007, View007
from cardrules.mission.game import settings_of
from cardrules.mission.outlook import Extras, turns_left
from cardrules.mission.text.cards import rules_of, type_rule_under
from cardrules.notes.vocabulary import AID, DANGERS, MISSIONS, CardType
from cardrules.terminal.moves import AREAS, Move
from cardrules.terminal.sitting import Sitting
from cardrules.terminal.words import BAD, GOOD, KEY, MUTED, fitted, lines, seat_style, text

_COLOURS = {
    **dict.fromkeys(AID, "#8fd694"),
    **dict.fromkeys(DANGERS, "#ffb066"),
    **dict.fromkeys(MISSIONS, "#ff7b7b"),
    CardType.WOMAN: "#f5a3d7",
    CardType.LOCATION: "#6fd6e0",
    CardType.SPECIAL: "#b9a7ff",
}
_MOST_PIPS = 8

Detail = Literal["all", "one row an area", "counts"]
_DETAILS: tuple[tuple[Detail, Detail], ...] = (
    ("all", "all"),
    ("all", "one row an area"),
    ("one row an area", "one row an area"),
    ("all", "counts"),
    ("one row an area", "counts"),
)


def card_name(name: str, card: Card) -> Content:
    return text(name, _COLOURS[card.type])


def _kind(card: Card) -> str:
    level = card.note.danger_level
    return str(card.type) if level is None else f"{card.type} DL {level}"


def _rules(card: Card) -> list[str]:
    if card.table_only:
        return [card.text, "Table-only: people can follow this rule, but here it does nothing."]
    return list(rules_of(card))


def card_text(game: Game007, name: str, obstacle: str = "", extra: str = "") -> Content:
    """All there is to know of a card, but its name."""
    card = game.card(name)
    rows = [text(_kind(card), f"bold {_COLOURS[card.type]}")]
    if card.tags:
        rows[0] += text(f"  {', '.join(sorted(card.tags))}", MUTED)
    if extra:
        rows.append(text(extra.strip(), KEY))
    rows += [text(rule, "bold") for rule in _rules(card)]
    rows.append(text(type_rule_under(settings_of(game), card.type)))
    if obstacle:
        rows.append(text(f"✗ {obstacle}.", BAD))
    if card.flavor:
        rows.append(text(card.flavor, f"italic {MUTED}"))
    return lines(rows)


def line_row(
    slot: int, name: str | None, view: View007, blocked: bool, width: int, extra: str = ""
) -> Content:
    row = text("►" if slot == view.pawn else " ", KEY) + text(f"{slot:2} ", MUTED)
    if name is None:
        return row
    card = view.game.card(name)
    title = card_name(name, card).stylize("bold") if slot == view.pawn else card_name(name, card)
    title += text(extra, KEY)
    kind = text(_kind(card) + ("*" if _rules(card) else ""), MUTED)
    mark = text(" ✗" if blocked else "  ", BAD)
    kind_width = 13 if width >= 36 else 5
    return row + fitted(title, min(width - kind_width - 7, 32)) + " " + fitted(kind, kind_width) + mark


def move_row(move: Move, width: int) -> Content:
    label = "\n    ".join(textwrap.wrap(move.label, max(width - 4, 20)))
    if move.why_not:
        return text(f"{move.key or ' '} ✗ {label}", MUTED)
    return text(f"{move.key or ' '}   ", KEY) + text(label)


def question(choice: Choice) -> str:
    """Options are in the list below, so the prompt need not give them too."""
    return f"{choice.card}: Choose one" if choice.kind == "option" and choice.card else str(choice)


def status(sitting: Sitting) -> Content:
    view = sitting.view
    parts = [text(" 007", KEY)]
    if view.actors:
        whose = "Your" if sitting.humans == (view.turn,) else f"Seat {view.turn}'s"
        parts.append(text(f"{whose} turn", f"bold {seat_style(view.turn)}"))
        parts.append(text(f"{view.ap} AP ", "bold") + text("●" * min(view.ap, _MOST_PIPS), KEY))
    else:
        parts.append(text("Game over", "bold"))
    if view.actors and (left := turns_left(view)) is not None:
        parts.append(text(f"Last round: {left} more" if left else "Last turn", BAD))
    parts.append(text(f"Deck {view.deck_size}"))
    parts.append(text(f"Discard {len(view.discard)}"))
    parts.append(
        text("Score ") + Content("-").join(text(str(n), seat_style(s)) for s, n in enumerate(view.scores))
    )
    return text("  │  ", MUTED).join(parts)


def log_lines(events: Iterable[Event], width: int) -> Content:
    return lines(
        text(row, seat_style(event.seat) + (" bold" if event.kind == "turn" else ""))
        for event in events
        for row in textwrap.wrap(event.text, max(width, 20), subsequent_indent="  ")
    )


def players(sitting: Sitting, width: int, height: int) -> Content:
    """Every player's areas, in as much detail as there is room for. The viewer's keep theirs longest."""
    view, count = sitting.view, sitting.game.players
    first = next((seat for seat in (sitting.human_to_act, *sitting.humans) if seat is not None), 0)
    peeked = [text(f"{place}. ", MUTED) + _link(name, view) for place, name in sitting.known_deck]
    extras = sitting.extras
    for own, others in _DETAILS:
        rows = _wrapped(text("Seen in the deck: ", KEY), peeked, width) if peeked else []
        for seat in (*range(first, count), *range(first)):
            title = text(sitting.title(seat), f"bold {seat_style(seat)}")
            rows.append(title + text(f"  {counted(view.scores[seat], 'point')}"))
            rows += _areas(view, extras, seat, own if seat == first else others, width)
            for key, words in extras.seats[seat].items():
                rows += _wrapped(text(f" {key.title()}: ", MUTED), [text(each) for each in words], width)
        if len(rows) <= height:
            break
    return lines(row.truncate(width, ellipsis=True) for row in rows)


def _areas(view: View007, extras: Extras, seat: int, detail: Detail, width: int) -> list[Content]:
    held = {
        area.split()[0]: [
            _link(name, view) + text(extra, KEY) for name, extra in zip(cards, on_cards, strict=True)
        ]
        for area, cards, on_cards in zip(AREAS, view.areas(seat), extras.areas[seat], strict=True)
        if cards
    }
    if not held:
        return [text(" No cards", MUTED)]
    if detail == "counts":
        return [text(" " + " ".join(f"{area} {len(cards)}" for area, cards in held.items()), MUTED)]
    rows = []
    for area, names in held.items():
        lead = text(f" {area} {len(names)}: ", MUTED)
        rows += _wrapped(lead, names, width) if detail == "all" else [lead + Content(", ").join(names)]
    return rows


def _link(name: str, view: View007) -> Content:
    """A name that carries its card, for a click."""
    return card_name(name, view.game.card(name)).stylize(Style.from_meta({"card": name}))


def _wrapped(lead: Content, names: Sequence[Content], width: int) -> list[Content]:
    rows = [lead + names[0]]
    for name in names[1:]:
        if rows[-1].cell_length + name.cell_length + len(", ,") > width:
            rows[-1] += ","
            rows.append("   " + name)
        else:
            rows[-1] += ", " + name
    return rows


def result(sitting: Sitting, outcome: Outcome007) -> Content:
    def who(seats: tuple[int, ...]) -> str:
        return listed(map(sitting.title, seats))

    if not outcome.winners:
        headline = "Nobody wins."
    elif len(outcome.winners) > 1:
        headline = f"{who(outcome.winners)} share the victory."
    else:
        headline = "You win!" if outcome.winners == sitting.humans else f"{who(outcome.winners)} wins."
    rows = [text(headline, GOOD), text(f"The game is over: {outcome.reason}.", MUTED), text("")]
    for seat, (score, seduction) in enumerate(zip(outcome.scores, outcome.seduction, strict=True)):
        title = fitted(text(sitting.title(seat), seat_style(seat)), 24)
        rows.append(title + text(f"{counted(score, 'point'):12}Seduction {seduction}"))
    return lines([*rows, text(""), text(f"Minor victory: {who(outcome.minor_winners) or 'nobody'}.")])
