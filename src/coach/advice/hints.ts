/** The ladder of hints as a player climbs it, while they go on pressing. */
import { countsOf, type Hint, ladderOf } from "../../calculator/hints.ts";
import type { Level } from "../../calculator/rules/level.ts";
import type { Rung } from "../level/attempt.ts";
import type { Advice } from "./advise.ts";

export interface Climb {
  /** What has been asked for, as it is true of the way that now lies ahead. Steps count from the level's start. */
  shown: Rung[];
  next?: Rung;
}

export function climbOf(level: Level, advice: Advice, given: readonly Rung[]): Climb {
  const { status, ahead, mistake, now, unknownMoves } = advice;
  if (status === "lost" && mistake !== undefined)
    return given.some(({ kind }) => kind === "mistake")
      ? { shown: [{ kind: "mistake" }] }
      : { shown: [], next: { kind: "mistake" } };
  if (status !== "winnable") return { shown: [] };

  const made = unknownMoves + now.turns.length;
  const buttons = ahead.map(({ move }) => level.buttons[move.button]);
  const isTrue = (hint: Rung, at: number): boolean =>
    hint.kind === "press" && hint.step === made + at + 1 && hint.button === buttons[at];
  const isTold = (at: number): boolean => given.some((hint) => isTrue(hint, at));
  const untold = buttons.findIndex((_, at) => !isTold(at));
  const told = untold < 0 ? buttons.length : untold;

  // If the player has found another winning way, these follow them. A press that was told for the old way is dropped.
  const shown = given.flatMap((hint): Hint[] => {
    if (hint.kind === "last") return [{ ...hint, button: buttons[buttons.length - 1] }];
    if (hint.kind === "counts") return [{ ...hint, counts: countsOf(buttons) }];
    if (hint.kind === "mistake" || hint.step <= made) return [];
    if (hint.kind === "press") return hint.step <= made + told && isTrue(hint, hint.step - made - 1) ? [hint] : [];
    return hint.step < made + ahead.length ? [{ ...hint, display: ahead[hint.step - made - 1].after.display }] : [];
  });

  const ladder = ladderOf(level, ahead).map((hint) => ("step" in hint ? { ...hint, step: made + hint.step } : hint));
  // The ladder only goes up: once a press has been told, a nudge would be a step down.
  const isPast = (hint: Hint): boolean =>
    hint.kind === "press" ? hint.step <= made + told : given.some(({ kind }) => kind === hint.kind || kind === "press");
  return { shown, next: ladder.find((hint) => !isPast(hint)) };
}
