import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Plugin } from "vite";
import { CONTENT_SECURITY_POLICY } from "./policy.ts";
import { readCatalogues } from "./words.ts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const ICONS = { 48: "icon-48.png", 128: "icon-128.png" };

const COMMON = {
  manifest_version: 3,
  name: "Calcsnap",
  version,
  description: "__MSG_description__",
  default_locale: "en",
  icons: ICONS,
  action: { default_title: "__MSG_button__", default_icon: ICONS },
  // Chromium silently assigns no shortcut that it uses itself, such as Alt+Shift+C.
  commands: { _execute_action: { suggested_key: { default: "Alt+Shift+S" } } },
  content_security_policy: { extension_pages: CONTENT_SECURITY_POLICY },
};

const MANIFESTS = {
  chromium: {
    ...COMMON,
    minimum_chrome_version: "116",
    permissions: ["activeTab", "scripting", "sidePanel"],
    background: { service_worker: "background.js", type: "module" },
    side_panel: { default_path: "panel.html" },
  },
  firefox: {
    ...COMMON,
    permissions: ["activeTab", "scripting"],
    background: { scripts: ["background.js"], type: "module" },
    sidebar_action: {
      default_panel: "panel.html",
      default_title: "Calcsnap",
      default_icon: ICONS,
      open_at_install: false,
    },
    browser_specific_settings: {
      gecko: {
        id: "{6f0c7a52-3d1e-4b8a-9c47-c5a1e2b7d903}",
        strict_min_version: "142.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  },
};

/** What the browser itself shows. */
function writeLocales(folder: string): void {
  for (const [tag, messages] of Object.entries(readCatalogues())) {
    const own = join(folder, tag === "zh" ? "zh_CN" : tag);
    const [description, button] = ["extension.description", "extension.button"].map((code) => ({
      message: messages[code],
    }));
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, "messages.json"), JSON.stringify({ description, button }));
  }
}

/** Turns the bundle in dist/extension/chromium into a folder and a zip for each browser. */
export function packExtension(): Plugin {
  return {
    name: "pack-extension",
    closeBundle() {
      writeLocales("dist/extension/chromium/_locales");
      rmSync("dist/extension/firefox", { recursive: true, force: true });
      cpSync("dist/extension/chromium", "dist/extension/firefox", { recursive: true });
      for (const [browser, manifest] of Object.entries(MANIFESTS)) {
        const folder = `dist/extension/${browser}`;
        writeFileSync(`${folder}/manifest.json`, JSON.stringify(manifest, null, 2));
        const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
          statSync(join(folder, name)).isFile(),
        );
        const contents = files.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name))]);
        writeFileSync(`dist/extension/calcsnap-${browser}.zip`, zipSync(Object.fromEntries(contents)));
      }
    },
  };
}
