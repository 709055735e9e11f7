/** The lines that the OCR model learns from: single fields of random looks, worn, and cut by the reader's own code. */
import type { Level } from "../../src/calculator/rules/level.ts";
import { type Cut, cutOut, type FieldKind } from "../../src/vision/cut/cut.ts";
import { type Box, cornersOf, heightOf, inset, mapQuad, UNIT_BOX, widthOf } from "../../src/vision/geometry/shapes.ts";
import { View } from "../../src/vision/pixels/view.ts";
import { FOREIGN, type LineImage, SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { type DrawnLook, drawing, randomLook, usualLook } from "../drawing/draw.ts";
import { anyLevel, LETTERS, runOf } from "../drawing/levels.ts";
import type { Random } from "../drawing/random.ts";
import type { DrawnField } from "../drawing/scene.ts";
import { rect, rendered } from "../drawing/svg.ts";
import { anySegmentType } from "../drawing/type/fonts.ts";
import { BLEMISHES, scribble } from "./blemishes.ts";
import { falseSign, speck } from "./damage.ts";
import { anySpacing } from "./spacing.ts";
import { variantOf } from "./variants.ts";
import { worn } from "./wear.ts";

export interface TrainingLine {
  spelling: string;
  line: LineImage;
}

/** How many lines of each kind of field are taken from one look, on average. Captions are long, and soon learnt. */
const LINES_OF = {
  1: { start: 1, cells: 1.7, goals: 0.55, moves: 0.25, level: 0.22 },
  2: { start: 1, cells: 1.3, goals: 2.2, moves: 0.25, level: 0.15 },
};
/** How many lines are made of each field that is drawn. */
const VARIANTS = 6;
/** Smaller print than this, in pixels, is a guess for a person too. */
const SMALLEST_TEXT = 7;

export async function linesOfLook(random: Random): Promise<TrainingLine[]> {
  const { chance, pick } = random;
  const game = chance(0.55) ? 1 : 2;
  const look = anyLookToLearn(random, game);
  const display = chance(0.07)
    ? pick(["WIN", "WIN", "ERROR", "ERROR", "Error", runOf(random, "ACEFHILMNOPRTUWY", 4)])
    : undefined;
  const { fields } = drawing(anyLevelToLearn(random, game), look, { display, screen: chance(0.03) ? "won" : "level" });
  const lines: TrainingLine[] = [];
  for (const [group, count] of Object.entries(LINES_OF[game])) {
    const printed = fields.filter(({ name, lines }) => name.startsWith(group) && lines.length > 0);
    // The keys that are no part of a level need only be told from those that are.
    const isFurniture = ({ name, text }: DrawnField): boolean =>
      Object.entries(look.keypad.furniture).some(
        ([cell, key]) => name === `cells.${cell}` && (key.text ?? "") === text,
      );
    const wanted = printed.filter(
      (field) => !isFurniture(field) || (chance(0.25) && !(field.text && field.svg.includes('width=".17"'))),
    );
    for (let left = count; left > 0 && wanted.length > 0; left--) {
      if (!chance(left)) continue;
      const [field] = wanted.splice(random.whole(0, wanted.length - 1), 1);
      lines.push(...(await lineOf(field, game, random)));
    }
  }
  return lines;
}

/** There are more letters than digits to learn, and pixel fonts draw them in more ways. */
function anyLevelToLearn(random: Random, game: 1 | 2): Level {
  const level = anyLevel(random, game, 5);
  if (game === 1 || random.chance(0.7)) return level;
  return { ...level, goals: [1, 2, 3].map(() => runOf(random, LETTERS, random.whole(1, 5))) };
}

const SCRIPTS = [LETTERS, LETTERS.toLowerCase(), "БГДЖЗИЛПФЦЧШЫЮЯАВЕКМНОРСТУХ", "бвгджзиклмнптцчшыьяаеорсу"];

/** With words that no language has, so that the model learns letters and not the captions that we know. */
function anyLookToLearn(random: Random, game: 1 | 2): DrawnLook {
  const { between, chance, pick, whole } = random;
  const look = anySpacing(randomLook(random, game, "training"), random);
  if (chance(0.18)) return usualWithType(look, random);
  if (chance(0.55)) return look;
  const ideograph = (): string => pick("関階段級目標的回数手歩残移動点得分設定助消去戻次使用可能剩余任務");
  const script = chance(0.3) ? undefined : pick(SCRIPTS);
  const word = (): string => (script ? runOf(random, script, whole(3, 6)) : ideograph() + ideograph());
  const furniture = Object.entries(look.keypad.furniture).map(([cell, key]) => [
    cell,
    { ...key, text: key.text && word() },
  ]);
  const keypad = { ...look.keypad, furniture: Object.fromEntries(furniture) };
  const wording = { ...look.wording, level: word(), moves: word(), goal: word() };
  return { ...look, wording, keypad: { ...keypad, type: { ...keypad.type, stretch: between(0.9, 1.1) } } };
}

/** The makers' own looks matter most. The first game sets its words very tight, and slants its segments. */
function usualWithType(look: DrawnLook, random: Random): DrawnLook {
  const { game, keypad, display } = look;
  const usual = usualLook(game);
  const font = random.chance(0.5) ? keypad.type.font : undefined;
  const type = game === 1 ? { font, tracking: random.between(-0.19, 0.02) } : keypad.type;
  const digits = game === 1 && random.chance(0.7) ? anySegmentType(random, "training") : display.type;
  const spelling = { ...usual.keypad.spelling, hasSpaces: random.chance(0.7) };
  const chips = usual.game === 2 && look.game === 2 && { chips: { ...usual.chips, type: look.chips.type } };
  return {
    ...usual,
    ...chips,
    keypad: { ...usual.keypad, type, spelling },
    display: { ...usual.display, type: digits },
  };
}

function kindOf({ name }: DrawnField, game: 1 | 2): FieldKind {
  if (name === "start") return "display";
  if (name.startsWith("cells")) return "key";
  if (game === 1) return name === "level" ? "frame" : "counter";
  return name.startsWith("goals") ? "chip" : name === "level" ? "leftHeading" : "rightHeading";
}

async function lineOf(field: DrawnField, game: 1 | 2, random: Random): Promise<TrainingLine[]> {
  const { between, chance, pick } = random;
  const kind = kindOf(field, game);
  const lines = kind === "counter" ? field.lines.slice(-1) : field.lines;
  const text = kind === "counter" ? field.text.replace(/.*\n/, "") : field.text;
  const isScribbled =
    field.lines.length === 1 && chance({ display: 0.18, key: 0.02, counter: 0.02, chip: 0.02 }[kind as string] ?? 0);
  const side = isScribbled ? (kind === "display" ? -1 : pick([-1, 1] as const)) : 0;
  const over = [
    side < 0 && chance(0.35) ? falseSign(field, random) : side ? scribble(field, random, side) : "",
    // What it takes away may be past guessing, and so the model learns when to hesitate.
    chance(kind === "display" ? 0.08 : 0.02) ? speck(field, random) : "",
    ...[0.28, 0.03].map((often) => (chance(often) ? pick(BLEMISHES)(field, random) : "")),
  ];

  const height = heightOf(lines[0]);
  const scale = Math.max(SMALLEST_TEXT / height, (kind === "display" ? 0.1 : 0.17) * 3.6 ** between(0, 1));
  const stretch = chance(0.25) ? 1.45 ** between(-1, 1) : between(0.92, 1.08);
  const shown = inset(field.box, -14);
  const [across, down] = [scale * Math.max(1, stretch), scale / Math.min(1, stretch)];
  const image = rendered(
    rect(shown, 0, field.ground) + field.svg + over.join(""),
    shown,
    across * widthOf(shown),
    down * heightOf(shown),
  );
  // The blur goes by the size of the print, which is to stay legible.
  const picture = await worn(image, scale, scale * Math.min(0.1 * height, 8), random);

  // The reader finds a field a little off, and more so in a small picture.
  const slip = 2.5 + 0.5 / scale;
  const found = mapQuad(cornersOf(field.box), ({ x, y }) => ({
    x: x + between(-slip, slip),
    y: y + between(-slip, slip),
  }));
  const outline = mapQuad(found, ({ x, y }) => ({
    x: ((x - shown.left) * picture.width) / widthOf(shown),
    y: ((y - shown.top) * picture.height) / heightOf(shown),
  }));
  const cut = cutOut(new View(picture, outline), kind, UNIT_BOX);
  if (!cut.line || !isTrueTo(cut, field.box, lines, text, side)) return [];
  const spelling = (side < 0 ? SCRIBBLE : "") + (text ? spellingOf(text) : FOREIGN) + (side > 0 ? SCRIBBLE : "");
  // The model has a column for each three pixels, and needs a gap between two signs that are alike.
  const variants = [cut.line, ...Array.from({ length: VARIANTS - 1 }, () => variantOf(cut, random))];
  return variants.filter(({ width }) => width / 3 >= 2 * spelling.length + 1).map((line) => ({ spelling, line }));
}

/** Whether the cut holds all that was printed, and its scribble if it has one. */
function isTrueTo({ print, area, ink }: Cut, field: Box, lines: readonly Box[], text: string, side: number): boolean {
  const toX = (x: number): number => field.left + widthOf(field) * (area.left + (x / ink.width) * widthOf(area));
  const toY = (y: number): number => field.top + heightOf(field) * (area.top + (y / ink.height) * heightOf(area));
  function holds(drawn: Box, row: number): boolean {
    const { left, top, right, bottom } = print.lines[row];
    const beyond = [drawn.left - toX(left), toX(right) - drawn.right].map((length) => length / heightOf(drawn));
    // A narrow 1 leaves most of its cell free.
    const slack = [text[0], text.at(-1)].map((sign) => (sign === "1" || sign === "I" ? 0.72 : 0.36));
    const shared = Math.min(drawn.bottom, toY(bottom)) - Math.max(drawn.top, toY(top));
    return (
      beyond.every((length, end) => length > (side === 2 * end - 1 ? 0.25 : -slack[end])) &&
      shared > (/^[<±\s]+$/.test(text) ? 0.4 : 0.72) * heightOf(drawn) &&
      toY(bottom) - toY(top) < (side ? 2.1 : 1.75) * heightOf(drawn)
    );
  }
  return print.lines.length === lines.length && lines.every(holds);
}
