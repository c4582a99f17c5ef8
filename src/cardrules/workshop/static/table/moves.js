// What a player of 007 may do: the turn's actions, open and closed, or the answers to a question.

import { capital, h, listed, sentence } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { recordLink } from "./parts.js";

export const AREAS = {
  ready: "Ready Area",
  danger: "Danger Pile",
  mission: "Mission Pile",
  seduction: "Seduction Pile",
};
export const USUAL = {
  "move toward deck": { key: "arrowleft", hint: "←", label: "Toward deck", icon: "left" },
  activate: { key: "a", hint: "A", label: "Activate" },
  "move toward end": { key: "arrowright", hint: "→", label: "Toward End", icon: "right" },
  "end turn": { key: "e", hint: "E", label: "End turn" },
};
const ROUTINE = ["turn", "end-turn", "deal", "game-over"]; // the table shows these by itself

export function movesPanel(table) {
  const { seat, view } = table;
  const told = (events) => events.map((event) => sentence(seat.named(event.text))).join(" ");
  const [title, ...body] = view.outcome ? ending(table) : view.choice ? question(table) : turn(table);
  return h(
    "section.moves",
    { "aria-label": "Moves", class: { mine: table.isMyMove, over: view.outcome } },
    h("div.moves-head", { tabindex: -1, role: "status" }, title),
    body,
    h("p.latest", told(seat.log.filter((event) => !ROUTINE.includes(event.kind)).slice(-3))),
    h("p.unseen", { "aria-live": "polite" }, told(table.fresh)),
  );
}

function turn(table) {
  const { seat, view } = table;
  const whose = table.isMyMove && seat.ownsPage ? "Your turn" : `${seat.nameOf(view.turn)}’s turn`;
  const pips = Array.from({ length: Math.min(view.ap, 8) }, () => h("i"));
  const title = [h("strong", whose), h("span.ap", h("span.pips", pips), `${view.ap} AP`)];
  if (seat.news.you === null) return [title];
  const all = table.isMyMove ? [...view.actions, ...view.closed] : [];
  const usual = Object.keys(USUAL).map(
    (text) => all.find((action) => action.text === text) ?? { text, isIdle: true },
  );
  const others = all.filter((action) => !USUAL[action.text]);
  // A step off the end of the Line needs no telling, until it is tried.
  const reasons = all.filter((action) => action.refusal && action.refusal.code !== "off-the-line");
  const why = [...new Set(reasons.map((action) => sentence(seat.named(action.refusal.message))))];
  return [
    title,
    h(
      "div.move-buttons.usual",
      usual.map((action) => moveButton(table, action)),
    ),
    others.length > 0 &&
      h(
        "div.move-buttons.others",
        others.map((action) => moveButton(table, action)),
      ),
    why.length > 0 && h("p.why", icon("lock"), h("span", why.join(" "))),
  ];
}

function question(table) {
  const { seat, view } = table;
  const { choice } = view;
  const who = table.isMyMove && seat.ownsPage ? "" : `${seat.nameOf(choice.seat)} is asked. `;
  const title = h("strong", who, choice.card && `${choice.card}: `, seat.named(choice.prompt));
  return [
    title,
    h(
      "div.move-buttons.answers",
      view.actions.map((action) => moveButton(table, action)),
    ),
  ];
}

function ending(table) {
  const { seat } = table;
  const { winners, scores, reason, minor_winners: minor } = table.view.outcome;
  const names = (seats) => listed(seats.map(seat.nameOf));
  const title = winners.length ? `${names(winners)} ${winners.length > 1 ? "win" : "wins"}` : "Nobody wins";
  return [
    h("strong", `Game over. ${title}`),
    h(
      "p.final",
      `${sentence(capital(seat.named(reason)))} `,
      `${scores.map((score, number) => `${seat.nameOf(number)} ${score}`).join(", ")}.`,
      minor.length > 0 && ` A minor victory for ${names(minor)}.`,
    ),
    seat.ownsPage && h("div.move-buttons", recordLink(seat, "Download the record")),
  ];
}

function label(table, action) {
  const { line, pawn } = table.view;
  if (action.text === "activate") return `Activate ${line[pawn - 1].card?.name ?? ""}`;
  if (action.kind !== "answer") return USUAL[action.text]?.label ?? capital(action.text);
  if (action.slot) return `${line[action.slot - 1].card?.name ?? "Empty"} (slot ${action.slot})`;
  if (!action.card) return capital(table.seat.named(action.detail || action.text));
  const place = /^seat (\d+) (\w+)$/.exec(action.detail);
  const name = action.text.replace(` (${action.detail})`, "");
  if (!place) return `${name} (${action.detail})`;
  const area = AREAS[place[2]] ?? place[2].replaceAll("_", " ");
  const isOwn = Number(place[1]) === action.seat;
  const isOnlyPlace = table.view.actions.every((other) => !other.card || other.detail === action.detail);
  return isOwn && isOnlyPlace
    ? name
    : `${name} (${isOwn ? "your" : `${table.seat.nameOf(place[1])}’s`} ${area})`;
}

/** A closed action can still be pressed: the server then says why it is closed. */
export function moveButton(table, action, then) {
  const usual = USUAL[action.text];
  const name = action.card ?? (action.slot && table.view.line[action.slot - 1].card?.name);
  const read = () => name && table.read({ name }, action.slot);
  const onclick = () => {
    if (!action.isIdle) table.act(action.text);
    then?.();
  };
  return h(
    "button.move",
    {
      "data-key": action.text,
      "data-action": action.text,
      "aria-disabled": Boolean(action.refusal || action.isIdle),
      title: action.refusal && table.seat.named(action.refusal.message),
      onclick,
      onpointerenter: read,
      onfocus: read,
    },
    usual?.icon && icon(usual.icon),
    h("span", action.isIdle ? usual.label : label(table, action)),
    usual && h("kbd", { "aria-hidden": true }, usual.hint),
  );
}
