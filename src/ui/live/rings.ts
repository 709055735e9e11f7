/** What to ring in the game: the next key, and the digit where it needs one. */
import { keyCells } from "../../calculator/draft.ts";
import { actsBetween, type Turn } from "../../calculator/play.ts";
import { placeWithin } from "../../vision/geometry/homography.ts";
import { around, type Box, box, widthOf } from "../../vision/geometry/shapes.ts";
import { LOOKS } from "../../vision/looks.ts";
import type { LevelReading, OtherScreen } from "../../vision/reading.ts";
import { capitalised, t } from "../../words/say.ts";
import type { Guide } from "../guide/guide.ts";
import type { Ring } from "../host.ts";
import type { Frame } from "./sources.ts";

/** With hints on, the guide has a next press only once it has been asked for. */
export function ringsFor(
  { advice, next, record, needsClear }: Guide,
  reading: LevelReading | OtherScreen,
  frame: Pick<Frame, "width" | "height">,
): Ring[] {
  function ringAt(found: Box | undefined, caption?: string): Ring[] {
    if (!found) return [];
    const corners = placeWithin(reading.outline, found).map(({ x, y }) => [x / frame.width, y / frame.height]);
    return [{ box: around(corners.map(([x, y]) => box(x, y, x, y))), caption }];
  }
  const usualClearKey = record.source?.evidence[`cells.${LOOKS[reading.game].clearCell}`]?.box;
  if (needsClear) return ringAt(reading.kind === "level" ? reading.clearKey : usualClearKey);
  if (advice.status !== "winnable" || !next || reading.kind !== "level") return [];

  // A key that cannot be read just now lies where the level's own picture had it.
  const seenAt = reading.draft.cells.indexOf(next.label);
  const cell = seenAt < 0 ? keyCells(record.puzzle)[next.move.button] : seenAt;
  const key = reading.evidence[`cells.${cell}`]?.box;
  if (next.move.place === 0) return ringAt(key, next.move.hold ? capitalised(t("ring.hold")) : undefined);
  return [...ringAt(key, "1"), ...ringAt(reading.digits && placeIn(reading.digits, next), "2")];
}

/** The display gives each sign the same room. Insert acts in the gap on the right of its place. */
function placeIn(digits: Box, { label, move, before }: Turn): Box {
  const pitch = widthOf(digits) / String(before.display).length;
  const right = digits.right - (move.place - 1) * pitch;
  const [left, end] = actsBetween(label) ? [right - 0.12 * pitch, right + 0.12 * pitch] : [right - pitch, right];
  return box(left, digits.top, end, digits.bottom);
}
