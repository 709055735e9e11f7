// Each stage by itself, on drawn pictures. Where the model is needed, a fake one answers.
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw, drawing, phoneScreen, pictureOf, randomLook, usualLook } from "../../scripts/drawing/draw.ts";
import { anyLevel } from "../../scripts/drawing/levels.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { gridFont } from "../../scripts/drawing/type/grid-font.ts";
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { decodePicture } from "../../src/node/decode.ts";
import { textsIn, withAnyCaption } from "../../src/vision/beam-search.ts";
import { FIELD_KINDS } from "../../src/vision/cut/cut.ts";
import { withPlainFirstSign } from "../../src/vision/cut/first-sign.ts";
import { LINE_HEIGHT } from "../../src/vision/cut/line.ts";
import { readingOf } from "../../src/vision/draft.ts";
import { findingsIn } from "../../src/vision/fields/findings.ts";
import { cellsIn } from "../../src/vision/fields/keys.ts";
import {
  DISPLAYED_NUMBER,
  GOAL,
  LEVEL,
  labelsOf,
  MOVES,
  valuesOf,
  WORD_OR_NUMBER,
} from "../../src/vision/fields/vocabulary.ts";
import { centreOf, distance, middleOf } from "../../src/vision/geometry/shapes.ts";
import { calculatorsIn } from "../../src/vision/locate/locate.ts";
import { LOOKS } from "../../src/vision/looks.ts";
import { paintsOf } from "../../src/vision/paint.ts";
import { doubtfulFields } from "../../src/vision/reading.ts";
import { spellingOf } from "../../src/vision/recogniser.ts";
import { reportOf } from "../../src/vision/report.ts";
import { startScan } from "../../src/vision/scan.ts";
import { overlay } from "../pictures/degrade.ts";
import { LEVEL_199 } from "../support/levels.ts";

const LEVEL_2 = { level: 7, start: 54, goals: [49, 11, 305], moves: 3, buttons: ["Lock", "Sort>", "/5"] };
const LEVELS = { 1: LEVEL_199, 2: LEVEL_2 };
const SCALE = 0.45;

const partsIn = async (bytes) => (await calculatorsIn(await decodePicture(await bytes)).next()).value;

/** A column for each sign, with gaps between them. Where a field has several texts, they differ in one place. */
function columnsOf(chances) {
  const texts = Object.entries(chances);
  return [...texts[0][0]].flatMap((_, at) => [
    texts.map(([text, chance]) => ({ text: text[at], chance })),
    [{ text: "", chance: 1 }],
  ]);
}

/** A scan in which the model has read just what was drawn, except where `texts` says otherwise. */
async function scanWith(
  level,
  { game = 1, look = usualLook(game), texts = {}, damage = (bytes) => bytes, ...scene } = {},
) {
  const parts = await partsIn(damage(await draw(level, { look, width: 500, ...scene })));
  const scan = await startScan(parts, async () => []).whole;
  for (const { name, text } of drawing(level, look, scene).fields) {
    const [group, index] = name.split(".");
    const field = index ? scan[group][index] : scan[name === "start" ? "display" : name];
    const columns = columnsOf(texts[name] ?? { [spellingOf(text.replace(/:\n/, ":"))]: 1 });
    field.texts = field.line ? textsIn(columns, FIELD_KINDS[field.kind].hasCaption ? withAnyCaption : undefined) : [];
  }
  return scan;
}

const readingFrom = (scan) => readingOf(scan, findingsIn(scan, cellsIn(scan)));
const readingWith = async (level, options) => readingFrom(await scanWith(level, options));

