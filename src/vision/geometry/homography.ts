import { LeastSquares } from "./least-squares.ts";
import { cornersOf, distance, mapQuad, type Point, type Quad, UNIT_BOX } from "./shapes.ts";

/** How a flat thing looks through a camera: a 3 × 3 matrix, row by row. */
export type Homography = readonly number[];

export function project(h: Homography, { x, y }: Point): Point {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

export function projectQuad(h: Homography, quad: Quad): Quad {
  return mapQuad(quad, (corner) => project(h, corner));
}

export function inverted([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // biome-ignore format: a matrix
  return [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
}

/**
 * The homography that best takes `from`, of about unit size, to `to`. `stiffness` resists perspective, which a few
 * points close together would otherwise guess wildly.
 */
export function fitHomography(from: readonly Point[], to: readonly Point[], stiffness = 0): Homography {
  const [origin] = to;
  const scale = distance(to[0], to[1]) / distance(from[0], from[1]);
  const system = new LeastSquares(8);
  from.forEach(({ x, y }, index) => {
    const u = (to[index].x - origin.x) / scale;
    const v = (to[index].y - origin.y) / scale;
    system.add([x, y, 1, 0, 0, 0, -u * x, -u * y], u);
    system.add([0, 0, 0, x, y, 1, -v * x, -v * y], v);
  });
  system.restrain(6, stiffness);
  system.restrain(7, stiffness);
  const [a, b, c, d, e, f, g, h] = system.solve();
  // biome-ignore format: a matrix
  return [
    scale * a + origin.x * g, scale * b + origin.x * h, scale * c + origin.x,
    scale * d + origin.y * g, scale * e + origin.y * h, scale * f + origin.y,
    g, h, 1,
  ];
}

/** Takes the unit square onto a quad. */
export function onto(quad: Quad): Homography {
  return fitHomography(cornersOf(UNIT_BOX), quad);
}
