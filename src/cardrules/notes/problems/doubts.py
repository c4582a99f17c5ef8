"""Everything that the reader guessed in a note."""

import re
from collections.abc import Iterator

import attrs

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    DISCARD,
    NOTHING,
    Ability,
    AddCounters,
    Cards,
    Compare,
    Counters,
    EventKind,
    If,
    Move,
    Pick,
    Ref,
    Sequence,
    Triggered,
    contains,
    find,
    in_sequence,
    negated,
)
from cardrules.notes.note import Note, in_one_order
from cardrules.notes.problems.checks import forgets_its_cards
from cardrules.notes.problems.doubtful_joins import doubtful_joins
from cardrules.notes.problems.doubtful_words import doubtful_words
from cardrules.notes.problems.mends import filled
from cardrules.notes.problems.problem import quoted
from cardrules.notes.problems.survey import Survey, Verdict
from cardrules.notes.reading import references
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Rewording
from cardrules.notes.reading.rules.prices import is_price
from cardrules.notes.reading.sentences import RuleFinder, Said
from cardrules.notes.syntax.idioms import GUESSES, names_in
from cardrules.notes.syntax.lexicon import lexicon
from cardrules.notes.vocabulary import KEPT

_AFTER_A_LABEL = re.compile(r"\s*(?::\s*()|\(([^)]*)\))")
_DISCARD_AND = re.compile(r"(?:discard|sacrifice|trash|scrap)\b[^.,]*?([.,]? (?:and |then )+|[.,] )", re.I)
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
            *_guessed_idioms(said, survey.text),
            *_idle_cases(said),
            *doubtful_words(said),
            *doubtful_joins(said),
            *_names_as_labels(said, survey),
            *_rivals(said, survey.finder),
            *_line_that_goes_on(said, survey.text),
            *_label_that_goes_on(said, survey),
            *_price_left_behind(said, survey.text),
            *_question(said, survey.text),
        )
    ]
    for doubt in (_idle_draws, _draws_only_to_discard, _discarded_at_once, _unpaid_counters):
        found += doubt(survey)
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


def _guessed_idioms(said: Said, text: str) -> Iterator[Assumption]:
    """The idioms that are guesses. The first answer of each is played, and the others are its rivals."""
    for match, words, _ in said.idioms:
        if match.line.section in GUESSES:
            placed = [word for word in words[match.first : match.last] if word.end] or said.words
            placed = [word for word in placed if word in said.words] or placed  # not an earlier idiom's
            start, end = min(word.start for word in placed), max(word.end for word in placed)
            taken, *rivals = (filled(answer, match, words, text) for answer in match.line.answers)
            reading = f"is read as {quoted(taken.strip(', '))}" if taken else "adds nothing to the rule"
            edits = tuple(Rewording(start, end, wording) for wording in (*rivals, taken))
            yield Assumption(start, end, reading, edits, ANY_TYPE)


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


def _label_that_goes_on(said: Said, survey: Survey) -> Iterator[Assumption]:
    """In "WA gain 1 AP. Betrayal: gain 2 points", the label likely opens a rule with a moment of its own."""
    first = said.words[0]
    if 0 < len(said.before.rules) == len(said.draft.rules):
        for label in survey.having(Verdict.FLAVOR):
            start, end = label.span(survey.text)
            if survey.text[end : first.opening].strip() == ":":
                rivals = (Rewording(start, first.opening, "Then "),)
                reading = "is only a label, so what follows is part of the rule before it"
                yield Assumption(start, end, reading, rivals, ANY_TYPE)


def _discarded_at_once(survey: Survey) -> Iterator[Assumption]:
    """With no trigger, "discard this and gain 2 AP" happens on activation. It is more often a price."""
    for rule in survey.rules:
        match rule:
            case Triggered(effect=Sequence((Move(Ref.THIS, to), _, *_)), implied=True) if to == DISCARD:
                if found := _DISCARD_AND.search(survey.text):
                    start = found.start()
                    rivals = (Rewording(*found.span(1), ": "), Rewording(start, start, "When activated, "))
                    reading = "happens when the card is activated, and is not a price"
                    yield Assumption(start, found.start(1), reading, rivals, KEPT)


def _price_left_behind(said: Said, text: str) -> Iterator[Assumption]:
    """A colon after a price sells what follows. If the two cannot be read together, they are mere steps."""
    first, earlier = said.words[0], said.before.rules[-1:]
    colon = text[: first.opening].rstrip()
    if colon.endswith(":") and earlier and is_price(getattr(earlier[0], "effect", NOTHING)):
        start, end = len(colon) - 1, len(colon)
        rivals = (Rewording(start, end, " to"), Rewording(start, end, ". Then"))
        yield Assumption(start, end, "does not make a price of what comes before it", rivals, ANY_TYPE)


def _question(said: Said, text: str) -> Iterator[Assumption]:
    """ "Discard a Gadget? Gain 2 AP" is likely a condition and what follows from it."""
    start, end = said.words[0].opening, said.words[-1].end
    is_asked = text[end : end + 1] == "?" or any(word.typed == "?" for word in said.sentence.words)
    if is_asked and (mark := text.find("?", start)) >= 0:
        rivals = (Rewording(start, mark + 1, "If you ", (start, mark), ","), Rewording(mark, mark + 1, "."))
        yield Assumption(start, mark + 1, "is an order, and not a question", rivals, ANY_TYPE)


def _unpaid_counters(survey: Survey) -> Iterator[Assumption]:
    """ "Remove a counter and gain 1 AP" goes on gaining after the last counter, unless a rule ends it."""
    if contains(survey.rules, EventKind.LAST_COUNTER) or find(survey.rules, Counters):
        return
    for said in survey.finder.said:
        match getattr(said.draft.rules[-1], "effect", None):
            case Sequence((AddCounters(_, int(change), Ref.THIS), _, *_)) if change < 0:
                for join in [phrase for phrase in said.parse.phrases if phrase.sense == "AND"][:1]:
                    start, end = join.start_pos or 0, join.end_pos or 0
                    rivals = (Rewording(start, end, "to"), Rewording(start, end, "then"))
                    yield Assumption(start, end, "goes on even with no counter to remove", rivals, ANY_TYPE)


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


def _draws_only_to_discard(survey: Survey) -> Iterator[Assumption]:
    """In a game with hands, "draw 2, discard 1" keeps a card. Here it would only thin the deck."""
    draws = [p for said in survey.finder.said for p in said.parse.phrases if p.sense == "DRAW"]
    if not draws or contains(survey.rules, Ref.REST):
        return
    match find(survey.rules, Move):
        case [Move(Cards(kind, Ref.IT, Pick.CHOSEN), to)] if (kind, to) == (ANY_CARD, DISCARD):
            start, end = draws[0].start_pos or 0, draws[0].end_pos or 0
            last = survey.finder.said[-1].words[-1].end
            rivals = (Rewording(last, last, ". Keep the rest"), Rewording(start, end, "reveal"))
            yield Assumption(start, end, "gives you no card, as players have no hand", rivals, ANY_TYPE)
