import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  generator.jump();
  const between = (low, high) => low + (high - low) * uniformFloat64(generator);
  const whole = (low, high) => Math.floor(between(low, high + 1));
  return {
    between,
    whole,
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[whole(0, items.length - 1)],
  };
}
