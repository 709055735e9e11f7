/** Weighs each finding's risk, and says which fields the player is asked about, and why. */
import type { Field } from "../calculator/draft.ts";
import { KINDS } from "../calculator/rules/key-kinds.ts";
import { failedCheck } from "./doubt/checks.ts";
import { riskOf, weightiestFlaw } from "./doubt/risk.ts";
import type { Finding } from "./fields/finding.ts";
import type { Findings } from "./fields/findings.ts";
import { around } from "./geometry/shapes.ts";
import { type Evidence, type EvidenceByField, MOST_RISK, type Reason, SURE } from "./reading.ts";

/** The level's field is all the top of the frame, so this share of it can lie outside the picture and leave the number whole. */
const SPARE_AROUND_LEVEL = 0.2;

const riskIn = ({ certainDoubt, measures }: Finding): number =>
  certainDoubt || failedCheck(measures) ? 1 : riskOf(measures);

/** The number only names the level, and the player is not asked about it. So it is sure, or left out. */
export function sureLevelIn({ level }: Findings): number | undefined {
  const isWhole = level.certainDoubt === "cut off" && (level.measures.outside ?? 0) < SPARE_AROUND_LEVEL;
  const risk = riskIn(isWhole ? { ...level, certainDoubt: undefined } : level);
  return level.value !== "" && risk <= MOST_RISK.level ? Number(level.value) : undefined;
}

export function evidenceIn({ start, goals, moves, portal, cells }: Findings, padCell?: number): EvidenceByField {
  const keys = [...cells.entries()].filter(([cell, { value }]) => cell !== padCell || value !== "");
  const findings = [start, ...goals, moves, portal, ...keys.map(([, key]) => key)];
  const risks = new Map(findings.map((finding) => [finding, riskIn(finding)]));
  // A portal's places are counted along the digits.
  if (portal.value !== "") risks.set(portal, Math.max(...[portal, start].map((one) => risks.get(one) as number)));
  const limitOf = (finding: Finding): number => (finding === start ? MOST_RISK.display : MOST_RISK.usually);
  const hasDoubt = [...risks].some(([finding, risk]) => risk > limitOf(finding));
  function evidenceOf(finding: Finding): Evidence {
    const { value, alternatives, box } = finding;
    const mostRisk = hasDoubt ? MOST_RISK.besideDoubt : limitOf(finding);
    const confidence = mostRisk / (mostRisk + (risks.get(finding) as number));
    return { value, alternatives, confidence, ...(confidence < SURE && { reason: reasonFor(finding) }), box };
  }

  const evidence: EvidenceByField = {
    start: evidenceOf(start),
    goals: allGoals(goals.map(evidenceOf)),
    moves: evidenceOf(moves),
    portal: evidenceOf(portal),
  };
  const hasStore = cells.some(({ value }) => value === KINDS.store.label);
  let lacksCutOffKey = false;
  for (const [cell, finding] of keys) {
    const key = evidenceOf(finding);
    // However many cells lie beyond the picture's edge, that is one doubt.
    const isBeyondEdge = key.value === "" && key.reason === "cut off";
    if (isBeyondEdge && lacksCutOffKey) continue;
    lacksCutOffKey ||= isBeyondEdge;
    evidence[`cells.${cell}` satisfies Field] = finding.keyColour ? { ...key, paint: finding.keyColour } : key;
    if (finding.stored === undefined) continue;
    if (key.value === KINDS.store.label) evidence.stored = { ...key, value: finding.stored, alternatives: [] };
    else if (!hasStore) evidence.stored = { ...key, value: "", alternatives: [finding.stored] };
  }
  return evidence;
}

function reasonFor({ value, alternatives, measures, certainDoubt }: Finding): Reason {
  if (certainDoubt === "cut off") return certainDoubt;
  const hasTwo = value !== "" && alternatives.length > 0;
  if (certainDoubt === "a guess" && hasTwo) return "two likely readings";
  return failedCheck(measures)?.flaw ?? weightiestFlaw(measures) ?? (hasTwo ? "two likely readings" : "unsure");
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
