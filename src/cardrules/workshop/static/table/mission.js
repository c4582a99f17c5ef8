// The table of 007. What is open, what is closed and why, and what anything costs all come in the view.

import { cardFace } from "../shared/card.js";
import { counted, h, listed, render, sentence } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openDialog } from "../shared/widgets.js";
import { artFetcher } from "./art.js";
import { AREAS, moveButton, movesPanel, USUAL } from "./moves.js";
import { heading, logPanel, namePlate, seatColor, seatsAfter, withMotion } from "./parts.js";

const UPRIGHT = matchMedia("(max-width: 760px)"); // the Line runs down the screen
const CRAMPED = matchMedia("(max-width: 1050px), (max-height: 730px)");
const DECK = "\ndeck"; // names that no card can have
const PAWN = "\npawn";

const HELP = [
  "Defeat Villains and foil Plots. The highest score wins when the deck runs out.",
  "Everyone shares the Line and the pawn. Spend your action points (AP) to step the pawn, or to activate the card that it stands at.",
  "Help goes to your Ready Area, and pays for Enemies and Traps. Those go to your Danger Pile, and pay for Villains and Plots, which score.",
  "Choose any card to read it, with what it would cost you. A padlock marks one that you could not activate now.",
  "Keys: ← and → step the pawn, A activates, and E ends your turn. Tab reaches every answer and card.",
];

export class MissionTable {
  constructor(seat) {
    this.seat = seat;
    this.reading = null; // the card under the pointer, or with the focus
    UPRIGHT.onchange = CRAMPED.onchange = () => seat.felt.isConnected && this.draw();
    this.fresh = []; // the events of the last move, for a screen reader
    this.artOf = artFetcher(seat, () => this.draw());
  }

  get view() {
    return this.seat.news.view;
  }

  get isMyMove() {
    return this.view.actions.length > 0;
  }

  show(fresh) {
    const { felt, ownsPage } = this.seat;
    const hadFocus = felt.querySelector(".moves")?.contains(document.activeElement);
    if (fresh.length) [this.fresh, this.reading] = [fresh, null];
    this.seat.news.withArt.forEach(this.artOf); // a dialog is drawn once, so its art must be here by then
    withMotion(felt, DECK, () => this.draw());
    // Buttons come and go with each question, and the keyboard must not lose its place.
    if (hadFocus && !felt.contains(document.activeElement)) felt.querySelector(".moves-head").focus();
    if (ownsPage) document.title = `${this.isMyMove ? "Your move · " : ""}007`;
  }

  press(key) {
    const aliases = { arrowup: "arrowleft", arrowdown: "arrowright" };
    const wanted = (UPRIGHT.matches && aliases[key]) || key;
    const text = Object.keys(USUAL).find((each) => USUAL[each].key === wanted);
    if (!text || !this.isMyMove || this.view.choice) return false;
    this.act(text);
    return true;
  }

  act(text) {
    this.seat.send({ action: text });
  }

  draw() {
    const { seat, view } = this;
    const near = seat.ownsPage ? (seat.news.you ?? 0) : 0;
    const facts = [...view.house_rules_text];
    if (view.turns_left !== null) facts.push(`last round, ${counted(view.turns_left, "turn")} to come`);
    seat.felt.dataset.game = "007";
    render(
      seat.felt,
      heading(
        seat,
        "007",
        facts,
        HELP.map((text) => h("p", text)),
      ),
      movesPanel(this),
      this.line(),
      h("div.near", { class: { compact: UPRIGHT.matches } }, this.mat(near)),
      h(
        "div.far",
        { class: { compact: view.players.length > 2 || CRAMPED.matches } },
        seatsAfter(near, view.players.length).map((number) => this.mat(number)),
      ),
      this.reader(),
      logPanel(seat),
    );
    for (const side of seat.felt.querySelectorAll(".near, .far")) {
      const rows = new Set([...side.querySelectorAll(".area")].map((area) => area.offsetTop));
      if (rows.size > 1) side.classList.add("compact");
    }
  }

  // Cards

