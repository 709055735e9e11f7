import type { ComponentProps, JSX } from "preact";
import { FileButton } from "../parts/button.tsx";
import { takeFile, warmUp } from "./intake.ts";

export function PictureButton(props: Omit<ComponentProps<typeof FileButton>, "onFile">): JSX.Element {
  return (
    <FileButton
      icon={props.capture ? "camera" : "picture"}
      accept="image/*"
      onClick={warmUp}
      onFile={takeFile}
      {...props}
    />
  );
}
