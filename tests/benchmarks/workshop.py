"""How soon the workshop answers typing, in a deck of 500 different cards.

Run from the project's root: python -m tests.benchmarks.workshop
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from cardrules.decks.yaml.writing import document
from cardrules.notes.phrase_book import phrase_book
from cardrules.workshop.editor import warm_up
from tests.workshop.browsing import launch
from tests.workshop.shop import Shop

CARDS = 500
NOTE = "When activated, steal a Gadget from an opponent's Ready Area and gain 1 AP"
# From a key to the frame after the answer about it has been drawn.
STOPWATCH = """() => {
  window.delays = [];
  const typedAt = new Map(), send = window.fetch;
  addEventListener("input", (event) => typedAt.set(event.target.value, performance.now()), true);
  window.fetch = async (address, options) => {
    const answer = await send(address, options);
    const { text, suggest } = address.startsWith("/api/read") ? JSON.parse(options.body) : {};
    const stop = () => delays.push(performance.now() - typedAt.get(text));
    if (typedAt.has(text) && !suggest) answer.clone().json().then(() => requestAnimationFrame(stop));
    return answer;
  };
}"""


def show(what, milliseconds):
    median, most = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=10)[-1]
    print(f"{what}: median {median:.0f} ms, 9 in 10 within {most:.0f} ms")


def processor_time(work):
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def main():
    notes = [note for _, section in phrase_book() for note in section]
    cards = [
        {"name": f"Card {number}", "type": "Ally", "notes": notes[number % len(notes)]}
        for number in range(CARDS)
    ]
    starts = [NOTE[:end] for end in range(1, len(NOTE) + 1)]
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(document({"name": "Large", "cards": cards}), encoding="utf-8")
        shop = Shop(Path(folder, "deck.yaml"))
        try:
            print(f"Opening the deck: {processor_time(lambda: shop.deck):.0f} ms of processor time")
            for path in ("read", "complete"):
                times = [processor_time(lambda: shop.post(path, text=text)) for text in starts]  # noqa: B023
                show(f"Processor time of {path}", times)
            card, was, times = {"index": 0, "name": "Card 0"}, {"notes": notes[0]}, []
            for text in starts[::4]:
                edit = {"card": card, "changes": {"notes": text}, "was": was}
                times.append(processor_time(lambda: shop.post("set", **edit)))  # noqa: B023
                was = {"notes": text.strip()}
            show("Processor time of a save", times)
            with sync_playwright() as playwright:
                page = launch(playwright).new_page()
                page.goto(shop.address)
                page.get_by_label("Notes: what the card does").fill("")
                page.wait_for_timeout(3000)
                page.evaluate(STOPWATCH)
                page.keyboard.type(NOTE, delay=150)
                show("In Chromium, from a key to its reading", page.evaluate("delays"))
        finally:
            shop.close()


if __name__ == "__main__":
    main()
