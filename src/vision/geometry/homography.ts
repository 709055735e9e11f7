import { type Box, cornersOf, mapQuad, type Point, type Quad } from "./shapes.ts";

/** How a flat thing looks through a camera: a 3 × 3 matrix, row by row. */
export type Homography = readonly number[];

export function project(h: Homography, { x, y }: Point): Point {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

export function projectQuad(h: Homography, quad: Quad): Quad {
  return mapQuad(quad, (corner) => project(h, corner));
}

export function inverseOf([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // biome-ignore format: a matrix
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/** First `inner`, then `outer`. */
export function composed(outer: Homography, inner: Homography): Homography {
  return outer.map((_, at) => {
    const [row, column] = [at - (at % 3), at % 3];
    return outer[row] * inner[column] + outer[row + 1] * inner[3 + column] + outer[row + 2] * inner[6 + column];
  });
}

/** Takes the unit square onto a quad, by Heckbert's closed form. */
export function onto([a, b, c, d]: Quad): Homography {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - skewY * (d.x - c.x)) / determinant;
  const h = (skewY * (b.x - c.x) - skewX * (b.y - c.y)) / determinant;
  // biome-ignore format: a matrix
  return [
    b.x - a.x + g * b.x, d.x - a.x + h * d.x, a.x,
    b.y - a.y + g * b.y, d.y - a.y + h * d.y, a.y,
    g, h, 1,
  ];
}

/** The corners of a box that is given in shares of an outline, clockwise from its top left. */
export function placeWithin(outline: Quad, area: Box): Quad {
  return projectQuad(onto(outline), cornersOf(area));
}
