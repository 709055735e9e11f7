/** Draws a damaged picture, reads it, and notes for each field what was measured and whether its reading is wrong. */
import type { Level } from "../../src/calculator/rules/level.ts";
import type { Measures } from "../../src/vision/doubt/measures.ts";
import type { Finding } from "../../src/vision/fields/finding.ts";
import type { Findings } from "../../src/vision/fields/findings.ts";
import { type Box, heightOf, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import type { Picture } from "../../src/vision/pixels/picture.ts";
import { readPicture } from "../../src/vision/read.ts";
import type { Recogniser } from "../../src/vision/recogniser.ts";
import { type DrawnLook, drawing, phoneScreen, randomLook, usualLook } from "../drawing/draw.ts";
import type { Game1Look } from "../drawing/game1.ts";
import { anyLevel } from "../drawing/levels.ts";
import { type Random, shuffled } from "../drawing/random.ts";
import type { DrawnField } from "../drawing/scene.ts";
import { rect, rendered } from "../drawing/svg.ts";
import { BLEMISHES } from "./blemishes.ts";
import {
  badge,
  DAMAGE,
  falseEmptyCell,
  falseSign,
  floatingButton,
  overOneEnd,
  reflection,
  slider,
  speck,
} from "./damage.ts";
import { anySpacing } from "./spacing.ts";
import { worn } from "./wear.ts";

export interface Example {
  measures: Measures;
  isWrong: boolean;
}

export interface DamagedPicture {
  picture: Picture;
  level: Level;
  /** Where the level's keys lie. */
  cells: number[];
}

export async function damagedPicture(random: Random): Promise<DamagedPicture> {
  const { between, chance, pick, whole } = random;
  const game = chance(0.55) ? 1 : 2;
  const look = anyLook(random, game);
  const level = anyLevel(random, game);
  const cells = shuffled(random, look.keypad.cells.slice(0, game === 1 ? 5 : 6))
    .slice(0, level.buttons.length)
    .sort();
  const drawn = drawing(level, look, { cells, pressed: whole(0, 40) });
  const page = phoneScreen(drawn.box, look);
  // The display is the hardest field, and a cell with no key the dullest.
  const targets = drawn.fields.flatMap((field) =>
    new Array<DrawnField>(field.name === "start" ? 8 : field.text ? 2 : 1).fill(field),
  );
  const named = (wanted: string): DrawnField => drawn.fields.find(({ name }) => name === wanted) as DrawnField;
  const anyKey = (): DrawnField => named(`cells.${pick(cells)}`);
  const anyNumber = (): DrawnField => named(pick(["start", "start", "start", "goals.0", "goals.0", "moves"]));
  const over = [
    ...Array.from({ length: pick([0, 0, 0, 0, 1, 1, 1, 2]) }, () => pick(DAMAGE)(pick(targets), random)),
    // What leaves a field legible but wrong is rare by chance, so it is aimed.
    chance(0.16) ? falseEmptyCell(look.keypad.empty.paint)(anyKey(), random) : "",
    chance(0.2) ? badge(anyKey(), random) : "",
    chance(0.12) ? speck(named("start"), random) : "",
    chance(0.04) ? slider(named("start"), random) : "",
    chance(0.16) ? falseSign(anyNumber(), random) : "",
    chance(0.14) ? overOneEnd(chance(0.7) ? anyNumber() : anyKey(), random) : "",
    chance(0.1) ? floatingButton(named(pick(["cells.5", "cells.8"])), random) : "",
    ...Array.from({ length: pick([0, 0, 1, 2]) }, () => pick(BLEMISHES)(pick(targets), random)),
  ];
  const { x, y } = middleOf(page.box);
  const turn = chance(0.4) ? `rotate(${between(-3, 3)} ${x} ${y})` : "";
  const tint = chance(0.25)
    ? rect(
        page.box,
        0,
        pick(["#ffd090", "#ffe8c8", "#d8e8ff", "#f0ffe8", "#ffe8f4"]),
        'style="mix-blend-mode:multiply"',
      )
    : "";
  const lamp = chance(0.3) ? reflection(pick(drawn.fields), random) : "";
  const shapes = `${page.svg}<g transform="${turn}">${drawn.backdrop}${drawn.fields.map(({ svg }) => svg).join("")}${over.join("")}</g>${tint}${lamp}`;

  const scale = chance(0.08) ? between(0.11, 0.22) : between(0.22, 0.62);
  const frame = chance(0.06) ? cropped(page.box, random) : page.box;
  const stretch = chance(0.1) ? between(0.65, 1.35) : 1;
  const image = rendered(shapes, frame, scale * widthOf(frame), scale * stretch * heightOf(frame));
  const picture = await worn(image, scale, scale * (chance(0.15) ? 9 : 3.5), random);
  return { picture, level, cells };
}

export async function examplesIn({ picture, level, cells }: DamagedPicture, recognise: Recogniser): Promise<Example[]> {
  const { reading, stages } = await readPicture({ ...picture, scale: 1 }, recognise);
  return reading.kind === "level" && stages ? judged(stages.findings, level, cells) : [];
}

/** Half are in fonts that the model has not learnt, since it is surer of those that it has. */
function anyLook(random: Random, game: 1 | 2): DrawnLook {
  const look = anySpacing(randomLook(random, game, random.chance(0.5) ? "training" : "tuning"), random);
  if (random.chance(0.6)) return look.game === 1 && random.chance(0.08) ? withPlainCounters(look) : look;
  const usual = usualLook(game, random.between(1600, 2160));
  const keypad = { ...usual.keypad, type: game === 1 ? { tracking: random.between(-0.16, 0) } : look.keypad.type };
  if (usual.game === 1) return { ...usual, keypad };
  const { type } = look.display;
  return { ...usual, keypad, display: { ...usual.display, type }, chips: { ...usual.chips, type } };
}

function withPlainCounters(look: Game1Look): Game1Look {
  return { ...look, counters: { ...look.counters, paint: look.screen.paint, ink: look.display.ink, isStacked: false } };
}

function cropped(page: Box, { between, pick }: Random): Box {
  const side = pick(["left", "right", "bottom"] as const);
  return { ...page, [side]: page[side] + (side === "left" ? 1 : -1) * between(60, side === "bottom" ? 650 : 330) };
}

function judged(findings: Findings, level: Level, cells: readonly number[]): Example[] {
  const { goals, portal, stored } = level;
  const hasAllGoals = findings.goals.length === goals.length;
  const truths: [Finding, string | undefined][] = [
    [findings.level, String(level.level)],
    [findings.start, String(level.start)],
    [findings.moves, String(level.moves)],
    [findings.portal, portal ? `${portal.entry} ${portal.exit}` : ""],
    // If one is missing, it is enough that the first is doubted.
    ...findings.goals
      .slice(0, hasAllGoals ? undefined : 1)
      .map((goal, at): [Finding, string | undefined] => [goal, hasAllGoals ? String(goals[at]) : undefined]),
    ...findings.cells.map((cell, at): [Finding, string | undefined] => {
      const label = level.buttons[cells.indexOf(at)] ?? "";
      return [cell, label === "Store" && cell.stored !== stored?.toString() ? undefined : label];
    }),
  ];
  // What is doubted for certain needs no fitting.
  return truths
    .filter(([{ certainDoubt }]) => !certainDoubt)
    .map(([{ value, measures }, truth]) => ({ measures, isWrong: value !== truth }));
}
