"""A card's verdict, blame and advice, each in a sentence or two."""

from collections.abc import Mapping

from cardrules.analysis.figures import Figures007
from cardrules.analysis.intervals import Estimate
from cardrules.analysis.judging.advice import Advice
from cardrules.analysis.judging.blame import Blame
from cardrules.analysis.judging.cards import OVERPOWERED_AT, SLIGHT, CardFigures
from cardrules.analysis.judging.pairs import Pair
from cardrules.analysis.output.wording import bare, measured, number, percent
from cardrules.core.text import counted, listed

VERDICTS = {
    "overpowered": f"Its rule is surely worth over {OVERPOWERED_AT} points.",
    "unaffordable": "Players could almost never meet its cost.",
    "disruptive": "It makes games long, stalls the Line or decides the winner.",
    "table-only": "It is played as a blank, since only people can follow its rule.",
    "plain": "It has no rule to measure.",
    "dead": "Its rule never did anything.",
    "unused": "The bots could have used its rule, and never chose to.",
    "ends games": "Its rule can win or lose the game outright, which a worth in points leaves out.",
    "helps": "Its rule surely helps the player who activates it.",
    "hurts": "Its rule surely costs the player who activates it, as a price or a limit does.",
    "shunned": "Players could take it, and almost never did.",
    "shapes the game": "On the Line it surely changes the scores or the length of the game.",
    "slight": f"Its rule is surely worth under {counted(SLIGHT, 'point')} either way.",
    "too close to call": "Its rule may help or hurt: more games would tell.",
    "too few games": "It was activated too seldom to measure.",
    "not measured": "The run was spent on other cards.",
}
_RESULTS = {
    "worth": "its rule is worth {after} points, from {before}; the other rules are worth about {rest}",
    "affordable": "players can pay for it in {after} of games, from {before}; for others of its type, {rest}",
    "taken": "it is taken in {after} of games, from {before}; others of its type, in {rest}",
    "taker_wins": "its taker wins {after} of games, from {before}; with no rule, {rest}",
    "turns": "games take {after} turns, from {before}; with no rule, {rest}",
    "idle_rule": "the idle rule fires {after} times a game, from {before}; with no rule, {rest}",
}


def card_summary(card: CardFigures, figures: Figures007) -> str:
    blame = {each.kind: each for each in figures.blame if each.card == card.name}
    swing = blame.pop("swings", None)
    sentences = [] if card.verdict == "disruptive" else [VERDICTS[card.verdict]]
    if blame:
        sentences.append(pace_text(card, blame))
    if swing:
        sentences.append(swing_text(swing))
    if card.worth and card.verdict != "dead":
        sentences.append(f"Worth {number(card.worth, '+')} points over a blank.")
    if (line := card.on_line) and line.is_felt:
        points, turns = number(line.points, "+"), number(line.turns, "+")
        sentences.append(f"On the Line: {points} points a player, and {turns} turns a game.")
    return " ".join([*sentences, *(pair_text(pair) for pair in figures.pairs if card.name in pair.cards)])


def pace_text(card: CardFigures, blame: Mapping[str, Blame]) -> str:
    """`blame` is by kind: any of `long`, `stalls` and `fires`."""
    charges = {
        "long": "makes games long",
        "stalls": "stalls the Line",
        "fires": f"fires {bare('fires', card.fires)} times a game",
    }
    sentences = [f"{card.name} {listed(charges[kind] for kind in blame)}."]
    if blame.keys() == {"fires"}:
        sentences.append("That is not shown to spoil the pace.")
    if length := blame.get("long") or blame.get("fires"):
        sentences.append(f"Games take {number(length.as_printed)} turns, and {_without(length)}.")
    if stalls := blame.get("stalls"):
        sentences.append(
            f"The idle rule fires {number(stalls.as_printed)} times a game, and {_without(stalls)}."
        )
    return " ".join(sentences)


def swing_text(blame: Blame) -> str:
    wins = percent(blame.as_printed)
    return f"{blame.card} decides games. Whoever takes it wins {wins}, and {_without(blame)}."


def pair_text(pair: Pair) -> str:
    first, second = pair.cards
    return (
        f"{first} and {second} are far stronger together: {number(pair.together, '+')} points for a player "
        f"who has both, against {bare('worth', pair.first)} and {bare('worth', pair.second)} for each alone."
    )


def advice_text(advice: Advice) -> str:
    measure = advice.measure
    result = _RESULTS[measure].format(
        after=measured(measure, advice.after, "+" * (measure == "worth")),
        before=bare(measure, advice.before),
        rest=bare(measure, Estimate(advice.rest, 0, 0, 1)),
    )
    if advice.kills:
        return (
            f'No edit of the numbers on {advice.card} helped and kept it in play. With "{advice.note}", '
            f"{result}, but the card or its rule is hardly used. Try changing what it does."
        )
    offer = (
        f'For {advice.card}, try "{advice.note}".'
        if advice.surely_helps
        else f'No edit of the numbers on {advice.card} surely helped. The best was "{advice.note}".'
    )
    is_still_out = measure == "worth" and advice.after.side_of(OVERPOWERED_AT) > 0
    rest = " That is still overpowered: add a price or a limit, or change what it does." * is_still_out
    return f"{offer} Played that way, {result}.{rest}"


def _without(blame: Blame) -> str:
    removed = "its rule" if blame.removed == "rule" else "the card"
    return f"{measured(blame.measure, blame.without)} without {removed}"
