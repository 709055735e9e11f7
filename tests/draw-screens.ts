// Takes the README's picture from the built app. Run `npm run build && npx tsx tests/draw-screens.ts`.
import sharp from "sharp";
import { launch, PHONE } from "./support/chromium.ts";
import { playerOn, spaceOutTaps } from "./support/player.ts";
import { serveSite } from "./support/site.ts";

const SCALE = 1.5;
const GAP = 24;
const [width, height] = [PHONE.viewport.width * SCALE, PHONE.viewport.height * SCALE];

const [browser, site] = [await launch(), await serveSite()];
const { page, see, tap, choose } = playerOn(await browser.newPage({ ...PHONE, deviceScaleFactor: SCALE }));
await page.addInitScript(`window.__name = (named) => named; (${spaceOutTaps})()`);
await page.goto(site.url);
await see("Works offline");
const shots = [await page.screenshot()];

await tap("Try an example");
await page.locator(".snapshot img").evaluate((image: HTMLImageElement) => image.decode());
shots.push(await page.screenshot());

await page.emulateMedia({ colorScheme: "dark" });
await tap("More");
await choose("One hint at a time");
await tap("Close", "Show a hint", "Next hint");
shots.push(await page.screenshot());
await browser.close();
site.stop();

const size = { width: shots.length * (width + GAP) + GAP, height: height + 2 * GAP };
await sharp({ create: { ...size, channels: 3, background: "#7c8a80" } })
  .composite(shots.map((input, index) => ({ input, left: GAP + index * (width + GAP), top: GAP })))
  .png({ palette: true })
  .toFile("docs/screens.png");
