"""Checks of meaning: rules that read well, but do not suit the card that they are on."""

from collections.abc import Iterator

from cardrules.notes.ast import (
    ACTIVATED,
    ANY_CARD,
    AREAS,
    HOMES,
    Ability,
    Activate,
    AddCounters,
    AddToRoll,
    APCost,
    AsPlayer,
    Attach,
    Ban,
    Bid,
    CardCost,
    Cards,
    Choose,
    Compare,
    Comparison,
    Counters,
    DangerLevel,
    Done,
    Duration,
    Effect,
    EventKind,
    Flow,
    GainAP,
    If,
    Jump,
    Kind,
    Lasting,
    Level,
    Limit,
    Look,
    May,
    Move,
    OneOf,
    Pay,
    Payment,
    Pick,
    Place,
    PushLuck,
    Ref,
    RevealUntil,
    RollOff,
    Rule,
    Sequence,
    Split,
    Standing,
    Stride,
    Trigger,
    Triggered,
    Unless,
    UseOnly,
    Who,
    Worth,
    Zone,
    contains,
    each,
    find,
    walk,
)
from cardrules.notes.default_zones import as_played, is_own_activation
from cardrules.notes.note import Note
from cardrules.notes.problems import key_hints
from cardrules.notes.problems.problem import Problem
from cardrules.notes.vocabulary import DANGERS, LIMITED, MISSIONS, CardType
from cardrules.notes.wording.cards import AREA_NAMES, a_kind, where

_ANY_SLOT = Cards(pick=Pick.CHOSEN)
_ANY_OTHER_SLOT = Cards(Kind(other=True), pick=Pick.CHOSEN)


def misfits(note: Note, card_type: CardType) -> tuple[Problem, ...]:
    """What is wrong with this note on a card of this type."""
    rules = as_played(note.rules, card_type)
    reach = _zones_reached(rules, card_type)
    problems = list(_danger_level(note, card_type))
    if card_type is CardType.SPECIAL and not note.rules:
        hint = key_hints.GIVE_IT_A_RULE
        problems.append(
            Problem("warning", "special-does-nothing", "A Special with no rule does nothing", hint)
        )
    for rule in rules:
        if not isinstance(rule, DangerLevel):
            problems += [
                Problem("warning", "rule-never-applies", *why) for why in _never(rule, card_type, reach)
            ]
            problems += [Problem("warning", "rule-unclear", *why) for why in _unclear(rule, card_type)]
    if _counts_the_wrong_counters(rules):
        message = 'The counters are put on the card that "it" names, but are counted on this card'
        problems.append(
            Problem("warning", "rule-unclear", message, 'Write "on this card", or "on that card"')
        )
    if contains(rules, EventKind.LAST_COUNTER) and not find(rules, AddCounters):
        message = "This waits for the card's last counter, but the note gives it none"
        problems.append(
            Problem("warning", "rule-unclear", message, 'Give it some, or say "if you have no tokens"')
        )
    for rule, placed in zip(note.rules, rules, strict=True):
        problems += _other_place(placed)
        is_watching = isinstance(placed, Triggered) and placed.trigger.event is not EventKind.GAME_END
        zone = getattr(placed, "where", None)
        may_mean_the_line = zone is Zone.DANGER or (zone is Zone.MISSION and bool(find(rule, AddCounters)))
        if is_watching and zone and may_mean_the_line and getattr(rule, "where", None) is None:
            message = f"This rule is read as working while the card is in a {AREA_NAMES[zone]}"
            hint = f'Add "while in your {AREA_NAMES[zone][0]}P" or "while OTL"'
            problems.append(Problem("warning", "rule-unclear", message, hint))
    return tuple(dict.fromkeys(problems))


def _counts_the_wrong_counters(rules: tuple[Rule, ...]) -> bool:
    nodes = list(walk(rules))
    hosts = {node.on for node in nodes if isinstance(node, AddCounters) and each(node.amount) > 0}
    return hosts == {Ref.IT} and any(isinstance(node, Counters) and node.on is Ref.THIS for node in nodes)


