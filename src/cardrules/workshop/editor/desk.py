"""Which deck is open, and the ways to start one."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path, PurePath

from cardrules import CardRulesError, Deck, Game007
from cardrules.core.text import nearest
from cardrules.decks import BUNDLED
from cardrules.decks.checking import bundled_path
from cardrules.decks.diagnostics import headline
from cardrules.decks.drafts import Draft, opened, with_values
from cardrules.decks.finding import card_list_at
from cardrules.workshop import limits
from cardrules.workshop.editor.store import Store
from cardrules.workshop.folder import DECK_ENDINGS, LIST_ENDINGS, Folder
from cardrules.workshop.web import Arguments, RequestError

OWN_DECK = "own"  # stands for the open deck, in a list of bundled names

_EXAMPLE = Path(__file__).with_name("example.yaml")
_BLANK = b"format: 1\nname: My Deck\ncards:\n  - name: My First Card\n    type: Ally\n"


class Desk:
    """`deck` is a file, a bundled deck's name, or a folder in which no deck is open yet."""

    def __init__(self, deck: str) -> None:
        self.store: Store | None = None
        path = Path(deck)
        if deck in BUNDLED:
            self.folder = Folder(Path())
            self.store = Store(deck, "bundled deck", partial(bundled_path, deck))
        elif path.is_dir():
            self.folder = Folder(path)
        elif path.is_file():
            path = path.resolve()
            self.folder = Folder(path.parent)
            self.open(path.name)
        else:
            here = Folder(path.parent).deck_files() if path.parent.is_dir() else []
            near = nearest(path.name, [*here, *BUNDLED])
            hint = f"Did you mean {near}?" if near else "To start a new deck, run cardrules workshop alone"
            raise CardRulesError(f"{deck}: This file does not exist. {hint}")

    def open(self, name: str) -> None:
        is_list = card_list_at(str(self.folder.path(name))) is not None
        self.store = Store(name, "card list" if is_list else "deck file", partial(self.folder.path, name))

    def the_store(self, asked: Arguments | None = None) -> Store:
        """A request names the file that it means, since another tab may have opened another."""
        if self.store is None:
            raise RequestError("No deck is open", 409)
        if asked is not None and asked.get("file", str) != self.store.name:
            raise RequestError("Another deck has been opened since, so nothing was written", 409)
        return self.store

    def start(self, origin: str, name: str) -> None:
        """Make a new deck file: from the example, from nothing, from a bundled deck, or from the open one."""
        if origin == OWN_DECK:
            draft = self.the_store().current().draft
        elif origin in BUNDLED:
            draft = opened(origin, bundled_path(origin).read_bytes())
        elif origin in ("example", "blank"):
            draft = opened(origin, _EXAMPLE.read_bytes() if origin == "example" else _BLANK)
        else:
            raise RequestError(f"There is nothing called {origin!r} to start from")
        self._add(with_values(draft, None, {"name": name}) if name.strip() else draft, "")

    def take(self, file_name: str, content: bytes) -> list[str]:
        """Make a deck file here of a file from elsewhere, and say what was left out of it."""
        if not file_name.lower().endswith((*DECK_ENDINGS, *LIST_ENDINGS, ".json")):
            raise RequestError("Choose a deck file (.yaml), or a card list (.csv, .tsv or .xlsx)")
        path = self.folder.root / PurePath(file_name).name
        draft = opened(str(path), content, is_list=path.suffix.lower() in LIST_ENDINGS)
        self._add(draft, path.stem)
        return left_out_of(draft)

    def _add(self, draft: Draft, fallback: str) -> None:
        self.open(self.folder.add(draft.values.get("name", fallback), ".yaml", draft.source.to_bytes()))

    def deck(self) -> Deck:
        """The open deck, without the cards that have errors."""
        deck = self.the_store().current().state.deck
        if not deck.cards:
            raise RequestError("The deck has no card that loads yet. Mend one first")
        return deck

    def game(self, asked: Arguments, players: int) -> Game007:
        """A game of the decks and house rules that a form gives."""
        names = asked.get("decks", list)
        if len(names) > limits.MAX_SEATS:
            raise RequestError(f"A game here takes at most {limits.MAX_SEATS} mini-decks")
        basic = "basic" if asked.get("basic", bool, True) else None
        return Game007(
            self._decks(names), players, house_rules=asked.get("houseRules", dict, {}), basic=basic
        )

    def _decks(self, names: Iterable[object]) -> Iterable[Deck | str]:
        """Never a path: a name from the page must not choose a file."""
        for name in names:
            if name != OWN_DECK and name not in BUNDLED:
                raise RequestError(f"There is no deck called {name!r}")
            yield self.deck() if name == OWN_DECK else str(name)


def left_out_of(draft: Draft) -> list[str]:
    """What is said of a card list as a whole, such as its unknown columns. No card will show it."""
    return [
        f"{headline(each)}."
        for each in draft.list_diagnostics
        if not each.card and each.severity == "warning"
    ]
