// The yardstick for the command line: one pass of tesseract.js over a picture, with the English model and no settings.
import { createWorker } from "tesseract.js";

const worker = await createWorker("eng", 1, {
  langPath: "node_modules/@tesseract.js-data/eng/4.0.0_best_int",
  cacheMethod: "none",
});
console.log((await worker.recognize(process.argv[2])).data.text);
await worker.terminate();
