/** What can hide a part of a field, or make it say something else. Doubt is fitted on pictures with such damage. */
import { heightOf, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { LETTERS, runOf } from "../drawing/levels.ts";
import type { Random } from "../drawing/random.ts";
import type { DrawnField } from "../drawing/scene.ts";
import { anyColour, rect, sized, varied } from "../drawing/svg.ts";
import { lettering } from "../drawing/type/lettering.ts";
import { type Overlay, pointOn, printOf, scribble } from "./blemishes.ts";

const SKINS = ["#e8b898", "#f0d2bc", "#c8b4a4", "#b07850", "#66422e", "#483830"];
const PLAIN = ["#f4f4f6", "#d4d4d4", "#b4b0a6", "#8c8c8c", "#444446", "#38383a", "#222224"];

/** The hardest cover to notice has the colour of what it lies on. */
function coverColour(field: DrawnField, random: Random): string {
  const own = /fill="(#\w{6})"/g;
  const colours = [field.ground, ...Array.from(field.svg.matchAll(own), ([, colour]) => colour)];
  return varied(
    random,
    random.pick([random.pick(PLAIN), random.pick(PLAIN), random.pick(SKINS), random.pick(colours), anyColour(random)]),
    0.7,
  );
}

const finger: Overlay = (field, random) => {
  const { between, pick } = random;
  const [{ x, y }, angle] = [pointOn(field, random), pick([between(-0.6, 1.6), between(0, 7)])];
  const pen = `stroke="${varied(random, pick(SKINS))}" stroke-width="${between(80, 230)}" stroke-linecap="round"`;
  return `<path d="M${x} ${y}l${1500 * Math.cos(angle)} ${1500 * Math.sin(angle)}" ${pen}/>`;
};

const patch: Overlay = (field, random) => {
  const { between, pick } = random;
  const { x, y } = pointOn(field, random);
  const [width, height] = [between(50, 460), between(50, 330)];
  const area = sized(x - width * between(0, 1), y - height * between(0.2, 0.8), width, height);
  return rect(area, Math.min(width, height) * pick([0, 0.15, 0.5]), coverColour(field, random));
};

/** It hides all of the field, and little else. */
const lid: Overlay = (field, random) => {
  const { between } = random;
  const { left, top, right, bottom } = field.box;
  const area = {
    left: left + between(-60, 60),
    top: top + between(-60, 35),
    right: right + between(-50, 150),
    bottom: bottom + between(-35, 70),
  };
  return rect(area, between(0, 80), coverColour(field, random));
};

const banner: Overlay = (field, random) => {
  const { between, whole } = random;
  const height = between(110, 230);
  const area = sized(between(-70, 0), pointOn(field, random).y - height * between(0, 1), 1080, height);
  const fill = random.pick(PLAIN);
  const line = (): string =>
    `${runOf(random, LETTERS, 1)}${runOf(random, "aeinorst", whole(2, 7))}${random.pick([" ", ": "])}${whole(1, 300)}`;
  const placing = {
    x: between(40, 200),
    y: middleOf(area).y,
    align: 0,
    height: between(24, 36),
    fill: fill > "#8" ? "#222222" : "#eeeeee",
  };
  return rect(area, between(0, 45), fill) + (random.chance(0.6) ? lettering(`${line()}\n${line()}`, placing) : "");
};

export const badge: Overlay = (field, random) => {
  const { between, chance, pick } = random;
  const { x, y } = chance(0.6) ? middleOf(field.box) : pointOn(field, random);
  const height = between(60, 190);
  const width = height * between(1, 2.2);
  const fill = pick([...PLAIN, "#ffffff", "#ff3b30", "#e02020", "#5856d6", "#30b050"]);
  const count = pick(["", "", "+", "x"]) + random.whole(1, 99);
  const text = lettering(count, {
    x,
    y,
    height: height * between(0.2, 0.5),
    room: 0.8 * width,
    fill: /^#[b-f][0-9a-f]{3}[^3]/.test(fill) ? "#111111" : "#ffffff",
  });
  return rect(sized(x - width / 2, y - height / 2, width, height), height / 2, fill) + text;
};

function glareAt(x: number, y: number, radius: number, { between, whole }: Random): string {
  const id = `glare${whole(0, 1e6)}`;
  const stops = `<stop offset="${between(0.2, 0.7)}" stop-color="#fff" stop-opacity="${Math.min(1, between(0.7, 1.2))}"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>`;
  return `<radialGradient id="${id}">${stops}</radialGradient><circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${id})"/>`;
}

function glareOf(least: number, most: number): Overlay {
  return (field, random) => {
    const { x, y } = pointOn(field, random);
    return glareAt(x, y, Math.min(170, heightOf(printOf(field))) * random.between(least, most), random);
  };
}

/** A lamp's broad reflection. It veils and tints several fields, and hides none, so doubt learns to look past it. */
export const reflection: Overlay = (field, random) => {
  const { x, y } = pointOn(field, random);
  const strength = random.between(0.15, 0.55);
  const stops = [1, 0.75, 0.33, 0.08, 0].map(
    (share, at) => `<stop offset="${at / 4}" stop-color="#fff" stop-opacity="${share * strength}"/>`,
  );
  const lamp = `<circle cx="${x}" cy="${y}" r="${random.between(350, 1200)}" fill="url(#lamp)"/>`;
  return `<radialGradient id="lamp">${stops.join("")}</radialGradient>${lamp}`;
};

/** Something that hides the first or last signs of the print, and leaves the rest clean. */
export const overOneEnd: Overlay = (field, random) => {
  const { between, chance, pick } = random;
  const print = printOf(field);
  const size = Math.min(200, heightOf(print));
  const side = pick([-1, -1, 1]);
  const radius = size * between(0.6, 1.5);
  const end = (side < 0 ? print.left : print.right) - side * Math.min(widthOf(print), size * between(0.4, 1.6));
  const [x, y] = [end + side * radius, middleOf(print).y + size * between(-0.2, 0.2)];
  if (chance(0.5)) return glareAt(x, y, radius * between(1.1, 1.5), random);
  return rect(
    sized(x - radius, y - radius, 2 * radius, 2 * radius),
    radius * pick([0, 0.3, 1]),
    coverColour(field, random),
  );
};

const penMark: Overlay = (field, random) => scribble(field, random, random.pick([-1, -1, 1]));

/** A straight line that may pass for a 1 or a minus, an underline, or a ring around the print. */
const penLine: Overlay = (field, random) => {
  const { between, pick } = random;
  const print = printOf(field);
  const [size, { x, y }] = [Math.min(200, heightOf(print)), middleOf(print)];
  const left = print.left - size * between(0.1, 0.6);
  const shape = pick([
    `<path d="M${left + size * between(-0.05, 0.15)} ${y - size * between(0.45, 0.7)}L${left} ${y + size * between(0.45, 0.7)}"/>`,
    `<path d="M${left} ${y + size * between(-0.1, 0.1)}l${-size * between(0.4, 1.5)} ${size * between(-0.1, 0.1)}"/>`,
    `<path d="M${print.left} ${print.bottom + size * between(0.05, 0.35)}H${print.right}"/>`,
    `<ellipse cx="${x}" cy="${y}" rx="${widthOf(print) / 2 + size * between(0.15, 0.6)}" ry="${size * between(0.6, 1)}"/>`,
  ]);
  const colour = pick(["#000000", "#333333", "#ffffff", "#f03028", "#1070f0", "#30c050", "#f8d000"]);
  return `<g fill="none" stroke="${colour}" stroke-width="${size * between(0.05, 0.15)}" stroke-linecap="${pick(["round", "butt"])}">${shape}</g>`;
};

/** A phone's floating button. It mostly lies on a corner, and hides nothing. */
export const floatingButton: Overlay = ({ box }, { between, pick }) => {
  const radius = between(50, 85);
  const place = `cx="${box.right + between(-70, 30)}" cy="${between(box.top + 40, box.bottom)}"`;
  const ring = pick(["", `<circle ${place} r="${0.75 * radius}" fill="#fff" opacity=".15"/>`]);
  return `<circle ${place} r="${radius}" opacity="${between(0.12, 0.35)}"/>${ring}<circle ${place} r="${radius * between(0.45, 0.65)}" fill="#fff" opacity="${between(0.2, 0.5)}"/>`;
};

/** A stroke just where a 1 or a minus would be, in about the colour of print. */
export const falseSign: Overlay = (field, random) => {
  const { between, chance, pick } = random;
  const print = printOf(field);
  const [size, { y }] = [heightOf(print), middleOf(print)];
  const x = print.left - size * between(0.12, 0.5);
  const [half, lean] = [size * between(0.45, 0.75), size * between(-0.05, 0.12)];
  const path = chance(0.6)
    ? `M${x + lean} ${y - half}L${x - lean} ${y + half}`
    : `M${x} ${y + size * between(-0.1, 0.1)}l${-size * between(0.5, 1.3)} ${size * between(-0.08, 0.08)}`;
  const colour = pick(["#000000", "#222222", "#444444", "#ffffff", "#e03028", "#1060e0"]);
  return `<path d="${path}" stroke="${colour}" stroke-width="${size * between(0.05, 0.15)}" stroke-linecap="${pick(["round", "butt"])}"/>`;
};

const shade: Overlay = ({ box }, { between }) =>
  rect(
    sized(box.left - between(0, 500), box.top - between(0, 60), between(350, 1300), between(150, 330)),
    0,
    "#000000",
    `opacity="${between(0.2, 0.6)}"`,
  );

/** For a key: a cover in the colour of an empty cell, which can pass for one. */
export const falseEmptyCell =
  (paint: string): Overlay =>
  ({ box }, random) => {
    const { between, pick } = random;
    const [width, height] = [widthOf(box) * between(0.7, 1.5), heightOf(box) * between(0.65, 1.35)];
    const { x, y } = middleOf(box);
    const area = sized(x - width * between(0.3, 0.7), y - height * between(0.38, 0.62), width, height);
    return rect(
      area,
      height * pick([0, 0.1, 0.5]),
      varied(random, pick([paint, paint, pick(SKINS)]), pick([0.1, 0.8])),
    );
  };

/** For the display: a phone's slider for the volume, which comes in from the right and hides the last digit first. */
export const slider: Overlay = (field, random) => {
  const { between, pick } = random;
  const [{ box }, print] = [field, printOf(field)];
  const left = print.right - heightOf(print) * between(-0.2, 0.9);
  const area = sized(left, box.top - between(-40, 350), between(110, 220), between(480, 850));
  return rect(area, between(20, 70), varied(random, pick(["#222224", "#38383a", "#38383a", "#f4f4f6"]), 0.7));
};

/** For the display: a speck of light, which can take away one segment. */
export const speck = glareOf(0.12, 0.4);

export const DAMAGE: Overlay[] = [
  finger,
  finger,
  patch,
  patch,
  patch,
  lid,
  lid,
  banner,
  badge,
  glareOf(0.12, 0.45),
  glareOf(0.12, 0.45),
  glareOf(0.6, 2.2),
  penMark,
  penLine,
  penLine,
  shade,
];
