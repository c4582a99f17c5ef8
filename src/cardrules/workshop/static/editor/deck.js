// The deck as the server last gave it, and the typing that is on its way there.

import { capital, h } from "../shared/dom.js";
import { ask, toast } from "../shared/widgets.js";
import { ApiError, get, post } from "./api.js";

const SAVE_AFTER = 400; // milliseconds without a key
const LOOK_EVERY = 1000;

export const state = {
  deck: undefined,
  facts: null,
  balance: null,
  lost: "",
  isTextUnsaved: false,
};

const listeners = new Set();
const unsaved = new Set();
let queue = Promise.resolve();

export const onChange = (listener) => listeners.add(listener);
export const announce = () => listeners.forEach((listener) => listener());
export const isSaving = () => unsaved.size > 0;
export const whyRefused = () => [...unsaved].find((each) => each.refusal)?.refusal;
export const unsavedText = () =>
  [...unsaved].flatMap(({ card, typed }) =>
    Object.entries(typed).map(([key, text]) => `${card?.name ?? "The deck"}, ${key}: ${text}`),
  );
export const canEdit = () => state.deck?.kind === "deck file" && state.deck.isReadable;
export const keyOf = (index) => ({ index, name: state.deck.cards[index].values.name ?? "" });
export const hasError = (card) => card.problems.some((problem) => problem.severity === "error");

/** Requests for the deck go one at a time, so that an older answer never follows a newer one. */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

export function refresh() {
  return inTurn(async () => {
    const lost = state.lost;
    let answer = {};
    try {
      answer = await get("deck", { have: state.deck?.revision ?? "" });
      state.lost = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      state.lost = error.message;
    }
    const isNew = "deck" in answer && answer.deck !== state.deck;
    if (isNew) state.deck = answer.deck;
    if (isNew || lost !== state.lost) announce();
    if (lost && !state.lost) saveAll();
  });
}

/** Follow the file. A save that was refused is tried again, since its cause may have been mended. */
export async function follow() {
  await refresh();
  for (const each of unsaved) if (each.refusal) each.save();
  setTimeout(follow, LOOK_EVERY);
}

export const saveAll = () => Promise.all([...unsaved].map((each) => each.save()));

/** Save what has been typed, then make a change to the file. `data` may be a function, to be read by then. */
export async function change(path, data = {}) {
  await saveAll();
  return inTurn(async () => {
    const answer = await post(path, {
      file: state.deck.file,
      ...(typeof data === "function" ? data() : data),
    });
    state.deck = answer.deck;
    announce();
    return answer;
  });
}

/** Tell of the change just made, with a button that undoes it, and never a later one. */
export function offerUndo(message, undo) {
  const { revision } = state.deck;
  const isLast = () => state.deck.revision === revision && !isSaving();
  const refuse = () =>
    toast("There have been changes since. The Undo arrow at the top steps back through them.");
  toast(message, { action: ["Undo", () => (isLast() ? undo() : refuse())] });
}

export function discardUnsaved() {
  for (const each of unsaved) each.discard();
  announce();
}

addEventListener("beforeunload", (event) => {
  if (isSaving()) {
    saveAll();
    event.preventDefault();
  }
});

/**
 * The keys of one card, or with no index of the deck, while they are edited. Each save says what the page
 * last saw there, and the server refuses it if that has changed.
 */
export class Fields {
  /** A card's fields, with any typing in them that is not saved yet. */
  static of(index, show) {
    const isSame = ({ file, card }) =>
      file === state.deck.file && card?.name === keyOf(index).name && card.index === index;
    const pending = [...unsaved].find(isSame);
    return pending ? Object.assign(pending, { show }) : new Fields(index, show);
  }

  /** `show(key, value)` is called when a value changes by anything but the typing. */
  constructor(index, show) {
    this.file = state.deck.file;
    this.card = index === null ? null : keyOf(index);
    this.seen = { ...this.saved };
    this.typed = {};
    this.refusal = "";
    this.show = show;
  }

