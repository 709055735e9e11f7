/** What can lie over a field and leave it legible. Each is aimed at the field, and drawn in the drawing's own units. */
import { around, type Box, heightOf, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { LETTERS, runOf } from "../drawing/levels.ts";
import type { Random } from "../drawing/random.ts";
import type { DrawnField } from "../drawing/scene.ts";
import { anyTextType } from "../drawing/type/fonts.ts";
import { lettering } from "../drawing/type/lettering.ts";

export type Overlay = (field: DrawnField, random: Random) => string;

export const printOf = ({ box, lines }: DrawnField): Box => (lines.length > 0 ? around(lines) : box);

/** On the print, or anywhere on its field. */
export function pointOn(field: DrawnField, { between, chance }: Random): { x: number; y: number } {
  const { left, top, right, bottom } = chance(0.6) ? printOf(field) : field.box;
  return { x: between(left, right), y: between(top, bottom) };
}

const crack: Overlay = (field, random) => {
  const { between, pick } = random;
  const [{ x, y }, heading] = [pointOn(field, random), between(0, Math.PI)];
  function branch(start: number): string {
    let angle = start;
    const pieces = Array.from({ length: 8 }, () => {
      angle += between(-0.25, 0.25);
      const length = between(60, 220);
      return `l${length * Math.cos(angle)} ${length * Math.sin(angle)}`;
    });
    return `M${x} ${y}${pieces.join("")}`;
  }
  const branches = [heading, heading + Math.PI, between(0, 7)].slice(0, pick([1, 2, 2, 2, 2, 3])).map(branch);
  const pen = `stroke="${pick(["#fff", "#fff", "#ddd", "#111"])}" stroke-width="${between(1.2, 4.5)}" opacity="${between(0.45, 1)}"`;
  return `<path d="${branches.join("")}" fill="none" ${pen}/>`;
};

const watermark: Overlay = (field, random) => {
  const { between, pick, whole } = random;
  const { x, y } = pointOn(field, random);
  const letters = `${LETTERS.toLowerCase()}aeiouaeiou.`;
  const word = runOf(random, pick([letters, letters, LETTERS, `${letters}0123456789@`]), whole(7, 18));
  const [fill, opacity] = pick<[string, number]>([
    ["#fff", between(0.12, 0.42)],
    ["#fff", between(0.12, 0.42)],
    ["#888", between(0.2, 0.5)],
    ["#000", between(0.1, 0.32)],
  ]);
  const placing = { ...anyTextType(random, "training"), x, y, height: between(28, 95), align: between(0.1, 0.9), fill };
  const turn = `rotate(${pick([0, 0, between(-40, 40)])} ${x} ${y})`;
  return `<g opacity="${opacity}" transform="${turn}">${lettering(word, placing)}</g>`;
};

/** As a screen recording shows a finger. */
const touchDot: Overlay = (field, random) => {
  const { between, chance, pick } = random;
  const { x, y } = pointOn(field, random);
  const ring = chance(0.4)
    ? `stroke="${pick(["#fff", "#666"])}" stroke-opacity="${between(0.3, 0.7)}" stroke-width="4"`
    : "";
  return `<circle cx="${x}" cy="${y}" r="${between(22, 65)}" fill="${pick(["#fff", "#fff", "#aaa"])}" fill-opacity="${between(0.25, 0.55)}" ${ring}/>`;
};

/** The edge of a reflection, or of a shadow. */
const edgeOfLight: Overlay = (field, random) => {
  const { between, chance } = random;
  const { x, y } = pointOn(field, random);
  const [colour, soft] = [chance(0.7) ? "#fff" : "#000", between(0.002, 0.08)];
  const stops = [0, soft, 1 - soft, 1].map(
    (at, index) => `<stop offset="${at}" stop-color="${colour}" stop-opacity="${index % 3 ? 1 : 0}"/>`,
  );
  const pane = `x="${x}" y="${y - 900}" width="${between(80, 700)}" height="1800" opacity="${between(0.15, 0.5)}"`;
  return `<linearGradient id="pane">${stops.join("")}</linearGradient><rect ${pane} fill="url(#pane)" transform="rotate(${between(0, 360)} ${x} ${y})"/>`;
};

const dust: Overlay = (field, random) =>
  Array.from({ length: random.whole(2, 9) }, () => {
    const { x, y } = pointOn(field, random);
    return `<circle cx="${x}" cy="${y}" r="${random.between(1, 3.2)}" fill="${random.pick(["#fff", "#222"])}" opacity=".7"/>`;
  }).join("");

export const BLEMISHES: Overlay[] = [
  crack,
  crack,
  crack,
  watermark,
  watermark,
  watermark,
  touchDot,
  touchDot,
  edgeOfLight,
  edgeOfLight,
  dust,
];

/** A pen's mark beside the print, on the given side. The model is to write it as a scribble, and never as a sign. */
export function scribble(field: DrawnField, random: Random, side: -1 | 1): string {
  const { between, pick } = random;
  const [near, y] = [between(0.05, 0.55), between(-0.3, 0.3)];
  const [far, rise, head] = [near + between(0.7, 2), between(-0.5, 0.5), between(0.12, 0.35)];
  const shaft = `M${far} ${y + rise}Q${(near + far) / 2} ${y + between(-0.2, 0.2)} ${near} ${y}`;
  const solidHead = `<path fill="currentColor" stroke="none" d="M${near} ${y}l${head} ${-head / 2}v${head}z"/>`;
  const [lean, radius] = [between(-0.25, 0.25), between(0.18, 0.45)];
  const beyond = (): number => between(0.66, 0.95);
  const wobble = [0, 1, 2, 3, 4].map((step) => `${near + step * between(0.1, 0.25)} ${between(-0.6, 0.6)}`);
  // These are drawn away from the print's edge, with 1 for its height.
  const shape = pick([
    `<path d="${shaft}m${head} ${-head * 0.8}L${near} ${y}l${head} ${head * 0.8}"/>`,
    `<path d="M${far} ${y}H${near}m${head} ${-head * 0.7}L${near} ${y}l${head} ${head * 0.7}"/>`,
    `<path d="${shaft}"/>${solidHead}`,
    `<path d="M${far} ${y}H${near + head}"/>${solidHead}`,
    `<path d="M${near + 1.1} ${y + rise}L${near} ${y}"/>`,
    `<path d="M${near + 0.2 + lean} ${-beyond()}L${near + 0.2 - lean} ${beyond()}"/>`,
    `<path d="M${near} ${-beyond()}Q${near + between(0.3, 0.7)} 0 ${near} ${beyond()}"/>`,
    `<path d="M${wobble.join("L")}"/>`,
    `<ellipse fill="currentColor" cx="${near + radius}" cy="${y}" rx="${radius}" ry="${radius * between(0.7, 1.4)}"/>`,
  ]);
  const print = printOf(field);
  const size = Math.min(heightOf(print), widthOf(field.box));
  const colour = pick(field.name === "start" ? ["#000", "#333", "#e5352b", "#0a62d0"] : ["#fff", "#fff", "#ffd60a"]);
  const place = `translate(${side < 0 ? print.left : print.right} ${middleOf(print).y}) scale(${side * size} ${size})`;
  const nib = `color="${colour}" stroke="${colour}" stroke-width="${between(0.05, 0.16)}" stroke-linecap="round"`;
  return `<g transform="${place}" fill="none" ${nib}>${shape}</g>`;
}
