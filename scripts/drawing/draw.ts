/** Draws any level in any look, on a phone's screen or on a page. */
import type { Level } from "../../src/calculator/rules/level.ts";
import { type Box, box, heightOf, inset, widthOf } from "../../src/vision/geometry/shapes.ts";
import { drawGame1, type Game1Look } from "./game1.ts";
import { drawGame2, type Game2Look } from "./game2.ts";
import type { Random } from "./random.ts";
import { randomGame1, randomGame2 } from "./random-looks.ts";
import type { Drawing, Scene } from "./scene.ts";
import { anyColour, rect, rendered } from "./svg.ts";
import type { FontSet } from "./type/fonts.ts";
import { usualGame1, usualGame2 } from "./usual-looks.ts";

export type DrawnLook = Game1Look | Game2Look;

export const usualLook = (game: 1 | 2, height?: number): DrawnLook => (game === 1 ? usualGame1 : usualGame2)(height);

export const randomLook = (random: Random, game: 1 | 2, fonts: FontSet): DrawnLook =>
  (game === 1 ? randomGame1 : randomGame2)(random, fonts);

export function drawing(level: Level, look: DrawnLook, options: Partial<Scene> = {}): Drawing & { cells: number[] } {
  const scene: Scene = {
    level,
    screen: options.screen ?? "level",
    display: options.display ?? (options.screen === "won" ? "WIN" : String(level.start)),
    cells: options.cells ?? look.keypad.cells.slice(0, level.buttons.length).sort(),
    pressed: options.pressed,
  };
  return { ...(look.game === 1 ? drawGame1(scene, look) : drawGame2(scene, look)), cells: scene.cells };
}

/** What a picture shows around the calculator: its extent, and what is drawn there. */
export interface Page {
  box: Box;
  svg: string;
}

export function phoneScreen(calculator: Box, { game, body }: DrawnLook): Page {
  const area =
    game === 1
      ? box(-500 / 9, -500 / 9, 9500 / 9, calculator.bottom + 263.5)
      : box(0, 0, 1000, calculator.bottom * 1.12);
  return { box: area, svg: rect(area, 0, body) };
}

/** A phone's screen, or a browser's window in which the calculator is a card on a background. */
export function anyPage(random: Random, calculator: Box, { body }: { body: string }): Page {
  const { between, chance, pick } = random;
  const card = inset(calculator, -between(15, 80), -between(25, 90));
  const isWide = chance(0.3);
  const across = isWide ? between(300, 1900) : pick([0, between(0, 120)]);
  const area = box(card.left - across, card.top - between(0, 200), card.right + across, card.bottom + between(0, 350));
  const ground = pick([body, body, "#ffffff", "#1b1b1f", anyColour(random)]);
  const rules = Array.from({ length: chance(0.15) ? Math.floor(heightOf(area) / 90) : 0 }, (_, row) =>
    rect({ ...area, top: area.top + 90 * row, bottom: area.top + 90 * row + 7 }, 0, "#8884"),
  );
  return { box: area, svg: rect(area, 0, ground) + rules.join("") + rect(card, between(0, 40), body) };
}

/** A PNG in which the keypad is `scale` times 1000 pixels wide. `over` is drawn on top, in the drawing's units. */
export function pictureOf({ backdrop, fields }: Drawing, page: Page, scale: number, over = ""): Promise<Buffer> {
  const shapes = page.svg + backdrop + fields.map(({ svg }) => svg).join("") + over;
  return rendered(shapes, page.box, scale * widthOf(page.box))
    .png({ compressionLevel: 1 })
    .toBuffer();
}

export interface DrawOptions extends Partial<Scene> {
  game?: 1 | 2;
  look?: DrawnLook;
  /** In pixels. */
  width?: number;
}

/** A screenshot of a level on a phone, as a PNG. */
export function draw(
  level: Level,
  { game = 1, look = usualLook(game), width = 750, ...scene }: DrawOptions = {},
): Promise<Buffer> {
  const drawn = drawing(level, look, scene);
  const page = phoneScreen(drawn.box, look);
  return pictureOf(drawn, page, width / widthOf(page.box));
}
