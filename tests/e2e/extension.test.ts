import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { chromium } from "playwright-core";
import sharp from "sharp";
import { expect, it, onTestFinished } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { picture199 } from "../support/app.ts";
import { launchOptions } from "../support/chromium.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { serveSite } from "../support/site.ts";

it.each(["chromium", "firefox"])("the zip for %s asks for no host, and injects nothing", (browser) => {
  const files = unzipSync(readFileSync(`dist/extension/calcsnap-${browser}.zip`));
  const manifest = JSON.parse(Buffer.from(files["manifest.json"]));
  expect(manifest.permissions.filter((name) => name !== "sidePanel")).toEqual(["activeTab"]);
  expect([manifest.host_permissions, manifest.content_scripts]).toEqual([undefined, undefined]);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["panel.html", "background.js", "ocr/calcsnap.traineddata", "licences.txt"]),
  );
});

it.each(["chromium", "firefox"])(
  "the zip for %s has a store's icon, and no address of remote code",
  async (browser) => {
    const files = unzipSync(readFileSync(`dist/extension/calcsnap-${browser}.zip`));
    const { icons } = JSON.parse(Buffer.from(files["manifest.json"]));
    expect(await sharp(files[icons[128]]).metadata()).toMatchObject({ width: 128, height: 128 });
    const withCdn = Object.keys(files).filter((name) =>
      /\/\/cdn|jsdelivr\.|unpkg\./.test(Buffer.from(files[name]).toString("latin1")),
    );
    expect(withCdn).toEqual([]);
  },
);

/** Loads the extension, opens a post that shows a level, and clicks the toolbar button. Returns a reader of the panel. */
async function clickOnPost(preferences = {}) {
  const profile = mkdtempSync(join(tmpdir(), "calcsnap-"));
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(["--enable-unsafe-extension-debugging", "--window-size=1400,1000"]),
    ignoreDefaultArgs: ["--disable-extensions"],
    viewport: null,
  });
  const site = await serveSite();
  onTestFinished(async () => {
    await context.close();
    site.stop();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  const session = await context.browser().newBrowserCDPSession();
  const targets = async (filter) => (await session.send("Target.getTargets", { filter })).targetInfos;
  const { id } = await session.send("Extensions.loadUnpacked", { path: resolve("dist/extension/chromium") });

  const html = `<h1>Help, I am stuck</h1><img width="380" src="data:image/png;base64,${(await picture199()).toString("base64")}">`;
  site.intercept = (_request, response) => response.writeHead(200, { "content-type": "text/html" }).end(html);
  await context.pages()[0].goto(site.url);
  const tab = (await targets([{ type: "tab" }])).find(({ url }) => url === site.url);
  // A click in the moment of installation would come before anything listens for it.
  const background = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await expect.poll(() => background.evaluate("chrome.action?.onClicked.hasListeners()")).toBe(true);
  await session.send("Extensions.triggerAction", { id, targetId: tab.targetId });

  // Playwright does not count a side panel among its pages, so this asks it directly.
  async function inPanel(expression = "document.body?.innerText") {
    const panel = (await targets([{}])).find(({ url, type }) => type !== "tab" && url.includes("panel.html"));
    if (!panel) return "";
    const { sessionId } = await session.send("Target.attachToTarget", { targetId: panel.targetId, flatten: false });
    const answer = new Promise((resolve) =>
      session.once("Target.receivedMessageFromTarget", ({ message }) => resolve(JSON.parse(message))),
    );
    const message = JSON.stringify({
      id: 1,
      method: "Runtime.evaluate",
      params: { expression },
    });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    return (await answer).result?.result.value ?? "";
  }
  return { inPanel, background, post: context.pages()[0] };
}

it("in Chromium, a click on the toolbar button solves the level in the tab", async () => {
  await expect.poll((await clickOnPost()).inPanel, { timeout: 60_000 }).toMatch(/Level 199.*To win in 6 moves.*3507/s);
});

it("Chromium really assigns the shortcut", async () => {
  const { background } = await clickOnPost();
  const commands = await background.evaluate("chrome.commands.getAll()");
  expect(commands).toMatchObject([{ name: "_execute_action", shortcut: "Alt+Shift+S" }]);
});

it("the panel follows along in its tab", async () => {
  const { inPanel, post } = await clickOnPost();
  await expect.poll(inPanel, { timeout: 60_000 }).toContain("To win in 6 moves");
  const tap = (selector) => inPanel(`document.querySelector('${selector}').click()`);
  await tap("[aria-label=More]");
  await tap(".menu button");
  await expect.poll(inPanel).toContain("Press 7");
  const later = await draw({ ...LEVEL_199, start: 30, moves: 5 }, { cells: [1, 4, 5, 8] });
  await post
    .locator("img")
    .evaluate((image, data) => image.setAttribute("src", `data:image/png;base64,${data}`), later.toString("base64"));
  await expect.poll(inPanel).toContain("Still winnable: press 7");
});

it("a page that may not be captured gets a message", async () => {
  await expect
    .poll((await clickOnPost({ disable_screenshots: true })).inPanel)
    .toContain("does not let extensions capture this page");
});
