import { startApp } from "../ui/app.tsx";
import { host } from "../ui/host.ts";
import { warmUp } from "../ui/intake/intake.ts";
import { navigate, route } from "../ui/router.ts";
import { gameTab } from "./game-tab.ts";
import type { Click, PanelMessage } from "./messages.ts";

let latest: Click | undefined;

/** One click reads the tab, and keeps following it. */
function follow(click: Click | undefined): void {
  if (!click || click.id === latest?.id) return;
  latest = click;
  host.clicks.value++;
  if (route.peek().screen !== "follow") navigate({ screen: "follow" });
}

async function start(): Promise<void> {
  const { id: windowId = -1 } = await chrome.windows.getCurrent();
  host.tab = gameTab(windowId, () => latest?.tabId);
  await startApp();
  chrome.runtime.onMessage.addListener((message: PanelMessage, _sender, respond) => {
    if (message.type !== "clicked" || message.windowId !== windowId) return;
    follow(message.click);
    respond(true);
  });
  follow(await chrome.runtime.sendMessage<PanelMessage>({ type: "waiting", windowId }));
}

host.isExtension = true;
warmUp();
start();
