// The pieces of the editor's forms and panels.

import { capital, counted, h, newId, sentence } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openDialog } from "../shared/widgets.js";
import { hasError, state } from "./deck.js";

export function field(label, control, hint) {
  control.id ||= newId();
  const hintId = hint && newId();
  if (hint) control.setAttribute("aria-describedby", hintId);
  return h(
    "div.field",
    h("label", { for: control.id }, label),
    control,
    hint && h("p.hint", { id: hintId }, hint),
  );
}

export const check = (label, attributes = {}) =>
  h("label.check", h("input", { type: "checkbox", ...attributes }), label);

/** `options` is a list of pairs: a value and its label. */
export function select(attributes, options, chosen) {
  const option = ([value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label);
  return h("select", attributes, options.map(option));
}

/** Radio buttons drawn as tiles. Each option is a value, a label and a line about it. */
export function tiles(legend, name, options) {
  const tile = ([value, label, about], index) =>
    h(
      "label.option",
      h("input", { type: "radio", name, value, checked: !index }),
      h("span", h("b", label), h("small", about)),
    );
  return h("fieldset", h("legend", legend), h("div.options", options.map(tile)));
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

export function notice(kind, text, ...buttons) {
  const actions = buttons.flat().filter(Boolean);
  return h(
    "div.notice",
    { "data-kind": kind },
    icon(kind),
    h("p", text),
    actions.length > 0 && h("div.buttons", actions),
  );
}

export function problemNotice({ severity, message, hint }, ...buttons) {
  const kind = h("span.unseen", `${capital(severity)}: `);
  return notice(severity, [kind, h("strong", sentence(message)), " ", sentence(hint)], buttons);
}

/** What a card list held that its cards do not. */
export function showLeftOut(notes) {
  openDialog("Not everything came across", () =>
    h(
      "div.stack",
      notes.map((note) => notice("warning", note)),
    ),
  );
}

/** A button that opens the system's file chooser. */
export function fileButton(label, accept, take, selector = "button") {
  const onclick = () => {
    const input = h("input", {
      type: "file",
      accept,
      onchange: () => input.files[0] && take(input.files[0]),
    });
    input.click();
  };
  return h(selector, { type: "button", onclick }, label);
}

export function onDrop(element, take) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0], event);
  });
}

/** Cards with errors are in no game and on no sheet, and the author must know. */
export function leftOutNotice() {
  const names = (state.deck?.cards ?? [])
    .filter(hasError)
    .map((card) => card.values.name ?? "a card with no name");
  const some = names.length > 3 ? `${names.slice(0, 3).join(", ")} and more` : names.join(", ");
  const text = `${counted(names.length, "card")} with an error will be left out: ${some}.`;
  return names.length > 0 && notice("warning", text, h("a.button", { href: "#write" }, "Mend in Write"));
}

/** The choice of mini-decks and house rules. `read` gives it as the server takes it. */
export function gameOptions({ mayLeaveOwnOut }) {
  const { bundled, houseRules } = state.facts;
  const own = check(h("span.own-name"), { value: "own", checked: true, disabled: !mayLeaveOwnOut });
  const others = bundled.map((deck, index) => check(deck.name, { value: deck.id, checked: !index }));
  const basic = check("The Basic Deck", { checked: true });
  const numbers = Object.entries(houseRules).map(([name, rule]) => {
    const limits = { min: rule.can_be_off ? 0 : rule.lowest, max: rule.highest };
    const input = h("input", { type: "number", value: rule.usual, required: true, ...limits });
    return {
      name,
      input,
      row: field(capital(rule.meaning) + (rule.can_be_off ? " (0 for never)" : ""), input),
    };
  });
  const rules = h(
    "details.house-rules",
    h("summary", "House rules"),
    h(
      "div.numbers",
      numbers.map((each) => each.row),
    ),
  );
  rules.addEventListener("invalid", () => (rules.open = true), true);
  const ticked = (label) => !label.hidden && label.firstChild.checked;
  return {
    element: h("div.stack", h("fieldset", h("legend", "Decks"), h("div.checks", own, others, basic)), rules),
    update() {
      own.hidden = !state.deck;
      own.lastChild.textContent = `${state.deck?.values.name ?? "This deck"} (yours)`;
    },
    read: () => ({
      decks: [own, ...others].filter(ticked).map((label) => label.firstChild.value),
      basic: ticked(basic),
      houseRules: Object.fromEntries(numbers.map(({ name, input }) => [name, Number(input.value) || null])),
    }),
  };
}
