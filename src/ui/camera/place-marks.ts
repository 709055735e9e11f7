/** Where the guide's marks lie in a live picture of the game. */
import type { Field } from "../../calculator/draft.ts";
import { actsBetween, type Turn } from "../../calculator/play.ts";
import { progressIn } from "../../coach/level/record.ts";
import { NEEDED } from "../../coach/tracking/watch.ts";
import { placesOfDigits } from "../../vision/geometry/digit-places.ts";
import { placeWithin } from "../../vision/geometry/homography.ts";
import { around, type Box, box, sidesOf } from "../../vision/geometry/shapes.ts";
import type { LevelReading } from "../../vision/reading.ts";
import { type Guide, holdsDespiteDoubts } from "../guide/guide.ts";
import type { MarkedKey } from "../guide/marks.ts";
import type { PlacedMarks } from "../host.ts";
import type { Glimpse } from "./watch-game.ts";

/**
 * A press is the next one only while the game stands, for sure, where the advice was worked out for. For the moment that
 * a new position takes to be believed, the numbers stay, so that a player can run ahead.
 */
export function placeMarks(guide: Guide, { frame, reading, watch }: Glimpse, isUpToDate: boolean): PlacedMarks[] {
  const { record, keys, next } = guide;
  const isSeen = watch.count >= NEEDED.explained && watch.seen?.view === watch.latest;
  const isSure = isSeen && isUpToDate && JSON.stringify(watch.seen?.path) === JSON.stringify(progressIn(record).path);
  const isPassing = watch.hasClues && watch.seen !== undefined && (isSeen || watch.count < NEEDED.explained);
  if (reading.kind === "not-game" || !holdsDespiteDoubts(guide) || !(isSure || isPassing)) return [];

  const { outline } = reading;
  const shown = reading.kind === "level" ? reading : undefined;
  function boxOf({ cell, label }: MarkedKey): Box | undefined {
    const boxAt = (at: number): Box | undefined =>
      (shown ?? record.source)?.evidence[`cells.${at}` satisfies Field]?.box;
    if (cell === "clear") return (shown ?? record.source)?.clearKey;
    // A typed level may have its keys in other cells. One that cannot be read just now lies where the level has it.
    const isElsewhere = shown && shown.draft.cells[cell] !== label && shown.draft.cells.includes(label);
    return boxAt(isElsewhere ? shown.draft.cells.indexOf(label) : cell);
  }
  function inFrame(found: Box): Box {
    const corners = placeWithin(outline, found).map(({ x, y }) => [x / frame.width, y / frame.height]);
    return around(corners.map(([x, y]) => box(x, y, x, y)));
  }

  const placed = keys.flatMap((key): PlacedMarks[] => {
    const found = key.marks.length > 0 && boxOf(key);
    const marks = key.marks.map((mark) => ({ ...mark, isNext: mark.isNext && isSure }));
    return found ? [{ box: inFrame(found), marks }] : [];
  });
  const digit = isSure && !guide.needsClear && shown && next?.move.place ? digitIn(shown, next) : undefined;
  return digit ? [...placed, { box: inFrame(digit), marks: [{ text: "▲", isNext: true }], isDigit: true }] : placed;
}

/** Insert acts in the gap on the right of its place. */
function digitIn({ digits, outline }: LevelReading, { label, move, before }: Turn): Box | undefined {
  if (!digits) return undefined;
  const { across, down } = sidesOf(outline);
  const upright = { ...digits, top: (digits.top * down) / across, bottom: (digits.bottom * down) / across };
  const { first, pitch } = placesOfDigits(upright, String(before.display));
  const middle = first - (move.place - (actsBetween(label) ? 1.5 : 1)) * pitch;
  return box(middle - pitch / 2, digits.top, middle + pitch / 2, digits.bottom);
}
