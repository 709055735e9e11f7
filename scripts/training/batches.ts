import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inParallel } from "../parallel.ts";
import type { Batch } from "./inputs.ts";

/**
 * Runs a function of inputs.ts on all cores, for `count` looks or pictures in batches of `size`, and returns a file of each
 * batch. The files that are in `folder` already are kept.
 */
export async function inBatches(
  name: "linesOf" | "examplesOf",
  { count, ...settings }: Omit<Batch, "first"> & { model?: string },
  size: number,
  folder: string,
): Promise<string[]> {
  const batches = Array.from({ length: Math.ceil(count / size) }, (_, index) => {
    const first = index * size;
    return { file: join(folder, `${first}.batch`), first, count: Math.min(size, count - first) };
  });
  const lacking = batches.filter(({ file }) => !existsSync(file));
  const [workers, start] = [inParallel(new URL("inputs.ts", import.meta.url)), performance.now()];
  let left = lacking.length;
  await Promise.all(
    lacking.map(async ({ file, ...batch }) => {
      writeFileSync(`${file}.part`, await workers.run({ ...settings, ...batch }, { name }));
      renameSync(`${file}.part`, file);
      left--;
      const minutes = ((performance.now() - start) * left) / (lacking.length - left) / 60_000;
      console.log(`Batch ${batches.length - left} of ${batches.length}. About ${Math.ceil(minutes)} min to go.`);
    }),
  );
  await workers.destroy();
  return batches.map(({ file }) => file);
}
