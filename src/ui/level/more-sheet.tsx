import type { JSX } from "preact";
import { correctedFields } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { canFollow } from "../can-follow.ts";
import { Button } from "../controls/button.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { type Current, openAbove } from "../current.ts";
import { HintMode } from "../guide/hint-mode.tsx";

export type LevelSheet = "others" | "share" | "test";

interface MoreSheetProps {
  open: Current;
  isSolved: boolean;
  onChoose: (sheet?: LevelSheet) => void;
}

export function MoreSheet({ open, isSolved, onChoose }: MoreSheetProps): JSX.Element {
  return (
    <Sheet title={t("common.more")} onClose={() => onChoose()}>
      <HintMode />
      <div class="menu">
        {canFollow() && (
          <Button icon="follow" onClick={() => openAbove("follow")}>
            {t("follow.button")}
          </Button>
        )}
        <Button icon="list" disabled={!isSolved} onClick={() => onChoose("others")}>
          {t("play.others")}
        </Button>
        <Button icon="explore" onClick={() => openAbove("explore")}>
          {t("explorer.title")}
        </Button>
        <Button icon="share" onClick={() => onChoose("share")}>
          {t("share.title")}
        </Button>
        {open.original && correctedFields(open.record).length > 0 && (
          <Button icon="download" onClick={() => onChoose("test")}>
            {t("doubt.saveTest")}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
