"""Words that are read in their usual sense, though careful authors use them in another too."""

import itertools
import re
from collections.abc import Iterator

from cardrules.notes.ast import (
    ANY_CARD,
    DECK,
    DISCARD,
    AddToRoll,
    Ban,
    CardCost,
    Cards,
    Compare,
    Duration,
    EventKind,
    GainTokens,
    Kind,
    Lasting,
    Leader,
    Move,
    Needs,
    Per,
    Pick,
    Place,
    Ref,
    RollOff,
    Score,
    Standing,
    Trigger,
    Triggered,
    Who,
    Zone,
    contains,
    find,
)
from cardrules.notes.reading.assumptions import ANY_TYPE, Assumption, Rewording
from cardrules.notes.reading.clauses import TIMES, Step, steps_of
from cardrules.notes.reading.sentences import Said
from cardrules.notes.syntax.parser import SKIPPED
from cardrules.notes.syntax.tree import name, span, text, within
from cardrules.notes.vocabulary import AID, DANGERS, KEPT, CardType
from cardrules.notes.wording.cards import kind as kind_words

_LABELS = {"PAY": "When discarded to activate a card,", "GAIN": "When activated,", "TAKE": "When activated,"}
_USUAL = re.compile("normal|usual|always")
_A_CARD_IS_PAID = Move(Cards(ANY_CARD, (Place(Zone.READY, Who.YOU),), Pick.CHOSEN), DISCARD)
_ALL_ROLL = re.compile(r"(?<!for )\b(each|every|everyone|both|all|you and|you \+|vs)\b")
_OF_ONE_DIE = {"die shows": "total is", "die is": "total is", "anything but": "a total below"}
_OTHERS = {
    "everyone else": "each opponent",
    "everybody else": "each opponent",
    "other player": "opponent",
    "other players": "opponents",
}


def doubtful_words(said: Said) -> Iterator[Assumption]:
    for doubt in _DOUBTS:
        yield from doubt(said)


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
    is_a_discount = any(cost.floor for cost in find(said.draft.rules[-1:], CardCost))
    if is_a_discount and any(phrase.sense in ("LEVEL", "DL") for phrase in phrases):
        for word in (p for p in phrases if p.sense == "_MIN" and p.lstrip(", ").startswith("min")):
            start, end = said.sentence.words[word.first + word.startswith(",")].start, word.end_pos or 0
            rivals = (Rewording(start, end, "to a minimum of"),)
            yield Assumption(
                start, end, "is the least that you pay, not the least discount", rivals, ANY_TYPE
            )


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
            rest = "each of the remaining players" if plain == "each opponent" else f"remaining {second.text}"
            rivals = (Rewording(start, end, rest), Rewording(start, end, plain))
            reading = "means your opponents, and not all but the player just named"
            yield Assumption(start, end, reading, rivals, ANY_TYPE)


def _counted_women(said: Said) -> Iterator[Assumption]:
    """The Ready Area holds one Woman, so a count of those that a player has may mean the Seduction Pile."""
    rule, phrases = said.draft.rules[-1:], said.parse.phrases
    texts = [word.text for word in said.words]
    women = [at for at, word in enumerate(texts) if word in ("woman", "women")]
    if not women:
        return
    counts = [each.measure for each in find(rule, Leader, Per)]
    counts += [each.left for each in find(rule, Compare) if each.right not in (0, 1)]
    is_counted = any(
        isinstance(each, Cards) and each.kind.types == (CardType.WOMAN,) and contains(each.source, Zone.READY)
        for each in counts
    )
    if is_counted and not any(phrase.sense == "READY" for phrase in phrases):
        for at in women:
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


def _for_you_only(said: Said) -> Iterator[Assumption]:
    """A card on the Line is nobody's, so its "you" is each player in turn."""
    rule, texts = said.draft.rules[-1], [word.text for word in said.words]
    if isinstance(rule, Standing) and rule.where in (None, Zone.LINE) and not rule.condition:
        on_the_line = ANY_TYPE if rule.where else ANY_TYPE - KEPT
        for at in range(len(texts)):
            if texts[at : at + 3] in (["for", "you", "only"], ["only", "for", "you"]):
                start, end = said.words[at].start, said.words[at + 2].end
                reading = "holds for every player, while the card is on the Line"
                yield Assumption(start, end, reading, (Rewording(start, end, ""),), on_the_line)


def _used_only_if(said: Said) -> Iterator[Assumption]:
    """An Enemy or a Trap is activated and is later paid with, and to "use" it could mean either."""
    if isinstance(rule := said.draft.rules[-1], Standing) and isinstance(rule.modifier, Needs):
        for verb in (phrase for phrase in said.parse.phrases if phrase.sense == "USE"):
            start, end = verb.start_pos or 0, verb.end_pos or 0
            plain = Rewording(start, end, "activated" if verb.endswith("ed") else "activate")
            yield Assumption(
                start, end, "speaks of activating it, and not of paying with it", (plain,), DANGERS
            )


