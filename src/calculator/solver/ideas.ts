/** Sorts solutions by what they have to teach. */
import type { Way } from "./steps.ts";

export interface Ideas {
  /** The shortest of each set of presses comes first, and the other orders of those presses follow. */
  ways: Way[];
  /** Those that only add presses to a shorter one. */
  detours: Way[];
}

const pressesOf = ({ steps }: Way): string[] => steps.map(({ button, hold, place }) => `${button} ${hold} ${place}`);

function isSubsequence(short: readonly string[], long: readonly string[]): boolean {
  return long.reduce((matched, press) => matched + Number(press === short[matched]), 0) === short.length;
}

/** `all` has the shortest first. A detour is a solution that has a shorter one as a subsequence. */
export function byIdea(all: readonly Way[]): Ideas {
  const [fresh, reordered, detours]: Way[][] = [[], [], []];
  const [direct, sets] = [[] as string[][], new Set<string>()];
  for (const way of all) {
    const presses = pressesOf(way);
    const set = String([...presses].sort());
    if (direct.some((other) => other.length < presses.length && isSubsequence(other, presses))) {
      detours.push(way);
      continue;
    }
    (sets.has(set) ? reordered : fresh).push(way);
    sets.add(set);
    direct.push(presses);
  }
  return { ways: [...fresh, ...reordered], detours };
}
