/**
 * A second opinion that shares nothing with the OCR. The game prints in one typeface, and a field can say few
 * things, so each of them is set in a look-alike font and laid over the print. Unlike the OCR's confidence, the
 * comparison says how close the runners-up came.
 */
import type { Print } from "./print.ts";
import { dot, type Look, type Setting, Sheet } from "./sheet.ts";
import { outlineOf } from "./stamps.ts";

export interface ShapeReading {
  text: string;
  /** The share of the ink that the text leaves unexplained. */
  misfit: number;
  /** Closest first. */
  rivals: Rival[];
}

export interface Rival {
  text: string;
  /** Where the print lies between the two: 1 at the winner, 0 halfway. */
  lead: number;
}

export interface ShapeMatch {
  quick: ShapeReading | undefined;
  /** Fits the font's look to the print first, which takes several times as long. */
  careful: () => ShapeReading | undefined;
}

const LOOKS: Record<keyof Look, number[]> = {
  stretch: [0.84, 0.88, 0.92, 0.96, 1, 1.04, 1.08, 1.13, 1.18],
  blur: [0.06, 0.08, 0.105, 0.135],
  drop: [-0.06, -0.03, 0, 0.03, 0.06],
  margin: [-0.025, 0, 0.025, 0.05],
};
/** A misfit that no other look would improve enough to matter. */
const GOOD_ENOUGH = 0.03;

/** A pattern is a text in which `#` stands for any digit. */
export function matchShapes(print: Print, patterns: readonly string[]): ShapeMatch {
  const look: Look = { blur: 0.08, stretch: 1, drop: 0, margin: 0 };
  const settings = settingsOf(print, patterns, look);
  const quick = readingOf(settings);
  function careful(): ShapeReading | undefined {
    const canImprove = settings[0]?.misfit > GOOD_ENOUGH;
    return canImprove ? readingOf(settingsOf(print, patterns, bestLook(print, settings[0], look))) : quick;
  }
  return { quick, careful };
}

function readingOf([front, ...others]: readonly Setting[]): ShapeReading | undefined {
  if (!front) return undefined;
  // The layout of signs goes by plain error, and the ranking by correlation, so a neighbour can turn out better.
  let best = front;
  let variants = best.sheet.variantsOf(best);
  while (variants.some(({ misfit }) => misfit < best.misfit - 1e-4)) {
    best = variants.reduce((one, other) => (other.misfit < one.misfit ? other : one));
    variants = best.sheet.variantsOf(best);
  }
  const rest = [front, ...others, ...variants].filter((setting) => setting !== best);
  const rivals = rest.map((rival) => ({ text: plain(rival.text), lead: leadOver(best, rival) }));
  return { text: plain(best.text), misfit: best.misfit, rivals: rivals.sort((one, other) => one.lead - other.lead) };
}

function plain(text: string): string {
  return text.replaceAll("¹", "1");
}

/** Tunes one side of the look after another, each for as long as the text fits better. */
function bestLook(print: Print, { text, misfit }: Setting, start: Look): Look {
  let best = { look: start, misfit };
  for (const side of ["stretch", "blur", "drop", "margin", "stretch"] as const) {
    const from = LOOKS[side].indexOf(best.look[side]);
    for (const step of [1, -1]) {
      for (let at = from + step; at in LOOKS[side]; at += step) {
        const look = { ...best.look, [side]: LOOKS[side][at] };
        const [setting] = settingsOf(print, [plain(text).replace(/\d/g, "#")], look);
        if (!setting || setting.misfit >= best.misfit) break;
        best = { look, misfit: setting.misfit };
      }
    }
  }
  return best.look;
}

/** The best setting of each pattern, best first. */
function settingsOf(print: Print, patterns: readonly string[], look: Look): Setting[] {
  const sheets = new Map<string, Sheet>();
  return patterns
    .flatMap((pattern) => {
      const extent = extentOf(pattern);
      const sheet = sheets.get(extent.join()) ?? new Sheet(print, extent, look);
      sheets.set(extent.join(), sheet);
      return sheet.set(pattern) ?? [];
    })
    .sort((one, other) => one.misfit - other.misfit);
}

function leadOver(best: Setting, rival: Setting): number {
  const gap = 2 * (Math.sqrt(1 - best.misfit) - Math.sqrt(1 - rival.misfit));
  const apart = best.sheet === rival.sheet ? 2 - 2 * dot(best.image, rival.image) : 0.5;
  return gap / Math.max(apart, 1e-6);
}

/** How high and low a pattern's ink reaches. Most end near the baseline and a capital's top, and share a sheet. */
function extentOf(pattern: string): [top: number, bottom: number] {
  const outlines = [...pattern.replaceAll("#", "0")].map(outlineOf);
  const top = Math.max(...outlines.map((outline) => outline.top));
  const bottom = Math.min(...outlines.map((outline) => outline.bottom));
  return Math.abs(top - 1) < 0.08 && Math.abs(bottom) < 0.08 ? [1.015, -0.01] : [top, bottom];
}
