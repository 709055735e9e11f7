import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { calendarData, parseCalendar } from "../../src/advent/calendar-file.ts";
import { packCalendar } from "../../src/advent/calendar-link.ts";
import { withIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { daysUpTo, findTour } from "../../src/advent/tour.ts";
import { useApp } from "../support/app.ts";
import { playerOn } from "../support/player.ts";
import { SLIPPED } from "../support/screens.ts";

const visit = useApp();
const shownDays = (page) => async () =>
  (await page.locator(".door b").allTextContents()).filter((day) => day !== "?").sort();

it("helps in steps, and puts nothing hidden in the page", async () => {
  const { page, tap, see } = await visit("#/advent");
  await expect.poll(shownDays(page)).toEqual(["1"]);
  // But for its place and its icons, each hidden door is the same to the letter.
  const hidden = await page.locator(".door:not(.opened)").evaluateAll((doors) => doors.map((door) => door.outerHTML));
  expect(new Set(hidden.map((html) => html.replace(/Row \d, door \d|; [\w, ]+"| d="[^"]+"/g, ""))).size).toBe(1);

  await tap(/^Row 1, door 1/);
  await see("No, leave that one closed.");
  await tap(/^Row 4, door 3/);
  await see("that is the door of day 1, which is open already");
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
  await tap("Calendars", "Edit a copy");
  await choose(/^Decoder/);
  await tap(/^plus/);
  await page.getByText("Its digit").click();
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
  // The editor gives back its step of history, and a reload in the middle of that would be cancelled.
  await page.waitForFunction(() => history.state.depth === 0);
  await page.reload();
  await tap("Yes, that matches", "Show the code", "Yes, that matches");
  await see("has the code 407.");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Calendars", "Export")]);
  const exported = parseCalendar(readFileSync(await download.path(), "utf8"));
  expect(exported.stripes[0].marks.find(({ icon }) => icon === "moon").digit).toBe(4);
  expect([exported.provenance, exported.basedOn]).toEqual([undefined, EXIT_2020.provenance]);
});

it("asks for day 1, takes an icon a tap with progress and undo, and stops at the last door", async () => {
  const { page, tap, see, button } = await visit("#/advent");
  await tap("Calendars", "Enter another year");
  await see("Where is day 1?");
  await tap(/^Row 4, door 3/, "star", "moon", "plus", "circle", "Y", "Undo", "L");
  await see("5 of 72");
  await button("Row 1, door 2: closed; circle, L, unknown").waitFor();
  await tap(/^Row 4, door 6/, "star", "star", "star");
  await see("That is all the doors");
  expect(await page.locator(".palette").count()).toBe(0);
  await tap("On to the decoder", "Points up", "Points down");
  await see("2 of 30");
  await tap("Done");
  await see("Too many icons or arrows are missing");
  await button(/^Row 4, door 3: day 1/).waitFor();
});

it("a slip is named without its day, leads to the editor, and never to a wrong door", async () => {
  const { page, tap, see, button } = await visit(SLIPPED);
  await see("differs from your box");
  expect(await page.getByRole("alert").textContent()).not.toMatch(/\d/);
  await page.evaluate(() =>
    localStorage.setItem(
      `calcsnap.day.${JSON.parse(localStorage["calcsnap.setting.calendar"]).data}`,
      '{"version":1,"data":24}',
    ),
  );
  await page.reload();
  await see("Day 24");
  const truth = daysUpTo(EXIT_2020, findTour(EXIT_2020), 24);
  const shown = await page.locator(".door b").allTextContents();
  expect(shown.map((day, door) => (day === "?" ? truth[door] : Number(day)))).toEqual(truth);
  await tap("The yellow icon of row 2, door 5");
  expect(await button("triangle").getAttribute("aria-pressed")).toBe("true");
  await tap("circle");
  await see("That is all the doors");
  await tap("Done");
  await see("Is the 1 on row 4, door 3?");
  expect(await page.getByRole("alert").count()).toBe(0);
});

it("a door of the player's own calendar is named only after they have compared it with their box", async () => {
  const { page, tap, see } = await visit(`#/advent?calendar=${packCalendar({ ...EXIT_2020, name: "Ours" })}`);
  await tap("Yes, that matches", /^Row 4, door 2/);
  await see("Does row 4, door 2 have these icons");
  expect(await page.locator(".box-check li").first().textContent()).toContain("moon: up and left");
  expect(await page.getByText("Yes, that is the door").count()).toBe(0);
  await tap("Yes, that matches");
  await see("Yes, that is the door of day 2.");

  await tap("Next day", "Next day");
  await see("Open nothing yet");
  expect(await shownDays(page)()).toEqual(["1", "2"]);
  await tap("Yes, that matches");
  await expect.poll(shownDays(page)).toEqual(["1", "2", "3"]);
});

it("day 1 can be confirmed, a correction goes on to the next gap, and editing adds nothing to Back", async () => {
  const { page, site, tap, see, button } = await visit();
  const calendar = withIcon(withIcon(EXIT_2020, 15, 2, "diamond"), 22, 0, null);
  await page.goto(`${site.url}#/advent?calendar=${packCalendar({ ...calendar, name: "Ours" })}`);
  await see("Day 1 may be on another door");
  await tap("It is row 4, door 3");
  await see("a slip in one of these would not show");
  await tap("Dismiss", "Edit", "Done", "Calendars", "Edit", /^Row 3, door 4/, "triangle");
  await expect.poll(() => page.locator(".door.current").getAttribute("aria-label")).toMatch(/^Row 4, door 5/);
  await page.goBack();
  await button("Calendars").waitFor();
  await page.goBack();
  await expect.poll(() => new URL(page.url()).hash).not.toContain("advent");
});

it("a link that is opened over the editor is followed", async () => {
  const { page, site, tap, see } = await visit("#/advent");
  await tap("Calendars", "Edit a copy");
  await see("72 of 72");
  await page.goto(`${site.url}#/24?cards=3+3+8+8`);
  await see("Make 24");
});

it("added icons are told apart and renamed, names are unique, and deleting is undone", async () => {
  const { page, tap, see, choose, type } = await visit("#/advent?new");
  await tap(/^Row 1, door 1/);
  await choose("Names");
  for (const name of ["stone", "stork"]) {
    await type("missing", name);
    await tap("Add");
  }
  expect(await page.locator(".door-icon text").allTextContents()).toEqual(["S1", "S2"]);
  await type("Icon: stork", "Stone");
  await see("is there already");
  await type("Icon: stork", "bird");
  await type("Name", "exit 2020");
  await see("Another calendar has that name");
  await tap("Delete bird", "Undo");
  await see("Icon: bird");
  await tap("Done", "Calendars", "Delete", "Undo");
  await expect.poll(() => page.locator("h1").textContent()).toBe("My calendar");
});

it("a calendar's link gives it to another device once, and its name stays text", async () => {
  const { page, tap, pick, see } = await visit("#/advent", { permissions: ["clipboard-read", "clipboard-write"] });
  await tap("Calendars");
  await pick('{"stripes": [');
  await see("This is not valid JSON");
  await pick(JSON.stringify(calendarData({ ...EXIT_2020, name: "<b>Ours</b>" })));
  await see("<b>Ours</b>");
  await tap("Calendars", "Share its link");
  await see("Link copied");
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const other = await visit(hash);
  await other.see("<b>Ours</b>");
  await other.page.goto(other.site.url + hash);
  await other.tap("Calendars");
  expect(await other.page.getByRole("radio").count()).toBe(2);
});

it("a double tap moves one day, and on no day is an arrow clipped", async () => {
  const { page, see, button, tapTwice } = await visit("#/advent");
  await tapTwice(button("Next day"));
  await see("Day 2");
  for (let day = 2; day <= 24; day++) {
    await see(`Day ${day}`);
    const frame = await page.locator(".doors-frame").boundingBox();
    const corners = await page
      .locator(".trail path")
      .evaluateAll((paths) =>
        paths.flatMap((path) =>
          Array.from({ length: 40 }, (_, at) => path.getPointAtLength((at * path.getTotalLength()) / 40)).map(
            ({ x, y }) => new DOMPoint(x, y).matrixTransform(path.getScreenCTM()).toJSON(),
          ),
        ),
      );
    expect(corners).toHaveLength(120);
    expect(
      corners.filter(
        ({ x, y }) => x < frame.x || y < frame.y || x > frame.x + frame.width || y > frame.y + frame.height,
      ),
    ).toEqual([]);
    if (day < 24) await button("Next day").press("Enter");
  }
});

it("an editor stays with its calendar, a copy with its day, and blank calendars do not pile up", async () => {
  const { page, newPage, site, tap, see } = await visit("#/advent");
  await tap("Next day", "Calendars", "Edit a copy");
  const other = playerOn(await newPage());
  await other.page.goto(`${site.url}#/advent`);
  for (let time = 0; time < 2; time++) await other.tap("Calendars", "Enter another year", /^Row 1, door 1/, "Done");
  await page.bringToFront();
  await page.reload();
  await see("My EXIT 2020");
  await tap("Done");
  await see("Day 2");
  await tap("Calendars");
  expect(await page.getByRole("radio", { name: "My calendar" }).count()).toBe(1);
});
