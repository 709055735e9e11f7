import firstCodes from "virtual:codes";
import { signal } from "@preact/signals";
import * as v from "valibot";
import { type Catalogue, speak } from "../words/say.ts";
import { remembered } from "./stores.ts";

/** Each under its own name. The first stands in for any other. */
export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", ru: "Русский", zh: "中文" };

/** One that needs no values is its text. */
type CompiledMessage = string | ReturnType<Catalogue>;

const FIRST = import.meta.glob<CompiledMessage[]>("../words/*.json", { import: "default" });
const LATER = import.meta.glob<CompiledMessage[]>("../words/*.json", { import: "default", query: "?later" });

let later: Promise<unknown> = Promise.resolve();

/** Resolves once the words are there that the first screen does without. */
export const hasLaterWords = (): Promise<unknown> => later;

/** Empty leaves it to the browser. */
export const chosenLanguage = remembered("language", v.picklist(["", ...Object.keys(LANGUAGES)]), "");

/** The one whose catalogue has been loaded. */
export const language = signal<string | undefined>(undefined);

function wanted(): string {
  const ofBrowser = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [chosenLanguage.peek(), ...ofBrowser].find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}

async function load(tag: string): Promise<void> {
  const file = `../words/${tag}.json`;
  const messages = new Map<string, CompiledMessage>();
  function learn(codes: string[], list: CompiledMessage[]): void {
    for (const [at, code] of codes.entries()) messages.set(code, list[at]);
  }
  learn(firstCodes, await FIRST[file]());
  const completing = Promise.all([import("virtual:codes?later"), LATER[file]()]).then(([codes, list]) =>
    learn(codes.default, list),
  );
  // At the start, a failure shows on the screen that needs those words.
  if (language.peek()) await completing;
  else completing.catch(() => {});
  // A later choice may have overtaken it.
  if (language.peek() && tag !== wanted()) return;
  later = completing;
  speak(tag, (code) => {
    const message = messages.get(code);
    return typeof message === "string" ? () => message : message;
  });
  document.documentElement.lang = tag === "zh" ? "zh-Hans" : tag;
  language.value = tag;
}

/** Resolves once there are words to speak in. If a catalogue will not load, the last one stays, or English steps in. */
export const hasWords = load(wanted()).catch(() => load("en"));

export function followLanguage(onFailure: () => void): void {
  function update(): void {
    if (wanted() !== language.peek()) load(wanted()).catch(onFailure);
  }
  chosenLanguage.subscribe(update);
  addEventListener("languagechange", update);
}
