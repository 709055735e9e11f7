// The solvers against plain rivals. Each pair must first give the same answers.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { Exploration } from "../../src/calculator/explorer/exploration.ts";
import { checkLevel } from "../../src/calculator/notation/check-level.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { Solver } from "../../src/twenty-four/solver.ts";
import { calcsnap } from "../support/cli.ts";
import { EVERY_NUMBER } from "../support/levels.ts";
import { hasShared, realLevels } from "../support/shared.ts";
import { canMake, handsUpTo } from "../twenty-four/brute-force.ts";
import { atLeast, atMost, describeMachine, heading, median, megabytes, ms, report } from "./report.ts";

function timed(work, rounds) {
  const runs = Array.from({ length: rounds }, () => {
    gc();
    const start = performance.now();
    return { answer: work(), time: performance.now() - start };
  });
  return { answer: runs[0].answer, time: median(runs.map(({ time }) => time)) };
}

function compare(name, ours, theirs, floor, goal) {
  deepStrictEqual(ours.answer, theirs.answer);
  const ratio = theirs.time / ours.time;
  report(name, `${ms(ours.time)} against ${ms(theirs.time)}: ${ratio.toFixed(1)}×`, atLeast(ratio, floor, goal));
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

/** Each side in a process of its own, so that neither runs on code that is warm. They take turns. */
function inFreshProcesses(...sides) {
  const rounds = Array.from({ length: 7 }, () =>
    sides.map((side) => JSON.parse(execFileSync(process.execPath, ["tests/bench/exhaust.js", side]))),
  );
  return sides.map((_, at) => ({ answer: rounds[0][at].answer, time: median(rounds.map((round) => round[at].time)) }));
}

const negatives = Array.from({ length: 16 }, (_, at) => -1 - at);
const eight = (name) => Array.from({ length: 8 }, (_, at) => name + (at + 1));
const HARD = {
  "Five keys, with --all": [{ ...EVERY_NUMBER, goals: [987_653], moves: 99 }, "--all"],
  "16 keys with places, 16 goals": [
    { start: 1, goals: negatives, moves: 99, buttons: [...eight("Insert"), ...eight("Digit+")] },
  ],
  "The same in 94 moves, with a portal": [
    {
      start: 1,
      goals: negatives,
      moves: 94,
      buttons: [...eight("Insert"), ...eight("Digit+")],
      portal: { entry: 6, exit: 1 },
    },
  ],
  "16 keys that convert and sort": [
    {
      start: 1,
      goals: negatives,
      moves: 94,
      buttons: ["+7", "x3", "Sort>", "Sort<", "Shift", "Round", "Delete", "Inv10", ...eight("1=>")],
    },
    "--all",
  ],
  "Store, [+] and Lock, 16 goals": [
    { start: 1, goals: negatives, moves: 94, buttons: ["Store", "[+]1", "Lock", ...eight("Insert")] },
    "--all",
  ],
  "Lock with places": [{ start: 1, goals: negatives, moves: 94, buttons: ["Lock", ...eight("Digit+"), "Insert1"] }],
  "100,000 long solutions": [
    { start: 0, goals: [90], moves: 99, buttons: ["+1", "-1", "x1", "+0", "Digit+0"] },
    "--all",
    "--limit",
    "100000",
  ],
};

describeMachine();

heading("Start 1, keys +7 x3 -11 Reverse Shift>, until every number is reached");
const { result, bytes } = memoryOf(() => new Exploration(EVERY_NUMBER));
report("Numbers", result.reach.reachable.toLocaleString("en"));
report("Search memory", megabytes(bytes), atMost(bytes / 1e6, 48, 64));
const [ours, rival, flat] = inFreshProcesses("calcsnap", "set", "table");
compare("Against a search with a Set of numbers", ours, rival, 8, 10);
compare("Against a flat table for these keys alone", ours, flat, 0.2);

heading("The hardest inputs that are allowed, on the command line, in searches with a Set");
for (const [name, [level, ...flags]] of Object.entries(HARD)) {
  const { time } = timed(() => calcsnap(["solve", "-", ...flags], { input: JSON.stringify(level) }), 1);
  report(name, `${ms(time)}: ${(time / rival.time).toFixed(1)}`, atMost(time / rival.time, 5));
}

if (hasShared) {
  const levels = realLevels().map(checkLevel);
  heading(`All ${levels.length} real levels`);
  report("Warm", ms(timed(() => levels.map((level) => solve(level)), 31).time));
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
  11,
  10,
);
