import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
const firstOf = (paths) => paths.find((path) => path && existsSync(path));

export const findChromium = () =>
  firstOf([
    process.env.CHROMIUM,
    ...onPath("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ]);

/** Chromium without its windows, extensions, notifications or permission prompts. It opens a page in half the time. */
export const findHeadlessShell = () => firstOf(onPath("chromium-headless-shell", "chrome-headless-shell"));

export const launchOptions = (args = []) => ({ executablePath: findChromium(), args: ["--disable-quic", ...args] });

export const launch = (args) => chromium.launch(launchOptions(args));

/** A test's page lives for a second or two, so a process of its own and optimised code would be wasted on it. */
const FOR_SHORT_VISITS = ["--process-per-site", "--disable-gpu", "--js-flags=--liftoff-only --no-turbofan"];

/** For tests, and never for benchmarks. */
export function launchForTests({ isWhole = false, args = [] } = {}) {
  const options = launchOptions([...FOR_SHORT_VISITS, ...args]);
  const shell = isWhole || process.env.CHROMIUM ? undefined : findHeadlessShell();
  return chromium.launch({ ...options, executablePath: shell ?? options.executablePath });
}

/** A browser that keeps what it stores in a folder, from one start to the next. */
export const launchWithProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...launchOptions(), ...options });
