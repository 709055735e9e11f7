import { isCell } from "../../calculator/draft.ts";
import { doubtfulFields, type LevelReading, MOST_RISK, type Reason } from "../../vision/reading.ts";

/** Below this confidence, the reader gives a field more than one chance in four of being misread. */
const LEGIBLE = MOST_RISK.besideDoubt / (MOST_RISK.besideDoubt + 1 / 4);

/** Why a better view is worth waiting for, if it is. A field that is legible but doubtful is better asked about. */
export function whyIllegible({ evidence }: LevelReading): Reason | undefined {
  for (const field of doubtfulFields(evidence)) {
    const { value, confidence = 0, reason = "unsure" } = evidence[field] ?? {};
    // No better view tells whether a key is a filled Store, or where a portal of Calculator 2 is.
    const isAmbiguous = (field === "portal" || isCell(field)) && reason === "two likely readings";
    const isUnclear = !isAmbiguous && (value === "" || (reason !== "covered" && reason !== "drawn on"));
    if (reason === "cut off" || (confidence < LEGIBLE && isUnclear)) return reason;
  }
  return undefined;
}
