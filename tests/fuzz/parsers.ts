// Every parser must refuse an input with a short, plain message, or give something that can be used and written back.

import { deepStrictEqual, ok } from "node:assert";
import { createContext, Script } from "node:vm";
import fc from "fast-check";
import sharp from "sharp";
import { calendarData, parseCalendar } from "../../src/advent/calendar-file.ts";
import { packCalendar, unpackCalendar } from "../../src/advent/calendar-link.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { findTour } from "../../src/advent/tour.ts";
import { checkDraft, draftOf } from "../../src/calculator/draft.ts";
import { parseKeypad, splitKeys } from "../../src/calculator/notation/fields.ts";
import { parseLevels } from "../../src/calculator/notation/level-file.ts";
import { makeLinkQuery, parseLinkQuery } from "../../src/calculator/notation/link.ts";
import { Budget } from "../../src/calculator/solver/budget.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { newRecord } from "../../src/coach/level/record.ts";
import { decodeText } from "../../src/input/decode.ts";
import { attempt, InputError } from "../../src/input/input-error.ts";
import { parseBackup } from "../../src/storage/backup.ts";
import { COLLECTION_RECORD } from "../../src/storage/collection-record.ts";
import { LEVEL_RECORD } from "../../src/storage/level-record.ts";
import { check } from "../../src/twenty-four/check.ts";
import { makePuzzleQuery, parseHand, parsePuzzleQuery, parseTarget } from "../../src/twenty-four/hand.ts";
import { checkHeader } from "../../src/vision/header.ts";
import { makeTestPicture, parseTestPicture } from "../../src/vision/test-picture.ts";
import { speakEnglish } from "../../src/words/english.ts";
import { say } from "../../src/words/say.ts";
import { FORMATS } from "../pictures/formats.ts";
import { anyKey, anyLevel, LEVEL_199 } from "../support/levels.ts";
import { damagedBytes, damagedJson, damagedText } from "./damage.ts";

speakEnglish();

const levels = fc
  .tuple(anyLevel, fc.constantFrom([8], [-13], ["MATH"], [1, 2.5]))
  .map(([level, goals]) => ({ ...level, goals }));
const lineOf = ({ start, moves, goals, buttons, portal }) =>
  `${start} ${moves} ${goals[0]} '${buttons.join(", ")}'${portal ? ` -p ${portal.entry} ${portal.exit}` : ""}`;
const fewLevels = fc.array(levels, { minLength: 1, maxLength: 3 });
const calendar = fc.constant(calendarData(EXIT_2020));
const FIRST_KEY = { button: 0, place: 0, hold: false };
const backups = fewLevels.map((list) => ({
  calcsnapBackup: 1,
  records: [
    { kind: "level", id: "a", version: 3, data: newRecord(draftOf(list[0]), 1) },
    {
      kind: "level",
      id: "old",
      version: 2,
      data: { draft: draftOf(list[0]), progress: { 8: { presses: [FIRST_KEY] } } },
    },
    { kind: "collection", id: "b", version: 1, data: { name: "Mine", levels: list, problems: [] } },
    { kind: "calendar", id: "c", version: 1, data: calendarData(EXIT_2020) },
    { kind: "setting", id: "score.daily", version: 1, data: { streak: 2, best: 9 } },
    { kind: "setting", id: "seed", version: 1, data: 77 },
    { kind: "setting", id: "hints", version: 1, data: true },
  ],
}));
const swatch = () => sharp({ create: { width: 9, height: 5, channels: 3, background: "teal" } });
const pictures = await Promise.all(Object.values(FORMATS).map((convert) => convert(swatch()).toBuffer()));

function expectPlain(complaint, input) {
  const message = say(complaint);
  ok(message !== complaint.code, `there is no message ${message}`);
  const leaks = ["undefined", "NaN", "[object"].filter((word) => message.includes(word) && !input.includes(word));
  ok(message.length < 400 && leaks.length === 0 && !/[\p{Cc}\p{Bidi_Control}]/u.test(message), message);
}

function useLevels(text) {
  const parsed = parseLevels(text, (warning) => expectPlain(warning, text));
  deepStrictEqual(parseLevels(JSON.stringify(parsed)), parsed);
  for (const level of parsed) {
    for (const { steps } of solve(level, new Budget(undefined, 2000)))
      ok(steps.every(({ display }) => !Number.isNaN(display)));
  }
}

