// Follows a drawn film of 50 levels through Chromium's fake camera, in real time.
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { seeded } from "../../scripts/drawing/random.ts";
import { judgeLog, record, watchAdvice } from "../pictures/recording.ts";
import { launch, PHONE } from "../support/chromium.ts";
import { scratchFolder } from "../support/cli.ts";
import { playThrough } from "../support/games.ts";
import { sharedJson } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { atLeast, atMost, describeMachine, heading, median, megabytes, ms, report } from "./report.ts";

const { values } = parseArgs({
  options: { seed: { type: "string", default: "100" }, levels: { type: "string", default: "50" } },
});
const random = seeded(Number(values.seed));

// A portal in Calculator 2 is always marked, and then the coach waits for the player.
const scenes = [1, 2].flatMap((game) => {
  const levels = sharedJson(`levels/calculator${game}.json`).filter(({ portal }) => game === 1 || !portal);
  const chosen = Array.from(
    { length: values.levels / 2 },
    () => levels.splice(random.whole(0, levels.length - 1), 1)[0],
  );
  return chosen.flatMap((level) => playThrough(level, game, random));
});
const { folder, remove } = scratchFolder();
const film = join(folder, "film.mjpeg");
const seconds = await record(scenes, film);

const browser = await launch([
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${film}`,
  "--enable-blink-features=ForceEagerMeasureMemory",
]);
describeMachine(`Chromium ${browser.version()}`);
const site = await serveSite();
site.intercept = (_request, response) => {
  // Only an isolated page may measure its memory.
  response
    .setHeader("Cross-Origin-Opener-Policy", "same-origin")
    .setHeader("Cross-Origin-Embedder-Policy", "require-corp");
};
const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", permissions: ["camera"] });
const page = await context.newPage();
await watchAdvice(page);
await page.goto(`${site.url}#/follow`);

/** The least of several samples, since one that falls within a reading also counts that frame's pixels. */
async function heldBetweenReadings() {
  const samples = [];
  while (samples.length < 5) {
    samples.push(await page.evaluate(async () => (await performance.measureUserAgentSpecificMemory()).bytes));
    await setTimeout(200);
  }
  return Math.min(...samples);
}

const log = [];
let early = 0;
const start = Date.now();
// The film starts over at its end, so a short one still fills the time.
const duration = Math.max(seconds + 5, 12 * Number(values.levels));
while (Date.now() - start < 1000 * duration) {
  await setTimeout(duration * 100);
  log.push(...(await page.evaluate("log.splice(0)")));
  early ||= await heldBetweenReadings();
}
const last = await heldBetweenReadings();
await browser.close();
site.stop();
remove();

const end = log.findIndex(({ scene }, index) => scene < log[index - 1]?.scene);
const { wrong, waits } = judgeLog(log.slice(0, end < 0 ? undefined : end), scenes);
heading(
  `Following ${values.levels} levels for ${Math.round(seconds)} s: ${waits.length} positions, ${scenes.filter(({ odd }) => odd).length} odd frames`,
);
// With no advice at all, none would be wrong either: the next figure guards against that.
report(
  "Wrong advice",
  `${wrong.length} of ${log.filter(({ advice }) => advice?.says).length}`,
  atMost(wrong.length, 0),
);
const late = waits.filter(({ count, isAdvised }) => !isAdvised || count > 3);
report(
  "Advised within three readings",
  `${waits.length - late.length} of ${waits.length}`,
  atLeast(1 - late.length / waits.length, 0.9, 1),
);
for (const fault of [...wrong, ...late])
  console.log(
    `    level ${scenes[fault.scene].shown.level} of game ${scenes[fault.scene].game}: ${JSON.stringify(fault)}`,
  );
const [reading, still] = ["reading", "still"].map((name) =>
  median(log.filter(({ look }) => look === name).map(({ duration }) => duration)),
);
report(
  "A still picture",
  `${ms(still)} against ${ms(reading)}: ${(still / reading).toFixed(2)}`,
  atMost(still / reading, 0.05, 0.1),
);
report(
  `Memory at a tenth and at the end of ${Math.round(duration / 60)} min`,
  `${megabytes(early)}, ${megabytes(last)}: ${(last / early).toFixed(2)}×`,
  atMost(last / early, 1.2),
);
