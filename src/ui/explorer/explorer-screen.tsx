import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkDraft } from "../../calculator/draft.ts";
import { hasStore, type Level } from "../../calculator/rules/level.ts";
import { describeReach } from "../../calculator/wording.ts";
import { explorer } from "../../workers/bridges.ts";
import { backToLevel, current } from "../current.ts";
import { HOLDING } from "../editor/holding.ts";
import { hintsOnly } from "../level/hint-mode.tsx";
import { alreadySolved } from "../level/solutions.ts";
import { Button } from "../parts/button.tsx";
import { Choice } from "../parts/choice.tsx";
import { Problem } from "../parts/field.tsx";
import { KeyCap } from "../parts/key-cap.tsx";
import { Screen } from "../parts/screen.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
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
  [false, "Only sure ones"],
  [true, "Unconfirmed ones too"],
] as const;

export function ExplorerScreen(): JSX.Element {
  const checked = current.value && checkDraft(current.value.level.draft);
  // An exploration can hold tens of megabytes.
  useEffect(() => () => explorer.stop(), []);
  return (
    <Screen title="Explore" back={{ label: "Back to the level", go: backToLevel }}>
      {checked?.level ? <Explorer level={checked.level} /> : <Problem message={checked?.problems[0].message} />}
    </Screen>
  );
}

function Explorer({ level }: { level: Level }): JSX.Element {
  const [disputed, setDisputed] = useState(false);
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("layers");
  // Any way can lead toward the goal, so with hints only none is shown until the player asks.
  const [showsWays, setShowsWays] = useState(!hintsOnly.value);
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
        {reach && <NumberSearch subject={subject} text={sought} showsWay={showsWays} onInput={setSought} />}
        <Choice
          label="Presses to try: nobody has confirmed what the game does with decimals and some negative numbers"
          options={RULES}
          value={disputed}
          onChange={setDisputed}
        />
        {hasStore(level) && (
          <Choice label="Holding Store" options={HOLDING} value={storeIsFree} onChange={setStoreIsFree} />
        )}
      </div>
      {reach && (
        <div class="stack">
          {showsWays ? (
            <Choice label="View" hidesLabel options={VIEWS} value={view} onChange={setView} />
          ) : (
            <div class="card row">
              <p>The presses are hidden, since you asked for one hint at a time.</p>
              <Button onClick={() => setShowsWays(true)}>Give them away</Button>
            </div>
          )}
          {view === "layers" && <Layers subject={subject} byMoves={reach.byMoves} onPick={seek} />}
          {view === "tree" && <Tree subject={subject} />}
          {view === "graph" && <GraphView subject={subject} reachable={reach.reachable} />}
        </div>
      )}
    </div>
  );
}
