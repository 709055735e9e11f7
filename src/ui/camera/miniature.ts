import { type Box, heightOf, widthOf } from "../../vision/geometry/shapes.ts";
import type { Frame } from "./sources.ts";

/** Fine enough to tell one digit of MOVES from the next, since a press may change nothing else. */
const [WIDTH, HEIGHT] = [160, 280];

let context: OffscreenCanvasRenderingContext2D | null = null;
let planes = new Uint8Array();

/** The brightness of a part of a frame, very small. */
export async function miniatureOf({ image }: Frame, area: Box): Promise<Uint8Array> {
  const isVideo = image instanceof HTMLVideoElement && "VideoFrame" in window;
  return (isVideo && (await fromVideo(image, area).catch(() => undefined))) || fromCanvas(image, area);
}

/** A camera sends brightness as a plane of its own. Drawing would first turn all of the frame into colours. */
async function fromVideo(video: HTMLVideoElement, area: Box): Promise<Uint8Array | undefined> {
  const frame: VideoFrame & { rotation?: number; flip?: boolean } = new VideoFrame(video);
  try {
    const { videoWidth: width, videoHeight: height } = video;
    const isAsShown = frame.visibleRect?.width === width && !frame.rotation && !frame.flip;
    if (!isAsShown || (frame.format !== "I420" && frame.format !== "NV12")) return undefined;
    if (planes.length < frame.allocationSize()) planes = new Uint8Array(frame.allocationSize());
    const [{ offset, stride }] = await frame.copyTo(planes);
    const inside = (place: number, side: number): number => Math.max(0, Math.min(side - 2, Math.floor(place)));
    const columns = Array.from({ length: WIDTH }, (_, x) => inside(area.left + (x * widthOf(area)) / WIDTH, width));
    const small = new Uint8Array(WIDTH * HEIGHT);
    for (let y = 0; y < HEIGHT; y++) {
      const row = offset + stride * inside(area.top + (y * heightOf(area)) / HEIGHT, height);
      for (let x = 0; x < WIDTH; x++) {
        const at = row + columns[x];
        small[y * WIDTH + x] = (planes[at] + planes[at + 1] + planes[at + stride] + planes[at + stride + 1]) >> 2;
      }
    }
    return small;
  } finally {
    frame.close();
  }
}

function fromCanvas(image: CanvasImageSource, area: Box): Uint8Array {
  context ??= new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no memory for a canvas.");
  context.drawImage(image, area.left, area.top, widthOf(area), heightOf(area), 0, 0, WIDTH, HEIGHT);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  // Green is most of brightness.
  return new Uint8Array(WIDTH * HEIGHT).map((_, at) => data[4 * at + 1]);
}
