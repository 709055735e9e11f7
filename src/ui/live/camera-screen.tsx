import type { JSX } from "preact";
import { takeFile, takeReading } from "../intake/intake.ts";
import { PictureButton } from "../intake/picture-button.tsx";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Screen } from "../parts/screen.tsx";
import { blobOf } from "./sources.ts";
import { type LiveView, useLiveView } from "./use-live-view.tsx";

/** Stays live until it has read one level several times alike, and opens that. */
export function CameraScreen(): JSX.Element {
  const live = useLiveView("camera", {
    openLevel: () => undefined,
    onFollowed: async ({ next }, frame) => next && takeReading(next, await blobOf(frame)),
  });
  const { problem } = live;
  async function capture(): Promise<void> {
    const frame = await live.frame().catch(() => undefined);
    if (frame) takeFile(blobOf(frame));
  }
  const dock = (
    <>
      <PictureButton capture look={problem ? "primary" : undefined}>
        Camera app
      </PictureButton>
      {problem ? (
        <PictureButton>Choose a picture</PictureButton>
      ) : (
        <Button look="primary" once onClick={capture}>
          Capture now
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Take a photo" dock={dock}>
      <Problem message={problem} />
      {problem ? (
        <Button onClick={live.retry}>Try again</Button>
      ) : (
        <p class="lead" role="status">
          {whatToDo(live)}
        </p>
      )}
      {live.view}
    </Screen>
  );
}

function whatToDo({ scene, isInSight }: LiveView): string {
  if (!isInSight) return "Point at the whole calculator.";
  if (scene === "error") return "The display shows ERROR. Press CLR in the game.";
  if (scene === "won") return "This level is won. Press OK in the game.";
  return scene === "dialogue" ? "The calculator is talking. Tap through its message." : "Found it. Hold still…";
}
