import type { Click, PanelMessage } from "./messages.ts";

declare const browser: { sidebarAction: { open: () => Promise<void> } };

/** Clicks that no panel has heard of yet, by window. */
const undelivered = new Map<number, Click>();

chrome.action.onClicked.addListener(async ({ windowId, id: tabId = -1 }) => {
  // Before any await: a panel may only be opened straight from the click.
  if (chrome.sidePanel) chrome.sidePanel.open({ windowId });
  else browser.sidebarAction.open();

  const click = { id: Date.now(), tabId };
  undelivered.set(windowId, click);
  const message: PanelMessage = { type: "clicked", windowId, click };
  if (await chrome.runtime.sendMessage(message).catch(() => false)) undelivered.delete(windowId);
});

chrome.runtime.onMessage.addListener(({ type, windowId }: PanelMessage, _sender, respond) => {
  if (type !== "waiting") return;
  respond(undelivered.get(windowId));
  undelivered.delete(windowId);
});
