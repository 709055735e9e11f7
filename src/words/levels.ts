/** Levels and their answers in words, for the app, the terminal and the clipboard alike. */
import { COLUMNS, cellOf, type Field, isCell } from "../calculator/draft.ts";
import type { Reach } from "../calculator/explorer/exploration.ts";
import type { GraphExtent, GraphWords } from "../calculator/explorer/graph.ts";
import { actsBetween, turnsOf } from "../calculator/play.ts";
import type { Dispute } from "../calculator/rules/disputes.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { AllSolutions } from "../calculator/solver/all-solutions.ts";
import type { NearMiss } from "../calculator/solver/near-miss.ts";
import type { Solution } from "../calculator/solver/solve.ts";
import type { Step } from "../calculator/solver/steps.ts";
import type { Chapter } from "../calculator/walkthrough.ts";
import { formatNumber, t } from "./say.ts";
import { describeWorking } from "./working.ts";

/** Its portal and its remembered number, if it has them. */
export function extrasOf({ portal, stored }: Level): string[] {
  return [
    ...(portal ? [t("level.portal", { entry: portal.entry, exit: portal.exit })] : []),
    ...(stored === undefined ? [] : [t("level.stored", { stored })]),
  ];
}

function factsWith(level: Level, ...keys: string[]): string {
  const { start, goals, moves } = level;
  const task =
    goals.length > 0
      ? t("level.task", { start, goals: goals.join(", "), moves })
      : t("level.taskWithoutGoal", { start, moves });
  return [task, ...keys, ...extrasOf(level)].join("; ");
}

/** All but its number and its keys. */
const factsOf = (level: Level): string => factsWith(level);

export function describeLevel(level: Level): string {
  const facts = factsWith(level, t("level.keys", { keys: level.buttons.join(" ") }));
  return level.level === undefined
    ? facts
    : t("common.labelled", { label: t("level.numbered", { number: level.level }), text: facts });
}

export function describeWhere(label: string, place: number): string {
  return actsBetween(label) ? t("press.inGap", { place: place - 1 }) : t("press.atPlace", { place });
}

export function describePress({ shown, hold, place }: Step): string {
  if (hold) return t("press.hold", { key: shown });
  return place ? `${shown} ${describeWhere(shown, place)}` : shown;
}

export function headline({ status, moves }: Solution, limit: number): string {
  if (status === "gave-up") return t("answer.gaveUp");
  if (moves === null) return t("answer.none", { moves: limit });
  return moves === 0 ? t("answer.atGoal") : t("answer.solved", { moves });
}

/** A headline that names its goal if the level has several. */
export function outcomeOf(level: Level, solution: Solution): string {
  const text = headline(solution, level.moves);
  return level.goals.length > 1
    ? t("common.labelled", { label: t("level.goal", { goal: solution.goal }), text })
    : text;
}

/** What a player must know before trusting some presses. */
export function cautionsFor(hasHold: boolean, disputed: readonly Dispute[], storeIsFree?: boolean): string[] {
  return [
    ...(hasHold ? [storeIsFree ? t("answer.freeHold") : t("answer.hold")] : []),
    ...disputed.map((name) => t("answer.disputed", { rule: t(`dispute.${name}`) })),
  ];
}

function cautionsOn({ steps, disputed, storeIsFree }: Solution): string[] {
  return cautionsFor(
    steps.some(({ hold }) => hold),
    disputed,
    storeIsFree,
  );
}

export function describeNearMiss({ longer, closest, lacksLetters }: NearMiss): string[] {
  const numbers = closest.map(({ number, moves }) => `${number} (${t("level.moves", { moves })})`).join(", ");
  return [
    ...(lacksLetters ? [t("answer.lacksLetters")] : []),
    ...(longer?.moves ? [t("answer.longer", { moves: longer.moves })] : []),
    ...(numbers ? [t("answer.closest", { numbers })] : []),
  ];
}

/** `showsWorking` puts the sentences that explain a press under it. */
export function describeSolution(level: Level, solution: Solution, showsWorking = false): string[] {
  const presses = solution.steps.map(describePress);
  const width = Math.max(0, ...presses.map((press) => press.length));
  const workings = showsWorking ? turnsOf(level, solution).map((turn) => describeWorking(level, turn)) : [];
  return [
    outcomeOf(level, solution),
    ...solution.steps.flatMap((step, index) => [
      `${String(index + 1).padStart(3)}. ${presses[index].padEnd(width)}  → ${step.display}`,
      ...(workings[index] ?? []).map((line) => `       ${line}`),
    ]),
    ...cautionsOn(solution),
  ];
}

/** `name` is for a level that has no number. */
export function chapterOf(level: Level, solutions: readonly Solution[], name: string, warnings: string[]): Chapter {
  const answers = solutions.map((solution) => {
    const turns = turnsOf(level, solution);
    const presses = solution.steps.map(({ shown, hold, place, display }, at) => ({
      label: shown,
      how: hold ? t("press.held") : place ? describeWhere(shown, place) : "",
      shows: String(display),
      working: describeWorking(level, turns[at]),
    }));
    return { outcome: outcomeOf(level, solution), presses, notes: cautionsOn(solution) };
  });
  const title = level.level === undefined ? name : t("level.numbered", { number: level.level });
  return { title, facts: factsOf(level), buttons: level.buttons, warnings, answers };
}

export function describeField(field: Field, columns = COLUMNS): string {
  if (!isCell(field)) return t(`field.${field}`);
  const cell = cellOf(field) ?? 0;
  const [row, column] = [Math.floor(cell / columns) + 1, cell % columns];
  return columns === COLUMNS ? t("level.cell", { row, column }) : t("level.cellByNumber", { row, column: column + 1 });
}

/** A field's text as `textOf` gives it, in words. */
export function describeValue(field: Field, text: string): string {
  const [entry, exit] = text.split(" ");
  if (text === "") return t("common.none");
  return field === "portal" ? t("level.portalPlaces", { entry, exit }) : text.replaceAll(" ", ", ");
}

export function describeCount(list: AllSolutions | undefined, limit: number): string {
  if (!list) return t("answer.countGaveUp");
  const { count, sequences } = list;
  // A count can be too large for a number, but its last digits settle its plural.
  const small = Number(count.length > 6 ? `1${count.slice(-3)}` : count);
  const counted = t("answer.count", { digits: formatNumber(BigInt(count)), count: small, moves: limit });
  return sequences.length > 0 && sequences.length < Number(count)
    ? `${counted} ${t("answer.listed", { count: sequences.length })}`
    : counted;
}

export function describeReach({ reachable, gaveUp }: Reach, limit: number): string {
  return gaveUp
    ? t("explorer.gaveUp", { count: reachable, moves: limit })
    : t("explorer.reach", { count: reachable, moves: limit });
}

export function graphWords({ numbers, reachable, lacksPresses, solutions, hasPlaces }: GraphExtent): GraphWords {
  const caption = [
    solutions > 0 && t("graph.highlighted", { count: solutions }),
    numbers < reachable
      ? t("graph.some", { shown: numbers, count: reachable, left: reachable - numbers })
      : t("graph.all", { count: reachable }),
    lacksPresses && t("graph.lacksPresses"),
    hasPlaces && t("graph.places"),
  ];
  return { caption: caption.filter(Boolean).join(" "), hold: t("press.hold", { key: "Store" }) };
}
