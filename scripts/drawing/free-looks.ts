/**
 * A calculator as a stranger might draw it, with nothing of the game's look: any colours and any number of columns, and
 * counters in plain text. The display may be dark, and may have no panel at all.
 */

import type { Level } from "../../src/calculator/rules/level.ts";
import { around, type Box, box, heightOf, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { drawDisplay } from "./display.ts";
import { drawKeypad, type KeypadLook } from "./keypad.ts";
import { type Random, shuffled } from "./random.ts";
import type { Drawing, DrawnField, FieldName } from "./scene.ts";
import { mixed, rect, sized, varied } from "./svg.ts";
import { anySegmentType, anySquareType, anyTextType, type FontSet } from "./type/fonts.ts";
import { type Type, typeset } from "./type/lettering.ts";
import { usualGame1 } from "./usual-looks.ts";
import { anySpelling, anyWording, type Wording } from "./wording.ts";

export interface FreeLook {
  body: string;
  wording: Wording;
  /** It lies behind the display, and behind the counters too if `holdsCounters`. */
  panel: { paint: string; radius: number; holdsCounters: boolean };
  counters: {
    order: ("level" | "moves" | "goal")[];
    caption: "before" | "above" | "below";
    type: Type;
    height: number;
    /** How many times as high as its caption a number on a line of its own is. */
    numberSize: number;
  };
  display: { type: Type; height: number; margin: number };
  columns: number;
  isOutlined: boolean;
  keypad: KeypadLook;
}

const LIGHT = ["#ffffff", "#f4f4f6", "#e9e4da", "#dfe8f0"];
const DARK = ["#000000", "#1c1c20", "#2c3445", "#4c4f66"];
const COLOURED = ["#d9534a", "#2f7fd1", "#1f9e8f", "#e07b1a", "#5b54c9", "#3c9440"];
const ROWS_FOR: Record<number, number> = { 2: 4, 3: 3, 4: 2, 5: 2 };

const isLight = (colour: string): boolean => Number.parseInt(colour.slice(3, 5), 16) > 170;
const inkOn = (ground: string): string => (isLight(ground) ? "#26282c" : "#f6f6f6");

export function freeLook(random: Random, fonts: FontSet): FreeLook {
  const { between, chance, pick } = random;
  const body = pick(chance(0.65) ? LIGHT : DARK);
  const wording = anyWording(random);
  const type = anyTextType(random, fonts);
  const caption = pick(["before", "before", "above", "below"] as const);
  const pair =
    chance(0.75) || !/^[A-Z]/.test(wording.goal) ? (["moves", "goal"] as const) : (["goal", "moves"] as const);
  const columns = pick([2, 3, 3, 3, 3, 4, 4, 5]);
  const isOutlined = chance(0.25);
  return {
    body,
    wording,
    panel: {
      paint: pick([body, pick(LIGHT), pick(DARK), pick(DARK)]),
      radius: between(0, 30),
      holdsCounters: chance(0.5),
    },
    counters: {
      order: [...(chance(0.4) ? ["level" as const] : []), ...pair],
      caption,
      type,
      height: between(24, 42),
      numberSize: between(1, 2.4),
    },
    display: {
      type: chance(0.7) ? type : pick([anySegmentType, anySquareType])(random, fonts),
      height: between(70, 170),
      margin: between(20, 70),
    },
    columns,
    isOutlined,
    keypad: anyKeypad(random, columns, isOutlined ? body : undefined, body, wording, type),
  };
}

/** All its keys have the one paint, if one is given. */
function anyKeypad(
  random: Random,
  columns: number,
  onlyPaint: string | undefined,
  body: string,
  wording: Wording,
  type: Type,
): KeypadLook {
  const { between, chance, pick } = random;
  const gap = chance(0.25) ? between(4, 10) : between(14, 50);
  const width = (1000 - (columns - 1) * gap) / columns;
  const height = Math.min(300, width * between(0.55, 1));
  const depth = onlyPaint || gap < 14 || chance(0.6) ? 0 : 0.1 * height;
  const faces = Array.from({ length: columns * ROWS_FOR[columns] }, (_, cell) =>
    sized((cell % columns) * (width + gap), Math.floor(cell / columns) * (height + depth + gap), width, height),
  );
  const paint = onlyPaint ?? (chance(0.6) ? varied(random, pick(COLOURED)) : mixed(body, inkOn(body), 0.2));
  const isLikePaint = onlyPaint !== undefined || isLight(paint);
  const [clearCell, hintCell, ...cells] = shuffled(random, [...faces.keys()]);
  const furniture = (text: string): { paint: string; text: string } => ({
    paint: isLikePaint ? paint : pick(COLOURED),
    text,
  });
  const label = Math.min(height, width) * between(0.18, 0.32);
  const { paints } = usualGame1().keypad;
  return {
    faces,
    depth,
    radius: height * between(0, 0.2),
    isBellied: false,
    sheen: 0,
    empty: { paint: onlyPaint ?? mixed(body, inkOn(body), 0.14), shape: "flat" },
    paints: Object.fromEntries(Object.keys(paints).map((name) => [name, paint])) as typeof paints,
    ink: inkOn(paint),
    inkOnGrey: inkOn(paint),
    type,
    label: { height: label, wordHeight: 0.85 * label, room: 0.85 },
    spelling: anySpelling(random),
    clearCell,
    furniture: { [clearCell]: furniture(wording.clear), [hintCell]: furniture(pick(wording.furniture)) },
    cells,
  };
}

/** The keypad's top left corner is (0, 0). */
export function drawFreeLook(level: Level, look: FreeLook): Drawing & { cells: number[] } {
  const { body, panel, counters, display, keypad } = look;
  const cells = keypad.cells.slice(0, level.buttons.length).sort((one, other) => one - other);
  const scene = { level, screen: "level" as const, display: String(level.start), cells };
  const area = box(0, -30 - 2.1 * display.height, 1000, -30);
  const high = counters.height * (counters.caption === "before" ? 2.6 : 3.4 + counters.numberSize);
  const heading = box(0, area.top - high, 1000, area.top);
  const fields = [
    ...counters.order.map((name, at) => {
      const width = widthOf(heading) / counters.order.length;
      return drawCounter(name, level, sized(at * width, heading.top, width, heightOf(heading)), look);
    }),
    drawDisplay(
      scene,
      {
        ...display,
        box: area,
        right: area.right - display.margin,
        y: middleOf(area).y,
        ink: inkOn(panel.paint),
        ghosts: { opacity: 0, isEverywhere: false },
        shadow: 0,
        mark: { width: 0.5, height: 0.16, gap: 0.16 },
      },
      panel.paint,
    ),
    ...drawKeypad(scene, keypad, body).map((key) => (look.isOutlined ? outlined(key, look) : key)),
  ];
  const backdrop = rect(panel.holdsCounters ? around([heading, area]) : area, panel.radius, panel.paint);
  return { box: around(fields.map(({ box }) => box)), backdrop, fields, cells };
}

function outlined(key: DrawnField, { body, keypad }: FreeLook): DrawnField {
  const pen = `stroke="${mixed(body, inkOn(body), 0.55)}" stroke-width="4"`;
  return { ...key, svg: key.svg + rect(key.box, keypad.radius, "none", pen) };
}

function drawCounter(role: "level" | "moves" | "goal", level: Level, box: Box, look: FreeLook): DrawnField {
  const { caption, type, height, numberSize } = look.counters;
  const ground = look.panel.holdsCounters ? look.panel.paint : look.body;
  const name: FieldName = role === "goal" ? "goals.0" : role;
  const value = String({ level: level.level ?? 1, moves: level.moves, goal: level.goals[0] }[role]);
  const { x, y } = middleOf(box);
  const placing = { ...type, x, y, height, room: 0.78 * widthOf(box), fill: inkOn(ground) };
  if (caption === "before") {
    const text = `${look.wording[role]}: ${value}`;
    return { name, box, text, ground, ...typeset(text, placing) };
  }
  const toNumber = caption === "above" ? 1 : -1;
  const number = typeset(value, { ...placing, y: y + toNumber * 0.9 * height, height: numberSize * height });
  const faint = mixed(ground, inkOn(ground), 0.6);
  const word = typeset(look.wording[role], {
    ...placing,
    y: y - toNumber * (numberSize / 2 + 0.4) * height,
    fill: faint,
  });
  return { name, box, text: value, ground, lines: number.lines, svg: number.svg + word.svg };
}
