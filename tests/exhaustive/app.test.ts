// Whole lists of inputs through the built app. tests/e2e has one of each kind, and the core's tests have the logic.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { parseLinkQuery } from "../../src/calculator/notation/link.ts";
import { FORMATS } from "../pictures/formats.ts";
import { ENDLESS, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { give } from "../support/player.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";

const visit = useApp();

it.skipIf(!hasShared)("real screenshots are all read exactly", async () => {
  const { page, pick, see, tap } = await visit();
  for (const expected of sharedJson("screenshots/expected.json")) {
    await pick(readFileSync(sharedPath(`screenshots/${expected.file}`)));
    await see({ level: "To win in", won: "already won", dialogue: "is talking", blank: "is blank" }[expected.kind]);
    if (expected.kind !== "level") continue;
    const query = Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
    expect({ ...query, keys: query.keys.split(",").filter(Boolean) }).toEqual({
      level: String(expected.level),
      start: String(expected.start),
      goals: expected.goals.join(),
      moves: String(expected.moves),
      keys: expected.buttons,
      portal: expected.portal && `${expected.portal.entry},${expected.portal.exit}`,
    });
    await tap("Home");
    await page.evaluate(() => localStorage.clear());
  }
});

it("every picture format is read", async () => {
  const { pick, see, tap } = await visit();
  for (const convert of Object.values(FORMATS)) {
    await pick(convert(sharp(await draw(LEVEL_199, { width: 500 }))).toBuffer());
    await see("To win in 6 moves");
    await tap("Home");
  }
});

it("a huge search ends in giving up", async () => {
  const { page, see } = await visit(ENDLESS);
  await see(/Move \d+, [\d,]+ positions/);
  await see("Gave up");
  expect(await page.getByText("No solution").count()).toBe(0);
});

describe.skipIf(!hasShared)("a file as people write it", () => {
  it("is read, or gets a message that names the cause, wherever a release misread it", async () => {
    const { page, site, see, tap } = await visit();
    for (const { file, must, levels } of sharedJson("levels/misread/expected.json")) {
      await page.goto(site.url);
      await give(page, [file, readFileSync(sharedPath(`levels/misread/${file}`))]);
      if (must === "message") await tap(/^Level 2/).then(() => see("spreadsheet"));
      else if (must !== "read") await see(/two ways|among|To win/);
      else if (levels.length > 1) await see(`among ${levels.length} levels`);
      else
        await expect
          .poll(() => parseLinkQuery(page.url().split("?")[1] ?? "").goals)
          .toEqual(levels[0].goals.map(String));
    }
  });

  it.each(["a-key-a-column.csv", "no-quotes.txt", "spreadsheet.csv", "wrapped.json"])(
    "%s gives its two levels",
    async (name) => {
      const { page, see, tap } = await visit();
      await give(page, [name, readFileSync(sharedPath(`levels/as-written/${name}`))]);
      await see("among 2 levels");
      await tap(/goal 8/);
      await see("To win in 3 moves");
      await tap("Next level");
      await see("To win in 6 moves");
    },
  );
});
