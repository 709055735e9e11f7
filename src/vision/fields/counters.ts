/** The level's number, the moves and the goals. */
import type { Caption } from "../captions.ts";
import { INKED } from "../cut/ink.ts";
import { around, box, heightOf, partOf, placeOf } from "../geometry/shapes.ts";
import { lumaOf, medianColour } from "../pixels/picture.ts";
import { countAbove, innerBoxOf, valuesIn } from "../pixels/plane.ts";
import type { Scan, ScannedField } from "../scan.ts";
import { type Finding, findingIn } from "./finding.ts";
import {
  GOAL,
  LEVEL,
  MOVES,
  NAMED_LEVEL,
  type Vocabulary,
  valuesOf,
  WHOLE_NUMBER,
  WORD_OR_NUMBER,
} from "./vocabulary.ts";

const NOTHING: Vocabulary = () => [];

function captionedFinding(field: ScannedField, { parts }: Scan, vocabulary: Vocabulary, isFound = true): Finding {
  const finding = findingIn(field, parts, valuesOf(field.texts, vocabulary));
  return { ...finding, measures: { ...finding.measures, notFound: Number(!isFound) } };
}

export function levelsIn({ level, parts }: Scan): Vocabulary {
  if (!parts.level.isFound || (level.caption && level.caption !== "level")) return NOTHING;
  return parts.freeLook ? NAMED_LEVEL : LEVEL;
}

/** A notification can lie over the level's number and hold another, but it has not the colour of the frame. */
export function levelIn(scan: Scan): Finding {
  const { level, parts } = scan;
  const finding = captionedFinding(level, scan, levelsIn(scan));
  const [line] = level.print.lines;
  if (!line || finding.value === "") return finding;
  // Its field is all the top of the frame, much of which may lie outside the picture and leave the number whole.
  const next = { ...line, left: line.right + 1, right: line.right + heightOf(line) };
  const { outside } = parts.view.sample(placeOf(level.area, level.ink, around([line, next])), 16, 4, 1, true);
  const measures = { ...finding.measures, outside };
  const certainDoubt = outside > 0 ? "cut off" : undefined;
  if (parts.game === 2 || parts.freeLook) return { ...finding, measures, certainDoubt };

  const row = { ...innerBoxOf(level.ink, 0.1), top: line.top, bottom: line.bottom };
  const ground = parts.view.colourOf(placeOf(level.area, level.ink, row));
  const frame = medianColour(parts.view.sample(partOf(parts.screen, box(0.05, 1.02, 0.3, 1.05)), 8, 2, 1));
  const otherGround = ground ? Math.abs(Math.log((lumaOf(ground) + 20) / (lumaOf(frame) + 20))) : 0;
  // Glare can leave a last digit too faint to be cut out with the rest.
  const goesOn = countAbove(valuesIn(level.ink, next), INKED.faintly) > heightOf(line);
  return { ...finding, measures: { ...measures, otherGround }, certainDoubt: goesOn ? "a guess" : certainDoubt };
}

/** The moves, and one finding for each goal. Only a level with the ABC key has words among those. */
export function countersIn(scan: Scan, mayBeWords: boolean): { moves: Finding; goals: Finding[] } {
  const { parts } = scan;
  function counterIn(field: ScannedField, caption: Caption, isFound = true): Finding {
    const isOther = (field.caption && field.caption !== caption) || (parts.freeLook && !isFound);
    return captionedFinding(field, scan, isOther ? NOTHING : caption === "moves" ? MOVES : GOAL, isFound);
  }
  if (parts.game === 2) return { moves: counterIn(scan.moves, "moves"), goals: chipsIn(scan, mayBeWords) };
  const pair = [
    { field: scan.moves, isFound: parts.moves.isFound },
    { field: scan.goals[0], isFound: parts.goals[0].isFound },
  ];
  // The moves come first, unless a caption says otherwise.
  const isSwapped = !parts.freeLook && (scan.moves.caption === "goal" || scan.goals[0].caption === "moves");
  const [moves, goal] = isSwapped ? pair.reverse() : pair;
  return {
    moves: counterIn(moves.field, "moves", moves.isFound),
    goals: [counterIn(goal.field, "goal", goal.isFound)],
  };
}

function chipsIn({ goals, parts }: Scan, mayBeWords: boolean): Finding[] {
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
