import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { type Box, heightOf, widthOf } from "../../vision/geometry/shapes.ts";
import type { ShownPicture } from "./use-picture.ts";
import "./close-up.css";

const percent = (share: number): string => `${100 * share}%`;

/** For an element that lies on its parent, at a box in shares of that. */
export const placedAt = (box: Box): CSSProperties => ({
  left: percent(box.left),
  top: percent(box.top),
  width: percent(widthOf(box)),
  height: percent(heightOf(box)),
});

interface CloseUpProps {
  picture: ShownPicture;
  area: Box;
  /** They lie on the whole picture. */
  children?: ComponentChildren;
}

/** A part of a picture. Its parent gives it a width, for which it has `--ratio`, its height over its width. */
export function CloseUp({ picture, area, children }: CloseUpProps): JSX.Element {
  const [across, down] = [widthOf(area), heightOf(area)];
  const whole = {
    left: -area.left / across,
    top: -area.top / down,
    right: (1 - area.left) / across,
    bottom: (1 - area.top) / down,
  };
  return (
    <div class="close-up" style={{ "--ratio": (picture.ratio * down) / across }}>
      <div style={placedAt(whole)}>
        <img src={picture.url} alt="" />
        {children}
      </div>
    </div>
  );
}
