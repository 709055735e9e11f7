/** Routes live in the URL's hash, so the app works from any folder of any static host. */
import { signal } from "@preact/signals";

export interface Route {
  screen: string;
  query: string;
  /** The saved level that this step of the browser's history shows. A link has none. */
  entryId?: string;
  /** Whether the step before this one is that level's own screen. */
  isAboveLevel?: boolean;
}

function currentRoute(): Route {
  const [, screen, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { screen, query, entryId: history.state?.entryId, isAboveLevel: history.state?.isAboveLevel };
}

export const route = signal(currentRoute());
addEventListener("popstate", () => {
  route.value = currentRoute();
});

export function hrefOf({ screen, query }: Pick<Route, "screen" | "query">): string {
  return `#/${screen}${query && `?${query}`}`;
}

export function navigate(to: Partial<Route>, how: "push" | "replace" = "push"): void {
  const next = { screen: "", query: "", ...to };
  try {
    history[`${how}State`]({ entryId: next.entryId, isAboveLevel: next.isAboveLevel }, "", hrefOf(next));
  } catch {
    // Safari limits how often the address may change. The screen need not wait for it.
  }
  route.value = next;
}
