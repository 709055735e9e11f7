/** Every way in ends here: a chosen, pasted, dropped, shared or captured file, or pasted text. */
import { signal } from "@preact/signals";
import { draftOf, emptyDraft } from "../../calculator/draft.ts";
import { levelsIn } from "../../calculator/notation/level-file.ts";
import { parseLinkQuery } from "../../calculator/notation/link.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { InputError, messageOf } from "../../input/input-error.ts";
import { checkSize } from "../../input/limits.ts";
import { decodeText } from "../../input/text.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import { formatOf } from "../../vision/header.ts";
import { adviceFor, type Reading } from "../../vision/reading.ts";
import { reader, solver } from "../../workers/bridges.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { solveAhead } from "../level/solutions.ts";
import { dismiss, notify } from "../notices.ts";
import { route } from "../router.ts";
import { addSnapshot, newSession, open, type Session, session } from "../session.ts";
import type { Entry } from "../storage/recent.ts";

export type Intake =
  | { step: "reading"; detail?: string }
  | { step: "failed"; message: string; remedy?: "retry" | "corners"; file?: Blob }
  | { step: "choosing"; levels: Level[]; problems: string[] };

export const intake = signal<Intake | undefined>(undefined);

let current = new AbortController();

/** Ends whatever is being read, so that its result never arrives. */
export function cancelIntake(): void {
  current.abort();
  current = new AbortController();
  intake.value = undefined;
}

// A complaint about a picture should not follow the player to another screen.
route.subscribe(() => intake.peek()?.step === "failed" && cancelIntake());

/** Call it when a picture is likely to come, so that the engines start while the player is still choosing. */
export function warmUp(): void {
  // A failure shows, with its retry, when the picture does come.
  reader.run((api) => api.warmUp()).catch(() => {});
  solver.run(async () => {});
}

/** A picture or a level file, told apart by its content. */
export function takeFile(file: Blob | Promise<Blob>, corners?: Quad): Promise<void> {
  return take(async (signal) => {
    const blob = await file;
    if (blob.size === 0) throw new InputError("the file is empty");
    const isPicture = blob.type.startsWith("image/") || formatOf(new Uint8Array(await blob.slice(0, 64).arrayBuffer()));
    if (isPicture) return readPicture(blob, corners, signal);
    checkSize(blob.size, "text");
    return readLevels(decodeText(new Uint8Array(await blob.arrayBuffer())), signal);
  });
}

/** A level's link, or the text of a level file. */
export async function takeText(text: string): Promise<void> {
  if (!/\p{Nd}/u.test(text)) return refuse("That is neither a picture nor a level. Copy a screenshot first.");
  const query = /#\/(?:level|explore)\?(\S*)/.exec(text)?.[1];
  return take(async (signal) =>
    query === undefined ? readLevels(text, signal) : open(newSession(parseLinkQuery(query))),
  );
}

export function refuse(message: string): void {
  cancelIntake();
  intake.value = { step: "failed", message };
}

async function take(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  cancelIntake();
  const { signal } = current;
  intake.value = { step: "reading" };
  try {
    await work(signal);
    if (!signal.aborted && intake.peek()?.step === "reading") intake.value = undefined;
  } catch (error) {
    if (!signal.aborted) intake.value = { step: "failed", message: messageOf(error) };
  }
}

async function readPicture(file: Blob, corners: Quad | undefined, signal: AbortSignal): Promise<void> {
  const before = session.peek()?.entry;
  function onProgress(detail: string): void {
    intake.value = { step: "reading", detail };
  }
  const reading = await reader
    .run<Reading>((api) => api.read(file, corners), { signal, onProgress })
    .catch((error: Error) => error);
  if (signal.aborted) return;
  if (reading instanceof Error)
    return reading.name === "OcrError" ? typeInstead(reading, file, before, signal) : failed(reading, file);
  dismiss("reader");
  if (reading.kind !== "level") {
    const isLost = reading.kind === "not-game" || (reading.kind === "unreadable" && !reading.showsError);
    intake.value = { step: "failed", message: adviceFor(reading), remedy: isLost ? "corners" : undefined, file };
    return;
  }
  await solveAhead(reading.draft);
  if (signal.aborted) return;
  const next = { ...newSession(reading.draft, reading.evidence), original: { file, game: reading.game } };
  // The level is of use without its snapshot too.
  snapshot().then((made) => made && addSnapshot(next, made));
  if (session.peek()?.entry === before) show(next);
  else
    notify({ topic: "late", text: "Your picture has been read.", action: { label: "Open it", run: () => open(next) } });
}

function snapshot(): Promise<Snapshot | undefined> {
  return reader.run<Snapshot | undefined>((api) => api.snapshot()).catch(() => undefined);
}

function show(next: Session): void {
  open(next, route.peek().screen === "camera" ? "replace" : "push");
}

/** Without the OCR, the player can still copy the level from its picture. */
async function typeInstead(error: Error, file: Blob, before: Entry | undefined, signal: AbortSignal): Promise<void> {
  const made = await snapshot();
  if (signal.aborted) return;
  reader.stop();
  if (session.peek()?.entry === before) show({ ...newSession(emptyDraft()), snapshot: made });
  notify({
    topic: "reader",
    tone: "problem",
    text: `The text reader could not be loaded: ${error.message}. Type the level in from your picture.`,
    action: { label: "Try again", run: () => takeFile(file) },
  });
}

function failed(error: Error, file: Blob): void {
  // An error keeps only its name on the way out of a worker.
  if (error.name === "InputError") throw error;
  reader.stop();
  intake.value = { step: "failed", message: error.message, remedy: "retry", file };
}

async function readLevels(text: string, signal: AbortSignal): Promise<void> {
  const levels: Level[] = [];
  const problems: string[] = [];
  for (const entry of levelsIn(text)) {
    if (entry instanceof InputError) problems.push(entry.message);
    else levels.push(entry);
    // Lets the page breathe during a long file.
    if ((levels.length + problems.length) % 2000 === 0) await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) return;
  }
  if (levels.length === 0) throw new InputError(problems[0]);
  if (levels.length === 1 && problems.length === 0) open(newSession(draftOf(levels[0])));
  else intake.value = { step: "choosing", levels, problems };
}
