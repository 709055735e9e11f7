/** The parts that every version of a level's record has. A damaged part falls back to empty, so that the rest still opens. */
import * as v from "valibot";
import { type Field, paddedCells } from "../calculator/draft.ts";
import { CAUSES, type Doubt } from "../calculator/notation/doubt.ts";
import { KEY_COLOURS } from "../calculator/rules/key-kinds.ts";
import { REASONS } from "../vision/reading.ts";

export const perhaps = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.optional(schema), undefined);
export const listOrEmpty = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.array(schema), []);

const Text = v.fallback(v.string(), "");
export const Time = v.fallback(v.number(), 0);
export const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
export const StoredGame = perhaps(v.picklist([1, 2]));

export const FieldName = v.custom<Field>((name) =>
  /^(start|goals|moves|portal|stored|cells\.\d\d?)$/.test(String(name)),
);
export const StoredFields = listOrEmpty(FieldName);

export const StoredDoubt = v.object({
  field: v.custom<Doubt["field"]>((name) => /^(goals|portal|stored|buttons(\.\d\d?)?)$/.test(String(name))),
  cause: v.picklist(CAUSES),
  read: v.string(),
  other: v.string(),
});

export const StoredBox = v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() });

export const StoredEvidence = v.fallback(
  v.record(
    FieldName,
    v.object({
      value: v.string(),
      confidence: v.number(),
      alternatives: listOrEmpty(v.string()),
      reason: perhaps(v.picklist(REASONS)),
      paint: perhaps(v.picklist(KEY_COLOURS)),
      box: StoredBox,
    }),
  ),
  {},
);

export const StoredDraft = v.object({
  level: perhaps(v.number()),
  start: Text,
  goals: v.fallback(v.pipe(v.array(Text), v.nonEmpty()), [""]),
  moves: Text,
  cells: v.pipe(
    listOrEmpty(Text),
    v.transform((cells) => paddedCells(cells)),
  ),
  portal: perhaps(v.object({ entry: v.number(), exit: v.number() })),
  stored: Text,
  storeIsFree: perhaps(v.boolean()),
});