export const PARSERS = {
  keys: {
    inputs: damagedText(fc.array(anyKey, { minLength: 1, maxLength: 3 }).map((keys) => keys.join("\n"))),
    use(text) {
      const { buttons } = parseKeypad(splitKeys(text));
      deepStrictEqual(parseKeypad(buttons).buttons, buttons);
    },
  },
  "level lines": { inputs: damagedText(fewLevels.map((list) => list.map(lineOf).join("\n"))), use: useLevels },
  "level lines without quotes": {
    inputs: damagedText(fewLevels.map((list) => list.map(lineOf).join("\n").replace(/[',]/g, ""))),
    use: useLevels,
  },
  tables: {
    inputs: damagedText(
      fc
        .tuple(fewLevels, fc.constantFrom(",", ";", "\t"))
        .map(([list, separator]) =>
          [
            ["Start", "Goal", "Moves", "Portal", "Keys"],
            ...list.map(({ start, goals, moves, portal, buttons }) => [
              start,
              goals.join(" "),
              moves,
              Object.values(portal ?? {}).join("->"),
              `"${buttons}"`,
            ]),
          ]
            .map((cells) => cells.join(separator))
            .join("\n"),
        ),
    ),
    use: useLevels,
  },
  "level blocks": {
    inputs: damagedText(
      fewLevels.map((list) =>
        list
          .map(
            ({ start, goals, moves, buttons }) =>
              `Goal: ${goals.join("/")}\nMoves: ${moves}\nStart: ${start}\nKeys: ${buttons}`,
          )
          .join("\n\n"),
      ),
    ),
    use: useLevels,
  },
  "wrapped levels": { inputs: damagedJson(fewLevels.map((list) => ({ name: "Mine", levels: list }))), use: useLevels },
  "JSON levels": {
    inputs: fc.oneof(
      damagedJson(levels),
      damagedText(fewLevels.map((list) => JSON.stringify(list, null, list.length % 2))),
    ),
    use: useLevels,
  },
  "text encodings": {
    inputs: damagedBytes(["utf8", "utf16le"].map((encoding) => Buffer.from("\ufeff0 3 8 ‘+2, −3’\r\n", encoding))),
    use: (bytes) => useLevels(decodeText(bytes)),
  },
  links: {
    inputs: damagedText(levels.map((level) => makeLinkQuery(draftOf(level)))),
    use(text) {
      const draft = parseLinkQuery(text);
      deepStrictEqual(checkDraft(draft).problems, undefined);
      deepStrictEqual(parseLinkQuery(makeLinkQuery(draft)), draft);
    },
  },
  expressions: {
    inputs: damagedText(fc.constantFrom("8/(3-8/3)", "(8 + 8) x [3 ÷ 3]", "8 − 8 / (3 - 3)", "((3))*8+3-8=24")),
    use(text) {
      const verdict = check(text, { hand: [3, 3, 8, 8], target: "24" });
      if (verdict.outcome === "invalid") {
        expectPlain(verdict.reason, text);
        ok(verdict.position >= 1 && verdict.position <= [...text].length + 1, `position ${verdict.position}`);
      } else {
        deepStrictEqual(verdict.rpn.match(/\d+/g).sort(), ["3", "3", "8", "8"]);
        deepStrictEqual(verdict.steps.at(-1).stack, [verdict.value]);
      }
    },
  },
  "hands and targets": {
    inputs: damagedText(fc.constantFrom("3 3 8 8|24", "[A, 2, K]|-8/3", "7|2.5")),
    use(text) {
      const [hand, target = ""] = text.split("|");
      ok(parseHand(hand).every(Number.isSafeInteger) && /^-?\d+(\/\d+)?$/.test(parseTarget(target)));
    },
  },
  calendars: {
    inputs: fc.oneof(damagedJson(calendar), damagedText(calendar.map((data) => JSON.stringify(data, null, 1)))),
    use(text) {
      const parsed = parseCalendar(text);
      deepStrictEqual(calendarData(parseCalendar(JSON.stringify(calendarData(parsed)))), calendarData(parsed));
      deepStrictEqual(findTour(parsed).doors[0], parsed.start);
    },
  },
  "hands' links": {
    inputs: damagedText(fc.constantFrom("cards=3+3+8+8", "cards=100+10+4&target=118&countdown=1")),
    use(text) {
      const puzzle = parsePuzzleQuery(text);
      deepStrictEqual(parsePuzzleQuery(makePuzzleQuery(puzzle)), puzzle);
    },
  },
  "calendars' links": {
    inputs: damagedText(fc.constant(packCalendar(EXIT_2020))),
    use: (text) => ok(unpackCalendar(text).doors.length > 0),
  },
  backups: {
    inputs: fc.oneof(damagedJson(backups), damagedText(backups.map((data) => JSON.stringify(data)))),
    use(text) {
      const { contents } = parseBackup(text);
      const [levels, collections] = [contents.of(LEVEL_RECORD), contents.of(COLLECTION_RECORD)];
      for (const { puzzle } of levels.values()) checkDraft(puzzle);
      for (const collection of collections.values()) for (const level of collection.levels) checkDraft(draftOf(level));
    },
  },
  "test pictures": {
    inputs: damagedBytes([
      makeTestPicture({ picture: pictures[0], expected: { kind: "level", game: 1, ...LEVEL_199 } }),
    ]),
    use: (bytes) => ok(parseTestPicture(bytes).picture instanceof Uint8Array),
  },
  "picture headers": {
    inputs: damagedBytes(pictures.map((file) => file.subarray(0, 1200))),
    use: (bytes) => ok(["PNG", "JPEG", "GIF", "WebP", "AVIF", "HEIC"].includes(checkHeader(bytes).format)),
  },
};

/** Only a script can be stopped if it never ends. */
const watched = { script: new Script("run()"), context: createContext() };

/** Throws at the first fault, with the smallest input that shows it. Returns how many inputs were refused. */
export function fuzz({ inputs, use }, { seed, runs }) {
  let refused = 0;
  const property = fc.property(inputs, (input) => {
    watched.context.run = () => attempt(() => use(input));
    const result = watched.script.runInContext(watched.context, { timeout: 20_000 });
    if (!(result instanceof InputError)) return;
    refused++;
    expectPlain(result.complaint, input);
  });
  fc.assert(property, { seed, numRuns: runs });
  return refused;
}