def _the_usual_card(said: Said) -> Iterator[Assumption]:
    """ "Discard a card as usual" most likely speaks of the payment, which is made anyway."""
    if contains(getattr(said.draft.rules[-1], "effect", ()), _A_CARD_IS_PAID):
        for filler in (p for p in said.parse.phrases if p.sense == "FILLER" and _USUAL.search(p)):
            start, end = filler.start_pos or 0, filler.end_pos or 0
            reading = "adds nothing, so this card is discarded on top of any that is paid"
            yield Assumption(start, end, reading, (Rewording(start, end, ""),), ANY_TYPE)


def _pronouns_in_idioms(said: Said) -> Iterator[Assumption]:
    """An idiom takes "its neighbours" to be this card's, even where another card has just been named."""
    scope, goes_on = said.before.scope, len(said.draft.rules) == len(said.before.rules)
    was_named = goes_on and scope is not None and scope.it_is_one
    articles = [p.start_pos or 0 for p in said.parse.phrases if p.sense in ("A", "ANY") and said.draft.scope]
    for match, before, after in said.idioms:
        lost = [word for word in before[match.first : match.last] if word not in after]
        for word in lost if "this card" in match.line.answers[0] else ():
            is_named = word.text == "its" and any(start < before[match.first].start for start in articles)
            if word.text in ("it", "its") and (was_named or is_named):
                wording = "this card's" if word.text == "its" else "this card"
                rivals = (Rewording(word.start, word.end, wording),)
                yield Assumption(
                    word.start, word.end, "is this card, not the one just named", rivals, ANY_TYPE
                )


def _whose_bonus(said: Said) -> Iterator[Assumption]:
    """In a roll-off every player adds their own bonus, which a note that names only "you" may not mean."""
    typed = " ".join(word.text for word in said.words)
    for word in (phrase for phrase in said.parse.phrases if phrase.sense == "_EACH_ADDING"):
        if find(said.draft.rules[-1:], RollOff) and not _ALL_ROLL.search(typed):
            start, end = word.start_pos or 0, word.end_pos or 0
            rivals = (Rewording(start, end, ", each adding the number of"),)
            yield Assumption(start, end, "holds for both players, and not only for you", rivals, ANY_TYPE)


def _bare_die(said: Said) -> Iterator[Assumption]:
    """Once something is added to a roll, a case asks about the total, whatever it is called."""
    for first, second in itertools.pairwise(said.words):
        plain = _OF_ONE_DIE.get(f"{first.text} {second.text}")
        if plain and find(said.draft.rules[-1:], AddToRoll):
            rivals = (Rewording(first.start, second.end, plain),)
            yield Assumption(first.start, second.end, "asks about the total", rivals, ANY_TYPE)


def _double_negative(said: Said) -> Iterator[Assumption]:
    """ "If you don't have no Ally" is read by logic, though in many languages it is one negative."""
    phrases = [phrase for phrase in said.parse.phrases if phrase.sense not in SKIPPED]
    for first, verb, second in zip(phrases, phrases[1:], phrases[2:], strict=False):
        if (first.sense, verb.type, second.sense) == ("NOT", "VERB", "NO"):
            start, end = first.start_pos or 0, second.end_pos or 0
            rivals = (Rewording(start, first.end_pos or 0, ""), Rewording(start, end, f"{verb} any"))
            yield Assumption(start, end, "is two negatives, which cancel", rivals, ANY_TYPE)


def _whose_loss(said: Said) -> Iterator[Assumption]:
    """A card that "would be discarded" is taken to be yours, but a rule on the Line is often for all."""
    match said.draft.rules[-1]:
        case Triggered(Trigger(_, Cards() as cards), _, Zone.LINE) if contains(cards, Who.YOU):
            words = [word for word in said.words if word.text not in ("that", "which")]
            for noun, verb in itertools.pairwise(words):
                if verb.text == "would" and not any(word.text in ("you", "your") for word in words):
                    places = (" in any player's areas", " in your areas")
                    rivals = tuple(Rewording(noun.end, noun.end, place) for place in places)
                    yield Assumption(noun.start, noun.end, "means only the active player's", rivals, ANY_TYPE)


def _immune_to_aid(said: Said) -> Iterator[Assumption]:
    """Aid cards pay for an Enemy or a Trap, so one that is "immune to Gadgets" may not be paid with them."""
    match said.draft.rules[-1]:
        case Standing(Ban(EventKind.TARGET, Ref.THIS, _, Kind(types) as kind)) if AID.intersection(types):
            if any(phrase.sense == "IMMUNE" for phrase in said.parse.phrases):
                start, end, cards = said.words[0].opening, said.words[-1].end, kind_words(kind, True)
                wordings = (f"{cards} cannot be used to activate this card", f"Cannot be targeted by {cards}")
                rivals = tuple(Rewording(start, end, wording) for wording in wordings)
                yield Assumption(
                    start, end, "keeps off their effects, and they still pay for it", rivals, DANGERS
                )


