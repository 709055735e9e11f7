import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Field } from "../../calculator/draft.ts";
import { gameOf, openDoubts } from "../../coach/level/record.ts";
import { whyIllegible } from "../../coach/tracking/legibility.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import { canShareWindow } from "../can-follow.ts";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { Screen } from "../controls/screen.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { useLayer } from "../controls/use-layer.ts";
import { act, backToLevel, type Current, current } from "../current.ts";
import { Editor } from "../editor/editor.tsx";
import { FloatButton } from "../float/float-button.tsx";
import { advising, guide, stepGuide } from "../guide/guidance.ts";
import { holdsDespiteDoubts } from "../guide/guide.ts";
import { clearLabelOf } from "../guide/guide-words.ts";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { host, type PlacedMarks } from "../host.ts";
import { takeReading } from "../intake/read-picture.ts";
import { Answer, forwardLabel } from "../level/answer.tsx";
import { Goals } from "../level/goals.tsx";
import { Headline } from "../level/headline.tsx";
import { navigate, route } from "../router.ts";
import { remembered } from "../stores.ts";
import { placeMarks } from "./place-marks.ts";
import { Question } from "./question.tsx";
import { blobOf, type SourceKind } from "./sources.ts";
import { type LiveView, useLiveView } from "./use-live-view.tsx";
import type { Glimpse } from "./watch-game.ts";

const showsMarks = remembered("ring", v.boolean(), true);

/** The level in the address, since the last one that was open may have nothing to do with this game. */
function followed(): Current | undefined {
  return route.value.query === "" ? undefined : current.value;
}

function marksFor(glimpse: Glimpse): PlacedMarks[] {
  const now = followed() && guide.peek();
  return now && (showsMarks.peek() || !host.tab) ? placeMarks(now, glimpse, advising.peek().status === "done") : [];
}

/** Keeps reading while the player plays, and always shows the next press. */
export function FollowScreen(): JSX.Element {
  const [kind, setKind] = useState<SourceKind | undefined>(host.tab ? "tab" : canShareWindow() ? undefined : "camera");
  const [editing, setEditing] = useState<{ answers?: Field }>();
  const isEditing = editing !== undefined;
  const stopEditing = (): void => setEditing(undefined);
  useLayer(isEditing, stopEditing);
  const live = useLiveView(kind, {
    openLevel: followed,
    marksFor,
    async onGlimpse({ frame }, news) {
      // A half-typed correction must not be taken for another level.
      if (isEditing) return;
      if (news?.action) act(news.action);
      if (news?.next) await takeReading(news.next, await blobOf(frame), { outline: news.next.outline });
    },
  });
  const open = followed();
  const now = open && guide.value;
  const waiting = newsOf(live, kind);
  // Advice that nobody has asked for has to be right, so here the next press waits for the doubts.
  const [doubt] = open && !(now && holdsDespiteDoubts(now)) ? openDoubts(open.record) : [];
  const hint = open && now?.climb?.next && !waiting && !doubt ? forwardLabel(now) : undefined;
  const isCutOff = doubt && open?.record.source?.evidence[doubt]?.reason === "cut off";
  const isLostHalfway = now?.needsClear && now.advice.status === "none";
  const news =
    waiting ??
    (doubt && (isCutOff ? t("follow.cutOff", { source: kind }) : t("doubt.something"))) ??
    (isLostHalfway ? t("follow.pressClear", { key: clearLabelOf(now.record) }) : undefined);

  const isWatching = kind !== undefined && !live.problem;
  const dock = kind && (
    <>
      {open && <FloatButton />}
      {host.tab && (
        <Button look="tile" icon="pin" pressed={showsMarks.value} onClick={() => toggle(showsMarks)}>
          {t("follow.marks")}
        </Button>
      )}
      <Button onClick={open ? backToLevel : () => navigate({}, "replace")}>{t("follow.stop")}</Button>
      {hintsOnly.value && hint && (
        <Button look="primary" once onClick={() => stepGuide("forward")}>
          {hint}
        </Button>
      )}
    </>
  );
  const corner = open && (
    <Button look="quiet" icon="edit" onClick={() => setEditing({})}>
      {t("common.edit")}
    </Button>
  );
  // The video has to stay in the page while the editor is showing.
  return (
    <>
      {open && isEditing && <Editor open={open} answers={editing.answers} onDone={stopEditing} onBack={stopEditing} />}
      <div class="follow-screen" hidden={isEditing}>
        <Screen
          title={open ? t("follow.title", { number: open.record.puzzle.level ?? 0 }) : t("follow.button")}
          corner={corner}
          dock={dock}
        >
          {!kind && <Sources onChoose={setKind} />}
          <Problem message={live.problem} />
          {live.problem && !host.tab && <Button onClick={live.retry}>{t("common.tryAgain")}</Button>}
          <div class={`columns tight following game-${open ? gameOf(open.record) : 1}`}>
            <section class="stack tight" aria-label={t("play.level")}>
              {isWatching && now && <Goals guide={now} />}
              {isWatching && <Headline guide={now} text={news} />}
              {isWatching && open && doubt && (
                <Question open={open} field={doubt} onType={() => setEditing({ answers: doubt })} />
              )}
              {live.view}
            </section>
            {isWatching && open && (
              <section class={`stack tight ${waiting || doubt ? "unsure" : ""}`} aria-label={t("play.answer")}>
                {now ? (
                  <Answer guide={now} onCheck={() => setEditing({})} isFollowing />
                ) : (
                  <TaskStatus task={advising.value} doing={t("task.solving")} />
                )}
              </section>
            )}
          </div>
        </Screen>
      </div>
    </>
  );
}

/** What to do if the game shows no level that can be read. */
function newsOf({ scene, reading }: LiveView, source: SourceKind | undefined): string | undefined {
  if (scene === "level") return undefined;
  if (scene === "unreadable" && reading?.kind === "level" && whyIllegible(reading) === "cut off")
    return t("follow.cutOff", { source });
  return t(`waiting.${scene}`, { key: LOOKS[reading && "game" in reading ? reading.game : 1].clearLabel, source });
}

function toggle(setting: { value: boolean }): void {
  setting.value = !setting.value;
}

function Sources({ onChoose }: { onChoose: (kind: SourceKind) => void }): JSX.Element {
  return (
    <>
      <p class="lead">{t("follow.about")}</p>
      <Button look="primary" icon="float" onClick={() => onChoose("window")}>
        {t("follow.window")}
      </Button>
      <Button icon="camera" onClick={() => onChoose("camera")}>
        {t("follow.camera")}
      </Button>
    </>
  );
}
