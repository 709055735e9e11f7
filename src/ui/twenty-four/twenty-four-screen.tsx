import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../parts/choice.tsx";
import { Screen } from "../parts/screen.tsx";
import { Game } from "./game.tsx";
import { HandSolver } from "./hand-solver.tsx";
import "./twenty-four.css";

const MODES = [
  ["play", "Play"],
  ["solve", "Solve a hand"],
] as const;

export function TwentyFourScreen(): JSX.Element {
  const [mode, setMode] = useState<"play" | "solve">("play");
  // Both stay in the page, so that a look at one loses nothing typed in the other.
  return (
    <Screen title="The 24 game">
      <Choice label="Mode" hidesLabel options={MODES} value={mode} onChange={setMode} />
      <div hidden={mode !== "play"}>
        <Game />
      </div>
      <div hidden={mode !== "solve"}>
        <HandSolver />
      </div>
    </Screen>
  );
}
