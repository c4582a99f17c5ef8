"""The tables of a report, for the terminal and the web page alike."""

from collections.abc import Iterator
from typing import NamedTuple

from cardrules.analysis.figures import Credits, Figures, Figures007
from cardrules.analysis.intervals import Estimate
from cardrules.analysis.judging.cards import CardFigures
from cardrules.analysis.judging.comparison import Comparison
from cardrules.analysis.mix import Mix
from cardrules.analysis.output.wording import (
    MEASURE_NAMES,
    MISSING,
    bare,
    house_rule,
    measured,
    number,
    percent,
)
from cardrules.core.text import counted, listed
from cardrules.notes.vocabulary import AID, CardType

_EDIT_MEASURES = {
    "worth": "worth",
    "affordable": "affordable",
    "taken": "taken",
    "taker_wins": "its taker wins",
    "turns": "turns",
    "idle_rule": "idle rule",
}


class Cell(NamedTuple):
    """`order` is the number that it sorts by, if it has one."""

    text: str
    order: float | None = None


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[Cell, ...]]


def title_of(figures: Figures) -> str:
    return (
        f"007 with {listed(figures.decks)}"
        if isinstance(figures, Figures007)
        else "James Bond, the pile game"
    )


def summary_of(figures: Figures) -> str:
    run, bots = figures.run, listed(dict.fromkeys(seat.bot for seat in figures.seats))
    games = counted(run.played, "game" if isinstance(figures, Figures007) else "round")
    sentences = [f"{games}, {len(figures.seats)} players, {bots} bots, seed {run.seed}."]
    if isinstance(figures, Figures007):
        if rules := [house_rule(*rule) for rule in figures.house_rules.items()]:
            sentences.append(f"House rules: {', '.join(rules)}.")
        if figures.chosen:
            sentences.append(f"The run was spent on {listed(figures.chosen)}.")
    return " ".join([*sentences, "Brackets hold 95% intervals."])


def credit_line(credits: Credits) -> str:
    version = credits.version and f", version {credits.version}"
    author = credits.author and f", by {credits.author}"
    return f"{credits.deck}{version}{author}{credits.description and f': {credits.description}'}"


def games_table(figures: Figures) -> Table:
    rows = [(f"Seat {seat.seat} wins", percent(seat.wins)) for seat in figures.seats]
    rows += [(f"Seat {seat.seat} scores", number(seat.score)) for seat in figures.seats if seat.score]
    rows += [(MEASURE_NAMES[name], measured(name, found)) for name, found in figures.games.items()]
    if not (isinstance(figures, Figures007) and figures.usual and figures.usual.games != figures.games):
        return Table("Games", ("Figure", "Value"), [tuple(map(Cell, row)) for row in rows])
    usual = {MEASURE_NAMES[name]: measured(name, found) for name, found in figures.usual.games.items()}
    cells = [tuple(map(Cell, (*row, usual.get(row[0], "")))) for row in rows]
    return Table("Games", ("Figure", "These decks", "Bundled decks"), cells)


def line_table(cards: tuple[CardFigures, ...]) -> Table:
    rows = [
        (card.name, percent(card.effect), number(card.on_line.points, "+"), number(card.on_line.turns, "+"))
        for card in cards
        if card.on_line and card.on_line.points
    ]
    columns = ("Card", "Has an effect", "Points a player", "Turns a game")
    return Table("Cards that act on the Line", columns, [tuple(map(Cell, row)) for row in rows])


def edits_table(figures: Figures007) -> Table:
    rows = [
        (
            advice.card,
            edit.note,
            f"{_EDIT_MEASURES[advice.measure]} {bare(advice.measure, Estimate(edit.value, 0, 0, 1))}"
            + ", but hardly used" * edit.kills,
        )
        for advice in (*figures.advice, *figures.unmended)
        for edit in sorted(advice.tried, key=lambda edit: edit.value)
    ]
    return Table(
        "Edits that were played", ("Card", "Note", "Rough result"), [tuple(map(Cell, row)) for row in rows]
    )


def mix_name(mix: Mix) -> str:
    return mix.name if mix.in_game else f"{mix.name} (not in play)"


def mix_table(mixes: tuple[Mix, ...]) -> Table:
    def row(mix: Mix) -> Iterator[Cell]:
        yield Cell(mix_name(mix))
        aid = sum(mix.types[each] for each in (*AID, CardType.WOMAN))
        yield from (Cell(f"{n:,}", n) for n in (mix.cards, aid, mix.danger_supply, mix.dl_demand))
        yield Cell(f"{mix.danger_supply / mix.dl_demand:.2f}" if mix.dl_demand else MISSING)

    columns = ("Deck", "Cards", "Aid, Women", "Danger", "DL", "Danger/DL")
    return Table("The mix", columns, [tuple(row(mix)) for mix in mixes])


def types_table(mixes: tuple[Mix, ...]) -> Table:
    rows = [(Cell(mix_name(mix)), *(Cell(f"{n:,}", n) for n in mix.types.values())) for mix in mixes]
    return Table("Types", ("Deck", *mixes[0].types), rows)


def versions_table(comparison: Comparison) -> Table:
    rows = [
        (
            f"{change.card}: {MEASURE_NAMES[change.measure]}"
            if change.card
            else MEASURE_NAMES[change.measure],
            bare(change.measure, change.before),
            bare(change.measure, change.after),
            measured(change.measure, change.difference, "+"),
            change.verdict,
        )
        for change in comparison.changes
    ]
    columns = ("Figure", "Other", "This", "Change", "Verdict")
    return Table("Two versions, on the same deals", columns, [tuple(map(Cell, row)) for row in rows])


def by_worth(cards: tuple[CardFigures, ...]) -> list[CardFigures]:
    return sorted(cards, key=lambda card: (card.worth is None, -card.worth.value if card.worth else 0))


def card_cells(card: CardFigures) -> dict[str, Cell]:
    def share(found: Estimate | None) -> Cell:
        return Cell(percent(found), found.value if found else None)

    return {
        "Card": Cell(card.name),
        "Verdict": Cell(card.verdict),
        "Worth": Cell(number(card.worth, "+"), card.worth.value if card.worth else None),
        "Seen": share(card.seen),
        "Affordable": share(card.affordable),
        "Taken": share(card.taken),
        "Effect": share(card.effect),
        "Fires": Cell(number(card.fires).partition(" (")[0], card.fires.value if card.fires else None),
        "Type": Cell(card.type),
        "Deck": Cell(card.deck),
        "Rule": Cell(card.rule),
    }
