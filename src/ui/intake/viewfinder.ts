import { transfer } from "comlink";
import { distance, type Quad } from "../../vision/geometry/shapes.ts";
import { reader } from "../../workers/bridges.ts";

/** How far a corner may move, as a share of the frame, and for how many milliseconds it must not. */
const STEADY = { drift: 0.015, time: 700 };
const SEARCH_SIZE = 640;

/** Plays the back camera in a video until the signal ends it. */
export async function startCamera(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1440 } },
  });
  function stop(): void {
    for (const track of stream.getTracks()) track.stop();
  }
  // The view may have been left while the browser was asking for permission.
  if (signal.aborted) stop();
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  video.srcObject = stream;
  await video.play();
}

/** Follows the calculator from frame to frame, and resolves once it has been held still. */
export async function untilSteady(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onSight: (outline?: Quad) => void,
): Promise<void> {
  let still: { outline: Quad; since: number } | undefined;
  while (!still || performance.now() - still.since < STEADY.time) {
    await new Promise((next) => setTimeout(next, 60));
    signal.throwIfAborted();
    const frame = await createImageBitmap(frameOf(video, SEARCH_SIZE));
    const outline = await reader.run((api) => api.find(transfer(frame, [frame])));
    onSight(outline);
    const anchor = still?.outline;
    const isWhole = outline?.every(({ x, y }) => x > 0 && x < 1 && y > 0 && y < 1);
    if (!outline || !isWhole) still = undefined;
    else if (!anchor || outline.some((corner, index) => distance(corner, anchor[index]) > STEADY.drift)) {
      still = { outline, since: performance.now() };
    }
  }
  signal.throwIfAborted();
}

export function capture(video: HTMLVideoElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    frameOf(video).toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("The camera gave no picture."))),
      "image/jpeg",
      0.95,
    );
  });
}

function frameOf(video: HTMLVideoElement, longestSide = Number.POSITIVE_INFINITY): HTMLCanvasElement {
  const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return canvas;
}
