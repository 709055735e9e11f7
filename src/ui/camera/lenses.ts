/** A phone's first back camera can be a wide or a long lens that does not focus up close, so the player may choose. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { remembered } from "../stores.ts";

/** By its label, since Safari gives a camera a new id on each visit. */
export const chosenLens = remembered("lens", v.string(), "");

/** Known once a camera is open: only then do browsers tell. */
export const lenses = signal<{ all: string[]; open?: string }>({ all: [] });

const SIZE = { width: { ideal: 1920 }, height: { ideal: 1440 } };

async function cameras(): Promise<MediaDeviceInfo[]> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.filter(({ kind, label }) => kind === "videoinput" && label !== "");
}

/** The chosen lens if it is there and works, or else the one that the browser takes for the back. */
export async function openCamera(signal: AbortSignal): Promise<MediaStream> {
  function open(wish: MediaTrackConstraints): Promise<MediaStream> {
    signal.throwIfAborted();
    return navigator.mediaDevices.getUserMedia({ video: { ...SIZE, ...wish } });
  }
  const anyAtTheBack = (): Promise<MediaStream> => open({ facingMode: "environment" });
  const chosenIn = (list: MediaDeviceInfo[]): MediaDeviceInfo | undefined =>
    list.find(({ label }) => label === chosenLens.peek());
  const openLens = ({ deviceId }: MediaDeviceInfo): Promise<MediaStream> =>
    open({ deviceId: { exact: deviceId } }).catch(anyAtTheBack);

  const known = chosenIn(await cameras());
  let stream = await (known ? openLens(known) : anyAtTheBack());
  const all = await cameras();
  const late = known ? undefined : chosenIn(all);
  if (late && late.label !== stream.getVideoTracks()[0].label) {
    // A phone opens one camera at a time.
    for (const track of stream.getTracks()) track.stop();
    stream = await openLens(late);
  }
  lenses.value = { all: all.map(({ label }) => label), open: stream.getVideoTracks()[0].label };
  return stream;
}

/** It goes on from the one that was chosen, so that a lens that will not open can be passed. */
export function chooseNextLens(): void {
  const { all, open = "" } = lenses.peek();
  const from = all.includes(chosenLens.peek()) ? chosenLens.peek() : open;
  chosenLens.value = all[(all.indexOf(from) + 1) % all.length];
}
