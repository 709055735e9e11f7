/** The last stage: which screen this is, and if it is a level, its draft with its doubts. */
import { emptyDraft, type Field } from "../calculator/draft.ts";
import { KINDS } from "../calculator/rules/key-kinds.ts";
import { failedCheck } from "./doubt/checks.ts";
import { riskOf, weightiestFlaw } from "./doubt/risk.ts";
import type { Finding } from "./fields/finding.ts";
import type { Findings } from "./fields/findings.ts";
import type { CellFinding } from "./fields/keys.ts";
import { around, type Box, box, heightOf, widthOf } from "./geometry/shapes.ts";
import { LOOKS } from "./looks.ts";
import { lumaOf, medianColour } from "./pixels/picture.ts";
import { doubtfulFields, type Evidence, type EvidenceByField, type Reading, SURE, withEvidence } from "./reading.ts";
import type { Scan } from "./scan.ts";

/**
 * A field that is likelier than this to be misread is marked, which trades marks against silent errors. What has spoilt
 * one field has seldom spared all the others, so less is let through beside a doubt. The level's number is left out instead.
 */
const MOST_RISK = { usually: 0.03, besideDoubt: 0.015, level: 0.02 };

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
    level: evidenceOf(level, MOST_RISK.level).confidence >= SURE ? Number(level.value) : undefined,
  };
  if (isWon) return { kind: "won", ...found };
  if (word === "ERROR") return { kind: "unreadable", showsError: true, ...found };
  if (counters === 0 && isTalking(cells)) return { kind: "dialogue", ...found };
  // Below a notification, what is left of the screen can be blank too.
  if (isLegible(level) && isBlank(scan, start)) return { kind: "blank", ...found };
  // With half of it legible, a draft to complete is more use than a refusal.
  if (counters + Number(start.value !== "") + Number(hasKeys) < 2) return { kind: "unreadable", ...found };

  const { padCell } = LOOKS[game];
  const usual = evidenceIn(findings, MOST_RISK.usually, padCell);
  const evidence = doubtfulFields(usual).length > 0 ? evidenceIn(findings, MOST_RISK.besideDoubt, padCell) : usual;
  const draft = withEvidence({ ...emptyDraft(), level: found.level }, evidence);
  const clearKey = cells.find(({ paint, text }) => paint === "red" && text !== "") ?? cells[LOOKS[game].clearCell];
  const places = { digits: digitsIn(scan), clearKey: clearKey?.box };
  return {
    kind: "level",
    ...found,
    draft,
    evidence,
    ...places,
    ...(scan.parts.isOneOfSeveral && { isOneOfSeveral: true }),
  };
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

function evidenceOf({ value, alternatives, measures, box, certainDoubt }: Finding, mostRisk: number): Evidence {
  const check = failedCheck(measures);
  const risk = certainDoubt || check ? 1 : riskOf(measures);
  const confidence = mostRisk / (mostRisk + risk);
  if (confidence >= SURE) return { value, alternatives, confidence, box };
  const [isCutOff, hasTwo] = [certainDoubt === "cut off", value !== "" && alternatives.length > 0];
  const flaw = isCutOff
    ? "cut off"
    : certainDoubt === "a guess" && hasTwo
      ? undefined
      : (check?.flaw ?? weightiestFlaw(measures));
  const reason = flaw ?? (hasTwo ? "two likely readings" : "unsure");
  return { value, alternatives, confidence, reason, box };
}

function evidenceIn(findings: Findings, mostRisk: number, padCell?: number): EvidenceByField {
  const { start, goals, moves, portal, cells } = findings;
  const evidence: EvidenceByField = {
    start: evidenceOf(start, mostRisk),
    goals: allGoals(goals.map((goal) => evidenceOf(goal, mostRisk))),
    moves: evidenceOf(moves, mostRisk),
    portal: evidenceOf(portal, mostRisk),
  };
  const hasStore = cells.some(({ value }) => value === KINDS.store.label);
  let lacksCutOffKey = false;
  cells.forEach((finding, cell) => {
    const key = evidenceOf(finding, mostRisk);
    // However many cells lie beyond the picture's edge, that is one doubt.
    const isBeyondEdge = key.value === "" && key.reason === "cut off";
    if ((cell === padCell && key.value === "") || (isBeyondEdge && lacksCutOffKey)) return;
    lacksCutOffKey ||= isBeyondEdge;
    evidence[`cells.${cell}` satisfies Field] = finding.keyColour ? { ...key, paint: finding.keyColour } : key;
    if (finding.stored === undefined) return;
    if (key.value === KINDS.store.label) evidence.stored = { ...key, value: finding.stored, alternatives: [] };
    else if (!hasStore) evidence.stored = { ...key, value: "", alternatives: [finding.stored] };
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
