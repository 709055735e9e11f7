import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { CarryButton } from "../carry/carry-button.tsx";
import { showCollection } from "../collections/collections.ts";
import { Pager, placeInCollection } from "../collections/pager.tsx";
import type { Current } from "../current.ts";
import { isDesktop } from "../device.ts";
import { Corrections } from "../editor/corrections.tsx";
import { advising, guide, stepGuide } from "../guide/guidance.ts";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { titleOf } from "../guide/title.ts";
import { host } from "../host.ts";
import { NewPictureButton } from "../intake/picture-button.tsx";
import { Button } from "../parts/button.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Screen } from "../parts/screen.tsx";
import { useWakeLock } from "../parts/use-wake-lock.ts";
import { Answer, forwardLabel } from "./answer.tsx";
import { AsRead } from "./as-read.tsx";
import { KeyGuide } from "./key-guide.tsx";
import { type LevelSheet, MoreSheet } from "./more-sheet.tsx";
import { OtherSolutions } from "./other-solutions.tsx";
import { PlayKeypad } from "./play-keypad.tsx";
import { PositionSheet } from "./position-sheet.tsx";
import { ShareSheet } from "./share-sheet.tsx";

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
  const dock = (
    <>
      <CarryButton />
      {place ? (
        <Pager {...place} />
      ) : (
        <NewPictureButton look={forward ? "tile" : "primary"}>
          {host.tab ? t("follow.button") : t("play.nextPicture")}
        </NewPictureButton>
      )}
      {forward && (
        <Button look="primary" once onClick={goForward}>
          {forward}
        </Button>
      )}
    </>
  );
  return (
    <Screen
      title={titleOf(record.puzzle)}
      back={place && { label: place.collection.name, go: () => showCollection(place.collection.id, place.sought) }}
      corner={corner}
      dock={dock}
    >
      <div class={`level game-${gameOf(record)}`}>
        <section class="stack tight" aria-label={t("play.answer")} aria-busy={advising.value.status === "working"}>
          <Answer open={open} onCheck={onEdit} />
          <Corrections open={open} />
        </section>
        {now && (
          <section class="level-tools" aria-label={t("play.level")}>
            <Disclosure
              key={hintsOnly.value}
              summary={t("play.keys")}
              startsOpen={hintsOnly.value || (isDesktop() && !record.source)}
            >
              <PlayKeypad guide={now} />
              <KeyGuide guide={now} />
            </Disclosure>
            <Button look="quiet" icon="pin" onClick={() => setSheet("position")}>
              {t("position.title")}
            </Button>
          </section>
        )}
        <AsRead record={record} onCheck={onEdit} />
      </div>
      {sheet === "more" && <MoreSheet open={open} isSolved={now?.solution.status === "solved"} onChoose={setSheet} />}
      {sheet === "position" && <PositionSheet record={record} onClose={close} />}
      {sheet === "others" && now && <OtherSolutions {...now} onClose={close} />}
      {sheet === "share" && <ShareSheet record={record} solved={now} onClose={close} />}
    </Screen>
  );
}

/** A hint appears at the top, while the player may be down at the keypad. */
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
