import { type MoveGraph, WIN } from "./move-graph.ts";
import type { SearchOptions } from "./search.ts";
import { ABSENT } from "./state-table.ts";

export interface Counts {
  total: bigint;
  /** Whether there is a way to win from a state in exactly so many moves. */
  winsIn: (state: number, moves: number) => boolean;
}

/**
 * The ways to win in k moves from a state are the sum of those in k − 1 from its successors. One sweep in doubles
 * is exact up to 2^53. Past that it only gives the size of the count, and further sweeps find its remainders, from
 * which the Chinese remainder theorem rebuilds it: a million BigInts at a time would not fit a phone.
 */
export function countWays(graph: MoveGraph, limit: number, options: SearchOptions): Counts {
  const winnable: Uint8Array[] = [];
  const estimate = sweep(graph, limit, Number.POSITIVE_INFINITY, options, (ways, states, moves) => {
    const bits = new Uint8Array((states + 7) >> 3);
    for (let state = 0; state < states; state++) if (ways[state] > 0) bits[state >> 3] |= 1 << (state & 7);
    winnable[moves] = bits;
  });
  const winsIn = (state: number, moves: number): boolean =>
    ((winnable[moves]?.[state >> 3] ?? 0) & (1 << (state & 7))) > 0;
  if (estimate <= Number.MAX_SAFE_INTEGER) return { total: BigInt(estimate), winsIn };

  let total = 0n;
  let product = 1n;
  for (let modulus = LARGEST_MODULUS; Number(product) < 2 * estimate; modulus--) {
    const inverse = inverseOf(product, modulus);
    if (inverse === undefined) continue;
    const remainder = BigInt(sweep(graph, limit, Number(modulus), options));
    total += product * (((((remainder - total) * inverse) % modulus) + modulus) % modulus);
    product *= modulus;
  }
  return { total, winsIn };
}

/** Small enough that the remainders of all of a state's edges add up exactly in a double. */
const LARGEST_MODULUS = 2n ** 45n;

function sweep(
  { search, firstEdge, edgeTargets, freeHolds, holdKeys }: MoveGraph,
  limit: number,
  modulus: number,
  { onProgress }: SearchOptions,
  onLayer?: (ways: Float64Array, states: number, moves: number) => void,
): number {
  const reduced = (count: number): number => (count < modulus ? count : count - Math.floor(count / modulus) * modulus);
  let shorter = new Float64Array(search.table.size);
  let ways = new Float64Array(search.table.size);
  let total = 0;
  for (let moves = 1; moves <= limit; moves++) {
    const states = search.statesWithin(limit - moves);
    for (let state = 0; state < states; state++) {
      let sum = 0;
      for (let edge = firstEdge[state], end = firstEdge[state + 1]; edge < end; edge++) {
        const target = edgeTargets[edge];
        if (target !== WIN) sum += shorter[target];
        else if (moves === 1) sum++;
      }
      ways[state] = reduced(sum);
    }
    // A second hold changes nothing, so the state after a hold is complete already.
    for (let state = 0; freeHolds && state < states; state++) {
      if (freeHolds[state] !== ABSENT) ways[state] = reduced(ways[state] + holdKeys * ways[freeHolds[state]]);
    }
    total = reduced(total + ways[0]);
    onLayer?.(ways, states, moves);
    if (states > 10_000) onProgress?.({ depth: moves, states: search.table.size });
    [shorter, ways] = [ways, shorter];
  }
  return total;
}

/** By Euclid's algorithm; undefined unless the two have no common factor. */
function inverseOf(value: bigint, modulus: bigint): bigint | undefined {
  let [rest, nextRest, factor, nextFactor] = [value % modulus, modulus, 1n, 0n];
  while (nextRest !== 0n) {
    const quotient = rest / nextRest;
    [rest, nextRest] = [nextRest, rest - quotient * nextRest];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return rest === 1n ? factor : undefined;
}
