// Drawings that have not the game's screen, and are read by their keys and their print.
import { describe, expect, it } from "vitest";
import { drawFreeLook, freeLook } from "../../scripts/drawing/free-looks.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { rect, rendered } from "../../scripts/drawing/svg.ts";
import { lettering } from "../../scripts/drawing/type/lettering.ts";
import { ENGLISH } from "../../scripts/drawing/wording.ts";
import { decodePicture } from "../../src/node/decode.ts";
import { readFileBytes } from "../../src/node/reader.ts";
import { box, cornersOf, heightOf, inset, middleOf, UNIT_BOX, widthOf } from "../../src/vision/geometry/shapes.ts";
import { phrasesIn } from "../../src/vision/locate/phrases.ts";
import { readPhrase, rolesOf } from "../../src/vision/locate/roles.ts";
import { View } from "../../src/vision/pixels/view.ts";
import { FREE_LEVEL, freeLookWith, freePicture } from "../pictures/free-look.ts";
import { judge } from "../pictures/judge.ts";
import { read } from "../support/reading.ts";

const EXPECTED = { ...FREE_LEVEL, kind: "level" };

const linesOf = (field, look, level = FREE_LEVEL) =>
  drawFreeLook(level, look).fields.find(({ name }) => name.startsWith(field)).lines;

