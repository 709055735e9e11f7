/** One way through for every picture: locate the parts, cut out and recognise each field, weigh the doubts, fill a draft. */
import { readingOf } from "./draft.ts";
import { isGuesswork } from "./fields/finding.ts";
import { type Findings, findingsIn } from "./fields/findings.ts";
import { cellsIn } from "./fields/keys.ts";
import { composed, type Homography, onto, projectQuad } from "./geometry/homography.ts";
import { inset, isConvex, type Quad, UNIT_BOX, widthOf } from "./geometry/shapes.ts";
import { calculatorsIn } from "./locate/locate.ts";
import type { Parts } from "./locate/parts.ts";
import { withoutBands } from "./pixels/bands.ts";
import type { DecodedPicture, Picture } from "./pixels/picture.ts";
import { View } from "./pixels/view.ts";
import type { Reading } from "./reading.ts";
import type { Recogniser } from "./recogniser.ts";
import { type Scan, startScan } from "./scan.ts";

export interface ReadResult {
  reading: Reading;
  /** What the reading was made from, if a calculator was found. */
  stages?: { scan: Scan; findings: Findings };
}

export interface ReadOptions {
  /** Where the player says that the calculator is, in the pixels of the picture. */
  corners?: Quad;
  /** For one frame of many: it looks only where the calculator is easy to find, and only once. */
  isHurried?: boolean;
}

/** A picture that has failed at this many places will fail at the next too. */
const MOST_TRIES = 4;
/** Print that fills this share of the display's height is its frame, so the screen was placed too wide. */
const FRAME_HEIGHT = 0.95;
/** A counter is clearly read if the model is less unsure of it than this. */
const CLEARLY_READ = 0.1;
/** How many passes of the search a frame gets, and a second look. The later ones are slow, and seldom mend a reading. */
const PASSES_FOR = { frame: 3, "second look": 4, picture: Number.POSITIVE_INFINITY };
/** Around a player's corners: how much more is searched, in shares of them, and at what size in pixels. */
const CLOSE_UP = { margin: 0.14, width: 760, height: 1300 };

/** Reads a picture of either game. */
export async function readPicture(
  picture: DecodedPicture,
  recognise: Recogniser,
  options: ReadOptions = {},
): Promise<ReadResult> {
  const toFile = [picture.scale, 0, 0, 0, picture.scale, 0, 0, 0, 1];
  const { shown, toPicture } = options.corners
    ? closeUpOf(picture, options.corners)
    : { shown: picture, toPicture: undefined };
  let result = await readFirstCalculator(shown, recognise, options.isHurried ? "frame" : "picture");
  const evened = isGarbled(result) && !options.isHurried && withoutBands(shown);
  const other = evened && (await readFirstCalculator(evened, recognise, "second look"));
  // Evening out can also wipe away a dark notification with all that it cuts through, and leave a blank screen.
  if (other && (result.reading.kind === "not-game" || mends(other, result))) result = other;
  const { reading } = result;
  if (reading.kind === "not-game") return result;
  const outline = projectQuad(toPicture ? composed(toFile, toPicture) : toFile, reading.outline);
  return { ...result, reading: { ...reading, outline } };
}

async function readFirstCalculator(
  picture: Picture,
  recognise: Recogniser,
  effort: keyof typeof PASSES_FOR,
): Promise<ReadResult> {
  let best: ReadResult = { reading: { kind: "not-game" } };
  let tries = 0;
  const mayGoOn = (passes: number): boolean =>
    passes < PASSES_FOR[best.reading.kind === "level" && !isFreeLook(best.stages) ? "second look" : effort];
  const mayBeFreeLook = (): boolean => !showsOwnCounter(best);
  for await (const parts of calculatorsIn(picture, { recognise, mayGoOn, mayBeFreeLook })) {
    const { keypad, whole } = startScan(parts, recognise);
    const [cells, scan] = await Promise.all([keypad.then(cellsIn), whole]);
    const findings = findingsIn(scan, cells);
    const result = { reading: readingOf(scan, findings), stages: { scan, findings } };
    if (!best.stages || incompletenessOf(result) < incompletenessOf(best)) best = result;
    if (effort === "frame" || incompletenessOf(best) === 0 || ++tries === MOST_TRIES) break;
  }
  return best;
}

const isFreeLook = (stages: ReadResult["stages"]): boolean => stages?.scan.parts.freeLook !== undefined;

/**
 * How much is missing from a reading. Its risks do not count: choosing the try with the least would favour silent errors.
 * Only a free look's certain doubts keep the search going.
 */
function incompletenessOf({ reading, stages }: ReadResult): number {
  if (!stages || reading.kind === "not-game") return 5;
  if (reading.kind === "unreadable" && !reading.showsError) return 4;
  if (reading.kind !== "level") return 0;
  const { start, goals, moves, cells } = stages.findings;
  // What was read where the counters should be is no more than a guess, if none of them is there.
  const lacksCounters = !hasCounter(stages.scan.parts);
  const counters = [goals, [moves]].filter((field) => lacksCounters || field.every(isGuesswork));
  const illegible = counters.length + Number(isGuesswork(start));
  // This may yet be the game's own screen, which a closer look would find.
  const isPatchy = isFreeLook(stages) && [moves, ...goals, ...cells].some(({ certainDoubt }) => certainDoubt);
  return illegible + Number((start.measures.lineFillsField ?? 0) > FRAME_HEIGHT) + Number(isPatchy) / 2;
}

/** The moves of Calculator 2 have no tile to be found by, and any heading can pass for them. */
const hasCounter = ({ game, moves, goals }: Parts): boolean =>
  [...goals, ...(game === 1 ? [moves] : [])].some(({ isFound }) => isFound);

/** Whether a counter was read where the game has it. More is then known about the other fields than their print says. */
function showsOwnCounter({ reading, stages }: ReadResult): boolean {
  if (reading.kind !== "level" || !stages || isFreeLook(stages) || !hasCounter(stages.scan.parts)) return false;
  const { moves, goals } = stages.findings;
  return [moves, ...goals].some(({ measures }) => !measures.notFound && (measures.modelUnsure ?? 1) < CLEARLY_READ);
}

/** Whether there is no level, or one with a number that is no more than a guess. */
function isGarbled(result: ReadResult): boolean {
  const { reading, stages } = result;
  if (!stages || reading.kind !== "level" || isFreeLook(stages)) return incompletenessOf(result) > 0;
  const { start, goals, moves } = stages.findings;
  return [start, moves, ...goals].some(isGuesswork);
}

/** A photo of a free look nearly always keeps some doubt, so there it is enough that no number is missing any more. */
function mends(other: ReadResult, first: ReadResult): boolean {
  const fillsGaps = isFreeLook(other.stages) && incompletenessOf(other) < 1 && incompletenessOf(first) >= 1;
  return other.reading.kind === "level" && (fillsGaps || !isGarbled(other));
}

/** A finger is not exact, so the corners only say where to look: straightened and enlarged, the calculator is easy to find. */
function closeUpOf(picture: Picture, corners: Quad): { shown: Picture; toPicture: Homography } {
  const quad: Quad = isConvex(corners) ? corners : [corners[0], corners[3], corners[2], corners[1]];
  const area = inset(UNIT_BOX, -CLOSE_UP.margin);
  const { width, height } = CLOSE_UP;
  const toShares = [widthOf(area) / width, 0, area.left, 0, widthOf(area) / height, area.top, 0, 0, 1];
  return { shown: new View(picture, quad).sample(area, width, height, 1), toPicture: composed(onto(quad), toShares) };
}
