/**
 * The first stage: where in the picture a calculator is. Each tile in turn is taken for the screen, which gives a rough
 * perspective. If a lattice of keys then lies below it, the edges of both make that perspective exact.
 * A drawing with no such screen is found by its keys and its print.
 */
import { inverseOf, onto, project } from "../geometry/homography.ts";
import { centreOf, distance, sidesOf } from "../geometry/shapes.ts";
import { LOOKS } from "../looks.ts";
import { type Picture, shrunk } from "../pixels/picture.ts";
import type { Recogniser } from "../recogniser.ts";
import { partsByPrint } from "./by-print.ts";
import { gridsAmong } from "./grid.ts";
import { guessesAmong, type ScreenGuess } from "./guesses.ts";
import { WHOLE_KEYPAD } from "./lattice.ts";
import { type Parts, partsAt } from "./parts.ts";
import { type Placement, placementOf, withWholeKeypad } from "./placement.ts";
import { findTiles, type Tile, withoutDuplicates } from "./tiles.ts";

/** To edges. A low one finds empty cells, and a high one looks through cracks and reflections. */
const SENSITIVITIES = { usual: [0.1], wider: [0.07, 0.2], widest: [0.035, 0.13, 0.36] };
/** From quick to thorough, with the picture's longer side in pixels. The first pass is enough for a screenshot. */
const PASSES = [
  { size: 240, sensitivities: SENSITIVITIES.usual },
  { size: 480, sensitivities: SENSITIVITIES.wider },
  { size: 900, sensitivities: SENSITIVITIES.usual },
  { size: 240, sensitivities: SENSITIVITIES.wider },
  { size: 480, sensitivities: SENSITIVITIES.widest },
  { size: 1900, sensitivities: SENSITIVITIES.usual },
];
/** So many of the likeliest screens are looked at closely in each pass. */
const MOST_SCREENS = 3;
/** A free look is sought only once the game's screen has had its best chances, since more is known about that. */
const BY_PRINT = { firstPass: 2, mostGrids: 2 };
/** A rating from here on leaves no doubt that this is the calculator, and where its parts are. */
const CERTAIN = 12;
const PLAUSIBLE = 6;

/** Lets whoever reads the calculators steer the search by what has been read so far. */
export interface Steering {
  recognise: Recogniser;
  /** Asked before each pass, with the number of those that are done. */
  mayGoOn: (passes: number) => boolean;
  mayBeFreeLook: () => boolean;
}

/**
 * The places where a calculator may be: each as soon as it seems certain, and last the best of the uncertain ones.
 * Without `steering` nothing is read, so no free look is found.
 */
export async function* calculatorsIn(picture: Picture, steering?: Steering): AsyncGenerator<Parts> {
  let tiles: Tile[] = [];
  const uncertain: { placement: Placement; parts: Parts }[] = [];
  const offered: Parts[] = [];
  const isNew = (parts: Parts): boolean => !offered.some((other) => areSame(parts, other));
  function offer(placement: Placement, parts: Parts): Parts {
    offered.push(parts);
    if (parts.cells.every(({ isFound }, at) => isFound || at === LOOKS[parts.game].padCell)) return parts;
    const whole = withWholeKeypad(picture, placement);
    return whole === placement ? parts : partsAt(picture, whole);
  }
  const shrunkBy = new Map<number, Picture>();
  for (const [pass, { size, sensitivities }] of PASSES.entries()) {
    if (steering && !steering.mayGoOn(pass)) break;
    const factor = Math.max(1, Math.round(Math.max(picture.width, picture.height) / size));
    // The first pass skips most pixels. The others average them, which takes out noise and dithering.
    const small = pass === 0 ? shrunk(picture, factor, 2) : (shrunkBy.get(factor) ?? shrunk(picture, factor, 6));
    if (pass > 0) shrunkBy.set(factor, small);
    const fresh = sensitivities.flatMap((sensitivity) =>
      findTiles(small, sensitivity, [factor, 0, 0, 0, factor, 0, 0, 0, 1]),
    );
    tiles = withoutDuplicates([...fresh, ...tiles]);

    let screensTried = 0;
    const guesses = guessesAmong(tiles);
    for (const guess of guesses) {
      const placement = placementOf(picture, guess, tiles, factor);
      if (!placement) continue;
      const parts = partsAt(picture, placement);
      // The more passes have found nothing better, the less is asked.
      if (ratingOf(parts) < CERTAIN - pass) uncertain.push({ placement, parts });
      else if (isNew(parts))
        yield { ...offer(placement, parts), isOneOfSeveral: hasAnother(picture, parts, guesses, tiles, factor) };
      if (++screensTried === MOST_SCREENS) break;
    }
    if (pass < BY_PRINT.firstPass || !steering?.mayBeFreeLook()) continue;
    for (const grid of gridsAmong(tiles).slice(0, BY_PRINT.mostGrids)) {
      const parts = await partsByPrint(picture, grid, tiles, steering.recognise);
      if (!parts || !isNew(parts)) continue;
      offered.push(parts);
      yield parts;
    }
  }
  for (const { placement, parts } of uncertain.sort((one, other) => ratingOf(other.parts) - ratingOf(one.parts))) {
    if (ratingOf(parts) >= PLAUSIBLE && isNew(parts)) yield offer(placement, parts);
  }
}

/** A keypad with fewer keys than this is not worth a look, once a calculator has been found. */
const FEWEST_KEYS_OF_ANOTHER = 3;

function hasAnother(
  picture: Picture,
  { outline }: Parts,
  guesses: readonly ScreenGuess[],
  tiles: readonly Tile[],
  factor: number,
): boolean {
  const toShares = inverseOf(onto(outline));
  function liesApart({ quad }: Tile): boolean {
    const { x, y } = project(toShares, centreOf(quad));
    return x < 0 || x > 1 || y < 0 || y > 1;
  }
  return guesses
    .filter(
      ({ tile, lattice }) =>
        liesApart(tile) && lattice.cells.filter(({ tile }) => tile && liesApart(tile)).length >= FEWEST_KEYS_OF_ANOTHER,
    )
    .slice(0, MOST_SCREENS)
    .some((guess) => {
      const placement = placementOf(picture, guess, tiles, factor);
      return placement !== undefined && ratingOf(partsAt(picture, placement)) >= CERTAIN;
    });
}

function ratingOf({ cells, goals, moves }: Parts): number {
  const counters = Number(goals[0].isFound) + Number(goals[0].isFound && moves.isFound);
  const keys = cells.filter(({ isFound }) => isFound).length;
  // A whole keypad speaks for itself, as on the screens that have no counters.
  return keys + 3 * counters + (keys >= WHOLE_KEYPAD ? 2 : 0);
}

function areSame(one: Parts, other: Parts): boolean {
  const slack = 0.025 * sidesOf(one.outline).across;
  return one.outline.every((corner, index) => distance(corner, other.outline[index]) < slack);
}
