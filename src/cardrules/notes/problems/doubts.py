"""Everything that the reader guessed in a note."""

import itertools
import re
from collections.abc import Iterator

import attrs

from cardrules.notes.ast import (
    ACTIVATED,
    DECK,
    NOTHING,
    Ability,
    CardCost,
    Cards,
    Compare,
    Duration,
    If,
    Lasting,
    Leader,
    Per,
    Ref,
    Score,
    Sequence,
    Triggered,
    Who,
    Zone,
    contains,
    find,
    in_sequence,
    negated,
    walk,
)
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.problems.checks import forgets_its_cards
from cardrules.notes.problems.survey import Survey
from cardrules.notes.reading import references
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Rewording
from cardrules.notes.reading.clauses import TIMES
from cardrules.notes.reading.rules.prices import is_price
from cardrules.notes.reading.sentences import RuleFinder, Said
from cardrules.notes.syntax.idioms import names_in
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.syntax.parser import SKIPPED
from cardrules.notes.vocabulary import CardType

_LABELS = {"PAY": "When discarded to activate a card,", "GAIN": "When activated,", "TAKE": "When activated,"}
_AFTER_A_LABEL = re.compile(r"\s*(?::\s*()|\(([^)]*)\))")
_AND_OR = re.compile(r"\band */ *or\b", re.IGNORECASE)
_OTHERS = {
    "everyone else": "each opponent",
    "everybody else": "each opponent",
    "other player": "opponent",
    "other players": "opponents",
}
_LEANING = {
    "THEN",
    "OTHERWISE",
    "IT",
    "THEM",
    "REST",
    "THAT",
    "THEY",
    "HEADS",
    "TAILS",
    "REPEAT",
    "WINNER",
    "RANGE",
}


def assumptions(survey: Survey) -> tuple[Assumption, ...]:
    """The defaults, pronouns, skipped words and rival readings of a note, in the order of its text."""
    found = [
        assumption
        for said in survey.finder.said
        for assumption in (
            *references.review(said.draft.trail.entries),
            *_skipped(said, survey.finder),
            *_verb_labels(said),
            *_bare_minimum(said),
            *_loose_ors(said),
            *_and_or(said, survey.text),
            *_next_cards(said),
            *_idle_cases(said),
            *_everyone_else(said),
            *_counted_women(said),
            *_points_for_a_time(said),
            *_names_as_labels(said, survey),
            *_rivals(said, survey.finder),
            *_line_that_goes_on(said, survey.text),
            *_price_left_behind(said, survey.text),
        )
    ]
    found += _idle_draws(survey)
    return tuple(sorted(dict.fromkeys(found), key=lambda assumption: assumption.start))


def _skipped(said: Said, finder: RuleFinder) -> Iterator[Assumption]:
    hedges = [phrase for phrase in said.parse.phrases if phrase.sense == "HEDGE"]
    words = said.sentence.words
    harmless = (
        list(lexicon("hedges").matches(words, names_in(words, finder.glossary, finder.own_name)))
        if hedges
        else []
    )
    for hedge in hedges:
        if not any(match.first <= hedge.first and hedge.last <= match.last for match in harmless):
            start, end = words[hedge.first].start, hedge.end_pos or 0
            looks = (p for p in said.parse.phrases if p.sense == "LOOK" and hedge.endswith("face up"))
            rivals = [Rewording(p.start_pos or 0, end, "reveal", (p.end_pos or 0, start)) for p in looks]
            rivals += [Rewording(start, end, "only")] * (hedge == "just")
            if hedge == "single" and hedge.first:
                rivals.append(Rewording(words[hedge.first - 1].start, end, "exactly 1"))
            yield Assumption(
                start, end, "adds nothing to the rule", (*rivals, Rewording(start, end, "")), ANY_TYPE
            )


def _verb_labels(said: Said) -> Iterator[Assumption]:
    """ "Spend: +1 AP" is read as if it had no colon, though its label may say when it happens."""
    verb, colon, *_ = (*said.parse.phrases, None)
    is_skipped = colon is not None and colon.sense == "PUNCTUATION" and colon == ":"
    if verb is not None and colon is not None and is_skipped and verb.sense in _LABELS:
        start, end = verb.start_pos or 0, colon.end_pos or 0
        rivals = (Rewording(start, end, _LABELS[verb.sense]), Rewording(verb.end_pos or 0, end, ""))
        yield Assumption(start, end, "is a verb, and not a label", rivals, ANY_TYPE)


def _bare_minimum(said: Said) -> Iterator[Assumption]:
    """A lower DL may be played as a discount. A bare "minimum 2" could then bound either, or the change."""
    phrases = said.parse.phrases
    is_a_discount = any(isinstance(node, CardCost) and node.floor for node in walk(said.draft.rules[-1:]))
    if is_a_discount and any(phrase.sense in ("LEVEL", "DL") for phrase in phrases):
        for word in (p for p in phrases if p.sense == "_MIN" and p.lstrip(", ").startswith("min")):
            start, end = said.sentence.words[word.first + word.startswith(",")].start, word.end_pos or 0
            rivals = (Rewording(start, end, "to a minimum of"),)
            yield Assumption(
                start, end, "is the least that you pay, not the least discount", rivals, ANY_TYPE
            )


