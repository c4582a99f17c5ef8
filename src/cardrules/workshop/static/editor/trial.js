// Try: one card on a table where its rule can fire.

import { capital, h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openDialog } from "../shared/widgets.js";
import { sitAt } from "../table/table.js";
import { post, telling } from "./api.js";
import { saveAll, state } from "./deck.js";
import { field } from "./forms.js";

function advice({ steps, isFound }) {
  if (!isFound) return "No steps were found that set a rule off, so explore freely.";
  return steps.length ? "To see the rule:" : "The rule is at work on this table as it stands.";
}

export async function tryCard(fields) {
  await saveAll();
  const { name } = fields.card;
  const bar = h("div.trial-bar");
  const root = h("div.trial-table");
  let variant = 0;
  let trial = await post("try", { name, variant });
  let seat;

  function draw({ actions }) {
    const isOnTrack = actions.every(
      (action, index) => index >= trial.steps.length || action === trial.steps[index],
    );
    const step = (text, index) =>
      h("li", { class: { done: isOnTrack && index < actions.length } }, capital(text));
    const back = (label, to, picture) =>
      h(
        "button",
        { disabled: !actions.length, onclick: () => seat.send({ back: to }) },
        picture && icon(picture),
        label,
      );
    render(
      bar,
      h(
        "div.steps",
        h("span.quiet", `You play both seats. ${advice(trial)}`),
        trial.steps.length > 0 && h("ol", trial.steps.map(step)),
      ),
      h(
        "div.buttons",
        back("Take back", actions.length - 1, "undo"),
        back("Start again", 0),
        h("button", { onclick: another }, "Another table"),
        h("button.primary", { onclick: () => keep(name, trial.link) }, "Keep as a test"),
      ),
    );
  }

  function sit() {
    seat?.leave();
    seat = sitAt(root, trial.link, { featured: name, onchange: draw });
  }

  const another = telling(async () => {
    trial = await post("try", { name, variant: ++variant });
    sit();
  });

  openDialog(`Try ${name}`, () => h("div", bar, root), { kind: "trial", onclose: () => seat.leave() });
  sit();
}

function keep(card, link) {
  const name = h("input", {
    value: `${card} works as meant`,
    required: true,
    maxlength: 200,
    autofocus: true,
  });
  const body = h("div");
  const content = (close) => {
    const onsubmit = telling(async (event) => {
      event.preventDefault();
      const { file, scenario } = await post("keep", { file: state.deck.file, link, name: name.value });
      const done = h("button.primary", { onclick: close }, "Done");
      body.replaceChildren(
        h(
          "div.stack",
          h("p", `Kept in ${file}. Check it at any time with `, h("code", `cardrules test ${file}`), "."),
          h("pre.scenario", { tabindex: 0 }, scenario),
          h("div.buttons", done),
        ),
      );
      done.focus();
    });
    const hint = "The test repeats your moves, and expects the table that you see now.";
    body.append(
      h(
        "form.stack",
        { onsubmit },
        field("What it shows", name, hint),
        h("div.buttons", h("button.primary", "Keep it")),
      ),
    );
    return body;
  };
  openDialog("Keep as a test", content);
}
