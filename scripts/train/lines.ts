// Training lines: drawn pictures, cut by the reader's own stages.
import { cutOut, slotsIn } from "../../src/vision/cut/cut.ts";
import { cornersOf, mapQuad } from "../../src/vision/geometry/shapes.ts";
import { LOOKS } from "../../src/vision/looks/looks.ts";
import { straighten } from "../../src/vision/straighten/straighten.ts";
import { DRAWINGS, drawing } from "../../tests/pictures/draw.ts";
import { anyPen } from "./pen.ts";
import { anyDisplay, anyLevel } from "./texts.ts";
import { worn } from "./wear.ts";

/** The share of each slot's lines that is used. Captions are long, and soon learnt. */
const SHARES = { level: 0.45, moves: 0.45, control: 0.08, cells: 0.7, goals: 1, start: 1 };
/** How far the reader may misplace a corner, in the picture's widths. */
const MISPLACED = 0.004;

/** Whether the cut has the text that was drawn: all of it, its scribble, and nothing else. */
function isTrueTo({ boxes, side }, { print, slot, ink }) {
  const toDrawing = (x) => 1000 * (slot.area.left + (x / ink.width) * (slot.area.right - slot.area.left));
  const isCutOut = ({ left, top, right, bottom }, row) => {
    const beyond = { "-1": left - toDrawing(print.lines[row].left), 1: toDrawing(print.lines[row].right) - right };
    return [-1, 1].every((end) => {
      const heights = beyond[end] / (bottom - top);
      return end === side ? heights > 0.25 : heights > -0.65 && heights < 0.45;
    });
  };
  return print.lines.length === boxes.length && boxes.every(isCutOut);
}

/** The lines of one picture, each with its spelling. */
export async function linesOfPicture(random) {
  const look = random.pick(LOOKS);
  const { game } = look;
  const level = anyLevel(random, game);
  const { print, notes } = anyPen(random, game);
  const { svg, box } = drawing(level, {
    game,
    print,
    shape: random.pick(Object.keys(DRAWINGS[game].shapes)),
    old: random.chance(0.4),
    screen: random.chance(0.02) ? "won" : "level",
    display: anyDisplay(random),
  });
  const picture = await worn(svg, random);
  const misplaced = (share) => picture.width * (share + random.between(-MISPLACED, MISPLACED));
  const outline = mapQuad(cornersOf(box), ({ x, y }) => ({ x: misplaced(x), y: misplaced(y) }));
  const view = straighten(picture, { look, outline, inverted: false });

  const slots = [...slotsIn(view, look), ["control", look.control]];
  const hasEveryGoal = slots.filter(([name]) => name.startsWith("goals")).length === level.goals.length;
  return slots.flatMap(([name, slot]) => {
    const [note, kind] = [notes.get(name), name.split(".")[0]];
    const isOk = note?.spelling === "OK";
    if (!note || !(isOk || random.chance(SHARES[kind])) || (kind === "goals" && !hasEveryGoal)) return [];
    const cut = cutOut(view, name, slot);
    return isTrueTo(note, cut) ? [{ spelling: note.spelling, line: cut.line }] : [];
  });
}
