import type { Draft } from "../../calculator/draft.ts";
import type { Reading } from "../../vision/reading.ts";
import type { Path } from "../level/attempt.ts";

/** What the coach remembers from one reading to the next. */
export interface Watch {
  /** What it believes that the game is showing. */
  scene: Reading["kind"] | "error";
  /** The last reading, as text, and how often it has come in a row. */
  latest: string;
  count: number;
  /** Whether that reading was of the open level. */
  hasClues?: boolean;
  /** The open level, with when it was last corrected, and whether that was during this watch. */
  level?: { id: string; correctedAt: number; isAnswered: boolean };
  /** The last reading that was taken as a new picture, and so the one that the player is asked about. */
  taken?: Draft;
  /** Whether holding Store is free in this game, once any level has shown it. */
  storeIsFree?: boolean;
  /** Where the game was last seen. `puzzle` is the identity of its puzzle, and `view` the clues as text. */
  seen?: { puzzle: string; view: string; path: Path };
}

export const NOTHING_SEEN: Watch = { scene: "not-game", latest: "", count: 0 };

/**
 * How many readings in a row must agree: on what one press explains, on another level, and on anything else. An
 * odd frame, such as a digit caught changing, is seldom repeated, and hardly ever looks like the result of a press.
 */
export const NEEDED = { explained: 2, anotherLevel: 3, strange: 8 };

/** Whether the same reading again could change nothing, as long as the player changes nothing either. */
export function isSettled({ count }: Watch): boolean {
  return count >= NEEDED.strange;
}
