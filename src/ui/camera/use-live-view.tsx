import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Watch } from "../../coach/tracking/watch.ts";
import { mapQuad, type Quad } from "../../vision/geometry/shapes.ts";
import type { Reading } from "../../vision/reading.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { placedAt } from "../controls/close-up.tsx";
import { usePageVisibility } from "../controls/use-page-visibility.ts";
import { useWakeLock } from "../controls/use-wake-lock.ts";
import { KeyMarks } from "../guide/key-marks.tsx";
import { host, type PlacedMarks } from "../host.ts";
import { warmUp } from "../intake/intake.ts";
import { Outline } from "../intake/outline.tsx";
import { messageFor } from "../notices.ts";
import { chooseNextLens, chosenLens, lenses } from "./lenses.ts";
import { type Frame, type Source, type SourceKind, startSource } from "./sources.ts";
import { type Watcher, watchGame } from "./watch-game.ts";
import "./camera.css";

interface Sight {
  /** `starting` lasts until there is a picture, and `paused` while another tab is showing. */
  scene: Watch["scene"] | "starting" | "paused";
  /** Of the last frame. */
  reading?: Reading;
  /** In shares of the frame. */
  outline?: Quad;
}

export interface LiveView extends Sight {
  view: JSX.Element;
  problem?: string;
  retry: () => void;
  frame: () => Promise<Frame | undefined>;
}

/** Watches a source for as long as its view is there. A camera also stops while the page is hidden. */
export function useLiveView(kind: SourceKind | undefined, watcher: Watcher): LiveView {
  const video = useRef<HTMLVideoElement>(null);
  const source = useRef<Source>(undefined);
  const latest = useRef(watcher);
  latest.current = watcher;
  const [sight, setSight] = useState<Sight>({ scene: "starting" });
  const [placed, setPlaced] = useState<PlacedMarks[]>([]);
  const [problem, setProblem] = useState<string>();
  const isOn = (usePageVisibility() || kind === "window") && !problem;
  const lens = chosenLens.value;
  const clicks = host.clicks.value;
  useWakeLock();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a click on the extension's button brings the permission back
  useEffect(() => setProblem(undefined), [clicks]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another lens is another stream
  useEffect(() => {
    const element = video.current;
    if (!isOn || !kind || !element) return;
    const controller = new AbortController();
    const { signal } = controller;
    let wasPaused = false;
    const relay: Watcher = {
      openLevel: () => latest.current.openLevel(),
      marksFor(glimpse) {
        const marks = latest.current.marksFor?.(glimpse) ?? [];
        setPlaced((old) => (JSON.stringify(old) === JSON.stringify(marks) ? old : marks));
        return marks;
      },
      onPause() {
        wasPaused = true;
        setSight({ scene: "paused" });
      },
      async onGlimpse(glimpse, followed) {
        await latest.current.onGlimpse(glimpse, followed);
        const { frame, reading, watch } = glimpse;
        const inShares = (corners: Quad): Quad =>
          mapQuad(corners, ({ x, y }) => ({ x: x / frame.width, y: y / frame.height }));
        if (followed || wasPaused)
          setSight({
            scene: watch.scene,
            reading,
            outline: reading.kind === "not-game" ? undefined : inShares(reading.outline),
          });
        wasPaused = false;
      },
    };
    warmUp();
    startSource(kind, element, signal)
      .then((started) => {
        source.current = started;
        // The first reading waits for the OCR to start, and the picture is there long before.
        if (kind === "camera" && !signal.aborted) setSight({ scene: "not-game" });
        return watchGame(started, signal, relay);
      })
      .catch((error) => signal.aborted || setProblem(messageFor(error)));
    return () => {
      controller.abort();
      source.current = undefined;
      setSight({ scene: "starting" });
      setPlaced([]);
    };
  }, [isOn, kind, lens]);

  const view = (
    <div class="framed viewfinder" hidden={!kind || kind === "tab" || problem !== undefined}>
      <video ref={video} muted playsInline aria-label={t("camera.viewfinder")} />
      {sight.outline && placed.length === 0 && <Outline corners={sight.outline} />}
      {placed.map(({ box, marks, isDigit }, at) => (
        <span key={at} class={`live-key ${isDigit ? "digit" : ""}`} style={placedAt(box)}>
          <KeyMarks marks={isDigit ? [] : marks} />
        </span>
      ))}
      {kind === "camera" && lenses.value.all.length > 1 && (
        <Button icon="lens" label={t("camera.lens")} once onClick={chooseNextLens} />
      )}
    </div>
  );
  return {
    ...sight,
    view,
    problem,
    retry: () => setProblem(undefined),
    frame: async () => source.current?.frame(),
  };
}
