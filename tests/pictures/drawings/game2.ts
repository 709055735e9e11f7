// Calculator 2. One real picture shows its look. Other screens' shapes, most keys' colours, long numbers,
// more than two goals and the portal are guesses.
import { gridFont } from "../type/grid-font.ts";
import { lettering } from "../type/lettering.ts";
import { ARIMO_BOLD, outlineFont } from "../type/outline-font.ts";
import { keysByCell, rect, triangle } from "./parts.ts";

const [BODY, SCREEN, INK, BAR, BLACK] = ["#4e505c", "#d6d6d6", "#36363a", "#868688", "#262626"];
const PAINT = {
  grey: [SCREEN, "#6f9fc6"],
  purple: ["#9a7be0", "#5c449c"],
  orange: ["#f88232", "#cf4c18"],
  store: ["#7a3a86", "#4c2157"],
  blue: ["#6690e0", "#45518f"],
  red: ["#c63732", "#962523"],
  teal: ["#4fa194", "#317770"],
  empty: ["#3a3a3a", BLACK],
};
const ROUNDED = outlineFont("fredoka", "600-normal");
const [THICK, THIN] = [gridFont(), gridFont({ rows: 9 })];

function keypad(level, { at, print, cells }) {
  // The real keys overlap on a narrow phone, as if their width followed the screen's height.
  const half = Math.min(166, at(0.0853));
  function key(cell, paint) {
    const [face, side] = PAINT[paint];
    if (cell % 3 === 2) {
      const top = at(cell === 5 ? 0.7605 : 0.889);
      const svg = rect(655, top, 314, at(0.1), 55, side) + rect(655, top, 314, at(0.087), 55, face);
      return { svg, middle: { x: 812, y: top + at(0.041) } };
    }
    const [x, top] = [cell % 3 ? 483 : 160, at(0.586 + 0.1447 * Math.floor(cell / 3))];
    const shape = (depth, fill) =>
      `<path d="M${x - half} ${top + 60}q0 -60 60 -60H${x + half - 60}q60 0 60 60V${top + at(0.058 + depth)}a${half} ${at(0.042)} 0 0 1 ${-2 * half} 0z" fill="${fill}"/>`;
    return { svg: shape(0.02, side) + shape(0, face), middle: { x, y: top + at(0.05) } };
  }
  const keys = keysByCell(level, cells);
  function levelKey(cell) {
    const { paint, text } = keys.get(cell) ?? { paint: "empty" };
    const { svg, middle } = key(cell, paint);
    if (!text) return svg;
    const placing = {
      ...middle,
      height: /^[A-Z<]/.test(text) ? 58 : 78,
      room: 1.64 * half,
      weight: 0.02,
      tracking: 0.04,
    };
    const shown = text.replace(/[A-Z][a-z]+/, (word) => word.toUpperCase());
    return svg + print(`cells.${cell}`, shown, { ...placing, fill: paint === "grey" ? INK : "#fff" });
  }
  const [hints, clear] = [key(0, "teal"), key(8, "red")];
  const arrows = [
    [0, -0.062, 84, 0.026],
    [0, 0.066, 84, 0.026],
    [-135, 0, 55, 0.046],
    [135, 0, 55, 0.046],
  ].map(
    ([x, y, wide, high]) =>
      `<ellipse cx="${812 + x}" cy="${at(0.64 + y)}" rx="${wide}" ry="${at(high)}" fill="${PAINT.empty[0]}"/>`,
  );
  return [
    `<ellipse cx="812" cy="${at(0.641)}" rx="188" ry="${at(0.094)}" fill="#585a66"/>`,
    ...arrows,
    ...[7, 6, 5, 4, 3, 1].map(levelKey),
    hints.svg + lettering("HINTS\n4", { ...hints.middle, height: 44, fill: "#fff", font: ROUNDED }),
    clear.svg + print("control", "CLEAR", { ...clear.middle, height: 52, fill: "#fff", room: 260, weight: 0.02 }),
  ];
}

