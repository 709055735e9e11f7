import type { Capture, Message } from "./messages.ts";

declare const browser: { sidebarAction: { open: () => Promise<void> } };

/** Captures that no panel has taken yet, by window. */
const undelivered = new Map<number, Capture>();

chrome.action.onClicked.addListener(async ({ windowId }) => {
  // Before any await: a panel may only be opened straight from the click.
  if (chrome.sidePanel) chrome.sidePanel.open({ windowId });
  else browser.sidebarAction.open();

  const picture = await chrome.tabs.captureVisibleTab(windowId, { format: "png" }).catch(() => undefined);
  const capture = { id: Date.now(), picture };
  undelivered.set(windowId, capture);
  const message: Message = { type: "captured", windowId, capture };
  if (await chrome.runtime.sendMessage(message).catch(() => false)) undelivered.delete(windowId);
});

chrome.runtime.onMessage.addListener(({ type, windowId }: Message, _sender, respond) => {
  if (type !== "waiting") return;
  respond(undelivered.get(windowId));
  undelivered.delete(windowId);
});
