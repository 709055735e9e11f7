/** Whether a cell holds a key, and with which label. Its print and its paint decide together. */
import { parseKey } from "../../calculator/rules/key.ts";
import { KEY_KINDS, KINDS } from "../../calculator/rules/key-kinds.ts";
import { heightOf, widthOf } from "../geometry/shapes.ts";
import type { Look } from "../looks.ts";
import { type Paint, saturationOf } from "../paint.ts";
import { innerBoxOf, quantile, sum, valuesIn } from "../pixels/plane.ts";
import type { Candidate } from "../recogniser.ts";
import type { ScannedCell, ScannedField, ScannedKeypad } from "../scan.ts";
import { labelsOf, valuesOf, WHOLE_NUMBER } from "./vocabulary.ts";

/** Any drawing may have the keys of the second game. */
export const LABELS = labelsOf(KEY_KINDS);
export const STORE = KINDS.store.label;
export const CLEAR_KEY_WORD = /^(CLR|CLEAR|RESET)$/;
/** The weight of a label on a paint that is not its own. A word says much by itself, and a number does not. */
const ON_OTHER_PAINT = { word: 0.05, sign: 0.01, number: 0.001, whilePaintsAreUnknown: 0.25 };
/** Furniture can look like a label: a count of hints, or an icon that passes for a digit. */
const FURNITURE_LIKE_A_LABEL = 0.1;
/** Coloured glare can make a grey key look like a dull paint. */
const GREY_UNDER_CAST = { saturation: 0.33, weight: 0.12 };
/** A label with this chance is clear. A word needs less, since an icon never spells one by accident. */
export const CLEAR = 0.8;
const CLEAR_WORD = 0.4;
export const STRONG_PRINT = 0.25;
/** If no key is more saturated than this, the picture has lost its colours. */
const COLOURLESS = 0.12;

/** What the keys' colours are worth: they are the game's, or have lost a channel or all colour, or are a drawing's own. */
export type Palette = "usual" | "filtered" | "colourless" | "own";

/** How likely a cell is to hold no key, where its paint cannot tell. */
const NO_KEY_WITHOUT_PAINT = { colourless: 0.2, own: 1 };

export function paletteOf({ parts, cells }: ScannedKeypad): Palette {
  if (parts.freeLook) return "own";
  if (cells.every(({ colour }) => saturationOf(colour) < COLOURLESS)) return "colourless";
  return parts.isFiltered ? "filtered" : "usual";
}

/** The bar on a Store key has at least this share of its label's ink. */
const FAINTEST_BAR = 0.05;
/** The share of the key that it may leave bare at each end. */
const BESIDE_BAR = 0.3;

export function isUnderlined({ ink, print }: ScannedField): boolean {
  const below = Math.ceil(Math.max(...print.lines.map(({ bottom }) => bottom))) + 1;
  const rows = Array.from({ length: Math.max(0, ink.height - below) }, (_, row) =>
    quantile(valuesIn(ink, { ...innerBoxOf(ink, BESIDE_BAR), top: below + row, bottom: below + row + 1 }), 0.25),
  );
  // Unlike the key's lower edge, it has bare paint beneath it.
  return rows.some((row, at) => row - Math.min(...rows.slice(at)) > FAINTEST_BAR);
}

export const withoutStored = (value: string): string => value.split(" ")[0];

export interface CellContent {
  /** A filled Store has its number after a space. Each chance includes `fit`, which is how well the paint suits it. */
  labels: (Candidate & { fit: number })[];
  /** Whether a label is likelier than furniture or an empty cell. */
  isKey: boolean;
  paint: Paint;
}

/** Any label suits any paint, but a number is a filled Store only if it has the bar or the paint of one. */
function fitInFreeLook(label: string, cell: ScannedCell, paint: Paint): number {
  if (!/^(Store )?-?\d+$/.test(label)) return 1;
  const looksLikeStore = cell.line !== undefined && (paint === "deep-purple" || isUnderlined(cell));
  return label.startsWith(STORE) === looksLikeStore ? 1 : ON_OTHER_PAINT.number;
}

