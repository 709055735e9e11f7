import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { emptyDraft } from "../../calculator/draft.ts";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Working } from "../parts/task-status.tsx";
import { newSession, open } from "../session.ts";
import { MOMENT } from "../use-task.ts";
import { CornersSheet } from "./corners-sheet.tsx";
import { cancelIntake, type Intake, intake, takeFile } from "./intake.ts";
import { LevelListSheet } from "./level-list-sheet.tsx";
import "./intake.css";

/** Floats over any screen, which keeps what it shows until a new level is really there. */
export function IntakeStatus(): JSX.Element | null {
  const state = intake.value;
  if (!state) return null;
  if (state.step === "choosing") return <LevelListSheet {...state} />;
  return state.step === "reading" ? <Progress {...state} /> : <Failure {...state} />;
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
      <Working doing="Reading" detail={detail} onCancel={cancelIntake} />
    </div>
  );
}

export function typeLevelIn(): void {
  cancelIntake();
  open(newSession(emptyDraft()));
}

function Failure({ message, remedy, file }: Intake & { step: "failed" }): JSX.Element {
  const [isSettingCorners, setSettingCorners] = useState(false);
  return (
    <div class="toast stack">
      <div class="row top">
        <Problem message={message} />
        <Button look="quiet" icon="close" label="Dismiss" onClick={cancelIntake} />
      </div>
      {file && remedy && (
        <div class="buttons">
          <Button look="primary" onClick={() => (remedy === "retry" ? takeFile(file) : setSettingCorners(true))}>
            {remedy === "retry" ? "Try again" : "Mark its corners"}
          </Button>
          <Button onClick={typeLevelIn}>Type it in</Button>
        </div>
      )}
      {file && isSettingCorners && <CornersSheet file={file} onClose={() => setSettingCorners(false)} />}
    </div>
  );
}
