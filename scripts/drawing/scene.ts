/** What a calculator is to show, and what has been drawn of it. Lengths are in thousandths of the keypad's width. */
import type { Level } from "../../src/calculator/rules/level.ts";
import type { Box } from "../../src/vision/geometry/shapes.ts";

export interface Scene {
  level: Level;
  screen: "level" | "won" | "dialogue" | "blank";
  /** The text on the display. */
  display: string;
  /** The cell of each of the level's keys. */
  cells: number[];
  /** A cell whose key is down. */
  pressed?: number;
}

export type FieldName = "level" | "moves" | "start" | `goals.${number}` | `cells.${number}`;

export interface DrawnField {
  name: FieldName;
  /** The surface that it is printed on. */
  box: Box;
  /** What is printed, and the box of each of its lines. An icon has no text, and an empty cell has no line. */
  text: string;
  lines: Box[];
  /** Its own shapes. On the colour `ground` they look as they do in the whole drawing. */
  svg: string;
  ground: string;
}

export interface Drawing {
  /** The calculator's own extent. */
  box: Box;
  /** What lies beneath the fields. */
  backdrop: string;
  fields: DrawnField[];
}
