import { expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { judgeLog } from "../pictures/recording.ts";
import { isSound, playThrough } from "./games.ts";
import { steppingCamera } from "./stepping-camera.ts";

export const GAMES = {
  1: [
    { level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] },
    { level: 141, start: 25, goals: [268], moves: 5, buttons: ["+8", "x2", "[+]1", "x5"] },
  ],
  2: [{ level: 184, start: 54, goals: [49, 11], moves: 3, buttons: ["Lock", "Sort>", "/5"] }],
};

/** The tests of a camera that is pointed at one of the games. */
export function cameraOn(game, visit) {
  const isLost = ({ truth }) => truth && isSound({ says: "clear", goal: String(truth.goalsLeft[0]) }, truth);
  const random = seeded(game);
  let scenes = [];
  while (!scenes.some(isLost)) scenes = GAMES[game].flatMap((level) => playThrough(level, game, random));
  const untilTheEnd = (page) => page.waitForFunction(() => window.hasEnded, 0, { timeout: 100_000, polling: 200 });

  it("is followed through wrong turns, CLR and WIN with no wrong advice, until the view is left", async () => {
    const { page, tap } = await visit("", { before: steppingCamera(scenes) });
    await tap("More", "Follow along");
    await untilTheEnd(page);
    const log = await page.evaluate("log");
    const { wrong, waits } = judgeLog(log, scenes);
    expect(wrong).toEqual([]);
    expect(waits.filter(({ isAdvised }) => !isAdvised)).toEqual([]);
    expect(log.some(({ advice }) => advice?.says === "clear")).toBe(true);

    const stream = await page.locator(".viewfinder video").evaluateHandle((video) => video.srcObject);
    await tap("Stop");
    await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
  });

  it("with hints only, says no more than whether it can be won until asked", async () => {
    const { page, tap, choose, see } = await visit("", { before: steppingCamera([...scenes.slice(0, 4), scenes[0]]) });
    await choose("One hint at a time");
    await tap("More", "Follow along");
    await see("It can be won in");
    await untilTheEnd(page);
    expect(await page.evaluate("log.filter(({ advice }) => advice?.label)")).toEqual([]);
    await tap(/^Hint: /);
    await see("The last press is");
  });
}
