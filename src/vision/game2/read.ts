/**
 * One real picture of Calculator 2 is known. Whatever it does not show is read as well as can be, and marked
 * doubtful: other digits of its pixel font, word goals, another number of goals, other keys or empty cells, and portals.
 */
import { findKey } from "../../calculator/rules/key.ts";
import { KEY_KINDS, KINDS } from "../../calculator/rules/key-kinds.ts";
import { draftFrom } from "../draft-from.ts";
import { type Box, box, inset, widthOf } from "../geometry/shapes.ts";
import type { Location } from "../locate/locate.ts";
import { coveredShare, inkOn } from "../pixels/ink.ts";
import { lumaOf } from "../pixels/picture.ts";
import { spansAbove } from "../pixels/plane.ts";
import { medianColour, type View } from "../pixels/view.ts";
import { doubted, type EvidenceByField, type Guess, NO_GUESS, type Reading, SURE } from "../reading.ts";
import { readLevelNumber } from "../text/level-number.ts";
import { findPrint, type Print } from "../text/print.ts";
import { lineImage, readPrint } from "../text/read-print.ts";
import type { Recogniser } from "../text/recogniser.ts";
import { keyVocabulary, numberVocabulary } from "../text/vocabulary.ts";
import { DISPLAY, FACES, GOALS_BAR, LEVEL_CELLS, LEVEL_NUMBER, MOVES } from "./layout.ts";
import { readPixelNumber } from "./pixel-font.ts";

const SEEN = {
  goals: 2,
  /** Those with a key. The others were empty. */
  cells: [1, 4, 7],
  kinds: [KINDS.lock, KINDS.sortUp, KINDS.add, KINDS.subtract, KINDS.multiply, KINDS.divide],
};

/** In levels of brightness. */
const FAINTEST_PRINT = 25;

const MOVES_COUNT = numberVocabulary("MOVES:", 2);
const KEYS = keyVocabulary(KEY_KINDS, 2);

export async function readGame2(view: View, { outline }: Location, recognise: Recogniser): Promise<Reading> {
  const movesPrint = printIn(view, MOVES, "dark");
  const moves = movesPrint ? await readPrint(movesPrint, MOVES_COUNT, recognise) : NO_GUESS;
  const level = await readLevelNumber(view, LEVEL_NUMBER, "dark", recognise);
  if (moves.value === "" && level === undefined) return { kind: "not-game" };

  const goals = await Promise.all(goalChips(view).map((chip) => readGoal(printIn(view, chip, "dark"), recognise)));
  const display = printIn(view, DISPLAY, "dark", 200);
  const evidence: EvidenceByField = {
    start: { ...(display ? readStart(display) : NO_GUESS), box: DISPLAY },
    goals: { ...(goals.length === SEEN.goals ? together(goals) : doubted(together(goals))), box: GOALS_BAR },
    moves: { ...moves, box: MOVES },
    portal: { ...NO_GUESS, confidence: hasMarksBesideDigits(view) ? 0 : 0.6, box: DISPLAY },
  };
  for (const cell of LEVEL_CELLS) {
    evidence[`cells.${cell}`] = { ...(await readKey(view, cell, recognise)), box: FACES[cell] };
  }
  const draft = draftFrom(evidence, level);
  const found = { game: 2, level, outline } as const;
  if (draft.start === "" && draft.goals.join("") === "") return { kind: "unreadable", ...found };
  return { kind: "level", ...found, draft, evidence };
}

/** The number ends at the right edge, unless something hides its end. */
function readStart(print: Print): Guess {
  const guess = readPixelNumber(print);
  return print.lines[0].right > 0.9 * print.ink.width ? guess : doubted(guess);
}

async function readKey(view: View, cell: number, recognise: Recogniser): Promise<Guess> {
  const { left, top, right, bottom } = FACES[cell];
  const label = box(left + 0.015, top + 0.02, right - 0.015, bottom - 0.028);
  const face = view.patch(label, 100);
  const [brightness, screen] = [lumaOf(medianColour(face)), view.brightnessOf(DISPLAY)];
  if (brightness < 0.4 * screen && inkOn(face, "light").contrast < FAINTEST_PRINT && face.outside < 0.5) {
    // A dark banner looks like an empty cell, but also covers the lighter body above it.
    const isOnBody = view.brightnessOf(box(left + 0.08, top - 0.012, right - 0.08, top - 0.005)) > 1.1 * brightness;
    return { ...NO_GUESS, confidence: isOnBody && !SEEN.cells.includes(cell) ? 0.9 : 0 };
  }
  const print = printIn(view, label, brightness > 0.88 * screen ? "dark" : "light");
  const key = print ? await readPrint(print, KEYS, recognise) : NO_GUESS;
  const isSeen = SEEN.cells.includes(cell) && SEEN.kinds.some((kind) => kind === findKey(key.value)?.kind);
  return isSeen ? key : doubted(key);
}

function printIn(view: View, area: Box, shade: "light" | "dark", resolution = 540): Print | undefined {
  const patch = view.patch(area, resolution);
  const ink = inkOn(patch, shade);
  const print = ink.contrast > FAINTEST_PRINT ? findPrint(ink) : undefined;
  return print && { ...print, obscured: print.obscured || patch.outside > 0 };
}

async function readGoal(print: Print | undefined, recognise: Recogniser): Promise<Guess> {
  if (!print) return NO_GUESS;
  const number = readPixelNumber(print);
  if (number.confidence >= SURE) return number;
  const word = (await recognise(lineImage(print, 20))).toUpperCase();
  if (!/^[A-Z]{1,6}$/.test(word)) return number;
  const asWord = { value: word, confidence: 0.3, alternatives: number.value === "" ? [] : [number.value] };
  return asWord.confidence > number.confidence ? asWord : { ...number, alternatives: [word, ...number.alternatives] };
}

/** Each goal sits on a light chip in a dark bar. Above its digits, a chip is light from end to end. */
function goalChips(view: View): Box[] {
  const line = box(GOALS_BAR.left + 0.03, 0.148, GOALS_BAR.right - 0.005, 0.151);
  const brightness = view.brightnessAlong(line, "x", 200) ?? [];
  const across = (step: number): number => line.left + (step / brightness.length) * widthOf(line);
  return spansAbove(brightness, 0.82 * view.brightnessOf(DISPLAY))
    .map(({ start, end }) => inset(box(across(start), 0.148, across(end), 0.188), 0.006, 0))
    .filter((chip) => widthOf(chip) > 0.03);
}

function together(goals: readonly Guess[]): Guess {
  const values = goals.map(({ value }) => value);
  return {
    value: values.join(" ").trim(),
    confidence: goals.length === 0 ? 0 : Math.min(...goals.map(({ confidence }) => confidence)),
    alternatives: goals.flatMap(({ alternatives }, at) =>
      alternatives.map((other) => values.map((value, index) => (index === at ? other : value)).join(" ")),
    ),
  };
}

/** Anything above or below the digits may be a portal. */
function hasMarksBesideDigits(view: View): boolean {
  const strips = [box(DISPLAY.left, 0.21, DISPLAY.right, 0.268), box(DISPLAY.left, 0.388, DISPLAY.right, 0.438)];
  return strips.some((strip) => coveredShare(inkOn(view.patch(strip, 200), "dark"), []) > 0.004);
}