describe.each([1, 2])("in game %i", (game) => {
  const level = LEVELS[game];

  it.each([
    ["upright", (image) => image, ({ x, y }) => ({ x, y })],
    ["upside down", (image) => image.rotate(180), ({ x, y }, { width, height }) => ({ x: width - x, y: height - y })],
    ["inverted", (image) => image.negate({ alpha: false }), ({ x, y }) => ({ x, y })],
  ])("the parts of random looks are found where they were drawn, %s", async (_name, change, moved) => {
    for (let seed = 0; seed < 5; seed++) {
      const random = seeded(seed);
      const look = randomLook(random, game, "tuning");
      const drawn = drawing(anyLevel(random, game), look);
      const page = phoneScreen(drawn.box, look);
      const picture = await decodePicture(await change(sharp(await pictureOf(drawn, page, SCALE))).toBuffer());
      const { value: parts } = await calculatorsIn(picture).next();
      expect(parts.game, `look ${seed}`).toBe(game);
      for (const { name, box, text } of drawn.fields.filter(({ name }) => /^(goals|cells)/.test(name))) {
        const [group, index] = name.split(".");
        const { x, y } = middleOf(box);
        const truth = moved({ x: SCALE * (x - page.box.left), y: SCALE * (y - page.box.top) }, picture);
        const found = centreOf(parts.view.placeOf(parts[group][index].box));
        expect(distance(found, truth), `look ${seed}, ${name}`).toBeLessThan(SCALE * (text ? 30 : 70));
      }
    }
  });

  it("the blur is measured", async () => {
    const blurOf = async (sigma) =>
      (
        await partsIn(
          sharp(await draw(level, { game }))
            .blur(sigma)
            .toBuffer(),
        )
      ).blur;
    const [sharpest, soft, softer] = [await blurOf(0.3), await blurOf(2), await blurOf(4)];
    expect([sharpest < 0.006, soft > sharpest, softer > 1.2 * soft]).toEqual([true, true, true]);
  });

  it("a night filter is undone", async () => {
    const night = sharp(await draw(level, { game }))
      .removeAlpha()
      .linear([0.9, 0.7, 0.5], [0, 0, 0]);
    const { view, cells } = await partsIn(night.toBuffer());
    expect(paintsOf(view.colourOf(cells[LOOKS[game].clearCell].box), LOOKS[game]).red).toBeGreaterThan(0.8);
  });

  it("each thing that is printed is cut out as a line, and an empty cell is not", async () => {
    const { level: number, moves, goals, display, cells } = await scanWith(level, { game });
    for (const { line } of [number, moves, ...goals, display]) {
      expect([line.height, Math.min(...line.data) < 60, line.data[0] > 200]).toEqual([LINE_HEIGHT, true, true]);
    }
    const printed = drawing(level, usualLook(game)).fields.filter(({ name }) => name.startsWith("cells"));
    for (const { name, lines } of printed) expect(Boolean(cells[name.split(".")[1]].line), name).toBe(lines.length > 0);
  });

  it("what the model read becomes a level, without doubts", async () => {
    const report = reportOf(await readingWith(level, { game }));
    expect(report).toEqual({ ...level, kind: "level", game, doubtful: [], reasons: {}, boxes: expect.any(Object) });
  });

  it("a calculator on which nothing can be read is taken for another one", async () => {
    const scan = await startScan(await partsIn(draw(level, { game })), async () => []).whole;
    expect(readingFrom(scan)).toEqual({ kind: "not-game" });
  });
});

describe("cutting", () => {
  const darknessOf = ({ data }) => data.reduce((sum, value) => sum + 255 - value, 0);

  it("takes the value below a caption, and keeps a portal's marks out of the number", async () => {
    const { goals, moves, display } = await scanWith(LEVEL_199);
    expect(goals[0].line.width).toBeLessThan(0.7 * moves.line.width);
    expect(display.print).toMatchObject({ lines: { length: 1 }, others: { length: 2 } });
  });

  const withDisplay = (game, display) => ({ ...usualLook(game), display: { ...usualLook(game).display, ...display } });
  const PORTAL = { entry: 4, exit: 1 };

  it.each(
    [0, 1, 2, 3].flatMap((variant) =>
      [3, 77].flatMap((start) => [
        [variant, start],
        [variant, start, PORTAL],
      ]),
    ),
  )("keeps the bars of thin pixel digits with them (%#)", async (variant, start, portal) => {
    const font = gridFont({ rows: 14, columns: 9, choose: (variants) => variants[variant % variants.length] });
    const look = withDisplay(2, { type: { font } });
    const { display } = await scanWith({ ...LEVEL_2, start, portal }, { game: 2, look });
    expect(display.print.others).toHaveLength(portal ? 2 : 0);
  });

  it("takes tall triangles for a portal's marks", async () => {
    const look = withDisplay(1, { height: 110, mark: { width: 0.36, height: 0.36, gap: 0.25 } });
    const { draft } = await readingWith({ ...LEVEL_199, start: 321, portal: PORTAL }, { look });
    expect(draft.portal).toEqual(PORTAL);
  });

  it.each([
    ["a dark band", (scan) => scan.display, '<rect x=".62" width="1" height="1" opacity=".55"/>'],
    ["a crack", (scan) => scan.cells[1], '<path d="M.3 .46L.7 .54" stroke="#fff" stroke-width=".002"/>'],
    [
      "a touch dot",
      (scan) => scan.cells[1],
      '<ellipse cx=".56" cy=".56" rx=".04" ry=".022" fill="#fff" opacity=".4"/>',
    ],
  ])("gives much the same line under %s", async (_name, fieldOf, shape) => {
    const plain = fieldOf(await scanWith(LEVEL_199)).line;
    const damaged = fieldOf(await scanWith(LEVEL_199, { damage: (bytes) => overlay(bytes, shape) })).line;
    expect(Math.abs(damaged.width - plain.width)).toBeLessThan(5);
    expect(Math.abs(darknessOf(damaged) / darknessOf(plain) - 1)).toBeLessThan(0.25);
  });
});

