import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkDraft, type Draft, type Field, isCell } from "../../calculator/draft.ts";
import { firstGap, textAt } from "../../coach/editing/typing.ts";
import { levelOf } from "../../coach/level/puzzle.ts";
import { conflictsIn, gameOf, type LevelRecord, openDoubts } from "../../coach/level/record.ts";
import { wasRead } from "../../coach/level/sighting.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Screen } from "../controls/screen.tsx";
import { usePicture } from "../controls/use-picture.ts";
import { act, type Current, current, openAbove } from "../current.ts";
import { titleOf } from "../guide/title.ts";
import { Corrections } from "./corrections.tsx";
import { DoubtPanel } from "./doubt-panel.tsx";
import { placeEdges } from "./field-boxes.ts";
import { Outcome, TypingOffers } from "./outcome.tsx";
import { PortalPicker } from "./portal-picker.tsx";
import { Surface } from "./surface.tsx";
import { TypingPanel } from "./typing-panel.tsx";
import { useChosenInView } from "./use-chosen-in-view.ts";
import { useTyping } from "./use-typing.ts";
import "./editor.css";

interface EditorProps {
  open: Current;
  onDone: () => void;
  /** Where the arrow leads, if not to the first screen. */
  onBack?: () => void;
  /** A way to take another picture, offered while this one is in doubt. */
  retake?: JSX.Element;
  /** A doubtful field that is to be typed in at once. */
  answers?: Field;
}

const latestRecord = (): LevelRecord => (current.peek() as Current).record;

