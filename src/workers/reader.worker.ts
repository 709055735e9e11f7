import { type Ocr, startOcr } from "../ocr/tesseract.ts";
import { mapQuad, type Quad, sidesOf, UNIT_BOX } from "../vision/geometry/shapes.ts";
import { locationsIn } from "../vision/locate/locate.ts";
import { type Picture, shrunk } from "../vision/pixels/picture.ts";
import { View } from "../vision/pixels/view.ts";
import { readPicture } from "../vision/read.ts";
import type { Reading } from "../vision/reading.ts";
import { decodePicture, jpegUrlOf, pixelsOf } from "./canvas.ts";
import { reportProgress, serve } from "./serve.ts";

export interface Snapshot {
  /** The calculator, straightened, as a data URL. */
  url: string;
  /** Its height over its width. */
  ratio: number;
}

const SNAPSHOT_WIDTH = 360;
const OCR_FOLDER = new URL("../ocr/", location.href).href;

interface Job {
  found?: { picture: Picture; outline: Quad };
}

let ocr: Promise<Ocr> | undefined;
/** The reading that began last. A cancelled one may end after it. */
let latest: Job = {};

// An error in the OCR's own worker bubbles up, and would pass for this one's death. It is reported as an OcrError.
addEventListener("error", (event) => event.filename?.startsWith(OCR_FOLDER) && event.preventDefault());

function engine(): Promise<Ocr> {
  ocr ??= startOcr({
    workerPath: `${OCR_FOLDER}worker.min.js`,
    corePath: `${OCR_FOLDER}tesseract-core-simd-lstm.wasm.js`,
    langPath: OCR_FOLDER,
    // The file is gzipped all the same. Some hosts would unzip one that is called .gz.
    gzip: false,
  }).catch((error) => {
    ocr = undefined;
    throw error;
  });
  return ocr;
}

async function snapshotOf(picture: Picture, outline: Quad): Promise<Snapshot> {
  // Shrinking is far quicker than straightening, so it does as much of the work as it can.
  const factor = Math.max(1, Math.floor(sidesOf(outline).across / SNAPSHOT_WIDTH + 0.4));
  const corners = mapQuad(outline, ({ x, y }) => ({ x: x / factor, y: y / factor }));
  const straight = new View(shrunk(picture, factor), corners).patch(UNIT_BOX, SNAPSHOT_WIDTH);
  return { url: await jpegUrlOf(straight), ratio: straight.height / straight.width };
}

const api = {
  async warmUp(): Promise<void> {
    await engine();
  },

  /** `corners` are in shares of the picture's width and height. */
  async read(file: Blob, corners?: Quad): Promise<Reading> {
    const job: Job = {};
    latest = job;
    engine().catch(() => {});
    const picture = await decodePicture(file);
    reportProgress("Starting the text reader");
    const { recognise } = await engine();
    reportProgress("Reading the calculator");
    const inPixels = corners && mapQuad(corners, ({ x, y }) => ({ x: x * picture.width, y: y * picture.height }));
    const reading = await readPicture(picture, recognise, inPixels);
    if (reading.kind === "level") job.found = { picture, outline: reading.outline };
    return reading;
  },

  /** Of the level that was read last. It is a call of its own so that the answer need not wait for it. */
  async snapshot(): Promise<Snapshot | undefined> {
    const { found } = latest;
    latest = {};
    return found && snapshotOf(found.picture, found.outline);
  },

  /** A quick look for the viewfinder. The outline is in shares of the frame's width and height. */
  find(frame: ImageBitmap): Quad | undefined {
    const picture = pixelsOf(frame);
    const [found] = locationsIn(picture, 2);
    return found && mapQuad(found.outline, ({ x, y }) => ({ x: x / picture.width, y: y / picture.height }));
  },
};

export type ReaderApi = typeof api;
serve(api);
