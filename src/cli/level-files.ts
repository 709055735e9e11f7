/** What only level files need. It is loaded on demand, so that a picture does not wait for it. */
export { levelsIn } from "../calculator/notation/level-file.ts";
export { decodeText } from "../input/decode.ts";
