// Strokes in a cell one unit wide and high, from the top left.
const STROKES = {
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
  m: [0.85, 0, 0.85, 0.5],
  n: [0.85, 0.5, 0.85, 1],
};

const SIGNS = Object.fromEntries(
  "0abcdef 1mn 2abdeg 3abcdg 4bcfg 5acdfg 6cdefg 7abc 8abcdefg 9abcdfg -g Eadefg Rabefgk Oabcdef Wbcefhkl Iadhi Nbcefjk Hbcefg Ldef"
    .split(" ")
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** Slanted segment signs, the last of which ends at `right`. */
export function segmentText(text, { right, middle, height, pitch, fill }) {
  const thick = 0.095 * height;
  const [width, tall] = [0.6 * height - thick, height - thick];
  const shapes = [...text].reverse().flatMap((sign, index) => {
    const left = -index * pitch - width - thick / 2;
    if (sign === ".")
      return [
        `<rect x="${left + width / 2}" y="${tall / 2 - thick * 0.7}" width="${thick * 1.2}" height="${thick * 1.2}"/>`,
      ];
    return [...(SIGNS[sign] ?? "")].map((name) => {
      const [x1, y1, x2, y2] = STROKES[name];
      const [across, down] = [(x2 - x1) * width, (y2 - y1) * tall];
      const [end, half, gap] = [Math.hypot(across, down) - 0.12 * thick, thick / 2, 0.12 * thick];
      const place = `translate(${left + x1 * width} ${(y1 - 0.5) * tall}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
      return `<path transform="${place}" d="M${gap} 0l${half} ${-half}H${end - half}L${end} 0l${-half} ${half}H${gap + half}z"/>`;
    });
  });
  return `<g transform="translate(${right} ${middle}) skewX(-8)" fill="${fill}">${shapes.join("")}</g>`;
}
