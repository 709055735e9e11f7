/** Many levels with their answers folded away, as Markdown or as one page that needs nothing else. */
import { escapeMarkup, printable } from "../input/text.ts";
import { findKey } from "./rules/key.ts";
import type { KeyColour } from "./rules/key-kinds.ts";

export const WALKTHROUGH_FORMATS = ["markdown", "html"] as const;
export type WalkthroughFormat = (typeof WALKTHROUGH_FORMATS)[number];

/** One level, in words. */
export interface Chapter {
  title: string;
  facts?: string;
  buttons: string[];
  /** What is in doubt, or why there is no level. These stay in view. */
  warnings: string[];
  answers: ChapterAnswer[];
}

export interface ChapterAnswer {
  outcome: string;
  /** `how` is a hold or a place, and `working` the sentences that explain the press. */
  presses: { label: string; how: string; shows: string; working: string[] }[];
  notes: string[];
}

export interface Walkthrough {
  title: string;
  language: string;
  chapters: Chapter[];
}

export function makeWalkthrough(walkthrough: Walkthrough, format: WalkthroughFormat): string {
  return (format === "html" ? asHtml : asMarkdown)(walkthrough).join("\n");
}

const html = (text: string): string => escapeMarkup(printable(text));
/** Entities mean nothing to Markdown, and they keep an address from becoming a link. */
const markdown = (text: string): string =>
  printable(text).replace(/[&<>\\`*_[\]#!|~$@]|:(?=\S)|(?<=www)\./gi, (sign) => `&#${sign.charCodeAt(0)};`);

function asMarkdown({ title, chapters }: Walkthrough): string[] {
  const key = (label: string): string => `\`${label}\``;
  const blocks = chapters.flatMap(({ title, facts, buttons, warnings, answers }) => [
    `## ${markdown(title)}`,
    [facts && markdown(facts), buttons.map(key).join(" ")].filter(Boolean).join(" · "),
    ...warnings.map((warning) => `> ${markdown(warning)}`),
    ...answers.flatMap(({ outcome, presses, notes }) => [
      `<details><summary>${html(outcome)}</summary>`,
      presses
        .flatMap(({ label, how, shows, working }, at) => [
          `${at + 1}. ${key(label)} ${how && `${markdown(how)} `}→ ${shows}`,
          // Four spaces keep a line inside its item, also from the tenth on.
          ...working.map((line) => `    - ${markdown(line)}`),
        ])
        .join("\n"),
      ...notes.map(markdown),
      "</details>",
    ]),
  ]);
  return [`# ${markdown(title)}`, ...blocks.filter((block) => block !== "").map((block) => `\n${block}`)];
}

/** As in the app's theme. */
const FACES: Record<KeyColour, string> = {
  grey: "#52575b",
  purple: "#7363cf",
  orange: "#c8500a",
  "deep-purple": "#6d286e",
  blue: "#3d6fcc",
};

const STYLE = `:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
body { max-width: 40rem; margin: auto; padding: 1rem }
section { border-top: 1px solid #8886; padding-bottom: .5rem }
h2 { font-size: 1.15rem; margin-bottom: 0 }
kbd { display: inline-block; min-width: 1.5em; margin: 2px 0; padding: 2px 9px; border-radius: 7px; color: #fff; font: 600 1em system-ui, sans-serif; text-align: center }
small { display: block }
summary { padding: 10px 0; cursor: pointer }
.warning { border-left: 4px solid #e0ad2e; padding-left: .6rem }
${Object.entries(FACES)
  .map(([name, face]) => `.${name} { background: ${face} }`)
  .join("\n")}`;

function asHtml({ title, language, chapters }: Walkthrough): string[] {
  const key = (label: string): string => `<kbd class="${findKey(label)?.kind.colour ?? "grey"}">${html(label)}</kbd>`;
  return [
    "<!doctype html>",
    `<html lang="${html(language)}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${html(title)}</title>`,
    `<style>\n${STYLE}\n</style>`,
    `<main>\n<h1>${html(title)}</h1>`,
    ...chapters.flatMap(({ title, facts = "", buttons, warnings, answers }) => [
      `<section>\n<h2>${html(title)}</h2>`,
      `<p>${html(facts)}<br>${buttons.map(key).join(" ")}</p>`,
      ...warnings.map((warning) => `<p class="warning">${html(warning)}</p>`),
      ...answers.flatMap(({ outcome, presses, notes }) => [
        `<details><summary>${html(outcome)}</summary><ol>`,
        ...presses.map(({ label, how, shows, working }) => {
          const lines = working.map((line) => `<small>${html(line)}</small>`).join("");
          return `<li>${key(label)} ${html(how)} → <b>${html(shows)}</b>${lines}</li>`;
        }),
        `</ol>${notes.map((note) => `<p>${html(note)}</p>`).join("")}</details>`,
      ]),
      "</section>",
    ]),
    "</main>",
  ];
}
