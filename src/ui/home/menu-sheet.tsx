import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../words/say.ts";
import { canFollow } from "../can-follow.ts";
import { fileCollections } from "../collections/collections.ts";
import { Button, FileButton } from "../controls/button.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { saveBackup } from "../intake/backups.ts";
import { takeFiles } from "../intake/intake.ts";
import { navigate } from "../router.ts";
import { collections } from "../stores.ts";

/** All that a player needs only now and then. */
export function MenuSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const files = fileCollections();
  const isOutOfReach = collections.known.value?.gap === "unreachable";
  useEffect(() => void (collections.known.peek()?.gap && collections.fetch()), []);
  function take(files: File[]): void {
    onClose();
    takeFiles(files);
  }
  return (
    <Sheet title={t("common.more")} onClose={onClose}>
      <div class="menu">
        {canFollow() && (
          <Button icon="follow" onClick={() => navigate({ screen: "follow" })}>
            {t("follow.button")}
          </Button>
        )}
        <FileButton icon="list" multiple onFiles={take}>
          {t("home.openFile")}
        </FileButton>
      </div>
      {(files.length > 0 || isOutOfReach) && <h3>{t("home.collections")}</h3>}
      {isOutOfReach && <p class="caution">{t("storage.noDatabase")}</p>}
      <div class="links">
        {files.map(({ id, name, levels }) => (
          <a key={id} class="card" href={`#/levels?id=${encodeURIComponent(id)}`}>
            <strong>{name}</strong> <small>{t("collection.levels", { count: levels.length })}</small>
          </a>
        ))}
      </div>
      <h3>{t("home.morePuzzles")}</h3>
      <div class="links">
        <a class="card" href="#/24">
          <strong>{t("game.title")}</strong> <small>{t("home.twentyFour")}</small>
        </a>
        <a class="card" href="#/advent">
          <strong>{t("home.calendar")}</strong> <small>{t("home.nextDoor")}</small>
        </a>
      </div>
      <h3>{t("backup.title")}</h3>
      <p class="note">{t("backup.about")}</p>
      <div class="menu">
        <Button icon="download" once onClick={saveBackup}>
          {t("backup.save")}
        </Button>
        <FileButton icon="undo" onFiles={take}>
          {t("backup.restore")}
        </FileButton>
      </div>
      <p class="fine-print">
        {/* In its own window, since an installed iOS app has no way back. */}
        <a href="licences.txt" target="_blank" rel="noopener">
          {t("home.licences")}
        </a>
      </p>
    </Sheet>
  );
}
