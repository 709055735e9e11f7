import type { ComponentProps, JSX } from "preact";
import * as v from "valibot";
import { t } from "../../words/say.ts";
import { Button, FileButton } from "../controls/button.tsx";
import { canReadPictures } from "../device.ts";
import { host } from "../host.ts";
import { navigate } from "../router.ts";
import { remembered } from "../stores.ts";
import { canPasteByButton, pasteFromClipboard } from "./clipboard.ts";
import { takeFiles, warmUp } from "./intake.ts";

export function PictureButton(props: Omit<ComponentProps<typeof FileButton>, "onFiles">): JSX.Element | null {
  if (!canReadPictures.value) return null;
  function take(files: File[]): void {
    usesCamera.value = false;
    takeFiles(files);
  }
  return (
    <FileButton
      icon={props.capture ? "camera" : "picture"}
      accept="image/*"
      onClick={warmUp}
      multiple={!props.capture}
      onFiles={take}
      {...props}
    />
  );
}

/** An iPhone cannot share a picture to the app, so its quick way is "Copy and Delete", and then this. */
export function PasteButton({ isBare }: { isBare?: boolean }): JSX.Element | null {
  return canPasteByButton() ? (
    <Button icon="paste" isBare={isBare} onClick={pasteFromClipboard}>
      {t("home.paste")}
    </Button>
  ) : null;
}

/** Whether the last picture came from the live camera. The next one most likely will too. */
export const usesCamera = remembered("camera", v.boolean(), false);

/** Another picture, from wherever the last one came. */
export function NewPictureButton(
  props: Pick<ComponentProps<typeof Button>, "look" | "isBare" | "children">,
): JSX.Element | null {
  if (host.tab) return <Button {...props} icon="follow" onClick={() => navigate({ screen: "follow" })} />;
  if (usesCamera.value && navigator.mediaDevices)
    return <Button {...props} icon="camera" onClick={() => navigate({ screen: "camera" })} />;
  return <PictureButton {...props} />;
}
