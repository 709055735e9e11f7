import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { LAST_RESORT } from "./oldest-browsers.ts";

export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "manifest-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join("; ");

/** In the page itself, since a static host may not let us set headers. It allows one script in the page. */
export function contentSecurityPolicy(): Plugin {
  const hash = createHash("sha256").update(LAST_RESORT).digest("base64");
  const policy = CONTENT_SECURITY_POLICY.replace("script-src", `$& 'sha256-${hash}'`);
  return {
    name: "content-security-policy",
    transformIndexHtml: (html) =>
      html.replace(
        /<meta charset[^>]*>/,
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <script>${LAST_RESORT}</script>`,
      ),
  };
}
