import * as v from "valibot";
import { isBegun, isStartOf, WINS } from "../coach/level/attempt.ts";
import { isCorrectionOf, merge } from "../coach/level/merge.ts";
import { goalsOf, isSamePuzzle } from "../coach/level/puzzle.ts";
import { type LevelRecord, progressIn } from "../coach/level/record.ts";
import { reduce } from "../coach/level/reduce.ts";
import type { Sighting } from "../coach/level/sighting.ts";
import type { Box } from "../vision/geometry/shapes.ts";
import { type Evidence, SURE } from "../vision/reading.ts";
import type { Kind, WayBack } from "./kind.ts";
import {
  FieldName,
  Index,
  listOrEmpty,
  perhaps,
  StoredBox,
  StoredDoubt,
  StoredDraft,
  StoredEvidence,
  StoredFields,
  StoredGame,
  Time,
} from "./level-parts.ts";

const GameState = v.object({ display: v.number(), memory: v.number(), raise: Index, lock: Index, movesLeft: Index });

const Rung = v.variant("kind", [
  v.object({ kind: v.literal("last"), button: v.string() }),
  v.object({ kind: v.literal("waypoint"), step: Index, display: v.number() }),
  v.object({ kind: v.literal("counts"), counts: v.record(v.string(), Index) }),
  v.object({ kind: v.literal("press"), step: Index, button: v.string() }),
  v.object({ kind: v.literal("mistake") }),
]);

const Press = v.object({ button: v.string(), place: Index, hold: v.boolean() });

const Walk = v.object({
  path: v.object({
    from: v.optional(v.pipe(v.array(GameState), v.nonEmpty())),
    presses: v.array(Press),
    isAssumed: v.optional(v.boolean()),
    ending: v.optional(v.picklist(["win", "dead end"])),
  }),
  isSeen: v.optional(v.boolean()),
  changedAt: Time,
});

const Progress = v.object({
  ...Walk.entries,
  hints: listOrEmpty(Rung),
  won: perhaps(v.picklist(WINS)),
  rivals: perhaps(v.array(Walk)),
});

const Revision = v.object({
  puzzle: StoredDraft,
  confirmed: StoredFields,
  conflicts: perhaps(v.record(FieldName, v.string())),
  attempt: v.fallback(
    v.object({
      progress: v.record(v.string(), Progress),
      chosen: perhaps(v.object({ goal: v.string(), at: Time })),
      storeIsFree: perhaps(v.boolean()),
      failed: perhaps(v.array(v.object({ ...Press.entries, display: v.number() }))),
      isStartSeen: perhaps(v.boolean()),
    }),
    { progress: {} },
  ),
});

export const LEVEL_RECORD: Kind<LevelRecord> = {
  name: "level",
  // The keys have kept the name that they got with version 3, since a full storage has no room to move them.
  prefix: "level-3",
  version: 4,
  schema: v.object({
    ...Revision.entries,
    source: perhaps(
      v.object({
        draft: StoredDraft,
        evidence: StoredEvidence,
        digits: perhaps(StoredBox),
        clearKey: perhaps(StoredBox),
        game: StoredGame,
        picture: perhaps(v.string()),
      }),
    ),
    unclear: perhaps(v.array(v.object({ ...StoredDoubt.entries, field: FieldName }))),
    undo: listOrEmpty(Revision),
    redo: listOrEmpty(Revision),
    gesture: perhaps(v.string()),
    correctedAt: Time,
    openedAt: Time,
  }),
  dataOf: (record) => ({ ...record, source: record.source && rounded(record.source) }),
  merge,
  wayBack,
};

/** All the digits of the reader's numbers, and its empty lists, would double a record's size. */
function rounded(sighting: Sighting): object {
  const round = (share: number): number => Math.round(1000 * share) / 1000;
  const roundBox = ({ left, top, right, bottom }: Box): Box => ({
    left: round(left),
    top: round(top),
    right: round(right),
    bottom: round(bottom),
  });
  const fields = Object.entries(sighting.evidence as Record<string, Evidence>).map(([field, found]) => {
    const confidence = round(found.confidence < SURE ? Math.min(found.confidence, SURE - 0.001) : found.confidence);
    const alternatives = found.alternatives.length > 0 ? found.alternatives : undefined;
    return [field, { ...found, confidence, alternatives, box: roundBox(found.box) }];
  });
  const [digits, clearKey] = [sighting.digits, sighting.clearKey].map((found) => found && roundBox(found));
  return { ...sighting, evidence: Object.fromEntries(fields), digits, clearKey };
}

function wayBack(copy: LevelRecord, merged: LevelRecord): WayBack<LevelRecord> | undefined {
  const goals = goalsOf(copy.puzzle);
  if (!isSamePuzzle(copy.puzzle, merged.puzzle)) {
    const isPlayed = goals.some((goal) => progressIn(copy, goal).won || isBegun(progressIn(copy, goal).path));
    return isPlayed || !isCorrectionOf(merged, copy) ? { beside: copy } : undefined;
  }
  const actions = goals
    .map((goal) => ({ type: "pathChosen" as const, goal, walk: progressIn(copy, goal) }))
    .filter(({ goal, walk }) => !isStartOf(walk.path, progressIn(merged, goal).path));
  const change = (record: LevelRecord): LevelRecord =>
    isSamePuzzle(record.puzzle, copy.puzzle)
      ? actions.reduce((next, action) => reduce(next, action, Date.now()), record)
      : record;
  return actions.length > 0 ? { change } : undefined;
}
