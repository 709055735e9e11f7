/** Where a level that comes in belongs among those that are known, so that one level keeps one row of the history. */
import { asRead, changed, identityOf, type OpenLevel, openDoubts } from "./open-level.ts";
import { rescue } from "./rescue.ts";

/** The index of a known level, and what has become of it. */
export interface Placed {
  index: number;
  level: OpenLevel;
}

/** The known level that this one is a later position of. The newest comes first in `known`. */
export function placeFurtherOn(level: OpenLevel, known: readonly OpenLevel[]): Placed | undefined {
  const { draft } = level;
  const sighting = { draft, doubts: openDoubts(level) };
  for (const [index, other] of known.entries()) {
    const isLater = Number(draft.moves) < Number(other.draft.moves) || draft.stored !== other.draft.stored;
    // Levels with one goal and one keypad can differ, so only its number vouches for a position that nothing leads to.
    const takesAnyPosition = draft.level !== undefined && draft.level === other.draft.level;
    const seen = isLater && openDoubts(other).length === 0 && rescue(other, sighting, { takesAnyPosition });
    if (seen) return { index, level: changed(other, seen) };
  }
  return undefined;
}

/** A picture shows where the game is now, so earlier presses are dropped. Corrections to a misreading are kept. */
export function placePicture(read: OpenLevel, known: readonly OpenLevel[]): Placed | undefined {
  const identity = identityOf(read.draft);
  const furtherOn = placeFurtherOn(read, known);
  if (furtherOn) return furtherOn;
  const corrected = known.findIndex((other) => other.evidence.start && identityOf(asRead(other)) === identity);
  if (corrected >= 0) return { index: corrected, level: { ...known[corrected], progress: {}, goal: undefined } };
  const same = known.findIndex((other) => identityOf(other.draft) === identity || placeFurtherOn(other, [read]));
  return same >= 0 ? { index: same, level: read } : undefined;
}
