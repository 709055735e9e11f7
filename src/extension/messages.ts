/** A click on the toolbar button, which allows the extension to see that tab. */
export interface Click {
  /** Tells a click that arrives twice from a new one. */
  id: number;
  tabId: number;
}

/** The background sends `clicked`. A panel that has only just opened missed it, and sends `waiting`. */
export type PanelMessage = { type: "clicked"; windowId: number; click: Click } | { type: "waiting"; windowId: number };
