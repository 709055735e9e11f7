/** Made-up levels for training. They are all random, since the reader must not learn which levels exist. */
import { labelOf, numbersOn } from "../../src/calculator/rules/key.ts";
import { KEY_KINDS, KINDS } from "../../src/calculator/rules/key-kinds.ts";
import type { Goal, Level } from "../../src/calculator/rules/level.ts";
import type { Random } from "./random.ts";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const runOf = (random: Random, signs: string, length: number): string =>
  Array.from({ length }, () => random.pick(signs)).join("");

/** Ones and repeated digits are easily miscounted, so they come up more often. */
const digits = (random: Random, lengths: number[]): string =>
  runOf(random, "01123456789", random.pick(lengths)).replace(/(.)./g, (pair, first) =>
    random.chance(0.1) ? first + first : pair,
  );

function anyNumber(random: Random, lengths: number[]): number {
  const size = Number(digits(random, lengths));
  return size > 0 && size < 100_000 && random.chance(0.22) ? -size : size;
}

/** A word has few ways to be drawn, and a number many. */
const OFTEN = [KINDS.add, KINDS.subtract, KINDS.multiply, KINDS.divide, KINDS.append, KINDS.convert, KINDS.convert];

function anyLabel(random: Random, game: 1 | 2): string {
  const kind = random.pick(random.chance(0.4) ? OFTEN : KEY_KINDS.filter((kind) => kind.game <= game));
  const numbers = Array.from({ length: numbersOn(kind) }, () => {
    const text = digits(random, kind.number === "digit" ? [1] : [1, 1, 1, 1, 2, 2, 2, 3]);
    const plain = kind === KINDS.convert || /^0+$/.test(text) ? text : String(Number(text));
    return kind.number === "signed" && random.chance(0.2) ? `-${plain}` : plain;
  });
  return labelOf({ kind, numbers });
}

export function anyLevel(random: Random, game: 1 | 2, keys = random.whole(2, 5)): Level {
  const { whole, chance, pick } = random;
  const hasWords = game === 2 && chance(0.35);
  const count = game === 1 ? 1 : whole(1, 4);
  const lengths = [1, 2, 2, 3, 3, 4, 4, 5, 6].filter((length) => count * length <= 13);
  const goal = (): Goal => (hasWords ? runOf(random, LETTERS, Math.min(5, pick(lengths))) : anyNumber(random, lengths));
  const labels = Array.from({ length: keys }, (_, at) => (hasWords && at === 0 ? "ABC" : anyLabel(random, game)));
  const buttons = [...new Set(labels.filter((label) => hasWords || label !== "ABC"))];
  const entry = whole(2, 6);
  const portal = chance(0.15) ? { entry, exit: whole(1, entry - 1) } : undefined;
  const isDecimal = !portal && chance(0.07);
  return {
    level: whole(1, pick([99, 299, 999])),
    start: isDecimal
      ? Number(`${anyNumber(random, [1, 2])}.${digits(random, [0, 1])}${whole(1, 9)}`)
      : anyNumber(random, portal ? [1, 2, 3, 4, 5].filter((length) => length < entry) : [1, 1, 2, 2, 3, 3, 4, 5, 6]),
    goals: Array.from({ length: count }, goal),
    moves: whole(1, pick([9, 9, 30])),
    buttons: buttons.length > 0 ? buttons : ["+1"],
    stored: buttons.includes("Store") && chance(0.4) ? Math.abs(anyNumber(random, [1, 2, 3, 4, 5])) : undefined,
    portal,
  };
}
