/** What the app or the extension around these screens can do. Each entry fills in its own part. */
import { signal } from "@preact/signals";

export type Installation = { how: "prompt"; run: () => void } | { how: "ios" };

export const host = {
  isExtension: false,
  /** A picture of the tab beside the extension's panel. */
  captureTab: undefined as (() => Promise<Blob>) | undefined,
  installation: signal<Installation | undefined>(undefined),
  worksOffline: signal(false),
};
