"""A card's rules in its author's words, with the shorthand spelt out and the flavor and the DL left out."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from cardrules.core.edits import Edit, edited
from cardrules.decks import Card
from cardrules.notes import Glossary, read_note
from cardrules.notes.ast import DangerLevel
from cardrules.notes.default_zones import as_played
from cardrules.notes.problems.survey import Survey, Verdict
from cardrules.notes.syntax.notation import NUMBER, Notation, Use
from cardrules.notes.syntax.pieces import Piece
from cardrules.notes.syntax.words import scan
from cardrules.notes.vocabulary import SHORTHAND, CardType
from cardrules.printing.words.shorthand import letters_spelt_out, spaced_out, spelt_out
from cardrules.printing.words.small_words import Choice, full_clauses, missing_words, usual_capitals

_MOST_TRIALS = 30  # readings of one note, to check the words that are added to it
_LEVEL = re.compile(r"(?:DL|Danger Level) *(?:[=:]|is|of)? *[a-z0-9]+", re.IGNORECASE)
_ENDED = re.compile(r"""[.!?…:;,—–]["”’')\]]*$""")
_BULLET = re.compile(r"[-–•*] |\d[.)] ")


def own_rules(card: Card, glossary: Glossary) -> tuple[str, ...] | None:
    """A paragraph for each rule. None if the card's text is not what it plays, as in one made by hand."""
    text = card.text
    if card.table_only:
        edits = _outside(spelt_out(text, card.type, is_read=False), _own_terms(text, glossary))
        return lines_of(_edited(text, edits))
    reading = read_note(text, glossary, card.name)
    if reading.errors or reading.survey is None or reading.note != card.note:
        return None
    survey, trees = reading.survey, [said.parse.tree for said in reading.survey.finder.said]
    text, dropped = _unwrapped(survey), list(_left_out(survey))
    fixed = [*_own_terms(text, glossary), *((edit.start, edit.end) for edit in dropped)]
    letters = (edit for tree in trees for edit in letters_spelt_out(text, tree))
    long = _outside([*spelt_out(text, card.type, is_read=True), *letters], fixed)
    choices = [choice for tree in trees for choice in missing_words(text, tree)]
    capitals = _outside(
        (edit for said in survey.finder.said for edit in usual_capitals(text, said.parse)), fixed
    )
    if long:  # a note in full English keeps its own style
        choices += [choice for tree in trees for choice in full_clauses(text, tree)]
    added = _that_read_the_same([c for c in dict.fromkeys(choices) if _outside(c, fixed)], card, glossary)
    spaces = _outside([*spaced_out(text), *_breaks(survey)], fixed)
    words = _edited(text, [*dropped, *added, *long, *spaces, *capitals])
    lines = map(_as_a_sentence, lines_of(words))
    return tuple(line.upper() if _is_shouted(text) else line for line in lines if any(map(str.isalnum, line)))


def own_flavor(card: Card, glossary: Glossary) -> str:
    """The flavor, less the words that may be a rule. Those stay where the author put them."""
    reading, flavor = read_note(card.text, glossary, card.name), card.flavor
    if reading.survey and not card.table_only:
        for (_, is_flavor), words in zip(_runs(reading.survey), reading.note.flavor, strict=False):
            if not is_flavor and words in flavor:
                before, _, after = flavor.rpartition(words)
                flavor = before + after.removeprefix(".")
    return " ".join(flavor.split())


def reminders(card: Card, deck_notation: Sequence[tuple[str, str]], glossary: Glossary) -> tuple[str, ...]:
    """What each of the deck's terms on the card stands for, unless the author says so in brackets."""
    meanings, notation = dict(deck_notation), glossary.notation
    in_rules = card.text
    if not card.table_only and (survey := read_note(card.text, glossary, card.name).survey):
        in_rules = _edited(card.text, _left_out(survey))
    played = {use.entry.term for use, _, _ in _uses(in_rules, notation)}
    shown = card.printed or in_rules
    waiting = [
        use
        for use, _, end in _uses(shown, notation)
        if use.entry.term in played and not _is_explained(use, shown[end:], notation)
    ]
    found: dict[str, str] = {}
    for use in waiting:  # it grows, as a term's meaning may use another
        term, meaning = (
            re.sub(rf"\b{NUMBER}\b", use.number or NUMBER, each)
            for each in (use.entry.term, " ".join(meanings[use.entry.term].split()))
        )
        if term not in found:
            found[term] = _meaning(meaning, card.type, glossary)
            waiting += [inner for inner, _, _ in _uses(meaning, notation)]
    return tuple(
        f"({term}{':' if meaning.count(' ') > 1 else ' means'} {meaning})" for term, meaning in found.items()
    )


