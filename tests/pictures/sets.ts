// The sets of pictures on which reading is measured. A case is `{ name, expected, make }`, and is the same for the same seed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { anyPage, draw, drawing, phoneScreen, pictureOf, randomLook, usualLook } from "../../scripts/drawing/draw.ts";
import { drawFreeLook, freeLook } from "../../scripts/drawing/free-looks.ts";
import { seeded, shuffled } from "../../scripts/drawing/random.ts";
import { rect } from "../../scripts/drawing/svg.ts";
import { anyPixelType } from "../../scripts/drawing/type/fonts.ts";
import { inset, widthOf } from "../../src/vision/geometry/shapes.ts";
import { parseTestPicture } from "../../src/vision/test-picture.ts";
import { sharedJson, sharedPath } from "../support/shared.ts";
import { OTHER_THINGS } from "./clutter.ts";
import { DAMAGE } from "./damage.ts";
import { DEGRADATIONS, OBSTACLES } from "./degrade.ts";
import { EVERYDAY } from "./everyday.ts";
import { photograph } from "./photograph.ts";
import { targetsIn, targetsInDrawing, targetsInScreenshot } from "./targets.ts";

const filesIn = (folder) =>
  sharedJson(`${folder}/expected.json`).map((expected) => ({
    name: expected.file,
    expected,
    isFile: true,
    make: async () => readFileSync(sharedPath(`${folder}/${expected.file}`)),
  }));

export const screenshots = () =>
  filesIn("screenshots").map((file) => ({ ...file, targets: () => targetsInScreenshot(file.name) }));
export const givenPhotos = () => filesIn("photos");
export const remakes = () => filesIn("remakes");
export const givenEveryday = () => filesIn("everyday");
export const rough = () => filesIn("rough");
export const drawings = () => filesIn("drawings");
export const overlaid = () => filesIn("overlaid");
const realLevels = (game) =>
  screenshots().filter(({ expected }) => expected.kind === "level" && expected.game === (game ?? expected.game));
const LEVELS = { 1: sharedJson("levels/calculator1.json"), 2: sharedJson("levels/calculator2.json") };
const levelsOf = (game) => LEVELS[game];

/** The files that "Save this as a test picture" made, in a folder. */
export const contributed = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".zip"))
    .map((name) => {
      const { picture, expected } = parseTestPicture(readFileSync(join(folder, name)));
      return { name, expected, isFile: true, make: async () => Buffer.from(picture) };
    });

const cases = (count, seed, make) =>
  Array.from({ length: count }, (_, index) => make(index, seeded(seed * 10_000 + index)));

/** The calculator's heights on phones and tablets, for a width of 1000. */
const HEIGHTS = { 1: [1656, 1944, 2000, 2156, 1636], 2: [1600, 1900, 1948, 2100] };

/** Seeds from here on are for figures, and get fonts that neither training nor tuning has seen. */
export const REPORTING_SEED = 400;
const fontsFor = (seed) => (seed >= REPORTING_SEED ? "reporting" : "tuning");

/** About as its makers draw it. Calculator 2's digits get another pixel font each time, since few of its own are known. */
function drawn(level, random, { game = 1, width = random.whole(360, 1440), seed = 0 } = {}) {
  const look = usualLook(game, random.pick(HEIGHTS[game]));
  if (game === 2) {
    const type = anyPixelType(random, fontsFor(seed));
    Object.assign(look, { display: { ...look.display, type }, chips: { ...look.chips, type } });
  }
  const cells = shuffled(random, look.keypad.cells.slice(0, game === 1 ? 5 : 6))
    .slice(0, level.buttons.length)
    .sort();
  const options = { look, width, cells, pressed: random.whole(0, 30) };
  return {
    name: `level ${level.level}, ${width} px`,
    expected: { ...level, kind: "level", game },
    make: () => draw(level, options),
    targets: (bytes) => targetsInDrawing(level, options, bytes),
  };
}

/** A real level in a look of its own, on a phone's screen or a page. */
function inRandomLook(game, seed, index, random, options) {
  const level = random.pick(levelsOf(game));
  const look = randomLook(random, game, fontsFor(seed));
  const drawnLevel = drawing(level, look);
  const page = options ? phoneScreen(drawnLevel.box, look) : anyPage(random, drawnLevel.box, look);
  const scale = options ? 0.9 : random.between(0.32, 1);
  return {
    name: `look ${index}, level ${level.level}`,
    expected: { ...level, kind: "level", game },
    make: async () => {
      const flat = await pictureOf(drawnLevel, page, scale);
      return options ? photograph(flat, random, options) : flat;
    },
  };
}

export const randomLooks = (seed, game, count = 200) =>
  cases(count, seed, (index, random) => inRandomLook(game, seed, index, random));

export const photosOfRandomLooks = (seed, game, count = 200) =>
  cases(count, seed + 0.5, (index, random) => inRandomLook(game, seed, index, random, { width: 1200, height: 1600 }));

