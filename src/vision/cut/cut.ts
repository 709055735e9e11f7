/** The third stage: each field of the calculator, as a line for the model to read. */
import type { Look, Slot } from "../looks/look.ts";
import type { LineImage } from "../recogniser.ts";
import type { Patch, View } from "../straighten/view.ts";
import { findChips } from "./chips.ts";
import { type Ink, inkOn } from "./ink.ts";
import { lineImage } from "./line.ts";
import { findPrint, type Print } from "./print.ts";

export type SlotName = "level" | "moves" | "start" | "control" | `goals.${number}` | `cells.${number}`;

export interface Cut {
  name: SlotName;
  slot: Slot;
  patch: Patch;
  ink: Ink;
  print: Print;
  /** Left out if nothing is printed. */
  line?: LineImage;
}

/** A field has one line or two. More are cut too, up to here, so that the model can say what they are not. */
const MOST_LINES = 3;

/** Every slot that has to be read, the widest print first. */
export function slotsIn(view: View, look: Look): [SlotName, Slot][] {
  const { chips, ...goals } = look.goals;
  const goalAreas = chips ? findChips(view, goals.area, chips).areas : [goals.area];
  return [
    ["level", look.level],
    ["moves", look.moves],
    ...goalAreas.map((area, index): [SlotName, Slot] => [`goals.${index}`, { ...goals, area }]),
    ...look.keys.map((slot): [SlotName, Slot] => [`cells.${slot.cell}`, slot]),
    ["start", look.display],
  ];
}

export function cutOut(view: View, name: SlotName, slot: Slot): Cut {
  const patch = view.patch(slot.area, slot.resolution);
  const ink = inkOn(patch, slot);
  const print = findPrint(ink, slot);
  const line = print.lines.length > 0 ? lineImage(ink, print.lines.slice(0, MOST_LINES)) : undefined;
  return { name, slot, patch, ink, print, line };
}
