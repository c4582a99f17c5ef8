// The table of the pile game. The page sends what a player reaches for, and the server says who was first.

import { capital, h, listed, render } from "../shared/dom.js";
import { heading, logPanel, namePlate, recordLink, seatColor, seatsAfter } from "./parts.js";

const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
const CARD = /\b(?:10|[2-9AJQK])[CDHS]\b/g; // as the library writes one
const KEYS = { hand: [..."asdf"], middle: [..."hjkl"] };
// A card that reached the middle less than this many milliseconds ago is not the one that you reached for.
const BLINK = 300;

const HELP = [
  "Turn every one of your piles into four of a kind, then call “James Bond!” There are no turns: everyone plays at once.",
  "Pick up a pile. Choose a card to give and one to take from the middle, in either order. If someone gets there first, you lose nothing.",
  "Play waits whenever a player pauses or leaves.",
  "Keys: a pile’s number picks it up; A S D F give; H J K L take; B calls.",
];

export class PileTable {
  constructor(seat) {
    this.seat = seat;
    this.chosen = {}; // the card picked from the hand, or from the middle, for half a swap
    this.middle = [];
    this.snatched = [];
  }

  get view() {
    return this.seat.news.view;
  }

  show(fresh) {
    const { view, seat } = this;
    const byOther = fresh.some((event) => event.kind === "swap" && event.seat !== view.seat);
    const changed = view.middle.map((card, place) => card !== this.middle[place]);
    changed.forEach((isNew, place) => {
      if (isNew) this.snatched[place] = byOther && { card: this.middle[place], at: performance.now() };
    });
    this.middle = view.middle;
    for (const row of ["hand", "middle"]) if (!view[row].includes(this.chosen[row])) delete this.chosen[row];
    const hadFocus = seat.felt.contains(document.activeElement);
    this.draw();
    if (hadFocus && !seat.felt.contains(document.activeElement))
      seat.felt.querySelector(".moves-head").focus();
    if (fresh.length && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      seat.felt.querySelectorAll(".middle .playing-card").forEach((card, place) => {
        if (changed[place]) card.animate({ transform: ["rotateY(90deg)", "none"] }, 160);
      });
    }
    document.title = "James Bond";
  }

  press(key) {
    if (this.seat.news.you === null || !this.seat.news.isLive) return false;
    const row = Object.keys(KEYS).find((each) => KEYS[each].includes(key));
    if (row) this.choose(row, KEYS[row].indexOf(key));
    else if (/^[1-9]$/.test(key)) this.turnTo(Number(key));
    else if (key === "b") this.act("call");
    else return false;
    return true;
  }

  /** The library's line, with "the ace of diamonds" for "AD". */
  inWords(text) {
    return capital(text.replace(CARD, (card) => `the ${nameOf(card)}`));
  }

  logLine(event) {
    if (event.kind === "finish") return event.text.replace(event.cards.join(" "), setOf(event.cards[0]));
    // Remembering your piles is part of the game, so the log does not.
    return this.inWords(event.public_text ?? event.text);
  }

  act(text) {
    this.seat.send({ action: text });
  }

  turnTo(number) {
    const held = this.view.players[this.view.seat].holding;
    if (held) this.act("put down");
    if (number !== held) this.act(`pick up ${number}`);
  }

  choose(row, place) {
    const snatched = row === "middle" && this.snatched[place];
    const card = snatched && performance.now() - snatched.at < BLINK ? snatched.card : this.view[row][place];
    this.chosen[row] = this.chosen[row] === card ? undefined : card;
    if (this.chosen.hand && this.chosen.middle) {
      this.act(`swap ${this.chosen.hand} for ${this.chosen.middle}`);
      this.chosen = {};
    }
    this.draw();
  }

  draw() {
    const { seat, view } = this;
    const { match, you } = seat.news;
    const near = you ?? 0;
    seat.felt.dataset.game = "james-bond";
    render(
      seat.felt,
      heading(
        seat,
        "James Bond",
        [`round ${match.round}`, `first to ${match.firstTo}`],
        HELP.map((text) => h("p", text)),
      ),
      this.moves(),
      h("div.centre", this.row("middle", "The middle"), you !== null && this.row("hand", "Your hand")),
      h("div.near", this.mat(near)),
      h(
        "div.far",
        seatsAfter(near, view.players.length).map((number) => this.mat(number)),
      ),
      logPanel(seat, (event) => this.logLine(event)),
    );
  }

