import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkDraft } from "../../calculator/draft.ts";
import type { Reach } from "../../calculator/explorer/exploration.ts";
import { hasStore, type Level } from "../../calculator/rules/level.ts";
import { describeReach } from "../../words/levels.ts";
import { say, t } from "../../words/say.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { Button } from "../controls/button.tsx";
import { Choice, inWords } from "../controls/choice.tsx";
import { Problem } from "../controls/field.tsx";
import { Screen } from "../controls/screen.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { backToLevel, current } from "../current.ts";
import { HOLDING } from "../editor/holding.ts";
import { advising, guide } from "../guide/guidance.ts";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { navigate, route } from "../router.ts";
import { useTask } from "../use-task.ts";
import { GraphView } from "./graph-view.tsx";
import { Layers } from "./layers.tsx";
import { NumberSearch } from "./number-search.tsx";
import { NumberTree } from "./tree.tsx";
import "./explorer.css";

const VIEWS = [
  ["layers", "explorer.numbers"],
  ["tree", "explorer.tree"],
  ["graph", "explorer.graph"],
] as const;

const RULES = [
  [false, "explorer.sure"],
  [true, "explorer.unsure"],
] as const;

export function ExplorerScreen(): JSX.Element {
  const checked = current.value && checkDraft(current.value.record.puzzle);
  // An exploration can hold tens of megabytes.
  useEffect(() => () => explorer.stop(), []);
  if (checked?.level) return <Explorer level={checked.level} />;
  return (
    <Screen title={t("explorer.title")} back={{ label: t("explorer.back"), go: backToLevel }}>
      <Problem message={checked && say(checked.problems[0].complaint)} />
    </Screen>
  );
}

function Explorer({ level }: { level: Level }): JSX.Element {
  const { choices } = route.value;
  const choose = (choice: typeof choices): void =>
    navigate({ ...route.peek(), choices: { ...choices, ...choice } }, "replace");
  const disputed = choices?.disputed ?? false;
  // Unless the level says, Store's rule is the one under which it can be won, so that has to be known first.
  const known = choices?.storeIsFree ?? level.storeIsFree ?? guide.value?.record.attempt.storeIsFree;
  const isWaiting = hasStore(level) && known === undefined && advising.value.status === "working";
  const storeIsFree = known ?? guide.value?.solutions.some((solution) => solution.storeIsFree) ?? false;
  const [showsRules, setShowsRules] = useState(false);
  const subject = { level: { ...level, storeIsFree }, disputed };
  const task = useTask([subject, isWaiting], async (options) =>
    isWaiting ? undefined : explorer.run((api) => api.reach(subject), options),
  );
  const reach = task.status === "done" ? task.value : undefined;
  const corner = (
    <Button look="quiet" onClick={() => setShowsRules(true)}>
      {t("explorer.disputed")}
    </Button>
  );
  return (
    <Screen title={t("explorer.title")} back={{ label: t("explorer.back"), go: backToLevel }} corner={corner}>
      <div class="stack tight">
        <h2 aria-live="polite">{reach ? describeReach(reach, level.moves) : t("task.exploring")}</h2>
        <TaskStatus task={task} doing={t("task.exploring")} />
        <Views subject={subject} reach={reach} />
      </div>
      {showsRules && (
        <Sheet title={t("explorer.disputed")} onClose={() => setShowsRules(false)}>
          <Choice
            label={t("explorer.presses")}
            options={inWords(RULES)}
            value={disputed}
            onChange={(disputed) => choose({ disputed })}
          />
          {hasStore(level) && (
            <Choice
              label={t("editor.holding")}
              options={inWords(HOLDING)}
              value={storeIsFree}
              onChange={(storeIsFree) => choose({ storeIsFree })}
            />
          )}
        </Sheet>
      )}
    </Screen>
  );
}

function Views({ subject, reach }: { subject: Subject; reach: Reach | undefined }): JSX.Element | null {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>("layers");
  // Any way can lead toward the goal, so with hints only none is shown until the player asks.
  const [showsPresses, setShowsPresses] = useState(!hintsOnly.value);
  const [sought, setSought] = useState("");
  function seek(number: number): void {
    setSought(String(number));
    scrollTo(0, 0);
  }
  if (!reach) return null;
  return (
    <>
      {showsPresses ? (
        <Choice label={t("explorer.view")} hidesLabel options={inWords(VIEWS)} value={view} onChange={setView} />
      ) : (
        <div class="card row">
          <p>{t("explorer.hidden")}</p>
          <Button onClick={() => setShowsPresses(true)}>{t("play.giveAway")}</Button>
        </div>
      )}
      {view === "layers" && (
        <div class="columns tight">
          <NumberSearch subject={subject} text={sought} showsPresses={showsPresses} onInput={setSought} />
          <Layers subject={subject} byMoves={reach.byMoves} onPick={seek} />
        </div>
      )}
      {view === "tree" && <NumberTree subject={subject} />}
      {view === "graph" && <GraphView subject={subject} />}
    </>
  );
}
