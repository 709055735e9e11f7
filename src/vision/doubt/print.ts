/** Measures of a line of print and of what lies near it. Lengths are in heights of the print. */
import type { Cut } from "../cut/cut.ts";
import { oddnessOfFirstSign, signsIn } from "../cut/first-sign.ts";
import { around, type Box, box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import type { Parts } from "../locate/parts.ts";
import { countAbove, sum, valuesIn } from "../pixels/plane.ts";
import type { ScannedField } from "../scan.ts";
import type { Measures } from "./measures.ts";
import { measuresOfSurface, measuresOfWholeSurface, worstOf } from "./surface.ts";

/** How far beside the print something foreign could hide a sign, or pass for one. */
const NEIGHBOURHOOD = { across: 1.2, down: 0.12 };
/** Where a key is bare, in shares of its width from either end. */
const KEY_END = [0.06, 0.14];
const BLACK_LEVEL = 30;

/** The height of a key's label, as a share of the key's. */
export const labelSizeOf = ({ print, patch }: Cut): number => heightOf(print.lines[0]) / patch.height;

/** `text` is what the model has read. */
export function measuresOfPrint(cut: ScannedField, parts: Parts, text: string): Measures {
  const { kind, ink, print, patch } = cut;
  const general = {
    isDisplay: Number(kind === "display"),
    isKey: Number(kind === "key"),
    isCounter: Number(kind === "counter"),
    isChip: Number(kind === "chip"),
    isLevel: Number(kind === "frame" || kind === "leftHeading"),
    isHeading: Number(kind === "rightHeading" || kind === "phrase"),
    outside: patch.outside,
  };
  if (print.lines.length === 0) return { ...general, ...measuresOfWholeSurface(cut) };

  const line = around(print.lines);
  const height = heightOf(print.lines[0]);
  const zone = inset(line, -NEIGHBOURHOOD.across * height, -NEIGHBOURHOOD.down * height);
  const signs = signsIn(cut);
  const isNear = (other: Box): boolean =>
    other.right > zone.left && other.left < zone.right && other.bottom > zone.top && other.top < zone.bottom;
  const hasCaption = /[@:]/.test(text);
  const firstSign = !hasCaption && (text[0] === "1" || text[0] === "-") ? oddnessOfFirstSign(cut, text[0]) : undefined;
  const near = measuresOfSurface(cut, kind === "display" ? { ...zone, right: ink.width } : zone);
  return {
    ...general,
    edgeAnywhere: worstOf("edge", cut),
    tintAnywhere: worstOf("tint", cut),
    ...near,
    blur: (parts.blur * ink.width) / widthOf(cut.area) / height,
    smallPrint: 1 / (height * cut.detail),
    faintInk: 1 - ink.contrast,
    firstSignShape: firstSign?.shape,
    firstSignColour: firstSign?.colour,
    solidInk: countAbove(valuesIn(ink, line), 0.8) / (heightOf(line) * Math.max(widthOf(line), 0.6 * height)),
    ...(kind === "key" && { groundOfLabel: groundOfLabel(cut, line) }),
    strayInk: sum(print.others.filter(isNear).map(({ pixels }) => pixels.length)) / (height * height),
    offCentre: offCentreOf(cut, line) / height,
    lineFillsField: heightOf(line) / ink.height,
    widestGap: Math.max(0, ...signs.slice(1).map((sign, at) => sign.left - signs[at].right)) / height,
    atSide: Number(line.left < 2 || line.right > ink.width - 2),
    atTopOrBottom: Number(line.top < 2 || line.bottom >= ink.height - 2),
    extraSigns: hasCaption ? 0 : Math.max(0, signs.length - text.length),
  };
}

/** Print that is out of its place has lost a part, or gained one. */
function offCentreOf({ kind, ink }: Cut, line: Box): number {
  if (kind === "display" || kind === "rightHeading") return ink.width - line.right;
  return kind === "frame" || kind === "leftHeading" ? 0 : Math.abs(line.left + line.right - ink.width) / 2;
}

/** A badge gives its number a ground of its own. Light that falls unevenly leaves a label's halfway between the key's ends. */
function groundOfLabel({ ink: { surface } }: Cut, line: Box): number {
  function lightOf(left: number, right: number): number {
    const values = valuesIn(surface, box(left, line.top / 2, right, line.bottom / 2 + 1));
    return sum(values) / values.length + BLACK_LEVEL;
  }
  const [near, far] = KEY_END.map((share) => share * surface.width);
  const ends = (lightOf(near, far) + lightOf(surface.width - far, surface.width - near)) / 2;
  return Math.abs(Math.log(lightOf(line.left / 2, line.right / 2 + 1) / ends)) || 0;
}
