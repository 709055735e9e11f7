/** The floating window and the notification. They follow the open level, whichever screen is showing. */
import { computed, effect, signal } from "@preact/signals";
import { conflictsIn } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { current } from "../current.ts";
import { isIphone } from "../device.ts";
import { advising, guide, stepGuide } from "../guide/guidance.ts";
import { flash, notify } from "../notices.ts";
import { cardFor } from "./card.ts";
import { mayNotify, startNotification, updateNotification } from "./notification.ts";
import { type Float, openFloat } from "./picture-in-picture.ts";

export const float = signal<Float | undefined>(undefined);
export const floatHasFailed = signal(false);

const isAsking = computed(() => current.value !== undefined && conflictsIn(current.value.record).length > 0);

/** As JSON, so that only a real change counts. It is undefined for the moment that new advice takes. */
const content = computed(() => {
  const { status, isSlow } = advising.value;
  return status === "working" && !isSlow ? undefined : JSON.stringify(cardFor(guide.value, isAsking.value));
});

effect(() => {
  if (content.value !== undefined) float.value?.show(JSON.parse(content.value));
});

effect(() => {
  // A notification outlives the page. It keeps its last level until another one is open.
  if (content.value !== undefined && (guide.peek() || isAsking.peek())) updateNotification(JSON.parse(content.value));
});

export async function startNotifying(): Promise<void> {
  if (await startNotification(cardFor(guide.peek()))) flash(t("float.notified"));
  else
    notify({
      topic: "float",
      text: t("float.denied", { instead: isIphone() ? t("float.byAllowing") : t("float.bySplitScreen") }),
    });
}

let isOpening = false;

export function stopFloating(): void {
  float.peek()?.close();
  float.value = undefined;
}

export async function startFloating(): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  try {
    float.value = await openFloat(cardFor(guide.peek()), {
      onPrevious: () => stepGuide("backward"),
      onNext: () => stepGuide("forward"),
      onClose: stopFloating,
    });
  } catch {
    floatHasFailed.value = true;
    const action = mayNotify() ? { label: t("float.notify"), run: startNotifying } : undefined;
    const otherwise = isIphone() ? t("float.byInstalling") : t("float.bySplitScreen");
    const instead = action ? t("float.byNotification") : otherwise;
    notify({ topic: "float", text: t("float.failed", { instead }), action });
  }
  isOpening = false;
}
