import { join, resolve } from "node:path";
import { By, Key } from "selenium-webdriver";
import { Context } from "selenium-webdriver/firefox.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { cornersOf, UNIT_BOX } from "../../src/vision/geometry/shapes.ts";
import { reportOf } from "../../src/vision/report.ts";
import { picture199 } from "../support/app.ts";
import { scratchFolder } from "../support/cli.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { openBrowser } from "./drivers.ts";

async function visit(name) {
  const [site, player] = [await serveSite(), await openBrowser(name)];
  onTestFinished(site.stop);
  await player.driver.manage().window().setRect({ width: 500, height: 900 });
  await player.driver.get(site.url);
  return { ...player, site };
}

describe.each(["Firefox", "WebKit"])("in %s", (name) => {
  it("with the server gone, a picture is solved, and an edit changes the answer", async () => {
    const { driver, site, see, pick } = await visit(name);
    const { folder, remove } = scratchFolder({ "level.png": await picture199() });
    onTestFinished(remove);
    await see("Works offline");
    site.stop();
    // WebDriver's own reload bypasses the service worker.
    await driver.get("about:blank");
    await driver.get(site.url);
    await pick(join(folder, "level.png"));
    await see(/To win in 6 moves.*3507/s);
    const snapshot = await driver.findElement(By.css(".keypad img"));
    await expect.poll(() => snapshot.getProperty("naturalWidth")).toBe(560);
    await driver.findElement(By.xpath("//button[normalize-space()='Edit']")).sendKeys(Key.ENTER);
    await driver.findElement(By.css("[aria-label^=moves]")).sendKeys(Key.ENTER);
    await driver.actions().sendKeys("2").perform();
    await driver.findElement(By.xpath("//button[normalize-space()='Done']")).sendKeys(Key.ENTER);
    await see("No solution in 2 moves");
  });

  it.skipIf(!hasShared)("the real screenshots and the given photos are read exactly, without doubt", async () => {
    const { driver, see, tap, pick } = await visit(name);
    for (const folder of ["screenshots", "photos"]) {
      for (const expected of sharedJson(`${folder}/expected.json`).filter(({ kind }) => kind === "level")) {
        await pick(resolve(sharedPath(`${folder}/${expected.file}`)));
        await see(/To win in|No solution/);
        const entry = await driver.executeScript(
          "return JSON.parse(localStorage['calcsnap.level-3.' + history.state.entryId]).data.source",
        );
        const { file, source, shortest, ...fields } = expected;
        expect
          .soft(
            reportOf({
              kind: "level",
              ...entry,
              game: fields.game,
              level: entry.draft.level,
              outline: cornersOf(UNIT_BOX),
            }),
            file,
          )
          .toEqual({ ...fields, doubtful: [], reasons: {}, boxes: expect.any(Object) });
        // Any sooner, and it would pass for the second half of a double tap.
        await driver.sleep(450);
        await tap("Home");
        await see("Go on with");
        await driver.executeScript("localStorage.clear()");
      }
    }
  });
});

it("in Firefox with the network really off, a picture is solved", async () => {
  const { driver, site, see, pick } = await visit("Firefox");
  const { folder, remove } = scratchFolder({ "level.png": await picture199() });
  onTestFinished(remove);
  await see("Works offline");
  site.stop();
  // As File › Work Offline does, and for loopback too.
  await driver.setContext(Context.CHROME);
  await driver.executeScript(
    "Services.prefs.setBoolPref('network.disable-localhost-when-offline', true); Services.io.offline = true",
  );
  await driver.setContext(Context.CONTENT);
  await driver.get("about:blank");
  await driver.get(site.url);
  expect(await driver.executeScript("return navigator.onLine")).toBe(false);
  await see("Works offline");
  await pick(join(folder, "level.png"));
  await see(/To win in 6 moves.*3507/s);
});

it("in Firefox, a click on the extension's button solves the level in the tab, and rings its first key", async () => {
  const { driver, site } = await visit("Firefox");
  await driver.manage().window().setRect({ width: 1400, height: 1000 });
  await driver.installAddon(resolve("dist/extension/calcsnap-firefox.zip"), true);
  const picture = await picture199();
  site.intercept = (_request, response) => response.writeHead(200, { "content-type": "image/png" }).end(picture);
  await driver.get(new URL("../post", site.url).href);
  await driver.setContext(Context.CHROME);
  await driver.findElement(By.id("unified-extensions-button")).click();
  await driver.findElement(By.css(".unified-extensions-item-action-button")).click();
  // The sidebar's page is in another process, but its title shows through.
  const title =
    "return SidebarController.browser.contentDocument?.getElementById('webext-panels-browser')?.contentTitle";
  await expect.poll(() => driver.executeScript(title), { timeout: 60_000 }).toBe("Following level 199 · Calcsnap");
  await driver.setContext(Context.CONTENT);
  const placeOfRing = `
    const [ring, picture] = ["calcsnap-ring", "img"].map((name) => document.querySelector(name)?.getBoundingClientRect());
    return ring && [(ring.x + ring.width / 2 - picture.x) / picture.width, (ring.y + ring.height / 2 - picture.y) / picture.height];`;
  await expect.poll(() => driver.executeScript(placeOfRing)).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
});
