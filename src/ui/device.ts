/** What this browser and device can really do, which is not always what they claim. */

import { signal } from "@preact/signals";
import { simd } from "wasm-feature-detect";
import { InputError } from "../input/input-error.ts";
import { BROWSERS_THAT_WORK } from "./oldest-browsers.ts";

/** Only Safari has this property. */
const standalone = (): boolean | undefined => (navigator as { standalone?: boolean }).standalone;

export const isSafariTab = (): boolean => standalone() === false;
export const isInstalledOnIos = (): boolean => standalone() === true && navigator.maxTouchPoints > 0;

/** It has no split screen. */
export const isIphone = (): boolean => navigator.userAgent.includes("iPhone");

/** A mouse is the best sign of a keyboard, and of windows side by side. */
export const isDesktop = (): boolean => matchMedia("(pointer: fine)").matches;

export const pasteKeys = (): string => (navigator.platform.startsWith("Mac") ? "⌘V" : "Ctrl+V");

/** Some browsers have an OffscreenCanvas for WebGL alone. */
const hasCanvas = (): boolean => "OffscreenCanvasRenderingContext2D" in window && "OffscreenCanvas" in window;

export const canReadPictures = signal(hasCanvas() && "createImageBitmap" in window && "WebAssembly" in window);

/** Settles in a moment, when `canReadPictures` is final. */
export const deviceChecked = simd()
  .catch(() => false)
  .then((hasSimd) => {
    canReadPictures.value &&= hasSimd;
  });

export const tooOld = (): InputError => new InputError("picture.tooOld", { browsers: BROWSERS_THAT_WORK });
