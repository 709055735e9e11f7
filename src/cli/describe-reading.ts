import { checkDraft, type Field, textOf } from "../calculator/draft.ts";
import { describeField, describeLevel, describeValue } from "../calculator/wording.ts";
import { adviceFor, doubtfulFields, type Reading } from "../vision/reading.ts";
import { suggestionsFor } from "../vision/second-thoughts.ts";

export function describeReading(file: string, reading: Reading): string[] {
  if (reading.kind !== "level") return [file, adviceFor(reading)];
  const { draft, evidence } = reading;
  const { level, problems } = checkDraft(draft);
  const said = (field: Field, text: string): string => `${describeField(field)}: ${describeValue(field, text)}`;
  return [
    file,
    level ? describeLevel(level) : `Incomplete: ${problems.map(({ message }) => message).join("; ")}`,
    ...doubtfulFields(evidence).map(
      (field) => `Doubtful, so check it against the picture. The ${said(field, textOf(draft, field))}`,
    ),
    ...suggestionsFor(draft, evidence).map(
      ({ field, value }) => `It can be won with another reading. The ${said(field, value)}`,
    ),
  ];
}
