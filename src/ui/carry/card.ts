import { type OpenLevel, openDoubts } from "../../coach/open-level.ts";
import type { Guide, Slot } from "../level/guide.ts";
import { titleOf } from "../level/title.ts";

/** What is carried into the game. */
export interface Card {
  title: string;
  headline: string;
  slots: readonly Slot[];
}

export function cardFor(open: OpenLevel, guide: Guide | undefined): Card {
  const title = openDoubts(open).length > 0 ? "May be misread: check it in Calcsnap" : titleOf(open.draft);
  return { title, headline: guide?.headline ?? "Waiting for the game", slots: guide?.slots ?? [] };
}
