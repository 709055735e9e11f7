import { expect, it } from "vitest";
import { randomLook, usualLook } from "../../scripts/drawing/draw.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { stepsFrom } from "../support/games.ts";
import { LEVEL_2 } from "../support/levels.ts";
import { displayFor, startOf } from "../support/reference.ts";
import { playing } from "../support/ring-player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const MOST_QUESTIONS = 5;

it.skipIf(!hasShared)(
  "ten real levels in a row are won by clicking wherever the ring is, in random looks, from lost positions, and through scrolling and zoom",
  { timeout: 240_000 },
  async () => {
    const random = seeded(2);
    const roundsOf = (game, numbers, lookOf) =>
      numbers.map((number) => ({ level: sharedJson(`levels/calculator${game}.json`)[number - 1], look: lookOf() }));
    const rounds = [
      ...roundsOf(1, [1, 20, 40, 53, 108, 120, 180], () => randomLook(random, 1, "tuning")),
      ...roundsOf(2, [151, 171, 50], () => usualLook(2)),
    ];
    // The player has used up all the moves of some before Calcsnap sees them.
    for (const round of [rounds[1], rounds[6]]) {
      round.at = { state: startOf(round.level), left: round.level.moves };
      while (round.at.left > 0) {
        const steps = stepsFrom({ level: round.level }, round.at);
        round.at = random.pick(steps.filter(({ state }) => state.display !== displayFor(round.level.goals[0])));
      }
    }
    const { page, background, game, tally, clickRings, nextRings } = await playing(rounds, {
      args: ["--force-device-scale-factor=1.25"],
    });
    const upsets = {
      2: () => page.evaluate("scrollTo(0, 110)"),
      4: () =>
        background.evaluate("chrome.tabs.setZoom(0.8)").then(() => page.waitForFunction("devicePixelRatio < 1.1")),
    };
    for (let clicks = 0; !game.isOver(); clicks++) {
      if (upsets[clicks])
        await nextRings()
          .then(upsets[clicks])
          .then(() => page.evaluate(() => new Promise(requestAnimationFrame)));
      await clickRings();
      expect(game.log).not.toContain("missed");
    }
    expect(game.log.filter((entry) => entry === "won")).toHaveLength(10);
    expect(game.log).toEqual(expect.arrayContaining(["hold Store", "Replace3 at 2"]));
    expect(game.log.filter((entry) => entry === "CLR")).toHaveLength(2);
    expect(tally.stalls).toEqual([]);
    expect(tally.questions.length, tally.questions.join("\n")).toBeLessThanOrEqual(MOST_QUESTIONS);
  },
);

it("the ring shows CLR, obeys hints and its switch, and goes with the panel; following pauses for another tab", async () => {
  const {
    context,
    page,
    site,
    background,
    game,
    inPanel,
    tapInPanel,
    clickButton,
    drawn,
    rings,
    nextRings,
    clickRings,
  } = await playing([{ level: LEVEL_2, look: usualLook(1) }]);
  const commands = await background.evaluate("chrome.commands.getAll()");
  expect(commands).toMatchObject([{ name: "_execute_action", shortcut: "Alt+Shift+S" }]);

  const [{ x, y }] = await nextRings();
  for (const advice of ["Still winnable: press +3", "Not winnable now"]) {
    await page.mouse.click(x, y);
    await expect.poll(inPanel).toContain(advice);
  }
  await clickRings();
  expect(game.log).toEqual(["+2", "+2", "CLR"]);

  const other = await context.newPage();
  await expect.poll(inPanel).toContain("Paused until");
  await other.close();
  await expect.poll(inPanel).toContain("To win in 3 moves");
  await nextRings();
  await tapInPanel("Marks");
  await expect.poll(drawn).toEqual([]);
  await tapInPanel("Marks");
  await nextRings();

  // Another site takes the permission away.
  await page.goto(site.url.replace("127.0.0.1", "localhost"));
  await expect.poll(inPanel).toContain("one click on the toolbar button brings it back");
  await inPanel(
    `localStorage["calcsnap.setting.hints"] = '{"version":1,"data":true}'; dispatchEvent(new Event("storage"))`,
  );
  await clickButton();
  for (const hint of ["the last press", "how often each key", "the next press"]) {
    await expect.poll(inPanel).toContain(`Hint: ${hint}`);
    expect(await rings()).toEqual([]);
    await tapInPanel("Hint: ");
  }
  await nextRings();
  await tapInPanel("Stop");
  await expect.poll(rings).toEqual([]);
  await tapInPanel("Follow along");
  await nextRings();
  await inPanel("setTimeout(close)");
  await expect.poll(rings).toEqual([]);
});
