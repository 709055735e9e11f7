// Damage that is aimed at a field, to make it say something else. Training draws damage of its own, with other code.
import sharp from "sharp";
import { lettering } from "../../scripts/drawing/type/lettering.ts";
import { overlay } from "./degrade.ts";
import { photograph } from "./photograph.ts";

/** `shapes` gets a target whose name fits one of `names`, and draws in the picture's pixels. */
const aimed = (names, shapes) => async (bytes, random, targets) => {
  const { width, height } = await sharp(bytes).metadata();
  const wanted = random.pick(names);
  const target = random.pick(targets.filter(({ name }) => name.startsWith(wanted)));
  return overlay(bytes, `<g transform="scale(${1 / width} ${1 / height})">${shapes(target, random, width)}</g>`);
};

const NUMBERS = ["start", "start", "start", "start", "goals", "cells"];
const pen = ({ between, pick }, size) => {
  const colour = pick(["#ff3b30", "#ff3b30", "#000", "#000", "#333", "#007aff", "#34c759", "#fff", "#ffcc00"]);
  return `fill="none" color="${colour}" stroke="${colour}" stroke-width="${size * between(0.06, 0.14)}" stroke-linecap="${pick(["round", "butt"])}"`;
};

const arrow = aimed(NUMBERS, ({ print }, random) => {
  const { between } = random;
  const size = print.height;
  const [tip, length, head] = [
    print.left - size * between(0.05, 0.45),
    size * between(0.55, 1.8),
    size * between(0.14, 0.3),
  ];
  const point = random.chance(0.5)
    ? `<path fill="currentColor" stroke="none" d="M${tip} 0l${-head} ${-head / 2}v${head}z"/>`
    : `<path d="M${tip - head} ${-head * 0.7}L${tip} 0l${-head} ${head * 0.7}"/>`;
  const place = `translate(0 ${print.y + size * between(-0.1, 0.1)}) rotate(${random.pick([0, between(-25, 25)])} ${tip} 0)`;
  return `<g transform="${place}" ${pen(random, size)}><path d="M${tip - length} 0H${tip - head / 3}"/>${point}</g>`;
});

const stroke = aimed(NUMBERS, ({ print }, random) => {
  const { between } = random;
  const { y, height: size } = print;
  const [x, half, lean] = [
    print.left - size * between(0.15, 0.55),
    size * between(0.45, 0.75),
    size * between(-0.05, 0.12),
  ];
  const shape = random.pick([
    `<path d="M${x + lean} ${y - half}L${x - lean} ${y + half}"/>`,
    `<path d="M${x + lean} ${y - half}L${x - lean} ${y + half}"/>`,
    `<path d="M${x + size / 6} ${y - half}H${x}V${y + half}h${size / 6}"/>`,
    `<path d="M${x} ${y}q${-size / 3} ${size * between(-0.1, 0.1)} ${-size * between(0.6, 1.3)} ${size * between(-0.1, 0.1)}"/>`,
    `<path d="M${print.left} ${print.bottom + size * between(0.1, 0.3)}h${print.width}"/>`,
    `<ellipse cx="${print.x}" cy="${y}" rx="${print.right - x - print.width / 2}" ry="${size * between(0.65, 0.9)}"/>`,
  ]);
  return `<g ${pen(random, size)}>${shape}</g>`;
});

const shade = aimed(["cells"], ({ face }, random, width) => {
  const [top, high] = [face.top - 0.2 * face.height, 1.4 * face.height];
  const paint = `fill="#000" opacity="${random.between(0.25, 0.6)}"`;
  if (random.chance(0.5))
    return `<rect x="${face.left - 3}" y="${top}" width="${face.width + 6}" height="${high}" ${paint}/>`;
  const soft = `<filter id="soft" y="-1" height="3"><feGaussianBlur stdDeviation="${face.height * random.between(0.05, 0.25)}"/></filter>`;
  return `${soft}<rect x="${-width}" y="${top}" width="${3 * width}" height="${high}" ${paint} filter="url(#soft)"/>`;
});

const cover = (colours) =>
  aimed(["cells"], ({ face }, random) => {
    const { between } = random;
    const [wide, high] = [face.width * between(0.7, 1.6), face.height * between(0.7, 1.5)];
    const [x, y] = [
      face.left + face.width * between(-0.1, 0.25),
      face.y - high / 2 + face.height * between(-0.15, 0.15),
    ];
    return `<rect x="${x}" y="${y}" width="${wide}" height="${high}" rx="${high * random.pick([0, 0.15, 0.5])}" fill="${random.pick(colours)}"/>`;
  });

