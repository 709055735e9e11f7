import type { JSX } from "preact";
import { type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { capitalised, t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { KeyCap } from "../controls/key-cap.tsx";
import { act } from "../current.ts";
import type { Guide } from "../guide/guide.ts";
import { clearLabelOf, replyIn } from "../guide/guide-words.ts";
import { Timeline } from "../guide/timeline.tsx";
import { NoSolution, Suggestions } from "./no-solution.tsx";

interface AnswerProps {
  guide: Guide;
  /** Opens the editor. */
  onCheck: () => void;
  /** The game itself then tells of a CLR. */
  isFollowing?: boolean;
}

/** The presses as a list, and all else that comes and goes. It lies below the keypad, which must not move. */
export function Answer({ guide, onCheck, isFollowing }: AnswerProps): JSX.Element {
  const { level, solution, advice, record, rows, startsAnew } = guide;
  const { status, now, unknownMoves } = advice;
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
      <Replies guide={guide} />
      {(status === "none" || solution.disputed.length > 0) && <Suggestions record={record} />}
      {status === "none" && openDoubts(record).length === 0 && <NoSolution guide={guide} onCheck={onCheck} />}
      {status === "gave-up" && <p>{t("answer.mayExist")}</p>}
      {status === "lost" && notes}
      {status === "lost" && !isFollowing && <WayBack guide={guide} />}
      <Hints guide={guide} />
      {startsAnew && <p>{t("play.fromStart")}</p>}
      {rows.length > 0 && (
        <Timeline level={level} start={start} rows={rows} endsAtGoal={status !== "lost" || startsAnew} />
      )}
      {status !== "lost" && status !== "none" && notes}
    </>
  );
}

function Hints({ guide: { hints, counts, headline, advice } }: { guide: Guide }): JSX.Element {
  return (
    <>
      {hints
        .filter((hint) => !headline.includes(hint))
        .map((hint) => (
          <p key={hint} class="hint">
            <Icon name="hint" /> {hint}
          </p>
        ))}
      {counts.length > 0 && (
        <p class="hint small-keys">
          <Icon name="hint" />
          {counts.map(({ button, hold, times }) => (
            <span key={`${button} ${hold}`}>
              {times}× <KeyCap label={advice.now.labels[button]} hold={hold} />{" "}
            </span>
          ))}
        </p>
      )}
    </>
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
