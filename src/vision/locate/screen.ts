/** The screen is a light panel in a dark frame. This finds its edges exactly, in the whole picture and not a shrunken one. */

import { type Box, box, heightOf, inset, type Point, widthOf } from "../geometry/shapes.ts";
import { lumaOf } from "../pixels/picture.ts";
import { TO_MIDDLE } from "../pixels/places.ts";
import { lumaPlane, median } from "../pixels/plane.ts";
import type { View } from "../pixels/view.ts";

export type Side = keyof Box;

export interface Edges {
  /** Where each side was seen, at several places along it. */
  points: Record<Side, Point[]>;
  /** How wide a sharp edge has become. */
  blur: number;
}

/** In widths of the screen: how far to look on either side of where an edge should be, and how much of it at a time. */
export const REACH = 0.06;
const ALONG = 0.02;
const SAMPLES = 36;
/** In shares of a side: where its edge is sought, and where the shade of its frame. */
const PLACES = { edge: [0.14, 0.28, 0.42, 0.58, 0.72, 0.86], shade: [0.25, 0.75] };
/** A frame has at most this share of the screen's brightness. */
const DARK_SHARE = 0.72;
const BLACK_LEVEL = 20;
/** As a share of the brightness before it. */
const FAINTEST_FALL = 0.1;

/** Whether a tile is light in a dark frame, or dark in a light one as in an inverted picture, or neither. */
export function shadesOf(view: View, screen: Box): "right" | "inverted" | undefined {
  const colour = view.colourOf(inset(screen, 0.05, 0.1 * heightOf(screen)));
  if (!colour) return undefined;
  const inside = lumaOf(colour);
  const lines = (["left", "right", "bottom"] as const).flatMap((side) =>
    PLACES.shade.map((place) => lineAcross(view, screen, side, place)).filter((line) => line !== undefined),
  );
  function isFramed(end: number, shade: (brightness: number) => number): boolean {
    const darkestOf = (line: Float32Array): number => Math.min(...line.subarray(SAMPLES / 2 - 3, end).map(shade));
    // The frame itself is a tile too, but is dark inside its own edge.
    const nearEdge = median(lines.map((line) => shade(line[SAMPLES / 4])));
    return median(lines.map(darkestOf)) < DARK_SHARE * Math.min(nearEdge, shade(inside));
  }
  // What is nearest counts first, since the body beyond a thin frame has the other shade.
  for (const end of [0.75 * SAMPLES, SAMPLES]) {
    if (isFramed(end, (brightness) => brightness)) return "right";
    if (isFramed(end, (brightness) => 255 - brightness)) return "inverted";
  }
  return undefined;
}

/** How much of the screen can be missing from its tile, when blur has closed the way around the counters. */
const MOST_MISSING = 0.34;
/** A path is sampled in steps of this length. It has met the frame when the light falls to this share within a few. */
const PATH = { step: 0.008, count: 48, darkShare: 0.78, memory: 6 };
/** No path runs through so much of a corner, which may be round. */
const CORNER = { across: 0.01, down: 0.03 };

/** How far a frame can reach into the screen's tile, and the share of a side that it runs along. */
const FRAME = { deepest: 0.16, deepestAtTop: 0.26, along: 0.92 };

/** A tile that is only a part of the screen grows up to the frame, and one that holds some of the frame shrinks. */
export function wholeScreen(view: View, tile: Box): Box {
  const bare = lumaOf(view.colourOf(inset(tile, 0.08)) ?? [0, 0, 0]);
  function moved(side: Side): number {
    const frame = frameInside(view, tile, side, bare);
    const outward = frame > 0 ? -frame : side === "bottom" ? 0 : lightBeyond(view, tile, side, bare);
    return tile[side] + outwardOf(side) * outward;
  }
  return box(moved("left"), moved("top"), moved("right"), moved("bottom"));
}

/** The brightness along parallel paths that cross one side. They run from `from` to `to`, measured outward from it. */
function pathsAcross(view: View, screen: Box, side: Side, from: number, to: number): number[][] {
  const steps = Math.round(Math.abs(to - from) / PATH.step);
  const [start, end] = [from, to].map((out) => screen[side] + outwardOf(side) * out);
  const { left, top, right, bottom } = inset(screen, CORNER.across, CORNER.down);
  const { values } = lumaPlane(
    isUpright(side)
      ? view.sample(box(start, top, end, bottom), steps, PATH.count, 1, true)
      : view.sample(box(left, start, right, end), PATH.count, steps, 1, true),
  );
  const [along, across] = isUpright(side) ? [1, steps] : [PATH.count, 1];
  return Array.from({ length: PATH.count }, (_, path) => {
    const lights: number[] = [];
    for (let step = 0; step < steps; step++) lights.push(values[path * across + step * along]);
    return lights;
  });
}

