import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { LINK_199 } from "./app.ts";
import { scratchFolder } from "./cli.ts";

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

export const script = (page) => page.locator("script[type=module]").getAttribute("src");

/** Returns what installs the app, and then has its site serve the next version. */
export function useNextVersion(install) {
  const { folder: next, remove } = scratchFolder();
  beforeAll(() => writeNextVersion(next));
  afterAll(remove);

  return async () => {
    const player = await install();
    await player.see("Works offline");
    await player.page.goto(player.site.url + LINK_199);
    await player.page.reload();
    // Lets the app's own look for an update pass.
    await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    player.site.folder = next;
    return { ...player, old: await script(player.page) };
  };
}
