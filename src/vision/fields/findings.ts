/** The fourth stage: what each field of a scan seems to say. */

import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { sum } from "../pixels/plane.ts";
import { chanceOf, isLikely } from "../recogniser.ts";
import type { Scan } from "../scan.ts";
import { countersIn, levelIn, levelsIn } from "./counters.ts";
import { type Finding, findingIn } from "./finding.ts";
import { withFreeDoubts } from "./free-doubts.ts";
import type { CellFinding } from "./keys.ts";
import { portalIn } from "./portal.ts";
import { DISPLAYED_NUMBER, valuesOf } from "./vocabulary.ts";

export interface Findings {
  level: Finding;
  start: Finding;
  moves: Finding;
  goals: Finding[];
  portal: Finding;
  cells: CellFinding[];
  /** Whether the level's number may be misread, or some other number. */
  isLevelDisputed: boolean;
  /** What the display says in place of a number. */
  word?: "WIN" | "ERROR";
}

export function findingsIn(scan: Scan, cells: CellFinding[]): Findings {
  const { texts } = scan.display;
  const start = findingIn(scan.display, scan.parts, valuesOf(texts, DISPLAYED_NUMBER));
  const says = (word: RegExp): boolean => isLikely(chanceOf(texts, (text) => word.test(text)));
  const mayBeWords = cells.some(({ value }) => value === KINDS.letters.label);
  const findings = {
    level: levelIn(scan),
    start,
    ...countersIn(scan, mayBeWords),
    portal: portalIn(scan, start),
    cells,
  };

  // A field on which nothing is printed is no sign of trouble: the game blanks them all at times.
  const printed = [
    ...(scan.display.line ? [start] : []),
    ...(scan.moves.line ? [findings.moves] : []),
    ...findings.goals.filter((_, at) => scan.goals[at].line),
    ...cells.filter(({ value }) => value !== ""),
  ];
  const troubles = printed.map(({ measures }) => measures.modelUnsure ?? 1);
  for (const finding of Object.values(findings).flat()) {
    finding.measures.isSecondGame = Number(scan.parts.game === 2);
    const own = troubles[printed.indexOf(finding)] ?? 0;
    finding.measures.troubleElsewhere = (sum(troubles) - own) / Math.max(1, printed.length);
  }
  const word = says(/^W[I1]N$/) ? "WIN" : says(/^ERR/) ? "ERROR" : undefined;
  const all: Findings = { ...findings, isLevelDisputed: isDisputed(findings.level, findings.goals[0], scan), word };
  return scan.parts.freeLook ? withFreeDoubts(all, scan, scan.parts.freeLook) : all;
}

function isDisputed({ value }: Finding, goal: Finding, scan: Scan): boolean {
  const { level, levelAgain } = scan;
  // Only its caption, or a goal in its place, shows that it is a level's number at all.
  if (!level.caption && (goal.measures.notFound || goal.value === "")) return true;
  return levelAgain !== undefined && valuesOf(levelAgain, levelsIn(scan))[0]?.text !== value;
}
