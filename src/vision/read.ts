import { readGame1 } from "./game1/read.ts";
import { readGame2 } from "./game2/read.ts";
import { onto, projectQuad } from "./geometry/homography.ts";
import { heightOf, inset, isConvex, mapQuad, type Quad, UNIT_BOX, widthOf } from "./geometry/shapes.ts";
import { type Location, locationsAt, locationsIn } from "./locate/locate.ts";
import type { Picture } from "./pixels/picture.ts";
import { View } from "./pixels/view.ts";
import { doubtfulFields, type Reading } from "./reading.ts";
import { withSecondThoughts } from "./second-thoughts.ts";
import type { Recogniser } from "./text/recogniser.ts";

/** A picture that has failed at this many places will fail at the next too. */
const MOST_ATTEMPTS = 3;
const SETTLED = 2;

/** Reads a picture of either game. `corners` are where the player says that the calculator is. */
export async function readPicture(picture: Picture, recognise: Recogniser, corners?: Quad): Promise<Reading> {
  let best: Reading = { kind: "not-game" };
  let attempts = 0;
  for (const location of corners ? locationsNear(picture, corners) : locationsIn(picture)) {
    const read = location.game === 1 ? readGame1 : readGame2;
    const reading = await read(new View(picture, location.outline), location, recognise);
    if (troubleWith(reading) < troubleWith(best)) best = reading;
    if (troubleWith(best) <= SETTLED || (!corners && ++attempts === MOST_ATTEMPTS)) break;
  }
  return best.kind === "level" ? { ...best, evidence: withSecondThoughts(best.draft, best.evidence) } : best;
}

/** Many doubts at once suggest that the calculator was found in slightly the wrong place. */
function troubleWith(reading: Reading): number {
  if (reading.kind === "not-game") return 200;
  if (reading.kind === "unreadable" && !reading.showsError) return 100;
  return reading.kind === "level" && reading.game === 1 ? doubtfulFields(reading.evidence).length : 0;
}

/** A finger is not exact, so first the calculator is sought again near the corners; then they are taken as they are. */
function* locationsNear(picture: Picture, corners: Quad): Generator<Location> {
  const quad: Quad = isConvex(corners) ? corners : [corners[0], corners[3], corners[2], corners[1]];
  if (!isConvex(quad)) return;
  const area = inset(UNIT_BOX, -0.12);
  const closeUp = new View(picture, quad).patch(area, 500);
  const [found] = locationsIn(closeUp);
  if (found) {
    const inShares = mapQuad(found.outline, ({ x, y }) => ({
      x: area.left + (x / closeUp.width) * widthOf(area),
      y: area.top + (y / closeUp.height) * heightOf(area),
    }));
    yield { ...found, outline: projectQuad(onto(quad), inShares) };
  }
  yield* locationsAt(picture, quad);
}
