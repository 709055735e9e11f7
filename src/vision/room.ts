/** The model can see two digits in one. The ink tells how many signs a line has room for. */
import type { Cut } from "./cut/cut.ts";
import { INKED } from "./cut/print.ts";
import { heightOf } from "./geometry/shapes.ts";
import { profile, spansAbove, sum } from "./pixels/plane.ts";
import type { Candidate } from "./recogniser.ts";

/** In heights of the print. Only a 1 and a point are narrower, also in a condensed font. */
const NARROWEST_SIGN = 0.4;
/** What is left of a text's chance for each sign that has no room. */
const WITHOUT_ROOM = 0.05;

/** The same texts, of which the numbers that are too long for the ink give up most of their chance to the others. */
export function weighedByRoom(texts: readonly Candidate[], { ink, print }: Cut): Candidate[] {
  const room = sum(
    print.lines.flatMap((line) =>
      spansAbove(profile(ink, line, "columns"), INKED.faintly).map(({ start, end }) =>
        Math.max(1, Math.floor((end - start) / heightOf(line) / NARROWEST_SIGN)),
      ),
    ),
  );
  const weighed = texts.map(({ text, chance }) => {
    const signs = text.match(/[02-9+/-]/g)?.length ?? 0;
    return { text, chance: chance * WITHOUT_ROOM ** Math.max(0, signs - room) };
  });
  const totalOf = (all: readonly Candidate[]): number => sum(all.map(({ chance }) => chance));
  const growth = totalOf(texts) / totalOf(weighed);
  return weighed
    .map(({ text, chance }) => ({ text, chance: chance * growth }))
    .sort((one, other) => other.chance - one.chance);
}
