"""Write: the deck as the page shows it, the edits that it makes, and help with a note as it is typed."""

import base64
import itertools
from collections.abc import Callable

import attrs
from starlette.routing import Route

import cardrules
from cardrules import printing
from cardrules.analysis.mix import mix_of
from cardrules.core.text import name_key
from cardrules.decks.diagnostics import TABLE_ONLY, headline
from cardrules.decks.drafts import CardState, Draft, Values, opened, with_cards, without_card
from cardrules.decks.fixing import fix_source
from cardrules.workshop.editor.desk import Desk, left_out_of
from cardrules.workshop.editor.runs import wording_of
from cardrules.workshop.editor.store import CardKey, Store
from cardrules.workshop.web import Arguments, Data, RequestError, route

_HEADINGS = "Name\tType\tNotes\tFlavor\n"  # for pasted rows that have none


class Writing:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def routes(self) -> list[Route]:
        return [
            route("GET", "/api/deck", self.deck),
            route("GET", "/api/text", self.text),
            route("POST", "/api/picture", self.picture),
            route("POST", "/api/read", self.read),
            route("POST", "/api/complete", self.complete),
            *(
                route("POST", f"/api/{change.__name__}", change)
                for change in (self.set, self.add, self.delete, self.paste, self.art, self.rewrite, self.fix)
            ),
            route("POST", "/api/undo", lambda asked: self._after(asked, Store.undo)),
            route("POST", "/api/redo", lambda asked: self._after(asked, Store.redo)),
            route("POST", "/api/restore", lambda asked: self._after(asked, Store.restore)),
        ]

    def deck(self, asked: Arguments) -> Data:
        """The deck, unless the page has this revision of it already."""
        store = self._desk.store
        if store is None:
            return {"deck": None}
        is_same = store.current().revision == asked.get("have", str, "")
        return {} if is_same else {"deck": _deck_data(store)}

    def text(self, asked: Arguments) -> Data:
        version = self._desk.the_store(asked).current()
        return {"text": version.draft.source.text, "revision": version.revision}

    def picture(self, asked: Arguments) -> Data:
        """A card as it will print."""
        version = self._desk.the_store(asked).latest()
        card = version.state.cards[_card_key(asked).index_in(version.draft)].card
        if card is None:
            raise RequestError("A card with an error cannot be printed")
        printout = printing.card_png(version.state.deck, card, wording=wording_of(asked), dpi=200)
        return {"png": base64.b64encode(printout.data).decode(), "warnings": printout.warnings}

    def read(self, asked: Arguments) -> Data:
        """A note as it is being typed."""
        names, name = self._desk.the_store().latest().state.names, asked.get("name", str, "") or None
        text, kind = asked.get("text", str), asked.get("type", str, "") or None
        found = cardrules.annotate(
            text, kind, name=name, deck=names, suggest=asked.get("suggest", bool, False)
        )
        offers = dict.fromkeys(offer for problem in found.problems for offer in problem.suggestions)
        return {
            "spans": [attrs.asdict(span) for span in found.spans],
            "reading": found.reading,
            "assumptions": [
                {"start": each.start, "end": each.end, "reading": each.reading} for each in found.assumptions
            ],
            "problems": [attrs.asdict(problem) for problem in found.problems],
            "suggestions": [
                {"text": offer, "reading": cardrules.annotate(offer, kind, name=name, deck=names).reading}
                for offer in offers
            ],
        }

    def complete(self, asked: Arguments) -> Data:
        names, name = self._desk.the_store().latest().state.names, asked.get("name", str, "") or None
        text = asked.get("text", str)
        found = cardrules.complete(text, name=name, deck=names)
        if found and found[0].text.lower() == text[found[0].start :].lower():  # that word is whole already
            after = cardrules.complete(f"{text} ", name=name, deck=names)
            found = tuple(
                attrs.evolve(each, text=f" {each.text}", start=len(text))
                for each in after
                if each.start > len(text)
            )
        # Half a note has no reading, so its words take the roles that they would have in the likeliest whole.
        spans = cardrules.annotate(found[0].example, name=name, deck=names).spans if found else ()
        return {
            "completions": [attrs.asdict(each) for each in found],
            "spans": [attrs.asdict(span) for span in spans],
        }

    def set(self, asked: Arguments) -> Data:
        store = self._desk.the_store(asked)
        card = _card_key(asked) if "card" in asked else None
        index = store.set_values(
            card, asked.texts("changes"), asked.texts("was"), asked.get("isApart", bool, False)
        )
        return {"deck": _deck_data(store), "index": index}

    def add(self, asked: Arguments) -> Data:
        """A new card or a copy, below the card that the page names, or else at the end."""
        store, values = self._desk.the_store(asked), asked.texts("values")
        draft = store.current().draft
        index = _card_key(asked).index_in(draft) + 1 if "card" in asked else len(draft.cards)
        card = values | {"name": _free_name(values.get("name") or "New Card", draft)}
        store.edit(lambda draft: with_cards(draft, index, [card]), draft)
        return {"deck": _deck_data(store), "index": index}

    def delete(self, asked: Arguments) -> Data:
        store = self._desk.the_store(asked)
        draft = store.current().draft
        index = _card_key(asked).index_in(draft)
        if draft.cards[index] != asked.texts("was"):
            raise RequestError("This card has just been changed somewhere else, so it was not deleted", 409)
        store.edit(lambda draft: without_card(draft, index), draft)
        return {"deck": _deck_data(store)}

    def paste(self, asked: Arguments) -> Data:
        """Rows from a spreadsheet, read as `import` reads them, and added at the end."""
        store, rows = self._desk.the_store(asked), asked.get("text", str)
        path = str(self._desk.folder.root / "pasted.tsv")  # no such file is read, but pictures lie beside it
        try:
            pasted = opened(path, rows.encode(errors="replace"), is_list=True)
        except cardrules.DeckError:
            headings = _HEADINGS if "\t" in rows else _HEADINGS.replace("\t", ",")
            pasted = opened(path, (headings + rows).encode(errors="replace"), is_list=True)
        if not pasted.cards:
            raise RequestError("No cards were found in those rows")
        draft = store.current().draft
        store.edit(lambda draft: with_cards(draft, len(draft.cards), pasted.cards), draft)
        return {
            "deck": _deck_data(store),
            "index": len(draft.cards),
            "added": len(pasted.cards),
            "notes": left_out_of(pasted),
        }

    def art(self, asked: Arguments) -> Data:
        """Keep a picture in the deck's folder, and give its path."""
        if self._desk.the_store(asked).kind != "deck file":
            raise RequestError("Only a deck file can be given pictures here", 403)
        printing.check_image(asked.content)
        ending = ".png" if asked.content.startswith(b"\x89PNG") else ".jpg"
        return {"path": self._desk.folder.add(asked.get("name", str), ending, asked.content, within="art")}

    def rewrite(self, asked: Arguments) -> Data:
        store, text = self._desk.the_store(asked), asked.get("text", str)
        version = store.current()
        if version.revision != asked.get("revision", str):
            raise RequestError("The file was changed somewhere else while you typed", 409)
        source = version.draft.source
        # A browser gives every line break as a line feed.
        typed = source.with_text(text.encode(errors="replace").decode().replace("\n", source.newline))
        store.edit(lambda _: opened(source.path, typed.to_bytes()), version.draft)
        return {"deck": _deck_data(store)}

    def fix(self, asked: Arguments) -> Data:
        """What `validate --fix` does."""
        return self._after(
            asked, lambda store: store.edit(lambda draft: Draft(fix_source(draft.source).source))
        )

    def _after(self, asked: Arguments, change: Callable[[Store], None]) -> Data:
        store = self._desk.the_store(asked)
        change(store)
        return {"deck": _deck_data(store)}


