/** Every way in begins here: a chosen, pasted, dropped, shared or captured file, or pasted text. */
import { parseLinkQuery } from "../../calculator/notation/link.ts";
import { InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import { sentence, t } from "../../words/say.ts";
import { readOnce } from "../controls/read-once.ts";
import { openLink } from "../current.ts";
import { navigate } from "../router.ts";
import { type Content, contentOf, contentOfText } from "./content.ts";
import { refuse, showProgress, take } from "./progress.ts";

/** Call it when a picture is likely to come, so that the engines start while the player is still choosing. */
export function warmUp(): void {
  import("./read-picture.ts").then(
    ({ startEngines }) => startEngines(),
    () => {},
  );
}

/** A picture, a level file, a calendar or a backup, told apart by its content. */
export function takeFile(file: Blob | Promise<Blob>, corners?: Quad): Promise<void> {
  return take(async (signal) => {
    const blob = file instanceof Promise ? await file : file;
    const bytes = await readOnce(blob);
    const name = blob instanceof File ? blob.name : "";
    const content = await contentOf(bytes, name, blob.type);
    if (content.kind !== "picture") return readText(content, signal, name);
    return (await import("./read-picture.ts")).readPicture(new Blob([bytes]), corners, signal);
  });
}

export function takeFiles(files: readonly Blob[]): Promise<void> {
  if (files.length === 1) return takeFile(files[0]);
  return take(async (signal) => {
    if (files.length > LIMITS.batch) throw new InputError("batch.tooMany", { count: files.length, most: LIMITS.batch });
    const copies = files.map((file, index) => ({
      name: file instanceof File ? file.name : t("batch.picture", { number: index + 1 }),
      // A blob, unlike bytes, may be moved out of memory until its turn comes.
      copy: readOnce(file).then(
        (bytes) => new Blob([bytes]),
        (error: Error) => error,
      ),
    }));
    await (await import("./batch.ts")).readBatch(copies, signal, showProgress);
  });
}

async function readText(
  { kind, text }: Content & { text: string },
  signal: AbortSignal,
  fileName?: string,
): Promise<void> {
  if (kind === "backup") return (await import("./backups.ts")).restoreBackup(text);
  if (!text.includes("arrowForIcon")) return (await import("./level-text.ts")).openLevels(text, signal, fileName);
  const { importCalendar } = await import("../advent/calendars.ts");
  refuse(sentence(t("file.calendar")), {
    label: t("intake.openCalendar"),
    run: () => take(async () => importCalendar(text)),
  });
}

/** A link, or the text of a level file. */
export async function takeText(text: string): Promise<void> {
  if (!/\p{Nd}/u.test(text)) return refuse(t("intake.neither"));
  const [, screen, query] = /#\/(level|explore|24|advent)\?(\S*)/.exec(text) ?? [];
  if (screen === "24" || screen === "advent") return navigate({ screen, query });
  return take(async (signal) =>
    query === undefined ? readText(contentOfText(text), signal) : openLink(parseLinkQuery(query), query),
  );
}
