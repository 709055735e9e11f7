import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { graphWords } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { saveFile } from "../controls/export.ts";
import { TaskStatus } from "../controls/task-status.tsx";
import { useTask } from "../use-task.ts";
import { Pannable } from "./pannable.tsx";

/** How many numbers are drawn besides the solutions. One is the start. */
const SIZES = [1, 12, 50, 150];

export function GraphView({ subject }: { subject: Subject }): JSX.Element {
  const [chosen, setChosen] = useState(SIZES[0]);
  const task = useTask([subject, chosen], (options) =>
    explorer.run(async (api) => {
      const wanted = await api.graph(subject, chosen);
      const sizes = wanted.extent.solutions > 0 ? SIZES : SIZES.slice(1);
      const most = sizes.includes(chosen) ? chosen : sizes[0];
      const graph = most === chosen ? wanted : await api.graph(subject, most);
      const words = graphWords(graph.extent);
      return { sizes, most, caption: words.caption, drawing: await api.draw(graph, words) };
    }, options),
  );
  if (!task.value) return <TaskStatus task={task} doing={t("task.drawing")} />;
  const { sizes, most, caption, drawing } = task.value;
  return (
    <>
      <Pannable key={drawing.svg} drawing={drawing} description={caption} />
      <p class="note">{caption}</p>
      <Choice
        label={t("graph.size")}
        options={sizes.map((size) => [size, size === 1 ? t("graph.solutions") : String(size)])}
        value={task.status === "done" ? most : chosen}
        onChange={setChosen}
      />
      <div class="buttons">
        <Button once onClick={() => saveFile("calcsnap.svg", "image/svg+xml", drawing.svg)}>
          {t("graph.svg")}
        </Button>
        <Button once onClick={() => saveFile("calcsnap.dot", "text/vnd.graphviz", drawing.dot)}>
          {t("graph.dot")}
        </Button>
      </div>
    </>
  );
}
