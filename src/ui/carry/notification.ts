/** The presses as a notification, which is kept true for as long as it is there. */
import { isInstalledOnIos } from "../device.ts";
import { nameOfPress } from "../guide/press-words.ts";
import { host } from "../host.ts";
import type { AnswerCard } from "./card.ts";

const TAG = "presses";

/** Phones show notifications only through a service worker. */
export function mayNotify(): boolean {
  return "Notification" in window && Notification.permission !== "denied" && host.worksOffline.value;
}

/** Call it straight from a tap, since iOS asks only then. False if the player, or the browser, will not have it. */
export async function startNotification(card: AnswerCard): Promise<boolean> {
  const permission = await Notification.requestPermission().catch(() => "denied");
  return permission === "granted" && inTurn(() => show(card));
}

/** It does nothing if there is none, as after the player has swiped it away. */
export function updateNotification(card: AnswerCard): void {
  if (!("Notification" in window) || Notification.permission !== "granted" || !navigator.serviceWorker) return;
  inTurn(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications({ tag: TAG });
    // On iOS each one comes on top of the last, so there a mere tick is not worth another.
    if (shown.length > 0 && !(isInstalledOnIos() && shown.some(({ data }) => data === gistOf(card)))) await show(card);
  });
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that an older card never replaces a newer one. */
function inTurn(work: () => Promise<void>): Promise<boolean> {
  const done = latest.then(work).then(
    () => true,
    () => false,
  );
  latest = done;
  return done;
}

/** What stays the same while presses are ticked off. */
function gistOf({ title, status, rows, lines }: AnswerCard): string {
  const presses = rows.map(({ number, turn }) => [number, turn && nameOfPress(turn)]);
  return JSON.stringify([title, status, presses, lines]);
}

async function show(card: AnswerCard): Promise<void> {
  const { title, headline, rows, lines } = card;
  const presses = rows.flatMap(({ state, number, turn }) =>
    turn && state !== "made" ? `${number}. ${nameOfPress(turn)}` : [],
  );
  const body = [presses.join("   "), ...lines].filter(Boolean).join("\n");
  const registration = await navigator.serviceWorker.ready;
  // Elsewhere the tag replaces the one before.
  if (isInstalledOnIos()) for (const old of await registration.getNotifications({ tag: TAG })) old.close();
  await registration.showNotification(`${title} · ${headline}`, {
    body,
    data: gistOf(card),
    tag: TAG,
    icon: "icon-192.png",
    silent: true,
  });
}
