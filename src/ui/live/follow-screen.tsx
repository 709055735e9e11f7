import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { gameOf, openDoubts, progressIn } from "../../coach/level/record.ts";
import { NEEDED } from "../../coach/tracking/watch.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import { canShareWindow } from "../can-follow.ts";
import { CarryButton } from "../carry/carry-button.tsx";
import { act, backToLevel, type Current, current } from "../current.ts";
import { Editor } from "../editor/editor.tsx";
import { advising, guide, stepGuide } from "../guide/guidance.ts";
import { holdsDespiteDoubts } from "../guide/guide.ts";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { host, type Ring } from "../host.ts";
import { takeReading } from "../intake/read-picture.ts";
import { Answer, DoubtBanner, forwardLabel } from "../level/answer.tsx";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Screen } from "../parts/screen.tsx";
import { useLayer } from "../parts/use-layer.ts";
import { navigate, route } from "../router.ts";
import { remembered } from "../stores.ts";
import { ringsFor } from "./rings.ts";
import { blobOf, type SourceKind } from "./sources.ts";
import { useLiveView } from "./use-live-view.tsx";
import type { Glimpse } from "./watch-game.ts";

const showsRing = remembered("ring", v.boolean(), true);

/** The level in the address, since the last one that was open may have nothing to do with this game. */
function followed(): Current | undefined {
  return route.value.query === "" ? undefined : current.value;
}

/** Only while the game stands, for sure, where the advice was worked out for. */
function ringsOn({ frame, reading, watch }: Glimpse): Ring[] {
  const now = guide.peek();
  const isSure =
    now !== undefined &&
    advising.peek().status === "done" &&
    holdsDespiteDoubts(now) &&
    watch.count >= NEEDED.explained &&
    watch.seen?.view === watch.latest &&
    JSON.stringify(watch.seen.path.presses) === JSON.stringify(progressIn(now.record).path.presses);
  return isSure && showsRing.peek() && reading.kind === "level" ? ringsFor(now, reading, frame) : [];
}

/** Keeps reading while the player plays, and always shows the next press. */
export function FollowScreen(): JSX.Element {
  const [kind, setKind] = useState<SourceKind | undefined>(host.tab ? "tab" : canShareWindow() ? undefined : "camera");
  const [isEditing, setEditing] = useState(false);
  const stopEditing = (): void => setEditing(false);
  useLayer(isEditing, stopEditing);
  const live = useLiveView(kind, {
    openLevel: followed,
    overlay: async (glimpse) => host.tab?.ring(glimpse ? ringsOn(glimpse) : []) ?? [],
    async onGlimpse({ frame }, news) {
      // A half-typed correction must not be taken for another level.
      if (isEditing) return;
      if (news?.action) act(news.action);
      if (news?.next) await takeReading(news.next, await blobOf(frame), { outline: news.next.outline });
    },
  });
  const open = followed();
  const now = guide.value;
  const key = LOOKS[live.reading && "game" in live.reading ? live.reading.game : 1].clearLabel;
  const waiting = live.scene === "level" ? undefined : t(`waiting.${live.scene}`, { key });
  // Advice that nobody has asked for has to be right, so here it waits for the doubts.
  const isDoubtful = open !== undefined && openDoubts(open.record).length > 0 && !(now && holdsDespiteDoubts(now));
  const hint = open && now?.climb?.next && !waiting && !isDoubtful ? forwardLabel(now) : undefined;

  const dock = kind && (
    <>
      {open && <CarryButton />}
      {host.tab && (
        <Button look="tile" icon="pin" pressed={showsRing.value} onClick={() => toggle(showsRing)}>
          {t("ring.switch")}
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
    <Button look="quiet" icon="edit" onClick={() => setEditing(true)}>
      {t("common.edit")}
    </Button>
  );
  // The video has to stay in the page while the editor is showing.
  return (
    <>
      {open && isEditing && <Editor open={open} onDone={stopEditing} onBack={stopEditing} />}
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
            {kind && !live.problem && (
              <section class="stack tight" aria-label={t("play.answer")}>
                {open &&
                  !waiting &&
                  (isDoubtful ? (
                    <DoubtBanner onCheck={() => setEditing(true)} />
                  ) : (
                    <Answer open={open} onCheck={() => setEditing(true)} />
                  ))}
                {waiting && (
                  <h2 class="headline" aria-live="polite">
                    {waiting}
                  </h2>
                )}
              </section>
            )}
            {live.view}
          </div>
        </Screen>
      </div>
    </>
  );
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
