import gc
import sys

from cardrules.cli.main import main

# Reading decks makes 300,000 to 450,000 lasting objects and little garbage. One scan of them would add a
# tenth to the time of `validate`.
_OBJECTS_BETWEEN_COLLECTIONS = 600_000


def run() -> int:
    """The program. It collects garbage seldom, so that a short command never does."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return main()
    finally:
        gc.freeze()  # or Python scans them all once more as it exits


if __name__ == "__main__":
    sys.exit(run())