def _other_place(rule: Rule) -> Iterator[Problem]:
    """ "While in your MP" reaches only to the end of its sentence, which its author may not expect."""
    if isinstance(rule, DangerLevel) or rule.follows in (None, Zone.ANYWHERE, rule.where):
        return
    if isinstance(rule, Triggered) and rule.implied:
        reading = "happening once, when the card is activated"
    elif rule.where in (None, Zone.ANYWHERE, Zone.PLAY if find(rule, Counters) else None) or (
        isinstance(rule, Standing) and is_own_activation(rule.modifier)
    ):
        return
    else:
        reading = f"working {_while(rule.where)}"
    assert rule.follows is not None
    message = f'The rule after "{_while(rule.follows)}" is read as {reading}'
    yield Problem("warning", "rule-unclear", message, "Say when or where in each sentence")


def _while(zone: Zone) -> str:
    return f"while {where((Place(zone, Who.YOU if zone in (*AREAS, Zone.AREAS) else None),))}"


def _a(card_type: CardType) -> str:
    return "A" + a_kind(Kind((card_type,)))[1:]


def _danger_level(note: Note, card_type: CardType) -> Iterator[Problem]:
    levels = sum(isinstance(rule, DangerLevel) for rule in note.rules)
    if card_type in MISSIONS and not levels:
        yield Problem(
            "error",
            "dl-missing",
            f"{_a(card_type)} needs a Danger Level",
            'Add one to its notes, such as "DL = 3"',
        )
    if card_type not in MISSIONS and levels:
        yield Problem(
            "error",
            "dl-wrong-type",
            f"{_a(card_type)} has no Danger Level",
            "Take the DL out, or make the card a Villain or a Plot",
        )
    if levels > 1:
        yield Problem("error", "dl-repeated", "The DL is given more than once", "Keep one")


def _zones_reached(rules: tuple[Rule, ...], card_type: CardType) -> set[Zone]:
    """The areas that such a card gets to in ordinary play."""
    zones = {HOMES[card_type], Zone.LINE, Zone.PLAY, Zone.DISCARD, Zone.ANYWHERE}
    zones |= {node.to.zone for node in walk(rules) if isinstance(node, Move) and node.cards is Ref.THIS}
    if any(isinstance(node, Attach) and node.cards is Ref.THIS for node in walk(rules)):
        zones.add(Zone.UNDER)
    if card_type is CardType.WOMAN:
        zones.add(Zone.SEDUCTION)
    if card_type is CardType.ENEMY:  # other cards turn Enemies into Allies
        zones.add(Zone.READY)
    return zones | {Zone.AREAS} if zones & set(AREAS) else zones


def _never(
    rule: Triggered | Ability | Standing, card_type: CardType, reach: set[Zone]
) -> Iterator[tuple[str, str]]:
    a_card = _a(card_type)
    if rule.where and rule.where not in reach:
        area = {Zone.AREAS: "a player's areas", Zone.UNDER: "another card"}.get(
            rule.where
        ) or f"a {AREA_NAMES[rule.where]}"
        yield (
            f"{a_card} does not go to {area}, where this rule works",
            'Change the type or the place, or add a rule such as "WA put this into your RA"',
        )
    elif isinstance(rule, Standing):
        yield from _idle_modifier(rule, card_type, reach)
    elif (
        (
            isinstance(rule, Triggered)
            and rule.trigger.cards is Ref.THIS
            and rule.trigger.event in (EventKind.DISCARD, EventKind.PAY, EventKind.STEAL)
        )
        and Zone.AREAS not in reach
        and rule.where is None
    ):
        yield (
            f"{a_card} never lies in a player's area, so this trigger never fires",
            'Write "WA" for what happens when it is activated',
        )
    elif isinstance(rule, Triggered) and _watches_the_wrong_place(rule.trigger):
        yield "No Special or Location lies in a player's area, where this trigger looks", 'Add "on the Line"'
    if _discounts_too_late(rule):
        yield (
            "This trigger comes after the card is paid for, too late to change its cost",
            'Write "Worth 2 cards when activating a Plot", or "Discard to reduce the DL of a Plot OTL by 2"',
        )
    has_left = contains(rule, EventKind.DISCARD, EventKind.LEAVE, EventKind.PAY)
    if find(rule, Activate) and contains(rule, Zone.UNDER) and not has_left:
        yield "A card under another cannot be activated", 'Write "set aside", or "take it"'
    if not isinstance(rule, Standing):
        off_turn = isinstance(rule, Triggered) and (
            rule.trigger.who is Who.OPPONENTS
            or rule.trigger.event in (EventKind.TURN_END, EventKind.GAME_END)
        )
        if any(_wasted_ap(rule.effect, off_turn and rule.where is not Zone.LINE)):
            yield (
                "AP with no time named arrive at once, and do nothing outside that player's turn",
                'Add "next turn"',
            )
        yield from _idle_effects(rule.effect)


