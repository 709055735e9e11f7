import { expect, it } from "vitest";
import { dailyDeal, deal } from "../../src/twenty-four/deal.ts";
import { hintsFor } from "../../src/twenty-four/hints.ts";
import { answerTo, Solver } from "../../src/twenty-four/solver.ts";
import { useApp } from "../support/app.ts";

const visit = useApp();
const HAND = "#/24?cards=3+3+8+8";
const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };

async function cardsOn(page) {
  await page.locator(".cards b").first().waitFor();
  return page.locator(".cards b").allTextContents();
}
const handOn = async (page) => (await cardsOn(page)).map(Number);

async function win({ page, click, tap, see }) {
  const puzzle = { hand: await handOn(page), target: "24" };
  for (const { left, right, sum } of hintsFor(puzzle, answerTo(puzzle)).at(-1).steps) {
    const cards = await cardsOn(page);
    const from = cards.indexOf(left);
    await click(page.locator(".cards button").nth(from));
    await tap(SIGNS[sum.split(" ")[1]]);
    await click(page.locator(".cards button").nth(cards.findIndex((card, at) => card === right && at !== from)));
  }
  await see("You won!");
}

it("is loaded on demand and offline, is won by merging, and keeps a streak and a best time", async () => {
  const player = await visit("", { serviceWorkers: "allow" });
  const { page, site, tap, see } = player;
  await see("Works offline");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.join()).not.toMatch(/twenty-four|advent|puzzles/);
  site.stop();
  await page.reload();
  await tap("More");
  await page.getByRole("link", { name: "The 24 game" }).click();
  await win(player);
  await page.reload();
  await see(/Streak 1 · Best 0:\d\d/);
  await tap("New deal", "Give up");
  await see(/Streak 0 · Best/);
  expect(await page.locator(".solutions li").count()).toBe(new Solver().solve(await handOn(page)).length);
});

