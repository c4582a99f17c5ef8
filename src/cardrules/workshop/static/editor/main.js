// The editor's frame: its header, its four pages, and the notices that concern them all.

import { h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { iconButton } from "../shared/widgets.js";
import { get, telling } from "./api.js";
import { balancePage } from "./balance.js";
import {
  change,
  discardUnsaved,
  follow,
  isSaving,
  onChange,
  state,
  unsavedText,
  whyRefused,
} from "./deck.js";
import { notice } from "./forms.js";
import { playPage } from "./play.js";
import { printPage } from "./print.js";
import { startPage } from "./start.js";
import { writePage } from "./write/page.js";

const TABS = { write: "Write", balance: "Balance", print: "Print", play: "Play" };

const app = document.getElementById("app");
const header = h("header.top");
const notices = h("div.notices", { role: "alert" });
let pages, shown;

function pageName() {
  const name = location.hash.slice(1);
  if (name === "start" || name === "play") return name;
  return !state.deck ? "start" : Object.hasOwn(TABS, name) ? name : "write";
}

function saveState() {
  const { deck, lost } = state;
  if (deck.kind !== "deck file") return ["info", deck.kind === "card list" ? "Following" : "Read only"];
  if (state.isTextUnsaved) return ["error", "Not saved"];
  if (isSaving()) return lost || whyRefused() ? ["error", "Not saved"] : ["write", "Saving"];
  return deck.isMissing ? ["error", "Missing"] : ["ok", "Saved"];
}

function drawHeader(name) {
  const { deck } = state;
  const tab = ([id, label]) =>
    (deck || id === "play") &&
    h("a", { href: `#${id}`, "aria-current": id === name ? "page" : null }, icon(id), label);
  const [kind, word] = deck ? saveState() : [];
  render(
    header,
    h(
      "a.brand",
      { href: "#start", title: "Open or start another deck" },
      h("img", { src: "/static/shared/icon.svg", alt: "Decks" }),
    ),
    h(
      "div.title",
      h("h1", deck ? (deck.values.name ?? deck.file) : "cardrules workshop"),
      deck &&
        h("p.file", h("span", deck.file), h("span.save-state", { "data-kind": kind }, icon(kind), word)),
    ),
    h("nav", { "aria-label": "Pages" }, Object.entries(TABS).map(tab)),
    h(
      "div.history",
      deck?.kind === "deck file" && [
        iconButton("undo", "Undo", pages.write.undo, { disabled: !deck.canUndo && !isSaving() }),
        iconButton("redo", "Redo", pages.write.redo, { disabled: !deck.canRedo }),
      ],
    ),
  );
}

function draw() {
  if (state.deck === undefined) return;
  const name = pageName();
  const { deck, lost } = state;
  const refusal = whyRefused();
  const button = (label, onclick) => h("button", { onclick }, label);
  document.title = `${deck?.values.name ?? "cardrules"} · workshop`;
  drawHeader(name);
  render(
    notices,
    lost && notice("error", isSaving() ? `${lost} What you last typed is not saved yet.` : lost),
    refusal && notice("error", `Not saved. ${refusal}.`, button("Drop my change", discardUnsaved)),
    (lost || refusal) && unsavedText().map((text) => notice("write", text)),
    deck?.isMissing &&
      deck.kind === "deck file" &&
      notice(
        "error",
        `${deck.file} is no longer on disk.`,
        button(
          "Write it back",
          telling(() => change("restore")),
        ),
      ),
  );
  for (const [each, page] of Object.entries(pages)) page.element.hidden = each !== name;
  if (shown !== name) pages[(shown = name)].enter?.();
  pages[name].update?.();
}

// A file dropped beside its mark must not take the browser away from the page.
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}

try {
  state.facts = await get("facts");
  pages = {
    start: startPage(),
    write: writePage(),
    balance: balancePage(),
    print: printPage(),
    play: playPage(),
  };
  onChange(draw);
  addEventListener("hashchange", draw);
  await follow();
  app.replaceChildren(header, h("main", notices, ...Object.values(pages).map((page) => page.element)));
  if (state.deck === undefined) render(notices, notice("error", state.lost));
  draw();
} catch (error) {
  app.replaceChildren(h("p.loading", error.message));
  throw error;
}
