import { expect, it } from "vitest";
import { randomLook, usualLook } from "../../scripts/drawing/draw.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { playing } from "../support/ring-player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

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
