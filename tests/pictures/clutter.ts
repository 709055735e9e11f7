// Pictures of other things: to lie behind the calculator, and to be refused on their own.
import sharp from "sharp";
import { lettering } from "../../scripts/drawing/type/lettering.ts";

const anyColour = (random) => `rgb(${[0, 1, 2].map(() => random.whole(10, 245))})`;
const render = (width, height, body) =>
  sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`));
const ground = (fill) => `<rect width="100%" height="100%" fill="${fill}"/>`;

/** A desk or a desktop: cards, discs and lines of text. */
export function clutter(random, width, height, { tilted = true } = {}) {
  const things = Array.from({ length: random.whole(4, 30) }, () => {
    const [x, y, size] = [random.between(0, width), random.between(0, height), random.between(0.04, 0.35) * width];
    const thing = random.pick([
      () =>
        `<rect x="${x}" y="${y}" width="${size}" height="${size * random.between(0.3, 1.5)}" rx="${random.whole(0, 30)}" fill="${anyColour(random)}"/>`,
      () => `<circle cx="${x}" cy="${y}" r="${size / 3}" fill="${anyColour(random)}"/>`,
      () => lettering(`Order ${random.whole(1, 9999)} + milk`, { x, y, height: size / 10, fill: anyColour(random) }),
    ])();
    return `<g transform="rotate(${tilted ? random.between(-40, 40) : 0} ${x} ${y})">${thing}</g>`;
  });
  return render(width, height, ground(anyColour(random)) + things.join(""));
}

function otherCalculator(random) {
  const [columns, rows] = random.pick([
    [3, 3],
    [3, 4],
    [4, 4],
    [4, 5],
  ]);
  const [body, key, print] = random.pick([
    ["#000", "#333", "#fff"],
    ["#e4dccf", "#46494c", "#e4dccf"],
    ["#dde", "#fff", "#222"],
  ]);
  const [across, down] = [690 / columns, 580 / rows];
  const keys = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [38 + (index % columns) * across, 610 + Math.floor(index / columns) * down];
    const fill = index % columns === columns - 1 ? "#f90" : key;
    return `<rect x="${x}" y="${y}" width="${across - 16}" height="${down - 20}" rx="16" fill="${fill}"/>${lettering("789/456x123-0.=+C%()"[index], { x: x + across / 2 - 8, y: y + down / 2 - 10, height: 42, fill: print })}`;
  });
  const display = `<rect x="38" y="40" width="674" height="530" rx="30" fill="#373c40"/><rect x="75" y="135" width="600" height="365" rx="30" fill="#a5b7a2"/>`;
  return render(
    750,
    1334,
    ground(body) +
      display +
      lettering(String(random.whole(0, 99_999)), { x: 480, y: 350, height: 83, fill: "#222" }) +
      keys.join(""),
  );
}

function page(random) {
  const lines = Array.from({ length: 24 }, (_, row) =>
    lettering(`LEVEL: ${row} MOVES: ${random.whole(1, 9)} GOAL: ${random.whole(1, 999)}`, {
      x: 375,
      y: 60 + row * 52,
      height: 25,
      fill: "#111",
    }),
  );
  return render(750, 1334, ground("#fff") + lines.join(""));
}

function noise(random) {
  const data = Buffer.from(Array.from({ length: 400 * 700 * 3 }, () => random.whole(0, 255)));
  return sharp(data, { raw: { width: 400, height: 700, channels: 3 } });
}

export const OTHER_THINGS = {
  "another calculator": otherCalculator,
  text: page,
  noise,
  "one colour": (random) => render(600, 900, ground(anyColour(random))),
  clutter: (random) => clutter(random, 1200, 900),
};
