// What the tables of both games show: the heading, name plates, the log, and cards on the move.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openDialog } from "../shared/widgets.js";

const LOG_LINES = 400;
const SEAT_COLORS = ["#8fcbff", "#ffc07d", "#b2eaa5", "#f9b3de", "#efe98a", "#cbbfff"];

export const seatColor = (number) => ({
  "--seat": SEAT_COLORS[number % SEAT_COLORS.length] ?? "transparent",
});

export function heading(seat, title, facts, help) {
  if (!seat.ownsPage) return null;
  const you = seat.news.you === null ? "You are watching" : `You are ${seat.nameOf(seat.news.you)}`;
  const onclick = () => openDialog("How to play", () => h("div.stack", help));
  return h(
    "div.table-head",
    h("h1", title),
    h("p", [you, ...facts].join(" · ")),
    h("button.plain", { onclick }, icon("book"), h("span", "How to play")),
  );
}

export const botNote = (name) => (/\bbot\b/i.test(name) ? "" : "bot");

export function namePlate(seat, number, ...more) {
  const { name, bot, isHere } = seat.news.seats[number];
  const note = bot
    ? botNote(name)
    : !seat.ownsPage
      ? ""
      : number === seat.news.you
        ? "you"
        : isHere
          ? ""
          : "away";
  return h(
    "div.plate",
    h("span.avatar", { "aria-hidden": true }, seat.ownsPage ? [...name][0] : number),
    h(seat.ownsPage ? "h2" : "h3", name),
    note && h("span.plate-note", note),
    more,
  );
}

/** The newest line is at the bottom, where a reversed column keeps the scrolling. */
export function logPanel(seat, wordsOf = (event) => event.text) {
  const first = Math.max(0, seat.log.length - LOG_LINES);
  const line = (event, index) =>
    h(
      "li",
      { "data-key": first + index, "data-kind": event.kind, style: seatColor(event.seat ?? NaN) },
      seat.named(wordsOf(event)),
    );
  return h(
    "section.log",
    h(seat.ownsPage ? "h2" : "h3", "What happened"),
    h(
      "div.log-lines",
      { tabindex: 0, role: "group", "aria-label": "The log" },
      seat.log.length ? h("ol", seat.log.slice(first).map(line)) : h("p", "Nothing yet."),
    ),
  );
}

export function recordLink(seat, label) {
  return h("a.button", { href: `/seat/${seat.link}/record`, download: true }, icon("download"), label);
}

/** The other seats in their order of play, from the one after this. */
export function seatsAfter(number, count) {
  return Array.from({ length: count - 1 }, (_, step) => (number + 1 + step) % count);
}

/**
 * Redraw, and slide each `data-card` from where it was. A card that was not in sight comes from `source`.
 * Copies look alike, so each is first matched with one that was in the same `data-zone`.
 */
export function withMotion(root, source, redraw) {
  const places = () =>
    [...root.querySelectorAll("[data-card]")].reverse().map((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      const zone = element.closest("[data-zone]")?.dataset.zone;
      return { element, name: element.dataset.card, zone, x: x + scrollX, y: y + scrollY, width };
    });
  const before = places();
  redraw();
  if (!before.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const element of root.querySelectorAll("[data-card]"))
    element.getAnimations().forEach((each) => each.cancel());
  const after = places();
  const take = (fits) => {
    const index = before.findIndex(fits);
    return index < 0 ? null : before.splice(index, 1)[0];
  };
  const stayed = after.map((now) => take((was) => was.name === now.name && was.zone === now.zone));
  after.forEach((now, index) => {
    const was =
      stayed[index] ?? take((was) => was.name === now.name) ?? after.find((each) => each.name === source);
    if (!was || !now.width || Math.hypot(was.x - now.x, was.y - now.y) < 2) return;
    const transform = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${Math.min(1.6, was.width / now.width)})`;
    const moving = { transformOrigin: "0 0", zIndex: 5 };
    now.element.animate(
      [
        { transform, ...moving },
        { transform: "none", ...moving },
      ],
      { duration: 320, easing: "ease-out" },
    );
  });
}
