// The coach and its storage without a browser. Readings are made up, and all else is the app's own code.

import { draftOf, textOf, withText } from "../../src/calculator/draft.ts";
import { NOTHING } from "../../src/calculator/rules/position.ts";
import { Budget } from "../../src/calculator/solver/budget.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { advise } from "../../src/coach/advice/advise.ts";
import { challengeOf } from "../../src/coach/advice/outlook.ts";
import { levelOf } from "../../src/coach/level/puzzle.ts";
import { chosenGoal, progressIn } from "../../src/coach/level/record.ts";
import { sightingOf } from "../../src/coach/level/sighting.ts";
import { follow } from "../../src/coach/tracking/follow.ts";
import { locate } from "../../src/coach/tracking/locate.ts";
import { matchSighting } from "../../src/coach/tracking/match.ts";
import { NOTHING_SEEN } from "../../src/coach/tracking/watch.ts";
import { addSighting, levelsLike, listedLike } from "../../src/storage/sightings.ts";
import { guideFor } from "../../src/ui/guide/guide.ts";
import { newDevice } from "./device.ts";

/** What the reader would make of a level as it is shown. `doubts` has the text of each field that it is unsure of. */
export function readingOf(shown, doubts = {}) {
  const draft = Object.entries(doubts).reduce((read, [field, text]) => withText(read, field, text), draftOf(shown));
  const fields = ["start", "goals", "moves", "portal", "stored", ...draft.cells.map((_, cell) => `cells.${cell}`)];
  const box = { left: 0, top: 0, right: 1, bottom: 1 };
  const evidenceOf = (field) => ({
    value: textOf(draft, field),
    confidence: field in doubts ? 0.2 : 1,
    alternatives: [],
    box,
  });
  return {
    kind: "level",
    game: 1,
    draft,
    evidence: Object.fromEntries(fields.map((field) => [field, evidenceOf(field)])),
  };
}

export function guideOf(record, hintsOnly = false) {
  const level = levelOf(record.puzzle);
  const solutions = solve(level);
  const solution = solutions.find(({ goal }) => String(goal) === chosenGoal(record));
  const advice = advise(challengeOf(level, solution, new Budget(), record.attempt), progressIn(record).path);
  // It has to come back from a worker.
  return guideFor(record, structuredClone({ level, solutions, solution, advice }), hintsOnly);
}

/** A guide in the form that `isSound` judges. */
export function adviceIn({ advice: { status, question, now }, solution, next }) {
  const says = { winnable: "press", lost: "clear" }[status] ?? status;
  const { display, memory, lock } = now.position;
  const facts = {
    lock: { lock },
    memory: { memory: memory === NOTHING ? undefined : String(memory) },
    display: { display: String(display) },
  };
  const assumes = question && [facts[question.about]];
  return { says, goal: String(solution.goal), label: next?.label, ...next?.move, assumes };
}

/** A phone with nothing stored. Each use of `record` reads it from storage, as after a reload. */
export function newPhone() {
  const tab = newDevice().openTab();
  const { levels } = tab;
  let time = 0;
  const phone = {
    tab,
    id: undefined,
    collections: [],
    watch: NOTHING_SEEN,
    get record() {
      return levels.load(phone.id);
    },
    get presses() {
      return progressIn(phone.record).path.presses.map(({ button }) => button);
    },
    guide: (hintsOnly) => guideOf(phone.record, hintsOnly),
    act(...actions) {
      phone.id = levels.change(phone, actions, ++time).id;
    },
    take(reading, picture) {
      const sighting = sightingOf(reading, picture);
      const listed = listedLike(levels, phone.collections, sighting.draft);
      const match = matchSighting(sighting, levelsLike(levels, sighting.draft), listed);
      phone.id = addSighting(levels, sighting, match, ++time).id;
    },
    read: (shown, doubts) => phone.take(readingOf(shown, doubts)),
    correct: (field, text) =>
      phone.act({ type: "corrected", puzzle: withText(phone.record.puzzle, field, text), settles: [field] }),
    /** Each open conflict, as `[field, the picture's value, the player's]`. */
    get conflicts() {
      const { puzzle, conflicts = {} } = phone.record;
      return Object.entries(conflicts).map(([field, own]) => [field, textOf(puzzle, field), own]);
    },
    /** Taps a press on the timeline, counted from 1. */
    tick: (number) => phone.act(...phone.guide().rows.find((row) => row.number === number).actions),
    /** False if no position fits. */
    typePosition(display, movesLeft) {
      const seen = locate(phone.record, { display, movesLeft });
      if (seen) phone.act(seen);
      return seen !== undefined;
    },
    /** The camera sees the same so many times. */
    film(reading, times) {
      for (let count = 0; count < times; count++) {
        const { watch, action, next } = follow(
          phone.watch,
          phone.id && { id: phone.id, record: phone.record },
          reading,
        );
        phone.watch = watch;
        if (action) phone.act(action);
        if (next) phone.take(next);
      }
    },
  };
  return phone;
}
