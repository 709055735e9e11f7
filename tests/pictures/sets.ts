// The sets of pictures on which reading is measured. A case is `{ name, expected, make }`, and is the same for the same seed.
import { readFileSync } from "node:fs";
import { sharedJson, sharedPath } from "../support/shared.ts";
import { OTHER_THINGS } from "./clutter.ts";
import { DEGRADATIONS, OBSTACLES } from "./degrade.ts";
import { draw, SHAPES } from "./draw.ts";
import { photograph } from "./photograph.ts";
import { seeded } from "./random.ts";

const filesIn = (folder) =>
  sharedJson(`${folder}/expected.json`).map((expected) => ({
    name: expected.file,
    expected,
    make: async () => readFileSync(sharedPath(`${folder}/${expected.file}`)),
  }));

export const screenshots = () => filesIn("screenshots");
export const givenPhotos = () => filesIn("photos");
const realLevels = () => screenshots().filter(({ expected }) => expected.kind === "level" && expected.game === 1);

const cases = (count, seed, make) =>
  Array.from({ length: count }, (_, index) => make(index, seeded(seed * 10_000 + index)));

function drawn(level, random, width = random.whole(360, 1440)) {
  const cells = [1, 4, 5, 7, 8];
  while (cells.length > level.buttons.length) cells.splice(random.whole(0, cells.length - 1), 1);
  const look = {
    width,
    cells,
    shape: random.pick(Object.keys(SHAPES)),
    old: random.chance(0.4),
    pressed: random.whole(0, 30),
  };
  return {
    name: `level ${level.level}, ${look.shape}, ${width} px`,
    expected: { ...level, kind: "level" },
    make: () => draw(level, look),
  };
}

export function drawnLevels(seed) {
  const levels = sharedJson("levels/calculator1.json");
  return cases(levels.length, seed, (index, random) => drawn(levels[index], random));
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

function treated(seed, count, treatments) {
  const sources = realLevels();
  const entries = Object.entries(treatments);
  return cases(count, seed, (index, random) => {
    const source = sources[index % sources.length];
    const [name, treat] = entries[(index + Math.floor(index / sources.length)) % entries.length];
    return { ...source, name: `${source.name}, ${name}`, make: async () => treat(await source.make(), random) };
  });
}

export const degraded = (seed, count = 210) => treated(seed, count, DEGRADATIONS);
export const obstructed = (seed, count = 120) => treated(seed, count, OBSTACLES);

/** Every other one is of a real screenshot. */
export function photos(seed, count = 300, options = {}) {
  const [real, levels] = [realLevels(), sharedJson("levels/calculator1.json")];
  return cases(count, seed, (index, random) => {
    const source = index % 2 ? drawn(random.pick(levels), random, 1080) : real[(index / 2) % real.length];
    return {
      ...source,
      name: `photo of ${source.name}`,
      make: async () => photograph(await source.make(), random, options),
    };
  });
}

export function otherThings(seed, count = 50) {
  const entries = Object.entries(OTHER_THINGS);
  return cases(count, seed, (index, random) => {
    const [name, make] = entries[index % entries.length];
    return { name, expected: { kind: "not-game" }, make: () => make(random).png().toBuffer() };
  });
}
