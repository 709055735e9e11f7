/** Both games about as their makers draw them. `height` is the calculator's, for a width of 1000. */
import { type Box, box } from "../../src/vision/geometry/shapes.ts";
import type { Game1Look } from "./game1.ts";
import type { Game2Look } from "./game2.ts";
import { sized } from "./svg.ts";
import { gridFont } from "./type/grid-font.ts";
import { outlineFont } from "./type/outline-font.ts";
import { segmentFont } from "./type/segment-font.ts";
import { ENGLISH, USUAL_SPELLING } from "./wording.ts";

export const FURNITURE_PAINTS = {
  red: "#c62e2d",
  teal: "#24a19d",
  green: "#48ac2e",
  yellow: "#e2bc1d",
  blue: "#6a93b5",
};

/** The games stretch one drawing to fit the screen, so tops and bottoms are shares of the height. */
const boxesAt =
  (height: number) =>
  (left: number, top: number, right: number, bottom: number): Box =>
    box(left, top * height, right, bottom * height);

export function usualGame1(height = 1656): Game1Look {
  const at = boxesAt(height);
  const [body, screen, ink] = ["#e4dccf", "#a5b7a2", "#3d3d3d"];
  const faces = Array.from({ length: 9 }, (_, cell) =>
    sized((cell % 3) * 341, (0.509 + Math.floor(cell / 3) * 0.168) * height, 318, 0.134 * height),
  );
  return {
    game: 1,
    body,
    wording: ENGLISH,
    colon: ":",
    bezel: { box: at(0, 0, 1000, 0.474), radius: 50, paint: "#373c40", hasShop: true, corner: "solar panel" },
    level: { x: 100, align: 0, height: 47, type: { slant: 12 }, ink: "#e8e8e8" },
    screen: { box: at(56, 0.09, 944, 0.41), radius: 45, paint: screen, shadow: 0.009 * height },
    face: { box: at(83, 0.101, 287, 0.177), isFramed: true },
    counters: {
      boxes: [at(336, 0.101, 602, 0.177), at(652, 0.101, 918, 0.177)],
      radius: 9,
      paint: ink,
      ink: screen,
      type: {},
      height: 32,
      isStacked: false,
      hasLeadingZero: false,
    },
    display: {
      box: at(56, 0.177, 944, 0.41),
      right: 922,
      y: 0.272 * height,
      height: 168,
      type: { font: segmentFont(), slant: 8, ghost: "#" },
      ink,
      ghosts: { opacity: 0.05, isEverywhere: true },
      shadow: 6,
      mark: { width: 0.52, height: 0.14, gap: 0.15 },
    },
    keypad: {
      faces,
      depth: 0.02 * height,
      radius: 22,
      isBellied: false,
      sheen: 0,
      empty: { paint: "#b5afa4", shape: "sunk" },
      paints: { grey: "#46494c", purple: "#8a7bd8", orange: "#ec6c15", "deep-purple": "#5c215d", blue: "#6690e0" },
      ink: body,
      inkOnGrey: body,
      type: {},
      label: { height: 73, wordHeight: 73, room: 0.82 },
      spelling: USUAL_SPELLING,
      clearCell: 2,
      furniture: {
        0: { paint: FURNITURE_PAINTS.teal, icon: "bulb", text: "HINTS" },
        2: { paint: FURNITURE_PAINTS.red, text: "CLR" },
        3: { paint: FURNITURE_PAINTS.green, icon: "film", text: "VIDEO HINT" },
        6: { paint: FURNITURE_PAINTS.yellow, icon: "gear" },
      },
      cells: [1, 4, 7, 5, 8, 3],
    },
  };
}

const ROUNDED = outlineFont("fredoka", 600);

export function usualGame2(height = 1948): Game2Look {
  const at = boxesAt(height);
  const ink = "#36363a";
  // The real keys overlap on a narrow phone, as if their width followed the screen's height.
  const half = Math.min(166, 0.0853 * height);
  function faceIn(cell: number): Box | undefined {
    if (cell % 3 === 2) return { 5: at(655, 0.7605, 969, 0.8475), 8: at(655, 0.889, 969, 0.976) }[cell];
    const [middle, top] = [cell % 3 ? 483 : 160, 0.586 + 0.1447 * Math.floor(cell / 3)];
    return at(middle - half, top, middle + half, top + 0.1);
  }
  return {
    game: 2,
    body: "#4e505c",
    wording: ENGLISH,
    colon: ":",
    frame: { box: at(28, 0.034, 972, 0.528), paint: "#262626", arch: 0.016 * height },
    panel: { box: at(52, 0.053, 946, 0.464), paint: "#b2b5a6", ink: "#3b3d38", type: { font: ROUNDED }, height: 38 },
    screen: { box: at(79, 0.12, 920, 0.4487), radius: 20, paint: "#d6d6d6", rim: 11, shadow: 0.0085 * height },
    bar: { box: at(325, 0.134, 894, 0.2), paint: "#868688", hasFace: true },
    chips: {
      height: 0.047 * height,
      gap: 22,
      narrowest: 130,
      radius: 6,
      type: { font: gridFont({ rows: 9 }) },
      textHeight: 50,
    },
    pad: at(624, 0.547, 1000, 0.735),
    display: {
      box: at(79, 0.2, 920, 0.4487),
      right: 897,
      y: 0.3267 * height,
      height: 182,
      type: { font: gridFont() },
      ink,
      ghosts: { opacity: 0, isEverywhere: false },
      shadow: -3,
      mark: { width: 0.52, height: 0.14, gap: 0.15 },
    },
    keypad: {
      faces: Array.from({ length: 9 }, (_, cell) => faceIn(cell)),
      depth: 0.017 * height,
      radius: 55,
      isBellied: true,
      sheen: 0,
      empty: { paint: "#3a3a3a", shape: "raised" },
      paints: { grey: "#d6d6d6", purple: "#9a7be0", orange: "#f88232", "deep-purple": "#7a3a86", blue: "#6690e0" },
      ink: "#ffffff",
      inkOnGrey: ink,
      type: { weight: 0.02, tracking: 0.04 },
      label: { height: 78, wordHeight: 58, room: 0.82 },
      spelling: { ...USUAL_SPELLING, isUpperCase: true },
      clearCell: 8,
      furniture: { 0: { paint: "#4fa194", text: "HINTS\n4" }, 8: { paint: "#c63732", text: "CLEAR" } },
      cells: [1, 4, 7, 3, 6, 5],
    },
  };
}
