import { describe, expect, it } from "vitest";
import { dateAt, daysBefore } from "../../src/twenty-four/dates.ts";
import { chosenRound, isOutOfDate, newRound, ticked } from "../../src/twenty-four/round.ts";

const [DEALT, LINKED, ANOTHER] = [
  [1, 2, 3, 4],
  [3, 3, 8, 8],
  [4, 4, 6, 6],
].map((hand) => ({ hand, target: "24" }));
const begun = { ...newRound(DEALT), typed: "1+", seconds: 9 };
const at = (time) => new Date(time).getTime();

describe("a chosen hand", () => {
  it("goes on where it was if it is being played", () => {
    expect(chosenRound(DEALT, begun)).toBe(begun);
  });

  it.each(["won", "given up"])("starts afresh once it is %s, and does not count again", (outcome) => {
    expect(chosenRound(DEALT, { ...begun, outcome })).toEqual({ ...newRound(DEALT), isChosen: true });
  });

  it("keeps the round that it interrupts, also through a second chosen hand", () => {
    const second = chosenRound(ANOTHER, chosenRound(LINKED, begun));
    expect([second.puzzle, second.interrupted]).toEqual([ANOTHER, begun]);
    expect(chosenRound(DEALT, second)).toEqual(begun);
  });
});

describe("the clock", () => {
  const secondsAfter = (round, times) => times.reduce((last, now) => ticked(last, now), round).seconds;

  it("counts a second once, however many tabs report it", () => {
    const looks = Array.from({ length: 20 }, (_, look) => 1000 + 250 * look);
    const twoTabs = looks.flatMap((time) => [time, time + 100]);
    expect([looks, twoTabs].map((times) => secondsAfter(newRound(DEALT), times))).toEqual([5, 5]);
  });

  it("leaves out the time in which no tab was in view, and stops with the round", () => {
    expect(secondsAfter(newRound(DEALT), [1000, 2000, 900_000])).toBe(3);
    expect(secondsAfter({ ...begun, outcome: "won" }, [1000, 2000])).toBe(9);
  });
});

it.each([
  ["is untouched, on its own day", {}, "2027-03-01T23:59", false],
  ["is being looked at, at midnight", { tickedAt: at("2027-03-01T23:59:59") }, "2027-03-02T00:00", false],
  ["has moves, next morning", { typed: "1+" }, "2027-03-02T08:00", false],
  ["has just been won", { outcome: "won", tickedAt: at("2027-03-02T00:03") }, "2027-03-02T00:04", false],
  ["was only looked at, next morning", { tickedAt: at("2027-03-01T12:00") }, "2027-03-02T08:00", true],
  ["was won, next morning", { typed: "1*2*3*4", outcome: "won" }, "2027-03-02T08:00", true],
  ["has moves, two days later", { typed: "1+" }, "2027-03-03T00:00", true],
])("a daily round that %s", (_name, state, now, givesWay) => {
  expect(isOutOfDate({ ...newRound(DEALT, "2027-03-01"), ...state }, at(now))).toBe(givesWay);
});

it("dates are the player's own, and count back over a month's end", () => {
  expect(["2028-03-01T00:00", "2028-03-01T23:59"].map(at).map(dateAt)).toEqual(["2028-03-01", "2028-03-01"]);
  expect(daysBefore("2028-03-01", 1)).toBe("2028-02-29");
});
