// A long run on the server, with its progress bar and its stop button.

import { h, render } from "../shared/dom.js";
import { following, get, post, telling } from "./api.js";
import { saveAll, state } from "./deck.js";
import { notice } from "./forms.js";

const LOOK_EVERY = 300; // milliseconds

/** `finish(result, wasWatched)` is called with each result, also one from before the page was loaded. */
export function runControls(job, label, options, finish) {
  const element = h("div.stack");
  let wasRunning = false;

  function show({ isRunning, isStopping, done, error, result }) {
    const stop = telling(async () => show(await post(`runs/${job}/stop`)));
    // One button starts and stops, so the focus stays where it is.
    const attributes = isRunning ? { type: "button", onclick: stop } : { class: { primary: true } };
    render(
      element,
      h(
        "div.progress",
        h(
          "button",
          { "data-key": "go", ...attributes },
          isStopping ? "Stopping…" : isRunning ? "Stop" : label,
        ),
        isRunning && [
          h("progress", { value: done || null, "aria-label": "Progress" }),
          h("span", `${Math.floor(done * 100)}%`),
        ],
      ),
      error && notice("error", error),
    );
    if (result && !error) finish(result, wasRunning);
    wasRunning = isRunning;
  }

  let timer;
  const look = following(async () => {
    clearTimeout(timer);
    try {
      show(await get(`runs/${job}`));
    } finally {
      if (wasRunning) timer = setTimeout(look, LOOK_EVERY);
    }
  });

  const onsubmit = telling(async (event) => {
    event.preventDefault();
    await saveAll();
    const status = await post(`runs/${job}`, { file: state.deck.file, ...options() });
    wasRunning = true;
    show(status);
    look();
  });

  show({});
  look();
  return { element, onsubmit };
}
