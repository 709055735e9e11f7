import { join, resolve } from "node:path";
import { By, Key } from "selenium-webdriver";
import { Context } from "selenium-webdriver/firefox.js";
import sharp from "sharp";
import { describe, expect, it, onTestFinished } from "vitest";
import { cornersOf, UNIT_BOX } from "../../src/vision/geometry/shapes.ts";
import { reportOf } from "../../src/vision/report.ts";
import { picture199 } from "../support/app.ts";
import { scratchFolder } from "../support/cli.ts";
import { folderWith } from "../support/scratch.ts";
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
    await driver.findElement(By.css("[aria-label=Undo]")).sendKeys(Key.ENTER);
    await see("It can be won in 6 moves");
  });

  it("a turned photo of 24 megapixels is read whole, and keeps its proportions", async () => {
    const { driver, see, pick } = await visit(name);
    const upright = await sharp(await picture199())
      .resize(4284, 5712, { fit: "contain", background: "#556" })
      .jpeg()
      .toBuffer();
    const turned = await sharp(upright).rotate(-90).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const folder = folderWith({ "photo.jpg": turned, "level.png": await picture199() });
    const ratios = [];
    for (const file of ["photo.jpg", "level.png"]) {
      await pick(join(folder, file));
      await see(/To win in 6 moves.*3507/s);
      const picture = await driver.findElement(By.css(".keypad img"));
      await expect.poll(() => picture.getProperty("naturalWidth")).toBe(560);
      ratios.push((await picture.getProperty("naturalHeight")) / 560);
      await driver.executeScript("localStorage.clear()");
      await driver.get(await driver.executeScript("return location.href.split('#')[0]"));
    }
    expect(ratios[0]).toBeCloseTo(ratios[1], 1);
  });

  it("a level, its picture and a collection last through a lost connection and a reload", async () => {
    const { driver, site, see, tap, pick } = await visit(name);
    const folder = folderWith({ "level.png": await picture199(), "mine.txt": "0 3 8 +2 +3\n0 2 2 +1" });
    await pick(join(folder, "level.png"));
    await driver.findElement(By.css(".keypad img"));
    // A stand-in for Safari, which ends the connection in the background. Only a new one works.
    await driver.executeScript(`
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        window.lost ??= this;
        if (this === window.lost) throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
        return transaction.apply(this, args);
      };`);
    await pick(join(folder, "mine.txt"));
    await see("among 2 levels");
    expect(await driver.executeScript("return Boolean(window.lost)")).toBe(true);
    const collection = await driver.getCurrentUrl();

    await driver.get("about:blank");
    await driver.get(collection);
    await see("among 2 levels");
    await driver.get("about:blank");
    await driver.get(site.url);
    await tap("Level 199");
    await see("To win in 6 moves");
    const picture = await driver.findElement(By.css(".keypad img"));
    await expect.poll(() => picture.getProperty("naturalWidth")).toBe(560);
  });

  it.skipIf(!hasShared)("the real screenshots and the given photos are read exactly, without doubt", async () => {
    const { driver, see, tap, pick } = await visit(name);
    for (const folder of ["screenshots", "photos"]) {
      for (const expected of sharedJson(`${folder}/expected.json`).filter(({ kind }) => kind === "level")) {
        await pick(resolve(sharedPath(`${folder}/${expected.file}`)));
        await see(/To win in|No solution|then take another/);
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
  const page = `<style>::backdrop { background: #000a }</style><img height="800" src="data:image/png;base64,${picture.toString("base64")}">`;
  site.intercept = (_request, response) => response.writeHead(200, { "content-type": "text/html" }).end(page);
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
    const ring = document.querySelector("calcsnap-marks")?.shadowRoot.querySelector("calcsnap-ring")?.getBoundingClientRect();
    const picture = document.querySelector("img").getBoundingClientRect();
    return ring && [(ring.x + ring.width / 2 - picture.x) / picture.width, (ring.y + ring.height / 2 - picture.y) / picture.height];`;
  await expect.poll(() => driver.executeScript(placeOfRing)).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
  // The page dims its backdrops, and must not dim for ours.
  const screenshot = sharp(Buffer.from(await driver.takeScreenshot(), "base64"));
  expect(
    [...(await screenshot.extract({ left: 1, top: 1, width: 1, height: 1 }).raw().toBuffer())].slice(0, 3),
  ).toEqual([255, 255, 255]);
});
