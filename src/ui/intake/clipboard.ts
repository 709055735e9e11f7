import { refuse, takeFile, takeText, warmUp } from "./intake.ts";

/** For the Paste button, which is how a screenshot comes in on iOS. */
export async function pasteFromClipboard(): Promise<void> {
  warmUp();
  let items: ClipboardItems;
  try {
    items = await navigator.clipboard.read();
  } catch {
    return refuse("The clipboard cannot be read here. Press Ctrl+V or ⌘V, or choose the screenshot instead.");
  }
  const parts = items.flatMap((item) => item.types.map((type) => ({ item, type })));
  const picture = parts.find(({ type }) => type.startsWith("image/"));
  if (picture) return takeFile(picture.item.getType(picture.type));
  const text = parts.find(({ type }) => type === "text/plain");
  if (text) return takeText(await (await text.item.getType(text.type)).text());
  return refuse("There is no picture on the clipboard. Copy a screenshot first.");
}

/** Pasting and dropping work anywhere on the page. */
export function acceptPasteAndDrop(): void {
  function take(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const text = isTyping ? undefined : data?.getData("text/plain");
    if (file) takeFile(file);
    else if (text) takeText(text);
    if (file || text) event.preventDefault();
  }
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragenter", warmUp, { once: true });
  addEventListener("dragover", (event) => event.preventDefault());
}
