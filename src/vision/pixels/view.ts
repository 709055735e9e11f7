import { composed, type Homography, onto, project, projectQuad } from "../geometry/homography.ts";
import {
  type Box,
  cornersOf,
  heightOf,
  type Point,
  type Quad,
  sidesOf,
  UNIT_BOX,
  widthOf,
} from "../geometry/shapes.ts";
import { type Colour, medianColour, type Picture } from "./picture.ts";
import { middleOfPixel } from "./places.ts";
import { isMostlyOutside, type Light, type Patch, warped } from "./warp.ts";

const AS_IT_IS: Light = { inverted: false, gains: [1, 1, 1] };

/** More samples for each pixel than the square of this cost time and change nothing. */
const FINEST_GRAIN = 3;
/** The grey of what the picture does not show. */
const UNSEEN = 128;

/** A picture seen square on: (0, 0) is the top left corner of an outline in it, and (1, 1) the bottom right. */
export class View {
  private readonly toPicture: Homography;

  /** `proportion` is the height over the width at which the outline is shown. */
  constructor(
    private readonly picture: Picture,
    private readonly outline: Quad,
    private readonly light = AS_IT_IS,
    readonly proportion = sidesOf(outline).down / sidesOf(outline).across,
  ) {
    this.toPicture = onto(outline);
  }

  /** What the brightest that the picture can hold has become. Glare has this colour. */
  get white(): Colour {
    const [red, green, blue] = this.light.gains;
    return [255 * red, 255 * green, 255 * blue];
  }

  /** The same, with light and dark exchanged. */
  get negative(): View {
    return new View(this.picture, this.outline, { ...this.light, inverted: !this.light.inverted }, this.proportion);
  }

  /** Its corners in the picture. */
  placeOf(area: Box): Quad {
    return projectQuad(this.toPicture, cornersOf(area));
  }

  /** Whether a point lies within the picture. */
  shows(point: Point): boolean {
    const { x, y } = project(this.toPicture, point);
    return x >= 0 && y >= 0 && x <= this.picture.width && y <= this.picture.height;
  }

  /** Its width over its height, as it is shown. */
  aspectOf(area: Box): number {
    return widthOf(area) / heightOf(area) / this.proportion;
  }

  /** A box, `width` pixels wide. */
  patch(area: Box, width: number): Patch {
    const height = Math.max(1, Math.min(4 * width, Math.round(width / this.aspectOf(area))));
    const grain = Math.max(1, Math.min(FINEST_GRAIN, Math.floor(sidesOf(this.placeOf(area)).across / width + 0.3)));
    return this.sample(area, width, height, grain, grain > 1);
  }

  /** All of it, for a person to look at. What lies outside the picture is plain, so that nobody takes it for the game. */
  whole(width: number): Picture {
    const shown = this.patch(UNIT_BOX, width);
    if (shown.outside === 0) return shown;
    for (let at = 0; at < width * shown.height; at++) {
      const { x, y } = middleOfPixel(at, width);
      if (!this.shows({ x: x / width, y: y / shown.height })) shown.data.fill(UNSEEN, 4 * at, 4 * at + 3);
    }
    return shown;
  }

  /** The median colour of a box, unless most of it is outside the picture. */
  colourOf(area: Box): Colour | undefined {
    const patch = this.sample(area, 7, 7, 1, true);
    return isMostlyOutside(patch) ? undefined : medianColour(patch);
  }

  /** Each pixel is the mean of `grain` × `grain` samples, which are blended unless they are `far` apart. */
  sample(area: Box, width: number, height: number, grain: number, far = false): Patch {
    const [stepX, stepY] = [widthOf(area) / width / grain, heightOf(area) / height / grain];
    const fromSamples = composed(this.toPicture, [
      stepX,
      0,
      area.left + stepX / 2,
      0,
      stepY,
      area.top + stepY / 2,
      0,
      0,
      1,
    ]);
    return warped(this.picture, fromSamples, { width, height, grain, far }, this.light);
  }
}
