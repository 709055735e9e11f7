import type { Reading } from "../vision/reading.ts";

/** What the coach remembers from one reading to the next. */
export interface Watch {
  /** What it believes that the game is showing. */
  scene: Reading["kind"] | "error";
  /** The last reading, as text, and how often it has come in a row. */
  latest: string;
  count: number;
}

export const NOTHING_SEEN: Watch = { scene: "not-game", latest: "", count: 0 };

/**
 * How many readings in a row must agree: on what one press explains, on another level, and on anything else. An
 * odd frame, such as a digit caught changing, is seldom repeated, and hardly ever looks like the result of a press.
 */
export const NEEDED = { explained: 2, anotherLevel: 3, strange: 8 };

/** Whether the same reading again could change nothing. */
export function isSettled({ count }: Watch): boolean {
  return count >= NEEDED.strange;
}
