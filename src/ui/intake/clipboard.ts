import { signal } from "@preact/signals";
import { t } from "../../words/say.ts";
import { isDesktop, pasteKeys } from "../device.ts";
import { host } from "../host.ts";
import { takeFile, takeFiles, takeText, warmUp } from "./intake.ts";
import { refuse } from "./progress.ts";

const isDenied = signal(false);

/** Plain HTTP and older Firefox cannot read the clipboard, and an extension's panel cannot ask to. */
export function canPasteByButton(): boolean {
  return navigator.clipboard?.read !== undefined && !host.isExtension && !isDenied.value;
}

/** Only Chromium keeps a permission for it. The others ask each time. */
async function watchPermission(): Promise<void> {
  const permission = await navigator.permissions.query({ name: "clipboard-read" as PermissionName });
  function update(): void {
    isDenied.value = permission.state === "denied";
  }
  permission.addEventListener("change", update);
  update();
}

/** For the Paste button, which a phone has in place of a shortcut. */
export async function pasteFromClipboard(): Promise<void> {
  warmUp();
  let content: Blob | undefined;
  try {
    const parts = (await navigator.clipboard.read()).flatMap((item) => item.types.map((type) => ({ item, type })));
    const part = parts.find(({ type }) => type.startsWith("image/")) ?? parts.find(({ type }) => type === "text/plain");
    content = await part?.item.getType(part.type);
  } catch {
    return refuse(isDesktop() ? t("intake.pressKeys", { keys: pasteKeys() }) : t("intake.noClipboard"));
  }
  if (!content) return refuse(t("intake.emptyClipboard"));
  return content.type.startsWith("image/") ? takeFile(content) : takeText(await content.text());
}

/** Pasting and dropping work anywhere on the page. */
export function acceptPasteAndDrop(): void {
  function take(event: Event, data: DataTransfer | null): void {
    const files = [...(data?.files ?? [])];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const text = isTyping ? undefined : data?.getData("text/plain");
    if (files.length > 0) takeFiles(files);
    else if (text) takeText(text);
    if (files.length > 0 || text) event.preventDefault();
  }
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragenter", warmUp, { once: true });
  addEventListener("dragover", (event) => event.preventDefault());
  watchPermission().catch(() => {});
}
