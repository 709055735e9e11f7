/** The presses as a notification, which is kept true for as long as it is there. */
import { t } from "../../words/say.ts";
import { isInstalledOnIos } from "../device.ts";
import { host } from "../host.ts";
import type { AnswerCard } from "./card.ts";

const TAG = "presses";

/** Phones show notifications only through a service worker. */
export function mayNotify(): boolean {
  return host.worksOffline.value && "Notification" in window && Notification.permission !== "denied";
}

/** Call it straight from a tap, since iOS asks only then. False if the player, or the browser, will not have it. */
export async function startNotification(card: AnswerCard): Promise<boolean> {
  const permission = await Notification.requestPermission().catch(() => "denied");
  return permission === "granted" && inTurn(() => show(card));
}

/** It does nothing if there is none, as after the player has swiped it away. */
export function updateNotification(card: AnswerCard): void {
  if (!("Notification" in window) || !navigator.serviceWorker) return;
  // The permission is not checked, since that blocks the page. If it is missing, no notification is found.
  inTurn(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const shown = (await registration?.getNotifications({ tag: TAG })) ?? [];
    // On iOS each one comes on top of the last, so there a mere tick is not worth another.
    const isNeeded = !isInstalledOnIos() || !stillHolds(newestOf(shown)?.data?.card ?? null, card);
    if (shown.length > 0 && isNeeded) await show(card);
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

const bodyOf = ({ presses, lines, counts = [] }: AnswerCard): string =>
  [presses.join("   "), ...lines, ...counts].filter(Boolean).join("\n");

/** Whether a notification still holds, as it does after one of its presses has been ticked off. */
function stillHolds(shown: AnswerCard | null, card: AnswerCard): boolean {
  const gistOf = ({ title, lines, counts, keys }: AnswerCard): string =>
    JSON.stringify([title, lines, counts, keys.at(-1)]);
  const isOnItsWay = card.presses.length > 0 && card.presses.every((press) => shown?.presses?.includes(press));
  return isOnItsWay && shown !== null && gistOf(shown) === gistOf(card);
}

const timeOf = ({ data }: Notification): number => data?.time ?? 0;
const newestOf = (all: readonly Notification[]): Notification | undefined =>
  [...all].sort((one, other) => timeOf(other) - timeOf(one))[0];

/** In milliseconds. WebKit closes no notification that is younger. */
const SHORTEST_LIFE = 31_000;

async function show(card: AnswerCard): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const time = Date.now();
  // On iOS the tag replaces nothing, and an old one may have to stay a while. So each says that a newer one overrules it.
  const stacks = isInstalledOnIos();
  const dated = stacks ? [t("float.asOf", { time: new Date(time).toLocaleTimeString() })] : [];
  await registration.showNotification(`${card.title} · ${card.headline}`, {
    body: [...dated, bodyOf(card)].join("\n"),
    data: { card, time },
    tag: TAG,
    icon: "icon-192.png",
    silent: true,
  });
  if (!stacks) return;
  await closeOld();
  setTimeout(() => inTurn(closeOld), SHORTEST_LIFE);
}

async function closeOld(): Promise<void> {
  const all = await (await navigator.serviceWorker.ready).getNotifications({ tag: TAG });
  for (const one of all) if (one !== newestOf(all)) one.close();
}