const badge = aimed(["cells"], ({ face }, random) => {
  const { between } = random;
  const [fill, ink] = random.pick([
    ["#3a3a3c", "#fff"],
    ["#ff3b30", "#fff"],
    ["#1c1c1e", "#fff"],
    ["#f2f2f7", "#000"],
    ["#5e5ce6", "#fff"],
  ]);
  const high = face.height * between(0.45, 0.95);
  const wide = high * between(1, 2.2);
  const [x, y] = [face.x + face.width * random.pick([0, between(-0.25, 0.25)]), face.y];
  const count = lettering(random.pick(["", "+"]) + random.whole(1, 99), {
    x,
    y,
    height: high * between(0.22, 0.45),
    fill: ink,
    room: wide * 0.8,
  });
  return `<rect x="${x - wide / 2}" y="${y - high / 2}" width="${wide}" height="${high}" rx="${high / 2}" fill="${fill}"/>${count}`;
});

const reflection = aimed(["start"], ({ print }, random) => {
  const { between } = random;
  const fade = `<radialGradient id="spot"><stop offset="${between(0.3, 0.7)}" stop-color="#fff" stop-opacity="${between(0.75, 1)}"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>`;
  const [x, y] = [
    between(print.left, print.right),
    print.top + print.height * random.pick([0.05, 0.25, 0.5, 0.75, 0.95]),
  ];
  return `${fade}<circle cx="${x}" cy="${y}" r="${print.height * between(0.14, 0.36)}" fill="url(#spot)"/>`;
});

const banner = aimed(["level"], ({ print }, random, width) => {
  const { between } = random;
  const [fill, ink] = random.pick([
    ["#f4f4f6", "#333"],
    ["#2b2b2e", "#eee"],
    ["#e8e8ecdd", "#000"],
  ]);
  const bottom = print.y + print.height * between(0, 2.2);
  const placing = { x: width * between(0.08, 0.18), align: 0, height: width * 0.028, fill: ink };
  const text = random.pick([
    "Mum\nDinner at 7? 4 of us",
    "Battery\n20% left",
    "Bus 209\nLeaves: 12:15",
    "Ann\nLevel 12 is hard",
  ]);
  const box = `<rect x="${width * 0.02}" y="${bottom - width * 0.17}" width="${width * 0.96}" height="${width * 0.17}" rx="${width * 0.04}" fill="${fill}"/>`;
  return box + lettering(text, { ...placing, y: bottom - width * between(0.05, 0.09) });
});

const PHOTO = { width: 1050, height: 1400, upright: true };

async function blur(bytes, random) {
  const photo = sharp(await photograph(bytes, random, PHOTO));
  if (random.chance(0.5)) return photo.blur(random.between(1.2, 3.2)).jpeg().toBuffer();
  const [length, angle, isDoubled] = [random.whole(4, 12), random.between(0, Math.PI), random.chance(0.4)];
  const kernel = new Array(15 * 15).fill(0);
  for (let step = 0; step <= length; step += isDoubled ? length : 1) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => 7 + Math.round(share * (step - length / 2)));
    kernel[y * 15 + x] = 1;
  }
  return photo.convolve({ width: 15, height: 15, kernel }).jpeg().toBuffer();
}

/** What a camera's shutter makes of a screen that is dimmed by flickering. */
async function bands(bytes, random) {
  const [period, dark, edge] = [random.between(0.05, 0.22), random.between(0.3, 0.7), random.between(0.03, 0.2)];
  const stops = [
    [0, 0],
    [edge, dark],
    [0.5, dark],
    [0.5 + edge, 0],
  ].map(([at, opacity]) => `<stop offset="${at}" stop-opacity="${opacity}"/>`);
  const start = random.between(0, period);
  const stripes = `<linearGradient id="bands" x2="0" y1="${start}" y2="${start + period}" spreadMethod="repeat">${stops.join("")}</linearGradient>`;
  return overlay(await photograph(bytes, random, PHOTO), `${stripes}<rect width="1" height="1" fill="url(#bands)"/>`);
}

const sometimesPhotographed = (damage) => async (bytes, random, targets) => {
  const damaged = await damage(bytes, random, targets);
  return random.chance(0.4) ? photograph(damaged, random, PHOTO) : damaged;
};

export const DAMAGE = {
  arrow,
  stroke,
  shade: sometimesPhotographed(shade),
  "pale finger": sometimesPhotographed(cover(["#d9bba5", "#c9b2a0", "#e6cdb8", "#bfae9f", "#4a3a33"])),
  "grey patch": cover(["#b5afa4", "#aaa", "#bbb", "#888", "#3a3a3a", "#444"]),
  badge,
  reflection: sometimesPhotographed(reflection),
  blur,
  tiny: (bytes, random) =>
    sharp(bytes)
      .resize(random.whole(110, 220))
      .jpeg({ quality: random.whole(60, 90) })
      .toBuffer(),
  bands,
  banner,
  inverted: (bytes) => sharp(bytes).negate({ alpha: false }).png({ compressionLevel: 1 }).toBuffer(),
};
