/** A ladder of hints for one solution, from a nudge to the whole answer. */
import type { Turn } from "./play.ts";
import { KINDS } from "./rules/key-kinds.ts";
import type { Level } from "./rules/level.ts";

/** This shape is public. `button` is a key's label as the level gives it, and `step` counts from 1. */
export type Hint =
  | { kind: "last"; button: string }
  | { kind: "waypoint"; step: number; display: number }
  | { kind: "counts"; counts: Record<string, number> }
  | { kind: "press"; step: number; button: string };

/** With fewer presses than these, the hint would leave next to nothing to find. */
const FEWEST_PRESSES = { last: 3, counts: 3, waypoint: 4 };

/** The rungs in order. One that would add nothing, or would give the rest away, is left out. */
export function ladderOf(level: Pick<Level, "buttons">, turns: readonly Turn[]): Hint[] {
  const buttons = turns.map(({ move }) => level.buttons[move.button]);
  // Everybody knows that a word ends with ABC.
  const open = buttons.filter((button) => button !== KINDS.letters.label);
  const hasChoice = new Set(level.buttons).size > 1;
  const tellsLast = hasChoice && open.length === buttons.length && open.length >= FEWEST_PRESSES.last;
  const hasOrdersLeft = new Set(tellsLast ? open.slice(0, -1) : open).size > 1;
  const step = hasChoice && open.length >= FEWEST_PRESSES.waypoint ? waypointAmong(turns.slice(0, open.length)) : 0;

  const ladder: Hint[] = [];
  if (tellsLast) ladder.push({ kind: "last", button: buttons[buttons.length - 1] });
  if (step > 0) ladder.push({ kind: "waypoint", step, display: turns[step - 1].after.display });
  if (hasOrdersLeft && open.length >= FEWEST_PRESSES.counts) ladder.push({ kind: "counts", counts: countsOf(buttons) });
  return [...ladder, ...buttons.map((button, at): Hint => ({ kind: "press", step: at + 1, button }))];
}

export function countsOf(buttons: readonly string[]): Record<string, number> {
  // Sorted, or their order would tell which key comes first.
  return Object.fromEntries([...buttons].sort().map((key) => [key, buttons.filter((other) => other === key).length]));
}

/** How often one key is tapped, or held. */
export interface Count {
  button: number;
  hold: boolean;
  times: number;
}

/** Unlike the public hint, it tells holds apart. It is in the keypad's order, which gives nothing away. */
export function countsAmong(turns: readonly Turn[]): Count[] {
  const counts = new Map<number, Count>();
  for (const { button, hold } of turns.map(({ move }) => move)) {
    const rank = 2 * button + Number(hold);
    counts.set(rank, { button, hold, times: 1 + (counts.get(rank)?.times ?? 0) });
  }
  return [...counts].sort(([one], [other]) => one - other).map(([, count]) => count);
}

/** The step nearest to the middle that shows a new number, at least two presses from either end. 0 if there is none. */
function waypointAmong(turns: readonly Turn[]): number {
  const displays = [turns[0].before.display, ...turns.map(({ after }) => after.display)];
  const fromMiddle = (step: number): number => Math.abs(step - turns.length / 2);
  const steps = [...displays.keys()].slice(2, -2).filter((step) => displays.indexOf(displays[step]) === step);
  return steps.sort((one, other) => fromMiddle(one) - fromMiddle(other))[0] ?? 0;
}
