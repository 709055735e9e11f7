/** Measures of a cell of the keypad. One with no key is empty or holds furniture, unless something hides a key there. */

import { FIELD_KINDS } from "../cut/cut.ts";
import { type Box, box, inset, onBothSides, partOf, UNIT_BOX, widthOf } from "../geometry/shapes.ts";
import type { Parts } from "../locate/parts.ts";
import { LOOKS } from "../looks.ts";
import { paintsOf } from "../paint.ts";
import { type Colour, lumaOf } from "../pixels/picture.ts";
import { median } from "../pixels/plane.ts";
import type { View } from "../pixels/view.ts";
import { chanceOf, isLikely } from "../recogniser.ts";
import type { ScannedCell, ScannedKeypad } from "../scan.ts";
import type { Measures } from "./measures.ts";
import { measuresOfSurface, measuresOfWholeSurface } from "./surface.ts";

const GRID = 6;
const FINE_GRID = 26;
const FOREIGN_PAINT = 0.9;
/** How far a key can reach beyond its tile, in widths of a cell. */
const OVERLAP = 0.03;
/** Between its strongest and weakest channel. On a dark cell, the least cast would otherwise pass for a paint. */
const WEAKEST_PAINT = 42;
/** A gap that differs from the body by this much shows the side of another key. */
const NOT_THE_BODY = 0.6;
/** Where a cell's four corners meet the gaps, in shares of its face. The body shows there even if keys touch. */
const CORNERS = [...onBothSides(box(-0.05, -0.06, -0.01, -0.02)), box(0.3, -0.07, 0.7, -0.04)];
/** Where keys stand apart, it also shows beside the cell. */
const SIDES = onBothSides(box(-0.045, 0.3, -0.035, 0.7));
/** Just inside the two ends and the top of a key, whether it is square or round. */
const KEY_RIM = [...onBothSides(box(0.01, 0.35, 0.025, 0.45)), box(0.4, 0.03, 0.6, 0.06)];
/** Where a sliver of a hidden key may show. Its side lies below its face. */
const WITH_MARGIN = inset(UNIT_BOX, -0.04, -0.05);
const WITH_KEY_SIDE = { ...WITH_MARGIN, top: -0.02, bottom: 1.16 };

function differenceOf(one: Colour, other: Colour): number {
  const light = lumaOf(one) + 30;
  const otherLight = lumaOf(other) + 30;
  let tint = 0;
  for (let at = 0; at < 3; at++)
    tint = Math.max(tint, Math.abs((one[at] + 30) / light - (other[at] + 30) / otherLight));
  return Math.abs(Math.log(light / otherLight)) + 2 * tint;
}

function coloursAt(view: View, area: Box, places: readonly Box[]): Colour[] {
  return places.map((place) => view.colourOf(partOf(area, place))).filter((colour) => colour !== undefined);
}

/**
 * Takes glare and shade out of a cell's colours, by shifting them so that the body around the cell has its usual colour.
 * If the cell's outline was not seen, what lies around it may be a cover, and the whole body stands in.
 */
function relighting({ view, cells, body, game }: Parts, cell: number): (colour: Colour) => Colour {
  const seen = cells[cell].isFound ? coloursAt(view, cells[cell].box, [...CORNERS, ...SIDES]) : [];
  const gaps = seen.filter((gap) => differenceOf(gap, body) < NOT_THE_BODY);
  const around = gaps.length > 0 ? gaps : [body];
  const [red, green, blue] = [0, 1, 2].map((at) => LOOKS[game].body[at] - median(around.map((gap) => gap[at])));
  return (colour) => [Math.max(0, colour[0] + red), Math.max(0, colour[1] + green), Math.max(0, colour[2] + blue)];
}

/** Whether the cell's tile is whole and in its place, whatever it holds. */
export function measuresOfTile(
  { colour }: ScannedCell,
  { view, cells, columns, body, blur, game }: Parts,
  cell: number,
): Measures {
  const { box: face, isFound, misfit } = cells[cell];
  const beside = cells[cell % columns === 0 ? cell + 1 : cell - 1].box;
  const standsApart = game === 1 && Math.max(beside.left - face.right, face.left - beside.right) > 0.05 * widthOf(face);
  const gaps = coloursAt(view, face, [...CORNERS, ...(standsApart ? SIDES : [])]);
  const rim = coloursAt(view, inset(face, blur / 4), KEY_RIM);
  return {
    standsApart: Number(standsApart),
    notFound: Number(!isFound),
    misfit,
    gapCovered: Math.max(0, ...gaps.map((gap) => differenceOf(gap, body))),
    otherGround: rim.length > 0 ? median(rim.map((here) => differenceOf(here, colour))) : 0,
  };
}

