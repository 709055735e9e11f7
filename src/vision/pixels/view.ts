import { type Homography, onto, projectQuad } from "../geometry/homography.ts";
import { type Box, box, cornersOf, heightOf, type Point, type Quad, sidesOf, widthOf } from "../geometry/shapes.ts";
import { type Colour, lumaOf, type Picture } from "./picture.ts";
import { quantile } from "./plane.ts";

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
    return this.sample(area, width, height, Math.max(1, Math.min(3, Math.floor(across / width + 0.25))));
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
    const { data: source, width: columns, height: rows } = this.picture;
    const { left, top } = area;
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    const [stepX, stepY] = [widthOf(area) / width / grain, heightOf(area) / height / grain];
    const share = 1 / (grain * grain);
    let outside = 0;
    for (let row = 0, out = 0; row < height; row++) {
      for (let column = 0; column < width; column++, out += 4) {
        let red = 0;
        let green = 0;
        let blue = 0;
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
            const upper = ((v | 0) * columns + (u | 0)) * 4;
            const lower = upper + columns * 4;
            const se = (u - (u | 0)) * (v - (v | 0));
            const ne = u - (u | 0) - se;
            const sw = v - (v | 0) - se;
            const nw = 1 - ne - sw - se;
            red += nw * source[upper] + ne * source[upper + 4] + sw * source[lower] + se * source[lower + 4];
            green += nw * source[upper + 1] + ne * source[upper + 5] + sw * source[lower + 1] + se * source[lower + 5];
            blue += nw * source[upper + 2] + ne * source[upper + 6] + sw * source[lower + 2] + se * source[lower + 6];
          }
        }
        data[out] = red * share;
        data[out + 1] = green * share;
        data[out + 2] = blue * share;
      }
    }
    return { width, height, data, outside: outside / (width * height * grain * grain) };
  }
}

export function medianColour({ data }: Picture): Colour {
  const count = data.length / 4;
  const step = Math.ceil(count / 500) | 1;
  const median = (channel: number): number =>
    quantile(
      new Float32Array(Math.ceil(count / step)).map((_, index) => data[index * step * 4 + channel]),
      0.5,
    );
  return [median(0), median(1), median(2)];
}
