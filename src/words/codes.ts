/** Makes a code that the English catalogue lacks a type error, wherever it is written. */
import type english from "./en.json";

type English = typeof english;

declare module "../input/message.ts" {
  interface Messages extends English {}
}
