import { checkDraft } from "../../calculator/draft.ts";
import { warningOf } from "../../calculator/notation/doubt.ts";
import { makeLevelFile } from "../../calculator/notation/level-file.ts";
import { type Chapter, makeWalkthrough, type WalkthroughFormat } from "../../calculator/walkthrough.ts";
import { openDoubts } from "../../coach/level/record.ts";
import { message } from "../../input/message.ts";
import { columnsIn } from "../../vision/reading.ts";
import { chapterOf, describeField } from "../../words/levels.ts";
import { say, sentence, t } from "../../words/say.ts";
import type { JobOptions } from "../../workers/bridge.ts";
import { solver } from "../../workers/bridges.ts";
import { saveFile } from "../controls/export.ts";
import { flash } from "../notices.ts";
import { type Collection, isInDoubt, type ListedLevel } from "./collections.ts";

export type ExportFormat = WalkthroughFormat | "json";

const FILES: Record<ExportFormat, [ending: string, type: string]> = {
  json: ["json", "application/json"],
  markdown: ["md", "text/markdown"],
  html: ["html", "text/html"],
};

export async function exportCollection(
  collection: Collection,
  format: ExportFormat,
  options: JobOptions,
): Promise<void> {
  const text = format === "json" ? levelFileOf(collection) : await walkthroughOf(collection, format, options);
  const [ending, type] = FILES[format];
  saveFile(`${collection.name}.${ending}`, type, text);
}

function levelFileOf({ levels }: Collection): string {
  // A level file cannot say that something is in doubt.
  const complete = levels.flatMap((listed) => (isInDoubt(listed) ? [] : (checkDraft(listed.puzzle).level ?? [])));
  if (complete.length < levels.length) flash(t("collection.leftOut"));
  return makeLevelFile(complete);
}

async function walkthroughOf(
  { name, levels, problems: unread, record }: Collection,
  format: WalkthroughFormat,
  { signal, onProgress }: JobOptions,
): Promise<string> {
  const chapters: Chapter[] = [];
  for (const [index, listed] of levels.entries()) {
    if (index % 50 === 49) onProgress?.(message("common.of", { number: index + 1, count: levels.length }));
    chapters.push(await chapterFor(listed, t("level.place", { number: index + 1 }), signal));
  }
  const problems = [...unread, ...(record?.file.warnings ?? [])];
  if (problems.length > 0)
    chapters.push({ title: t("collection.notRead"), warnings: problems, buttons: [], answers: [] });
  return makeWalkthrough({ title: name, language: document.documentElement.lang, chapters }, format);
}

async function chapterFor(
  { puzzle, entry, unclear = [] }: ListedLevel,
  title: string,
  signal?: AbortSignal,
): Promise<Chapter> {
  const { level, problems } = checkDraft(puzzle);
  if (!level)
    return { title, warnings: problems.map(({ complaint }) => sentence(say(complaint))), buttons: [], answers: [] };
  const { solutions } = await solver.run((api) => api.solve(level), { signal });
  const doubts = (entry ? openDoubts(entry.record) : []).map((field) =>
    t("doubt.misread", { field: describeField(field, columnsIn(entry?.record.source?.evidence)) }),
  );
  return chapterOf(level, solutions, title, [...doubts, ...unclear.map((doubt) => sentence(say(warningOf(doubt))))]);
}
