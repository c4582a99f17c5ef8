// Write: the deck on the left, and the card in hand on the right.

import { counted, h, hasModifier, isTyping, render } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { post, telling } from "../api.js";
import { canEdit, change, hasError, keyOf, offerUndo, saveAll, state } from "../deck.js";
import { notice, onDrop, problemNotice, select, showLeftOut } from "../forms.js";
import { opening } from "../start.js";
import { cardList } from "./cards.js";
import { openDetails, openPaste } from "./dialogs.js";
import { inspector } from "./inspector.js";
import { mixPanel } from "./mix.js";
import { sourceEditor } from "./source.js";

const VIEWS = { cards: "Cards", table: "Table", file: "File" };
const narrow = matchMedia("(max-width: 980px)");

export function writePage() {
  const side = h("aside.inspector", { "aria-label": "The chosen card" });
  const notices = h("div.stack.deck-notices");
  const mix = h("details.mix");
  const views = h("div.segments", { role: "group", "aria-label": "View" });
  const tools = h("div.buttons");
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the cards",
    oninput: update,
  });
  const filters = [
    ["", "All cards"],
    ["problems", "With problems"],
    ...state.facts.types.map(({ name }) => [name, name]),
  ];
  const filter = select({ "aria-label": "Show", onchange: update }, filters);
  const source = sourceEditor();
  const list = cardList({ choose, remove: (index) => remove(index) });
  let view = "cards";
  let open = null; // the inspector of the chosen card
  let before = null; // the deck at the last update

  /** With `focus`, go on to that key of the card. */
  function choose(index, focus) {
    if (open?.index !== index) {
      open = inspector(index, { copy, remove, back });
      side.replaceChildren(open.element);
      side.scrollTop = 0;
    }
    if (focus) element.classList.add("inspecting");
    update();
    list.reveal();
    if (focus && (focus !== "click" || narrow.matches)) open.focus(focus);
  }

  function back() {
    element.classList.remove("inspecting");
    update();
    list.focus();
  }

  const showAll = () => (search.value = filter.value = "");

  const add = telling(async (data) => {
    const { index } = await change("add", data);
    showAll();
    open = null;
    choose(index, "name");
  });

  /** Undo or redo, and go to the card that it changed. */
  const stepper = (way) =>
    telling(async () => {
      await saveAll();
      const was = state.deck.cards.map((card) => JSON.stringify(card.values));
      const { deck } = await change(way);
      const index = deck.cards.findIndex((card, at) => JSON.stringify(card.values) !== was[at]);
      if (index >= 0 && !element.hidden) choose(index);
    });
  const [undo, redo] = ["undo", "redo"].map(stepper);

  const copy = () => add(() => ({ card: keyOf(open.index), values: state.deck.cards[open.index].values }));

  const remove = telling(async (index) => {
    await saveAll();
    const card = keyOf(index);
    await change("delete", { card, was: state.deck.cards[index].values });
    back();
    offerUndo(`Deleted ${card.name || "the card"}.`, undo);
  });

  async function paste(text, closeDialog) {
    const { index, added, notes } = await change("paste", { text });
    closeDialog?.();
    showAll();
    choose(index);
    if (notes.length) return showLeftOut(notes);
    offerUndo(`Added ${counted(added, "card")}.`, undo);
  }

  function matches(card) {
    const text = [...Object.values(card.values), card.type, ...card.reading].join("\n").toLowerCase();
    const fits =
      filter.value === "problems" ? card.problems.length : !filter.value || card.type === filter.value;
    return (
      fits &&
      search.value
        .toLowerCase()
        .split(/\s+/)
        .every((word) => text.includes(word))
    );
  }

  function deckNotices(shownView) {
    const { deck } = state;
    const makeFile = h(
      "button",
      { onclick: opening(() => post("start", { from: "own" })) },
      "Make a deck file to edit here",
    );
    const toFile =
      deck.kind === "deck file" && deck.hasText && shownView !== "file" && (() => setView("file"));
    const placed = (each) => ({
      ...each,
      message:
        deck.kind === "deck file" && deck.hasText ? `Line ${each.line}: ${each.message}` : each.message,
    });
    const problem = (each) =>
      problemNotice(placed(each), toFile && h("button", { onclick: toFile }, "Show the file"));
    // A list's own columns, such as Status, are there to stay, and must not nag.
    const folded = deck.problems.filter((each) => deck.kind === "card list" && each.severity === "warning");
    return [
      deck.kind === "card list" &&
        notice(
          "info",
          `Edit ${deck.file} in your spreadsheet: this page follows each save, and never writes to it.`,
          makeFile,
        ),
      deck.kind === "bundled deck" && notice("info", "A bundled deck cannot be changed.", makeFile),
      deck.canFix &&
        deck.kind === "deck file" &&
        notice(
          "info",
          "Some slips in the file can be mended for you.",
          h("button", { onclick: telling(() => change("fix")) }, "Mend them"),
        ),
      deck.problems
        .filter((each) => !folded.includes(each))
        .slice(0, 10)
        .map(problem),
      folded.length > 0 &&
        h(
          "details.small",
          h("summary", `${counted(folded.length, "warning")} about the list`),
          h("div.faults", folded.map(problem)),
        ),
    ];
  }

  function setView(name) {
    view = name;
    update();
  }

  function update() {
    const { deck } = state;
    if (open && !open.follow(before)) {
      const index = before?.file === deck.file ? Math.min(open.index, deck.cards.length - 1) : 0;
      open = null;
      before = deck;
      if (deck.cards[index]) return choose(index);
    }
    before = deck;
    if (!open && deck.cards.length) return choose(Math.max(0, deck.cards.findIndex(hasError)));
    if (!open) render(side, h("div.empty-state", icon("write"), h("p", "No card to show yet.")));

    const hasFile = deck.kind === "deck file" && deck.hasText;
    const mustShowFile = hasFile && (!deck.isReadable || source.isChanged());
    const shownView = mustShowFile ? "file" : view === "file" && !hasFile ? "cards" : view;
    const segment = ([name, label]) =>
      (name !== "file" || hasFile) &&
      h(
        "button",
        {
          "aria-pressed": name === shownView,
          disabled: name !== "file" && mustShowFile,
          onclick: () => setView(name),
        },
        label,
      );
    render(views, Object.entries(VIEWS).map(segment));
    render(
      tools,
      canEdit() && [
        h("button.primary", { onclick: () => add({ values: { type: "Ally" } }) }, icon("add"), "Add card"),
        h("button", { onclick: () => openPaste(paste) }, icon("paste"), "Paste rows"),
        h("button", { onclick: openDetails }, "Deck details"),
      ],
    );
    render(notices, deckNotices(shownView));
    render(mix, mixPanel(deck));
    element.dataset.view = shownView;
    element.querySelector(".deck-side").inert = element.classList.contains("inspecting") && narrow.matches;
    if (shownView === "file") source.update(update);
    else
      list.update(
        shownView,
        [...deck.cards.keys()].filter((index) => matches(deck.cards[index])),
        open?.index,
      );
  }

  const element = h(
    "div.write",
    h(
      "section.deck-side",
      { "aria-label": "The deck" },
      h("div.toolbar", tools, views, h("div.finding", search, filter)),
      h("div.deck-body", notices, mix, list.element, source.element),
    ),
    side,
  );

  onDrop(list.element, (file, event) => {
    const index = list.indexAt(event.target);
    if (index === null || !canEdit()) return;
    choose(index);
    open.takeArt(file);
  });
  side.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && back());
  narrow.addEventListener("change", () => element.hidden || update());
  const isFree = (event) => !element.hidden && !isTyping(event) && !document.querySelector("dialog[open]");
  addEventListener("keydown", (event) => {
    if (!isFree(event) || event.altKey) return;
    const keys = hasModifier(event)
      ? { z: event.shiftKey ? redo : undo, y: redo }
      : { "/": () => search.focus() };
    const act = keys[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (isFree(event) && canEdit() && text.includes("\t")) telling(paste)(text);
  });

  return { element, update, undo, redo };
}
