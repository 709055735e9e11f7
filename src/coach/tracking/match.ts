/** Which known level a picture belongs to, and what it says has happened there. A new picture is believed. */
import { type Draft, type Field, textOf } from "../../calculator/draft.ts";
import { completedBy } from "../level/completion.ts";
import { differingFields, isSamePuzzle, levelOf, numbersAgree } from "../level/puzzle.ts";
import {
  correctedFields,
  type LevelRecord,
  newRecord,
  openDoubts,
  puzzleAsRead,
  withFieldsOf,
} from "../level/record.ts";
import { type Action, reduce } from "../level/reduce.ts";
import { doubtsOf, type Sighting, wasRead } from "../level/sighting.ts";
import { cluesIn } from "./clues.ts";
import { locate } from "./locate.ts";

export interface Match {
  id: string;
  actions: Action[];
}

export type KnownLevels = readonly (readonly [id: string, record: LevelRecord])[];

/** Undefined if it is a new level. The latest comes first in `known`. */
export function matchSighting(sighting: Sighting, known: KnownLevels): Match | undefined {
  for (const explain of [asItsStart, asItWasRead, asFurtherOn, asItsRealStart]) {
    for (const [id, record] of known) {
      const actions = numbersAgree(record.puzzle, sighting.draft) ? explain(record, sighting) : undefined;
      if (actions) return { id, actions };
    }
  }
  return undefined;
}

/** The known level that a corrected picture has turned out to be a later position of. */
export function matchCorrected({ puzzle }: LevelRecord, known: KnownLevels): Match | undefined {
  for (const [id, record] of known) {
    const actions = asFurtherOn(record, { draft: puzzle, evidence: {} });
    if (actions) return { id, actions };
  }
  return undefined;
}

const isPosition = (field: Field): boolean => field === "start" || field === "moves";

/**
 * The doubts of a new picture that the record can settle. The display and the moves change in play, so those are
 * settled only if the same reading of them has been checked before.
 */
function settledBy(record: LevelRecord, sighting: Sighting): Field[] {
  const checked = [...record.confirmed, ...correctedFields(record)];
  const isReadAlike = (field: Field): boolean =>
    textOf(sighting.draft, field) === textOf(record.source?.draft ?? record.puzzle, field);
  return doubtsOf(sighting).filter((field) =>
    isPosition(field) ? checked.includes(field) && isReadAlike(field) : !openDoubts(record).includes(field),
  );
}

/** A Store key with no number on it may still hold one. */
const unshownIn = ({ draft }: Sighting): Field[] => (draft.stored === "" ? ["stored"] : []);

function readAgain(
  record: LevelRecord,
  source: Sighting,
  puzzle: Draft,
  confirmed: Field[],
  withdraws: boolean,
): Action[] {
  const action: Action = { type: "readAgain", source, puzzle, confirmed, withdraws };
  const seen = locate(reduce(record, action, 0), { display: Number(puzzle.start), movesLeft: Number(puzzle.moves) });
  return seen ? [action, seen] : [action];
}

/** The picture shows the puzzle as it stands, wherever it is sure. */
function asItsStart(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const settled = settledBy(record, sighting);
  const puzzle = completedBy(record.puzzle, sighting.draft, [...settled, ...unshownIn(sighting)]);
  return puzzle && readAgain(record, sighting, puzzle, settled, false);
}

/** The picture shows what the level's own picture showed, wherever both are sure. Corrections to that give way. */
function asItWasRead(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const { source, puzzle: old } = record;
  if (!wasRead(source)) return undefined;
  const unsure = [...doubtsOf(source), ...doubtsOf(sighting).filter((field) => !isPosition(field))];
  if (differingFields(source.draft, sighting.draft).some((field) => !unsure.includes(field))) return undefined;
  // Fewer moves than the player has vouched for are a later position, and not a better reading.
  if (
    unsure.includes("moves") &&
    !openDoubts(record).includes("moves") &&
    Number(sighting.draft.moves) < Number(old.moves)
  )
    return undefined;

  const settled = settledBy(record, sighting);
  const read = { ...sighting.draft, level: sighting.draft.level ?? old.level, storeIsFree: old.storeIsFree };
  const puzzle = withFieldsOf(old, [...settled, ...unshownIn(sighting)], read);
  const withdraws = differingFields(old, puzzle).some((field) => correctedFields(record).includes(field));
  return readAgain(record, sighting, puzzle, settled, withdraws);
}

/** The picture shows a later position. A stray correction must not turn that into presses that nobody made. */
function asFurtherOn(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const { source, confirmed } = record;
  if (openDoubts(record).length > 0) return undefined;
  const doubts = doubtsOf(sighting);
  const draft = withCorrections(
    record,
    sighting.draft,
    doubts.filter((field) => !isPosition(field)),
  );
  function seenIn(known: LevelRecord): Action | undefined {
    const level = levelOf(known.puzzle);
    const clues = level && cluesIn(level, draft, doubts);
    return clues && locate(known, clues);
  }

  // A correction to a field that this picture is in doubt about stays.
  const puzzle = withFieldsOf(record.puzzle, doubts, puzzleAsRead(record));
  if (source && !isSamePuzzle(puzzle, record.puzzle)) {
    const withdrawal: Action = { type: "readAgain", source, puzzle, confirmed, withdraws: true };
    const seen = seenIn(reduce(record, withdrawal, 0));
    if (seen) return [withdrawal, seen];
  }
  const seen = seenIn(record);
  return seen && [seen];
}

/** The level's own picture was taken halfway through it, and this one shows where it really starts. */
function asItsRealStart(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const { draft } = sighting;
  if (!wasRead(record.source) || doubtsOf(sighting).length > 0 || Number(draft.moves) <= Number(record.puzzle.moves))
    return undefined;
  const isEarlier = asFurtherOn(newRecord(draft, 0), { draft: record.puzzle, evidence: {} });
  return isEarlier && readAgain(record, sighting, draft, [], false);
}

/** A new reading with the record's corrections to some fields, where it repeats the reading that was corrected. */
export function withCorrections(record: LevelRecord, draft: Draft, fields: readonly Field[]): Draft {
  const { source, puzzle } = record;
  const repeated = fields.filter((field) => source && textOf(source.draft, field) === textOf(draft, field));
  return withFieldsOf(puzzle, repeated, draft);
}
