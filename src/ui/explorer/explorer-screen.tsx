import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkDraft } from "../../calculator/draft.ts";
import { hasStore, type Level } from "../../calculator/rules/level.ts";
import { describeReach } from "../../calculator/wording.ts";
import { explorer } from "../../workers/bridges.ts";
import { HOLDING } from "../editor/holding.ts";
import { alreadySolved } from "../level/solutions.ts";
import { Choice } from "../parts/choice.tsx";
import { Problem } from "../parts/field.tsx";
import { KeyCap } from "../parts/key-cap.tsx";
import { Screen } from "../parts/screen.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { leaveExplorer, session } from "../session.ts";
import { useTask } from "../use-task.ts";
import { GraphView } from "./graph-view.tsx";
import { Layers } from "./layers.tsx";
import { NumberSearch } from "./number-search.tsx";
import { Tree } from "./tree.tsx";
import "./explorer.css";

const VIEWS = [
  ["layers", "By moves"],
  ["tree", "Tree"],
  ["graph", "Graph"],
] as const;

const RULES = [
  [false, "Agreed"],
  [true, "Also disputed"],
] as const;

export function ExplorerScreen(): JSX.Element {
  const checked = session.value && checkDraft(session.value.entry.draft);
  // An exploration can hold tens of megabytes.
  useEffect(() => () => explorer.stop(), []);
  return (
    <Screen title="Explore" back={{ label: "Back to the level", go: leaveExplorer }}>
      {checked?.level ? <Explorer level={checked.level} /> : <Problem message={checked?.problems[0].message} />}
    </Screen>
  );
}

function Explorer({ level }: { level: Level }): JSX.Element {
  const [disputed, setDisputed] = useState(false);
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("layers");
  const [sought, setSought] = useState("");
  const [storeIsFree, setStoreIsFree] = useState(
    level.storeIsFree ?? alreadySolved(level)?.solutions.some((solution) => solution.storeIsFree) ?? false,
  );
  const subject = { level: { ...level, storeIsFree }, disputed };
  const task = useTask(subject, (options) => explorer.run((api) => api.reach(subject), options));
  const reach = task.status === "done" ? task.value : undefined;

  function seek(number: number): void {
    setSought(String(number));
    scrollTo(0, 0);
  }
  return (
    <div class="columns">
      <div class="stack">
        <div class="stack tight">
          <h2 class="headline" aria-live="polite">
            {reach ? describeReach(reach, level.moves) : "Exploring"}
          </h2>
          <p class="small-keys">
            From {level.start} with
            {level.buttons.map((label, index) => (
              <KeyCap key={index} label={label} />
            ))}
          </p>
        </div>
        <TaskStatus task={task} doing="Exploring" />
        {reach && <NumberSearch subject={subject} text={sought} onInput={setSought} />}
        <Choice label="Rules" options={RULES} value={disputed} onChange={setDisputed} />
        {hasStore(level) && (
          <Choice label="Holding Store" options={HOLDING} value={storeIsFree} onChange={setStoreIsFree} />
        )}
      </div>
      {reach && (
        <div class="stack">
          <Choice label="View" hidesLabel options={VIEWS} value={view} onChange={setView} />
          {view === "layers" && <Layers subject={subject} byMoves={reach.byMoves} onPick={seek} />}
          {view === "tree" && <Tree subject={subject} />}
          {view === "graph" && <GraphView subject={subject} reachable={reach.reachable} />}
        </div>
      )}
    </div>
  );
}
