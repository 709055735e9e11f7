// Draws any level in the look of Calculator: The Game, from plain shapes and a free font.
import sharp from "sharp";
import { lettering, widthOf } from "./lettering.ts";
import { segmentText } from "./segment-font.ts";

/** A screen's height to its width, and the calculator's left, top, width and height on it, in screen widths. */
export const SHAPES = {
  "16:9 phone": { ratio: 16 / 9, calculator: [0.05, 0.05, 0.9, 1.49] },
  "19:9 phone": { ratio: 19 / 9, calculator: [0.05, 0.058, 0.9, 1.75] },
  "19.5:9 phone": { ratio: 19.5 / 9, calculator: [0.05, 0.06, 0.9, 1.8] },
  "21:9 phone": { ratio: 21 / 9, calculator: [0.05, 0.12, 0.9, 1.94] },
  "4:3 tablet": { ratio: 4 / 3, calculator: [0.114, 0.02, 0.772, 1.276] },
  "16:10 tablet": { ratio: 1.6, calculator: [0.06, 0.04, 0.88, 1.44] },
};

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

const rect = (x, y, width, height, radius, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

function paintOf(label) {
  if (label === "Store") return "store";
  if (/^\d+$/.test(label)) return "purple";
  return /^[-+x/]-?\d+$/.test(label) ? "grey" : "orange";
}

function printed(label, old) {
  const spaced = label
    .replace(/^([-+x/]|\[\+\])(-?\d)/, "$1 $2")
    .replace("=>", " => ")
    .replace("<S", "< S")
    .replace("t>", "t >");
  return old ? spaced.replace(/^([x/]) /, "$1") : spaced;
}

/**
 * `old` is the layout with no STORE on the bezel. `screen` is "level", "won", "dialogue" or "blank", `display` puts
 * other text on the display, and `pressed` is a cell whose key is down.
 */
function levelSvg(level, { shape = "16:9 phone", old = false, screen = "level", display, pressed, cells } = {}) {
  const { ratio, calculator } = SHAPES[shape];
  const [left, top, width, height] = calculator;
  const tall = (1000 * height) / width;
  const at = (share) => share * tall;

  function key(cell, paint, print) {
    const [x, y] = [(cell % 3) * 341, at(0.509 + Math.floor(cell / 3) * 0.168)];
    const sunk = !paint || cell === pressed ? at(0.02) : 0;
    if (!paint) return rect(x, y + sunk, 318, at(0.134), 22, "#b5afa4");
    const side = rect(x, y + at(0.02), 318, at(0.134), 26, PAINT[paint][1]);
    return side + rect(x, y + sunk, 318, at(0.134), 22, PAINT[paint][0]) + print(x + 159, y + sunk + at(0.068));
  }
  const word = (text, size) => (x, y) => lettering(text, x, y, size, BODY, { face: "bold", room: 280 });
  const label = (text) => (x, y) => {
    if (text.startsWith("x^"))
      return lettering("x", x - 20, y, 115, BODY) + lettering(text[2], x + 32, y - 28, 70, BODY);
    const shown = text === "Store" && level.stored !== undefined ? String(level.stored) : printed(text, old);
    const bar = text === "Store" ? rect(x - 95, y + at(0.04), 190, 13, 6, "#763277") : "";
    return bar + lettering(shown, x, y, 105, BODY, { room: 262, tracking: old && shown.length > 3 ? -0.05 : 0 });
  };
  const gear = (x, y) => `<circle cx="${x}" cy="${y}" r="48" fill="none" stroke="${BODY}" stroke-width="34"/>`;

  const taken = cells ?? [1, 4, 7, 5, 8].slice(0, level.buttons.length).sort();
  const keys = Array.from({ length: 9 }, (_, cell) => {
    if (screen === "dialogue") return cell === 4 ? key(cell, "green", word("...", 90)) : key(cell);
    if (taken.includes(cell))
      return key(cell, paintOf(level.buttons[taken.indexOf(cell)]), label(level.buttons[taken.indexOf(cell)]));
    if (cell === 2) return screen === "won" ? key(cell, "green", word("OK", 100)) : key(cell, "red", word("CLR", 100));
    if (screen === "won" || cell % 3 > 0 || (cell === 3 && old)) return key(cell);
    return cell === 6
      ? key(cell, "yellow", gear)
      : key(cell, cell === 0 ? "teal" : "green", word(cell === 0 ? "HINTS" : "VIDEO HINT", 56));
  });

  function counter(x, caption, value) {
    const text = `${caption} ${value}`;
    const lines = widthOf(text, 46) > 240 ? [caption, String(value)] : [text];
    const print = lines.map((line, index) =>
      lettering(line, x + 133, at(0.139) + (index - (lines.length - 1) / 2) * 49, 46, SCREEN),
    );
    return rect(x, at(0.101), 266, at(0.076), 9, INK) + print.join("");
  }
  const middle = at(0.272);
  const ghost = { right: old ? 912 : 900, middle, height: old ? 160 : 168, pitch: old ? 130 : 138, fill: "#a0b29d" };
  const shown = display ?? (screen === "won" ? "WIN" : String(level.start));
  const lit = old && shown.length < 6 ? { ...ghost, right: 897, height: 181, pitch: 151 } : ghost;
  const mark = (x, y) => `<path d="M${x - 44} ${y}h88l-44 24z" fill="${INK}"/>`;
  const digits = [
    segmentText(shown, { ...lit, right: lit.right + 6, middle: middle + 6, fill: "#0003" }),
    segmentText(shown, { ...lit, fill: INK }),
    level.portal
      ? mark(868 - (level.portal.exit - 1) * ghost.pitch, middle - 132) +
        mark(old ? 838 - (level.portal.entry - 1) * 130 : 860 - (level.portal.entry - 1) * 138, middle + 110)
      : "",
  ];
  const face = `<rect x="90" y="${at(0.105)}" width="190" height="${at(0.068)}" rx="40" fill="none" stroke="${INK}" stroke-width="14"/>${[140, 230].map((x) => `<circle cx="${x}" cy="${at(0.134)}" r="15" fill="${INK}"/>`).join("")}`;
  const contents = {
    blank: [],
    dialogue: [
      face,
      ...["HELLO", "HERO"].map((line, row) =>
        segmentText(line, { right: 600, middle: at(0.25) + row * 105, height: 75, pitch: 62, fill: INK }),
      ),
    ],
  }[screen] ?? [face, counter(336, "MOVES:", level.moves), counter(652, "GOAL:", level.goals[0]), ...digits];

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 ${ratio}" width="1000" height="${1000 * ratio}">
${rect(0, 0, 1, ratio, 0, BODY)}<g transform="translate(${left} ${top}) scale(${width / 1000})">
${rect(0, 0, 1000, at(0.474), 50, "#373c40")}${lettering(`LEVEL: ${level.level ?? 1}`, 285, at(0.044), 68, "#e8e8e8", { face: "italic" })}
${rect(604, at(0.021), 282, at(0.045), 10, "#653933")}
${rect(56, at(0.081), 888, at(0.2), 45, "#8a9986")}${rect(56, at(0.09), 888, at(0.32), 45, SCREEN)}
${old ? "" : rect(393, at(0.418), 212, at(0.042), 10, PAINT.teal[0]) + word("STORE", 52)(499, at(0.439))}
${segmentText("888888", ghost)}${contents.join("")}${keys.join("")}</g></svg>`;
}

/** A PNG, `width` pixels wide. */
export function draw(level, { width = 750, ...look } = {}) {
  return sharp(Buffer.from(levelSvg(level, look)), { density: (72 * width) / 1000 })
    .png({ compressionLevel: 2 })
    .toBuffer();
}
