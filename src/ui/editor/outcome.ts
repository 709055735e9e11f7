import { outcomeOf } from "../../calculator/wording.ts";
import type { Guidance } from "../level/use-guide.ts";

/** The answer in a line, which gives no press away. */
export function outcomeIn({ answer }: Guidance): string | undefined {
  return answer?.solutions.map((solution) => outcomeOf(answer.level, solution)).join(". ");
}
