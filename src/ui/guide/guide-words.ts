/** What the guide says. */
import { labelsAt, type Turn } from "../../calculator/play.ts";
import { parseKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import type { Question } from "../../coach/advice/question.ts";
import { gameOf, type LevelRecord } from "../../coach/level/record.ts";
import { LOOKS } from "../../vision/looks.ts";
import { describeDigit } from "../../words/digits.ts";
import { describeCounts } from "../../words/hints.ts";
import { cautionsFor, headline } from "../../words/levels.ts";
import { capitalised, sentence, t } from "../../words/say.ts";
import { hasHold, instructionFor, nameOfPress } from "./press-words.ts";
import type { Situation } from "./situation.ts";

export interface GuideWords {
  headline: string;
  /** What the player must know before they trust the presses. */
  notes: string[];
  /** The hints so far, other than presses and counts. */
  hints: string[];
}

export const clearLabelOf = (record: LevelRecord): string => LOOKS[gameOf(record)].clearLabel;

export function wordsFor(situation: Situation): GuideWords {
  const { level, solution, advice, climb, record, next } = situation;
  const labelOf = (button: string): string => advice.now.labels[level.buttons.indexOf(button)];
  const hints = (climb?.shown ?? []).flatMap((hint) => {
    if (hint.kind === "last") return t("rung.last", { key: labelOf(hint.button) });
    return hint.kind === "waypoint" ? t("rung.waypoint", { step: hint.step, display: hint.display }) : [];
  });
  const told = climb ? [next ?? []].flat() : advice.ahead;
  const storeIsFree = record.attempt.storeIsFree ?? solution.storeIsFree;
  const namesKeys = climb?.shown.some(({ kind }) => kind === "last" || kind === "counts");
  const mayBeRaised = level.buttons.some((button) => parseKey(button).kind === KINDS.raise);
  const notes = [
    ...(namesKeys && mayBeRaised ? [t("rung.asNow")] : []),
    ...mistakeIn(situation),
    ...failuresIn(situation),
    ...cautionsFor(hasHold(told), advice.disputed, storeIsFree),
  ];
  // The latest hint is in the headline, where the player is looking.
  const latest = next || advice.question || advice.status !== "winnable" ? undefined : climb?.shown.at(-1);
  const isCounting = latest?.kind === "counts" && situation.counts.length > 0;
  const news = isCounting ? t("rung.countsOnKeys") : latest && hints.at(-1);
  const verdict = headlineOf(situation);
  return { headline: !news ? verdict : situation.isBegun ? `${sentence(verdict)} ${news}` : news, notes, hints };
}

function headlineOf(situation: Situation): string {
  const { level, solution, advice, climb, record, next, nextGoal, isBegun, isSeen, needsClear } = situation;
  const { status, question, now } = advice;
  if (status === "gave-up") return t("answer.gaveUp");
  if (status === "none" && needsClear) return t("play.pressClear", { key: clearLabelOf(record) });
  if (status === "none" && solution.status === "solved") return t("play.notInEdition");
  if (status === "none" || solution.moves === 0) return headline(solution, level.moves);
  if (status === "won") return nextGoal ? t("play.goalIsWon", { goal: solution.goal, next: nextGoal }) : t("play.won");
  if (status === "lost") return t("play.lost", { key: clearLabelOf(record) });
  if (status === "unclear") return t(`question.${question?.about ?? "display"}`);
  if (question) {
    const fact = t(`fact.${question.about}`, {
      answer: replyIn(level, now.position.display, question, now.position[question.about]),
    });
    return t("play.assuming", { fact, advice: next ? instructionFor(next) : t("play.canBeWon") });
  }
  const moves = solution.moves ?? 0;
  if (!next) return isBegun ? t("play.winnable") : t("play.winnableIn", { moves });
  if (!isBegun && !climb) return t("play.winIn", { moves });
  return isSeen && isBegun
    ? t("play.winnableBy", { instruction: instructionFor(next) })
    : capitalised(instructionFor(next));
}

/** One answer to a question, as the game would show it. */
export function replyIn(level: Level, display: number, { about }: Question, value: number): string {
  if (about === "lock") return value === 0 ? t("answer.noDigit") : describeDigit(display, value);
  if (about === "memory") return value === NOTHING ? t("answer.nothing") : String(value);
  if (about === "display") return String(value);
  const raised = labelsAt(level, 1).findIndex((label, at) => label !== level.buttons[at]);
  return labelsAt(level, value)[raised];
}

function mistakeIn({ advice: { status, mistake = -1, now, unknownMoves }, climb }: Situation): string[] {
  const wrong: Turn | undefined = now.turns[mistake];
  const isTold = status === "lost" && wrong && (climb?.shown.length ?? 1) > 0;
  return isTold ? [t("play.mistake", { number: unknownMoves + mistake + 1, press: nameOfPress(wrong) })] : [];
}

/** What this game was seen to do that keeps the usual solution from working. */
function failuresIn({ record, solution, advice }: Situation): string[] {
  const { storeIsFree, failed = [] } = record.attempt;
  const isHoldPaid = advice.status === "none" && solution.storeIsFree === true && storeIsFree === false;
  return [
    ...(isHoldPaid ? [t("play.holdIsPaid")] : []),
    ...failed.slice(-1).map(({ button, display }) => t("play.failed", { key: button, display })),
  ];
}

/** For where no keys can be drawn. */
export function countsInWords({ counts, advice }: Situation): string[] {
  const presses = counts.map(({ button, hold, times }) => ({ label: advice.now.labels[button], hold, times }));
  return presses.length > 0 ? [describeCounts(presses)] : [];
}
