import type { Draft } from "../../calculator/draft.ts";

export function titleOf({ level }: Draft): string {
  return level === undefined ? "Your level" : `Level ${level}`;
}
