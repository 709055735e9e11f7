import workerPath from "../ocr/engine.worker.ts?worker&url";
import { type Ocr, startOcr } from "../ocr/tesseract.ts";
import { mapQuad, type Quad, sidesOf, UNIT_BOX } from "../vision/geometry/shapes.ts";
import { locationsIn } from "../vision/locate/locate.ts";
import { type Picture, shrunk } from "../vision/pixels/picture.ts";
import { readPicture } from "../vision/read.ts";
import type { Reading } from "../vision/reading.ts";
import { View } from "../vision/straighten/view.ts";
import { decodePicture, jpegUrlOf, pixelsOf } from "./canvas.ts";
import { reportProgress, serve } from "./serve.ts";

export interface Snapshot {
  /** The calculator, straightened, as a data URL. If it was not found, the whole picture. */
  url: string;
  /** Its height over its width. */
  ratio: number;
}

const SNAPSHOT_WIDTH = 360;

interface Job {
  picture?: Picture;
  outline?: Quad;
}

/** The reading that began last. A cancelled one may end after it. */
let latest: Job = {};
let ocr: Ocr | undefined;

// An error in the OCR's own worker bubbles up, and would pass for this one's death. It is reported as an OcrError.
addEventListener("error", (event) => event.error ?? event.preventDefault());

function engine(): Ocr {
  if (ocr) return ocr;
  ocr = startOcr({ workerPath, cacheMethod: "readOnly" });
  ocr.ready.catch(() => {
    ocr = undefined;
  });
  return ocr;
}

async function snapshotOf(picture: Picture, outline: Quad | undefined): Promise<Snapshot> {
  // Shrinking is far quicker than straightening, so it does as much of the work as it can.
  const factor = Math.max(1, Math.floor((outline ? sidesOf(outline).across : picture.width) / SNAPSHOT_WIDTH + 0.4));
  const small = shrunk(picture, factor);
  const corners = outline && mapQuad(outline, ({ x, y }) => ({ x: x / factor, y: y / factor }));
  const shown = corners ? new View(small, corners).patch(UNIT_BOX, SNAPSHOT_WIDTH) : small;
  return { url: await jpegUrlOf(shown), ratio: shown.height / shown.width };
}

const api = {
  async warmUp(): Promise<void> {
    await engine().ready;
  },

  /** `corners` are in shares of the picture's width and height. */
  async read(file: Blob, corners?: Quad): Promise<Reading> {
    const job: Job = {};
    latest = job;
    const { ready, recognise } = engine();
    reportProgress("Starting the text reader");
    ready.then(() => reportProgress("Reading the calculator")).catch(() => {});
    const picture = await decodePicture(file);
    job.picture = picture;
    const inPixels = corners && mapQuad(corners, ({ x, y }) => ({ x: x * picture.width, y: y * picture.height }));
    const { reading } = await readPicture(picture, recognise, inPixels);
    if (reading.kind === "level") job.outline = reading.outline;
    else job.picture = undefined;
    return reading;
  },

  /**
   * Of the last picture, if that had a level or the OCR failed on it. It is a call of its own so that the answer
   * need not wait for it.
   */
  async snapshot(): Promise<Snapshot | undefined> {
    const { picture, outline } = latest;
    latest = {};
    return picture && snapshotOf(picture, outline ?? locationsIn(picture).next().value?.outline);
  },

  /** A quick look for the viewfinder. The outline is in shares of the frame's width and height. */
  find(frame: ImageBitmap): Quad | undefined {
    const picture = pixelsOf(frame);
    const [found] = locationsIn(picture, 3);
    return found && mapQuad(found.outline, ({ x, y }) => ({ x: x / picture.width, y: y / picture.height }));
  },
};

export type ReaderApi = typeof api;
serve(api);
