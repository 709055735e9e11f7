/** The level's number, the moves and the goals. */
import { around, box, partOf } from "../geometry/shapes.ts";
import { lumaOf, medianColour } from "../pixels/picture.ts";
import type { Scan, ScannedField } from "../scan.ts";
import { type Finding, findingIn } from "./finding.ts";
import { GOAL, LEVEL, MOVES, type Vocabulary, valuesOf, WHOLE_NUMBER, WORD_OR_NUMBER } from "./vocabulary.ts";

function captionedFinding(field: ScannedField, { parts }: Scan, vocabulary: Vocabulary, isFound = true): Finding {
  const finding = findingIn(field, parts, valuesOf(field.texts, vocabulary));
  return { ...finding, measures: { ...finding.measures, notFound: Number(!isFound) } };
}

export const movesIn = (scan: Scan): Finding => captionedFinding(scan.moves, scan, MOVES, scan.parts.moves.isFound);

/** A notification can lie over the level's number and hold another, but it has not the colour of the frame. */
export function levelIn(scan: Scan): Finding {
  const { level, parts } = scan;
  const finding = captionedFinding(level, scan, LEVEL);
  const [line] = level.print.lines;
  if (!line || parts.game === 2) return finding;
  const { height } = level.patch;
  const ground = parts.view.colourOf(partOf(level.area, box(0.1, line.top / height, 0.9, line.bottom / height)));
  const frame = medianColour(parts.view.sample(partOf(parts.screen, box(0.05, 1.02, 0.3, 1.05)), 8, 2, 1));
  const otherGround = ground ? Math.abs(Math.log((lumaOf(ground) + 20) / (lumaOf(frame) + 20))) : 0;
  return { ...finding, measures: { ...finding.measures, otherGround } };
}

/** One finding for each goal. Only a level with the ABC key has words among them. */
export function goalsIn(scan: Scan, mayBeWords: boolean): Finding[] {
  const { goals, parts } = scan;
  if (parts.game === 1) return [captionedFinding(goals[0], scan, GOAL, parts.goals[0].isFound)];
  return goals.map((chip, at) => {
    const finding = findingIn(chip, parts, valuesOf(chip.texts, mayBeWords ? WORD_OR_NUMBER : WHOLE_NUMBER));
    const measures = {
      ...finding.measures,
      notFound: Number(!parts.goals[at].isFound),
      unevenBar: parts.barFlaws?.unevenness,
      chipBeyond: parts.barFlaws?.chipBeyond,
    };
    return { ...finding, measures, box: around([parts.goalsArea, chip.box]) };
  });
}
