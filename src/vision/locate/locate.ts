import { LAYOUT as GAME_1 } from "../game1/layout.ts";
import { LAYOUT as GAME_2 } from "../game2/layout.ts";
import { fitHomography, type Homography, inverted, project, projectQuad } from "../geometry/homography.ts";
import {
  type Box,
  centreOf,
  cornersOf,
  distance,
  heightOf,
  isConvex,
  mapQuad,
  type Point,
  type Quad,
  sidesOf,
  turned,
  UNIT_BOX,
  widthOf,
} from "../geometry/shapes.ts";
import { type Picture, shrunk } from "../pixels/picture.ts";
import { View } from "../pixels/view.ts";
import type { Landmark, Layout } from "./layout.ts";
import { refine } from "./refine.ts";
import { findTiles } from "./tiles.ts";

export interface Location {
  game: 1 | 2;
  /** The calculator's corners in the picture, from its own top left. */
  outline: Quad;
}

/** From quick to thorough: the picture's longer side in pixels, and the sensitivity to edges. */
const PASSES = [
  [480, 0.06],
  [480, 0.12],
  [1000, 0.08],
  [480, 0.03],
  [1000, 0.16],
  [300, 0.1],
  [2000, 0.08],
] as const;

const LAYOUTS = [GAME_1, GAME_2];

/**
 * The places where the calculator may be: each as soon as it seems certain, and last the best of the uncertain ones.
 * Each tile in turn is taken for a landmark, in each of four turns; that predicts where the other landmarks lie, and
 * every one found there sharpens the prediction. The guess that finds most wins.
 */
export function* locationsIn(picture: Picture, passes: number = PASSES.length): Generator<Location> {
  const uncertain: Match[] = [];
  const shrunkBy = new Map<number, Picture>();
  for (const [size, sensitivity] of PASSES.slice(0, passes)) {
    const factor = Math.max(1, Math.round(Math.max(picture.width, picture.height) / size));
    const small = shrunkBy.get(factor) ?? shrunk(picture, factor);
    shrunkBy.set(factor, small);
    const tiles = findTiles(small, sensitivity).map((tile) =>
      mapQuad(tile, ({ x, y }) => ({ x: x * factor, y: y * factor })),
    );
    for (const layout of LAYOUTS) {
      const match = bestMatch(picture, layout, tiles);
      if (match && match.score >= layout.certain) yield locationOf(picture, match);
      else if (match) uncertain.push(match);
    }
  }
  uncertain.sort((one, other) => other.score / other.layout.certain - one.score / one.layout.certain);
  for (const match of uncertain.slice(0, 2)) yield locationOf(picture, match);
}

/** The ways in which a calculator could fill the corners that a player has set. */
export function* locationsAt(picture: Picture, corners: Quad): Generator<Location> {
  for (const layout of LAYOUTS) {
    for (let turns = 0; turns < 4; turns++) {
      const location = locationOf(picture, { layout, outline: turned(corners, turns) });
      if (layout.hasItsShades(new View(picture, location.outline))) yield location;
    }
  }
}

function locationOf(picture: Picture, { layout, outline }: Omit<Match, "score">): Location {
  return { game: layout.game, outline: refine(picture, outline, layout.edges) };
}

const SEED_TILES = 40;

function bestMatch(picture: Picture, layout: Layout, tiles: readonly Quad[]): Match | undefined {
  let best: Match | undefined;
  for (const landmark of layout.landmarks.filter(({ loose, weight }) => !loose && weight >= 1)) {
    for (const tile of landmark === layout.landmarks[0] ? tiles : tiles.slice(0, SEED_TILES)) {
      for (let turns = 0; turns < 4; turns++) {
        const match = grow(layout, tiles, { landmark, shape: landmark.shapes[0], corners: turned(tile, turns) });
        if (!match || match.score < layout.plausible || match.score <= (best?.score ?? 0)) continue;
        if (layout.hasItsShades(new View(picture, match.outline))) best = match;
      }
      if (best && best.score >= layout.certain) return best;
    }
  }
  return best;
}

/** A tile taken for a landmark. */
interface Pair {
  landmark: Landmark;
  shape: Box;
  corners: Quad;
}

interface Match {
  layout: Layout;
  outline: Quad;
  score: number;
}

/** How far corners may miss, as a share of the landmark's size: leniently while growing, strictly at the end. */
const TOLERANCES = [0.3, 0.3, 0.25, 0.2, 0.14];

function grow(layout: Layout, tiles: readonly Quad[], seed: Pair): Match | undefined {
  const { across, down } = sidesOf(seed.corners);
  if (!isCalculatorShaped(across / widthOf(seed.shape), down / heightOf(seed.shape))) return undefined;
  const centres = tiles.map(centreOf);
  let pairs = [seed];
  for (const tolerance of TOLERANCES) {
    const toLayout = inverted(fitPairs(pairs, 0.002));
    const middles = centres.map((centre) => project(toLayout, centre));
    pairs = layout.landmarks.flatMap((landmark) => pairFor(landmark, { tiles, middles, toLayout }, tolerance) ?? []);
    if (pairs.length < 2 || pairs.every(({ landmark }) => landmark.loose)) return undefined;
  }
  const outline = projectQuad(fitPairs(pairs, 0.0002), cornersOf(UNIT_BOX));
  const sides = sidesOf(outline);
  if (!isConvex(outline) || !isCalculatorShaped(sides.across, sides.down)) return undefined;
  return { layout, outline, score: pairs.reduce((score, { landmark }) => score + landmark.weight, 0) };
}

/** Real screens give 1.65 to 2.1; a tilt adds to either side. */
function isCalculatorShaped(across: number, down: number): boolean {
  return down > 1.15 * across && down < 2.8 * across;
}

function fitPairs(pairs: readonly Pair[], stiffness: number): Homography {
  const pointsOf = (pair: Pair, quad: Quad): readonly Point[] => (pair.landmark.loose ? [centreOf(quad)] : quad);
  return fitHomography(
    pairs.flatMap((pair) => pointsOf(pair, cornersOf(pair.shape))),
    pairs.flatMap((pair) => pointsOf(pair, pair.corners)),
    stiffness,
  );
}

interface Seen {
  tiles: readonly Quad[];
  /** Where the tiles' centres lie on the layout. */
  middles: readonly Point[];
  toLayout: Homography;
}

function pairFor(landmark: Landmark, { tiles, middles, toLayout }: Seen, tolerance: number): Pair | undefined {
  let best: Pair | undefined;
  let least = landmark.loose ? 2 * tolerance : tolerance;
  for (const shape of landmark.shapes) {
    const { left, top } = shape;
    const [width, height] = [widthOf(shape), heightOf(shape)];
    for (let index = 0; index < tiles.length; index++) {
      const across = (middles[index].x - left) / width - 0.5;
      const down = (middles[index].y - top) / height - 0.5;
      if (across * across + down * down > least * least) continue;
      const onShape = mapQuad(projectQuad(toLayout, tiles[index]), ({ x, y }) => ({
        x: (x - left) / width,
        y: (y - top) / height,
      }));
      for (let turns = 0; turns < 4; turns++) {
        const miss =
          turned(onShape, turns).reduce((sum, corner, at) => sum + distance(corner, UNIT_CORNERS[at]), 0) / 4;
        if (miss < least) [least, best] = [miss, { landmark, shape, corners: turned(tiles[index], turns) }];
      }
    }
  }
  return best;
}

const UNIT_CORNERS = cornersOf(UNIT_BOX);
