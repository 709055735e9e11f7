import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, it } from "vitest";
import { usualLook } from "../../scripts/drawing/draw.ts";
import { LEVEL_2, LEVEL_199 } from "../support/levels.ts";
import { playing } from "../support/ring-player.ts";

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

it("all the presses are on the page at once, stay while the player runs ahead, and do not dim it", async () => {
  const { page, game, inPanel, drawn, rings, nextRings } = await playing([{ level: LEVEL_199, look: usualLook(1) }]);
  await nextRings();
  const keys = await drawn();
  expect(keys.map(({ marks }) => marks.join(" ")).sort()).toEqual(["1 2 6", "3", "4", "5"]);
  const corner = await sharp(await page.screenshot({ clip: { x: 0, y: 0, width: 4, height: 4 } })).stats();
  expect(corner.channels[0].min).toBe(255);

  for (const number of ["1", "2", "3", "4", "5"]) {
    const { x, y } = keys.find(({ marks }) => marks.includes(number));
    await page.mouse.click(x, y);
    // The game lies in a frame.
    if (number === "1") expect(await rings()).toEqual([]);
    await expect.poll(() => game.log.length).toBe(Number(number));
    expect((await drawn()).flatMap(({ marks }) => marks)).toContain("6");
  }
  await expect.poll(rings).toMatchObject([{ next: "6" }]);
  expect(await inPanel()).toContain("Still winnable: press 7");
});

it("a page that may not be captured gets a message", async () => {
  const { inPanel } = await playing([{ level: LEVEL_2, look: usualLook(1) }], {
    preferences: { disable_screenshots: true },
  });
  await expect.poll(inPanel).toContain("does not let extensions capture this page");
});
