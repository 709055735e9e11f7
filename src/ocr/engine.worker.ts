import { CORE, MODEL_FILE, serveEngine } from "./engine.ts";

declare function importScripts(url: string): void;
declare const TesseractCore: (settings: object) => Promise<unknown>;

const FOLDER = new URL("../ocr/", location.href).href;

/** Offline, Firefox fails a `fetch` from a worker's worker although the file is cached (Mozilla bug 2067202). */
function download(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.onloadend = () =>
      request.status === 200 ? resolve(new Uint8Array(request.response)) : reject(new Error(`${name} is missing`));
    request.open("GET", FOLDER + name);
    request.send();
  });
}

async function core(settings: object): Promise<unknown> {
  // The script loads while the wasm is on its way, and in a task of its own: Chromium holds back all lines until the
  // reader has heard that this worker's first task is over, which it cannot while it works on a picture.
  const script = new Promise((resolve) => setTimeout(resolve)).then(() => importScripts(`${FOLDER}${CORE}.js`));
  const [wasmBinary] = await Promise.all([download(`${CORE}.wasm`), script]);
  const loaded = await TesseractCore({ ...settings, wasmBinary });
  // The core would hold on to these 3 MB, which it has compiled and never reads again.
  structuredClone(undefined, { transfer: [wasmBinary.buffer] });
  return loaded;
}

const take = serveEngine({ core, model: download(MODEL_FILE) }, (answer) => postMessage(answer));
addEventListener("message", ({ data }) => take(data));
