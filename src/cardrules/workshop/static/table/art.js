// The art of a table's cards. The browser may keep no answer of the server's, so the page keeps each.

/** Returns a function that gives a card's art as an address, once it has come. `redraw` is called then. */
export function artFetcher(seat, redraw) {
  const kept = new Map();

  async function fetchArt(card) {
    const answer = await fetch(`/seat/${seat.link}/art?${new URLSearchParams({ card })}`);
    if (answer.status === 404) return; // the card keeps its emblem
    if (!answer.ok) throw new Error(answer.statusText);
    kept.set(card, `data:image/jpeg;base64,${(await answer.json()).jpeg}`);
    if (seat.felt.querySelector(".line")) redraw(); // unless the table has been cleared
  }

  return (card) => {
    if (!kept.has(card) && seat.news.withArt.includes(card)) {
      kept.set(card, null);
      fetchArt(card).catch(() => kept.delete(card)); // it is asked for again with the next drawing
    }
    return kept.get(card);
  };
}
