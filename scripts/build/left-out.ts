/** What the libraries would bring into the app, and it has no use for. */
import { normalizePath, type Plugin } from "vite";

/** Their libraries load these whatever is asked of them, and the bundler cannot tell that nothing calls them. */
const UNCALLED = [
  // Only the detector is used. These convert Japanese text, and give the version.
  "encoding-japanese/src/encoding-convert.js",
  "encoding-japanese/src/kana-case-table.js",
  "encoding-japanese/package.json",
  // The engine is handed no BMP file, and every supported browser has generators of its own.
  "bmp-js/index.js",
  "regenerator-runtime/runtime.js",
];

export function leftOut(): Plugin {
  return {
    name: "left-out",
    transform: {
      filter: { id: /node_modules/ },
      handler(code, id) {
        if (UNCALLED.some((file) => normalizePath(id).endsWith(`/node_modules/${file}`)))
          return { code: "module.exports = {};", moduleType: "js" };
        // tesseract.js falls back on a CDN. We never let it, but a store that finds the address takes it for remote code.
        if (id.includes("tesseract.js")) return code.replaceAll("https://cdn.jsdelivr.net/npm/", "not-bundled/");
      },
    },
  };
}
