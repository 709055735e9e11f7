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
import type { Landmark, Look } from "../looks/look.ts";
import type { Picture } from "../pixels/picture.ts";
import { median } from "../pixels/plane.ts";
import { View } from "../straighten/view.ts";

export interface Match {
  look: Look;
  outline: Quad;
  inverted: boolean;
  score: number;
}

/** Only so many of the largest tiles are tried. Beyond a glance, every tile is tried as the screen. */
const SEED_TILES = { atAGlance: 4, forKeys: 40 };

/**
 * Each tile in turn is taken for a landmark, in each of four turns; that predicts where the other landmarks lie, and
 * every one found there sharpens the prediction. The guess that finds most wins.
 */
export function bestMatch(picture: Picture, look: Look, tiles: readonly Quad[], isGlance: boolean): Match | undefined {
  let best: Match | undefined;
  const [screen, ...others] = look.landmarks;
  const seeds = [
    ...screen.shapes.map((shape) => ({ landmark: screen, shape })),
    ...others
      .filter(({ trusted, weight }) => !isGlance && !trusted && weight >= 1)
      .map((landmark) => ({ landmark, shape: landmark.shapes[0] })),
  ];
  for (const { landmark, shape } of seeds) {
    for (const tile of tiles.slice(
      0,
      isGlance ? SEED_TILES.atAGlance : landmark === screen ? undefined : SEED_TILES.forKeys,
    )) {
      for (let turns = 0; turns < 4; turns++) {
        const match = grow(look, tiles, { landmark, shape, corners: turned(tile, turns) });
        if (!match || match.score < look.score.plausible || match.score <= (best?.score ?? 0)) continue;
        const shades = shadesAt(picture, look, match.outline);
        // The keypad alone would also fit upside down, with light and dark the wrong way round.
        if (shades === "right" || (shades && match.score >= look.score.certain))
          best = { ...match, inverted: shades === "inverted" };
      }
      if (best && best.score >= look.score.certain) return best;
    }
  }
  return best;
}

/** A look's dark parts have at most this share of the brightness of its light ones. */
const DARK_SHARE = 0.7;

/** Whether light and dark lie as the look has them. Medians decide, since the frame or a finger may hide a part. */
export function shadesAt(picture: Picture, look: Look, outline: Quad): "right" | "inverted" | undefined {
  const view = new View(picture, outline);
  const [dark, light] = [look.shades.dark, look.shades.light].map((areas) =>
    median(areas.map((area) => view.brightnessOf(area)).filter(Number.isFinite)),
  );
  if (dark < DARK_SHARE * light) return "right";
  return light < DARK_SHARE * dark ? "inverted" : undefined;
}

/** A tile taken for a landmark. */
interface Pair {
  landmark: Landmark;
  shape: Box;
  corners: Quad;
}

/** How far corners may miss, as a share of the landmark's size: leniently while growing, strictly at the end. */
const TOLERANCES = [0.3, 0.3, 0.25, 0.2, 0.14];
/** With no more than these, a doubtful corner is better than none. */
const FEW_PAIRS = 4;
const STIFFNESS = { growing: 0.002, final: 0.0002 };
/** A calculator's height over its width. Real screens give 1.6 to 2.1; a tilt adds to either side. */
const PROPORTIONS = { least: 1.15, most: 2.8 };

function grow(look: Look, tiles: readonly Quad[], seed: Pair): Omit<Match, "inverted"> | undefined {
  const { across, down } = sidesOf(seed.corners);
  if (!isCalculatorShaped(across / widthOf(seed.shape), down / heightOf(seed.shape))) return undefined;
  const centres = tiles.map(centreOf);
  let pairs = [seed];
  for (const tolerance of TOLERANCES) {
    const toLook = inverted(fitPairs(pairs, STIFFNESS.growing));
    const middles = centres.map((centre) => project(toLook, centre));
    pairs = look.landmarks.flatMap((landmark) => pairFor(landmark, { tiles, middles, toLook }, tolerance) ?? []);
    if (pairs.length < 2 || pairs.every(({ landmark }) => landmark.trusted === "centre")) return undefined;
  }
  const outline = projectQuad(fitPairs(pairs, STIFFNESS.final), cornersOf(UNIT_BOX));
  const sides = sidesOf(outline);
  if (!isConvex(outline) || !isCalculatorShaped(sides.across, sides.down)) return undefined;
  return { look, outline, score: pairs.reduce((score, { landmark }) => score + landmark.weight, 0) };
}

function isCalculatorShaped(across: number, down: number): boolean {
  return down > PROPORTIONS.least * across && down < PROPORTIONS.most * across;
}

function fitPairs(pairs: readonly Pair[], stiffness: number): Homography {
  function pointsOf({ landmark: { trusted } }: Pair, quad: Quad): readonly Point[] {
    if (trusted === "centre") return [centreOf(quad)];
    return trusted === "bottom" && pairs.length > FEW_PAIRS ? quad.slice(2) : quad;
  }
  return fitHomography(
    pairs.flatMap((pair) => pointsOf(pair, cornersOf(pair.shape))),
    pairs.flatMap((pair) => pointsOf(pair, pair.corners)),
    stiffness,
  );
}

interface Seen {
  tiles: readonly Quad[];
  /** Where the tiles' centres lie in the look. */
  middles: readonly Point[];
  toLook: Homography;
}

function pairFor(landmark: Landmark, { tiles, middles, toLook }: Seen, tolerance: number): Pair | undefined {
  let best: Pair | undefined;
  let least = landmark.trusted === "centre" ? 2 * tolerance : tolerance;
  for (const shape of landmark.shapes) {
    const { left, top } = shape;
    const [width, height] = [widthOf(shape), heightOf(shape)];
    for (let index = 0; index < tiles.length; index++) {
      const across = (middles[index].x - left) / width - 0.5;
      const down = (middles[index].y - top) / height - 0.5;
      if (across * across + down * down > least * least) continue;
      const onShape = mapQuad(projectQuad(toLook, tiles[index]), ({ x, y }) => ({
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
