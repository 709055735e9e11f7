import type { JSX } from "preact";
import { whyIllegible } from "../../coach/tracking/legibility.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { Screen } from "../controls/screen.tsx";
import { takeFile } from "../intake/intake.ts";
import { PictureButton, usesCamera } from "../intake/picture-button.tsx";
import { takeReading } from "../intake/read-picture.ts";
import { blobOf } from "./sources.ts";
import { type LiveView, useLiveView } from "./use-live-view.tsx";

/** Stays live until it has read one level several times alike, with every field legible, and opens that. */
export function CameraScreen(): JSX.Element {
  const live = useLiveView("camera", {
    openLevel: () => undefined,
    async onGlimpse({ frame }, followed) {
      if (!followed?.next || whyIllegible(followed.next)) return;
      usesCamera.value = true;
      await takeReading(followed.next, await blobOf(frame), { outline: followed.next.outline });
    },
  });
  const { problem } = live;
  async function capture(): Promise<void> {
    const frame = await live.frame().catch(() => undefined);
    usesCamera.value = true;
    if (frame) takeFile(blobOf(frame));
  }
  const dock = (
    <>
      <PictureButton capture look={problem ? "primary" : undefined}>
        {t("camera.app")}
      </PictureButton>
      {problem ? (
        <PictureButton>{t("intake.choose")}</PictureButton>
      ) : (
        <Button look="primary" once onClick={capture}>
          {t("camera.capture")}
        </Button>
      )}
    </>
  );
  return (
    <Screen title={t("home.photo")} dock={dock}>
      <Problem message={problem} />
      {problem ? (
        <Button onClick={live.retry}>{t("common.tryAgain")}</Button>
      ) : (
        <p class="lead" role="status">
          {whatToDo(live)}
        </p>
      )}
      {live.view}
    </Screen>
  );
}

function whatToDo({ scene, reading }: LiveView): string {
  if (scene === "starting") return t("camera.starting");
  if (!reading || reading.kind === "not-game") return t("camera.point");
  if (scene === "error") return t("camera.error", { key: LOOKS[reading.game].clearLabel });
  if (scene === "won") return t("camera.won");
  if (scene === "dialogue") return t("camera.dialogue");
  if (reading.kind === "blank") return t("camera.blank");
  const reason =
    reading.kind === "level" ? whyIllegible(reading) : reading.kind === "unreadable" ? "blurred" : undefined;
  if (reason === "cut off") return t("camera.fuller");
  if (reason === "glare") return t("camera.glare");
  if (reason === "covered" || reason === "drawn on") return t("camera.covered");
  return reason ? t("camera.sharper") : t("camera.found");
}
