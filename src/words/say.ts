/** Turns codes into sentences, in the one language that is being spoken. */
import type { Code, Message, Values } from "../input/message.ts";

/** A language's messages, compiled. */
export type Catalogue = (code: string) => ((values: Record<string, unknown>) => string) | undefined;

let speaking: { locale: string; catalogue: Catalogue } = { locale: "en", catalogue: () => undefined };

export function speak(locale: string, catalogue: Catalogue): void {
  speaking = { locale, catalogue };
}

export function t(code: Code, values: Values = {}): string {
  const spoken = Object.entries(values).map(([name, value]) => {
    if (Array.isArray(value)) return [name, new Intl.ListFormat(speaking.locale).format(value)];
    return [name, typeof value === "object" ? say(value as Message) : (value ?? "")];
  });
  return speaking.catalogue(code)?.(Object.fromEntries(spoken)) ?? code;
}

export function say({ code, values }: Message): string {
  return t(code, values);
}

/** For a name that may be one of ours, or the player's own. */
export function tOr(code: string, own: string): string {
  return speaking.catalogue(code) ? t(code as Code) : own;
}

export function formatNumber(number: number | bigint): string {
  return number.toLocaleString(speaking.locale);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Complaints start in lower case and have no full stop, to follow a file's name. */
export function sentence(text: string): string {
  return /[.?!。？！…]$/.test(text) ? capitalised(text) : t("common.sentence", { text: capitalised(text) });
}
