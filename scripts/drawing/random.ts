import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  between: (low: number, high: number) => number;
  /** Both ends can come up. */
  whole: (low: number, high: number) => number;
  chance: (share: number) => boolean;
  pick: <T>(items: ArrayLike<T>) => T;
}

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  generator.jump();
  const between = (low: number, high: number): number => low + (high - low) * uniformFloat64(generator);
  const whole = (low: number, high: number): number => Math.floor(between(low, high + 1));
  return {
    between,
    whole,
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[whole(0, items.length - 1)],
  };
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(random.whole(0, rest.length - 1), 1)[0]);
}
