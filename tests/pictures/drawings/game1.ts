// Calculator: The Game, from plain shapes and free fonts.
import { lettering, widthOf } from "../type/lettering.ts";
import { ARIMO_BOLD } from "../type/outline-font.ts";
import { segmentFont } from "../type/segment-font.ts";
import { keysByCell, rect, triangle } from "./parts.ts";

const [BODY, SCREEN, INK] = ["#e4dccf", "#a5b7a2", "#3d3d3d"];
const PAINT = {
  grey: ["#46494c", "#191a1c"],
  purple: ["#8a7bd8", "#463a86"],
  orange: ["#ec6c15", "#b64901"],
  store: ["#5c215d", "#3c1849"],
  red: ["#c62e2d", "#952423"],
  green: ["#48ac2e", "#368322"],
  teal: ["#24a19d", "#1a7774"],
  yellow: ["#e2bc1d", "#aa7017"],
};
const SEGMENTS = segmentFont();

/** `old` is the layout with no STORE on the bezel, and `pressed` a cell whose key is down. */
function keypad(level, { at, print, old, screen, pressed, cells }) {
  function key(cell, paint, face) {
    const [x, y] = [(cell % 3) * 341, at(0.509 + Math.floor(cell / 3) * 0.168)];
    const sunk = !paint || cell === pressed ? at(0.02) : 0;
    if (!paint) return rect(x, y + sunk, 318, at(0.134), 22, "#b5afa4");
    const side = rect(x, y + at(0.02), 318, at(0.134), 26, PAINT[paint][1]);
    const middle = { x: x + 159, y: y + sunk + at(0.068), fill: BODY };
    return side + rect(x, y + sunk, 318, at(0.134), 22, PAINT[paint][0]) + face(middle);
  }
  const word = (text, height) => (middle) => lettering(text, { ...middle, height, font: ARIMO_BOLD, room: 280 });
  const control = (text) => (middle) => print("control", text, { ...middle, height: 70, font: ARIMO_BOLD });
  const gear = ({ x, y }) => `<circle cx="${x}" cy="${y}" r="48" fill="none" stroke="${BODY}" stroke-width="34"/>`;
  function label(cell, { paint, text }, middle) {
    const shown = old ? text.replace(/^([x/]) /, "$1") : text;
    const bar = paint === "store" ? rect(middle.x - 95, middle.y + at(0.04), 190, 13, 6, "#763277") : "";
    const tracking = old && shown.length > 3 ? -0.07 : 0;
    return bar + print(`cells.${cell}`, shown, { ...middle, height: 73, room: 262, tracking });
  }

  const keys = keysByCell(level, cells);
  return Array.from({ length: 9 }, (_, cell) => {
    if (screen === "dialogue") return cell === 4 ? key(cell, "green", word("...", 62)) : key(cell);
    if (keys.has(cell)) return key(cell, keys.get(cell).paint, (middle) => label(cell, keys.get(cell), middle));
    if (cell === 2) return screen === "won" ? key(cell, "green", control("OK")) : key(cell, "red", control("CLR"));
    if (screen === "won" || cell % 3 > 0 || (cell === 3 && old)) return key(cell);
    if (cell === 6) return key(cell, "yellow", gear);
    return cell === 0 ? key(cell, "teal", word("HINTS", 39)) : key(cell, "green", word("VIDEO HINT", 39));
  });
}

function onScreen(level, { at, print, old, screen, shown }) {
  function counter(field, x, caption, value) {
    const text = `${caption}${32 * widthOf(`${caption} ${value}`) > 240 ? "\n" : " "}${value}`;
    const placing = { x: x + 133, y: at(0.139), height: 32, fill: SCREEN, room: 244 };
    return rect(x, at(0.101), 266, at(0.076), 9, INK) + print(field, text, placing);
  }
  const y = at(0.272);
  const [height, pitch] = old ? [160, 130] : [168, 138];
  const cells = { x: old ? 928 : 918, y, height, align: 1, slant: 8, font: SEGMENTS };
  const ghosts = lettering("888888", { ...cells, fill: "#a0b29d" });
  const eyes = [140, 230].map((x) => `<circle cx="${x}" cy="${at(0.134)}" r="15" fill="${INK}"/>`);
  const face = `<rect x="90" y="${at(0.105)}" width="190" height="${at(0.068)}" rx="40" fill="none" stroke="${INK}" stroke-width="14"/>${eyes.join("")}`;
  if (screen === "blank") return [ghosts];
  if (screen === "dialogue") {
    return [ghosts, face, lettering("HELLO\nHERO", { ...cells, x: 600, y: y + 20, height: 75, fill: INK })];
  }

  // In the old layout the lit digits are larger than the ghosts, as long as they fit.
  const lit = old && shown.length < 6 ? { ...cells, x: 918, height: 181 } : cells;
  const { entry, exit } = level.portal ?? {};
  return [
    ghosts,
    face,
    counter("moves", 336, "MOVES:", level.moves),
    counter("goals.0", 652, "GOAL:", level.goals[0]),
    print("start", shown, { ...lit, fill: INK, room: 835, shadow: 6 }),
    exit ? triangle(868 - (exit - 1) * pitch, y - 132, INK) : "",
    entry ? triangle((old ? 838 : 860) - (entry - 1) * pitch, y + 110, INK) : "",
  ];
}

export const GAME_1 = {
  body: BODY,
  /** In the order in which the game fills them. */
  cells: [1, 4, 7, 5, 8],
  /** A screen's height to its width, and the calculator's left, top, width and height on it, in screen widths. */
  shapes: {
    "16:9 phone": { ratio: 16 / 9, calculator: [0.05, 0.05, 0.9, 1.49] },
    "19:9 phone": { ratio: 19 / 9, calculator: [0.05, 0.058, 0.9, 1.75] },
    "19.5:9 phone": { ratio: 19.5 / 9, calculator: [0.05, 0.06, 0.9, 1.8] },
    "21:9 phone": { ratio: 21 / 9, calculator: [0.05, 0.12, 0.9, 1.94] },
    "4:3 tablet": { ratio: 4 / 3, calculator: [0.114, 0.02, 0.772, 1.276] },
    "16:10 tablet": { ratio: 1.6, calculator: [0.06, 0.04, 0.88, 1.44] },
  },
  parts(level, options) {
    const { at, print, old } = options;
    const shop = lettering("STORE", { x: 499, y: at(0.439), height: 36, fill: BODY, font: ARIMO_BOLD });
    return [
      rect(0, 0, 1000, at(0.474), 50, "#373c40"),
      print("level", `LEVEL: ${level.level ?? 1}`, {
        x: 100,
        y: at(0.044),
        align: 0,
        height: 47,
        slant: 12,
        fill: "#e8e8e8",
        room: 440,
      }),
      rect(604, at(0.021), 282, at(0.045), 10, "#653933"),
      rect(56, at(0.081), 888, at(0.2), 45, "#8a9986"),
      rect(56, at(0.09), 888, at(0.32), 45, SCREEN),
      old ? "" : rect(393, at(0.418), 212, at(0.042), 10, PAINT.teal[0]) + shop,
      ...onScreen(level, options),
      ...keypad(level, options),
    ];
  },
};
