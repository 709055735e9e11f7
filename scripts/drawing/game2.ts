/** Calculator 2, in any look. Only one real picture is known: long numbers, word goals and the portal are guesses. */
import { around, type Box, heightOf, inset, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";
import { type DisplayLook, drawDisplay } from "./display.ts";
import { drawKeypad, type KeypadLook } from "./keypad.ts";
import type { Drawing, DrawnField, Scene } from "./scene.ts";
import { lowered, mixed, rect, sized } from "./svg.ts";
import { lengthOf, lettering, type Type, typeset } from "./type/lettering.ts";
import { ARIMO_BOLD } from "./type/outline-font.ts";
import type { Wording } from "./wording.ts";

export interface Game2Look {
  game: 2;
  body: string;
  wording: Wording;
  colon: string;
  /** The black case, which has an arch on top. */
  frame: { box: Box; paint: string; arch: number };
  /** The light panel around the screen. The level and the moves stand on it, above the screen. */
  panel: { box: Box; paint: string; ink: string; type: Type; height: number };
  /** `rim` is the width of the dark line around it. */
  screen: { box: Box; radius: number; paint: string; rim: number; shadow: number };
  bar: { box: Box; paint: string; hasFace: boolean };
  chips: { height: number; gap: number; narrowest: number; radius: number; type: Type; textHeight: number };
  /** The direction pad. */
  pad: Box;
  display: DisplayLook;
  keypad: KeypadLook;
}

const BLACK = "#262626";

export function drawGame2(scene: Scene, look: Game2Look): Drawing {
  const { frame, panel, screen, bar, wording } = look;
  const isBlank = scene.screen === "blank";
  const chips = isBlank ? [] : drawChips(scene, look);
  const fields = [
    drawHeading("level", `${wording.level}${look.colon} ${scene.level.level ?? 1}`, look),
    drawHeading("moves", `${wording.moves}${look.colon} ${scene.level.moves}`, look),
    drawDisplay(scene, look.display, screen.paint),
    ...chips,
    ...drawKeypad(scene, look.keypad, look.body).reverse(),
  ];
  const shaded = { ...screen.box, top: screen.box.top - screen.shadow };
  const menu = inset(sized(middleOf(frame.box).x, (panel.box.bottom + frame.box.bottom) / 2, 0, 0), -96, -27);
  const backdrop = [
    arched(frame.box, frame.arch, frame.paint),
    arched(panel.box, frame.arch, panel.paint),
    rect(inset(shaded, -screen.rim), screen.radius + screen.rim, panel.ink),
    rect(shaded, screen.radius, mixed(screen.paint, "#000000", 0.24)),
    rect(screen.box, screen.radius, screen.paint),
    rect(lowered(menu, 15), 28, "#aa7017") + rect(menu, 28, "#debc3c"),
    lettering("MENU", { ...middleOf(menu), height: 29, fill: "#ffffff", font: ARIMO_BOLD }),
    isBlank ? "" : rect(bar.box, look.chips.radius, bar.paint) + drawBarCaption(chips, look) + drawFace(look),
    drawPad(look),
  ];
  const keys = around(look.keypad.faces.flatMap((face) => face ?? []));
  const box = around([
    { ...frame.box, top: frame.box.top - frame.arch },
    { ...keys, bottom: keys.bottom + look.keypad.depth },
  ]);
  return { box, backdrop: backdrop.join(""), fields };
}

function arched(area: Box, arch: number, fill: string): string {
  const { left, top, right } = area;
  const bow = `M${left + 30} ${top + 1}Q${middleOf(area).x} ${top - 2 * arch} ${right - 30} ${top + 1}z`;
  return `${rect(area, 36, fill)}<path d="${bow}" fill="${fill}"/>`;
}

function drawHeading(name: "level" | "moves", text: string, { panel, screen }: Game2Look): DrawnField {
  const heading = { ...screen.box, top: panel.box.top, bottom: screen.box.top - screen.shadow - screen.rim };
  const half = 0.5 * widthOf(heading);
  const isLevel = name === "level";
  const box = isLevel ? { ...heading, right: heading.left + half } : { ...heading, left: heading.right - half };
  const place = {
    x: isLevel ? heading.left + 18 : heading.right - 24,
    y: middleOf(heading).y + 4,
    align: isLevel ? 0 : 1,
  };
  const print = typeset(text, { ...panel.type, ...place, height: panel.height, room: 0.78 * half, fill: panel.ink });
  return { name, box, text, ...print, ground: panel.paint };
}

/** They line up from the right, and shrink until all fit. */
function drawChips({ level }: Scene, { bar, chips, screen }: Game2Look): DrawnField[] {
  const texts = level.goals.map(String);
  const widths = texts.map((text) => Math.max(chips.narrowest, 44 + chips.textHeight * lengthOf(text, chips.type)));
  const wanted = widths.reduce((sum, width) => sum + width + chips.gap, -chips.gap);
  const scale = Math.min(1, (widthOf(bar.box) - 70) / wanted);
  let left = bar.box.right - 28 - scale * wanted;
  return texts.map((text, index) => {
    const box = sized(left, middleOf(bar.box).y - chips.height / 2, scale * widths[index], chips.height);
    left = box.right + scale * chips.gap;
    const placing = { ...middleOf(box), height: chips.textHeight, room: widthOf(box) - 26 * scale, fill: BLACK };
    const { svg, lines } = typeset(text, { ...chips.type, ...placing });
    return {
      name: `goals.${index}`,
      box,
      text,
      lines,
      svg: rect(box, chips.radius, screen.paint) + svg,
      ground: bar.paint,
    };
  });
}

function drawBarCaption([first]: readonly DrawnField[], { bar, chips, screen }: Game2Look): string {
  const x = bar.box.left + 26;
  const placing = { ...chips.type, x, y: middleOf(bar.box).y, height: 0.66 * chips.textHeight, align: 0, room: 140 };
  return first.box.left > x + 150 ? lettering("GOALS", { ...placing, fill: screen.paint }) : "";
}

function drawFace({ bar, screen }: Game2Look): string {
  if (!bar.hasFace) return "";
  const [left, right] = [screen.box.left + 32, bar.box.left + 22];
  const [top, high, wide] = [bar.box.top + 6, heightOf(bar.box) - 8, right - left];
  const outline = `M${left + 30} ${top}H${right - 28}v${0.6 * high}h28v${0.4 * high}H${left}v${-0.4 * high}h30z`;
  const eyes = [0.24, 0.62].map((share) => rect(sized(left + share * wide, top + 0.25 * high, 30, 30), 0, BLACK));
  return `<path d="${outline}" fill="${screen.paint}" stroke="${BLACK}" stroke-width="9"/>${eyes.join("")}`;
}

function drawPad({ pad, body, keypad }: Game2Look): string {
  const { x, y } = middleOf(pad);
  const [across, down] = [widthOf(pad) / 2, heightOf(pad) / 2];
  const ellipse = ([dx, dy, rx, ry]: number[], fill: string): string =>
    `<ellipse cx="${x + dx * across}" cy="${y + dy * down}" rx="${rx * across}" ry="${ry * down}" fill="${fill}"/>`;
  const arrows = [-1, 1].flatMap((side) => [
    [0, 0.68 * side, 0.45, 0.28],
    [0.72 * side, 0, 0.29, 0.49],
  ]);
  const disc = ellipse([0, 0, 1, 1], mixed(body, "#ffffff", 0.06));
  return disc + arrows.map((arrow) => ellipse(arrow, keypad.empty.paint)).join("");
}
