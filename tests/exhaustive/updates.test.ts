import { describe, expect, it } from "vitest";
import { picture199, useApp } from "../support/app.ts";
import { script, useNextVersion } from "../support/next-version.ts";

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

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

async function expectToWorkOffline({ page, site, see, pick }) {
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture199());
  await see("To win in 6 moves");
}

async function expectDownloadCanBeFinished(player) {
  const { page, site, see, tap } = player;
  await see("download for offline use did not finish");
  expect(await page.getByText("Works offline").count()).toBe(0);
  site.intercept = () => false;
  await tap("Try again");
  await expectToWorkOffline(player);
}

it("a cache that was cleared is filled again, and only then does the app say that it works offline", async () => {
  const player = await install();
  const { page, site, see } = player;
  await see("Works offline");
  await clearCaches(page);
  site.intercept = (request, response) => request.url.includes("traineddata") && response.writeHead(503).end();
  await page.reload();
  await expectDownloadCanBeFinished(player);
});

it("an installation that loses the network says so, and can be finished", async () => {
  const before = ({ site }) => {
    site.intercept = breakDownloadOf(/traineddata/);
  };
  await expectDownloadCanBeFinished(await install("", { before }));
});

describe("an update", () => {
  const installedOld = useNextVersion(install);
  const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  it("is announced after one whose download broke, even when the page has been open for long", async () => {
    const { page, site, setDate } = await installedOld();
    await setDate(Date.now() + 3_600_000);
    for (let broken = 0; broken < 2; broken++) {
      let hasBroken = false;
      site.intercept = breakDownloadOf(/reader\.worker/, () => {
        hasBroken = true;
      });
      await expect.poll(() => comeBack(page).then(() => hasBroken)).toBe(true);
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).installing))
        .toBe(null);
    }
    site.intercept = () => false;
    await expect.poll(() => comeBack(page).then(() => page.getByText("A new version is ready").count())).toBe(1);
  });

  it("takes the place of a version whose cache was cleared, and is not mixed into it", async () => {
    const player = await installedOld();
    const { page, site, see, tap } = player;
    await clearCaches(page);
    await page.goto(site.url);
    await see("A new version is ready");
    expect(await page.getByText("Works offline").count()).toBe(0);
    await Promise.all([page.waitForEvent("load"), tap("Update")]);
    await expectToWorkOffline(player);
  });

  it("whose download breaks leaves the old version working offline", async () => {
    const { page, site, see, pick, old } = await installedOld();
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
    await see("To win in 6 moves");
    expect(await script(page)).toBe(old);
    expect(await page.getByText("A new version").count()).toBe(0);
  });
});
