import { expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { wordsIn } from "../support/words.ts";

const visit = useApp();
const [en, de, ru, zh] = ["en", "de", "ru", "zh"].map(wordsIn);

const languageOf = (page) => page.locator("html").getAttribute("lang");
const switchTo = (page, name) => page.locator(".language select").selectOption({ label: name });

it.each([
  ["de-AT", "de", "de"],
  ["es-MX", "es", "es"],
  ["ru-RU", "ru", "ru"],
  ["zh-CN", "zh", "zh-Hans"],
  ["la-VA", "en", "en"],
])("a browser in %s gets %s, loads no other catalogue, and keeps the keys' labels", async (locale, tag, lang) => {
  const loaded = [];
  const before = ({ page }) =>
    page.on("request", (request) => loaded.push(...(/assets\/(\w\w)-/.exec(request.url())?.slice(1) ?? [])));
  const { page, pick, see } = await visit("", { locale, before });
  await see(wordsIn(tag)("home.stuck"));
  await pick(picture199());
  await see(wordsIn(tag)("play.winIn", { moves: 6 }));
  expect(await page.locator(".timeline .key-cap").allTextContents()).toEqual([
    "7",
    "7",
    "3=>5",
    "Inv10",
    "Shift>",
    "7",
  ]);
  expect([await languageOf(page), [...new Set(loaded)]]).toEqual([lang, [tag]]);
});

it("a choice on the first screen overrides the browser, lasts, and can be taken back", async () => {
  const { page, see } = await visit("", { locale: "de-DE" });
  await switchTo(page, "Русский");
  await see(ru("home.stuck"));
  await page.reload();
  await see(ru("home.stuck"));
  expect(await languageOf(page)).toBe("ru");
  await switchTo(page, ru("home.browsersLanguage"));
  await see(de("home.stuck"));
});

it("a complaint from a worker, and shared text, follow the language", async () => {
  const { page, pick, see, tap } = await visit(LINK_199, {
    locale: "ru",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await tap(ru("common.more"), ru("share.title"), ru("share.copy", { what: "solution" }));
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(ru("answer.solved", { moves: 6 }));
  await page.goto(page.url().split("#")[0]);
  await pick((await picture199()).subarray(0, 60));
  await see(ru("picture.damaged", { format: "PNG" }));
});

it("every language works offline", async () => {
  const { page, see, site } = await visit("", { serviceWorkers: "allow" });
  await see(en("home.offline"));
  site.stop();
  await page.reload();
  await switchTo(page, "中文");
  await see(zh("home.stuck"));
});

it("English stands in for a catalogue that will not load", async () => {
  const before = ({ site }) => {
    site.intercept = (request, response) => /assets\/(de|ru)-/.test(request.url) && response.writeHead(503).end();
  };
  const { page, see } = await visit("", { locale: "de", before });
  await see(en("home.stuck"));
  await switchTo(page, "Русский");
  await see(en("common.notLoaded"));
  expect(await languageOf(page)).toBe("en");
});

it("without any catalogue, the page says so and can try again", async () => {
  const before = ({ site }) => {
    site.intercept = (request, response) => /assets\/(de|en)-/.test(request.url) && response.writeHead(503).end();
  };
  const { see, site, tap } = await visit("", { locale: "de", before });
  await see("could not be loaded");
  site.intercept = () => false;
  await tap("Try again");
  await see(de("home.stuck"));
});
