/** Known levels, offered where they can save typing or settle a doubt. The reader never sees them. */

import type { Draft } from "../../calculator/draft.ts";
import { completedBy, fitsTyping } from "../../coach/level/completion.ts";
import { identityOf, levelOf } from "../../coach/level/puzzle.ts";
import { openDoubts } from "../../coach/level/record.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { allCollections, isInDoubt } from "./collections.ts";

export interface Offer {
  puzzle: Draft;
  collection: string;
}

const MOST_OFFERED = 3;

/** The different puzzles that `fit` makes of the known levels that are complete and sure. */
function offersBy({ id }: LevelEntry, fit: (known: Draft) => Draft | undefined): Offer[] {
  const offers = new Map<string, Offer>();
  for (const { name, levels } of allCollections()) {
    for (const listed of levels) {
      const puzzle = listed.entry?.id === id ? undefined : fit(listed.puzzle);
      if (!puzzle || offers.has(identityOf(puzzle)) || isInDoubt(listed)) continue;
      if (levelOf(puzzle)) offers.set(identityOf(puzzle), { puzzle, collection: name });
      if (offers.size > MOST_OFFERED) return [];
    }
  }
  return [...offers.values()];
}

export function offersForTyping(entry: LevelEntry): Offer[] {
  return offersBy(entry, (known) => (fitsTyping(entry.record.puzzle, known) ? known : undefined));
}

export function offersForDoubts(entry: LevelEntry): Offer[] {
  const doubts = openDoubts(entry.record);
  return offersBy(entry, (known) => completedBy(known, entry.record.puzzle, doubts));
}
