import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { gameOf, openDoubts } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { showCollection } from "../collections/collections.ts";
import { Pager, placeInCollection } from "../collections/pager.tsx";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Icon } from "../controls/icon.tsx";
import { captionOf } from "../controls/key-cap.tsx";
import { Screen } from "../controls/screen.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { useWakeLock } from "../controls/use-wake-lock.ts";
import { act, type Current } from "../current.ts";
import { Corrections } from "../editor/corrections.tsx";
import { FloatButton } from "../float/float-button.tsx";
import { advising, guide, stepGuide } from "../guide/guidance.ts";
import type { Guide } from "../guide/guide.ts";
import { titleOf } from "../guide/title.ts";
import { host } from "../host.ts";
import { NewPictureButton, PasteButton } from "../intake/picture-button.tsx";
import { Answer, forwardLabel } from "./answer.tsx";
import { Goals } from "./goals.tsx";
import { Headline } from "./headline.tsx";
import { KeyGuide } from "./key-guide.tsx";
import { canPress, Keypad, press } from "./keypad.tsx";
import { type LevelSheet, MoreSheet } from "./more-sheet.tsx";
import { OtherSolutions } from "./other-solutions.tsx";
import { PositionSheet } from "./position-sheet.tsx";
import { ShareSheet } from "./share-sheet.tsx";
import { TestPictureSheet } from "./test-picture-sheet.tsx";

export function AnswerScreen({ open, onEdit }: { open: Current; onEdit: () => void }): JSX.Element {
  const { record } = open;
  const now = guide.value;
  const [sheet, setSheet] = useState<LevelSheet | "more" | "position">();
  const close = (): void => setSheet(undefined);
  useWakeLock();
  useEffect(stepWithArrowKeys, []);

  const place = placeInCollection();
  const forward = now && forwardLabel(now);
  const corner = (
    <>
      <Button look="quiet" icon="edit" onClick={onEdit}>
        {t("common.edit")}
      </Button>
      <Button look="quiet" icon="more" label={t("common.more")} onClick={() => setSheet("more")} />
    </>
  );
  // The largest button is the hint or the next goal, or else the next level, or else the next picture.
  const dock = (
    <div class="one-row">
      {place && <Pager {...place} isChief={!forward} />}
      <PasteButton isBare />
      <NewPictureButton isBare={Boolean(forward ?? place)} look={(forward ?? place) ? undefined : "primary"}>
        {host.tab ? t("follow.button") : t("play.nextPicture")}
      </NewPictureButton>
      {forward && (
        <Button look="primary" once onClick={goForward}>
          {forward}
        </Button>
      )}
    </div>
  );
  return (
    <Screen
      title={titleOf(record.puzzle)}
      back={place && { label: place.collection.name, go: () => showCollection(place.collection.id, place.sought) }}
      corner={corner}
      dock={dock}
    >
      <div class={`level game-${gameOf(record)}`}>
        <section class="stack tight" aria-label={t("play.level")}>
          {openDoubts(record).length > 0 && (
            <div class="caution row">
              <p>
                <Icon name="warning" /> {t("doubt.something")}
              </p>
              <Button onClick={onEdit}>{t("doubt.check")}</Button>
            </div>
          )}
          {now && <Goals guide={now} />}
          <Headline guide={now} />
          {now && <Keypad guide={now} />}
          {now && <Tools guide={now} onLocate={() => setSheet("position")} />}
        </section>
        <section class="stack tight" aria-label={t("play.answer")} aria-busy={advising.value.status === "working"}>
          {now ? (
            <Answer guide={now} onCheck={onEdit} />
          ) : (
            <TaskStatus task={advising.value} doing={t("task.solving")} />
          )}
          <Corrections open={open} />
          {now && (
            <Disclosure summary={t("play.keys")}>
              <KeyGuide guide={now} />
            </Disclosure>
          )}
        </section>
      </div>
      {sheet === "more" && <MoreSheet open={open} isSolved={now?.solution.status === "solved"} onChoose={setSheet} />}
      {sheet === "position" && <PositionSheet record={record} onClose={close} />}
      {sheet === "others" && now && <OtherSolutions {...now} onClose={close} />}
      {sheet === "test" && now && open.original && (
        <TestPictureSheet original={open.original} game={gameOf(record)} level={now.level} onClose={close} />
      )}
      {sheet === "share" && <ShareSheet record={record} solved={now} onClose={close} />}
    </Screen>
  );
}

function Tools({ guide, onLocate }: { guide: Guide; onLocate: () => void }): JSX.Element {
  const store = guide.level.buttons.indexOf(KINDS.store.label);
  const isOver = guide.advice.status === "won" && guide.solution.moves !== 0;
  return (
    <div class="tools">
      {/* One takes the other's place, so that the list below stays where it is. */}
      <Button
        look="quiet"
        icon={isOver ? "undo" : "pin"}
        once
        onClick={isOver ? () => act({ type: "cleared" }) : onLocate}
      >
        {isOver ? t("play.again") : t("position.title")}
      </Button>
      {store >= 0 && (
        <Button look="quiet" disabled={!canPress(guide)} onClick={() => press(guide, store, 0, true)}>
          {captionOf(KINDS.store.label, true)}
        </Button>
      )}
      <FloatButton />
    </div>
  );
}

/** A hint appears at the top, while the player may be down at the list. */
function goForward(): void {
  stepGuide("forward");
  scrollTo({ top: 0 });
}

/** Left and right step through the presses. Up and down are left to scroll the page. */
function stepWithArrowKeys(): () => void {
  function onKeyDown({ key, altKey, metaKey, target }: KeyboardEvent): void {
    const way = key === "ArrowRight" ? "forward" : key === "ArrowLeft" ? "backward" : undefined;
    const isForAnother = altKey || metaKey || (target instanceof Element && target.closest("input, dialog"));
    if (way && !isForAnother) stepGuide(way);
  }
  addEventListener("keydown", onKeyDown);
  return () => removeEventListener("keydown", onKeyDown);
}
