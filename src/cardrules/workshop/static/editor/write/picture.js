// A card as it will print, drawn by the server.

import { h } from "../../shared/dom.js";
import { post } from "../api.js";
import { state } from "../deck.js";

export async function printedCard(card, wording = "own") {
  const { png, warnings } = await post("picture", { file: state.deck.file, card, wording });
  const image = h("img.printed", {
    src: `data:image/png;base64,${png}`,
    alt: `${card.name}, as it will print`,
  });
  return { image, warnings };
}
