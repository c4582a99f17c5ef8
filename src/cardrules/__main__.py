import gc
import sys

from cardrules.cli.main import main


def run() -> int:
    """The program. Its start-up makes many lasting objects and little garbage, so it collects seldom."""
    gc.set_threshold(200_000)
    try:
        return main()
    finally:
        gc.freeze()  # or Python scans them all once more as it exits


if __name__ == "__main__":
    sys.exit(run())
