/** Shapes and colours as SVG text. */
import sharp, { type Sharp } from "sharp";
import { type Box, heightOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import type { Random } from "./random.ts";

export const sized = (left: number, top: number, width: number, height: number): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + height,
});

export const lowered = (area: Box, by: number): Box => ({ ...area, top: area.top + by, bottom: area.bottom + by });

export function rect(area: Box, radius: number, fill: string, more = ""): string {
  const size = `width="${widthOf(area)}" height="${heightOf(area)}"`;
  return `<rect x="${area.left}" y="${area.top}" ${size} rx="${radius}" fill="${fill}" ${more}/>`;
}

/** The part of a drawing that lies in a box, `width` pixels wide. It is stretched if a `height` is given. */
export function rendered(shapes: string, area: Box, width: number, height?: number): Sharp {
  const size = `width="${Math.round(width)}" height="${Math.round(height ?? (width * heightOf(area)) / widthOf(area))}"`;
  const view = `viewBox="${area.left} ${area.top} ${widthOf(area)} ${heightOf(area)}" preserveAspectRatio="none"`;
  return sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${view}>${shapes}</svg>`));
}

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function colourOf(channels: readonly number[]): string {
  const bytes = channels.map((channel) => Math.max(0, Math.min(255, Math.round(channel))));
  return `#${Buffer.from(bytes).toString("hex")}`;
}

/** Colours have six hexadecimal digits. */
export function mixed(colour: string, other: string, shareOfOther: number): string {
  const others = channelsOf(other);
  return colourOf(channelsOf(colour).map((channel, at) => channel + shareOfOther * (others[at] - channel)));
}

/** Another shade of about the same hue. At an `amount` of 1, it is as far off as another artist might choose it. */
export function varied({ between }: Random, colour: string, amount = 1): string {
  const channels = channelsOf(colour);
  const grey = (channels[0] + channels[1] + channels[2]) / 3;
  const [saturation, brightness] = [1 + amount * between(-0.25, 0.2), 1 + amount * between(-0.14, 0.12)];
  return colourOf(
    channels.map((channel) => brightness * (grey + saturation * (channel - grey)) + amount * between(-7, 7)),
  );
}

export const anyColour = ({ whole }: Random): string => colourOf([0, 1, 2].map(() => whole(10, 245)));
