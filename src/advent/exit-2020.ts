import type { Arrow, Calendar } from "./calendar.ts";

/** Each icon, and its arrow on the yellow, the blue and the red stripe. Which digit shows it is not on record. */
const DECODER: Record<string, Arrow[]> = {
  plus: ["N", "E", "NW"],
  diamond: ["S", "W", "SE"],
  hexagon: ["E", "SE", "W"],
  circle: ["W", "NW", "E"],
  star: ["SE", "NE", "S"],
  moon: ["NW", "SW", "N"],
  triangle: ["NE", "N", "SW"],
  L: ["SW", "S", "NE"],
  Y: ["N", "E", "NW"],
  square: ["S", "W", "SE"],
};

const ROWS = [
  "triangle triangle Y, Y circle Y, hexagon triangle moon, hexagon triangle plus, star star hexagon, hexagon plus moon",
  "circle hexagon hexagon, hexagon diamond triangle, plus circle diamond, triangle Y circle, circle triangle circle, Y square L",
  "hexagon L triangle, circle moon hexagon, L diamond plus, triangle hexagon moon, diamond hexagon hexagon, diamond diamond circle",
  "circle L star, moon diamond diamond, hexagon hexagon triangle, plus square star, diamond plus diamond, L L square",
];

export const EXIT_2020: Calendar = {
  name: "EXIT 2020",
  provenance:
    "Kosmos EXIT advent calendar 2020, as recorded by Simon Kerler in namelessvoid/exit-adventcalendar-solver. Not checked against a physical copy.",
  columns: 6,
  start: 20,
  stripes: ["yellow", "blue", "red"].map((colour, stripe) => ({
    colour,
    marks: Object.entries(DECODER).map(([icon, arrows]) => ({ icon, arrows: [arrows[stripe]] })),
  })),
  doors: ROWS.flatMap((row) => row.split(", ").map((door) => door.split(" "))),
};
