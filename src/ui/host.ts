/** What the app or the extension around these screens can do. Each entry fills in its own part. */
import { signal } from "@preact/signals";
import type { Box } from "../vision/geometry/shapes.ts";

export type Installation = { how: "prompt"; run: () => void } | { how: "ios" };

/** The marks of one key in a picture of the game, or with `isDigit` of the digit that the next press is to pick. */
export interface PlacedMarks {
  /** In shares of the picture's width and height. */
  box: Box;
  marks: { text: string; note?: string; isNext: boolean }[];
  isDigit?: boolean;
}

/** The tab beside the extension's panel. */
export interface GameTab {
  /** Undefined while another tab is showing. It throws an `InputError` if the browser refuses. */
  capture: () => Promise<Blob | undefined>;
  /** Puts these on the page in place of the last ones. Returns what they cover, in shares of a capture. */
  mark: (placed: readonly PlacedMarks[]) => Promise<Box[]>;
}

export const host = {
  isExtension: false,
  tab: undefined as GameTab | undefined,
  /** Counts the clicks on the extension's button. Each one allows it to see the tab again. */
  clicks: signal(0),
  installation: signal<Installation | undefined>(undefined),
  worksOffline: signal(false),
};
