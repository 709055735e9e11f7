/**
 * The browser's end of tesseract.js: its own worker script, with our way of loading files. The ready-made one
 * fetches the model only after the engine has started, and never reports an engine that is damaged.
 */
import { dispatchHandlers, setAdapter } from "tesseract.js/src/worker-script/index.js";

declare function importScripts(url: string): void;
declare const TesseractCore: (settings: object) => Promise<unknown>;

const FOLDER = new URL("../ocr/", location.href).href;
const CORE = "tesseract-core-simd-lstm";

/** Offline, Firefox fails a `fetch` from a worker's worker although the file is cached (Mozilla bug 2067202). */
function download(name: string): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.onloadend = () =>
      request.status === 200 ? resolve(new Uint8Array(request.response)) : reject(new Error(`${name} is missing`));
    request.open("GET", FOLDER + name);
    request.send();
  });
}

// tesseract.js hears of errors in its worker, but not of promises that fail there.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});

const files = Promise.all([download(`${CORE}.wasm`), download("calcsnap.traineddata")]);
importScripts(`${FOLDER}${CORE}.js`);
setAdapter({
  getCore: () => async (settings: object) => TesseractCore({ ...settings, wasmBinary: (await files)[0] }),
  readCache: async () => (await files)[1],
});
addEventListener("message", ({ data }) => dispatchHandlers(data, (answer) => postMessage(answer)));
