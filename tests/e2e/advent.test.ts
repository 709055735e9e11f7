import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { calendarData, parseCalendar } from "../../src/advent/calendar-file.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { useApp } from "../support/app.ts";
import { playerOn } from "../support/player.ts";

const visit = useApp();
const shownDays = (page) => async () =>
  (await page.locator(".door b").allTextContents()).filter((day) => day !== "??").sort();

it("helps in steps, and puts nothing hidden in the page", async () => {
  const { page, tap, see } = await visit("#/advent");
  await expect.poll(shownDays(page)).toEqual(["1"]);
  // But for its place and its icons, each hidden door is the same to the letter.
  const hidden = await page.locator(".door:not(.opened)").evaluateAll((doors) => doors.map((door) => door.outerHTML));
  expect(new Set(hidden.map((html) => html.replace(/Row \d, door \d|; [\w, ]+"| d="[^"]+"/g, ""))).size).toBe(1);

  await tap(/^Row 1, door 1/);
  await see("No, not that one.");
  await tap(/^Row 4, door 2/);
  await see("Yes, that is the door of day 2.");
  expect(await page.locator(".trail").count()).toBe(0);

  await tap("Show the first arrow");
  await see("The first arrow points up and left.");
  expect(await page.locator(".trail path").count()).toBe(1);
  await tap("Show the icons");
  await see("moon, diamond, diamond");
  expect(await shownDays(page)()).toEqual(["1"]);
  await tap("Show the door");
  await expect.poll(shownDays(page)).toEqual(["1", "2"]);
  expect(await page.locator(".trail path").count()).toBe(3);
  expect(await page.getByText("Show the code").count()).toBe(0);

  await tap("Go on to day 2");
  await page.reload();
  await see("Day 2");
});

it("gives a code once its digits are entered, keeps them, and exports them", async () => {
  const { page, tap, see, choose } = await visit("#/advent");
  await tap("Edit a copy");
  await choose("Decoder");
  for (const [stripe, icon, digit] of [
    ["1 yellow", /^moon/, "4"],
    ["2 blue", /^diamond/, "0"],
    ["3 red", /^diamond/, "7"],
  ]) {
    await choose(stripe);
    await tap(icon);
    await choose(digit);
  }
  await tap("Done");
  await page.reload();
  await tap("Show the code");
  await see("The code of day 1 is 407.");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Export")]);
  const exported = parseCalendar(readFileSync(await download.path(), "utf8"));
  expect(exported.stripes[0].marks.find(({ icon }) => icon === "moon").digit).toBe(4);
});

it("takes a new year an icon a tap, and gives up while too little is known", async () => {
  const { page, tap, see } = await visit("#/advent");
  await tap("Enter another year");
  for (const icon of ["star", "moon", "plus", "circle"]) await tap(icon);
  await page.getByRole("button", { name: "Row 1, door 1: day 1; star, moon, plus" }).waitFor();
  await page.getByRole("button", { name: "Row 1, door 2: hidden; circle, unknown, unknown" }).waitFor();
  await tap("Done");
  await see("Gave up");
});

it("imports a calendar, whose name stays text, and keeps it when the next file is bad", async () => {
  const { page, pick, see } = await visit("#/advent");
  await pick(JSON.stringify(calendarData({ ...EXIT_2020, name: "<b>Ours</b>", start: 0 })));
  await see(/gets stuck on day \d+/);
  await pick('{"stripes": [');
  await see("This is not valid JSON");
  expect(await page.getByRole("radio", { name: "<b>Ours</b>" }).isChecked()).toBe(true);
});

it("an editor stays with its calendar, a copy with its day, and blank calendars do not pile up", async () => {
  const { page, context, site, tap, see } = await visit("#/advent");
  await tap("Next day");
  await tap("Edit a copy");
  const other = playerOn(await context.newPage());
  await other.page.goto(`${site.url}#/advent`);
  for (const name of ["Enter another year", "Done", "Enter another year", "Done"]) await other.tap(name);
  await page.bringToFront();
  await page.reload();
  expect(await page.getByRole("textbox", { name: "Name" }).inputValue()).toBe("My EXIT 2020");
  await tap("Done");
  await see("Day 2");
  expect(await page.getByRole("radio", { name: "My calendar" }).count()).toBe(1);
});
