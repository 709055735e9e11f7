import { attempt, InputError } from "../../input/input-error.ts";
import { isGiven } from "../../input/json.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import { findKey, labelOf } from "../rules/key.ts";
import type { Level } from "../rules/level.ts";
import { checkLevel } from "./check-level.ts";
import { type Doubt, type FileLevel, withDoubts } from "./doubt.ts";
import type { Warn } from "./entry.ts";
import { type FieldName, isVague, portalEndNamed } from "./field-names.ts";
import { parsePortal, splitKeys } from "./fields.ts";
import { couldMatter } from "./left-out.ts";
import { splitGoals, unambiguous } from "./written-numbers.ts";

/** A value of a table's row or of a record, with its name and the field that this stands for, if any. */
export interface NamedCell {
  name: string;
  field: FieldName | undefined;
  value: unknown;
  /** For a cell of one key: another key that it may mean. */
  unclear?: Pick<Doubt, "cause" | "other">;
}

interface PortalEnds {
  entry?: unknown;
  exit?: unknown;
}

const BLANK = /^(?:[-\u2010-\u2015\u2212]*|n\/a)$/i;

export const isBlank = (value: unknown): boolean =>
  !isGiven(value) || (typeof value === "string" && BLANK.test(value.trim()));

/** A level from named values as people write them. Keys and goals may be spread over several, as "Key 1", "Key 2". */
export function levelFrom(cells: readonly NamedCell[], warn: Warn): FileLevel {
  const given = cells.filter(({ value }) => !isBlank(value));
  const values: Partial<Record<FieldName, unknown[]>> = {};
  const [goals, buttons, portals]: [unknown[], unknown[], (PortalEnds | undefined)[]] = [[], [], []];
  // One plain loop, since this runs for each row of a large table, where `flatMap` took a third of the time.
  const doubts: Doubt[] = [];
  for (const { field, value, unclear } of given) {
    if (field === "goals" && typeof value === "string") {
      const split = splitGoals(value);
      append(goals, split.goals);
      if (split.doubt) doubts.push(split.doubt);
    } else if (field === "goals") append(goals, listed(value).map(unambiguous));
    else if (field === "buttons" && typeof value === "string") {
      if (unclear) doubts.push({ field: `buttons.${buttons.length}`, read: plainText(value).trim(), ...unclear });
      const { rest, portal } = withoutPortalFlag(value);
      append(buttons, splitKeys(rest));
      if (portal) portals.push(portal);
    } else if (field === "buttons") append(buttons, listed(value));
    else if (field && values[field]) values[field].push(value);
    else if (field) values[field] = [value];
  }
  const only = (field: FieldName): unknown => values[field] && theOne(field, values[field]);

  if (values.portal) append(portals, portalsIn(values.portal));
  if (values.entry || values.exit) portals.push(endsOf(only("entry"), only("exit")));
  const level = checkLevel({
    level: values.level?.map(levelNumberIn).find(isGiven),
    start: unambiguous(only("start")),
    goals,
    moves: unambiguous(only("moves")),
    buttons,
    portal: portals.length > 0 ? onePortal(portals) : undefined,
    stored: unambiguous(only("stored")),
    storeIsFree: truthFrom(only("storeIsFree")),
  });
  refuseRemarkAsGoal(level, given);
  const comma = doubts.find(({ field }) => field === "goals");
  if (comma && goals.length > 2)
    throw new InputError("fault.unclearGoal", { text: quote(comma.other.replace(".", ",")) });
  for (const { name, field, value } of given) {
    if (field !== undefined || !couldMatter(name, value)) continue;
    warn(message("warning.ignored", { name: quote(name.trim()) }));
    const doubt = doubtAboutIgnored(level, value);
    if (doubt && !doubts.some((other) => other.field === doubt.field)) doubts.push(doubt);
  }
  return withDoubts(level, doubts);
}

