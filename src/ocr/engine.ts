/**
 * The OCR engine, as it runs in a thread of its own. It drives the worker script of tesseract.js directly, because
 * `createWorker` gives no say in how the thread is started, and never reports an engine that is damaged or has died.
 */
import workerScript from "tesseract.js/src/worker-script/index.js";
import type { LineImage, Rival } from "../vision/recogniser.ts";
import { rivalsOf, stepsIn } from "./rivals.ts";

export const CORE = "tesseract-core-simd-lstm";
export const MODEL_FILE = "calcsnap.traineddata";

/** The engine answers once when it has loaded, and then once for each line, in order. */
export type EngineAnswer = { rivals: Rival[] } | { failure: string };

export interface EngineFiles {
  core: (settings: object) => Promise<unknown>;
  model: Promise<Uint8Array>;
}

const MODEL = "calcsnap";
const LSTM_ONLY = 1;
const RAW_LINE = "13";
/** Every line is dark on white and already cut to its ink. The choice mode adds what `stepsIn` reads. */
const SETTINGS = {
  tessedit_pageseg_mode: RAW_LINE,
  tessedit_do_invert: "0",
  lstm_choice_mode: "1",
  user_defined_dpi: "300",
  debug_file: "/dev/null",
};

/** Starts loading, and returns what takes each line that the thread is sent. */
export function serveEngine(files: EngineFiles, answer: (answer: EngineAnswer) => void): (line: LineImage) => void {
  let queue: Promise<void> = Promise.resolve();
  function enqueue(job: () => Promise<Rival[]>): void {
    queue = queue.then(job).then(
      (rivals) => answer({ rivals }),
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
}

async function recognise(line: LineImage): Promise<Rival[]> {
  const output = { text: false, hocr: true };
  const { hocr } = await ask<{ hocr?: string }>("recognize", { image: asPgm(line), options: {}, output });
  return rivalsOf(stepsIn(hocr ?? ""));
}

function ask<T>(action: string, payload: object): Promise<T> {
  return new Promise((resolve, reject) => {
    workerScript.dispatchHandlers({ action, payload }, ({ status, data }) => {
      if (status === "resolve") resolve(data as T);
      if (status === "reject") reject(data);
    });
  });
}

/** The engine takes only encoded pictures, and this is the encoding that costs nothing. */
function asPgm({ width, height, data }: LineImage): Uint8Array {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + data.length);
  file.set(header);
  file.set(data, header.length);
  return file;
}
