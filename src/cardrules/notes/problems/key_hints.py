"""The hints that name a deck file's keys or punctuation. A card list has its own wording of each.

Give one whole, as a problem's hint: `decks/lists/report.py` exchanges it for the list's.
"""

GIVE_IT_A_TAG = "To make it one, give the card a tag, as in tags: [car]"
GIVE_IT_A_RULE = "Give it a rule in notes:, or mark it table_only: true"
MAKE_IT_TABLE_ONLY = (
    "The engine cannot do this. If people can follow the rule, add table_only: true to the card"
)
MOVE_FLAVOR = "Move it to flavor: (validate --fix does). Only there will it stay flavor as the language grows"
MOVE_IF_FLAVOR = "If it is flavor, move it to flavor:"
REWORD_OR_MOVE = "If it is a rule, reword it. If it is flavor, move it to flavor:"
UNQUOTE_OR_MOVE = "Take the quotes off a rule, or move flavor to flavor:"
WRITE_THE_MEANING = "Write what it stands for after the colon"