/** A value under an unknown name may be the portal that the level lacks, or one more key. A lone number seldom is. */
function doubtAboutIgnored(level: Level, value: unknown): Doubt | undefined {
  const ends = level.portal ? undefined : attempt(() => portalFrom(value));
  const portal = ends && !(ends instanceof InputError) && attempt(() => parsePortal(ends.entry, ends.exit));
  if (portal && !(portal instanceof InputError))
    return { field: "portal", cause: "ignored", read: "", other: `${portal.entry} ${portal.exit}` };
  const key = typeof value === "string" && !/^\s*-?\d+\s*$|\d\s+\S/.test(value) ? findKey(value) : undefined;
  return key && { field: "buttons", cause: "ignored", read: "", other: labelOf(key) };
}

const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** A list from a file may be too long to spread into arguments. */
function append<Item>(list: Item[], more: readonly Item[]): void {
  for (const item of more) list.push(item);
}

function theOne<Value>(field: FieldName, values: readonly Value[]): Value | undefined {
  const value = values[0];
  const other = values.find((one) => one !== value && String(one) !== String(value));
  if (other === undefined) return value;
  throw new InputError("fault.twice", { field, one: quote(value), other: quote(other) });
}

/** An id of any other kind names nothing that the game shows. */
function levelNumberIn(value: unknown): string | undefined {
  return /^\s*#? ?(\d{1,6})(\.0*)?\s*$/.exec(plainText(String(value)))?.[1];
}

/** Without the key ABC, a word beside a goal or under "Result" is a remark such as "solved". */
function refuseRemarkAsGoal({ goals, buttons }: Level, cells: readonly NamedCell[]): void {
  const word = goals.find((goal) => typeof goal === "string");
  if (word === undefined || buttons.includes("ABC")) return;
  const written = cells.filter(({ field, value }) => field === "goals" && typeof value === "string");
  if (written.some(({ name }) => goals.length > 1 || isVague(name)))
    throw new InputError("fault.remarkAsGoal", { text: quote(word) });
}

/** Takes `-p 5 1` out of a text. */
export function withoutPortalFlag(text: string): { rest: string; portal?: PortalEnds } {
  const flag = /(?:^| )--?p(?:ortals?)?(?: +(\S+))?(?: +(\S+))?(?= |$)/i;
  const match = /p/i.test(text) ? flag.exec(plainText(text)) : null;
  return match
    ? { rest: plainText(text).replace(flag, " "), portal: { entry: match[1], exit: match[2] } }
    : { rest: text };
}

const NO_PORTAL = /^(|-|0|no|none|false|n\/a)$/i;

function endsOf(entry: unknown, exit: unknown): PortalEnds | undefined {
  return [entry, exit].every((end) => NO_PORTAL.test(String(end ?? "").trim())) ? undefined : { entry, exit };
}

/** Two columns of one digit each are the entry and the exit. */
function portalsIn(values: readonly unknown[]): (PortalEnds | undefined)[] {
  const areEnds = values.length === 2 && values.every((value) => /^\s*\d\s*$/.test(String(value)));
  return areEnds ? [endsOf(values[0], values[1])] : values.map(portalFrom);
}

function onePortal(portals: readonly (PortalEnds | undefined)[]): PortalEnds | undefined {
  const given = portals.filter((portal) => portal !== undefined);
  theOne(
    "portal",
    given.map(({ entry, exit }) => [entry, exit].join(" ")),
  );
  return given[0];
}

function portalFrom(value: unknown): PortalEnds | undefined {
  if (Array.isArray(value)) return portalFrom(value.length === 1 ? value[0] : value.map(String).join(" "));
  if (typeof value === "object" && value !== null)
    return Object.fromEntries(Object.entries(value).map(([name, end]) => [portalEndNamed(name), end]));
  const text = plainText(String(value ?? "")).trim();
  if (NO_PORTAL.test(text)) return undefined;
  const [, entry, exit] = /^\D?(\d)(?:[ ,;:/=>→-]|to){1,6}(\d)\D?$/.exec(text) ?? [];
  if (entry === undefined) throw new InputError("fault.unclearPortal", { text: quote(text) });
  return { entry, exit };
}

function truthFrom(value: unknown): unknown {
  if (typeof value !== "string") return value;
  return /^(true|yes|1)$/i.test(value.trim()) ? true : /^(false|no|0)$/i.test(value.trim()) ? false : value;
}
