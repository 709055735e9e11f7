import { findKey } from "../../calculator/rules/key.ts";

export const COLOURS = { back: "#20282b", text: "#f4f1e8", lime: "#c9f26b", ink: "#1b2124" };

const fontOf = (size: number): string => `600 ${size}px Rubik, sans-serif`;

/** Draws words and keys on a canvas, as the app's own look. */
export class Brush {
  constructor(private readonly context: CanvasRenderingContext2D) {}

  clear(): void {
    const { context } = this;
    context.fillStyle = COLOURS.back;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }

  /** It is squeezed if it needs more than `room`. */
  write(text: string, size: number, colour: string, x: number, y: number, room: number, textAlign = "center"): void {
    Object.assign(this.context, {
      font: fontOf(size),
      fillStyle: colour,
      textAlign,
      textBaseline: "middle",
    });
    this.context.fillText(text, x, y, room);
  }

  widthOf(text: string, size: number): number {
    this.context.font = fontOf(size);
    return this.context.measureText(text).width;
  }

  fill(colour: string, x: number, y: number, across: number, down: number, radius = 14): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(x, y, across, down, radius);
    this.context.fill();
  }
}

/** The theme has the keys' colours. */
export function faceOf(label: string): string {
  // Of the keys that are drawn, only the one that clears has no kind.
  return getComputedStyle(document.documentElement).getPropertyValue(`--key-${findKey(label)?.kind.colour ?? "red"}`);
}