it("hints are in view, go on from the player's position, get stronger, and last through a reload", async () => {
  const { page, tap, see } = await visit(HAND, { viewport: { width: 360, height: 640 } });
  await tap("Card 8", "Plus", "Card 3", "Hint");
  await see("can no longer be won");
  await tap("Undo", "Card 8", "Divided by", "Card 3", "Hint");
  await see("It can end with 8 ÷ (1/3) = 24");
  await tap("Hint");
  await page.reload();
  await see("Start with 3 and 8/3");
  await tap("Hint");
  await see("Start with 3 − (8/3) = 1/3");
  expect(await cardsOn(page)).toEqual(["3", "8/3", "8"]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(640);
});

it("an expression is tapped in at the caret, greys the card that was tapped, and shows its steps", async () => {
  const { page, tap, see, type } = await visit(HAND);
  const field = page.getByRole("textbox", { name: "Your answer" });
  await tap("Type", "Card 8");
  expect(await page.locator(".cards button").evaluateAll((cards) => cards.map((card) => card.disabled))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  await tap("Card 3");
  await field.evaluate((input) => input.setSelectionRange(1, 2));
  await tap("Divided by", "Open bracket");
  await page.reload();
  expect(await field.inputValue()).toBe("8÷(3");
  await tap("Check");
  await see('"(" is never closed');
  await type("Your answer", "8:(3-8:3)=24");
  await see("Correct: that is 24!");
  await page.getByText("Step by step").click();
  expect(await page.locator("tbody td").last().textContent()).toBe("24");
});

it("the daily hand is that of the date, counts once, and its clock can be hidden", async () => {
  const player = await visit();
  const { page, site, choose, tap, see, setDate } = player;
  await setDate("2027-03-01T12:00");
  await page.goto(`${site.url}#/24`);
  await choose("Daily");
  await expect.poll(() => handOn(page)).toEqual(dailyDeal("2027-03-01").hand);
  await win(player);
  await see("comes tomorrow");
  await setDate("2027-03-02T12:00");
  await page.reload();
  await expect.poll(() => handOn(page)).toEqual(dailyDeal("2027-03-02").hand);
  await see("Streak 1");
  await tap("More");
  await choose("Hidden");
  expect(await page.locator("[role=timer]").count()).toBe(0);
});

it("Countdown is won with some of the cards, or with the nearest number, and refuses a fraction", async () => {
  const { page, site, tap, see } = await visit("#/24?cards=100+10+4+2+1+1&target=118&countdown=1");
  await tap("Card 10", "Divided by", "Card 4");
  await see("must give a whole number");
  await tap("Dismiss", "Card 10", "Card 100");
  await page.reload();
  await tap("Card 4", "Times", "Card 2", "Plus", "Card 10", "Plus", "Card 100");
  await see("You won! 4 × 2 + 10 + 100 = 118");
  await page.goto(`${site.url}#/24?cards=3+4&target=13&countdown=1`);
  await tap("Card 3", "Times", "Card 4");
  await see("You won!");
});

it("keeps the hand of the first release, and deals by the chosen difficulty", async () => {
  const { page, site, tap, choose } = await visit();
  await page.evaluate(() => localStorage.setItem("calcsnap.setting.seed", '{"version":1,"data":77}'));
  await page.reload();
  await page.goto(`${site.url}#/24`);
  expect(await handOn(page)).toEqual(deal(77, { highest: 9, wanted: "solvable" }).hand);
  await tap("More");
  await choose("Easy");
  await expect.poll(async () => new Solver().solve(await handOn(page)).length).toBeGreaterThan(3);
});

it("solves any hand, shows the nearest, and adds to the cards when the field is tapped again", async () => {
  const { page, choose, type, see, tap } = await visit("#/24");
  await choose("Solver");
  await type("Up to six cards", "25 50 75 100 3 ");
  await type("Target", "952");
  await page.getByRole("textbox", { name: "Up to six" }).focus();
  await page.keyboard.type("6");
  await see("((100 + 6) × 75 × 3 − 50) ÷ 25");
  await type("Up to six cards", "338");
  await see("as in 3 3 8");
  await type("Up to six cards", "2");
  await tap("K");
  await see("Nearest: 13 × 2 = 26");
  await tap("Play this hand");
  await see("Make 952");
});

it("a hand that was just finished starts afresh, from its link and from the solver", async () => {
  const { page, site, choose, type, tap, see, button } = await visit(HAND);
  async function playAgain(open) {
    await tap("Give up");
    await see("1 solution");
    await open();
    await button("Give up").waitFor();
    expect(await page.locator(".solutions li").filter({ visible: true }).count()).toBe(0);
  }
  await playAgain(() => page.goto(site.url + HAND));
  await playAgain(async () => {
    await choose("Solver");
    await type("Up to six cards", "3 3 8 8");
    await tap("Play this hand");
  });
});

it("a link's interruption is undone, or the round goes on after it", async () => {
  const { page, site, click, tap, see } = await visit("#/24");
  const cards = page.locator(".cards button");
  await click(cards.first());
  await tap("Plus");
  await click(cards.last());
  const merged = await cardsOn(page);
  expect(merged).toHaveLength(3);
  const link = `${site.url}#/24?cards=5+6&target=30`;
  await page.goto(link);
  await see("has interrupted your round");
  await click(page.locator(".toasts").getByRole("button", { name: "Undo" }));
  await expect.poll(() => cardsOn(page)).toEqual(merged);
  await page.goto(link);
  await see("Make 30");
  await page.reload();
  await tap("Give up", "Back to your round");
  await expect.poll(() => cardsOn(page)).toEqual(merged);
});

it("a daily round goes on past midnight, and keeps a streak from an earlier release", async () => {
  const player = await visit();
  const { page, site, choose, tap, see, setDate } = player;
  await page.evaluate(() => {
    const round = { puzzle: { hand: [24], target: "24" }, merges: [], typed: "", hints: 0, seconds: 2 };
    const stored = { score: { streak: 4 }, round: { ...round, date: "2027-02-28", outcome: "won" } };
    for (const [name, data] of Object.entries(stored))
      localStorage.setItem(`calcsnap.setting.${name}.daily`, JSON.stringify({ version: 1, data }));
  });
  await setDate("2027-03-01T23:58");
  await page.reload();
  await page.goto(`${site.url}#/24`);
  await choose("Daily");
  await see("Streak 4");
  await setDate("2027-03-02T00:01");
  await page.reload();
  expect(await handOn(page)).toEqual(dailyDeal("2027-03-01").hand);
  await win(player);
  await tap("Play today's hand");
  await expect.poll(() => handOn(page)).toEqual(dailyDeal("2027-03-02").hand);
  await see("Streak 5");
});

it("the clock runs on while the solver is open, and asking it sets no best time", async () => {
  const player = await visit("#/24");
  const { page, choose, type, see } = player;
  const hand = await handOn(page);
  await choose("Solver");
  const seconds = () => page.evaluate(() => JSON.parse(localStorage["calcsnap.game.24"]).data.round.seconds);
  await expect.poll(seconds).toBeGreaterThan((await seconds()) + 1);
  await type("Up to six cards", hand.join(" "));
  await see(/\d solutions?$/);
  await choose("24");
  await win(player);
  expect(await page.getByText("Streak").textContent()).toMatch(/^Streak 1 +\d:\d\d$/);
});

it.each([
  ["3+3+8+8", "No, these cards can make 24."],
  ["1+1+1+1", "You won! These cards really cannot make 24."],
])('"Impossible" gets a verdict for %s', async (cards, verdict) => {
  const { page, tap } = await visit(`#/24?cards=${cards}`);
  await tap("Impossible");
  await expect.poll(() => page.locator(".table-message").textContent()).toBe(verdict);
});

it("no card wraps on the narrowest phone", async () => {
  const viewport = { width: 320, height: 568 };
  const { page, tap, button } = await visit("#/24?cards=100+75+50+25+10+1&target=118&countdown=1", { viewport });
  const heights = () =>
    page.locator(".cards b").evaluateAll((cards) => new Set(cards.map((card) => card.offsetHeight)).size);
  await button("Card 100").waitFor();
  expect(await heights()).toBe(1);
  await tap("Type");
  await button("Check").waitFor();
  expect(await heights()).toBe(1);
});
