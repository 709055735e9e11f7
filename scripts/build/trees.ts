import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Nearly half of the doubt's trees is the names of their measures. As variables, the minifier can shorten them. */
export function trees(): Plugin {
  return {
    name: "trees",
    load: {
      filter: { id: /src\/vision\/doubt\/trees\.json$/ },
      handler(id) {
        const text = readFileSync(id, "utf8");
        const names = Object.keys(JSON.parse(text).usual);
        const forest = text.replace(/\["(\w+)",/g, "[$1,");
        return { code: `const [${names}] = ${JSON.stringify(names)}; export default ${forest}`, moduleType: "js" };
      },
    },
  };
}
