import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { NEEDED } from "../../src/coach/tracking/watch.ts";
import { photograph } from "../pictures/photograph.ts";
import { picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { withFinger } from "../support/screens.ts";

const folder = mkdtempSync(join(tmpdir(), "calcsnap-"));
afterAll(() => rmSync(folder, { recursive: true }));

const FAKE_CAMERA = "--use-fake-device-for-media-stream";
/** The flag grants the permission, for which the headless shell has no prompt. */
const withCamera = (...args) => ({ args: [...args, "--use-fake-ui-for-media-stream"] });

function keepTracks({ page }) {
  return page.addInitScript(() => {
    if (!navigator.mediaDevices) return;
    window.tracks = [];
    const original = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wishes) => {
      const stream = await original(wishes);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });
}
const liveTracks = (page) => () =>
  page.evaluate(() => window.tracks.filter(({ readyState }) => readyState === "live").length);

const framesLater = (page, count) =>
  page.evaluate(
    (left) =>
      new Promise((resolve) => new PerformanceObserver(() => --left === 0 && resolve()).observe({ type: "measure" })),
    count,
  );

describe("a camera that sees the game", () => {
  const visit = useApp(async () => {
    const video = join(folder, "camera.mjpeg");
    writeFileSync(video, await photograph(await picture199(), seeded(5), { width: 1080, height: 1440, upright: true }));
    return withCamera(`--use-file-for-fake-video-capture=${video}`, FAKE_CAMERA);
  });

  it("outlines it, captures by itself and stops", async () => {
    const { page, tap, see } = await visit("", { before: keepTracks });
    await tap("Take a photo");
    await page.locator(".viewfinder .outline").waitFor();
    await page.locator(".headline, .doubt").first().waitFor();
    // A photo may bring questions. The player confirms what was read.
    const asRead = page.locator(".answers button", { hasNotText: /^(Type it|Another)$/ }).first();
    while (await page.locator(".doubt").isVisible()) {
      await asRead.click();
      await page.waitForTimeout(500);
    }
    await see("To win in 6 moves");
    await expect.poll(liveTracks(page)).toBe(0);
  });
});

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

describe("a camera that sees something else", () => {
  const visit = useApp(() => withCamera(FAKE_CAMERA));

  it("stops when the page is hidden and when the view is left", async () => {
    const { page, tap } = await visit("#/camera", { before: keepTracks });
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await expect.poll(liveTracks(page)).toBe(1);
    await setHidden(true);
    await expect.poll(liveTracks(page)).toBe(0);
    await setHidden(false);
    await expect.poll(liveTracks(page)).toBe(1);
    await tap("Home");
    await expect.poll(liveTracks(page)).toBe(0);
  });

  it("is stopped if permission comes after the view was left", async () => {
    async function before(visiting) {
      await keepTracks(visiting);
      await visiting.page.addInitScript(() => {
        const open = navigator.mediaDevices?.getUserMedia;
        if (open)
          navigator.mediaDevices.getUserMedia = (wishes) =>
            new Promise((grant) => Object.assign(window, { grant })).then(() => open(wishes));
      });
    }
    const { page, tap } = await visit("#/camera", { before });
    await expect.poll(() => page.evaluate(() => "grant" in window)).toBe(true);
    await page.getByText("Waiting for the camera").waitFor();
    await tap("Home");
    await page.evaluate(() => window.grant());
    await expect.poll(() => page.evaluate(() => window.tracks.map(({ readyState }) => readyState))).toEqual(["ended"]);
  });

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

describe("the whole browser", () => {
  const visit = useApp(() => ({ isWhole: true, args: [FAKE_CAMERA] }));

  it("leads to the camera app when permission is refused", async () => {
    const { page, see, pick } = await visit("#/camera", { permissions: [] });
    await see("may not use the camera");
    expect(await page.locator("input[type=file]").first().getAttribute("capture")).toBe("environment");
    await pick(picture199());
    await see("To win in 6 moves");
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

describe("no camera", () => {
  // A name other than localhost makes the same loopback server count as plain HTTP.
  const visit = useApp(() =>
    withCamera(
      "--host-resolver-rules=MAP calcsnap.test 127.0.0.1",
      "--no-proxy-server",
      `${FAKE_CAMERA}=device-count=0`,
    ),
  );

  it("leads to the picker", async () => {
    const { page, see } = await visit("#/camera");
    await see("No camera was found");
    expect(await page.getByRole("button", { name: "Choose a picture" }).count()).toBe(1);
  });

  it("over plain HTTP, Take a photo opens the camera app, and reading works", async () => {
    const before = ({ site }) => {
      site.url = site.url.replace("127.0.0.1", "calcsnap.test");
    };
    const { page, see, tap } = await visit("", { before });
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Take a photo")]);
    expect(await chooser.element().getAttribute("capture")).toBe("environment");
    await chooser.setFiles({ name: "photo.png", mimeType: "image/png", buffer: await picture199() });
    await see("To win in 6 moves");
  });
});
