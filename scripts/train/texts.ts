// What the training pictures say. It is all random: the model must not learn which levels exist.
import { labelOf, numbersOn } from "../../src/calculator/rules/key.ts";
import { KEY_KINDS, KINDS } from "../../src/calculator/rules/key-kinds.ts";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LOOK_ALIKES = "BDGIOQSZ";

const run = (random, signs, length) => Array.from({ length }, () => random.pick(signs)).join("");
const digits = (random, lengths) => run(random, "0123456789", random.pick(lengths));
const whole = (random, lengths) => String(Number(digits(random, lengths)));

function number(random, lengths) {
  const text = whole(random, lengths);
  return text !== "0" && text.length < 6 && random.chance(0.25) ? `-${text}` : text;
}

// A word has few ways to be drawn, and a number many.
const OFTEN = [KINDS.add, KINDS.subtract, KINDS.multiply, KINDS.divide, KINDS.append, KINDS.convert, KINDS.convert];

function label(random, game) {
  const kind = random.pick(random.chance(0.4) ? OFTEN : KEY_KINDS.filter((kind) => kind.game <= game));
  const numbers = Array.from({ length: numbersOn(kind) }, () => {
    const text = digits(random, kind.number === "digit" ? [1] : [1, 1, 1, 1, 2, 2, 2, 3]);
    return kind.number === "signed" && random.chance(0.2) ? `-${text}` : text;
  });
  return labelOf({ kind, numbers });
}

export function anyLevel(random, game) {
  const word = () => run(random, LETTERS + LOOK_ALIKES.slice(4, 7), random.whole(1, 5));
  const goal = () => (game === 2 && random.chance(0.4) ? word() : number(random, [1, 2, 2, 3, 3, 4, 4, 5, 6]));
  const decimal = () => `${number(random, [1, 2])}.${digits(random, [1, 2])}`;
  const entry = random.whole(2, 6);
  return {
    level: random.whole(1, random.pick([99, 299, 999])),
    start: random.chance(0.1) ? decimal() : number(random, [1, 1, 2, 2, 3, 3, 4, 5, 6]),
    goals: Array.from({ length: game === 1 ? 1 : random.whole(2, 4) }, goal),
    moves: whole(random, [1, 1, 2]),
    buttons: Array.from({ length: game === 1 ? 5 : 4 }, () => label(random, game)),
    stored: random.chance(0.4) ? number(random, [1, 2, 3, 4, 5]) : undefined,
    portal: random.chance(0.2) ? { entry, exit: random.whole(1, entry - 1) } : undefined,
  };
}

export function anyDisplay(random) {
  if (random.chance(0.88)) return undefined;
  return random.pick(["WIN", "WIN", "ERROR", "ERROR", run(random, "ACEFHILMNOPRTUWY", random.whole(2, 6))]);
}

/** Text that is not the game's, or the model would see LEVEL in any banner. */
export function otherText(random) {
  const word = run(random, LETTERS.toLowerCase() + "aeiou".repeat(2), random.whole(2, 7));
  const cased = random.pick([word, word.toUpperCase(), word[0].toUpperCase() + word.slice(1)]);
  const count = digits(random, [1, 2, 3]);
  return random.pick([cased, `${cased} ${count}`, `${cased}: ${count}`, `${count}:${digits(random, [2])}`]);
}
