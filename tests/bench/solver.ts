// The solvers against plain references, in one process. Each pair must first give the same answers.
import { deepStrictEqual } from "node:assert";
import { Exploration } from "../../src/calculator/explorer/exploration.ts";
import { checkLevel } from "../../src/calculator/notation/check-level.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { Solver } from "../../src/twenty-four/solver.ts";
import { EVERY_NUMBER } from "../support/levels.ts";
import { reach, shortest } from "../support/reference.ts";
import { hasShared, sharedJson } from "../support/shared.ts";
import { canMake, handsUpTo } from "../twenty-four/brute-force.ts";
import { describeMachine, heading, median, megabytes, ms, report } from "./report.ts";

function timed(work, rounds) {
  const runs = Array.from({ length: rounds }, () => {
    gc();
    const start = performance.now();
    return { answer: work(), time: performance.now() - start };
  });
  return { answer: runs[0].answer, time: median(runs.map(({ time }) => time)) };
}

function compare(name, ours, theirs, least) {
  deepStrictEqual(ours.answer, theirs.answer);
  const ratio = theirs.time / ours.time;
  report(
    name,
    `${ms(ours.time)} against ${ms(theirs.time)}: ${ratio.toFixed(1)}×`,
    least && `${least}×`,
    ratio >= least,
  );
}

/** What a result takes, with whatever garbage its making has left. */
function memoryOf(work) {
  const used = ({ heapUsed, arrayBuffers } = process.memoryUsage()) => heapUsed + arrayBuffers;
  // Buffers are freed a collection late.
  gc();
  gc();
  const before = used();
  return { result: work(), bytes: used() - before };
}

/** Strings and a Set with only this level's five keys written in: a harder rival than the general reference. */
function reachOfFiveKeys() {
  const onDigits = (change) => (number) => Math.sign(number) * Number(change(String(Math.abs(number))));
  const keys = [
    (number) => number + 7,
    (number) => number * 3,
    (number) => number - 11,
    onDigits((digits) => [...digits].reverse().join("")),
    onDigits((digits) => digits.slice(-1) + digits.slice(0, -1)),
  ];
  const seen = new Set(["1"]);
  // A Set's iterator also visits what is added on the way.
  for (const display of seen) {
    for (const key of keys) {
      const next = String(key(Number(display)));
      if (next.length <= 6) seen.add(next);
    }
  }
  return seen.size;
}

describeMachine();

heading("Start 1, keys +7 x3 -11 Reverse Shift>, until every number is reached");
const { result, bytes } = memoryOf(() => new Exploration(EVERY_NUMBER));
report("Numbers", result.reach.reachable.toLocaleString("en"));
report("Search memory", megabytes(bytes), "64 MB", bytes <= 64e6);
const exhausted = timed(() => new Exploration(EVERY_NUMBER).reach.reachable, 7);
compare(
  "Against the reference",
  exhausted,
  timed(() => reach(EVERY_NUMBER, {}).size, 1),
  10,
);
compare("Against a Set search of these keys alone", exhausted, timed(reachOfFiveKeys, 3), 10);

heading("A level with Store, [+] and Lock that never ends");
const endless = { start: 1, goals: [], moves: 99, buttons: ["Store", "[+]1", "Lock", "+7", "x3", "Reverse"] };
const givingUp = timed(() => new Exploration(endless).search.table.bytes, 3);
report("Giving up", `${ms(givingUp.time)}, with a table of ${megabytes(givingUp.answer)}`);

if (hasShared) {
  const levels = ["calculator1", "calculator2"].flatMap((name) => sharedJson(`levels/${name}.json`)).map(checkLevel);
  const allWith = (solver) => timed(() => levels.map((level) => solver(level).map(({ moves }) => moves)), 31);
  heading(`All ${levels.length} real levels`);
  compare("Against the reference", allWith(solve), allWith(shortest), 5);
} else heading("Skipped the real levels: ../shared is missing.");

const hands = handsUpTo(13);
function decideAll() {
  const solver = new Solver();
  return hands.map((hand) => solver.isSolvable(hand));
}
heading(`The 24 game: deciding all ${hands.length.toLocaleString("en")} hands from 1 to 13`);
compare(
  "Against every order, operator and bracketing",
  timed(decideAll, 9),
  timed(() => hands.map((hand) => canMake(hand)), 3),
  10,
);
