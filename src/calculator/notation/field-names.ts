/** What people call the fields of a level, in a table's header, in JSON or in front of a colon. */

import { InputError } from "../../input/input-error.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";

const NAMES = {
  start:
    "start initial init begin beginning starting startvalue startnumber startingvalue startingnumber initialvalue initialnumber anfang startwert startzahl inicio старт начало 初始值 起始",
  goals:
    "goals goal targets target goalvalue goalnumber targetvalue targetnumber ziel ziele meta objetivo цель цели 目标",
  moves: "moves move maxmoves movecount movelimit nummoves numberofmoves movesallowed züge movimientos ходы 步数",
  buttons:
    "buttons button keys key operations operation operators ops op btns tasten taste teclas tecla botones кнопки кнопка 按键 按钮",
  level: "level lvl levelnumber levelno levelid stage id no nr number nivel уровень 关卡",
  portal: "portal portals portale portales teleport teleporter портал порталы 传送门 傳送門",
  entry: "entry entrance eingang entrada вход 入口",
  exit: "exit ausgang salida выход 出口",
  stored: "stored memory",
  storeIsFree: "storeisfree",
};

export type FieldName = keyof typeof NAMES;

/** These also head other things, such as a solution's steps. Each counts only if no name before it is there. */
const VAGUE_NAMES = {
  start: "from display",
  goals: "end result",
  moves: "maxsteps limit turns steps",
  buttons: "actions",
};

/** Beside a word for the portal, these name one of its ends. */
const ENDS = {
  entry: `${NAMES.entry} in input enter from start begin source src left von anfang inicio начало входа 起点`,
  exit: `${NAMES.exit} out output to end target destination dest right nach ende ziel fin конец выхода 终点`,
};

const pairsIn = <Field>(names: Partial<Record<Field & string, string>>): [string, Field][] =>
  Object.entries(names).flatMap(([field, list]) =>
    `${list}`.split(" ").map((name): [string, Field] => [name, field as Field]),
  );

const VAGUE = new Map(pairsIn<FieldName>(VAGUE_NAMES));
const FIELDS = new Map([...pairsIn<FieldName>(NAMES), ...VAGUE]);
const PORTAL_ENDS = new Map(pairsIn<keyof typeof ENDS>(ENDS));

export const PORTAL_WORD = /(?:del?)?portal|teleport(?:er)?|портала?|传送门|傳送門/i;
/** As in a solver's prompt: "Enter the number of moves". */
const FILLER = /\b(?:please|enter|the|your|available|allowed|list of|number of)\b/g;

const NEEDED: readonly FieldName[] = ["start", "goals", "moves", "buttons"];

const lowered = (name: string): string => plainText(name.slice(0, 60)).normalize().toLowerCase();

/** Letter case, spaces, signs, a number as in "Key 2" and a remark in brackets do not matter. */
const stemOf = (name: string): string =>
  lowered(name)
    .replace(FILLER, "")
    .replace(/\(.*\)|\P{L}/gu, "");

export function portalEndNamed(name: string): "entry" | "exit" | undefined {
  return PORTAL_ENDS.get(lowered(name).replace(/\P{L}/gu, "").replace(PORTAL_WORD, ""));
}

// Every record of a JSON file has the same few names.
const known = new Map<string, FieldName | undefined>();
const MOST_KNOWN = 2000;

export function fieldNamed(name: string): FieldName | undefined {
  if (known.has(name)) return known.get(name);
  const end = PORTAL_WORD.test(name) ? portalEndNamed(name) : undefined;
  const field = name.trim() === "#" ? "level" : (end ?? FIELDS.get(stemOf(name)));
  if (known.size < MOST_KNOWN && name.length < 60) known.set(name, field);
  return field;
}

export const isVague = (name: string): boolean => VAGUE.has(stemOf(name));

/** The field that each of a header's or a record's names stands for, given the others. */
export function fieldsNamed(names: readonly string[]): (FieldName | undefined)[] {
  const fields = names.map(fieldNamed);
  if (new Set(fields.filter(Boolean)).size === fields.filter(Boolean).length) return fields;
  const order = [...VAGUE.keys()];
  const ranks = names.map((name) => order.indexOf(stemOf(name)));
  const best = new Map<FieldName | undefined, number>();
  for (const [at, field] of fields.entries()) best.set(field, Math.min(ranks[at], best.get(field) ?? ranks[at]));
  return fields.map((field, at) => (ranks[at] === best.get(field) ? field : undefined));
}

/** In the order in which they are named. */
export function neededAmong(names: readonly string[]): FieldName[] {
  return [...new Set(names.map(fieldNamed))].filter((field): field is FieldName => NEEDED.some((one) => one === field));
}

const NAMES_SHOWN = 6;

/** For a record or a table that is not of levels at all. */
export class ShapeError extends InputError {
  constructor(names: readonly string[], where: Message) {
    const found = [...names.slice(0, NAMES_SHOWN).map(quote), ...(names.length > NAMES_SHOWN ? ["…"] : [])].join(", ");
    super("input.within", { where, complaint: message("file.otherShape", { found, count: names.length }) });
  }
}

/** Goals are not asked for, since the explorer needs none. */
export function canBeLevel(names: readonly string[]): boolean {
  return neededAmong(names).filter((field) => field !== "goals").length === 3;
}
