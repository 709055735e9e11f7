/**
 * Which known level a picture belongs to, and what it says has happened there. A picture is read afresh. Where it
 * differs from what the player has set, that is a conflict, and the player is asked.
 */
import { type Draft, type Field, isCell, textOf } from "../../calculator/draft.ts";
import { labelsAt } from "../../calculator/play.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { completedBy } from "../level/completion.ts";
import { differingFields, levelOf, numbersAgree } from "../level/puzzle.ts";
import {
  type Conflicts,
  conflictsIn,
  type LevelRecord,
  newRecord,
  openDoubts,
  puzzleAsSet,
  setFields,
  withFieldsOf,
} from "../level/record.ts";
import { type Action, type GameSeen, reduce } from "../level/reduce.ts";
import { doubtsOf, type Sighting, wasRead } from "../level/sighting.ts";
import { cluesIn, isPosition, raisesWithin } from "./clues.ts";
import { locate } from "./locate.ts";

export interface Match {
  id: string;
  record: LevelRecord;
  actions: Action[];
}

export type KnownLevels = readonly (readonly [id: string, record: LevelRecord])[];

type Explanation = (record: LevelRecord, sighting: Sighting) => Action[] | undefined;

function firstMatch(explain: Explanation, sighting: Sighting, known: KnownLevels): Match | undefined {
  for (const [id, record] of known) {
    const actions = numbersAgree(record.puzzle, sighting.draft) ? explain(record, sighting) : undefined;
    if (actions) return { id, record, actions };
  }
  return undefined;
}

/**
 * Undefined if it is a new level. The latest comes first in `known`. The levels of the player's collections, which are
 * `listed`, only give the start that a later position lacks.
 */
export function matchSighting(sighting: Sighting, known: KnownLevels, listed: KnownLevels = []): Match | undefined {
  const earlier = listed.filter(([, { puzzle }]) => Number(puzzle.moves) > Number(sighting.draft.moves));
  const tries: [Explanation, KnownLevels][] = [
    [asItsStart, known],
    [asFurtherOn, known],
    [asFurtherOn, earlier],
    [asItsRealStart, known],
  ];
  return tries.reduce<Match | undefined>(
    (match, [explain, levels]) => match ?? firstMatch(explain, sighting, levels),
    undefined,
  );
}

/** The known level that a corrected picture has turned out to be a later position of. */
export function matchCorrected({ puzzle }: LevelRecord, known: KnownLevels): Match | undefined {
  const earlier = known.filter(([, record]) => Number(record.puzzle.moves) >= Number(puzzle.moves));
  const match = firstMatch(asFurtherOn, { draft: puzzle, evidence: {} }, earlier);
  return match?.actions.every(({ type }) => type === "gameSeen") ? match : undefined;
}

const conflictsOf = (own: Draft, fields: readonly Field[]): Conflicts =>
  Object.fromEntries(fields.map((field) => [field, textOf(own, field)]));

/** The picture becomes the level's own, and the game is at the start. */
function fromTheStart(record: LevelRecord, action: Action & { type: "readAgain" }): Action[] {
  const { start, moves } = action.puzzle;
  const seen = locate(reduce(record, action, 0), { display: Number(start), movesLeft: Number(moves) });
  return seen ? [action, seen] : [action];
}

/** The picture shows the puzzle, in every field that an earlier picture was sure of and that the player has left alone. */
function asItsStart(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const { draft } = sighting;
  const own = puzzleAsSet(record);
  // A number on Store is never left out in silence, though some editions show none.
  const set = [...setFields(record), ...(own.stored !== "" && draft.stored === "" ? (["stored"] as const) : [])];
  const unanswered = openDoubts(record).filter((field) => !set.includes(field));
  // The display and the moves change in play, so an earlier picture cannot vouch for them.
  const vouched = doubtsOf(sighting).filter((field) => ![...set, ...unanswered].includes(field) && !isPosition(field));
  function shows(fields: Field[]): Action[] | undefined {
    const puzzle = completedBy(withFieldsOf(draft, fields, own), draft, vouched);
    const conflicts = fields.filter((field) => set.includes(field));
    const confirmed = [...vouched, ...set.filter((field) => !conflicts.includes(field))];
    return (
      puzzle &&
      fromTheStart(record, {
        type: "readAgain",
        source: sighting,
        puzzle,
        confirmed,
        conflicts: conflictsOf(own, conflicts),
      })
    );
  }
  const differing = differingFields(own, draft).filter((field) => set.includes(field) || unanswered.includes(field));
  // Fewer moves than the player has vouched for are a later position, unless they are the same reading again.
  const isLater =
    set.includes("moves") && Number(draft.moves) < Number(own.moves) && draft.moves !== record.source?.draft.moves;
  return shows([]) ?? (isLater ? undefined : shows(differing));
}

