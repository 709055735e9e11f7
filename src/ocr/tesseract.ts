import Tesseract from "tesseract.js";
import { messageOf } from "../input/input-error.ts";
import type { LineImage, Recogniser } from "../vision/text/recogniser.ts";

/** Where our own copies of the engine lie. Left to itself, tesseract.js would fetch them from a CDN. */
export type OcrFiles = Pick<Partial<Tesseract.WorkerOptions>, "workerPath" | "corePath" | "gzip"> & {
  langPath: string;
};

export interface Ocr {
  recognise: Recogniser;
  stop: () => Promise<void>;
}

class OcrError extends Error {
  override readonly name = "OcrError";
}

/** A line takes milliseconds. An engine that has died never answers, and tells nobody. */
const LINE_SECONDS = 20;
/** A damaged core never finishes loading either. Each sign of life starts this wait anew. */
const LOAD_SECONDS = 90;

export async function startOcr(files: OcrFiles): Promise<Ocr> {
  const worker = await loadEngine(files);
  await watched(LINE_SECONDS, () => worker.setParameters({ tessedit_pageseg_mode: Tesseract.PSM.RAW_LINE }));
  return {
    async recognise(line, alphabet) {
      // Options make the engine save and restore all its settings, which takes as long as a short line does.
      const options: Partial<Tesseract.RecognizeOptions & Tesseract.WorkerParams> = alphabet
        ? { tessedit_pageseg_mode: Tesseract.PSM.SINGLE_LINE, tessedit_char_whitelist: alphabet }
        : {};
      const { data } = await watched(LINE_SECONDS, () => worker.recognize(asPgm(line), options));
      return data.text.trim();
    },
    async stop() {
      await worker.terminate();
    },
  };
}

function loadEngine(files: OcrFiles): Promise<Tesseract.Worker> {
  // Labels are not English, and are always dark on white.
  const config =
    "load_system_dawg 0\nload_freq_dawg 0\nload_punc_dawg 0\nload_number_dawg 0\ntessedit_do_invert 0\nuser_defined_dpi 300\ndebug_file /dev/null";
  // When the language file fails to load, only the error handler hears of it.
  return watched(LOAD_SECONDS, (errorHandler, logger) =>
    Tesseract.createWorker(
      "eng",
      Tesseract.OEM.LSTM_ONLY,
      { ...files, cacheMethod: "none", workerBlobURL: false, errorHandler, logger },
      config,
    ),
  );
}

function watched<T>(
  seconds: number,
  start: (fail: (cause: unknown) => void, alive: () => void) => Promise<T>,
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isSettled = false;
  return new Promise<T>((resolve, reject) => {
    const fail = (cause: unknown): void => reject(new OcrError(messageOf(cause ?? "its program did not load")));
    function alive(): void {
      clearTimeout(timer);
      if (!isSettled) timer = setTimeout(fail, seconds * 1000, "it stopped answering");
    }
    alive();
    start(fail, alive).then(resolve, fail);
  }).finally(() => {
    isSettled = true;
    clearTimeout(timer);
  });
}

/** The engine takes only encoded pictures, and this is the encoding that costs nothing. */
function asPgm({ width, height, data }: LineImage): Tesseract.ImageLike {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + data.length);
  file.set(header);
  file.set(data, header.length);
  return file as Tesseract.ImageLike;
}
