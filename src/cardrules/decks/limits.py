"""The stated limits. Each is far above real use, and keeps a refusal quick and small."""

MAX_FILE_BYTES = 4_000_000
MAX_LINES = 200_000
MAX_NESTING = 30
MAX_VALUES = 250_000  # keys, values and lists in one file, with aliases written out
MAX_ALIASES = 20_000
MAX_CARDS = 20_000  # in one deck, copies included
MAX_COPIES = 1_000
MAX_NAME_LENGTH = 200  # of a deck, a card, a tag, an author or a version
MAX_TAGS = 50
MAX_FLAVOR_LENGTH = 5_000
MAX_TEXT_LENGTH = 5_000  # of a description, or a card's printed words
MAX_PATH_LENGTH = 500  # of a picture
MAX_ERRORS = 50  # checking a file stops here
MAX_UNPACKED_BYTES = 10_000_000  # of a workbook
MAX_ROWS = 25_000  # of a card list, or of all the sheets of a workbook
MAX_CELLS = 250_000
MAX_COLUMNS = 256
MAX_LISTS = 100
