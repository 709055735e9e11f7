export interface Point {
  x: number;
  y: number;
}

/** Four corners, clockwise as seen on screen. Of something upright, the first is the top left. */
export type Quad = readonly [Point, Point, Point, Point];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function box(left: number, top: number, right: number, bottom: number): Box {
  return { left, top, right, bottom };
}

export const UNIT_BOX = box(0, 0, 1, 1);

export function widthOf({ left, right }: Box): number {
  return right - left;
}

export function heightOf({ top, bottom }: Box): number {
  return bottom - top;
}

export function around(boxes: readonly Box[]): Box {
  return boxes.reduce((all, next) =>
    box(
      Math.min(all.left, next.left),
      Math.min(all.top, next.top),
      Math.max(all.right, next.right),
      Math.max(all.bottom, next.bottom),
    ),
  );
}

export function boundsOf(points: readonly Point[]): Box {
  const bounds = box(points[0].x, points[0].y, points[0].x, points[0].y);
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.max(bounds.bottom, y);
  }
  return bounds;
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** A box that is given in shares of another. */
export function partOf(whole: Box, { left, top, right, bottom }: Box): Box {
  const [across, down] = [widthOf(whole), heightOf(whole)];
  return box(
    whole.left + left * across,
    whole.top + top * down,
    whole.left + right * across,
    whole.top + bottom * down,
  );
}

/** The other way round: a box in shares of another. */
export function inSharesOf(whole: Box, { left, top, right, bottom }: Box): Box {
  const [across, down] = [widthOf(whole), heightOf(whole)];
  return box(
    (left - whole.left) / across,
    (top - whole.top) / down,
    (right - whole.left) / across,
    (bottom - whole.top) / down,
  );
}

export function inset({ left, top, right, bottom }: Box, across: number, down = across): Box {
  return box(left + across, top + down, right - across, bottom - down);
}

/** A box that is given in shares of another, with its mirror image on the other side. */
export function onBothSides(area: Box): [Box, Box] {
  return [area, { ...area, left: 1 - area.right, right: 1 - area.left }];
}

export function cornersOf({ left, top, right, bottom }: Box): Quad {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function mapQuad([a, b, c, d]: Quad, map: (corner: Point) => Point): Quad {
  return [map(a), map(b), map(c), map(d)];
}

export function turned(quad: Quad, turns: number): Quad {
  return [quad[turns % 4], quad[(turns + 1) % 4], quad[(turns + 2) % 4], quad[(turns + 3) % 4]];
}

export function centreOf([a, b, c, d]: Quad): Point {
  return { x: (a.x + b.x + c.x + d.x) / 4, y: (a.y + b.y + c.y + d.y) / 4 };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The mean lengths of the sides that run across and down. */
export function sidesOf([a, b, c, d]: Quad): { across: number; down: number } {
  return { across: (distance(a, b) + distance(d, c)) / 2, down: (distance(a, d) + distance(b, c)) / 2 };
}

/** Positive when the way from `a` over `b` to `c` turns clockwise on screen. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function isConvex(quad: Quad): boolean {
  return quad.every((corner, index) => turn(corner, quad[(index + 1) % 4], quad[(index + 2) % 4]) > 0);
}

export function areaOf(polygon: readonly Point[]): number {
  return polygon.slice(2).reduce((sum, corner, index) => sum + turn(polygon[0], polygon[index + 1], corner), 0) / 2;
}

/** Where a box of pixels lies, if all of them together show `area`. */
export function placeOf(area: Box, { width, height }: { width: number; height: number }, pixels: Box): Box {
  return partOf(area, box(pixels.left / width, pixels.top / height, pixels.right / width, pixels.bottom / height));
}
