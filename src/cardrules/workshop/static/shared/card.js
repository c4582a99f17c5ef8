// A card's face, as the editor and the tables both draw it.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** `card` has a name, a type, a level, and any of art (an address), rules (sentences), flavor and foot. */
export function cardFace(card) {
  return [
    h(
      "span.card-head",
      h("span.card-name", card.name),
      card.level != null &&
        h("span.card-level", { title: "Danger Level" }, h("span.unseen", "Danger Level "), card.level),
    ),
    h("span.card-band", icon(card.type), h("span.card-type", card.type ?? "No type")),
    h(
      "span.card-body",
      card.art ? h("img.card-art", { src: card.art, alt: "" }) : h("span.card-mark", icon(card.type)),
      (card.rules ?? []).map((rule) => h("span.card-rule", rule)),
      card.flavor && h("span.card-flavor", card.flavor),
    ),
    card.foot && h("span.card-foot", card.foot),
  ];
}
