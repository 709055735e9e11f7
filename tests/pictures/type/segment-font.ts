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
  m: [0.75, 0, 0.75, 0.5],
  n: [0.75, 0.5, 0.75, 1],
  o: [0.1, 0.5, 0.9, 0.5],
  p: [1, 0, 0.5, 0.5],
};

/** The ways to light each sign. The first is the game's, where a picture shows it. */
const SIGNS = Object.fromEntries(
  `0abcdef 1mn,hi,bc 2abdeg 3abcdg 4bcfg 5acdfg 6cdefg,acdefg 7abc,abcf,abc,api 8abcdefg 9abcdfg,abcfg -g,o
   Aabcefg Cadef Eadefg Faefg Hbcefg Iadhi Ldef Mbcefjp Nbcefjk Oabcdef Pabefg Rabefgk Tahi Ubcdef Wbcefhkl,bcefkl Yjpi`
    .split(/\s+/)
    .map((entry) => [entry[0], entry.slice(1).split(",")]),
);

/** Segments with pointed ends. `pick` chooses among the ways to light a sign. */
export function segmentFont({ width = 0.6, thick = 0.095, gap = 0.12, pitch = 0.82, pick = (ways) => ways[0] } = {}) {
  const [wide, tall, half] = [width - thick, 1 - thick, thick / 2];
  const left = (pitch - wide) / 2;
  function segment(name) {
    const [x1, y1, x2, y2] = STROKES[name];
    const [across, down] = [(x2 - x1) * wide, (y2 - y1) * tall];
    const [start, end] = [gap * thick, Math.hypot(across, down) - gap * thick];
    const place = `translate(${left + x1 * wide} ${y1 * tall + half - 1}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return `<path transform="${place}" d="M${start} 0l${half} ${-half}H${end - half}L${end} 0l${-half} ${half}H${start + half}z"/>`;
  }
  const lit = Object.fromEntries(Object.entries(SIGNS).map(([sign, ways]) => [sign, pick(ways)]));
  const point = `<rect x="${pitch / 2 - half}" y="${-1.3 * thick}" width="${1.3 * thick}" height="${1.3 * thick}"/>`;
  return (sign) => ({ svg: sign === "." ? point : [...(lit[sign] ?? "")].map(segment).join(""), advance: pitch });
}
