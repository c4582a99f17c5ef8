"""The safe edits of `validate --fix`: quotes where YAML needs them, and flavor moved out of notes.

Only the values at fault are rewritten, so comments and layout stay. No spelling is ever changed.
"""

from typing import NamedTuple

from cardrules.core.edits import Edit, edited
from cardrules.decks.checking import Findings, check_source
from cardrules.decks.checks.comments import doubtful_comment
from cardrules.decks.checks.meaning import Checked
from cardrules.decks.diagnostics import fails_strict
from cardrules.decks.reading.fields import Field, one_line
from cardrules.decks.reading.nodes import Text
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.writing import last_character, rewrite, scalar

_QUOTING_ROUNDS = 2  # text that YAML refuses, then text that it cuts short


class Fixed(NamedTuple):
    """A file after its fixes, what is still wrong with it, and what was done."""

    source: Source
    findings: Findings
    quoted_lines: list[int]
    moved: list[Checked]


def fix_source(source: Source) -> Fixed:
    """The passes go without suggestions, which are slow. Only what is left at the end needs them."""
    fixed = _with_flavor_moved(_with_quotes(source))
    if any(map(fails_strict, fixed.findings.diagnostics)):
        return fixed._replace(findings=check_source(fixed.source))
    return fixed


def _with_quotes(source: Source) -> Fixed:
    findings = check_source(source, suggest=False)
    quoted_lines: set[int] = set()
    for _ in range(_QUOTING_ROUNDS):
        if not findings.fixes:
            break
        quoted = source.with_text(edited(source.text, findings.fixes))
        after = check_source(quoted, suggest=False)
        if not after.is_yaml:
            break  # in a file that YAML still cannot read, there is no telling where a text ends
        quoted_lines.update(source.place(edit.start)[0] for edit in findings.fixes)
        source, findings = quoted, after
    return Fixed(source, findings, sorted(quoted_lines), [])


def _with_flavor_moved(fixed: Fixed) -> Fixed:
    """Each move is kept only if every card reads the same afterwards."""
    source, before = fixed.source, fixed.findings.cards
    if fixed.findings.mended:
        return fixed
    moves = {index: edits for index, card in enumerate(before) if (edits := _move(card, source))}
    while moves:
        moved = source.with_text(edited(source.text, (edit for edits in moves.values() for edit in edits)))
        after = check_source(moved, suggest=False)
        if after.mended or len(after.cards) != len(before):
            break
        changed = {index for index, card in enumerate(after.cards) if card.card != before[index].card}
        if not changed:
            return Fixed(moved, after, fixed.quoted_lines, [before[index] for index in moves])
        if not changed & moves.keys():
            break
        moves = {index: edits for index, edits in moves.items() if index not in changed}
    return fixed


def _move(checked: Checked, source: Source) -> list[Edit]:
    entry, card, rule_text, _ = checked
    if card is None or rule_text is None or entry.notes is None or entry.flavor is None:
        return []
    if entry.node.shared or entry.node.merged or entry.notes.shared or entry.flavor.shared:
        return []  # an edit here would change other cards too
    notes, inline = Field(entry.fields["notes"].key, entry.notes), entry.node.inline
    if not rule_text and doubtful_comment(entry.notes, "notes", source.text):
        return []  # the rule may be in the comment
    if "flavor" in entry.fields:
        empty_block = entry.flavor.style in ("|", ">") and not entry.flavor.value
        if empty_block or doubtful_comment(entry.flavor, "flavor", source.text):
            return []
        rules = rewrite(entry.notes, rule_text, inline, source) if rule_text else _delete(notes, source)
        flavor = entry.flavor.value + card.flavor[len(one_line(entry.flavor.value)) :]  # with its line breaks
        return [rules, rewrite(entry.flavor, flavor, inline, source)]
    key = scalar("Flavor" if notes.key.value[0].isupper() else "flavor", notes.key.style)
    if not rule_text:
        return [Edit(notes.key.start, notes.key.end, key)]
    end = last_character(entry.notes, source)
    if inline:
        added = f", {key}: " + scalar(card.flavor, '"')
    else:
        end, indent = source.line_end(end), " " * (source.place(notes.key.start)[1] - 1)
        added = f"{source.newline}{indent}{key}: {scalar(card.flavor)}"
    return [rewrite(entry.notes, rule_text, inline, source), Edit(end, end, added)]


def _delete(field: Field, source: Source) -> Edit:
    """Take a key's lines away; or just empty it, if they hold anything else."""
    assert isinstance(field.value, Text)
    line, column = source.place(field.key.start)
    end = last_character(field.value, source)
    before, after = source.lines[line - 1][: column - 1], source.text[end : source.line_end(end)]
    if field.value.style in ("|", ">") and "#" in source.lines[line - 1]:
        return Edit(source.line_end(field.value.start), end, "")
    if before.strip() or after.strip() or line == 1:
        return Edit(field.value.start, end, '""')
    return Edit(source.line_end(source.line_starts[line - 2]), source.line_end(end), "")
