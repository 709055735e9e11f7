import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { photograph } from "../pictures/photograph.ts";
import { picture199, useApp } from "../support/app.ts";
import { FAKE_CAMERA, keepTracks, liveTracks, withCamera } from "../support/camera.ts";
import { scratchFolder } from "../support/cli.ts";

const { folder, remove } = scratchFolder();
afterAll(remove);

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
