import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchOptions } from "./chromium.ts";
import { folderWith } from "./scratch.ts";
import { serveSite } from "./site.ts";

/** Chromium with the extension loaded, and a tab on a site that `serve` answers for. */
export async function openWithExtension(serve, { preferences = {}, args = [] } = {}) {
  const profile = folderWith({});
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(["--enable-unsafe-extension-debugging", "--window-size=1200,950", "--disable-gpu", ...args]),
    ignoreDefaultArgs: ["--disable-extensions", "--hide-scrollbars"],
    viewport: null,
  });
  const site = Object.assign(await serveSite(), { intercept: serve });
  onTestFinished(async () => {
    await context.close();
    site.stop();
  });
  const session = await context.browser().newBrowserCDPSession();
  const targets = async (filter) => (await session.send("Target.getTargets", { filter })).targetInfos;
  const { id } = await session.send("Extensions.loadUnpacked", { path: resolve("dist/extension/chromium") });
  const [page] = context.pages();
  await page.goto(site.url);
  // A click in the moment of installation would come before anything listens for it.
  const background = context.serviceWorkers()[0] ?? (await context.waitForEvent("serviceworker"));
  await expect.poll(() => background.evaluate("chrome.action?.onClicked.hasListeners()")).toBe(true);

  async function clickButton() {
    const tab = (await targets([{ type: "tab" }])).find(({ url }) => url === page.url());
    await session.send("Extensions.triggerAction", { id, targetId: tab.targetId });
  }

  // Playwright does not count a side panel among its pages, so this asks it directly.
  async function inPanel(expression = "document.body?.innerText") {
    const panel = (await targets([{}])).find(({ url, type }) => type !== "tab" && url.includes("panel.html"));
    if (!panel) return "";
    const { sessionId } = await session.send("Target.attachToTarget", { targetId: panel.targetId, flatten: false });
    const answer = new Promise((resolve) =>
      session.once("Target.receivedMessageFromTarget", ({ message }) => resolve(JSON.parse(message))),
    );
    const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression } });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    return (await answer).result?.result.value ?? "";
  }
  const tapInPanel = (text) =>
    inPanel(
      `[...document.querySelectorAll("button, label")].findLast((one) => one.textContent.includes("${text}")).click()`,
    );

  /** The middle of each ring and the mark in it, and the same for every key that has marks. */
  const drawn = () =>
    page.evaluate(() =>
      Array.from(document.querySelector("calcsnap-marks")?.shadowRoot.firstChild.children ?? [], (key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        const marks = Array.from(key.querySelectorAll("span"), (mark) => mark.textContent);
        const next = key.querySelector("calcsnap-ring") ? key.querySelector(".next").textContent : undefined;
        return { x: x + width / 2, y: y + height / 2, marks, next };
      }),
    );
  // A digit's mark comes after its key's.
  const rings = async () => (await drawn()).filter(({ next }) => next);
  return { context, page, site, background, clickButton, inPanel, tapInPanel, drawn, rings };
}
