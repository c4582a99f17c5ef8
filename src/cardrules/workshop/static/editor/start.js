// The first page, when no deck is open: start one, or open one.

import { cardFace } from "../shared/card.js";
import { h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { get, post, telling, upload } from "./api.js";
import { refresh, saveAll, state } from "./deck.js";
import { field, fileButton, onDrop, showLeftOut } from "./forms.js";

const SAMPLES = [
  { name: "The Signalman", type: "Villain", level: 4, flavor: "Every line ends where he says" },
  { name: "Handcar", type: "Vehicle", rules: ["Get +1 AP while this is in your Ready Area."] },
  { name: "Emergency Brake", type: "Special", rules: ["Discard any card on the Line."] },
];

export const opening = (request) =>
  telling(async (...given) => {
    await saveAll();
    const { notes } = await request(...given);
    await refresh();
    location.hash = "write";
    if (notes?.length) showLeftOut(notes);
  });

export function startPage() {
  const name = h("input", { placeholder: "Night Train", maxlength: 200, autocomplete: "off" });
  const here = h("section.stack");
  const start = (from, named = name.value) => opening(() => post("start", { from, name: named }))();
  const take = opening((file) => upload("take", file, { name: file.name }));
  const onsubmit = (event) => {
    event.preventDefault();
    start("example");
  };
  const element = h(
    "div.page.start",
    h(
      "section.hero",
      h(
        "form.stack",
        { onsubmit },
        h("h2", "Write a card, and it plays"),
        h(
          "p.quiet",
          "Say what each card does in plain words. The workshop shows how it read them, tries the card, balances the deck, prints it and deals it.",
        ),
        field("Name your deck", name),
        h(
          "div.buttons",
          h("button.primary", "Start from the example"),
          h("button", { type: "button", onclick: () => start("blank") }, "Start with one blank card"),
        ),
      ),
      h(
        "div.fan",
        { "aria-hidden": true },
        SAMPLES.map((card) => h("div.card", { "data-type": card.type }, cardFace(card))),
      ),
    ),
    h(
      "div.columns",
      h("div.panel", here),
      h(
        "section.panel.stack",
        h("h3", "From a file"),
        h(
          "p.quiet",
          "Choose or drop a deck file, or a spreadsheet of cards (CSV, TSV or xlsx). A new deck file is made from it.",
        ),
        h(
          "div.buttons",
          fileButton([icon("folder"), "Choose a file"], ".yaml,.yml,.json,.csv,.tsv,.xlsx", take),
        ),
      ),
      h(
        "section.panel.stack",
        h("h3", "From a bundled deck"),
        h("p.quiet", "Make a copy of your own to change."),
        h(
          "div.buttons",
          state.facts.bundled.map((deck) => h("button", { onclick: () => start(deck.id) }, deck.name)),
        ),
      ),
    ),
  );
  onDrop(element, take);

  const enter = telling(async () => {
    const { folder, files } = await get("folder");
    const open = (file) => h("button", { onclick: opening(() => post("open", { name: file })) }, file);
    render(
      here,
      h("h3", "In this folder"),
      h(
        "p.quiet",
        files.length ? "Decks are kept in " : "No decks yet. They will be kept in ",
        h("code", folder),
      ),
      h("div.buttons", files.map(open)),
    );
  });
  return { element, enter };
}
