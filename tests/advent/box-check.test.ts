// A player who enters a calendar with two slips, and answers each check truthfully from their box.
import { expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { nextBoxCheck } from "../../src/advent/box-check.ts";
import { ALL_ARROWS, arrowsAt, iconAt } from "../../src/advent/calendar.ts";
import { checkCalendar } from "../../src/advent/calendar-file.ts";
import { withConfirmed } from "../../src/advent/confirmations.ts";
import { withIcon, withMark } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { mendedTour } from "../../src/advent/suspects.ts";
import { findTour } from "../../src/advent/tour.ts";
import { SEED } from "../support/levels.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const TRUTH = findTour(EXIT_2020).doors;
const PAIRS = Number(process.env.PAIRS ?? 250);

function withSlip(calendar, random) {
  const stripe = random.pick([0, 1, 2]);
  const mark = random.pick(calendar.stripes[stripe].marks);
  const door = random.pick([...calendar.doors.keys()]);
  if (random.chance(0.03)) return { ...calendar, start: door };
  if (random.chance(0.25)) return withMark(calendar, stripe, { ...mark, arrows: [random.pick(ALL_ARROWS)] });
  return withIcon(calendar, door, stripe, mark.icon);
}

function isAsOnBox(calendar, entry) {
  const valueIn = (one) => (entry === "start" ? one.start : "row" in entry ? iconAt(one, entry) : arrowsAt(one, entry));
  return String(valueIn(calendar)) === String(valueIn(EXIT_2020));
}

/** The doors that are named until a check fails. */
function namedIn(entered, tour) {
  let calendar = entered;
  for (;;) {
    const check = nextBoxCheck(calendar, tour);
    if (!check?.entries.every((entry) => isAsOnBox(calendar, entry)))
      return tour.doors.slice(0, (check?.day ?? 25) - 1);
    calendar = check.entries.reduce(withConfirmed, calendar);
  }
}

const hasWrong = (doors) => doors.some((door, day) => day > 0 && door !== undefined && door !== TRUTH[day]);

it("no pair of slips, with or without a gap, leads to a wrong door once the box has been checked", () => {
  const random = seeded(SEED);
  const counts = { misledBySearch: 0, misledAfterCheck: 0 };
  for (let pair = 0; pair < PAIRS; pair++) {
    const slipped = withSlip(withSlip(EXIT_2020, random), random);
    const calendar = pair % 2 ? withIcon(slipped, random.pick(TRUTH), random.pick([0, 1, 2]), null) : slipped;
    const tour = mendedTour(withConfirmed(calendar, "start"));
    counts.misledBySearch += Number(hasWrong(tour.doors));
    counts.misledAfterCheck += Number(hasWrong(namedIn(calendar, tour)));
  }
  if (process.env.PAIRS) console.log(counts);
  expect([counts.misledBySearch > 0, counts.misledAfterCheck]).toEqual([true, 0]);
});

it("a calendar with no slip has all its doors named, after one check a day", () => {
  expect(namedIn(EXIT_2020, mendedTour(EXIT_2020))).toEqual(TRUTH);
});

it.skipIf(!hasShared)("a complete order from a wrong day 1 shows no other day", () => {
  const calendar = checkCalendar(sharedJson("puzzles/calendar-wrong-start.json"));
  expect(mendedTour(calendar)).toMatchObject({ doors: [calendar.start], doubtsStart: true });
});