def _loose_ors(said: Said) -> Iterator[Assumption]:
    """An "or" may join more, or less, than the two things that it was taken to."""
    phrases = [phrase for phrase in said.parse.phrases if phrase.sense not in SKIPPED]
    for at, word in enumerate(phrases[1:-1], 1):
        start, end, later = word.start_pos or 0, word.end_pos or 0, [p.sense for p in phrases[at + 1 :]]
        if word.sense == "OR_KIND" and word.startswith(",") and later[1:2] == ["IF"]:
            rivals = (Rewording(start, start + 1, ""),)
            yield Assumption(start, end, 'puts both cards under the "if"', rivals, ANY_TYPE)
        follows_the_pawn = word.sense == "OR_CARDS" and phrases[at - 1].sense.endswith("_PAWN")
        if follows_the_pawn and later[0] == "END" and later[1:2] != ["CARD"]:
            last = phrases[at + 1].end_pos or 0
            rivals = (Rewording(last, last, " card"),)
            yield Assumption(start, last, "offers the End card itself", rivals, ANY_TYPE)


def _and_or(said: Said, text: str) -> Iterator[Assumption]:
    for found in _AND_OR.finditer(text, said.words[0].opening, max(word.end for word in said.words)):
        rivals = (Rewording(*found.span(), "and"), Rewording(*found.span(), "or"))
        yield Assumption(*found.span(), "offers one or the other, and not both", rivals, ANY_TYPE)


def _next_cards(said: Said) -> Iterator[Assumption]:
    """With no word of the deck, "take the next card" may mean the next one on the Line."""
    phrases = said.parse.phrases
    senses = {phrase.sense for phrase in phrases}
    is_placed = not {"DECK", "_OF_DECK", "LINE"}.isdisjoint(senses) or contains(said.before.rules, DECK)
    for verb, word in itertools.pairwise(phrases):
        if verb.sense in ("TAKE", "PUT", "DISCARD") and word.sense == "NEXT" and not is_placed:
            start, end = word.start_pos or 0, word.end_pos or 0
            if contains(said.draft.rules, DECK):
                yield Assumption(start, end, "is in the deck", (Rewording(start, end, "the top"),), ANY_TYPE)


def _idle_cases(said: Said) -> Iterator[Assumption]:
    """After an effect, "if you have no Gadgets, nothing happens" comes too late to stop it."""
    *others, rule = said.draft.rules
    if not (isinstance(rule, Triggered | Ability) and isinstance(rule.effect, Sequence)):
        return
    match rule.effect.effects:
        case (*earlier, If(Compare() as test, Sequence(()), None)) if not contains(test, Ref.IT):
            guarded = attrs.evolve(rule, effect=If(negated(test), in_sequence(*earlier)))
            start, end = said.words[0].opening, said.words[-1].end
            rivals = (
                Rewording(0, end, str(Note(in_one_order((*others, guarded))))),
                Rewording(start, end, ""),
            )
            yield Assumption(start, end, "does not stop what comes before it", rivals, ANY_TYPE)


def _everyone_else(said: Said) -> Iterator[Assumption]:
    """After another player is named, "everyone else" may mean all but that player, you included."""
    rule = said.draft.rules[-1]
    players = find(getattr(rule, "effect", ()), Who, Leader)
    if Who.OPPONENTS not in players:
        return
    named = players[: players.index(Who.OPPONENTS)]
    if isinstance(rule, Triggered) and rule.trigger.cards is not Ref.THIS:
        named.append(rule.trigger.who)
    if all(player is Who.YOU for player in named):
        return
    for first, second in itertools.pairwise(said.words):
        if plain := _OTHERS.get(f"{first.text} {second.text}"):
            start, end = first.start, second.end
            reading = "means your opponents, and not all but the player just named"
            yield Assumption(start, end, reading, (Rewording(start, end, plain),), ANY_TYPE)


def _counted_women(said: Said) -> Iterator[Assumption]:
    """The Ready Area holds one Woman, so a count of those that a player has may mean the Seduction Pile."""
    rule, phrases = said.draft.rules[-1:], said.parse.phrases
    counts = [each.measure for each in find(rule, Leader, Per)]
    counts += [each.left for each in find(rule, Compare) if each.right not in (0, 1)]
    is_counted = any(
        isinstance(each, Cards) and each.kind.types == (CardType.WOMAN,) and contains(each.source, Zone.READY)
        for each in counts
    )
    if is_counted and not any(phrase.sense == "READY" for phrase in phrases):
        texts = [word.text for word in said.words]
        for at in (at for at, text in enumerate(texts) if text in ("woman", "women")):
            last = at + (texts[at + 1 : at + 2] in (["card"], ["cards"]))
            last += 2 * (texts[last + 2 : last + 3] in (["have"], ["has"], ["hold"], ["own"], ["control"]))
            start, end = said.words[at].start, said.words[last].end
            whose = "your" if "you" in texts[max(at - 4, 0) : last + 1] else "their"
            rivals = tuple(Rewording(end, end, f" in {whose} {area}") for area in ("SP", "RA"))
            yield Assumption(start, end, "counts only the Ready Area, which holds one", rivals, ANY_TYPE)


