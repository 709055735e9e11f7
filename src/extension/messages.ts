/** What a click on the toolbar button got from the visible tab. */
export interface Capture {
  /** Tells a capture that arrives twice from a new one. */
  id: number;
  /** A PNG as a data URL, unless the browser refused. */
  picture?: string;
}

/** The background sends `captured`. A panel that has only just opened missed it, and sends `waiting`. */
export type Message = { type: "captured"; windowId: number; capture: Capture } | { type: "waiting"; windowId: number };
