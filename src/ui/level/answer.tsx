import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { headline } from "../../calculator/wording.ts";
import { plural } from "../../input/text.ts";
import { Choice } from "../parts/choice.tsx";
import { Icon } from "../parts/icon.tsx";
import { openDoubts } from "../session.ts";
import type { Entry } from "../storage/recent.ts";
import { remembered } from "../storage/remembered.ts";
import { Caveats } from "./caveats.tsx";
import { Hints } from "./hints.tsx";
import { NoSolution, Suggestions } from "./no-solution.tsx";
import { OtherSolutions } from "./other-solutions.tsx";
import type { Solved } from "./solutions.ts";
import { Tape } from "./tape.tsx";

export const hintsOnly = remembered("hints", v.boolean(), false);

export function Answer({ level, solutions, entry }: Solved & { entry: Entry }): JSX.Element {
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, solutions.length - 1);
  const solution = solutions[index];
  const doubts = openDoubts(entry).length;
  const puzzle = JSON.stringify([level, index]);
  return (
    <>
      {solutions.length > 1 && (
        <Choice
          label="Goal"
          options={solutions.map(({ goal }, at) => [at, String(goal)])}
          value={index}
          onChange={choose}
        />
      )}
      <h2 class="headline">
        {hintsOnly.value && solution.moves
          ? `It can be won in ${plural(solution.moves, "move")}`
          : headline(solution, level.moves)}
      </h2>
      {doubts > 0 && (
        <p class="caution">
          <Icon name="warning" />
          <span>{plural(doubts, "field")} may be misread. Check below before you trust this.</span>
        </p>
      )}
      {(solution.status === "none" || solution.disputed.length > 0) && <Suggestions entry={entry} />}
      {solution.status === "none" && <NoSolution level={level} goal={solution.goal} entry={entry} />}
      {solution.status === "gave-up" && <p>There may still be a solution. Check the keys, or try fewer moves.</p>}
      {solution.status === "solved" && (
        <>
          {hintsOnly.value ? (
            <Hints key={puzzle} level={level} solution={solution} cells={entry.draft.cells} />
          ) : (
            <Tape start={level.start} steps={solution.steps} />
          )}
          <Caveats way={solution} storeIsFree={solution.storeIsFree} />
          {!hintsOnly.value && <OtherSolutions key={`others ${puzzle}`} level={level} solution={solution} />}
        </>
      )}
    </>
  );
}