def _who_gets_the_token(said: Said) -> Iterator[Assumption]:
    """ "Gets a Fuel token" is read as the player's gain, though its missing subject is likely this card."""
    if not any(word.text in ("gets", "gains") for word in said.words):
        return
    step = steps_of(said.parse.tree)[0]
    verb, marks = step.clause.peek("verb"), step.clause.inner("object", "marks")
    has_no_subject = step.verb == "GAIN" and step.join is None and not step.clause.has("subject")
    place = span(verb) if verb is not None and text(verb) in ("gets", "gains") else None
    if place and has_no_subject and marks is not None and find(said.draft.rules[-1:], GainTokens):
        rivals = (Rewording(*place, "This card gets"), Rewording(*place, "You gain"))
        yield Assumption(*place, "gives them to you, and not to this card", rivals, ANY_TYPE)


def _all_in_any(said: Said) -> Iterator[Assumption]:
    """ "All Gadgets in any RA" is one player's, though it may mean wherever they lie."""
    sweeps = [each for each in find(said.draft.rules[-1:], Cards) if each.pick is Pick.ALL]
    if any(contains(each.source, Who.PLAYER) for each in sweeps):
        phrases = said.parse.phrases
        for at, word in enumerate(phrases):
            if word in ("any", "any players") and "ALL" in (p.sense for p in phrases[:at]):
                start, end = word.start_pos or 0, word.end_pos or 0
                rivals = (Rewording(start, end, "every player's"), Rewording(start, end, "any one player's"))
                yield Assumption(start, end, "is one player's, of your choice", rivals, ANY_TYPE)


def _what_jumps(said: Said) -> Iterator[Assumption]:
    """ "Jump to the End" names nothing to move, and is taken for this card. The Pawn is as likely."""
    has_the_verb = any(phrase.sense == "MOVE" for phrase in said.parse.phrases)
    if not (has_the_verb and any(move.cards is Ref.THIS for move in find(said.draft.rules[-1:], Move))):
        return
    for step in steps_of(said.parse.tree):
        verb = step.clause.peek("verb") if step.verb == "MOVE" else None
        place = span(verb) if verb is not None and not text(verb).endswith(("s", "ed")) else None
        if place and not step.clause.has("subject", "object") and _is_to_the_line(step):
            rivals = (Rewording(*place, "move the Pawn"), Rewording(*place, "move this card"))
            yield Assumption(*place, "moves this card, and not the Pawn", rivals, ANY_TYPE)


def _is_to_the_line(step: Step) -> bool:
    return any(name(node).startswith(("LINE", "slots", "EITHER_END")) for node in within(*step.parts))


def _seduced(said: Said) -> Iterator[Assumption]:
    """To seduce a Woman is read as to activate her, but the game also has a Seduction Pile."""
    word = next((word for word in said.words if word.text in ("seduce", "seduced")), None)
    for cue in (phrase for phrase in said.parse.phrases if phrase.sense == "ACTIVATED"):
        start, end = cue.start_pos or 0, cue.end_pos or 0
        if word and start <= word.start < end:
            start = min([start, *(each.start for each in said.words[:1] if each.text.startswith("when"))])
            wordings = ("When this card goes to your SP,", "When activated,")
            rivals = tuple(Rewording(start, end, wording) for wording in wordings)
            yield Assumption(word.start, word.end, "means activated", rivals, ANY_TYPE)


def _one_on_both_sides(said: Said) -> Iterator[Assumption]:
    """ "A card on both sides" is read as one of the two, though it may be one on each."""
    for first, second in itertools.pairwise(said.words):
        if (first.text, second.text) == ("both", "sides") and any(
            cards.pick is Pick.CHOSEN and cards.count == 1 for cards in find(said.draft.rules[-1:], Cards)
        ):
            start, end = first.start, second.end
            rivals = (Rewording(start, end, "each side"), Rewording(start, end, "either side"))
            yield Assumption(start, end, "offers a choice of one side", rivals, ANY_TYPE)


_DOUBTS = (
    _one_on_both_sides,
    _seduced,
    _what_jumps,
    _all_in_any,
    _who_gets_the_token,
    _double_negative,
    _whose_loss,
    _immune_to_aid,
    _whose_bonus,
    _bare_die,
    _pronouns_in_idioms,
    _the_usual_card,
    _used_only_if,
    _verb_labels,
    _bare_minimum,
    _next_cards,
    _everyone_else,
    _counted_women,
    _points_for_a_time,
    _for_you_only,
)