def warm_up() -> None:
    """The first completion and the first picture take a second or so, which should pass before any typing."""
    cardrules.complete("When activated, put a ")
    basic = cardrules.load_deck("basic")
    printing.card_png(basic, basic.cards[0], dpi=72)


def _card_key(asked: Arguments) -> CardKey:
    card = Arguments(asked.get("card", dict))
    return CardKey(card.get("index", int), card.get("name", str))


def _free_name(name: str, draft: Draft) -> str:
    taken = {name_key(card.get("name", "")) for card in draft.cards}
    numbered = (f"{name} {number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if name_key(each) not in taken)


def _deck_data(store: Store) -> Data:
    version = store.current()
    draft, state = version.draft, version.state
    on_cards = {fault.code for card in state.cards for fault in card.faults}
    only_in_list = [each for each in draft.list_diagnostics if not (each.card and each.code in on_cards)]
    problems = version.refusals or (*only_in_list, *state.diagnostics)
    tags = sorted({tag for card in state.names.cards for tag in card.tags})
    return {
        "file": store.name,
        "kind": store.kind,
        "revision": version.revision,
        "isMissing": store.is_missing,
        "isReadable": draft.root is not None,
        "hasText": not version.refusals,
        "canUndo": store.can_undo,
        "canRedo": store.can_redo,
        "canFix": draft.can_be_fixed,
        "values": draft.values,
        # It changes when the words that a note may use do.
        "glossary": str(hash((*(card.name for card in state.names.cards), *tags, state.names.notation))),
        "problems": [
            {"severity": each.severity, "message": headline(each), "hint": each.hint, "line": each.line}
            for each in problems
        ],
        "cards": [
            _card_data(values, entry.type, card)
            for values, entry, card in zip(draft.cards, draft.entries, state.cards, strict=True)
        ],
        "mix": attrs.asdict(mix_of(state.deck)),
    }


def _card_data(values: Values, kind: cardrules.CardType | None, state: CardState) -> Data:
    card = state.card
    return {
        "values": values,
        "type": kind,
        "level": card and card.note.danger_level,
        "isTableOnly": any(fault.code == TABLE_ONLY for fault in state.faults),
        "reading": state.reading,
        "problems": [fault._asdict() for fault in state.faults],
        # The values that move its flavor out of its notes.
        "tidied": card and state.rule_text is not None and {"notes": state.rule_text, "flavor": card.flavor},
    }