/** The picture with what was read on it, and below it a question, a pad or the way to the answer. */
export function Editor({ open, onDone, onBack, retake, answers }: EditorProps): JSX.Element {
  const { record } = open;
  const { puzzle, undo, redo } = record;
  /** Whether a whole level is being typed in, field after field. */
  const [isNew] = useState(!wasRead(record.source) && !checkDraft(puzzle).level);
  const keyboard = useTyping({ draft: puzzle, isNew }, isNew ? firstGap(puzzle) : answers, () =>
    goesOn() ? goOn() : closePad(),
  );
  const [asked, setAsked] = useState<Field>();
  /** The doubtful field that is being typed in, since no candidate was right. */
  const [answering, setAnswering] = useState(answers);
  const [firstPlace, setFirstPlace] = useState<number>();
  /** The puzzle as it was when the player could not go on, for a message that lasts until they change it. */
  const [refused, setRefused] = useState<Draft>();
  const picture = usePicture(record.source);

  const { problems = [] } = checkDraft(puzzle);
  const doubts = openDoubts(record);
  const field = keyboard.cursor?.field;
  const doubt = field ? undefined : (doubts.find((one) => one === asked) ?? doubts[0]);
  const stage = useChosenInView(field ?? doubt, picture?.url);

  function choose(next: Field, goal?: number): void {
    setAsked(next);
    setAnswering(next === doubt ? next : undefined);
    setFirstPlace(undefined);
    keyboard.choose(doubts.includes(next) && next !== doubt ? undefined : next, goal);
  }
  const goesOn = (): boolean =>
    isNew && !(field && isCell(field) && textAt({ ...keyboard, draft: latestRecord().puzzle }) === "");
  function goOn(): void {
    keyboard.strike({ type: "next" });
    setRefused(field && isCell(field) ? latestRecord().puzzle : undefined);
  }
  /** It leads to the next doubt or to what is missing, which a disabled button would not. */
  function finish(skipsDoubts = false): void {
    keyboard.choose(undefined);
    const now = latestRecord();
    const { level, problems: [problem] = [] } = checkDraft(now.puzzle);
    if (openDoubts(now).length > 0 && !skipsDoubts) return;
    setRefused(now.puzzle);
    if (problem) keyboard.choose(problem.field === "cells" ? firstGap(now.puzzle) : problem.field);
    else if (level?.goals.length) onDone();
    else openAbove("explore");
  }
  /** Someone who corrects one field may well correct another. A new level, or a doubt's answer, leads on. */
  function closePad(): void {
    if (isNew || (field !== undefined && field === answering)) finish();
    else {
      keyboard.choose(undefined);
      if (checkDraft(latestRecord().puzzle).problems) finish();
    }
  }
  function answer(corrected: Draft, settles: Field[]): void {
    act({ type: "corrected", puzzle: corrected, settles });
    finish();
  }

  const fault =
    refused === puzzle
      ? problems.find((one) => one.field === field || (one.field === "cells" && field && isCell(field)))
      : undefined;
  const canFinish = !isNew || field === "portal" || (field !== undefined && isCell(field)) || problems.length === 0;
  const ends = (
    <>
      {isNew && field !== "portal" && (
        <Button look={canFinish ? undefined : "primary"} leavesFocus onClick={goOn}>
          {t("editor.next")}
        </Button>
      )}
      {canFinish && (
        <Button look="primary" once disabled={firstPlace !== undefined} onClick={closePad}>
          {t("common.done")}
        </Button>
      )}
    </>
  );
  const corner = (
    <>
      {redo.length > 0 && (
        <Button look="quiet" icon="redo" label={t("common.redo")} onClick={() => act({ type: "redone" })} />
      )}
      <Button
        look="quiet"
        icon="undo"
        label={t("common.undo")}
        disabled={undo.length === 0}
        onClick={() => act({ type: "undone" })}
      />
    </>
  );
  const picker = field === "portal" && (
    <PortalPicker
      display={puzzle.start}
      portal={puzzle.portal}
      edges={record.source && picture && placeEdges(record.source, picture.ratio)}
      first={firstPlace}
      onFirst={setFirstPlace}
      onPortal={(portal) => keyboard.change({ ...puzzle, portal })}
    />
  );
  return (
    <Screen title={titleOf(puzzle)} corner={corner} back={onBack && { label: t("common.back"), go: onBack }}>
      <div class={`editor game-${gameOf(record)}`}>
        <div class="stage" ref={stage}>
          <Surface
            record={record}
            picture={picture}
            cursor={keyboard.cursor ?? (doubt && { field: doubt, isSelected: false })}
            problems={problems}
            onChoose={choose}
            overDisplay={picker || undefined}
          />
        </div>
        <section class="panel" aria-label={t("editor.panel")}>
          {isNew && field ? <TypingOffers open={open} /> : null}
          <Outcome isUnfinished={isNew} />
          {field === "portal" && (
            <>
              <p role="status">{firstPlace === undefined ? t("prompt.portal") : t("editor.otherPlace")}</p>
              <div class="buttons">
                {puzzle.portal && firstPlace === undefined && (
                  <Button onClick={() => keyboard.strike({ type: "remove" })}>{t("editor.removePortal")}</Button>
                )}
                {ends}
              </div>
            </>
          )}
          {field && field !== "portal" && (
            <TypingPanel key={field} record={record} keyboard={keyboard} field={field} fault={fault}>
              {ends}
            </TypingPanel>
          )}
          {doubt && (
            <>
              <DoubtPanel entry={open} field={doubt} onAnswer={answer} onAnother={() => choose(doubt)} />
              <div class="buttons">
                {retake}
                {levelOf(puzzle) && conflictsIn(record).length === 0 && (
                  <Button look="quiet" onClick={() => finish(true)}>
                    {t("editor.skip")}
                  </Button>
                )}
              </div>
            </>
          )}
          {!field && !doubt && (
            <>
              <p>{t("editor.tapToCorrect")}</p>
              <Corrections open={open} />
              <Button look="primary" once onClick={() => finish()}>
                {problems.length === 0 && !levelOf(puzzle) ? t("explorer.title") : t("editor.showAnswer")}
              </Button>
            </>
          )}
        </section>
      </div>
    </Screen>
  );
}
