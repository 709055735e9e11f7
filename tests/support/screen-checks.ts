// What every screen is held to.
import axe from "axe-core";
import { expect } from "vitest";

export async function violationsOn(page, options) {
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
export function brokenWords() {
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
export function layoutFaults() {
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

/** No axe finding, targets of 44 px, and no overflow at 320 px or with text at 200%. */
export async function expectSoundScreen(visit, locale, [route, act]) {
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
    expect(await page.evaluate(latinWords).then((words) => words.filter((word) => !UNTRANSLATED.test(word)))).toEqual(
      [],
    );
}
