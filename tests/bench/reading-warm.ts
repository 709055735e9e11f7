// The time and memory that the built app takes for a picture, once it is running.
import { setTimeout } from "node:timers/promises";
import sharp from "sharp";
import { judge } from "../pictures/judge.ts";
import * as sets from "../pictures/sets.ts";
import { openApp, openPlainOcr } from "./app-reader.ts";
import { atMost, heading, median, megabytes, ms, report } from "./report.ts";

const picturesOf = (cases) => Promise.all(cases.map(({ make }) => make()));
const realLevels = () => picturesOf(sets.screenshots().filter(({ expected }) => expected.kind === "level"));

export async function speed(browser, { seed }) {
  heading("Speed, warm, from the file to the solution");
  const [screenshots, photos] = [
    await realLevels(),
    await picturesOf(sets.photos(seed, 9, { width: 3000, height: 4000 })),
  ];
  const [app, plain] = [await openApp(browser), await openPlainOcr(browser)];
  const groups = [
    [plain, screenshots],
    [app, screenshots],
    [app, photos],
  ].map(([reader, pictures]) => ({ reader, pictures, times: pictures.map(() => []) }));
  // The groups take turns picture by picture, so that a busy moment hits them alike. The first round only warms up.
  for (let round = 0; round <= 9; round++) {
    for (const index of screenshots.keys()) {
      for (const { reader, pictures, times } of groups.filter(({ pictures }) => index in pictures)) {
        times[index].push((await reader.read(pictures[index])).time);
        // Lets the browser draw the way back to the first screen, which is no part of the next picture's time.
        await setTimeout(200);
      }
    }
  }
  const [pass, screenshot, photo] = groups.map(({ times }) => median(times.map((rounds) => median(rounds.slice(1)))));
  report("One plain tesseract.js pass", ms(pass));
  report(
    "Median screenshot",
    `${ms(screenshot)}: ${(screenshot / pass).toFixed(2)} of a pass`,
    atMost(screenshot / pass, 0.88, 0.5),
  );
  report(
    "Median 12-megapixel photo",
    `${ms(photo)}: ${(photo / pass).toFixed(2)} of a pass`,
    atMost(photo / pass, 1.5, 3),
  );
  await Promise.all([app.close(), plain.close()]);
}

export async function memory(browser) {
  heading("Memory after 10 and after 100 screenshots in a row");
  const [app, pictures] = [await openApp(browser), await realLevels()];
  const after = {};
  for (let count = 1; count <= 100; count++) {
    await app.read(pictures[count % pictures.length]);
    if (count !== 10 && count !== 100) continue;
    after[count] = await app.memory();
    // V8 widens its young generation while it is busy, and gives the room back only at rest.
    await setTimeout(30_000);
    after[count].atRest = (await app.memory()).resident;
  }
  for (const [name, kind] of [
    ["Held by the page and its workers", "held"],
    ["Resident in their process", "resident"],
    ["Resident, after 30 s at rest", "atRest"],
  ]) {
    const [few, many] = [after[10][kind], after[100][kind]];
    report(
      name,
      `${megabytes(few)}, ${megabytes(many)}: ${(many / few).toFixed(2)}×`,
      atMost(many / few, kind === "resident" ? 1.3 : 1.2, 1.2),
    );
  }
  await app.close();
}

export async function peak(browser, { seed }) {
  heading("Memory for one large photo");
  const [{ make, expected }] = sets.photos(seed, 1, { width: 3000, height: 4000 });
  const photo = await sharp(await make())
    .resize(6000, 8000)
    .jpeg({ quality: 90 })
    .toBuffer();
  const app = await openApp(browser);
  const isExact = judge((await app.read(photo)).report, expected).wrong.length === 0;
  const { highest } = await app.memory();
  report(
    "Peak, from a cold start, with 48 megapixels",
    `${megabytes(highest)}, ${isExact ? "exact" : "misread"}`,
    atMost(isExact ? highest / 1e6 : Number.POSITIVE_INFINITY, 250),
  );
  await app.close();
}