  line() {
    const { view } = this;
    const slot = ({ slot, card, obstacle }) =>
      h(
        "li.slot",
        { class: { "at-pawn": slot === view.pawn } },
        card ? this.card(card, { slot, obstacle }) : h("span.card.empty"),
        h(
          "span.track",
          slot === view.pawn
            ? h("span.pawn", { "data-card": PAWN, role: "img", "aria-label": "The pawn" }, icon("pawn"))
            : h("span", slot === view.line.length ? "End" : slot),
        ),
      );
    const pile = (label, count, cards, face, name) =>
      h(
        "button.pile",
        {
          "data-key": label,
          "data-card": name,
          class: { back: face, bare: !count },
          onclick: () => this.browse(label, cards),
        },
        h("strong", count),
        h("span", label),
      );
    const known = view.deck.known.map(({ place, name }) => ({ name, note: `${place} from the top` }));
    const gone = [...view.discard]
      .reverse()
      .concat(view.removed.map((card) => ({ ...card, note: "removed from the game" })));
    return h(
      "section.line",
      { "aria-label": "The Line", "data-zone": "line", style: { "--slots": view.line.length } },
      h(
        "div.piles",
        pile(known.length ? `Deck (${known.length} seen)` : "Deck", view.deck.size, known, true, DECK),
        pile("Discard", view.discard.length, gone, false),
      ),
      h("ol.slots", view.line.map(slot)),
      view.timed.length > 0 &&
        h(
          "p.in-force",
          "In force: ",
          view.timed.map((rule) => `${rule.card}: ${sentence(this.seat.named(rule.text))} `),
        ),
    );
  }

  mat(number) {
    const { seat, view } = this;
    const player = view.players[number];
    const notes = [
      ...Object.entries(player.tokens).map(([name, count]) => counted(count, `${name} token`.trim())),
      player.promised_ap && `${player.promised_ap > 0 ? "+" : ""}${player.promised_ap} AP next turn`,
      player.extra_turns && counted(player.extra_turns, "extra turn"),
      player.skips && `misses ${counted(player.skips, "turn")}`,
      player.has_lost && "has lost",
    ].filter(Boolean);
    const areas = Object.entries(player.aside.length ? { ...AREAS, aside: "Set aside" } : AREAS);
    const area = ([key, label]) =>
      h(
        "div.area",
        {
          "data-key": key,
          "data-zone": `seat ${number} ${key}`,
          role: "group",
          "aria-label": label,
          style: { "--cards": player[key].length },
        },
        h("span.area-name", label, h("b", player[key].length)),
        h(
          "div.area-cards",
          player[key].map((card) => this.card(card, { place: `seat ${number} ${key}` })),
        ),
      );
    return h(
      "section.mat",
      { "data-key": number, class: { acting: view.actors.includes(number) }, style: seatColor(number) },
      namePlate(
        seat,
        number,
        notes.map((note) => h("span.chip", note)),
        h("span.score", h("b", player.score), player.score === 1 ? " point" : " points"),
      ),
      h("div.areas", areas.map(area)),
    );
  }

  /** The open and closed actions that concern one card, at a `slot` of the Line or in a `place`. */
  actionsOn(card, { slot, place }) {
    const { view } = this;
    return [...view.actions, ...(this.isMyMove && !view.choice ? view.closed : [])].filter((action) => {
      if (action.kind === "answer" && card.face_down)
        return action.text === `face-down card ${card.face_down}`;
      if (action.kind === "answer")
        return slot ? action.slot === slot : action.card === card.name && action.detail === place;
      if (action.text === "activate") return slot === view.pawn;
      return (
        action.card === card.name &&
        (action.kind === "use" ? place?.startsWith(`seat ${action.seat} `) : true)
      );
    });
  }

