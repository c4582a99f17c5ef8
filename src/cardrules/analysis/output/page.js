
// Sorts the card table. Numbers start with the highest, and cells with no number always go last.
for (const heading of document.querySelectorAll(".cards th")) {
  heading.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const cells = [...body.rows].map((row) => row.cells[heading.cellIndex]);
    const numeric = cells.some((cell) => cell.dataset.order);
    const before = heading.getAttribute("aria-sort");
    const way = (before ? before === "ascending" : numeric) ? -1 : 1;
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
    cells.sort((a, b) =>
      numeric
        ? !a.dataset.order - !b.dataset.order || way * (a.dataset.order - b.dataset.order) || 0
        : way * a.textContent.localeCompare(b.textContent),
    );
    body.append(...cells.map((cell) => cell.parentNode));
  });
}
