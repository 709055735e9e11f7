/** A calculator that has been found, as its parts. */
import { projectQuad } from "../geometry/homography.ts";
import {
  around,
  type Box,
  box,
  cornersOf,
  heightOf,
  inSharesOf,
  inset,
  onBothSides,
  partOf,
  type Quad,
  UNIT_BOX,
  widthOf,
} from "../geometry/shapes.ts";
import { LOOKS } from "../looks.ts";
import { type Colour, lumaOf, type Picture } from "../pixels/picture.ts";
import { clamp } from "../pixels/plane.ts";
import { View } from "../pixels/view.ts";
import { bodyColourOf, glassColourOf, MOST_GAIN, whiteBalance } from "./colours.ts";
import { type Bar, barIn, countersIn, screenTopOf } from "./counters.ts";
import type { Placement } from "./placement.ts";

/** A drawing that has not the game's screen, and was found by its print. */
export interface FreeLook {
  /** Whether the captions leave a doubt about which number is the moves, or the goal. */
  areRolesGuessed: boolean;
  isDisplayDark: boolean;
}

/** Boxes are in shares of the outline. */
export interface Parts {
  game: 1 | 2;
  freeLook?: FreeLook;
  /** The calculator's corners in the picture, from its own top left. */
  outline: Quad;
  /** The calculator square on, in white light. */
  view: View;
  screen: Box;
  display: Box;
  level: Part;
  /** Where a counter was not found, this is where it should be. */
  moves: Part;
  goals: Part[];
  /** From the left edge of the goals to the right. */
  goalsArea: Box;
  /** In Calculator 2: the signs that one of the goals is hidden. */
  barFlaws?: Pick<Bar, "unevenness" | "chipBeyond">;
  /** In reading order. */
  cells: Part[];
  columns: number;
  /** The colour around the keys. */
  body: Colour;
  /** Whether a filter has taken a channel of colour away, so that paints mislead. */
  isFiltered: boolean;
  /** How wide a sharp edge has become, as a share of the outline's width. */
  blur: number;
  /** Whether the picture shows another calculator too. */
  isOneOfSeveral?: boolean;
}

export interface Part {
  box: Box;
  isFound: boolean;
  /** Of a cell: how far it is out of line with the others, in widths of a key. */
  misfit?: number;
  /** Of a free look's cell: the share of its four corners that its tile fills. */
  fill?: number;
  /** Of a free look's counter: whether its number may go on beyond the picture's edge. */
  mayGoOn?: boolean;
}

/** The keys' spacing, across over down. A picture that is beyond this has been stretched, which is undone. */
const KEY_ASPECT = { least: 0.95, most: 1.6 };
/** The first game's body is about as bright as its screen, and that of Calculator 2 far darker. */
const DARK_BODY = { usually: 0.62, underGlare: 0.9 };

/** What the outline takes in, in widths of the screen and in steps between rows. */
const MARGIN = { besideScreen: 0.065, belowKeys: 0.14 };

export function partsAt(picture: Picture, { toPicture, inverted, screen: found, lattice, blur }: Placement): Parts {
  const plane = new View(picture, projectQuad(toPicture, cornersOf(UNIT_BOX)), { inverted, gains: [1, 1, 1] });
  const body = bodyColourOf(plane, lattice);
  const glass = glassColourOf(plane, found) ?? body;
  const mayHaveBar = lumaOf(body) < DARK_BODY.underGlare * lumaOf(glass);
  const upper = upperPartsNear(plane, found, mayHaveBar);
  const { screen, counters, bar } = upper;
  const isDark = Boolean(bar?.chips.length) || lumaOf(body) < DARK_BODY.usually * lumaOf(glass);
  const game = isDark && counters.length < 2 ? 2 : 1;
  const fields = game === 2 ? fieldsOfBar(screen, bar) : fieldsOfCounters(screen, counters);

  const keys = around(lattice.cells.map(({ box }) => box));
  const whole = around([
    { ...inset(screen, -MARGIN.besideScreen, 0), top: fields.level.box.top },
    { ...keys, bottom: keys.bottom + MARGIN.belowKeys * lattice.pitch.down },
  ]);
  const outline = projectQuad(toPicture, cornersOf(whole));
  const aspect = lattice.pitch.across / lattice.pitch.down;
  const proportion = ((heightOf(whole) / widthOf(whole)) * aspect) / clamp(aspect, KEY_ASPECT.least, KEY_ASPECT.most);
  const light = {
    inverted,
    gains: whiteBalance(body, glass, isDark || lumaOf(body) < DARK_BODY.underGlare * lumaOf(glass), LOOKS[game]),
  };
  const share = (area: Box): Box => inSharesOf(whole, area);
  const inShares = (part: Part): Part => ({ ...part, box: share(part.box) });
  return {
    game,
    outline,
    view: new View(picture, outline, light, proportion),
    screen: share(screen),
    display: share({ ...screen, top: fields.goalsArea.bottom }),
    level: inShares(fields.level),
    moves: inShares(fields.moves),
    goals: fields.goals.map(inShares),
    goalsArea: share(fields.goalsArea),
    barFlaws: fields.barFlaws,
    cells: lattice.cells.map(({ box, tile, misfit }) => inShares({ box, misfit, isFound: tile !== undefined })),
    columns: lattice.columns,
    body: [body[0] * light.gains[0], body[1] * light.gains[1], body[2] * light.gains[2]],
    isFiltered: light.gains.includes(MOST_GAIN),
    blur: blur / widthOf(whole),
  };
}

