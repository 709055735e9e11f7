/** Sorts solutions by what they have to teach. */
import type { Sequence } from "./steps.ts";

export interface Ideas {
  /** The shortest of each set of presses comes first, and the other orders of those presses follow. */
  sequences: Sequence[];
  /** Those that only add presses to a shorter one. */
  detours: Sequence[];
}

const pressesOf = ({ steps }: Sequence): string[] =>
  steps.map(({ button, hold, place }) => `${button} ${hold} ${place}`);

function isSubsequence(short: readonly string[], long: readonly string[]): boolean {
  return long.reduce((matched, press) => matched + Number(press === short[matched]), 0) === short.length;
}

/** `all` has the shortest first. A detour is a solution that has a shorter one as a subsequence. */
export function byIdea(all: readonly Sequence[]): Ideas {
  const [fresh, reordered, detours]: Sequence[][] = [[], [], []];
  const [direct, sets] = [[] as string[][], new Set<string>()];
  for (const sequence of all) {
    const presses = pressesOf(sequence);
    const set = String([...presses].sort());
    if (direct.some((other) => other.length < presses.length && isSubsequence(other, presses))) {
      detours.push(sequence);
      continue;
    }
    (sets.has(set) ? reordered : fresh).push(sequence);
    sets.add(set);
    direct.push(presses);
  }
  return { sequences: [...fresh, ...reordered], detours };
}
