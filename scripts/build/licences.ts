import { existsSync, readdirSync, readFileSync } from "node:fs";
import { normalizePath, type Plugin } from "vite";

/** What ships without passing through the bundler as a module of the page or a worker. */
const ALSO_SHIPPED = [
  "tesseract.js-core",
  "@fontsource-variable/rubik",
  "@dagrejs/graphlib",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

const PREAMBLE = `Calcsnap includes the following work of others.

The Tesseract OCR engine is under the Apache License 2.0, given below with tesseract.js-core. It is built with
Leptonica (BSD 2-Clause), and with libjpeg, libpng, libtiff, libwebp, giflib and zlib, each under its own permissive
licence. Its model is Calcsnap's own, trained on pictures drawn with fonts under the SIL Open Font License 1.1
and the Ubuntu Font Licence 1.0.

The doors and decoder of the 2020 EXIT calendar are as recorded by Simon Kerler in
github.com/namelessvoid/exit-adventcalendar-solver (MIT).`;

const bundled = new Set(ALSO_SHIPPED);

/** Notes the packages in a bundle. Workers are bundled apart, and need it too. */
export function notePackages(): Plugin {
  return {
    name: "note-packages",
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(normalizePath(id))?.[1];
        if (name) bundled.add(name);
      }
    },
  };
}

export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const packages = [...bundled]
        .sort()
        .filter((name) => existsSync(`node_modules/${name}`))
        .map(licenceOf);
      // Those with the same licence text share one copy of it.
      const notices = [...new Set(packages.map(({ text }) => text))].map((text) => {
        const titles = packages.filter((other) => other.text === text).map(({ title }) => title);
        return `${titles.join("\n")}\n\n${text}`;
      });
      const source = withTermsOnce([PREAMBLE, ...notices].join(`\n\n${"=".repeat(80)}\n\n`));
      // The mark makes a browser show it as UTF-8 whatever the host says.
      this.emitFile({ type: "asset", fileName: "licences.txt", source: `\ufeff${source}` });
    },
  };
}

/** The terms that many notices have in common, from their first words to their last. */
const COMMON_TERMS = {
  "MIT License": /Permission is hereby granted,[^.]+?of\s+this\s+software\s+and\s+associated.+?IN\s+THE\s+SOFTWARE\./gs,
  "Apache License 2.0": /TERMS AND CONDITIONS FOR USE.+?END OF TERMS AND CONDITIONS/gs,
};

/** Each notice keeps its own copyright lines. */
function withTermsOnce(notices: string): string {
  return Object.entries(COMMON_TERMS).reduce((text, [name, terms]) => {
    const first = text.search(terms);
    return text.replace(terms, (own, at) => (at === first ? own : `The terms of the ${name} apply, as given above.`));
  }, notices);
}

function licenceOf(name: string): { title: string; text: string } {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /licen[cs]e/i.test(entry));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8").trim() : "";
  return { title: `${name} ${version} (${license})`, text: text.replace(/^ +|\r/gm, "") };
}
