// Reaches every number from 1 with +7 x3 -11 Reverse Shift>, in the way that its argument names, and prints its time.
import { explore } from "../../dist/node/library.js";

const [LOWEST, HIGHEST] = [-99_999, 999_999];

function reverse(digits) {
  let result = 0;
  for (let rest = digits; rest > 0; rest = Math.floor(rest / 10)) result = result * 10 + (rest % 10);
  return result;
}

function shift(digits) {
  let unit = 1;
  while (unit * 10 <= digits) unit *= 10;
  return (digits % 10) * unit + Math.floor(digits / 10);
}

const SIDES = {
  calcsnap: () => explore({ start: 1, moves: 40, buttons: ["+7", "x3", "-11", "Reverse", "Shift>"] }).reachable,

  /** The obvious search: a Set of numbers, and digits moved as text. */
  set() {
    const onDigits = (change) => (number) => Math.sign(number) * Number(change(String(Math.abs(number))));
    const keys = [
      (number) => number + 7,
      (number) => number * 3,
      (number) => number - 11,
      onDigits((digits) => [...digits].reverse().join("")),
      onDigits((digits) => digits.slice(-1) + digits.slice(0, -1)),
    ];
    const seen = new Set([1]);
    // A Set's iterator also visits what is added on the way.
    for (const display of seen) {
      for (const key of keys) {
        const next = key(display);
        if (next >= LOWEST && next <= HIGHEST) seen.add(next);
      }
    }
    return seen.size;
  },

  /** What can be done by writing these five keys into the loop, and keeping no way to any number. */
  table() {
    const [seen, queue] = [new Uint8Array(HIGHEST - LOWEST + 1), new Int32Array(HIGHEST - LOWEST + 1)];
    let size = 0;
    function add(number) {
      if (number < LOWEST || number > HIGHEST || seen[number - LOWEST]) return;
      seen[number - LOWEST] = 1;
      queue[size++] = number;
    }
    add(1);
    for (let at = 0; at < size; at++) {
      const display = queue[at];
      const sign = display < 0 ? -1 : 1;
      add(display + 7);
      add(display * 3);
      add(display - 11);
      add(sign * reverse(sign * display));
      add(sign * shift(sign * display));
    }
    return size;
  },
};

const start = performance.now();
const answer = SIDES[process.argv[2]]();
console.log(JSON.stringify({ answer, time: performance.now() - start }));