def lines_of(text: str) -> tuple[str, ...]:
    return tuple(" ".join(line.split()) for line in text.splitlines() if line.strip())


def _meaning(meaning: str, card_type: CardType, glossary: Glossary) -> str:
    edits = _outside(spelt_out(meaning, card_type, is_read=True), _own_terms(meaning, glossary))
    words = " ".join(_edited(meaning, edits).split())
    if re.search(r"\b(?:to|and|then|if|of|for|may|must)$", words):
        return f"{words}…"
    return words if _ENDED.search(words) else f"{words}."


def _is_explained(use: Use, after: str, notation: Notation) -> bool:
    """Whether a bracket follows that shares most of its words with the term's meaning."""
    bracket = re.match(r"[ .]*\(([^)]*)\)", after)
    said = {lexeme.typed.casefold() for lexeme in notation.spelt_out(bracket[1] if bracket else "")}
    meant = {lexeme.typed.casefold() for lexeme in use.entry.meaning}
    return 3 * len(said & meant) >= 2 * len(meant)


def _uses(text: str, notation: Notation) -> Iterator[tuple[Use, int, int]]:
    """Each use of a term, with its place."""
    if notation.entries:
        # What a term stands for takes the term's place.
        places = {(each.start, each.end) for each in notation.spelt_out(text)}
        for start, end in sorted(places):
            lexemes = list(scan(text[start:end]))
            use = next(notation.uses(lexemes), None)
            if use and use.length == len(lexemes):
                yield use, start, end


def _own_terms(text: str, glossary: Glossary) -> list[tuple[int, int]]:
    """The places of the deck's notation and of cards' names, as in "RV Park", which stay as they are."""
    places = [(start, end) for _, start, end in _uses(text, glossary.notation)]
    for name in glossary.names.values():
        if name in text:
            pattern = re.escape(name) if " " in name else f'["“]{re.escape(name)}["”]'
            places += [match.span() for match in re.finditer(pattern, text)]
    return places


def _outside(edits: Iterable[Edit], places: Sequence[tuple[int, int]]) -> list[Edit]:
    return [edit for edit in edits if not any(edit.start < end and start < edit.end for start, end in places)]


def _edited(text: str, edits: Iterable[Edit]) -> str:
    """Of two edits that overlap, the earlier one in the text wins, and then the earlier in the list."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end > edit.start)):
        if not kept or (edit.start >= kept[-1].end and edit != kept[-1]):
            kept.append(edit)
    return edited(text, kept)


def _that_read_the_same(choices: Sequence[Choice], card: Card, glossary: Glossary) -> list[Edit]:
    """The first edit of each choice that leaves the card's rules as they are."""
    played, trials = as_played(card.note.rules, card.type), iter(range(_MOST_TRIALS))

    def is_harmless(edits: list[Edit]) -> bool:
        if next(trials, None) is None:
            return False
        reading = read_note(_edited(card.text, edits), glossary, card.name)
        return not reading.errors and as_played(reading.note.rules, card.type) == played

    kept = [choice[0] for choice in choices]
    if kept and not is_harmless(kept):
        kept = []
        for choice in choices:
            kept += itertools.islice((edit for edit in choice if is_harmless([*kept, edit])), 1)
    return kept


def _runs(survey: Survey) -> Iterator[tuple[list[Piece], bool]]:
    """The runs of pieces that are not played, as in `Note.flavor`, and whether each is plainly flavor."""
    verdicts = {id(piece): each.verdict for each in survey.leftovers for piece in each.pieces}

    def is_unplayed(piece: Piece) -> bool:
        return verdicts.get(id(piece), Verdict.REMINDER) is not Verdict.REMINDER

    for unplayed, group in itertools.groupby(survey.pieces, is_unplayed):
        if unplayed:
            run = list(group)
            yield run, all(verdicts[id(piece)] is Verdict.FLAVOR for piece in run)


