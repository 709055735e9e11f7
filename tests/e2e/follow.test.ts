import { describe, expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { judgeLog } from "../pictures/recording.ts";
import { picture199, useApp } from "../support/app.ts";
import { isSound, playThrough } from "../support/games.ts";
import { steppingCamera } from "../support/stepping-camera.ts";

const visit = useApp();

const GAMES = {
  1: [
    { level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] },
    { level: 141, start: 25, goals: [268], moves: 5, buttons: ["+8", "x2", "[+]1", "x5"] },
  ],
  2: [{ level: 184, start: 54, goals: [49, 11], moves: 3, buttons: ["Lock", "Sort>", "/5"] }],
};

describe.each([1, 2])("a camera on game %i", (game) => {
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
});

it("a doubt is asked above the presses, and following goes on after its answer", async () => {
  const hidden = { game: 1, shown: { ...GAMES[1][0] }, hand: true };
  const { page, tap, see, presses } = await visit("", { before: steppingCamera(new Array(4).fill(hidden)) });
  await tap("More", "Follow along");
  await see("What is on the display?");
  await tap(/^(Another|Type it)$/, "0", "Done");
  await expect.poll(presses).toHaveLength(3);
  for (const none of await page.getByRole("button", { name: /^No (portal|key)$/ }).all()) await none.click();
  await page.locator(".viewfinder .mark.is-next").waitFor();
});

describe("on a desktop", () => {
  const visit = useApp(() => ({ isWhole: true, args: ["--auto-select-tab-capture-source-by-title=The game"] }));

  const refuseFirstPlay = ({ page }) =>
    page.addInitScript(() => {
      HTMLVideoElement.prototype.play = () => {
        delete HTMLVideoElement.prototype.play;
        return Promise.reject(new DOMException("paused to save power", "AbortError"));
      };
    });

  it("a shared tab is followed, though its video is refused at first, and its end is noticed", async () => {
    const { page, newPage, tap, see } = await visit("", {
      before: refuseFirstPlay,
      isMobile: false,
      hasTouch: false,
      viewport: { width: 900, height: 800 },
    });
    const game = await newPage();
    // A tab sends frames only while something in it moves.
    await game.setContent(
      `<title>The game</title><img height="700" src="data:image/png;base64,${(await picture199()).toString("base64")}"><progress></progress>`,
    );
    await page.bringToFront();
    await tap("More", "Follow along", "Share a window or tab");
    await see("Following level 199");
    await see("To win in 6 moves");
    await expect
      .poll(() => page.locator(".viewfinder .mark").allTextContents())
      .toEqual(["1", "2", "6", "3", "4", "5"]);
    await game.close();
    await see("No window is being shared");
  });
});
