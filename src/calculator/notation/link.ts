/** A draft as the query of a link: `start=0&goals=8&moves=3&keys=,%2B2,,,%2B3`. Empty keys keep the others in their cells. */

import { InputError, within } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import { message } from "../../input/message.ts";
import { type Draft, draftOf, MOST_CELLS, paddedCells } from "../draft.ts";
import { checkLevel } from "./check-level.ts";

export function makeLinkQuery(draft: Draft): string {
  const query = new URLSearchParams({
    start: draft.start,
    goals: draft.goals.join(","),
    moves: draft.moves,
    keys: draft.cells.join(",").replace(/,+$/, ""),
  });
  if (draft.portal) query.set("portal", `${draft.portal.entry},${draft.portal.exit}`);
  if (draft.stored !== "") query.set("stored", draft.stored);
  if (draft.storeIsFree !== undefined) query.set("free", draft.storeIsFree ? "1" : "0");
  if (draft.level !== undefined) query.set("level", String(draft.level));
  return query.toString().replaceAll("%2C", ",");
}

/** A link that challenges a friend opens with hints on. */
export const makeChallengeQuery = (draft: Draft): string => `${makeLinkQuery(draft)}&hints=1`;
export const isChallenge = (query: string): boolean => new URLSearchParams(query).get("hints") === "1";

export function parseLinkQuery(text: string): Draft {
  return within(message("where.link"), () => {
    const query = new URLSearchParams(text);
    const list = (name: string): string[] => query.get(name)?.split(",") ?? [];
    const cells = list("keys");
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > MOST_CELLS) throw new InputError("fault.manyCells", { most: LIMITS.keys });
    // Where a link was decoded on its way, "+2" arrives as " 2", and would pass for the key that appends a 2.
    const spellings = cells.map((cell) => cell.replaceAll(" ", "+")).filter((cell) => cell !== "");
    const [entry, exit] = list("portal");
    const free = query.get("free");
    const level = checkLevel({
      level: query.get("level"),
      start: query.get("start"),
      goals: list("goals").filter((goal) => goal !== ""),
      moves: query.get("moves"),
      buttons: spellings,
      portal: query.has("portal") ? { entry, exit } : undefined,
      stored: query.get("stored"),
      storeIsFree: free === "1" || free === "0" ? free === "1" : free,
    });
    const labels = [...level.buttons];
    return { ...draftOf(level), cells: paddedCells(cells.map((cell) => (cell && labels.shift()) ?? "")) };
  });
}