describe("a stroke that the model takes for a pen's", () => {
  const font = gridFont({
    isMonospaced: false,
    choose: (variants) => variants.find((one) => one === "20 26") ?? variants[0],
  });
  const look = { ...usualLook(2), display: { ...usualLook(2).display, type: { font } } };
  async function likeliestOf(start, damage) {
    const { display } = await scanWith({ ...LEVEL_2, start }, { game: 2, look, damage });
    return withPlainFirstSign([{ text: "?23", chance: 1 }], display)[0].text;
  }

  it("is a 1 if it is drawn just as the digits are", async () => {
    expect(await likeliestOf(123)).toBe("123");
  });

  it.each([
    ["colour", '<rect x=".54" y=".252" width=".026" height=".084" fill="#d00"/>'],
    ["height", '<rect x=".54" y=".24" width=".026" height=".11" fill="#36363a"/>'],
  ])("stays a pen's if it has another %s", async (_name, shape) => {
    expect(await likeliestOf(23, (bytes) => overlay(bytes, shape))).toBe("?23");
  });
});

describe("a key", () => {
  it("that is illegible on a washed-out purple is asked about, and not left out", async () => {
    const usual = usualLook(1);
    const look = { ...usual, keypad: { ...usual.keypad, paints: { ...usual.keypad.paints, purple: "#a48196" } } };
    const { evidence } = await readingWith(LEVEL_199, { look, texts: { "cells.1": { VLVIL: 0.05 } } });
    expect(doubtfulFields(evidence)).toContain("cells.1");
  });

  const withKey = (label, texts) =>
    readingWith({ ...LEVEL_199, buttons: [label] }, { cells: [4], texts: { "cells.4": texts } });

  it("whose arrow is smudged is not offered as the purple key of those digits", async () => {
    const { value, alternatives, reason } = (await withKey("3=>5", { 345: 1 })).evidence["cells.4"];
    expect([value, alternatives.includes("345"), reason]).toEqual(["3=>5", false, expect.any(String)]);
  });

  it("that is grey, and has lost its sign, is offered with every sign", async () => {
    const { value, alternatives } = (await withKey("+11", { 11: 1 })).evidence["cells.4"];
    expect([value, ...alternatives].sort()).toEqual(["+11", "-11", "/11", "x11"]);
  });

  it("may lie in the left column, and a count of hints is no key", async () => {
    const { draft, evidence } = await readingWith(
      { ...LEVEL_199, buttons: ["7"] },
      { cells: [6], texts: { "cells.0": { 3: 1 } } },
    );
    expect([draft.cells.join(), doubtfulFields(evidence)]).toEqual([",,,,,,7,,", []]);
  });

  it("has its paint in the evidence, where a paint tells the kind", async () => {
    const paintsIn = ({ evidence }) => Object.values(evidence).flatMap(({ paint }) => paint ?? []);
    const level = { ...LEVEL_199, buttons: ["+3", "7", "3=>5"] };
    const reading = await readingWith(level);
    expect(paintsIn(reading)).toEqual(["grey", "purple", "orange"]);
    expect(JSON.stringify(reportOf(reading))).not.toMatch(/paint|purple/);
    expect(paintsIn(await readingWith(LEVEL_2, { game: 2 }))).toEqual([]);
    expect(paintsIn(await readingWith(level, { damage: (bytes) => sharp(bytes).greyscale().toBuffer() }))).toEqual([]);
  });

  it.each([1, 0.7, 0.45])("has its paint told at %s of the light", (light) => {
    for (const [name, colour] of Object.entries(usualLook(1).keypad.paints)) {
      const channels = [1, 3, 5].map((at) => light * Number.parseInt(colour.slice(at, at + 2), 16));
      expect(paintsOf(channels, LOOKS[1])[name], name).toBeGreaterThan(0.6);
    }
  });
});

