/** The last stage: which screen this is, and if it is a level, its draft with its doubts. */
import { emptyDraft, type Field } from "../calculator/draft.ts";
import { failedCheck } from "./doubt/checks.ts";
import { riskOf, weightiestReason } from "./doubt/risk.ts";
import type { Finding } from "./fields/finding.ts";
import type { Findings } from "./fields/findings.ts";
import type { CellFinding } from "./fields/keys.ts";
import { around, type Box, box, heightOf, widthOf } from "./geometry/shapes.ts";
import { LOOKS } from "./looks.ts";
import { lumaOf, medianColour } from "./pixels/picture.ts";
import { type Evidence, type EvidenceByField, REASONS, type Reading, SURE, withEvidence } from "./reading.ts";
import type { Scan } from "./scan.ts";

/** A field that is likelier than this to be misread is marked. It trades marks against silent errors. */
const MOST_RISK = 0.03;
/** More is asked of the level's number than of a field, since leaving it out costs the player next to nothing. */
const SURE_OF_LEVEL = 0.6;

export function readingOf(scan: Scan, findings: Findings): Reading {
  const { game, outline } = scan.parts;
  const { level, start, moves, goals, cells, word } = findings;
  const isLegible = ({ value, measures }: Finding): boolean =>
    value !== "" && !measures.notFound && (measures.modelUnsure ?? 1) < 0.7;
  const hasKeys = cells.some(({ value }) => value !== "");
  const hasClearKey = cells.some(({ paint, text }) => paint === "red" && text !== "");
  const counters = [moves, goals[0]].filter(isLegible).length;
  const isWon = word === "WIN" || cells.some(({ paint, text }) => paint === "green" && /^[O0]K$/.test(text));
  // Other calculators have a screen and keys too, but no counters, and no level's number.
  const clues = counters + Number(isLegible(level)) + Number(hasClearKey || (isLegible(level) && isTalking(cells)));
  if (clues < 2 || !(hasKeys || hasClearKey || isWon || isTalking(cells))) return { kind: "not-game" };

  // The number only names the level, and the player is not asked about it. So it is sure, or left out.
  const found = {
    game,
    outline,
    level: evidenceOf(level).confidence >= SURE_OF_LEVEL ? Number(level.value) : undefined,
  };
  if (isWon) return { kind: "won", ...found };
  if (word === "ERROR") return { kind: "unreadable", showsError: true, ...found };
  if (counters === 0 && isTalking(cells)) return { kind: "dialogue", ...found };
  // Below a notification, what is left of the screen can be blank too.
  if (isLegible(level) && isBlank(scan, start)) return { kind: "blank", ...found };
  // With half of it legible, a draft to complete is more use than a refusal.
  if (counters + Number(start.value !== "") + Number(hasKeys) < 2) return { kind: "unreadable", ...found };

  const evidence = evidenceIn(findings, LOOKS[game].padCell);
  const draft = withEvidence({ ...emptyDraft(), level: found.level }, evidence);
  const clearKey = cells.find(({ paint, text }) => paint === "red" && text !== "") ?? cells[LOOKS[game].clearCell];
  return { kind: "level", ...found, draft, evidence, digits: digitsIn(scan), clearKey: clearKey?.box };
}

function digitsIn({ display: { print, area, ink } }: Scan): Box | undefined {
  const [line] = print.lines;
  const x = (pixel: number): number => area.left + (pixel / ink.width) * widthOf(area);
  const y = (pixel: number): number => area.top + (pixel / ink.height) * heightOf(area);
  return line && box(x(line.left), y(line.top), x(line.right), y(line.bottom));
}

/** While the game talks, its keypad is empty but for one key to go on. */
function isTalking(cells: readonly CellFinding[]): boolean {
  const empty = cells.filter(({ paint, value, measures }) => paint === "empty" && value === "" && !measures.notFound);
  return empty.length >= cells.length - 2 && cells.some(({ paint }) => paint === "green");
}

/** What covers the whole number is as plain as a blank display, but it has an edge, or not the screen's colour. */
function isBlank({ display, parts }: Scan, { measures }: Finding): boolean {
  const bareScreen = parts.view.colourOf({
    ...parts.screen,
    bottom: parts.display.top,
    right: parts.screen.left + 0.3 * (parts.screen.right - parts.screen.left),
  });
  const colour = medianColour(display.patch);
  const isScreen =
    bareScreen?.every((channel, at) => Math.abs(channel / lumaOf(bareScreen) - colour[at] / lumaOf(colour)) < 0.06) &&
    Math.abs(lumaOf(bareScreen) / lumaOf(colour) - 1) < 0.1;
  return (
    !display.line &&
    display.patch.outside === 0 &&
    isScreen === true &&
    (measures.edge ?? 0) < 0.12 &&
    (measures.brighter ?? 0) < 0.3
  );
}

function evidenceOf({ value, alternatives, measures, box, certainDoubt }: Finding): Evidence {
  const check = failedCheck(measures);
  const risk = certainDoubt || check ? 1 : riskOf(measures);
  const confidence = MOST_RISK / (MOST_RISK + risk);
  if (confidence >= SURE) return { value, alternatives, confidence, box };
  // Two likely readings are only named if both can be shown.
  const hasTwo = value !== "" && alternatives.length > 0;
  const reasons = REASONS.filter((reason) => reason !== "two likely readings" || hasTwo);
  const reason =
    certainDoubt === "cut off"
      ? certainDoubt
      : certainDoubt === "a guess" && hasTwo
        ? "two likely readings"
        : (check?.reason ?? weightiestReason(measures, reasons));
  return { value, alternatives, confidence, reason, box };
}

function evidenceIn({ start, goals, moves, portal, cells }: Findings, padCell?: number): EvidenceByField {
  const evidence: EvidenceByField = {
    start: evidenceOf(start),
    goals: allGoals(goals.map(evidenceOf)),
    moves: evidenceOf(moves),
    portal: evidenceOf(portal),
  };
  let lacksCutOffKey = false;
  cells.forEach((finding, cell) => {
    const key = evidenceOf(finding);
    // However many cells lie beyond the picture's edge, that is one doubt.
    const isBeyondEdge = key.value === "" && key.reason === "cut off";
    if (cell === padCell || (isBeyondEdge && lacksCutOffKey)) return;
    lacksCutOffKey ||= isBeyondEdge;
    evidence[`cells.${cell}` satisfies Field] = finding.keyColour ? { ...key, paint: finding.keyColour } : key;
    if (finding.stored !== undefined) evidence.stored = { ...key, value: finding.stored, alternatives: [] };
  });
  return evidence;
}

/** All the goals are one field, with spaces between them. It is as sure as the least sure of them. */
function allGoals(goals: readonly Evidence[]): Evidence {
  const values = goals.map(({ value }) => value);
  const spaced = (texts: readonly string[]): string => texts.filter((text) => text !== "").join(" ");
  const [weakest] = [...goals].sort((one, other) => one.confidence - other.confidence);
  const alternatives = goals.flatMap(({ alternatives }, at) =>
    alternatives.map((other) => spaced(values.map((value, index) => (index === at ? other : value)))),
  );
  return { ...weakest, value: spaced(values), alternatives, box: around(goals.map(({ box }) => box)) };
}
