import { blurred, type Plane, quantile } from "../pixels/plane.ts";
import { type Print, stripOf } from "./print.ts";
import { BASELINE, CAP_COLUMNS, CAP_ROWS, FRINGE, ROWS, rowsOf, STROKE, stampOf } from "./stamps.ts";

/** How the print may differ from the font: by blur, and in width and place, since the view's proportions are only estimated. */
export interface Look {
  blur: number;
  stretch: number;
  /** How much lower than its ink's box suggests the text stands, in a capital's heights. */
  drop: number;
  /** How much further than blur explains the ink's box reaches past the text, in the same unit. */
  margin: number;
}

/** A text laid over the print. */
export interface Setting {
  text: string;
  /** The left column of each sign's stamp. */
  columns: number[];
  /** The stamps put together, scaled to a length of 1. */
  image: Float32Array;
  /** The share of the ink that it leaves unexplained. */
  misfit: number;
  sheet: Sheet;
}

/** Every print is blurred by this much more, so that a sharp one is not held to the exact column. */
const SOFTENING = 0.045;
const DIGITS = "0123456789¹";
/** How many other digits are tried in each digit's place. */
const VARIANTS = 4;
const NOWHERE = Number.NEGATIVE_INFINITY;

/** How many columns closer or further apart than in the font the sign at `slot` may be from the one before it. */
function slackBefore(pattern: string, slot: number): [closer: number, further: number] {
  const pair = pattern.slice(slot - 1, slot + 1);
  if (pair[0] === ":") return [-3, 11];
  // Captions keep the font's spacing. Keys are set tightly in one layout, and have spaces in the other.
  if (pattern.includes(":")) return pair === "##" ? [2, 2] : [1, 1];
  return /^(##|[a-z]{2})$/i.test(pair) ? [4, 2] : [5, 12];
}

export function dot(one: Float32Array, other: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += one[at] * other[at];
  return sum;
}

/** A print on the stamps' grid, on which texts can be set. */
export class Sheet {
  private readonly strip: Plane;
  private readonly energy: number;
  private readonly gains = new Map<string, Float32Array>();

  /** `top` and `bottom` say how high and low the ink reaches, in a capital's heights above the baseline. */
  constructor(
    print: Print,
    [top, bottom]: [number, number],
    private readonly look: Look,
  ) {
    // Blur widens a thin stroke, so the ink's box is larger than the letters are.
    const ownBlur = Math.sqrt(look.blur ** 2 - SOFTENING ** 2);
    const spread = Math.max(0, Math.hypot(1.1 * ownBlur, STROKE / 2) - STROKE / 2 - 0.015) + look.margin;
    const strip = stripOf(print, {
      height: ROWS,
      top: BASELINE - (top + spread + look.drop) * CAP_ROWS,
      bottom: BASELINE - (bottom - spread + look.drop) * CAP_ROWS,
      stretch: (look.stretch * CAP_COLUMNS) / CAP_ROWS,
      padding: 3 * FRINGE,
    });
    this.strip = blurred(strip, SOFTENING * CAP_COLUMNS, SOFTENING * CAP_ROWS);
    const { values } = this.strip;
    const scale = 1.1 / quantile(values, 0.99);
    for (let at = 0; at < values.length; at++) values[at] *= scale;
    this.energy = dot(values, values);
  }

  /** Picks the digits and the columns that explain the most ink, by dynamic programming from left to right. */
  set(pattern: string): Setting | undefined {
    const { width } = this.strip;
    const room = (width - 6 * FRINGE) / CAP_COLUMNS / pattern.length;
    if (room < 0.45 || room > 1.6) return undefined;

    // For each slot and each column at which its sign's advance ends: the best gain so far, and how it was reached.
    const { gain, signAt, columnAt, beforeAt } = tablesFor(pattern.length * width);
    // The columns at which the signs so far can end. The first sign stands where the ink begins.
    let [firstEnd, lastEnd] = [0, 7 * FRINGE];
    for (let slot = 0, row = 0; slot < pattern.length; slot++, row += width) {
      const [closer, further] = slot > 0 ? slackBefore(pattern, slot) : [0, 0];
      const [first, last] = [Math.max(0, firstEnd - closer), Math.min(width - 1, lastEnd + further)];
      [firstEnd, lastEnd] = [width, -1];
      const choices = [...(pattern[slot] === "#" ? DIGITS : pattern[slot].replace("1", "1¹"))].map((sign) => ({
        code: sign.charCodeAt(0),
        gains: this.gainsOf(sign, first, last),
        advance: stampOf(sign, this.look.blur).width - 2 * FRINGE,
      }));
      for (let column = first; column <= last; column++) {
        const before =
          slot > 0
            ? peakOf(
                gain,
                row - width + Math.max(0, column - further),
                row - width + Math.min(width - 1, column + closer),
              )
            : -1;
        const soFar = slot > 0 ? gain[before] : 0;
        for (const { code, gains, advance } of choices) {
          const end = column + advance;
          if (column >= gains.length || soFar + gains[column] <= gain[row + end]) continue;
          gain[row + end] = soFar + gains[column];
          signAt[row + end] = code;
          columnAt[row + end] = column;
          beforeAt[row + end] = before;
          if (end < firstEnd) firstEnd = end;
          if (end > lastEnd) lastEnd = end;
        }
      }
      if (lastEnd < 0) return undefined;
    }
    // A text that leaves the end of the print bare is not worth composing.
    if (lastEnd < width - 1.6 * CAP_COLUMNS) return undefined;

    let text = "";
    const columns: number[] = [];
    for (let at = peakOf(gain, (pattern.length - 1) * width, pattern.length * width - 1); at >= 0; at = beforeAt[at]) {
      text = String.fromCharCode(signAt[at]) + text;
      columns.unshift(columnAt[at]);
    }
    return this.compose(text, columns);
  }

  /** The likeliest settings that differ in one digit. */
  variantsOf({ text, columns }: Setting): Setting[] {
    return [...text].flatMap((sign, slot) => {
      const [first, last] = [columns[slot] - 2, columns[slot] + 2];
      return [...(DIGITS.includes(sign) ? DIGITS.replace(sign, "") : "")]
        .map((digit) => {
          const gains = this.gainsOf(digit, first, last);
          const column = peakOf(gains, first, last);
          return { digit, column, gain: gains[column] ?? NOWHERE };
        })
        .sort((one, other) => other.gain - one.gain)
        .slice(0, VARIANTS)
        .map(({ digit, column }) =>
          this.compose(
            text.slice(0, slot) + digit + text.slice(slot + 1),
            columns.map((known, at) => (at === slot ? column : known)),
          ),
        );
    });
  }

  /** How much squared error a sign takes away at each column. Only those from `first` to `last` are worked out. */
  private gainsOf(sign: string, first: number, last: number): Float32Array {
    const { width, values } = this.strip;
    const { width: across, values: stamp } = stampOf(sign, this.look.blur);
    const gains = this.gains.get(sign) ?? new Float32Array(Math.max(0, width - across + 1)).fill(Number.NaN);
    this.gains.set(sign, gains);
    const [top, bottom] = rowsOf(sign);
    const energy = dot(stamp, stamp);
    for (let column = Math.max(0, first); column <= last && column < gains.length; column++) {
      if (!Number.isNaN(gains[column])) continue;
      let overlap = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = y * across, end = at + across, under = y * width + column; at < end; )
          overlap += stamp[at++] * values[under++];
      }
      gains[column] = 2 * overlap - energy;
    }
    return gains;
  }

  private compose(text: string, columns: number[]): Setting {
    const { width, values } = this.strip;
    const image = new Float32Array(values.length);
    columns.forEach((column, slot) => {
      const stamp = stampOf(text[slot], this.look.blur);
      for (let y = 0; y < ROWS; y++) {
        for (let x = 0; x < stamp.width; x++) image[y * width + column + x] += stamp.values[y * stamp.width + x];
      }
    });
    const length = Math.sqrt(dot(image, image));
    for (let at = 0; at < image.length; at++) image[at] /= length;
    return { text, columns, image, misfit: 1 - dot(image, values) ** 2 / this.energy, sheet: this };
  }
}

interface Tables {
  gain: Float32Array;
  signAt: Int32Array;
  columnAt: Int32Array;
  beforeAt: Int32Array;
}

let tables: Tables | undefined;

/** Allocating these for every pattern cost more than filling them. */
function tablesFor(size: number): Tables {
  if (!tables || tables.gain.length < size) {
    const [signAt, columnAt, beforeAt] = [0, 1, 2].map(() => new Int32Array(size));
    tables = { gain: new Float32Array(size), signAt, columnAt, beforeAt };
  }
  tables.gain.fill(NOWHERE, 0, size);
  return tables;
}

/** The index of the highest value from `first` to `last`. */
function peakOf(values: Float32Array, first: number, last: number): number {
  let peak = Math.max(0, first);
  for (let at = peak + 1; at <= last && at < values.length; at++) if (values[at] > values[peak]) peak = at;
  return peak;
}
