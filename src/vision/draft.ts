/** The last stage: which screen this is, and if it is a level, its draft with its doubts. */
import { emptyDraft } from "../calculator/draft.ts";
import type { Measures } from "./doubt/measures.ts";
import { evidenceIn, sureLevelIn } from "./evidence.ts";
import { exceeds, type Finding, isGuesswork } from "./fields/finding.ts";
import type { Findings } from "./fields/findings.ts";
import type { CellFinding } from "./fields/keys.ts";
import { CLEAR_KEY_WORD } from "./fields/labels.ts";
import { box, partOf, placeOf } from "./geometry/shapes.ts";
import { LOOKS } from "./looks.ts";
import { lumaOf } from "./pixels/picture.ts";
import { type Reading, withEvidence } from "./reading.ts";
import type { Scan } from "./scan.ts";

export function readingOf(scan: Scan, findings: Findings): Reading {
  const { game, outline, freeLook } = scan.parts;
  const { level, start, moves, goals, cells, word } = findings;
  const isLegible = (finding: Finding): boolean => !finding.measures.notFound && !isGuesswork(finding);
  const hasKeys = cells.some(({ value }) => value !== "");
  const clearKey = cells.find(freeLook ? saysClear : isRed);
  const hasClearKey = clearKey !== undefined;
  const counters = [moves, goals[0]].filter(isLegible).length;
  const isWon = word === "WIN" || cells.some(({ paint, text }) => paint === "green" && /^[O0]K$/.test(text));
  // Other calculators have a screen and keys too, but no counters, and no level's number.
  const clues = counters + Number(isLegible(level)) + Number(hasClearKey || (isLegible(level) && isTalking(cells)));
  if (clues < 2 || !(hasKeys || hasClearKey || isWon || isTalking(cells))) return { kind: "not-game" };

  const found = { game, outline, level: sureLevelIn(findings) };
  if (isWon) return { kind: "won", ...found };
  if (word === "ERROR") return { kind: "unreadable", showsError: true, ...found };
  if (counters === 0 && isTalking(cells)) return { kind: "dialogue", ...found };
  // Below a notification, what is left of the screen can be blank too.
  if (!freeLook && found.level !== undefined && isBlank(scan, start)) return { kind: "blank", ...found };
  // With half of it legible, a draft to complete is more use than a refusal.
  if (counters + Number(start.value !== "") + Number(hasKeys) < 2) return { kind: "unreadable", ...found };

  const evidence = evidenceIn(findings, LOOKS[game].padCell);
  const draft = withEvidence({ ...emptyDraft(), level: found.level }, evidence);
  const usualClearKey = freeLook ? undefined : cells[LOOKS[game].clearCell];
  const [line] = scan.display.print.lines;
  const places = {
    digits: line && placeOf(scan.display.area, scan.display.ink, line),
    clearKey: (clearKey ?? usualClearKey)?.box,
  };
  return {
    kind: "level",
    ...found,
    draft,
    evidence,
    ...places,
    ...(scan.parts.isOneOfSeveral && { isOneOfSeveral: true }),
  };
}

const isRed = ({ paint, text }: CellFinding): boolean => paint === "red" && text !== "";

/** In a free look any key may be red. */
const saysClear = (cell: CellFinding): boolean =>
  cell.value === "" && (CLEAR_KEY_WORD.test(cell.text) || /^A?C$/.test(cell.text) || isRed(cell));

/** While the game talks, its keypad is empty but for one key to go on. */
function isTalking(cells: readonly CellFinding[]): boolean {
  if (cells.some(({ value }) => value !== "")) return false;
  const empty = cells.filter(({ paint, measures }) => paint === "empty" && !measures.notFound);
  return empty.length >= cells.length - 2 && cells.some(({ paint }) => paint === "green");
}

/** In shares of the screen. */
const BESIDE_COUNTERS = box(0, 0, 0.3, 1);
/** The most that a blank display differs from the screen there, and the most of each flaw that it has. */
const LIKE_SCREEN = { hue: 0.06, light: 0.1 };
const PLAIN: Measures = { edge: 0.12, brighter: 0.3, tint: 0.3 };

/** What covers the whole number is as plain as a blank display, but it has an edge, or not the screen's colour. */
function isBlank({ display, parts }: Scan, start: Finding): boolean {
  const bareScreen = parts.view.colourOf({ ...partOf(parts.screen, BESIDE_COUNTERS), bottom: parts.display.top });
  const { colour } = display;
  const isScreen =
    bareScreen?.every(
      (channel, at) => Math.abs(channel / lumaOf(bareScreen) - colour[at] / lumaOf(colour)) < LIKE_SCREEN.hue,
    ) && Math.abs(lumaOf(bareScreen) / lumaOf(colour) - 1) < LIKE_SCREEN.light;
  return !display.line && display.patch.outside === 0 && isScreen === true && !exceeds(start, PLAIN);
}
