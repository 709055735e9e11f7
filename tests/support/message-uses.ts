// Finds where the source uses each message. Types catch an unknown code, but neither an unused one nor a missing value.
import { parseAst } from "vite";
import { namesIn } from "../../scripts/build/words.ts";

/** `names` are those of the values, where a code is given straight to something that speaks it. */
function usesIn(source, file) {
  const uses = [];
  function visit(node, parent) {
    if (node.type === "TemplateLiteral" && /^[a-z]+\.$/.test(node.quasis[0].value.cooked)) {
      uses.push({ family: node.quasis[0].value.cooked });
    } else if (node.type === "Literal" && typeof node.value === "string") {
      const [first, values] = parent.arguments ?? [];
      const isSpoken = first === node && /^(t|message|InputError)$/.test(parent.callee?.name ?? "");
      const names = (values ? values.properties : [])?.map(({ key }) => key?.name);
      uses.push({ code: node.value, names: isSpoken ? names?.sort().join() : undefined });
    }
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") visit(child, node);
  }
  visit(parseAst(source, { lang: file.endsWith("x") ? "tsx" : "ts" }), {});
  return uses;
}

/** `families` has the names that a template such as `dispute.${name}` can make, by the word before the dot. */
export function misusesOf(messages, sources, families = {}) {
  const unused = new Set(Object.keys(messages));
  const faults = [];
  for (const [file, source] of Object.entries(sources)) {
    for (const { family, code, names } of usesIn(source, file)) {
      for (const name of families[family?.slice(0, -1)] ?? []) unused.delete(family + name);
      unused.delete(code);
      if (names !== undefined && code in messages && names !== namesIn(messages[code]))
        faults.push(`${file}: ${code} needs the values ${namesIn(messages[code])}`);
    }
  }
  return [...faults, ...[...unused].map((code) => `${code} is not used`)];
}
