import fc from "fast-check";
import { expect, it } from "vitest";
import { draftOf } from "../../src/calculator/draft.ts";
import { play } from "../../src/calculator/play.ts";
import { Calculator } from "../../src/calculator/rules/calculator.ts";
import { allSolutions } from "../../src/calculator/solver/all-solutions.ts";
import { byIdea } from "../../src/calculator/solver/ideas.ts";
import { rulesOf, solve } from "../../src/calculator/solver/solve.ts";
import { pressOf } from "../../src/coach/level/attempt.ts";
import { newRecord } from "../../src/coach/level/record.ts";
import { reduce } from "../../src/coach/level/reduce.ts";
import { cardFor } from "../../src/ui/float/card.ts";
import { describePick } from "../../src/ui/guide/press-words.ts";
import { anyLevel, LEVEL_184, LEVEL_199, SEED } from "../support/levels.ts";
import { guideOf, newPhone } from "../support/phone.ts";
import { replay } from "../support/reference.ts";

const after = (record, actions) => actions.reduce((next, action) => reduce(next, action, 1), record);

it("after any presses, following the guide wins, and hints tell a press only when that is asked for", () => {
  const picks = fc.array(fc.nat(), { maxLength: 3 });
  fc.assert(
    fc.property(anyLevel, picks, picks, fc.boolean(), (base, toGoal, strays, hintsOnly) => {
      const { moves } = new Calculator(base, { storeIsFree: false, disputed: true });
      fc.pre(moves.length > 0);
      const movesFor = (indexes) => indexes.map((index) => moves[index % moves.length]);
      const goal = play(base, undefined, movesFor(toGoal)).position.display;
      let record = newRecord(draftOf({ ...base, goals: [goal] }), 0);
      const { level, solution } = guideOf(record);
      fc.pre(solution.status === "solved");
      const made = play({ ...level, storeIsFree: solution.storeIsFree }, goal, movesFor(strays)).turns;
      record = after(record, [{ type: "pressed", presses: made.map(({ move }) => pressOf(level, move)), after: 0 }]);

      let [guide, asked] = [guideOf(record, hintsOnly), 0];
      while (guide.forward.length > 0) {
        if (hintsOnly)
          expect(guide.rows.filter(({ state, turn }) => turn && state !== "made").length).toBeLessThanOrEqual(asked);
        // The marks are the list over again, so they are as true as it is, and as secret.
        const marked = guide.keys.flatMap(({ marks }, button) =>
          marks.filter(({ text }) => /^\d+$/.test(text)).map(({ text }) => `${text} ${button}`),
        );
        const listed = guide.rows.flatMap(({ state, number, turn, button = turn?.move.button }) =>
          state === "made" || button === undefined ? [] : `${number} ${button}`,
        );
        expect(marked.sort()).toEqual(listed.sort());
        asked += Number(guide.climb?.next?.kind === "press");
        record = after(record, guide.forward);
        guide = guideOf(record, hintsOnly);
      }
      expect(guide.advice.status).toBe("won");
      const steps = guide.advice.now.turns.map(({ move, shows }) => ({
        button: level.buttons[move.button],
        place: move.place || undefined,
        hold: move.hold || undefined,
        display: Number(shows),
      }));
      expect(replay(level, goal, steps, solution.storeIsFree).moves).toBeLessThanOrEqual(level.moves);
    }),
    { seed: SEED, numRuns: 500 },
  );
});

it("the ladder goes from a nudge to the presses, and back by one hint", () => {
  const phone = newPhone();
  phone.read(LEVEL_199);
  for (let rungs = 0; rungs < 4; rungs++) phone.act(...phone.guide(true).forward);
  const hints = ["The last press is 7.", "After press 3, the display shows 507."];
  expect(cardFor(phone.guide(true)).counts).toEqual([
    "In some order, press 7 (3 times), 3=>5 (once), Inv10 (once), and Shift> (once).",
  ]);
  expect(phone.guide(true)).toMatchObject({ hints, headline: "Press 7" });
  phone.act(...phone.guide(true).forward);
  expect([phone.presses, phone.guide(true).rows[1]]).toMatchObject([["7"], { state: "next", turn: { label: "7" } }]);
  phone.act(...phone.guide(true).backward);
  expect([phone.presses, phone.guide(true).headline]).toEqual([[], "Press 7"]);
  phone.act(...phone.guide(true).backward);
  expect(phone.guide(true)).toMatchObject({ hints, next: undefined });
});

it("the hint that counts presses tells holds apart", () => {
  const phone = newPhone();
  phone.read({ start: 9, goals: [3001], moves: 9, buttons: ["39=>93", "/3", "Store", "31=>00"] });
  for (let rungs = 0; rungs < 3; rungs++) phone.act(...phone.guide(true).forward);
  expect(phone.guide(true).keys[2].marks).toMatchObject([
    { text: "2×", note: undefined },
    { text: "2×", note: "hold" },
  ]);
});

it("the ladder follows a player who finds another winning way", () => {
  const phone = newPhone();
  phone.read({ start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] });
  phone.act(...phone.guide(true).forward);
  expect(phone.guide(true).hints).toEqual(["The last press is +3."]);
  const press = { button: "+3", place: 0, hold: false };
  phone.act({ type: "pressed", presses: [press, press], after: 0 });
  expect(phone.guide(true).hints).toEqual(["The last press is +2."]);
});

it("with two goals, the card names its goal, holds the other, and goes on to it", () => {
  const phone = newPhone();
  phone.read(LEVEL_184);
  expect(cardFor(phone.guide())).toMatchObject({
    title: "Level 184 · Goal 49",
    lines: ["Goal 11: Lock on the 5, Sort>, /5"],
  });
  expect(cardFor(phone.guide(true)).lines).toEqual([]);
  phone.tick(3);
  expect(cardFor(phone.guide()).headline).toBe("Goal 49 is done, and 11 is still open");
  phone.act(...phone.guide().forward);
  phone.tick(3);
  expect(cardFor(phone.guide())).toMatchObject({ title: "Level 184 · Goal 11", headline: "You won!" });
});

it("other solutions come by their idea, and those that only add a detour come apart", () => {
  const level = { start: 0, goals: [6], moves: 4, buttons: ["+2", "+4", "-2"] };
  const all = allSolutions(level, 6, rulesOf(solve(level)[0]), 100).sequences;
  const { sequences, detours } = byIdea(all);
  const textsOf = (list) => list.map(({ steps }) => steps.map(({ button }) => button).join(" "));
  expect(textsOf(sequences).slice(0, 3)).toEqual(["+2 +4", "+2 +2 +2", "+4 +4 -2"]);
  expect(textsOf(detours)).toContain("+2 -2 +2 +4");
  expect(textsOf([...sequences, ...detours]).sort()).toEqual(textsOf(all).sort());
});

it.each([
  ["Lock", 54, 2, "on the 5"],
  ["Delete", -1011, 2, "on the second 1"],
  ["Round", 145, 2, "on the 4, to whole tens"],
  ["Insert3", 2468, 4, "before the 4"],
  ["Insert3", -24, 3, "between the minus and the 2"],
  ["Insert3", 24, 1, "at the end"],
  ["Shift", 12345, 3, "until the 3 comes first"],
])("%s on %i at place %i is done %s", (label, display, place, words) => {
  expect(describePick(label, display, place)).toBe(words);
});
