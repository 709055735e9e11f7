/** The number on the screen of either game, with its unlit cells, its shadow and a portal's marks. */
import { type Box, widthOf } from "../../src/vision/geometry/shapes.ts";
import type { DrawnField, Scene } from "./scene.ts";
import type { DisplayType } from "./type/fonts.ts";
import { lengthOf, lettering, typeset } from "./type/lettering.ts";

export interface DisplayLook {
  /** The part of the screen below the counters. */
  box: Box;
  /** Where the last digit's cell ends, and the middle and the height of the digits. */
  right: number;
  y: number;
  height: number;
  type: DisplayType;
  ink: string;
  /** How strong the unlit segments are, and whether they show in all six cells or only behind the digits. */
  ghosts: { opacity: number; isEverywhere: boolean };
  /** How far the digits' shadow lies to the right. It lies as far down. */
  shadow: number;
  /** A portal's triangles, in heights of the digits. */
  mark: { width: number; height: number; gap: number };
}

const DIGIT_PLACES = 6;

export function drawDisplay({ level, screen, display }: Scene, look: DisplayLook, ground: string): DrawnField {
  const { box, right, y, type, ink, ghosts, shadow, mark } = look;
  const text = screen === "blank" || screen === "dialogue" ? "" : display;
  const room = right - box.left - 0.02 * widthOf(box);
  // The marks go by the cells, so the digits must not shrink away from those.
  const height = Math.min(look.height, room / lengthOf(level.portal ? "8".repeat(DIGIT_PLACES) : "8", type));
  const placing = { ...type, x: right, y, height, room, align: 1, fill: ink };
  const number = typeset(text, placing);

  const unlit = type.ghost?.repeat(ghosts.isEverywhere ? Math.max(DIGIT_PLACES, text.length) : text.length) ?? "";
  const size = text ? number.lines[0].bottom - number.lines[0].top : height;
  const cells = Math.min(unlit.length, Math.floor(room / size / lengthOf("8", type)));
  const faint = (svg: string, opacity: number): string => `<g opacity="${opacity}">${svg}</g>`;
  const pitch = height * (lengthOf("88", type) - lengthOf("8", type));
  function triangle(place: number, top: number): string {
    const [x, half] = [right - (place - 0.5) * pitch, (mark.width * height) / 2];
    return `<path d="M${x - half} ${top}h${2 * half}l${-half} ${mark.height * height}z" fill="${ink}"/>`;
  }
  const { portal } = level;
  const shapes = [
    ghosts.opacity > 0 ? faint(lettering(unlit.slice(0, cells), { ...placing, height: size }), ghosts.opacity) : "",
    shadow ? faint(lettering(text, { ...placing, x: right + shadow, y: y + Math.abs(shadow) }), 0.25) : "",
    number.svg,
    portal && text ? triangle(portal.exit, y - height * (0.5 + mark.gap + mark.height)) : "",
    portal && text ? triangle(portal.entry, y + height * (0.5 + mark.gap)) : "",
    screen === "dialogue" ? lettering("HELLO\nHERO", { ...placing, height: 0.45 * height, x: right - 0.3 * room }) : "",
  ];
  return { name: "start", box, text, lines: text ? number.lines : [], svg: shapes.join(""), ground };
}
