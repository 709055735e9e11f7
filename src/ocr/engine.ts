/**
 * The OCR engine, as it runs in a thread of its own. It drives the worker script of tesseract.js directly, because
 * `createWorker` gives no say in how the thread is started, and never reports an engine that is damaged or has died.
 */
import workerScript from "tesseract.js/src/worker-script/index.js";
import type { Column, LineImage } from "../vision/recogniser.ts";
import { columnsIn } from "./hocr.ts";
import { asPgm } from "./pgm.ts";

export const CORE = "tesseract-core-simd-lstm";
export const MODEL_FILE = "calcsnap.traineddata";

/** The engine answers once when it has loaded, and then once for each line, in order. */
export type EngineAnswer = { columns: Column[] } | { failure: string };

export interface EngineFiles {
  core: (settings: object) => Promise<unknown>;
  model: Promise<Uint8Array>;
}

const MODEL = "calcsnap";
const LSTM_ONLY = 1;
const RAW_LINE = "13";
/** Every line is dark on white and already cut to its ink. The choice mode adds what `columnsIn` reads. */
const SETTINGS = {
  tessedit_pageseg_mode: RAW_LINE,
  tessedit_do_invert: "0",
  lstm_choice_mode: "1",
  // Tesseract would decode each line five more times, for choices that only another mode puts out.
  lstm_choice_iterations: "0",
  user_defined_dpi: "300",
  debug_file: "/dev/null",
};

/** The first line takes ten times as long as the others, so the engine reads some strokes while the calculator is sought. */
const PRACTICE_LINE: LineImage = {
  width: 24,
  height: 24,
  data: Uint8ClampedArray.from({ length: 24 * 24 }, (_, at) => (at % 12 > 8 ? 0 : 255)),
};

/** Starts loading, and returns what takes each line that the thread is sent. */
export function serveEngine(files: EngineFiles, answer: (answer: EngineAnswer) => void): (line: LineImage) => void {
  let queue: Promise<void> = Promise.resolve();
  function enqueue(job: () => Promise<Column[]>): void {
    queue = queue.then(job).then(
      (columns) => answer({ columns }),
      (error) => answer({ failure: String(error) }),
    );
  }
  enqueue(() => load(files).then(() => []));
  return (line) => enqueue(() => recognise(line));
}

async function load({ core, model }: EngineFiles): Promise<void> {
  // The worker script would swallow a failure of either, so it is handed both ready-made.
  const [loadedCore, loadedModel] = await Promise.all([core({ printErr() {}, TesseractProgress() {} }), model]);
  workerScript.setAdapter({ getCore: () => async () => loadedCore, readCache: () => loadedModel });
  await ask("load", { options: {} });
  await ask("loadLanguage", { langs: MODEL, options: { cacheMethod: "readOnly" } });
  await ask("initialize", { langs: MODEL, oem: LSTM_ONLY });
  await ask("setParameters", { params: SETTINGS });
  await recognise(PRACTICE_LINE);
}

async function recognise(line: LineImage): Promise<Column[]> {
  const output = { text: false, hocr: true };
  const { hocr } = await ask<{ hocr?: string }>("recognize", { image: asPgm(line), options: {}, output });
  return columnsIn(hocr ?? "").filter((column, at, all) => !repeats(column, all[at - 1]));
}

/** Most columns are sure of the same sign or gap as the one before, and add nothing to any text. */
const repeats = (column: Column, before: Column = []): boolean =>
  column.length === 1 && before.length === 1 && column[0].text === before[0].text;

function ask<T>(action: string, payload: object): Promise<T> {
  return new Promise((resolve, reject) => {
    workerScript.dispatchHandlers({ action, payload }, ({ status, data }) => {
      if (status === "resolve") resolve(data as T);
      if (status === "reject") reject(data);
    });
  });
}
