import { open } from "../ui/current.ts";
import { takeFile, takeFiles, warmUp } from "../ui/intake/intake.ts";
import { refuse } from "../ui/intake/progress.ts";
import { navigate, route } from "../ui/router.ts";
import { levels } from "../ui/stores.ts";
import { t } from "../words/say.ts";
import { emptyInbox, INBOX_SCREEN, lookInInbox } from "./inbox.ts";

interface LaunchQueue {
  setConsumer: (consume: (launch: { files: FileSystemFileHandle[] }) => void) => void;
}

/** The pictures from Android's share sheet, if that is what has opened the app. */
export function fetchShared(): Promise<Blob[]> | undefined {
  if (route.peek().screen !== INBOX_SCREEN) return undefined;
  navigate({}, "replace");
  warmUp();
  return lookInInbox().catch(() => []);
}

/** Takes those, or pictures that are opened with the app on a desktop. */
export function receiveFiles(shared?: Promise<Blob[]>): void {
  shared?.then(takeShared);
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) => {
    if (files.length === 1) takeFile(files[0].getFile());
    else if (files.length > 1) takeFiles(await Promise.all(files.map((handle) => handle.getFile())));
  });
}

/** In milliseconds. An empty share this soon after a picture was read is Android repeating itself. */
const REPEAT = 15_000;

async function takeShared(files: Blob[]): Promise<void> {
  const [latest] = levels.all();
  if (files.length > 0) await takeFiles(files);
  else if (latest?.record.source && Date.now() - latest.record.openedAt < REPEAT) open(latest, "replace");
  // Some releases of Chrome on Android leave the file out.
  else refuse(t("intake.shareLost"));
  await emptyInbox().catch(() => {});
}
