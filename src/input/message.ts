/** `words/codes.ts` fills this with the English catalogue, so that imports need not point upward. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled from elsewhere
export interface Messages {}

/** The name of a message in `src/words/en.json`. The library's users do not see the catalogue, and get plain text. */
export type Code = [keyof Messages] extends [never] ? string : keyof Messages;

/** Something to tell the player, in no language yet. */
export interface Message {
  code: Code;
  values?: Values;
}

/** A list is joined with "and". */
export type Values = Record<string, string | number | boolean | readonly string[] | Message | undefined>;

export function message(code: Code, values?: Values): Message {
  return { code, values };
}
