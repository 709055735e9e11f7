/** The first stage: where in the picture a calculator is, and which. */
import { mapQuad, type Quad, turned } from "../geometry/shapes.ts";
import type { Look } from "../looks/look.ts";
import { LOOKS } from "../looks/looks.ts";
import { type Picture, shrunk } from "../pixels/picture.ts";
import { bestMatch, type Match, shadesAt } from "./match.ts";
import { type Fit, refine } from "./refine.ts";
import { findTiles } from "./tiles.ts";

export interface Location extends Fit {
  look: Look;
  /** Whether light and dark have changed places. */
  inverted: boolean;
}

/**
 * From quick to thorough: the picture's longer side in pixels, and the sensitivity to edges. The first is a glance
 * that is enough for a screenshot: it skips most pixels, and starts only from the screen.
 */
const PASSES = [
  [280, 0.1],
  [480, 0.06],
  [480, 0.12],
  [1000, 0.08],
  [480, 0.03],
  [1000, 0.16],
  [300, 0.1],
  [2000, 0.08],
] as const;
/** Tiles of another thing can pass for a look's landmarks, but then most of its edges are missing. */
const AGREED = 0.6;

/** The places where the calculator may be: each as soon as it seems certain, and last the best of the uncertain ones. */
export function* locationsIn(picture: Picture, passes: number = PASSES.length): Generator<Location> {
  const uncertain: Location[] = [];
  const shrunkBy = new Map<number, Picture>();
  for (const [pass, [size, sensitivity]] of PASSES.slice(0, passes).entries()) {
    const isGlance = pass === 0;
    const factor = Math.max(1, Math.round(Math.max(picture.width, picture.height) / size));
    const small = isGlance ? shrunk(picture, factor, 2) : (shrunkBy.get(factor) ?? shrunk(picture, factor));
    if (!isGlance) shrunkBy.set(factor, small);
    const tiles = findTiles(small, sensitivity).map((tile) =>
      mapQuad(tile, ({ x, y }) => ({ x: x * factor, y: y * factor })),
    );
    let toBeat = AGREED;
    for (const look of LOOKS) {
      const match = bestMatch(picture, look, tiles, isGlance);
      if (!match) continue;
      const location = refined(picture, match);
      if (match.score >= look.score.certain && location.agreement >= toBeat) yield location;
      else uncertain.push(location);
      // The looks are alike enough for one to pass for the other, but less well.
      toBeat = Math.max(toBeat, location.agreement);
    }
  }
  yield* uncertain.sort((one, other) => other.agreement - one.agreement).slice(0, 2);
}

/** The ways in which a calculator could fill the corners that a player has set. */
export function* locationsAt(picture: Picture, corners: Quad): Generator<Location> {
  for (const inverted of [false, true]) {
    for (const look of LOOKS) {
      for (let turns = 0; turns < 4; turns++) {
        const location = refined(picture, { look, inverted, outline: turned(corners, turns) });
        if (shadesAt(picture, look, location.outline) === (inverted ? "inverted" : "right")) yield location;
      }
    }
  }
}

function refined(picture: Picture, { look, outline, inverted }: Omit<Match, "score">): Location {
  return { look, inverted, ...refine(picture, outline, look.edges, inverted) };
}
