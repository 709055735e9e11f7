import axe from "axe-core";
import { expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";
import { brokenWords, expectSoundScreen, layoutFaults, violationsOn } from "../support/screen-checks.ts";
import { SCREENS, screensIn } from "../support/screens.ts";
import { wordsIn } from "../support/words.ts";

const visit = useApp();

// tests/exhaustive has every screen in each of these languages.
it.each([
  ["en", "the working"],
  ["ru", "editing"],
])("in %s, the screen for %s is accessible and fits", (locale, name) =>
  expectSoundScreen(visit, locale, screensIn(wordsIn(locale))[name]),
);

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
