// Dialogs, passing messages and buttons.

import { h, newId } from "./dom.js";
import { icon } from "./icons.js";

export function iconButton(name, label, onclick, attributes = {}) {
  return h(
    "button.plain",
    { type: "button", "aria-label": label, title: label, onclick, ...attributes },
    icon(name),
  );
}

/** Show a modal dialog. `content` is given a function that closes it. A `required` one has no other way out. */
export function openDialog(title, content, { kind = "", required = false, onclose } = {}) {
  const id = newId();
  const dialog = h("dialog", { "aria-labelledby": id, class: kind ? { [kind]: true } : {} });
  let isDone = !required;
  const close = () => {
    isDone = true;
    dialog.close();
  };
  // The heading takes the focus, so that a key meant for the page cannot press a button here.
  const heading = h("h2", { id, tabindex: -1 }, title);
  dialog.append(
    h("div.dialog-head", heading, !required && iconButton("close", "Close", close)),
    content(close),
  );
  const show = () => {
    dialog.showModal();
    (dialog.querySelector("[autofocus]") ?? heading).focus();
  };
  dialog.onclose = () => {
    if (!isDone) return show();
    dialog.remove();
    onclose?.();
  };
  // With nothing typed in it to lose, a dialog also closes at a tap beside it.
  if (!required && !dialog.querySelector("input, textarea")) dialog.setAttribute("closedby", "any");
  document.body.append(dialog);
  show();
  return dialog;
}

/** Ask a question. `choices` maps each button's label to the value that it gives; the first is the main one. */
export function ask(title, content, choices) {
  return new Promise((resolve) => {
    const button = (close, [label, value], index) => {
      const onclick = () => {
        close();
        resolve(value);
      };
      return h("button", { class: { primary: !index }, onclick }, label);
    };
    const buttons = (close) => Object.entries(choices).map((choice, index) => button(close, choice, index));
    openDialog(title, (close) => h("div.stack", content, h("div.buttons", buttons(close))), {
      required: true,
    });
  });
}

/** Only what is inside a modal dialog can be pressed while it is open. */
export const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

const toasts = h("div.toasts", { role: "status" });
document.body.append(toasts);
let toastTimer;

/** A message that passes. `action` is a button's label and what it does. */
export function toast(message, { isError = false, action } = {}) {
  const dismiss = () => toasts.replaceChildren();
  const onclick = () => {
    dismiss();
    action[1]();
  };
  if (toasts.parentNode !== topLayer()) topLayer().append(toasts);
  toasts.replaceChildren(
    h(
      "div.toast",
      { class: { error: isError } },
      h("span", message),
      action && h("button", { onclick }, action[0]),
    ),
  );
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismiss, action || isError ? 8000 : 4000);
}
