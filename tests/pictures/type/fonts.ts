// Free fonts, from their @fontsource packages.
import { outlineFont } from "./outline-font.ts";

const inWeights = (families, ...weights) =>
  families.flatMap((family) => weights.map((weight) => outlineFont(family, `${weight}-normal`)));

/** Their 1 has no foot, like the games'. */
export const PLAIN_FONTS = inWeights(["inter", "heebo", "roboto", "instrument-sans"], 400, 500);

export const SANS_FONTS = [
  ...inWeights(["roboto", "open-sans", "inter", "lato", "nunito", "fredoka", "montserrat", "archivo"], 300, 400, 700),
  ...inWeights(["arimo", "heebo", "instrument-sans"], 400, 700),
];

export const SEGMENT_FONTS = inWeights(["dseg7-classic", "dseg14-classic"], 400, 700);

export const PIXEL_FONTS = inWeights(
  [
    "press-start-2p",
    "vt323",
    "pixelify-sans",
    "tiny5",
    "jersey-10",
    "jersey-25",
    "micro-5",
    "handjet",
    "bitcount-single",
  ],
  400,
);

/** Kept out of training, so that Calculator 2 is judged on glyphs that the model has never seen. */
export const UNSEEN_PIXEL_FONTS = Object.fromEntries(
  ["silkscreen", "dotgothic16", "geist-pixel", "unifont"].map((family) => [family, outlineFont(family)]),
);
