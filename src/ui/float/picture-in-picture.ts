/** Floats a card over other apps: a canvas is played as a video, in picture-in-picture. */
import { isDesktop, isInstalledOnIos } from "../device.ts";
import type { AnswerCard } from "./card.ts";
import { CARD_SIZE, drawCard } from "./draw-card.ts";

export interface Float {
  show: (card: AnswerCard) => void;
  close: () => void;
}

export interface FloatHandlers {
  onPrevious: () => void;
  onNext: () => void;
  onClose: () => void;
}

/** Some browsers take the request and do nothing. In milliseconds. */
const PATIENCE = 2000;

/** On Android a window that has failed is reported as opened, and then has no size or closes again within this time. */
const FALSE_START = 700;

const after = (time: number): Promise<undefined> => new Promise((resume) => setTimeout(resume, time, undefined));

/** An installed iOS app claims to have picture-in-picture, and has none. */
export function mayFloat(): boolean {
  return (
    document.pictureInPictureEnabled === true && "captureStream" in HTMLCanvasElement.prototype && !isInstalledOnIos()
  );
}

interface Projector {
  context: CanvasRenderingContext2D;
  stream: MediaStream;
  video: HTMLVideoElement;
}

let prepared: Projector | undefined;

/** Safari floats a video only in the tap itself, and only if it has a picture by then. So call this well before. */
export function prepareFloat(): Projector {
  if (prepared) return prepared;
  const canvas = Object.assign(document.createElement("canvas"), CARD_SIZE);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, srcObject: stream });
  // Safari floats only a video that is in the document.
  Object.assign(video, { className: "spoken", ariaHidden: "true" });
  document.body.append(video);
  context.fillRect(0, 0, 1, 1);
  video.play().catch(() => {});
  prepared = { context, stream, video };
  return prepared;
}

/** Call it from a tap. Rejects if no window appears. */
export async function openFloat(card: AnswerCard, { onPrevious, onNext, onClose }: FloatHandlers): Promise<Float> {
  const { context, stream, video } = prepareFloat();
  prepared = undefined;

  function setButtons(previous: (() => void) | null, next: (() => void) | null): void {
    try {
      navigator.mediaSession.setActionHandler("previoustrack", previous);
      navigator.mediaSession.setActionHandler("nexttrack", next);
    } catch {
      // Only Chromium's window has these buttons, and the card does without them.
    }
  }
  function close(): void {
    setButtons(null, null);
    if (document.pictureInPictureElement === video) document.exitPictureInPicture().catch(() => {});
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  }
  function show(next: AnswerCard): void {
    drawCard(context, next);
    // A hidden page paints nothing, and so would send no frame by itself.
    (stream.getVideoTracks()[0] as CanvasCaptureMediaStreamTrack).requestFrame?.();
  }

  show(card);
  const playing = video.play();
  const enter = (): Promise<PictureInPictureWindow> => video.requestPictureInPicture();
  const entering = video.videoWidth > 0 ? enter() : playing.then(enter);
  playing.catch(() => {});
  const floating = await Promise.race([entering, after(PATIENCE)]).catch(() => undefined);
  if (floating && !isDesktop()) await after(FALSE_START);
  if (document.pictureInPictureElement !== video || !floating?.width) {
    close();
    throw new Error("No window appeared.");
  }
  setButtons(onPrevious, onNext);
  // The window's own pause button would freeze the presses.
  video.addEventListener("pause", () => stream.active && video.play().catch(() => {}));
  video.addEventListener("leavepictureinpicture", () => {
    close();
    onClose();
  });
  return { show, close };
}
