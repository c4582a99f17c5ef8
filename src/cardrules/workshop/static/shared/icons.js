// Line icons on a grid of 24. Those with capitals are the types of card.

const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  Action: "M13 2 5 14h6l-1 8 9-13h-6z",
  Ally: "M12 2.5 20 5.5v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6zM8.5 11.5l2.5 2.5 4.5-5",
  Gadget: `${circle(12, 12, 7)}${circle(12, 12, 2.5)}M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2`,
  Vehicle: `${circle(12, 12, 9.5)}${circle(12, 12, 2.5)}M12 14.5v7M9.5 11.5l-6.8-1M14.5 11.5l6.8-1`,
  Woman: `${circle(12, 8.5, 6)}M12 14.5V22M8.5 18.5h7`,
  Enemy: `${circle(12, 12, 7.5)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  Trap: "M12 3 2 20.5h20zM12 10v4.5M12 17.5v.1",
  Plot: `${circle(12, 12, 1)}M10.3 9 7 3.3A10 10 0 0 0 2 12h6.5M13.7 9 17 3.3a10 10 0 0 1 5 8.7h-6.5M10.3 15 7 20.7a10 10 0 0 0 10 0L13.7 15`,
  Villain: `M7.5 17.5a8.5 8.5 0 1 1 9 0v4h-9zM10.5 19v2.5M13.5 19v2.5${circle(8.7, 11.5, 1.7)}${circle(15.3, 11.5, 1.7)}`,
  Location: `M12 22S5 15 5 9.5a7 7 0 0 1 14 0C19 15 12 22 12 22z${circle(12, 9.5, 2.5)}`,
  Special: "m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
  pawn: `${circle(12, 5.5, 3.5)}M8 10h8l-2 1.5c0 3 1 5.5 3.5 7.5v3h-11v-3C9 17 10 14.5 10 11.5z`,
  unknown: `M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3M12 19v.1`,
  ok: "m5 12.5 4.5 4.5L19 7",
  error: `${circle(12, 12, 9)}M9 9l6 6M15 9l-6 6`,
  warning: "M12 3 2 20.5h20zM12 10v4.5M12 17.5v.1",
  info: `${circle(12, 12, 9)}M12 11v6M12 7.5v.1`,
  close: "M6 6l12 12M18 6 6 18",
  add: "M12 5v14M5 12h14",
  copy: "M9 9h11v12H9zM15 9V3H4v12h5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  redo: "m16 4 5 5-5 5M21 9H10a6 6 0 0 0 0 12h3",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM8 12h8M8 16h8",
  play: "M7 4v16l13-8z",
  write: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  balance: "M12 3v18M7 21h10M4 7h16M6 7l-3.5 8a4 4 0 0 0 7 0zM18 7l-3.5 8a4 4 0 0 0 7 0z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  picture: `M3 4h18v16H3zM3 17l5-5 4 4 3-3 6 6${circle(15.5, 8.5, 1.3)}`,
  folder: "M3 5h6l2 3h10v12H3z",
  left: "M20 12H4M10 6l-6 6 6 6",
  right: "M4 12h16M14 6l6 6-6 6",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${circle(12, 12, 2.5)}`,
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  book: "M12 6C10 4 6 4 3 4v14c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zv14",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name] ?? PATHS.unknown);
  svg.append(path);
  return svg;
}
