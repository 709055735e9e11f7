import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";

const visit = useApp();
const install = (hash = "", options = {}) => visit(hash, { serviceWorkers: "allow", ...options });

/** Sends a little of a file, and then drops the connection. */
const breakDownloadOf =
  (pattern, onBreak = () => {}) =>
  (request, response) => {
    if (!pattern.test(request.url)) return false;
    response.writeHead(200, { "content-length": 100_000 }).write("x".repeat(1000), () => response.destroy());
    onBreak();
    return true;
  };

it("Chromium finds the manifest installable", async () => {
  const { page, context, see } = await install();
  await see("Works offline");
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
});

it("a picture shared to the app is solved offline", async () => {
  const { page, site, see } = await install();
  await see("Works offline");
  const { share_target: target } = await page.evaluate(async () => (await fetch("manifest.webmanifest")).json());
  site.stop();
  // The share sheet does what this form does.
  await page.evaluate(
    ([{ action, method, enctype, params }, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shared.png", { type: "image/png" }));
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      form.append(
        Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: data.files }),
      );
      document.body.appendChild(form).submit();
    },
    [target, [...(await picture199())]],
  );
  await see("Solved in 6 moves");
  expect(await page.evaluate(async () => (await (await caches.open("calcsnap-inbox")).keys()).length)).toBe(0);
});

it("a picture opened with the app is solved", async () => {
  const bytes = [...(await picture199())];
  const before = ({ context }) =>
    context.addInitScript((bytes) => {
      const files = [{ getFile: async () => new File([new Uint8Array(bytes)], "opened.png") }];
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
    }, bytes);
  const { tape } = await visit("", { before });
  await expect.poll(tape).toHaveLength(6);
});

it("offers the browser's install prompt, and the steps on iOS", async () => {
  const android = await visit();
  await android.page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => Object.assign(window, { prompted: true }),
      }),
    );
  });
  await android.tap("Install");
  expect(await android.page.evaluate(() => window.prompted)).toBe(true);

  const before = ({ context }) => context.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await (await visit("", { before })).see("Put Calcsnap on your Home Screen");
});

it("an installation that loses the network says so, and can be finished", async () => {
  const before = ({ site }) => {
    site.intercept = breakDownloadOf(/traineddata/);
  };
  const { page, site, see, tap, pick, faults } = await install("", { before });
  await see("download for offline use did not finish");
  expect(await page.getByText("Works offline").count()).toBe(0);
  site.intercept = () => false;
  await tap("Try again");
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture199());
  await see("Solved in 6 moves");
  faults.length = 0;
});

describe("an update", () => {
  const next = mkdtempSync(join(tmpdir(), "calcsnap-"));
  // Other settings give a real second build, in which every script has a new name.
  beforeAll(
    () =>
      void execSync(`npx vite build --outDir "${next}" --target es2021 --logLevel error`, {
        env: { ...process.env, NODE_ENV: "production" },
      }),
  );
  afterAll(() => rmSync(next, { recursive: true }));

  const script = (page) => page.locator("script[type=module]").getAttribute("src");
  async function installedOld() {
    const player = await install();
    await player.see("Works offline");
    await player.page.goto(player.site.url + LINK_199);
    await player.page.reload();
    player.site.folder = next;
    return { ...player, old: await script(player.page) };
  }

  it("waits for the player, and keeps the draft", async () => {
    const { page, see, tap, old } = await installedOld();
    await tap("Edit", "moves: 6");
    await tap("One more");
    await tap("Done");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see("A new version is ready");
    await page.reload();
    await see("A new version is ready");
    expect(await script(page)).toBe(old);
    await Promise.all([page.waitForEvent("load"), tap("Update")]);
    expect(await script(page)).not.toBe(old);
    await see("Moves: 7");
  });

  it("whose download breaks leaves the old version working offline", async () => {
    const { page, site, see, pick, old, faults } = await installedOld();
    await new Promise((onBreak) => {
      site.intercept = breakDownloadOf(/reader\.worker/, onBreak);
      page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).installing))
      .toBe(null);
    site.stop();
    await page.goto(site.url);
    await pick(picture199());
    await see("Solved in 6 moves");
    expect(await script(page)).toBe(old);
    expect(await page.getByText("A new version").count()).toBe(0);
    faults.length = 0;
  });
});
