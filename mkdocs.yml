site_name: cardrules
site_description: A rules engine in which a card's printed text is its program
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
exclude_docs: tools/
hooks:
  - docs/tools/generated_pages.py
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            show_root_heading: true
            show_source: false
            heading_level: 3
            members_order: source
            filters: ["!^_"]
validation:
  anchors: warn
  omitted_files: warn
nav:
  - Start: index.md
  - Writing decks:
      - Tutorial: tutorial.md
      - The workshop: workshop.md
      - How notes are read: language.md
      - Phrase book: phrase-book.md
      - Deck files: deck-files.md
      - Diagnostics: diagnostics.md
      - Card lists: importing.md
      - Scenarios: scenarios.md
      - Balance: balance.md
      - Printing: printing.md
      - Checking decks in CI: ci.md
  - Playing:
      - In the terminal: playing.md
      - The rules of 007: rules.md
      - Rulings: rulings.md
      - Card gallery: gallery.md
      - James Bond: james-bond.md
  - Programming:
      - The library: library.md
      - JSON and game servers: json.md
      - Rules as trees: trees.md
      - Saves and replays: saves-and-replays.md
      - Bots: bots.md
      - Reinforcement learning: reinforcement-learning.md
      - The compiled build: compiled-build.md
      - API reference: api.md
  - Reference:
      - Commands: commands.md
      - Architecture: architecture.md
      - Adding a verb: adding-a-verb.md
