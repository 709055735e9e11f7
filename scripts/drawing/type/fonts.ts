/** The fonts that looks are drawn in. They are kept in three sets, so that a figure is not flattered by known shapes. */
import type { Random } from "../random.ts";
import type { Font } from "./font.ts";
import { gridFont } from "./grid-font.ts";
import type { Type } from "./lettering.ts";
import { ARIMO, outlineFont } from "./outline-font.ts";
import { segmentFont } from "./segment-font.ts";
import { squareFont } from "./square-font.ts";

/** The OCR model learns from the first. Doubt is fitted and the reader is tuned on the second. The third is for figures. */
export type FontSet = "training" | "tuning" | "reporting";

type Family = "text" | "square" | "pixel";

/** Each name is followed by its weights, in hundreds. */
const NAMES: Record<FontSet, Record<Family, string>> = {
  training: {
    text: `arimo:444577 roboto:123457 inter:3457 heebo:457 instrument-sans:457 open-sans:347 lato:47 nunito:48 fredoka:46
      montserrat:47 archivo:47 poppins:46 oswald:35 barlow-condensed:46 tinos:47 cousine:47 jetbrains-mono:47
      lexend:26 comfortaa:47 baloo-2:57 fira-sans:46 ibm-plex-mono:46 dosis:46`,
    square: `orbitron:457 share-tech-mono:4 michroma:4 audiowide:4 aldrich:4 chakra-petch:47 tektur:47 nova-square:4
      kode-mono:47 space-mono:47 geo:4 iceberg:4 rajdhani:57 exo-2:47 tomorrow:46 saira:48 goldman:4 turret-road:7`,
    pixel: `press-start-2p:4 vt323:4 pixelify-sans:4 tiny5:4 jersey-10:4 jersey-25:4 micro-5:4 handjet:4
      bitcount-single:4 silkscreen:4 dotgothic16:4 doto:9 bytesized:4 bitcount-prop-single:47 pixelify-sans:7 handjet:7
      fusion-pixel-10px-proportional-sc:4 fusion-pixel-12px-proportional-sc:4`,
  },
  tuning: {
    text: "ubuntu:457 quicksand:57",
    square: "electrolize:4 russo-one:4",
    pixel: "geist-pixel:4",
  },
  reporting: {
    text: "pt-sans:47 varela-round:4 karla:47 source-code-pro:46",
    square: "oxanium:47 quantico:4 play:4 iceland:4",
    pixel: "unifont:4 jersey-15:4",
  },
};

/** For the signs that a font lacks: each of these is asked in turn. */
const OTHER_SCRIPTS: Record<FontSet, string> = {
  training:
    "roboto:cyrillic roboto:greek sawarabi-gothic:japanese do-hyeon:korean zcool-qingke-huangyou:chinese-simplified",
  tuning: "ubuntu:cyrillic ubuntu:greek dotgothic16:japanese do-hyeon:korean zcool-qingke-huangyou:chinese-simplified",
  reporting: "pt-sans:cyrillic play:greek unifont:latin",
};

/** The other sets have only made-up fonts of segments. */
const SEGMENT_FONTS = ["dseg7-classic", "dseg14-classic"].flatMap((name) =>
  [300, 400, 700].map((weight) => outlineFont(name, weight)),
);

const entriesIn = (list: string): string[][] => list.split(/\s+/).map((entry) => entry.split(":"));
const loaded = new Map<string, Font[]>();
const fallbacks = new Map<FontSet, Font>();

function fontsIn(set: FontSet, family: Family): Font[] {
  const fallback =
    fallbacks.get(set) ??
    [["arimo", "latin"], ...entriesIn(OTHER_SCRIPTS[set])].reduceRight(
      (next, [name, subset]) => outlineFont(name, 400, subset, next),
      ARIMO,
    );
  const fonts =
    loaded.get(set + family) ??
    entriesIn(NAMES[set][family]).flatMap(([name, weights]) =>
      [...weights].map((weight) => outlineFont(name, 100 * Number(weight), "latin", fallback)),
    );
  fallbacks.set(set, fallback);
  loaded.set(set + family, fonts);
  return fonts;
}

/** For labels and captions. */
export function anyTextType(random: Random, set: FontSet): Type {
  const { between, chance, pick } = random;
  return {
    font: pick(fontsIn(set, chance(0.88) ? "text" : "square")),
    tracking: chance(0.55) ? 0 : between(-0.11, 0.08),
    weight: chance(0.15) ? between(0, 0.04) : 0,
    linePitch: between(1.4, 1.9),
  };
}

export interface DisplayType extends Type {
  /** The sign that shows faintly in an unlit cell, if the font is one of segments. */
  ghost?: string;
}

export function anySegmentType(random: Random, set: FontSet): DisplayType {
  const { between, chance, pick } = random;
  if (set === "training" && chance(0.22)) return { font: pick(SEGMENT_FONTS), slant: between(0, 12), ghost: "8" };
  const width = between(0.46, 0.7);
  const cell = { width, pitch: width + between(0.04, 0.3), thick: width * between(0.1, 0.23), gap: between(0, 0.3) };
  const isProportional = set === "training" && chance(0.15);
  const font = segmentFont({ ...cell, isProportional, choose: pick });
  return { font, slant: chance(0.2) ? 0 : between(4, 13), ghost: isProportional ? undefined : "#" };
}

export function anyPixelType(random: Random, set: FontSet): DisplayType {
  const { between, whole, chance, pick } = random;
  const tracking = chance(0.5) ? 0 : between(0, 0.3);
  if (chance(set === "reporting" ? 0.7 : 0.5)) return { font: pick(fontsIn(set, "pixel")), tracking };
  const rows = pick([7, 7, 7, 7, 8, 9, 9, 11, 13, 14]);
  const columns = Math.max(5, Math.round(rows * between(0.5, 0.85)));
  const corner = columns > 6 && rows > 8 ? whole(1, 2) : 1;
  const isBold = columns > 5 && chance(0.25);
  const grid = { rows, columns, corner, isBold, waist: between(-0.08, 0.08), isMonospaced: chance(0.5) };
  return { font: gridFont({ ...grid, choose: pick }), tracking };
}

export function anySquareType(random: Random, set: FontSet): DisplayType {
  const { between, chance, pick } = random;
  const slant = chance(0.15) ? between(5, 12) : 0;
  if (chance(set === "reporting" ? 0.8 : 0.55)) return { font: pick(fontsIn(set, "square")), slant };
  const pen = { width: between(0.55, 1.05), thick: between(0.07, 0.17), corner: between(0.03, 0.16) };
  return { font: squareFont({ ...pen, gap: between(0.1, 0.3), isRound: chance(0.5), choose: pick }), slant };
}
