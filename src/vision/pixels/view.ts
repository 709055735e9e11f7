import { type Homography, onto, projectQuad } from "../geometry/homography.ts";
import { type Box, box, cornersOf, heightOf, type Point, type Quad, sidesOf, widthOf } from "../geometry/shapes.ts";
import { type Colour, GREEN, lumaOf, type Picture, RED_AND_BLUE, wordsOf } from "./picture.ts";

/** A straightened part of a picture. */
export interface Patch extends Picture {
  /** The share of it that lies outside the picture, where the edge is repeated. */
  outside: number;
}

/** A calculator's height over its width, on the widest and the narrowest screens. */
const PROPORTIONS = { least: 1.6, most: 2.25 };

/** A picture seen square on: (0, 0) is the top left corner of the calculator in it, and (1, 1) the bottom right. */
export class View {
  private readonly toPicture: Homography;
  /** Undoes the foreshortening of a steep view, which shows as proportions that no screen has. */
  private readonly heighten: number;

  constructor(
    private readonly picture: Picture,
    outline: Quad,
  ) {
    this.toPicture = onto(outline);
    const { across, down } = sidesOf(outline);
    this.heighten = Math.max(PROPORTIONS.least, Math.min(PROPORTIONS.most, down / across)) / (down / across);
  }

  placeOf(area: Box): Quad {
    return projectQuad(this.toPicture, cornersOf(area));
  }

  /** A box in its true proportions, at `resolution` pixels to the calculator's width. */
  patch(area: Box, resolution: number): Patch {
    const { across, down } = sidesOf(this.placeOf(area));
    const width = Math.max(1, Math.round(widthOf(area) * resolution));
    const height = Math.max(1, Math.min(4 * width, Math.round((width * down * this.heighten) / across)));
    return this.sample(area, width, height, Math.max(1, Math.min(2, Math.floor(across / width + 0.25))));
  }

  /** The median colour of a box, unless most of it is outside the picture. */
  colourOf(area: Box): Colour | undefined {
    const patch = this.sample(area, 7, 7, 2);
    return patch.outside > 0.5 ? undefined : medianColour(patch);
  }

  /** Not a number where `colourOf` has no answer, so that every comparison with it fails. */
  brightnessOf(area: Box): number {
    const colour = this.colourOf(area);
    return colour ? lumaOf(colour) : Number.NaN;
  }

  /** The brightness in steps along a box, if all of it is inside the picture. */
  brightnessAlong(area: Box, axis: "x" | "y", steps: number): number[] | undefined {
    const { data, outside } = axis === "x" ? this.sample(area, steps, 1, 3) : this.sample(area, 1, steps, 3);
    if (outside > 0) return undefined;
    return Array.from({ length: steps }, (_, step) => lumaOf([data[step * 4], data[step * 4 + 1], data[step * 4 + 2]]));
  }

  colourAt({ x, y }: Point): Colour | undefined {
    return this.colourOf(box(x - 0.006, y - 0.003, x + 0.006, y + 0.003));
  }

  /** Each pixel is the mean of `grain` × `grain` bilinear samples. */
  private sample(area: Box, width: number, height: number, grain: number): Patch {
    const [a, b, c, d, e, f, g, h, i] = this.toPicture;
    const { width: columns, height: rows } = this.picture;
    const source = wordsOf(this.picture);
    const { left, top } = area;
    const data = new Uint8Array(width * height * 4).fill(255);
    const [stepX, stepY] = [widthOf(area) / width / grain, heightOf(area) / height / grain];
    const share = 1 / (grain * grain);
    let outside = 0;
    for (let row = 0, out = 0; row < height; row++) {
      for (let column = 0; column < width; column++, out += 4) {
        let redAndBlue = 0;
        let green = 0;
        for (let down = 0; down < grain; down++) {
          const y = top + (row * grain + down + 0.5) * stepY;
          for (let across = 0; across < grain; across++) {
            const x = left + (column * grain + across + 0.5) * stepX;
            const scale = 1 / (g * x + h * y + i);
            let u = (a * x + b * y + c) * scale - 0.5;
            let v = (d * x + e * y + f) * scale - 0.5;
            if (!(u >= 0 && v >= 0 && u < columns - 1 && v < rows - 1)) {
              if (!(u >= -1 && v >= -1 && u <= columns && v <= rows)) outside++;
              u = Math.max(0, Math.min(columns - 1.001, u));
              v = Math.max(0, Math.min(rows - 1.001, v));
            }
            const at = (v | 0) * columns + (u | 0);
            const east = ((u * 256) | 0) & 255;
            const upper = mixed(source[at], source[at + 1], east);
            const pixel = mixed(
              upper,
              mixed(source[at + columns], source[at + columns + 1], east),
              ((v * 256) | 0) & 255,
            );
            redAndBlue += pixel & RED_AND_BLUE;
            green += pixel & GREEN;
          }
        }
        data[out] = (redAndBlue & 0xffff) * share + 0.5;
        data[out + 1] = (green >> 8) * share + 0.5;
        data[out + 2] = (redAndBlue >> 16) * share + 0.5;
      }
    }
    return { width, height, data, outside: outside / (width * height * grain * grain) };
  }
}

/** Two pixels' words, with so many 256ths of the second. */
function mixed(one: number, other: number, part: number): number {
  const redAndBlue = Math.imul(one & RED_AND_BLUE, 256 - part) + Math.imul(other & RED_AND_BLUE, part) + 0x800080;
  const green = (one & GREEN) * (256 - part) + (other & GREEN) * part + 0x8000;
  return ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN);
}

export function medianColour({ data }: Picture): Colour {
  const count = data.length / 4;
  const step = Math.ceil(count / 500) | 1;
  const values = new Uint8Array(Math.ceil(count / step));
  function median(channel: number): number {
    for (let index = 0; index < values.length; index++) values[index] = data[index * step * 4 + channel];
    return values.sort()[(values.length - 1) >> 1];
  }
  return [median(0), median(1), median(2)];
}
