import { message } from "../input/message.ts";
import workerPath from "../ocr/engine.worker.ts?worker&url";
import { Ocr, type StartThread } from "../ocr/ocr.ts";
import { mapQuad, type Quad, sidesOf } from "../vision/geometry/shapes.ts";
import { calculatorsIn } from "../vision/locate/locate.ts";
import { type DecodedPicture, type Picture, shrunk } from "../vision/pixels/picture.ts";
import { View } from "../vision/pixels/view.ts";
import { readPicture } from "../vision/read.ts";
import type { Reading } from "../vision/reading.ts";
import { decodePicture, fileOf, pixelsOf } from "./canvas.ts";
import { reportProgress, serve } from "./serve.ts";

export interface Snapshot {
  /** The calculator, straightened. If it was not found, this is the whole picture. */
  image: Blob;
  /** Its height over its width. */
  ratio: number;
}

const SNAPSHOT_WIDTH = 560;

let ocr: Ocr | undefined;
/** The picture last read, so that its snapshot need not decode it again. Its file's size and its outline identify it. */
let lastRead: { key: string; picture: DecodedPicture } | undefined;
const keyOf = (file: Blob, outline?: Quad): string => JSON.stringify([file.size, outline]);

const startEngineThread: StartThread = (hear) => {
  const worker = new Worker(workerPath);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    // It would bubble up, and pass for this worker's own death.
    event.preventDefault();
    hear({ failure: event.message ?? "its program did not load" });
  };
  return { send: (line) => worker.postMessage(line), end: () => worker.terminate() };
};

function engine(): Ocr {
  if (!ocr || ocr.hasEnded) ocr = new Ocr(startEngineThread);
  return ocr;
}

/** The pixels of many pictures would otherwise pile up until a full garbage collection. */
function free({ data }: Picture): void {
  structuredClone(undefined, { transfer: [data.buffer as ArrayBuffer] });
}

async function snapshotOf(picture: Picture, outline: Quad | undefined): Promise<Snapshot> {
  // Shrinking is far quicker than straightening, so it does as much of the work as it can.
  const factor = Math.max(1, Math.floor((outline ? sidesOf(outline).across : picture.width) / SNAPSHOT_WIDTH + 0.4));
  const small = shrunk(picture, factor);
  const corners = outline && mapQuad(outline, ({ x, y }) => ({ x: x / factor, y: y / factor }));
  const shown = corners ? new View(small, corners).whole(SNAPSHOT_WIDTH) : small;
  return { image: await fileOf(shown, "image/jpeg"), ratio: shown.height / shown.width };
}

const api = {
  async warmUp(): Promise<void> {
    await engine().ready;
  },

  /** `corners` are in shares of the picture's width and height. */
  async read(file: Blob, corners?: Quad): Promise<Reading> {
    const { ready, recognise } = engine();
    reportProgress(message("task.starting"));
    ready.then(() => reportProgress(message("task.readingCalculator"))).catch(() => {});
    lastRead = undefined;
    const picture = await decodePicture(file);
    const inPixels = corners && mapQuad(corners, ({ x, y }) => ({ x: x * picture.width, y: y * picture.height }));
    const { reading } = await readPicture(picture, recognise, { corners: inPixels });
    if (reading.kind === "level") lastRead = { key: keyOf(file, reading.outline), picture };
    return reading;
  },

  /** Another frame comes soon, so it does not try as hard. The outline is in the frame's own pixels. */
  async readFrame(frame: ImageBitmap): Promise<Reading> {
    return (await readPicture(pixelsOf(frame), engine().recognise, { isHurried: true })).reading;
  },

  /** Just what the reader sees: upright, and without the file's place, date or camera. */
  async barePixels(file: Blob): Promise<Blob> {
    return fileOf(await decodePicture(file), "image/png");
  },

  /** A call of its own, so that the answer need not wait for it. It needs no OCR. */
  async snapshot(file: Blob, outline?: Quad): Promise<Snapshot> {
    const picture = lastRead?.key === keyOf(file, outline) ? lastRead.picture : await decodePicture(file);
    lastRead = undefined;
    const inPicture = outline && mapQuad(outline, ({ x, y }) => ({ x: x / picture.scale, y: y / picture.scale }));
    const found = inPicture ?? (await calculatorsIn(picture).next()).value?.outline;
    return snapshotOf(picture, found).finally(() => free(picture));
  },
};

export type ReaderApi = typeof api;
serve(api);
