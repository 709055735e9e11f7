import { draftFrom } from "../draft-from.ts";
import { type Box, box, inset } from "../geometry/shapes.ts";
import type { Location } from "../locate/locate.ts";
import { inkOn } from "../pixels/ink.ts";
import type { View } from "../pixels/view.ts";
import { doubted, type EvidenceByField, type Guess, NO_GUESS, type Reading, SURE } from "../reading.ts";
import { readLevelNumber } from "../text/level-number.ts";
import { findPrint, isOffCentre } from "../text/print.ts";
import { readPrint } from "../text/read-print.ts";
import type { Recogniser } from "../text/recogniser.ts";
import { numberVocabulary, type Vocabulary } from "../text/vocabulary.ts";
import { readDisplay } from "./display.ts";
import { colourOfKey, readKey, saturationIn } from "./keys.ts";
import {
  CELLS,
  CLEAR_CELL,
  cellBox,
  DISPLAY,
  GOAL_BOX,
  LEVEL_CELLS,
  LEVEL_NUMBER,
  MIDDLE_CELL,
  MOVES_BOX,
} from "./layout.ts";

const MOVES = numberVocabulary("MOVES:", 2);
const GOAL = numberVocabulary("GOAL:", 6, ["", "-"]);

export async function readGame1(view: View, { outline }: Location, recognise: Recogniser): Promise<Reading> {
  const boxesAreLit = [MOVES_BOX, GOAL_BOX].some((area) => isDarkerThanScreen(view, area));
  // The widest print goes first, and keeps the OCR busy while the others are prepared.
  const header = Promise.all([
    readLevelNumber(view, LEVEL_NUMBER, "light", recognise),
    boxesAreLit ? inTurn(() => readBox(view, MOVES_BOX, MOVES, recognise)) : NO_GUESS,
    boxesAreLit ? inTurn(() => readBox(view, GOAL_BOX, GOAL, recognise)) : NO_GUESS,
  ]);
  if (!hasGameColours(view)) {
    const [, moves, goal] = await header;
    if (Math.max(moves.confidence, goal.confidence) < SURE) return { kind: "not-game" };
  }

  const saturation = saturationIn(view);
  const [[level, moves, goal], keys, display] = await Promise.all([
    header,
    Promise.all(
      (boxesAreLit ? LEVEL_CELLS : []).map((cell) => inTurn(() => readKey(view, cell, saturation, recognise))),
    ),
    inTurn(() => readDisplay(view)),
  ]);
  // Nothing checks the level's number, so it is left out where the print beside it is hard to read.
  const isLegible = !boxesAreLit || Math.min(moves.confidence, goal.confidence) >= SURE;
  const found = { game: 1, level: isLegible ? level : undefined, outline } as const;
  const clearKey = colourOfKey(view, CLEAR_CELL);
  if (colourOfKey(view, MIDDLE_CELL) === "green" && clearKey !== "red") return { kind: "dialogue", ...found };
  if (display.shows === "nothing" && !boxesAreLit) return { kind: "blank", ...found };
  if (clearKey === "green" || (display.shows === "win" && boxesAreLit && clearKey !== "red"))
    return { kind: "won", ...found };
  if (!boxesAreLit) return { kind: clearKey === "red" ? "unreadable" : "dialogue", ...found };
  if (display.shows === "error") return { kind: "unreadable", showsError: true, ...found };

  const evidence: EvidenceByField = {
    start: { ...display.start, box: DISPLAY },
    goals: { ...goal, box: GOAL_BOX },
    moves: { ...moves, box: MOVES_BOX },
    portal: { ...display.portal, box: DISPLAY },
  };
  for (const [index, cell] of LEVEL_CELLS.entries()) {
    const { key, stored } = keys[index];
    evidence[`cells.${cell}`] = { ...key, box: cellBox(cell) };
    if (stored) evidence.stored = { ...stored, box: cellBox(cell) };
  }
  const draft = draftFrom(evidence, found.level);
  // With half of it legible, a draft to complete is more use than a refusal.
  const parts = [draft.start, draft.goals[0], draft.moves, draft.cells.join("")];
  if (parts.filter((part) => part !== "").length < 2) return { kind: "unreadable", ...found };
  if (display.shows === "nothing") return { kind: "blank", ...found };
  return { kind: "level", ...found, draft, evidence };
}

/** As a task of its own, so that the OCR is sent one print while the next is being prepared. */
function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
  return new Promise((resume) => setTimeout(resume)).then(work);
}

async function readBox(view: View, area: Box, vocabulary: Vocabulary, recognise: Recogniser): Promise<Guess> {
  const patch = view.patch(inset(area, 0.005, 0.006), 700);
  const print = findPrint(inkOn(patch, "light"));
  if (!print) return NO_GUESS;
  const guess = await readPrint(print, vocabulary, recognise);
  return patch.outside > 0 || isOffCentre(print) || !hasOwnSides(view, area) ? doubted(guess) : guess;
}

/** A volume slider can be as dark as a box, but it also covers the screen beside it. */
function hasOwnSides(view: View, area: Box): boolean {
  const beside = [area.left - 0.013, area.right + 0.013].map((x) => box(x - 0.005, area.top, x + 0.005, area.bottom));
  return beside.every((strip) => view.brightnessOf(area) < 0.9 * view.brightnessOf(strip));
}

function isDarkerThanScreen(view: View, area: Box): boolean {
  const between = box(MOVES_BOX.right + 0.015, area.top, GOAL_BOX.left - 0.015, area.bottom);
  return view.brightnessOf(area) < 0.86 * view.brightnessOf(between);
}

/** Without a legible MOVES or GOAL, this tells the game from another calculator of its shape. */
function hasGameColours(view: View): boolean {
  const colours = CELLS.map((cell) => colourOfKey(view, cell));
  const hasControl = ["red", "green"].includes(colours[CLEAR_CELL] ?? "") || colours[MIDDLE_CELL] === "green";
  return colours.filter(Boolean).length >= 6 && hasControl;
}
