import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseDisplay, parseMoves } from "../../calculator/notation/fields.ts";
import type { LevelRecord } from "../../coach/level/record.ts";
import { InputError } from "../../input/input-error.ts";
import { message } from "../../input/message.ts";
import { t } from "../../words/say.ts";
import { solver } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { Problem, TextField } from "../controls/field.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { act } from "../current.ts";
import { messageFor } from "../notices.ts";

/** Asks for the two numbers that the game shows now. It never changes the puzzle. */
export function PositionSheet({ record, onClose }: { record: LevelRecord; onClose: () => void }): JSX.Element {
  const [display, setDisplay] = useState("");
  const [moves, setMoves] = useState("");
  const [problem, setProblem] = useState<string>();

  async function locate(): Promise<void> {
    const clues = { display: parseDisplay(display, message("name.display")), movesLeft: parseMoves(moves) };
    const seen = await solver.run((api) => api.locate(record, clues));
    if (!seen) throw new InputError("position.noWay", { display: clues.display, moves: clues.movesLeft });
    act(seen);
    onClose();
    // The verdict is in the headline.
    scrollTo({ top: 0 });
  }
  const submit = (): void => void locate().catch((error) => setProblem(messageFor(error)));
  const actions = (
    <Button look="primary" once onClick={submit}>
      {t("position.go")}
    </Button>
  );
  return (
    <Sheet title={t("position.title")} onClose={onClose} onSubmit={submit} actions={actions}>
      <div class="focus-first">
        <TextField label={t("position.display")} keyboard="decimal" signed value={display} onInput={setDisplay} />
      </div>
      <TextField label={t("position.moves")} value={moves} onInput={setMoves} />
      <Problem message={problem} />
    </Sheet>
  );
}
