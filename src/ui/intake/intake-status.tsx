import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { Busy } from "../controls/task-status.tsx";
import { openBlank } from "../current.ts";
import { MOMENT } from "../notices.ts";
import { PictureButton } from "./picture-button.tsx";
import { cancelIntake, type Intake, intake } from "./progress.ts";
import "./intake.css";

/** Floats over any screen, which keeps what it shows until a new level is really there. */
export function IntakeStatus(): JSX.Element | null {
  const state = intake.value;
  if (state?.step === "reading") return <Progress {...state} />;
  return state?.step === "failed" ? <Failure {...state} /> : null;
}

function Progress({ detail }: Intake & { step: "reading" }): JSX.Element | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, MOMENT, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  return (
    <div class="toast">
      <Busy doing={t("task.reading")} detail={detail} onCancel={cancelIntake} />
    </div>
  );
}

export function typeLevelIn(): void {
  cancelIntake();
  openBlank();
}

/** There are always two ways on: another picture, and typing. */
function Failure({ message, remedy }: Intake & { step: "failed" }): JSX.Element {
  return (
    <div class="toast stack tight">
      <div class="row top">
        <Problem message={message} />
        <Button look="quiet" icon="close" label={t("common.dismiss")} onClick={cancelIntake} />
      </div>
      <div class="buttons">
        {remedy && (
          <Button look="primary" onClick={remedy.run}>
            {remedy.label}
          </Button>
        )}
        <PictureButton look={remedy ? undefined : "primary"}>{t("intake.choose")}</PictureButton>
        <Button onClick={typeLevelIn}>{t("home.typeItIn")}</Button>
      </div>
    </div>
  );
}
