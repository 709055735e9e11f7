// Takes the README's picture from the built app. Run `npm run build && npx tsx tests/draw-screens.ts`.
import sharp from "sharp";
import { draw } from "../scripts/drawing/draw.ts";
import { launch, PHONE } from "./support/chromium.ts";
import { pictureIsKept, playerOn, spaceOutTaps } from "./support/player.ts";
import { serveSite } from "./support/site.ts";

const LEVEL_188 = {
  level: 188,
  start: 25,
  goals: [822],
  moves: 6,
  buttons: ["Mirror", "5", "Store", "<<"],
  portal: { entry: 4, exit: 2 },
};
const SCALE = 1.5;
const GAP = 24;
const [width, height] = [PHONE.viewport.width * SCALE, PHONE.viewport.height * SCALE];

const [browser, site] = [await launch(), await serveSite()];
const { page, see, tap, choose, pick } = playerOn(await browser.newPage({ ...PHONE, deviceScaleFactor: SCALE }));
await page.addInitScript(`window.__name = (named) => named; (${spaceOutTaps})()`);
await page.goto(site.url);
const shots = [];
const shoot = async () => shots.push(await page.screenshot({ animations: "disabled" }));
await pick(draw(LEVEL_188, { cells: [1, 4, 5, 8] }));
await pictureIsKept(page);
await page.locator(".keypad img").evaluate((image: HTMLImageElement) => image.decode());
await shoot();

await tap("Edit");
await page.locator(".pictured img").evaluate((image: HTMLImageElement) => image.decode());
await shoot();

await tap("Show the answer");
await page.emulateMedia({ colorScheme: "dark" });
await tap("More");
await choose("One hint at a time");
await tap("Close", "Hint: the last press", "Hint: a number on the way");
await see("After press 2");
await shoot();
await browser.close();
site.stop();

const size = { width: shots.length * (width + GAP) + GAP, height: height + 2 * GAP };
await sharp({ create: { ...size, channels: 3, background: "#7c8a80" } })
  .composite(shots.map((input, index) => ({ input, left: GAP + index * (width + GAP), top: GAP })))
  .png({ palette: true })
  .toFile("docs/screens.png");