  card(card, where) {
    const actions = this.actionsOn(card, where).filter((action) => !action.refusal);
    const isAnswer = actions.length > 0 && actions[0].kind === "answer";
    const read = () => this.read(card, where.slot);
    // With no pointer to hover, a card is read before it is picked.
    const picksAtOnce = isAnswer && actions.length === 1 && matchMedia("(hover: hover)").matches;
    const onclick = () => (picksAtOnce ? this.act(actions[0].text) : this.open(card, where));
    const marks = [
      ...Object.entries(card.counters).map(([name, count]) => `${count} ${name}`),
      card.under.length > 0 && `${card.under.length} under`,
    ].filter(Boolean);
    return h(
      "button.card",
      {
        "data-key": card.name ?? "",
        "data-card": card.name ?? `\n${card.face_down}`,
        "data-type": card.type,
        class: { answer: isAnswer, usable: !isAnswer && !where.slot && actions.length, back: !card.name },
        onclick,
        onpointerenter: read,
        onfocus: read,
      },
      card.name ? cardFace(this.face(card, Boolean(where.slot))) : h("span", `Face down ${card.face_down}`),
      marks.length > 0 &&
        h(
          "span.marks",
          marks.map((mark) => h("span", mark)),
        ),
      where.obstacle && h("span.locked", { role: "img", "aria-label": "Closed to you" }, icon("lock")),
    );
  }

  face(card, withText) {
    const facts = this.view.cards[card.name];
    const rules = facts.table_only ? ["Table-only: it plays as a blank here.", facts.text] : facts.rules;
    return {
      name: card.name,
      type: card.type ?? facts.type,
      level: card.danger_level ?? facts.danger_level,
      art: this.artOf(card.name),
      rules: withText ? rules.filter((rule) => !/^Danger Level \d+\.?$/.test(rule)) : [],
    };
  }

  // Reading a card

  read(card, slot) {
    this.reading = { card, slot };
    render(this.seat.felt.querySelector(".reader"), [...this.reader().childNodes]);
  }

  reader() {
    const { view } = this;
    const name = [view.choice?.card, this.seat.featured].find((each) => view.cards[each]);
    const atPawn = { card: view.line[view.pawn - 1].card, slot: view.pawn };
    const { card, slot } = this.reading ?? (name && name !== atPawn.card?.name ? { card: { name } } : atPawn);
    return h("div.reader", view.cards[card?.name] && this.details(card, slot));
  }

  details(card, slot) {
    const facts = this.view.cards[card.name];
    const { cost, obstacle } = (slot && this.view.line[slot - 1]) || {};
    const face = this.face(card, true);
    const under = (card.under ?? []).map((each) => each.name ?? `face-down card ${each.face_down}`);
    const foot = [
      !obstacle && h("span", facts.type_rule),
      facts.tags.length > 0 && h("span", `Tags: ${facts.tags.join(", ")}.`),
      facts.printed && h("span", `Printed as “${facts.printed}”`),
      under.length > 0 && h("span", `Under it: ${listed(under)}.`),
      cost && h("strong", `Costs you ${sentence(cost.text)}`),
      obstacle && h("strong.closed", sentence(this.seat.named(obstacle.message))),
    ];
    return h("div.card.large", { "data-type": face.type }, cardFace({ ...face, flavor: facts.flavor, foot }));
  }

  open(card, where) {
    const content = (close) =>
      h(
        "div.stack",
        card.name ? this.details(card, where.slot) : h("p", "You have not seen this card."),
        card.under.filter((each) => each.name).map((each) => this.details(each)),
        h(
          "div.move-buttons",
          this.actionsOn(card, where).map((action) => moveButton(this, action, close)),
        ),
      );
    openDialog(card.name ?? `Face-down card ${card.face_down}`, content, { kind: "card-dialog" });
  }

  browse(title, cards) {
    const item = (card) => {
      const face = this.face(card, true);
      return h("li", h("div.card", { "data-type": face.type }, cardFace({ ...face, foot: card.note })));
    };
    const empty =
      title === "Discard" ? "Nothing has been discarded yet." : "You have seen none of these cards.";
    const content = () =>
      cards.length ? h("ul.spread", { tabindex: 0, "aria-label": "Cards" }, cards.map(item)) : h("p", empty);
    openDialog(title, content, { kind: cards.length > 3 ? "wide" : "" });
  }
}
