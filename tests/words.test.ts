import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { faultsIn, readCatalogues } from "../scripts/build/words.ts";
import { ARROWS } from "../src/advent/calendar.ts";
import { EXIT_2020 } from "../src/advent/exit-2020.ts";
import { CAUSES } from "../src/calculator/notation/doubt.ts";
import { DISPUTES } from "../src/calculator/rules/disputes.ts";
import { KINDS } from "../src/calculator/rules/key-kinds.ts";
import { LACKS } from "../src/storage/backup.ts";
import { REASONS } from "../src/vision/reading.ts";
import { misusesOf } from "./support/message-uses.ts";
import { folderWith } from "./support/scratch.ts";
import { wordsIn } from "./support/words.ts";

const catalogues = readCatalogues();

describe("the checks of a catalogue", () => {
  const en = { "play.moves": "{count, plural, one {# move} other {# moves}}", "play.won": "Won" };
  const ru = {
    "play.moves": "{count, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}",
    "play.won": "Победа",
  };
  const source = 't("play.moves", { count }); t("play.won");';

  it("find nothing in a sound one", () => {
    expect([faultsIn({ en, ru }), misusesOf(en, { "a.ts": source })]).toEqual([[], []]);
  });

  it.each([
    ["play.won is missing from ru.json", { "play.moves": ru["play.moves"] }],
    ["play.old is missing from en.json", { ...ru, "play.old": "" }],
    ["play.won has other values in ru.json", { ...ru, "play.won": "{who}" }],
    ["play.moves lacks a plural form in ru.json", { ...ru, "play.moves": en["play.moves"] }],
  ])("report that %s", (fault, ru) => {
    expect(faultsIn({ en, ru })).toEqual([fault]);
  });

  it("refuse a catalogue for a region, which would never be chosen", () => {
    expect(faultsIn({ en, "pt-BR": en })).toEqual([expect.stringContaining("no region")]);
  });

  it.each([
    ["play.won is not used", 't("play.moves", { count });'],
    ["a.ts: play.moves needs the values count", `${source} t("play.moves", { moves });`],
  ])("report that %s", (fault, source) => {
    expect(misusesOf(en, { "a.ts": source })).toEqual([fault]);
  });
});

const FIELDS = ["start", "goals", "moves", "portal", "stored"];
const SCREENS = ["won", "error", "dialogue", "blank", "unreadable", "not-game"];
const TOPICS = ["display", "raise", "memory", "lock"];
const FAMILIES = {
  kind: Object.keys(KINDS),
  dispute: DISPUTES,
  reason: REASONS,
  arrow: Object.keys(ARROWS),
  colour: EXIT_2020.stripes.map(({ colour }) => colour),
  icon: EXIT_2020.doors.flat(2),
  field: FIELDS,
  prompt: [...FIELDS, "key"],
  advice: SCREENS,
  waiting: [...SCREENS, "starting", "paused"],
  does: Object.keys(KINDS),
  ask: [...FIELDS, "key"],
  question: TOPICS,
  fact: TOPICS,
  offer: ["last", "waypoint", "counts", "press", "mistake"],
  lack: LACKS,
  cause: CAUSES,
  unclear: CAUSES,
  mark: ["doubtful", "invalid", "corrected"],
};

it("every message is used, and is given its values", () => {
  const files = readdirSync("src", { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const paths = [...files.map((name) => join("src", name)), "scripts/build/extension.ts"];
  const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
  expect(misusesOf(catalogues.en, sources, FAMILIES)).toEqual([]);
});

it("a message that is deleted from the English catalogue is a type error", async () => {
  const folder = folderWith({ "package.json": '{"type": "module"}' });
  for (const name of ["src", "tsconfig.json"]) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  const deleted = ["input.binary", "common.undo", "dispute.decimal"];
  const rest = Object.entries(catalogues.en).filter(([code]) => !deleted.includes(code));
  writeFileSync(join(folder, "src/words/en.json"), JSON.stringify(Object.fromEntries(rest)));
  const { stdout } = await execa("tsc", ["-p", folder], { preferLocal: true, reject: false });
  for (const code of deleted) expect(stdout).toContain(`"${code}"`);
});

it.each(Object.keys(catalogues))("%s has no empty message", (tag) => {
  expect(Object.entries(catalogues[tag]).filter(([, text]) => text.trim() === "")).toEqual([]);
});

it.each(Object.keys(catalogues))("%s keeps the labels that the game prints", (tag) => {
  const labelsIn = (text) => new Set(text.match(/\b(CLR|ERROR|OK|Store|ABC|Reverse)\b|\[\+\]|<</g));
  for (const [code, text] of Object.entries(catalogues.en).filter(([code]) => !code.startsWith("kind.")))
    expect(labelsIn(catalogues[tag][code]), code).toEqual(labelsIn(text));
});

it("Russian has its three plurals", () => {
  expect([1, 3, 5, 11, 21].map((moves) => wordsIn("ru")("level.moves", { moves }))).toEqual([
    "1 ход",
    "3 хода",
    "5 ходов",
    "11 ходов",
    "21 ход",
  ]);
});
