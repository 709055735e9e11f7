import type { JSX } from "preact";
import { openAbove } from "../current.ts";
import { canFollow } from "../live/can-follow.ts";
import { Button } from "../parts/button.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { HintMode } from "./hint-mode.tsx";

interface MoreSheetProps {
  isSolved: boolean;
  onChoose: (sheet?: "others" | "share") => void;
}

export function MoreSheet({ isSolved, onChoose }: MoreSheetProps): JSX.Element {
  return (
    <Sheet title="More" onClose={() => onChoose()}>
      <HintMode />
      <div class="menu">
        {canFollow() && (
          <Button icon="follow" onClick={() => openAbove("follow")}>
            Follow along
          </Button>
        )}
        <Button icon="list" disabled={!isSolved} onClick={() => onChoose("others")}>
          Other solutions
        </Button>
        <Button icon="explore" onClick={() => openAbove("explore")}>
          Explore
        </Button>
        <Button icon="share" onClick={() => onChoose("share")}>
          Share
        </Button>
      </div>
    </Sheet>
  );
}