  get saved() {
    return this.card ? state.deck.cards[this.card.index].values : state.deck.values;
  }

  value(key) {
    return this.typed[key] ?? this.seen[key] ?? "";
  }

  type(key, value) {
    const wasSaving = isSaving();
    this.typed[key] = value;
    unsaved.add(this);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), SAVE_AFTER);
    if (!wasSaving) announce();
  }

  /** A change made with one click, which undoes apart from the typing before it. */
  async set(changes) {
    await this.save();
    Object.assign(this.typed, changes);
    unsaved.add(this);
    Object.entries(changes).forEach((each) => this.show(...each));
    await this.save({ isApart: true });
  }

  /** Follow a new version of the deck. Returns false if the card is no longer in it. */
  follow(before) {
    if (state.deck?.file !== this.file) return false;
    if (this.card) {
      const { cards } = state.deck;
      const distance = (index) => Math.abs(index - this.card.index);
      const namesakes = [...cards.keys()].filter((index) => keyOf(index).name === this.card.name);
      const isRenamed = !namesakes.length && !unsaved.has(this) && before?.cards.length === cards.length;
      const index = isRenamed ? this.card.index : namesakes.sort((a, b) => distance(a) - distance(b))[0];
      if (!cards[index]) return false;
      this.card = keyOf(index);
    }
    for (const key of Object.keys({ ...this.seen, ...this.saved })) {
      if (key in this.typed || this.saved[key] === this.seen[key]) continue;
      this.seen[key] = this.saved[key];
      this.show(key, this.value(key));
    }
    return true;
  }

  discard() {
    const keys = Object.keys(this.typed);
    this.typed = {};
    this.refusal = "";
    unsaved.delete(this);
    keys.forEach((key) => this.show(key, this.value(key)));
  }

  save(options = {}) {
    clearTimeout(this.timer);
    return inTurn(async () => {
      if (!unsaved.has(this)) return;
      try {
        while (!(await this.send(options)));
        this.refusal = "";
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.isLost) state.lost = error.message;
        else this.refusal = error.message;
      }
      if (!Object.keys(this.typed).length) unsaved.delete(this);
      announce();
    });
  }

  /** Returns false if a conflict was settled, and the save must be tried again. */
  async send(options) {
    const { file, card, seen } = this;
    const changes = { ...this.typed };
    let answer;
    try {
      answer = await post("set", { file, card, changes, was: seen, ...options });
    } catch (error) {
      if (error.theirs) return this.settle(error.theirs);
      if (!error.gone) throw error;
      const lost = h("p", `“${card.name}” was renamed or deleted somewhere else while you typed.`);
      if (await ask("This card has gone", lost, { "Add my version as a card": true, "Let it go": false })) {
        state.deck = (await post("add", { file, values: { ...seen, ...this.typed } })).deck;
      }
      this.typed = {};
      return true;
    }
    state.deck = answer.deck;
    if (card) this.card = keyOf(answer.index);
    for (const [key, value] of Object.entries(changes)) {
      this.seen[key] = this.saved[key];
      if (this.typed[key] === value) delete this.typed[key];
    }
    return true;
  }

  async settle(theirs) {
    const version = (label, text) => h("div.version", h("h3", label), h("p", text || "(empty)"));
    const both = Object.entries(theirs).map(([key, value]) =>
      h(
        "div.versions",
        version(`${capital(key)}: yours`, this.typed[key]),
        version(`${capital(key)}: in the file`, value),
      ),
    );
    const why = h(
      "p",
      "This was changed on disk, or in another tab, while you typed. Nothing has been overwritten.",
    );
    const keepsMine = await ask("Two versions", [why, both], { "Keep mine": true, "Take the file’s": false });
    for (const [key, value] of Object.entries(theirs)) {
      this.seen[key] = value;
      if (keepsMine) continue;
      delete this.typed[key];
      this.show(key, value);
    }
    return false;
  }
}
