// The deck as cards or as a table. It is one stop for Tab, and the arrow keys move within it.

import { cardFace } from "../../shared/card.js";
import { h, hasModifier, newId, render } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { verdictBadge, verdictOf } from "../balance.js";
import { canEdit, hasError, state } from "../deck.js";

function stateBadge(card) {
  const badge = (kind, words) => h("span.badge", { "data-kind": kind }, icon(kind), words);
  if (hasError(card)) return badge("error", "Error");
  if (card.problems.some((problem) => problem.code !== "table-only")) return badge("warning", "Check");
  return card.isTableOnly ? badge("info", "Table-only") : badge("ok", "Plays");
}

const nameOf = (card) => card.values.name ?? "No name";

function tile(card, verdict) {
  const { notes, flavor, copies } = card.values;
  const face = {
    name: nameOf(card),
    type: card.type,
    level: card.level,
    rules: notes ? [notes] : [],
    flavor,
    foot: [stateBadge(card), verdict && verdictBadge(verdict), copies > 1 && h("span.copies", `×${copies}`)],
  };
  return h(
    "li",
    h(
      "button.card.item",
      { "data-type": card.type ?? "", class: { faulty: hasError(card) } },
      cardFace(face),
    ),
  );
}

function row(card, verdict) {
  const [problem] = card.problems;
  return h(
    "tr",
    h("th", { scope: "row" }, h("button.item", nameOf(card))),
    h("td", h("span.badge.type", { "data-type": card.type ?? "" }, icon(card.type), card.type ?? "None")),
    h("td.number", card.values.copies ?? 1),
    h("td", card.values.notes, problem && h("small", problem.message)),
    h("td", h("div.badges", stateBadge(card), verdict && verdictBadge(verdict))),
  );
}

export function cardList({ choose, remove }) {
  const grid = h("ul.tiles", { "aria-label": "Cards" });
  const body = h("tbody");
  const headings = ["Name", "Type", "Copies", "Notes", "State"].map((text) => h("th", text));
  const table = h("table.data.card-table", h("thead", h("tr", headings)), body);
  const none = h("p.empty-state", { role: "status" });
  const element = h("div.card-list", grid, table, none);
  const indexes = new WeakMap();
  let built = new Map(); // by all that each shows, so that a long deck redraws only what has changed
  let items = [];
  let current = null;

  function update(view, shown, chosen) {
    const hadFocus = element.contains(document.activeElement);
    const known = built;
    built = new Map();
    items = shown.map((index) => {
      const card = state.deck.cards[index];
      const verdict = verdictOf(card);
      let key = JSON.stringify([view, card, verdict?.verdict, verdict?.isStale]);
      while (built.has(key)) key += "+";
      const item = known.get(key) ?? (view === "table" ? row : tile)(card, verdict);
      item.dataset.key ??= newId();
      built.set(key, item);
      indexes.set(item, index);
      return item;
    });
    render(grid, view === "cards" && items);
    render(body, view === "table" && items);
    grid.hidden = view !== "cards";
    table.hidden = view !== "table" || !items.length;
    none.hidden = items.length > 0;
    none.textContent = state.deck.cards.length ? "No card matches." : "No cards yet.";
    current = items[Math.max(0, shown.indexOf(chosen))];
    for (const item of items) {
      const button = item.querySelector(".item");
      const tabIndex = item === current ? "0" : "-1";
      if (button.getAttribute("tabindex") !== tabIndex) button.tabIndex = tabIndex;
      if (indexes.get(item) === chosen) button.setAttribute("aria-current", "true");
      else button.removeAttribute("aria-current");
    }
    if (hadFocus) focus();
  }

  const focus = () => current?.querySelector(".item").focus({ preventScroll: true });
  const reveal = () => current?.scrollIntoView({ block: "nearest" });
  const indexAt = (target) => indexes.get(target.closest("li, tr")) ?? null;

  element.onclick = (event) => {
    const index = indexAt(event.target);
    // A click made with the keyboard has no count.
    if (index !== null) choose(index, event.detail ? "click" : "notes");
  };
  element.onkeydown = (event) => {
    const at = items.indexOf(event.target.closest("li, tr"));
    if (at < 0 || hasModifier(event)) return;
    if (event.key === "Delete" && canEdit()) return remove(indexes.get(items[at]));
    const across = grid.hidden ? 1 : getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -across,
      ArrowDown: across,
      Home: -Infinity,
      End: Infinity,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    choose(indexes.get(items[Math.min(items.length - 1, Math.max(0, at + steps[event.key]))]));
  };

  return { element, update, focus, reveal, indexAt };
}
