import { describe, expect, it } from "vitest";
import { ALL_ARROWS, arrowsBetween, codeFor, spotOf } from "../../src/advent/calendar.ts";
import { calendarData, checkCalendar, parseCalendar } from "../../src/advent/calendar-file.ts";
import { packCalendar, unpackCalendar } from "../../src/advent/calendar-link.ts";
import { withConfirmed } from "../../src/advent/confirmations.ts";
import { blankCalendar, credited, withIcon, withIconRenamed, withMark, withNewIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { codeOfDay, mendedTour } from "../../src/advent/suspects.ts";
import { findTour, gridUpTo } from "../../src/advent/tour.ts";
import { decodeText } from "../../src/input/decode.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

describe("the 2020 calendar", () => {
  const tour = findTour(EXIT_2020);

  it("has one tour, in which three arrows lead from each door to the next", () => {
    expect(tour.status).toBe("unique");
    expect(new Set(tour.doors).size).toBe(24);
    for (let day = 1; day < 24; day++)
      expect(arrowsBetween(EXIT_2020, tour.doors[day - 1], tour.doors[day])).toHaveLength(3);
  });

  it("shows nothing past the chosen day", () => {
    for (let day = 1; day <= 24; day++) {
      const shown = gridUpTo(EXIT_2020, tour, day).flat().filter(Boolean);
      expect(shown.sort((one, other) => one - other)).toEqual(Array.from({ length: day }, (_, at) => at + 1));
    }
  });

  it.skipIf(!hasShared)("is the one on record", () => {
    const recorded = calendarData(checkCalendar(sharedJson("puzzles/exit-calendar-2020.json")));
    expect(calendarData(EXIT_2020)).toEqual({ ...recorded, name: EXIT_2020.name, provenance: EXIT_2020.provenance });
  });

  it("gives a code only once its digits are entered", () => {
    const door = tour.doors[1];
    let calendar = EXIT_2020;
    for (const [stripe, digit] of [4, 0, 7].entries()) {
      expect(codeFor(calendar, door)).toBeUndefined();
      const mark = calendar.stripes[stripe].marks.find(({ icon }) => icon === calendar.doors[door][stripe]);
      calendar = withMark(calendar, stripe, { ...mark, digit });
    }
    expect(codeFor(checkCalendar(calendarData(calendar)), door)).toBe("407");
  });
});

describe("other calendars", () => {
  it("one with a wrong icon says where it gets stuck", () => {
    // Three arrows that all point up would have to set out from below the calendar.
    const last = findTour(EXIT_2020).doors[23];
    const broken = ["plus", "triangle", "moon"].reduce(
      (calendar, icon, stripe) => withIcon(calendar, last, stripe, icon),
      EXIT_2020,
    );
    expect(last).toBeGreaterThanOrEqual(EXIT_2020.columns);
    expect(findTour(broken)).toMatchObject({ status: "stuck", doors: { length: 23 } });
  });

  it("one with several tours shows only the days on which they agree", () => {
    // The first two arrows cancel out. Doors 1 and 2 may come in either order, and door 3 comes last.
    const stripes = [{ a: "N" }, { a: "S" }, { any: ["E", "S", "NE", "SW"], last: ["E", "S"] }].map((arrowForIcon) => ({
      arrowForIcon,
    }));
    const doors = [
      ["any", "any"],
      ["any", "last"],
    ].map((row) => row.map((icon) => ["a", "a", icon]));
    const calendar = checkCalendar({ start: { row: 0, column: 0 }, stripes, doors });
    const tour = findTour(calendar);
    expect(tour.status).toBe("several");
    expect(gridUpTo(calendar, tour, 4)).toEqual([
      [1, null],
      [null, 4],
    ]);
  });

  it("one with nothing known gives up, and shows day 1 alone", () => {
    expect(findTour(blankCalendar("Mine", 0))).toEqual({ status: "gave-up", doors: [0] });
  });

  it("an icon may have any name", () => {
    const calendar = withIcon(withNewIcon(blankCalendar("Mine", 0), "__proto__"), 0, 0, "__proto__");
    expect(parseCalendar(JSON.stringify(calendarData(calendar)))).toEqual(calendar);
  });
});

describe("a single slip in the 2020 calendar", () => {
  const truth = findTour(EXIT_2020).doors;
  const slips = EXIT_2020.stripes.flatMap(({ marks }, stripe) =>
    marks.flatMap((mark) => [
      ...EXIT_2020.doors.map((_, door) => [
        { ...spotOf(EXIT_2020, door), stripe },
        withIcon(EXIT_2020, door, stripe, mark.icon),
      ]),
      ...ALL_ARROWS.map((arrow) => [
        { stripe, icon: mark.icon },
        withMark(EXIT_2020, stripe, { ...mark, arrows: [arrow] }),
      ]),
    ]),
  );

  it("leaves the true order or none, and then it is among the suspects and no wrong door is shown", () => {
    const stuck = slips.filter(([, calendar]) => findTour(calendar).status === "stuck");
    for (const [, calendar] of slips.filter((slip) => !stuck.includes(slip)))
      expect(findTour(calendar).doors).toEqual(truth);
    // Every seventh, to be quick.
    for (const [slip, calendar] of stuck.filter((_, at) => at % 7 === 0)) {
      const { suspects, doors } = mendedTour(calendar);
      expect(suspects).toContainEqual(slip);
      expect(truth.map((door, day) => doors[day] ?? door)).toEqual(truth);
    }
  });

  const showsOnlyTruth = ({ doors }) => truth.every((door, day) => (doors[day] ?? door) === door);
  const RED_OF_DAY_3 = { row: 2, column: 3, stripe: 2 };
  const slipped = withIcon(EXIT_2020, 15, 2, "diamond");

  it("that an unknown icon or arrow bridges into a wrong order is named, and leads to no wrong door", () => {
    const gaps = [
      ...EXIT_2020.doors.flatMap((icons, door) => icons.map((_, stripe) => (of) => withIcon(of, door, stripe, null))),
      ...EXIT_2020.stripes.flatMap(({ marks }, stripe) =>
        marks.map((mark) => (of) => withMark(of, stripe, { ...mark, arrows: [] })),
      ),
    ];
    const misleading = slips
      .filter((_, at) => at % 11 === 0)
      .concat([[RED_OF_DAY_3, slipped]])
      .flatMap(([slip, calendar]) => gaps.map((gap) => [slip, gap(calendar)]))
      .filter(([, calendar]) => findTour(calendar).status !== "stuck" && !showsOnlyTruth(findTour(calendar)));
    expect(misleading.length).toBeGreaterThan(20);
    for (const [slip, calendar] of misleading.slice(-25)) {
      const tour = mendedTour(calendar);
      expect([tour.status, showsOnlyTruth(tour)]).toEqual(["several", true]);
      expect(tour.suspects).toContainEqual(slip);
    }
  });

  it("cannot hide behind every unknown icon, nor in entries that the player has confirmed", () => {
    expect(mendedTour(withIcon(EXIT_2020, 3, 0, null))).toEqual({ status: "unique", doors: truth, suspects: [] });
    const calendar = withIcon(EXIT_2020, 22, 0, null);
    const { status, suspects } = mendedTour(calendar);
    const confirmed = parseCalendar(JSON.stringify(calendarData(suspects.reduce(withConfirmed, calendar))));
    expect([status, mendedTour(confirmed)]).toEqual(["several", { status: "unique", doors: truth, suspects: [] }]);
  });

  it("is no longer put down to day 1 once that is confirmed, until day 1 is moved", () => {
    const confirmed = withConfirmed(slipped, "start");
    expect([slipped, confirmed].map((calendar) => mendedTour(calendar).doubtsStart)).toEqual([true, false]);
    expect(mendedTour(confirmed).suspects).toContainEqual(RED_OF_DAY_3);
    expect(mendedTour({ ...withConfirmed(EXIT_2020, "start"), start: 0 }).doubtsStart).toBe(true);
  });

  it("comes before suspects whose repair would send arrows off the doors", () => {
    expect(mendedTour(withIcon(EXIT_2020, 7, 1, "star")).suspects[0]).toEqual({ row: 1, column: 1, stripe: 1 });
  });

  it("gives no code from the icons of a suspect", () => {
    const stripes = EXIT_2020.stripes.map((stripe) => ({
      ...stripe,
      marks: stripe.marks.map((mark, digit) => ({ ...mark, digit })),
    }));
    const calendar = { ...EXIT_2020, stripes };
    const tour = { doors: truth, suspects: [{ ...spotOf(calendar, truth[6]), stripe: 0 }] };
    expect([5, 6].map((day) => codeOfDay(calendar, tour, day)?.length)).toEqual([3, undefined]);
  });

  it("and a second, or a wrong day 1, leave day 1 alone", () => {
    const twice = withIcon(withIcon(EXIT_2020, 10, 0, "triangle"), 3, 1, "moon");
    expect(mendedTour(twice)).toMatchObject({ status: "stuck", doors: [20], suspects: [] });
    for (const start of truth.slice(1))
      expect(mendedTour({ ...EXIT_2020, start })).toMatchObject({ doors: [start], doubtsStart: true });
  });
});

it("a changed copy names the original's maker only as its source", () => {
  expect(credited({ ...EXIT_2020, name: "Mine" }, EXIT_2020).provenance).toBe(EXIT_2020.provenance);
  expect(calendarData(credited(withIcon(EXIT_2020, 0, 0, "star"), EXIT_2020))).toMatchObject({
    provenance: undefined,
    basedOn: EXIT_2020.provenance,
  });
});

it("an icon is renamed on the decoder and the doors, but not to another's name", () => {
  expect(findTour(withIconRenamed(EXIT_2020, "moon", "banana"))).toEqual(findTour(EXIT_2020));
  expect(() => withIconRenamed(EXIT_2020, "moon", "Star")).toComplain("there already");
});

it("a calendar survives its link, and a link that is cut off is refused", () => {
  const packed = packCalendar(EXIT_2020);
  expect([packed.length < 1000, unpackCalendar(packed)]).toEqual([true, EXIT_2020]);
  expect(() => unpackCalendar(packed.slice(0, -30))).toComplain("This link is broken");
});

it.each(["", " ", "\u200b"])("a calendar whose name is %j gets a title", (name) => {
  expect(checkCalendar(calendarData({ ...EXIT_2020, name })).name).toBe("EXIT");
});

describe("calendar files", () => {
  const text = JSON.stringify(calendarData(EXIT_2020), null, "\t");

  it.each([
    ["UTF-16 with CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["a title and comments", `Our calendar\n\n# from the box\n${text}`],
    ["curly quotes and wide digits", text.replaceAll('"', "“").replace('"row": 3', "“row”: ３")],
    [
      "other letter cases and drawn arrows",
      text.replace('\t"moon",', '\t"Moon",').replaceAll('"NE"', '"↗"').replaceAll('"SW"', '"sw"'),
    ],
  ])("may have %s", (_name, content) => {
    expect(parseCalendar(decodeText(Buffer.from(content)))).toEqual(EXIT_2020);
  });

  it.each(
    [
      [text.slice(0, 300), "not valid JSON"],
      [text.replace('"NE"', '"NNE"'), 'stripe 1: "NNE" is not an arrow'],
      [text.replace('\t"triangle",', '\t"tree",'), 'row 1: door 1: the icon "tree" is not on stripe 1'],
      [text.replace('"row": 3', '"row": 4'), "from 0 to 3"],
      [text.replace('"columns": 6', '"columns": 5'), "must be 5 doors, not 6"],
      [text.replace('"version": 1', '"version": 2'), "newer Calcsnap"],
      [text.replace("{}", '{"plus": 1, "moon": 1}'), "two icons have the digit 1"],
    ].map(([content, message]) => ({ content, message })),
  )("are refused with $message", ({ content, message }) => {
    expect(() => parseCalendar(content)).toComplain(message);
  });
});
