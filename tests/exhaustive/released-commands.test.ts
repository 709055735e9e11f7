import { describe, expect, it } from "vitest";
import { calcsnap } from "../support/cli.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";

const inPlace = (data) => JSON.parse(JSON.stringify(data).replaceAll("$SHARED/", sharedPath("")));

/** A message may be reworded, and must still be there. */
const lenient = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      /^(error|reason)$/.test(name) ? expect.stringMatching(/\w/) : value,
    ]),
  );

describe.skipIf(!hasShared).each(["ee108c8", "2a7358d", "1f6be21"])("what the release %s printed", (release) => {
  const commands = inPlace(sharedJson(`released/commands-${release}.json`));
  it.each(commands.map((command) => [command.args.join(" "), command]))(
    "%s",
    (_name, { args, stdin, status, lines }) => {
      const result = calcsnap(args, { input: stdin ?? undefined });
      // Fields may be added, at any depth.
      expect(result.rows()).toMatchObject(lines.map(lenient));
      expect(result.status).toBe(status);
    },
  );
});
