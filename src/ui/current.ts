/** The open level. Every tab shows it as it is stored, and the address follows. */

import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Draft, emptyDraft } from "../calculator/draft.ts";
import { isChallenge, makeLinkQuery, parseLinkQuery } from "../calculator/notation/link.ts";
import { isBlank } from "../coach/level/puzzle.ts";
import { newRecord, type Unclear } from "../coach/level/record.ts";
import { type Action, reduce } from "../coach/level/reduce.ts";
import { attempt, InputError } from "../input/input-error.ts";
import { newId } from "../storage/kind.ts";
import type { LevelEntry } from "../storage/levels.ts";
import { t } from "../words/say.ts";
import { dismiss, messageFor, notify } from "./notices.ts";
import { navigate, type Route, route } from "./router.ts";
import { levels, remembered } from "./stores.ts";

export interface Current extends LevelEntry {
  /** New each time that a level is opened, so that its screen starts afresh. */
  opening: string;
  /** The picture as it came. It is too large to store, so it lasts only while the level is open. */
  original?: Blob;
}

/** Its own record stands in while there is no stored one, as for a blank draft. */
const opened = signal<Current | undefined>(undefined);
const stored = computed(() => opened.value && levels.latest(opened.value).record);

export const current = computed(
  (): Current | undefined => opened.value && { ...opened.value, record: stored.value ?? opened.value.record },
);

/** The id of the level that a friend's link has opened with hints on. */
export const challenge = remembered("challenge", v.string(), "");

const LEVEL_SCREENS = ["level", "explore", "follow"];

/** A puzzle from a link or a file. If it is known already, it keeps its row and its progress. */
export function entryFor(puzzle: Draft, unclear?: Unclear[]): LevelEntry {
  const [same, record] = [levels.find(puzzle), { ...newRecord(puzzle, 0), unclear }];
  if (!same) return levels.entryFor(record);
  return same.record.puzzle.level === undefined && puzzle.level !== undefined
    ? levels.join({ id: same.id, record })
    : same;
}

function showAddress(how: "push" | "replace", place: Partial<Route>): void {
  const { id, record } = current.peek() as Current;
  navigate({ ...place, query: makeLinkQuery(record.puzzle), entryId: id, isStored: levels.isStored(id) }, how);
}

export function open(
  entry: LevelEntry & Pick<Current, "original">,
  how: "push" | "replace" = "push",
  { screen = "level", within }: Partial<Route> = {},
): void {
  dismiss("link");
  batch(() => {
    // Leafing through a collection leaves the player's own levels alone, until one is played.
    // A doubt is not in the address, and has to last through a reload.
    const isOwn = levels.load(entry.id) || entry.record.unclear || !(within || isBlank(entry.record.puzzle));
    opened.value = { ...entry, ...(isOwn && levels.change(entry, [{ type: "opened" }])), opening: newId() };
    showAddress(how, { screen, within });
  });
}

export function act(...actions: Action[]): void {
  const now = current.peek();
  if (!now) return;
  batch(() => {
    const record = actions.reduce((next, action) => reduce(next, action, Date.now()), now.record);
    const isWorthKeeping = levels.load(now.id) || !isBlank(record.puzzle);
    opened.value = { ...now, ...(isWorthKeeping ? levels.change(now, [{ type: "opened" }, ...actions]) : { record }) };
    // The floating window also acts while another screen is showing.
    if (route.peek().entryId === now.id) showAddress("replace", route.peek());
  });
}

export function openBlank(): void {
  open({ id: newId(), record: newRecord(emptyDraft(), 0) });
}

export function openAbove(screen: string): void {
  navigate({ ...route.peek(), screen, isAboveLevel: true });
}

export function backToLevel(): void {
  if (route.peek().isAboveLevel) history.back();
  else navigate({ ...route.peek(), screen: "level" }, "replace");
}

function draftIn(query: string): Draft | InputError {
  const blank = { ...emptyDraft(), start: /^start=([-\d.]*)/.exec(query)?.[1] ?? "" };
  return query === makeLinkQuery(blank) ? blank : attempt(() => parseLinkQuery(query));
}

function followRoute(to: Route): void {
  const { screen, query, entryId = "", isStored } = to;
  if (!LEVEL_SCREENS.includes(screen) || (screen === "follow" && query === "")) return;
  const isOpen = opened.peek()?.id === entryId;
  const record = levels.load(entryId) ?? (isOpen && !isStored ? opened.peek()?.record : undefined);
  if (record && !isOpen) opened.value = { id: entryId, record, opening: newId() };
  if (!record) followLink(to);
  else if (query !== makeLinkQuery(record.puzzle)) showAddress("replace", to);
}

function followLink({ screen, query, within, isStored }: Route): void {
  const draft = draftIn(query);
  // A level that is not where it was has either been merged with its twin, or deleted.
  if (isStored && (draft instanceof InputError || !levels.find(draft))) leaveDeleted(draft);
  else if (draft instanceof InputError) leaveBrokenLink(draft);
  else openLink(draft, query, "replace", { screen, within });
}

export function openLink(draft: Draft, query: string, how?: "replace", place?: Partial<Route>): void {
  const entry = entryFor(draft);
  if (isChallenge(query)) challenge.value = entry.id;
  open(entry, how, place);
}

function leaveBrokenLink(error: InputError): void {
  if (current.peek()) showAddress("replace", { screen: "level" });
  else navigate({}, "replace");
  const action = { label: t("home.typeItIn"), run: openBlank };
  notify({ topic: "link", tone: "problem", text: messageFor(error), action });
}

function leaveDeleted(draft: Draft | InputError): void {
  navigate({}, "replace");
  const action =
    draft instanceof InputError ? undefined : { label: t("play.openAnew"), run: () => open(entryFor(draft)) };
  notify({ topic: "link", text: t("play.deleted"), action });
}

/** For a level that has been deleted. */
export function close(id: string): void {
  if (opened.peek()?.id === id) opened.value = undefined;
}

export function followRoutes(): void {
  route.subscribe(followRoute);
}
