import type { JSX } from "preact";
import { lazy } from "../controls/lazy.tsx";
import { cancelIntake, intake } from "./progress.ts";

const CornersSheet = lazy(async () => (await import("./corners-sheet.tsx")).CornersSheet);

/** The step of taking something in for which the player is needed. */
export function IntakeSheet(): JSX.Element | null {
  const state = intake.value;
  return state?.step === "marking" ? <CornersSheet file={state.file} onClose={cancelIntake} /> : null;
}
