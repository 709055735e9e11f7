/** The answer as it lies on the keypad. The screen, the page, the camera, the float and the shared picture only draw this. */
import { type Draft, keyCells } from "../../calculator/draft.ts";
import { actsBetween, type Turn } from "../../calculator/play.ts";
import { t } from "../../words/say.ts";
import type { Situation, TimelineRow } from "./situation.ts";

/** One press of a key, or with hints how often it is pressed. */
export interface Mark {
  /** The press's number, or a count such as 3×. */
  text: string;
  /** That it is a hold, or the display with the digit to pick in brackets. */
  note?: string;
  isNext: boolean;
}

export interface MarkedKey {
  /** The key that clears has no cell of the level. */
  cell: number | "clear";
  /** As the game prints it by now. */
  label: string;
  marks: Mark[];
}

function noteOn({ label, move, before }: Turn): string | undefined {
  if (move.hold) return t("mark.hold");
  if (move.place === 0) return undefined;
  const signs = String(before.display);
  const end = signs.length - move.place + 1;
  const start = actsBetween(label) ? end : end - 1;
  return `${signs.slice(0, start)}[${signs.slice(start, end) || "_"}]${signs.slice(end)}`;
}

/** Each of a puzzle's keys, with the presses among these rows that are still to come and are no secret. */
export function marksOn(puzzle: Draft, labels: readonly string[], rows: readonly TimelineRow[]): MarkedKey[] {
  return keyCells(puzzle).map((cell, button) => ({
    cell,
    label: labels[button],
    marks: rows
      .filter((row) => row.state !== "made" && (row.turn?.move.button ?? row.button) === button)
      .map(({ number, turn, state }) => ({
        text: String(number),
        note: turn && noteOn(turn),
        isNext: state === "next" && turn !== undefined,
      })),
  }));
}

export function marksFor(situation: Situation, clearLabel: string): MarkedKey[] {
  const { record, level, advice, rows, counts, needsClear, startsAnew } = situation;
  // Keys whose numbers are unknown are shown as the level has them.
  const labels = startsAnew || advice.unknown.includes("raise") ? level.buttons : advice.now.labels;
  const keys = marksOn(record.puzzle, labels, rows).map((key, button) => {
    const counted = counts
      .filter((count) => count.button === button)
      .map(({ times, hold }) => ({ text: `${times}×`, note: hold ? t("mark.hold") : undefined, isNext: false }));
    return {
      ...key,
      marks: [...key.marks.map((mark) => ({ ...mark, isNext: mark.isNext && !needsClear })), ...counted],
    };
  });
  const marks = needsClear ? [{ text: t("mark.first"), isNext: true }] : [];
  return [...keys, { cell: "clear", label: clearLabel, marks }];
}

/** Where the key that clears is drawn: in its usual cell, or else in the first that is free. */
export function cellOfClearKey({ cells }: Draft, usual: number): number {
  return cells[usual] === "" ? usual : cells.includes("") ? cells.indexOf("") : cells.length;
}