describe("doubt", () => {
  it.each([
    ["@:199", 199],
    ["@:198", undefined],
  ])("a level's number that is read at another width as %s is %s", async (text, level) => {
    const scan = { ...(await scanWith(LEVEL_199)), levelAgain: [{ text, chance: 1 }] };
    expect(readingFrom(scan).level).toBe(level);
  });

  it.each([
    [{ 3002: 1 }, undefined, []],
    [{ 3002: 0.6, "3O02": 0.4 }, undefined, []],
    [{ 3002: 0.6, 3802: 0.4 }, "two likely readings", ["3802"]],
    [{ "?3002": 1 }, "drawn on", []],
  ])("about the texts %j has the reason %s", async (start, reason, alternatives) => {
    const found = (await readingWith(LEVEL_199, { texts: { start } })).evidence.start;
    expect([found.value, found.reason, found.alternatives]).toEqual(["3002", reason, alternatives]);
  });

  it("about a portal is raised if the digits that its places go by are illegible", async () => {
    const { portal } = (await readingWith(LEVEL_199, { texts: { start: { XXXX: 1 } } })).evidence;
    expect(portal.reason).toBeDefined();
  });

  it.each([4, 5, 6])(
    "about a portal whose entry at place %i is hidden but for its tip offers that place",
    async (entry) => {
      const level = { ...LEVEL_199, start: 25, portal: { entry, exit: 1 } };
      const scan = await scanWith(level);
      const { display } = scan;
      const [mark] = display.print.others.sort((one, other) => one.left - other.left);
      const tip = {
        ...mark,
        right: mark.left + 4,
        pixels: mark.pixels.filter((at) => at % display.ink.width < mark.left + 4),
      };
      display.print.others = [tip, ...display.print.others.slice(1)];
      const { value, reason } = readingFrom(scan).evidence.portal;
      expect([value, reason]).toEqual([`${entry} 1`, "two likely readings"]);
    },
  );

  it("about a portal is raised if a pen's mark lies in line with the digits", async () => {
    const { portal } = (await readingWith(LEVEL_199, { texts: { start: { "?3002": 1 } } })).evidence;
    expect(portal.reason).toBeDefined();
  });

  it("in a clean picture names no flaw, and no two likely readings without the second", async () => {
    const { start } = (await readingWith(LEVEL_199, { texts: { start: { 3002: 0.1, "3X02": 0.9 } } })).evidence;
    expect([start.value, start.alternatives, start.reason]).toEqual(["3002", [], "unsure"]);
  });

  it("about a row that is cut off is one doubt", async () => {
    const damage = (bytes) => sharp(bytes).extract({ left: 0, top: 0, width: 500, height: 650 }).toBuffer();
    const { evidence } = await readingWith({ ...LEVEL_199, buttons: ["7", "+3"] }, { damage });
    expect(doubtfulFields(evidence).map((field) => evidence[field].reason)).toEqual(["cut off"]);
  });
});

const LABELS = labelsOf(KEY_KINDS);
it.each([
  [MOVES, "@:12", "12"],
  [MOVES, "@@4", "4"],
  [MOVES, "05", "5"],
  [MOVES, "@3@:04", "4"],
  [MOVES, "@:1@4", undefined],
  [GOAL, "@-13", "-13"],
  [GOAL, "@:", undefined],
  [LEVEL, "@:04", "4"],
  [LEVEL, "@:12:15", undefined],
  [DISPLAYED_NUMBER, "-1O", "-10"],
  [DISPLAYED_NUMBER, "-0", undefined],
  [WORD_OR_NUMBER, "C0S", "COS"],
  [WORD_OR_NUMBER, "34", "34"],
  [WORD_OR_NUMBER, "1", "I"],
  [WORD_OR_NUMBER, "2", "2"],
  [LABELS, "X²", "x^2"],
  [LABELS, "3→5", "3=>5"],
  [LABELS, "±", "+/-"],
  [LABELS, "DIGIT-2", "Digit-2"],
  [LABELS, "IV10", "Inv10"],
  [LABELS, "CUTO", "Cut0"],
  [LABELS, "SOLVE", undefined],
  [LABELS, "R", undefined],
  [LABELS, "+05", undefined],
])("a vocabulary (%#) knows what a field can say", (vocabulary, text, value) => {
  expect(valuesOf([{ text, chance: 1 }], vocabulary)[0]?.text).toBe(value);
});