/** A level of the first game, in a look that has nothing of its own. */
function inFreeLook(seed, index, random, { width } = {}) {
  const level = random.pick(levelsOf(1));
  const look = freeLook(random, fontsFor(seed));
  const drawnLevel = drawFreeLook(level, look);
  const page = width ? { box: inset(drawnLevel.box, -50, -120), svg: "" } : anyPage(random, drawnLevel.box, look);
  const scale = width ? width / widthOf(page.box) : random.between(0.4, 1);
  return {
    name: `free look ${index}, level ${level.level}`,
    expected: { ...level, kind: "level", game: 1 },
    make: () => pictureOf(drawnLevel, { ...page, svg: page.svg || rect(page.box, 0, look.body) }, scale),
    async targets(bytes) {
      const targets = await targetsIn(drawnLevel, page.box, width, look.panel.paint, bytes);
      // With no level's number, what is aimed at that hits the first counter.
      return look.counters.order.includes("level") ? targets : [...targets, { ...targets[0], name: "level" }];
    },
  };
}

export const freeLooks = (seed, count = 200) =>
  cases(count, seed + 0.25, (index, random) => inFreeLook(seed, index, random));

/** Each kind of damage in turn, and then each obstacle. */
export function damagedFreeLooks(seed, count = 200) {
  const entries = Object.entries({ ...DAMAGE, ...OBSTACLES });
  return cases(count, seed + 0.75, (index, random) =>
    withDamage(inFreeLook(seed, index, random, { width: 750 }), entries[index % entries.length], random),
  );
}

export function drawnLevels(seed, game = 1) {
  const levels = levelsOf(game);
  return cases(levels.length, seed, (index, random) => drawn(levels[index], random, { game, seed }));
}

const PORTALS = [2, 3, 4, 5, 6].flatMap((entry) =>
  Array.from({ length: entry - 1 }, (_, exit) => ({ entry, exit: exit + 1 })),
);
const RARE_KEYS = [
  "Reverse",
  "x^2",
  "x^3",
  "x-3",
  "/-2",
  "25=>525",
  "100=>999",
  "+128",
  "x10",
  "-10",
  "00",
  "10",
  "[+]3",
  "Store",
  "<<",
  "<Shift",
  "Shift>",
  "Inv10",
  "Mirror",
  "+/-",
  "SUM",
  "7",
  "/8",
];

/** What the real pictures lack: every digit in every place, a minus, a point, rare keys, a filled Store, every portal. */
export function rareLevels(seed, count = 60) {
  return cases(count, seed, (index, random) => {
    const digits = Array.from({ length: 6 }, (_, place) => (index + 3 * place) % 10).join("");
    const start =
      Number(
        [digits, `-${digits.slice(random.whole(1, 5))}`, `${digits.slice(0, 2)}.${random.whole(1, 999)}`][
          Math.floor(index / 10) % 3
        ],
      ) + 0;
    const buttons = [0, 1, 2, 3, 4].map((key) => RARE_KEYS[(5 * index + key) % RARE_KEYS.length]);
    const goal = random.whole(-9, 9) * 10 ** random.whole(0, 4) + random.whole(0, 999);
    const portal = index % 2 ? PORTALS[(index >> 1) % PORTALS.length] : undefined;
    const stored = buttons.includes("Store") ? random.whole(0, 9999) : undefined;
    return drawn(
      { level: index + 1, start, goals: [goal], moves: random.whole(1, 20), buttons, portal, stored },
      random,
    );
  });
}

function treated(seed, count, game, treatments) {
  const sources = realLevels(game);
  const entries = Object.entries(treatments);
  return cases(count, seed, (index, random) => {
    const source = sources[index % sources.length];
    const round = sources.length > 1 ? Math.floor(index / sources.length) : 0;
    const [name, treat] = entries[(index + round) % entries.length];
    return {
      expected: source.expected,
      name: `${source.name}, ${name}`,
      make: async () => treat(await source.make(), random),
    };
  });
}

export const degraded = (seed, count = 210, game = 1) => treated(seed, count, game, DEGRADATIONS);
/** Of all the real screenshots of levels, in both games. */
export const everyday = (seed, count = 200) => treated(seed, count, undefined, EVERYDAY);
export const obstructed = (seed, count = 120, game = 1) => treated(seed, count, game, OBSTACLES);

/** Of game 1, every other one is of a real screenshot. Of Calculator 2, all are of its one real picture. */
export function photos(seed, count = 300, { game = 1, ...options } = {}) {
  const [real, levels] = [realLevels(game), levelsOf(game)];
  return cases(count, seed, (index, random) => {
    const isDrawn = game === 1 && index % 2 === 1;
    const source = isDrawn ? drawn(random.pick(levels), random, { width: 1080 }) : real[(index >> 1) % real.length];
    return {
      expected: source.expected,
      name: `photo of ${source.name}`,
      make: async () => photograph(await source.make(), random, options),
    };
  });
}

/** Each kind of damage in turn, done to a real screenshot or to a drawn level. */
export function damaged(seed, count = 500, game = 1) {
  const [real, levels, entries] = [realLevels(game), levelsOf(game), Object.entries(DAMAGE)];
  return cases(count, seed, (index, random) => {
    const source = random.chance(0.5)
      ? random.pick(real)
      : drawn(random.pick(levels), random, { game, seed, width: 750 });
    return withDamage(source, entries[index % entries.length], random);
  });
}

function withDamage(source, [name, damage], random) {
  async function make() {
    const clean = await source.make();
    return damage(clean, random, await source.targets(clean));
  }
  return { expected: source.expected, name: `${source.name}, ${name}`, make };
}

export function otherThings(seed, count = 50) {
  const entries = Object.entries(OTHER_THINGS);
  return cases(count, seed, (index, random) => {
    const [name, make] = entries[index % entries.length];
    return { name, expected: { kind: "not-game" }, make: () => make(random).png().toBuffer() };
  });
}
