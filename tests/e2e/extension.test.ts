import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, it } from "vitest";
import { randomLook, usualLook } from "../../scripts/drawing/draw.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { browserGame } from "../support/browser-game.ts";
import { openWithExtension } from "../support/extension.ts";
import { LEVEL_2 } from "../support/levels.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

it.each(["chromium", "firefox"])("the zip for %s asks for no host, and runs in no page unasked", (browser) => {
  const files = unzipSync(readFileSync(`dist/extension/calcsnap-${browser}.zip`));
  const manifest = JSON.parse(Buffer.from(files["manifest.json"]));
  expect(manifest.permissions.filter((name) => name !== "sidePanel")).toEqual(["activeTab", "scripting"]);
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

/** A tab with these levels, and one click on the toolbar button. */
async function playing(rounds, options) {
  const game = browserGame(rounds);
  const browser = await openWithExtension(game.serve, options);
  await browser.clickButton();
  const { page, rings, inPanel } = browser;
  async function nextRings() {
    let found = [];
    const look = async () => {
      // There is no ring while a doubt is open, so this confirms what was read, as a player would.
      await inPanel(
        `(document.querySelector(".answers button") ?? document.querySelector(".caution button"))?.click()`,
      );
      found = await rings();
      return found.length > 0 || `${game.log}: ${await inPanel()}`;
    };
    await expect.poll(look, { timeout: 30_000, interval: 150 }).toBe(true);
    return found;
  }
  async function clickRings() {
    const [found, before] = [await nextRings(), await inPanel()];
    for (const { x, y, caption } of found)
      await page.mouse.click(x, y, { button: caption === "Hold" ? "right" : "left" });
    // This game answers more slowly than a real one, so the old ring may come back for a moment.
    await expect.poll(inPanel, { interval: 150 }).not.toBe(before);
  }
  return { ...browser, game, nextRings, clickRings };
}

it.skipIf(!hasShared)(
  "ten real levels in a row are won by clicking wherever the ring is, through scrolling and zoom",
  { timeout: 240_000 },
  async () => {
    const look = randomLook(seeded(2), 1, "tuning");
    const roundsOf = (game, numbers, look) =>
      numbers.map((number) => ({ level: sharedJson(`levels/calculator${game}.json`)[number - 1], look }));
    const rounds = [...roundsOf(1, [1, 20, 40, 53, 108, 120, 180], look), ...roundsOf(2, [151, 171, 50], usualLook(2))];
    const { page, background, game, clickRings, nextRings } = await playing(rounds, {
      args: ["--force-device-scale-factor=1.25"],
    });
    const upsets = {
      2: () => page.evaluate("scrollTo(0, 110)"),
      4: () =>
        background.evaluate("chrome.tabs.setZoom(0.8)").then(() => page.waitForFunction("devicePixelRatio < 1.1")),
    };
    for (let clicks = 0; !game.isOver(); clicks++) {
      if (upsets[clicks])
        await nextRings()
          .then(upsets[clicks])
          .then(() => page.evaluate(() => new Promise(requestAnimationFrame)));
      await clickRings();
      expect(game.log).not.toContain("missed");
    }
    expect(game.log.filter((entry) => entry === "won")).toHaveLength(10);
    expect(game.log).toEqual(expect.arrayContaining(["hold Store", "Replace3 at 2"]));
    expect(game.log).not.toContain("CLR");
  },
);

it("the ring shows CLR, obeys hints and its switch, and goes with the panel; following pauses for another tab", async () => {
  const { context, page, site, background, game, inPanel, tapInPanel, clickButton, rings, nextRings, clickRings } =
    await playing([{ level: LEVEL_2, look: usualLook(1) }]);
  const commands = await background.evaluate("chrome.commands.getAll()");
  expect(commands).toMatchObject([{ name: "_execute_action", shortcut: "Alt+Shift+S" }]);

  const [{ x, y }] = await nextRings();
  for (const advice of ["Still winnable: press +3", "Not winnable now"]) {
    await page.mouse.click(x, y);
    await expect.poll(inPanel).toContain(advice);
  }
  await clickRings();
  expect(game.log).toEqual(["+2", "+2", "CLR"]);

  const other = await context.newPage();
  await expect.poll(inPanel).toContain("Paused until");
  await other.close();
  await expect.poll(inPanel).toContain("To win in 3 moves");
  await nextRings();
  await tapInPanel("Ring");
  await expect.poll(rings).toEqual([]);
  await tapInPanel("Ring");
  await nextRings();

  // Another site takes the permission away.
  await page.goto(site.url.replace("127.0.0.1", "localhost"));
  await expect.poll(inPanel).toContain("one click on the toolbar button brings it back");
  await inPanel(
    `localStorage["calcsnap.setting.hints"] = '{"version":1,"data":true}'; dispatchEvent(new Event("storage"))`,
  );
  await clickButton();
  for (const hint of ["the last press", "how often each key", "the next press"]) {
    await expect.poll(inPanel).toContain(`Hint: ${hint}`);
    expect(await rings()).toEqual([]);
    await tapInPanel("Hint: ");
  }
  await nextRings();
  await tapInPanel("Stop");
  await expect.poll(rings).toEqual([]);
  await tapInPanel("Follow along");
  await nextRings();
  await inPanel("setTimeout(close)");
  await expect.poll(rings).toEqual([]);
});

it("a page that may not be captured gets a message", async () => {
  const { inPanel } = await playing([{ level: LEVEL_2, look: usualLook(1) }], {
    preferences: { disable_screenshots: true },
  });
  await expect.poll(inPanel).toContain("does not let extensions capture this page");
});
