// The mix of types, and Danger against DL, beside those of the bundled decks.

import { counted, h } from "../../shared/dom.js";
import { hasError, state } from "../deck.js";

export function mixPanel({ mix, cards }) {
  const { types, bundled } = state.facts;
  const errors = cards.filter(hasError).length;
  const present = types.filter(({ name }) => mix.types[name]);
  const spread = (count) => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...bundled.map(count)));
    return least === most ? least : `${least} to ${most}`;
  };
  const figure = (label, count, type) =>
    h(
      "div",
      { "data-type": type },
      h("dt", label),
      h("dd", h("b", count(mix)), h("span.quiet", ` (${spread(count)})`)),
    );
  return [
    h(
      "summary",
      h(
        "span",
        h("b", counted(mix.cards, "card")),
        errors > 0 && h("span.to-mend", `, and ${errors} to mend`),
      ),
      h(
        "span.mix-bar",
        { "aria-hidden": true },
        present.map(({ name }) =>
          h("i", {
            "data-type": name,
            title: `${name}: ${mix.types[name]}`,
            style: { flex: mix.types[name] },
          }),
        ),
      ),
      h("span", "Danger ", h("b", mix.danger_supply), " against DL ", h("b", mix.dl_demand)),
    ),
    h(
      "dl.figures",
      types.map(({ name }) => figure(name, (deck) => deck.types[name], name)),
      figure("Danger", (deck) => deck.danger_supply),
      figure("DL", (deck) => deck.dl_demand),
    ),
    h(
      "p.hint",
      "Danger counts the Enemies and Traps. DL adds up the Danger Levels that they pay for. In brackets are the bundled mini-decks.",
    ),
  ];
}
