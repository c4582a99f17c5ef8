"""What a piece with no reading is: a rule that went wrong, perhaps a rule, or plainly prose.

The tests for the first are frozen, with their word lists: a note that once loaded must go on loading.
What is learnt later about rules that pass for flavor goes into the tests for the second, which only warn.
"""

import itertools
import re
from collections.abc import Callable

from cardrules.core.edits import Edit, edited
from cardrules.core.text import slips
from cardrules.notes.frames import FRAMES
from cardrules.notes.problems.slips import is_mangled_shorthand, near_words
from cardrules.notes.reading.sentences import Attempt
from cardrules.notes.syntax.game_words import has_game_terms, names_the_game, word_list
from cardrules.notes.syntax.glossary import is_language
from cardrules.notes.syntax.grammar import grammar
from cardrules.notes.syntax.pieces import Piece
from cardrules.notes.syntax.words import ARROWS, Word
from cardrules.notes.vocabulary import SINGULARS, TYPE_WORDS

_PROVISOS = {
    "when", "whenever", "if", "unless", "while", "whilst", "until", "after", "before", "except", "provided",
    "each time", "every time", "any time", "first time", "next time", "as long as", "so long as",
    "as soon as",
}  # fmt: skip
_CUT_SHORT = {"discard", "use", "gain", "put", "look", "cannot", "can", "does", "worth", "requires", "steal"}
_POINTERS = {
    "a", "an", "any", "all", "each", "every", "no", "another", "other", "this", "that", "those", "these",
    "your", "their", "next", "top", "per", "extra", "same", "one", "both", "more", "fewer", "whole", "entire",
    "2nd", "3rd", "second", "third",
}  # fmt: skip
_BEFORE_A_TYPE = {"a", "an", "no", "No", "Not", "only", "Only", "against", "vs", "versus"}
_BEFORE_TYPES = {"to", "by", "with", "from", "on", "for"}
_DENIALS = {"no", "not", "never", "neither", "wont", "cant", "cannot", "dont", "arent"}
_MULTIPLE = re.compile(r"[x×][2-9]")
# The scanner turns these into known words. The frozen tests must go on counting them as unknown.
_LATER_SPELLINGS = {"≤", "≥", "#", "~", "//", "🎲", "u", "ur", "ya", "yr", "em", "'em", *ARROWS} - {"->", "→"}
_PLAYERS = {"somebody", "someone", "anybody", "anyone"}
_TELLING_VERBS = {"STEAL", "DISCARD", "ACTIVATE", "SHUFFLE", "SWAP", "TARGET", "CANCEL"}
_PRICE_VERBS = {"DISCARD", "PAY", "REMOVE"}
_MODALS = {"may", "must", "can", "cannot", "cant", "not", "dont", "doesnt"}

# ---- A rule that went wrong


def is_plainly_a_rule(words: list[Word]) -> bool:
    return (
        has_game_terms(words)
        or is_mangled_shorthand(words)
        or _is_in_game_words(words)
        or _is_shaped_so(words)
    )


def is_nearly_a_rule(text: str, attempt: Attempt, reads: Callable[[str], bool]) -> bool:
    """Whether it is a rule that was cut short, found unclear, or is a slip or two from one that reads."""
    sentence, known = attempt.sentence, word_list("known")
    words = sentence.words
    strange = [
        w for w in words if w in sentence.unknown or (w.text in grammar().words and w.text not in known)
    ]
    if not strange:
        if len(words) > 1 and words[0].text in _CUT_SHORT and sentence.reached == len(words):
            return True
        is_unclear = attempt.fault is not None and bool(attempt.fault.error.advice)
        return len(words) > 2 and is_unclear and names_the_game(words) and words[0].text in word_list("verbs")
    # Two slips in two words could turn almost anything into a rule.
    if len(strange) > 2 or len(words) <= len(strange) * 2:
        return False
    options = [near_words(word, known)[: 8 if len(strange) == 1 else 3] for word in strange]
    return any(
        reads(
            edited(
                text, (Edit(word.start, word.end, near) for word, near in zip(strange, choice, strict=True))
            )
        )
        for choice in itertools.product(*options)
    )


def _is_in_game_words(words: list[Word]) -> bool:
    """Whether it is mostly the language's words, with a verb and things of the game, but for one slip."""
    texts = [word.text for word in words if word.text != ","]
    strange = [word for word in words if word.text not in word_list("known") and word.number is None]
    strange += [word for word in words if word.typed.lower() in _LATER_SPELLINGS]
    if len(strange) == 1 and (mended := _mended(strange[0])):
        texts, strange = [mended if text == strange[0].text else text for text in texts], []
    nouns = word_list("nouns").intersection(texts)
    counts = (
        word
        for word, after in itertools.zip_longest(words, words[1:])
        if word.text.isdecimal() or (after and after.text in word_list("nouns"))
    )
    has_number = any(word.number is not None and word.number < 100 for word in counts)
    if word_list("verbs").isdisjoint(texts):
        return (
            not strange and has_number and len(texts) >= 2 and bool(nouns or {"max", "maximum"} & set(texts))
        )
    if not strange:
        is_telling = has_number or {"only", "use"} <= set(texts) or texts[0] == "cancel"
        return len(texts) >= 3 and bool(nouns - word_list("everyday nouns") or is_telling)
    return len(nouns) + has_number >= 2 and len(strange) <= len(texts) * 0.35


