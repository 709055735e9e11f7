// Reads pictures with the built app in Chromium, as a player would, and with one plain tesseract.js pass beside it.

import { readFileSync } from "node:fs";
import { cornersOf, UNIT_BOX } from "../../src/vision/geometry/shapes.ts";
import { adviceFor } from "../../src/vision/reading.ts";
import { reportOf } from "../../src/vision/report.ts";
import { PHONE } from "../support/chromium.ts";
import { serveSite } from "../support/site.ts";
import { wordsIn } from "../support/words.ts";

const KINDS = ["won", "dialogue", "blank", "unreadable", "not-game"];

/** Runs in the page: from the chosen file until the answer, or the message that there is none, is on the screen. */
async function pickAndWait() {
  const files = new DataTransfer();
  files.items.add(new File([await (await fetch("picture")).blob()], "picture"));
  const input = Object.assign(document.querySelector("input[type=file]"), { files: files.files });
  const start = performance.now();
  input.dispatchEvent(new Event("change"));
  const shown = await new Promise((resolve, reject) => {
    setTimeout(reject, 60_000, new Error("The app shows neither an answer nor a problem."));
    const observer = new MutationObserver(() => {
      const element = document.querySelector(".headline, .problem, .doubt");
      if (element) resolve(element, observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  const time = performance.now() - start;
  const entry = JSON.parse(localStorage.getItem(`calcsnap.level-3.${history.state?.entryId}`))?.data.source;
  document.querySelector('[aria-label="Home"], [aria-label="Dismiss"]').click();
  // Each picture is read for itself, not as a level that is known already.
  localStorage.clear();
  return { time, entry, text: shown.textContent };
}

async function sitePage(browser, folder, onRequest) {
  const site = await serveSite(folder);
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const served = { picture: undefined };
  site.intercept = (request, response) =>
    request.url.endsWith("/picture") ? response.end(served.picture) : onRequest(request, response);
  const page = await context.newPage();
  await page.goto(site.url);
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.evaluate("window.__name = (named) => named");
  return { page, served, close: () => context.close().then(site.stop) };
}

export async function openApp(browser) {
  const { page, served, close } = await sitePage(browser, "dist/app", (_request, response) => {
    // Only an isolated page may measure its memory.
    response
      .setHeader("Cross-Origin-Opener-Policy", "same-origin")
      .setHeader("Cross-Origin-Embedder-Policy", "require-corp");
  });

  async function read(picture) {
    served.picture = picture;
    const { time, entry, text } = await page.evaluate(pickAndWait);
    if (entry)
      return {
        time,
        report: reportOf({ kind: "level", ...entry, level: entry.draft.level, outline: cornersOf(UNIT_BOX) }),
      };
    return { time, report: { kind: KINDS.find((kind) => wordsIn("en")(adviceFor({ kind }).code) === text) ?? text } };
  }

  /** After a garbage collection: what the page and its workers hold, and what the system gives their processes. */
  async function memory() {
    // The last picture is held until its snapshot is made.
    await page.waitForTimeout(500);
    const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
    await page.waitForTimeout(2000);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    const most = (field) =>
      1024 *
      Math.max(
        ...ids.map((id) => new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]),
      );
    return { held: bytes, resident: most("VmRSS"), highest: most("VmHWM") };
  }
  return { read, memory, close };
}

/** tesseract.js with its default settings, its own choice of core, and the same English data. */
export async function openPlainOcr(browser) {
  const page = '<script src="tesseract.js/dist/tesseract.min.js"></script>';
  const site = await sitePage(
    browser,
    "node_modules",
    (request, response) => request.url.endsWith("/") && response.setHeader("content-type", "text/html").end(page),
  );
  await site.page.evaluate(async () => {
    const at = (path) => new URL(path, location.href).href;
    window.ocr = await Tesseract.createWorker("eng", 1, {
      workerPath: at("tesseract.js/dist/worker.min.js"),
      corePath: at("tesseract.js-core"),
      langPath: at("@tesseract.js-data/eng/4.0.0_best_int"),
    });
  });

  async function read(picture) {
    site.served.picture = picture;
    return site.page.evaluate(async () => {
      const file = await (await fetch("picture")).blob();
      const start = performance.now();
      await window.ocr.recognize(file);
      return { time: performance.now() - start };
    });
  }
  return { read, close: site.close };
}