/** Chips line up from the right, and shrink until all fit. */
function goalsBar(goals, { at, print, font }) {
  const widths = goals.map((goal) => Math.max(130, 50 + 40 * String(goal).length));
  const wanted = widths.reduce((sum, width) => sum + width + 22, -22);
  const scale = Math.min(1, 500 / wanted);
  let left = 866 - scale * wanted;
  const caption = left > 490 ? lettering("GOALS", { x: 412, y: at(0.168), height: 34, fill: SCREEN, font: THIN }) : "";
  const chips = goals.map((goal, index) => {
    const [x, width] = [left, scale * widths[index]];
    left += width + scale * 22;
    const placing = { x: x + width / 2, y: at(0.169), height: 50, room: width - 26 * scale, fill: BLACK };
    return (
      rect(x, at(0.144), width, at(0.047), 6, SCREEN) +
      print(`goals.${index}`, String(goal), { ...placing, font: font ?? THIN })
    );
  });
  return [rect(325, at(0.134), 569, at(0.066), 6, BAR), caption, ...chips];
}

function onScreen(level, options) {
  const { at, print, screen, shown, font } = options;
  if (screen === "blank") return [];
  const [y, top] = [at(0.3267), at(0.138)];
  const eyes = [166, 260].map((x) => rect(x, top + 28, 30, 30, 0, BLACK));
  const face = `<path d="M140 ${top}h182v${at(0.036)}h28v${at(0.024)}h-240v${-at(0.024)}h30z" fill="none" stroke="${BLACK}" stroke-width="9"/>`;
  const { entry, exit } = level.portal ?? {};
  return [
    ...goalsBar(level.goals, options),
    face,
    ...eyes,
    print("start", shown, { x: 897, y, align: 1, height: 182, room: 790, fill: INK, shadow: -3, font: font ?? THICK }),
    exit ? triangle(830 - (exit - 1) * 130, y - 142, INK) : "",
    entry ? triangle(830 - (entry - 1) * 130, y + 118, INK) : "",
  ];
}

export const GAME_2 = {
  body: BODY,
  cells: [1, 4, 7, 3, 6, 5],
  shapes: {
    "16:9 phone": { ratio: 16 / 9, calculator: [0, 0, 1, 1.6] },
    "19:9 phone": { ratio: 19 / 9, calculator: [0, 0, 1, 1.9] },
    "19.5:9 phone": { ratio: 19.5 / 9, calculator: [0, 0, 1, 1.948] },
    "21:9 phone": { ratio: 21 / 9, calculator: [0, 0, 1, 2.1] },
  },
  parts(level, options) {
    const { at, print } = options;
    const header = { y: at(0.0835), height: 38, fill: "#3b3d38", font: ROUNDED, room: 340 };
    return [
      `<path d="M28 ${at(0.05)}Q28 ${at(0.036)} 70 ${at(0.032)}Q500 ${at(0.002)} 930 ${at(0.032)}Q972 ${at(0.036)} 972 ${at(0.05)}V${at(0.495)}q0 ${at(0.025)} -50 ${at(0.025)}H800Q500 ${at(0.56)} 200 ${at(0.52)}H78q-50 0 -50 ${-at(0.025)}z" fill="${BLACK}"/>`,
      `<path d="M52 ${at(0.066)}Q52 ${at(0.054)} 80 ${at(0.052)}Q500 ${at(0.025)} 920 ${at(0.052)}Q946 ${at(0.054)} 946 ${at(0.066)}V${at(0.444)}q0 ${at(0.02)} -40 ${at(0.02)}H92q-40 0 -40 ${-at(0.02)}z" fill="#b2b5a6"/>`,
      print("level", `LEVEL: ${level.level ?? 1}`, { ...header, x: 96, align: 0 }),
      print("moves", `MOVES: ${level.moves}`, { ...header, x: 895, align: 1 }),
      rect(68, at(0.105), 862, at(0.3495), 30, "#3b3d38"),
      rect(79, at(0.1115), 841, at(0.1), 20, "#a2a0a2"),
      rect(79, at(0.12), 841, at(0.3287), 20, SCREEN),
      rect(404, at(0.49), 193, at(0.029), 28, "#aa7017") + rect(404, at(0.4814), 193, at(0.029), 28, "#debc3c"),
      lettering("MENU", { x: 500, y: at(0.496), height: 29, fill: "#fff", font: ARIMO_BOLD }),
      ...onScreen(level, options),
      ...keypad(level, options),
      rect(0, at(1.004), 1000, at(0.066), 0, "#fff"),
      lettering("Try 3 new puzzles", { x: 20, y: at(1.037), align: 0, height: 30, fill: "#1a0dab" }),
    ];
  },
};