def _mended(word: Word) -> str | None:
    near = near_words(word, word_list("known")) if len(word.text) >= 4 else []
    return near[0] if near and slips(word.text, near[0]) <= (1 if len(word.text) < 9 else 2) else None


def _is_shaped_so(words: list[Word]) -> bool:
    """Whether a thing of the game follows "when", "if" or a rule's opening verb, whatever else it says."""
    texts = [word.text for word in words]
    things = word_list("nouns") - word_list("everyday nouns")
    if (at := proviso_in(words)) is not None and things.intersection(texts[at:]):
        return True
    return (
        bool(texts)
        and texts[0] in word_list("openers")
        and bool((things | word_list("topics")) & set(texts[1:]))
    )


def proviso_in(words: list[Word]) -> int | None:
    """The index of the first word that starts a trigger or a condition."""
    texts = [word.text for word in words]
    starts = (at for at in range(len(texts)) if {" ".join(texts[at : at + n]) for n in (1, 2, 3)} & _PROVISOS)
    return 0 if texts[:1] == ["once"] and len(texts) > 1 else next(starts, None)


def qualifies_a_rule(words: list[Word], mid_sentence: bool) -> bool:
    """Whether words that follow a rule add to it or limit it, as "optional" and "then do it again" do."""
    texts = [word.text for word in words]
    if not texts:
        return False
    if mid_sentence and (proviso_in(words) == 0 or texts[0] in ("but", "not", "only", "or")):
        return True
    return texts[0] in ("then", "repeat") or texts in (["optional"], ["mandatory"], ["reusable"], ["twice"])


# ---- Perhaps a rule


def telling_word(piece: Piece, follows_a_rule: bool, leads_to_a_rule: bool, is_label: bool) -> Word | None:
    """A word that makes it unsafe to take a piece for flavor. None if it is plainly prose."""
    if arrow := next((word for word in piece.words if word.typed in ARROWS), None):
        return arrow
    words = [word for word in piece.words if word.text[:1].isalnum()]
    if piece.link and piece.link.text == ":" and len(words) == 1 and 0 < (words[0].number or 0) < 100:
        return words[0]  # "Shots: 3"
    is_beside = follows_a_rule or leads_to_a_rule
    leaning = [word for word in words if is_beside and word.text in word_list("leaning")]
    if len(words) <= (2 if is_label else leads_to_a_rule) and (label := _first_in(words, "labels")):
        return label
    if is_label and words and _is_all_ours(words):  # "Vehicle: gain 2 AP"
        return words[0]
    has_a_number = len(words) == 2 and 0 < (words[1].number or 0) < 10
    if has_a_number and (is_label or words[0].text in word_list("labels")):  # "Delay 2: ...", "Countdown 4"
        return words[1]
    for modal, verb in itertools.pairwise(word for word in words if word.text != "be"):
        if modal.text in _MODALS and _TELLING_VERBS.intersection(grammar().phrases.get(verb.text, ())):
            return verb
    if follows_a_rule and 0 < len(words) <= 3:
        is_a_rider = piece.bracket is not None and words[0].typed.islower()
        if adverb := next(
            (
                word
                for word in words
                if word.text.endswith("ly") and (word.typed.islower() or word is words[0])
            ),
            words[0] if is_a_rider else None,
        ):
            return adverb
    if is_beside and piece.bracket is not None and words and words[0].typed.islower() and has_force(words[0]):
        return words[0]
    if named := _a_type_or_a_multiple(piece, words):
        return named
    if proviso_in(words) == 0 and (player := next((word for word in words if word.text in _PLAYERS), None)):
        return player
    if len(words) == 2 and words[1].typed in ("use", "uses"):
        return words[1]
    if (
        follows_a_rule
        and words
        and (words[-1].text in word_list("riders") or words[0].text in word_list("verbs"))
    ):
        return words[-1] if words[-1].text in word_list("riders") else words[0]
    if follows_a_rule and len(words) == 2 and has_force(words[0]) and words[1].number is not None:
        return words[0]  # "Keep 1"
    if _is_a_title(words):
        # Names and titles borrow the game's words freely: "Tourist Trap", "Number 11".
        plain = all(
            w.number is not None or is_language(w.text) or w.text in word_list("leaning") for w in words
        )
        is_a_name = words[-1].text in word_list("things") and len(words) == 2 and words[0].text == "double"
        keyword = _first_in(words, "rule words") if len(words) <= 2 else None
        return keyword or (leaning[0] if leaning and plain and not is_a_name else None)
    has_verb = any(map(has_force, words))
    is_mostly_ours = sum(is_language(word.text) for word in words) >= 0.7 * len(words)
    for before, word, after in zip([None, *words], words, [*words[1:], None], strict=False):
        if word.typed.endswith("'s") and after and not is_language(after.text):
            continue  # "an opponent's weapons" are nothing in the game
        is_pointed_at = word.the is not None or (
            before and (before.text in _POINTERS or before.number is not None)
        )
        is_a_number = word.number is not None and word.number < 100 and not word.text.startswith("00")
        if (
            word.text in word_list("rule words")
            or (
                word.text in word_list("things")
                and (is_pointed_at or (has_verb and (is_beside or is_mostly_ours or word.text in TYPE_WORDS)))
            )
            or (
                is_a_number
                and (word.text.isdecimal() or (follows_a_rule and (has_verb or word.text != "one")))
            )
            or (word.text in word_list("pronouns") and is_beside and has_verb)
            or word.typed.lower() == "whoever"
            or (word.text in ("it", "this", "them") and follows_a_rule)
            or (word in leaning and (follows_a_rule or has_verb or len(words) <= 3))
        ):
            return word
    is_all_ours = len(words) > 1 and _is_all_ours(words)
    is_an_order = bool(words) and has_force(words[0]) and (follows_a_rule or not words[0].text.endswith("s"))
    return (
        words[0]
        if (is_all_ours and (follows_a_rule or is_an_order or (has_verb and len(words) > 3)))
        or (is_an_order and follows_a_rule)
        else None
    )


