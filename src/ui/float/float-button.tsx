import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { guide } from "../guide/guidance.ts";
import { host } from "../host.ts";
import { float, floatHasFailed, startFloating, startNotifying, stopFloating } from "./float.ts";
import { mayNotify } from "./notification.ts";
import { mayFloat, prepareFloat } from "./picture-in-picture.ts";

/** Takes the presses along into the game, in whichever way works on this device. The extension is beside it already. */
export function FloatButton(): JSX.Element | null {
  const isFloating = float.value !== undefined;
  const disabled = !guide.value?.rows.length && !isFloating;
  const floats = !host.isExtension && mayFloat() && !floatHasFailed.value;
  useEffect(() => void (floats && !disabled && !isFloating && prepareFloat()), [floats, disabled, isFloating]);
  if (host.isExtension) return null;
  if (floats) {
    return (
      <Button
        look="quiet"
        icon="float"
        once
        pressed={isFloating}
        disabled={disabled}
        onClick={isFloating ? stopFloating : startFloating}
      >
        {t("float.float")}
      </Button>
    );
  }
  return mayNotify() ? (
    <Button look="quiet" icon="notify" once disabled={disabled} onClick={startNotifying}>
      {t("float.notify")}
    </Button>
  ) : null;
}
