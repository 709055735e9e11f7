/** Weighs each finding's risk, and says which fields the player is asked about, and why. */
import type { Field } from "../calculator/draft.ts";
import { KINDS } from "../calculator/rules/key-kinds.ts";
import { failedCheck } from "./doubt/checks.ts";
import { riskOf, weightiestFlaw } from "./doubt/risk.ts";
import type { Finding } from "./fields/finding.ts";
import type { Findings } from "./fields/findings.ts";
import { around } from "./geometry/shapes.ts";
import { type Evidence, type EvidenceByField, type Flaw, MOST_RISK, type Reason, SURE } from "./reading.ts";

interface Verdict {
  /** The chance that the field is misread. */
  risk: number;
  /** What is wrong with the picture, if a check has found that. */
  flaw?: Flaw;
}

function verdictOn({ value, measures, leastRisk = 0, certainDoubt }: Finding): Verdict {
  const risk = Math.max(leastRisk, riskOf(measures));
  const failed = failedCheck(measures, value, risk);
  return { risk: certainDoubt || failed ? 1 : risk, flaw: failed?.flaw };
}

/** The number only names the level, and the player is not asked about it. So it is sure, or left out. */
export function sureLevelIn({ level, isLevelDisputed }: Findings): number | undefined {
  const isSure = level.value !== "" && !isLevelDisputed && verdictOn(level).risk <= MOST_RISK.level;
  return isSure ? Number(level.value) : undefined;
}

export function evidenceIn({ start, goals, moves, portal, cells }: Findings, padCell?: number): EvidenceByField {
  const keys = [...cells.entries()].filter(([cell, { value }]) => cell !== padCell || value !== "");
  const findings = [start, ...goals, moves, portal, ...keys.map(([, key]) => key)];
  const verdicts = new Map(findings.map((finding) => [finding, verdictOn(finding)]));
  const verdictOf = (finding: Finding): Verdict => verdicts.get(finding) as Verdict;
  // A portal's places are counted along the digits.
  if (portal.value !== "") verdictOf(portal).risk = Math.max(verdictOf(portal).risk, verdictOf(start).risk);
  const hasDoubt = findings.some((finding) => verdictOf(finding).risk > MOST_RISK.usually);
  const mostRisk = hasDoubt ? MOST_RISK.besideDoubt : MOST_RISK.usually;
  function evidenceOf(finding: Finding): Evidence {
    const { value, alternatives, box } = finding;
    const { risk, flaw } = verdictOf(finding);
    const confidence = mostRisk / (mostRisk + risk);
    return { value, alternatives, confidence, ...(confidence < SURE && { reason: reasonFor(finding, flaw) }), box };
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

function reasonFor({ value, alternatives, measures, certainDoubt }: Finding, flaw?: Flaw): Reason {
  if (certainDoubt === "cut off") return certainDoubt;
  const hasTwo = value !== "" && alternatives.length > 0;
  if (certainDoubt === "a guess" && hasTwo) return "two likely readings";
  return flaw ?? weightiestFlaw(measures) ?? (hasTwo ? "two likely readings" : "unsure");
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
