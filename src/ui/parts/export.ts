import { flash, notify } from "../notices.ts";

export function download(name: string, type: string, content: BlobPart): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    flash(`${what} copied.`);
  } catch {
    // There is no clipboard over plain HTTP.
    notify({ topic: "copy", text: `Copying is not allowed here. Select this to copy it:\n${text}` });
  }
}
