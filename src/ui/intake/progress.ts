/** How far the file that is being taken in has got. There is only one at a time. */
import { signal } from "@preact/signals";
import type { Message } from "../../input/message.ts";
import { say } from "../../words/say.ts";
import { messageFor, type Notice } from "../notices.ts";
import { route } from "../router.ts";

export type Intake =
  | { step: "reading"; detail?: string }
  | { step: "failed"; message: string; remedy?: Notice["action"] }
  | { step: "marking"; file: Blob };

export const intake = signal<Intake | undefined>(undefined);

let running = new AbortController();

/** Ends whatever is being read, so that its result never arrives. */
export function cancelIntake(): void {
  running.abort();
  running = new AbortController();
  intake.value = undefined;
}

// A complaint about a picture should not follow the player to another screen.
route.subscribe(() => intake.peek()?.step === "failed" && cancelIntake());

export function showProgress(progress: Message): void {
  intake.value = { step: "reading", detail: say(progress) };
}

export function refuse(message: string, remedy?: Notice["action"]): void {
  cancelIntake();
  intake.value = { step: "failed", message, remedy };
}

/** Runs the work in place of any that is under way, and shows its failure. */
export async function take(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  cancelIntake();
  const { signal } = running;
  intake.value = { step: "reading" };
  try {
    await work(signal);
    if (!signal.aborted && intake.peek()?.step === "reading") intake.value = undefined;
  } catch (error) {
    if (!signal.aborted) intake.value = { step: "failed", message: messageFor(error) };
  }
}
