// Each kind of picture once. `npm run gate` has the large sets. The tests run concurrently, so that one picture
// is made while another is read.
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw, drawing, phoneScreen, usualLook } from "../../scripts/drawing/draw.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { lettering } from "../../scripts/drawing/type/lettering.ts";
import { emptyDraft } from "../../src/calculator/draft.ts";
import { decodePicture } from "../../src/node/decode.ts";
import { readFileBytes } from "../../src/node/reader.ts";
import { box, cornersOf, distance } from "../../src/vision/geometry/shapes.ts";
import { View } from "../../src/vision/pixels/view.ts";
import { adviceFor } from "../../src/vision/reading.ts";
import { suggestionsFor } from "../../src/vision/suggestions.ts";
import { say } from "../../src/words/say.ts";
import { overlay } from "../pictures/degrade.ts";
import { BAD_PICTURES, FORMATS } from "../pictures/formats.ts";
import { judge } from "../pictures/judge.ts";
import { photograph } from "../pictures/photograph.ts";
import * as sets from "../pictures/sets.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { expectExact, read, SEED, SMALL_PHOTO } from "../support/reading.ts";
import { hasShared } from "../support/shared.ts";

const EXPECTED = { ...LEVEL_199, kind: "level" };

describe.concurrent.skipIf(!hasShared)("real pictures", () => {
  it.each(hasShared ? [...sets.screenshots(), ...sets.givenPhotos()] : [])(
    "$name is read exactly, without doubt",
    async ({ make, expected }) => {
      const { file, source, shortest, ...fields } = expected;
      const { boxes, ...report } = await read(make());
      expect(report).toEqual(fields.kind === "level" ? { ...fields, doubtful: [], reasons: {} } : fields);
    },
  );

  it.each([
    ["goals", '<ellipse cx=".63" cy=".156" rx=".09" ry=".042" fill="#888"/>'],
    ["start", '<rect x=".73" y=".2" width=".25" height=".2" fill="#d5d5d5"/>'],
    ["buttons", '<rect x=".15" y=".77" width=".6" height=".12" fill="#333"/>'],
  ])("in Calculator 2, %s partly hidden is doubtful", async (field, shape) => {
    const { make } = sets.screenshots().find(({ expected }) => expected.game === 2);
    expect((await read(overlay(await make(), shape))).doubtful).toContain(field);
  });
});