/**
 * In widths of the screen: how far the counters are sought above its tile, how far it goes on above them, and how far
 * the heading lies above the first game's screen, and above the bar of Calculator 2.
 */
const ABOVE = { tile: 0.24, counters: 0.06, screen: 0.19, bar: { nearest: 0.03, farthest: 0.23 } };
/** Where the goals begin in both games, in shares of the screen. */
const TOP_RIGHT = { top: 0.04, right: 0.97 };
/** Where what was not found should be, in shares of the screen, and the step between counters, in their widths. */
const USUAL = {
  goal: { ...TOP_RIGHT, left: 0.67, bottom: 0.27 },
  bar: { ...TOP_RIGHT, left: 0, bottom: 0.24 },
  counterStep: 1.15,
};

interface UpperParts {
  screen: Box;
  counters: Box[];
  bar?: Bar;
}

/** The gap around the counters or the bar can be too narrow to show that the screen goes on above its tile. */
function upperPartsNear(plane: View, tile: Box, mayHaveBar: boolean): UpperParts {
  const own = upperPartsOf(plane, tile, mayHaveBar);
  if (isWhole(own) && (own.bar || !mayHaveBar)) return own;
  const higher = upperPartsOf(plane, { ...tile, top: tile.top - ABOVE.tile }, mayHaveBar);
  if (!isWhole(own)) return isWhole(higher) ? higher : own;
  return areDigits(own.counters, higher.bar) ? higher : own;
}

/** The most that a bar of goals is uneven, when nothing lies over it. */
const PLAIN_BAR = 0.3;

/** On a bar of goals or below it, what passes for two counters is a pair of bold digits. */
function areDigits([, counter]: readonly Box[], bar?: Bar): boolean {
  return Boolean(bar?.chips.length && bar.unevenness < PLAIN_BAR && bar.chips[0].top < counter.top);
}

function upperPartsOf(plane: View, screen: Box, mayHaveBar: boolean): UpperParts {
  const screenTop = screenTopOf(plane, screen);
  const [tiles, band] = [countersIn(screenTop), mayHaveBar ? barIn(plane, screenTop) : undefined];
  const counters = tiles.length === 2 && areDigits(tiles, band) ? [] : tiles;
  const bar = counters.length < 2 ? band : undefined;
  // What was searched may reach up into the frame.
  const top = Math.max(screen.top, (bar?.box ?? counters[1] ?? screen).top - ABOVE.counters);
  return { screen: { ...screen, top }, counters, bar };
}

const isWhole = ({ counters, bar }: UpperParts): boolean => counters.length === 2 || Boolean(bar?.chips.length);

type Fields = Pick<Parts, "level" | "moves" | "goals" | "goalsArea" | "barFlaws">;

function fieldsOfCounters(screen: Box, counters: readonly Box[]): Fields {
  const [first = partOf(screen, USUAL.goal)] = counters;
  const step = USUAL.counterStep * widthOf(first);
  const isMoves = counters.length === 2 || first.right + step < screen.right;
  const moved = (by: number): Box => ({ ...first, left: first.left + by, right: first.right + by });
  const [moves, goal] = isMoves ? [first, counters[1] ?? moved(step)] : [moved(-step), first];
  return {
    level: { box: box(screen.left, screen.top - ABOVE.screen, screen.right, screen.top), isFound: true },
    moves: { box: moves, isFound: counters.includes(moves) },
    goals: [{ box: goal, isFound: counters.includes(goal) }],
    goalsArea: { ...goal, bottom: Math.max(moves.bottom, goal.bottom) },
  };
}

function fieldsOfBar(screen: Box, bar: Bar | undefined): Fields {
  const area = bar?.box ?? partOf(screen, USUAL.bar);
  const heading = box(screen.left, area.top - ABOVE.bar.farthest, screen.right, area.top - ABOVE.bar.nearest);
  const [level, moves] = onBothSides(box(0, 0, 0.56, 1)).map((half) => ({ box: partOf(heading, half), isFound: true }));
  const chips = bar?.chips ?? [];
  const goalsArea = { ...area, left: Math.min(screen.left + 0.5, ...chips.map(({ left }) => left - 0.02)) };
  return {
    level,
    moves,
    goals: chips.length > 0 ? chips.map((box) => ({ box, isFound: true })) : [{ box: goalsArea, isFound: false }],
    goalsArea,
    barFlaws: bar ?? { unevenness: 1, chipBeyond: 0 },
  };
}
