"""Each game's rules and keys, as the first screen gives them. These fixed texts are markup."""

from textual.content import Content

from cardrules.core.text import counted, listed
from cardrules.mission.game import settings_of
from cardrules.terminal import words
from cardrules.terminal.race import Race
from cardrules.terminal.sitting import Sitting

_MISSION = """\
[b]Defeat Villains and foil Plots.[/] Each scores its Danger Level (DL).
The highest score wins when the deck runs out.

You share a Line of {line} cards and one Pawn. A turn has {action_points}:
1 AP moves the Pawn a step, and 1 AP activates the card it is at.

  [b #8fd694]1. Gear up[/]     Actions, Allies, Gadgets, Vehicles and Women need no
                 payment, and go to your Ready Area.
  [b #ffb066]2. Take risks[/]  An Enemy or a Trap costs one card from your Ready Area,
                 and goes to your Danger Pile.
  [b #ff7b7b]3. Score[/]       A Villain or a Plot costs its DL in Danger Pile cards.

A Woman who leaves you joins your Seduction Pile, for a minor victory.

[b $text-accent]↑ ↓[/] read the cards   [b $text-accent]Enter[/] steps toward one, then activates it
[b $text-accent]e[/] ends your turn     [b $text-accent]u[/] undoes a move     You can also click everything.\
"""

_PILES = """\
[b]Turn every one of your piles into four of a kind, then call "James Bond!"[/]

There are no turns. The bots play while you do, from the same middle.

  [b]1.[/] Pick up a pile with its [b $text-accent]number[/]. You may look at one at a time.
  [b]2.[/] Choose a card to give with [b $text-accent]a s d f[/],
     and one to take from the middle with [b $text-accent]h j k l[/].
  [b]3.[/] Four of a rank are set aside. Suits do not matter.
  [b]4.[/] When all your piles are done, call with [b $text-accent]Space[/].

If a bot gets to a card first, you lose nothing. A star marks a middle card
whose rank is in your hand. You can also click everything.\
"""


def mission_rules(sitting: Sitting) -> Content:
    game = sitting.game
    settings = settings_of(game)
    rules = _MISSION.format(line=settings.line, action_points=counted(settings.ap, "Action Point"))
    rows = [Content.from_markup(rules), words.text("")]
    if changes := settings.house_rules_in_words():
        rows.append(words.text(f"House rules: {'; '.join(changes)}.", words.KEY))
    rows.append(words.text(f"At the table: {listed(map(sitting.title, range(game.players)))}.", words.MUTED))
    for deck in dict.fromkeys(game.decks):
        if deck.warnings:
            warned = f"{deck.name} has {counted(len(deck.warnings), 'warning')}: see cardrules validate."
            rows.append(words.text(warned, words.BAD))
    if blanks := [name for name, card in game.cards.items() if card.table_only]:
        rows.append(words.text(f"Table-only, so played as blanks: {listed(blanks)}.", words.BAD))
    return words.lines(rows)


def pile_rules(race: Race) -> Content:
    bots = counted(race.match.game.players - 1, "bot")
    about = f"\n\n{match_length(race)}, against {bots}. A bot's move takes about {race.reaction:g} s."
    return Content.from_markup(_PILES) + words.text(about, words.MUTED)


def match_length(race: Race) -> str:
    return f"First to {race.match.first_to}" if race.match.first_to else f"Best of {race.match.best_of}"
