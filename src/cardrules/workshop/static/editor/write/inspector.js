// One card's fields, with its picture as it will print.

import { capital, h, newId, render } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { iconButton, toast } from "../../shared/widgets.js";
import { following, telling } from "../api.js";
import { verdictBadge, verdictOf } from "../balance.js";
import { canEdit, Fields, hasError, state } from "../deck.js";
import { check, field, fileButton, notice, onDrop, problemNotice, select } from "../forms.js";
import { tryCard } from "../trial.js";
import { openPhrases, PICTURES, savePicture } from "./dialogs.js";
import { noteEditor } from "./note.js";
import { printedCard } from "./picture.js";

export function inspector(index, { copy, remove, back }) {
  const isReadOnly = !canEdit();
  const inputs = {};
  const faults = {}; // under each field, the place for its problems
  const fields = Fields.of(index, show);
  const head = h("div.inspector-head");
  const stray = h("div.faults");
  const outdated = h("div.faults");
  const picture = h("div.picture");
  const aboutPicture = h("div.stack");
  let card = state.deck.cards[index];
  let drawn, context;
  let paired = card.values; // as they were when the printed words were last set, or let stand

  const note = noteEditor({
    isReadOnly,
    card: () => ({
      name: fields.value("name"),
      type: card.type,
      isTableOnly: card.isTableOnly,
      mendFor,
      lastResort,
    }),
    oninput: (text) => fields.type("notes", text),
    async accept(notes, printed) {
      await fields.set(printed ? { notes, printed } : { notes });
      note.area.focus();
    },
  });
  inputs.notes = note.area;
  inputs.notes.id = newId();
  inputs.type = select({ disabled: isReadOnly, onchange: () => fields.set({ type: inputs.type.value }) }, [
    ["", "Choose…"],
    ...state.facts.types.map(({ name }) => [name, name]),
  ]);
  inputs.type.options[0].disabled = true;
  const tableOnly = check("Table-only: people follow the notes, and the engine plays a blank", {
    disabled: isReadOnly,
    onchange: (event) => fields.set({ table_only: event.target.checked ? "true" : "" }),
  });

  function show(key, value) {
    if (key in inputs && key !== "type") inputs[key].value = value ?? "";
    if (key === "notes") note.reread();
  }

  function textField(key, label, tag = "input", attributes = {}, hint) {
    const oninput = () => fields.type(key, inputs[key].value);
    inputs[key] = h(tag, { readonly: isReadOnly, autocomplete: "off", oninput, ...attributes });
    return field(label, inputs[key], hint);
  }

  const faultsOf = (...keys) => keys.map((key) => (faults[key] = h("div.faults")));
  const setter = (label, changes) =>
    !isReadOnly && h("button", { onclick: () => fields.set(changes) }, label);

  function mendFor({ code }) {
    const isSaved = !Object.keys(fields.typed).length;
    return code === "flavor-in-notes" && isSaved && card.tidied && setter("Move it to Flavor", card.tidied);
  }

  function lastResort(hasSuggestions) {
    const text = `${hasSuggestions ? "None of these? See" : "See"} the examples for other ways to say it. A rule that only people can follow can be table-only.`;
    return (
      !isReadOnly &&
      h(
        "div.last-resort",
        h("p.hint", text),
        h("div.buttons", examples(), setter("Make it table-only", { table_only: "true" })),
      )
    );
  }

  function examples(selector = "button") {
    const use = async (phrase) => {
      await fields.set({
        notes: [fields.value("notes").replace(/[.\s]+$/, ""), phrase].filter(Boolean).join(". "),
      });
      note.area.focus();
    };
    return h(selector, { type: "button", onclick: () => openPhrases(use) }, icon("book"), "Examples");
  }

  const takeArt = telling(async (file) => {
    await fields.set({ art: await savePicture(file, fields.value("name") || "art") });
    toast(`Kept the picture as ${fields.value("art")}.`);
  });

  const drawPicture = following(async () => {
    if (hasError(card)) return;
    const { image, warnings } = await printedCard(fields.card);
    await image.decode();
    picture.replaceChildren(image);
    render(
      misprints,
      warnings
        .filter((text) => !card.problems.some(({ message }) => text.includes(message)))
        .map((text) => notice("warning", text)),
    );
  });
  const misprints = h("div.faults");

  const typeRule = h("p.hint");
  const element = h(
    "div.inspector-body",
    head,
    h(
      "div.stack.fields",
      stray,
      h(
        "div.first-row",
        textField("name", "Name"),
        field("Type", inputs.type),
        textField("copies", "Copies", "input", { inputmode: "numeric", placeholder: 1 }),
      ),
      typeRule,
      faultsOf("name", "type", "copies"),
      h(
        "div.field",
        h(
          "div.label-row",
          h("label", { for: inputs.notes.id }, "Notes: what the card does"),
          !isReadOnly && examples("button.plain"),
        ),
        note.box,
        !isReadOnly && note.list,
      ),
      note.feedback,
      faultsOf("notes"),
      outdated,
      textField("flavor", "Flavor", "textarea", { rows: 1 }, "Printed, never played."),
      faultsOf("flavor"),
      textField("printed", "Printed words", "textarea", { rows: 1 }, "Replaces the notes on paper."),
      faultsOf("printed"),
      textField("tags", "Tags", "input", {}, "Words that other notes can pick it by, with commas between."),
      faultsOf("tags"),
      tableOnly,
      faultsOf("table_only"),
    ),
    h("div.stack.preview", picture, aboutPicture, faultsOf("art"), misprints),
  );
  if (!isReadOnly) onDrop(element, takeArt);
  for (const key of Object.keys(inputs)) show(key, fields.value(key));

  /** Printed words that are prose cannot be compared with the notes, so only the author can tell. */
  function outdatedNotice() {
    const { notes, printed } = card.values;
    if (printed !== paired.printed) paired = card.values;
    if (isReadOnly || !printed || notes === paired.notes) return null;
    const onclick = () => {
      paired = card.values;
      draw();
    };
    return notice(
      "warning",
      `The notes have changed, but the card still prints “${printed}”`,
      setter("Print the notes", { printed: "" }),
      h("button", { onclick }, "Keep those words"),
    );
  }

  function draw() {
    const verdict = verdictOf(card);
    const isFaulty = hasError(card);
    inputs.type.value = fields.typed.type ?? card.type ?? "";
    tableOnly.firstChild.checked =
      "table_only" in fields.typed ? Boolean(fields.typed.table_only) : card.isTableOnly;
    typeRule.textContent = state.facts.types.find(({ name }) => name === card.type)?.rule ?? "";
    render(
      head,
      iconButton("left", "Back to the deck", back, { class: { back: true } }),
      h("h2", { tabindex: -1 }, card.values.name ?? "No name"),
      h(
        "button.primary",
        {
          disabled: isFaulty,
          title: isFaulty && "Mend the card first",
          onclick: telling(() => tryCard(fields)),
        },
        icon("play"),
        "Try it",
      ),
      !isReadOnly && [
        iconButton("copy", "Copy this card", copy),
        iconButton("delete", "Delete this card", () => remove(fields.card.index)),
      ],
    );
    // The note's own problems come with its reading, which is quicker and has suggestions.
    const own = card.problems.filter((problem) => !problem.is_in_note);
    for (const [key, place] of Object.entries(faults)) {
      render(
        place,
        own
          .filter((problem) => problem.key === key && problem.code !== "table-only")
          .map((problem) => problemNotice(problem)),
      );
      if (inputs[key])
        inputs[key].ariaInvalid = card.problems.some((each) => each.key === key && each.severity === "error");
    }
    const strays = own.filter(({ key }) => !Object.hasOwn(faults, key));
    render(
      stray,
      strays.map((each) =>
        problemNotice(each, setter(`Delete “${each.key}: ${card.values[each.key]}”`, { [each.key]: "" })),
      ),
    );
    render(outdated, outdatedNotice());
    picture.classList.toggle("stale", isFaulty);
    render(
      aboutPicture,
      h("p.hint", isFaulty ? "Mend the card to see it as it will print." : "As it will print."),
      !isReadOnly &&
        h(
          "div.buttons",
          fileButton([icon("picture"), card.values.art ? "Change art" : "Add art"], PICTURES, takeArt),
          card.values.art ? setter("Remove", { art: "" }) : h("span.hint", "or drop it here"),
        ),
      verdict &&
        h(
          "p.small",
          verdictBadge(verdict),
          " ",
          verdict.isStale ? "The card has changed since." : capital(verdict.summary ?? ""),
        ),
    );
  }

  function follow(before) {
    if (!fields.follow(before) || isReadOnly === canEdit()) return false;
    card = state.deck.cards[fields.card.index];
    draw();
    const depends = JSON.stringify([card.type, card.isTableOnly, card.values.name, state.deck.glossary]);
    if (context !== undefined && context !== depends) note.reread();
    else note.redraw();
    context = depends;
    if (drawn !== state.deck.revision) drawPicture();
    drawn = state.deck.revision;
    return true;
  }

  return {
    element,
    follow,
    takeArt,
    get index() {
      return fields.card.index;
    },
    focus(key) {
      (inputs[key] ?? head.querySelector("h2")).focus();
      if (key === "name") inputs.name.select();
    },
  };
}
