import axe from "axe-core";
import { describe, expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";
import { SCREENS, screensIn } from "../support/screens.ts";
import { wordsIn } from "../support/words.ts";

const visit = useApp();

async function violationsOn(page, options) {
  const { violations, passed } = await page.evaluate(async (options) => {
    const { violations, passes } = await window.axe.run({ resultTypes: ["violations"], ...options });
    return { violations, passed: passes.length };
  }, options);
  expect(passed, "rules that axe has checked").toBeGreaterThan(0);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Names, key labels, and what the player typed. */
const UNTRANSLATED =
  /^(Calcsnap|Calculator|The|Game|EXIT|SVG|DOT|Markdown|CLR|CLEAR|OK|Reverse|Revrse|Inv|Shift|Mirror|Store|SUM|Lock|Digit|Sort|ABC|JKL|MNO|MATH|Cut|Delete|Insert|Replace|Round|Countdown|Kosmos|namelessvoid|adventcalendar|solver|Simon|Kerler|Ours|file)$/i;

/** Runs in the page. On a Russian screen, these would be English left behind, or a message's code. */
function latinWords() {
  const texts = [...document.body.querySelectorAll("*:not(option, noscript)")].flatMap((element) => [
    ...["aria-label", "alt", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
  ]);
  return [document.title, ...texts].flatMap((text) => text.match(/[a-z]{2,}/gi) ?? []);
}

/** Runs in the page. A word may be broken to make large text fit, but not at the usual size. */
function brokenWords() {
  const texts = [...document.body.querySelectorAll(":not(.spoken, .spoken *)")]
    .flatMap(({ childNodes }) => [...childNodes])
    .filter((node) => node instanceof Text);
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? word : [];
    }),
  );
}

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (element) => element.outerHTML.slice(0, 110);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push("the page scrolls sideways");
  for (const element of scope.querySelectorAll("*")) {
    const { width, height, left, right } = element.getBoundingClientRect();
    if (width === 0 || !element.checkVisibility() || element.closest(".spoken, svg, .graph picture")) continue;
    if (element.matches("button, a, input, textarea, summary") && Math.min(width, height) < 43.9)
      faults.push(`small: ${name(element)}`);
    if (left < -0.5 || right > document.documentElement.clientWidth + 0.5)
      faults.push(`off the screen: ${name(element)}`);
    const isMarked = element.matches(".doubtful, .invalid");
    if (element.matches("button, .key-cap") && !isMarked && element.scrollWidth > width + 1)
      faults.push(`spills: ${name(element)}`);
  }
  return faults;
}

// German has the longest words, and Russian the widest letters.
describe.each(["en", "de", "ru"])("in %s", (locale) => {
  it.each(Object.entries(screensIn(wordsIn(locale))))(
    "%s: no axe finding, 44 px targets, no overflow at 320 px or 200% text",
    async (_name, [route, act]) => {
      const player = await visit(route, { locale, viewport: { width: 320, height: 640 } });
      const { page } = player;
      await act(player);
      // An empty page would pass every check.
      await page.locator("main :is(button, summary), dialog[open] button").filter({ visible: true }).first().waitFor();
      // Another language changes nothing that axe looks at, since no message is empty. Dark mode changes only colours.
      if (locale === "en") {
        await page.evaluate(axe.source);
        expect(await violationsOn(page)).toEqual([]);
        await page.emulateMedia({ colorScheme: "dark" });
        expect(await violationsOn(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);
      }
      for (const width of [360, 320]) {
        await page.setViewportSize({ width, height: 640 });
        expect(await page.evaluate(brokenWords), `at ${width} px`).toEqual([]);
      }
      for (const fontSize of ["100%", "200%"]) {
        await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), fontSize);
        expect(await page.evaluate(layoutFaults), `at ${fontSize}`).toEqual([]);
      }
      if (locale === "ru")
        expect(
          await page.evaluate(latinWords).then((words) => words.filter((word) => !UNTRANSLATED.test(word))),
        ).toEqual([]);
    },
  );
});

it("these checks find the faults that are planted for them, and a visit notices a page error", async () => {
  const { page, expectError } = await visit("", { viewport: { width: 320, height: 640 } });
  await page.evaluate(() => {
    const button = document.querySelector("main").appendChild(document.createElement("button"));
    const word = document.querySelector("main").appendChild(document.createElement("p"));
    Object.assign(button.style, { all: "unset", width: "20px", height: "20px", marginLeft: "400px" });
    Object.assign(Object.assign(word, { textContent: "Unbreakable" }).style, { width: "30px", wordBreak: "break-all" });
    reportError(new Error("planted"));
  });
  expectError(/planted/);
  await page.evaluate(axe.source);
  expect((await violationsOn(page)).join()).toContain("button-name");
  expect(await page.evaluate(brokenWords)).toEqual(["Unbreakable"]);
  expect((await page.evaluate(layoutFaults)).join()).toMatch(/small: .*off the screen: /);
});

it.each(["where I am now", "a collection's menu", "the menu", "share", "more", "corners"])(
  "the sheet for %s works on a phone on its side",
  async (name) => {
    const [route, act] = SCREENS[name];
    const player = await visit(route, { viewport: { width: 740, height: 340 } });
    await act(player);
    const { page } = player;
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    const body = await page
      .locator(".sheet-body")
      .evaluate(({ clientHeight, scrollHeight }) => ({ clientHeight, scrollHeight }));
    expect(body.clientHeight).toBeGreaterThanOrEqual(Math.min(280, body.scrollHeight));
    for (const button of await page.locator(".sheet-actions button, .sheet-head button").all()) {
      const { y, height } = await button.boundingBox();
      expect([y >= 0, y + height <= 340]).toEqual([true, true]);
    }
  },
);

it("a level is entered, solved and announced by keyboard alone", async () => {
  const { page } = await visit("", { isMobile: false, hasTouch: false });
  const focused = () =>
    page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.closest("button")?.textContent ?? "",
    );
  async function press(name) {
    for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
      expect(tabs, `Tab never reaches ${name}`).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  for (const name of ["Type it in", "1", "Next", "9", "Next", "2", "Next", "x", "3", "Done"]) await press(name);
  await page.getByRole("status").getByText("Goal 9. To win in 2 moves: x3, x3").waitFor();
});

it.each([
  ["no-preference", "rise"],
  ["reduce", "none"],
])("with motion set to %s, a sheet's animation is %s", async (reducedMotion, name) => {
  const { page, tap } = await visit(LINK_199, { reducedMotion });
  await tap("More");
  expect(await page.locator("dialog").evaluate((sheet) => getComputedStyle(sheet).animationName)).toBe(name);
});

it("keeps clear of a phone's notch and home bar", async () => {
  const { page, see } = await visit(LINK_199);
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", {
    insets: { top: 50, bottom: 34 },
  });
  await see("To win in");
  const [top, bottom] = await Promise.all(
    ["Home", "Next picture"].map((name) => page.getByRole("button", { name }).boundingBox()),
  );
  expect(top.y).toBeGreaterThanOrEqual(50);
  expect(bottom.y + bottom.height).toBeLessThanOrEqual(page.viewportSize().height - 34);
});
