/** The working of a press: what happened between the display before it and the display after it. */
import { labelsAt, placesFor, play, type Turn } from "./play.ts";
import { parseKey } from "./rules/key.ts";
import { type KeyKind, KINDS } from "./rules/key-kinds.ts";
import type { Level } from "./rules/level.ts";
import { NOTHING, type Position } from "./rules/position.ts";
import type { Stage } from "./rules/stage.ts";

export type WorkingLine =
  /** `picked` are the places of the digits that the stage has made or moved. `before` is the number that it began with. */
  | (Stage & { picked: number[]; before: number })
  | { by: "error"; number?: number }
  | { by: "hold"; memory: number }
  | { by: "recall"; memory: number }
  | { by: "raise"; keys: [before: string, after: string][] }
  | { by: "locking"; number: number; place: number; digit: number }
  | { by: "letters"; letters: [digit: string, letter: string][] };

const ARITHMETIC: readonly KeyKind[] = [KINDS.add, KINDS.subtract, KINDS.multiply, KINDS.divide];

/** Whether a press is only a sum, and so needs no explaining. */
export function isPlain({ label, stages, shows }: Turn): boolean {
  return ARITHMETIC.includes(parseKey(label).kind) && stages.length === 1 && shows !== "ERROR";
}

/** Every number that a press passes through, from the key's own result to what the display then shows. */
export function numbersThrough({ stages, shows, after }: Turn): (number | string)[] {
  if (stages.length > 0) return stages.map(({ number }) => number);
  return [shows === String(after.display) ? after.display : shows];
}

export function workingOf(level: Level, turn: Turn): WorkingLine[] {
  const { label, move, before, after, stages, shows } = turn;
  const { kind } = parseKey(label);
  const digits = String(Math.abs(before.display));
  if (shows === "ERROR") {
    const number = stages.at(-1)?.number;
    return [{ by: "error", number: Number.isInteger(number) ? number : undefined }];
  }
  if (kind === KINDS.letters)
    return [{ by: "letters", letters: [...digits].map((digit, at) => [digit, /\d/.test(shows) ? "" : shows[at]]) }];

  const lines: WorkingLine[] = stages.map((stage, at) => {
    const old = stages[at - 1]?.number ?? before.display;
    return { ...stage, picked: placesPickedBy(stage, old, level), before: old };
  });
  // These three leave the display alone, so their first stage says nothing.
  if (move.hold) return [{ by: "hold", memory: after.memory }, ...lines.slice(1)];
  if (kind === KINDS.raise) return [{ by: "raise", keys: keysRaisedBy(level, turn) }, ...lines.slice(1)];
  if (kind === KINDS.lock) {
    const digit = Number(digits.at(-move.place));
    return [{ by: "locking", number: before.display, place: move.place, digit }, ...lines.slice(1)];
  }
  return kind === KINDS.store ? [{ by: "recall", memory: before.memory }, ...lines] : lines;
}

function keysRaisedBy(level: Level, { before, after }: Turn): [string, string][] {
  const raised = labelsAt(level, after.raise);
  return labelsAt(level, before.raise).flatMap((label, at): [string, string][] =>
    label === raised[at] ? [] : [[label, raised[at]]],
  );
}

function placesPickedBy(stage: Stage, before: number, { portal }: Level): number[] {
  if (stage.by === "lock") return [stage.place];
  if (stage.by === "portal") return portal ? [portal.exit] : [];
  return changedPlaces(String(Math.abs(before)), String(Math.abs(stage.number)));
}

/** With one length, the places that differ. Otherwise those between the parts that both numbers begin and end with. */
function changedPlaces(old: string, now: string): number[] {
  const places = Array.from(now, (_, at) => now.length - at);
  if (old.length === now.length) return places.filter((place) => old.at(-place) !== now.at(-place));
  const shortest = Math.min(old.length, now.length);
  let [front, back] = [0, 0];
  while (front < shortest && old[front] === now[front]) front++;
  while (front + back < shortest && old.at(-1 - back) === now.at(-1 - back)) back++;
  return places.slice(front, now.length - back);
}

/**
 * What a key would do from a position, to explain it. It knows nothing of the solution, so it gives none away: a key
 * that takes a place acts on the leftmost one, and an empty Store is held.
 */
export function exampleOfKey(level: Level, position: Position, button: number): Turn {
  const key = parseKey(level.buttons[button]);
  const [place = key.kind.places?.lowest ?? 0] = placesFor(key, position.display);
  const hold = key.kind === KINDS.store && position.memory === NOTHING;
  return play(level, undefined, [{ button, place, hold }], { ...position, movesLeft: 1 }).turns[0];
}
