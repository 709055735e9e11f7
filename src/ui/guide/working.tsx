import type { JSX } from "preact";
import type { Turn } from "../../calculator/play.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { type WorkingLine, workingOf } from "../../calculator/working.ts";
import { describeKey, describeLine } from "../../words/working.ts";
import { Digits } from "./digits.tsx";

/** What a key does, and then what it did here, stage by stage. */
export function Working({ level, turn }: { level: Level; turn: Turn }): JSX.Element {
  return (
    <div class="working-lines">
      <p>{describeKey(turn.label)}</p>
      {workingOf(level, turn).map((line, at) => (
        <p key={at}>
          <span>{withSumsUnbroken(describeLine(level, turn, line))}</span>
          <Figure level={level} line={line} />
        </p>
      ))}
    </div>
  );
}

const withSumsUnbroken = (text: string): string => text.replace(/ ([=→+]) /g, "\u00a0$1\u00a0");

/** The words beside it say the same. */
function Figure({ level, line }: { level: Level; line: WorkingLine }): JSX.Element | null {
  if (line.by !== "locking" && !("picked" in line)) return null;
  return (
    <span aria-hidden="true">
      <Digits
        text={line.number}
        picked={"picked" in line ? line.picked : undefined}
        lock={"place" in line ? line.place : undefined}
        portal={level.portal}
      />
    </span>
  );
}
