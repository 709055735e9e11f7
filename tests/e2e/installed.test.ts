import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { scratchFolder } from "../support/cli.ts";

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

describe("the whole browser", () => {
  const visit = useApp(() => ({ isWhole: true }));

  it("finds the manifest installable", async () => {
    const { page, see } = await visit("", { serviceWorkers: "allow" });
    await see("Works offline");
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // Every test runs in a private window. That it is the only complaint shows that the check has run.
    expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  });
});

/** The share sheet does what this form does. */
async function share(page, ...pictures) {
  const { share_target: target } = await page.evaluate(async () => (await fetch("manifest.webmanifest")).json());
  await page.evaluate(
    ([{ action, method, enctype, params }, pictures]) => {
      const data = new DataTransfer();
      for (const bytes of pictures)
        data.items.add(new File([new Uint8Array(bytes)], "shared.png", { type: "image/png" }));
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      form.append(
        Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: data.files }),
      );
      document.body.appendChild(form).submit();
    },
    [target, pictures.map((bytes) => [...bytes])],
  );
}

it("a picture shared to the app is solved offline", async () => {
  const { page, site, see } = await install();
  await see("Works offline");
  site.stop();
  await share(page, await picture199());
  await see("To win in 6 moves");
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("calcsnap-inbox")).keys()).length))
    .toBe(0);
});

it("a share that is repeated with no file, or whose address is reloaded, still shows its picture", async () => {
  const { page, site, see } = await install();
  await see("Works offline");
  await Promise.all([page.waitForEvent("load"), share(page, await picture199())]);
  for (const again of [() => share(page), () => page.goto(`${site.url}share`)]) {
    await Promise.all([page.waitForEvent("load"), again()]);
    await see("To win in 6 moves");
  }
});

it("a share without its file opens the picker with one tap, and not a picture left from before", async () => {
  const { page, see, tap } = await install();
  await see("Works offline");
  await page.evaluate(async () =>
    (await caches.open("calcsnap-inbox")).put(
      "shared-picture",
      new Response("stale", { headers: { "shared-at": "1" } }),
    ),
  );
  await share(page);
  await see("did not arrive");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Choose a picture")]);
  await chooser.setFiles({ name: "level.png", mimeType: "image/png", buffer: await picture199() });
  await see("To win in 6 moves");
});

const clearCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

it("a cache that was cleared is filled again, and only then does the app say that it works offline", async () => {
  const { page, site, see, tap, pick } = await install();
  await see("Works offline");
  await clearCaches(page);
  site.intercept = (request, response) => request.url.includes("traineddata") && response.writeHead(503).end();
  await page.reload();
  await see("download for offline use did not finish");
  expect(await page.getByText("Works offline").count()).toBe(0);
  site.intercept = () => false;
  await tap("Try again");
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture199());
  await see("To win in 6 moves");
});

it("a picture opened with the app is solved", async () => {
  const bytes = [...(await picture199())];
  const before = ({ page }) =>
    page.addInitScript((bytes) => {
      const files = [{ getFile: async () => new File([new Uint8Array(bytes)], "opened.png") }];
      Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
    }, bytes);
  const { presses } = await visit("", { before });
  await expect.poll(presses).toHaveLength(6);
});

it("offers the browser's install prompt, and the steps on iOS", async () => {
  const android = await visit(LINK_199);
  await android.tap("Home");
  await android.page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => Object.assign(window, { prompted: true }),
      }),
    );
  });
  await android.tap("Install");
  expect(await android.page.evaluate(() => window.prompted)).toBe(true);

  const before = ({ page }) => page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  const iphone = await visit(LINK_199, { before });
  await iphone.tap("Home");
  await iphone.see("Put Calcsnap on your Home Screen");
});

it("an installation that loses the network says so, and can be finished", async () => {
  const before = ({ site }) => {
    site.intercept = breakDownloadOf(/traineddata/);
  };
  const { page, site, see, tap, pick } = await install("", { before });
  await see("download for offline use did not finish");
  expect(await page.getByText("Works offline").count()).toBe(0);
  site.intercept = () => false;
  await tap("Try again");
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture199());
  await see("To win in 6 moves");
});

/** The build as its next version would differ from it: every script has a new name, and the page a new revision. */
function writeNextVersion(folder) {
  cpSync("dist/app", folder, { recursive: true });
  const scripts = readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (text) => scripts.reduce((now, name) => now.replaceAll(name, name.replace(/js$/, "2.js")), text);
  for (const name of ["index.html", "sw.js", ...scripts.map((name) => join("assets", name))]) {
    const text = renamed(readFileSync(join(folder, name), "utf8"));
    writeFileSync(join(folder, name), text.replace(/(?=","url":"index.html")/, "2"));
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
}

describe("an update", () => {
  const { folder: next, remove } = scratchFolder();
  beforeAll(() => writeNextVersion(next));
  afterAll(remove);

  const script = (page) => page.locator("script[type=module]").getAttribute("src");
  async function installedOld() {
    const player = await install();
    await player.see("Works offline");
    await player.page.goto(player.site.url + LINK_199);
    await player.page.reload();
    // Lets the app's own look for an update pass.
    await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    player.site.folder = next;
    return { ...player, old: await script(player.page) };
  }

  it("waits for the player, and keeps the draft", async () => {
    const { page, see, tap, old } = await installedOld();
    await tap("Edit", "moves: 6");
    await tap("7", "Done", "Show the answer");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await see("A new version is ready");
    await page.reload();
    await see("A new version is ready");
    expect(await script(page)).toBe(old);
    await Promise.all([page.waitForEvent("load"), tap("Update")]);
    expect(await script(page)).not.toBe(old);
    await tap("Edit", "moves: 7");
  });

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
    const { page, site, see, tap, pick } = await installedOld();
    await clearCaches(page);
    await page.goto(site.url);
    await see("A new version is ready");
    expect(await page.getByText("Works offline").count()).toBe(0);
    await Promise.all([page.waitForEvent("load"), tap("Update")]);
    await see("Works offline");
    site.stop();
    await page.reload();
    await pick(picture199());
    await see("To win in 6 moves");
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
