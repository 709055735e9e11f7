import { expect, it } from "vitest";
import { explore, InputError, parse, read, solve } from "../src/library.ts";

it.each(Object.entries({ parse, solve, explore, read }))(
  "%s refuses the wrong kind of argument",
  async (_name, call) => {
    for (const argument of [undefined, 7, new ArrayBuffer(8)])
      await expect(async () => call(argument)).rejects.toThrow(InputError);
  },
);
