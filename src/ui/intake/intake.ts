/** Every way in ends here: a chosen, pasted, dropped, shared or captured file, or pasted text. */

import { signal } from "@preact/signals";
import { emptyDraft } from "../../calculator/draft.ts";
import { parseLinkQuery } from "../../calculator/notation/link.ts";
import { newRecord } from "../../coach/level/record.ts";
import { complaintOf, InputError } from "../../input/input-error.ts";
import { checkSize, LIMITS } from "../../input/limits.ts";
import type { Message } from "../../input/message.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import { formatOf } from "../../vision/header.ts";
import { adviceFor, type LevelReading, type Reading } from "../../vision/reading.ts";
import { say, sentence, t } from "../../words/say.ts";
import { reader, solver } from "../../workers/bridges.ts";
import { current, entryFor, open } from "../current.ts";
import { canReadPictures, deviceChecked, tooOld } from "../device.ts";
import { dismiss, flash, messageFor, type Notice, notify } from "../notices.ts";
import { readOnce } from "../parts/read-once.ts";
import { navigate, route } from "../router.ts";
import { newId } from "../storage/store.ts";
import { arrive, keepPicture } from "./arrival.ts";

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

/** Call it when a picture is likely to come, so that the engines start while the player is still choosing. */
export function warmUp(): void {
  // A failure shows, with its retry, when the picture does come.
  if (canReadPictures.peek()) reader.run((api) => api.warmUp()).catch(() => {});
  solver.run(async () => {});
}

/** A picture, a level file, a calendar or a backup, told apart by its content. */
export function takeFile(file: Blob | Promise<Blob>, corners?: Quad): Promise<void> {
  return take(async (signal) => {
    const blob = file instanceof Promise ? await file : file;
    const bytes = await readOnce(blob);
    if (blob.type.startsWith("image/") || formatOf(bytes)) return readPicture(new Blob([bytes]), corners, signal);
    const { decodeText } = await import("../../input/decode.ts");
    const text = decodeText(bytes, LIMITS.backupMegabytes);
    if (!isBackup(text)) checkSize(bytes.length, "text");
    return readText(text, signal, blob instanceof File ? blob.name : "");
  });
}

export function takeFiles(files: readonly Blob[]): Promise<void> {
  if (files.length === 1) return takeFile(files[0]);
  return take(async (signal) => {
    if (files.length > LIMITS.batch) throw new InputError("batch.tooMany", { count: files.length, most: LIMITS.batch });
    const copies = files.map((file, index) => ({
      name: file instanceof File ? file.name : t("batch.picture", { number: index + 1 }),
      // A blob, unlike bytes, may be moved out of memory until its turn comes.
      copy: readOnce(file).then(
        (bytes) => new Blob([bytes]),
        (error: Error) => error,
      ),
    }));
    await (await import("./batch.ts")).readBatch(copies, signal, showProgress);
  });
}

const isBackup = (text: string): boolean => text.includes('"calcsnapBackup"');

function showProgress(progress: Message): void {
  intake.value = { step: "reading", detail: say(progress) };
}

async function readText(text: string, signal: AbortSignal, fileName?: string): Promise<void> {
  if (isBackup(text)) return restore(text);
  if (!text.includes("arrowForIcon")) return (await import("./level-text.ts")).openLevels(text, signal, fileName);
  const { importCalendar } = await import("../advent/calendars.ts");
  refuse(sentence(t("file.calendar")), {
    label: t("intake.openCalendar"),
    run: () => take(async () => importCalendar(text)),
  });
}

async function restore(text: string): Promise<void> {
  const { parseBackup, restoreBackup } = await import("../storage/backup.ts");
  const added = await restoreBackup(parseBackup(text));
  flash(added > 0 ? t("backup.restored", { count: added }) : t("backup.nothingNew"));
}

/** A link, or the text of a level file. */
export async function takeText(text: string): Promise<void> {
  if (!/\p{Nd}/u.test(text)) return refuse(t("intake.neither"));
  const [, screen, query] = /#\/(level|explore|24|advent)\?(\S*)/.exec(text) ?? [];
  if (screen === "24" || screen === "advent") return navigate({ screen, query });
  return take(async (signal) => (query === undefined ? readText(text, signal) : open(entryFor(parseLinkQuery(query)))));
}

export function refuse(message: string, remedy?: Notice["action"]): void {
  cancelIntake();
  intake.value = { step: "failed", message, remedy };
}

async function take(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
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

async function readPicture(file: Blob, corners: Quad | undefined, signal: AbortSignal): Promise<void> {
  await deviceChecked;
  if (!canReadPictures.peek()) throw tooOld();
  const correctionOf = (): string => `${current.peek()?.id} ${current.peek()?.record.correctedAt}`;
  const before = correctionOf();
  const hasEdited = (): boolean => correctionOf() !== before;
  const reading = await reader
    .run<Reading>((api) => api.read(file, corners), { signal, onProgress: showProgress })
    .catch((error: Error) => error);
  if (signal.aborted) return;
  if (reading instanceof Error) {
    if (complaintOf(reading)) throw reading;
    reader.stop();
    const retry = { label: t("common.tryAgain"), run: () => takeFile(file) };
    if (reading.name === "OcrError") return typeInstead(file, retry, () => signal.aborted || hasEdited());
    return refuse(messageFor(reading), retry);
  }
  dismiss("reader");
  if (reading.kind === "level") return takeReading(reading, file, { outline: reading.outline, signal, hasEdited });
  const isLost = reading.kind === "not-game" || (reading.kind === "unreadable" && !reading.showsError);
  function mark(): void {
    intake.value = { step: "marking", file };
  }
  refuse(say(adviceFor(reading)), isLost ? { label: t("corners.offer"), run: mark } : undefined);
}

interface Arrival {
  /** Where the calculator is in the file. */
  outline?: Quad;
  signal?: AbortSignal;
  /** Whether the player has been at work meanwhile, which a late picture must not interrupt. */
  hasEdited?: () => boolean;
}

/** Opens a level that has been read: a new one, or a known one at the position in the picture. */
export async function takeReading(
  reading: LevelReading,
  file: Blob,
  { outline, signal, hasEdited }: Arrival = {},
): Promise<void> {
  const isLate = hasEdited?.();
  const { picture, ...arrived } = await arrive(reading, signal);
  const entry = { ...arrived, original: picture ? file : undefined };
  if (isLate)
    notify({ topic: "late", text: t("intake.late"), action: { label: t("intake.open"), run: () => open(entry) } });
  else show(entry);
  if (picture) keepPicture(picture, file, outline);
}

function show(entry: Parameters<typeof open>[0]): void {
  const { screen, entryId } = route.peek();
  const isInPlace = screen === "camera" || screen === "follow" || (screen === "level" && entryId === entry.id);
  open(entry, isInPlace ? "replace" : "push", { screen: screen === "follow" ? screen : "level" });
}

/** Without the OCR, the player can still copy the level from its picture. */
async function typeInstead(file: Blob, retry: Notice["action"], isTooLate: () => boolean): Promise<void> {
  const source = { draft: emptyDraft(), evidence: {}, picture: newId() };
  await keepPicture(source.picture, file);
  if (!isTooLate()) show({ id: newId(), record: newRecord(source.draft, 0, source) });
  const text = t("intake.noReader");
  notify({ topic: "reader", tone: "problem", text, action: retry });
}
