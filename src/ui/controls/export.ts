import { t } from "../../words/say.ts";
import { isInstalledOnIos } from "../device.ts";
import { flash, notify } from "../notices.ts";

/** In an installed iOS app a download opens a view with no way back, so there it goes through the share sheet. */
export function saveFile(name: string, type: string, content: BlobPart): void {
  const file = new File([content], name, { type });
  if (isInstalledOnIos() && navigator.canShare?.({ files: [file] })) {
    shareFile(file);
    return;
  }
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function shareFile(file: File): void {
  navigator.share({ files: [file] }).catch((error: Error) => {
    // The player closed the sheet, or it is open already.
    if (error.name === "AbortError" || error.name === "InvalidStateError") return;
    // Safari opens the sheet only straight after a tap, and making the file may have taken too long.
    notify({
      topic: "export",
      text: t("share.ready", { name: file.name }),
      action: { label: t("share.title"), run: () => shareFile(file) },
    });
  });
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    flash(t("share.copied", { what }));
  } catch {
    // There is no clipboard over plain HTTP.
    notify({ topic: "copy", text: `${t("share.noCopy")}\n${text}` });
  }
}
