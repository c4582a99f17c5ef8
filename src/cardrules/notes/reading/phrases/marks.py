"""Counters on cards, and tokens that players hold."""

from cardrules.notes.ast import AddCounters, Counters, GainTokens, Place, Player, Tokens, Who, Zone, walk
from cardrules.notes.reading.parts import Parts, need
from cardrules.notes.reading.phrases.kinds import mark_name
from cardrules.notes.reading.phrases.nouns import every
from cardrules.notes.reading.phrases.places import who
from cardrules.notes.reading.scope import Scope
from cardrules.notes.syntax.tree import Node, children, text
from cardrules.notes.vocabulary import TOKEN_WORDS, CardType


class Marks(Parts):
    """A `marks` phrase. Its name is read at once; how many it means is left to the caller."""

    def __init__(self, node: Node, scope: Scope) -> None:
        super().__init__(children(node))
        self.scope = scope
        mark = need(self.take("MARK"))
        self.name, self.noun = mark_name(mark), text(mark).split()[-1].removesuffix("s")
        self.is_plural = text(mark).endswith("s")
        self.flag("THAT"), self.flag("SOME_OF")
        self.holder: Player | None = None
        if (owner := self.take("owner")) is not None:
            self.holder = who(owner, scope)
        elif having := self.which("YOU_HAVE", "THEY_HAVE"):
            self.holder = Who.YOU if having == "YOU_HAVE" else need(scope.they)

    @property
    def card_type(self) -> CardType | None:
        """ "A Trap token" is a card."""
        return next((each for each in CardType if each.lower() == self.name and self.noun == "token"), None)

    @property
    def are_tokens(self) -> bool:
        """For marks that are not said to be on a card. What the note has done with them before decides."""
        need(self.card_type is None)
        earlier = [n for n in walk(self.scope.trail.earlier) if isinstance(n, AddCounters | GainTokens)]
        earlier = [effect for effect in earlier if self.name in ("", effect.name)]
        if earlier and not self.name:
            self.name = earlier[-1].name
        if self.holder is None and earlier:
            return isinstance(earlier[-1], GainTokens)
        return self.holder is not None or self.noun in TOKEN_WORDS

    def number(self) -> int | None:
        found = self.take("NUMBER", "ONE")
        return int(text(found)) if found is not None else 1 if self.flag("A", "OTHER") else None

    def counted(self, clause: Parts) -> Counters | Tokens:
        """These marks as a measure. The clause may say which cards they are on."""
        if (host := clause.inner("to_cards", "cards")) is not None:
            need(self.holder is None and self.card_type is None)
            return Counters(self.name, every(host, self.scope, Place(Zone.PLAY)))
        if not self.are_tokens:
            return Counters(self.name)
        holder = self.holder or self.scope.actor
        assert isinstance(holder, Who)
        return Tokens(self.name, holder)
