import * as v from "valibot";
import type { LevelRecord } from "../../coach/level/record.ts";
import type { Kind } from "./kind.ts";
import {
  Index,
  listOrEmpty,
  perhaps,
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

const Progress = v.object({
  path: v.object({
    from: v.optional(v.pipe(v.array(GameState), v.nonEmpty())),
    presses: v.array(v.object({ button: v.string(), place: Index, hold: v.boolean() })),
    isAssumed: v.optional(v.boolean()),
  }),
  isSeen: v.optional(v.boolean()),
  hints: listOrEmpty(Rung),
  won: perhaps(v.picklist(["ticked", "seen"])),
  changedAt: Time,
});

const Revision = v.object({
  puzzle: StoredDraft,
  confirmed: StoredFields,
  attempt: v.fallback(
    v.object({
      progress: v.record(v.string(), Progress),
      chosen: perhaps(v.object({ goal: v.string(), at: Time })),
      storeIsFree: perhaps(v.boolean()),
    }),
    { progress: {} },
  ),
});

export const LEVEL_RECORD: Kind<LevelRecord> = {
  name: "level",
  // A tab with an earlier release may still be open, and would write over a record that lay where it looks.
  prefix: "level-3",
  version: 3,
  schema: v.object({
    ...Revision.entries,
    source: perhaps(
      v.object({ draft: StoredDraft, evidence: StoredEvidence, game: StoredGame, picture: perhaps(v.string()) }),
    ),
    withdrawn: perhaps(StoredDraft),
    undo: listOrEmpty(Revision),
    redo: listOrEmpty(Revision),
    gesture: perhaps(v.string()),
    correctedAt: Time,
    openedAt: Time,
  }),
};