/** In its own heights. A round icon is as wide as it is high. */
const WIDEST_DIGIT = 0.96;

const isTooWideForDigit = ({ print }: ScannedField): boolean =>
  print.lines.some((line) => widthOf(line) > WIDEST_DIGIT * heightOf(line));

export function contentOf(cell: ScannedCell, look: Look, palette: Palette): CellContent {
  const isColourless = palette === "colourless" || palette === "own";
  const { texts, colour: face, paints } = cell;
  const [[paint]] = Object.entries(paints).sort(([, one], [, other]) => other - one) as [Paint, number][];
  const printed = valuesOf(texts, LABELS);
  const filled = valuesOf(texts, WHOLE_NUMBER).map(({ text, chance }) => ({ text: `${STORE} ${text}`, chance }));
  const isKeyPaint =
    paints.grey + paints.purple + paints.orange + paints["deep-purple"] + (look.arePaintsKnown ? 0 : paints.blue);

  function fitOf(label: string): number {
    if (palette === "own") return fitInFreeLook(label, cell, paint);
    if (isColourless) return label.includes(" ") ? 0.3 : 1;
    const { colour } = parseKey(withoutStored(label)).kind;
    const mayBeCast = colour === "grey" && saturationOf(face) < GREY_UNDER_CAST.saturation;
    const own = Math.max(paints[colour], mayBeCast ? GREY_UNDER_CAST.weight : 0);
    if (label.includes(" ")) return look.arePaintsKnown ? own : ON_OTHER_PAINT.whilePaintsAreUnknown * own;
    if (!look.arePaintsKnown)
      return Math.max(own, ON_OTHER_PAINT.whilePaintsAreUnknown * isKeyPaint * (/^\d+$/.test(label) ? 0.05 : 1));
    return Math.max(own, ON_OTHER_PAINT[/^\d+$/.test(label) ? "number" : /[a-z]{2}/i.test(label) ? "word" : "sign"]);
  }
  const weighed = [...printed, ...filled].map(({ text, chance }) => ({
    text,
    chance: chance * fitOf(text),
    fit: fitOf(text),
  }));
  // The paint limits the candidates, as long as any is left.
  const fitting = weighed.filter(({ fit }) => fit > ON_OTHER_PAINT.word);
  const [best] = weighed.sort((one, other) => other.chance - one.chance);
  const labels = (best && fitting.includes(best) ? fitting : weighed).sort((one, other) => other.chance - one.chance);

  const isLabel = Math.min(1, sum(printed.map(({ chance }) => chance)));
  // Glare can give a key the colour of an empty cell, but an empty cell has no strong print.
  const isEmpty = paints.empty * (cell.ink.contrast > STRONG_PRINT ? 0.05 : 1);
  const isOtherPaint = isColourless
    ? NO_KEY_WITHOUT_PAINT[palette]
    : Math.max(0, 1 - isKeyPaint - paints.empty) + isEmpty;
  const noKey = isOtherPaint * (1 - isLabel + FURNITURE_LIKE_A_LABEL * isLabel);
  // On a key's paint, even a poor guess is of more use than none.
  const isKeyByPaint = !isColourless && isKeyPaint > 0.7 && cell.ink.contrast > 0.12;
  // No furniture is called Reverse, whatever its paint. A shop may be called Store.
  const isClearWord = printed.some(
    ({ text, chance }) => chance > CLEAR_WORD && /[a-z]{3}/i.test(text) && text !== STORE,
  );
  const isKeyByLabel = isClearWord || (palette === "filtered" && printed[0]?.chance > CLEAR);
  // The model takes many an icon for a digit. Where paint cannot tell, its shape does.
  const mayBeIcon = palette === "own" && /^\d$/.test(printed[0]?.text) && isTooWideForDigit(cell);
  return {
    labels,
    isKey: best !== undefined && !mayBeIcon && (isKeyByPaint || isKeyByLabel || best.chance > Math.max(noKey, 1e-4)),
    paint,
  };
}