def _points_for_a_time(said: Said) -> Iterator[Assumption]:
    """ "Gain 1 point this turn" is read as a passing change to the card's worth, though points are kept."""
    phrases = said.parse.phrases
    is_passing = any(
        isinstance(each.rule, Score) and each.rule.cards is Ref.THIS and each.span is not Duration.GAME
        for each in find(said.draft.rules[-1:], Lasting)
    )
    if is_passing and not any(phrase.sense in ("WORTH", "COUNT_AS") for phrase in phrases):
        for time in (phrase for phrase in phrases if phrase.sense in TIMES):
            start, end = time.start_pos or 0, time.end_pos or 0
            meant = "at the start of your next turn" if time.sense == "NEXT_TURN" else ""
            reading = "is how long this card has that worth, so no point is kept"
            yield Assumption(start, end, reading, (Rewording(start, end, meant),), ANY_TYPE)


def _names_as_labels(said: Said, survey: Survey) -> Iterator[Assumption]:
    """In "Quick (costs 0 AP)" the label is this card's own keyword, though it fits another card's name."""
    label = said.parse.phrases[0]
    start, end = label.start_pos or 0, label.end_pos or 0
    rule = _AFTER_A_LABEL.match(survey.text, end)
    if rule and label.sense == "NAME" and label != survey.finder.own_name:
        rivals = (Rewording(start, rule.end(), "This card ", rule.span(rule.lastindex or 0)),)
        yield Assumption(start, end, f"is the card {label}, and not a label", rivals, ANY_TYPE)


def _rivals(said: Said, finder: RuleFinder) -> Iterator[Assumption]:
    """The first reading that no named rule ranks below the one that was taken."""
    for phrase, _, draft in finder.rivals(said, lambda rule: rule is None):
        taken, rival = (str(Note(in_one_order(each.rules))) for each in (said.draft, draft))
        if taken != rival:
            so_far = max(word.end for word in said.words)
            edits = tuple(Rewording(0, so_far, wording) for wording in (rival, taken))
            yield Assumption(
                phrase.start_pos or 0, phrase.end_pos or 0, "has the first of two senses", edits, ANY_TYPE
            )
            return


def _line_that_goes_on(said: Said, text: str) -> Iterator[Assumption]:
    """A new line with no trigger is more of the rule above it, which may not be meant if that is not "WA"."""
    first, rules = said.words[0], said.draft.rules
    is_a_line = text[: first.opening].rstrip(" ").endswith("\n") and 0 < len(said.before.rules) == len(rules)
    leans_back = any(p.sense in _LEANING for p in said.parse.phrases) or first.text in ("if", "on")
    if is_a_line and not leans_back and getattr(rules[-1], "trigger", None) != ACTIVATED:
        rivals = tuple(
            Rewording(first.opening, first.opening, words) for words in ("When activated, ", "Then ")
        )
        yield Assumption(first.opening, said.words[-1].end, "is part of the rule above it", rivals, ANY_TYPE)


def _price_left_behind(said: Said, text: str) -> Iterator[Assumption]:
    """A colon after a price sells what follows. If the two cannot be read together, they are mere steps."""
    first, earlier = said.words[0], said.before.rules[-1:]
    colon = text[: first.opening].rstrip()
    if colon.endswith(":") and earlier and is_price(getattr(earlier[0], "effect", NOTHING)):
        start, end = len(colon) - 1, len(colon)
        rivals = (Rewording(start, end, " to"), Rewording(start, end, ". Then"))
        yield Assumption(start, end, "does not make a price of what comes before it", rivals, ANY_TYPE)


def _idle_draws(survey: Survey) -> Iterator[Assumption]:
    """There is no hand, so cards that are drawn and then forgotten stay where they were."""
    draws = [(said, p) for said in survey.finder.said for p in said.parse.phrases if p.sense == "DRAW"]
    if draws and any(map(forgets_its_cards, survey.rules)):
        said, verb = draws[-1]
        cards = next((p for p in said.parse.phrases if p.first >= verb.last and p.sense == "CARD"), verb)
        start, end, s = verb.start_pos or 0, cards.end_pos or 0, "s" * verb.endswith("s")
        keep = Rewording(end, end, f" and keep{s} {'them' if cards.endswith('s') else 'it'}")
        look = Rewording(start, verb.end_pos or 0, f"look{s} at")
        yield Assumption(
            start, end, "only shows the top of the deck, as players have no hand", (keep, look), ANY_TYPE
        )