/** In Calculator 2 a key reaches over the cell beside it, and its paint is no sign of a hidden key there. */
function clearOfNeighbours(area: Box, { cells, columns }: Parts, cell: number): Box {
  const slack = OVERLAP * widthOf(area);
  const column = cell % columns;
  return {
    ...area,
    left: column > 0 ? Math.max(area.left, cells[cell - 1].box.right + slack) : area.left,
    right: column < columns - 1 ? Math.min(area.right, cells[cell + 1].box.left - slack) : area.right,
  };
}

/** The share of a plain cell and its margin that has neither its colour nor the body's, such as a sliver of a hidden key. */
function foreignPaintIn(parts: Parts, cell: number, own: Colour): number {
  const { view, cells, body } = parts;
  const { data } = view.sample(
    clearOfNeighbours(partOf(cells[cell].box, WITH_MARGIN), parts, cell),
    FINE_GRID,
    FINE_GRID,
    1,
    true,
  );
  const between = differenceOf(own, body);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const here: Colour = [data[at], data[at + 1], data[at + 2]];
    if (differenceOf(here, own) + differenceOf(here, body) > between + FOREIGN_PAINT) count++;
  }
  return count / (FINE_GRID * FINE_GRID);
}

/** `empties` are the other cells that seem empty. */
export function measuresOfCell(
  { parts, cells: cuts }: ScannedKeypad,
  cell: number,
  empties: readonly number[],
): Measures & { notFurniture: number } {
  const { view, cells, columns, game } = parts;
  const cut = cuts[cell];
  const { colour, paints, box: face } = cut;
  const common = { ...measuresOfTile(cut, parts, cell), isNoKey: 1, outside: cut.patch.outside, blur: 20 * parts.blur };
  if (parts.freeLook) {
    // A free look's paints say nothing. Its furniture is known by a word, and an empty cell by its likeness to others.
    const isWord = chanceOf(cut.texts, (text) => /^[A-Z@?]+$/.test(text));
    const unlike = [parts.body, ...empties.map((other) => cuts[other].colour)].map((one) => differenceOf(colour, one));
    return {
      ...measuresOfWholeSurface(cut),
      ...common,
      foreignPaint: cut.line ? 0 : foreignPaintIn(parts, cell, colour),
      notFurniture: 1 - isWord,
      unlikeEmpty: cut.line ? 0 : Math.min(...unlike),
    };
  }
  const relit = relighting(parts, cell);
  const look = LOOKS[game];
  const furniture = paints.red + paints.yellow + paints.green + paints.teal + (look.arePaintsKnown ? paints.blue : 0);
  const isFurniture = isLikely(furniture);

  // In the first game an empty cell lies lower than a key, so its row tells where a key would be.
  const row = game === 1 ? cells.slice(cell - (cell % columns)).slice(0, columns) : [cells[cell]];
  const bottom = Math.min(...row.map(({ box }) => box.bottom));
  const { data } = view.sample(
    clearOfNeighbours(partOf({ ...face, bottom }, WITH_KEY_SIDE), parts, cell),
    GRID,
    GRID,
    1,
  );
  let keyPaint = 0;
  for (let at = 0; at < data.length; at += 4) {
    const sample = relit([data[at], data[at + 1], data[at + 2]]);
    const here = paintsOf(sample, look);
    const isStrong = Math.max(...sample) - Math.min(...sample) > WEAKEST_PAINT;
    if (isStrong) keyPaint += here.purple + here["deep-purple"] + (isFurniture ? 0 : here.orange + here.blue);
    if (!isFurniture) keyPaint += Math.max(0, here.grey - 0.5);
  }
  const isPlain = !isFurniture || cut.ink.contrast < FIELD_KINDS.key.faintest;
  const plainColours = isPlain ? empties.map((other) => relighting(parts, other)(cuts[other].colour)) : [];
  return {
    ...(isPlain && measuresOfSurface(cut)),
    ...common,
    keyPaint: keyPaint / (GRID * GRID),
    foreignPaint: isPlain ? foreignPaintIn(parts, cell, colour) : 0,
    notFurniture: isPlain ? 1 : 1 - furniture,
    unlikeEmpty: isPlain
      ? Math.min(...[look.body, ...plainColours].map((plain) => differenceOf(relit(colour), plain)))
      : 0,
  };
}