  moves() {
    const { seat, view } = this;
    const { match, you, waitingFor, isLive, seats } = seat.news;
    const button = (label, message, key) =>
      h("button.move", { "data-action": key ?? label, onclick: () => seat.send(message) }, label);
    const mayGoOn = waitingFor.includes(you) || (view.outcome && seats.every((each) => each.bot));
    const waiting = `Waiting for ${listed(waitingFor.map(seat.nameOf))}`;
    let title, buttons;
    if (match.winners.length) {
      title = `Game over. ${seat.nameOf(match.winners[0])} wins`;
      buttons = recordLink(
        seat,
        match.firstTo > 1 ? "Download the last round’s record" : "Download the record",
      );
    } else if (view.outcome) {
      title = `${seat.nameOf(view.outcome.winners[0])} takes round ${match.round}${mayGoOn ? "" : `. ${waiting}`}`;
      buttons = [
        mayGoOn && button("Next round", { ready: true }, "ready"),
        recordLink(seat, "This round’s record"),
      ];
    } else if (isLive) {
      title = "Make every pile four of a kind";
      buttons = you !== null && [
        button("James Bond!", { action: "call" }, "call"),
        button("Pause", { ready: false }),
      ];
    } else {
      title = mayGoOn ? "Play starts when everyone is ready" : waiting;
      buttons = mayGoOn && button("I’m ready", { ready: true }, "ready");
    }
    return h(
      "section.moves",
      { "aria-label": "Moves", class: { mine: mayGoOn, over: view.outcome } },
      h("div.moves-head", { tabindex: -1, role: "status" }, h("strong", title)),
      h("div.move-buttons", buttons),
    );
  }

  row(row, label) {
    const { you, isLive } = this.seat.news;
    const cards = this.view[row];
    const place = (key, index) =>
      h(
        "div.place",
        cards[index]
          ? playingCard("button", cards[index], {
              "aria-pressed": this.chosen[row] === cards[index],
              disabled: you === null || !isLive,
              onclick: () => this.choose(row, index),
            })
          : h("span.playing-card.empty"),
        you !== null && h("kbd", { "aria-hidden": true }, key.toUpperCase()),
      );
    return h(
      `div.${row}.card-row`,
      { role: "group", "aria-label": label },
      h("span.area-name", label),
      KEYS[row].map(place),
    );
  }

  mat(number) {
    const { seat, view } = this;
    const { match, you, isLive } = seat.news;
    const player = view.players[number];
    const pile = ({ number: which, cards, finished }) => {
      if (finished) return h("div.place", playingCard("span", cards[0], { role: "img" }, true));
      const isHeld = player.holding === which;
      const attributes = {
        class: { held: isHeld },
        "aria-label": `Pile ${which}${isHeld ? ", in hand" : ""}`,
      };
      const own = { disabled: !isLive, onclick: () => this.turnTo(which) };
      const tag = number === you ? "button" : "span";
      return h(
        "div.place",
        h(
          `${tag}.playing-card.back`,
          { ...attributes, ...(number === you ? own : { role: "img" }) },
          h("b", which),
        ),
      );
    };
    const wins = match.tally[number];
    return h(
      "section.mat",
      { "data-key": number, style: seatColor(number) },
      namePlate(seat, number, h("span.score", h("b", wins), wins === 1 ? " round" : " rounds")),
      h("div.own-piles", player.piles.map(pile)),
    );
  }
}

const rankOf = (card) => RANKS[card.slice(0, -1)] ?? card.slice(0, -1);
const nameOf = (card) => `${rankOf(card)} of ${SUITS[card.at(-1)][1]}`;
const setOf = (card) => `four ${rankOf(card)}s`;

function playingCard(tag, card, attributes, isSet = false) {
  const [rank, [sign]] = [card.slice(0, -1), SUITS[card.at(-1)]];
  return h(
    `${tag}.playing-card`,
    {
      ...attributes,
      "data-value": card,
      "aria-label": isSet ? `Finished: ${setOf(card)}` : nameOf(card),
      class: { red: !isSet && "DH".includes(card.at(-1)), set: isSet },
    },
    h("span.rank", rank),
    h("span.suit", isSet ? "♠♥♦♣" : sign),
  );
}
