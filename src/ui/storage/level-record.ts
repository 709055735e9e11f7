import * as v from "valibot";
import { buttonsOf, type Field, paddedCells } from "../../calculator/draft.ts";
import { findKey } from "../../calculator/rules/key.ts";
import type { OpenLevel } from "../../coach/open-level.ts";
import { REASONS } from "../../vision/reading.ts";
import { settingOf } from "./remembered.ts";
import { type Kind, load } from "./store.ts";

// A damaged part falls back to empty, so that the rest still opens.
const text = v.fallback(v.string(), "");
const perhaps = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.optional(schema), undefined);
const listOf = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.array(schema), []);

const FieldName = v.custom<Field>((name) => /^(start|goals|moves|portal|stored|cells\.\d\d?)$/.test(String(name)));
const Evidence = v.object({
  value: v.string(),
  confidence: v.number(),
  alternatives: v.array(v.string()),
  reason: perhaps(v.picklist(REASONS)),
  box: v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() }),
});
const Draft = v.object({
  level: perhaps(v.number()),
  start: text,
  goals: v.fallback(v.pipe(v.array(text), v.nonEmpty()), [""]),
  moves: text,
  cells: v.pipe(
    listOf(text),
    v.transform((cells) => paddedCells(cells)),
  ),
  portal: perhaps(v.object({ entry: v.number(), exit: v.number() })),
  stored: text,
  storeIsFree: perhaps(v.boolean()),
});
const Edit = v.object({ draft: Draft, confirmed: listOf(FieldName) });
const Index = v.pipe(v.number(), v.integer(), v.minValue(0));
const Presses = v.array(v.object({ button: Index, place: Index, hold: v.boolean() }));
const Label = v.pipe(
  v.string(),
  v.check((label) => findKey(label) !== undefined),
);
const Progress = v.object({
  presses: Presses,
  hinted: v.optional(v.boolean()),
  seen: v.optional(v.picklist(["known", "guessed", "assumed"])),
  from: v.optional(
    v.object({ start: v.number(), moves: Index, buttons: v.array(Label), stored: v.optional(v.number()) }),
  ),
  storeIsFree: v.optional(v.boolean()),
});

/** Version 1 kept the presses of the last level only, in a setting that had the level's JSON for its name. */
function withItsPresses(data: object): object {
  const Named = v.object({ start: v.number(), goals: v.array(v.unknown()), moves: v.number(), buttons: v.array(text) });
  const last = load(
    settingOf(v.object({ level: v.pipe(v.string(), v.parseJson(), Named), moves: Presses })),
    "presses",
  );
  const { draft } = v.parse(Edit, data);
  const goal = String(last?.level.goals[0]);
  const isThisLevel =
    last &&
    draft.goals.includes(goal) &&
    String([last.level.start, last.level.moves, last.level.buttons]) ===
      String([draft.start, draft.moves, buttonsOf(draft)]);
  return isThisLevel ? { ...data, goal, progress: { [goal]: { presses: last.moves } } } : data;
}

export const LEVEL_RECORD: Kind<OpenLevel & { savedAt: number }> = {
  name: "level",
  schema: v.object({
    ...Edit.entries,
    savedAt: v.fallback(v.number(), 0),
    game: perhaps(v.picklist([1, 2])),
    evidence: v.fallback(v.record(FieldName, Evidence), {}),
    undo: listOf(Edit),
    redo: listOf(Edit),
    goal: perhaps(v.string()),
    progress: v.fallback(v.record(v.string(), Progress), {}),
  }),
  migrations: [withItsPresses],
};
