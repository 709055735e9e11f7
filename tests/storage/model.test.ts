// Random runs of all that a player keeps: two devices with two tabs each, restores in any order, and storage that
// fails, fills or hangs at any step. The law: nothing that was shown as kept is ever lost without a message.
import { expect, it } from "vitest";
import { seeded } from "../../scripts/drawing/random.ts";
import { withIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { draftOf } from "../../src/calculator/draft.ts";
import { newRecord, progressIn } from "../../src/coach/level/record.ts";
import { makeBackup, parseBackup } from "../../src/storage/backup.ts";
import { CALENDAR_RECORD, DAY_RECORD } from "../../src/storage/calendars.ts";
import { addContents } from "../../src/storage/contents.ts";
import { GAME_RECORD } from "../../src/storage/games.ts";
import { newRound } from "../../src/twenty-four/round.ts";
import { NO_SCORE, scoreAfter } from "../../src/twenty-four/score.ts";
import { newDevice, useQuickTime } from "../support/device.ts";
import { SEED } from "../support/levels.ts";

/** Any three presses of these that add up to 4 win. */
const LEVELS = [0, 10].map((start) => ({ start, goals: [start + 4], moves: 3, buttons: ["+1", "+2"] }));
const FAULTS = {
  read: ["fail"],
  write: ["fail", "full"],
  remove: ["fail"],
  open: ["fail", "hang"],
  transaction: ["fail", "hang"],
  put: ["fail", "full", "full as in WebKit"],
};

const startsOf = (text) => [...text].map((_, at) => text.slice(0, at + 1));

/** All that a tab shows, as sentences. A longer path or round holds the sentences of each shorter one. */
function factsIn({ store, levels, collections }) {
  const { round, score = NO_SCORE } = store.load(GAME_RECORD, "24") ?? {};
  return [
    ...levels.all().flatMap(({ record }) => {
      const [name, { path, won }] = [`${record.puzzle.start}/${record.puzzle.moves}`, progressIn(record)];
      const presses = startsOf(path.presses.map(({ button }) => button[1]).join(""));
      return [...presses.map((made) => `level ${name} presses ${made}`), ...(won ? [`level ${name} won`] : [])];
    }),
    ...Array.from({ length: store.load(DAY_RECORD, "2020") ?? 0 }, (_, day) => `day ${day}`),
    ...startsOf(round && !round.outcome ? round.typed : "").map((typed) => `round ${round.puzzle.hand} ${typed}`),
    ...score.daysWon.map((date) => `daily ${date}`),
    ...score.wonAt.map((time) => `streak ${time}`),
    ...Array.from(store.loadAll(CALENDAR_RECORD).values(), ({ calendar }) => `calendar ${calendar.doors[0]}`),
    ...Array.from(collections.known.value?.records.values() ?? [], ({ levels }) => `collection ${levels[0].start}`),
  ];
}

async function run(random, done, tally) {
  const devices = [newDevice(), newDevice()];
  for (const device of devices) Object.assign(device, { tabs: [device.openTab(), device.openTab()], kept: new Set() });
  const [backups, log] = [[], []];
  /** What the player has put an end to themselves, on either device. A merge may bring the news, or undo it. */
  const ended = new Set();
  const finished = new Set();
  let time = 0;

  function act(tab, actionsFor) {
    const puzzle = draftOf(random.pick(LEVELS));
    const entry = tab.levels.find(puzzle) ?? tab.levels.entryFor(newRecord(puzzle, 0));
    tab.levels.change(entry, actionsFor(entry.record), time);
  }
  function play(tab, how) {
    const round = newRound({ hand: [time, 1], target: "24" });
    tab.store.change(GAME_RECORD, "24", (record = { score: NO_SCORE }) =>
      how({ ...record, round: { ...(record.round && !record.round.outcome ? record.round : round), tickedAt: time } }),
    );
  }
  const finish = (outcome, date) => (tab) =>
    play(tab, ({ round, score }) => ({
      round: finished.add(String(round.puzzle.hand)) && { ...round, outcome },
      score: scoreAfter(score, { ...round, outcome, date: date?.() }, time),
    }));

  /** Each with the kinds of fact that it is meant to end. */
  const commands = {
    press: [
      (tab) =>
        act(tab, (record) => {
          const after = progressIn(record).path.presses.length;
          const presses = [{ button: random.pick(["+1", "+2"]), place: 0, hold: false }];
          return after < 3 && !progressIn(record).won ? [{ type: "pressed", after, presses }] : [{ type: "opened" }];
        }),
    ],
    clear: [(tab) => act(tab, () => [{ type: "cleared" }]), /presses/],
    correct: [(tab) => act(tab, ({ puzzle }) => [{ type: "corrected", puzzle: { ...puzzle, moves: "4" } }]), /level/],
    day: [(tab) => tab.store.change(DAY_RECORD, "2020", (day = 1) => day + 1)],
    type: [
      (tab) =>
        play(tab, (game) => ({ ...game, round: { ...game.round, typed: game.round.typed + random.pick("12") } })),
    ],
    win: [finish("won")],
    winDaily: [finish("won", () => `2027-01-${random.whole(10, 28)}`)],
    giveUp: [finish("given up")],
    mend: [
      (tab) => {
        const calendar = withIcon(EXIT_2020, 0, 0, random.pick(EXIT_2020.stripes[0].marks).icon);
        tab.store.save(CALENDAR_RECORD, "mine", { calendar, changedAt: time });
      },
      /calendar/,
    ],
    openFile: [
      (tab) =>
        tab.collections.add({
          levels: [{ ...LEVELS[0], start: random.whole(1, 4) }],
          file: { name: "file", problems: [], warnings: [], openedAt: time },
        }),
    ],
    backUp: [
      async (tab, device) => {
        const { text, lacks } = await makeBackup(tab);
        const copy = newDevice().openTab();
        await addContents(copy, parseBackup(text).contents);
        const facts = factsIn(copy);
        // What waits in this tab's memory is in its backup, and may have ended something.
        if (lacks.length === 0) expect(lostFrom([...device.kept], facts, device), log.join()).toEqual([]);
        else tally.lacking++;
        backups.push({ text, facts });
      },
    ],
    restore: [(tab) => backups.length > 0 && addContents(tab, parseBackup(random.pick(backups).text).contents)],
    hearOfChange: [(tab) => Promise.all([tab.store.refresh(), tab.collections.fetch()])],
    reload: [(tab, device) => device.tabs.splice(device.tabs.indexOf(tab), 1, device.openTab())],
  };

  let brokenAt = 0;
  const waysIn = ({ tabs }) => tabs.reduce((sum, { store }) => sum + store.passedOver.value.length, 0);
  function lostFrom(before, now, device) {
    const isEnded = (fact) =>
      ended.has(fact) ||
      (fact.startsWith("round") && finished.has(fact.split(" ")[1])) ||
      (fact.startsWith("streak") && Number(fact.slice(7)) <= brokenAt);
    // A merge may pass over a path, a round or a calendar if it says so, and never over a day or a score.
    const isExcused = (fact) => device.hasTold && /^(level|round|calendar)/.test(fact);
    return before.filter((fact) => !now.includes(fact) && !isEnded(fact) && !isExcused(fact));
  }
  async function storedOn(device) {
    const tab = device.openTab();
    await tab.collections.fetch();
    return factsIn(tab);
  }

  const names = [...Object.keys(commands), "press", "press", "press", "press", "type", "restore", "restore"];
  for (let step = 0; step < 40; step++) {
    const [name, device] = [random.pick(names), random.pick([devices[0], ...devices])];
    const [tab, [command, ends], often] = [random.pick(device.tabs), commands[name], random.pick([0, 0, 0.15, 1])];
    const failing = random.pick([Object.keys(FAULTS), ["write", "put"], ["open", "transaction"]]);
    log.push(`${devices.indexOf(device)}.${device.tabs.indexOf(tab)} ${name} ${often ? `${failing[0]} ${often}` : ""}`);
    time += 10;
    if (name === "giveUp") brokenAt = time;
    const [shown, told] = [factsIn(tab), waysIn(device)];
    // A tab that has been reloaded has told what it had to.
    device.hasTold = device.tabs.some(({ store }) => store.hasUnsaved.value && store.passedOver.value.length > 0);

    device.faultAt = (now) => failing.includes(now) && random.chance(often) && random.pick(FAULTS[now]);
    const wasTroubled = name === "backUp" && tab.store.hasUnsaved.value;
    device.hasTold ||= wasTroubled;
    await done(command(tab, device));
    device.faultAt = () => undefined;

    const [after, stored] = [factsIn(tab), await done(storedOn(device))];
    for (const fact of shown) if (ends?.test(fact) && !after.includes(fact)) ended.add(fact);
    device.hasTold ||= waysIn(device) > told;
    expect(lostFrom([...device.kept], stored, device), log.join()).toEqual([]);
    device.kept = new Set(stored);
    tally.told += Number(waysIn(device) > told);

    // Unless the tab says that something waits, what it shows is stored.
    const isWaiting = tab.store.hasUnsaved.value || tab.collections.hasUnsaved.value;
    tally.waiting += Number(isWaiting);
    if (!isWaiting && name !== "reload") expect(stored, log.join()).toEqual(expect.arrayContaining(after));
  }
}

it("no press, win, day or round that was shown as kept is lost without a message", async () => {
  const [random, done] = [seeded(SEED), useQuickTime()];
  const tally = { told: 0, waiting: 0, lacking: 0 };
  for (let runs = 0; runs < 150; runs++) await run(random, done, tally);
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(20);
});
