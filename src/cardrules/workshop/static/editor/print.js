// Print: a PDF to cut out, pictures, or a deck for Tabletop Simulator.

import { counted, h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { address, following } from "./api.js";
import { hasError, keyOf, state } from "./deck.js";
import { check, field, leftOutNotice, notice, select, tiles } from "./forms.js";
import { runControls } from "./run.js";
import { printedCard } from "./write/picture.js";

const SAMPLES = 6;

export function printPage() {
  const warnings = h("div.stack");
  const made = h("div.stack", { role: "status" });
  const samples = h("div.samples");
  const paper = select(
    {},
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  );
  const bleed = select({}, [
    [0, "None"],
    [3, "3 mm, for a print shop"],
  ]);
  const wording = select({}, [
    ["own", "Your own words"],
    ["engine", "The engine’s reading"],
  ]);
  const backs = check("Backs, for double-sided printing");
  const basic = check("The Basic Deck too, which a game needs");
  const forPdf = h("div.stack", h("div.pair", field("Paper", paper), field("Bleed", bleed)), backs);
  const imagesAt = h("input", { autocomplete: "off", spellcheck: "false" });
  const where =
    "The folder that you will unzip into, or a web address where you will host the images. Friends need a web address.";
  const forTabletop = h("div", { hidden: true }, field("Where the images will be", imagesAt, where));
  const options = () => ({
    imagesAt: imagesAt.value,
    as: form.elements.as.value,
    paper: paper.value,
    bleed: Number(bleed.value),
    wording: wording.value,
    backs: backs.firstChild.checked,
    basic: basic.firstChild.checked,
  });
  let madeFrom; // a download is offered only while the deck is as it was
  const run = runControls("print", "Make it", options, (result) => {
    const size =
      result.bytes < 1e6 ? `${Math.ceil(result.bytes / 1e3)} KB` : `${(result.bytes / 1e6).toFixed(1)} MB`;
    madeFrom = result.revision;
    if (state.deck && madeFrom !== state.deck.revision)
      return render(made, notice("info", "The deck has changed since the last file was made."));
    render(
      made,
      h(
        "a.button.primary",
        { href: address("runs/print/file"), download: true },
        icon("download"),
        `Download ${result.name} (${size})`,
      ),
      h("p.hint", `${result.summary}.`),
      result.warnings.slice(0, 20).map((warning) => notice("warning", warning)),
    );
  });
  const onchange = () => {
    forPdf.hidden = form.elements.as.value !== "pdf";
    forTabletop.hidden = form.elements.as.value !== "tabletop";
    render(made);
    drawSamples();
  };
  const onsubmit = (event) => {
    render(made);
    run.onsubmit(event);
  };
  const form = h(
    "form.panel.stack",
    { onsubmit, onchange },
    h("h2", "Print"),
    warnings,
    tiles("What to make", "as", [
      ["pdf", "PDF", "Sheets of cards to cut out"],
      ["tabletop", "Tabletop Simulator", "Face sheets, a back and a saved object"],
      ["png", "Pictures", "One PNG a card"],
    ]),
    field("Rules in", wording),
    forPdf,
    forTabletop,
    basic,
    run.element,
    made,
  );

  let drawn;
  const drawSamples = following(async () => {
    const { revision, cards } = state.deck;
    if (drawn === revision + wording.value) return;
    const good = [...cards.keys()].filter((index) => !hasError(cards[index])).map(keyOf);
    const pictures = [];
    drawn = revision + wording.value;
    for (const card of good.slice(0, SAMPLES)) pictures.push((await printedCard(card, wording.value)).image);
    const more = good.length > SAMPLES && h("p.quiet", `and ${counted(good.length - SAMPLES, "more card")}`);
    render(samples, pictures, more);
  });

  function update() {
    render(warnings, leftOutNotice());
    if (madeFrom !== state.deck.revision) render(made);
    drawSamples();
  }

  return { element: h("div.page.two-columns", form, samples), update };
}
