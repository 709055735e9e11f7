/** Calculator: The Game, in any look. */
import { around, type Box, heightOf, inset, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { type DisplayLook, drawDisplay } from "./display.ts";
import { drawKeypad, type KeypadLook } from "./keypad.ts";
import type { Drawing, DrawnField, FieldName, Scene } from "./scene.ts";
import { mixed, rect, sized } from "./svg.ts";
import { lengthOf, lettering, type Type, typeset } from "./type/lettering.ts";
import { ARIMO_BOLD } from "./type/outline-font.ts";
import type { Wording } from "./wording.ts";

export interface Game1Look {
  game: 1;
  body: string;
  wording: Wording;
  /** What follows a caption. */
  colon: string;
  bezel: { box: Box; radius: number; paint: string; hasShop: boolean; corner: "solar panel" | "title" | "none" };
  level: { x: number; align: number; height: number; type: Type; ink: string };
  screen: { box: Box; radius: number; paint: string; shadow: number };
  face?: { box: Box; isFramed: boolean };
  counters: {
    boxes: [moves: Box, goal: Box];
    radius: number;
    paint: string;
    ink: string;
    type: Type;
    height: number;
    /** Otherwise the value goes below its caption only if the two would not fit on one line. */
    isStacked: boolean;
    hasLeadingZero: boolean;
  };
  display: DisplayLook;
  keypad: KeypadLook;
}

export function drawGame1(scene: Scene, look: Game1Look): Drawing {
  const { bezel, screen, counters, wording } = look;
  const { moves, goals } = scene.level;
  const showsLevel = scene.screen === "level" || scene.screen === "won";
  const shownMoves = String(moves).padStart(counters.hasLeadingZero ? 2 : 1, "0");
  const fields = [
    drawLevelNumber(scene, look),
    drawDisplay(scene, look.display, screen.paint),
    ...(showsLevel ? [drawCounter("moves", wording.moves, shownMoves, look)] : []),
    ...(showsLevel ? [drawCounter("goals.0", wording.goal, String(goals[0]), look)] : []),
    ...drawKeypad(scene, look.keypad, look.body),
  ];
  const shaded = { ...screen.box, top: screen.box.top - screen.shadow, bottom: middleOf(screen.box).y };
  const backdrop = [
    rect(bezel.box, bezel.radius, bezel.paint),
    rect(shaded, screen.radius, mixed(screen.paint, "#000000", 0.16)),
    rect(screen.box, screen.radius, screen.paint),
    drawOrnaments(look),
    scene.screen === "blank" ? "" : drawFace(look),
  ];
  const keys = around(look.keypad.faces.flatMap((face) => face ?? []));
  const box = around([bezel.box, { ...keys, bottom: keys.bottom + look.keypad.depth }]);
  return { box, backdrop: backdrop.join(""), fields };
}

const headingOf = ({ bezel, screen }: Game1Look): Box => ({
  ...screen.box,
  top: bezel.box.top,
  bottom: screen.box.top - screen.shadow,
});

function drawLevelNumber({ level }: Scene, look: Game1Look): DrawnField {
  const { type, ink, ...placing } = look.level;
  const box = headingOf(look);
  const text = `${look.wording.level}${look.colon} ${level.level ?? 1}`;
  const print = typeset(text, { ...type, ...placing, y: middleOf(box).y + 3, room: 0.48 * widthOf(box), fill: ink });
  return { name: "level", box, text, ...print, ground: look.bezel.paint };
}

function drawCounter(name: FieldName, caption: string, value: string, look: Game1Look): DrawnField {
  const { boxes, radius, paint, ink, type, height, isStacked } = look.counters;
  const box = boxes[name === "moves" ? 0 : 1];
  const room = 0.91 * widthOf(box);
  const fits = height * lengthOf(`${caption}${look.colon} ${value}`, type) <= room;
  const text = `${caption}${look.colon}${fits && !isStacked ? " " : "\n"}${value}`;
  const { svg, lines } = typeset(text, { ...type, ...middleOf(box), height, room, fill: ink });
  return { name, box, text, lines, svg: rect(box, radius, paint) + svg, ground: look.screen.paint };
}

function drawOrnaments(look: Game1Look): string {
  const { bezel, screen, level } = look;
  const heading = headingOf(look);
  const panel = inset(
    { ...heading, left: heading.left + 0.62 * widthOf(heading), right: heading.right - 58 },
    0,
    0.23 * heightOf(heading),
  );
  const title = { ...level.type, slant: 0, x: heading.right - 20, y: middleOf(heading).y, height: 0.8 * level.height };
  const foot = { ...screen.box, top: screen.box.bottom, bottom: bezel.box.bottom };
  const shop = inset(sized(middleOf(foot).x, middleOf(foot).y, 0, 0), -106, -0.32 * heightOf(foot));
  return [
    bezel.corner === "solar panel" ? rect(panel, 10, "#653933") : "",
    bezel.corner === "title" ? lettering("Calculator", { ...title, align: 1, room: 280, fill: level.ink }) : "",
    bezel.hasShop ? rect(shop, 10, "#24a19d") : "",
    bezel.hasShop
      ? lettering("STORE", { ...middleOf(shop), height: 0.5 * heightOf(shop), fill: level.ink, font: ARIMO_BOLD })
      : "",
  ].join("");
}

function drawFace({ face, counters: { paint } }: Game1Look): string {
  if (!face) return "";
  const { x, y } = middleOf(face.box);
  const width = widthOf(face.box);
  if (!face.isFramed) return lettering("(^_^)", { x, y, height: 40, room: width, fill: paint });
  const pen = `stroke="${paint}" stroke-width="14"`;
  const eyes = [-1, 1].map((side) => `<circle cx="${x + 0.22 * side * width}" cy="${y - 8}" r="14" fill="${paint}"/>`);
  const mouth = `<path d="M${x - 18} ${y + 12}q18 20 36 0z" fill="${paint}"/>`;
  return rect(inset(face.box, 7), 36, "none", pen) + eyes.join("") + mouth;
}