describe.concurrent("drawn pictures", () => {
  it.each(sets.rareLevels(SEED, 5))("$name is read exactly", expectExact);

  it.each(sets.otherThings(SEED, 5))("$name is not the game", expectExact);

  it("a simulated photo is read exactly", () =>
    expectExact({
      expected: EXPECTED,
      make: async () => photograph(await draw(LEVEL_199), seeded(SEED), SMALL_PHOTO),
    }));

  it.each([
    [1, "#b9805a", 0.19, 0.16],
    [1, "#b9805a", 0.16, 0.22],
    [2, "#e0ac8c", 0.21, 0.22],
    [2, "#2b2b2e", 0.21, 0.22],
  ])("in game %i, a display under %s from %s down is not blank", async (game, colour, y, height) => {
    const picture = await draw({ ...LEVEL_199, portal: undefined }, { game, width: 360 });
    const report = await read(overlay(picture, `<rect y="${y}" width="1" height="${height}" fill="${colour}"/>`));
    expect(report.kind).not.toBe("blank");
    expect(judge(report, { ...EXPECTED, portal: undefined }).silent).toEqual([]);
  });

  it("a display whose only digit lies under a finger as bright as the screen is not blank", async () => {
    const picture = await draw({ ...LEVEL_199, start: 2, portal: undefined });
    const finger = '<rect x=".72" y=".2" width=".3" height=".115" fill="#e0ac8c"/>';
    expect((await read(overlay(picture, finger))).doubtful).toContain("start");
  });

  it.each(["won", "dialogue", "blank"])("a %s screen is told apart", async (screen) => {
    expect(await read(draw(LEVEL_199, { screen }))).toEqual({ kind: screen, game: 1, level: 199 });
  });

  it("a blank screen of game 2 is told apart", async () => {
    const picture = draw({ ...LEVEL_199, portal: undefined }, { game: 2, screen: "blank" });
    expect(await read(picture)).toMatchObject({ kind: "blank", game: 2 });
  });

  it.each([1, 2])("WIN and ERROR are read on the display of game %i", async (game) => {
    const level = { ...LEVEL_199, portal: undefined };
    expect(say(adviceFor(await readFileBytes(await draw(level, { game, display: "ERROR" }))))).toMatch(
      game === 1 ? /ERROR.*CLR/ : /ERROR.*CLEAR/,
    );
    expect(await read(draw(level, { game, display: "WIN" }))).toEqual({ kind: "won", game, level: 199 });
  });

  it.each([
    [1, { start: 1 }],
    [1, { start: 11 }],
    [1, { start: 111 }],
    [1, { start: 1011 }],
    [2, { start: -1 }],
    [2, { start: -25 }],
    [2, { buttons: ["<<", "[+]1"] }],
  ])("in game %i, a clean %j raises no doubt", async (game, fields) => {
    const level = { ...LEVEL_199, portal: undefined, ...fields };
    expect(await read(draw(level, { game }))).toMatchObject({ ...fields, doubtful: [] });
  });

  it("a grey key that subtracts is no filled Store under a night filter", async () => {
    const level = { ...LEVEL_199, buttons: ["-6", "-7"] };
    const night = sharp(await draw(level))
      .removeAlpha()
      .linear([1, 0.74, 0.46], [0, 0, 0]);
    expect((await read(night.toBuffer())).buttons).toEqual(level.buttons);
  });

  it("a digit is a key even where a filter has left no blue", async () => {
    const night = sharp(await draw(LEVEL_199))
      .removeAlpha()
      .linear([1, 0.6, 0], [0, 0, 0]);
    expect((await read(night.toBuffer())).buttons).toEqual(LEVEL_199.buttons);
  });

  it("a wide badge on a key is not its label", async () => {
    const pill = '<rect x="0.365" y=".49" width=".27" height=".075" rx=".04" fill="#1c1c1e"/>';
    const label = `<g transform="scale(${1 / 750} ${1 / 1333})">${lettering("+97", { x: 375, y: 703, height: 44, fill: "#fff" })}</g>`;
    expect((await read(overlay(await draw(LEVEL_199, { cells: [1, 4, 5, 8] }), pill + label))).doubtful).toEqual([
      "buttons.0",
    ]);
  });

  it.each([
    ["as it is", (image) => image.png(), 1],
    ["turned by EXIF", (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg(), 1],
    ["too large to be read at its own size", (image) => image.resize({ width: 2500, kernel: "nearest" }).jpeg(), 5],
  ])("each field has its box in the upright file, %s", async (_name, save, scale) => {
    const look = usualLook(1);
    const { boxes } = await read(save(sharp(await draw(LEVEL_199, { look, width: 500 }))).toBuffer());
    expect(Object.keys(boxes)).toEqual([
      "start",
      "goals",
      "moves",
      "portal",
      "buttons.0",
      "buttons.1",
      "buttons.2",
      "buttons.3",
    ]);
    const { box: body, fields } = drawing(LEVEL_199, look);
    const page = phoneScreen(body, look).box;
    for (const [name, field] of Object.entries({
      start: "start",
      moves: "moves",
      goals: "goals.0",
      "buttons.3": "cells.7",
    })) {
      const corners = cornersOf(fields.find(({ name }) => name === field).box);
      for (const [index, [x, y]] of boxes[name].entries()) {
        const drawn = { x: 0.45 * (corners[index].x - page.left), y: 0.45 * (corners[index].y - page.top) };
        expect(distance({ x: x / scale, y: y / scale }, drawn), name).toBeLessThan(9);
      }
    }
  });

  it.each([
    ["a finger over a key", '<circle cx=".8" cy=".68" r=".16" fill="#e0ac8c"/>', /^buttons/],
    ["a grey banner over a row", '<rect y=".45" width="1" height=".135" fill="#b5afa4"/>', /^buttons/],
    ["a finger over the first digit", '<rect x="0" y=".2" width=".44" height=".11" fill="#e0ac8c"/>', /^start$/],
  ])("%s is doubtful, not absent", async (_name, shape, doubt) => {
    expect((await read(overlay(await draw(LEVEL_199), shape))).doubtful).toContainEqual(expect.stringMatching(doubt));
  });

  it.each([0, 0.3])("at a saturation of %s, keys are told apart by their labels", (saturation) =>
    expectExact({
      expected: EXPECTED,
      make: async () =>
        sharp(await draw(LEVEL_199))
          .modulate({ saturation })
          .toBuffer(),
    }),
  );

  it.each([0.84, 0.86])("a goal that ends under a slider as dark as its box, at %s, is doubtful", async (x) => {
    const picture = await draw({ ...LEVEL_199, goals: [11] });
    const slider = `<rect x="${x}" y=".08" width=".12" height=".2" fill="#3d3d3d"/>`;
    expect((await read(overlay(picture, slider))).doubtful).toContain("goals");
  });

  it("a grey key whose sign is hidden is not given another", async () => {
    const picture = await draw({ ...LEVEL_199, buttons: ["+11"] }, { cells: [1] });
    const dot = '<rect x=".38" y=".49" width=".1" height=".06" fill="#46494c"/>';
    expect((await read(overlay(picture, dot))).doubtful).toContainEqual(expect.stringMatching(/^buttons/));
  });

  it("a digit cut off by the frame is doubtful", async () => {
    const picture = sharp(await draw(LEVEL_199, { width: 1000 })).extract({
      left: 0,
      top: 0,
      width: 770,
      height: 1600,
    });
    expect((await read(picture.toBuffer())).doubtful).toContain("start");
  });
});

describe.concurrent("what cannot be seen", () => {
  const plain = { ...LEVEL_199, start: 36, portal: undefined };

  it.each([0.78, 0.8, 0.83])("a slider for the volume from %s on makes the display doubtful", async (x) => {
    const slider = `<rect x="${x}" y=".1" width=".15" height=".3" rx=".03" fill="#38383a"/>`;
    expect((await read(overlay(await draw(plain), slider))).doubtful).toContain("start");
  });

  it.each(["#ffffff", "#e4dccf"])("a sheet of %s over the last row may hide keys", async (colour) => {
    const report = await read(overlay(await draw(plain), `<rect y=".755" width="1" height=".3" fill="${colour}"/>`));
    expect(report.doubtful).toContain("buttons");
  });

  it.skipIf(!hasShared).each([52, 108])("partly hidden picture %i is not wrong in silence", async (index) => {
    const { make, expected } = sets.obstructed(sets.REPORTING_SEED)[index];
    expect(judge(await read(make()), expected).silent).toEqual([]);
  });

  it.skipIf(!hasShared).each([
    ["a key under a patch that is found as an empty cell's tile", 114, 388],
    ["a portal that blur has joined to the digits", sets.REPORTING_SEED, 43],
  ])("%s is not left out in silence", async (_name, seed, index) => {
    const { make, expected } = sets.damaged(seed)[index];
    expect(judge(await read(make()), expected).silent).toEqual([]);
  });

  it.each([
    ["above it is kept", 0.036, 199],
    ["through it is left out", 0.06, null],
  ])("a level's number with a crop %s", async (_name, share, level) => {
    const picture = sharp(await draw(plain));
    const { width, height } = await picture.metadata();
    const top = Math.round(share * height);
    expect((await read(picture.extract({ left: 0, top, width, height: height - top }).toBuffer())).level).toBe(level);
  });

  it("a digit on the paint of Store, with no bar below it, is that digit, and a question", async () => {
    const look = usualLook(1);
    const paints = { ...look.keypad.paints, purple: look.keypad.paints["deep-purple"] };
    const picture = draw({ ...plain, buttons: ["5", "+2"] }, { look: { ...look, keypad: { ...look.keypad, paints } } });
    const report = await read(picture);
    expect([report.buttons, report.stored, report.reasons["buttons.0"]]).toEqual([
      ["5", "+2"],
      undefined,
      "two likely readings",
    ]);
  });

  it("a clear word is a key, whatever its paint", async () => {
    const look = usualLook(1);
    const keypad = { ...look.keypad, paints: { ...look.keypad.paints, orange: "#1a9aa0" } };
    expect((await read(draw({ ...plain, buttons: ["Reverse"] }, { look: { ...look, keypad } }))).buttons).toEqual([
      "Reverse",
    ]);
  });

  it.each([
    [1, 1, 2],
    [1, 2, 2],
    [1, 2, 1],
  ])(
    "of a calculator of game %i and one of game %i, %i across, it says that there are several",
    async (one, other, across) => {
      const both = [
        await draw(plain, { game: one, width: 400 }),
        await draw({ ...plain, start: 7 }, { game: other, width: 400 }),
      ];
      expect(await read(sharp(both, { join: { across } }).png().toBuffer())).toMatchObject({ oneOfSeveral: true });
    },
  );

  it("what lies outside the picture is shown as plain grey", () => {
    const red = { width: 4, height: 4, data: new Uint8ClampedArray(64).map((_, at) => (at % 4 ? 0 : 255)) };
    const { data } = new View(red, cornersOf(box(0, 0, 8, 4))).whole(4);
    expect([[...data.subarray(0, 3)], [...data.subarray(12, 15)]]).toEqual([
      [255, 0, 0],
      [128, 128, 128],
    ]);
  });
});

describe.concurrent("file formats", () => {
  it.each(Object.entries(FORMATS))("reads %s", (_name, convert) =>
    expectExact({
      expected: EXPECTED,
      make: async () => convert(sharp(await draw(LEVEL_199, { width: 500 }))).toBuffer(),
    }),
  );

  it.each(Object.entries(BAD_PICTURES))("refuses %s", async (_name, { make, message }) => {
    await expect(decodePicture(await make())).rejects.toComplain(message);
  });
});

describe("second thoughts", () => {
  const draft = { ...emptyDraft(), start: "0", goals: ["6"], moves: "2", cells: ["", "+4"] };
  const evidence = { goals: { value: "6", confidence: 0.9, alternatives: ["5", "8"] } };

  it("offer the likely reading with which the level can be won, and mark its field", () => {
    expect(suggestionsFor(draft, evidence)).toEqual([{ field: "goals", value: "8" }]);
  });

  it("leave a winnable draft alone", () => {
    expect(suggestionsFor({ ...draft, goals: ["4"] }, evidence)).toEqual([]);
  });
});
