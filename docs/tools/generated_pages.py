"""An mkdocs hook. It fills in the pages that are made from the decks, the phrase book and the commands."""

import html
import os
import re
from collections import Counter
from unittest import mock

from cardrules import explain, load_deck, parse_note
from cardrules.cli.main import COMMANDS, build_parser
from cardrules.decks import BUNDLED
from cardrules.notes.phrase_book import phrase_book


def cell(text):
    return re.sub(r"([\\`*_\[\]|])", r"\\\1", html.escape(text, quote=False))


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *([cell(text) for text in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def phrases():
    for title, notes in phrase_book():
        rows = [(note, " ".join(explain(parse_note(note)))) for note in notes]
        yield f"## {title}\n\n{table(['You write', 'It is read as'], rows)}"


def gallery():
    for deck in map(load_deck, BUNDLED):
        rows = [
            (
                card.name + (f" ({copies} copies)" if copies > 1 else ""),
                ", ".join([card.type, *sorted(card.tags)]),
                card.text,
                " ".join(explain(card.note, card.type)),
            )
            for card, copies in Counter(deck.cards).items()
        ]
        yield f"## {deck.name}\n\n{table(['Card', 'Type', 'Notes', 'In plain English'], rows)}"


def commands():
    for name in COMMANDS:
        (subcommands,) = (action for action in build_parser([name])._actions if action.dest == "command")
        with mock.patch.dict(os.environ, COLUMNS="100", NO_COLOR="1"):
            yield f"## {name}\n\n```text\n{subcommands.choices[name].format_help()}```"


def on_page_markdown(markdown, **context):
    for make in (phrases, gallery, commands):
        mark = f"<!-- {make.__name__} -->"
        if mark in markdown:
            markdown = markdown.replace(mark, "\n\n".join(make()))
    return markdown
