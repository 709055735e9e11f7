/** What a file is: a picture, a backup, or other text. */
import { checkSize, LIMITS } from "../../input/limits.ts";
import { isPicture } from "../../vision/header.ts";

export type Content = { kind: "picture" } | { kind: "backup" | "text"; text: string };

export const contentOfText = (text: string): Content & { text: string } => ({
  kind: text.includes('"calcsnapBackup"') ? "backup" : "text",
  text,
});

export async function contentOf(bytes: Uint8Array, name?: string, type = ""): Promise<Content> {
  if (type.startsWith("image/") || isPicture(bytes, name)) return { kind: "picture" };
  const { decodeText } = await import("../../input/decode.ts");
  const content = contentOfText(decodeText(bytes, LIMITS.backupMegabytes));
  if (content.kind === "text") checkSize(bytes.length, "text");
  return content;
}
