import type { ComponentChildren, JSX } from "preact";
import { type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { capitalised, t } from "../../words/say.ts";
import { act, type Current } from "../current.ts";
import { advising, guide } from "../guide/guidance.ts";
import type { Guide } from "../guide/guide.ts";
import { clearLabelOf, replyIn } from "../guide/guide-words.ts";
import { nameOfPress } from "../guide/press-words.ts";
import { Timeline } from "../guide/timeline.tsx";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { Goals } from "./goals.tsx";
import { NoSolution, Suggestions } from "./no-solution.tsx";
import "./level.css";

interface AnswerProps {
  open: Current;
  /** Opens the editor. */
  onCheck: () => void;
  /** While following along the game itself tells of a CLR, and its news may take the headline's place. */
  following?: { news?: ComponentChildren };
}

/** What to do next, and the presses. */
export function Answer({ open: { record }, onCheck, following }: AnswerProps): JSX.Element {
  const now = guide.value;
  const isDoubtful = openDoubts(record).length > 0;
  return (
    <>
      <Announcement guide={following?.news ? undefined : now} isDoubtful={isDoubtful} />
      {isDoubtful && !following && <DoubtBanner onCheck={onCheck} />}
      {following?.news}
      {now ? (
        <GuideView guide={now} isDoubtful={isDoubtful} onCheck={onCheck} following={following} />
      ) : (
        <TaskStatus task={advising.value} doing={t("task.solving")} />
      )}
    </>
  );
}

type GuideViewProps = Omit<AnswerProps, "open"> & { guide: Guide; isDoubtful: boolean };

function GuideView({ guide, isDoubtful, onCheck, following }: GuideViewProps): JSX.Element {
  const { level, solution, advice, record, rows, startsAnew, needsClear } = guide;
  const { status, now, unknownMoves } = advice;
  const headline =
    following && needsClear && status === "none"
      ? t("follow.pressClear", { key: clearLabelOf(record) })
      : guide.headline;
  const start = startsAnew
    ? { display: level.start, after: 0 }
    : { display: (now.turns[0]?.before ?? now.position).display, after: unknownMoves };
  const notes = guide.notes.map((note) => (
    <p key={note} class="note">
      {note}
    </p>
  ));
  return (
    <>
      <Goals guide={guide} />
      {!following?.news && <h2 class="headline">{headline}</h2>}
      {!following?.news && <Replies guide={guide} />}
      {(status === "none" || solution.disputed.length > 0) && <Suggestions record={record} />}
      {status === "none" && !isDoubtful && <NoSolution guide={guide} onCheck={onCheck} />}
      {status === "gave-up" && <p>{t("answer.mayExist")}</p>}
      {status === "lost" && notes}
      {status === "lost" && !following && <WayBack guide={guide} />}
      {status === "won" && !following && solution.moves !== 0 && (
        <Button once onClick={() => act({ type: "cleared" })}>
          {t("play.again")}
        </Button>
      )}
      {guide.hints.map((hint) => (
        <p key={hint} class="hint">
          <Icon name="hint" /> {hint}
        </p>
      ))}
      {startsAnew && <p>{t("play.fromStart")}</p>}
      {rows.length > 0 && (
        <Timeline level={level} start={start} rows={rows} endsAtGoal={status !== "lost" || startsAnew} />
      )}
      {status !== "lost" && status !== "none" && notes}
    </>
  );
}

function DoubtBanner({ onCheck }: { onCheck: () => void }): JSX.Element {
  return (
    <div class="caution row">
      <p>
        <Icon name="warning" /> {t("doubt.something")}
      </p>
      <Button onClick={onCheck}>{t("doubt.check")}</Button>
    </div>
  );
}

/** To the question that the headline asks, or that it has taken an answer to for granted. */
function Replies({ guide: { level, advice } }: { guide: Guide }): JSX.Element | null {
  const { question, now, status } = advice;
  if (!question) return null;
  return (
    <div class="stack tight">
      {status !== "unclear" && <small>{t(`question.${question.about}`)}</small>}
      <div class="buttons">
        {question.replies.map(({ value, from }) => (
          <Button key={value ?? "other"} once onClick={() => act({ type: "questionAnswered", from })}>
            {value === undefined
              ? t("answer.noneOfThese")
              : capitalisedWord(replyIn(level, now.position.display, question, value))}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** A key's label, such as `x3`, stays as it is. */
const capitalisedWord = (text: string): string => (/^x-?\d/.test(text) ? text : capitalised(text));

/** The game has no way back but CLR. Presses that were only tried here can be taken back. */
function WayBack({ guide }: { guide: Guide }): JSX.Element {
  const { advice, isSeen, record, climb } = guide;
  // With no hint left to give, it is the largest button.
  const isLastResort = climb !== undefined && !climb.next;
  const to = advice.now.turns.length - 1;
  return (
    <div class="buttons">
      {!isSeen && to >= 0 && <Button onClick={() => act({ type: "takenBack", to })}>{t("play.takeBack")}</Button>}
      {!isLastResort && <Button onClick={() => act({ type: "cleared" })}>{startAgainLabel(record)}</Button>}
    </div>
  );
}

/** What the largest button does, if anything. A hint says beforehand what kind of thing it will tell. */
export function forwardLabel({ climb, nextGoal, advice, record }: Guide): string | undefined {
  if (nextGoal) return t("play.nextGoal", { goal: nextGoal });
  if (climb?.next) return t(`offer.${climb.next.kind}`);
  return climb && advice.status === "lost" ? startAgainLabel(record) : undefined;
}

const startAgainLabel = (record: LevelRecord): string => t("play.startAgain", { key: clearLabelOf(record) });

/** What a screen reader says: the headline, the latest hint, and at the start the presses that are shown. */
function Announcement({ guide, isDoubtful }: { guide: Guide | undefined; isDoubtful: boolean }): JSX.Element {
  const presses = guide?.rows.flatMap(({ turn, state }) => (turn && state !== "made" ? nameOfPress(turn) : [])) ?? [];
  const parts = guide && [
    isDoubtful && t("doubt.something"),
    `${t("level.goal", { goal: guide.solution.goal })}.`,
    guide.headline.replace(/(?<![:：!！?？])$/, "."),
    guide.hints.at(-1),
    (guide.climb || !guide.isBegun) && presses.join(", "),
  ];
  return (
    <p class="spoken" role="status">
      {parts?.filter(Boolean).join(" ")}
    </p>
  );
}
