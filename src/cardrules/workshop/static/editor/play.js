// Play: set a table up, and hand out its links.

import { capital, h, render } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { ask, iconButton, toast } from "../shared/widgets.js";
import { botNote, seatColor } from "../table/parts.js";
import { following, get, post, telling } from "./api.js";
import { saveAll, state } from "./deck.js";
import { field, gameOptions, leftOutNotice, notice, range, select, tiles } from "./forms.js";

const LOOK_EVERY = 2000; // milliseconds

export function playPage() {
  const { bots, mostSeats, mostPileSeats, mostRounds, longestName, usualBot } = state.facts;
  const warnings = h("div.stack");
  const list = h("div.stack");
  const game = gameOptions({ mayLeaveOwnOut: true });
  const count = select(
    {},
    range(2, mostSeats).map((number) => [number, number]),
  );
  const pace = select(
    {},
    ["slow", "steady", "quick"].map((each) => [each, capital(each)]),
    "steady",
  );
  const rounds = select(
    {},
    range(1, mostRounds).map((number) => [number, number]),
  );
  const roundsField = field("Rounds to win", rounds);
  const seats = range(1, mostSeats).map((number) => {
    const name = h("input", {
      "aria-label": `Name of player ${number}`,
      maxlength: longestName,
      autocomplete: "off",
    });
    const options = [["", "A person"], ...bots.map((bot) => [bot, `Bot: ${bot}`])];
    const who = select({ "aria-label": `Who is player ${number}` }, options, number > 1 ? usualBot : "");
    return {
      name,
      who,
      row: h("div.seat-row", { style: seatColor(number - 1) }, h("span.avatar", number), name, who),
    };
  });

  function onchange() {
    const isPiles = form.elements.game.value !== "007";
    for (const option of count.options) option.disabled = isPiles && Number(option.value) > mostPileSeats;
    if (count.selectedOptions[0].disabled) count.value = mostPileSeats;
    seats.forEach(({ name, who, row }, index) => {
      // The pile game has one bot.
      if (isPiles && who.value) who.value = usualBot;
      for (const option of [...who.options].slice(1)) {
        option.hidden = option.disabled = isPiles && option.value !== usualBot;
        option.textContent = isPiles ? "A bot" : `Bot: ${option.value}`;
      }
      row.hidden = index >= Number(count.value);
      name.placeholder = `${who.value ? "Bot" : "Player"} ${index + 1}`;
    });
    game.element.hidden = warnings.hidden = isPiles;
    roundsField.hidden = !isPiles;
  }

  const onsubmit = telling(async (event) => {
    event.preventDefault();
    await saveAll();
    const { tables } = await post("tables", {
      ...game.read(),
      game: form.elements.game.value,
      seats: seats
        .slice(0, Number(count.value))
        .map(({ name, who }) => ({ name: name.value, bot: who.value })),
      pace: pace.value,
      firstTo: Number(rounds.value),
    });
    draw(tables);
    list.querySelector("a").focus();
  });

  const form = h(
    "form.panel.stack",
    { onsubmit, onchange },
    h("h2", "Set up a table"),
    tiles("Game", "game", [
      ["007", "007", "Take turns, with your cards"],
      ["james-bond", "James Bond", "A race to sort piles"],
    ]),
    warnings,
    h("div.pair", field("Players", count), field("Bots’ pace", pace), roundsField),
    h(
      "fieldset",
      h("legend", "Seats"),
      h(
        "div.seat-rows",
        seats.map((seat) => seat.row),
      ),
    ),
    game.element,
    h("div.buttons", h("button.primary", icon("play"), "Deal")),
  );

  function draw(tables) {
    const none = h(
      "div.empty-state",
      icon("pawn"),
      h("p", "No tables yet. Deal one, and each person gets a link of their own."),
    );
    render(
      list,
      tables.length ? [[...tables].reverse().map((table) => tablePanel(table, draw)), sharing()] : none,
    );
  }

  const element = h("div.page.two-columns", form, list);
  const look = following(async () => draw((await get("tables")).tables));
  setInterval(() => element.hidden || look(), LOOK_EVERY);
  onchange();

  function update() {
    game.update();
    render(warnings, leftOutNotice());
  }

  return { element, enter: look, update };
}

function sharing() {
  const { sharedAddress } = state.facts;
  const text = sharedAddress
    ? `Copied links reach ${sharedAddress}, over plain HTTP. Give each only to its player, on a network that you trust.`
    : [
        "Links work on this machine only. For friends on your network, start the workshop with ",
        h("code", "--share"),
        ".",
      ];
  return notice("info", text);
}

function tablePanel(table, draw) {
  const row = (label, name, link, note, number) => {
    const copy = async () => {
      const url = `${state.facts.sharedAddress ?? location.origin}/seat/${link}`;
      try {
        await navigator.clipboard.writeText(url);
        toast(`Copied the link for ${name}.`);
      } catch {
        await ask(`The link for ${name}`, h("p", h("code", url)), { Done: true });
      }
    };
    return h(
      "li",
      { style: seatColor(number) },
      h("span.avatar", { "aria-hidden": true }, number >= 0 ? [...name][0] : icon("eye")),
      h("span.who", h("b", name), " ", h("span.quiet.small", note)),
      link && [
        h("a.button", { href: `/seat/${link}`, target: "_blank", "aria-label": `${label}: ${name}` }, label),
        h("button", { onclick: copy, "aria-label": `Copy link for ${name}` }, icon("copy"), "Copy link"),
      ],
    );
  };
  const clear = telling(async () => {
    const warning = h(
      "p",
      table.isOver ? "Its record goes with it." : "The game is not over, and cannot be taken up again.",
    );
    if (await ask("Clear this table?", warning, { "Keep it": false, "Clear it": true })) {
      draw((await post("tables/clear", { id: table.id })).tables);
    }
  });
  return h(
    "section.panel.stack.table-panel",
    { "data-key": table.id },
    h(
      "div.panel-head",
      h("div", h("h2", table.title), h("p.quiet", table.status)),
      table.isOver &&
        h("a.button", { href: `/seat/${table.onlooker}/record`, download: true }, icon("download"), "Record"),
      iconButton("delete", "Clear this table", clear),
    ),
    h(
      "ul.links",
      table.seats.map((seat, number) =>
        row(
          "Sit here",
          seat.name,
          seat.link,
          seat.bot ? botNote(seat.name) : seat.isHere && "at the table",
          number,
        ),
      ),
      row("Watch", "Onlookers", table.onlooker, "see no secrets", NaN),
    ),
  );
}
