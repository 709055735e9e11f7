import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import type { Plugin } from "vite";

export type Messages = Record<string, string>;

/** By language. */
export function readCatalogues(): Record<string, Messages> {
  const files = readdirSync("src/words").filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    files.map((name) => [basename(name, ".json"), JSON.parse(readFileSync(`src/words/${name}`, "utf8"))]),
  );
}

/** The families of messages that only screens which load later have. The first screen does not wait for them. */
const LATER =
  `verdict expression hand hint game entering tour explorer graph does working kind prompt ask question fact pick
  rung offer camera waiting corners float reason cause mark position answer dispute field colour icon arrow`.split(
    /\s+/,
  );

const isLater = (code: string): boolean => LATER.includes(code.split(".")[0]);

/** The source of a list of `CompiledMessage`s, as `src/ui/language.ts` takes them. */
function listOf(tag: string, texts: string[]): string {
  const [imports, numbered] = compileModule(new MessageFormat(tag), Object.fromEntries(texts.entries())).split(
    "export default ",
  );
  return `${imports}export default [${numbered.slice(1, -1).replace(/^ +"\d+": (\(\) => (?="))?/gm, "")}]`;
}

/**
 * Compiles each catalogue, so that the app needs no parser. `de.json?later` has the later families, and `de.json` the
 * others. They are bare lists, and all languages share the list that `virtual:codes` gives. Any fault in them fails the build.
 */
export function words(): Plugin {
  return {
    name: "words",
    buildStart() {
      const faults = faultsIn(readCatalogues());
      if (faults.length > 0) this.error(faults.join("\n"));
    },
    resolveId: { filter: { id: /^virtual:codes/ }, handler: (id) => id },
    load: {
      filter: { id: /(virtual:codes|src\/words\/\w+\.json)(\?later)?$/ },
      handler(id) {
        const catalogues = readCatalogues();
        const codes = Object.keys(catalogues.en).filter((code) => isLater(code) === id.endsWith("?later"));
        if (id.startsWith("virtual:")) return `export default ${JSON.stringify(codes)}`;
        const [tag] = basename(id).split(".json");
        const texts = codes.map((code) => catalogues[tag][code]);
        return { code: listOf(tag, texts), moduleType: "js" };
      },
    },
    generateBundle(_, bundle) {
      const first = Object.values(bundle).flatMap((file) => (file.type === "chunk" && file.isEntry ? file.code : []));
      const early = Object.keys(readCatalogues().en).filter(
        (code) => isLater(code) && first.join().includes(`\`${code}\``),
      );
      if (early.length > 0) this.error(`The first script uses ${early.join(", ")}, so take that family out of LATER.`);
    },
  };
}

function* tokensIn(tokens: readonly Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    if ("cases" in token) for (const branch of token.cases) yield* tokensIn(branch.tokens);
  }
}

/** The names of the values that a message needs, in order, with commas between them. */
export const namesIn = (text: string): string =>
  [...new Set([...tokensIn(parse(text))].flatMap((token) => ("arg" in token ? token.arg : [])))].sort().join();

/** Whether each plural has all the forms that its language has for whole numbers. */
function hasAllForms(text: string, tag: string): boolean {
  const rules = new Intl.PluralRules(tag);
  return [...tokensIn(parse(text))].every((token) => {
    const keys = token.type === "plural" ? token.cases.map(({ key }) => key) : [];
    return !keys.includes("one") || [1, 2, 5, 21].every((number) => keys.includes(rules.select(number)));
  });
}

/** Where a language differs from English in its messages or their values, or lacks a plural form. */
export function faultsIn(catalogues: Record<string, Messages>): string[] {
  const { en } = catalogues;
  const faults: string[] = [];
  for (const [tag, messages] of Object.entries(catalogues)) {
    if (!/^[a-z]{2,3}$/.test(tag)) faults.push(`${tag}.json must be named by a language alone, with no region`);
    for (const code of Object.keys({ ...en, ...messages })) {
      if (!(code in messages) || !(code in en)) faults.push(`${code} is missing from ${code in en ? tag : "en"}.json`);
      else if (namesIn(messages[code]) !== namesIn(en[code])) faults.push(`${code} has other values in ${tag}.json`);
      else if (!hasAllForms(messages[code], tag)) faults.push(`${code} lacks a plural form in ${tag}.json`);
    }
  }
  return faults;
}
