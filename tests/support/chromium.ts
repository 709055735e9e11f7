import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
  );
  return [
    process.env.CHROMIUM,
    ...onPath,
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export const launchOptions = (args = []) => ({ executablePath: findChromium(), args: ["--disable-quic", ...args] });

export const launch = (args) => chromium.launch(launchOptions(args));

/** A browser that keeps what it stores in a folder, from one start to the next. */
export const launchWithProfile = (folder, options) =>
  chromium.launchPersistentContext(folder, { ...launchOptions(), ...options });
