// The file's own text, for what the cards' fields do not reach: comments, notation, and YAML that is broken.

import { h, render } from "../../shared/dom.js";
import { ask } from "../../shared/widgets.js";
import { following, get, telling } from "../api.js";
import { announce, change, refresh, state } from "../deck.js";

export function sourceEditor() {
  const numbers = h("pre.line-numbers", { "aria-hidden": true });
  const area = h("textarea", { "aria-label": "The deck file", spellcheck: "false", wrap: "off" });
  const buttons = h("div.buttons");
  let seen = { text: "" };
  let changed = () => {};

  const isChanged = () => area.value !== seen.text;

  function draw() {
    if (state.isTextUnsaved !== isChanged()) {
      state.isTextUnsaved = isChanged();
      announce();
    }
    const lines = area.value.split("\n").length;
    numbers.textContent = Array.from({ length: lines }, (_, index) => index + 1).join("\n");
    area.rows = lines + 1;
    render(
      buttons,
      h("button.primary", { disabled: !isChanged(), onclick: save }, "Save the text"),
      h("button", { disabled: !isChanged(), onclick: revert }, "Revert"),
      h("span.hint", isChanged() ? "Not saved yet." : "Here, changes are saved when you say so."),
    );
  }

  const load = following(async () => {
    const { file } = state.deck;
    const { revision, text } = await get("text", { file });
    if (isChanged()) return;
    area.value = text;
    seen = { file, revision, text: area.value };
    draw();
  });

  function revert() {
    area.value = seen.text;
    draw();
    changed();
  }

  const save = telling(async () => {
    const text = area.value;
    await refresh();
    let { revision } = seen;
    if (state.deck.file === seen.file && state.deck.revision !== revision) {
      const theirs = await get("text", { file: seen.file });
      const why = h("p", "The file was changed on disk, or in another tab, while you typed. It now says:");
      const choices = { "Go back": false, "Replace it with mine": true };
      if (!(await ask("Two versions", [why, h("pre.scenario", { tabindex: 0 }, theirs.text)], choices)))
        return;
      revision = theirs.revision;
    }
    const { deck } = await change("rewrite", { file: seen.file, text, revision });
    seen = { file: deck.file, revision: deck.revision, text };
    draw();
    changed();
  });

  area.oninput = () => {
    draw();
    changed();
  };
  addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());

  function update(onchange) {
    changed = onchange;
    if (seen.revision !== state.deck.revision && !isChanged()) load();
  }

  return { element: h("div.source.stack", buttons, h("div.source-text", numbers, area)), update, isChanged };
}