def _discounts_too_late(rule: Rule) -> bool:
    if not isinstance(rule, Triggered) or rule.trigger.event is not EventKind.ACTIVATE:
        return False
    paid_for = Ref.THIS if rule.trigger == ACTIVATED else Ref.IT
    passing = tuple(each.rule for each in find(rule, Lasting) if each.span is not Duration.GAME)
    is_for_it = any(cost.cards is paid_for for cost in find(passing, Level, CardCost, APCost))
    return is_for_it and not find(rule.effect, Choose, Move, Look)


def _watches_the_wrong_place(trigger: Trigger) -> bool:
    cards = trigger.cards
    return (
        trigger.event is EventKind.DISCARD
        and isinstance(cards, Cards)
        and contains(cards.source, Zone.AREAS)
        and {HOMES[each] for each in cards.kind.types} == {Zone.DISCARD}
    )


def _idle_modifier(rule: Standing, card_type: CardType, reach: set[Zone]) -> Iterator[tuple[str, str]]:
    a_card = _a(card_type)
    payable = (DANGERS if Zone.READY in reach else set()) | (MISSIONS if Zone.DANGER in reach else set())
    match rule.modifier:
        case UseOnly(against) | Ban(EventKind.PAY, Ref.THIS, _, Kind() as against):
            if HOMES[card_type] is Zone.DANGER:
                payable = MISSIONS
            if not payable & set(against.types or CardType):
                yield (
                    f"{a_card} never pays for {a_kind(against)}",
                    "RA cards pay for Enemies and Traps, and DP cards for Villains and Plots",
                )
        case Level(cards) if not MISSIONS.intersection(
            (card_type,) if cards is Ref.THIS else getattr(cards, "kind", ANY_CARD).types or CardType
        ):
            yield (
                "Only Villains and Plots have a DL to change",
                'For a score, write "worth 1 extra point"; for a cost, "costs 1 extra card"',
            )
        case Worth(Ref.THIS, _, _, against):
            if rule.where is Zone.MISSION or (
                rule.where is Zone.DANGER and against and not MISSIONS.intersection(against.types or CardType)
            ):
                yield "Its worth is never counted there", 'For a score, write "worth 1 extra point"'
        case Worth(Cards(kind, source)) if contains(source, Zone.MISSION) or MISSIONS.issuperset(
            kind.types or CardType
        ):
            yield "Cards in a Mission Pile are not counted", 'For a score, write "worth 1 extra point"'
        case Limit(type=None) if card_type not in LIMITED:
            yield "Only Women and Vehicles are limited in an RA", "Take this rule out"


def _wasted_ap(effect: Effect, off_turn: bool) -> Iterator[bool]:
    match effect:
        case GainAP(_, False):
            yield off_turn
        case AsPlayer(who, inner):
            yield from _wasted_ap(
                inner, who in (Who.OPPONENT, Who.OPPONENTS, Who.NEXT, Who.PREVIOUS) or (who is Who.EVERYONE)
            )
        case Sequence(parts) | OneOf(parts):
            for part in parts:
                yield from _wasted_ap(part, off_turn)
        case May(inner) | Pay(_, inner) | If(_, inner) | Unless(inner):
            yield from _wasted_ap(inner, off_turn)


def _idle_effects(effect: Effect) -> Iterator[tuple[str, str]]:
    for node in walk(effect):
        if isinstance(node, Cards) and isinstance(node.source, tuple) and node.kind.types:
            areas = {HOMES[card_type] for card_type in node.kind.types}
            if all(place.zone is Zone.MISSION for place in node.source) and Zone.MISSION not in areas:
                yield f"A Mission Pile does not hold {a_kind(node.kind)}", "Change the type or the place"