/** How far inside one side a dark line or band ends that runs along nearly all of it. */
function frameInside(view: View, tile: Box, side: Side, bare: number): number {
  const paths = pathsAcross(view, tile, side, -2 * PATH.step, side === "top" ? -FRAME.deepestAtTop : -FRAME.deepest);
  const isFrame = (step: number): boolean =>
    paths.filter((lights) => lights[step] < DARK_SHARE * bare).length > FRAME.along * PATH.count;
  const steps = [...paths[0].keys()];
  // The bar of goals is dark too, but begins farther down than a frame would.
  const first = steps.find(isFrame);
  const last = first !== undefined && steps.find((step) => step > first && !isFrame(step));
  return last && (side !== "top" || first === 0) ? (last + 2) * PATH.step : 0;
}

/** How far the screen goes on past one side: as far as straight paths outward stay light, between the counters too. */
function lightBeyond(view: View, screen: Box, side: Side, bare: number): number {
  const inside = 3 * PATH.step;
  const lengths = pathsAcross(view, screen, side, -inside, MOST_MISSING).map((lights) => {
    if (lights[0] < PATH.darkShare * bare) return 0;
    // A path that never meets the frame runs along something that covers it, and counts for nothing.
    return lights.findIndex((light, step) => light < PATH.darkShare * lights[Math.max(0, step - PATH.memory)]);
  });
  const beyond = lengths.sort((one, other) => other - one)[1] * PATH.step - inside;
  return beyond > REACH / 2 ? beyond : 0;
}

export function edgesOf(view: View, screen: Box): Edges {
  const widths: Record<Side, number[]> = { left: [], top: [], right: [], bottom: [] };
  function pointsOn(side: Side): Point[] {
    return PLACES.edge.flatMap((place) => {
      const line = lineAcross(view, screen, side, place);
      const fall = line && firstFall(line);
      if (!fall) return [];
      widths[side].push((fall.width / SAMPLES) * 2 * REACH);
      const at = screen[side] + outwardOf(side) * offMiddle(fall.at) * 2 * REACH;
      return isUpright(side)
        ? { x: at, y: screen.top + place * heightOf(screen) }
        : { x: screen.left + place * widthOf(screen), y: at };
    });
  }
  const points = { left: pointsOn("left"), top: pointsOn("top"), right: pointsOn("right"), bottom: pointsOn("bottom") };
  // A shaken camera blurs in one direction only. The top edge often has a shadow.
  const blurs = [median([...widths.left, ...widths.right]), median(widths.bottom)].filter(Number.isFinite);
  return { points, blur: Math.max(0, ...blurs) };
}

/** Of a sample, as a share of its line. */
const offMiddle = (at: number): number => at / SAMPLES - 0.5;
const isUpright = (side: Side): boolean => side === "left" || side === "right";
const outwardOf = (side: Side): number => (side === "left" || side === "top" ? -1 : 1);

/** The brightness from inside the screen outward, if all of that is in the picture. */
function lineAcross(view: View, screen: Box, side: Side, place: number): Float32Array | undefined {
  const [from, to] = [screen[side] - REACH, screen[side] + REACH];
  const [x, y] = [screen.left + place * widthOf(screen), screen.top + place * heightOf(screen)];
  const patch = isUpright(side)
    ? view.sample(box(from, y - ALONG / 2, to, y + ALONG / 2), SAMPLES, 1, 2)
    : view.sample(box(x - ALONG / 2, from, x + ALONG / 2, to), 1, SAMPLES, 2);
  if (patch.outside > 0.55) return undefined;
  const { values } = lumaPlane(patch);
  return outwardOf(side) < 0 ? values.reverse() : values;
}

/**
 * Edge detection along one line, to a fraction of a sample: the clear step into the dark that lies nearest to the
 * middle, and how many samples it takes from light to dark.
 */
function firstFall(line: Float32Array): { at: number; width: number } | undefined {
  const [falls, likelihoods] = [new Float32Array(line.length), new Float32Array(line.length)];
  for (let at = 3; at < line.length - 2; at++) {
    const before = line[at - 1] + line[at - 2] + line[at - 3];
    falls[at] = (before - (line[at] + line[at + 1] + line[at + 2])) / (before + 3 * BLACK_LEVEL);
    likelihoods[at] = falls[at] / (1 + (5 * offMiddle(at)) ** 2);
  }
  let at = likelihoods.indexOf(Math.max(...likelihoods));
  while (falls[at - 1] > falls[at]) at--;
  while (falls[at + 1] > falls[at]) at++;
  if (!(falls[at] > FAINTEST_FALL)) return undefined;

  const high = Math.max(...line.subarray(Math.max(0, at - 10), at));
  const low = Math.min(...line.subarray(at, at + 10));
  const steepest = Math.max(line[at - 2] - line[at - 1], line[at - 1] - line[at], line[at] - line[at + 1]);
  const middle = (high + low) / 2;
  let below = Math.max(1, at - 3);
  while (line[below] > middle) below++;
  const share = Math.min(1, Math.max(0, (line[below - 1] - middle) / (line[below - 1] - line[below]) || 0));
  return { at: below - TO_MIDDLE + share, width: (high - low) / steepest };
}