/** The picture shows a later position, of the puzzle as the player has set it or as the pictures have it. */
function asFurtherOn(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const [own, set, { draft }] = [puzzleAsSet(record), setFields(record), sighting];
  if (openDoubts(record).some((field) => !set.includes(field))) return undefined;
  const doubts = doubtsOf(sighting);
  const differing = set.filter((field) => !isPosition(field) && !mayHaveBecome(own, draft, field));
  // Only the level's own picture says where it starts.
  const first = record.source?.draft ?? own;
  const corrected = set.filter((field) => isPosition(field) && textOf(first, field) !== textOf(own, field));
  // A key that `[+]` has raised is offered as the level has it.
  const pictured = differing.reduce(
    (puzzle, field) => withFieldsOf(mayHaveBecome(first, draft, field) ? first : draft, [field], puzzle),
    own,
  );

  const readAs = (puzzle: Draft, fields: Field[]): Action => ({
    type: "readAgain",
    puzzle,
    confirmed: set.filter((field) => !fields.includes(field)),
    conflicts: conflictsOf(own, fields),
  });
  function seenWith(puzzle: Draft, hidden: Field[] = []): GameSeen | undefined {
    const level = levelOf(puzzle);
    const shown = withFieldsOf(
      puzzle,
      hidden.filter((field) => field === "goals"),
      draft,
    );
    const clues = level && cluesIn(level, shown, [...doubts, ...hidden]);
    return clues && locate(reduce(record, readAs(puzzle, []), 0), clues);
  }
  // Each value keeps the position that it leads to, whichever the player chooses.
  const asSet = seenWith(own, differing);
  const answered = [...(conflictsIn(record).length > 0 ? [readAs(own, [])] : []), ...(asSet ? [asSet] : [])];
  for (const fields of [[...differing, ...corrected], differing].filter(({ length }) => length > 0)) {
    const puzzle = withFieldsOf(first, fields.filter(isPosition), pictured);
    const seen = seenWith(puzzle);
    if (seen) return [...answered, readAs(puzzle, fields), seen];
  }
  if (!asSet) return undefined;
  return differing.length > 0 ? [...answered, readAs(pictured, differing)] : answered;
}

/** In play, `[+]` raises the keys and Store takes other numbers. */
function mayHaveBecome(puzzle: Draft, later: Draft, field: Field): boolean {
  const [text, shown] = [textOf(puzzle, field), textOf(later, field)];
  if (field === "stored") return text === "" || shown !== "";
  if (field === "goals") return later.goals.every((goal) => puzzle.goals.includes(goal));
  const level = levelOf(puzzle);
  if (text === shown || !isCell(field) || !level || !findKey(text)) return text === shown;
  return raisesWithin(level, level.moves).some((raise) => labelsAt({ buttons: [text] }, raise)[0] === shown);
}

/** The level's own picture was taken halfway through it, and this one shows where it really starts. */
function asItsRealStart(record: LevelRecord, sighting: Sighting): Action[] | undefined {
  const { draft } = sighting;
  if (!wasRead(record.source) || Number(draft.moves) <= Number(record.puzzle.moves)) return undefined;
  const isEarlier = asFurtherOn(newRecord(draft, 0), { draft: record.puzzle, evidence: {} });
  return isEarlier && fromTheStart(record, { type: "readAgain", source: sighting, puzzle: draft, confirmed: [] });
}