def _unclear(rule: Triggered | Ability | Standing, card_type: CardType) -> Iterator[tuple[str, str]]:
    match rule:
        case Ability(None, effect, _, None) if not (isinstance(effect, Look) or _moves_its_card(effect)):
            yield "This ability is free and has no limit", 'Add a price or a limit, such as "once per turn"'
        case Standing(Payment(cards, False)) if (
            card_type in DANGERS and not contains(cards, Zone.READY)
        ) or (card_type in MISSIONS and contains(cards, Zone.DANGER)):
            yield (
                "This payment is read as coming on top of the usual one",
                'Write "must also discard" to say so',
            )
        case Standing(CardCost(Ref.THIS, _, int(), True), _, None) if card_type in MISSIONS:
            yield (
                "This number of cards is read as replacing the DL in its cost",
                'For more, write "must also discard 1 card from your RA"',
            )
    if asked := _own_type_asked_for(rule, card_type):
        if card_type in LIMITED:
            yield (
                f"This card has replaced your {card_type.value} before its rule is tested",
                f'Write a standing rule, such as "Costs 0 AP if you have a {card_type.value}"',
            )
        elif not asked.other:
            yield "This card is in place before its rule is tested, and counts itself", 'Write "another"'
    if card_type is CardType.LOCATION and _moves_the_pawn_first(rule):
        yield (
            "After its own rule, a Location still moves the Pawn to any card",
            "Make the card a Special, if this is to be the only move",
        )
    if not isinstance(rule, Standing):
        last = last_step(rule.effect)
        if forgets_its_cards(rule):
            yield (
                "Players have no hand, so cards that are drawn or revealed stay on the deck",
                'Say what becomes of them, as in "draw a card and keep it", or write "look at"',
            )
        elif _forgets_its_choice(rule) and not isinstance(last, Choose):
            yield (
                "Nothing is done with the card that this rule chooses",
                'Speak of it as "it", or "that card"',
            )
        elif isinstance(
            last, Choose | RevealUntil | Bid | RollOff | AddToRoll | Split | PushLuck
        ) or last in (
            Flow.FLIP_COIN,
            Flow.ROLL_DIE,
            Flow.NAME_TYPE,
        ):
            yield (
                "Nothing comes of this rule's last step",
                'Say what happens next, as in "and put it into your RA"',
            )


def last_step(effect: Effect) -> Effect:
    return effect.effects[-1] if isinstance(effect, Sequence) and effect.effects else effect


def _own_type_asked_for(rule: Rule, card_type: CardType) -> Kind | None:
    """The kind, if a card's activation asks whether you have any card of its own type."""
    match rule:
        case Triggered(trigger, If(Compare(Cards(kind, source), Comparison.AT_LEAST, 1))):
            is_own = card_type in kind.types and kind == Kind(kind.types, other=kind.other)
            if trigger == ACTIVATED and is_own and source == (Place(HOMES[card_type], Who.YOU),):
                return kind
    return None


def _moves_the_pawn_first(rule: Rule) -> bool:
    """Whether activating it moves the Pawn, other than by a last step that is a Location's own move."""
    if not (isinstance(rule, Triggered) and rule.trigger == ACTIVATED):
        return False
    *steps, last = getattr(rule.effect, "effects", None) or (rule.effect,)
    is_the_usual = isinstance(last, Jump) and last.to in (_ANY_SLOT, _ANY_OTHER_SLOT)
    now = [step for step in (steps if is_the_usual else (*steps, last)) if not isinstance(step, Lasting)]
    return bool(find(tuple(now), Jump, Stride))


def _moves_its_card(effect: Effect) -> bool:
    """An ability that begins by sending its own card away can be used only once."""
    first = effect.effects[0] if isinstance(effect, Sequence) and effect.effects else effect
    return isinstance(first, Move) and first.cards is Ref.THIS


def _forgets_its_choice(rule: Rule) -> bool:
    chooses = any(isinstance(choice.target, Cards) for choice in find(rule, Choose))
    has_another = any(each.other for each in find(rule, Kind))
    acts_on_this = contains(getattr(rule, "effect", ()), Ref.THIS)
    return (
        chooses and acts_on_this and not (has_another or contains(rule, Ref.IT, Ref.REST, Who.THEY, Done()))
    )


def forgets_its_cards(rule: Rule) -> bool:
    """Whether it reveals cards, and says nothing more of them."""
    nodes = list(walk(rule))
    last = max((at for at, node in enumerate(nodes) if isinstance(node, Look) and node.public), default=None)
    if last is None or nodes[last + 1] is Ref.IT:
        return False
    return not any(node is Ref.IT or node is Ref.REST for node in nodes[last:])
