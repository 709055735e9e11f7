/** The parts of a free look, which has not the game's screen: its keypad, and what is printed above that. */
import { cutOut } from "../cut/cut.ts";
import { inverseOf, projectQuad } from "../geometry/homography.ts";
import { areaOf, around, type Box, box, cornersOf, inSharesOf, inset, UNIT_BOX } from "../geometry/shapes.ts";
import type { Picture } from "../pixels/picture.ts";
import { View } from "../pixels/view.ts";
import type { Recogniser } from "../recogniser.ts";
import { bodyColourOf } from "./colours.ts";
import { type Grid, keyOf } from "./grid.ts";
import { type Lattice, WHOLE_KEYPAD } from "./lattice.ts";
import { endsBeyond, grown, withAllKeys } from "./outlines.ts";
import type { Part, Parts } from "./parts.ts";
import { fieldOfDigits, fieldOfPhrase } from "./phrase-fields.ts";
import { isAtEdge, phrasesIn } from "./phrases.ts";
import { readPhrase, rolesOf } from "./roles.ts";
import type { Side } from "./screen.ts";
import type { Tile } from "./tiles.ts";

/** Where the display and the counters are sought, in widths of the keypad. */
const ABOVE_KEYS = box(-0.3, -1.15, 1.3, -0.004);
/** A level shows its display and two counters. Of many phrases, those nearest to the keys are read. */
const PHRASES = { fewest: 3, most: 14 };
/** What the outline takes in around the parts, in widths of the keypad. */
const MARGIN = 0.04;
/** In heights of a phrase: how near the picture's edge is if it cuts through a sign, or may hide a next one. */
const FROM_EDGE = { cutThrough: 0.05, nextSign: 0.35 };
const SIDES = ["left", "right"] as const;

export async function partsByPrint(
  picture: Picture,
  grid: Grid,
  tiles: readonly Tile[],
  recognise: Recogniser,
): Promise<Parts | undefined> {
  const { toPicture, lattice } = withAllKeys(picture, grid);
  const plane = new View(picture, projectQuad(toPicture, cornersOf(UNIT_BOX)));
  const phrases = phrasesIn(plane, ABOVE_KEYS)
    .sort((one, other) => other.bottom - one.bottom)
    .slice(0, PHRASES.most);
  if (phrases.length < PHRASES.fewest) return undefined;
  const toPlane = inverseOf(toPicture);
  const surfaces = tiles.map((tile) => keyOf(tile, toPlane).box);
  const fieldOf = (phrase: Box): Box => fieldOfPhrase(phrase, surfaces, phrases);
  const read = await Promise.all(
    phrases.map((phrase) => readPhrase(phrase, cutOut(plane, "phrase", fieldOf(phrase)), recognise)),
  );
  const roles = rolesOf(read.filter((phrase) => phrase !== undefined));
  if (!roles) return undefined;

  const heading = around(roles.used);
  const { cells, columns } = withLostCells(lattice, roles.used, plane);
  const keypad = around(cells.map(({ box }) => box));
  const display = fieldOfDigits(
    roles.display,
    keypad,
    surfaces.map((surface) => goingOn(surface, plane)),
    roles.used,
  );
  const whole = inset(around([heading, display, keypad]), -MARGIN);
  const outline = projectQuad(toPicture, cornersOf(whole));
  const share = (area: Box): Box => inSharesOf(whole, area);
  const counterAt = (phrase?: Box): Part => ({
    box: share(phrase ? fieldOf(phrase) : heading),
    isFound: phrase !== undefined,
    mayGoOn: phrase && SIDES.some((side) => isAtEdge(plane, phrase, side, FROM_EDGE.nextSign)),
  });
  return {
    game: 1,
    freeLook: {
      areRolesGuessed: roles.areGuessed,
      isDisplayDark: roles.isDisplayDark,
    },
    outline,
    view: new View(picture, outline),
    screen: share(display),
    display: share(display),
    level: counterAt(roles.level),
    moves: counterAt(roles.moves),
    goals: [counterAt(roles.goal)],
    goalsArea: counterAt(roles.goal).box,
    columns,
    cells: cells.map(({ box, tile, isOutlined, misfit }) => ({
      box: share(box),
      isFound: Boolean(tile ?? isOutlined),
      misfit,
      fill: tile && tile.area / areaOf(tile.quad),
    })),
    body: bodyColourOf(plane, lattice),
    isFiltered: false,
    blur: 0,
  };
}

/** A panel that reaches the right edge of the picture does not end there. */
function goingOn(panel: Box, plane: View): Box {
  const isCutOff = !plane.colourOf({ ...panel, left: panel.right, right: panel.right + MARGIN });
  return isCutOff ? { ...panel, right: Number.POSITIVE_INFINITY } : panel;
}

/**
 * Something plain may hide whole rows or columns, and the print above the keys shows how far they must reach. A picture
 * that ends right at the keys may have cut some off too, unless the drawing fills it from side to side.
 */
function withLostCells(found: Lattice, phrases: readonly Box[], plane: View): Lattice {
  const { across } = found.pitch;
  const heading = around(phrases);
  const lost = new Set<Side>();
  if (heading.left < -across / 2) lost.add("left");
  if (heading.right > 1 + across / 2) lost.add("right");
  const ends = [...SIDES, "bottom" as const].filter((side) => endsBeyond(plane, found, side));
  if (!SIDES.every((side) => ends.includes(side))) for (const side of ends) lost.add(side);
  for (const side of SIDES)
    if (phrases.some((phrase) => isAtEdge(plane, phrase, side, FROM_EDGE.cutThrough))) lost.add(side);
  let lattice = [...lost].reduce(grown, found);
  while (lattice.cells.length < WHOLE_KEYPAD) lattice = grown(lattice, "bottom");
  return lattice;
}
