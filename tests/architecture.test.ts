import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";

/** What each part of src/ may import besides itself. Biome refuses cycles, and tsconfig.node.json keeps the DOM out. */
const MAY_IMPORT = {
  input: [],
  calculator: ["input"],
  "twenty-four": ["input"],
  advent: ["input"],
  vision: ["input", "calculator"],
  coach: ["input", "calculator", "vision"],
  storage: ["input", "calculator", "twenty-four", "advent", "vision", "coach"],
  words: ["input", "calculator", "twenty-four", "advent"],
  ocr: ["vision"],
  node: ["input", "ocr", "vision"],
  workers: ["input", "calculator", "twenty-four", "advent", "vision", "coach", "ocr"],
  ui: ["input", "calculator", "twenty-four", "advent", "vision", "coach", "storage", "words", "workers"],
  pwa: ["storage", "words", "ui"],
  extension: ["input", "vision", "ui"],
  cli: ["input", "calculator", "twenty-four", "advent", "vision", "words", "node"],
  "library.ts": ["input", "calculator", "vision", "words", "node"],
};

/** Inside these two, a folder or file imports only what stands before it. */
const GRAIN = {
  vision: `geometry pixels looks paint recogniser beam-search reading header cut captions locate scan doubt fields evidence draft read report
    suggestions test-picture`,
  ui: `oldest-browsers device host can-follow router notices use-task double-tap unique-name stores follow-storage language current theme controls guide
    collections float editor advent twenty-four intake level explorer camera home messages app`,
};

const ONLY_IN = [
  [/^tesseract/, ["ocr"]],
  [/^(node:|sharp)/, ["node", "cli", "words"]],
  [/^(preact|@preact\/signals$)/, ["ui"]],
  [/^workbox/, ["pwa"]],
];

const partOf = (path) => path.split("/")[0];

const imports = readdirSync("src", { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll("\\", "/"))
  .flatMap((file) =>
    Array.from(
      readFileSync(join("src", file), "utf8").matchAll(
        /(?:\} from|import(?: \w+ from)?) "([^"]+)";|import\("([^"]+)"\)/g,
      ),
      (match) => ({
        file,
        target: match[1] ?? match[2],
      }),
    ),
  );

it("imports point one way, and the table allows none that is unused", () => {
  const found = Object.fromEntries(readdirSync("src").map((part) => [part, new Set()]));
  for (const { file, target } of imports.filter(({ target }) => target.startsWith("."))) {
    const part = partOf(posix.join(posix.dirname(file), target));
    if (part !== partOf(file)) found[partOf(file)].add(part);
  }
  expect(found).toEqual(
    Object.fromEntries(Object.entries(MAY_IMPORT).map(([part, others]) => [part, new Set(others)])),
  );
});

it.each(Object.entries(GRAIN))("nothing in %s imports against the grain", (part, grain) => {
  const order = grain.split(/\s+/);
  const nameOf = (path) => path.split(/[/.]/)[1];
  expect(
    readdirSync(`src/${part}`)
      .map((name) => nameOf(`${part}/${name}`))
      .sort(),
  ).toEqual(order.toSorted());
  const against = imports.filter(({ file, target }) => {
    const path = posix.join(posix.dirname(file), target);
    const isInside = target.startsWith(".") && partOf(file) === part && partOf(path) === part;
    return isInside && order.indexOf(nameOf(path)) > order.indexOf(nameOf(file));
  });
  expect(against).toEqual([]);
});

it.each(ONLY_IN)("%s is imported only in %s", (pattern, parts) => {
  const importers = imports.filter(({ target }) => pattern.test(target)).map(({ file }) => partOf(file));
  expect(new Set(importers)).toEqual(new Set(parts));
});
