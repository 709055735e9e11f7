// A free look with chosen traits, where a test is about one of them.
import { pictureOf } from "../../scripts/drawing/draw.ts";
import { drawFreeLook, freeLook } from "../../scripts/drawing/free-looks.ts";
import { seeded } from "../../scripts/drawing/random.ts";
import { rect } from "../../scripts/drawing/svg.ts";
import { ENGLISH, USUAL_SPELLING } from "../../scripts/drawing/wording.ts";
import { inset } from "../../src/vision/geometry/shapes.ts";

export const FREE_LEVEL = { level: 31, start: 25, goals: [106], moves: 3, buttons: ["+3", "x2", "Reverse"] };

/** The first seeded look that has the wanted keypad, with the other traits set. */
export function freeLookWith({ columns = 3, isOutlined = false, panel = "#ffffff", wording = ENGLISH, ...counters }) {
  for (let seed = 0; ; seed++) {
    const look = freeLook(seeded(seed), "tuning");
    if (look.columns !== columns || look.isOutlined !== isOutlined || look.wording !== ENGLISH) continue;
    return {
      ...look,
      wording,
      panel: { ...look.panel, paint: panel },
      counters: { ...look.counters, caption: "before", order: ["level", "moves", "goal"], type: {}, ...counters },
      display: { ...look.display, type: {} },
      keypad: { ...look.keypad, type: {}, spelling: USUAL_SPELLING },
    };
  }
}

/** `over` gives the shapes to draw on top, from the drawing's fields. */
export function freePicture(look, { level = FREE_LEVEL, over = () => "", crop = {} } = {}) {
  const drawn = drawFreeLook(level, look);
  const box = { ...inset(drawn.box, -60, -120), ...crop };
  return pictureOf(drawn, { box, svg: rect(box, 0, look.body) }, 0.6, over(drawn));
}
