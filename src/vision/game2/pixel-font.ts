import { type Box, box, heightOf, widthOf } from "../geometry/shapes.ts";
import { blurred, mean, type Plane, profile, resampled, spansAbove } from "../pixels/plane.ts";
import { type Guess, NO_GUESS } from "../reading.ts";
import type { Print } from "../text/print.ts";

/** Each digit, then its rows of pixels. The display is set in a bold 5 × 7 font, and the goals in a thin 5 × 9 one. */
const SEEN = [
  "4 ...#. ..##. .#.#. #..#. ##### ...#. ...#.",
  "5 ##### #.... ####. ....# ....# #...# .###.",
  "1 ..# .## #.# ..# ..# ..# ..# ..# ..#",
  "4 ....# ...## ..#.# .#..# #...# ##### ....# ....# ....#",
  "9 .###. #...# #...# #...# .#### ....# ....# #...# .###.",
];

/** The digits as such fonts usually have them. */
const GUESSED = [
  "0 .###. #...# #...# #...# #...# #...# .###.",
  "0 .###. #...# #..## #.#.# ##..# #...# .###.",
  "1 .#. ##. .#. .#. .#. .#. ###",
  "2 .###. #...# ....# ...#. ..#.. .#... #####",
  "3 .###. #...# ....# ..##. ....# #...# .###.",
  "3 ##### ...#. ..#.. ...#. ....# #...# .###.",
  "5 ##### #.... #.... ####. ....# ....# ....# #...# .###.",
  "6 ..##. .#... #.... ####. #...# #...# .###.",
  "6 .###. #...# #.... #.... ####. #...# #...# #...# .###.",
  "7 ##### ....# ...#. ..#.. .#... .#... .#...",
  "8 .###. #...# #...# .###. #...# #...# .###.",
  "9 .###. #...# #...# .#### ....# ...#. .##..",
];

const SURE_LIKENESS = 0.85;

export function readPixelNumber({ ink, lines: [line], obscured }: Print): Guess {
  const signs = spansAbove(profile(ink, line, "columns"), 0.35).map(({ start, end }) =>
    signIn(ink, { ...line, left: line.left + start, right: line.left + end }),
  );
  const value = signs.map(({ text }) => text).join("");
  if (!/^-?\d{1,6}$/.test(value)) return NO_GUESS;
  const isSure = !obscured && signs.every(({ isSeen, likeness }) => isSeen && likeness > SURE_LIKENESS);
  const likeness = Math.min(...signs.map((sign) => sign.likeness));
  const alternatives = signs.flatMap(({ runnerUp }, at) =>
    isSure ? [] : value.slice(0, at) + runnerUp + value.slice(at + 1),
  );
  return { value, confidence: Math.max(0.01, isSure ? likeness : 0.45 * likeness), alternatives };
}

function signIn(ink: Plane, cell: Box): { text: string; runnerUp: string; likeness: number; isSeen: boolean } {
  const rows = spansAbove(profile(ink, cell, "rows"), 0.35, heightOf(cell))[0];
  if (rows.end - rows.start < 0.3 * heightOf(cell)) return { text: "-", runnerUp: "", likeness: 1, isSeen: false };
  const seen = normalised(ink, cell);
  const [best, ...others] = [...SEEN, ...GUESSED]
    .map((drawing) => {
      const [text, ...pixels] = drawing.split(" ");
      const [width, height] = [pixels[0].length, pixels.length];
      const values = Float32Array.from(pixels.join(""), (pixel) => (pixel === "#" ? 1 : 0));
      const known = normalised({ width, height, values }, box(0, 0, width, height));
      const misshapen = Math.max(0, Math.abs(width / height - widthOf(cell) / heightOf(cell)) - 0.12);
      const likeness = known.reduce((sum, value, at) => sum + value * seen[at], 0) - misshapen;
      return { text, likeness, isSeen: SEEN.includes(drawing) };
    })
    .sort((one, other) => other.likeness - one.likeness);
  return { ...best, runnerUp: others.find(({ text }) => text !== best.text)?.text ?? "" };
}

/** With a mean of 0 and a length of 1, so that a dot product is a correlation. */
function normalised(plane: Plane, area: Box): Float32Array {
  const { values } = blurred(resampled(plane, area, 10, 18), 0.7);
  const level = mean(values);
  const centred = values.map((value) => value - level);
  const length = Math.hypot(...centred);
  return centred.map((value) => value / length);
}
