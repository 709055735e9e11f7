/** The finding for each cell of the keypad: one of the level's keys, or no key, with what speaks against that. */
import type { KeyColour } from "../../calculator/rules/key-kinds.ts";
import { measuresOfCell, measuresOfTile } from "../doubt/cell.ts";
import { labelSizeOf } from "../doubt/print.ts";
import { LOOKS } from "../looks.ts";
import type { Paint } from "../paint.ts";
import { median } from "../pixels/plane.ts";
import type { ScannedKeypad } from "../scan.ts";
import { choiceAmong, type Finding, findingIn, isCutOff } from "./finding.ts";
import {
  type CellContent,
  CLEAR,
  contentOf,
  isUnderlined,
  LABELS,
  paletteOf,
  STORE,
  STRONG_PRINT,
  withoutStored,
} from "./labels.ts";
import { valuesOf } from "./vocabulary.ts";

export interface CellFinding extends Finding {
  /** The model's best text, whatever it means. */
  text: string;
  paint: Paint;
  /** The same, if it says which kinds of key this can be. */
  keyColour?: KeyColour;
  /** The number that it holds, if it is a Store. */
  stored?: string;
}

export function cellsIn(keypad: ScannedKeypad): CellFinding[] {
  const { cells, parts } = keypad;
  const look = LOOKS[parts.game];
  const palette = paletteOf(keypad);
  const contents = cells.map((cell) => contentOf(cell, look, palette));
  const hasKeyColours = look.arePaintsKnown && (palette === "usual" || palette === "filtered");

  return contents.map(({ labels, isKey, paint }, at): CellFinding => {
    const { texts, box } = cells[at];
    const seen = {
      text: texts[0]?.text ?? "",
      paint,
      keyColour: hasKeyColours ? keyColourOf(paint, isKey) : undefined,
    };
    // A drawing with no direction pad may have a key in its place.
    const isClear = isKey && labels[0].chance > CLEAR * labels[0].fit && parts.cells[at].isFound;
    if (at === look.padCell && !isClear) return { ...seen, box, value: "", alternatives: [], measures: {} };
    return { ...seen, ...(isKey ? keyIn : noKeyIn)(keypad, contents, at) };
  });
}

function keyIn(
  { cells, parts }: ScannedKeypad,
  contents: readonly CellContent[],
  at: number,
): Finding & Pick<CellFinding, "stored" | "keyColour"> {
  const [cell, { labels, paint }] = [cells[at], contents[at]];
  const finding = findingIn(cell, parts, labels);
  const text = cell.texts[0]?.text ?? "";
  const others = cells.filter((other, index) => other !== cell && other.line && contents[index].paint !== "empty");
  const isShort = text.length <= 3 && text !== "<<";
  const measures = {
    ...finding.measures,
    ...measuresOfTile(cell, parts, at),
    modelUnsure: 1 - labels[0].chance / labels[0].fit,
    otherPaint: 1 - labels[0].fit,
    smallerThanOthers: isShort && others.length > 0 ? median(others.map(labelSizeOf)) / labelSizeOf(cell) : 0,
    isPaleKey: Number(paint === "grey" && !LOOKS[parts.game].hasDarkArithmetic),
  };
  const [value, stored] = finding.value.split(" ");
  // Paint alone must not make a Store of a key that appends. But the bar may be hidden, so the player is asked.
  if (stored !== undefined && !isUnderlined(cell)) {
    const certainDoubt = finding.certainDoubt ?? "a guess";
    return { ...finding, value: stored, alternatives: [STORE], keyColour: undefined, stored, measures, certainDoubt };
  }
  const alternatives = [...new Set(finding.alternatives.map(withoutStored))].filter((other) => other !== value);
  return { ...finding, value, stored, alternatives, measures };
}

/** A label with less chance than this is not offered. */
const FAINTEST_LABEL = 0.002;
/** Furniture that is cut off hides no key, if there is less doubt than this that it is furniture. */
const PLAIN_FURNITURE = 0.1;

/** The cell is empty or holds furniture, unless a key is hidden or illegible there. */
function noKeyIn(keypad: ScannedKeypad, contents: readonly CellContent[], at: number): Finding {
  const { cells, parts } = keypad;
  const [cell, { labels, paint }] = [cells[at], contents[at]];
  const isFree = parts.freeLook !== undefined;
  const isClearCell = at === LOOKS[parts.game].clearCell;
  const clearKeys = contents.filter(({ paint, isKey }, other) => paint === "red" && !isKey && cells[other].line).length;
  const empties = [...cells.keys()].filter(
    (other) => other !== at && (isFree || contents[other].paint === "empty") && !cells[other].line,
  );
  const measures = {
    ...measuresOfCell(keypad, at, empties),
    labelUnderneath: labels[0]?.chance ?? 0,
    mayHoldKey: Number(isFree || clearKeys > 0 || !isClearCell),
    secondClearKey: Number(!isFree && paint === "red" && clearKeys > 1 && !isClearCell),
  };
  const isInLostRow = at >= cells.length - parts.columns && lacksLastRow(keypad);
  const isHidden = isCutOff(cell) && measures.mayHoldKey > 0 && !(cell.line && measures.notFurniture < PLAIN_FURNITURE);
  // Paint alone must not do away with a clear label. But in the left column that may be a count of hints.
  const [printed] = valuesOf(cell.texts, LABELS);
  const isOverruled = at % parts.columns > 0 && printed?.chance > CLEAR && cell.ink.contrast > STRONG_PRINT;
  // Furniture has a word or an icon, and in the game it is never purple. Other print is a label that could not be read.
  const isUnread =
    cell.line !== undefined &&
    (isFree ? measures.notFurniture > 1 - CLEAR : paint === "purple" || paint === "deep-purple");
  const likeliest = choiceAmong(labels.filter(({ chance }) => chance > FAINTEST_LABEL)).value;
  const other = isOverruled ? printed.text : withoutStored(likeliest);
  return {
    value: "",
    alternatives: other ? [other] : [],
    measures,
    box: cell.box,
    certainDoubt: isHidden || isInLostRow ? "cut off" : isOverruled || isUnread ? "a guess" : undefined,
  };
}

/** Every real keypad shows all its rows. With no trace of the last, something plain may lie over it. */
function lacksLastRow({ cells, parts }: ScannedKeypad): boolean {
  return cells.slice(-parts.columns).every(({ line }, at) => !line && !parts.cells.slice(-parts.columns)[at].isFound);
}

function keyColourOf(paint: Paint, isKey: boolean): KeyColour | undefined {
  // Furniture can be blue too.
  if (paint === "blue") return isKey ? paint : undefined;
  return paint === "grey" || paint === "purple" || paint === "orange" || paint === "deep-purple" ? paint : undefined;
}