def _left_out(survey: Survey) -> Iterator[Edit]:
    """Edits that take out what has a place of its own on the card, with the punctuation that set it off."""
    text, pieces = survey.text, survey.pieces
    gone = {id(piece) for run, is_flavor in _runs(survey) if is_flavor for piece in run}
    gone |= {id(piece) for piece in _level(survey, [piece for piece in pieces if id(piece) not in gone])}
    for is_gone, group in itertools.groupby(range(len(pieces)), lambda at: id(pieces[at]) in gone):
        if not is_gone:
            continue
        places = list(group)
        run = pieces[places[0] : places[-1] + 1]
        before = pieces[places[0] - 1] if places[0] else None
        after = pieces[places[-1] + 1] if places[-1] + 1 < len(pieces) else None
        start = _end_of(before, run[0], text) if before else 0
        is_inside = before is not None and before.bracket is not None and before.bracket == run[0].bracket
        if after is None:
            yield Edit(start, len(text), ")" * is_inside)
        elif not before or text[after.start].isupper() or any(p.opens_sentence for p in (*run, after)):
            end = after.bracket if after.bracket and after.bracket > run[-1].start else after.start
            stays_inside = is_inside and after.bracket == run[0].bracket
            yield Edit(start, end, ". " if stays_inside else ")" * is_inside + ".\n" * bool(before))
        else:
            yield Edit(start, run[-1].end if is_inside else _end_of(run[-1], after, text), "")


def _end_of(piece: Piece, following: Piece, text: str) -> int:
    """With its closing bracket, if it is the last piece in one."""
    closing = re.compile(r"[ .]*\)").match(text, piece.end)
    return closing.end() if closing and piece.bracket != following.bracket else piece.end


def _level(survey: Survey, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """The pieces that give the Danger Level, unless the next words, such as "+1 for each Trap", need them."""
    text, finder = survey.text, survey.finder
    others = tuple(rule for rule in survey.rules if not isinstance(rule, DangerLevel))
    for at, length in itertools.product(range(len(pieces)), (1, 2)):
        run, rest = pieces[at : at + length], pieces[at + length :]
        if others != survey.rules and _LEVEL.fullmatch(text, run[0].start, run[-1].end):
            following = text[rest[0].start : rest[0].end] if rest else "DL"
            if not (following[0].isalpha() or "DL" in following):
                return ()
            without = text[: run[0].start] + text[run[-1].end :].lstrip(" ,;:")
            return run if read_note(without, finder.glossary, finder.own_name).note.rules == others else ()
    return ()


def _breaks(survey: Survey) -> Iterator[Edit]:
    """A paragraph for each new rule and each bullet."""
    text = survey.text
    opening = {p.start for p in survey.pieces if p.opens_sentence and p.bracket is None}
    for said in survey.finder.said[1:]:
        start = said.words[0].opening if said.words else -1
        if len(said.draft.rules) > len(said.before.rules) and start in opening and text[start - 1] == " ":
            yield Edit(start - 1, start, "\n")
    yield from (Edit(*match.span(), "\n") for match in re.finditer(r" +(?=• )", text))


def _unwrapped(survey: Survey) -> str:
    """The text with a space for each line break that only wraps a sentence. Every word keeps its place."""
    text = survey.text
    sentences = [(said.words[0].start, said.words[-1].end) for said in survey.finder.said if said.words]
    wraps = (
        Edit(*match.span(), " " * len(match[0]))
        for match in re.finditer(r"(?<![.:;!? ]) *\n *(?=\w)", text)
        if not _BULLET.match(text, match.end()) and any(a < match.start() < b for a, b in sentences)
    )
    return edited(text, wraps)


def _as_a_sentence(line: str) -> str:
    line = re.sub(r"(?<=[.!?…])(\)?)\.$", r"\1", line)
    if line.startswith("(") and line.find(")") >= len(line.rstrip(".")) - 1:
        line = line[1:].replace(")", "")
    line = line[0].upper() + line[1:] if line else line
    return line if _ENDED.search(line) or re.search(r"\b(?:or|and)$", line) else f"{line}."


def _is_shouted(text: str) -> bool:
    return text.isupper() and any(word.lower() not in SHORTHAND for word in re.findall(r"[A-Z]{3,}", text))
