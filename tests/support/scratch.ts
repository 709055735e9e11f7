import { onTestFinished } from "vitest";
import { scratchFolder } from "./cli.ts";

/** A folder that lasts as long as the test. */
export function folderWith(files) {
  const { folder, remove } = scratchFolder(files);
  onTestFinished(remove);
  return folder;
}
