// A seat at a table: its connection, its log, and the drawing of whichever game is played there.

import { h, hasModifier, isTyping, render } from "../shared/dom.js";
import { toast, topLayer } from "../shared/widgets.js";
import { MissionTable } from "./mission.js";
import { PileTable } from "./piles.js";

const GAMES = { "007": MissionTable, "james-bond": PileTable };
const FIRST_FINAL_CODE = 4000; // the server's own close codes mean that there is no use in trying again

/** Show the table of `link` in `root`. Returns the seat, which has `send` and `leave`. */
export function sitAt(root, link, { ownsPage = false, featured, onchange } = {}) {
  const felt = h("div.felt", h("p.loading", "Taking your seat…"));
  const notice = h("p.table-notice", { role: "alert", hidden: true });
  root.replaceChildren(notice, felt);
  const say = (text) => Object.assign(notice, { textContent: text, hidden: !text });
  let socket, game, retry;

  const seat = {
    link,
    felt,
    ownsPage,
    featured, // the name of a card to show while no other is being read
    news: null,
    log: [],
    nameOf: (number) => seat.news.seats[number].name,
    /** The library's words, with the players' names for their seats' numbers. */
    named(text) {
      const { seats, view } = seat.news;
      // A card may be called "Window Seat 2", and keeps its name.
      const cards = Object.keys(view.cards ?? {}).filter((name) => /seat \d/i.test(name));
      const isInCard = (at) => cards.some((name) => text.startsWith(name, at - name.search(/seat \d/i)));
      return text.replace(
        /\b[Ss]eat (\d+)\b/g,
        (all, number, at) => (!isInCard(at) && seats[number]?.name) || all,
      );
    },
    send(message) {
      if (socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify({ step: seat.news.step, ...message }));
    },
    leave() {
      clearTimeout(retry);
      document.removeEventListener("keydown", onKey);
      socket.onclose = null;
      socket.close();
    },
  };

  function receive(news) {
    if (news.refused)
      return toast(seat.named(game?.inWords?.(news.refused) ?? news.refused), { isError: true });
    const fresh = seat.news && news.step !== seat.news.step ? news.events : [];
    seat.log = [...seat.log.slice(0, news.firstEvent), ...news.events];
    seat.news = news;
    say(news.trouble);
    game ??= new GAMES[news.game](seat);
    game.show(fresh);
    onchange?.(news);
  }

  function connect() {
    socket = new WebSocket(`ws://${location.host}/seat/${link}/socket`);
    socket.onmessage = (message) => receive(JSON.parse(message.data));
    socket.onclose = ({ code, reason }) => {
      if (code >= FIRST_FINAL_CODE) {
        render(felt, h("div.table-gone", h(ownsPage ? "h1" : "h3", "No seat here"), h("p", reason)));
        game = null;
        return say("");
      }
      say("The table is not answering. The game goes on from here when it is back.");
      retry = setTimeout(connect, 1000);
    };
  }

  function onKey(event) {
    if (!topLayer().contains(root) || isTyping(event) || hasModifier(event) || event.repeat) return;
    if (game?.press(event.key.toLowerCase())) event.preventDefault();
  }

  document.addEventListener("keydown", onKey);
  connect();
  return seat;
}
