/** Each tile, in each of four turns, is taken for the screen. It is a guess worth trying if a lattice lies below it. */
import { composed, type Homography, onto } from "../geometry/homography.ts";
import { type Box, box, distance, isConvex, type Point, type Quad, sidesOf, turned } from "../geometry/shapes.ts";
import { type Lattice, latticeBelow } from "./lattice.ts";
import type { Tile } from "./tiles.ts";

/** A screen's width over its height. Its tile may be only its lower part, and the picture may be stretched. */
const SCREEN_ASPECT = { least: 0.7, most: 4.6 };
/** In pixels across. Nothing can be read on a smaller one. */
const SMALLEST_SCREEN = 70;

/** A tile that is taken for the screen. In its plane the screen is 1 wide, and its bottom left corner is (0, 0). */
export interface ScreenGuess {
  tile: Tile;
  toPicture: Homography;
  screen: Box;
  lattice: Lattice;
}

/** The most promising first. */
export function guessesAmong(tiles: readonly Tile[]): ScreenGuess[] {
  const guesses: ScreenGuess[] = [];
  for (const tile of tiles) {
    for (let turns = 0; turns < 4; turns++) {
      const corners = turned(tile.quad, turns);
      const { across, down } = sidesOf(corners);
      if (across < SMALLEST_SCREEN || across < SCREEN_ASPECT.least * down || across > SCREEN_ASPECT.most * down)
        continue;
      const own = guessAt(tile, corners, tiles);
      const levelled = own && own.lattice.found >= 7 ? undefined : guessAt(tile, withLevelTop(corners), tiles);
      const best = (levelled?.lattice.found ?? 0) > (own?.lattice.found ?? 0) ? levelled : own;
      if (best) guesses.push(best);
    }
  }
  // Chance makes lattices of specks, but seldom of large tiles.
  const promiseOf = ({ lattice, tile }: ScreenGuess): number => lattice.found + Math.log2(tile.area);
  return guesses.sort((one, other) => promiseOf(other) - promiseOf(one));
}

function guessAt(tile: Tile, corners: Quad, tiles: readonly Tile[]): ScreenGuess | undefined {
  if (!isConvex(corners)) return undefined;
  const { across, down } = sidesOf(corners);
  const toPicture = composed(onto(corners), [1, 0, 0, 0, across / down, 1, 0, 0, 1]);
  const lattice = latticeBelow(toPicture, tile, tiles);
  return lattice && { tile, toPicture, screen: box(0, -down / across, 1, 0), lattice };
}

/** A counter can cut a corner off the screen's tile. Here both upright sides get the length of the longer. */
function withLevelTop([topLeft, topRight, bottomRight, bottomLeft]: Quad): Quad {
  const length = Math.max(distance(topLeft, bottomLeft), distance(topRight, bottomRight));
  function above(bottom: Point, top: Point): Point {
    const growth = length / distance(bottom, top);
    return { x: bottom.x + growth * (top.x - bottom.x), y: bottom.y + growth * (top.y - bottom.y) };
  }
  return [above(bottomLeft, topLeft), above(bottomRight, topRight), bottomRight, bottomLeft];
}
