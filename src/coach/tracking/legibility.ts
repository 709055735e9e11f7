import { isCell } from "../../calculator/draft.ts";
import { doubtfulFields, type LevelReading, type Reason } from "../../vision/reading.ts";

/** Why a better view is worth waiting for, if it is. A field that is legible but doubtful is better asked about. */
export function whyIllegible({ evidence }: LevelReading): Reason | undefined {
  for (const field of doubtfulFields(evidence)) {
    const { value, reason = "blurred" } = evidence[field] ?? {};
    const mayBeEmpty = field === "portal" || isCell(field);
    const isMendable = reason === "blurred" || reason === "cut off" || reason === "glare";
    if (isMendable || (value === "" && !(mayBeEmpty && reason === "two likely readings"))) return reason;
  }
  return undefined;
}
