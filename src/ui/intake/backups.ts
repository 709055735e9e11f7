import { type Lack, makeBackup, parseBackup } from "../../storage/backup.ts";
import { addContents } from "../../storage/contents.ts";
import { t } from "../../words/say.ts";
import { saveFile } from "../controls/export.ts";
import { offerReload } from "../follow-storage.ts";
import { dismiss, flash, notify } from "../notices.ts";
import { stores } from "../stores.ts";

const TOPIC = "backup";

const lacking = (lacks: readonly Lack[]): string =>
  t("backup.lacks", { things: lacks.map((lack) => t(`lack.${lack}`)) });

export async function saveBackup(): Promise<void> {
  const { text, lacks } = await makeBackup(stores);
  const day = new Date().toISOString().slice(0, 10);
  saveFile(`calcsnap-backup-${day}${lacks.length > 0 ? "-incomplete" : ""}.json`, "application/json", text);
  if (lacks.length === 0) return dismiss(TOPIC);
  // This says the same, and more.
  dismiss("unreachable");
  const mayPass = lacks.some((lack) => lack !== "damaged");
  notify({ topic: TOPIC, tone: "problem", text: lacking(lacks), action: mayPass ? offerReload() : undefined });
}

export async function restoreBackup(text: string): Promise<void> {
  const { contents, lacks } = parseBackup(text);
  const { fresh, unsaved } = await addContents(stores, contents);
  const news = [
    fresh > 0 ? t("backup.restored", { count: fresh }) : unsaved === 0 && t("backup.nothingNew"),
    unsaved > 0 && t("backup.unsaved", { count: unsaved }),
    lacks.length > 0 && lacking(lacks),
  ].filter((line) => line !== false);
  if (unsaved > 0) dismiss("storage");
  if (unsaved === 0 && lacks.length === 0) flash(news[0]);
  else notify({ topic: TOPIC, tone: "problem", text: news.join("\n") });
}