def price_or_moment(label: Piece, rule: Piece) -> Word | None:
    """The first word of a label such as "Sacrifice Old Ben:" or "Replaced:", if its rule has no trigger."""
    if not label.words or not rule.words or rule.words[0].text in ("wa", "when", "whenever", "while", "at"):
        return None
    first = label.words[0]
    is_a_price = not _PRICE_VERBS.isdisjoint(grammar().phrases.get(first.text, ()))
    is_a_moment = len(label.words) == 1 and first.text.endswith("ed") and not first.text.endswith("eed")
    return first if is_a_price or is_a_moment else None


def _a_type_or_a_multiple(piece: Piece, words: list[Word]) -> Word | None:
    """As in "No Women", "Weak to Actions", "Allies won't help", "Weakness: Action" or "Ammo x2"."""
    is_labelled = piece.link is not None and piece.link.text == ":"
    is_a_list = all(word.text in TYPE_WORDS or word.text in ("and", "or", "only") for word in words)
    is_denied = any(word.text in _DENIALS for word in words)
    for at, word in enumerate(words):
        before = [other.typed for other in words[max(at - 2, 0) : at]]
        is_plural = word.text in SINGULARS
        is_meant_as_a_type = (
            not _BEFORE_A_TYPE.isdisjoint(before)
            or (is_plural and (is_denied or not _BEFORE_TYPES.isdisjoint(before[-1:])))
            or (is_a_list and (is_labelled or len(words) > 1))
        )
        if (word.text in TYPE_WORDS and word.typed.istitle() and is_meant_as_a_type) or (
            at and _MULTIPLE.fullmatch(word.typed)
        ):
            return word
    return None


def _is_all_ours(words: list[Word]) -> bool:
    """Idioms borrow everyday words, such as "old" and "friend", so those alone tell nothing."""
    in_grammar = sum(word.text in grammar().words or word.number is not None for word in words)
    return in_grammar * 2 >= len(words) and all(is_language(word.text) for word in words)


def has_force(word: Word) -> bool:
    """Whether it is a verb of the language, or a word such as "may" or "not"."""
    return word.text in _MODALS or any(sense in FRAMES for sense in grammar().phrases.get(word.text, ()))


def _first_in(words: list[Word], name: str) -> Word | None:
    return next((word for word in words if word.text in word_list(name)), None)


def _is_a_title(words: list[Word]) -> bool:
    """Whether all its longer words have capitals. One word alone counts, and all capitals tell nothing."""
    longer = [word for word in words if len(word.text) > 4 or word is words[0] or word is words[-1]]
    is_shouted = len(words) > 2 and all(word.typed.isupper() or word.number is not None for word in words)
    if (
        not longer
        or is_shouted
        or (len(words) > 1 and words[0].number is not None and len(words[0].text) < 3)
    ):
        return False
    has_capitals = all(word.typed[:1].isupper() or word.text[:1].isdecimal() for word in longer)
    # A type has its capital in a rule too, so it does not make a title of "Give back the Gadget".
    others = [word for word in words[1:] if word.text not in word_list("things") | word_list("nouns")]
    return has_capitals and (len(words) <= 2 or any(word.typed[:1].isupper() for word in others))
