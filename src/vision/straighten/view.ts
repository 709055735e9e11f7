import { type Homography, onto, projectQuad } from "../geometry/homography.ts";
import { type Box, cornersOf, heightOf, type Quad, sidesOf, widthOf } from "../geometry/shapes.ts";
import { type Colour, GREEN, lumaOf, medianColour, type Picture, RED_AND_BLUE, wordsOf } from "../pixels/picture.ts";

/** A straightened part of a picture. */
export interface Patch extends Picture {
  /** The share of it that lies outside the picture, where the edge is repeated. */
  outside: number;
}

/** Undoes the light in a picture: each channel is inverted if need be, and then multiplied. */
export interface Light {
  inverted: boolean;
  gains: Colour;
}

const AS_IT_IS: Light = { inverted: false, gains: [1, 1, 1] };

/** A calculator's height over its width, on the widest and the narrowest screens. */
const PROPORTIONS = { least: 1.6, most: 2.25 };
/** More samples for each pixel than the square of this cost time and change nothing. */
const FINEST_GRAIN = 3;

/** A picture seen square on: (0, 0) is the top left corner of the calculator in it, and (1, 1) the bottom right. */
export class View {
  /** The calculator's height over its width. */
  readonly proportion: number;
  private readonly toPicture: Homography;
  /** Undoes the foreshortening of a steep view, which shows as proportions that no screen has. */
  private readonly heighten: number;

  constructor(
    private readonly picture: Picture,
    outline: Quad,
    private readonly light = AS_IT_IS,
  ) {
    this.toPicture = onto(outline);
    const { across, down } = sidesOf(outline);
    this.proportion = Math.max(PROPORTIONS.least, Math.min(PROPORTIONS.most, down / across));
    this.heighten = this.proportion / (down / across);
  }

  /** What the brightest that the picture can hold has become. Glare has this colour. */
  get white(): Colour {
    const [red, green, blue] = this.light.gains;
    return [255 * red, 255 * green, 255 * blue];
  }

  private placeOf(area: Box): Quad {
    return projectQuad(this.toPicture, cornersOf(area));
  }

  /** A box in its true proportions, at `resolution` pixels to the calculator's width. */
  patch(area: Box, resolution: number): Patch {
    const { across, down } = sidesOf(this.placeOf(area));
    const width = Math.max(1, Math.round(widthOf(area) * resolution));
    const height = Math.max(1, Math.min(4 * width, Math.round((width * down * this.heighten) / across)));
    const grain = Math.max(1, Math.min(FINEST_GRAIN, Math.floor(across / width + 0.2)));
    return this.sample(area, width, height, grain, grain > 1);
  }

  /** The median colour of a box, unless most of it is outside the picture. */
  colourOf(area: Box): Colour | undefined {
    const patch = this.sample(area, 7, 7, 1, true);
    return patch.outside > 0.5 ? undefined : medianColour(patch);
  }

  /** Not a number where `colourOf` has no answer, so that every comparison with it fails. */
  brightnessOf(area: Box): number {
    const colour = this.colourOf(area);
    return colour ? lumaOf(colour) : Number.NaN;
  }

  /** The brightness, or the redness, in steps along a box, if all of it is inside the picture. */
  brightnessAlong(area: Box, axis: "x" | "y", steps: number, inRed = false): number[] | undefined {
    const { data, outside } = axis === "x" ? this.sample(area, steps, 1, 2) : this.sample(area, 1, steps, 2);
    if (outside > 0) return undefined;
    const line: number[] = [];
    for (let at = 0; at < data.length; at += 4)
      line.push(inRed ? data[at] - data[at + 1] : lumaOf([data[at], data[at + 1], data[at + 2]]));
    return line;
  }

  /** Each pixel is the mean of `grain` × `grain` samples, which are blended unless they are `far` apart. */
  sample(area: Box, width: number, height: number, grain: number, far = false): Patch {
    const [a, b, c, d, e, f, g, h, i] = this.toPicture;
    const { width: columns, height: rows } = this.picture;
    const source = wordsOf(this.picture);
    const data = new Uint8ClampedArray(width * height * 4).fill(255);
    const stepX = widthOf(area) / width / grain;
    const stepY = heightOf(area) / height / grain;
    const [redShare, greenShare, blueShare] = this.light.gains.map((gain) => gain / (grain * grain));
    const flip = this.light.inverted ? -1 : 0;
    const redAndBlue = new Int32Array(width);
    const green = new Int32Array(width);
    let outside = 0;

    function addRow(y: number): void {
      const left = area.left + stepX / 2;
      let across = a * left + b * y + c;
      let down = d * left + e * y + f;
      let depth = g * left + h * y + i;
      for (let column = 0; column < width; column++) {
        for (let count = 0; count < grain; count++, across += a * stepX, down += d * stepX, depth += g * stepX) {
          let u = across / depth - 0.5;
          let v = down / depth - 0.5;
          if (!(u >= 0 && v >= 0 && u < columns - 1 && v < rows - 1)) {
            if (!(u >= -1 && v >= -1 && u <= columns && v <= rows)) outside++;
            u = Math.max(0, Math.min(columns - 1.001, u));
            v = Math.max(0, Math.min(rows - 1.001, v));
          }
          const pixel =
            flip ^ (far ? source[((v + 0.5) | 0) * columns + ((u + 0.5) | 0)] : blend(source, columns, u, v));
          redAndBlue[column] += pixel & RED_AND_BLUE;
          green[column] += pixel & GREEN;
        }
      }
    }
    for (let row = 0, out = 0; row < height; row++) {
      for (let down = 0; down < grain; down++) addRow(area.top + (row * grain + down + 0.5) * stepY);
      for (let column = 0; column < width; column++, out += 4) {
        data[out] = (redAndBlue[column] & 0xffff) * redShare;
        data[out + 1] = (green[column] >> 8) * greenShare;
        data[out + 2] = (redAndBlue[column] >> 16) * blueShare;
        redAndBlue[column] = green[column] = 0;
      }
    }
    return { width, height, data, outside: outside / (width * height * grain * grain) };
  }
}

function blend(source: Int32Array, columns: number, u: number, v: number): number {
  const at = (v | 0) * columns + (u | 0);
  const east = ((u * 256) | 0) & 255;
  const upper = mixed(source[at], source[at + 1], east);
  return mixed(upper, mixed(source[at + columns], source[at + columns + 1], east), ((v * 256) | 0) & 255);
}

/** Two pixels' words, with so many 256ths of the second. */
function mixed(one: number, other: number, part: number): number {
  const redAndBlue = Math.imul(one & RED_AND_BLUE, 256 - part) + Math.imul(other & RED_AND_BLUE, part) + 0x800080;
  const green = (one & GREEN) * (256 - part) + (other & GREEN) * part + 0x8000;
  return ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN);
}
