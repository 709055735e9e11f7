// What else a camera may see or do. The usual way is in tests/e2e.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { NEEDED } from "../../src/coach/tracking/watch.ts";
import { useApp } from "../support/app.ts";
import { FAKE_CAMERA, framesLater, keepTracks, liveTracks, withCamera } from "../support/camera.ts";
import { scratchFolder } from "../support/cli.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { withFinger } from "../support/screens.ts";

const { folder, remove } = scratchFolder();
afterAll(remove);

describe.each([
  ["WIN", () => draw(LEVEL_199, { screen: "won" }), "Press OK in the game", "already won"],
  ["a blank display", () => draw(LEVEL_199, { screen: "blank" }), "The display is blank", "Wait until the level"],
  ["a finger on a key", withFinger, "Something covers part of it", "Which key is this?"],
])("a camera that sees %s", (name, make, advice, captured) => {
  const visit = useApp(async () => {
    const video = join(folder, `${name}.mjpeg`);
    writeFileSync(
      video,
      await sharp(await make())
        .resize(720, 1280)
        .jpeg()
        .toBuffer(),
    );
    return withCamera(`--use-file-for-fake-video-capture=${video}`, FAKE_CAMERA);
  });

  it("says what to do, and stays live until it is told to capture", async () => {
    const { page, see, tap } = await visit("#/camera", { before: keepTracks });
    await framesLater(page, NEEDED.strange + 2);
    await see(advice);
    expect(await liveTracks(page)()).toBe(1);
    await tap("Capture now");
    await see(captured);
    if (make !== withFinger) return;
    await tap("Another picture");
    await expect.poll(liveTracks(page)).toBe(1);
  });
});

describe("a running camera", () => {
  const visit = useApp(() => withCamera(FAKE_CAMERA));

  it.each([
    ["ends", () => window.tracks[0].stop()],
    ["is taken by another app", () => void Object.defineProperty(window.tracks[0], "muted", { value: true })],
  ])("says so when the stream %s, and can start again", async (_how, end) => {
    const { page, see, tap } = await visit("#/camera", { before: keepTracks });
    await expect.poll(liveTracks(page)).toBe(1);
    await page.evaluate(end);
    await see("The camera has stopped");
    await expect.poll(liveTracks(page)).toBe(0);
    await tap("Try again");
    await expect.poll(liveTracks(page)).toBe(1);
  });

  it("makes no new canvas from frame to frame", async () => {
    const { page } = await visit("#/camera");
    await framesLater(page, 3);
    const scopes = [page, page.workers().find((worker) => worker.url().includes("reader"))];
    for (const scope of scopes) {
      await scope.evaluate(() => {
        self.made = 0;
        self.OffscreenCanvas = new Proxy(OffscreenCanvas, {
          construct: (Real, size) => ++self.made && new Real(...size),
        });
      });
    }
    await framesLater(page, 8);
    expect(await Promise.all(scopes.map((scope) => scope.evaluate(() => self.made)))).toEqual([0, 0]);
  });
});

describe("a phone with three lenses", () => {
  const visit = useApp(() => withCamera(`${FAKE_CAMERA}=device-count=3`));
  const inUse = (page) => () =>
    page.evaluate(() => window.tracks.filter(({ readyState }) => readyState === "live").map(({ label }) => label));

  it("changes lens, and remembers it", async () => {
    const { page, tap } = await visit("#/camera", { before: keepTracks });
    await expect.poll(inUse(page)).toEqual(["fake_device_0"]);
    await tap("Change lens");
    await expect.poll(inUse(page)).toEqual(["fake_device_1"]);
    await page.reload();
    await expect.poll(inUse(page)).toEqual(["fake_device_1"]);
  });

  it("does without a remembered lens that is gone", async () => {
    const { page, site } = await visit("", { before: keepTracks });
    await page.evaluate(() => localStorage.setItem("calcsnap.setting.lens", '{"version":1,"data":"gone"}'));
    await page.goto(`${site.url}#/camera`);
    await expect.poll(inUse(page)).toEqual(["fake_device_0"]);
  });
});
