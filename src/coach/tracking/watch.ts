import type { Reading } from "../../vision/reading.ts";
import type { Path } from "../level/attempt.ts";

/** What the coach remembers from one reading to the next. */
export interface Watch {
  /** What it believes that the game is showing. */
  scene: Reading["kind"] | "error";
  /** The last reading, as text, and how often it has come in a row. */
  latest: string;
  count: number;
  /** The open level, and when it had last been corrected as the watch on it began. */
  level?: { id: string; correctedAt: number };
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
