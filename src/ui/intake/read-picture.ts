/** From one picture to its level on the screen, or to a message that says what to do. */
import { emptyDraft } from "../../calculator/draft.ts";
import { newRecord } from "../../coach/level/record.ts";
import { complaintOf } from "../../input/input-error.ts";
import { newId } from "../../storage/kind.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import { adviceFor, type LevelReading, type Reading } from "../../vision/reading.ts";
import { say, t } from "../../words/say.ts";
import { reader, solver } from "../../workers/bridges.ts";
import { current, open } from "../current.ts";
import { canReadPictures, deviceChecked, tooOld } from "../device.ts";
import { dismiss, messageFor, type Notice, notify } from "../notices.ts";
import { route } from "../router.ts";
import { arrive, arriveAtEnd, keepPicture } from "./arrival.ts";
import { intake, refuse, showProgress, take } from "./progress.ts";

export function startEngines(): void {
  // A failure shows, with its retry, when the picture does come.
  if (canReadPictures.peek()) reader.run((api) => api.warmUp()).catch(() => {});
  solver.run(async () => {});
}

export async function readPicture(file: Blob, corners: Quad | undefined, signal: AbortSignal): Promise<void> {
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
    const retry = { label: t("common.tryAgain"), run: () => take((again) => readPicture(file, undefined, again)) };
    if (reading.name === "OcrError") return typeInstead(file, retry, () => signal.aborted || hasEdited());
    return refuse(messageFor(reading), retry);
  }
  dismiss("reader");
  if (reading.kind === "level") return takeReading(reading, file, { outline: reading.outline, signal, hasEdited });
  const ended = reading.kind === "not-game" ? undefined : await arriveAtEnd(reading);
  if (ended) return signal.aborted || hasEdited() ? undefined : show(ended);
  if (reading.kind === "won") return notify({ topic: "reader", text: say(adviceFor(reading)) });
  const isLost = reading.kind === "not-game" || (reading.kind === "unreadable" && !reading.showsError);
  refuse(say(adviceFor(reading)), isLost ? { label: t("corners.offer"), run: () => markCorners(file) } : undefined);
}

interface Arrival {
  /** Where the calculator is in the file. */
  outline?: Quad;
  signal?: AbortSignal;
  /** Whether the player has been at work meanwhile, which a late picture must not interrupt. */
  hasEdited?: () => boolean;
}

/** In milliseconds. Straightening the picture takes a whole core, which the answer needs until it is on the screen. */
const ANSWER_FIRST = 30;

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
  if (reading.isOneOfSeveral) {
    const action = { label: t("corners.other"), run: () => markCorners(file) };
    notify({ topic: "reader", text: t("advice.several"), action });
  }
  if (picture) setTimeout(keepPicture, ANSWER_FIRST, picture, file, outline);
}

function markCorners(file: Blob): void {
  intake.value = { step: "marking", file };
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
