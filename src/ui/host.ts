/** What the app or the extension around these screens can do. Each entry fills in its own part. */
import { signal } from "@preact/signals";
import type { Box } from "../vision/geometry/shapes.ts";

export type Installation = { how: "prompt"; run: () => void } | { how: "ios" };

/** Something to point at in the game. */
export interface Ring {
  /** In shares of a capture's width and height. */
  box: Box;
  /** A word beside it, such as "Hold". */
  caption?: string;
}

/** The tab beside the extension's panel. */
export interface GameTab {
  /** Undefined while another tab is showing. It throws an `InputError` if the browser refuses. */
  capture: () => Promise<Blob | undefined>;
  /** Puts these rings on the page in place of the last ones. Returns what they cover, in shares of a capture. */
  ring: (rings: readonly Ring[]) => Promise<Box[]>;
}

export const host = {
  isExtension: false,
  tab: undefined as GameTab | undefined,
  /** Counts the clicks on the extension's button. Each one allows it to see the tab again. */
  clicks: signal(0),
  installation: signal<Installation | undefined>(undefined),
  worksOffline: signal(false),
};
