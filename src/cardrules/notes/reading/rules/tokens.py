"""Rules of the tokens themselves, which hold for every player, wherever the card that states them is."""

from cardrules.notes.ast import Counters, Per, Ref, Rule, Score, Standing, Who, Zone, each
from cardrules.notes.default_zones import for_everyone, is_a_rule_of_tokens
from cardrules.notes.reading.clauses import Step
from cardrules.notes.reading.parts import need
from cardrules.notes.reading.phrases.amounts import quantity
from cardrules.notes.reading.phrases.marks import Marks
from cardrules.notes.reading.rules.draft import Draft
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import child, name, text, words


def value(draft: Draft, steps: list[Step]) -> Rule | None:
    """ "Each Wound token is worth -1 point". Counters score for whoever has the card that they are on."""
    step, scope = steps[0], Scope(draft.trail)
    clause = step.clause
    if len(steps) > 1 or step.verb not in ("WORTH", "COUNT_AS", "GAIN", "GIVE"):
        return None
    if (node := clause.inner("subject", "marks")) is None:
        return None
    need(all(name(child(when)) == "GAME_END" for when in (*step.leads, *step.tails)))
    with clause, Marks(node, scope) as marks:
        clause.take("verb"), clause.flag("BE")
        is_yours = text(clause.inner("object", "seat") or node) == "you" or marks.holder is Who.YOU
        need(not clause.has("per"))
        points, unit, _ = quantity(clause, scope)
        is_each, every = "each" in words(node) or "every" in words(node), marks.number()
        need(unit == "POINTS" or (unit is None and bool(step.leads or step.tails)))
        need(marks.flag("ALL") or bool(every) or marks.is_plural)
        need(is_each or not marks.is_plural or bool(every), 'Say "each token is worth ..."')
        counted = marks.counted(clause)
    if isinstance(counted, Counters) or is_yours:
        return Standing(Score(Ref.THIS, Per(each(points), counted, every or 1)))
    return for_everyone(Per(each(points), counted, every or 1))


def may_hold_anywhere(rule: Rule) -> bool:
    return getattr(rule, "where", None) is not Zone.ANYWHERE or is_a_rule_of_tokens(rule)
