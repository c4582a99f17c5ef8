"""Every diagnostic code of a deck file or a card list. A code never changes its meaning."""

CODES = {
    # The file
    "unreadable-file": "The path does not exist, or cannot be read or written.",
    "no-decks": "A folder holds no deck file.",
    "bad-encoding": "The file is not text in UTF-8, UTF-16 or Windows-1252.",
    "bad-character": "The text holds a control character.",
    "empty-file": "The file holds nothing.",
    # YAML
    "yaml-syntax": "YAML cannot read the file.",
    "needs-quotes": "A text needs quotes, because of a colon in it or the character that it begins with.",
    "tab-indent": "A line is indented with a tab.",
    "yaml-tag": "A text begins with an exclamation mark, which YAML takes as a tag.",
    "cut-short": "YAML leaves out part of a text, taking it for a comment or a label.",
    # Keys and values
    "not-a-deck": "The file is YAML, but not a deck.",
    "unknown-format": "The deck is in a format that this version does not read.",
    "unknown-key": "A key is not one of the format's.",
    "repeated-key": "A key is given twice.",
    "missing-key": "A name, a type or the list of cards is missing.",
    "wrong-kind": "A value is of the wrong kind, such as a list where text belongs.",
    "no-cards": "The deck has no cards.",
    "unknown-type": "A card's type is not one of the eleven.",
    "bad-copies": "The number of copies is not a whole number within the limit.",
    "repeated-name": "Two cards of one deck have the same name.",
    # Notes
    "note-typo": "A rule is a slip or two away from one that can be read.",
    "note-incomplete": "A rule stops before its end.",
    "note-unsupported": "A note looks like a rule that the language cannot say.",
    "unknown-card": "A note names a card that is in neither this deck nor a bundled one.",
    "unknown-tag": "A note names a tag that no card has.",
    "flavor-in-notes": "Part of a note is read as flavor.",
    "rule-in-flavor": "Flavor reads like a rule, and is never played.",
    "table-only": "A card is marked table-only, and plays as a blank.",
    # Meaning
    "dl-missing": "A Villain or a Plot has no Danger Level.",
    "dl-repeated": "A card has two Danger Levels.",
    "dl-wrong-type": "A card has a Danger Level, and is neither a Villain nor a Plot.",
    "special-does-nothing": "A Special has no rule.",
    "rule-never-applies": "A rule can never apply to a card of this type.",
    "rule-unclear": "A rule can be read, but it leaves open what it acts on.",
    # Limits
    "too-large": "The file is past a limit on its size.",
    "too-deep": "Lists and keys are nested past the limit.",
    "too-many-cards": "The deck has more cards than the limit.",
    "too-long": "A name, a tag, flavor or a list of tags is past its limit.",
    "note-too-long": "A note is past the limit on its length.",
    "number-too-big": "A number in a note is past the limit.",
    "too-many-errors": "Checking stopped at the limit on errors.",
    # Card lists
    "no-header": "A card list has no row that names its columns.",
    "bad-workbook": "A workbook cannot be opened.",
    "bad-cell": "A cell of a card list cannot be read as it stands.",
    "ignored-column": "A column of a card list is left out.",
    "ignored-row": "A row of a card list is left out.",
}
