// Random runs of all that a player can do, against a game that the reference's rules play.
import { expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { draftOf, keyCells } from "../../src/calculator/draft.ts";
import { NOTHING } from "../../src/calculator/rules/position.ts";
import { merge } from "../../src/coach/level/merge.ts";
import { identityOf } from "../../src/coach/level/puzzle.ts";
import { progressIn } from "../../src/coach/level/record.ts";
import { addLevels } from "../../src/storage/add-levels.ts";
import { isSound, shownIn, stepsFrom } from "../support/games.ts";
import { LEVEL_141, LEVEL_184, LEVEL_199, SEED } from "../support/levels.ts";
import { adviceIn, newPhone } from "../support/phone.ts";
import { displayFor, shortest, startOf } from "../support/reference.ts";
import { realLevels } from "../support/shared.ts";

const STORE = { start: 9, goals: [399], moves: 4, buttons: ["/3", "Store", "39=>93"] };
const LEVELS = [LEVEL_141, LEVEL_184, LEVEL_199, STORE];

/** One run. `onRecord` gets the level's record after each step. */
function run(level, random, steps, onRecord = () => {}) {
  const phone = newPhone();
  const rules = { level, storeIsFree: shortest(level).some((answer) => answer.rules.storeIsFree) };
  const start = { state: startOf(level), left: level.moves, made: [] };
  const identity = identityOf(draftOf(level));
  const log = [];
  let [game, backup, ticked] = [start, [], new Set()];
  phone.read(level);
  const otherTab = { id: phone.id, record: phone.record };
  const isAsGiven = () => identityOf(phone.record.puzzle) === identity;
  const noteTicks = () => ticked.add(String(phone.presses));

  function expectTrueAdvice() {
    const where = `${JSON.stringify(level)} after ${log.join(", ")}`;
    expect(isAsGiven(), where).toBe(true);
    const { from, presses } = progressIn(phone.record).path;
    const shown = String(presses.map(({ button }) => button));
    expect(presses.length === 0 || ticked.has(shown) || (!from && shown === String(game.made)), where).toBe(true);

    const { display, memory = NOTHING, raise, lock = 0 } = game.state;
    for (let { question } = phone.guide().advice; question; { question } = phone.guide().advice) {
      const truth = Number({ display, memory, raise, lock }[question.about]);
      const answer = [truth, undefined]
        .map((value) => question.replies.find((one) => one.value === value))
        .find(Boolean);
      phone.act({ type: "questionAnswered", from: answer.from });
    }
    const advice = adviceIn(phone.guide());
    expect(isSound(advice, { ...rules, ...game, goalsLeft: level.goals }), `${where}: ${JSON.stringify(advice)}`).toBe(
      true,
    );
  }

  const commands = {
    press() {
      const goals = level.goals.map(displayFor);
      const possible =
        game.left > 1 ? stepsFrom(rules, game).filter(({ state }) => !goals.includes(state.display)) : [];
      const step = possible.length > 0 && random.pick(possible);
      if (step) game = { ...step, made: [...game.made, step.move.button] };
    },
    clear() {
      game = start;
    },
    picture() {
      const shown = shownIn(level, game);
      phone.read(random.chance(0.3) ? { ...shown, stored: undefined } : shown);
      // The picture is true, so the player takes its side.
      for (const [field, read] of phone.conflicts) phone.correct(field, read);
      expectTrueAdvice();
    },
    position() {
      if (!isAsGiven()) return;
      expect(phone.typePosition(Number(game.state.display), game.left)).toBe(true);
      expectTrueAdvice();
    },
    tick() {
      const rows = isAsGiven() ? phone.guide().rows : [];
      if (rows.length > 0) phone.act(...random.pick(rows).actions);
      noteTicks();
    },
    correction() {
      const cell = `cells.${random.pick(keyCells(phone.record.puzzle))}`;
      const [field, text] = random.pick([
        ["start", "77"],
        ["moves", String(level.moves + 2)],
        [cell, "+71"],
        ["cells.2", "x1"],
      ]);
      phone.correct(field, text);
    },
    undo: () => phone.act({ type: "undone" }),
    otherTab() {
      const { attempt } = phone.record;
      // It still holds the record as it was at first.
      phone.tab.levels.change(otherTab, [{ type: "opened" }], 0);
      expect(phone.record.attempt).toEqual(attempt);
    },
    backUp() {
      backup = phone.tab.levels.all();
    },
    restore() {
      const before = phone.record.attempt.progress;
      addLevels(phone.tab, backup);
      for (const [goal, { won }] of Object.entries(before))
        if (won) expect(progressIn(phone.record, goal).won).toBeDefined();
    },
  };
  const names = [...Object.keys(commands), "press", "press", "press", "picture", "position"];
  for (let step = 0; step < steps; step++) {
    const name = random.pick(names);
    const before = identityOf(phone.record.puzzle);
    log.push(name);
    commands[name]();
    // The player takes back a correction that a picture contradicts.
    if (!["correction", "undo", "picture"].includes(name))
      expect(identityOf(phone.record.puzzle), log.join()).toBe(before);
    if (isAsGiven()) onRecord(phone.record);
  }
}

it("advice is true of the game, no press is made up, and only a correction changes a puzzle", () => {
  const random = seeded(SEED);
  const levels = [...LEVELS.flatMap((level) => new Array(25).fill(level)), ...realLevels()];
  for (const level of levels) run(level, random, 25);
});

it.each(LEVELS)("merge is commutative, associative and idempotent, for the level from $start", (level) => {
  const [random, records] = [seeded(SEED), []];
  for (let runs = 0; runs < 10; runs++) run(level, random, 20, (record) => records.push(record));
  expect(new Set(records).size).toBeGreaterThan(30);
  for (let count = 0; count < 500; count++) {
    const [one, other, third] = [1, 2, 3].map(() => random.pick(records));
    expect(merge(one, other)).toEqual(merge(other, one));
    expect(merge(merge(one, other), third)).toEqual(merge(one, merge(other, third)));
    expect(merge(one, one)).toEqual(one);
  }
});
