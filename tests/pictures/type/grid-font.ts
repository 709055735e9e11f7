// Pixel fonts without end: each sign is a skeleton, or one of several, that is plotted on a grid of any size.

const RING = "10 30 41 45 36 16 05 01 10";
const BOX = "00 40 46 06 00";
const BOWL = "06 00 30 41 42 33 03";

/** Points are a column from 0 to 4 and a row from 0 to 6. A comma lifts the pen. */
const SKELETONS = {
  0: [RING, RING, `${RING},05 41`, `${RING},14 32`, `${RING},23 23`, BOX],
  1: ["11 20 26,16 36", "11 20 26,06 46", "11 20 26", "10 20 26", "02 20 26,06 46", "10 20 26,16 36", "20 26"],
  2: ["01 10 30 41 42 06 46", "01 10 30 41 42 33 23 05 06 46", "00 40 43 03 06 46", "00 30 41 42 33 13 04 06 46"],
  3: [
    "01 10 30 41 42 33 23,33 44 45 36 16 05",
    "00 40 22 44 45 36 16 05",
    "00 40 46 06,13 43",
    "00 30 41 42 33 13,33 44 45 36 06",
  ],
  4: ["36 30 03 04 44", "46 40 30 03 04 44", "00 04 44,30 36", "00 03 43,40 46", "10 03 04 44,31 36", "00 03 43,30 36"],
  5: [
    "40 00 02 32 43 45 36 16 05",
    "40 00 03 33 44 45 36 06",
    "40 00 02 32 43 45 36 06",
    "40 00 03 43 46 06",
    "40 00 03 12 32 43 45 36 16 05",
  ],
  6: [
    "30 20 02 05 16 36 45 44 33 03",
    "41 30 10 01 05 16 36 45 44 33 03",
    "30 10 01 05 16 36 45 43 32 02",
    "41 30 10 01 05 16 36 45 43 32 12 03",
    "40 00 06 46 43 03",
  ],
  7: ["00 40 41 14 16", "01 00 40 42 24 26", "00 40 46", "00 40 42 24 26", "00 40 16"],
  8: ["10 30 41 42 33 13 04 05 16 36 45 44 33,13 02 01 10", `${BOX},03 43`],
  9: [
    "16 26 44 41 30 10 01 02 13 43",
    "05 16 36 45 41 30 10 01 02 13 43",
    "16 36 45 41 30 10 01 03 14 44",
    "46 41 30 10 01 02 13 43",
    "05 16 36 45 41 30 10 01 03 14 34 43",
    "06 46 40 00 03 43",
  ],
  "-": ["03 43", "13 33", "03 33"],
  ".": ["26 26", "15 25 26 16"],
  A: ["06 01 10 30 41 46,03 43", "06 02 20 42 46,04 44", "06 00 40 46,03 43"],
  B: [`${BOWL},33 44 45 36 06`],
  C: ["41 30 10 01 05 16 36 45", "40 10 01 05 16 46", "40 00 06 46"],
  D: ["00 30 41 45 36 06 00", "00 20 42 44 26 06 00"],
  E: ["40 00 06 46,03 33", "40 00 06 46,03 43", "40 00 06 46,02 22"],
  F: ["40 00 06,03 33", "40 00 06,02 22"],
  G: ["41 30 10 01 05 16 46 43 23", "40 10 01 05 16 36 45 43 33", "41 30 10 01 05 16 36 45 43 23"],
  H: ["00 06,40 46,03 43", "00 06,40 46,02 42"],
  I: ["10 30,20 26,16 36", "00 40,20 26,06 46", "20 26"],
  J: ["40 45 36 16 05", "20 40,30 35 26 16 05"],
  K: ["00 06,40 13 46", "00 06,03 23,40 41 23 45 46"],
  L: ["00 06 46", "00 06 36"],
  M: ["06 00 22 40 46", "06 00 23 40 46", "06 00 22 40 46,22 23", "06 00 26 40 46"],
  N: ["06 00,01 45,40 46", "06 00 46 40", "06 00 44,40 46"],
  O: [RING, RING, BOX],
  P: [BOWL, "06 00 40 43 03"],
  Q: [`${RING},24 46`],
  R: [`${BOWL},13 46`, `${BOWL},33 44 46`, `${BOWL},23 45 46`],
  S: ["41 30 10 01 02 13 33 44 45 36 16 05", "40 10 01 02 13 33 44 45 36 06"],
  T: ["00 40,20 26"],
  U: ["00 05 16 36 45 40", "00 06 46 40"],
  V: ["00 04 26 44 40", "00 26 40", "00 02 26 42 40"],
  W: ["00 06 24 46 40", "00 05 16 25 36 45 40,23 25", "00 16 21 36 40"],
  X: ["00 01 45 46,40 41 05 06", "00 46,40 06"],
  Y: ["00 01 23 26,40 41 23", "00 22 26,40 22"],
  Z: ["00 40 41 05 06 46", "00 40 06 46"],
};

/** Corners are cut by `corner` pixels, however fine the grid is. `shift` moves the points between them. */
function onGrid(point, last, cells, corner, shift = 0) {
  if (point <= 1) return point * corner;
  return point >= last - 1 ? cells - 1 - (last - point) * corner : Math.round((point / last + shift) * (cells - 1));
}

function pixelsOf(skeleton, { columns, rows, corner, waist }) {
  return skeleton.split(",").flatMap((stroke) => {
    const points = stroke
      .split(" ")
      .map(([x, y]) => [onGrid(Number(x), 4, columns, corner), onGrid(Number(y), 6, rows, corner, waist)]);
    return points.slice(1).flatMap(([x, y], index) => {
      const [fromX, fromY] = points[index];
      const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
      return Array.from({ length: steps + 1 }, (_, step) => [
        Math.round(fromX + ((x - fromX) * step) / steps),
        Math.round(fromY + ((y - fromY) * step) / steps),
      ]);
    });
  });
}

/** `bold` doubles the upright strokes. `pick` chooses among a sign's skeletons. */
export function gridFont({
  columns = 5,
  rows = 7,
  corner = 1,
  waist = 0,
  bold = false,
  fixed = true,
  pick = (ways) => ways[0],
} = {}) {
  const skeletons = Object.fromEntries(Object.entries(SKELETONS).map(([sign, ways]) => [sign, pick(ways)]));
  const thick = bold ? 2 : 1;
  return (sign) => {
    if (!skeletons[sign]) return { svg: "", advance: 3 / rows };
    const pixels = pixelsOf(skeletons[sign], { columns, rows, corner, waist });
    const used = pixels.map(([x]) => x);
    const [first, last] = fixed ? [0, columns - 1] : [Math.min(...used), Math.max(...used)];
    const squares = pixels.map(([x, y]) => `M${x - first + 0.5} ${y - rows}h${thick}v1h${-thick}z`);
    return {
      svg: `<path transform="scale(${1 / rows})" d="${squares.join("")}"/>`,
      advance: (last - first + thick + 1) / rows,
    };
  };
}
