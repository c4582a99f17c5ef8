// The notes of a card as they are typed: colored by role, with completions, the reading, and what is wrong.
// The server counts characters as Python does, so places are applied to `[...text]`.

import { capital, h, newId, render } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { following, post } from "../api.js";
import { problemNotice } from "../forms.js";

const SUGGEST_AFTER = 600; // milliseconds without a key
const OFFER_AGAIN_AFTER = 200;
const NOTHING = { text: "", spans: [] };

function sharedStart(one, other) {
  const at = one.findIndex((character, index) => character !== other[index]);
  return at < 0 ? one.length : at;
}

/** `card()` gives the name, the type and `isTableOnly`. `accept` takes a suggestion, and any words to print. */
export function noteEditor({ card, oninput, accept, isReadOnly }) {
  const listId = newId();
  const area = h("textarea", {
    rows: 3,
    spellcheck: "false",
    readonly: isReadOnly,
    placeholder: "When activated, gain 1 AP",
    "aria-autocomplete": "list",
    "aria-controls": listId,
  });
  const colors = h("div.colors", { "aria-hidden": true });
  const list = h("div.completions", { id: listId, role: "listbox", "aria-label": "What may come next" });
  const feedback = h("div.feedback", { "aria-live": "polite" });
  let found = null; // the last reading, with the text that it is of
  let foreseen = NOTHING; // the likeliest whole note that begins as this one does
  let offered = [];
  let completions = []; // those offered that fit what is typed
  let hasTyped = false;
  let active = -1;
  let isSettled = true; // false while the keys are still coming, when a note is bound to be unfinished
  let timer, offerTimer;

  const asked = () => ({ text: area.value, name: card().name, type: card().type });
  const isCurrent = (question) => JSON.stringify(question) === JSON.stringify(asked());

  const read = following(async () => {
    const question = asked();
    const answer = await post("read", question);
    if (found?.isWhole && isCurrent(found.question)) return;
    found = { ...answer, question };
    draw();
    if (isSettled) suggest();
    // Completions are the slower to find, so they come second, and wait if those on offer still fit.
    if (hasTyped && isCurrent(question))
      offerTimer = setTimeout(offer, completions.length ? OFFER_AGAIN_AFTER : 0);
  });

  const suggest = following(async () => {
    const question = asked();
    if (!found?.problems.length || card().isTableOnly) return;
    const answer = await post("read", { ...question, suggest: true });
    if (!isCurrent(question)) return;
    found = { ...answer, question, isWhole: true };
    draw();
  });

  const typedSoFar = () => area.value.slice(0, area.selectionStart);

  const complete = following(async () => {
    const text = typedSoFar();
    const answer = await post("complete", { text, name: card().name });
    if (document.activeElement !== area) return;
    const best = answer.completions[0];
    if (best) foreseen = { text: best.example, spans: answer.spans };
    offered = answer.completions.map((each) => ({ ...each, head: [...text].slice(0, each.start).join("") }));
    narrow();
    drawColors();
  });

  /** Keep the completions that still fit. Keys may have come since they were asked for. */
  function narrow() {
    const text = typedSoFar();
    const half = (each) => text.slice(each.head.length).toLowerCase();
    completions = offered.filter(
      (each) => text.startsWith(each.head) && each.text.toLowerCase().startsWith(half(each)),
    );
    // A word that is half typed is finished by Tab. Otherwise Tab leaves the field, as it does anywhere.
    const [best] = completions;
    active = hasTyped && best && /\w$/.test(half(best)) && half(best) !== best.text.toLowerCase() ? 0 : -1;
    drawCompletions();
  }

  function take({ head, text }) {
    const rest = area.value.slice(area.selectionStart);
    area.setSelectionRange(head.length, area.selectionStart);
    const words = rest.startsWith(" ") ? text : `${text} `;
    // Unlike setting the value, this keeps the field's own undo.
    if (!document.execCommand("insertText", false, words)) {
      area.setRangeText(words, head.length, area.selectionEnd, "end");
      area.oninput();
    }
  }

  function drawCompletions() {
    const option = (each, index) =>
      h(
        "span",
        {
          id: `${listId}-${index}`,
          role: "option",
          title: each.example,
          "aria-selected": index === active,
          onmousedown: (event) => event.preventDefault(),
          onclick: () => take(each),
        },
        each.text,
      );
    render(list, completions.map(option));
    list.style.visibility = completions.length ? "" : "hidden";
    if (active < 0) area.removeAttribute("aria-activedescendant");
    else area.setAttribute("aria-activedescendant", `${listId}-${active}`);
  }

  function drawColors() {
    const [now, then] = [[...area.value], [...(found?.question.text ?? "")]];
    const marks = then.map(() => ({}));
    const mark = ({ start, end }, values) =>
      marks.slice(start, end).forEach((each) => Object.assign(each, values));
    if (found && !card().isTableOnly) {
      found.spans.forEach((span) => mark(span, { "data-role": span.role }));
      found.assumptions.forEach((each) => mark(each, { "data-mark": "assumed" }));
      if (isSettled) found.problems.forEach((problem) => mark(problem, { "data-mark": problem.severity }));
      let agreed = sharedStart(then, [...foreseen.text]);
      while (agreed > 0 && /\w/.test(then[agreed] ?? "") && /\w/.test(then[agreed - 1])) agreed--; // whole words
      const isUnfinished = found.problems.some((problem) => !isSettled || problem.severity === "error");
      for (const { start, end, role } of isUnfinished ? foreseen.spans : []) {
        mark({ start, end: Math.min(end, agreed) }, { "data-role": role });
      }
    }
    // Until the next reading comes, the text on either side of the change keeps its colors.
    const head = sharedStart(now, then);
    const tail = sharedStart(now.slice(head).reverse(), then.slice(head).reverse());
    const runs = [];
    now.forEach((character, at) => {
      const own = at < head ? marks[at] : at >= now.length - tail ? marks.at(at - now.length) : {};
      if (JSON.stringify(own) === JSON.stringify(runs.at(-1)?.own)) runs.at(-1).text += character;
      else runs.push({ own, text: character });
    });
    colors.replaceChildren(...runs.map(({ own, text }) => h("span", own, text)), "\n");
  }

  function draw() {
    drawColors();
    if (!found || card().isTableOnly) return render(feedback);
    const { reading, assumptions, problems, suggestions, question, isWhole } = found;
    const words = ({ start, end }) => [...question.text].slice(start, end).join("");
    const hasError = problems.some((problem) => problem.severity === "error");
    const roles = [...new Set(found.spans.map((span) => span.role))].filter(
      (role) => !["link", "skipped"].includes(role),
    );
    feedback.classList.toggle("unsettled", !isSettled);
    render(
      feedback,
      (reading.length > 0 || !hasError) &&
        h(
          "div.reading",
          h("h3", icon(hasError ? "info" : "ok"), hasError ? "Read so far" : "Plays as"),
          reading.length ? reading.map((rule) => h("p", rule)) : h("p.quiet", "No rule of its own."),
          assumptions.map((each) => h("p.assumed", "Assumed: ", h("q", words(each)), ` ${each.reading}.`)),
          roles.length > 0 &&
            h(
              "p.roles",
              { "aria-hidden": true },
              roles.map((role) => h("span", { "data-role": role }, role)),
            ),
        ),
      problems.map((problem) => {
        const mend = card().mendFor(problem);
        return problemNotice(mend ? { ...problem, hint: "" } : problem, mend);
      }),
      suggestions.map((each, index) => suggestion(each, index, question.text)),
      hasError && isSettled && !isWhole && h("p.hint", "Looking for a wording that plays…"),
      hasError && isWhole && card().lastResort(suggestions.length > 0),
    );
  }

  function suggestion({ text, reading }, index, own) {
    return h(
      "div.suggestion",
      h("h3", index ? "Or" : "Did you mean"),
      h("p.offered", text),
      h("p.quiet.small", `Plays as: ${reading.map(capital).join(" ") || "no rule"}`),
      !isReadOnly &&
        h(
          "div.buttons",
          h("button", { class: { primary: !index }, onclick: () => accept(text) }, "Use this"),
          h("button", { onclick: () => accept(text, own) }, "Use it, and print my words"),
        ),
    );
  }

  function closeCompletions() {
    offered = [];
    foreseen = NOTHING;
    hasTyped = false;
    narrow();
    drawColors();
  }

  const offer = () => isReadOnly || card().isTableOnly || complete();

  area.oninput = () => {
    isSettled = false;
    hasTyped = true;
    clearTimeout(timer);
    clearTimeout(offerTimer);
    timer = setTimeout(() => {
      isSettled = true;
      draw();
      suggest();
    }, SUGGEST_AFTER);
    oninput(area.value);
    drawColors();
    narrow();
    read();
  };
  const moved = () => {
    hasTyped = false;
    narrow();
    offer();
  };
  area.onfocus = area.onclick = moved;
  area.onblur = closeCompletions;
  area.onkeyup = (event) => {
    if (/^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) moved();
  };
  area.onkeydown = (event) => {
    if (event.isComposing || event.shiftKey || !completions.length) return;
    if (event.key === "ArrowDown" && (active >= 0 || area.selectionStart === area.value.length)) {
      active = (active + 1) % completions.length;
    } else if (event.key === "ArrowUp" && active >= 0) active--;
    else if (event.key === "Escape") closeCompletions();
    else if ((event.key === "Tab" || event.key === "Enter") && active >= 0) take(completions[active]);
    else return;
    event.preventDefault();
    drawCompletions();
  };
  drawCompletions();

  return {
    area,
    box: h("div.note-box", colors, area),
    list,
    feedback,
    redraw: draw,
    /** Read the note again, after a change to it or to anything that it depends on. */
    reread() {
      if (found) found.isWhole = false;
      drawColors();
      read();
    },
  };
}
