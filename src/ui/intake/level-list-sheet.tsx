import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { draftOf } from "../../calculator/draft.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { plural } from "../../input/text.ts";
import { entryFor, open } from "../current.ts";
import { LevelSummary } from "../home/level-summary.tsx";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { cancelIntake } from "./intake.ts";

const PAGE = 100;
const PROBLEMS_SHOWN = 3;

export function LevelListSheet({ levels, problems }: { levels: Level[]; problems: string[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  function choose(level: Level): void {
    cancelIntake();
    open(entryFor(draftOf(level)));
  }
  return (
    <Sheet title={`${plural(levels.length, "level")} in this file`} onClose={cancelIntake}>
      {problems.slice(0, PROBLEMS_SHOWN).map((message) => (
        <Problem key={message} message={message} />
      ))}
      {problems.length > PROBLEMS_SHOWN && <p>And {plural(problems.length - PROBLEMS_SHOWN, "more problem")}.</p>}
      <ul class="level-list">
        {levels.slice(0, shown).map((level, index) => (
          <li key={index}>
            <LevelSummary draft={draftOf(level)} onOpen={() => choose(level)} />
          </li>
        ))}
      </ul>
      {shown < levels.length && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </Sheet>
  );
}
