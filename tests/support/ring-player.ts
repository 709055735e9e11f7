import { expect } from "vitest";
import { browserGame } from "./browser-game.ts";
import { openWithExtension } from "./extension.ts";

/** A tab with these levels, and one click on the toolbar button. */
export async function playing(rounds, options) {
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
