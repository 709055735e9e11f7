import { afterAll, expect, onTestFinished } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { launchForTests, PHONE } from "./chromium.ts";
import { LEVEL_199 } from "./levels.ts";
import { playerOn, spaceOutTaps } from "./player.ts";
import { isServed, serveSite } from "./site.ts";

export const LINK_199 = "#/level?start=3002&goals=3507&moves=6&keys=,7,,,3=>5,Inv10,,,Shift>&portal=5,1&level=199";
/** No search can finish it. */
export const ENDLESS = "#/level?start=1&goals=0.5&moves=99&keys=Store,[%2B]1,Lock,%2B7,x3,Reverse,Shift,Digit%2B1";
const drawn199 = draw(LEVEL_199, { cells: [1, 4, 5, 8] });
export const picture199 = async () => Buffer.from(await drawn199);

/** Runs in the page. A sheet that closes takes its step of history back, which the browser does a moment later. */
function noteStepsBack() {
  const go = history.go.bind(history);
  history.go = (steps) => {
    window.isGoingBack = true;
    go(steps);
  };
  addEventListener("popstate", () => {
    window.isGoingBack = false;
  });
}

/** Unlike a player, a test can reload within that moment, and the browser then drops one of the two. */
function waitForStepsBack(page) {
  async function settled() {
    do await new Promise((resume) => setTimeout(resume));
    while (window.isGoingBack);
  }
  for (const name of ["reload", "goBack", "goForward", "goto"]) {
    const navigate = page[name].bind(page);
    page[name] = async (...args) => {
      // A page that is being replaced has nothing left to wait for.
      await page.evaluate(settled).catch(() => {});
      return navigate(...args);
    };
  }
}

/** A browser, with one context for each kind of device. Visits stay apart since each has an origin of its own. */
function devicesIn(launching) {
  const contexts = new Map();
  async function open(options) {
    const context = await (await launching).newContext(options);
    await context.addInitScript(spaceOutTaps);
    await context.addInitScript(noteStepsBack);
    // Keeps the context's renderer, and the code that it has compiled, from one visit to the next.
    const site = await serveSite();
    await (await context.newPage()).goto(`${site.url}icon.svg`);
    site.stop();
    return context;
  }
  return (options) => {
    const name = JSON.stringify(options);
    if (!contexts.has(name)) contexts.set(name, open(options));
    return contexts.get(name);
  };
}

/** Test files run one after the other in each of Vitest's processes, and share this. It ends with the process. */
let usualDevices: ReturnType<typeof devicesIn> | undefined;

function ownDevices(launch) {
  let launching: ReturnType<typeof launchForTests> | undefined;
  let devices: ReturnType<typeof devicesIn> | undefined;
  afterAll(async () => (await launching)?.close());
  return (options) => {
    launching ??= Promise.resolve(launch()).then(launchForTests);
    devices ??= devicesIn(launching);
    return devices(options);
  };
}

function usualDevice(options) {
  usualDevices ??= devicesIn(launchForTests());
  return usualDevices(options);
}

/** Notes each page error, breach of the content policy and foreign request of a visit, in its service worker too. */
function watchForFaults(context, isOurs) {
  const faults = [];
  const listeners = {
    weberror: (error) => isOurs(error.page()) && faults.push(error.error().message),
    console: (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    request: (request) => /^http/.test(request.url()) && !isServed(request.url()) && faults.push(request.url()),
  };
  for (const [event, listener] of Object.entries(listeners)) context.on(event, listener);
  onTestFinished(() => {
    for (const [event, listener] of Object.entries(listeners)) context.off(event, listener);
  });
  return faults;
}

/**
 * Returns `visit`, which opens the app on a new server, and so with nothing stored. The test fails on any page error or
 * foreign request. `launch` gives a suite a browser of its own, by returning options for `launchForTests`.
 */
export function useApp(launch) {
  const contextFor = launch ? ownDevices(launch) : usualDevice;

  return async function visit(hash = "", { before, folder, viewport, permissions, ...device } = {}) {
    const site = await serveSite(folder);
    const context = await contextFor({ ...PHONE, serviceWorkers: "block", reducedMotion: "reduce", ...device });
    const pages = [];
    async function newPage() {
      const page = await context.newPage();
      pages.push(page);
      waitForStepsBack(page);
      if (viewport) await page.setViewportSize(viewport);
      return page;
    }
    const expected = [];
    onTestFinished(async () => {
      await Promise.all(pages.map((page) => page.close()));
      site.stop();
      expect(faults).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
    });
    const faults = watchForFaults(context, (page) => pages.includes(page));

    const page = await newPage();
    await before?.({ site, page });
    if (permissions) await context.grantPermissions(permissions, { origin: site.url });
    await page.goto(site.url + hash);
    // The app starts once its words have come, which is after the page has loaded.
    await page.waitForFunction(() => document.body.childElementCount > 1 || !document.querySelector("noscript"));
    return {
      ...playerOn(page),
      site,
      newPage,
      /** The test then fails unless this page error happens. Any other still fails it too. */
      expectError: (pattern) => expected.push(pattern),
    };
  };
}
