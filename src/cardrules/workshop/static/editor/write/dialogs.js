// The dialogs of Write: the deck's own details, pasted rows, and the phrase book.

import { h, render } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { openDialog } from "../../shared/widgets.js";
import { telling, upload } from "../api.js";
import { Fields, state } from "../deck.js";
import { field, fileButton } from "../forms.js";

export const PICTURES = "image/png,image/jpeg";

export async function savePicture(file, name) {
  return (await upload("art", file, { file: state.deck.file, name })).path;
}

export function openDetails() {
  const inputs = {};
  const fields = new Fields(null, (key, value) => inputs[key] && (inputs[key].value = value));
  const input = (key, tag = "input", attributes = {}) => {
    inputs[key] = h(tag, {
      autocomplete: "off",
      oninput: () => fields.type(key, inputs[key].value),
      ...attributes,
    });
    inputs[key].value = fields.value(key);
    return inputs[key];
  };
  const takeBack = telling(async (file) => fields.set({ back: await savePicture(file, "back") }));
  const content = (close) =>
    h(
      "div.stack",
      field("Name", input("name", "input", { autofocus: true })),
      h("div.pair", field("Author", input("author")), field("Version", input("version"))),
      field("Description", input("description", "textarea", { rows: 3 })),
      h(
        "div.with-button",
        field("Picture on the backs", input("back")),
        fileButton([icon("picture"), "Choose"], PICTURES, takeBack),
      ),
      h("p.hint", "A deck’s own terms go under ", h("code", "notation:"), " in the File view."),
      h("div.buttons", h("button.primary", { onclick: close }, "Done")),
    );
  openDialog("Deck details", content, { onclose: () => fields.save() });
}

export function openPaste(paste) {
  const area = h("textarea.rows", {
    rows: 8,
    required: true,
    autofocus: true,
    wrap: "off",
    spellcheck: "false",
  });
  const hint =
    "With a row of headings, the columns may be in any order. With none, they are name, type, notes and flavor.";
  const content = (close) => {
    const onsubmit = telling(async (event) => {
      event.preventDefault();
      await paste(area.value, close);
    });
    return h(
      "form.stack",
      { onsubmit },
      field("Rows copied from a spreadsheet", area, hint),
      h("div.buttons", h("button.primary", "Add the cards")),
    );
  };
  openDialog("Paste rows", content);
}

export function openPhrases(use) {
  const list = h("div.phrases");
  const search = h("input", {
    type: "search",
    "aria-label": "Search the examples",
    placeholder: "steal, look, counter…",
    autofocus: true,
  });
  const content = (close) => {
    const item = (note) => {
      const onclick = () => {
        close();
        use(note);
      };
      return h("li", h("button.plain", { onclick }, note));
    };
    search.oninput = () => {
      const words = search.value.toLowerCase().split(/\s+/);
      const sections = state.facts.phrases.map(({ title, notes }) => {
        const found = notes.filter((note) =>
          words.every((word) => `${title} ${note}`.toLowerCase().includes(word)),
        );
        return found.length > 0 && h("section", h("h3", title), h("ul", found.map(item)));
      });
      render(list, sections.some(Boolean) ? sections : h("p.quiet", "No example has those words."));
    };
    search.oninput();
    const shorthand =
      "WA: when activated. RA: Ready Area. DP: Danger Pile. MP: Mission Pile. SP: Seduction Pile. OTL: on the Line. IYRA: into your Ready Area.";
    return h("div.stack", search, h("p.hint", `Choose one to add it to the notes. ${shorthand}`), list);
  };
  openDialog("Notes that play", content, { kind: "phrase-book" });
}
