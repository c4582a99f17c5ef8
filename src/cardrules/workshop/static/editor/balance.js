// Balance: bots play the deck, and each card gets a verdict.

import { capital, counted, h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { address, telling } from "./api.js";
import { announce, canEdit, change, keyOf, offerUndo, state } from "./deck.js";
import { field, gameOptions, leftOutNotice, notice, range, select, tiles } from "./forms.js";
import { runControls } from "./run.js";

const QUICK_GAMES = 40;
const PLAYED_KEYS = ["type", "notes", "tags", "copies", "table_only"];

/** What the last run said of a card of the open deck, if anything. `isStale` if it has changed since. */
export function verdictOf(card) {
  const { balance, deck } = state;
  const found = balance?.file === deck.file && balance.byName.get(card.values.name);
  if (!found) return null;
  const played = balance.played[found.name];
  return { ...found, isStale: PLAYED_KEYS.some((key) => played[key] !== card.values[key]) };
}

export function verdictBadge(found) {
  const words = found.isStale ? `was ${found.verdict}` : found.verdict;
  return h("span.badge.verdict", { "data-verdict": found.isStale ? "stale" : found.verdict }, words);
}

export function balancePage() {
  const warnings = h("div.stack");
  const results = h("div.stack.results");
  const game = gameOptions({ mayLeaveOwnOut: false });
  const players = select(
    {},
    range(2, state.facts.mostSeats).map((count) => [count, count]),
  );
  const options = () => ({
    ...game.read(),
    players: Number(players.value),
    games: form.elements.size.value === "quick" ? QUICK_GAMES : null,
  });
  const run = runControls("balance", "Run the bots", options, (result) => {
    const own = result.report.cards.filter((card) => Object.hasOwn(result.played, card.name));
    state.balance = { ...result, byName: new Map(own.map((card) => [result.played[card.name].name, card])) };
    announce();
  });
  const form = h(
    "form.panel.stack",
    { onsubmit: run.onsubmit },
    h("h2", "Balance"),
    h(
      "p.quiet",
      "Bots play the deck many times, and measure what each card’s rule is worth. You can go on writing meanwhile.",
    ),
    warnings,
    tiles("Length", "size", [
      ["full", "Full run", "A minute or so"],
      ["quick", "Quick look", "Fewer verdicts"],
    ]),
    field("Players", players),
    game.element,
    run.element,
  );

  function update() {
    game.update();
    render(warnings, leftOutNotice());
    render(results, state.balance?.file === state.deck.file ? report(state.balance) : nothingYet());
  }

  return { element: h("div.page.two-columns", form, results), update };
}

function nothingYet() {
  return h(
    "div.empty-state",
    icon("balance"),
    h("p", "Run the bots to see what to change first, and a verdict on each card."),
  );
}

function report({ report: { run, findings, advice, caveats } }) {
  const cards = state.deck.cards.map(verdictOf).filter(Boolean);
  const worth = (card) => card.worth?.value ?? -Infinity;
  const reach = Math.max(
    1,
    ...cards.flatMap((card) => (card.worth ? [-card.worth.low, card.worth.high] : [])),
  );
  return [
    h(
      "section.panel.stack",
      h(
        "div.panel-head",
        h("h2", "What to look at first"),
        h(
          "a.button",
          { href: address("runs/balance/file"), download: true },
          icon("download"),
          "The whole report",
        ),
      ),
      findings.length
        ? h(
            "ol.findings",
            findings.map((each) => h("li", each.text)),
          )
        : h("p", "Nothing stands out."),
      advice.map(adviceNotice),
      h("p.quiet.small", [`From ${counted(run.played, "deal")}.`, ...caveats].join(" ")),
    ),
    h(
      "section.panel.stack",
      h("h2", "Your cards"),
      h(
        "table.data.worths",
        h(
          "thead",
          h(
            "tr",
            ["Card", "Verdict", "What its rule is worth, in points"].map((text) => h("th", text)),
          ),
        ),
        h(
          "tbody",
          cards.sort((a, b) => worth(b) - worth(a) || 0).map((card) => worthRow(card, reach)),
        ),
      ),
    ),
  ];
}

function adviceNotice({ card, note, text }) {
  const index = state.deck.cards.findIndex((each) => each.values.name === state.balance.played[card]?.name);
  if (index < 0) return null;
  const { values } = state.deck.cards[index];
  const onclick = telling(async () => {
    await change("set", { card: keyOf(index), changes: { notes: note }, was: values, isApart: true });
    offerUndo(
      `Changed ${card}.`,
      telling(() => change("undo")),
    );
  });
  const isOpen = canEdit() && values.notes !== note && !verdictOf(state.deck.cards[index])?.isStale;
  return notice("info", text, isOpen && h("button", { onclick }, "Use this note"));
}

function worthRow(card, reach) {
  const { worth } = card;
  const at = (value) => `${50 + (50 * value) / reach}%`;
  const signed = (value) =>
    value.toLocaleString("en", {
      signDisplay: "exceptZero",
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
  return h(
    "tr",
    h("th", { scope: "row" }, card.name, card.summary && h("small", capital(card.summary))),
    h("td", verdictBadge(card)),
    h(
      "td",
      worth &&
        h(
          "div.worth",
          h("span.interval", {
            style: { "--low": at(worth.low), "--high": at(worth.high), "--value": at(worth.value) },
          }),
          h("span", `${signed(worth.value)} ± ${((worth.high - worth.low) / 2).toFixed(1)}`),
        ),
    ),
  );
}
