import { describe, expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { checkDraft, draftOf } from "../../src/calculator/draft.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { advise } from "../../src/coach/advise.ts";
import { follow } from "../../src/coach/follow.ts";
import { changed, chosenGoal, opened, progressIn } from "../../src/coach/open-level.ts";
import { placePicture } from "../../src/coach/place.ts";
import { NOTHING_SEEN } from "../../src/coach/watch.ts";
import { isSound, playThrough } from "../support/games.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const HIDDEN = { value: "", confidence: 0, alternatives: [] };

function readingOf({ shown, screen, display, hand }) {
  if (screen || display) return { kind: screen ?? "won" };
  const draft = draftOf(shown);
  return hand
    ? { kind: "level", draft: { ...draft, start: "" }, evidence: { start: HIDDEN } }
    : { kind: "level", draft, evidence: {} };
}

function adviceIn(open) {
  const { level } = checkDraft(open.draft);
  const goal = chosenGoal(open);
  const progress = progressIn(open);
  const { status, ahead, mistake } = advise(
    level,
    solve(level).find((one) => String(one.goal) === goal),
    progress,
  );
  const says = { winnable: "press", lost: "clear" }[status] ?? status;
  return { says, goal, mistake, label: ahead[0]?.label, ...ahead[0]?.move, isConditional: progress.seen === "assumed" };
}

function coach() {
  const state = { watch: NOTHING_SEEN, open: undefined };
  function see(scene, times) {
    for (let count = 0; count < times; count++) {
      const { watch, seen, next } = follow(state.watch, state.open, readingOf(scene));
      state.watch = watch;
      if (seen) state.open = changed(state.open, seen);
      if (next) state.open = opened(next.draft, next.evidence);
    }
  }
  return { state, see };
}

const SMALL = { start: 0, goals: [8], moves: 3, buttons: ["+2", "+3", "x3"] };

describe("following", () => {
  it.skipIf(!hasShared).each([1, 2])("gives sound advice within three readings, all through game %i", (game) => {
    const { state, see } = coach();
    for (const level of sharedJson(`levels/calculator${game}.json`).filter((_, index) => index % 3 === 1)) {
      for (const [index, scene] of playThrough(level, game, seeded(level.level)).entries()) {
        const before = JSON.stringify(state.open?.progress);
        see(scene, scene.odd ? 1 : 3);
        const where = `level ${level.level}, scene ${index}`;
        // An odd frame that shows nothing new may be the second sight of the scene before it.
        if (scene.odd) expect(JSON.stringify(state.open.progress), where).toBe(before);
        if (scene.truth) expect(isSound(adviceIn(state.open), scene.truth), where).toBe(true);
        if (scene.screen) expect(state.watch.scene, where).toBe(scene.screen);
      }
    }
  });

  it("names the wrong turn, and starts anew after CLR", () => {
    const { state, see } = coach();
    see({ shown: SMALL }, 3);
    see({ shown: { ...SMALL, start: 3, moves: 2 } }, 2);
    see({ shown: { ...SMALL, start: 9, moves: 1 } }, 2);
    expect(adviceIn(state.open)).toMatchObject({ says: "clear", mistake: 1 });
    see({ shown: SMALL }, 2);
    expect(progressIn(state.open).presses).toEqual([]);
  });

  it("makes no new level of a hand that rests on the display", () => {
    const { state, see } = coach();
    see({ shown: SMALL }, 3);
    const { open } = state;
    see({ shown: SMALL, hand: true }, 20);
    expect(state.open).toBe(open);
  });

  it("takes the real start of a level that it joined halfway", () => {
    const { state, see } = coach();
    see({ shown: { ...SMALL, start: 9, moves: 1 } }, 3);
    see({ shown: SMALL }, 3);
    expect(state.open.draft.moves).toBe("3");
  });

  it("after Lock, says which lock its advice rests on", () => {
    const level = { start: 54, goals: [49], moves: 3, buttons: ["Lock", "Sort>", "/5"] };
    const { state, see } = coach();
    see({ shown: level }, 3);
    see({ shown: { ...level, start: 45, moves: 2 } }, 2);
    see({ shown: { ...level, start: 45, moves: 1 } }, 2);
    expect(adviceIn(state.open)).toMatchObject({ label: "/5", isConditional: true });
    expect(progressIn(state.open).presses.at(-1)).toMatchObject({ button: 0, place: 2 });
  });
});

describe("a second picture", () => {
  const place = (shown, ...known) =>
    placePicture(
      opened(draftOf(shown)),
      known.map((level) => opened(draftOf(level))),
    );
  const LEVEL_141 = { level: 141, start: 25, goals: [268], moves: 5, buttons: ["+8", "x2", "[+]1", "x5"] };

  it("with raised keys is the same level, further on", () => {
    const { index, level } = place(
      { ...LEVEL_141, start: 250, moves: 2, buttons: ["+9", "x3", "[+]1", "x6"] },
      LEVEL_199,
      LEVEL_141,
    );
    expect([index, level.draft.start, progressIn(level).seen]).toEqual([1, "25", "guessed"]);
    expect(adviceIn(level)).toMatchObject({ says: "press", label: "+9" });
  });

  it("with a filled Store tells a free hold from a paid one", () => {
    const level = { start: 1, goals: [111], moves: 3, buttons: ["Store"] };
    expect(progressIn(place({ ...level, stored: 1, moves: 2 }, level).level).storeIsFree).toBe(undefined);
    expect(progressIn(place({ ...level, stored: 1 }, level).level).storeIsFree).toBe(true);
  });

  it("names no mistake where the presses cannot be worked out", () => {
    const level = { start: 0, goals: [3], moves: 3, buttons: ["+1", "+5"] };
    expect(adviceIn(place({ ...level, start: 6, moves: 1 }, level).level)).toMatchObject({
      says: "clear",
      mistake: undefined,
    });
  });

  it("at a position that nothing leads to is that level only if it has its number", () => {
    const strange = { start: 77, moves: 2 };
    expect(place({ ...SMALL, ...strange }, SMALL)).toBe(undefined);
    expect(adviceIn(place({ ...LEVEL_199, ...strange }, LEVEL_199).level).says).toBe("clear");
  });

  it("of the start drops old presses, and takes the row of a later position", () => {
    const played = changed(opened(draftOf(SMALL)), { type: "press", moves: [{ button: 0, place: 0, hold: false }] });
    expect(placePicture(opened(draftOf(SMALL)), [played]).level.progress).toEqual({});
    expect(place(SMALL, { ...SMALL, start: 2, moves: 2 })).toMatchObject({
      index: 0,
      level: { draft: { moves: "3" } },
    });
  });
});

it("clearer pictures of the same position settle a doubt, and pictures of another do not", () => {
  const draft = draftOf(LEVEL_199);
  const open = opened(draft, { goals: { value: "3507", confidence: 0.3, alternatives: [] } });
  const thrice = (seen) =>
    [1, 2, 3].reduce(({ watch }) => follow(watch, open, { kind: "level", draft: seen, evidence: {} }), {
      watch: NOTHING_SEEN,
    });
  expect(thrice(draft).settled).toEqual(["goals"]);
  expect(thrice({ ...draft, start: "30", moves: "5" }).settled).toBeUndefined();
});
