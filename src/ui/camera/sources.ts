/** Where live pictures of the game come from. */

import { InputError } from "../../input/input-error.ts";
import type { Code } from "../../input/message.ts";
import type { Box } from "../../vision/geometry/shapes.ts";
import { canReadPictures, deviceChecked, tooOld } from "../device.ts";
import { host, type PlacedMarks } from "../host.ts";
import { openCamera } from "./lenses.ts";

export type SourceKind = "camera" | "window" | "tab";

export interface Frame {
  image: CanvasImageSource;
  width: number;
  height: number;
}

export interface Source {
  /** Good until the next call. Undefined while there is nothing to see, as when another tab is showing. */
  frame: () => Promise<Frame | undefined>;
  /** The milliseconds between two frames. */
  pause: number;
  /** Draws on the game itself, where that can be done. Later frames come without it. */
  mark?: (placed: readonly PlacedMarks[]) => Promise<void>;
}

const PROBLEMS: Record<SourceKind, Record<string, Code>> = {
  camera: {
    NotAllowedError: "camera.denied",
    NotFoundError: "camera.none",
    OverconstrainedError: "camera.none",
    NotReadableError: "camera.busy",
    TypeError: "camera.insecure",
    ended: "camera.ended",
  },
  window: { ended: "follow.noWindow" },
  tab: { ended: "extension.refused" },
};

const PAUSE = 120;
/** How many milliseconds a camera may send nothing. iOS mutes it, and does not end it, when another app takes it. */
const PATIENCE = 4000;

/** It runs until the signal ends it. Whatever goes wrong becomes an `InputError` that says what to do. */
export async function startSource(kind: SourceKind, video: HTMLVideoElement, signal: AbortSignal): Promise<Source> {
  function explain(error?: Error): never {
    if (error instanceof InputError) throw error;
    throw new InputError(PROBLEMS[kind][error?.name ?? ""] ?? PROBLEMS[kind].ended);
  }
  await deviceChecked;
  if (!canReadPictures.peek()) throw tooOld();
  const source = await (kind === "tab" ? tabSource() : streamSource(kind, video, signal)).catch(explain);
  return { ...source, frame: () => source.frame().catch(explain) };
}

async function streamSource(kind: SourceKind, video: HTMLVideoElement, signal: AbortSignal): Promise<Source> {
  const stream = await (kind === "window"
    ? navigator.mediaDevices.getDisplayMedia({ video: { frameRate: 10 } })
    : openCamera(signal));
  function stop(): void {
    for (const track of stream.getTracks()) track.stop();
  }
  // The view may have been left while the browser was asking for permission.
  if (signal.aborted) stop();
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  video.srcObject = stream;

  const [track] = stream.getVideoTracks();
  // A stream has no picture at first, and while a phone is being turned.
  const hasPicture = (): boolean =>
    video.videoWidth > 0 && video.readyState >= video.HAVE_CURRENT_DATA && !(kind === "camera" && track.muted);
  return {
    pause: PAUSE,
    async frame() {
      // A shared window may send nothing for as long as it is covered.
      const patience = kind === "camera" ? PATIENCE : Number.POSITIVE_INFINITY;
      for (let waited = 0; track.readyState === "live" && waited < patience; waited += PAUSE) {
        // Chromium refuses to play while it moves the focus to the shared tab, so a refusal is not the end.
        if (video.paused) video.play().catch(() => {});
        if (hasPicture()) return { image: video, width: video.videoWidth, height: video.videoHeight };
        await new Promise((resume) => setTimeout(resume, PAUSE));
      }
      throw new Error("The stream has ended.");
    },
  };
}

/** Our own marks are in each capture. Where they lie, the frame keeps what it showed before they came. */
async function tabSource(): Promise<Source> {
  const image = new OffscreenCanvas(0, 0);
  const context = image.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  let covered: Box[] = [];
  return {
    // Browsers allow two captures a second.
    pause: 550,
    async frame() {
      const capture = await host.tab?.capture();
      if (!capture) return undefined;
      const bitmap = await createImageBitmap(capture);
      const { width, height } = bitmap;
      const isAsBefore = width === image.width && height === image.height;
      const patches = (isAsBefore ? covered : []).map((part) => {
        const [x, y] = [Math.floor(part.left * width), Math.floor(part.top * height)];
        const pixels = context.getImageData(
          x,
          y,
          Math.ceil(part.right * width) - x,
          Math.ceil(part.bottom * height) - y,
        );
        return { pixels, x, y };
      });
      if (!isAsBefore) Object.assign(image, { width, height });
      context.drawImage(bitmap, 0, 0);
      bitmap.close();
      for (const { pixels, x, y } of patches) context.putImageData(pixels, x, y);
      return { image, width, height };
    },
    async mark(placed) {
      covered = (await host.tab?.mark(placed)) ?? [];
    },
  };
}

/** iOS frees a canvas late, and refuses more once they pass its limit. */
let canvas: OffscreenCanvas | undefined;

export function blobOf({ image, width, height }: Frame): Promise<Blob> {
  canvas ??= new OffscreenCanvas(width, height);
  Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(image, 0, 0);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 });
}
