import { signal } from "@preact/signals";
import { complaintOf } from "../input/input-error.ts";
import { say, t } from "../words/say.ts";

/** A line above the screen, until it is dismissed or replaced by another on its topic. */
export interface Notice {
  topic: string;
  text: string;
  tone?: "problem";
  action?: { label: string; run: () => void };
}

/** Milliseconds before progress is shown. For quicker work it would only flicker. */
export const MOMENT = 200;

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export function dismiss(topic: string): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}

/** For news that needs no answer, and so goes away by itself. */
export function flash(text: string): void {
  const notice = { topic: "flash", text };
  notify(notice);
  setTimeout(() => notices.peek().includes(notice) && dismiss(notice.topic), 3000);
}

/** A complaint about the input is written for the player. Whatever else a browser says is not. */
export function messageFor(error: unknown): string {
  const complaint = complaintOf(error);
  if (!complaint) console.warn(error);
  return complaint ? say(complaint) : t("task.stopped");
}
