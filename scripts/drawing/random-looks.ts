/** A look from a seed: its own proportions, shades, fonts, captions and furniture. It shares no number with the reader. */
import { type Box, box, heightOf, inset, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import type { DisplayLook } from "./display.ts";
import type { Game1Look } from "./game1.ts";
import type { Game2Look } from "./game2.ts";
import { type Furniture, ICON_NAMES, type KeypadLook } from "./keypad.ts";
import { type Random, shuffled } from "./random.ts";
import { mixed, sized, varied } from "./svg.ts";
import {
  anyPixelType,
  anySegmentType,
  anySquareType,
  anyTextType,
  type DisplayType,
  type FontSet,
} from "./type/fonts.ts";
import { FURNITURE_PAINTS, usualGame1, usualGame2 } from "./usual-looks.ts";
import { anySpelling, anyWording, type Wording } from "./wording.ts";

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const WHITE = "#ffffff";

export function randomGame1(random: Random, fonts: FontSet): Game1Look {
  const { between, chance, pick } = random;
  const usual = usualGame1();
  const isDark = chance(0.05);
  const body = isDark ? varied(random, "#6b7075") : varied(random, pick([usual.body, usual.body, "#efeeea"]), 0.5);
  const wording = anyWording(random);
  const type = anyTextType(random, fonts);

  const [overhang, side, heading] = [between(-70, 25), between(28, 75), between(95, 175)];
  const width = 1000 + 2 * (overhang - side);
  const screen = sized(side - overhang, heading, width, width / between(1.25, 2));
  const bezel = box(-overhang, 0, 1000 + overhang, screen.bottom + between(40, 125));
  const paint = varied(random, usual.screen.paint, 1.3);

  const hasFace = chance(0.8);
  const [wide, gap] = [width * between(0.24, hasFace ? 0.31 : 0.42), width * between(0.025, 0.07)];
  const [top, high] = [screen.top + between(16, 40), heightOf(screen) * between(0.19, 0.29)];
  const spare = width - 2 * wide - gap;
  const right = screen.right - (hasFace ? width * between(0.022, 0.05) : pick([spare / 2, 0.03 * width]));
  const boxes: [Box, Box] = [sized(right - 2 * wide - gap, top, wide, high), sized(right - wide, top, wide, high)];
  const face = box(screen.left + 26, top, boxes[0].left - between(22, 50), top + high);

  const keyGap = chance(0.5) ? between(14, 40) : between(40, 105);
  const keyWidth = (1000 - 2 * keyGap) / 3;
  const keyHeight = keyWidth * between(0.6, 1);
  const depth = chance(0.2) ? 0 : keyHeight * between(0.06, 0.2);
  const [keysTop, pitch] = [bezel.bottom + between(30, 150), keyHeight + depth + keyGap * between(0.8, 1.5)];
  const faces = CELLS.map((cell) =>
    sized((cell % 3) * (keyWidth + keyGap), keysTop + Math.floor(cell / 3) * pitch, keyWidth, keyHeight),
  );
  const ink = chance(0.5) ? WHITE : varied(random, usual.body, 0.4);
  const isCentred = chance(0.1);
  const displayType = pick([anySegmentType, anySegmentType, anySegmentType, anySquareType, anySquareType, anyTextType]);
  return {
    game: 1,
    body,
    wording,
    colon: chance(0.85) ? ":" : "",
    bezel: {
      box: bezel,
      radius: between(10, 70),
      paint: varied(random, isDark ? "#202224" : usual.bezel.paint, 1.5),
      hasShop: bezel.bottom - screen.bottom > 80 && chance(0.5),
      corner: isCentred ? "none" : pick(["solar panel", "solar panel", "title", "none"] as const),
    },
    level: {
      x: isCentred ? 500 : screen.left + between(10, 60),
      align: isCentred ? 0.5 : 0,
      height: Math.min(0.38 * heading, between(28, 52)),
      type: { ...type, slant: chance(0.65) ? between(10, 24) : 0 },
      ink,
    },
    screen: { box: screen, radius: between(8, 55), paint, shadow: chance(0.5) ? between(8, 18) : 0 },
    face: hasFace ? { box: face, isFramed: chance(0.75) } : undefined,
    counters: {
      boxes,
      radius: between(0, 22),
      paint: varied(random, usual.counters.paint, 1.5),
      ink: pick([paint, paint, ink]),
      type,
      height: Math.min(0.26 * high, between(26, 40)),
      isStacked: chance(0.4),
      hasLeadingZero: chance(0.25),
    },
    display: anyDisplay(random, { ...screen, top: top + high }, displayType(random, fonts)),
    keypad: {
      ...anyKeys(random, usual.keypad, keyHeight),
      ...anyFurniture(random, wording),
      faces,
      depth,
      radius: keyHeight * (chance(0.85) ? between(0.03, 0.2) : between(0.2, 0.34)),
      empty: {
        paint: mixed(body, "#000000", between(0.12, 0.28)),
        shape: pick(["sunk", "sunk", "sunk", "sunk", "flat", "flat", "raised", "none"] as const),
      },
      ink,
      inkOnGrey: ink,
      type: chance(0.7) ? type : anyTextType(random, fonts),
    },
  };
}

export function randomGame2(random: Random, fonts: FontSet): Game2Look {
  const { between, chance, pick } = random;
  const usual = usualGame2();
  const wording = chance(0.6) ? usual.wording : anyWording(random);
  const type = anyTextType(random, fonts);
  const pixelType = (): DisplayType => pick([anyPixelType, anyPixelType, anyPixelType, anySquareType])(random, fonts);

  const [side, rim, shadow] = [between(62, 115), between(7, 15), chance(0.7) ? between(8, 18) : 0];
  const width = 1000 - 2 * side;
  const screen = sized(side, 190, width, width / between(1.15, 1.75));
  const panel = { ...inset(screen, -rim - between(12, 20)), top: screen.top - shadow - rim - between(82, 112) };
  const frame = { ...inset(panel, -between(20, 30)), bottom: panel.bottom + between(95, 130) };
  const hasFace = chance(0.85);
  const barTop = screen.top + between(18, 34);
  const bar = box(screen.left + (hasFace ? between(200, 260) : 26), barTop, screen.right - between(20, 34), 0);
  bar.bottom = barTop + Math.min(0.25 * heightOf(screen), between(102, 140));
  const chipHeight = heightOf(bar) * between(0.64, 0.76);

  const [across, keyHeight] = [between(308, 332), between(150, 205)];
  const [keyWidth, depth] = [across * between(0.84, 1.04), between(18, 38)];
  const [keysTop, pitch] = [frame.bottom + between(70, 130), keyHeight + depth + between(28, 65)];
  const [middle, drop] = [between(478, 505), between(0, 0.2)];
  const faces = CELLS.map((cell) => {
    const [column, row] = [cell % 3, Math.floor(cell / 3)];
    const face = sized(middle + (column - 1) * across - keyWidth / 2, keysTop + row * pitch, keyWidth, keyHeight);
    const lower = drop * pitch * (row === 1 ? 1 : 0.45);
    const right = {
      ...inset(face, 0.025 * keyWidth, 0),
      top: face.top + lower,
      bottom: face.bottom + lower - 0.12 * keyHeight,
    };
    return column < 2 ? face : row > 0 ? right : undefined;
  });
  const padMiddle = { x: middle + across, y: middleOf(faces[1] as Box).y };
  const keys = anyKeys(random, usual.keypad, keyHeight);
  return {
    game: 2,
    body: varied(random, usual.body, 1.2),
    wording,
    colon: chance(0.9) ? ":" : "",
    frame: { box: frame, paint: varied(random, usual.frame.paint), arch: between(0, 32) },
    panel: {
      box: panel,
      paint: varied(random, usual.panel.paint, 0.7),
      ink: usual.panel.ink,
      type,
      height: between(31, 42),
    },
    screen: { box: screen, radius: between(6, 32), paint: varied(random, usual.screen.paint, 0.6), rim, shadow },
    bar: { box: bar, paint: varied(random, "#808082", 0.7), hasFace },
    chips: {
      height: chipHeight,
      gap: between(16, 28),
      narrowest: between(95, 135),
      radius: between(0, 14),
      type: pixelType(),
      textHeight: chipHeight * between(0.48, 0.62),
    },
    pad: inset(
      sized(padMiddle.x, padMiddle.y, 0, 0),
      -0.55 * across,
      -Math.min(0.66 * pitch, padMiddle.y - frame.bottom),
    ),
    display: anyDisplay(random, { ...screen, top: bar.bottom }, pixelType()),
    keypad: {
      ...usual.keypad,
      ...keys,
      faces,
      depth,
      radius: between(25, 58),
      isBellied: chance(0.7),
      empty: { paint: varied(random, usual.keypad.empty.paint, 0.6), shape: "raised" },
      type,
      spelling: { ...keys.spelling, isUpperCase: chance(0.8) },
      furniture: {
        0: { paint: varied(random, "#4fa194"), text: `${wording.furniture[0]}\n${random.whole(0, 20)}` },
        8: { paint: varied(random, "#c63732"), text: wording === usual.wording ? "CLEAR" : wording.clear },
      },
      cells: chance(0.5) ? usual.keypad.cells : shuffled(random, usual.keypad.cells),
    },
  };
}

function anyDisplay(random: Random, area: Box, type: DisplayType): DisplayLook {
  const { between, chance } = random;
  const mark = { width: between(0.4, 0.62), height: between(0.11, 0.18), gap: between(0.08, 0.18) };
  // With room for a portal's marks.
  const reach = 0.5 + mark.gap + mark.height + 0.06;
  const height = Math.min(widthOf(area) * between(0.13, 0.25), heightOf(area) / (2 * reach));
  return {
    box: area,
    right: area.right - widthOf(area) * between(0.025, 0.08),
    y: between(area.top + reach * height, area.bottom - reach * height),
    height,
    type,
    ink: varied(random, random.pick(["#3d3d3d", "#3d3d3d", "#222222", "#080808"])),
    ghosts: { opacity: random.pick([0, between(0.03, 0.1), between(0.1, 0.27)]), isEverywhere: chance(0.7) },
    shadow: chance(0.5) ? between(-4, 9) : 0,
    mark,
  };
}

type Keys = Pick<KeypadLook, "paints" | "sheen" | "label" | "spelling" | "isBellied">;

function anyKeys(random: Random, usual: KeypadLook, keyHeight: number): Keys {
  const { between, chance } = random;
  const height = keyHeight * between(0.17, 0.4);
  const paints = Object.entries(usual.paints).map(([name, paint]) => [name, varied(random, paint)]);
  return {
    paints: Object.fromEntries(paints),
    sheen: chance(0.15) ? between(0.05, 0.2) : 0,
    label: { height, wordHeight: Math.max(0.17 * keyHeight, height * between(0.7, 1)), room: between(0.72, 0.93) },
    spelling: anySpelling(random),
    isBellied: false,
  };
}

function anyFurniture(random: Random, wording: Wording): Pick<KeypadLook, "furniture" | "clearCell" | "cells"> {
  const { chance, pick } = random;
  const { red, ...others } = FURNITURE_PAINTS;
  const isUsual = chance(0.6);
  const [clearCell, ...rest] = isUsual ? [2, 6, 0, 3, 8, 5, 7, 4, 1] : shuffled(random, CELLS);
  const furniture: Record<number, Furniture> = { [clearCell]: { paint: varied(random, red), text: wording.clear } };
  for (const cell of rest.slice(0, random.whole(0, 3))) {
    const icon = chance(0.45) ? pick(ICON_NAMES) : undefined;
    const text = icon && chance(0.6) ? undefined : pick(wording.furniture);
    furniture[cell] = { paint: varied(random, pick(Object.values(others))), icon, text };
  }
  return { furniture, clearCell, cells: rest.reverse() };
}
