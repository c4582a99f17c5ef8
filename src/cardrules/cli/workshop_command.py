"""Write, try, balance, print and play a deck, on a page served from this machine.

The first line of output holds the address to open. Every change is saved to the deck file as you type.
"""

import argparse
import contextlib
import ipaddress
import sys
import threading
import webbrowser

from cardrules.core.extras import require_extra

EXAMPLES = [
    "cardrules workshop",
    "cardrules workshop toys.yaml",
    "cardrules workshop toys.yaml --share",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "deck",
        nargs="?",
        default=".",
        metavar="DECK",
        help="a deck file, a card list, or a folder to work in",
    )
    parser.add_argument(
        "--port", type=_port, metavar="N", help="the port; 0 picks one (default: 8007, if it is free)"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.add_argument(
        "--share",
        action="store_true",
        help="let other machines reach the tables, and only those, over plain HTTP at the next port",
    )
    parser.add_argument(
        "--share-address",
        type=_address,
        metavar="IP",
        help="with --share, listen on this one of the machine's addresses (default: all of them)",
    )


def run(args: argparse.Namespace) -> int:
    if args.share_address and not args.share:
        args.usage_error("--share-address needs --share")
    require_extra(
        "workshop", "starlette", "uvicorn", "websockets", "filelock", "ifaddr", "reportlab", "pypdfium2"
    )
    from cardrules.workshop.editor import warm_up
    from cardrules.workshop.server import EVERY_ADDRESS, Server

    server = Server(args.deck, args.port, (args.share_address or EVERY_ADDRESS) if args.share else None)
    print(f"The workshop is at {server.address}")
    if server.shared_address:
        print(f"Tables are shared at {server.shared_address}, over plain HTTP: invite only people you trust.")
    for problem in server.room.problems:
        print(problem)
    print("Press Ctrl-C to stop.", flush=True)
    threading.Thread(target=warm_up).start()
    if not args.no_browser:
        # A browser that runs in the terminal does not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
    # While one thread reads a note, the others get their turn sooner, and answers follow typing.
    sys.setswitchinterval(0.001)
    with contextlib.suppress(KeyboardInterrupt):
        server.run()
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to 65535")
    return int(text)


def _address(text: str) -> str:
    try:
        return str(ipaddress.IPv4Address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 192.168.1.20") from None
