import { bytesOfDataUrl } from "../input/data-url.ts";
import { InputError, messageOf } from "../input/input-error.ts";
import type { GameTab } from "../ui/host.ts";
import { drawMarks } from "./marks.ts";

/** A capture also fails for a moment while a tab is dragged or loading, or if it comes too soon after the last. */
const MOST_FAILURES = 4;

/** The tab in which the toolbar button was last clicked. That allows all this, until the tab goes to another site. */
export function gameTab(windowId: number, clickedTab: () => number | undefined): GameTab {
  let [capturedAt, failures] = [0, 0];
  let marked: number | undefined;

  async function isShowing(): Promise<boolean> {
    const [active] = await chrome.tabs.query({ active: true, windowId });
    return active?.id === clickedTab();
  }
  const draw = (tabId: number, ...args: Parameters<typeof drawMarks>): Promise<ReturnType<typeof drawMarks>> =>
    chrome.scripting.executeScript({ target: { tabId }, func: drawMarks, args }).then(
      ([injection]) => injection?.result ?? [],
      // Some pages can be seen but not drawn on, such as a PDF. The panel still has the answer.
      () => [],
    );

  return {
    async capture() {
      if (clickedTab() === undefined) throw new InputError("follow.noTab");
      if (!(await isShowing())) return undefined;
      capturedAt = Date.now();
      const picture = await chrome.tabs
        .captureVisibleTab(windowId, { format: "jpeg", quality: 100 })
        .catch((error) => new Error(messageOf(error)));
      // The player may have switched tabs meanwhile.
      if (!(await isShowing())) return undefined;
      failures = picture instanceof Error ? failures + 1 : 0;
      if (!(picture instanceof Error)) return new Blob([bytesOfDataUrl(picture).content]);
      if (/activeTab|permission/i.test(picture.message)) throw new InputError("follow.noTab");
      if (failures >= MOST_FAILURES) throw new InputError("extension.refused");
      return undefined;
    },

    async mark(placed) {
      const tabId = clickedTab();
      if (marked !== undefined && marked !== tabId) await draw(marked, [], 0);
      marked = tabId;
      return tabId === undefined ? [] : draw(tabId, placed, capturedAt);
    },
  };
}
