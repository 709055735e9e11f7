// The build shortens what the app downloads. Nothing may be lost by that.
import { build } from "vite";
import { expect, it } from "vitest";
import { trees } from "../scripts/build/trees.ts";
import { namesIn, readCatalogues, words } from "../scripts/build/words.ts";
import forest from "../src/vision/doubt/trees.json" with { type: "json" };
import { wordsIn } from "./support/words.ts";

/** What a file exports once it is built. */
async function built(file, plugin) {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ ...plugin, generateBundle: undefined }],
    build: { write: false, rolldownOptions: { input: file, preserveEntrySignatures: "strict" } },
  });
  return (await import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`)).default;
}

it("the built trees are the fitted ones", async () => {
  expect(await built("src/vision/doubt/trees.json", trees())).toEqual(forest);
});

it.each(Object.entries(readCatalogues()))("each built message of %s stands under its own code", async (tag, texts) => {
  const listsOf = async (...files) => (await Promise.all(files.map((file) => built(file, words())))).flat();
  const codes = await listsOf("virtual:codes", "virtual:codes?later");
  const messages = await listsOf(`src/words/${tag}.json`, `src/words/${tag}.json?later`);
  expect([[...codes].sort(), messages.length]).toEqual([Object.keys(texts).sort(), codes.length]);
  for (const [at, code] of codes.entries()) {
    const names = namesIn(texts[code]).split(",");
    const values = Object.fromEntries(names.map((name, index) => [name, index + 2]));
    const said = typeof messages[at] === "string" ? messages[at] : messages[at](values);
    expect(said, code).toBe(wordsIn(tag)(code, values));
  }
});
