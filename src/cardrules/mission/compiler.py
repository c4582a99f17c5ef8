"""Turning the rules of a game's cards into programs, once a game."""

from collections.abc import Sequence

from cardrules.decks import Deck
from cardrules.mission.effects import handler_for
from cardrules.mission.engine.handler import Build
from cardrules.mission.engine.programs import AbilityProgram, TriggerProgram
from cardrules.mission.model.catalog import Catalog
from cardrules.mission.model.settings import Settings
from cardrules.mission.queries.modifiers import Modifier
from cardrules.notes.ast import Standing, Triggered


def compile_game(decks: Sequence[Deck], settings: Settings) -> Catalog:
    catalog = Catalog(decks, settings)
    for card in catalog.by_label.values():
        build = Build(catalog, card, handler_for)
        for rule in card.rules:
            if isinstance(rule.node, Standing):
                rule.program = Modifier(rule, catalog)
            else:
                rule.program = (TriggerProgram if isinstance(rule.node, Triggered) else AbilityProgram)(
                    rule, build
                )
    for tally in catalog.tallies.values():
        tally.rule.program = TriggerProgram(tally.rule, Build(catalog, catalog.compiled[0], handler_for))
    return catalog
