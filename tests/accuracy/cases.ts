import * as sets from "../pictures/sets.ts";

const SETS = new Map(Object.entries(sets));

/** A set is named by a call, `[a function of sets.ts, ...its arguments]`, since that can be sent to another process. */
export const casesOf = ([name, ...args]) => SETS.get(name)(...args);
