import type { Column } from "../vision/recogniser.ts";

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">" };

/** With `lstm_choice_mode` 1, hOCR has every column's signs, with their chances cut off to whole percents. */
export function columnsIn(hocr: string): Column[] {
  return hocr
    .split("id='timestep")
    .slice(1)
    .map((column) => {
      const choices = [...column.matchAll(/x_confs (\d+)'>([^<]*)/g)];
      const total = choices.reduce((sum, [, percent]) => sum + Number(percent), 0);
      return choices.map(([, percent, sign]) => ({
        text: ENTITIES[sign] ?? sign.trim(),
        chance: Number(percent) / total,
      }));
    });
}
