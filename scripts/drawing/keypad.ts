/** The keys of either game. */
import { findKey } from "../../src/calculator/rules/key.ts";
import type { KeyColour } from "../../src/calculator/rules/key-kinds.ts";
import { type Box, heightOf, inset, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import type { DrawnField, Scene } from "./scene.ts";
import { lowered, mixed, rect, sized } from "./svg.ts";
import { type Type, typeset } from "./type/lettering.ts";
import { printedLabel, type Spelling } from "./wording.ts";

/** Icons are drawn around (0, 0), and are two units high. */
const ICONS = {
  gear: '<circle r=".62" stroke-width=".36"/><circle r=".88" stroke-width=".26" stroke-dasharray=".38 .31"/>',
  bulb: '<path d="M-.3 .55C-.3 .1 -.65 0 -.65 -.35a.65 .62 0 0 1 1.3 0C.65 0 .3 .1 .3 .55zM-.25 .85h.5"/>',
  film: '<rect x="-1" y="-.75" width="2" height="1.5" rx=".15"/><path fill="currentColor" d="M-.2 -.3l.5 .3l-.5 .3z"/>',
  bars: '<path d="M-1 -.7h2M-1 0h2M-1 .7h2" stroke-width=".28"/>',
  house: '<path d="M-.75 0v.9h1.5V0M-1 0L0 -.9L1 0"/>',
  again: '<path d="M.7 -.4A.8 .8 0 1 0 .8 .2M.8 -1v.65h-.65" stroke-width=".22"/>',
};
export type Icon = keyof typeof ICONS;
export const ICON_NAMES = Object.keys(ICONS) as Icon[];

/** A key that is no part of a level. */
export interface Furniture {
  paint: string;
  text?: string;
  icon?: Icon;
}

export interface KeypadLook {
  /** Of each cell's key, while it is up. A cell with none holds something else, such as a direction pad. */
  faces: (Box | undefined)[];
  /** The height of a key's side, which is also how far it sinks. */
  depth: number;
  radius: number;
  /** Whether the keys of the first two columns have a round belly, as in Calculator 2. */
  isBellied: boolean;
  /** How much lighter a face is at its top. */
  sheen: number;
  empty: { paint: string; shape: "sunk" | "flat" | "raised" | "none" };
  paints: Record<KeyColour, string>;
  ink: string;
  /** For labels on the paint for arithmetic, which is light in Calculator 2. */
  inkOnGrey: string;
  type: Type;
  /** The height of a sign and that of a word, and the share of a key's width that a label may fill. */
  label: { height: number; wordHeight: number; room: number };
  spelling: Spelling;
  clearCell: number;
  /** By cell. A level's key takes the place of any but the one that clears. */
  furniture: Record<number, Furniture>;
  /** Where a level's keys go, in the order in which they are filled. */
  cells: number[];
}

const GREEN = "#48ac2e";

export function drawKeypad(scene: Scene, look: KeypadLook, ground: string): DrawnField[] {
  return look.faces.flatMap((face, cell) => {
    if (!face) return [];
    const shape = (area: Box, fill: string): string =>
      look.isBellied && cell % 3 < 2 ? bellied(area, fill) : rect(area, look.radius, fill);
    const key = keyIn(cell, scene, look);
    const isSunk = key ? cell === scene.pressed : look.empty.shape === "sunk";
    const box = isSunk ? lowered(face, look.depth) : face;
    const paint = key?.paint ?? look.empty.paint;
    const hasSide = key !== undefined || look.empty.shape === "raised";
    const shapes = [
      hasSide ? shape(lowered(face, look.depth), mixed(paint, "#000000", 0.3)) : "",
      key || look.empty.shape !== "none" ? shape(box, paint) : "",
      key && look.sheen > 0 ? sheenOf(look.sheen) + shape(box, "url(#sheen)") : "",
    ];
    const print = key ? printOn(box, key, look) : { svg: "", lines: [] };
    const svg = shapes.join("") + print.svg;
    return { name: `cells.${cell}` as const, box, text: key?.text ?? "", lines: print.lines, svg, ground };
  });
}

interface Key extends Furniture {
  colour?: KeyColour;
}

function keyIn(cell: number, { level, cells, screen }: Scene, look: KeypadLook): Key | undefined {
  if (screen === "dialogue") return cell === 4 ? { paint: GREEN, text: "..." } : undefined;
  if (screen === "won" && cell === look.clearCell) return { paint: GREEN, text: "OK" };
  const label = level.buttons[cells.indexOf(cell)];
  if (label === undefined) return screen === "won" ? undefined : look.furniture[cell];
  const colour = findKey(label)?.kind.colour ?? "orange";
  const isFilled = label === "Store" && level.stored !== undefined;
  return {
    colour,
    paint: look.paints[colour],
    text: isFilled ? String(level.stored) : printedLabel(label, look.spelling),
  };
}

function printOn(face: Box, { text, icon, colour, paint }: Key, look: KeypadLook): { svg: string; lines: Box[] } {
  const { x, y } = middleOf(face);
  const [width, height] = [widthOf(face), heightOf(face)];
  const fill = colour === "grey" ? look.inkOnGrey : look.ink;
  const size = height * (text ? 0.21 : 0.3);
  const iconY = text ? y - 0.13 * height : y;
  const pen = `fill="none" color="${fill}" stroke="${fill}" stroke-width=".17"`;
  const drawnIcon = icon ? `<g transform="translate(${x} ${iconY}) scale(${size})" ${pen}>${ICONS[icon]}</g>` : "";
  if (!text) return { svg: drawnIcon, lines: [inset(sized(x, y, 0, 0), -size)] };

  const most = /^\P{L}*x?\P{L}*$/u.test(text) ? look.label.height : look.label.wordHeight;
  const label = typeset(icon ? text.replace("\n", " ") : text, {
    ...look.type,
    x,
    y: icon ? y + 0.29 * height : y,
    height: icon || text.includes("\n") ? Math.min(most, 0.18 * height) : most,
    room: look.label.room * width,
    fill,
  });
  const bar = rect(
    sized(x - 0.3 * width, y + 0.3 * height, 0.6 * width, 0.05 * height),
    6,
    mixed(paint, "#ff80ff", 0.16),
  );
  return { svg: drawnIcon + (colour === "deep-purple" ? bar : "") + label.svg, lines: label.lines };
}

function bellied(face: Box, fill: string): string {
  const { left, top, right, bottom } = face;
  const [corner, belly] = [0.3 * heightOf(face), 0.42 * heightOf(face)];
  const upper = `M${left} ${top + corner}q0 ${-corner} ${corner} ${-corner}H${right - corner}q${corner} 0 ${corner} ${corner}`;
  return `<path d="${upper}V${bottom - belly}a${widthOf(face) / 2} ${belly} 0 0 1 ${-widthOf(face)} 0z" fill="${fill}"/>`;
}

const sheenOf = (opacity: number): string =>
  `<linearGradient id="sheen" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="${opacity}"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>`;
