import { expect } from "vitest";
import { browserGame } from "./browser-game.ts";
import { openWithExtension } from "./extension.ts";

/** In milliseconds. A player who sees no ring for so long, and is asked nothing, has been left alone. */
const STALL = 12_000;

/** A tab with these levels, and one click on the toolbar button. It counts the questions and the stalls. */
export async function playing(rounds, options) {
  const game = browserGame(rounds);
  const browser = await openWithExtension(game.serve, options);
  await browser.clickButton();
  const { page, rings, inPanel } = browser;
  const tally = { questions: [], stalls: [] };

  /** Confirms what was read, as a player would. */
  async function answer() {
    const question = await inPanel(`document.querySelector(".question")?.innerText`);
    if (!question) return;
    tally.questions.push(question.replace(/\s+/g, " "));
    await inPanel(`document.querySelector(".answers button").click()`);
  }
  async function nextRings() {
    let [found, since] = [[], Date.now()];
    const look = async () => {
      await answer();
      found = await rings();
      if (found.length > 0) return true;
      const state = `${game.log}: ${await inPanel()}`;
      if (Date.now() - since > STALL && tally.stalls.at(-1) !== state) tally.stalls.push(state);
      return state;
    };
    await expect.poll(look, { timeout: 30_000, interval: 150 }).toBe(true);
    return found;
  }
  async function clickRings() {
    const [found, before] = [await nextRings(), await inPanel()];
    for (const { x, y, next } of found) await page.mouse.click(x, y, { button: /hold/.test(next) ? "right" : "left" });
    // This game answers more slowly than a real one, so the old ring may come back for a moment.
    await expect.poll(inPanel, { interval: 150 }).not.toBe(before);
  }
  return { ...browser, game, tally, nextRings, clickRings };
}