describe.concurrent("a free look", () => {
  it.each([
    ["a dark display", { panel: "#000000" }],
    ["captions above their numbers", { caption: "above" }],
    ["captions below their numbers", { caption: "below" }],
    ["the goal before the moves", { order: ["level", "goal", "moves"] }],
    ["keys that are only outlines", { isOutlined: true }],
    ["two columns", { columns: 2 }],
    ["four columns", { columns: 4 }],
    ["five columns", { columns: 5 }],
  ])("with %s is read exactly", async (_, traits) => {
    expect(await read(freePicture(freeLookWith(traits)))).toMatchObject(EXPECTED);
  });

  it("with captions that are not understood asks about both counters", async () => {
    const wording = { ...ENGLISH, moves: "PRESSES", goal: "WANTED" };
    const report = await read(freePicture(freeLookWith({ wording, order: ["moves", "goal"] })));
    expect(report).toMatchObject({ moves: 3, goals: [106], doubtful: expect.arrayContaining(["moves", "goals"]) });
  });

  it.each([
    ["column", (faces) => ({ left: faces[0].right + 2 })],
    ["row", (faces) => ({ bottom: faces[6].top - 2 })],
  ])("asks about the keys if a %s is neatly cropped away", async (_, cropOf) => {
    const look = freeLookWith({});
    const report = await read(freePicture(look, { crop: cropOf(look.keypad.faces) }));
    expect(report.doubtful).toContain("buttons");
  });

  it("asks about the start if the picture ends within the last column, where the number may go on", async () => {
    const look = freeLookWith({ caption: "above", order: ["moves", "goal"] });
    const { right } = linesOf("start", look)[0];
    const crop = { right: right - 0.6 * look.display.height };
    expect((await read(freePicture(look, { crop }))).doubtful).toContain("start");
  });

  it.each([0.1, 0.4, 0.6, 0.75])(
    "asks about a goal of which the picture's edge cuts off %d of a digit",
    async (share) => {
      const look = freeLookWith({});
      const [line] = linesOf("goal", look);
      const report = await read(freePicture(look, { crop: { right: line.right - 0.6 * share * heightOf(line) } }));
      expect(report.doubtful).toEqual(expect.arrayContaining(["goals", "buttons"]));
    },
  );

  it("asks about both counters and gives no level if a stroke joins two", async () => {
    const look = freeLookWith({});
    const [[moves], [goal]] = [linesOf("moves", look), linesOf("goal", look)];
    const { y } = middleOf(moves);
    const over = () => rect(box(moves.right + 4, y - 1, goal.left - 4, y + 1), 0, "#999");
    const report = await read(freePicture(look, { over }));
    expect(report).toMatchObject({ level: null, doubtful: expect.arrayContaining(["moves", "goals"]) });
  });

  it.each([
    ["the ground's", "#fff"],
    ["the ink's", "#000"],
  ])("asks about a digit under a soft spot of %s colour", async (_, colour) => {
    const [look, level] = [freeLookWith({}), { ...FREE_LEVEL, start: 8 }];
    const [line] = linesOf("start", look, level);
    const fading = `<stop stop-color="${colour}" stop-opacity=".7"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
    const over = () =>
      `<radialGradient id="spot">${fading}</radialGradient><circle cx="${line.left + 0.2 * widthOf(line)}" cy="${line.top + 0.3 * heightOf(line)}" r="${0.4 * heightOf(line)}" fill="url(#spot)"/>`;
    expect((await read(freePicture(look, { level, over }))).doubtful).toContain("start");
  });

  it("asks about a badge that fills a whole key", async () => {
    const look = freeLookWith({ isOutlined: true });
    function over({ cells }) {
      const face = inset(look.keypad.faces[cells[0]], 5);
      const placing = { ...middleOf(face), height: look.keypad.label.height, room: widthOf(face), fill: "#fff" };
      return rect(face, heightOf(face) / 2, "#ff3b30") + lettering("25", placing);
    }
    const report = await read(freePicture(look, { over }));
    expect([report.kind, judge(report, EXPECTED).silent]).toEqual(["level", []]);
  });

  it("asks about a filled Store", async () => {
    const level = { ...FREE_LEVEL, buttons: ["+3", "5"] };
    const look = freeLookWith({});
    function over({ cells }) {
      const face = look.keypad.faces[cells[1]];
      const top = middleOf(face).y + 0.75 * look.keypad.label.height;
      return rect({ ...inset(face, 0.25 * widthOf(face)), top, bottom: top + 4 }, 0, look.keypad.ink);
    }
    expect(await read(freePicture(look, { level, over }))).toMatchObject({
      buttons: ["+3", "Store"],
      doubtful: expect.arrayContaining(["buttons.1"]),
    });
  });

  it("asks about the display and its portal while a counter is missing", async () => {
    const report = await read(freePicture(freeLookWith({ order: ["level", "goal"] })));
    expect(report.doubtful).toEqual(expect.arrayContaining(["start", "moves", "portal"]));
  });

  it("asks about a key that glare has wiped out", async () => {
    const look = freeLookWith({ isOutlined: true });
    function over({ cells }) {
      const face = look.keypad.faces[cells[0]];
      const { x, y } = middleOf(face);
      const fading = '<stop offset=".5" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>';
      return `<radialGradient id="glare">${fading}</radialGradient><circle cx="${x}" cy="${y}" r="${0.4 * widthOf(face)}" fill="url(#glare)"/>`;
    }
    expect((await read(freePicture(look, { over }))).doubtful).toContain("buttons");
  });

  it("does not take a label in a ring for a digit without asking", async () => {
    const [look, level] = [freeLookWith({ isOutlined: true }), { ...FREE_LEVEL, buttons: ["+3", "<<", "Reverse"] }];
    function over({ cells }) {
      const face = look.keypad.faces[cells[1]];
      const { x, y } = middleOf(face);
      const radius = 1.1 * look.keypad.label.height;
      return `<ellipse cx="${x}" cy="${y}" rx="${1.25 * radius}" ry="${radius}" fill="none" stroke="${look.keypad.ink}" stroke-width="5"/>`;
    }
    const report = await read(freePicture(look, { level, over }));
    expect(report.kind).toBe("level");
    expect(judge(report, { ...level, kind: "level" }).silent).toEqual([]);
  });

  it.each([1, 4, 9, 10])("makes no key of a round help icon, in look %i", async (seed) => {
    const look = freeLook(seeded(seed), "tuning");
    const { faces, furniture, clearCell, ink, type } = look.keypad;
    const cell = Object.keys(furniture).find((cell) => Number(cell) !== clearCell);
    const [{ x, y }, radius, { paint }] = [middleOf(faces[cell]), 0.26 * heightOf(faces[cell]), furniture[cell]];
    furniture[cell] = { paint };
    const over = () =>
      `<circle cx="${x}" cy="${y}" r="${1.07 * radius}" fill="${ink}"/>` +
      lettering("?", { ...type, x, y, height: 1.2 * radius, room: 2 * radius, fill: paint });
    expect((await read(freePicture(look, { over }))).buttons).toEqual(FREE_LEVEL.buttons);
  });

  it("asks about a long number on a ground of nearly its key's colour", async () => {
    const look = freeLookWith({});
    function over({ cells }) {
      const face = look.keypad.faces[cells[0]];
      const placing = { ...middleOf(face), height: look.keypad.label.height, room: 0.6 * widthOf(face) };
      const badge = inset(face, 0.14 * widthOf(face), 0.2 * heightOf(face));
      return rect(face, 8, "#6865d5") + rect(badge, 30, "#5d58e6") + lettering("+810", { ...placing, fill: "#fff" });
    }
    const { buttons, doubtful } = await read(freePicture(look, { over }));
    expect(doubtful).toContain(`buttons.${buttons.indexOf("+810")}`);
  });

  it("adds no row or column for something of a key's size that lies off its corner", async () => {
    const look = freeLookWith({});
    const [corner, inner] = [look.keypad.faces[6], look.keypad.faces[4]];
    const [x, y] = [corner.left - inner.left, corner.top - inner.top];
    const stray = box(corner.left + x, corner.top + y, corner.right + x, corner.bottom + y);
    const crop = { left: stray.left - 40, bottom: stray.bottom + 40 };
    const { evidence } = await readFileBytes(await freePicture(look, { crop, over: () => rect(stray, 8, "#70902a") }));
    expect(Object.keys(evidence).filter((field) => field.startsWith("cells."))).toHaveLength(9);
  });

  it("finds the clear key by its word", async () => {
    const look = freeLookWith({ columns: 4 });
    const { clearKey, evidence } = await readFileBytes(await freePicture(look));
    expect(widthOf(clearKey)).toBeGreaterThan(0);
    expect(clearKey).toEqual(evidence[`cells.${look.keypad.clearCell}`].box);
  });
});

describe("a phrase", () => {
  const digit = box(200, 100, 220, 160);
  /** The widths in pixels of what is found among some black boxes. */
  async function widthsAmong(...marks) {
    const page = box(0, 0, 380, 380);
    const shapes = rect(page, 0, "#fff") + marks.map((mark) => rect(mark, 0, "#000")).join("");
    const picture = await decodePicture(await rendered(shapes, page, 380, 380).png().toBuffer());
    return phrasesIn(new View(picture, cornersOf(page)), UNIT_BOX).map((phrase) => 380 * widthOf(phrase));
  }

  it("takes in a minus that stands well apart", async () => {
    expect(await widthsAmong(digit, box(130, 127, 155, 133))).toEqual([expect.closeTo(90, -1)]);
  });

  it("leaves out a speck that is as far away", async () => {
    expect(await widthsAmong(digit, box(152, 129, 155, 132))).toEqual([expect.closeTo(20, -1)]);
  });

  it("is none if it holds no print", async () => {
    expect(await readPhrase(digit, { line: undefined }, async () => [])).toBeUndefined();
  });
});

describe("the roles of phrases", () => {
  const word = (caption, left, right) => ({ box: box(left, -0.5, right, -0.46), hasWord: true, caption });
  const number = (left, right) => ({ box: box(left, -0.44, right, -0.36), hasNumber: true });
  const display = { box: box(0.7, -0.25, 0.9, -0.1), hasNumber: true };

  it("go by the captions, and not by their order", () => {
    const [goal, moves] = [number(0.1, 0.3), number(0.7, 0.8)];
    const roles = rolesOf([word("goal", 0.1, 0.3), word("moves", 0.6, 0.9), goal, moves, display]);
    expect(roles).toMatchObject({ display: display.box, goal: goal.box, moves: moves.box, areGuessed: false });
  });

  it("are a guess if two numbers have run together", () => {
    const words = [word("level", 0.05, 0.25), word("goal", 0.35, 0.55), word("moves", 0.7, 0.9)];
    const roles = rolesOf([...words, number(0.05, 0.6), number(0.75, 0.85), display]);
    expect(roles).toMatchObject({ areGuessed: true });
  });

  it("are a guess if a counter is missing, since it may have run into the other", () => {
    const phrases = [word("level", 0.1, 0.3), word("moves", 0.6, 0.9), number(0.1, 0.3), number(0.7, 0.8), display];
    expect(rolesOf(phrases)).toMatchObject({ areGuessed: true });
  });

  it("are none where two counters claim to be the goal", () => {
    const phrases = [word("goal", 0.1, 0.3), word("goal", 0.6, 0.9), number(0.1, 0.3), number(0.7, 0.8), display];
    expect(rolesOf(phrases)).toBeUndefined();
  });
});
