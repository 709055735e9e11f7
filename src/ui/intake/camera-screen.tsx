import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../input/input-error.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Screen } from "../parts/screen.tsx";
import { intake, takeFile, warmUp } from "./intake.ts";
import { Outline } from "./outline.tsx";
import { PictureButton } from "./picture-button.tsx";
import { capture, startCamera, untilSteady } from "./viewfinder.ts";

const NO_CAMERA = "No camera was found. Choose a picture instead.";
const PROBLEMS: Record<string, string> = {
  NotAllowedError:
    "Calcsnap may not use the camera. Take the photo with the camera app, or allow it in the site's settings.",
  NotFoundError: NO_CAMERA,
  OverconstrainedError: NO_CAMERA,
  NotReadableError: "Another app is using the camera. Close it, or take the photo with the camera app.",
};

export function CameraScreen(): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [outline, setOutline] = useState<Quad>();
  const [problem, setProblem] = useState(
    navigator.mediaDevices ? undefined : "The live view needs HTTPS. Take the photo with the camera app instead.",
  );
  const isVisible = usePageVisibility();
  // It rests while a picture is being read, or what went wrong with one is shown.
  const isOn = isVisible && !problem && !intake.value;

  useEffect(() => {
    const element = video.current;
    if (!isOn || !element) return;
    const controller = new AbortController();
    const { signal } = controller;
    warmUp();
    startCamera(element, signal)
      .then(() => untilSteady(element, signal, setOutline))
      .then(() => takeFile(capture(element)))
      .catch((error: Error) => signal.aborted || setProblem(PROBLEMS[error.name] ?? messageOf(error)));
    return () => {
      controller.abort();
      setOutline(undefined);
    };
  }, [isOn]);

  const dock = (
    <>
      <PictureButton capture look={problem ? "primary" : undefined}>
        Camera app
      </PictureButton>
      {problem ? (
        <PictureButton>Choose a picture</PictureButton>
      ) : (
        <Button look="primary" disabled={!isOn} onClick={() => video.current && takeFile(capture(video.current))}>
          Capture now
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Take a photo" dock={dock}>
      <Problem message={problem} />
      {!problem && (
        <>
          <p class="lead" role="status">
            {outline ? "Found it. Hold still…" : "Point at the whole calculator."}
          </p>
          <div class="framed viewfinder">
            <video ref={video} muted playsInline aria-label="Viewfinder" />
            {outline && <Outline corners={outline} />}
          </div>
        </>
      )}
    </Screen>
  );
}

function usePageVisibility(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = (): void => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}
