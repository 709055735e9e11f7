import { checkDraft, textOf } from "../calculator/draft.ts";
import { type Doubt, warningOf } from "../calculator/notation/doubt.ts";
import { adviceFor, columnsIn, doubtfulFields, type LevelReading, type Reading } from "../vision/reading.ts";
import { suggestionsFor } from "../vision/suggestions.ts";
import { describeField, describeLevel, describeValue } from "../words/levels.ts";
import { say, t } from "../words/say.ts";

export function describeDoubts({ draft, evidence, isOneOfSeveral }: LevelReading): string[] {
  const doubts = doubtfulFields(evidence).map((field) => {
    const text = textOf(draft, field);
    const seen = text === "" ? "nothing was read there" : `it was read as ${describeValue(field, text)}`;
    return `Doubtful (${evidence[field]?.reason}): check the ${describeField(field, columnsIn(evidence))} against the picture; ${seen}.`;
  });
  return isOneOfSeveral ? [t("advice.several"), ...doubts] : doubts;
}

export const describeFileDoubts = (doubts: readonly Doubt[] = []): string[] =>
  doubts.map((doubt) => `Doubtful: ${say(warningOf(doubt))}.`);

export function describeReading(file: string, reading: Reading): string[] {
  if (reading.kind !== "level") return [file, say(adviceFor(reading))];
  const { draft, evidence } = reading;
  const { level, problems } = checkDraft(draft);
  return [
    file,
    level ? describeLevel(level) : `Incomplete: ${problems.map(({ complaint }) => say(complaint)).join("; ")}`,
    ...describeDoubts(reading),
    ...suggestionsFor(draft, evidence).map(
      ({ field, value }) =>
        `It can be won if the ${describeField(field, columnsIn(evidence))} is ${describeValue(field, value)}.`,
    ),
  ];
}
