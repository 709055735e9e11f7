/** A made-up font of lit segments, as on a liquid crystal display. */
import { type Choose, type Font, firstVariant } from "./font.ts";

/** In a cell one unit wide and high, from the top left. */
const STROKES: Record<string, number[]> = {
  a: [0, 0, 1, 0],
  b: [1, 0, 1, 0.5],
  c: [1, 0.5, 1, 1],
  d: [0, 1, 1, 1],
  e: [0, 0.5, 0, 1],
  f: [0, 0, 0, 0.5],
  g: [0, 0.5, 1, 0.5],
  h: [0.5, 0, 0.5, 0.5],
  i: [0.5, 0.5, 0.5, 1],
  j: [0, 0, 0.5, 0.5],
  k: [0.5, 0.5, 1, 1],
  l: [0.5, 0.5, 0, 1],
  m: [0.75, 0, 0.75, 0.5],
  n: [0.75, 0.5, 0.75, 1],
  o: [0.1, 0.5, 0.9, 0.5],
  p: [1, 0, 0.5, 0.5],
  q: [0, 0.5, 0.5, 0.5],
  r: [0.5, 0.5, 1, 0.5],
};

/** The ways to light each sign. The first is the game's, where a picture shows it. `#` is what shows of an unlit cell. */
const SIGNS = Object.fromEntries(
  `0abcdef,abcdef,abcdef,abcdeflp 1mn,hi,bc,bc,bcp 2abdeg,abdeqr 3abcdg,abcdr,abcdg 4bcfg,bcfqr 5acdfg,acdfqr 6cdefg,acdefg 7abc,abcf,abc,api 8abcdefg,abcdefqr
   9abcdfg,abcfg -g,o,qr #abcdefg,abcdefg,abcdefhiqr,abcdefhijklpqr
   Aabcefg Cadef Eadefg Faefg Hbcefg Iadhi Ldef Mbcefjp Nbcefjk Oabcdef Pabefg Rabefgk Tahi Ubcdef Wbcefhkl,bcefkl Yjpi`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1).split(",")]),
);

/** Lengths are in heights of a capital, but the gap between segments is in their thicknesses. */
interface SegmentCell {
  width: number;
  thick: number;
  gap: number;
  pitch: number;
  /** Whether a 1 takes only the room of its stroke, so that 11 is two strokes close together. */
  isProportional: boolean;
  choose: Choose;
}

/** Segments with pointed ends. */
export function segmentFont(cell: Partial<SegmentCell> = {}): Font {
  const { width = 0.6, thick = 0.095, gap = 0.12, pitch = 0.82, isProportional, choose = firstVariant } = cell;
  const [wide, tall, half] = [width - thick, 1 - thick, thick / 2];
  const left = (pitch - wide) / 2;
  function segment(name: string): string {
    const [x1, y1, x2, y2] = STROKES[name];
    const [across, down] = [(x2 - x1) * wide, (y2 - y1) * tall];
    const [start, end] = [gap * thick, Math.hypot(across, down) - gap * thick];
    const place = `translate(${left + x1 * wide} ${y1 * tall + half - 1}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return `<path transform="${place}" d="M${start} 0l${half} ${-half}H${end - half}L${end} 0l${-half} ${half}H${start + half}z"/>`;
  }
  const lit = Object.fromEntries(Object.entries(SIGNS).map(([sign, variants]) => [sign, choose(variants)]));
  const point = `<rect x="${pitch / 2 - half}" y="${-1.3 * thick}" width="${1.3 * thick}" height="${1.3 * thick}"/>`;
  return (sign) => {
    const names = [...(lit[sign.toUpperCase()] ?? "")];
    const svg = sign === "." ? point : names.map(segment).join("");
    if (!isProportional || sign !== "1" || names.length > 2) return { svg, advance: pitch };
    return { svg: `<g transform="translate(${-STROKES[names[0]][0] * wide})">${svg}</g>`, advance: pitch - wide };
  };
}
